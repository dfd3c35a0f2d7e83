"""The plot of a table, and what an answer adds to it."""

from generator.topics.learning.dataset import Dataset, Example
from generator.topics.learning.plotting import DataCanvas, Overlay

ROWS = tuple(Example(n, str(n), (str(n), "2"), (n, 2), "ab"[n % 2]) for n in (1, 2, 3))
DATA = Dataset(("x", "y"), "kind", "", ROWS, ("b", "a"), {})


def figure_of(data, *overlays):
    (figure,) = DataCanvas(data).figures(overlays)
    return figure


def test_the_caption_tells_which_rows_are_drawn_and_what_is_added():
    assert figure_of(DATA).caption == "The rows."
    figure = figure_of(DATA._replace(where=(("y", "2"),)), Overlay("a ring", ringed=frozenset({2})))
    assert figure.caption == "The rows where y = 2, with a ring."
    assert [point.name for point in figure.picture.points if point.ringed] == ["2"]


def test_groups_take_the_place_of_classes_in_the_order_of_their_numbers():
    plot = figure_of(DATA, Overlay("clusters", groups=("C10", "C2", "C10"))).picture
    assert (plot.groups, plot.grouping) == (("C2", "C10"), "")


def test_equal_overlays_share_a_plot_and_others_do_not():
    canvas, ring = DataCanvas(DATA), Overlay("a ring", ringed=frozenset({1}))
    assert canvas.can_add([], [ring]) and canvas.can_add([ring], [ring])
    assert not canvas.can_add([ring], [ring._replace(ringed=frozenset({2}))])
