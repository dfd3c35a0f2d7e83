"""An answer that lists the factors of an elimination, with or without their numbers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction

from generator.contract.forms import Count, Form, Numeral, credit
from generator.contract.forms.nothing import read_or_none
from generator.contract.forms.rounded import Rounded
from generator.contract.forms.written import Written, one_number
from generator.contract.notation import as_text
from generator.core.records import NamedTuple
from generator.core.words import listing
from generator.reading.nodes import Node, Scalar
from generator.topics.probability.answers.factor_reading import FactorReader
from generator.topics.probability.answers.rows import Setting
from generator.topics.probability.printing import terms_plain
from generator.topics.probability.solvers.elimination import Elimination

_NO_FACTORS = r"(?i)(?:\w+ \w+ )?no (?:new )?factors?\.?"
# The `f2(U, V)` of `f2(U, V) has 4 rows`, and the unit.
_FACTOR_OR_UNIT = r"(?i)\bf_?\d*(?: ?\([^()]*\))?,?|\b(?:rows?|entries|entry|values?|numbers?)\b"


class Given(NamedTuple):
    """One factor of an answer. It has no `rows` if it is only a scope."""

    scope: frozenset[str]
    rows: frozenset[tuple[Setting, Written]]
    eliminated: str | None


Listed = tuple[Given, ...]


class FactorList(Form[Listed]):
    """The steps at `numbered` need their numbers. If none does, only scopes are read."""

    def __init__(self, run: Elimination, number: Rounded, numbered: Collection[int]) -> None:
        self.run = run
        self.number = number
        self.numbered = numbered

    def read(self, node: Node) -> Listed:
        if re.fullmatch(_NO_FACTORS, as_text(node)):
            return ()
        reader = FactorReader(self.run.net, self.run.fixed, with_tables=bool(self.numbered))
        typed = read_or_none(node, reader.read) or []
        factors = [
            Given(scope, frozenset((key, one_number(text)) for key, text in rows), eliminated)
            for scope, rows, eliminated in typed
        ]
        return tuple(self._only_sums(factors))

    def _only_sums(self, factors: list[Given]) -> list[Given]:
        """Some courses also list the starting factors, each product, or the last one."""
        plan = self.run.plan
        start = Counter(map(frozenset, plan.start))
        if Counter(factor.scope for factor in factors[: len(plan.start)]) == start:
            factors = factors[len(plan.start) :]
        for index, step in enumerate(plan.steps):
            scopes = [factor.scope for factor in factors[index : index + 2]]
            if scopes == [set(step.joined), set(step.scope)]:
                del factors[index]
        if [factor.scope for factor in factors[len(plan.steps) :]] == [set(plan.kept)]:
            return factors[:-1]
        return factors

    def same(self, theirs: Listed, right: Listed) -> bool:
        return self.first_wrong_step(theirs, right) is None and not self.lacking(theirs)

    def lacking(self, theirs: Listed) -> list[int]:
        """The steps whose numbers are asked for, and not given."""
        return [step for step, mine in enumerate(theirs) if step in self.numbered and not mine.rows]

    def first_wrong_step(self, theirs: Listed, right: Listed) -> int | None:
        for step, (mine, due) in enumerate(zip(theirs, right, strict=False)):
            if not _has_the_scope(mine, due) or self.numbers_fault(mine, due):
                return step
        return None if len(theirs) == len(right) else min(len(theirs), len(right))

    def credit(self, theirs: Listed, right: Listed) -> Fraction:
        """Up to the first wrong scope, a share for each scope and one for each table asked for."""
        found = 0
        for step, (mine, due) in enumerate(zip(theirs, right, strict=False)):
            if not _has_the_scope(mine, due):
                break
            found += 1
            if step in self.numbered and mine.rows and not self.numbers_fault(mine, due):
                found += 1
        surplus = max(0, len(theirs) - len(right))
        return credit.of_table(found, len(right) + len(self.numbered), spoilt=surplus)

    def numbers_fault(self, mine: Given, due: Given) -> str:
        """What is wrong with the first wrong row, in a factor of the right scope."""
        if not mine.rows or not due.rows:
            return ""
        names = self.run.net.in_order(due.scope)
        numbers = dict(due.rows)
        wrong = {
            key: number
            for key, number in sorted(mine.rows)
            if not self.number.same(number, numbers[key])
        }
        given = dict(mine.rows)
        for setting in self.run.net.settings(names):
            if setting not in given:
                return f"it has no number{self._for_row(names, setting)}"
            if setting in wrong:
                reason = self.number.fault(wrong[setting], numbers[setting])
                fault = f"its number{self._for_row(names, setting)} is wrong"
                return f"{fault}: {reason}" if reason else fault
        return ""

    def _for_row(self, names: Sequence[str], setting: Setting) -> str:
        terms = terms_plain(self.run.net, names, dict(zip(names, setting, strict=True)))
        return terms and f" for {terms}"

    def _due(self, index: int) -> Given:
        step, net = self.run.plan.steps[index], self.run.net
        values = self.run.new_factors[index].values if net.has_numbers else []
        rows = zip(net.settings(step.scope), map(Written, values), strict=False)
        return Given(frozenset(step.scope), frozenset(rows), step.eliminated)

    def step_fault(self, index: int, mine: Given) -> str:
        """It names no variable that the factor should have."""
        steps = self.run.plan.steps
        due = self._due(index)
        name = f"f{index + 1}"
        if mine.eliminated not in (None, due.eliminated):
            return f"{name} does not come from summing out {mine.eliminated}"
        if mine.scope == due.scope:
            return f"{name} has the right variables, but {self.numbers_fault(mine, due)}"
        for other in steps[index + 1 :]:
            if mine.scope == self.run.plan.scope_instead(index, other.eliminated):
                return f"{name} is what summing out {other.eliminated} makes, and that comes later"
        gone = [step.eliminated for step in steps[: index + 1] if step.eliminated in mine.scope]
        if gone:
            return f"{name} cannot have {listing(gone)}: a variable is gone once it is summed out"
        if mine.scope - due.scope:
            return f"{name} has a variable that is in none of the factors that this step multiplies"
        return f"{name} lacks a variable of the factors that this step multiplies"


def _has_the_scope(mine: Given, due: Given) -> bool:
    return mine.scope == due.scope and mine.eliminated in (None, due.eliminated)


class RowCount(Count):
    """A number of rows, which may come with the factor that has them."""

    def read(self, node: Node) -> Numeral:
        text = re.sub(r"(?i)\b(?:has|with)\b(?= \d)", "=", as_text(node))
        text = re.sub(r" +(?=[.,)])|\(\s*\)", "", re.sub(_FACTOR_OR_UNIT, "", text))
        return super().read(Scalar(node.place, text.strip(" :,")))
