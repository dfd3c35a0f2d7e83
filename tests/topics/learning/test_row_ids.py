"""A table whose ids are other rows' numbers."""

import pytest

from generator.answers import reader
from generator.answers.leads import OwnWords
from generator.answers.unreadable import Doubtful
from tests.helpers import read, source, words

TABLE = ["n x c", "2 1 a", "1 2 a", "4 8 b", "3 9 b"]
GIVEN = {"kind": "data", "table": TABLE, "id": "n", "target": "c", "query": [0]}
SOLVE = {
    "neighbors": {"algorithm": "knn", "k": 2},
    "clusters": {"algorithm": "k-means", "centers": [[1], [2]], "iterations": 1},
}


def shape_and_answer(name):
    ((ask, case),) = read(source(GIVEN, SOLVE[name], name)).problems[0].questions()
    shape = ask.shape(case)
    return shape, shape.of(ask.value(case))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("neighbors", "[2, 1]"),
        ("neighbors", "[1, 2]"),
        ("clusters", "[[2], [1, 4, 3]]"),
        ("clusters", "[[[2], [1, 4, 3]]]"),
    ],
)
def test_bare_numbers_in_brackets_go_to_a_person(name, text):
    shape, _ = shape_and_answer(name)
    with pytest.raises(Doubtful, match="an id or a row"):
        reader.read(shape, text, OwnWords([shape.words]))


@pytest.mark.parametrize(("name", "text"), [("neighbors", "2, 1"), ("clusters", "{2}, {1, 4, 3}")])
def test_what_the_key_prints_and_what_the_page_saves_are_read(name, text):
    shape, right = shape_and_answer(name)
    assert text in " ".join(words(source(GIVEN, SOLVE[name], name)).split())
    assert reader.read(shape, text, OwnWords([shape.words])) == right
    assert shape.of_filling(shape.filling(right)) == right
