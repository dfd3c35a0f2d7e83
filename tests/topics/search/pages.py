"""Sheets of several parts about one graph, and what their pages hold."""

import json

from generator.compose.key import KeyComposer
from generator.core.words import plain
from generator.document.blocks import Paragraph, Table
from tests.helpers import document

ROADS = {
    "kind": "graph",
    "directed": True,
    "start": "S",
    "goal": "G",
    "edges": [
        ["S", "A", 1],
        ["S", "B", 5],
        ["S", "G", 12],
        ["A", "C", 4],
        ["B", "C", 1],
        ["C", "G", 2],
    ],
}
LOW = {"S": 6, "A": 5, "B": 2, "C": 1}
HIGH = {"S": 20, "A": 8, "B": 6, "C": 10}
ASTAR = {"algorithm": "astar"}


def problem(given, *parts, **keys):
    """A sheet of one problem, with each key on a line of its own."""
    return json.dumps({"problems": [{"given": given, "parts": parts, **keys}]}, indent=1)


def printed(text):
    return plain(str(text)).replace("\xa0", " ")


def paragraphs(sheet, role, composer=KeyComposer):
    blocks = document(sheet, composer).blocks
    return [printed(b.text) for b in blocks if isinstance(b, Paragraph) and b.role == role]


def tables(sheet, role, composer=KeyComposer):
    """Each as its rows, the header first."""
    found = [b for b in document(sheet, composer).blocks if isinstance(b, Table) and b.role == role]
    return [[list(map(printed, row)) for row in (table.header, *table.rows)] for table in found]
