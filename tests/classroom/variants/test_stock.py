import pytest

from tests.classroom.helpers import BACKTRACKING, MAP, answers_of, distinct, variants
from tests.helpers import source


def test_a_small_map_gives_a_class_different_answers():
    original = source(MAP, BACKTRACKING, ["assignments", "solution"], vary=True)
    assert distinct(answers_of([original, *variants(original, 30)])) == 31


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "ids", "ucs"])
@pytest.mark.parametrize(
    "edges",
    [
        "S-A, S-B, A-C, B-C, B-D, C-E, D-E, E-G",
        "S->A 2, S->B 1, A->C 2, B->D 4, C->E 1, D->G 1, E->G 3",
    ],
)
def test_uninformed_search_gets_new_edges_and_names(algorithm, edges):
    given = {"kind": "graph", "start": "S", "goal": "G", "edges": edges}
    sheet = source(given, {"algorithm": algorithm}, ["order", "path"], vary=True)
    original, *others = answers_of([sheet, *variants(sheet, 12)])
    assert distinct([original, *others]) == 13
    assert distinct(answers["path"] for answers in others) > 3
