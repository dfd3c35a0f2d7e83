"""Running the Graphviz library that comes in the pygraphviz wheel, inside this process.

Nothing can stop a call once it has begun, so callers must bound what they ask for.
`AGraph.layout` and `AGraph.draw` would not do: one misses most failures, and the other prints a
warning for a large graph.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pygraphviz import AGraph, DotError
from pygraphviz import graphviz as library

from generator.core.errors import BuildError


def plain_layout(source: str) -> str:
    """What `dot -Tplain` would print."""
    graph = _read(source)
    with _laid_out(graph) as context:
        status, *output = library.gvRenderData(context, graph.handle, b"plain")
    if status != 0:
        raise BuildError("Graphviz could not write a figure's layout")
    report: bytes = output[0]
    return report.decode()


def node_ranks(source: str) -> list[int]:
    """The rank that dot would give each node. This first phase of a layout is always quick."""
    graph = _read(source)
    graph.graph_attr["phase"] = "1"
    with _laid_out(graph):
        return [int(node.attr["rank"]) for node in graph]


def _read(source: str) -> AGraph:
    try:
        return AGraph(string=source)
    except (DotError, OSError) as error:  # the source goes by way of a temporary file
        raise BuildError(f"Graphviz could not read a figure: {error}") from None


@contextmanager
def _laid_out(graph: AGraph) -> Iterator[object]:
    """Graphviz's context, while the graph has a layout."""
    context = library.gvContextWithBuiltins()
    try:
        if library.gvLayout(context, graph.handle, b"dot") != 0:
            raise BuildError("Graphviz could not lay out a figure")
        yield context
    finally:
        library.gvFreeLayout(context, graph.handle)
        library.gvFreeContext(context)
