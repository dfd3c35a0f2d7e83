"""A document is a flat run of blocks."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal, NamedTuple

from generator.core.errors import Place
from generator.document.figures import KeyEntry, Picture
from generator.document.prose import Prose

Role = Literal["given", "question", "conventions", "answer", "explanation", "note"]
LAYOUTS = ("auto", "portrait", "sideways", "landscape", "split")


class Heading(NamedTuple):
    level: int
    label: str
    title: str
    points: str
    question: Prose | str


class Paragraph(NamedTuple):
    text: Prose | str
    role: Role = "given"


class Table(NamedTuple):
    """`align` has an l or an r for each column."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    align: str


class Figure(NamedTuple):
    picture: Picture
    caption: str
    key: tuple[KeyEntry, ...] = ()
    number: int = 0
    layout: str = "auto"
    place: Place = Place()
    reveals: Hashable = None


class Room(NamedTuple):
    """Space to write in, in points. Unless `exact`, it may shrink to finish a page."""

    height: int
    exact: bool = False
    continued: bool = False


Block = Heading | Paragraph | Table | Figure | Room


class Document(NamedTuple):
    title: str
    course: str
    author: str
    date: str
    paper: str
    variant: int | None
    points: str
    worksheet: bool
    blocks: list[Block]
