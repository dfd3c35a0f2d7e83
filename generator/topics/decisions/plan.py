"""Planning on a known model: each run, worked out once and on demand."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import islice

from generator.contract.case import Difficulty
from generator.core.errors import SheetError, mistake
from generator.core.inexact import Real, bounded
from generator.core.limits import Budget, Limits
from generator.core.linear import effort
from generator.core.numbers import simplest
from generator.core.rounding import Printer, as_given
from generator.core.words import quote
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.method import DecisionMethod
from generator.topics.decisions.problem import QValues, Values
from generator.topics.decisions.process import RANDOM
from generator.topics.decisions.settings import first_policy, starting_values
from generator.topics.decisions.solvers.limit import Limit, limit
from generator.topics.decisions.solvers.optimum import NoLimit
from generator.topics.decisions.solvers.policy_iteration import Round, best_actions, rounds
from generator.topics.decisions.solvers.reaching import able_to_end
from generator.topics.decisions.solvers.sweeping import sweeps
from generator.topics.decisions.solvers.system import (
    System,
    Vector,
    following,
    system_of,
    vector_of,
)

# A page shows none but these sweeps of a long run.
FIRST_KEPT, LAST_KEPT = 30, 2
# Python cannot print a whole number that is much longer.
_TOO_LONG = 10**4000
# Cancelling and rounding a fraction take as long as so many products.
_PRODUCTS_PER_FRACTION = 4
# So many sweeps take about as long as solving for the limit.
_SWEEPS_PER_SOLUTION = 10

_FATES = {
    "rises": "the value of {state} rises without end, since a loop keeps paying",
    "falls": "the value of {state} falls without end, since {stuck}",
    "oscillates": "the value of {state} swings for ever, and has no limit",
    "unknown": "no exact limit can be found for {state}, where one may stay in a loop for ever",
}


class PlanningRun:
    def __init__(self, problem: KnownModel, method: DecisionMethod, limits: Limits) -> None:
        """Raises `SheetError` if `policy` or `initial` does not suit the problem."""
        self.problem = problem
        self.method = method
        self.limits = limits
        self.process = problem.process
        self.first_policy = first_policy(problem, method.policy)
        self.initial = starting_values(problem, method)
        self.in_place = method.updates == "in-place"
        # The one that the sweeps follow. Under value iteration they take the best action.
        self.policy = self.first_policy if method.algorithm == "policy-evaluation" else None
        if self.policy is not None and method.policy is None:
            self._refuse_open_choice()

    def _refuse_open_choice(self) -> None:
        """The values of a policy that nobody named are no answer to anything."""
        for state, own in self.process.actions.items():
            if len(own) > 1:
                fault = f"there is no policy to evaluate, and {quote(state)} has a choice"
                remedy = f"add `policy`: a table of state to action, one action, or `{RANDOM}`"
                raise mistake(self.method.at("algorithm"), f"{fault}; {remedy}")

    @property
    def is_policy_iteration(self) -> bool:
        return self.method.algorithm == "policy-iteration"

    @cached_property
    def printer(self) -> Printer:
        """Sweeps over decimals give decimals. A limit is in fractions if all of it can be."""
        given = {self.process.discount, *self.process.rewards.values(), *self.initial.values()}
        for outcome in self.process.outcomes:
            given.update((outcome.chance, outcome.reward))
        printer = self.method.printer(given)
        has_fractions = any("/" in as_given(number).figures for number in given)
        if self.method.iterations is not None and not has_fractions:
            return printer._replace(fractions=False)
        return printer.among(self.values.values())

    @cached_property
    def system(self) -> System:
        return system_of(self.process)

    @cached_property
    def _swept(self) -> System:
        if self.policy is None:
            return self.system
        return following(self.process, self.system, self.policy)

    @property
    def _start(self) -> Vector:
        return vector_of(list(self.initial.values()))

    def _sweeps(self, budget: Budget) -> Iterator[Vector]:
        run = sweeps(self._swept, self._start, self.in_place, budget)
        return islice(run, self.method.iterations)

    @cached_property
    def kept_sweeps(self) -> dict[int, Vector]:
        """The first and the last, by their numbers. The start is number 0."""
        last = self.method.iterations or 0
        kept = {0: self._start}
        budget = Budget(self.limits, "lower `iterations`, or remove it to get the limit")
        for number, values in enumerate(self._sweeps(budget), 1):
            if number <= FIRST_KEPT or number > last - LAST_KEPT:
                kept[number] = values
        return kept

    @cached_property
    def all_sweeps(self) -> list[Values]:
        """From the first. Raises `LimitError`."""
        states = len(self.process.states)
        remedy = "lower `iterations`, or ask for `values`"
        if states * (self.method.iterations or 0) > self.limits.tree:
            raise self.limits.past_tree(remedy, "table of sweeps", "values")
        budget = Budget(self.limits, remedy)
        found = []
        for values in self._sweeps(budget):
            products = _PRODUCTS_PER_FRACTION * states
            budget.spend(operations=effort(products, values.denominator, values.denominator))
            found.append(self.values_in(values))
        return found

    @cached_property
    def limit(self) -> Limit:
        budget = Budget(self.limits, "set `iterations`, or use fewer states or simpler numbers")
        try:
            return limit(self._swept, self._start, self.in_place, budget)
        except NoLimit as error:
            whose = "" if self.policy is None else f"under {self._the_policy}, "
            remedy = "set `iterations`, or a `discount` below 1"
            if self.policy is not None and self._can_always_end:
                remedy = f"give a `policy` that ends, or {remedy}"
            raise self._refusal(error, whose, remedy) from None

    @cached_property
    def rounds(self) -> list[Round]:
        budget = Budget(self.limits, "use `value-iteration`, or fewer states or simpler numbers")
        found = []
        try:
            for each in rounds(self.process, self.system, self.first_policy, budget):
                found.append(each)
        except NoLimit as error:
            whose = f"under {self._the_policy}, "
            remedy = "set a `discount` below 1"
            if found:
                whose = f"after round {len(found)}, "
            elif self._can_always_end:
                remedy = f"start from a `policy` that ends, such as `random`, or {remedy}"
            raise self._refusal(error, whose, remedy) from None
        return found

    @property
    def _can_always_end(self) -> bool:
        """Whether some policy ends from every state, as the random one then does."""
        return len(able_to_end(self.system)) == len(self.process.states)

    @property
    def _the_policy(self) -> str:
        return "this policy" if self.method.policy else "the policy of each state's first action"

    def _refusal(self, error: NoLimit, whose: str, remedy: str) -> SheetError:
        stuck = "it never ends" if whose else "no way leads from there to a terminal"
        state = quote(self.process.states[error.state])
        fault = _FATES[error.fate].format(state=state, stuck=stuck)
        place = self.method.at("policy" if self.method.policy else "algorithm")
        return mistake(place, f"with no discount, {whose}{fault}; {remedy}")

    @property
    def final(self) -> Vector:
        if self.is_policy_iteration:
            return self.rounds[-1].values
        if self.method.iterations is None:
            return self.limit.values
        return self.kept_sweeps[self.method.iterations]

    def _number(self, numerator: int, denominator: int) -> Real:
        """A limit stays exact however long it is, as far as it can be printed."""
        number = simplest(Fraction(numerator, denominator))
        is_printable = max(abs(number.numerator), number.denominator) < _TOO_LONG
        return number if self.method.iterations is None and is_printable else bounded(number)

    def values_in(self, vector: Vector) -> Values:
        numerators = zip(self.process.states, vector.numerators, strict=True)
        return {state: self._number(each, vector.denominator) for state, each in numerators}

    def q_values_from(self, vector: Vector) -> QValues:
        denominator = vector.denominator * self.system.scale
        found = {}
        for number, state in enumerate(self.process.states):
            if state in self.process.actions:
                worths = (self._number(n, denominator) for n in self.system.worths(number, vector))
                found[state] = dict(zip(self.process.actions[state], worths, strict=True))
        return found

    @cached_property
    def values(self) -> Values:
        return self.values_in(self.final)

    @cached_property
    def q_values(self) -> QValues:
        return self.q_values_from(self.final)

    @cached_property
    def best_actions(self) -> dict[str, list[str]]:
        return best_actions(self.process, self.system, self.final)

    def difficulty(self) -> Difficulty:
        """A variant has a limit too, and about as many rounds. It gains no tie or long limit."""
        solutions = 1 + (self.method.iterations or 0) // _SWEEPS_PER_SOLUTION
        if self.is_policy_iteration:
            solutions = len(self.rounds)
        # Sweeps over friendly numbers are as easy whether or not their last digits are printed.
        is_exact = self.method.iterations is None and not self.printer.rounds(self.values.values())
        has_no_tie = all(len(best) == 1 for best in self.best_actions.values())
        return Difficulty(solutions * self.system.size, kept=(is_exact, has_no_tie))
