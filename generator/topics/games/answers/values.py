"""Reading answers that give a value or a bound for each node of a game tree."""

from __future__ import annotations

from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.core.words import fold
from generator.reading.nodes import Node, Pairs, Scalar
from generator.topic import forms
from generator.topic.notation import Unreadable, as_text
from generator.topics.games.answers.tuples import Numerals, is_tuple, one_tuple
from generator.topics.games.bounds import bound_sign
from generator.topics.games.case import GameCase
from generator.topics.games.players import Worth, has_tuples
from generator.topics.games.solvers.alphabeta import Visit
from generator.topics.games.solvers.minimax import Position

# The sign of an exact value.
_EXACT = ""
# What may be typed before a value, and the sign that it means.
_SIGNS = {"≥": "≥", ">=": "≥", "≤": "≤", "<=": "≤", "=": _EXACT}
_NO_VALUE = ("", "null", "none", "~", "pruned", "x", "?")


class Claim(NamedTuple):
    """What an answer says of one node: a value, a bound or an interval, or nothing."""

    address: str
    sign: str = _EXACT
    value: forms.Numeral | Numerals | None = None

    def says(self, sign: str, true: Worth) -> bool:
        """Whether it gives this value or bound."""
        if isinstance(self.value, Numerals):
            return isinstance(true, tuple) and self.value.gives(true)
        if self.value is None or isinstance(true, tuple):
            return False
        return self.sign == sign and self.value.stands_for(forms.Numeral(true))


class ValueTree(forms.Form[tuple[Claim, ...]]):
    """A tree of values.

    Under alpha-beta a node may have the bound that the search finds, and a pruned one nothing.
    """

    def __init__(self, case: GameCase) -> None:
        self.case = case

    def read(self, node: Node) -> tuple[Claim, ...]:
        if isinstance(node, Scalar) and self.case.tree.children:
            raise Unreadable("it needs a value for every node")
        claims = []
        of_tuples = has_tuples(self.case.problem)
        stack = [("", node)]
        while stack:
            address, entry = stack.pop()
            if isinstance(entry, Pairs):
                claims.append(_claim(address, entry.get("value"), of_tuples))
                for number, child in enumerate(forms.children_of(entry), 1):
                    stack.append((f"{address}.{number}".lstrip("."), child))
            else:
                claims.append(_claim(address, entry, of_tuples))
        return tuple(claims)

    def same(self, theirs: tuple[Claim, ...], right: tuple[Claim, ...]) -> bool:
        return self.first_wrong_node(theirs) is None

    def first_wrong_node(self, theirs: tuple[Claim, ...]) -> str | None:
        """The address of the first node that is wrong, or else of one that the tree lacks."""
        case = self.case
        claims = {claim.address: claim for claim in theirs}
        visits = case.visits_in(case.tree) if case.prunes else {}
        for position in case.tree.walk():
            claim = claims.pop(position.address, Claim(position.address))
            if not self.holds(claim, position, visits.get(position)):
                return position.address or "root"
        return next(iter(claims), None)

    def holds(self, claim: Claim, position: Position, visit: Visit | None) -> bool:
        """Whether a claim is right of its node. `visit` is alpha-beta's, if it gets there."""
        if claim.says(_EXACT, self.case.exact(position)):
            return True
        if visit and visit.intervals and claim.says(_EXACT, (visit.low, visit.high)):
            return True
        if visit:
            return claim.says(bound_sign(visit), visit.value)
        return self.case.prunes and claim.value is None


def _claim(address: str, node: Node | None, of_tuples: bool) -> Claim:
    """The claim that `4`, `≤ 2`, `[1, 2]` or `pruned` makes."""
    if node is None:
        return Claim(address)
    text = as_text(node)
    if fold(text) in _NO_VALUE:
        return Claim(address)
    if of_tuples or is_tuple(text):
        return Claim(address, _EXACT, one_tuple(text))
    for typed, sign in _SIGNS.items():
        if text.startswith(typed):
            return Claim(address, sign, _number(text.removeprefix(typed)))
    return Claim(address, _EXACT, _number(text))


def _number(text: str) -> forms.Numeral:
    return forms.NUMBER.read(Scalar(Place(), text))
