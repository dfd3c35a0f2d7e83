"""Names that are too many to list: tuples of numbers, and arrangements of tiles."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.answers.arithmetic import number_at
from generator.answers.names import Naming
from generator.answers.tokens import BRACKETS, LINE_ENDS, Tokens
from generator.core.numbers import INFINITY
from generator.document.inputs import Option, TextBox

_BETWEEN_TILES = (",", "/", "|", *LINE_ENDS)
_MOST_DIGITS = 100
# `re.escape` escapes more, which JavaScript refuses.
_SPECIAL = r"[\\^$.*+?()[\]{}|/]"


class Coordinates(Naming):
    """A number for each of `variables`: `(1, 2)` or `1,2`, as JSON spells it.

    `aliases` are words for some of them, such as S for the start of a maze. `pictured` has them
    all, where a figure does.
    """

    def __init__(
        self,
        variables: Sequence[str],
        aliases: Mapping[str, str] = {},
        pictured: Sequence[str] = (),
    ) -> None:
        self.pictured = pictured
        self.size = len(variables)
        self.aliases = aliases
        self.form = f"({','.join(variables).upper()})"

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """Without brackets, only commas with no space after them hold the numbers together."""
        if index < len(tokens) and tokens[index].text in self.aliases:
            return self.aliases[tokens[index].text], index + 1
        closing = BRACKETS.get(tokens.word(index))
        if closing:
            index += 1
        values: list[str] = []
        while len(values) < self.size:
            if values:
                if tokens.word(index) != "," or not (closing or tokens.touches(index + 1)):
                    return None
                index += 1
            found = number_at(tokens, index)
            if not found or found[0].size == INFINITY or found[0].significant > _MOST_DIGITS:
                return None
            values.append(str(Fraction(found[0].value)))
            index = found[1]
        if not closing:
            return ",".join(values), index
        return (",".join(values), index + 1) if tokens.word(index) == closing else None

    def shown(self, name: str) -> str:
        return f"({name})"

    def options(self) -> list[Option]:
        return [Option(name, self.shown(name)) for name in self.pictured]

    def box(self) -> TextBox:
        numbers = [r"-?\d+(?:[./]\d+)?"] * self.size
        return TextBox(
            f"a state as {self.form.lower()}",
            rf"{','.join(numbers)}|\( *{' *, *'.join(numbers)} *\)",
        )


class Arrangement(Naming):
    """All of `tiles` in some order, in rows of `width`, which JSON parts by `/`.

    The `blank` may be typed as any of `blanks`. Tiles of one character need no spaces.
    """

    def __init__(self, tiles: Sequence[str], width: int, blank: str, blanks: str) -> None:
        self.tiles = tiles
        self.width = width
        self.are_short = all(len(tile) == 1 for tile in tiles)
        loose = {tile.swapcase(): tile for tile in tiles} | dict.fromkeys(blanks, blank)
        self.spellings = loose | {tile: tile for tile in tiles}

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        found: list[str] = []
        while len(found) < len(self.tiles):
            index = tokens.after(index, _BETWEEN_TILES) if found else index
            if index == len(tokens):
                return None
            typed = list(tokens[index].typed) if self.are_short else [tokens[index].typed]
            if not all(each in self.spellings for each in typed):
                return None
            found += (self.spellings[each] for each in typed)
            index += 1
        if sorted(found) != sorted(self.tiles):
            return None
        return self._written(found), index

    def _written(self, tiles: Sequence[str]) -> str:
        gap = "" if self.are_short else " "
        rows = (tiles[start : start + self.width] for start in range(0, len(tiles), self.width))
        return "/".join(gap.join(row) for row in rows)

    def box(self) -> TextBox:
        """Its pattern counts the tiles. A long tile must end where a separator begins."""
        tiles = "|".join(re.sub(_SPECIAL, r"\\\g<0>", tile) for tile in sorted(self.spellings))
        between = "[ ,/|]*" if self.are_short else "[ ,/|]+"
        pattern = f"(?:{tiles})(?:{between}(?:{tiles})){{{len(self.tiles) - 1}}}"
        return TextBox(f"a state with every tile, as in {self._written(self.tiles)}", pattern)
