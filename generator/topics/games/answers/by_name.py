"""Reading node values that are typed by name: `A = 3, B = 3, C ≤ 2`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from generator.contract.forms import one_of
from generator.contract.notation import Unreadable
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.topics.games.case import GameCase
from generator.topics.games.names import ADDRESS, NodeNames

_ROOT = ("root", "the root")
_SIGN = "[=:≤≥<>]"
# What may follow a name. A bound's sign belongs to the value.
_AFTER_NAME = one_of(r"(?=[≤≥]|[<>]=)", r"(?<![<>])=", ":", "→", "->", " is ", " (?=[^=:≤≥<>→])")
# The space before the `B` of `A = 3 B = 3`, or the ` and ` of `A = 3 and B = 3`.
_BETWEEN_ENTRIES = rf"(?<=[\d)\]]) (?:and )?(?=[^\s=:≤≥<>+*/×-]+ ?{_SIGN})"
# `node B` or `v(B)`.
_WRAPPED_NAME = r"(?i)(?:node|leaf) (.+)|(?:v|value|minimax) ?\((.+)\)"
_LONGEST_NAME = 200  # characters


class ValuesByName:
    """A node goes by its label, the page's name for it, or its address."""

    def __init__(self, case: GameCase) -> None:
        self.case = case

    @cached_property
    def addresses(self) -> dict[str, list[str]]:
        """By name. The label of a state that several branches reach stands for all its nodes."""
        game, tree = self.case.problem, self.case.tree
        found: dict[str, list[str]] = {}
        for position in tree.walk():
            if label := game.label(position.state):
                found.setdefault(label, []).append(position.address)
        for name, address in NodeNames(game, tree).phrases():
            found.setdefault(name, [address])
        return {name: [""] for name in _ROOT} | found

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each name by its lower case."""
        return {name.lower(): name for name in self.addresses}

    def values(self, text: str) -> Iterator[tuple[str, str]]:
        """Each address with the text of its value."""
        text = re.sub(_BETWEEN_ENTRIES, ", ", without_brackets(text.rstrip(".")))
        entries = [self.entry(piece) for piece in split_outside_brackets(text, ",;\n")]
        # A number may be a label too. An answer that has any address gives addresses alone.
        by_address = any(name in _ROOT or name not in self.addresses for name, _ in entries)
        for name, value in entries:
            is_address = by_address and re.fullmatch(ADDRESS, name)
            for address in [name] if is_address else self.addresses[name]:
                yield address, value

    def entry(self, piece: str) -> tuple[str, str]:
        """The longest name that a piece begins with, and the value after it."""
        joints = list(re.finditer(_AFTER_NAME, piece[:_LONGEST_NAME]))
        for joint in reversed(joints):
            if name := self.known(piece[: joint.start()]):
                return name, piece[joint.end() :].strip()
        typed = (piece[: joints[0].start()] if joints else piece).strip()
        if not typed:
            raise Unreadable("a value has no node's name before it")
        if self.known(typed):
            raise Unreadable(f"{quote(typed)} has no value")
        raise Unreadable(f"{quote(typed)} is no node's name; the top one may be called `root`")

    def known(self, typed: str) -> str:
        """The name or the address that is meant, or nothing."""
        typed = typed.strip()
        if typed in self.addresses or re.fullmatch(ADDRESS, typed):
            return typed
        if typed.lower() in self.spellings:
            return self.spellings[typed.lower()]
        player = self.case.problem.player(self.case.tree.state)
        if typed.lower().removesuffix(" node") == player:
            # The figure has this beside the root.
            return _ROOT[-1]
        wrapped = re.fullmatch(_WRAPPED_NAME, typed)
        return self.known(wrapped[1] or wrapped[2]) if wrapped else ""
