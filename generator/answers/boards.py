"""Names that are too many to list: tuples of numbers, and arrangements of tiles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.answers.arithmetic import number_at
from generator.answers.names import Naming
from generator.answers.tokens import BRACKETS, LINE_ENDS, Tokens
from generator.core.numbers import INFINITY

_BETWEEN_TILES = (",", "/", "|", *LINE_ENDS)


class Coordinates(Naming):
    """A number for each of `variables`: `(1, 2)`, `1,2` or `(b=2, a=1)`, which JSON spells `1,2`.

    `aliases` are words for some of them, such as S for the start of a maze.
    """

    def __init__(self, variables: Sequence[str], aliases: Mapping[str, str] = {}) -> None:
        self.variables = variables
        self.aliases = aliases
        self.form = f"({','.join(variables).upper()})"

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        if index < len(tokens) and tokens[index].text in self.aliases:
            return self.aliases[tokens[index].text], index + 1
        if tokens.word(index) not in BRACKETS:
            return self._values_at(tokens, index, needs_commas=True)
        found = self._values_at(tokens, index + 1, needs_commas=False)
        if found and tokens.word(found[1]) == BRACKETS[tokens[index].text]:
            return found[0], found[1] + 1
        return None

    def shown(self, name: str) -> str:
        return f"({name})"

    def _values_at(self, tokens: Tokens, index: int, needs_commas: bool) -> tuple[str, int] | None:
        """Without brackets, only commas with no space after them hold the numbers together."""
        values: dict[str, str] = {}
        for position, variable in enumerate(self.variables):
            has_comma = position > 0 and tokens.word(index) == ","
            index += has_comma
            if tokens.word(index + 1) == "=" and tokens[index].text in self.variables:
                variable, index = tokens[index].text, index + 2
            elif (
                position
                and needs_commas
                and (not has_comma or tokens.word(index) == "" or tokens[index].is_spaced)
            ):
                return None
            found = number_at(tokens, index)
            if (
                not found
                or variable in values
                or found[0].size == INFINITY
                or found[0].significant > 100
            ):
                return None
            values[variable], index = str(Fraction(found[0].value)), found[1]
        return ",".join(values[variable] for variable in self.variables), index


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
        """Brackets may hold the board, and each of its rows."""
        end = tokens[index : index + 4 * len(self.tiles) + 2].group_end(0)
        if end:
            bare = [each for each in tokens[index : index + end] if each.text not in "()[]{}"]
            found = self._bare_at(Tokens(bare), 0)
            return (found[0], index + end) if found and found[1] == len(bare) else None
        return self._bare_at(tokens, index)

    def _bare_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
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
        gap = "" if self.are_short else " "
        rows = (found[start : start + self.width] for start in range(0, len(found), self.width))
        return "/".join(gap.join(row) for row in rows), index
