from pathlib import Path

import pytest

from generator.core.errors import SheetError
from tests.classroom.helpers import GRAPH, GRID, MAP, TREE, variants
from tests.helpers import source
from tests.instances import AUSTRALIA, PUZZLE, ROW


@pytest.mark.parametrize(
    ("given", "text", "placeholder"),
    [
        (PUZZLE, "Start from 2 8 3 / 1 6 4 / 7 _ 5.", "start"),
        (PUZZLE, "Start from 283164705.", "start"),
        (ROW, "Solve BBWWE.", "start"),
        (GRAPH, "Note that $h(A) = 6$.", "heuristic"),
        (GRAPH, "The edge from S to B costs 6.", "edges"),
        (MAP, "Try black, then gray, then red.", "colors"),
        (MAP, "Try gray first, and red last.", "colors"),
        (AUSTRALIA, "Start with WA.", "regions"),
        (GRAPH, "Why does A* expand A before B?", "edges"),
        (MAP, "Take the regions in numbered order.", "regions"),
        (TREE, "The leaves are 3, 5, 6 and 9.", "leaves"),
        (GRID, "You start at (1, 1).", "start"),
    ],
)
def test_text_that_quotes_the_original_is_refused(given, text, placeholder):
    with pytest.raises(SheetError, match=f"quotes the original's {placeholder}.*{{{placeholder}}}"):
        variants(source(given, text=text, vary=True), 1)


COMPARING_PART = {"given": {"tree": [1, 2]}, "text": "Two are swapped."}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (source({"kind": "queens", "n": 4}, None, "solution", vary=True), "an empty board"),
        (source(TREE, None, "tree"), "no problem is marked"),
        (source(TREE, None, "utilities", vary=True, answer="It is 5."), "every-variant"),
        (source(GRAPH, None, "admissible", vary=True), "the original's answer to `admissible`"),
        (source(TREE, vary=True, parts=[COMPARING_PART]), "afresh"),
        (source(PUZZLE, text="From {strat}.", vary=True), "did you mean `start`"),
        (source({**ROW, "start": "BWE"}, {"algorithm": "bfs"}, "path", vary=True), "fair variant"),
    ],
)
def test_a_refusal_says_where_and_why_and_writes_nothing(cli, text, says):
    Path("a.yaml").write_text(text)
    ran = cli("variants", "a.yaml", "-n", 9, "-o", "v")
    assert ran.status == 2
    assert "a.yaml:1:" in ran.err
    assert says in ran.err
    assert not Path("v").exists()


def test_an_answer_that_always_holds_may_stay():
    sheet = source(TREE, None, "utilities", vary=True, answer="Always.", every_variant=True)
    assert "Always." in variants(sheet, 1)[0]


def test_an_answer_below_the_varied_part_is_refused_too():
    with pytest.raises(SheetError):
        variants(source(TREE, vary=True, parts=[{"answer": "Deep."}]), 1)
