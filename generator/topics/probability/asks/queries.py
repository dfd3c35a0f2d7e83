"""The answer to a query: one probability, or a whole distribution."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import cast

from generator.answers.arithmetic import Written
from generator.answers.events import Chance, Chances, EventLabels, Means
from generator.answers.numbers import Rounded
from generator.answers.shape import Json
from generator.answers.tables import Entries, by_name
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.terms import vector
from generator.contract.working import Answer, Steps, blank_table, table
from generator.core.words import listing
from generator.document.prose import Text, sentence
from generator.topics.probability import inference, shapes
from generator.topics.probability.asks import query_working, slips
from generator.topics.probability.asks.cells_working import (
    cells_distribution_working,
    cells_probability_working,
)
from generator.topics.probability.asks.elimination_working import (
    elimination_conventions,
    setting_cells,
)
from generator.topics.probability.asks.query_working import is_a_table, query_maths
from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.cells import cells_of, distribution_of, plain_net, probability_of
from generator.topics.probability.inference import Run, printer_for
from generator.topics.probability.kinds.bayes_net import BayesNet
from generator.topics.probability.method import ELIMINATION, ENUMERATION, SAMPLERS
from generator.topics.probability.net import Event
from generator.topics.probability.printing import variable_maths
from generator.topics.probability.query_reading import says_the_same
from generator.topics.probability.solvers.elimination import Elimination
from generator.topics.probability.statements import Statement

_LINES_OF_WORKING = 5


def _find(case: QueriedCase, event: Event) -> Text:
    """It names an exact algorithm, and only if the sheet does."""
    algorithm = case.method.typed.get("algorithm")
    is_exact = algorithm in (ENUMERATION, ELIMINATION)
    means = f" by {case.method.algorithm.replace('-', ' ')}" if is_exact else ""
    if algorithm in SAMPLERS:
        means = " exactly, with no sampling"
    return sentence("Find ", query_maths(case, event), f"{means}.")


def _slip(number: Rounded, theirs: Sequence[Written | None], known: Iterable[slips.Slip]) -> str:
    """What to say of the slip that best gives these numbers, if any does."""
    errors = {}
    for remark, values in known:
        pairs = [(mine, value) for mine, value in zip(theirs, values, strict=True) if mine]
        if pairs and all(number.compare(mine, Written(value)).is_right for mine, value in pairs):
            errors[remark] = sum(mine.distance(Written(value)) for mine, value in pairs)
    return min(errors, key=errors.__getitem__, default="")


def _means(case: QueriedCase, values: Event, statement: Statement | None) -> Means | None:
    return partial(says_the_same, case.problem.net, values, statement) if statement else None


def labels_of(case: QueriedCase) -> EventLabels:
    query, variables = case.problem.query, shapes.variables_of(case.problem.net)
    given = _means(case, query.evidence, query.condition)
    return EventLabels(variables, query.variables, query.evidence, means_evidence=given)


class _OfQuery(Ask[QueriedCase]):
    """A net's plain query is answered by runs of inference, and any other from cells."""

    @abstractmethod
    def plain_runs(self, case: NetCase) -> list[Run]: ...

    @abstractmethod
    def chances(self, case: QueriedCase) -> list[Fraction]:
        """Those that the answer is, or is chosen by."""

    def _runs(self, case: QueriedCase) -> list[Run]:
        if net_case := plain_net(case):
            return self.plain_runs(net_case)
        if not isinstance(case.problem, BayesNet):
            return []
        cells = cells_of(case)
        return [inference.run_for(cast(NetCase, case), cells.names, cells.fixed)]

    def needs(self, case: QueriedCase) -> str:
        return case.problem.need_query() or case.problem.need_numbers()

    def conventions(self, case: QueriedCase) -> list[Convention]:
        """The order and the pruning change the working, though never the answer.

        So a worksheet states them only where the sheet sets them.
        """
        runs = self._runs(case)
        numbers = [*self.chances(case), *(weight for run in runs for weight in run.weights)]
        if not plain_net(case):
            numbers += [cells_of(case).total, *(chance for _, chance in cells_of(case).table)]
        found = [rounding(printer_for(case), numbers)]
        if runs and inference.eliminates(case) and isinstance(runs[-1], Elimination):
            settings = elimination_conventions(cast(NetCase, case), runs[-1])
            typed = case.method.typed
            return [*(each._replace(defines=each.about not in typed) for each in settings), *found]
        return found

    def difficulty(self, case: QueriedCase) -> Difficulty:
        """A variant's answer is no more certain than the original's."""
        runs = self._runs(case)
        work = inference.difficulty_of(runs) if runs else Difficulty(len(cells_of(case).met))
        return work._replace(kept=(0 < max(self.chances(case)) < 1,))


class OfVariables(_OfQuery):
    """An ask about the distribution of the variables left of the bar."""

    def plain_runs(self, case: NetCase) -> list[Run]:
        return [inference.distribution_run(case)]

    def chances(self, case: QueriedCase) -> list[Fraction]:
        return distribution_of(case)

    def needs(self, case: QueriedCase) -> str:
        if case.problem.query.wanted:
            remedy = "list them with commas, or ask for `probability`"
            return f"variables left of the bar, where this query has an event; {remedy}"
        return super().needs(case)

    def working(self, case: QueriedCase) -> Steps:
        if net_case := plain_net(case):
            return query_working.distribution_working(net_case)
        return cells_distribution_working(case)


class Probability(_OfQuery):
    """Of the event left of the bar, given the evidence."""

    name = "probability"
    spellings = ("chance", "prob")

    def plain_runs(self, case: NetCase) -> list[Run]:
        return inference.probability_runs(case)

    def chances(self, case: QueriedCase) -> list[Fraction]:
        return [probability_of(case)]

    def needs(self, case: QueriedCase) -> str:
        if need := super().needs(case):
            return need
        need = case.problem.need_values()
        return need and f"{need}, or ask for `distribution`"

    def question(self, case: QueriedCase) -> Text:
        return _find(case, case.problem.query.event)

    def value(self, case: QueriedCase) -> Json:
        return inference.as_json(self.chances(case))[0]

    def explain(self, case: QueriedCase, figure: Placed) -> Steps:
        name = query_maths(case, case.problem.query.event)
        result = stated(printer_for(case), name, probability_of(case))
        yield Answer(sentence(result, "."), covers=["exact value"])
        if net_case := plain_net(case):
            yield from query_working.probability_working(net_case)
        else:
            yield from cells_probability_working(case)

    def shape(self, case: QueriedCase) -> Chance:
        query, variables = case.problem.query, shapes.variables_of(case.problem.net)
        sides = _means(case, {}, query.wanted), _means(case, query.evidence, query.condition)
        return Chance(printer_for(case), variables, query.event, query.evidence, *sides)

    def room(self, case: QueriedCase) -> RoomNeeded:
        if case.problem.query.is_conditional or inference.eliminates(case):
            return RoomNeeded("table", _LINES_OF_WORKING)
        return RoomNeeded("argument")

    def fault(self, case: QueriedCase, theirs: Written, right: Written) -> str:
        number = self.shape(case)
        judged = number.compare(theirs, right)
        if judged.is_close:
            return judged.reason
        return _slip(number, [theirs], slips.probability_slips(case)) or judged.reason


class Distribution(OfVariables):
    """Of the variables left of the bar, given the evidence."""

    name = "distribution"
    spellings = ("posterior", "marginal")

    def question(self, case: QueriedCase) -> Text:
        return _find(case, {})

    def value(self, case: QueriedCase) -> Json:
        chances = inference.as_json(distribution_of(case))
        return dict(zip(labels_of(case).settings(), chances, strict=True))

    def explain(self, case: QueriedCase, figure: Placed) -> Steps:
        chances = distribution_of(case)
        printer = printer_for(case).among(chances)
        if is_a_table(case):
            yield Answer(sentence(query_maths(case, {}), " is in the table below."))
            header, labels, align = _frame(case)
            rows = zip(labels, chances, strict=True)
            cells = ([*label, cell(printer, chance)] for label, chance in rows)
            yield table(header, cells, align, is_answer=True)
        else:
            (name,) = case.problem.query.variables
            result = stated(printer, query_maths(case, {}), vector(*chances))
            yield Answer(sentence(result, f" for {listing(case.problem.net[name].values)}."))
        yield from self.working(case)

    def shape(self, case: QueriedCase) -> Chances:
        labels = labels_of(case)
        return Chances(printer_for(case), labels, labels.settings(), "row")

    def room(self, case: QueriedCase) -> RoomNeeded:
        self._runs(case)  # refuses a table of too many rows
        return RoomNeeded("argument", blank=blank_table(*_frame(case)), working="on the blank")

    def fault(self, case: QueriedCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        numbers = list(map(by_name(theirs).get, labels_of(case).settings()))
        return _slip(
            Rounded(printer_for(case), add_up=True), numbers, slips.distribution_slips(case)
        )


def _frame(case: QueriedCase) -> tuple[list[Text], list[list[str]], str]:
    """A distribution's table without its numbers: the header, the labels, and the alignment."""
    net, names = case.problem.net, case.problem.query.variables
    header: list[Text] = [sentence(variable_maths(name)) for name in names]
    labels = [setting_cells(net, names, setting) for setting in net.settings(names)]
    return [*header, sentence(query_maths(case, {}))], labels, "c" * len(names) + "l"
