"""The n-queens problem."""

import pytest

from tests.helpers import answer


@pytest.mark.parametrize(
    ("n", "solutions"), [(1, 1), (2, 0), (3, 0), (4, 2), (5, 10), (6, 4), (7, 40), (8, 92)]
)
def test_published_queens_counts(n, solutions):
    assert answer({"kind": "queens", "n": n}, None, "solution-count") == solutions
