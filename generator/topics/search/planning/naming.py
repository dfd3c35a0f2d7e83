"""How an answer names a state, by its atoms, and a move, by its action."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from generator.answers.names import Naming
from generator.answers.tokens import BRACKETS, LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable
from generator.document.inputs import TextBox
from generator.topics.search.planning.describing import StateWriter
from generator.topics.search.planning.grounding import GroundTask, alphabetical
from generator.topics.search.planning.shapes import Calls
from generator.topics.search.planning.task import Fact

_JOINERS = (",", ";", "&", "^", "and")
_START = ("start", "init")

Atoms = frozenset[Fact]


class MoveNames(Calls):
    """An action that can never be taken is a wrong move, and not an unreadable one."""

    def is_own(self, text: str) -> bool:
        return True


class StateNames(Naming):
    """`{P, Q}`, `P & Q` or `{start +Q -R}`. The atoms that never change may be left out."""

    form = "{ATOM & ATOM}"

    def __init__(self, ground: GroundTask) -> None:
        self.ground = ground
        self.atoms = Calls(ground.facts, ground.task.objects)
        self.start = frozenset(ground.task.start)
        self.unchanging = frozenset(ground.facts_of(ground.unchanging))

    def _label(self, atoms: Iterable[Fact]) -> str:
        return "; ".join(map(str, sorted(self.unchanging.union(atoms), key=alphabetical)))

    def _state(self, atoms: Iterable[Fact]) -> int | None:
        bits = [self.ground.bits.get(fact, 0) for fact in self.unchanging.union(atoms)]
        return sum(bits) if all(bits) else None

    def _of_label(self, label: str) -> list[Fact]:
        return [self.atoms.fact(text) for text in label.split("; ") if text]

    def is_own(self, text: str) -> bool:
        facts = self._of_label(text)
        return self._state(facts) is not None and self._label(facts) == text

    def shown(self, name: str) -> str:
        state = self._state(self._of_label(name))
        return f"{{{name}}}" if state is None else StateWriter(self.ground).shown(state)

    def box(self) -> TextBox:
        return TextBox("its atoms in braces")

    def mentions(self, tokens: Tokens) -> bool:
        return self.atoms.mentions(tokens) or any(word in _START for word in tokens.words)

    def refusal(self, tokens: Tokens) -> Unreadable:
        if self.atoms.at(tokens, 0):
            return Unreadable("it is not plain where a state ends; put braces around each")
        return self.atoms.refusal(tokens)

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        found = self._bare_at(tokens, index) or self._bracketed_at(tokens, index)
        return (self._label(found[0]), found[1]) if found else None

    def _bracketed_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        closing = BRACKETS.get(tokens.word(index))
        if not closing:
            return None
        atoms, end = self._changed_at(tokens, index + 1) or (frozenset(), index + 1)
        if end == index + 1:
            while found := self.atoms.fact_at(tokens, end):
                atoms, end = atoms | {found[0]}, tokens.after(found[1], (*_JOINERS, *LINE_ENDS))
        is_state = closing == "}" or end > index + 1
        return (atoms, end + 1) if is_state and tokens.word(end) == closing else None

    def _changed_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        """Without the word `start`, changes might be those since the state before."""
        if tokens.word(index) not in _START or self.atoms.at(tokens, index):
            return None
        atoms, end = self.start, index + 1
        while (sign := tokens.word(end)) in ("+", "-"):
            found = self.atoms.fact_at(tokens, end + 1)
            if not found or (found[0] in atoms) == (sign == "+"):
                return None
            atoms, end = atoms ^ {found[0]}, found[1]
        return atoms, end

    def _bare_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        """A comma may part atoms or states, so it takes the one reading that the start reaches."""
        readings, joiner = self._run_at(tokens, index)
        if not readings:
            return self._changed_at(tokens, index)
        beside = tokens.word(index - 1), tokens.word(readings[-1][1])
        if len(readings) == 1 or joiner in ("&", "^") or "→" in beside:
            return readings[-1]
        reached = [each for each in readings if self._state(each[0]) in self._reached]
        if len(reached) > 1 and joiner != ";" and not set(beside) & set(LINE_ENDS):
            return None
        return (reached or readings)[-1]

    def _run_at(self, tokens: Tokens, index: int) -> tuple[list[tuple[Atoms, int]], str]:
        """Each start of a run of different atoms that one sign joins, and that sign."""
        readings: list[tuple[Atoms, int]] = []
        atoms: Atoms = frozenset()
        joiner = ""
        while (found := self.atoms.fact_at(tokens, index)) and found[0] not in atoms:
            atoms, end = atoms | {found[0]}, found[1]
            readings.append((atoms, end))
            joiner = joiner or tokens.word(end)
            if joiner not in _JOINERS or tokens.word(end) != joiner:
                break
            index = end + 1
        return readings, joiner

    @cached_property
    def _reached(self) -> set[int]:
        return set(self.ground.near(self.ground.start))
