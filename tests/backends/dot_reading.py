"""Saved .dot files, as the Graphviz in the pygraphviz wheel reads them."""

import json
from typing import Any

from pygraphviz import AGraph


def drawn_nodes(source: str) -> list[dict[str, Any]]:
    """Each node's attributes after layout, by the engine that the source names, or else dot."""
    graph = AGraph(string=source)
    engine = graph.graph_attr.get("layout") or "dot"
    return json.loads(graph.draw(format="json", prog=engine))["objects"]
