"""`heuristics`, in every kind of search."""

import pytest

from tests.helpers import answer, document, refusal, source
from tests.topics.search.pages import ASTAR, HIGH, LOW, ROADS, printed, problem

COUNTER = {
    "kind": "rules",
    "start": {"k": 0},
    "goal": "k == 3",
    "actions": [{"name": "up", "if": "k < 3", "set": {"k": "k + 1"}}],
}
# Each has an admissible heuristic, and one that is not.
KINDS = [
    (ROADS, LOW, HIGH),
    (COUNTER, "3 - k", "9 - 3 * k"),
    ({"kind": "grid", "picture": "S./.G"}, "manhattan", "3 * manhattan"),
    ({"kind": "sliding-puzzle", "start": "_1/32", "goal": "12/3_"}, "misplaced", "2 * manhattan"),
    ({"kind": "tile-row", "start": "BWE", "goal": "W before B"}, "0", "9 * inversions"),
]
each_kind = pytest.mark.parametrize(("given", "low", "high"), KINDS)
LINE = "kind: graph\nstart: S\ngoal: G\nedges: S - G\nheuristics:\n  a: {S: 1}\n"
MAZE = "kind: grid\npicture: S./.G\nheuristics:\n  a: manhattan\n"


@each_kind
def test_a_name_picks_its_heuristic(given, low, high):
    given = {**given, "heuristics": {"h1": low, "too high*": high}}
    assert answer({**given, "heuristic": "h1"}, None, "admissible") is True
    assert answer({**given, "heuristic": "too high*"}, None, "admissible") is False


@each_kind
def test_a_lone_one_needs_no_picking(given, low, high):
    named = answer({**given, "heuristics": {"h1": high}}, ASTAR, "tree")
    assert named == answer({**given, "heuristic": high}, ASTAR, "tree")


@each_kind
def test_a_part_that_inherits_its_heuristic_is_not_left_in_doubt(given, low, high):
    given = {**given, "heuristics": {"h1": low, "h2": high}, "heuristic": "h1"}
    other = {"given": {"heuristic": "h2"}, "ask": "admissible"}
    blocks = document(problem(given, other, {"ask": "admissible"})).blocks
    top, first, second = (printed(b.question) for b in blocks if hasattr(b, "question"))
    assert "Unless a part says otherwise, h = h₁." in top
    assert first.startswith("Let h = h₂.")
    assert second.startswith("Ignore the changes of part (a). Is h")


def test_every_expression_is_printed_with_what_its_features_mean():
    given, low, high = KINDS[3]
    sheet = source({**given, "heuristics": {"h1": low, "far": high}, "heuristic": "h1"})
    said = printed(document(sheet).blocks[0].question)
    assert "h₁ = misplaced; far = 2 × manhattan. Let h = h₁." in said
    assert "misplaced is the number" in said
    assert "manhattan is the sum" in said


@pytest.mark.parametrize(
    ("given", "line", "says"),
    [
        (LINE + "  b: {S: 0}\nheuristic: c", 8, "`c` is not in `heuristics`; use `a` or `b`"),
        (MAZE + "  b: 0\nheuristic: c", 6, "`c` is not in `heuristics`; use `a` or `b`"),
        (LINE + "  b: {S: 0}", 9, "set it to `a` or `b`"),
        (MAZE + "  b: 0", 7, "set it to `a` or `b`"),
        (LINE + "  b: {G: 0}\nheuristic: a", 7, "`b` has no value for `S`"),
        (LINE + "  b:\n    S: -1\nheuristic: a", 8, "negative"),
        (LINE + "  b:\n    S: 1\n    Q: 1\nheuristic: a", 9, "no edge touches `Q`"),
        (MAZE + "  b: manhatan\nheuristic: a", 5, "did you mean `manhattan`?"),
        (MAZE + "heuristic: 2 * euclid", 5, "`euclid` means nothing here"),
    ],
)
def test_a_mistake_is_located(given, line, says):
    found, message = refusal(given, "{algorithm: astar}")
    assert (found, says in message) == (line, True), message
