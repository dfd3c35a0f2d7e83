"""Which blocks stay on a page with the block after them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from generator.document.blocks import (
    Block,
    Choices,
    Document,
    Figure,
    Heading,
    Image,
    Paragraph,
    Room,
    Table,
)


def holds_of(document: Document) -> list[bool]:
    """For each block, whether no page should break after it."""
    blocks = document.blocks
    holds = []
    for part in _parts(blocks):
        held = range(_last_blank(part)) if document.worksheet else _question_of(part)
        if _has_only_conventions(part):
            held = range(len(part))
        holds += [position in held for position in range(len(part))]
    neighbours = zip_longest(blocks, blocks[1:])
    return [held or _introduces(*pair) for held, pair in zip(holds, neighbours, strict=True)]


def _is_answer(block: Block) -> bool:
    """Whether a block is set off as an answer."""
    return isinstance(block, Paragraph | Table) and block.role == "answer"


def _parts(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """The blocks from each heading up to the next."""
    part: list[Block] = []
    for block in blocks:
        if isinstance(block, Heading):
            yield part
            part = []
        part.append(block)
    yield part


def _has_only_conventions(part: list[Block]) -> bool:
    """Whether it is a bare title over the conventions of the parts that follow."""
    match part:
        case [Heading(question=question), Paragraph(role="conventions")]:
            return not question
    return False


def _question_of(part: list[Block]) -> range:
    """The positions from a part's question up to its answer. There are none if it has no answer."""
    start = 0
    for position, block in enumerate(part):
        if isinstance(block, Paragraph) and block.role == "question":
            start = position
        if _is_answer(block) or isinstance(block, Choices):
            return range(start, position)
    return range(0)


def _last_blank(part: list[Block]) -> int:
    """Where the last thing is that a student may write on, or 0 if there is none."""
    last = 0
    for position, block in enumerate(part):
        is_first_room = isinstance(block, Room) and not block.continued
        if is_first_room or isinstance(block, Figure | Table | Choices):
            last = position
    return last


def _introduces(block: Block, following: Block | None) -> bool:
    """Whether a block would be left hanging without the next.

    A figure can be named from afar, unless it is the one with which a problem opens.
    """
    if following is None:
        return False
    if isinstance(block, Heading):
        if isinstance(following, Heading):
            return following.level > block.level
        return not (isinstance(following, Figure) and block.question and block.level)
    if _is_answer(following):
        return _is_answer(block) or isinstance(block, Choices)
    if not isinstance(block, Paragraph) or block.role in ("answer", "conventions", "note"):
        return False
    if isinstance(following, Paragraph):
        return block.role == "question" or (following.role == "step" and block.role != "step")
    return isinstance(following, Table | Image)
