"""The labels of a belief about a hidden state, such as `P(X2 = rain | e1:3)`."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from generator.answers.events import CHANCE_WORDS
from generator.answers.labels import Key, Labels
from generator.answers.names import Naming
from generator.answers.remarks import is_loaded
from generator.answers.steps import with_index
from generator.answers.tokens import Token, Tokens, token
from generator.core.records import NamedTuple

_UP_TO = (":", "..", "...", "…", "-")
_OBSERVED = ("e", "o")  # the usual letters for an observation
_IN_THE_LONG_RUN = ("X∞", "X_∞", "X_inf", "Xinf")


class BeliefScope(NamedTuple):
    """The `steps` that are asked about, which are none for the long run.

    A belief rests on the `observations` up to its step, or on them all if it `is_smoothed`.
    `symbols` are all that could be observed.
    """

    steps: range
    observations: Sequence[str | None] = ()
    symbols: Collection[str] = ()
    is_smoothed: bool = False

    def is_evidence(self, given: Tokens, step: int | None) -> bool:
        """Whether the right of a bar may be what that step's belief rests on."""
        named = self._steps_in(given)
        if not self.observations:  # a chain may be said to start somewhere
            return bool(self.steps) and named == {0}
        step = self.steps[0] if len(self.steps) == 1 else step
        last = len(self.observations) if self.is_smoothed else step
        if last is None:
            return True
        seen = {at: each for at, each in enumerate(self.observations[:last], 1) if each}
        typed = [each.cut(("=",))[-1].source for each in given.pieces((",",))]
        if typed and all(each in (*self.symbols, "_") for each in typed):
            return [each for each in typed if each != "_"] == list(seen.values())
        if any(self._denies(each, seen) for each in given.pieces((",",))):
            return False
        return not named or "t" in given.words or (named >= set(seen) and max(named) <= last)

    def _denies(self, piece: Tokens, seen: Mapping[int, str]) -> bool:
        """`u1` says that the first observation is the one that starts with u, and `~u1` not."""
        stem, step = with_index(piece[-1].word)
        meant = [each for each in self.symbols if each.casefold().startswith(stem)]
        is_short = len(meant) == 1 and stem not in _OBSERVED and not piece.has(("=", *_UP_TO))
        if step is None or step not in seen or not is_short:
            return False
        return (seen[step] == meant[0]) == (piece.word(0) in ("~", "not"))

    def _steps_in(self, given: Tokens) -> set[int]:
        """Those that `e1, e2`, `e1:3` or `e1, ..., e3` names."""
        found: list[int] = []
        is_range = False
        for each in given:
            _, number = with_index(f"e{each.text}" if is_range and each.is_number else each.text)
            if number is not None and (is_range or each.text not in self.symbols):
                first = found[-1] if is_range and found else number
                found += [*range(first, min(number, len(self.observations))), number]
            is_range = each.text in _UP_TO or (is_range and each.text == ",")
        return set(found)


class BeliefLabels(Labels):
    """A hidden state: `rain`, `P(rain | e1)` or `P(X2 = rain | e1:2)`.

    A label for another step, or on other observations, is not one of them.
    """

    def __init__(self, states: Naming, scope: BeliefScope, symbols: str = "") -> None:
        super().__init__(
            states, symbols=f"{CHANCE_WORDS} b bel belief f {symbols}", indices=scope.steps
        )
        self.scope = scope

    def _asked(self, inside: Tokens) -> Tokens:
        """What is left of the bar. The observations on its right are those of the question."""
        asked, *given = inside.cut(("|",))
        others = [each for side in given for each in side if each.text not in self.scope.symbols]
        is_hedged = any(is_loaded(each.word) for each in others if each.word not in ("no", "not"))
        has_state = bool(self.scope.observations) and any(map(self._is_hidden, others))
        is_plain = not (is_hedged or has_state) and len(given) < 2
        _, step = with_index(asked.word(0))
        is_ours = all(self.scope.is_evidence(side, step) for side in given)
        return Tokens(asked if is_plain and is_ours else [])

    def _is_hidden(self, each: Token) -> bool:
        return self.axes[0].is_own(each.text) or with_index(each.word)[0] == "x"

    def _is_variable(self, tokens: Tokens) -> bool:
        """A lone number is the first state's chance, so `C1` must not mean Cold, if that is not."""
        stem, number = with_index(tokens.source)
        state = self.axes[0].at(Tokens([token(stem)]), 0) if stem else None
        if self.axes[0].at(tokens, 0) or (state and state[0] != self.axes[0].names[0]):
            return False
        if stem.casefold() in _OBSERVED and self.scope.observations and not state:
            return False
        if stem.replace(" ", "") in _IN_THE_LONG_RUN:
            return not self.scope.steps
        return stem in ("X", "X_t", "Xt") if number is None else number in self.scope.steps

    def key_in_call(self, inside: Tokens) -> Key | None:
        *variable, state = self._asked(inside).cut(("=",))
        if len(variable) > 1 or not all(map(self._is_variable, variable)):
            return None
        return super().key_in_call(state)

    def is_title(self, tokens: Tokens) -> bool:
        start = self.symbol_end(tokens, 0)
        if start and tokens.group_end(start) == len(tokens):
            return self._is_variable(self._asked(tokens[start + 1 : -1]))
        return super().is_title(tokens)

    def step_at(self, tokens: Tokens, index: int) -> int | None:
        start = self.symbol_end(tokens, index)
        if start and tokens.word(start) == "(" and self._is_variable(tokens[start + 1 : start + 2]):
            return with_index(tokens[start + 1].word)[1]
        return super().step_at(tokens, index)
