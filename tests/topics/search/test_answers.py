import pytest

from tests.helpers import read, source
from tests.instances import PUZZLE, ROW
from tests.topics.samples import (
    CITIES,
    COUNTER,
    GRAPH,
    GRID,
    SEARCH,
    UCS,
    each_sample,
    grade,
    samples,
)
from tests.topics.search.pages import tables

WITH_PARENTS = [
    *samples(
        (GRAPH, {**UCS, "expansions": 2}, "frontier"),
        right="A [1 via S], B [4 via S]; C [3 via A], B [4 via S]"
        " ¦ [A [via S], B [via S]], [C [via A], B] ¦ A [g = 1 via s], B [4]; C, B [4 via S]",
        wrong="A [1 via S], B [4 via S]; C [3 via S], B [4 via S] ¦ A [2 via S], B; C, B",
    ),
    *samples(
        (GRAPH, {**UCS, "expansions": 2}, "order"),
        right="S [0], A [1 via S]",
        wrong="S [0], A [1 via B] ¦ S [via A], A",
    ),
]


@each_sample(SEARCH + WITH_PARENTS)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved


@pytest.mark.parametrize("given", [GRAPH, CITIES, GRID, COUNTER, PUZZLE, ROW])
@pytest.mark.parametrize("algorithm", ["bfs", "ucs"])
@pytest.mark.parametrize("layout", ["{}; ", "[{}], "])
def test_a_frontier_is_accepted_as_the_key_prints_it(given, algorithm, layout):
    sheet = source(given, {"algorithm": algorithm, "expansions": 2}, "frontier")
    ((header, *rows),) = tables(sheet, "answer")
    cells = [row[header.index("Frontier afterwards")] for row in rows]
    assert all(" via " in cell or "[via " in cell for cell in cells)
    typed = "".join(map(layout.format, cells))[:-2]
    assert grade(read(sheet), "q", "frontier", typed).is_right
