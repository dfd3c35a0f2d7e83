import random
from fractions import Fraction

import pytest
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, figures, mistakes, read, source, words

ROWS = ["x y class", "1 4 a", "3 1 b", "2 6 a", "6 -3 b", "4 7 a", "7.5 1 b"]
GIVEN = {"kind": "data", "table": ROWS, "query": [4, 3]}
PETS = {"kind": "data", "table": ["fur legs pet", "long 4 cat", "none 2.0 hen", "none 4 pig"]}


def knn(k=1, distance="euclidean"):
    return {"algorithm": "knn", "k": k, "distance": distance}


def question(given, solve, ask):
    return read(source(given, solve, ask)).problems[0].questions()[0]


@pytest.mark.parametrize("distance", ["euclidean", "manhattan"])
@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_scikit_learn(seed, distance):
    dice, k = random.Random(seed), 1 + 2 * (seed % 3)
    query, *points = ([dice.randint(-99999, 99999) / 100 for _ in "xyz"] for _ in range(21))
    labels = [dice.choice("ab") for _ in points]
    rows = [[*point, label] for point, label in zip(points, labels, strict=True)]
    given = {"kind": "data", "table": [[*"xyz", "class"], *rows], "query": query}
    found = answer(given, knn(k, distance), ["neighbors", "prediction", "accuracy"])
    model = KNeighborsClassifier(k, metric=distance).fit(points, labels)
    assert found["neighbors"] == [index + 1 for index in model.kneighbors([query])[1][0]]
    assert found["prediction"] == model.predict([query])[0]
    left_out = cross_val_score(model, points, labels, cv=LeaveOneOut())
    assert Fraction(found["accuracy"]) == Fraction(int(left_out.sum()), len(points))


def test_equal_distances_are_found_exactly_and_go_to_the_earlier_row():
    given = {"kind": "data", "table": ["x c", "0.1 a", "0.3 b"], "query": [0.2]}
    assert answer(given, knn(), "neighbors") == [1]
    assert "the earlier in the table" in words(source(given, knn(), "neighbors"), WorksheetComposer)


def test_a_tied_vote_goes_to_the_class_with_the_nearest_row():
    assert answer(GIVEN, knn(2), "prediction") == "b"
    assert "b has the nearest of their rows, row 2" in words(source(GIVEN, knn(2), "prediction"))


def test_hamming_compares_names_and_takes_equal_numbers_as_one():
    given = {**PETS, "query": ["short", 2]}
    assert answer(given, knn(3, "hamming"), "neighbors") == [2, 1, 3]


def test_a_row_that_is_left_out_still_has_its_twin():
    given = {"kind": "data", "table": ["x c", "1 a", "1 a", "5 b"]}
    assert answer(given, knn(), "accuracy") == "2/3"
    assert answer({**given, "test": ["5 b"]}, knn(), "accuracy") == 1


@pytest.mark.parametrize(
    ("given", "solve", "ask", "message"),
    [
        (GIVEN, knn(7), "neighbors", "only 6 neighbours"),
        (GIVEN, knn(6), "accuracy", "more rows than `k`"),
        ({**GIVEN, "query": {"x": 1}}, knn(), "neighbors", "`y`"),
        ({**PETS, "query": {"legs": 2}}, knn(1, "hamming"), "neighbors", "leaves out `fur`"),
        ({**PETS, "query": ["long", 2]}, knn(), "neighbors", "`hamming`"),
        (PETS, knn(1, "hamming"), "neighbors", "add `query`"),
    ],
)
def test_mistakes(given, solve, ask, message):
    assert message in mistakes(source(given, solve, ask))[0].message


def test_leaving_out_each_of_many_rows_is_refused():
    given = {"kind": "data", "table": ["x c", *(f"{x % 90} a" for x in range(2000))]}
    assert "`test`" in mistakes(source(given, knn(), "accuracy"))[0].message


@pytest.mark.parametrize(
    ("theirs", "credit"),
    [([2, 1, 3], 1), ([1, 3, 2], "3/4"), ([2, 1, 5], "2/3"), ([1, 2, 5], "1/4"), ([4, 5, 6], 0)],
)
def test_the_right_rows_in_another_order_earn_most_of_the_credit(theirs, credit):
    ask, case = question(GIVEN, knn(3), "neighbors")
    shape = ask.shape(case)
    assert ask.judge(case, shape.of(theirs), shape.of(ask.value(case))).credit == Fraction(credit)


def test_the_order_is_asked_for_after_an_authors_own_question():
    sheet = source(GIVEN, knn(3), "neighbors", text="Which three are closest?")
    assert "nearest first" in words(sheet, WorksheetComposer)


def test_two_asks_share_one_table_and_one_plot():
    sheet = source(GIVEN, knn(3), ["neighbors", "prediction"])
    assert words(sheet).count("2 | 3 | 1 | b | 5 | 2.236 | 1") == 1
    (figure,) = figures(sheet)
    assert {point.name for point in figure.picture.points if point.ringed} == {"1", "2", "3"}


def test_a_long_ranking_keeps_its_ends_and_the_last_neighbour():
    given = {"kind": "data", "table": ["x c", *(f"{2 * x} a" for x in range(200))], "query": [-1]}
    said = words(source(given, knn(50), "neighbors"))
    assert "50 | 98 | a | 9801 | 99 | 50" in said
    assert "200 | 398 | a | 159201 | 399" in said
    assert "The dots stand for 181 rows." in said
