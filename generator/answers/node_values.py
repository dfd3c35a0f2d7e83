"""The shape of a value or a bound for each node of a game tree."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from generator.answers.arithmetic import Written, has_number, number_at
from generator.answers.labels import Key, Labels
from generator.answers.names import Names, scan
from generator.answers.nodes import (
    ROOT,
    NodeNaming,
    Numbers,
    Spot,
    TreeOutline,
    by_address_or_label,
)
from generator.answers.numbers import NumberTuple, OneNumber
from generator.answers.shape import RIGHT, WRONG, Json, Judgement, Shape
from generator.answers.table_notations import Entry, TableReader
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.trees import children_of
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import count
from generator.document.inputs import Input, TextBox

_NO_VALUE = ("pruned", "x", "*", "-", "_", "none", "null", "~")
_NUMBER = r"[-−+]?\d*\.?\d+(?:/\d+)?"


class NodeClaim(NamedTuple):
    """What is said of a node: a value, a bound, an interval, or with no `numbers`, pruned.

    A right claim may have `others` that are as good.
    """

    sign: str = ""
    numbers: tuple[Written, ...] = ()
    others: tuple[NodeClaim, ...] = ()


class ClaimShape(Shape[NodeClaim]):
    """`4`, `≤ 2`, `[1, 2]` or `x`; or for so many `players` a tuple."""

    def __init__(self, number: OneNumber, players: int, has_intervals: bool, prunes: bool) -> None:
        self.prunes = prunes
        self.number = number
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
        for other in self.number.others(value.numbers[0]) if value.numbers else ():
            yield NodeClaim("", (other, *value.numbers[1:]))

    def input(self) -> Input:
        if self.players:
            numbers = " *, *".join([_NUMBER] * self.players)
            return TextBox(self.form.lower(), rf"\({numbers}\)|{numbers}")
        if self.has_tuples:
            form = "a value, a bound such as <= 5, an interval such as [1, 2], or x if it is pruned"
            return TextBox(form, rf"x|(?:<=|>=|≤|≥)? *{_NUMBER}|\[{_NUMBER} *, *{_NUMBER}\]")
        box = self.number.box()
        return box._replace(words=(*box.words, "x"), may_be_bound=True) if self.prunes else box


class _WithPlayer(NodeNaming):
    """The root also goes by its `player`."""

    def __init__(self, outline: TreeOutline, numbers: Numbers, player: str) -> None:
        super().__init__(outline, numbers)
        self.player = Names((), [(player, ROOT), (f"{player} node", ROOT)])

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        return super().at(tokens, index) or self.player.at(tokens, index)


class NodeValues(ByName[NodeClaim]):
    """By name, level by level, or in a tree as JSON has it. The leaves may be left out."""

    def __init__(
        self, outline: TreeOutline, claim: ClaimShape, player: str, optional: Collection[str]
    ) -> None:
        self.outline = outline
        self.player = player
        labels = Labels(NodeNaming(outline, "address"))
        super().__init__(
            labels,
            claim,
            keys_of(outline.spots),
            ("node", "value"),
            optional=keys_of(optional),
            offered=None if outline.is_offered else (),
        )

    def shown(self, key: Key) -> Key:
        return (str(self.outline.option(key[0]).label),)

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
        def entries(numbers: Numbers) -> list[Entry[NodeClaim]]:
            labels = Labels(
                _WithPlayer(self.outline, numbers, self.player), symbols="v value minimax"
            )
            return TableReader(labels, self.value).entries(tokens)

        return by_address_or_label(entries)

    @cached_property
    def _levels(self) -> list[list[Spot]]:
        levels: dict[int, list[Spot]] = {}
        for address, spot in self.outline.spots.items():
            levels.setdefault(0 if address == ROOT else address.count(".") + 1, []).append(spot)
        return list(levels.values())

    def _by_levels(self, tokens: Tokens) -> list[Entry[NodeClaim]]:
        """A line has a value for each node of its level, or for each that is no leaf."""
        lines = tokens.unbracketed().pieces((";", *LINE_ENDS))
        if not 0 < len(lines) <= len(self._levels):
            raise Unreadable(f"the tree has {count(len(self._levels), 'level')}")
        found: list[Entry[NodeClaim]] = []
        for depth, (line, level) in enumerate(zip(lines, self._levels, strict=False)):
            claims = self.value.parse_several(line, ())
            nodes = [
                spot.address for spot in level if len(claims) == len(level) or not spot.is_leaf
            ]
            if len(nodes) != len(claims):
                raise Unreadable(
                    f"level {depth} has {count(len(level), 'node')}, not {len(claims)}"
                )
            found += zip(keys_of(nodes), claims, strict=True)
        return found

    def of(self, data: Json) -> Entries[NodeClaim]:
        if not isinstance(data, dict) or not data.keys() & {"value", "children"}:
            raise Unreadable
        found: list[Entry[NodeClaim]] = []
        stack: list[tuple[str, Json]] = [("", data)]
        while stack:
            address, node = stack.pop()
            if not isinstance(node, dict):
                node = {"value": node}
            if "value" in node:
                found.append(((address or ROOT,), self.value.of(node["value"])))
            for number, child in enumerate(children_of(node), 1):
                stack.append((f"{address}.{number}".lstrip("."), child))
        return self.table_of(found)
