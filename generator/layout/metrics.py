"""How wide text is, by the tables that the back ends have measured for their fonts."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.core.words import Span, spans

# In points.
SIZE = 8  # of all type in figures, before any enlargement
LINE = 9.5
BASELINE = 7.2  # from the top of a line
ENLARGED = 1.125  # the scale of a figure with room to spare, which makes its type 9 pt

EM = 1000  # the tables count in thousandths of an em
_UNKNOWN = 1400  # for a character that the tables lack: as wide as any
_FULL_WIDTH = 1065  # an em at every size, even where `at_size` narrows it
# Letters change as they join, so these are ample for a word, though not for every lone letter.
_ARABIC = 650
_ARABIC_WIDE = 1200
_DEVANAGARI = 780
_VOWEL_SIGN = 330  # of Devanagari, beside its consonant
_CODE = 603  # every character of the wider typewriter font, which cannot be scaled below SIZE
_ITALIC_SCALE = 1.08  # ample for italics, beside upright letters


class Metrics:
    """A font's widths. The methods give points, for type of `SIZE`.

    `regular` and `bold` hold the characters of text, and `symbols` those of formulas.
    `double_space` is what two spaces in a row take beyond their own widths. `narrowing` holds,
    for each size of running text, how wide the font is there beside `SIZE` scaled up.
    """

    def __init__(
        self,
        regular: Mapping[str, int],
        bold: Mapping[str, int],
        symbols: Mapping[str, int],
        double_space: int,
        narrowing: Mapping[int, float],
    ) -> None:
        self._regular = regular
        self._bold = bold
        self._symbols = symbols
        self._double_space = double_space
        self._narrowing = narrowing
        self.width = lru_cache(maxsize=50_000)(self._width)  # a tree repeats its few texts

    def _width(self, text: str) -> float:
        """The width of a line, which may have stretches in bold or other styles."""
        return sum(map(self.span_width, spans(text)))

    def span_width(self, span: Span) -> float:
        """The width of a stretch in its styles."""
        text, styles = span
        table = self._bold if "bold" in styles else self._regular
        widths = [table[each] if each in table else _guess(each) for each in text]
        if "code" in styles:
            pairs = zip(text, widths, strict=True)
            total = sum(_CODE if each.isascii() else max(_CODE, width) for each, width in pairs)
            return total * SIZE / EM
        width = (sum(widths) + self._double_space * text.count("  ")) * SIZE / EM
        if "italic" in styles:
            return width * _ITALIC_SCALE
        return width

    def widest(self, lines: Iterable[str]) -> float:
        """The width of the widest line, or 0 if there is none."""
        return max(map(self.width, lines), default=0)

    def symbol_width(self, character: str) -> float:
        """The width of a character in a formula, without the space round it."""
        if character in self._symbols:
            return self._symbols[character] * SIZE / EM
        return self.width(character)

    def at_size(self, width: float, size: int) -> float:
        """What a width comes to in running text of another size."""
        return width * size / SIZE * self._narrowing.get(size, 1)


def _guess(character: str) -> int:
    if unicodedata.category(character) in ("Cf", "Mn", "Me"):  # a mark of direction, or an accent
        return 0
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return _FULL_WIDTH
    if "\u0600" <= character <= "\u06ff":
        return _ARABIC_WIDE if character in "سشصض" else _ARABIC
    if "\u0900" <= character <= "\u097f":
        return _VOWEL_SIGN if unicodedata.category(character) == "Mc" else _DEVANAGARI
    return _UNKNOWN
