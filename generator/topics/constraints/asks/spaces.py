"""The size of the search space, and its solutions."""

from __future__ import annotations

from collections import Counter
from math import prod
from typing import Any, ClassVar

from generator.core.numbers import decimal, to_json
from generator.core.words import agree, capital, count, listing, power, some, strong
from generator.topic import forms
from generator.topic.base import Ask, Difficulty, Extent, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.constraints.case import ConstraintCase


class CountingAsk(Ask[ConstraintCase]):
    """An ask that no method bears on."""

    extent: ClassVar[Extent] = "argument"

    def conventions(self, case: ConstraintCase) -> list[str]:
        return []

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(same=(bool(case.solution_count.total),))

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.Count()


def _sizes(case: ConstraintCase) -> list[int]:
    return [
        len(values)
        for variable, values in case.problem.domains.items()
        if variable not in case.problem.assigned
    ]


def _long(number: int) -> str:
    """With thousands marked, and free to break across lines if it is huge."""
    return f"{number:,}" if number < 10**30 else f"{number:,}".replace(",", " ")


class SpaceSize(CountingAsk):
    name = "space-size"
    same_in_variants = True
    example = "a whole number"

    def question(self, case: ConstraintCase) -> str:
        return "How many complete assignments are there, legal or not?"

    def value(self, case: ConstraintCase) -> Json:
        return prod(_sizes(case))

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty()

    def explain(self, case: ConstraintCase, page: Page) -> None:
        problem, sizes, total = case.problem, Counter(_sizes(case)), self.value(case)
        noun = "free " * bool(problem.assigned) + problem.variable_noun
        takes = listing(
            f"{agree(n, '', 'each of ')}{count(n, noun)} has {count(size, problem.value_noun)} to choose from"
            for size, n in sizes.items()
        )
        working = " × ".join(power(size, n) for size, n in sizes.items())
        result = (
            f"{working} = {strong(_long(total))}"
            if sizes and working != str(total)
            else strong(total)
        )
        page.answer(
            f"There {agree(total, 'is', 'are')} {result} complete {agree(total, 'assignment', 'assignments')}, "
            f"as {takes + ', whatever the others get' if sizes else 'everything is fixed'}."
        )


class SolutionCount(CountingAsk):
    name = "solution-count"
    example = "a whole number"

    def question(self, case: ConstraintCase) -> str:
        return f"How many {case.problem.solution_noun}s are there?"

    def conventions(self, case: ConstraintCase) -> list[str]:
        problem = case.problem
        return [
            f"Two {problem.solution_noun}s differ if any {problem.variable_noun} has another {problem.value_noun}."
        ]

    def value(self, case: ConstraintCase) -> Json:
        return case.solution_count.total

    def explain(self, case: ConstraintCase, page: Page) -> None:
        problem, (total, stages, split) = case.problem, case.solution_count
        variable, value = problem.variable_noun, problem.value_noun
        result = f"There {agree(total, 'is', 'are')} {strong(_long(total))} {problem.solution_noun}{'s' * (total != 1)}"
        if split and total <= 1:
            page.answer(f"{result}. A complete search finds {'no other' if total else 'none'}.")
            return
        if split:
            page.answer(
                f"{result}. A complete search finds so many for each {value} of {split[0]}:"
            )
            page.table(
                (split[0], "Solutions"), ((decimal(v), f"{n:,}") for v, n in split[1].items()), "lr"
            )
            return
        ending = f"The table adds one {variable} at a time, and counts the legal ways to assign all so far."
        if not total and len(stages) == 1:
            ending = f"No {value} of {stages[0].variable} satisfies the constraints on it alone."
        elif not total:
            ending += f" None of them can be extended to {stages[-1].variable}."
        elif all(stage.fewest == stage.most for stage in stages) and 1 < len(stages) <= 30:
            product = " × ".join(str(stage.most) for stage in stages)
            ending = (
                f"Taken in the table’s order, each {variable} has a fixed number of legal {value}s, however the "
                f"earlier ones were assigned, so the count is {product} = {total:,}."
            )
        page.answer(f"{result}. {ending}")
        rows = (
            (
                s.variable,
                some(s.earlier, 8) or "none",
                s.most if s.fewest == s.most else f"{s.fewest} to {s.most}",
                _long(s.total),
            )
            for s in stages
        )
        page.table(
            (capital(variable), "Earlier neighbors", f"Legal {value}s", "Ways so far"), rows, "llrr"
        )


class Solutions(CountingAsk):
    name = "solutions"
    example = "X = value, Y = value; X = value, Y = value; ..., in any order"
    extent: ClassVar[Extent] = "table"

    def question(self, case: ConstraintCase) -> str:
        return f"List all {case.problem.solution_noun}s."

    def value(self, case: ConstraintCase) -> Json:
        if case.solution_count.total > case.limits.tree:
            raise case.limits.past_tree("ask only for `solution-count`", "list", "solutions")
        return [
            dict(zip(case.problem.domains, map(to_json, values), strict=True))
            for values in case.solutions
        ]

    def explain(self, case: ConstraintCase, page: Page) -> None:
        total, names = len(self.value(case)), list(case.problem.domains)
        if not total:
            if "solution-count" in page.asked:
                page.answer("There are none to list.")
            else:
                SolutionCount().explain(case, page)
            return
        page.answer(
            f"The table lists {agree(total, 'the', 'all')} {strong(count(total, case.problem.solution_noun))}."
        )
        rows = [[decimal(value) for value in values] for values in case.solutions]
        if (
            sum(3 + max(len(name), *(len(row[i]) for row in rows)) for i, name in enumerate(names))
            > 80
        ):
            rows = [
                [", ".join(f"{name}={cell}" for name, cell in zip(names, row, strict=True))]
                for row in rows
            ]
            names = ["Assignment"]
        page.table(
            ["No.", *names], ([n, *row] for n, row in enumerate(rows, 1)), "r" + "l" * len(names)
        )

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(case.solution_count.total)

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.AnyOrder(case.reader.assignments)
