"""Each ask, put to each kind under each algorithm, is answered or refused in words."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.topics.learning import TOPIC
from tests.helpers import mistakes, read, source, words

POINTS = {"kind": "data", "table": ["x y class", "1 1 +", "1 2 +", "4 1 -", "5 3 -"]}
NETWORK = {
    "kind": "network",
    "input": [1],
    "layers": [{"weights": [[2]], "activation": "linear"}],
    "target": [1],
}
OF_A_NETWORK = {"activations", "output", "loss", "gradients", "new-weights"}
OF_ANY_TABLE = {"entropy", "separable"}
OF_A_CLASSIFIER = OF_ANY_TABLE | {"prediction", "accuracy"}
OF_AN_ALGORITHM = {
    None: OF_ANY_TABLE,
    "id3": OF_A_CLASSIFIER | {"gains", "remainders", "tree"},
    "naive-bayes": OF_A_CLASSIFIER | {"tables", "scores", "distribution"},
    "perceptron": OF_A_CLASSIFIER | {"updates", "weights", "scores"},
    "knn": OF_A_CLASSIFIER | {"neighbors"},
    "k-means": OF_ANY_TABLE | {"clusters", "centers", "distortion"},
}
ABOUT_THE_QUERY = {"scores", "distribution", "prediction", "neighbors"}
CENTERS = {"centers": [[1, 1], [4, 1]]}


def answered(given, solve, **keys):
    """The asks that get a key. Each of the others must be named in a mistake with a remedy."""
    found = set()
    for ask in TOPIC.asks:
        try:
            words(source(given, solve, ask, **keys))
        except SheetError as error:
            assert all("; " in mistake.message for mistake in error.mistakes)
            assert keys or f"`{ask}`" in error.mistakes[0].message
        else:
            found.add(ask)
    return found


def solve_by(algorithm):
    return algorithm and {"algorithm": algorithm, **(CENTERS if algorithm == "k-means" else {})}


@pytest.mark.parametrize("algorithm", OF_AN_ALGORITHM)
def test_a_table_takes_the_asks_of_its_algorithm(algorithm):
    given, solve = POINTS | {"target": "class"}, solve_by(algorithm)
    assert answered(given | {"query": [1, 1]}, solve) == OF_AN_ALGORITHM[algorithm]
    assert answered(given, solve) == OF_AN_ALGORITHM[algorithm] - ABOUT_THE_QUERY


@pytest.mark.parametrize("algorithm", OF_AN_ALGORITHM)
def test_of_is_no_way_round(algorithm):
    assert answered(POINTS, solve_by(algorithm), of="x") <= OF_AN_ALGORITHM[algorithm]


@pytest.mark.parametrize("algorithm", ["id3", "naive-bayes", "perceptron", "knn"])
def test_a_classifier_needs_classes(algorithm):
    given = {"kind": "data", "table": ["x y", "1 1", "1 2"], "target": "none", "query": [1, 1]}
    assert not answered(given, solve_by(algorithm), points=1)


def test_a_network_takes_only_its_own_asks():
    assert answered(NETWORK, None) == OF_A_NETWORK


def test_a_network_takes_no_algorithm():
    with pytest.raises(SheetError) as caught:
        read(source(NETWORK, {"algorithm": "id3"}, "output"))
    assert "takes no `algorithm`" in caught.value.mistakes[0].message


@pytest.mark.parametrize("algorithm", ["id3", "perceptron", "knn"])
def test_a_prediction_past_the_limit_is_a_located_mistake(algorithm):
    sheet = source(POINTS | {"query": [1, 1]}, solve_by(algorithm), "prediction")
    assert "too large" in mistakes(sheet, search=0)[0].message


@pytest.mark.parametrize("algorithm", [None, "id3", "naive-bayes", "perceptron", "knn"])
@pytest.mark.parametrize("target", [{}, {"target": "z"}])
def test_each_ask_that_uses_a_class_of_numbers_names_its_column_once(algorithm, target):
    table = ["x y z", "1 1 1", "1 2 1", "4 1 0", "5 3 0"]
    given = {"kind": "data", "table": table, "query": [1, 1], **target}
    for ask in OF_AN_ALGORITHM[algorithm]:
        page = words(source(given, solve_by(algorithm), ask), WorksheetComposer)
        assert page.count("The class is in the column z.") == 1, ask


@pytest.mark.parametrize(
    ("solve", "advice"),
    [
        ({"algorithm": "k-means", "k": 2, **CENTERS}, "counts its `centers`"),
        ({"algorithm": "k-means", "centers": ["A1", "A4"]}, "as its coordinates"),
        ({"algorithm": "perceptron", "bias": -1}, "first in `weights`"),
    ],
)
def test_a_setting_as_a_textbook_words_it_is_pointed_to_ours(solve, advice):
    with pytest.raises(SheetError, match=advice):
        read(source(POINTS, solve, "weights"))
