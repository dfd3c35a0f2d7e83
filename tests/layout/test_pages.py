"""A whole document, laid out with made-up metrics and a made-up placer."""

import subprocess
import sys
from collections.abc import Sequence
from string import printable

from generator.core.words import plain
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph, Room, Table
from generator.document.figures import Edge, Graph, Vertex
from generator.document.formula import quotient
from generator.document.prose import Text, sentence
from generator.layout.metrics import Metrics
from generator.layout.pager import Pager
from generator.layout.pages import Item, lay_out
from generator.layout.paper import Paper
from generator.layout.placer import Placement, Route, Skeleton
from generator.layout.tables import TableLayout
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


def items(*blocks: Block, character_width: int = 500, worksheet: bool = False) -> list[Item]:
    document = Document("Title", "", "", "", "letter", None, "", "", worksheet, list(blocks))
    return lay_out(document, monospace(character_width), in_a_row).items


def one_column(*cells: Text) -> Table:
    return Table(("x",), tuple((cell,) for cell in cells), "l")


def test_layout_loads_no_back_end() -> None:
    code = "import sys, generator.layout.pages; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    modules = done.stdout.split()
    assert "generator.layout.pages" in modules
    assert [name for name in modules if name.startswith(("generator.backends", "graphviz"))] == []


def test_a_graph_is_drawn_with_its_names() -> None:
    (item,) = items(Figure(PAIR, "Two vertices."))
    assert [plain(label.text) for label in item.block.above[0].labels] == ["A", "B"]


def test_columns_are_as_wide_as_the_metrics_say() -> None:
    (narrow,) = items(one_column("ten glyphs"), character_width=500)
    (wide,) = items(one_column("ten glyphs"), character_width=1000)
    assert wide.block.widths[0] - narrow.block.widths[0] == 45  # ten half ems at 9 pt


def test_rows_with_fractions_are_taller_and_stand_apart() -> None:
    half = sentence(quotient(1, 2))
    flat, stacked = (item.block for item in items(one_column("a", "b"), one_column(half, half)))
    assert (flat.airy, stacked.airy) == (False, True)
    assert stacked.heights() > flat.heights()


def test_a_heading_stays_with_its_parts_but_not_with_the_next_problem() -> None:
    problem, part = Heading(0, "1", "", "", ""), Heading(1, "(a)", "", "", "Why?")
    assert [item.holds for item in items(problem, part, problem)] == [True, False, False]


def test_a_question_stays_with_its_answer_across_a_figure() -> None:
    figure = Figure(PAIR, "Two vertices.")
    part = [Heading(1, "(a)", "", "", "Why?"), Paragraph("Given."), figure]
    laid = items(*part, Paragraph("So.", "answer"), figure, Paragraph("Since.", "explanation"))
    assert [item.holds for item in laid] == [True, True, True, False, False, False]


def test_figures_float_in_a_key_but_not_on_a_worksheet() -> None:
    figure = Figure(PAIR, "Two vertices.")
    assert items(figure)[0].block.floating
    assert not items(figure, worksheet=True)[0].block.floating


def test_a_table_that_is_the_whole_answer_opens_the_box_itself() -> None:
    table = one_column("a")._replace(role="answer")
    opening, first, second = items(table, table)
    assert (opening.block, opening.holds) == (Paragraph("", "answer"), True)
    assert first.block == second.block


def test_room_gives_way_rather_than_leave_a_hole_unless_it_is_exact() -> None:
    def height(room: Room) -> int:
        blocks = [Room(300, exact=True), Heading(1, "(a)", "", "", "Why?"), room]
        return items(*blocks, worksheet=True)[-1].block.height

    assert 300 < height(Room(500)) < 390
    assert height(Room(500, exact=True)) == 500


def test_a_figure_is_planned_for_the_room_under_those_that_wait() -> None:
    pager = Pager(Paper(400, 600), used=400)
    pager.put_floating(250)
    assert (pager.used, pager.for_floating().used) == (400, 250)


def test_text_that_goes_overleaf_follows_the_figures_that_waited() -> None:
    pager = Pager(Paper(400, 600), used=400)
    pager.put_floating(250)
    pager.put(150)
    pager.put(100)
    assert (pager.turns, pager.used) == (1, 350)


def wide_table(rows: int) -> Table:
    """Too wide to be folded."""
    return Table(("x",), (("x" * 60,),) * rows, "l")


def test_a_long_answer_is_cut_between_its_tables() -> None:
    table = wide_table(4)._replace(role="answer")
    laid = items(Heading(0, "1", "Title", "", ""), Paragraph("Below.", "answer"), *[table] * 4)
    assert [item.holds for item in laid[1:]] == [True, False, False, False, False]


def test_room_gives_way_to_keep_a_short_table_whole_and_with_its_question() -> None:
    given = Heading(0, "1", "Title", "", ""), Paragraph("Rows.", "given"), wide_table(10)
    question = Paragraph("Why?", "question")
    *held, room = items(*given, question, Room(540, False, False, ""), worksheet=True)
    assert all(item.holds for item in held)
    assert isinstance(held[2].block, TableLayout) and not held[2].block.long
    assert isinstance(room.block, Room) and 360 <= room.block.height < 540
