import random
from fractions import Fraction

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.limits import Budget, Limits
from generator.document.blocks import Table
from generator.topics.learning.solvers.perceptron import PerceptronTask, train
from tests.helpers import answer, document, figures, mistakes, source, words

AND = [[0, 0, "no"], [0, 1, "no"], [1, 0, "no"], [1, 1, "yes"]]
XOR = [[0, 0, "no"], [0, 1, "yes"], [1, 0, "yes"], [1, 1, "no"]]
THREE = [[2, 0, "oak"], [0, 2, "elm"], [-2, -1, "ash"]]


def data(rows, **keys):
    return {"kind": "data", "table": [["a", "b", "class"], *rows], **keys}


def perceptron(**keys):
    return {"algorithm": "perceptron", **{k.replace("_", "-"): v for k, v in keys.items()}}


def trained(task):
    return train(task, 1000, Budget(Limits(), ""))


@pytest.mark.parametrize("seed", range(10))
def test_two_classes_train_as_in_scikit_learn(seed):
    from sklearn.linear_model import Perceptron

    dice = random.Random(seed)
    points = [[dice.randint(-9, 9) for _ in range(3)] for _ in range(12)]
    labels = [0, 1, *(dice.randint(0, 1) for _ in range(10))]
    theirs = Perceptron(eta0=0.5, max_iter=4, tol=None, shuffle=False)
    theirs.fit(points, [1 - 2 * label for label in labels])
    inputs = [(1, *point) for point in points]
    task = PerceptronTask(inputs, labels, ((0,) * 4,), Fraction(1, 2), "mistake", 4)
    assert list(trained(task).last[0]) == [*theirs.intercept_, *theirs.coef_[0]]


@pytest.mark.parametrize("seed", range(20))
def test_several_classes_train_as_a_plain_loop_does_in_fractions(seed):
    dice = random.Random(seed)

    def vector():
        return tuple(Fraction(dice.randint(-3, 3), dice.choice([1, 2, 3])) for _ in range(2))

    inputs, labels = [vector() for _ in range(5)], [dice.randrange(3) for _ in range(5)]
    first, rate = (vector(), vector(), vector()), Fraction(2, 5)
    weights, due = list(first), []
    for (x, y), label in list(zip(inputs, labels, strict=True)) * 3:
        guess = max(range(3), key=lambda c: weights[c][0] * x + weights[c][1] * y)
        for index, step in ((label, rate), (guess, -rate)):
            weights[index] = (weights[index][0] + step * x, weights[index][1] + step * y)
        due.append(tuple(weights))
    training = trained(PerceptronTask(inputs, labels, first, rate, epochs=3))
    assert [each for each, rows in training.stretches() for _ in range(rows)] == due
    assert [training.seen(step).after for step in range(15)] == due


@pytest.mark.parametrize(
    ("at_zero", "updates", "label"),
    [
        ("positive", [[0, 0, 0], [-1, -3, -1]], "+"),
        ("negative", [[1, 1, 2], [0, -2, 1]], "-"),
        ("mistake", [[1, 1, 2], [0, -2, 1]], "+"),
    ],
)
def test_a_score_of_0_follows_its_setting(at_zero, updates, label):
    given = data([[1, 2, "+"], [3, 1, "-"]], query=[1, 1])
    assert answer(given, perceptron(at_zero=at_zero, epochs=1), "updates") == updates
    assert answer(given, perceptron(at_zero=at_zero, epochs=0), "prediction") == label


def test_a_run_ends_with_a_whole_pass_that_changes_nothing():
    found = answer(data(AND), perceptron(), ["updates", "weights", "accuracy"])
    assert found["updates"][-5:] == [found["weights"]] * 5
    assert found["accuracy"] == 1


def test_all_epochs_run_and_those_without_a_mistake_share_a_row():
    assert len(answer(data(AND), perceptron(epochs=50), "updates")) == 200
    assert "to 50 | all" in words(source(data(AND), perceptron(epochs=50), "updates"))


def test_a_long_run_keeps_its_two_ends():
    key = words(source(data(XOR), perceptron(epochs=1000), "weights"))
    assert "Steps 16 to 3,985 are worked out in the same way" in key


def test_a_part_prints_the_run_once():
    sheet = source(data(AND, query=[2, 2]), perceptron(), ["prediction", "weights", "updates"])
    assert words(sheet).count("| Guess |") == 1


def test_the_plot_has_the_line_before_and_after():
    sheet = source(data(AND), perceptron(weights=[0, 1, -1]), "weights")
    before, after = figures(sheet)[-1].picture.lines
    assert (before[:3], before.dashed) == ((0, 1, -1), True)
    assert list(after[:3]) == answer(data(AND), perceptron(weights=[0, 1, -1]), "weights")


def test_the_blank_table_does_not_tell_the_length_of_the_run():
    def blank_and_length(weights):
        solve = perceptron(weights=weights)
        blocks = document(source(data(AND), solve, "updates"), WorksheetComposer).blocks
        blanks = [block for block in blocks if isinstance(block, Table) and block.role == "blank"]
        return blanks, len(answer(data(AND), solve, "updates"))

    (short, few), (long, more) = blank_and_length([-3, 2, 2]), blank_and_length([-2, 3, 1])
    assert few < more
    assert short == long != []


def test_a_class_that_only_the_weights_name_can_be_guessed():
    weights = {"fir": [9, 0, 0], **{name: [0, 0, 0] for _, _, name in THREE}}
    given = data(THREE, query=[0, 0])
    assert answer(given, perceptron(weights=weights, epochs=0), "prediction") == "fir"


def test_one_row_of_the_negative_class_is_enough():
    assert answer(data([[2, 3, "ham"]]), perceptron(positive="spam"), "weights") == [-1, -2, -3]


@pytest.mark.parametrize(
    ("rows", "solve", "message"),
    [
        (XOR, perceptron(), "never stops"),
        (THREE[:2], perceptron(), "either `oak` or `elm` could be"),
        ([[0, 0, "yes"], [1, 1, "+"]], perceptron(), "add `positive`"),
        (THREE[:2], perceptron(positive="oaks"), "did you mean `oak`?"),
        (AND, perceptron(weights=[1, 1]), "or set `bias: false`"),
        (AND, perceptron(weights=[1, 1, 1], bias=False), "or remove `bias: false`"),
        (AND, perceptron(weights={"yes": [0, 0, 0], "no": [0, 0, 0]}), "write one list"),
        (THREE, perceptron(weights=[0, 0, 0]), "has its own weights"),
        (THREE, perceptron(weights={"oak": [0, 0, 0]}), "none for the class `elm`"),
        (THREE, perceptron(positive="oak"), "is for two classes"),
        (AND, perceptron(rate=0), "above 0"),
        (AND, {"algorithm": "knn", "bias": False}, "does not use `bias`"),
        ([[1, 0, "no"], [100_000, 0, "no"], [100_001, 0, "yes"]], perceptron(), "1,000 passes"),
    ],
)
def test_a_sheet_that_cannot_be_trained_is_told_why(rows, solve, message):
    (found,) = mistakes(source(data(rows), solve, "weights"))
    assert message in found.message


def test_accuracy_shows_the_run_that_it_rests_on():
    assert "Weights after" in words(source(data(THREE), perceptron(), "accuracy"))
