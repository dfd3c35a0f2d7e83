"""The stationary distribution of a Markov chain, from its balance equations."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import lcm

from generator.answers.beliefs import BeliefScope
from generator.answers.shape import Json
from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.eliding import Ends
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.terms import number_formula, plus, times, vector
from generator.contract.working import Answer, Argument, Steps, Working, table
from generator.core.errors import mistake
from generator.core.inexact import real_to_json
from generator.core.limits import Budget
from generator.core.numbers import Exact, fraction
from generator.core.rounding import Printed, as_given
from generator.core.words import listing, quote
from generator.document.formula import Row, Words, row
from generator.document.prose import Text, sentence
from generator.reading.nodes import Node
from generator.topics.probability.asks.belief_working import state_order
from generator.topics.probability.asks.hmm_ask import as_tabled
from generator.topics.probability.hmm_run import HmmCase
from generator.topics.probability.shapes import StateChances
from generator.topics.probability.solvers.stationary import closed_classes, period, stationary

_MOST_SUBSTITUTED = 3  # states that recur
# With more states, the answer is a table, and only the first and last equations are shown.
_MOST_IN_LINE, _EQUATIONS_AT_EACH_END = 8, 1
_LARGEST_DENOMINATOR = 10**9


class _Balance:
    """A chain with its one stationary distribution. Raises `SheetError` if it has several."""

    def __init__(self, case: HmmCase) -> None:
        self.model = model = case.problem.model
        self.closed, *others = closed_classes(model.transition)
        if others:
            first, second = (
                quote(f"{{{', '.join(model.states[state] for state in each)}}}")
                for each in (self.closed, others[0])
            )
            fault = f"the chain never leaves {first}, nor {second}"
            fault += ", so it has many stationary distributions"
            remedy = "ask for `filtered` with `steps`, or give one of them a move to the other"
            raise mistake(case.problem.at("transition"), f"{fault}; {remedy}")
        budget = Budget(case.limits, "use fewer states, or simpler chances")
        self.chances = stationary(model.transition, self.closed[0], budget)
        self.period = period(model.transition, self.closed)
        given = (chance for moves in model.transition for chance in moves)
        self.printer = case.method.printer(given, chances=True)
        self.is_in_fractions = model.is_in_fractions

    def exactly(self, number: Exact) -> Row:
        """In the notation of the model's table."""
        as_fraction = Printed(fraction(number), Fraction(number), True)
        return number_formula(as_fraction if self.is_in_fractions else as_given(number))

    def times(self, coefficient: Exact, factor: Row) -> Row:
        return factor if coefficient == 1 else row(self.exactly(coefficient), factor)

    def unknown(self, state: int) -> Row:
        return row("π(", Words(self.model.states[state]), ")")

    def terms(self, coefficients: Iterable[tuple[int, Exact]]) -> Row:
        """A sum of unknowns, each by its state and with its coefficient."""
        return _sum(self.times(each, self.unknown(state)) for state, each in coefficients if each)

    def equation(self, state: int) -> Row:
        return row(self.unknown(state), "=", self.terms(enumerate(self.model.into(state))))

    def multiple(self, state: int) -> Row:
        """Its chance, by that of the first state that recurs."""
        base = self.closed[0]
        ratio = Fraction(self.chances[state], self.chances[base])
        return row(self.unknown(state), "=", self.terms([(base, ratio)]))


def _balance(case: HmmCase) -> _Balance:
    return case.remember(_Balance, lambda: _Balance(case))


def _sum(terms: Iterable[Row]) -> Row:
    first, *others = list(terms) or [number_formula(as_given(0))]
    return row(first, *(row("+", other) for other in others))


def _substitution(balance: _Balance) -> Iterable[Text]:
    """Of two or three states that recur, each becomes a multiple of the first."""
    names, moves = balance.model.states, balance.model.transition
    base, *between, last = balance.closed
    leaving = Fraction(1 - moves[last][last])
    solved = balance.terms((state, moves[state][last] / leaving) for state in (base, *between))
    yield sentence(
        f"The equation of {names[last]} gives ", row(balance.unknown(last), "=", solved), "."
    )
    for middle in between:
        own = [
            balance.terms([(state, moves[state][middle])])
            for state in (base, middle)
            if moves[state][middle]
        ]
        if moves[last][middle]:
            put_in = _sum([*own, balance.times(moves[last][middle], row("(", solved, ")"))])
            lead = sentence(
                f"That of {names[middle]} becomes ",
                row(balance.unknown(middle), "=", put_in),
                ", so ",
            )
        else:
            lead = sentence(f"That of {names[middle]} gives ")
        then = sentence(", and then ", balance.multiple(last)) if moves[middle][last] else ""
        yield sentence(lead, balance.multiple(middle), then, ".")
    first = balance.chances[base]
    shares = (Fraction(balance.chances[state], first) for state in balance.closed)
    ratios = _sum(map(balance.exactly, shares))
    yield sentence(
        *("The chances add up to 1: ", row("(", ratios, ")", balance.unknown(base), "= 1")),
        *(", so ", row(balance.unknown(base), "=", balance.exactly(first))),
        ", and the rest follow.",
    )


def _check(balance: _Balance) -> Working:
    """The result, put into the equation of one state."""
    state = balance.closed[0]
    pairs = zip(balance.model.into(state), balance.chances, strict=True)
    inflow = plus(*(times(*pair) for pair in pairs if all(pair)))
    printer = as_tabled(balance.printer.rounding_like(balance.chances), balance.model)
    line = chain(printer, inflow, balance.chances[state])
    name = balance.model.states[state]
    return Working(
        sentence(f"Elimination solves the equations. As a check, for {name}: ", line, ".")
    )


def _in_fractions(balance: _Balance) -> Working:
    """The exact result, where the answer is rounded and that is short enough to read."""
    chances = balance.chances
    common = lcm(*(chance.denominator for chance in chances))
    is_short = len(chances) <= _MOST_IN_LINE and common <= _LARGEST_DENOMINATOR
    if not is_short or not balance.printer.among(chances).rounds(chances):
        return Working()
    numerators = ", ".join(str(chance * common) for chance in chances)
    return Working(sentence("Exactly, ", row("π"), f" = ⟨{numerators}⟩ / {common}."))


class Stationary(Ask[HmmCase]):
    name = "stationary"
    spellings = ("stationary-distribution", "steady-state", "equilibrium-distribution")

    def question(self, case: HmmCase) -> Text:
        return sentence("Find the stationary distribution ", row("π"), " of the states.")

    def value(self, case: HmmCase) -> Json:
        return list(map(real_to_json, _balance(case).chances))

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        yield from self._answer(_balance(case))
        yield from self.working(case)

    def pointed(self, case: HmmCase, of: Node) -> Ask[HmmCase]:
        return _StationaryOf(self, case, of)

    def working(self, case: HmmCase) -> Steps:
        balance = _balance(case)
        yield from self._equations(balance)
        names = balance.model.states
        if passing := [name for state, name in enumerate(names) if state not in balance.closed]:
            which = "its chance is" if len(passing) == 1 else "their chances are"
            yield Working(f"In time the chain leaves {listing(passing)} for good, so {which} 0.")
        if len(balance.closed) > _MOST_SUBSTITUTED:
            yield _check(balance)
        elif len(balance.closed) > 1:
            yield Argument(*_substitution(balance))
        yield _in_fractions(balance)
        if balance.period > 1:
            yield Working(
                f"The chain has period {balance.period}, so it need not settle:",
                "this is the share of its time in each state.",
            )

    def _answer(self, balance: _Balance) -> Steps:
        if len(balance.chances) <= _MOST_IN_LINE:
            result = stated(balance.printer, "π", vector(*balance.chances))
            yield Answer(sentence(f"Stationary {state_order(balance.model)}: ", result, "."))
            return
        printer = balance.printer.among(balance.chances)
        cells = (cell(printer, chance) for chance in balance.chances)
        yield Answer("The stationary distribution is tabulated below.")
        rows = zip(balance.model.states, cells, strict=True)
        yield table(["State", "Chance"], rows, "lc", is_answer=True)

    def _equations(self, balance: _Balance) -> Steps:
        ends = Ends.of(len(balance.chances), _MOST_IN_LINE, _EQUATIONS_AT_EACH_END)
        lead = "The chances add up to 1, and a transition leaves each as it is"
        lead += ". The first and the last of these balance equations are:" if ends.last else ":"
        yield from aligned(map(balance.equation, ends.shown), lead)

    def shape(self, case: HmmCase) -> StateChances:
        long_run = BeliefScope(steps=range(0))
        shape = StateChances(
            _balance(case).printer, case.problem.names, long_run, "pi π p_inf pinf"
        )
        return shape.called("distribution pi π")

    def room(self, case: HmmCase) -> RoomNeeded:
        return RoomNeeded("table", min(len(case.problem.names), _MOST_IN_LINE) + 2)

    def conventions(self, case: HmmCase) -> list[Convention]:
        balance = _balance(case)
        return [rounding(balance.printer, balance.chances)]

    def difficulty(self, case: HmmCase) -> Difficulty:
        balance = _balance(case)
        return Difficulty(
            len(balance.chances) ** 2,
            same=(len(balance.closed), balance.period),
            kept=(not balance.printer.rounds(balance.chances),),
        )


class _StationaryOf(PointedAsk[HmmCase]):
    whole: Stationary

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        yield from super().explain(case, figure)
        yield from self.whole.working(case)
