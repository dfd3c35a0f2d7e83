"""Drawing a layered diagram: from the top down, sideways, or cut into pieces."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.records import NamedTuple
from generator.document.figures import Diagram, DiagramBox
from generator.layout.drawing import SHADE, WHITE, Drawing, Size, Stroke, centered_box
from generator.layout.graphs.diagram_pieces import DiagramPiece, pieces_of, tails_first
from generator.layout.graphs.frames import RIM, Frame, links_of, room_on
from generator.layout.graphs.geometry import Spot
from generator.layout.graphs.painting import MOST_EDGES, MOST_VERTICES, enlarge, paint_edges
from generator.layout.graphs.ranking import ranked_by
from generator.layout.graphs.sketches import Sketch
from generator.layout.metrics import LINE, Metrics
from generator.layout.paper import Paper
from generator.layout.placer import Body, Placer, Ranks
from generator.layout.wrapping import wrap

# In points.
_LINE_WIDTHS = (200, 110, 60)  # the narrower are for a diagram that does not fit otherwise
_PADDING = Size(8, 4.5)
_SMALLEST_WIDTH = 16
_CORNER_RADIUS = 6
_BETWEEN_PIECES = 18
_COST_OF_CUT = 30  # the height that a reader would rather have than another piece
_LOW_ENOUGH = 150  # a diagram of this height is left as it is
_TALLEST_LEFT_WHOLE = 260
_DOWNWARD_GAPS = (9, 13)  # between boxes, and between layers
_SIDEWAYS_GAPS = (7, 20)

_LONG_PATH = 5  # edges
_PIECE_COUNTS = (2, 3, 4, 6, 10)
_WORTH_A_CHANGE = 0.72  # of the cost; a plainer arrangement gives way only to one this low

_OUTLINE = Stroke(0.6)
_HEAVY_OUTLINE = Stroke(1.5)
_REPEATED_OUTLINE = Stroke(0.6, dashed=True)


class DrawnDiagram(NamedTuple):
    """It `has_repeats` if it is cut into pieces, of which one repeats a box of another."""

    drawing: Drawing
    has_repeats: bool


class _Placed(NamedTuple):
    """A piece whose lines are broken, and where its parts go."""

    piece: DiagramPiece
    sketch: Sketch


_Row = list[_Placed]


def draw_diagram(
    diagram: Diagram, paper: Paper, metrics: Metrics, placer: Placer
) -> DrawnDiagram | None:
    """None if it fits no page, even in pieces."""
    if len(diagram.boxes) > MOST_VERTICES or len(diagram.edges) > MOST_EDGES:
        return None
    room = room_on(paper)
    best: list[_Row] = []
    for rows in _Arranger(room, metrics, placer).arrangements(diagram):
        is_cut = sum(map(len, rows)) > 1
        if best and is_cut and _total_height(best) <= _TALLEST_LEFT_WHOLE:
            break
        if not best or _cost(rows) < _WORTH_A_CHANGE * _cost(best):
            best = rows
        if _total_height(best) <= _LOW_ENOUGH:
            break
    if not best:
        return None
    drawing = _paint(best)
    enlarge(drawing, room)
    return DrawnDiagram(drawing, any(placed.piece.repeated for row in best for placed in row))


class _Arranger(NamedTuple):
    room: Size
    metrics: Metrics
    placer: Placer

    def arrangements(self, diagram: Diagram) -> Iterator[list[_Row]]:
        """Those that fit, from the plainest on."""
        whole = [DiagramPiece(diagram, frozenset())]
        yield from self.fitting(whole, sideways=False)
        yield from self.fitting(whole, sideways=True)
        for count in _PIECE_COUNTS:
            yield from self.fitting(pieces_of(diagram, count), sideways=False)

    def fitting(self, pieces: list[DiagramPiece], sideways: bool) -> Iterator[list[_Row]]:
        """With ever shorter lines, until the pieces stand in one row."""
        for width in _LINE_WIDTHS:
            rows = self.rows(pieces, width, sideways)
            if rows and _total_height(rows) <= self.room.height:
                yield rows
                if len(rows) == 1:
                    return

    def rows(self, pieces: list[DiagramPiece], width: float, sideways: bool) -> list[_Row]:
        """As many pieces abreast as fit. There are no rows if any piece is too large."""
        rows: list[_Row] = []
        for piece in pieces:
            narrowed = piece._replace(diagram=self.wrapped(piece.diagram, width))
            sketch = self.sketch(narrowed.diagram, sideways)
            if sketch is None:
                return []
            placed = _Placed(narrowed, sketch)
            if not rows or _width([*rows[-1], placed]) > self.room.width:
                rows.append([])
            rows[-1].append(placed)
        return rows

    def wrapped(self, diagram: Diagram, width: float) -> Diagram:
        """A word is broken only if it is longer than the longest of lines."""
        boxes = []
        for box in diagram.boxes:
            word = self.metrics.widest(word for line in box.lines for word in line.split(" "))
            room = max(width, min(word, _LINE_WIDTHS[0]))
            lines = (piece for line in box.lines for piece in wrap(line, room, self.metrics))
            boxes.append(box._replace(lines=tuple(lines)))
        return diagram._replace(boxes=tuple(boxes))

    def sketch(self, diagram: Diagram, sideways: bool) -> Sketch | None:
        bodies = tuple(map(self.body, diagram.boxes))
        firm = _firm_edges(diagram)
        links = links_of(diagram.edges, self.metrics)
        links = tuple(link._replace(firm=position in firm) for position, link in enumerate(links))
        frame = Frame(bodies, links, directed=True, room=self.room)
        between_boxes, between_layers = _SIDEWAYS_GAPS if sideways else _DOWNWARD_GAPS
        method = Ranks(sideways, between_boxes, between_layers, self.room)
        return ranked_by(method, frame, self.placer)

    def body(self, box: DiagramBox) -> Body:
        width = max(_SMALLEST_WIDTH, self.metrics.widest(box.lines) + _PADDING.width)
        return Body(width, LINE * max(1, len(box.lines)) + _PADDING.height)


def _firm_edges(diagram: Diagram) -> set[int]:
    """For each box, the position of the edge that continues the longest path to it.

    Unless those are kept straight, a long path drifts across the page like a staircase.
    """
    depths = dict.fromkeys(range(len(diagram.boxes)), 0)
    firm = set()
    for box in tails_first(diagram):
        arriving = [(depths[e.tail], i) for i, e in enumerate(diagram.edges) if e.head == box]
        if not arriving:
            continue
        (depth, position), *others = sorted(arriving, reverse=True)
        depths[box] = depth + 1
        if others and others[0][0] < depth:
            firm.add(position)
    return firm if max(depths.values(), default=0) >= _LONG_PATH else set()


def _width(row: _Row) -> float:
    return sum(placed.sketch.bounds.width + _BETWEEN_PIECES for placed in row) - _BETWEEN_PIECES


def _height(row: _Row) -> float:
    return max(placed.sketch.bounds.height for placed in row)


def _total_height(rows: list[_Row]) -> float:
    return sum(_height(row) + _BETWEEN_PIECES for row in rows) - _BETWEEN_PIECES


def _cost(rows: list[_Row]) -> float:
    return _total_height(rows) + _COST_OF_CUT * (sum(map(len, rows)) - 1)


def _paint(rows: list[_Row]) -> Drawing:
    drawing = Drawing(max(map(_width, rows)) + 2 * RIM, _total_height(rows) + 2 * RIM)
    top: float = RIM
    for row in rows:
        corner = complex((drawing.width - _width(row)) / 2, top)
        for piece, sketch in row:
            paint_edges(drawing, piece.diagram.edges, sketch, -corner, directed=True)
            _paint_boxes(drawing, piece, sketch, corner)
            corner += sketch.bounds.width + _BETWEEN_PIECES
        top += _height(row) + _BETWEEN_PIECES
    return drawing


def _paint_boxes(drawing: Drawing, piece: DiagramPiece, sketch: Sketch, corner: Spot) -> None:
    for position, (box, rect) in enumerate(zip(piece.diagram.boxes, sketch.outlines, strict=True)):
        center = rect.center + corner
        radius = _CORNER_RADIUS if box.rounded else 0
        outline = centered_box(center.real, center.imag, Size(rect.width, rect.height), radius)
        stroke = _HEAVY_OUTLINE if box.heavy else _OUTLINE
        if position in piece.repeated:
            stroke = _REPEATED_OUTLINE
        drawing.fill(outline, color=SHADE if box.tinted else WHITE, stroke=stroke)
        drawing.centered(center.real, center.imag, *box.lines)
