"""The domains of some variables: at one moment, or after each step of a search."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from generator.answers.series import Series
from generator.answers.shape import Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.working import Answer, Steps, Working, unbroken
from generator.core.words import agree, listing, strong
from generator.reading.nodes import Node
from generator.topics.constraints import shapes
from generator.topics.constraints.asks.grids import cell_for_each_variable, domains_fit_a_row
from generator.topics.constraints.asks.step_table import (
    after_step,
    blank_step_table,
    table_of_domains,
)
from generator.topics.constraints.asks.strikes import Pruning, bearing_on, fault_in_domain, reasons
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import TypedDomains
from generator.topics.constraints.values import as_set


def _domains_of(names: Sequence[str]) -> str:
    return f"the {agree(len(names), 'domain', 'domains')} of {listing(names)}"


def _with_bare_nothing(
    theirs: TypedDomains, right: TypedDomains, names: Sequence[str]
) -> TypedDomains:
    """Where one variable is asked about, `none` with no name is its empty domain."""
    is_empty = len(names) == 1 and not any(values for _, values in right)
    return right if is_empty and not theirs else theirs


class SomeDomains(PointedAsk[ConstraintCase]):
    """After AC-3, or before a search. The working is why they lose what they do."""

    def __init__(
        self,
        whole: Ask[ConstraintCase],
        case: ConstraintCase,
        of: Node,
        pruning: Callable[[ConstraintCase], Pruning],
    ) -> None:
        super().__init__(whole, case, of)
        self.pruning = pruning

    def question(self, case: ConstraintCase) -> str:
        return f"Give {_domains_of(self.names)} {self.pruning(case).moment}."

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        _, domains, strikes, ending = self.pruning(case)
        left = "; ".join(name + unbroken(" ∈ ") + as_set(domains[name]) for name in self.names)
        yield Answer(f"{strong(left)}.", ending)
        if bearing := bearing_on(strikes, self.names):
            yield from reasons(case, bearing)
        else:
            yield Working(
                f"No {case.problem.value_noun} of {listing(self.names, 'or')} is removed."
            )

    def room(self, case: ConstraintCase) -> RoomNeeded:
        in_a_row = domains_fit_a_row({name: case.problem.domains[name] for name in self.names})
        room = cell_for_each_variable(case.problem, "Domain", in_a_row, self.names)
        return room._replace(working="below")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        """If one of them shrinks, so does one in a variant."""
        whole = self.whole.difficulty(case)
        shrinks = any(strike.variable in self.names for strike in self.pruning(case).strikes)
        return whole._replace(kept=(*whole.kept, shrinks))

    def meant(
        self, case: ConstraintCase, theirs: TypedDomains, right: TypedDomains
    ) -> TypedDomains:
        return _with_bare_nothing(shapes.with_unchanged(case.problem, theirs), right, self.names)

    def judge(self, case: ConstraintCase, theirs: TypedDomains, right: TypedDomains) -> Judgement:
        return self.shape(case).compare(self.meant(case, theirs, right), right)

    def fault(self, case: ConstraintCase, theirs: TypedDomains, right: TypedDomains) -> str:
        strikes = self.pruning(case).strikes
        return fault_in_domain(case, strikes, self.meant(case, theirs, right), right)


class SomeDomainsByStep(PointedAsk[ConstraintCase]):
    """Under backtracking. A step has no entry for a variable that is assigned."""

    def question(self, case: ConstraintCase) -> str:
        return f"Give {_domains_of(self.names)} after each assignment."

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        if not case.trace.steps:
            yield from self.whole.explain(case, figure)
            return
        yield Answer(f"The table has {_domains_of(self.names)} after each assignment.")
        yield table_of_domains(case, self.names)

    def shape(self, case: ConstraintCase) -> Series[TypedDomains]:
        """A list on a screen grows only as its steps are filled in, so none need be empty."""
        guide = f"Where a {case.problem.variable_noun} is assigned, give just its value."
        return Series(self.narrowing(case).table, guide=guide)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return blank_step_table(case, self.names)

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        """If one of them shrinks in a step, so does one in a variant."""
        whole, first = self.whole.difficulty(case), case.trace.root.domains or {}
        after = (step.domains or {} for step in case.trace.steps)
        shrinks = any(left[v] != first[v] for left in after for v in self.names if v in left)
        return whole._replace(kept=(*whole.kept, shrinks))

    def judge(self, case: ConstraintCase, theirs: Any, right: Any) -> Judgement:
        """An answer may stop where all of them are assigned for good."""
        steps = [
            _with_bare_nothing(after_step(case, step, typed, self.names), due, self.names)
            for step, typed, due in zip(case.trace.steps, theirs, right, strict=False)
        ]
        omitted = right[len(steps) :]
        rest = theirs[len(steps) :] if any(omitted) or not omitted else omitted
        return self.shape(case).compare((*steps, *rest), right)
