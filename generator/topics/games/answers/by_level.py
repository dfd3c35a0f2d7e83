"""Reading node values that are typed level by level: `3; 3 2 2`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest

from generator.contract.forms import one_of
from generator.contract.notation import NUMBER, Unreadable
from generator.core.numbers import MINUSES
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.topics.games.case import GameCase
from generator.topics.games.players import has_tuples
from generator.topics.games.solvers.minimax import Position

Line = list[str]  # the values typed for one level

_LEVEL = "(?:level|depth|ply|row|layer)"
_PLAYER = r"(?:max|min|chance|player \d+|leaves|root|top|middle|bottom)"
# `level 2:`, `MIN nodes:` or `depth 1 (MIN) =`.
_CAPTION = rf"(?i)\b(?:{_LEVEL} ?\d+(?: \(\w+\))?|{_PLAYER}(?: nodes?| {_LEVEL})?) ?[:=]"
_NUMBER_OR_BOUND = rf"(?:(?:[≤≥]|[<>]=) ?)?(?:{NUMBER}|[-+]?(?:∞|inf\b))"
_NO_VALUE = r"\b(?:pruned|none|null|x|_)\b|[?~×—]|-(?!\S)|-(?=[,)\]])"
# `(3, 5)`, with no brackets inside.
_TUPLE = r"[(\[⟨][^][()⟨⟩]+[)\]⟩]"
# `[2, 5]`, the interval that pruning under bounds may leave.
_INTERVAL = r"\[[^][(),]+,[^][(),]+\]"
_PUNCTUATION = r"(?:[\s,|()\[\]{}]|\band\b)+"


class ValuesByLevel:
    """A line has a value for each node of its level, or for those that are no leaves.

    Under alpha-beta, it may also leave out the nodes that are pruned.
    """

    def __init__(self, case: GameCase, are_right: Callable[[list[Position], Line], bool]) -> None:
        """`are_right` says whether these values are right for these nodes."""
        self.case = case
        self.are_right = are_right
        self.value_pattern = one_of(_NUMBER_OR_BOUND, _NO_VALUE)
        if has_tuples(case.problem):
            self.value_pattern = _TUPLE
        elif case.method.bounds:
            self.value_pattern = one_of(_INTERVAL, self.value_pattern)

    @cached_property
    def levels(self) -> list[list[Position]]:
        """From the root down."""
        levels = [[self.case.tree]]
        while below := [child for node in levels[-1] for child in node.children]:
            levels.append(below)
        return levels

    def selections(self, nodes: list[Position]) -> list[list[Position]]:
        """Those among some nodes that an answer may give values for, the likeliest first."""
        found = [nodes, [node for node in nodes if node.children]]
        if self.case.prunes:
            found += [[node for node in each if node not in self.case.pruned] for each in found]
        return found

    def values(self, text: str) -> Iterator[tuple[str, str]]:
        """Each address with the text of its value. One too many gets an address of no node."""
        lines = self.from_the_top(self.lines(text))
        for depth, line in enumerate(lines):
            addresses = [node.address for node in self.nodes_for(depth, line)]
            for number, (value, address) in enumerate(zip_longest(line, addresses), 1):
                if value is not None:
                    yield f"{number} of level {depth}" if address is None else address, value

    def lines(self, text: str) -> list[Line]:
        text = re.sub(_CAPTION, ";", text.translate(MINUSES)).rstrip(".").replace(" / ", ";")
        pieces = split_outside_brackets(text, ";\n")
        if len(pieces) == 1:
            pieces = split_outside_brackets(without_brackets(text), ";\n|")
        if len(pieces) == 1:
            pieces = [text]
        lines = [line for line in map(self.line, pieces) if line]
        if not lines:
            raise Unreadable
        return lines

    def line(self, text: str) -> Line:
        rest = re.sub(_PUNCTUATION, " ", re.sub(self.value_pattern, " ", text, flags=re.I)).split()
        if rest:
            raise Unreadable(f"{quote(rest[0])} is not a node's value")
        return re.findall(self.value_pattern, text, re.I)

    def from_the_top(self, lines: list[Line]) -> list[Line]:
        """The lines in the order of the levels. They may be upside down, or lack the root's."""
        upside_down = lines[::-1]
        for reading in (lines, upside_down, self.parted(lines), [[], *lines]):
            if reading and self.fits(reading):
                return reading
        return upside_down if len(lines[0]) > 1 and len(lines[-1]) == 1 else lines

    def parted(self, lines: list[Line]) -> list[Line]:
        """One run of values, cut into levels. Empty unless it has just enough for the tree."""
        if len(lines) > 1 and any(len(line) > 1 for line in lines):
            return []
        values = [value for line in lines for value in line]
        for levels in zip(*map(self.selections, self.levels), strict=True):
            if sum(map(len, levels)) == len(values):
                waiting = iter(values)
                return [[next(waiting) for _ in level] for level in levels]
        return []

    def fits(self, lines: Sequence[Line]) -> bool:
        """Whether each line that has values has as many as its level."""
        return len(lines) <= len(self.levels) and all(
            len(line) == len(self.nodes_for(depth, line))
            for depth, line in enumerate(lines)
            if line
        )

    def nodes_for(self, depth: int, line: Line) -> list[Position]:
        """The nodes that a line is about. If it fits none, it is taken from the left."""
        if depth >= len(self.levels):
            return []
        selections = self.selections(self.levels[depth])
        fitting = [nodes for nodes in selections if len(nodes) == len(line)]
        if fitting:
            return next((nodes for nodes in fitting if self.are_right(nodes, line)), fitting[0])
        everything, inner = selections[:2]
        return inner if len(line) < len(inner) else everything
