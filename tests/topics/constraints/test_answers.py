import pytest

from tests.helpers import read, source
from tests.topics.samples import AC3, BACKTRACKING, CONSTRAINTS, LESS, each_sample, grade


@each_sample(CONSTRAINTS)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved


@pytest.mark.parametrize(
    ("solve", "ask", "opening"),
    [(AC3, "revisions", "["), (BACKTRACKING, "assignments", "[{A: 1}, ")],
)
def test_lists_nested_very_deep_are_unreadable(solve, ask, opening):
    found = grade(read(source(LESS, solve, ask)), "q", ask, opening * 800 + "1" + "]" * 800)
    assert "nested too deeply" in found.reason
