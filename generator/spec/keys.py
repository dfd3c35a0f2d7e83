"""The keys of a sheet and of its parts."""

from __future__ import annotations

import re

from generator.core.errors import mistake
from generator.core.numbers import Exact, parse_number
from generator.document.blocks import LAYOUTS
from generator.document.prose import PROSE
from generator.reading.fields import (
    EXACT,
    FLAG,
    LINE,
    NAME,
    SCALAR,
    Field,
    choice,
    items,
    list_of,
    pairs,
    scalar,
    whole,
)
from generator.reading.model import Key, Model, optional
from generator.reading.source import Node, is_blank
from generator.topics import FAMILIES
from generator.topics.kinds import KINDS

LINE_HEIGHT = 24  # points for one line of handwriting
_UNITS = {
    "": LINE_HEIGHT,
    "line": LINE_HEIGHT,
    "page": 580,
    "cm": 28.35,
    "mm": 2.835,
    "in": 72,
    "pt": 1,
}
_MOST_ROOM = 10 * _UNITS["page"]

KIND = choice(
    *KINDS,
    also={other: name for name, kind in KINDS.items() for other in kind.spellings},
    what="a kind",
)
_ASKS = [ask for family in FAMILIES.values() for ask in family.asks]
ASK = choice(
    *dict.fromkeys(ask.name for ask in _ASKS),
    also={other: ask.name for ask in _ASKS for other in ask.spellings},
    what="something to ask",
)


def _points(node: Node) -> Exact:
    if (points := EXACT.read(node)) < 0:
        raise mistake(node.place, "points cannot be negative; write 0 or more")
    return points


def _room(node: Node) -> int:
    match = re.fullmatch(
        r"(.*?) *(line|page|cm|mm|in|pt|)s?", scalar(node, "a height").text.strip().lower()
    )
    number = parse_number(match[1]) if match else None
    if not match or number is None or not 0 <= number * _UNITS[match[2]] <= _MOST_ROOM:
        raise mistake(
            node.place,
            "this is not a height up to the limit of 10 pages; write `6 lines`, `8 cm` or `1 page`",
        )
    return round(number * _UNITS[match[2]])


def _parts(node: Node) -> list[Node]:
    if not (parts := items(node)):
        raise mistake(node.place, "this list is empty; add a part, such as `- ask: tree`")
    return parts


_LINE_OR_BLANK = Field(lambda node: "" if is_blank(node) else LINE.read(node), LINE.schema)
_PARTS = Field(_parts, {"type": "array", "items": {"$ref": "#/$defs/part"}, "minItems": 1})


class PartKeys(Model):
    noun = "a part"

    title = Key(LINE, "A heading for the part.", "")
    label = optional(NAME, "Printed in place of the automatic number.")
    id = optional(NAME, "The part's name in JSON and in answer files.")
    points = optional(Field(_points, EXACT.schema), "What the part is worth.", also=["marks"])
    text = optional(PROSE, "The question, as printed.", also=["question"])
    given = optional(
        Field(pairs, {"$ref": "#/$defs/given"}), "The instance. Parts below inherit it."
    )
    solve = optional(
        Field(pairs, {"$ref": "#/$defs/solve"}),
        "The method and its conventions. Parts below inherit it.",
    )
    ask: Key[tuple[str, ...]] = Key(
        list_of(ASK, distinct=True), "What to answer: one name or a list.", ()
    )
    answer = optional(PROSE, "Your own prose, printed after any computed answer.")
    note = optional(PROSE, "A remark that is set apart. Worksheets leave it out.")
    layout = optional(choice(*LAYOUTS), "How trees are laid out, here and in the parts below.")
    room = optional(
        Field(_room, SCALAR), "Room to answer on a worksheet, such as `6 lines` or `8 cm`."
    )
    vary = Key(FLAG, "Whether variants get a new instance here.", False)
    every_variant = Key(FLAG, "Whether `answer` is true of every variant.", False)
    parts: Key[list[Node]] = Key(_PARTS, "The parts of this part.", [])


class SheetKeys(Model):
    noun = "a sheet"

    title = Key(LINE, "The title.", "Homework")
    course = Key(_LINE_OR_BLANK, "The course.", "")
    author = Key(_LINE_OR_BLANK, "Printed on the name line.", "")
    date = Key(_LINE_OR_BLANK, "The date, as it should print.", "")
    paper = Key(choice("letter", "a4", also={"us-letter": "letter"}), "The paper size.", "letter")
    variant = optional(whole(1, 10**6), "The variant's number, printed on every page.")
    problems = Key(_PARTS, "The problems.")
