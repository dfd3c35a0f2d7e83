"""The Bellman equation: in general, with one state's numbers put in, and with its unknowns."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from generator.contract.arithmetic import cell, chain, links
from generator.contract.separating import separated_maths
from generator.contract.terms import ArithmeticTerm, Operand, greatest, number_formula, plus, times
from generator.contract.working import unbroken
from generator.core.inexact import Real
from generator.core.numbers import Exact
from generator.core.rounding import Printer, as_given
from generator.document.formula import (
    Formula,
    MathSpace,
    MathSymbol,
    Row,
    Scripts,
    Words,
    row,
    scripts,
)
from generator.document.prose import Text, sentence
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.problem import Values
from generator.topics.decisions.process import Outcome, Policy, Process


def of(function: Formula | str, *names: str) -> Row:
    """`V(cool)` or `Q(cool, fast)`."""
    return row(function, "(", Words(", ".join(names)), ")")


def after_sweep(number: int | str) -> Formula:
    return scripts("V", number)


def final_symbol(plan: PlanningRun) -> Formula:
    """That of the values which are the answer."""
    if plan.method.iterations is not None:
        return after_sweep(plan.method.iterations)
    return row("V") if plan.policy is None else scripts("V", superscript="π")


def _q_like(values: Formula) -> Formula:
    """Q, with the scripts of this V."""
    return values._replace(base=MathSymbol("Q")) if isinstance(values, Scripts) else row("Q")


def _pays_on_the_way(process: Process) -> bool:
    """Whether transitions have rewards. If not, the discount stands outside the sum."""
    return any(outcome.reward for outcome in process.outcomes)


def _is_random(process: Process, policy: Policy | None) -> bool:
    return policy is not None and any(len(process.taken(state, policy)) > 1 for state in policy)


def rule(process: Process, policy: Policy | None, values: Formula) -> Row:
    """The right side of the update, under a policy or else with the best action."""
    if policy is None:
        return _general(process, scripts(MathSymbol("max", "function"), "a"), "a", values)
    if _is_random(process, policy):
        return _general(process, row(scripts("∑", "a"), "π(a ∣ s)"), "a", values)
    return _general(process, row(), "π(s)", values)


def look_ahead_rule(process: Process, values: Formula) -> Row:
    return row("Q(s, a) =", _general(process, row(), "a", values))


def _general(process: Process, choice: Formula, action: str, values: Formula) -> Row:
    own = "R(s) +" if any(process.rewards[state] for state in process.actions) else ""
    total = row(choice, scripts("∑", "s'"), f"P(s' ∣ s, {action})", MathSpace("thin"))
    if _pays_on_the_way(process):
        return row(own, total, f"[R(s, {action}, s') + γ", values, "(s')]")
    return row(own, "γ", total, values, "(s')")


def _scaled(factor: Exact, operand: Operand) -> Operand:
    return operand if factor == 1 else times(factor, operand)


def _after(reward: Exact, operand: Operand) -> Operand:
    return plus(reward, operand) if reward else operand


def worked_cells(printer: Printer, arithmetic: Operand, result: Real) -> list[Text]:
    """One cell for the arithmetic, and one for its result."""
    (_, left), (sign, _) = links(printer, arithmetic, result)
    return [sentence(left), sentence(unbroken(f"{sign} "), cell(printer, result))]


def _line(printer: Printer, name: Row, sides: Sequence[Operand], result: Real) -> Row:
    terms = [side for side in sides if isinstance(side, ArithmeticTerm)]
    return chain(printer, name, *terms, result)


class Arithmetic:
    """Lines in which the numbers are put into the equation."""

    def __init__(self, plan: PlanningRun, printer: Printer | None = None) -> None:
        self.process = plan.process
        self.printer = printer or plan.printer
        self.label = plan.problem.label
        pays = _pays_on_the_way(plan.process)
        self.inner_discount = plan.process.discount if pays else 1
        self.outer_discount = 1 if pays else plan.process.discount

    def update(
        self, name: Row, state: str, policy: Policy | None, known: Values, result: Real
    ) -> Row:
        """A state's new value. Each action is worked out in a second step."""
        actions = [self.process.actions[state][each] for each in self.process.taken(state, policy)]
        terms = [self._expected(outcomes, known) for outcomes in actions]
        sides = [self._whole(state, self._joined(terms, policy))]
        numbers = [self._worked_out(outcomes, known) for outcomes in actions]
        if len(terms) > 1 and any(isinstance(term, ArithmeticTerm) for term in terms):
            sides.append(self._whole(state, self._joined(numbers, policy)))
        return _line(self.printer, name, sides, result)

    def update_by_action(
        self, name: Row, state: str, policy: Policy | None, known: Values, result: Real
    ) -> list[Row]:
        """As `update`, with a line for each action's Q-value, and then one that joins them."""
        actions = self.process.taken(state, policy)
        if len(actions) == 1:
            return [self.update(name, state, policy, known, result)]
        worths = {action: self._worth(state, action, known) for action in actions}
        printer = self.printer.among([*worths.values(), result])
        if policy is None:
            printer = printer.telling_apart(sorted(worths.values())[-2:])
        q_symbol = _q_like(name.items[0])
        lines = [
            _line(printer, of(q_symbol, self.label(state), a), [self._q(state, a, known)], worth)
            for a, worth in worths.items()
        ]
        return [*lines, _line(printer, name, [self._joined([*worths.values()], policy)], result)]

    def look_ahead(self, state: str, action: str, known: Values, result: Real) -> Row:
        name = of("Q", self.label(state), action)
        return _line(self.printer, name, [self._q(state, action, known)], result)

    def _q(self, state: str, action: str, known: Values) -> Operand:
        return self._whole(state, self._expected(self.process.actions[state][action], known))

    def _worth(self, state: str, action: str, known: Values) -> Real:
        ahead = self._worked_out(self.process.actions[state][action], known)
        return self.process.rewards[state] + self.outer_discount * ahead

    def _expected(self, outcomes: Sequence[Outcome], known: Values) -> Operand:
        return plus(
            *(
                _scaled(chance, _after(reward, _scaled(self.inner_discount, known[state])))
                for state, chance, reward in outcomes
                if chance
            )
        )

    def _worked_out(self, outcomes: Sequence[Outcome], known: Values) -> Real:
        total: Real = 0
        for state, chance, reward in outcomes:
            total += chance * (reward + self.inner_discount * known[state])
        return total

    @staticmethod
    def _joined(actions: Sequence[Operand], policy: Policy | None) -> Operand:
        if policy is None:
            return greatest(*actions)
        return _scaled(Fraction(1, len(actions)), plus(*actions))

    def _whole(self, state: str, ahead: Operand) -> Operand:
        return _after(self.process.rewards[state], _scaled(self.outer_discount, ahead))


def linear_equation(process: Process, state: str, policy: Policy, values: Formula) -> Row:
    """A state's value under a policy: its expected reward, and the values that follow."""
    taken = process.taken(state, policy)
    reward = Fraction(process.rewards[state])
    weights: dict[str, Fraction] = {}
    for action in taken:
        for outcome in process.actions[state][action]:
            chance = Fraction(outcome.chance, len(taken))
            reward += chance * outcome.reward
            weights[outcome.state] = weights.get(outcome.state, 0) + chance
    ahead = [row(_factor(weight), of(values, to)) for to, weight in weights.items() if weight]
    total = separated_maths(ahead, "+")
    if len(ahead) > 1 and process.discount != 1:
        total = row("[", total, "]")
    own = row(number_formula(as_given(reward)), "+") if reward else ""
    return row(of(values, state), "=", own, _factor(process.discount), total)


def _factor(number: Exact) -> Row:
    return row() if number == 1 else row(number_formula(as_given(number)), MathSpace("thin"))
