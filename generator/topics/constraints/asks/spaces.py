"""The size of the search space, and its solutions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import prod

from generator.answers.lists import AnyOrder
from generator.answers.numbers import Count
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Argument, Fallback, Once, Step, Steps, Working, table
from generator.core.numbers import decimal, to_json
from generator.core.words import agree, capital, count, listing, power, some, strong
from generator.document.blocks import Table
from generator.topics.constraints import shapes
from generator.topics.constraints.asks.grids import rows_to_fill, values_fit_a_row
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import Assigned
from generator.topics.constraints.solvers.counting import Stage

# A number this large may have to break across lines.
_HUGE = 10**30
_MOST_FACTORS = 30
_MOST_NEIGHBORS_NAMED = 8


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
    same_in_variants = True

    def question(self, case: ConstraintCase) -> str:
        return "How many complete assignments are there, legal or not?"

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        """It has an `about` of its own, since another ask of its part may apply them first."""
        sentence = "The space of assignments includes values that break a unary constraint."
        return [Convention("space", sentence, case.problem.breaks_unary(case.problem.domains))]

    def value(self, case: ConstraintCase) -> Json:
        return prod(_free_sizes(case))

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        sizes, total = Counter(_free_sizes(case)), self.value(case)
        working = " × ".join(power(size, times) for size, times in sizes.items())
        result = strong(total)
        if sizes and working != str(total):
            result = f"{working} = {strong(_long(total))}"
        verb, noun = agree(total, "is", "are"), agree(total, "assignment", "assignments")
        yield Answer(f"There {verb} {result} complete {noun}.")
        if sizes:
            yield Working(f"{capital(listing(self.choices(case, sizes)))}.")
        else:
            yield Working("Everything is fixed.")

    def choices(self, case: ConstraintCase, sizes: Counter[int]) -> Iterator[str]:
        """A clause for the variables of each size of domain."""
        problem = case.problem
        noun = f"free {problem.variable_noun}" if problem.assigned else problem.variable_noun
        for size, times in sizes.items():
            variables = agree(times, "", "each of ") + count(times, noun)
            yield f"{variables} has {count(size, problem.value_noun)} to choose from"

    def shape(self, case: ConstraintCase) -> Count:
        return Count().called("state total complete assignments")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty()


def _argument(case: ConstraintCase) -> Argument:
    """How the table of stages gives the count."""
    total, stages, _ = case.solution_count
    variable, value = case.problem.variable_noun, case.problem.value_noun
    if not total and len(stages) == 1:
        alone = f"No {value} of {stages[0].variable} satisfies the constraints on it alone."
        return Argument(alone)
    method = f"Assign the {variable}s in the table’s order, and count the legal ways so far."
    if not total:
        return Argument(method, f"None of them can be extended to {stages[-1].variable}.")
    is_product = all(stage.fewest == stage.most for stage in stages)
    if is_product and 1 < len(stages) <= _MOST_FACTORS:
        product = " × ".join(str(stage.most) for stage in stages)
        return Argument(
            f"In the table’s order, each {variable} has the same number of legal {value}s, "
            "whatever the earlier ones got.",
            f"So the count is {product} = {total:,}.",
        )
    return Argument(method)


def _stage_row(stage: Stage) -> tuple[str, ...]:
    choices = str(stage.most) if stage.fewest == stage.most else f"{stage.fewest} to {stage.most}"
    earlier = some(stage.earlier, _MOST_NEIGHBORS_NAMED) or "none"
    return stage.variable, earlier, choices, _long(stage.total)


def _counting(case: ConstraintCase) -> Iterator[Step]:
    """The number of solutions, with the working of whichever way found it."""
    problem = case.problem
    total, stages, split = case.solution_count
    noun = agree(total, problem.solution_noun, f"{problem.solution_noun}s")
    yield Answer(f"There {agree(total, 'is', 'are')} {strong(_long(total))} {noun}.")
    if not split:
        yield _argument(case)
        variable, values = capital(problem.variable_noun), f"Legal {problem.value_noun}s"
        header = variable, "Earlier neighbors", values, "Ways so far"
        yield table(header, map(_stage_row, stages), "llrr")
    elif total > 1:
        variable, tally = split
        yield Working(
            f"A complete search finds so many for each {problem.value_noun} of {variable}:"
        )
        rows = ((decimal(value), f"{times:,}") for value, times in tally.items())
        yield table((variable, "Solutions"), rows, "lr")
    else:
        yield Working(f"A complete search finds {'no other' if total else 'none'}.")


class SolutionCount(Ask[ConstraintCase]):
    """The number of legal assignments."""

    name = "solution-count"

    def question(self, case: ConstraintCase) -> str:
        return f"How many {case.problem.solution_noun}s are there?"

    def value(self, case: ConstraintCase) -> Json:
        return case.solution_count.total

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        yield Once("the count", *_counting(case))

    def shape(self, case: ConstraintCase) -> Count:
        return Count().called("number total legal colorings colourings ways")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(same=(bool(case.solution_count.total),))


def _solutions_table(case: ConstraintCase) -> Table:
    """A column for each variable, or one for all where that would be too wide."""
    names = list(case.problem.domains)
    rows = [[decimal(value) for value in values] for values in case.solutions]
    if not values_fit_a_row(case.problem):
        rows = [[", ".join(map("{}={}".format, names, row))] for row in rows]
        names = ["Assignment"]
    numbered = ([number, *row] for number, row in enumerate(rows, 1))
    return table(["No.", *names], numbered, "r" + "l" * len(names), is_answer=True)


class Solutions(Ask[ConstraintCase]):
    """Every legal assignment, in listed order."""

    name = "solutions"

    def question(self, case: ConstraintCase) -> str:
        return f"List all {case.problem.solution_noun}s."

    def value(self, case: ConstraintCase) -> Json:
        if case.solution_count.total > case.limits.tree:
            raise case.limits.past_tree("ask only for `solution-count`", "list", "solutions")
        names = case.problem.domains
        return [dict(zip(names, map(to_json, values), strict=True)) for values in case.solutions]

    def figure(self, case: ConstraintCase) -> Drawn | None:
        solutions = self.value(case)
        picture = case.problem.solutions_picture(solutions) if solutions else None
        return Drawn(picture) if picture else None

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return True

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        total = len(self.value(case))
        if not total:
            yield Fallback("the count", *_counting(case))
            return
        listed = count(total, case.problem.solution_noun)
        yield Fallback[Step]("the count", Answer(f"There {agree(total, 'is', 'are')} {listed}."))
        if figure.name:
            yield Answer(f"{figure.name} shows {agree(total, 'the', 'every')} solution.")
        else:
            yield _solutions_table(case)

    def shape(self, case: ConstraintCase) -> AnyOrder[Assigned]:
        return AnyOrder(shapes.assignment(case.problem), prod(_free_sizes(case)), each="solution")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        columns = list(case.problem.domains) if values_fit_a_row(case.problem) else ["Assignment"]
        if case.problem.is_grid:
            columns = ["Grid, row by row"]
        return rows_to_fill(["No.", *columns], len(self.value(case)))

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(case.solution_count.total)
