"""A document is a flat run of blocks."""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable
from typing import Literal

from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.document.figures import KeyEntry, Picture
from generator.document.inputs import Input
from generator.document.one_line import one_line
from generator.document.prose import Text, formulas_in

Role = Literal[
    "given", "stand-in", "question", "conventions", "answer", "explanation", "step", "note"
]
NAMED_ROLES = ("answer", "conventions", "note")  # these paragraphs open with their role's name
LAYOUTS = ("auto", "portrait", "sideways", "landscape", "split")

_LONGEST_SHORT_FORMULA = 20  # characters


class Heading(NamedTuple):
    """The start of a problem, at level 0, or of a part below it."""

    level: int
    label: str
    title: str
    points: str
    question: Text


class Paragraph(NamedTuple):
    """Running text. Its role decides how it is set, and what it stays on a page with.

    A step of an argument hangs from its `label`. A stand-in says in words what an instance's
    figure shows, and is printed only where a worksheet withholds that figure.
    """

    text: Text
    role: Role = "given"
    label: str = ""
    is_line: bool = False  # a description with several of these is set line by line

    @property
    def is_ragged(self) -> bool:
        """Whether long formulas are a third of it, which leaves too few spaces to justify it."""
        lengths = (len(one_line(formula)) for formula in formulas_in(self.text))
        maths = sum(length for length in lengths if length > _LONGEST_SHORT_FORMULA)
        return maths > 0 and 3 * maths >= len(str(self.text))


class Table(NamedTuple):
    """`align` has an l, a c or an r for each column.

    An `answer` is itself what was asked for, and not working. A `blank` is ruled, with room to
    write in its empty cells. A `shared` table names what it holds, so a problem prints it once.
    `marked` has the positions of the rows that stand out, by a gray tint. If the table is too wide
    and is cut into several, each repeats the `naming` columns with which it starts.
    A pointer to it names the working that it is `part_of`, if any, such as `The forward pass`.
    Unless it is `worth_a_pointer`, it is printed again, or just left out if it is shared.
    """

    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    align: str
    role: Literal["plain", "answer", "blank", "shared"] = "plain"
    marked: frozenset[int] = frozenset()
    naming: int = 1
    part_of: str = ""
    worth_a_pointer: bool = True


class Choices(NamedTuple):
    """Options, each after a box and its label. `ticked` has the positions of the ticked boxes."""

    labels: tuple[str, ...]
    options: tuple[Text, ...]
    ticked: frozenset[int] = frozenset()


class Image(NamedTuple):
    """An author's picture, with its own size in points.

    `name` is ours and safe in any command. It ends in .png or .jpg, and differs with the data.
    `alt` says what it shows, if the author has.
    """

    name: str
    data: bytes
    width: float
    height: float
    alt: str = ""


class Figure(NamedTuple):
    """A picture with its caption and key.

    `layout` is one of `LAYOUTS`, and matters only to a tree. `place` is what to blame in the
    sheet if the figure fits no page. `reveals` is a fact that the figure gives away, which a
    worksheet may withhold. If the caption speaks of what only a drawing has, such as shading,
    `caption_if_listed` takes its place where the picture becomes a table.
    """

    picture: Picture
    caption: str
    key: tuple[KeyEntry, ...] = ()
    number: int = 0
    layout: str = "auto"
    place: Place = Place()
    reveals: Hashable = None
    caption_if_listed: str = ""

    @property
    def listed_caption(self) -> str:
        return self.caption_if_listed or self.caption


class AnswerBox(NamedTuple):
    """Where one answer goes on a screen. It is saved under its `section`, `part` and `ask`.

    What is `entered` is an input's filling, what is `typed` is text for the reader of answers, and
    what is `written` is for a person and has no ask. `label` is the part's, as in `2(a)`. A
    `figure` has a target for each name in the input. One that `is_drawn` may be left for paper.
    """

    section: Literal["entered", "typed", "written"]
    part: str
    ask: str
    label: str
    title: str
    input: Input
    figure: Figure | None = None
    is_drawn: bool = False


class Room(NamedTuple):
    """Space to write in, in points. Unless `exact`, it may shrink to finish a page.

    One that is `continued` may head a page, so it names its part by `label`. On a screen it has
    `boxes` in place of a height.
    """

    height: int
    exact: bool = False
    continued: bool = False
    label: str = ""
    boxes: tuple[AnswerBox, ...] = ()


Block = Heading | Paragraph | Table | Choices | Image | Figure | Room


class Document(NamedTuple):
    """An answer key or a worksheet: what its title block says, and then its blocks.

    It `is_key` if it is the key to a worksheet, and so not a student's own work to hand in.
    """

    title: str
    course: str
    author: str
    date: str
    paper: str
    variant: int | None
    code: str
    points: str
    worksheet: bool
    blocks: list[Block]
    is_key: bool = False
    student: str = ""
    student_id: str = ""

    @property
    def student_label(self) -> str:
        """`Ada Lovelace (007)`, or as much of that as is known."""
        if self.student and self.student_id:
            return f"{self.student} ({self.student_id})"
        return self.student or self.student_id

    def without_in_name(self, character: str) -> Document:
        """With a question mark for that character of the student's name and id."""
        return self._replace(
            student=_masked(self.student, character), student_id=_masked(self.student_id, character)
        )


def _masked(text: str, character: str) -> str:
    """The accents on a character go with it."""
    kept = []
    is_masking = False
    for each in text:
        if not (is_masking and unicodedata.category(each).startswith("M")):
            is_masking = each == character
            kept.append("?" if is_masking else each)
    return "".join(kept)


def texts_of(block: Block) -> list[Text]:
    """Those of a block's texts that may hold formulas."""
    if isinstance(block, Heading):
        return [block.question]
    if isinstance(block, Paragraph):
        return [block.text]
    if isinstance(block, Table):
        return [cell for row in (block.header, *block.rows) for cell in row]
    if isinstance(block, Choices):
        return list(block.options)
    return []
