"""Working that several parts of a problem have, and that the key prints once.

To have two asks share a table, a topic builds it with one function of the trace and yields it from
both. They need only be equal in header and cells, bold included, so neither may add a column or an
emphasis of its own. Nothing is declared. The table is printed in the part whose answer it is, or
else in the first that has it, and the others say where. Sentences just before it go with it if
they are equal too, and so does a lead with a colon if the table says what it is `part_of`. An
answer is never replaced, so it must not call working "below".

Within one part, two asks share a table by yielding `Once(about, table)`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.compose.naming import part_name
from generator.compose.page import Gap
from generator.core.records import NamedTuple
from generator.document.blocks import Block, Paragraph, Table
from generator.document.elements import Display
from generator.document.prose import Prose
from generator.spec.sheet import Part

_SHORTEST_SHARED_TEXT = 120  # characters; less is quicker read again than looked up


class _Worked(NamedTuple):
    """A part's tables of answers, and its working with the gap that each block stands in."""

    part: Part
    answers: list[Table]
    blocks: list[Block]
    gaps: list[Gap]

    def printed(self) -> list[Block]:
        return [block for gap in self.gaps for block in gap.blocks]

    def replace(self, start: int, end: int, pointer: str) -> None:
        for gap in self.gaps[start:end]:
            gap.blocks = []
        if pointer:
            self.gaps[start].blocks = [Paragraph(pointer, "explanation")]


class SharedWorking:
    """The working of one problem. A later answer may hold a table, so repeats are dropped last."""

    def __init__(self, problem: Part) -> None:
        self.problem = problem
        self.worked: list[_Worked] = []

    def begin(self, part: Part, answers: Sequence[Table]) -> None:
        """Start a part, which prints these tables as its answers."""
        self.worked.append(_Worked(part, list(answers), [], []))

    def gap_for(self, block: Block, is_omitted: bool = False) -> Gap:
        """A place for the next block of that part's working. An omitted one may get a pointer."""
        gap = Gap() if is_omitted else Gap(block)
        self.worked[-1].blocks.append(block)
        self.worked[-1].gaps.append(gap)
        return gap

    def drop_repeats(self) -> None:
        """Put a pointer in place of each."""
        for index, own in enumerate(self.worked):
            earlier = self.worked[:index]
            self._share_tables(own, earlier, start=self._share_opening(own, earlier))

    def _share_opening(self, own: _Worked, earlier: list[_Worked]) -> int:
        """Point to a part that prints all of the working, or how it starts. Counts those blocks.

        An answer that is a table, such as a proof, has some of the working in it. Sentences alone
        are remarks, from which nothing goes on.
        """
        lead = "This builds on the working in" if own.answers else "The working is in"
        if all(isinstance(block, Table) and block.part_of for block in own.blocks):
            return 0  # a pointer to such a table names it
        for other in earlier:
            if _is_long(own.blocks) and _has_stretch(other.printed(), own.blocks):
                own.replace(0, len(own.blocks), f"{lead} {self._name(other, own)}.")
                return len(own.blocks)
        for other in sorted(earlier, key=lambda each: -len(each.blocks)):
            end = len(other.blocks)
            has_work = _is_long(other.blocks) and any(map(_is_work, other.blocks))
            is_whole = has_work and other.blocks == other.printed()
            if is_whole and own.blocks[:end] == other.blocks and not _is_step(own.blocks[end]):
                own.replace(0, end, f"The working goes on from {self._name(other, own)}.")
                return end
        return 0

    def _share_tables(self, own: _Worked, earlier: list[_Worked], start: int) -> None:
        last_pointer, last_end = "", start
        for end, table in enumerate(own.blocks[start:], start + 1):
            if not isinstance(table, Table) or not table.worth_a_pointer:
                continue
            pointer, lead = next(self._homes(table, own, earlier), ("", []))
            if not pointer:
                continue
            first = end - 1
            if table.part_of and first > last_end and _ends_in_a_colon(own.blocks[first - 1]):
                first -= 1
            while (
                first > last_end and lead and _is_same_sentence(own.blocks[first - 1], lead.pop())
            ):
                first -= 1
            own.replace(first, end, "" if (pointer, first) == (last_pointer, last_end) else pointer)
            last_pointer, last_end = pointer, end

    def _homes(
        self, table: Table, own: _Worked, earlier: list[_Worked]
    ) -> Iterator[tuple[str, list[Block]]]:
        """A pointer to each other part that prints a table, with the working before it there."""
        for other in self.worked:
            if other is not own and any(_shows(answer, table) for answer in other.answers):
                yield _pointer(table, "the table", f"the answer to {self._name(other, own)}"), []
        for other in earlier:
            printed = other.printed()
            tables = [block for block in printed if isinstance(block, Table)]
            for found in (each for each in tables if _shows(each, table)):
                which = _which(found, [*other.answers, *tables])
                lead = printed[: printed.index(found)]
                yield _pointer(table, which, self._name(other, own)), lead

    def _name(self, other: _Worked, own: _Worked) -> str:
        return part_name(self.problem, other.part, own.part)


def _pointer(table: Table, which: str, where: str) -> str:
    return f"{table.part_of} is in {where}." if table.part_of else f"See {which} in {where}."


def _shows(printed: Table, wanted: Table) -> bool:
    is_same = (printed.header, printed.rows) == (wanted.header, wanted.rows)
    return is_same and wanted.marked in (printed.marked, frozenset())


def _which(table: Table, tables: list[Table]) -> str:
    """One of a part's tables is known by its first heading that the others lack."""
    others = {cell for other in tables if other is not table for cell in other.header}
    own = [cell for cell in table.header if isinstance(cell, str) and cell and cell not in others]
    return f"the table with “{own[0]}”" if others and own else "the table"


def _is_long(blocks: Sequence[Block]) -> bool:
    """Whether a pointer would save the reader something."""
    texts = [str(block.text) for block in blocks if isinstance(block, Paragraph)]
    return len(texts) < len(blocks) or sum(map(len, texts)) >= _SHORTEST_SHARED_TEXT


def _is_work(block: Block) -> bool:
    """Whether it is a table, or has displayed equations."""
    if isinstance(block, Paragraph) and isinstance(block.text, Prose):
        return any(isinstance(each, Display) for each in block.text.elements)
    return isinstance(block, Table)


def _has_stretch(blocks: list[Block], stretch: list[Block]) -> bool:
    return any(blocks[start : start + len(stretch)] == stretch for start in range(len(blocks)))


def _is_step(block: Block) -> bool:
    """Whether it goes on with a numbered argument, and so needs the steps before it."""
    return isinstance(block, Paragraph) and block.label not in ("", "1.")


def _ends_in_a_colon(block: Block) -> bool:
    return isinstance(block, Paragraph) and str(block.text).endswith(":")


def _is_same_sentence(block: Block, other: Block) -> bool:
    return isinstance(block, Paragraph) and block.role == "explanation" and block == other
