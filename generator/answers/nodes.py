"""The names of a game tree's nodes, and the shapes of some nodes and of cut-offs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, partial
from typing import Literal, TypeVar

from generator.answers.arithmetic import number_at
from generator.answers.lists import IN_ANY_ORDER, AnyOrder, items_in
from generator.answers.names import RANGE_SIGNS, Names, Naming, OneName, Spelling, scan
from generator.answers.numbers import Count
from generator.answers.shape import Json, Shape, all_filled, as_list, as_record, just_one
from generator.answers.tokens import SEPARATORS, Tokens, token, tokens_of
from generator.answers.unreadable import Unreadable, agreed
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.core.words import ordinal, vocabulary
from generator.document.inputs import (
    MOST_SLOTS,
    Fields,
    Filling,
    Growing,
    Input,
    Menu,
    Option,
    Slot,
    TextBox,
    Ticks,
    options_of,
)

ROOT = "root"  # its address in an answer
_ADDRESS = r"[1-9]\d*(?:\.[1-9]\d*)*"
_LONGEST_ADDRESS = 1000
_UNDER = ("under", "below", "beneath", "of")
_CHILD = ("child", "children", "leaf", "leaves", "branch", "branches")
_BETWEEN_MEMBERS = (",", "and", "&", "the", "leaf", "leaves")
_ORDINALS = {ordinal(place): place for place in range(1, 11)}
_FILLER = "leaf leaves subtree subtrees prune pruned"
_NONE_PRUNED = "nothing is pruned"

# What a bare number is taken for. An answer is read in each way, and the readings must agree.
Numbers = Literal["address", "label", "value", "leaf"]
Place = Literal["arc", "below", "at"]
T = TypeVar("T")


class Spot(NamedTuple):
    """A node, with the `names` that the page may give it. A leaf's `value` is one that is given."""

    address: str
    label: str
    names: tuple[str, ...]
    is_leaf: bool
    value: Number | None


def parent_of(address: str) -> str:
    return address.rpartition(".")[0] or ROOT


class TreeOutline:
    """The `spots` of a tree, in depth-first order. One that is too large to walk has none.

    Unless it `is_given`, a student must find it, so an input tells nothing of it.
    """

    def __init__(self, spots: Iterable[Spot], is_given: bool) -> None:
        self._spots = spots
        self.is_given = is_given

    @property
    def is_offered(self) -> bool:
        """Whether an input has a box or a tick for each node."""
        return self.is_given and 1 < len(self.spots) <= MOST_SLOTS

    def option(self, address: str) -> Option:
        """A node, by the name that the key gives it."""
        return Option(address, self.spots[address].names[0] or f"node {address}")

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return {spot.address: spot for spot in self._spots}

    @cached_property
    def leaves(self) -> list[str]:
        return [address for address, spot in self.spots.items() if spot.is_leaf]

    @cached_property
    def names(self) -> Names:
        return Names((), self._spellings())

    def _spellings(self) -> Iterator[Spelling]:
        yield from ((each, ROOT) for each in (ROOT, "the root"))
        for spot in self.spots.values():
            for name in (spot.label, *spot.names):
                if name and not re.fullmatch(_ADDRESS, name):
                    yield name, spot.address
                elif name:
                    yield f"node {name}", spot.address

    @cached_property
    def by_label(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for spot in self.spots.values():
            found.setdefault(spot.label, []).append(spot.address)
        return found

    @cached_property
    def by_value(self) -> dict[Number | None, list[str]]:
        found: dict[Number | None, list[str]] = {}
        for spot in self.spots.values():
            found.setdefault(spot.value, []).append(spot.address)
        return found

    def meant_by(self, number: str, way: Numbers) -> list[str]:
        """The nodes that have this address, label or place. Values go by `leaves_worth`."""
        if way == "address" and (not self.spots or number in self.spots):
            return [number]
        if way == "label":
            return self.by_label.get(number, [])
        if way == "leaf":
            return self.leaves[int(number) - 1 : int(number)]
        return []

    def child(self, parent: str, place: int) -> str:
        address = str(place) if parent == ROOT else f"{parent}.{place}"
        if self.spots and address not in self.spots:
            raise Unreadable(f"there is no child {place} there")
        return address

    def leaves_worth(self, value: Number, times: int, parent: str = ROOT) -> list[str]:
        """Of several leaves with one value, an answer must name all, or say which."""
        below = self.by_value.get(value, [])
        if parent != ROOT:
            below = [each for each in below if each.startswith(f"{parent}.")]
        own = [each for each in below if parent != ROOT and parent_of(each) == parent] or below
        if len(own) < times:
            raise Unreadable(f"no leaf there is worth {value}")
        if len(own) > times:
            raise Unreadable(f"several leaves are worth {value}")
        return own


def by_address_or_label(read: Callable[[Numbers], T]) -> T:
    ways = [lambda _: read("address"), lambda _: read("label")]
    return agreed(ways, None, "a number in it could be an address or a name")


class NodeNaming(Naming):
    """A node by its name, or by a number, taken for its address, label or place as a leaf."""

    def __init__(self, outline: TreeOutline, numbers: Numbers) -> None:
        self.outline = outline
        self.numbers = numbers

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        if named := self.outline.names.at(tokens, index):
            return named
        is_called_node = tokens.word(index) == "node"
        word = tokens.word(index + is_called_node)
        if not re.fullmatch(_ADDRESS, word) or len(word) > _LONGEST_ADDRESS:
            return None
        is_plainly_address = is_called_node or (not word.isdigit() and self.numbers != "value")
        found = self.outline.meant_by(word, "address" if is_plainly_address else self.numbers)
        return (found[0], index + is_called_node + 1) if len(found) == 1 else None

    def shown(self, name: str) -> str:
        spot = self.outline.spots.get(name)
        label = tokens_of(spot.label) if spot else []
        if spot and self.outline.names.at(Tokens(label), 0) == (name, len(label)):
            return spot.label
        return "the root" if name == ROOT else f"node {name}"

    def is_own(self, text: str) -> bool:
        return bool(re.fullmatch(_ADDRESS, text))

    def mentions(self, tokens: Tokens) -> bool:
        return self.outline.names.mentions(tokens) or any(each.is_number for each in tokens)

    def refusal(self, tokens: Tokens) -> Unreadable:
        return self.outline.names.refusal(tokens)

    def options(self) -> list[Option]:
        """The root is never skipped."""
        below = list(self.outline.spots)[1:] if self.outline.is_offered else []
        return list(map(self.outline.option, below))

    def box(self) -> TextBox:
        form = f"an address: {ROOT}, 2 for the root’s second child, 2.1 for the first child of that"
        return TextBox(form, f"{ROOT}|{_ADDRESS}")


class _Nodes(OneName):
    """Nodes in a list, where leaves may go by value or number, and children by their places."""

    def __init__(self, outline: TreeOutline, numbers: Numbers) -> None:
        super().__init__(NodeNaming(outline, numbers), "node", _FILLER)
        self.outline = outline
        self.numbers = numbers

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[str]:
        items = scan(tokens, self._item_at, joiners, self.filler, self.naming.refusal)
        found = [address for item in items if isinstance(item, list) for address in item]
        for value, times in Counter(item for item in items if not isinstance(item, list)).items():
            found += self.outline.leaves_worth(value, times)
        return found

    def _item_at(self, tokens: Tokens, index: int) -> tuple[list[str] | Number, int] | None:
        """Some addresses, or the value of a leaf."""
        found = None
        if not self.outline.names.at(tokens, index):
            found = self._before_parent_at(tokens, index) or self._numbered_at(tokens, index)
        if found := found or self._after_parent_at(tokens, index):
            return found
        if node := self.name_at(tokens, index):
            return [node[0]], node[1]
        number = number_at(tokens, index) if self.numbers == "value" else None
        if number:
            return number[0].value, number[1]
        # `B2` is the second child of B.
        placed = re.fullmatch(r"([^\W\d]+)(\d{1,4})", tokens[index].text)
        parent = placed and self.outline.names.at(Tokens([token(placed[1])]), 0)
        if placed and parent:
            return [self.outline.child(parent[0], int(placed[2]))], index + 1
        return None

    def _numbered_at(self, tokens: Tokens, start: int) -> tuple[list[str], int] | None:
        """Leaves by their numbers: `no. 4`, `#4` or `4-6`."""
        index = tokens.after(start, ("#", "no", "nos", ".", "number"))
        first = _place_at(tokens, index)
        if not first or not (index > start or self.numbers == "leaf"):
            return None
        is_range = tokens.word(first[1]) in RANGE_SIGNS
        last = (is_range and _place_at(tokens, tokens.after(first[1] + 1, ("#",)))) or first
        if not 0 < first[0] <= last[0] <= len(self.outline.leaves):
            raise Unreadable(f"the tree has no leaf {last[0]}")
        return self.outline.leaves[first[0] - 1 : last[0]], last[1]

    def _before_parent_at(self, tokens: Tokens, index: int) -> tuple[list[str], int] | None:
        """`7 and 9 under B`, `both 8s under B` or `the second child of B`."""
        if tokens.word(index - 1) == "," and self._members_at(tokens, max(0, index - 2))[1] > index:
            return None  # the list started earlier, and has no parent
        members, end = self._members_at(tokens, index)
        parent = members and tokens.word(end) in _UNDER and self.naming.at(tokens, end + 1)
        return (self._resolved(members, parent[0]), parent[1]) if parent else None

    def _after_parent_at(self, tokens: Tokens, index: int) -> tuple[list[str], int] | None:
        """`B: 7, 9` or `B's 2nd and 3rd children`."""
        parent = self.outline.names.at(tokens, index + (tokens.word(index) in _UNDER[:3]))
        link = tokens[parent[1] : parent[1] + 2].words if parent else []
        if not parent or not (link[:1] == [":"] or link == ["'", "s"]):
            return None
        members, end = self._members_at(tokens, parent[1] + 1 + (link[0] == "'"))
        return (self._resolved(members, parent[0]), end) if members else None

    def _members_at(self, tokens: Tokens, index: int) -> tuple[list[tuple[bool, Number]], int]:
        """Each is a place or a value, and says whether it is a place."""
        members: list[tuple[bool, Number]] = []
        while True:
            start = tokens.after(index, _BETWEEN_MEMBERS) if members else index
            is_double = tokens.word(start) in ("both", "two")
            place, number = _place_at(tokens, start), number_at(tokens, start + is_double)
            if place and not (number and number[1] == place[1]):
                members.append((True, place[0]))
                index = place[1]
            elif number:
                members += [(False, number[0].value)] * (1 + is_double)
                index = tokens.after(number[1], ("'", "s")) if is_double else number[1]
            else:
                return members, tokens.after(index, _CHILD)

    def _resolved(self, members: list[tuple[bool, Number]], parent: str) -> list[str]:
        found = []
        for (is_place, number), times in Counter(members).items():
            if is_place:
                found.append(self.outline.child(parent, int(number)))
            else:
                found += self.outline.leaves_worth(number, times, parent)
        return found


def _place_at(tokens: Tokens, index: int) -> tuple[int, int] | None:
    """`4`, `4th` or `fourth`."""
    word = tokens.word(index)
    if word in _ORDINALS:
        return _ORDINALS[word], index + 1
    if not word.isdecimal() or len(word) > 9:
        return None
    return int(word), index + 1 + (tokens.word(index + 1) in ("st", "nd", "rd", "th"))


class NodeSet(AnyOrder[str]):
    """Some nodes, each of which stands for all that is below it."""

    hint = (
        "the top node of each pruned subtree, by its name or its address "
        "(1.2 is child 2 of child 1); or none"
    )

    def __init__(self, outline: TreeOutline) -> None:
        super().__init__(_Nodes(outline, "address"))
        self.outline = outline

    def parse(self, tokens: Tokens) -> frozenset[str]:
        if tokens[-4:-1].words == ["with", "everything", "below"]:
            tokens = tokens[:-4].trimmed() if tokens[-1].word in ("it", "them") else tokens
        ways: list[Numbers] = ["address", "label", "value"]
        if any(each.word in ("leaf", "leaves") for each in tokens):
            ways = ["value", "leaf"]
        doubt = "its numbers could be read in two ways; write `node 2`, `no. 2` or `2 under B`"
        return agreed([partial(self._read_as, way) for way in ways], tokens, doubt)

    def _read_as(self, numbers: Numbers, tokens: Tokens) -> frozenset[str]:
        return self._with_subtrees(items_in(_Nodes(self.outline, numbers), tokens, IN_ANY_ORDER))

    def _with_subtrees(self, tops: Iterable[str]) -> frozenset[str]:
        found = set(tops)
        for address in self.outline.spots:
            if address != ROOT and parent_of(address) in found:
                found.add(address)
        return frozenset(found)

    def of(self, data: Json) -> frozenset[str]:
        """Addresses are texts. A bare number may as well be a value."""
        if not all(isinstance(each, str) and each in self.outline.spots for each in as_list(data)):
            raise Unreadable
        return self._with_subtrees(data)

    def write(self, value: frozenset[str]) -> str:
        return ", ".join(f"node {each}" for each in self.filling(value)) or "none"

    def input(self) -> Input:
        naming = NodeNaming(self.outline, "address")
        if self.outline.is_offered:
            return Ticks(tuple(naming.options()), _NONE_PRUNED)
        note = "Give the top node of each pruned subtree."
        return Growing(naming.box(), "node", is_ordered=False, none=_NONE_PRUNED, note=note)

    def of_filling(self, filling: Filling) -> frozenset[str]:
        """An address that the tree lacks is a wrong one."""
        return self._with_subtrees(super().of_filling(filling))

    def filling(self, value: frozenset[str]) -> Filling:
        return [each for each in sorted(value) if parent_of(each) not in value]

    def others(self, value: frozenset[str]) -> Iterator[frozenset[str]]:
        yield self._with_subtrees(value | {self.outline.leaves[0]})
        yield frozenset()


class LeafSet(AnyOrder[int]):
    """Some leaves, by their numbers from 1. A bare number is never a leaf's value."""

    def __init__(self, outline: TreeOutline) -> None:
        super().__init__(_LeafNumber(outline), candidates=len(outline.leaves))
        self.outline = outline

    def input(self) -> Input:
        """Its ticks hold addresses, as those of all nodes do."""
        if self.outline.is_offered:
            options = (
                Option(address, f"leaf {number}: {self.outline.option(address).label}")
                for number, address in enumerate(self.outline.leaves, 1)
            )
            return Ticks(tuple(options), _NONE_PRUNED)
        return Growing(Count().input(), "leaf", is_ordered=False, none=_NONE_PRUNED)

    def of_filling(self, filling: Filling) -> frozenset[int]:
        if not self.outline.is_offered:
            return frozenset(int(each.value) for each in AnyOrder(Count()).of_filling(filling))
        if not all(each in self.outline.leaves for each in as_list(filling)):
            raise Unreadable
        return frozenset(self.outline.leaves.index(each) + 1 for each in filling)

    def filling(self, value: frozenset[int]) -> Filling:
        if self.outline.is_offered:
            return [self.outline.leaves[number - 1] for number in sorted(value)]
        return list(map(str, sorted(value)))


class _LeafNumber(Shape[int]):
    form = "NUMBER"

    def __init__(self, outline: TreeOutline) -> None:
        self.outline = outline
        self.nodes = _Nodes(outline, "leaf")

    def parse(self, tokens: Tokens) -> int:
        return just_one(self.parse_several(tokens, ()), "number")

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[int]:
        numbers = {leaf: number for number, leaf in enumerate(self.outline.leaves, 1)}
        addresses = self.nodes.parse_several(tokens, joiners)
        for address in addresses:
            if address not in numbers:
                raise Unreadable(f"node {address} is no leaf")
        return [numbers[address] for address in addresses]

    def of(self, data: Json) -> int:
        return data if type(data) is int else super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.nodes.mentions(tokens)

    def write(self, value: int) -> str:
        return str(value)

    def others(self, value: int) -> Iterator[int]:
        yield 1


class TypedCut(NamedTuple):
    """A cut-off of some `kind` at a node. `place` says whether that is skipped, or makes it."""

    kind: str
    node: str
    place: Place


CUT_NOTE = "with beta for a beta cut-off, naming the first node skipped"
_KINDS = {"alpha": "alpha", "α": "alpha", "beta": "beta", "β": "beta"}
_AROUND_A_CUT = (*SEPARATORS, *vocabulary(": - at on the an and then cut off cutoff"))


class CutShape(Shape[TypedCut]):
    """`alpha at H`, `alpha on the arc to H` or `alpha below B`."""

    form = "alpha at NODE"
    noun = "cut-off"
    hint = f"{form}, {CUT_NOTE}"

    def __init__(self, outline: TreeOutline) -> None:
        self.outline = outline
        self.node = OneName(NodeNaming(outline, "address"))

    def parse(self, tokens: Tokens) -> TypedCut:
        return just_one(self.parse_several(tokens, ()), "cut-off")

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[TypedCut]:
        return by_address_or_label(partial(self._cuts, tokens))

    def _cuts(self, tokens: Tokens, numbers: Numbers) -> list[TypedCut]:
        node = OneName(NodeNaming(self.outline, numbers), "node")

        def cut_at(tokens: Tokens, start: int) -> tuple[TypedCut, int] | None:
            if tokens.word(start) not in _KINDS:
                return None
            index = tokens.after(start + 1, _AROUND_A_CUT)
            place: Place = "at"
            if tokens[index : index + 2].words == ["arc", "to"]:
                place, index = "arc", index + 2
            elif tokens.word(index) in _UNDER[:3]:
                place, index = "below", index + 1
            found = node.name_at(tokens, index)
            return found and (TypedCut(_KINDS[tokens.word(start)], found[0], place), found[1])

        refusal = Unreadable("each cut-off needs its kind, and then its node")
        return scan(
            tokens, cut_at, (*SEPARATORS, "→", "and", "then"), ("a", "an"), lambda _: refusal
        )

    def of_data(self, data: Json) -> TypedCut:
        record = as_record(data, "arc", "kind")
        kind = _KINDS.get(str(record.get("kind")).lower())
        if not kind:
            raise Unreadable
        return TypedCut(kind, self.node.of(record.get("arc")), "arc")

    def mentions(self, tokens: Tokens) -> bool:
        return self.node.mentions(tokens) or any(word in _KINDS for word in tokens.words)

    def write(self, value: TypedCut) -> str:
        link = {"arc": "on the arc to", "below": "below", "at": "at"}[value.place]
        return f"{value.kind} {link} node {value.node}"

    def others(self, value: TypedCut) -> Iterator[TypedCut]:
        yield value._replace(kind="beta" if value.kind == "alpha" else "alpha")

    def input(self) -> Input:
        kind = Slot("kind", "Kind", Menu(options_of(("alpha", "beta"))))
        return Fields((kind, Slot("arc", "First node skipped", self.node.input())))

    def of_filling(self, filling: Filling) -> TypedCut:
        kind, arc = all_filled(filling, "kind", "arc")
        return self.of_data({"kind": kind, "arc": arc})

    def filling(self, value: TypedCut) -> Filling:
        return {"kind": value.kind, "arc": value.node}
