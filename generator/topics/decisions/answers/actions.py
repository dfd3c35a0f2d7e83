"""Reading which actions an answer gives for which states."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from generator.contract.forms.abbreviations import abbreviations
from generator.contract.notation import Unreadable
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.nodes import Node
from generator.topics.decisions.answers.grids import fillings
from generator.topics.decisions.answers.steps import as_lines
from generator.topics.decisions.cells import MOVES, cell_named
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.process import RANDOM

Actions = frozenset[tuple[str, frozenset[str]]]  # each state with those that are given for it

_FILLER = (
    "π", "pi", "policy", "best", "optimal", "greedy", "action", "actions", "state", "states",
    "the", "is", "are", "and", "or", "in", "at", "for", "when", "if", "on", "from", "then", "it",
    "we", "should", "go", "take", "choose", "do", "move", "drive", "always", "everywhere", "every",
    "each", "either", "tie", "tied", "ties", "none", "null", "terminal", "exit", "wall", "cell",
    "both", "cells",
)  # fmt: skip
# In place of an action: all those of the state, which tie.
_ANY = "any"
_ANY_ON_A_GRID = (_ANY, "all", "*", "+")
_CELL = r"\(? ?\d{1,4} ?, ?\d{1,4}(?: ?\))?"
_FUNCTION = r"(?i)(?:\\?pi|π)(?:[_^]?[{(]?[*\d₀-₉]+[})]?)*(?= ?[(\[:=])"  # `π*` or `pi_2`
_IN_ALL_STATES = r"(?i)\b(?:in|for|at) all (?:the )?(?:states|cells)\b"
_REMARK = r"(?i),? (?:because|since|as|which|with)\b.*"
# `(3.5 > 2.75)` or `(a tie)` after an action, but not `(or slow)` or the next cell.
_ASIDE = rf"(?<=[^\s,;:=\d)>→]) (?!{_CELL})\((?!or )[^()]*\)(?! ?[:=])"
_BEFORE_ITS_ACTION = r"[)\]]* ?(?:[:=→]|->)"
_LONGEST_SIGN = 9  # characters after a word that tell what it is
_RIGHT_ARROWS = ("→", "->")


class _Word(NamedTuple):
    """A word that names a state, actions, or either. `before` and `after` are the text round it."""

    text: str
    state: str | None
    actions: tuple[str, ...]
    before: str
    after: str


class ActionReader:
    """Reads `cool: fast`, `fast in cool`, actions in the states' order, or a grid."""

    def __init__(
        self, states: Sequence[str], actions: Mapping[str, Sequence[str]], grid: Gridworld | None
    ) -> None:
        self.states = states
        self.actions = actions
        self.grid = grid
        names = list(dict.fromkeys(name for own in actions.values() for name in own))
        self.state_names = _spellings({state: state for state in states})
        self.action_names = _spellings({name: name for name in [*names, RANDOM]})
        if grid or all(name.lower() in MOVES for name in names):
            by_move = {MOVES[name.lower()]: name for name in names}
            others = {word: by_move[move] for word, move in MOVES.items() if move in by_move}
            self.action_names = others | self.action_names
        if not grid:
            taken = {*_FILLER, *self.state_names, *self.action_names}
            self.state_names |= _shortened(states, taken)
            self.action_names |= _shortened(names, taken)
        self.action_names.setdefault(_ANY, _ANY)

    def read(self, node: Node) -> Actions:
        faults = []
        for words in fillings(self.grid, node) if self.grid else ():
            try:
                return frozenset(self._on_grid(words))
            except Unreadable as fault:
                faults.append(fault)
        try:
            return self._in_words(node)
        except Unreadable:
            if faults and not re.search("[:=]", as_lines(node)):
                raise faults[0] from None
            raise

    def _in_words(self, node: Node) -> Actions:
        found: dict[str, frozenset[str]] = {}
        for state, actions in self._entries(as_lines(node)):
            if _ANY in actions and _ANY not in self.actions.get(state, [_ANY]):
                actions = frozenset(self.actions[state])
            if state in self.actions and found.setdefault(state, actions) != actions:
                raise Unreadable(f"it names {state} twice")
        given = frozenset((state, actions) for state, actions in found.items() if actions)
        if not given:
            raise Unreadable("it gives no action")
        return given

    def _on_grid(self, words: Mapping[str, str]) -> Iterator[tuple[str, frozenset[str]]]:
        for cell in self.actions:
            word = re.sub(r"^[-−+]?[\d.]+|[(){}]", "", words[cell])
            moves = self.actions[cell] if word.lower() in _ANY_ON_A_GRID else self._actions_in(word)
            if not moves:
                raise Unreadable(f"{quote(words[cell])} is no move")
            yield cell, frozenset(moves)

    def _actions_in(self, word: str) -> tuple[str, ...]:
        """On a grid, several letters or arrows may be run together."""
        if action := _meaning(word, self.action_names):
            return (action,)
        if self.grid and word.lower() not in _FILLER and not word.strip("UDLRNSEWudlr↑↓←→^v<>"):
            return tuple(MOVES[sign.lower()] for sign in word)
        return ()

    @cached_property
    def _pattern(self) -> str:
        if self.grid:
            return "|".join([_CELL, *_longest_first(self.action_names), r"\w+"])
        return "|".join([*_longest_first([*self.action_names, *self.state_names]), r"\w+"])

    def _words(self, text: str) -> Iterator[_Word]:
        end = 0
        for match in re.finditer(self._pattern, text, re.IGNORECASE):
            word = match[0]
            state = _meaning(cell_named(word) if self.grid else word, self.state_names)
            actions = self._actions_in(word)
            if state or actions:
                yield _Word(
                    word,
                    state,
                    actions,
                    text[end : match.start()],
                    text[match.end() : match.end() + _LONGEST_SIGN],
                )
                end = match.end()
            elif word.lower() not in _FILLER:
                raise Unreadable(f"{quote(word.strip())} means nothing here")

    def _entries(self, text: str) -> list[tuple[str, frozenset[str]]]:
        text = re.sub(_IN_ALL_STATES, "", re.sub(_FUNCTION, "", text))
        if not any(re.search(r"[()]| (?:as|with)\b", name) for name in self.action_names):
            text = re.sub(_ASIDE, "", re.sub(_REMARK, "", text))
        words = list(self._words(text))
        is_by_state = any(word.state and not word.actions for word in words) or any(
            word.state and re.match(_BEFORE_ITS_ACTION, word.after) for word in words
        )
        if not is_by_state:
            return self._in_order(words)
        states = [word.state for word in words if word.state and not word.actions]
        opening = [word.state for word in words[: len(states)]]
        if len(states) > 1 and opening == states:
            return self._under_heading(states, words[len(states) :])
        return _after_states(words) if words[0].state else _before_states(words)

    def _in_order(self, words: Sequence[_Word]) -> list[tuple[str, frozenset[str]]]:
        """One action for each state, or one for all."""
        groups = _groups(words)
        with_choice = [state for state, own in self.actions.items() if len(own) > 1]
        for states in (list(self.actions), with_choice):
            if len(groups) == len(states):
                return list(zip(states, groups, strict=True))
        if len(groups) == 1:
            return [(state, groups[0]) for state in with_choice]
        found = count(len(groups), "action")
        raise Unreadable(f"it has {found} without names, for {count(len(self.actions), 'state')}")

    def _under_heading(
        self, states: Sequence[str], words: Sequence[_Word]
    ) -> list[tuple[str, frozenset[str]]]:
        """A row of states over a row of actions, or `A, B: left`."""
        groups = _groups(words)
        acting = [state for state in states if state in self.actions]
        if len(groups) == 1:
            groups *= len(acting)
        if len(groups) != len(acting):
            raise Unreadable
        return list(zip(acting, groups, strict=True))


def _spellings(meanings: Mapping[str, str]) -> dict[str, str]:
    """The names as they are, and in lower case where that is clear."""
    lowered = [name.lower() for name in meanings]
    clear = {
        name.lower(): each for name, each in meanings.items() if lowered.count(name.lower()) == 1
    }
    return clear | dict(meanings)


def _shortened(names: Sequence[str], taken: Collection[str]) -> dict[str, str]:
    return {start: name for start, name in abbreviations(names).items() if start not in taken}


def _meaning(word: str, spellings: Mapping[str, str]) -> str | None:
    return spellings.get(word) or spellings.get(word.lower())


def _longest_first(names: Collection[str]) -> list[str]:
    """A pattern for each, so that no name is taken for a shorter one with which it starts."""
    return [_whole_word(name) for name in sorted(names, key=len, reverse=True)]


def _whole_word(name: str) -> str:
    opening = r"(?<!\w)" if re.match(r"\w", name) else ""
    closing = r"(?!\w)" if re.search(r"\w$", name) else ""
    return opening + re.escape(name) + closing


def _is_alternative(word: _Word) -> bool:
    return bool(re.search(r"\bor\b|^/$", word.before))


def _groups(words: Sequence[_Word]) -> list[frozenset[str]]:
    """Actions with no states. Those joined by `or` or a slash are for one state."""
    groups: list[frozenset[str]] = []
    for word in words:
        if groups and _is_alternative(word):
            groups[-1] |= set(word.actions)
        else:
            groups += (frozenset([action]) for action in word.actions)
    return groups


def _after_states(words: Sequence[_Word]) -> list[tuple[str, frozenset[str]]]:
    """Each state, with the actions that follow it."""
    entries: list[tuple[str, list[_Word]]] = []
    for word in words:
        if word.state and (not entries or _starts_entry(word, entries[-1][1])):
            entries.append((word.state, []))
        else:
            entries[-1][1].append(word)
    found = []
    shared: frozenset[str] = frozenset()  # by the states of `A, B: left`
    for state, own in reversed(entries):
        if len(own) > 1 and own[0].text in _RIGHT_ARROWS and not own[0].before.strip(" )"):
            own = own[1:]  # the arrow of `(1, 2) → U` is no action
        if own or not _is_listed_with_next(state, words):
            shared = frozenset(action for word in own for action in word.actions)
        found.append((state, shared))
    return found


def _is_listed_with_next(state: str, words: Sequence[_Word]) -> bool:
    return any(word.state == state and re.match(r",| and ", word.after) for word in words)


def _starts_entry(word: _Word, actions_so_far: Sequence[_Word]) -> bool:
    """For the name of a state, which may be that of an action too."""
    if not word.actions or re.match(r"[)\]]* ?[:=]", word.after):
        return True
    return bool(actions_so_far) and bool(re.match(r"\)? ?(?:→|->)| (?!or\b)\w", word.after))


def _before_states(words: Sequence[_Word]) -> list[tuple[str, frozenset[str]]]:
    """`fast in cool, slow in warm and hot`."""
    found = []
    actions: frozenset[str] = frozenset()
    is_after_state = False
    for word in words:
        if word.state and not word.actions:
            found.append((word.state, actions))
        else:
            actions = frozenset(word.actions if is_after_state else [*actions, *word.actions])
        is_after_state = not word.actions
    if not is_after_state:
        raise Unreadable
    return found
