"""What an ask says in a key: its answer, and the working behind it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeAlias, TypeVar

from generator.core.records import NamedTuple
from generator.document.blocks import Choices, Figure, Table
from generator.document.prose import Prose, Text

T = TypeVar("T")

_BLANK_ROWS = (6, 10, 15, 22, 30)

NO_BREAK = "\N{NO-BREAK SPACE}"


def unbroken(text: str) -> str:
    """A phrase that stays on one line."""
    return text.replace(" ", NO_BREAK)


class Subject(NamedTuple):
    """Something that several asks may tell, with the names of those that tell it best, in order."""

    name: str
    best_told_by: tuple[str, ...]


class Once(Generic[T]):
    """Sentences or blocks that several asks of one part may want, and that it prints once.

    Of those `about` one thing, the first is printed, unless that thing is a `Subject` which
    prefers another ask's. Each of the others prints its `otherwise`.
    """

    def __init__(self, about: Hashable, *content: T, otherwise: Sequence[T] = ()) -> None:
        self.about = about
        self.content = content
        self.otherwise = otherwise


class Fallback(Once[T]):
    """A lesser version, which is printed only if the part has no other."""


def once(sentence: Text) -> Once[Text]:
    """A sentence that is left out if the part has said it already."""
    return Once(sentence, sentence)


class Working:
    """A paragraph of working. A sentence may hold formulas, and empty ones are left out.

    It `covers` the things that it tells already, or that the table or figure it points to does.
    A `Once` about one of them is then left out, unless its `Subject` prefers that one's ask.
    """

    def __init__(self, *sentences: Text | Once[Text], covers: Sequence[Hashable] = ()) -> None:
        self.sentences = sentences
        self.covers = covers


class Answer(Working):
    """The answer itself, in as few words as will do. A part's answers are set off together."""


class Argument:
    """Working in short steps, which are numbered. Empty ones are left out."""

    def __init__(self, *steps: Text) -> None:
        self.steps = [step for step in steps if step]


Step: TypeAlias = Working | Argument | Table | Choices | Figure


class Alongside(NamedTuple):
    """Steps that are printed only in a part that also has one of these `asks`, by name."""

    asks: tuple[str, ...]
    steps: Sequence[Step]


Steps: TypeAlias = Iterable[Step | Once[Step] | Alongside]


def _as_text(cell: object) -> Text:
    return cell if isinstance(cell, Prose) else str(cell)


def table(
    header: Sequence[Text], rows: Iterable[Sequence[object]], align: str, is_answer: bool = False
) -> Table:
    """A table without the columns that are empty throughout. One with no rows is not printed.

    `align` has an l, a c or an r for each column. Brief working keeps only one that `is_answer`.
    """
    cells = [[_as_text(cell) for cell in row] for row in rows]
    used = [column for column in range(len(header)) if any(row[column] for row in cells)]
    return Table(
        tuple(header[column] for column in used),
        tuple(tuple(row[column] for column in used) for row in cells),
        "".join(align[column] for column in used),
        "answer" if is_answer else "plain",
    )


def blank_table(header: Sequence[Text], rows: Iterable[Sequence[object]], align: str) -> Table:
    """A table for a worksheet. A row may stop short, and its other cells are left to fill in."""
    filled = ([*map(_as_text, row), *[""] * (len(header) - len(row))] for row in rows)
    return Table(tuple(header), tuple(map(tuple, filled)), align, "blank")


def rows_to_offer(needed: int) -> int:
    """How many blank rows to give for an answer, so that they do not tell its length."""
    return next((size for size in _BLANK_ROWS if size > needed), needed - needed % 20 + 20)
