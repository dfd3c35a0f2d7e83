"""The shape of a value or a bound for each node of a game tree."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from generator.answers.arithmetic import Written, has_number, number_at
from generator.answers.labels import Labels
from generator.answers.names import Names, Naming, scan
from generator.answers.nodes import ROOT, NodeNaming, Numbers, TreeOutline
from generator.answers.numbers import NumberTuple, OneNumber
from generator.answers.shape import RIGHT, WRONG, Json, Judgement, Shape
from generator.answers.steps import title_at
from generator.answers.table_notations import Entry, TableReader
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.trees import children_of
from generator.answers.unreadable import Unreadable, agreed, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import count

_NO_VALUE = ("pruned", "x", "*", "-", "_", "none", "null", "~")
_OF_A_LEVEL = ("max", "min", "chance", "root", "leaves", "nodes", "node", "level")


class NodeClaim(NamedTuple):
    """What is said of a node: a value, a bound, an interval, or with no `numbers`, pruned.

    A right claim may have `others` that are as good.
    """

    sign: str = ""
    numbers: tuple[Written, ...] = ()
    others: tuple[NodeClaim, ...] = ()


class ClaimShape(Shape[NodeClaim]):
    """`4`, `≤ 2`, `[1, 2]` or `x`; or for so many `players` a tuple."""

    def __init__(self, players: int, has_intervals: bool) -> None:
        self.number = OneNumber()
        self.tuple = NumberTuple(players or 2)
        self.players = players
        self.has_tuples = players or has_intervals
        self.form = self.tuple.form if players else self.number.form

    def parse(self, tokens: Tokens) -> NodeClaim:
        if tokens.source.lower() in _NO_VALUE:
            return NodeClaim()
        if self.players or (self.has_tuples and tokens.is_group and tokens[1:].has((",",))):
            return NodeClaim("", tuple(self.tuple.parse(tokens)))
        sign = tokens[0].text if tokens.word(0) in ("≤", "≥") else ""
        return NodeClaim(sign, (self.number.parse(tokens[1:] if sign else tokens),))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[NodeClaim]:
        """Brackets that hold no tuple only group the children of one node."""
        brackets = () if self.has_tuples else ("(", ")", "[", "]")
        return scan(tokens, self._claim_at, (",", "|", "and"), brackets)

    def _claim_at(self, tokens: Tokens, index: int) -> tuple[NodeClaim, int] | None:
        end = tokens.group_end(index) if self.has_tuples else 0
        number = None if end else number_at(tokens, index + (tokens.word(index) in ("≤", "≥")))
        if number:
            end = number[1]
        elif tokens[index].word in _NO_VALUE and tokens[index].text not in ("*", "-"):
            end = index + 1
        return (self.parse(tokens[index:end]), end) if end else None

    def of(self, data: Json) -> NodeClaim:
        if data is None:
            return NodeClaim()
        if isinstance(data, list):
            return NodeClaim("", tuple(self.tuple.of(data)))
        return NodeClaim("", (Written(data),)) if type(data) is int else super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return has_number(tokens)

    def compare(self, theirs: NodeClaim, right: NodeClaim) -> Judgement:
        for due in (right, *right.others):
            if theirs.sign == due.sign and len(theirs.numbers) == len(due.numbers):
                judged = map(self.number.compare, theirs.numbers, due.numbers)
                if all(each.is_right for each in judged):
                    return RIGHT
        return WRONG

    def write(self, value: NodeClaim) -> str:
        numbers = ", ".join(map(self.number.write, value.numbers))
        return f"({numbers})" if len(value.numbers) > 1 else value.sign + numbers or "pruned"

    def others(self, value: NodeClaim) -> Iterator[NodeClaim]:
        for first in value.numbers[:1]:
            yield from (
                NodeClaim("", (other, *value.numbers[1:])) for other in self.number.others(first)
            )


class _WithRepeats(NodeNaming):
    """The label of a state that several branches reach stands for all its nodes."""

    def __init__(self, outline: TreeOutline, numbers: Numbers, root_names: Collection[str]) -> None:
        super().__init__(outline, numbers)
        repeated = (
            (label, " ".join(own))
            for label, own in outline.by_label.items()
            if len(own) > 1 and label
        )
        self.more = Names((), [*repeated, *((name, ROOT) for name in root_names)])

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        return self._plain_at(tokens, index) or self.more.at(tokens, index)


class NodeValues(ByName[NodeClaim]):
    """By name, level by level, or in a tree as JSON has it. The leaves may be left out.

    The root also goes by its `player`.
    """

    def __init__(
        self, outline: TreeOutline, claim: ClaimShape, player: str, optional: Collection[str]
    ) -> None:
        self.outline = outline
        self.root_names = (player, f"{player} node")
        labels = Labels(NodeNaming(outline, "address"))
        super().__init__(
            labels, claim, keys_of(outline.spots), ("node", "value"), optional=keys_of(optional)
        )

    @property
    def hint(self) -> str:
        each = self.value.form
        return (
            f"root = {each}, NODE = {each}, ..., or level by level with ; between levels; "
            "a bound is such as <= 5, and a pruned node has x"
        )

    def parse(self, tokens: Tokens) -> Entries[NodeClaim]:
        notations = [self._by_names, self._by_levels]
        is_named = tokens.has(("=", ":")) or self.outline.names.mentions(tokens)
        return self.table_of(first_fitting(notations if is_named else notations[::-1], tokens))

    def _by_names(self, tokens: Tokens) -> list[Entry[NodeClaim]]:
        ways: tuple[Numbers, ...] = ("address", "label")
        readers = [self._reader(way).entries for way in ways]
        entries = agreed(readers, tokens, "a number in it could be an address or a name", frozenset)
        return [
            ((address,), claim) for (addresses,), claim in entries for address in addresses.split()
        ]

    def _reader(self, numbers: Numbers) -> TableReader[NodeClaim]:
        naming: Naming = _WithRepeats(self.outline, numbers, self.root_names)
        return TableReader(Labels(naming, symbols="v value minimax"), self.value, (), (), ())

    @cached_property
    def _levels(self) -> list[list[list[str]]]:
        """For each level, all its nodes, and those that are no leaves."""
        levels: dict[int, list[str]] = {}
        for address in self.outline.spots:
            levels.setdefault(0 if address == ROOT else address.count(".") + 1, []).append(address)
        return [
            [own, [each for each in own if not self.outline.spots[each].is_leaf]]
            for own in levels.values()
        ]

    def _by_levels(self, tokens: Tokens) -> list[Entry[NodeClaim]]:
        """A line has a value for each node of its level, or for each that is no leaf."""
        lines = tokens.unbracketed().pieces((";", *LINE_ENDS))
        if len(lines) == 1 and lines[0].word(0) == "[":
            lines = [each.unbracketed() for each in lines[0].groups((",",))] or lines
        claims = [self.value.parse_several(_without_caption(line), ()) for line in lines]
        if len(claims) == 1:
            claims = self._parted(claims[0])
        if len(claims) > len(self._levels) or not claims:
            raise Unreadable(f"the tree has {count(len(self._levels), 'level')}")
        found: list[Entry[NodeClaim]] = []
        for depth, (line, level) in enumerate(zip(claims, self._levels, strict=False)):
            nodes = next((each for each in level if len(each) == len(line)), None)
            if nodes is None:
                raise Unreadable(
                    f"level {depth} has {count(len(level[0]), 'node')}, not {len(line)}"
                )
            found += zip(keys_of(nodes), line, strict=True)
        return found

    def _parted(self, claims: list[NodeClaim]) -> list[list[NodeClaim]]:
        """One run of values, cut into levels if it has just enough for the tree."""
        for levels in zip(*self._levels, strict=True):
            if sum(map(len, levels)) == len(claims):
                waiting = iter(claims)
                return [[next(waiting) for _ in level] for level in levels if level]
        return [claims]

    def of(self, data: Json) -> Entries[NodeClaim]:
        if not isinstance(data, dict) or not data.keys() & {"value", "children"}:
            raise Unreadable
        found: list[Entry[NodeClaim]] = []
        stack: list[tuple[str, Json]] = [("", data)]
        while stack:
            address, node = stack.pop()
            if not isinstance(node, dict) or "value" in node:
                found.append(
                    (
                        (address or ROOT,),
                        self.value.of(node["value"] if isinstance(node, dict) else node),
                    )
                )
            for number, child in enumerate(children_of(node) if isinstance(node, dict) else (), 1):
                stack.append((f"{address}.{number}".lstrip("."), child))
        return self.table_of(found)


def _without_caption(line: Tokens) -> Tokens:
    """`MIN nodes:` or `level 2:`."""
    title = title_at(line, 0, ("level", "depth", "ply"))
    if title and not title.is_bare:
        return line[title.end :]
    end = line.after(0, _OF_A_LEVEL)
    return line[end + 1 :] if end and line.word(end) in (":", "=") else line
