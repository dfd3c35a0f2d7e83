"""Reading what an answer says of one node: a value, a bound, or that it has none."""

from __future__ import annotations

from generator.contract import forms
from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.core.words import fold
from generator.reading.nodes import Scalar
from generator.topics.games.answers.tuples import Numerals, is_tuple, one_tuple
from generator.topics.games.players import Worth

# The sign of an exact value.
EXACT = ""
# What may be typed before a value, and the sign that it means.
_SIGNS = {"≥": "≥", ">=": "≥", "≤": "≤", "<=": "≤", "=": EXACT}
_NO_VALUE = ("", "null", "none", "~", "pruned", "x", "×", "?", "-", "–", "—", "_")


class Claim(NamedTuple):
    """A value, a bound or an interval, or nothing."""

    sign: str = EXACT
    value: forms.Numeral | Numerals | None = None

    def says(self, sign: str, true: Worth) -> bool:
        """Whether it gives this value or bound."""
        if isinstance(self.value, Numerals):
            return isinstance(true, tuple) and self.value.gives(true)
        if self.value is None or isinstance(true, tuple):
            return False
        return self.sign == sign and self.value.stands_for(forms.Numeral(true))


def claim_in(text: str, of_tuples: bool) -> Claim:
    """The claim that `4`, `≤ 2`, `[1, 2]` or `pruned` makes."""
    if text in _NO_VALUE or fold(text) in _NO_VALUE:
        return Claim()
    if of_tuples or is_tuple(text):
        return Claim(EXACT, one_tuple(text))
    for typed, sign in _SIGNS.items():
        if text.startswith(typed):
            return Claim(sign, _number(text.removeprefix(typed)))
    return Claim(EXACT, _number(text))


def _number(text: str) -> forms.Numeral:
    return forms.NUMBER.read(Scalar(Place(), text))
