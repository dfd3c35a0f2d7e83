"""Reading answers that give a utility for each player."""

from __future__ import annotations

import re

from generator.contract import forms
from generator.contract.notation import Unreadable, as_text
from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.reading.nodes import Node, Scalar
from generator.topics.games.players import Utilities, has_tuples
from generator.topics.games.problem import Game

# `(3, 5)`, `[3 5]` or `⟨3, 5⟩`, but not `(go to B)`. Its group is the inside.
_NUMBERS_IN_BRACKETS = r"[(\[<⟨]\s*([-−–+.\d][^][()<>⟨⟩]*)[)\]>⟩]"
_OPENS_A_REASON = r"(?i)\b(?:because|since|as)\b"
# The `, A wins` of `1, A wins`, or the `a draw: ` of `a draw: 0`.
_OUTCOME = r"(?!or\b|not\b)(?:[^\W\d]+ (?:\d )?){0,4}(?:wins?|loses?|loss|draw|tie)\b(?: for \w+)?"
_WHO_WINS = rf"(?i)(?:[,;:]| [-–—])? {_OUTCOME}\.?$|^{_OUTCOME}[,;:] "


class Numerals(NamedTuple):
    """A tuple as it was typed."""

    numerals: tuple[forms.Numeral, ...]

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.numerals))})"

    def stands_for(self, true: Numerals) -> bool:
        """Whether each number is the true one, or a correct rounding of it."""
        return forms.NUMBERS.same(self.numerals, true.numerals)

    def gives(self, true: Utilities) -> bool:
        """The same, for numbers that were worked out."""
        return self.stands_for(Numerals(tuple(map(forms.Numeral, true))))


def is_tuple(text: str) -> bool:
    """Whether a text is numbers in brackets, with commas between them, and no more."""
    return "," in text and re.fullmatch(_NUMBERS_IN_BRACKETS, text) is not None


def _insides(text: str) -> list[str]:
    """What is in each pair of brackets that holds several numbers."""
    found = re.findall(_NUMBERS_IN_BRACKETS, text)
    return [inside for inside in found if re.search(r"[,;\s]", inside.strip())]


def _numerals(text: str) -> Numerals:
    found = forms.NUMBERS.read(Scalar(Place(), text))
    if len(found) < 2:
        raise Unreadable("a value needs a utility for each player, as in (3, 5)")
    return Numerals(found)


def one_tuple(text: str) -> Numerals:
    """`(3, 5)` or `3, 5`, which may follow its working and be followed by a reason."""
    result = re.split(_OPENS_A_REASON, text)[0].rpartition("=")[2]
    found = _insides(result)
    if len(found) > 1:
        raise Unreadable("it gives more than one value")
    return _numerals(found[0] if found else result)


def _tuples(node: Node) -> list[Numerals]:
    text = as_text(node)
    pieces = _insides(text) or text.split(";")
    return [_numerals(piece) for piece in pieces]


class OneTuple(forms.Form[Numerals]):
    """A utility for each player."""

    def read(self, node: Node) -> Numerals:
        return one_tuple(as_text(node))

    def same(self, theirs: Numerals, right: Numerals) -> bool:
        return theirs.stands_for(right)


class GameValue(forms.OneNumber):
    """A number, which may come with who wins."""

    def read(self, node: Node) -> forms.Numeral:
        text, outcomes = re.subn(_WHO_WINS, "", as_text(node))
        return super().read(Scalar(node.place, text) if outcomes else node)


def one_value(game: Game) -> OneTuple | forms.OneNumber:
    """The form of a node's value in this game."""
    return OneTuple() if has_tuples(game) else GameValue()


def several_values(game: Game) -> forms.ByPlace[Numerals] | forms.ByPlace[forms.Numeral]:
    """The form of a list of them."""
    if has_tuples(game):
        return forms.ByPlace(_tuples, Numerals.stands_for)
    return forms.ByPlace(forms.NUMBERS.items, forms.Numeral.stands_for)
