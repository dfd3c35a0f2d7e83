import pytest

from tests.helpers import answer, document, mistakes, read, refusal, source, typed, words

CSP = "kind: csp\nvariables: {A: 1..3, B: 1..3, C: [1]}\nconstraints:\n- "


@pytest.mark.parametrize(
    ("constraint", "solutions"),
    [
        ("|A - B| = 1", 4),
        ("'|A - B| = 1'", 4),
        ("2 * |A - B| = |-2|", 4),
        ("||A - B| - 1| = 1", 5),
        ("|1 - A| > 1", 3),
    ],
)
def test_bars_are_absolute_values(constraint, solutions):
    assert (
        read(typed(CSP + constraint, ask="solution-count")).answers()["q"]["solution-count"]
        == solutions
    )


def test_bars_print_as_bars():
    assert "|A − B| − 1 = |−C|" in words(typed(CSP + "|A-B|-1 = |-C|", ask="solution"))


@pytest.mark.parametrize(
    ("constraint", "says"),
    [
        ("A != B != C", "alldiff"),
        ("A ≠ B ≠ C", "alldiff"),
        ("A", "alone"),
        ("A == 1 or 2", "`2` alone"),
        ("A + B", "not a condition"),
        ("A in B", "a set of values"),
        ("A | B", "`or`"),
        ("A != “x”", "curly"),
    ],
)
def test_slips_in_a_constraint(constraint, says):
    line, message = refusal(CSP + constraint, ask="solution")
    assert (line, says in message) == (4, True), message


@pytest.mark.parametrize("algorithm", ["expectimax", "expectiminimax"])
def test_averaging_needs_a_chance_layer(algorithm):
    tree = {"kind": "game-tree", "tree": [[2, 10, 9], [4, 5, 6]]}
    assert (
        "layers: [max, chance]"
        in mistakes(source(tree, {"algorithm": algorithm}, "value"))[0].message
    )
    assert answer({**tree, "layers": "max chance"}, {"algorithm": algorithm}, "value") == 7


def test_parts_cannot_be_worth_more_than_their_parent():
    text = (
        "problems:\n- points: %d\n"
        "  parts: [{text: a, points: 7}, {parts: [{text: b, points: 5}]}]\n"
    )
    (found,) = mistakes(text % 10)
    assert (found.place.line, "add up to 12" in found.message) == (2, True)
    assert read(text % 12).points == 12


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Homework #2", "Homework #2"),
        ("Homework #2  # due soon", "Homework #2"),
        ("#2: no", None),
        ("#2 Search", "#2 Search"),
        ("Homework # 2", "Homework # 2"),
        ("Homework 2 # a comment", "Homework 2"),
        ("'Homework' #2 is a comment", "Homework"),
    ],
)
def test_a_numbered_title_is_not_cut_off(line, title):
    text = f"title: {line}\nproblems: [{{text: a}}]"
    if title is None:
        assert "quotes" in mistakes(text)[0].message
    else:
        assert read(text).keys.title == title


def test_numbers_in_prose_are_not_cut_off():
    text = """problems:
- text: See problem #2 and
    #3, and the # of nodes.
  points: 3 #1 is a comment here
- {title: Part #4, text: As in #5} #6 too
- text: | #7 and here
    Use #8.
"""
    first, second, third = document(text).blocks
    assert first.question.source == "See problem #2 and #3, and the # of nodes."
    assert (second.title, second.question.source, third.question.source) == (
        "Part #4",
        "As in #5",
        "Use #8.",
    )


@pytest.mark.parametrize(
    ("given", "solve", "ask", "in_force"),
    [
        (
            {"kind": "queens", "n": 12},
            {"algorithm": "backtracking", "inference": "fc"},
            "steps",
            "`inference`",
        ),
        (
            {"kind": "queens", "n": 12},
            {"algorithm": "backtracking", "variable-order": "mrv"},
            "tree",
            "mrv",
        ),
        (
            {"kind": "nim", "piles": [9, 9]},
            {"algorithm": "minimax", "depth": 9},
            "value",
            "set `depth`",
        ),
        ({"kind": "nim", "piles": [9, 9]}, {"depth": 9}, "tree", "set `depth`"),
        (
            {"kind": "grid", "picture": "S" + "." * 40 + "G"},
            {"algorithm": "bfs", "depth": 99},
            "path",
            "set `",
        ),
    ],
)
def test_a_remedy_never_advises_what_is_set(given, solve, ask, in_force):
    (found,) = mistakes(source(given, solve, ask), search=20, tree=10)
    assert "too large" in found.message
    assert in_force not in found.message


def test_names_are_ordered_as_listed():
    given = {
        "kind": "csp",
        "variables": {"A": "Thu, Fri", "B": "Thu, Fri, Sat"},
        "constraints": ["A < B < Sat"],
    }
    assert answer(given, None, "solutions") == [{"A": "Thu", "B": "Fri"}]
    assert "Thu < Fri < Sat" in words(source(given, None, "solution"))


@pytest.mark.parametrize(
    ("variables", "says"),
    [
        ("{A: [a, c], B: [b, d]}", "no single order"),
        ("{A: [x, y], B: [x, Y]}", "only in case"),
        ("{A: RGB}", "only value"),
    ],
)
def test_slips_in_the_values(variables, says):
    assert (
        says in refusal(f"kind: csp\nvariables: {variables}\nconstraints: A < B", ask="solution")[1]
    )
