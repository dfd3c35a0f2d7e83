"""Layered diagrams: how they are arranged, cut and shown by each back end."""

from collections import Counter
from itertools import combinations

import pytest

from generator.backends import dot
from generator.backends.dot_files import dot_files
from generator.backends.metrics import shared_metrics
from generator.backends.terminal import document_lines
from generator.document.blocks import Figure
from generator.document.figures import Diagram, DiagramBox, Edge
from generator.layout import drawing as ink
from generator.layout.graphs.diagram_pieces import pieces_of
from generator.layout.graphs.diagrams import draw_diagram
from generator.layout.paper import PAPERS
from tests.backends.documents import document_of, pages_of, texts_on
from tests.layout.legibility import centers, gap, lines, outlines
from tests.layout.sample_diagrams import LOOPS, chain, derivation, tangle

PAPER = PAPERS["letter"]
DERIVATIONS = [
    derivation(steps, seed, labels=seed % 2 == 1, bushy=seed / 10)
    for steps in (1, 4, 8, 15)
    for seed in range(6)
]


def drawn(diagram):
    return draw_diagram(diagram, PAPER, shared_metrics(), dot.place)


def letters_of(label):
    width = shared_metrics().width(label.text)
    return ink.Box(label.x - width / 2, label.y - 5.5, width, 5.5)


def arrows_of(diagram):
    return Counter((diagram.boxes[e.tail], diagram.boxes[e.head], e.label) for e in diagram.edges)


@pytest.mark.parametrize("diagram", [*DERIVATIONS, chain(40), LOOPS])
def test_it_fits_the_page_and_no_line_crosses_a_box_or_a_label(diagram):
    drawing = drawn(diagram).drawing
    assert drawing.width * drawing.scale <= PAPER.width
    assert drawing.height * drawing.scale <= PAPER.tallest_drawing
    assert len(lines(drawing)) == len(diagram.edges)
    boxes = outlines(drawing)
    points = [point for line in lines(drawing) for point in line]
    assert all(0 <= x <= drawing.width and 0 <= y <= drawing.height for x, y in points)
    for label in drawing.labels:
        assert min(gap(letters_of(label), point) for point in points) > 0
    for box in boxes:
        inside = ink.Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2, box.radius)
        assert min(gap(inside, point) for point in points) > 0
    for one, other in combinations(boxes, 2):
        apart = max(one.x - other.x - other.width, other.x - one.x - one.width)
        assert max(apart, one.y - other.y - other.height, other.y - one.y - one.height) > 5


def test_each_box_of_a_small_diagram_is_under_those_that_lead_to_it():
    diagram = derivation(4, seed=1)
    drawing, has_repeats = drawn(diagram)
    middles = centers(drawing)
    assert not has_repeats
    assert all(middles[edge.tail][1] < middles[edge.head][1] for edge in diagram.edges)


def test_an_arrow_that_leads_back_runs_from_its_tail_to_its_head():
    drawing = drawn(LOOPS).drawing
    boxes = outlines(drawing)
    for edge, line in zip(LOOPS.edges, lines(drawing), strict=True):
        assert gap(boxes[edge.tail], line[0]) < 3 and gap(boxes[edge.head], line[-1]) < 8


def test_a_chain_turns_sideways_and_a_longer_one_is_cut():
    assert drawn(chain(10)).drawing.height < 20
    drawing, has_repeats = drawn(chain(40))
    assert has_repeats and drawing.height < PAPER.height / 2


@pytest.mark.parametrize("diagram", [derivation(15, 3), tangle(12, 20, 1), LOOPS, chain(1)])
@pytest.mark.parametrize("count", [2, 3, 10])
def test_the_pieces_have_each_arrow_once_and_each_box_once_besides_repeats(diagram, count):
    pieces = pieces_of(diagram, count)
    assert sum((arrows_of(piece.diagram) for piece in pieces), Counter()) == arrows_of(diagram)
    own = [
        box
        for part, repeated in pieces
        for position, box in enumerate(part.boxes)
        if position not in repeated
    ]
    assert Counter(own) == Counter(diagram.boxes)


@pytest.mark.parametrize("engine", ["latex", "typst"])
def test_it_is_printed_or_else_listed(engine):
    figures = Figure(LOOPS, "Small.", number=1), Figure(chain(90), "Large.", number=2)
    words = [w for page in pages_of(document_of(*figures), engine=engine) for w in texts_on(page)]
    assert words.count("cool") == 1 and words.count("slow") == 2
    assert words.count("listed,") == 1 and words.count("X50") == 2


def test_the_terminal_and_the_dot_file_have_every_box_and_arrow():
    boxes = (
        DiagramBox(("A",), tinted=True),
        DiagramBox(("B", "b")),
        DiagramBox(("C",), heavy=True),
        DiagramBox(("D",)),
    )
    diagram = Diagram(boxes, (Edge(0, 2), Edge(1, 2, "<x>")))
    document = document_of(Figure(diagram, "Caption.", number=1))
    assert list(document_lines(document))[2:] == ["  [A], [B; b] (<x>) ──> [C]", "  [D]"]
    source = dot_files(document)["figure-1.dot"]
    assert '1 -> 2 [label="<x>"]' in source and "0 [label=A style=filled]" in source
