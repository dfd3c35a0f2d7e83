"""Plots and neural networks: true to their numbers, legible where drawn, and else listed."""

from fractions import Fraction
from itertools import combinations, pairwise
from random import Random

import pytest

from generator.backends.dot_files import dot_files
from generator.backends.html.alternatives import described
from generator.backends.terminal import document_lines
from generator.document.blocks import Figure
from generator.document.plots import PlotLine
from generator.layout.drawing import Polyline
from generator.layout.graphs.geometry import Rect
from generator.layout.plots.axes import plane_for
from generator.layout.plots.lines import positive_way, stretch_of
from generator.layout.plots.signs import GROUP_SIGNS
from tests.backends.documents import document_of, pages_of
from tests.layout.sample_plots import PLOTS, SIX, net_of, plot_of, scattered
from tests.layout.test_models import PAPER, drawings, letters_of, printed, texts

_LIGHT = 0.5  # the gray from which a line is only a background


def random_line(dice):
    return PlotLine(dice.randint(-30, 30), dice.randint(-3, 3), dice.randint(-3, 3), "after")


PICTURES = {
    **PLOTS,
    **{
        f"random {seed}": plot_of(scattered(12, seed), lines=(random_line(Random(seed)),))
        for seed in range(8)
    },
    "long names": PLOTS["one point"]._replace(across="a long name " * 12, up="W" * 70),
    "small net": net_of(2, 2, 1),
    "blank net": net_of(4, 5, 3, filled=False),
    "bare net": net_of(8, 8, 2),
}


def key_of(picture):
    return [item.text for item in printed(picture).figure.key]


def dark_segments(drawing):
    for ink in drawing.inks:
        for shape in ink.shapes if ink.stroke and ink.stroke.gray < _LIGHT else ():
            if isinstance(shape, Polyline):
                spots = [complex(*point) for point in shape.points]
                yield from pairwise(spots)


@pytest.mark.parametrize("name", PICTURES)
def test_it_fits_the_page_and_its_labels_are_clear_of_lines_and_each_other(name):
    (drawing,) = drawings(PICTURES[name])
    assert drawing.width <= PAPER.width and drawing.height <= PAPER.tallest_drawing
    rects = [Rect(x, y, x + w, y + h) for x, y, w, h, _ in map(letters_of, drawing.labels)]
    assert all(Rect(-0.5, 0, drawing.width + 0.5, drawing.height).contains(r) for r in rects)
    assert not any(one.is_near(other, 0) for one, other in combinations(rects, 2))
    segments = list(dark_segments(drawing))
    assert all(rect.gap_to_segment(segment, 0.2) > 0 for rect in rects for segment in segments)


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_takes_about_a_quarter_of_a_page(name):
    assert drawings(PLOTS[name])[0].height < 0.28 * PAPER.height


def test_like_ranges_share_a_scale_and_unlike_ones_do_not():
    def units(plane):
        step = plane.spot(1, 1) - plane.spot(0, 0)
        return step.real, -step.imag

    across, up = units(plane_for([(0, 0), (20, 7)]))
    assert across == pytest.approx(up)
    across, up = units(plane_for([(0, 0), (2000, 7)]))
    assert up > 100 * across


@pytest.mark.parametrize("exponent", [-90, -7, -1, 0, 3, 12, 90])
def test_each_tick_says_where_it_is(exponent):
    unit = Fraction(10) ** exponent
    axis = plane_for([(-3 * unit, 0), (14 * unit, 0)]).across
    ticks, note = axis.ticks()
    assert axis.low < -3 * unit and axis.high > 14 * unit
    for count, text in ticks.items():
        assert Fraction(text.replace("−", "-")) * (unit if note else 1) == count * axis.step


def test_a_line_runs_where_its_score_is_0_and_its_arrow_to_where_that_is_above():
    plane, dice = plane_for([(-5, 0), (5, 900)]), Random(0)
    origin, unit = plane.spot(0, 0), plane.spot(1, 1) - plane.spot(0, 0)

    def score(line, spot):
        return line.score((spot - origin).real / unit.real, (spot - origin).imag / unit.imag)

    lines = [line for _ in range(200) if stretch_of(line := random_line(dice), plane)]
    assert len(lines) > 100
    for line in lines:
        stretch = stretch_of(line, plane)
        assert [score(line, end) for end in stretch] == pytest.approx([0, 0], abs=1e-6)
        assert all(plane.frame.gap_to_spot(end) < 1e-6 for end in stretch)
        assert score(line, stretch[0] + positive_way(line, plane, stretch)) > 0


def test_a_plot_grows_to_show_a_near_line_and_its_key_tells_of_one_that_it_cannot():
    assert "near" in texts(plot_of(SIX, lines=(PlotLine(2, 1, 0, "near"),)))
    assert sum("not drawn" in text for text in key_of(PLOTS["no lines"])) == 2


def test_the_key_warns_where_links_are_drawn_on_unequal_scales():
    near = PLOTS["neighbours"]
    stretched = near._replace(points=(*near.points, near.points[0]._replace(y=900)))
    assert "differ in scale" in key_of(stretched)[-1]
    assert "differ in scale" not in key_of(near)[-1]


def test_rows_at_one_place_share_a_label():
    assert {"1, 2", "3, 5"} <= set(texts(PLOTS["coincident"]))


def test_no_two_classes_in_the_key_look_alike():
    assert len(set(GROUP_SIGNS)) == len(GROUP_SIGNS)
    assert key_of(PLOTS["many classes"])[-2:] == ["c11", "the 3 others"]


def test_a_crowded_plot_names_no_row_and_its_listing_keeps_two_ends():
    assert len(texts(PLOTS["crowded"])) < 30
    (table,) = described(PLOTS["crowded"])
    assert [row[0] for row in (table.rows[0], table.rows[-2])] == ["1", "5000"]
    assert table.rows[100][0] == "… 4,801 more"


@pytest.mark.parametrize("sizes", [(2, 2, 1), (8, 8, 2), (40, 30, 2), (2,) * 14])
def test_every_weight_of_a_net_is_drawn_or_listed(sizes):
    net = net_of(*sizes)
    shown = texts(net) + [cell for t in printed(net).tables for row in t.rows for cell in row]
    weights = [each for layer in net.layers for unit in layer.units for each in unit.weights]
    assert all(shown.count(each) >= weights.count(each) for each in set(weights))


def test_both_are_printed_and_shown_in_a_terminal_and_a_net_is_saved(engine):
    pictures = PLOTS["lines"]._replace(across="%_&#<"), PLOTS["regions"], net_of(2, 2, 1)
    document = document_of(*(Figure(each, "", number=n) for n, each in enumerate(pictures, 1)))
    (page,) = pages_of(document, engine=engine)
    shown = "\n".join(document_lines(document))
    for word in ("&#<", "before", "c4", "1.18"):
        assert word in page.extract_text() and word in shown
    assert "1.5 < width ≤ 3 and height > 2" in shown
    assert [source.count("->") for source in dot_files(document).values()] == [6]
