import random
from fractions import Fraction

import pytest
from sklearn.cluster import KMeans

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from generator.document.blocks import Figure
from tests.helpers import answer, document, figures, mistakes, read, source, words

ASKS = ["clusters", "centers", "distortion"]
POINTS = [[1, 1], [2, 3], [3, 2], [6, 5], [7, 7], [8, 6]]
CYCLING = [[9, 0, 1, 2], [2, 1, 1, 10], [1, 0, 6, 2], [0, 12, 0, 2], [17, 0, 1, 20]]


def data(points):
    return {"kind": "data", "table": [list("wxyz")[-len(points[0]) :], *points]}


def means(centers, **more):
    return {"algorithm": "k-means", "centers": centers, **more}


def case_of(points, solve):
    return read(source(data(points), solve, "centers")).problems[0].case


@pytest.mark.parametrize("seed", range(8))
def test_it_agrees_with_scikit_learn(seed):
    dice = random.Random(seed)
    points = [[dice.randint(-9999, 9999) / 100 for _ in "xyz"] for _ in range(30)]
    found = answer(data(points), means(points[:3]), ASKS)
    model = KMeans(3, init=points[:3], n_init=1, tol=0, algorithm="lloyd").fit(points)
    labels = list(enumerate(model.labels_, 1))
    assert found["clusters"][-1] == [[row for row, at in labels if at == c] for c in range(3)]
    for ours, theirs in zip(found["centers"][-1], model.cluster_centers_, strict=True):
        assert [float(Fraction(number)) for number in ours] == pytest.approx(list(theirs))
    assert float(Fraction(found["distortion"])) == pytest.approx(model.inertia_)
    assert len(found["centers"]) == model.n_iter_


def test_the_manhattan_distance_can_choose_another_centre():
    given, centers = data([[0, 0]]), [[3, 3], [5, 0]]
    assert answer(given, means(centers, iterations=1), "clusters") == [[[1], []]]
    by_blocks = means(centers, iterations=1, distance="manhattan")
    assert answer(given, by_blocks, "clusters") == [[[], [1]]]


def test_a_tie_goes_to_the_first_centre_and_an_empty_one_stays():
    given, solve = data([[0.2]]), means([0.1, 0.3], iterations=1)
    assert answer(given, solve, "centers") == [[["1/5"], ["3/10"]]]
    said = words(source(given, solve, "centers"), WorksheetComposer)
    assert "goes to the first of them" in said
    assert "stays where it is" in said
    assert case_of([[0.2]], solve).difficulty().kept == (False, False)


def test_all_iterations_run_but_settled_ones_are_not_worked_again():
    solve = means(POINTS[:2], iterations=40)
    assert len(answer(data(POINTS), solve, "centers")) == 40
    said = words(source(data(POINTS), solve, ASKS))
    assert said.count("Iteration 1 gives") == 1
    assert "Each later iteration is the same as iteration 3." in said


def test_a_cycle_is_refused_unless_the_iterations_are_counted():
    solve = means(CYCLING[:2], distance="manhattan")
    assert "never settle" in mistakes(source(data(CYCLING), solve, "centers"))[0].message
    found = answer(data(CYCLING), {**solve, "iterations": 6}, "centers")
    assert found[3] == found[5] != found[4]


@pytest.mark.parametrize(
    ("given", "solve", "message"),
    [
        (data(POINTS), means(POINTS[:2], distance="hamming"), "use `euclidean` or `manhattan`"),
        (data(POINTS), means([[1, 1], [2]]), "the second centre has 1 number"),
        (data(POINTS), {"algorithm": "k-means"}, "needs the first centres"),
        (data([[1, "a"], [2, "b"]]), means([1, 2]), "`id` or `target`"),
    ],
)
def test_mistakes(given, solve, message):
    assert message in mistakes(source(given, solve, "clusters"))[0].message


def test_only_the_keys_plot_has_clusters_and_moves():
    sheet = source(data(POINTS), means(POINTS[:2]), ASKS)
    (key,) = figures(sheet)
    assert key.picture.groups == ("cluster 1", "cluster 2")
    assert {(2, 2), (7, 6)} <= {arrow.end for arrow in key.picture.arrows}
    blocks = document(sheet, WorksheetComposer).blocks
    (blank,) = (block.picture for block in blocks if isinstance(block, Figure))
    assert {(point.role, point.group) for point in blank.points} == {("row", "")}
    assert not blank.arrows


def test_a_long_run_on_a_long_table_keeps_its_ends():
    points = [[x * x] for x in range(300)]
    said = words(source(data(points), means([0, 1, 4, 9]), ASKS))
    assert "Iterations 3 to" in said
    assert said.count("gives each row") == 4
    assert "The dots stand for 288 rows." in said


def test_a_first_centre_that_is_a_row_stays_that_row_in_a_variant():
    (setting,) = case_of(POINTS, means([[3, 2], [20, 20]])).varying_settings()
    variant = case_of([[x + 2, y - 1] for x, y in POINTS], means([[0, 0]])).problem
    on_a_row, apart = setting.vary(Dice("seed"), variant)
    assert on_a_row == [5, 1]
    assert all(19 <= number <= 21 for number in apart)
