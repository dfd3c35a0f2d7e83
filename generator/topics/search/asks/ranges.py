"""The values of one unknown estimate that make a heuristic admissible, or consistent."""

from __future__ import annotations

from abc import abstractmethod

from generator.answers.nothing import OrNone
from generator.answers.numbers import OneNumber
from generator.answers.ranges import ValueInterval, ValueRange
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, once, table
from generator.core.numbers import INFINITY, decimal, to_json
from generator.core.words import strong
from generator.topics.search.asks.arguments import (
    applied,
    inconsistency_in_words,
    overestimate_in_words,
    route_in_words,
)
from generator.topics.search.asks.heuristic import ZERO_AT_GOALS, states_judged
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.heuristics import Overestimate, Space
from generator.topics.search.solvers.ranges import (
    Bound,
    Estimate,
    Range,
    admissible_range,
    consistent_range,
)
from generator.topics.search.wording import Row, kept_whole


def _unknown(case: SearchCase) -> str:
    unknown = case.problem.unknown_state()
    assert unknown is not None
    return unknown


def _symbol(case: SearchCase) -> str:
    """As in "ℎ(B)"."""
    return applied("ℎ", case.problem.shown(_unknown(case)))


def _space(case: SearchCase) -> Space:
    space = Space.uninformed(case.problem, case.limits, "give a smaller graph")
    while not space.complete:
        space.explore(len(space.states))
    return space


def _in_symbols(symbol: str, found: Range) -> str:
    low, high = decimal(found.low), decimal(found.high)
    if found.low == found.high:
        return f"{symbol} = {low}"
    if found.high == INFINITY:
        return f"{symbol} ≥ {low}"
    return f"{low} ≤ {symbol} ≤ {high}"


class UnknownRange(Ask[SearchCase]):
    """The values at the node `unknown` with which the whole heuristic has some `quality`."""

    quality: str

    @abstractmethod
    def solve(self, space: Space, estimate: Estimate, unknown: str) -> Range:
        """The range within a complete space."""

    @abstractmethod
    def working(self, case: SearchCase, found: Range) -> Steps:
        """Where the bounds come from, for a node that the start reaches."""

    def found(self, case: SearchCase) -> Range:
        assert case.problem.estimate
        return self.solve(_space(case), case.problem.estimate, _unknown(case))

    def question(self, case: SearchCase) -> str:
        kept = "With the other estimates as they are"
        return f"{kept}, for which values of {_symbol(case)} is ℎ {self.quality}?"

    def question_after(self, case: SearchCase, previous: object) -> str:
        if isinstance(previous, UnknownRange):
            return f"For which is it {self.quality}?"
        return self.question(case)

    def needs(self, case: SearchCase) -> str:
        if not case.problem.is_listed:
            return f"`kind: graph`; for a formula, ask `{self.quality}`"
        if case.problem.unknown_state() is None:
            return "the node whose estimate is sought; add `unknown` to `given`"
        return case.need_heuristic()

    def conventions(self, case: SearchCase) -> list[Convention]:
        judged = [each._replace(sentence=each.in_full) for each in states_judged(case)]
        return [*judged, Convention("sign of ℎ", "No estimate is negative.")]

    def value(self, case: SearchCase) -> Json:
        found = self.found(case)
        return None if found.is_empty else [to_json(found.low), to_json(found.high)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        problem, found, symbol = case.problem, self.found(case), _symbol(case)
        if found.is_empty:
            yield Answer(f"{strong('No value')} of {symbol} makes ℎ {self.quality}.")
        else:
            values = strong(kept_whole(_in_symbols(symbol, found)))
            yield Answer(f"ℎ is {self.quality} exactly when {values}.")
        if found.obstacle:
            if isinstance(found.obstacle, Overestimate):
                fault = overestimate_in_words(problem, found.obstacle)
            else:
                fault = inconsistency_in_words(problem, found.obstacle)
            yield Working(fault, f"That is so whatever {symbol} is.")
        elif _unknown(case) in _space(case).index:
            yield from self.working(case, found)
        else:
            unreached = f"The start cannot reach {problem.shown(_unknown(case))}"
            yield Working(once(f"{unreached}, so ℎ is not judged there."))

    def shape(self, case: SearchCase) -> OrNone[ValueInterval]:
        node = _unknown(case)
        functions = ("h", *case.problem.heuristic_names())
        spellings = [node, "h", "x", f"h_{node}", *(f"{name}({node})" for name in functions)]
        return OrNone(ValueRange(spellings), "no value will do").called("values")

    def fault(
        self, case: SearchCase, theirs: ValueInterval | None, right: ValueInterval | None
    ) -> str:
        if theirs is None:
            return f"some value makes ℎ {self.quality}"
        too_wide = f"ℎ is not {self.quality} with your {{}} value"
        if right is None or not right.low.value <= theirs.low.value <= right.high.value:
            return too_wide.format("least")
        is_rounded_up = OneNumber().compare(theirs.high, right.high).is_right
        if theirs.high.value > right.high.value and not is_rounded_up:
            return too_wide.format("greatest")
        return f"a value that you leave out makes ℎ {self.quality} too"

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        """A variant has the same kind of answer, and a value to mend if the original has one."""
        found = self.found(case)
        outcome = found.is_empty, found.obstacle is None, found.high == INFINITY
        given = case.problem.value_at_unknown()
        needs_mending = given is not None and not found.low <= given <= found.high
        return Difficulty(same=outcome, kept=(found.low > 0, needs_mending))


class AdmissibleRange(UnknownRange):
    """From 0 to the node's true cost, unless another node overestimates."""

    name = "admissible-range"
    quality = "admissible"

    def solve(self, space: Space, estimate: Estimate, unknown: str) -> Range:
        return admissible_range(space, estimate, unknown)

    def working(self, case: SearchCase, found: Range) -> Steps:
        node = case.problem.shown(_unknown(case))
        bound = kept_whole(f"{_symbol(case)} ≤ {decimal(found.high)}")
        if not found.path:
            reason = f"No path leads from {node} to a goal, so no value overestimates there."
        elif len(found.path) == 1:
            reason = f"{node} is a goal, so its true cost is 0, and admissibility needs {bound}."
        else:
            route = route_in_words(case.problem, found.path)
            reason = (
                f"A cheapest way from {node} to a goal is {route}, "
                f"at a cost of {decimal(found.high)}, so admissibility needs {bound}."
            )
        yield Working(reason, "No other estimate exceeds its true cost.")


class ConsistentRange(UnknownRange):
    """Each move into the node is a lower bound, and each move out of it an upper one."""

    name = "consistent-range"
    quality = "consistent"

    def solve(self, space: Space, estimate: Estimate, unknown: str) -> Range:
        return consistent_range(space, estimate, unknown)

    def conventions(self, case: SearchCase) -> list[Convention]:
        at_goals = ZERO_AT_GOALS._replace(matters=case.problem.is_goal(_unknown(case)))
        return [*super().conventions(case), at_goals]

    def working(self, case: SearchCase, found: Range) -> Steps:
        node, symbol = case.problem.shown(_unknown(case)), _symbol(case)
        sentences = [
            "For consistency, no move may lower ℎ by more than its cost.",
            f"Only a move to or from {node} could do so.",
        ]
        if case.problem.is_goal(_unknown(case)):
            sentences.append(f"As {node} is a goal, {symbol} must also be 0.")
        if found.is_empty:
            low, high = decimal(found.low), decimal(found.high)
            sentences.append(f"No value is both at least {low} and at most {high}.")
        yield Working(*sentences)
        rows = [self.row(case, found, bound) for bound in found.bounds]
        yield table(("Move", "ℎ before ≤ cost + ℎ after", "Bound"), rows, "lll")

    def row(self, case: SearchCase, found: Range, bound: Bound) -> Row:
        """The tightest bounds are in bold."""
        node, other = case.problem.shown(_unknown(case)), case.problem.shown(bound.other)
        symbol, h, cost = _symbol(case), decimal(bound.h), decimal(bound.cost)
        if bound.side == "low":
            move, inequality = f"{other} → {node}", f"{h} ≤ {cost} + {symbol}"
            result, tightest = f"{symbol} ≥ {decimal(bound.value)}", found.low
        else:
            move, inequality = f"{node} → {other}", f"{symbol} ≤ {cost} + {h}"
            result, tightest = f"{symbol} ≤ {decimal(bound.value)}", found.high
        return move, inequality, strong(result) if bound.value == tightest else result
