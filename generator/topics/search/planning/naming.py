"""How an answer names a state: by its atoms."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from generator.answers.names import Naming
from generator.answers.tokens import BRACKETS, LINE_ENDS, Tokens, token
from generator.answers.unreadable import Unreadable
from generator.document.inputs import TextBox
from generator.topics.search.planning.calls import literal_names
from generator.topics.search.planning.describing import StateWriter
from generator.topics.search.planning.grounding import GroundTask, alphabetical
from generator.topics.search.planning.task import Fact

_COMMAS = (",", ";")
_ANDS = ("&", "^", "and")
_JOINERS = (*_COMMAS, *_ANDS)
_START = ("start", "init")
_UNCLEAR = "it is not plain where a state ends; put braces around each"

Atoms = frozenset[Fact]


class StateNames(Naming):
    """`{P, Q}`, `P & Q`, `{start +Q -R}` or `{C/A, B}`. Atoms that never change may be left out."""

    brackets = ("(", "{")

    def __init__(self, ground: GroundTask) -> None:
        self.ground = ground
        self.atoms = literal_names(ground.task)
        self.writer = StateWriter(ground)
        self.form = "{X/Y, Z}" if self.writer.towers.fits else "{ATOM & ATOM}"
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
        if state is not None:
            return self.writer.shown(state)
        changing = (str(fact) for fact in self._of_label(name) if fact not in self.unchanging)
        return f"{{{' ∧ '.join(changing)}}}"

    def written(self, name: str) -> str:
        return f"{{{name or 'no atom'}}}"

    def box(self) -> TextBox:
        return TextBox(f"its {'towers' if self.writer.towers.fits else 'atoms'} in braces")

    def mentions(self, tokens: Tokens) -> bool:
        has_towers = self.writer.towers.fits and tokens.has(("{",))
        return has_towers or self.atoms.mentions(tokens) or any(w in _START for w in tokens.words)

    def refusal(self, tokens: Tokens) -> Unreadable:
        if self.atoms.fact_at(tokens, 0):
            return Unreadable(_UNCLEAR)
        return self.atoms.refusal(tokens)

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        found = self._bare_at(tokens, index) or self._bracketed_at(tokens, index)
        return (self._label(found[0]), found[1]) if found else None

    def _bracketed_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        closing = BRACKETS.get(tokens.word(index))
        if not closing:
            return None
        if tokens[index + 1 : index + 4].words == ["no", "atom", closing]:
            return frozenset(), index + 4
        if closing == "}" and self.writer.towers.fits:
            inside = list(takewhile(closing.__ne__, tokens[index + 1 :].words))
            state, end = self.writer.towers.read(inside), index + len(inside) + 1
            if state is not None and tokens.word(end) == closing:
                return frozenset(self.ground.facts_of(state)), end + 1
        atoms, end = self._changed_at(tokens, index + 1) or (frozenset(), index + 1)
        if end == index + 1:
            end += tokens.word(end) == "and"
            while found := self.atoms.fact_at(tokens, end):
                atoms, end = atoms | {found[0]}, tokens.after(found[1], (*_JOINERS, *LINE_ENDS))
        is_state = closing == "}" or end > index + 1 + (tokens.word(index + 1) == "and")
        return (atoms, end + 1) if is_state and tokens.word(end) == closing else None

    def _changed_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        """Without the word `start`, changes might be those since the state before."""
        if tokens.word(index) not in _START or self.atoms.fact_at(tokens, index):
            return None
        atoms, end = self.start, index + 1
        while (sign := tokens.word(end)) in ("+", "-"):
            found = self.atoms.fact_at(tokens, end + 1)
            if not found or (found[0] in atoms) == (sign == "+"):
                return None
            atoms, end = atoms ^ {found[0]}, found[1]
        return atoms, end

    def _bare_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int] | None:
        """Commas and spaces may part states, so they join atoms only in a state that is alone."""
        atoms, end = self._run_at(tokens, index)
        if not atoms:
            return self._changed_at(tokens, index)
        is_alone = not index and tokens.word(end) in ("", "=", ":")
        run = tokens[index:end]
        is_joined = not run.has(_COMMAS) and len(run.pieces(_ANDS)) == len(atoms)
        return (atoms, end) if is_alone or is_joined else None

    def _run_at(self, tokens: Tokens, index: int) -> tuple[Atoms, int]:
        """The atoms of one line, up to one that comes again."""
        atoms: Atoms = frozenset()
        end = index
        index += not index and tokens.word(index) == "and"
        while (found := self.atoms.fact_at(tokens, index)) and found[0] not in atoms:
            atoms, end = atoms | {found[0]}, found[1]
            index = tokens.after(end, _JOINERS)
        return atoms, end

    def spelt_out(self, tokens: Tokens) -> Tokens:
        """With braces round each state. Commas or spaces part them if only that gives real ones."""
        ways = [()] if tokens.has(("→",)) else [(), (",",), (";",), _COMMAS]
        cuts = [tokens.pieces(("→", *LINE_ENDS, *commas)) for commas in ways]
        if not tokens.has(("→", *_JOINERS)):
            cuts.append(tokens.starting_at(self._starts_of_atoms(tokens)))
        readings = {}
        for pieces in filter(None, cuts):
            runs = [self._run_at(piece, 0) for piece in pieces]
            if all(end == len(piece) for piece, (_, end) in zip(pieces, runs, strict=True)):
                readings[tuple(self._state(atoms) for atoms, _ in runs)] = pieces
        meant = list(readings.values())
        if len(meant) > 1:
            meant = [way for states, way in readings.items() if self._reached >= {*states}] or meant
        if len(meant) > 1:
            raise Unreadable(_UNCLEAR)
        if not meant:
            return tokens
        return Tokens(each for piece in meant[0] for each in (token("{"), *piece, token("}")))

    def _starts_of_atoms(self, tokens: Tokens) -> list[int]:
        starts, index = [], 0
        while found := self.atoms.fact_at(tokens, index):
            starts.append(index)
            index = found[1]
        return starts

    @cached_property
    def _reached(self) -> set[int]:
        return set(self.ground.near(self.ground.start))
