"""Answers that are typed in the shape of a maze, a board or a gridworld."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.answers.arithmetic import plain_number
from generator.answers.labels import Key, Labelled
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable
from generator.core.records import NamedTuple
from generator.core.words import count, quote, vocabulary

# What people put in a wall, or in a cell that has no answer.
_MARKS = vocabulary("# ## x - _ . % ■ █ wall exit terminal t g q ♛ ♕ * ∅")


class Grid(NamedTuple):
    """The key of each cell, or None for a wall. `form` shows how one is typed.

    On a screen, a cell that needs no answer has its entry in `signs`, and rows and columns are
    numbered unless they have names. `box` is the side of a Sudoku's boxes.
    """

    rows: Sequence[Sequence[Key | None]]
    form: str
    signs: Mapping[Key, str] = {}
    row_names: Sequence[str] = ()
    column_names: Sequence[str] = ()
    box: int = 0

    @property
    def has_walls(self) -> bool:
        return any(None in row for row in self.rows)

    def cells(
        self, tokens: Tokens, needed: Collection[Key], allowed: Collection[Key]
    ) -> Iterator[Labelled]:
        """What is typed in each cell. Those not `needed` may have a mark, or be left out."""
        typed = [_cells_in(row, len(self.rows[0])) for row in rows_in(tokens, len(self.rows))]
        typed = _without_numbering(typed, len(self.rows), len(self.rows[0]))
        rows = self.rows if len(typed) == len(self.rows) else [row for row in self.rows if any(row)]
        if len(typed) != len(rows):
            fault = f"it has {count(len(typed), 'row')}, for {len(self.rows)}"
            raise Unreadable(fault if len(typed) > 1 else "")
        for number, (cells, keys) in enumerate(zip(typed, rows, strict=True), 1):
            layouts = (keys, [key for key in keys if key], [key for key in keys if key in needed])
            layout = next((each for each in layouts if len(each) == len(cells)), None)
            if layout is None:
                raise Unreadable(f"row {number} has {count(len(cells), 'cell')}, for {len(keys)}")
            for key, cell in zip(layout, cells, strict=True):
                is_marked = is_mark(cell) or not cell
                if key and (key in needed or (key in allowed and not is_marked)):
                    yield Labelled(key, cell)
                elif not is_marked and not _is_idle_number(cell, is_wall=key is None):
                    raise Unreadable(f"row {number} has {quote(cell.source)} where no answer goes")


def is_mark(cell: Tokens) -> bool:
    return cell.source.lower() in _MARKS


def _is_idle_number(cell: Tokens, is_wall: bool) -> bool:
    """A wall may be given a 0, and a terminal may keep the number that the picture has."""
    number = plain_number(cell)
    return number is not None and not (is_wall and number.value)


def rows_in(tokens: Tokens, height: int) -> list[Tokens]:
    """Rows are on lines, in brackets, or between semicolons or slashes."""
    if tokens.is_group and height > 1:
        tokens = tokens.unbracketed()
    rows = tokens.pieces((*LINE_ENDS, ";"))
    if len(rows) == 1 < height:
        slashes = [index for index in tokens.outermost() if tokens[index].text == "/"]
        cuts = [index for index in slashes if tokens[index].is_spaced] or slashes
        ends = zip([-1, *cuts], [*cuts, len(tokens)], strict=True)
        rows = [tokens[start + 1 : end] for start, end in ends]
    if len(rows) == 1 < height:
        rows = tokens.groups((",",)) or rows
    return [row.unbracketed() for row in rows]


def _cells_in(row: Tokens, width: int) -> list[Tokens]:
    """Bars part the cells, or if they are too few for that, the boxes of a Sudoku."""
    barred = row.cut(("|",))
    cells = [cell for piece in row.pieces((",", "|")) for cell in piece.chunks()]
    if len(barred) >= width or (len(barred) > 1 and len(cells) > width):
        return barred
    signs = [each for each in row.characters() if each.text != "|"]
    if len(cells) == len(barred) < width == len(signs):
        return [Tokens([each]) for each in signs]
    return cells


def _without_numbering(rows: list[list[Tokens]], height: int, width: int) -> list[list[Tokens]]:
    """A table may number its columns in a heading, and then its rows too."""
    numbers = [str(number) for number in range(1, max(height, width) + 1)]
    if len(rows) != height + 1 or [cell.source for cell in rows[0][-width:]] != numbers[:width]:
        return rows
    firsts = [row[0].source for row in rows[1:] if len(row) == width + 1]
    return [row[1:] for row in rows[1:]] if firsts == numbers[:height] else rows[1:]
