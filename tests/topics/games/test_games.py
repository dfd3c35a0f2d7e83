"""How runs on one game share its figures."""

from tests.helpers import figures, source, words


def test_two_runs_of_alpha_beta_get_a_figure_each():
    parts = [
        {"solve": {"algorithm": "alpha-beta", "direction": d}, "ask": "pruned"}
        for d in ("left-to-right", "right-to-left")
    ]
    text = source({"kind": "game-tree", "tree": [[3, 5], [1, 9], [0, 2]]}, parts=parts)
    circled = [[n.lines[0] for n, _ in f.picture.walk() if n.pruned] for f in figures(text)]
    assert circled == [["9", "2"], []]
    assert "1 ≤ α = 3" in words(text)


def test_a_forced_layout_stays_with_its_own_figure():
    parts = [
        {"solve": {"algorithm": "alpha-beta"}, "ask": "pruned"},
        {
            "solve": {"algorithm": "alpha-beta", "direction": "right-to-left"},
            "ask": "pruned",
            "layout": "sideways",
        },
    ]
    text = source({"kind": "game-tree", "tree": [[3, 5], [1, 9]]}, parts=parts)
    assert [figure.layout for figure in figures(text)] == ["auto", "sideways"]
