import pytest

from generator.compose.key import KeyComposer
from generator.core.errors import SheetError
from tests.helpers import figures, read, source

TREE = {"kind": "game-tree", "tree": [[3, 5], [2, 9]]}


def captions(*parts):
    return [figure.caption for figure in figures(source(TREE, parts=list(parts)))]


def test_parts_put_their_marks_on_one_figure():
    values = {"solve": {"algorithm": "minimax"}, "ask": "values"}
    pruned = {"solve": {"algorithm": "alpha-beta"}, "ask": "pruned"}
    assert captions(values, pruned) == [
        "The game tree, with backed-up values and alpha-beta’s pruning."
    ]


def test_marks_that_cannot_share_a_figure_get_a_copy():
    runs = (
        {"solve": {"algorithm": "alpha-beta", "direction": direction}, "ask": "pruned"}
        for direction in ("left-to-right", "right-to-left")
    )
    assert captions(*runs) == ["The game tree under alpha-beta."] * 2


def test_a_limit_that_only_the_drawing_passes_has_its_place():
    text = source({"kind": "nim", "piles": [3, 1, 1]}, {"algorithm": "alpha-beta"}, "utilities")
    with pytest.raises(SheetError, match=r"sheet.yaml:1:\d+: .*too large"):
        KeyComposer(read(text, search=5)).document()
