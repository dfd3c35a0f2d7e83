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

MOST_HELD_ROWS = 12  # of an instance's table; a longer one could leave a hole


def holds_of(document: Document) -> list[bool]:
    """For each block, whether no page should break after it."""
    blocks = document.blocks
    holds = []
    parts = list(_parts(blocks))
    for part, following in zip_longest(parts, parts[1:]):
        held = range(_last_blank(part)) if document.worksheet else _question_of(part)
        is_leading = _stays_with_question(part) and _only_opens(part, following)
        if is_leading or _has_only_conventions(part):
            held = range(len(part))
        holds += [position in held for position in range(len(part))]
    neighbours = zip_longest(blocks, blocks[1:])
    return [held or _introduces(*pair) for held, pair in zip(holds, neighbours, strict=True)]


def _stays_with_question(blocks: Sequence[Block]) -> bool:
    """Whether the blocks of an instance have a figure, or else no long tables."""
    if any(isinstance(block, Figure | Image) for block in blocks):
        return True
    return sum(len(block.rows) for block in blocks if isinstance(block, Table)) <= MOST_HELD_ROWS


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


def _only_opens(part: list[Block], following: list[Block] | None) -> bool:
    """Whether it asks nothing itself, and the next part is one of its own."""
    if any(_is_answer(block) or isinstance(block, Choices | Room) for block in part):
        return False
    match part, following:
        case [Heading(level=level), *_], [Heading(level=next_level), *_]:
            return next_level > level
    return False


def _has_only_conventions(part: list[Block]) -> bool:
    """Whether it is a bare title over the conventions of the parts that follow."""
    match part:
        case [Heading(question=question), Paragraph(role="conventions")]:
            return not question
    return False


def _question_of(part: list[Block]) -> range:
    """The positions from a part's question, or the instance before it, up to any answer."""
    start = 0
    for position, block in enumerate(part):
        is_question = isinstance(block, Paragraph) and block.role == "question"
        if is_question and not _stays_with_question(part[:position]):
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
    if isinstance(block, Table) and isinstance(following, Table):
        return False  # the best place to cut a long answer
    if _is_answer(following):
        return _is_answer(block) or isinstance(block, Choices)
    if not isinstance(block, Paragraph) or block.role in ("answer", "conventions", "note"):
        return False
    if isinstance(following, Paragraph):
        return block.role == "question" or (following.role == "step" and block.role != "step")
    return isinstance(following, Table | Image)
