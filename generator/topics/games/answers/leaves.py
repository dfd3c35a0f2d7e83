"""Finding the leaves of a given tree that an answer names by their values.

Each is replaced by a *handle*, a word that can only be taken for that leaf.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from generator.contract.notation import NUMBER
from generator.core.numbers import MINUSES, parse_number
from generator.topics.games.case import GameCase
from generator.topics.games.names import ADDRESS
from generator.topics.games.solvers.minimax import Position

HANDLE = rf"leaf_({ADDRESS})"  # its group is the leaf's address

# The `-2` of `3, -2`, but no piece of `B2` or `2.1.3`.
_VALUE = rf"(?<![\w.])(?:{NUMBER})(?!\w|\.\d)"
_LEAD = r"(?:the )?(?:leaf |leaves )?"
_VALUES = rf"(?P<values>{_VALUE}(?:(?:,? and |, ?| & | ){_LEAD}{_VALUE}){{0,50}})"
# `both 8s` or `two 8's`.
_TWO_OF_A_VALUE = rf"(?i)\b(?:both|two) ({NUMBER})['’]?s\b"
_UNDER = r" (?:under|below|beneath|of|in|from) (?:node )?"


class LeavesByValue:
    """Reads one answer. Of several leaves with one value, it takes a pruned one not yet named."""

    def __init__(self, case: GameCase) -> None:
        self.case = case
        self.named: set[Position] = set()

    def with_parents(self, text: str, names: Mapping[str, str]) -> str:
        """Handles for `7 and 9 under B` and `B: 7, 9`. `names` has the address of each name."""
        inner = {node.address or "root": node for node in self.case.tree.walk() if node.children}
        parents = {name: inner[at] for name, at in names.items() if at in inner}
        # Another case will do, unless that is another node's name.
        parents = {name.lower(): node for name, node in parents.items()} | parents
        typed = sorted((name for name in parents if name in text), key=len, reverse=True)
        if not typed:
            return text
        parent = rf"(?<![\w.])(?P<parent>{'|'.join(map(re.escape, typed))})(?!\w|\.\d)"

        def replacement(group: re.Match[str]) -> str:
            values = re.findall(_VALUE, group["values"])
            above = parents[group["parent"]]
            # A number may also be a node's label, and then the phrase is that node's name.
            if any(self.case.problem.label(node.state) in values for node in above.walk()):
                return group[0]
            handles = [self.handle(value, above.children, above.walk()) for value in values]
            return group[0] if handles[-1] == values[-1] else ", ".join(handles)

        text = re.sub(_TWO_OF_A_VALUE, r"\1, \1", text)
        text = re.sub(r"(?<![\w.])[−–](?=\d)", "-", text)
        text = re.sub(rf"{_VALUES}{_UNDER}{parent}(?! →)", replacement, text)
        return re.sub(
            rf"(?:under |below )?{parent}(?::|['’]s) \[?{_LEAD}{_VALUES}", replacement, text
        )

    def anywhere(self, text: str) -> str:
        """Handles for all the numbers that are values of leaves."""
        leaves = self.case.leaves()
        return re.sub(_VALUE, lambda value: self.handle(value[0], leaves), text.translate(MINUSES))

    def handle(self, value: str, *places: Iterable[Position]) -> str:
        """For a leaf of this value in the first place that has one. With none, the value stays."""
        number = parse_number(value)
        for nodes in places:
            leaves = [
                node for node in nodes if not node.children and self.case.exact(node) == number
            ]
            if leaves:
                leaf = min(leaves, key=self.unlikeliness)
                self.named.add(leaf)
                return f"leaf_{leaf.address}"
        return value

    def unlikeliness(self, leaf: Position) -> tuple[bool, bool]:
        return leaf in self.named, leaf not in self.case.pruned
