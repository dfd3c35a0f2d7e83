"""The order in which backtracking would try the values of its first variable."""

from __future__ import annotations

from generator.answers.lists import InOrder
from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Doubtful
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, once, table, unbroken
from generator.core.numbers import Value, decimal, to_json
from generator.core.words import capital, series, strong
from generator.reading.nodes import Node
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.opening import dead_end, opening_conventions
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_list, as_set
from generator.topics.constraints.wording import as_on_the_page


def _size(lost: Domains) -> int:
    return sum(map(len, lost.values()))


def _row(value: Value, lost: Domains) -> tuple[object, ...]:
    which = "; ".join(unbroken(f"{other}: ") + as_list(gone) for other, gone in lost.items())
    return decimal(value), _size(lost), which


class NextValues(Ask[ConstraintCase]):
    """Those of the variable that `of` has `named`, or else of the one that the search picks."""

    name = "next-values"
    spellings = ("next-value",)

    def __init__(self, named: str = "") -> None:
        self.named = named

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase]:
        from generator.topics.constraints.pointed.names import one_free_name_in  # few need it

        return NextValues(one_free_name_in(of, case.problem, self.name))

    def variable(self, case: ConstraintCase) -> str:
        """Empty if none is named, and the search takes no step."""
        return self.named or next(iter(case.outset.tied), "")

    def values(self, case: ConstraintCase) -> dict[Value, Domains]:
        variable = self.variable(case)
        return case.first_values(variable) if variable else {}

    def question(self, case: ConstraintCase) -> str:
        values = f"{case.problem.value_noun}s"
        if self.named:
            return (
                f"If a new search assigns {self.named} first, in what order are its {values} tried?"
            )
        return f"In what order are the {values} of the next {case.problem.variable_noun} tried?"

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        picking = [] if self.named else conventions.of_variable_order(case)
        return [*opening_conventions(case), *picking, conventions.of_value_order(case)]

    def value(self, case: ConstraintCase) -> Json:
        return [to_json(value) for value in self.values(case)]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        problem, variable, values = case.problem, self.variable(case), self.values(case)
        noun = problem.value_noun
        if not values:
            why = dead_end(case) or f"Every {problem.variable_noun} is fixed from the start."
            yield Answer(f"Of the {noun}s, {strong('none')} is tried.", once(why))
            return
        order = strong(series([decimal(value) for value in values]))
        yield Answer(f"For {variable}, the order is {order}.", once(dead_end(case)))
        yield Working(self.why_this_variable(case), self.what_is_left(case))
        if case.method.value_order == "lcv" and len(values) > 1:
            header = f"{capital(noun)} of {variable}", "Rules out", "Which"
            yield table(header, (_row(*each) for each in values.items()), "lcl")

    def why_this_variable(self, case: ConstraintCase) -> str:
        tied = case.outset.tied
        if self.named or len(tied) == 1:
            return ""
        return f"{tied[0]} is listed first of the {case.problem.variable_noun}s that tie."

    def what_is_left(self, case: ConstraintCase) -> str:
        variable = self.variable(case)
        left = case.outset.domains[variable]
        if left == case.problem.domains[variable]:
            return ""
        return f"Before the first step, {variable} has only {as_set(left)} left."

    def shape(self, case: ConstraintCase) -> InOrder[str]:
        return shapes.values_in_order(case.problem).called("lcv order tries tried")

    def judge(
        self, case: ConstraintCase, theirs: tuple[str, ...], right: tuple[str, ...]
    ) -> Judgement:
        """An author's text may ask only which value is first, so a person marks that answer."""
        if len(right) > 1 and theirs == right[:1]:
            noun = case.problem.value_noun
            raise Doubtful(f"it has one {noun}, which answers only a question about the first")
        return super().judge(case, theirs, right)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("argument" if case.method.value_order == "lcv" else "line")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        """If LCV changes the listed order, it does so in a variant."""
        values = tuple(self.values(case))
        is_reordered = bool(values) and values != case.outset.domains[self.variable(case)]
        return Difficulty(len(values), same=(bool(dead_end(case)),), kept=(is_reordered,))

    def step_fault(self, case: ConstraintCase, step: int, theirs: str) -> str:
        sizes = {str(value): _size(lost) for value, lost in self.values(case).items()}
        typed, noun = as_on_the_page(theirs), case.problem.value_noun
        if theirs not in sizes:
            return f"{typed} is not in the domain at that point"
        if theirs in list(sizes)[:step]:
            return f"{typed} was tried already"
        if sizes[theirs] > list(sizes.values())[step]:
            return f"another {noun} rules out fewer than {typed} does"
        ties = " rules out as few, and" if case.method.value_order == "lcv" else ""
        return f"another {noun}{ties} is listed before {typed}"
