"""The shapes of steps that each set one thing: an assignment, an update or a revision."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from generator.answers.labels import Key, Labels, labelled_in
from generator.answers.lists import AnyOrder, InOrder
from generator.answers.names import Naming, OneName, scan
from generator.answers.shape import (
    WRONG,
    Json,
    Judgement,
    Shape,
    all_filled,
    as_list,
    as_record,
    just_one,
)
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable, attempt, first_fitting
from generator.core.words import capital
from generator.document.inputs import Fields, Filling, Input, Slot

V = TypeVar("V", bound=Hashable)

_VERBS = ("move", "moves", "moved", "goes", "set", "becomes", "gets", "takes", "from", "to", "→")
_STAYS = ("stays", "stays put", "remains", "unchanged", "no change", "does not move")


class Setting(Shape[tuple[Key, V]], Generic[V]):
    """A key with its `value`, as in `A = 1`. If it `may_be_bare`, a value alone has the key ()."""

    noun = "step"

    def __init__(
        self, labels: Labels, value: Shape[V], noun: str, may_be_bare: bool = False
    ) -> None:
        self.labels = labels
        self.value = value
        self.key_noun = noun
        self.may_be_bare = may_be_bare
        self.form = value.form if may_be_bare else f"{noun.upper()} = {value.form}"

    def parse(self, tokens: Tokens) -> tuple[Key, V]:
        return just_one(self.parse_several(tokens.unbracketed(), (",",)), "step")

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[tuple[Key, V]]:
        def labelled(typed: Tokens) -> list[tuple[Key, V]]:
            return [(key, self.value_in(value)) for key, value in labelled_in(typed, self.labels)]

        def bare(typed: Tokens) -> list[tuple[Key, V]]:
            return [((), value) for value in self.value.parse_several(typed, joiners)]

        return first_fitting([labelled, bare] if self.may_be_bare else [labelled], tokens)

    def value_in(self, tokens: Tokens) -> V:
        return self.value.parse(tokens)

    def of(self, data: Json) -> tuple[Key, V]:
        if self.may_be_bare:
            return (), self.value.of(data)
        name, _, value = str(data).partition("=")
        if isinstance(data, str) and self.labels.axes[0].is_own(name):
            return (name,), self.value.of(value)
        return super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.labels.mentions(tokens) or self.value.mentions(tokens)

    def compare(self, theirs: tuple[Key, V], right: tuple[Key, V]) -> Judgement:
        if theirs[0] and right[0] and theirs[0] != right[0]:
            return WRONG
        return self.value.compare(theirs[1], right[1])

    def write(self, value: tuple[Key, V]) -> str:
        key, own = value
        if key:
            return f"{self.labels.write(key)} = {self.value.write(own)}"
        return self.value.write(own)

    def others(self, value: tuple[Key, V]) -> Iterator[tuple[Key, V]]:
        key, own = value
        yield from ((key, other) for other in self.value.others(own))

    def input(self) -> Input:
        if self.may_be_bare:
            return self.value.input()
        name = Slot("name", capital(self.key_noun), OneName(self.labels.axes[0]).input())
        return Fields((name, Slot("value", capital(self.value.noun), self.value.input())))

    def of_filling(self, filling: Filling) -> tuple[Key, V]:
        if self.may_be_bare:
            return (), self.value.of_filling(filling)
        name, value = all_filled(filling, "name", "value")
        return (OneName(self.labels.axes[0]).of_filling(name),), self.value.of_filling(value)

    def filling(self, value: tuple[Key, V]) -> Filling:
        key, own = value
        if self.may_be_bare:
            return self.value.filling(own)
        return {"name": key[0], "value": self.value.filling(own)}


class MoveShape(Setting[str]):
    """An assignment, which may be told as a move: `Q2 to row 5`, `Q2: 1 -> 5` or `Q1 stays`."""

    STAYS = "as before"

    def value_in(self, tokens: Tokens) -> str:
        if tokens.says(_STAYS) and not self.value.mentions(tokens):
            return self.STAYS
        return first_fitting([self.value.parse, self._arrival], tokens)

    def _arrival(self, tokens: Tokens) -> str:
        """Only the new value is marked."""
        tokens = tokens[tokens.after(0, _VERBS) :]
        values = [self.value.parse(side) for side in tokens.cut(("→", "to"))]
        if len(values) > 2:
            raise Unreadable("it has several moves where one belongs")
        return values[-1]


class MoveList(InOrder[tuple[Key, str]]):
    """Assignments in order. One that stays has the value of its last move, or of the `start`."""

    def __init__(self, move: MoveShape, start: Mapping[Key, str] = {}) -> None:
        super().__init__(move)
        self.start = start

    def parse(self, tokens: Tokens) -> tuple[tuple[Key, str], ...]:
        held = dict(self.start)
        found = []
        for key, value in super().parse(tokens):
            if value != MoveShape.STAYS:
                held[key] = value
            if key not in held:
                raise Unreadable(f"{key[0]} has no value to keep")
            found.append((key, held[key]))
        return tuple(found)


class Arcs(Labels):
    """`A → B`, `A → (B, C)` or `(A, B)`. The names after the first go in their listed order."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.naming = naming

    def key_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        first = self.naming.at(tokens, index)
        if first and tokens.word(first[1]) != "→":
            return None
        start = first[1] + 1 if first else index
        second = self.naming.at(tokens, start) if first else None
        end = second[1] if second else tokens.group_end(start)
        if not end:
            return None
        try:
            others = scan(tokens[start:end].unbracketed(), self.naming.at, (",",))
        except Unreadable:
            return None
        names = [first[0], *others] if first else others
        return (self.arc(names), end) if len(names) > 1 else None

    def arc(self, names: Sequence[str]) -> Key:
        return names[0], *sorted(names[1:], key=list(self.naming.names).index)

    def write(self, key: Key) -> str:
        return f"({', '.join(key)})"


class ArcRevision(Setting[frozenset[str]]):
    """An arc, and the values that it removes. Unless it `is_binary`, it may have several heads."""

    def __init__(self, arcs: Arcs, removed: Shape[frozenset[str]], is_binary: bool) -> None:
        super().__init__(arcs, removed, "arc")
        self.arcs = arcs
        self.is_binary = is_binary
        self.variable = OneName(arcs.naming, "variable")
        self.form = "X -> Y {VALUES REMOVED}"

    def parse_several(
        self, tokens: Tokens, joiners: Collection[str]
    ) -> list[tuple[Key, frozenset[str]]]:
        """Several arcs may share one dash, as in the key's table: `A→B, B→A -`."""
        found = []
        for piece in tokens.pieces((";", *LINE_ENDS)):
            is_idle = piece[-1].text == "-"
            shared = attempt(lambda arcs: scan(arcs, self.arcs.key_at, (",",)), piece[:-1])
            if is_idle and shared:
                found += [(arc, frozenset[str]()) for arc in shared[0]]
            else:
                found += super().parse_several(piece, joiners)
        return found

    def value_in(self, tokens: Tokens) -> frozenset[str]:
        verbs = ("remove", "removes", "removed", "delete", "deletes", "drops", ":")
        return self.value.parse(tokens[tokens.after(0, verbs) :])

    def of_data(self, data: Json) -> tuple[Key, frozenset[str]]:
        record = as_record(data, "arc", "removed")
        arc = InOrder(self.variable).of(record.get("arc"))
        if len(arc) < 2 or not all(map(self.arcs.naming.is_own, arc)):
            raise Unreadable
        return self.arcs.arc(arc), self.value.of(record.get("removed") or [])

    def input(self) -> Input:
        heads = self.variable if self.is_binary else AnyOrder(self.variable)
        return Fields(
            (
                Slot("from", "Arc from", self.variable.input()),
                Slot("to", "to", heads.input()),
                Slot("removed", "Removes", self.value.input()),
            )
        )

    def of_filling(self, filling: Filling) -> tuple[Key, frozenset[str]]:
        tail, heads, removed = all_filled(filling, "from", "to", "removed")
        heads = [heads] if self.is_binary else list(filter(None, as_list(heads)))
        arc, _ = self.of_data({"arc": [tail, *heads]})
        return arc, self.value.of_filling(removed)

    def filling(self, value: tuple[Key, frozenset[str]]) -> Filling:
        (tail, *heads), removed = value
        to = heads[0] if self.is_binary else heads
        return {"from": tail, "to": to, "removed": self.value.filling(removed)}
