"""The size of the search space, and its solutions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import prod

from generator.core.numbers import decimal, to_json
from generator.core.words import agree, capital, count, listing, power, some, strong
from generator.document.blocks import Table
from generator.topic import forms
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.case import Difficulty
from generator.topic.marks import Placed
from generator.topic.working import Answer, Once, Step, Steps, table
from generator.topics.constraints.answers import Assignment
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.counting import Stage

# A number this large may have to break across lines.
_HUGE = 10**30
_MOST_FACTORS = 30
_MOST_NEIGHBORS_NAMED = 8
# In characters: the widest table with a column for each variable, and the gap between columns.
_WIDEST_TABLE, _GAP = 80, 3


def _long(number: int) -> str:
    """With its thousands marked, by spaces if it is huge."""
    return f"{number:,}" if number < _HUGE else f"{number:,}".replace(",", " ")


def _free_sizes(case: ConstraintCase) -> list[int]:
    """The size of each domain that is not fixed."""
    problem = case.problem
    return [len(values) for v, values in problem.domains.items() if v not in problem.assigned]


class SpaceSize(Ask[ConstraintCase]):
    """The number of complete assignments that keep what is fixed."""

    name = "space-size"
    example = "a whole number"
    same_in_variants = True

    def question(self, case: ConstraintCase) -> str:
        return "How many complete assignments are there, legal or not?"

    def conventions(self, case: ConstraintCase) -> list[str]:
        return []

    def value(self, case: ConstraintCase) -> Json:
        return prod(_free_sizes(case))

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        sizes, total = Counter(_free_sizes(case)), self.value(case)
        working = " × ".join(power(size, times) for size, times in sizes.items())
        result = strong(total)
        if sizes and working != str(total):
            result = f"{working} = {strong(_long(total))}"
        reason = "everything is fixed"
        if sizes:
            reason = f"{listing(self.choices(case, sizes))}, whatever the others get"
        verb, noun = agree(total, "is", "are"), agree(total, "assignment", "assignments")
        yield Answer(f"There {verb} {result} complete {noun}, as {reason}.")

    def choices(self, case: ConstraintCase, sizes: Counter[int]) -> Iterator[str]:
        """A clause for the variables of each size of domain."""
        problem = case.problem
        noun = f"free {problem.variable_noun}" if problem.assigned else problem.variable_noun
        for size, times in sizes.items():
            variables = agree(times, "", "each of ") + count(times, noun)
            yield f"{variables} has {count(size, problem.value_noun)} to choose from"

    def form(self, case: ConstraintCase) -> forms.Count:
        return forms.Count()

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty()


def _stages_in_words(case: ConstraintCase) -> str:
    """How the table of stages gives the count."""
    total, stages, _ = case.solution_count
    variable, value = case.problem.variable_noun, case.problem.value_noun
    method = (
        f"The table adds one {variable} at a time, and counts the legal ways to assign all so far."
    )
    if not total and len(stages) == 1:
        return f"No {value} of {stages[0].variable} satisfies the constraints on it alone."
    if not total:
        return f"{method} None of them can be extended to {stages[-1].variable}."
    is_product = all(stage.fewest == stage.most for stage in stages)
    if is_product and 1 < len(stages) <= _MOST_FACTORS:
        product = " × ".join(str(stage.most) for stage in stages)
        return (
            f"Taken in the table’s order, each {variable} has a fixed number of legal {value}s, "
            f"however the earlier ones were assigned, so the count is {product} = {total:,}."
        )
    return method


def _stage_row(stage: Stage) -> tuple[str, ...]:
    choices = str(stage.most) if stage.fewest == stage.most else f"{stage.fewest} to {stage.most}"
    earlier = some(stage.earlier, _MOST_NEIGHBORS_NAMED) or "none"
    return stage.variable, earlier, choices, _long(stage.total)


def _counting(case: ConstraintCase) -> Iterator[Step]:
    """The number of solutions, with the working of whichever way found it."""
    problem = case.problem
    total, stages, split = case.solution_count
    noun = agree(total, problem.solution_noun, f"{problem.solution_noun}s")
    result = f"There {agree(total, 'is', 'are')} {strong(_long(total))} {noun}."
    if not split:
        yield Answer(result, _stages_in_words(case))
        variable, values = capital(problem.variable_noun), f"Legal {problem.value_noun}s"
        header = variable, "Earlier neighbors", values, "Ways so far"
        yield table(header, map(_stage_row, stages), "llrr")
    elif total > 1:
        variable, tally = split
        each = f"each {problem.value_noun} of {variable}"
        yield Answer(result, f"A complete search finds so many for {each}:")
        rows = ((decimal(value), f"{times:,}") for value, times in tally.items())
        yield table((variable, "Solutions"), rows, "lr")
    else:
        yield Answer(result, f"A complete search finds {'no other' if total else 'none'}.")


class SolutionCount(Ask[ConstraintCase]):
    """The number of legal assignments."""

    name = "solution-count"
    example = "a whole number"

    def question(self, case: ConstraintCase) -> str:
        return f"How many {case.problem.solution_noun}s are there?"

    def conventions(self, case: ConstraintCase) -> list[str]:
        problem = case.problem
        return [
            f"Two {problem.solution_noun}s differ if any {problem.variable_noun} "
            f"has another {problem.value_noun}."
        ]

    def value(self, case: ConstraintCase) -> Json:
        return case.solution_count.total

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        yield Once("the count", *_counting(case), rank=1)

    def form(self, case: ConstraintCase) -> forms.Count:
        return forms.Count()

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(same=(bool(case.solution_count.total),))


def _solutions_table(case: ConstraintCase) -> Table:
    """A column for each variable, or one for all where that would be too wide."""
    names = list(case.problem.domains)
    rows = [[decimal(value) for value in values] for values in case.solutions]
    widths = (max(map(len, column)) + _GAP for column in zip(names, *rows, strict=True))
    if sum(widths) > _WIDEST_TABLE:
        rows = [[", ".join(map("{}={}".format, names, row))] for row in rows]
        names = ["Assignment"]
    numbered = ([number, *row] for number, row in enumerate(rows, 1))
    return table(["No.", *names], numbered, "r" + "l" * len(names))


class Solutions(Ask[ConstraintCase]):
    """Every legal assignment, in listed order."""

    name = "solutions"
    example = "X = value, Y = value; X = value, Y = value; ..., in any order"

    def question(self, case: ConstraintCase) -> str:
        return f"List all {case.problem.solution_noun}s."

    def conventions(self, case: ConstraintCase) -> list[str]:
        return []

    def value(self, case: ConstraintCase) -> Json:
        if case.solution_count.total > case.limits.tree:
            raise case.limits.past_tree("ask only for `solution-count`", "list", "solutions")
        names = case.problem.domains
        return [dict(zip(names, map(to_json, values), strict=True)) for values in case.solutions]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        total = len(self.value(case))
        if not total:
            yield Once("the count", *_counting(case), otherwise=[Answer("There are none to list.")])
            return
        listed = strong(count(total, case.problem.solution_noun))
        yield Answer(f"The table lists {agree(total, 'the', 'all')} {listed}.")
        yield _solutions_table(case)

    def form(self, case: ConstraintCase) -> forms.AnyOrder[Assignment]:
        return forms.AnyOrder(case.reader.assignments)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("table", len(self.value(case)))

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(case.solution_count.total)
