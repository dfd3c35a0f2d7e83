"""Answers that give a value or a bound for each node of a game tree."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property

from generator.contract import forms
from generator.contract.forms import credit
from generator.contract.notation import Unreadable, as_text
from generator.reading.nodes import Items, Node, Pairs
from generator.topics.games.answers.by_level import Line, ValuesByLevel
from generator.topics.games.answers.by_name import ValuesByName
from generator.topics.games.answers.claims import EXACT, Claim, claim_in
from generator.topics.games.bounds import bound_sign
from generator.topics.games.case import GameCase
from generator.topics.games.players import has_tuples
from generator.topics.games.solvers.alphabeta import Visit
from generator.topics.games.solvers.minimax import Position

Claims = frozenset[tuple[str, Claim]]  # by the nodes' addresses

# A letter, or the sign after a name, but not that of `<=`.
_SIGN_OF_NAMES = r"[^\W\d]|(?<![<>])=|:"


class NodeValues(forms.Form[Claims]):
    """Values by name, level by level, or in a tree as JSON has it. The leaves' may be left out.

    Under alpha-beta a node may have the bound that the search finds, and a pruned one nothing.
    """

    def __init__(self, case: GameCase) -> None:
        self.case = case
        self.by_name = ValuesByName(case)
        self.by_level = ValuesByLevel(case, self.are_right)

    @cached_property
    def visits(self) -> dict[Position, Visit]:
        """Alpha-beta's, if it is the algorithm."""
        return self.case.visits_in(self.case.tree) if self.case.prunes else {}

    @cached_property
    def asked(self) -> set[str]:
        """The addresses of the root, and of the other nodes whose values must be backed up."""
        inner = (node for node in self.case.tree.walk() if node.children)
        return {"", *(node.address for node in inner if not self.is_pruned(node))}

    def is_pruned(self, position: Position) -> bool:
        return self.case.prunes and position not in self.visits

    def read(self, node: Node) -> Claims:
        if isinstance(node, Pairs) and (node.get("value") or node.get("children")):
            return self.claims(_values_in_tree(node))
        text = _as_lines(node)
        if not re.search(_SIGN_OF_NAMES, text):
            return self.claims(self.by_level.values(text))
        try:
            return self.claims(self.by_name.values(text))
        except Unreadable as fault_in_names:
            try:
                return self.claims(self.by_level.values(text))
            except Unreadable:
                raise fault_in_names from None

    def claims(self, values: Iterable[tuple[str, str]]) -> Claims:
        """From each address and the text of its value."""
        found: dict[str, Claim] = {}
        for address, text in values:
            claim = self.claim(text)
            if found.setdefault(address, claim) != claim:
                raise Unreadable(f"it gives {self.name_of(address)} two values")
        return frozenset(found.items())

    def name_of(self, address: str) -> str:
        """What the page calls a node. One that the tree lacks goes by its address."""
        found = (node for node in self.case.tree.walk() if node.address == address)
        node = next(found, None)
        return self.case.names.in_sentence(node) if node else f"node {address}"

    def claim(self, text: str) -> Claim:
        return claim_in(text, has_tuples(self.case.problem))

    def same(self, theirs: Claims, right: Claims) -> bool:
        return next(self.wrong_nodes(theirs), None) is None

    def credit(self, theirs: Claims, right: Claims) -> Fraction:
        wrong = set(self.wrong_nodes(theirs))
        found = self.asked - wrong
        return credit.of_table(len(found), len(self.asked), spoilt=len(wrong - self.asked))

    def wrong_nodes(self, theirs: Claims) -> Iterator[str]:
        """The addresses of the nodes that are wrong or missing, then any that the tree lacks."""
        claims = dict(theirs)
        for position in self.case.tree.walk():
            address = position.address
            if address in claims:
                if not self.holds(claims.pop(address), position):
                    yield address
            elif address in self.asked:
                yield address
        yield from sorted(claims)

    def are_right(self, nodes: list[Position], line: Line) -> bool:
        """Whether each of these values is right for its node."""
        return all(map(self.holds, map(self.claim, line), nodes))

    def holds(self, claim: Claim, position: Position) -> bool:
        """Whether a claim is right of its node."""
        if claim.says(EXACT, self.case.exact(position)):
            return True
        visit = self.visits.get(position)
        if visit and visit.intervals and claim.says(EXACT, (visit.low, visit.high)):
            return True
        if visit:
            return claim.says(bound_sign(visit), visit.value)
        return self.case.prunes and claim.value is None


def _values_in_tree(root: Pairs) -> Iterator[tuple[str, str]]:
    """Each address with the text of its value, from a tree as JSON has it."""
    stack: list[tuple[str, Node]] = [("", root)]
    while stack:
        address, entry = stack.pop()
        if not isinstance(entry, Pairs):
            yield address, as_text(entry)
            continue
        if value := entry.get("value"):
            yield address, as_text(value)
        for number, child in enumerate(forms.children_of(entry), 1):
            stack.append((f"{address}.{number}".lstrip("."), child))


def _as_lines(node: Node) -> str:
    """A YAML list or mapping as the text that it stands for, with a line for each member."""
    if isinstance(node, Items):
        members = [as_text(item).strip("{}") for item in node.items]
    elif isinstance(node, Pairs):
        members = [_entry_as_text(key.text, as_text(value)) for key, value in node.entries()]
    else:
        return as_text(node)
    # YAML splits `[(1, 2), (3, 4)]` inside its tuples.
    return re.sub(r"\([^()]*\)", lambda inside: inside[0].replace("\n", ", "), "\n".join(members))


def _entry_as_text(key: str, value: str) -> str:
    """YAML takes `A = 3` between braces for a key, and so too the `2)` of `A: (1, 2)`."""
    if not value and re.search(r"[=≤≥]|^[-\d./]+\)?$", key):
        return key
    return f"{key}: {value}"
