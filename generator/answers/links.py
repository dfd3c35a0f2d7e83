"""The shapes of pairs of names: the edges of a graph, and which of some things dominate which."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, permutations, product
from typing import TypeAlias

from generator.answers.lists import AnyOrder, InOrder
from generator.answers.names import Names, Naming, OneName, scan
from generator.answers.nothing import says_nothing
from generator.answers.shape import Json, Shape, all_filled, as_list
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Token, Tokens, token
from generator.answers.unreadable import Doubtful, Unreadable
from generator.document.inputs import Fields, Filling, Input, Slot, Ticks, options_of

Pair: TypeAlias = tuple[str, str]


class PairShape(Shape[Pair]):
    """Two names, as in `A >= B` or `(A, B)`."""

    form = "A >= B"

    def __init__(self, name: OneName, links: Collection[str]) -> None:
        self.name = name
        self.links = (",", *links)

    def parse(self, tokens: Tokens) -> Pair:
        return self._pair(self.name.parse_several(tokens.unbracketed(), self.links))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Pair]:
        return list(map(self.parse, tokens.groups(joiners) or tokens.pieces(joiners)))

    def of_data(self, data: Json) -> Pair:
        return self._pair(InOrder(self.name).of(data))

    def _pair(self, names: Sequence[str]) -> Pair:
        if len(names) != 2:
            raise Unreadable("a pair has two names")
        return self.in_order(names[0], names[1])

    def in_order(self, first: str, second: str) -> Pair:
        return first, second

    def mentions(self, tokens: Tokens) -> bool:
        return self.name.mentions(tokens)

    def write(self, value: Pair) -> str:
        return f"({', '.join(value)})"

    def others(self, value: Pair) -> Iterator[Pair]:
        yield from (self.in_order(value[0], other) for other in self.name.others(value[0]))


class EdgeShape(PairShape):
    """A pair that is the same either way round."""

    form = "X-Y"
    noun = "edge"

    def __init__(self, naming: Naming) -> None:
        super().__init__(OneName(naming, "variable"), ("-", "→", "↔", "≠"))

    def in_order(self, first: str, second: str) -> Pair:
        return min(first, second), max(first, second)

    def input(self) -> Input:
        name = self.name.input()
        return Fields((Slot("from", "Between", name), Slot("to", "and", name)))

    def of_filling(self, filling: Filling) -> Pair:
        return self.in_order(*map(self.name.of_filling, all_filled(filling, "from", "to")))

    def filling(self, value: Pair) -> Filling:
        return {"from": value[0], "to": value[1]}


# Each relation has one sign. `∥` says that neither dominates.
_RELATIONS = {
    "≥": (">", "dominates", "dominate", "dominates over"),
    "≤": ("<", "is dominated by", "are dominated by"),
    "=": ("equals", "is equal to"),
    "∥": ("are incomparable", "are not comparable", "incomparable"),
}
_NEITHER = (
    "neither", "neither dominates", "neither dominates the other", "no", "no dominance",
    "no heuristic dominates another",
)  # fmt: skip


class Dominance(AnyOrder[Pair]):
    """The pairs in which the first dominates the second, as chains such as `h3 >= h2 >= h1`."""

    hint = "which dominates which, such as a >= b, a >= c; or none"

    def __init__(self, names: Collection[str], others: Mapping[str, str]) -> None:
        """`others` are more spellings, each with its name."""
        spellings = [*others.items(), *((f"{name}(n)", name) for name in names)]
        self.pair = PairShape(OneName(Names(names, spellings), "heuristic", "both"), ("≥",))
        self.names = names
        self.relations = Names(
            _RELATIONS, ((each, sign) for sign, own in _RELATIONS.items() for each in own)
        )
        super().__init__(self.pair, candidates=len(names) * (len(names) - 1))

    def parse(self, tokens: Tokens) -> frozenset[Pair]:
        if says_nothing(tokens) or tokens.says(_NEITHER):
            return frozenset()
        signed = self.relations.in_place(tokens.unbracketed())
        if not signed.has(_RELATIONS):
            return self._lone(tokens)
        holding: set[Pair] = set()
        failing: set[Pair] = set()
        for clause in signed.pieces((";", ".", "but", "while", *LINE_ENDS)):
            for claim in _claims(clause):
                (failing if claim.has("∥") else holding).update(self._pairs(claim))
        if holding & failing:
            raise Doubtful("it says of one pair that it both holds and fails")
        if not holding and len(failing) < (self.candidates or 0):
            raise Unreadable("it does not say which dominates")
        return frozenset(holding)

    def _lone(self, tokens: Tokens) -> frozenset[Pair]:
        """Of two, one name will do."""
        name = self.pair.name.parse(tokens)
        if len(self.names) > 2 or name not in self.names:
            raise Unreadable
        return frozenset((name, other) for other in self.names if other != name)

    def _pairs(self, claim: Tokens) -> Iterator[Pair]:
        signs = [each.text for each in claim if each.text in _RELATIONS]
        sides = [self._names_in(side) for side in claim.cut(_RELATIONS) if side]
        if signs == ["∥"] and len(sides) <= 1:
            names = sides[0] if sides else self.names
            yield from ((a, b) for a, b in product(names, names) if a != b)
            return
        if len(sides) != len(signs) + 1 or "∥" in signs:
            raise claim.meaningless()
        for left, right in combinations(range(len(sides)), 2):
            between = set(signs[left:right])
            if between <= set("≥="):
                yield from product(sides[left], sides[right])
            if between <= set("≤="):
                yield from product(sides[right], sides[left])

    def _names_in(self, side: Tokens) -> list[str]:
        name = self.pair.name
        return scan(side, name.naming.at, (",", "and"), name.filler, name.naming.refusal)

    def write(self, value: frozenset[Pair]) -> str:
        return "; ".join(sorted(map(" >= ".join, value))) or "none"

    def _claims_by_pair(self) -> dict[Pair, str]:
        return {(a, b): f"{a} dominates {b}" for a, b in permutations(self.names, 2)}

    def input(self) -> Input:
        return Ticks(options_of(self._claims_by_pair().values()), "none dominates another")

    def of_filling(self, filling: Filling) -> frozenset[Pair]:
        ticked = [
            pair for pair, claim in self._claims_by_pair().items() if claim in as_list(filling)
        ]
        if len(ticked) != len(filling):
            raise Unreadable
        return frozenset(ticked)

    def filling(self, value: frozenset[Pair]) -> Filling:
        return [claim for pair, claim in self._claims_by_pair().items() if pair in value]


def _claims(clause: Tokens) -> list[Tokens]:
    """`a ≥ b, b ≥ c` has two. In `a ≥ b, c, d ≥ e`, the c could be in either."""
    claims: list[list[Token]] = []
    loose: list[Token] = []
    for piece in clause.pieces((*SEPARATORS, "and")):
        if not piece.has(_RELATIONS):
            loose += [*piece, token(",")]
        elif claims and loose:
            raise Doubtful(f"it is not clear what is said of {Tokens(loose[:-1]).source}")
        else:
            claims.append([*loose, *piece])
            loose = []
    if not claims:
        raise clause.meaningless()
    if loose:
        claims[-1] += [token(","), *loose[:-1]]
    return list(map(Tokens, claims))
