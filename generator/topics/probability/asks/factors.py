"""The factors that variable elimination makes, and the size of the largest."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.factors import FactorShape, TypedFactor
from generator.answers.lists import InOrder
from generator.answers.numbers import Count, Rounded
from generator.answers.shape import Json, Judgement
from generator.contract.arithmetic import rounding
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.terms import formula_of, vector
from generator.contract.working import Answer, Steps, blank_table
from generator.core.words import agree, capital, strong
from generator.document.formula import Row, row
from generator.document.prose import Text, sentence, strong_formula
from generator.topics.probability import inference, shapes
from generator.topics.probability.asks import elimination_working as working
from generator.topics.probability.asks.judging_factors import Listed, judge_factors
from generator.topics.probability.asks.queries import Distribution, Probability
from generator.topics.probability.asks.query_working import query_maths
from generator.topics.probability.case import NetCase
from generator.topics.probability.inference import MOST_ROWS, printer_for
from generator.topics.probability.method import ELIMINATION
from generator.topics.probability.solvers.elimination import Elimination

_LINES_FOR_A_FACTOR = 4  # of a worksheet, under the table of their variables
_ROW_ORDER = Convention(
    "row order",
    "In a factor’s list of numbers the last variable changes fastest, with values as listed and "
    "true first.",
)


def _planned(case: NetCase) -> Elimination:
    query = case.problem.query
    return inference.planned(case, query.variables, query.evidence)


def _run(case: NetCase) -> Elimination:
    """If the net has numbers, they are within the limits."""
    run = _planned(case)
    if not run.net.has_numbers:
        return run
    inference.possible(case, inference.within_limits(case, run))
    if sum(run.net.size(step.scope) for step in run.plan.steps) > case.limits.tree:
        remedy = "choose a better `order`, ask only for `largest-factor`"
        raise case.limits.past_tree(remedy, "list of factors", "numbers")
    return run


def _numbered(run: Elimination) -> list[int]:
    """The steps whose numbers are asked for, which are those that the key prints."""
    return [index for index in range(len(run.plan.steps)) if working.is_tabulated(run, index)]


def _numbers(run: Elimination) -> Iterator[Fraction]:
    for index in _numbered(run):
        yield from run.new_factors[index].values


def _with_numbers(case: NetCase, run: Elimination, index: int) -> Row:
    name = working.new_factor_maths(run, index)
    if not working.is_tabulated(run, index):
        return name
    values = run.new_factors[index].values
    printer = printer_for(case).among(values)
    numbers = vector(*values) if run.plan.steps[index].scope else values[0]
    return row(name, "≈" if printer.rounds(values) else "=", formula_of(numbers, printer))


def _most_rows(case: NetCase) -> int:
    return max(working.counted_rows(case, _planned(case)), default=0)


def _work_on_scopes(run: Elimination) -> Difficulty:
    """The variables of all its products. A variant gains no factor that is a bare number."""
    steps = run.plan.steps
    work = sum(len(step.joined) for step in steps)
    return Difficulty(work, kept=(all(step.scope for step in steps),))


def _factor_shape(case: NetCase) -> FactorShape:
    number, has_numbers = Rounded(printer_for(case)), working.shows_numbers(_planned(case))
    return FactorShape(
        shapes.variables_of(case.problem.net), case.problem.query.evidence, number, has_numbers
    )


class _OfElimination(Ask[NetCase]):
    def needs(self, case: NetCase) -> str:
        return case.problem.need_plain_query() or case.method.need_algorithm(ELIMINATION)

    @abstractmethod
    def request(self, case: NetCase) -> str:
        """The question as a clause, once it is clear which run it is about."""

    def question(self, case: NetCase) -> Text:
        query = query_maths(case, {})
        return sentence("Run variable elimination for ", query, f". {capital(self.request(case))}")

    def question_after(self, case: NetCase, previous: object) -> Text:
        if isinstance(previous, _OfElimination | Distribution):
            return capital(self.request(case))
        if isinstance(previous, Probability):
            return sentence("In the run for ", query_maths(case, {}), f", {self.request(case)}")
        return self.question(case)


class Factors(_OfElimination):
    """One for each variable that is summed out."""

    name = "factors"
    spellings = ("intermediate-factors", "new-factors")

    def request(self, case: NetCase) -> str:
        run = _planned(case)
        request = "give the factor that each sum makes, with its variables"
        if len(_numbered(run)) == len(run.plan.steps) and run.net.has_numbers:
            return f"{request} and its numbers."
        if working.shows_numbers(run):
            return f"{request}, and its numbers if it has at most {MOST_ROWS}."
        return f"{request}."

    def conventions(self, case: NetCase) -> list[Convention]:
        run = _run(case)
        found = working.elimination_conventions(case, run)
        if _numbered(run):
            found += [_ROW_ORDER, rounding(printer_for(case), _numbers(run))]
        return found

    def value(self, case: NetCase) -> Json:
        run = _run(case)
        records: list[dict[str, Json]] = [
            {"eliminated": step.eliminated, "variables": list(step.scope)}
            for step in run.plan.steps
        ]
        if run.net.has_numbers:
            for record, factor in zip(records, run.new_factors, strict=True):
                record["values"] = inference.as_json(factor.values)
        return records

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        run = _run(case)
        factors = [_with_numbers(case, run, index) for index in range(len(run.plan.steps))]
        if factors:
            yield Answer(sentence(separated(map(strong_formula, factors), "; "), "."))
        else:
            yield Answer(f"Elimination makes {strong('no factors')}.")
        yield working.steps_working(case, run)

    def shape(self, case: NetCase) -> InOrder[TypedFactor]:
        return InOrder(_factor_shape(case))

    def judge(self, case: NetCase, theirs: Listed, right: Listed) -> Judgement:
        run = _run(case)
        return judge_factors(run, _factor_shape(case), _numbered(run), theirs, right)

    def room(self, case: NetCase) -> RoomNeeded:
        """Under pruning it has a row for every hidden variable, so as not to tell how many go."""
        run = _planned(case)
        steps = len(run.net.names) - len(run.kept) - len(run.fixed)
        if not steps:
            return RoomNeeded("line")
        header = ["Step", "Summed out", "The new factor, with its variables"]
        blank = blank_table(header, ([number] for number in range(1, steps + 1)), "rcl")
        if not working.shows_numbers(run):
            return RoomNeeded("argument", blank=blank)
        return RoomNeeded("table", _LINES_FOR_A_FACTOR * steps, blank, working="on the blank")

    def difficulty(self, case: NetCase) -> Difficulty:
        run = _run(case)
        if run.net.has_numbers:
            return inference.difficulty_of([run])
        return _work_on_scopes(run)._replace(same=(_most_rows(case),))


class LargestFactor(_OfElimination):
    """It needs only the scopes, so no limit applies."""

    name = "largest-factor"
    spellings = ("biggest-factor", "max-factor", "factor-size")

    def request(self, case: NetCase) -> str:
        return "how many rows has the largest factor that a step makes?"

    def conventions(self, case: NetCase) -> list[Convention]:
        conventions = working.elimination_conventions(case, _planned(case))
        return [*conventions, working.size_convention(case)]

    def value(self, case: NetCase) -> int:
        return _most_rows(case)

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        rows = self.value(case)
        size = f"{strong(f'{rows:,}')} {agree(rows, 'row', 'rows')}"
        if rows:
            yield Answer(f"The largest factor has {size}.")
        else:
            yield Answer(f"Nothing is summed out, so the largest size is {strong(0)}.")
        yield working.sizes_working(case, _planned(case))

    def shape(self, case: NetCase) -> Count:
        return Count().called("rows entries")

    def difficulty(self, case: NetCase) -> Difficulty:
        return _work_on_scopes(_planned(case))

    def fault(self, case: NetCase, theirs: Written, right: Written) -> str:
        if theirs.value in working.counted_rows(case, _planned(case)):
            return "a step makes a larger factor than that"
        return "no step makes a factor of that many rows"
