"""Saved .dot files, as the Graphviz in the pygraphviz wheel reads them."""

import json
from typing import Any
from xml.etree import ElementTree

from pygraphviz import AGraph


def drawn_nodes(source: str) -> list[dict[str, Any]]:
    """Each node's attributes after layout, by the engine that the source names, or else dot."""
    graph = AGraph(string=source)
    engine = graph.graph_attr.get("layout") or "dot"
    return json.loads(graph.draw(format="json", prog=engine))["objects"]


def drawn_texts(source: str) -> set[str | None]:
    """Each line of text in dot's picture. Its JSON would double their backslashes."""
    picture = ElementTree.fromstring(AGraph(string=source).draw(format="svg", prog="dot"))
    return {text.text for text in picture.iterfind(".//{*}text")}
