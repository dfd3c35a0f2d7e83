"""Variables that are called T and F, as true and false are."""

import pytest

from tests.helpers import read, source
from tests.topics.samples import grade

NET = {
    "kind": "bayes-net",
    "variables": {"F": 0.5, "T": 0.5, "A": {"parents": ["T", "F"], "p": [0.9, 0.1, 0.3, 0.3]}},
}


@pytest.mark.parametrize(
    ("query", "label", "verdict"),
    [
        ("F | A", "P(F | A)", "right"),
        ("F | A", "P(T | A)", "unreadable"),
        ("F | A", "P(t | a)", "unreadable"),
        ("~T | A", "P(F | A)", "unreadable"),
    ],
)
def test_a_label_names_the_variable(query, label, verdict):
    sheet = read(source({**NET, "query": query}, ask="probability", id="q"))
    value = sheet.answers()["q"]["probability"]
    assert grade(sheet, "q", "probability", f"{label} = {value}").verdict == verdict


def test_a_row_of_a_table_is_a_sample():
    solve = {"algorithm": "prior-sampling", "random": [0.1, 0.7, 0.2] * 2}
    sheet = read(source({**NET, "query": "A"}, solve, "samples", id="q"))
    assert grade(sheet, "q", "samples", "T F T; T F T").verdict == "right"
    assert grade(sheet, "q", "samples", "T T T; T F T").verdict == "wrong"
