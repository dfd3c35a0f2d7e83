"""A decision process as a graph, in which an action with several outcomes branches at a dot."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.document.figures import Graph, ProcessPicture
from generator.layout.drawing import BLACK, Drawing, Size, centered_box
from generator.layout.graphs.arranging import arranged
from generator.layout.graphs.frames import Frame, links_of
from generator.layout.graphs.painting import canvas_for, enlarge, paint_labels, paint_line
from generator.layout.graphs.sketches import Sketch
from generator.layout.graphs.vertices import paint_vertex, vertex_bodies
from generator.layout.metrics import Metrics
from generator.layout.models.lineups import lined_up
from generator.layout.placer import Body

_MOST_STATES = 10
_MOST_OUTCOMES = 30
# A denser graph is a tangle, and the search for a legible one takes seconds.
_MOST_EDGES_FOR_EACH_VERTEX, _SPARE_EDGES = 2, 3
_MOST_EDGES_OUT_OF_LINE = 28
_MOST_SOURCES_OF_AN_END = 2  # a terminal state that more states lead to is repeated

_DOT = Body(6, 6, round=True)


class DrawnProcess(NamedTuple):
    """It `has_repeats` if a terminal state is drawn more than once."""

    drawing: Drawing
    has_repeats: bool


def draw_process(process: ProcessPicture, room: Size, metrics: Metrics) -> DrawnProcess | None:
    """None if it is too large to follow by eye."""
    outcomes = sum(len(action.outcomes) for action in process.actions)
    if len(process.states) > _MOST_STATES or outcomes > _MOST_OUTCOMES:
        return None
    untangled = _with_ends_repeated(process)
    graph = untangled.as_graph()
    if len(graph.edges) > _MOST_EDGES_FOR_EACH_VERTEX * len(graph.vertices) + _SPARE_EDGES:
        return None
    bodies = vertex_bodies(Graph(untangled.states, ()), metrics)
    bodies += [_DOT] * (len(graph.vertices) - len(bodies))
    frame = Frame(tuple(bodies), links_of(graph.edges, metrics), directed=True, room=room)
    sketch = lined_up(graph, frame)
    if sketch is None and len(graph.edges) <= _MOST_EDGES_OUT_OF_LINE:
        sketch = arranged(frame)
    if sketch is None:
        return None
    return DrawnProcess(_paint(graph, frame, sketch, metrics), has_repeats=untangled != process)


def _with_ends_repeated(process: ProcessPicture) -> ProcessPicture:
    """Each state gets its own copy of a terminal state to which many lead."""
    states = list(process.states)
    copies = {}
    acting = {action.state for action in process.actions}
    for end, vertex in enumerate(process.states):
        sources = dict.fromkeys(
            action.state
            for action in process.actions
            if any(outcome.state == end for outcome in action.outcomes)
        )
        if vertex.double and end not in acting and len(sources) > _MOST_SOURCES_OF_AN_END:
            for source in list(sources)[1:]:
                copies[source, end] = len(states)
                states.append(vertex)
    actions = []
    for action in process.actions:
        outcomes = tuple(
            outcome._replace(state=copies.get((action.state, outcome.state), outcome.state))
            for outcome in action.outcomes
        )
        actions.append(action._replace(outcomes=outcomes))
    return ProcessPicture(tuple(states), tuple(actions))


def _paint(graph: Graph, frame: Frame, sketch: Sketch, metrics: Metrics) -> Drawing:
    drawing, origin = canvas_for(sketch)
    enlarge(drawing, frame.room)
    for edge, curves in zip(graph.edges, sketch.curves, strict=True):
        moved = [curve.moved(-origin) for curve in curves]
        paint_line(drawing, moved, heavy=False, is_arrow=not graph.vertices[edge.head].junction)
    paint_labels(drawing, graph.edges, sketch, origin)
    for vertex, body, outline in zip(graph.vertices, frame.bodies, sketch.outlines, strict=True):
        center = outline.center - origin
        if vertex.junction:
            size = Size(body.width, body.height)
            drawing.fill(centered_box(center.real, center.imag, size, body.width), color=BLACK)
        else:
            paint_vertex(drawing, vertex, body, (center.real, center.imag), metrics)
    return drawing
