"""A small process as textbooks draw it: its states in a row, with dots and ends round them."""

from __future__ import annotations

from itertools import product

from generator.document.figures import Graph
from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Rect, Spot, cross, distance
from generator.layout.graphs.sketches import Sketch, best_draft, growing, largest_size, unit_shape

_MOST_IN_A_ROW = 6
_STEP = Size(52, 38)  # points, from one place to the next
_STEP_WITH_BENDS = Size(74, 44)
_MOST_GROWTH = 1.8
_FOR_LOOPS = 20  # points, for their labels at the ends of the row

# In steps. A state stands on every other place of the row.
_LEVELS = (0, 1, -1, 2, -2)  # the earlier wins a tie
_DOWNWARD_LENGTH = 0.9  # of a step, so that a branch would rather leave the row than lengthen it
_TOO_NEAR = 0.3  # for a line to a place that it passes
_TANGLE_COST = 10


def lined_up(graph: Graph, frame: Frame) -> Sketch | None:
    """None if the row is too long for the page, or if lines would cross."""
    row = _row_of(graph)
    if not 1 < len(row) <= _MOST_IN_A_ROW:
        return None
    places = {vertex: complex(2 * position) for position, vertex in enumerate(row)}
    reached = [*(edge.head for edge in graph.edges), *range(len(graph.vertices))]
    others = [vertex for vertex in dict.fromkeys(reached) if vertex not in places]
    for vertex in sorted(others, key=lambda vertex: not graph.vertices[vertex].junction):
        places[vertex] = _best_place(vertex, frame, places)
    spots = [places[vertex] for vertex in range(len(places))]
    extent, shape = Rect.holding(spots), unit_shape(spots)
    step = _STEP if len(frame.pairs()) == len(frame.links) else _STEP_WITH_BENDS
    least = Size(extent.width * step.width, extent.height * step.height)
    room = frame.room._replace(width=frame.room.width - _FOR_LOOPS)
    page = largest_size(frame._replace(room=room), shape)
    most = Size(
        min(page.width, _MOST_GROWTH * least.width), min(page.height, _MOST_GROWTH * least.height)
    )
    draft = best_draft(frame, shape, growing(least, most))
    if draft is None or draft.full_cost() > draft.cost:
        return None
    return draft.sketch


def _row_of(graph: Graph) -> list[int]:
    """The states that have actions, and then an end to which the last leads straight."""
    states = [number for number, vertex in enumerate(graph.vertices) if not vertex.junction]
    acting = {edge.tail for edge in graph.edges}
    row = [state for state in states if state in acting]
    for edge in graph.edges:
        if row and edge.tail == row[-1] and edge.head not in acting:
            return [*row, edge.head]
    return row


def _best_place(vertex: int, frame: Frame, places: dict[int, Spot]) -> Spot:
    """Near its neighbours, by lines that meet nothing. A dot that leads back leaves the row."""
    neighbours = [places[other] for other in frame.neighbours()[vertex] if other in places]
    lines = [(places[a], places[b]) for a, b in frame.pairs() if a in places and b in places]
    heads = {link.head for link in frame.links if link.tail == vertex}
    leads_back = any(link.tail in heads for link in frame.links if link.head == vertex)
    taken = set(places.values())

    def cost(place: Spot) -> float:
        tangles = sum(distance(place, line) < _TOO_NEAR for line in lines)
        lengths = 0.0
        for end in neighbours:
            tangles += sum(cross((place, end), line) for line in lines)
            tangles += sum(distance(spot, (place, end)) < _TOO_NEAR for spot in taken - {end})
            way = place - end
            lengths += way.real**2 + (_DOWNWARD_LENGTH * way.imag) ** 2
        return lengths + _TANGLE_COST * tangles

    levels = _LEVELS[1:] if leads_back else _LEVELS
    columns = range(int(max(spot.real for spot in taken)) + 1, -2, -1)
    free = (complex(x, y) for y, x in product(levels, columns) if complex(x, y) not in taken)
    return min(free, key=cost)
