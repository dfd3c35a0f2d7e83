"""A whole document, laid out with made-up metrics and a made-up placer."""

import subprocess
import sys
from collections.abc import Sequence
from string import printable

from generator.document.blocks import Block, Document, Figure, Heading, Paragraph, Table
from generator.document.figures import Edge, Graph, Vertex
from generator.document.formula import quotient
from generator.document.prose import Text, sentence
from generator.layout.metrics import Metrics
from generator.layout.pages import Item, lay_out
from generator.layout.placer import Placement, Route, Skeleton
from tests.helpers import ROOT

PAIR = Graph((Vertex("A"), Vertex("B")), (Edge(0, 1),), directed=True)


def monospace(width: int) -> Metrics:
    table = dict.fromkeys(printable, width)
    return Metrics(table, table, table, double_space=0, narrowing={})


def in_a_row(skeletons: Sequence[Skeleton]) -> list[Placement]:
    """A placer that sets the bodies 100 points apart."""
    placements = []
    for bodies, links, _ in skeletons:
        centers = [(50.0 + 100 * number, 20.0) for number in range(len(bodies))]
        ends = [(centers[link.tail], centers[link.head]) for link in links]
        routes = [Route((tail, tail, head, head), None) for tail, head in ends]
        placements.append(Placement(100 * len(bodies), 40, centers, routes))
    return placements


def items(*blocks: Block, character_width: int = 500) -> list[Item]:
    document = Document("Title", "", "", "", "letter", None, "", False, list(blocks))
    return lay_out(document, monospace(character_width), in_a_row).items


def one_column(*cells: Text) -> Table:
    return Table(("x",), tuple((cell,) for cell in cells), "l")


def test_layout_loads_no_back_end() -> None:
    code = "import sys, generator.layout.pages; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    modules = done.stdout.split()
    assert "generator.layout.pages" in modules
    assert [name for name in modules if name.startswith(("generator.backends", "graphviz"))] == []


def test_a_graph_is_drawn_where_the_placer_says() -> None:
    (item,) = items(Figure(PAIR, "Two vertices."))
    assert [label.x for label in item.block.above[0].labels] == [50, 150]


def test_columns_are_as_wide_as_the_metrics_say() -> None:
    (narrow,) = items(one_column("ten glyphs"), character_width=500)
    (wide,) = items(one_column("ten glyphs"), character_width=1000)
    assert wide.block.widths[0] - narrow.block.widths[0] == 50


def test_rows_with_fractions_are_taller_and_stand_apart() -> None:
    half = sentence(quotient(1, 2))
    flat, stacked = (item.block for item in items(one_column("a", "b"), one_column(half, half)))
    assert (flat.airy, stacked.airy) == (False, True)
    assert stacked.heights() > flat.heights()


def test_a_heading_stays_with_its_parts_but_not_with_the_next_problem() -> None:
    problem, part = Heading(0, "1", "", "", ""), Heading(1, "(a)", "", "", "Why?")
    assert [item.holds for item in items(problem, part, problem)] == [True, False, False]


def test_a_graph_may_leave_its_answer_behind_but_not_its_description() -> None:
    figure = Figure(PAIR, "Two vertices.")
    given, _, answer, _ = items(Paragraph("Given."), figure, Paragraph("So.", "answer"), figure)
    assert (given.holds, answer.holds) == (True, False)
