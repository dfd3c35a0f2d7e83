"""Nets, trellises, gridworlds and decision processes: legible where drawn, and else listed."""

from itertools import combinations
from math import hypot

import pytest

from generator.backends import dot
from generator.backends.dot_files import dot_files
from generator.backends.metrics import shared_metrics
from generator.backends.terminal import document_lines
from generator.document.blocks import Figure
from generator.document.figures import NetPicture, Oval, SmallTable, Square, Worlds
from generator.layout.drawing import SHADE, Box, Polyline, Spline
from generator.layout.graphs.frames import room_on
from generator.layout.models.figures import ModelPrinter
from generator.layout.paper import PAPERS
from tests.backends.documents import LEFT_OF_TEXT, RIGHT_OF_TEXT, document_of, pages_of
from tests.layout.legibility import gap, lines, outlines
from tests.layout.sample_models import (
    BURGLARY,
    RACE_CAR,
    SOCCER,
    net_of,
    random_net,
    random_process,
    trellis,
    world,
)

PAPER = PAPERS["a4"]
NETS = [BURGLARY, *(random_net(size, seed) for size in (1, 4, 7, 37) for seed in range(3))]
PROCESSES = [RACE_CAR, SOCCER, *(random_process(size, size) for size in (2, 3, 4, 5))]
Q_SQUARE = Square(q_values=("−0.123", "0.5", "−10.25", "7"))
WORLDS = [
    Worlds((world(10, 10, Square("−0.123", "UDLR")),)),
    Worlds((world(3, 4, Square("0.5"), "V₁"),) * 7),
    Worlds((world(30, 12, Q_SQUARE, "Q"),)),
    Worlds((world(10, 10, Square()),), blank=True),
]
PICTURES = [*NETS, *PROCESSES, *WORLDS, trellis(2, 1), trellis(3, 30)]


def printed(picture):
    printer = ModelPrinter(Figure(picture, ""), room_on(PAPER), shared_metrics(), dot.place)
    return printer.printed(picture)


def drawings(picture):
    return printed(picture).figure.above


def texts(picture):
    return [label.text for drawing in drawings(picture) for label in drawing.labels]


def letters_of(label):
    width = shared_metrics().width(label.text)
    left = label.x - width * {"left": 0, "center": 0.5, "right": 1}[label.anchor]
    return Box(left, label.y - 5.5, width, 5.5)


def points_on_lines(drawing):
    points = [point for line in lines(drawing) for point in line]
    strokes = [shape for ink in drawing.inks if ink.stroke for shape in ink.shapes]
    for (x0, y0), (x1, y1) in (shape.points for shape in strokes if isinstance(shape, Polyline)):
        steps = int(hypot(x1 - x0, y1 - y0) / 3) + 1
        points += [(x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps) for i in range(steps)]
    return points


def without_ovals(drawing):
    """The ovals' boxes. They are taken out of the drawing, whose curves are then all arrows."""
    ovals = [ink for ink in drawing.inks if ink.fill and isinstance(ink.shapes[0], Spline)]
    drawing.inks = [ink for ink in drawing.inks if ink not in ovals]
    axes = (list(zip(*ink.shapes[0].points, strict=True)) for ink in ovals)
    return [Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) for xs, ys in axes]


def radii_from_middle(oval, point):
    return hypot(
        2 * (point[0] - oval.x) / oval.width - 1, 2 * (point[1] - oval.y) / oval.height - 1
    )


@pytest.mark.parametrize("picture", PICTURES)
def test_it_fits_the_page_and_no_line_crosses_a_label(picture):
    assert drawings(picture)
    for drawing in drawings(picture):
        assert drawing.width * drawing.scale <= PAPER.width
        assert drawing.height * drawing.scale <= PAPER.tallest_drawing
        without_ovals(drawing)
        points = points_on_lines(drawing)
        for x, y, width, height, _ in map(letters_of, drawing.labels):
            assert -0.5 <= x <= drawing.width - width + 0.5
            assert not any(x < px < x + width and y < py < y + height for px, py in points)


@pytest.mark.parametrize("net", NETS)
def test_a_nets_arrows_join_its_ovals_and_cross_no_table(net):
    drawing = drawings(net)[0]
    ovals = without_ovals(drawing)
    tips = [ink.shapes[0].points[0] for ink in drawing.inks if ink.fill == 0]
    for edge, line, tip in zip(net.edges, lines(drawing), tips, strict=True):
        assert radii_from_middle(ovals[edge.tail], line[0]) == pytest.approx(1, abs=0.02)
        assert radii_from_middle(ovals[edge.head], tip) == pytest.approx(1, abs=0.02)
        assert all(gap(table, point) > 2 for table in outlines(drawing) for point in line)
    for a, b in combinations(outlines(drawing), 2):
        apart = a.x + a.width < b.x or b.x + b.width < a.x
        assert apart or a.y + a.height < b.y or b.y + b.height < a.y
    assert sum(len(outlines(each)) for each in drawings(net)) == len(net.ovals)


def test_each_table_of_the_burglary_net_is_nearest_its_own_oval():
    (drawing,) = drawings(BURGLARY)
    assert sum(ink.fill == SHADE for ink in drawing.inks) == 2
    middles = [(o.x + o.width / 2, o.y + o.height / 2) for o in without_ovals(drawing)]
    for oval, middle in zip(BURGLARY.ovals, middles, strict=True):
        (header,) = (label for label in drawing.labels if label.text == oval.table.header[-1])
        (table,) = (box for box in outlines(drawing) if gap(box, (header.x, header.y)) <= 0)
        assert min(middles, key=lambda each: gap(table, each)) == middle


def test_a_net_that_fits_no_page_is_listed_with_its_tables():
    net = net_of({"Cause": [], **{f"Effect{number}": ["Cause"] for number in range(90)}})
    figure, (parents,) = printed(net)
    assert parents.rows[:2] == (("Cause", "none"), ("Effect0", "Cause"))
    assert sum(len(outlines(drawing)) for drawing in figure.above) == 91


def test_decimals_are_in_line_at_their_points():
    table = SmallTable(("p",), (("12.5",), ("0.001",), ("−3.25",)))
    (drawing,) = drawings(NetPicture((Oval("A", table),), ()))
    numbers = [label for label in drawing.labels if "." in label.text]
    width = shared_metrics().width
    points = {round(each.x + width(each.text.split(".")[0]), 3) for each in numbers}
    assert len(points) == 1


def test_a_table_wider_than_the_page_follows_as_an_ordinary_one():
    wide = SmallTable(("a long heading",) * 12, (("0.5",) * 12,))
    assert [table.rows for table in printed(NetPicture((Oval("A", wide),), ())).tables] == [
        wide.rows
    ]


def test_a_long_trellis_loses_no_pointer_where_it_wraps():
    rows = drawings(trellis(3, 30))
    strokes = [ink for row in rows for ink in row.inks if isinstance(ink.shapes[0], Spline)]
    assert len(rows) > 1 and len(strokes) == 3 * 29
    assert sum(ink.stroke.width > 1 for ink in strokes) == 29


def test_a_trellis_of_many_states_is_listed():
    figure, (table,) = printed(trellis(40, 3))
    assert not figure.above and len(table.rows) == 3


def test_ten_by_ten_is_drawn_whole_and_a_larger_world_loses_no_square():
    assert len(drawings(WORLDS[0])) == len(drawings(WORLDS[3])) == 1
    assert texts(WORLDS[2]).count("−10.25") == 30 * 12 - 2


def test_a_chain_of_states_stands_in_a_row_with_its_ends_repeated():
    (drawing,) = drawings(SOCCER)
    states = [label for label in drawing.labels if label.text[1:-1] in tuple("1234")]
    assert len(states) == 4 and len({label.y for label in states}) == 1
    assert [label.x for label in states] == sorted(label.x for label in states)
    assert sum("goal" in text for text in texts(SOCCER)) == 4
    assert printed(SOCCER).figure.key


def test_a_large_process_is_listed_with_every_outcome():
    process = random_process(20, 1)
    (table,) = printed(process).tables
    assert len(table.rows) == sum(len(action.outcomes) for action in process.actions)


def test_each_kind_is_printed_shown_in_a_terminal_and_saved(engine):
    pictures = BURGLARY, RACE_CAR, trellis(2, 3), Worlds((world(3, 4, Square("0.812", "UL")),))
    document = document_of(*(Figure(each, "", number=n) for n, each in enumerate(pictures, 1)))
    (page,) = pages_of(document, engine=engine)
    assert all(LEFT_OF_TEXT - 1 < char["x0"] < RIGHT_OF_TEXT for char in page.chars)
    shown = "\n".join(document_lines(document))
    for word in ("Earthquake", "overheated", "0.812", "0.001"):
        assert word in page.extract_text() and word in shown
    assert "0.812 ↑←" in shown and "[+1]" in shown
    assert [source.count("->") for source in dot_files(document).values()] == [4, 8, 4]
