"""The shapes of pairs of names: the edges of a graph, and which of some things dominate which."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations, pairwise, product
from typing import TypeAlias

from generator.answers.labels import Labels, labelled_in
from generator.answers.lists import AnyOrder, InOrder
from generator.answers.names import Names, Naming, OneName, scan
from generator.answers.nothing import says_nothing
from generator.answers.shape import Json, Shape
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Token, Tokens, token
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting

Edge: TypeAlias = frozenset[str]
Pair: TypeAlias = tuple[str, str]

_LINKS = ("-", "→", "↔", "≠")


class EdgeShape(Shape[Edge]):
    """`A-B` or `(A, B)`. Several may be a chain, or each name with its neighbours."""

    form = "X-Y"

    def __init__(self, naming: Naming) -> None:
        self.name = OneName(naming, "variable")

    def parse(self, tokens: Tokens) -> Edge:
        return self._edge(self.name.parse_several(tokens.unbracketed(), (",", *_LINKS)))

    def _edge(self, ends: Collection[str]) -> Edge:
        if len(ends) != 2:
            raise Unreadable("an edge has two ends")
        return frozenset(ends)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Edge]:
        if tokens.has((":",)):
            entries = labelled_in(tokens, Labels(self.name.naming))
            return [
                frozenset((name, other))
                for (name,), listed in entries
                for other in AnyOrder(self.name).parse(listed)
            ]
        if bracketed := tokens.groups(joiners):
            return list(map(self.parse, bracketed))
        return [edge for piece in tokens.pieces(joiners) for edge in self._chains(piece)]

    def _chains(self, piece: Tokens) -> Iterator[Edge]:
        """`A-B-C`, or several edges with only spaces between them."""
        links = [self.name.parse_several(side, ()) for side in piece.pieces(_LINKS)]
        if len(links) == 1:
            yield from first_fitting(
                [
                    lambda whole: [self.parse(whole)],
                    lambda whole: list(map(self.parse, whole.chunks())),
                ],
                piece,
            )
            return
        if (
            len(links[0]) > 1
            or len(links[-1]) > 1
            or any(len(side) > 2 for side in links)
            or piece[-1].text in _LINKS
        ):
            raise piece.meaningless()
        yield from (frozenset((left[-1], right[0])) for left, right in pairwise(links))

    def of(self, data: Json) -> Edge:
        if isinstance(data, str):
            return super().of(data)
        return self._edge(InOrder(self.name).of(data))

    def mentions(self, tokens: Tokens) -> bool:
        return self.name.mentions(tokens)

    def write(self, value: Edge) -> str:
        return f"({min(value)}, {max(value)})"

    def others(self, value: Edge) -> Iterator[Edge]:
        yield from (frozenset((min(value), other)) for other in self.name.others(min(value)))


class PairShape(Shape[Pair]):
    """Two names, the greater first."""

    form = "A >= B"

    def __init__(self, naming: Naming) -> None:
        self.name = OneName(naming, "heuristic", "both")

    def parse(self, tokens: Tokens) -> Pair:
        return self._pair(self.name.parse_several(tokens.unbracketed(), (",", "≥")))

    def _pair(self, names: Collection[str]) -> Pair:
        if len(names) != 2:
            raise Unreadable
        first, second = names
        return first, second

    def of(self, data: Json) -> Pair:
        if isinstance(data, str):
            return super().of(data)
        return self._pair(InOrder(self.name).of(data))

    def mentions(self, tokens: Tokens) -> bool:
        return self.name.mentions(tokens)

    def write(self, value: Pair) -> str:
        return " >= ".join(value)

    def others(self, value: Pair) -> Iterator[Pair]:
        yield value[::-1]


# Each relation has one sign. `∥` says that neither dominates, and `≱` that the first does not.
_RELATIONS = {
    "≥": (">", "dominates", "dominate", "dominates over"),
    "≤": ("<", "is dominated by", "are dominated by"),
    "=": ("equals", "is equal to"),
    "≱": ("does not dominate", "do not dominate"),
    "∥": ("are incomparable", "are not comparable", "incomparable"),
}
_NEITHER = (
    "neither", "neither dominates", "neither dominates the other", "no", "no dominance",
    "no heuristic dominates another",
)  # fmt: skip


class Dominance(AnyOrder[Pair]):
    """The pairs in which the first dominates the second, as chains such as `h3 >= h2 >= h1`."""

    def __init__(self, names: Collection[str], others: Mapping[str, str]) -> None:
        """`others` are more spellings, each with its name."""
        spellings = [*others.items(), *((f"{name}(n)", name) for name in names)]
        self.pair = PairShape(Names(names, spellings))
        self.names = names
        self.relations = Names(
            _RELATIONS, ((each, sign) for sign, own in _RELATIONS.items() for each in own)
        )
        super().__init__(self.pair, candidates=len(names) * (len(names) - 1))

    @property
    def hint(self) -> str:
        return "which dominates which, such as a >= b, a >= c; or none"

    def parse(self, tokens: Tokens) -> frozenset[Pair]:
        if says_nothing(tokens) or " ".join(tokens.words) in _NEITHER:
            return frozenset()
        if tokens[:2].words == ["yes", ","]:
            if pairs := self.parse(tokens[tokens.after(0, ("yes", ",")) :]):
                return pairs
            raise Doubtful("it says both yes and no")
        signed = self._with_signs(tokens.unbracketed())
        if not signed.has(_RELATIONS):
            return self._lone(tokens)
        holding: set[Pair] = set()
        failing: set[Pair] = set()
        for clause in signed.pieces((";", ".", "but", "while", *LINE_ENDS)):
            for claim in _claims(clause):
                (failing if claim.has("≱∥") else holding).update(self._pairs(claim))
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

    def _with_signs(self, tokens: Tokens) -> Tokens:
        found: list[Token] = []
        index = 0
        while index < len(tokens):
            relation = self.relations.at(tokens, index)
            found.append(token(relation[0]) if relation else tokens[index])
            index = relation[1] if relation else index + 1
        return Tokens(found)

    def _pairs(self, claim: Tokens) -> Iterator[Pair]:
        signs = [each.text for each in claim if each.text in _RELATIONS]
        sides = [self._names_in(side) for side in claim.cut(_RELATIONS) if side]
        if signs == ["∥"] and len(sides) <= 1:
            names = sides[0] if sides else self.names
            yield from ((a, b) for a, b in product(names, names) if a != b)
            return
        if len(sides) != len(signs) + 1 or (len(signs) > 1 and claim.has("≱∥")) or "∥" in signs:
            raise claim.meaningless()
        for left, right in combinations(range(len(sides)), 2):
            between = set(signs[left:right])
            if between <= set("≥=≱"):
                yield from product(sides[left], sides[right])
            if between <= set("≤="):
                yield from product(sides[right], sides[left])

    def _names_in(self, side: Tokens) -> list[str]:
        name = self.pair.name
        return scan(side, name.naming.at, (",", "and"), name.filler, name.naming.refusal)

    def write(self, value: frozenset[Pair]) -> str:
        return "; ".join(sorted(map(self.pair.write, value))) or "none"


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
