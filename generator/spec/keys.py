"""The keys of a sheet and of its parts."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import ClassVar

from generator.contract.method import DIGITS
from generator.core.errors import mistake
from generator.core.numbers import Exact, Number, parse_number
from generator.document.blocks import LAYOUTS
from generator.reading.fields import (
    AS_TYPED,
    EXACT,
    FLAG,
    LINE,
    NAME,
    SCALAR,
    TEXT,
    Field,
    choice,
    free_text,
    items,
    pairs,
    scalar,
    whole,
)
from generator.reading.model import Key, Model, optional
from generator.reading.nodes import Node
from generator.spec.correct import CHOICES, CORRECT_SCHEMA
from generator.spec.prose import PROSE
from generator.spec.student import LINE_OR_BLANK, STUDENT
from generator.topics import kind_names

# In points: one line of handwriting, and the most room that fits a page under its question.
LINE_HEIGHT = 24
PAGE_HEIGHT = 580
_UNITS = {
    "": LINE_HEIGHT,
    "line": LINE_HEIGHT,
    "page": PAGE_HEIGHT,
    "cm": 28.35,
    "mm": 2.835,
    "in": 72,
    "pt": 1,
}
_MOST_PAGES_OF_ROOM = 10
_WIDEST_PICTURE = 30 * _UNITS["cm"]

KIND = choice(
    *kind_names(),
    also={other: name for name, others in kind_names().items() for other in others},
    what="a kind",
)


def _points(node: Node) -> Exact:
    points = EXACT.read(node)
    if points < 0:
        raise mistake(node.place, "points cannot be negative; write 0 or more")
    return points


def _length(node: Node, wanted: str, pattern: str) -> Number | None:
    """In points, if the text matches a pattern whose groups are a number and its unit."""
    match = re.fullmatch(pattern, scalar(node, wanted).text.strip().lower())
    number = parse_number(match[1]) if match else None
    if not match or number is None:
        return None
    return number * _UNITS[match[2]]


def _room(node: Node) -> int:
    """A height such as `6 lines`, in points."""
    height = _length(node, "a height", rf"(.*?) *({'|'.join(_UNITS)})s?")
    if height is not None and 0 <= height <= _MOST_PAGES_OF_ROOM * PAGE_HEIGHT:
        return round(height)
    fault = f"this is not a height up to the limit of {_MOST_PAGES_OF_ROOM} pages"
    raise mistake(node.place, f"{fault}; write `6 lines`, `8 cm` or `1 page`")


def _width(node: Node) -> float:
    """A width such as `8 cm`, in points."""
    width = _length(node, "a width", r"(.*?) *(cm|mm|in|pt)")
    if width is not None and _UNITS["mm"] <= width <= _WIDEST_PICTURE:
        return float(width)
    raise mistake(node.place, "this is not a width from 1 mm to 30 cm; write `8 cm` or `3 in`")


def _parts(node: Node) -> list[Node]:
    parts = items(node)
    if not parts:
        raise mistake(node.place, "this list is empty; add a part, such as `- ask: tree`")
    return parts


_POINTS = Field(_points, EXACT.schema)
_FILE = Field(lambda node: free_text(node, "a file's name").text, TEXT)
_WORKING = choice("full", "brief")
_PARTS = Field(_parts, {"type": "array", "items": {"$ref": "#/$defs/part"}, "minItems": 1})


_HIDDEN = choice(
    "true",
    "false",
    "arcs",
    also={"yes": "true", "on": "true", "no": "false", "off": "false", "edges": "arcs"},
)
_CONVENTIONS = choice("shown", "key-only", "hidden")
_NAMES_SCHEMA = {"anyOf": [SCALAR, {"type": "array"}]}

OWN_KEYS = ("id", "label", "parts")  # which `each` cannot hold


def _hidden(node: Node) -> str:
    """`all`, `arcs`, or empty for nothing."""
    return {"true": "all", "false": "", "arcs": "arcs"}[_HIDDEN.read(node)]


class PartKeys(Model):
    """`given`, `solve`, `ask`, `correct` and `parts` stay YAML, since others help to read them."""

    noun = "a part"
    advice: ClassVar[Mapping[str, str]] = {"add": "put it under `given`, as in `given: {add: ...}`"}

    title = Key(LINE, "A heading for the part.", "")
    label = optional(NAME, "Printed in place of the automatic number.")
    id = optional(NAME, "The part's name in JSON and in answer files.")
    points = optional(_POINTS, "What the part is worth.", also=["marks"])
    explanation = optional(_POINTS, "The points that a person gives for the explanation.")
    partial_credit = optional(
        FLAG, "Whether a partly right answer earns points, here and in the parts below."
    )
    text = optional(PROSE, "The question, as printed.", also=["question"])
    image = optional(_FILE, "A PNG or JPEG in or below the sheet's folder, printed under the text.")
    image_width = optional(Field(_width, TEXT), "How wide the image is printed, such as `8 cm`.")
    image_alt = Key(LINE, "What the image shows, for a screen reader.", "", also=["alt"])
    choices = optional(CHOICES, "The options of a multiple-choice question.", also=["options"])
    correct = optional(
        Field(AS_TYPED.read, CORRECT_SCHEMA),
        "The right option or options. Without `choices`: true, false, a number or a short text.",
    )
    given = optional(
        Field(pairs, {"$ref": "#/$defs/given"}), "The instance. Parts below inherit it."
    )
    solve = optional(
        Field(pairs, {"$ref": "#/$defs/solve"}),
        "The method and its conventions. Parts below inherit it.",
    )
    ask = optional(AS_TYPED, "What to answer: one name or a list.")
    of = optional(
        Field(AS_TYPED.read, _NAMES_SCHEMA), "The states, variables or the like to answer for."
    )
    answer = optional(PROSE, "Your own prose, printed after any computed answer.")
    note = optional(PROSE, "A remark that is set apart. Worksheets leave it out.")
    layout = optional(choice(*LAYOUTS), "How trees are laid out, here and in the parts below.")
    working = optional(_WORKING, "`brief` prints only the answers, here and in the parts below.")
    conventions = optional(_CONVENTIONS, "Where conventions are printed, here and below.")
    digits = optional(DIGITS, "The places of rounded numbers, here and in the parts below.")
    room = optional(
        Field(_room, SCALAR), "Room to answer on a worksheet, such as `6 lines` or `8 cm`."
    )
    hide_given = Key(
        Field(_hidden, {"anyOf": [FLAG.schema, {"enum": ["arcs"]}]}),
        "Whether the worksheet leaves out this part's instance. `arcs` keeps a net's numbers.",
        "",
    )
    vary = Key(FLAG, "Whether variants get a new instance here.", False)
    every_variant = Key(FLAG, "Whether `answer`, `correct` and `image` suit every variant.", False)
    each = optional(
        Field(pairs, {"$ref": "#/$defs/each"}),
        "Keys that every part directly below has, unless it sets its own.",
    )
    parts: Key[list[Node]] = Key(_PARTS, "The parts of this part.", [])


class SheetKeys(Model):
    """The keys at the top of a sheet."""

    noun = "a sheet"
    advice: ClassVar[Mapping[str, str]] = {"each": "put it in a problem, for that problem's parts"}

    title = Key(LINE, "The title.", "Homework")
    course = Key(LINE_OR_BLANK, "The course.", "")
    author = Key(LINE_OR_BLANK, "Printed on the name line.", "")
    date = Key(LINE_OR_BLANK, "The date, as it should print.", "")
    paper = Key(choice("letter", "a4", also={"us-letter": "letter"}), "The paper size.", "letter")
    working = Key(_WORKING, "`brief` prints only the answers.", "full")
    conventions = Key(_CONVENTIONS, "Where conventions are printed.", "shown")
    digits = optional(DIGITS, "The places of rounded numbers.")
    variant = optional(whole(1, 10**6), "The variant's number, printed on every page.")
    code = optional(NAME, "What tells this variant from one of another deal, printed beside it.")
    student = optional(STUDENT, "Whose sheet this is. `variants --roster` writes it.")
    partial_credit = Key(FLAG, "Whether a partly right answer earns points.", True)
    problems = Key(_PARTS, "The problems.")
