"""The answer to a net's query: one probability, or a whole distribution."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.events import Chance, Chances, EventLabels
from generator.answers.numbers import Rounded
from generator.answers.shape import Json
from generator.answers.tables import Entries, by_name
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.terms import vector
from generator.contract.working import Answer, Steps, blank_table, table
from generator.core.words import listing, quote
from generator.document.prose import Text, sentence
from generator.topics.probability import inference, shapes
from generator.topics.probability.asks import query_working, slips
from generator.topics.probability.asks.elimination_working import (
    elimination_conventions,
    setting_cells,
)
from generator.topics.probability.asks.query_working import is_a_table, query_maths
from generator.topics.probability.case import NetCase
from generator.topics.probability.inference import Run, printer_for
from generator.topics.probability.net import Event
from generator.topics.probability.printing import variable_maths
from generator.topics.probability.solvers.elimination import Elimination

_LINES_OF_WORKING = 5


def _find(case: NetCase, event: Event) -> Text:
    """It names an algorithm only if the sheet does."""
    algorithm = case.method.typed.get("algorithm")
    means = f" by {algorithm.replace('-', ' ')}" if algorithm else ""
    return sentence("Find ", query_maths(case, event), f"{means}.")


def _conventions(case: NetCase, runs: Sequence[Run], answer: list[Fraction]) -> list[Convention]:
    """The order and the pruning change the working, though never the answer.

    So a worksheet states them only where the sheet sets them.
    """
    numbers = [*answer, *(weight for run in runs for weight in run.weights)]
    found = [rounding(printer_for(case), numbers)]
    if inference.eliminates(case) and isinstance(runs[-1], Elimination):
        settings = elimination_conventions(case, runs[-1])
        typed = case.method.typed
        return [*(each._replace(defines=each.about not in typed) for each in settings), *found]
    return found


def _slip(number: Rounded, theirs: Sequence[Written | None], known: Iterable[slips.Slip]) -> str:
    """What to say of the slip that best gives these numbers, if any does."""
    errors = {}
    for remark, values in known:
        pairs = [(mine, value) for mine, value in zip(theirs, values, strict=True) if mine]
        if pairs and all(number.compare(mine, Written(value)).is_right for mine, value in pairs):
            errors[remark] = sum(mine.distance(Written(value)) for mine, value in pairs)
    return min(errors, key=errors.__getitem__, default="")


def _labels(case: NetCase) -> EventLabels:
    query = case.problem.query
    return EventLabels(shapes.variables_of(case.problem.net), query.variables, query.evidence)


class Probability(Ask[NetCase]):
    """Of the event left of the bar, given the evidence."""

    name = "probability"
    spellings = ("chance", "prob")

    def needs(self, case: NetCase) -> str:
        if need := case.problem.need_query() or case.problem.need_numbers():
            return need
        query = case.problem.query
        for name in query.variables:
            if name not in query.event:
                example = quote(f"{name}={case.problem.net[name].values[0]}")
                return f"a value for {quote(name)}; write {example}, or ask for `distribution`"
        return ""

    def question(self, case: NetCase) -> Text:
        return _find(case, case.problem.query.event)

    def conventions(self, case: NetCase) -> list[Convention]:
        return _conventions(case, inference.probability_runs(case), [inference.probability(case)])

    def value(self, case: NetCase) -> Json:
        return inference.as_json([inference.probability(case)])[0]

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        name = query_maths(case, case.problem.query.event)
        yield Answer(sentence(stated(printer_for(case), name, inference.probability(case)), "."))
        yield from query_working.probability_working(case)

    def shape(self, case: NetCase) -> Chance:
        query = case.problem.query
        return Chance(
            printer_for(case), shapes.variables_of(case.problem.net), query.event, query.evidence
        )

    def room(self, case: NetCase) -> RoomNeeded:
        if case.problem.query.evidence or inference.eliminates(case):
            return RoomNeeded("table", _LINES_OF_WORKING)
        return RoomNeeded("argument")

    def difficulty(self, case: NetCase) -> Difficulty:
        """A variant's answer is no more certain than the original's."""
        is_uncertain = 0 < inference.probability(case) < 1
        difficulty = inference.difficulty_of(inference.probability_runs(case))
        return difficulty._replace(kept=(is_uncertain,))

    def fault(self, case: NetCase, theirs: Written, right: Written) -> str:
        number = self.shape(case)
        return number.compare(theirs, right).reason or _slip(
            number, [theirs], slips.probability_slips(case)
        )


class Distribution(Ask[NetCase]):
    """Of the variables left of the bar, given the evidence."""

    name = "distribution"
    spellings = ("posterior", "marginal")

    def needs(self, case: NetCase) -> str:
        return case.problem.need_query() or case.problem.need_numbers()

    def question(self, case: NetCase) -> Text:
        return _find(case, {})

    def conventions(self, case: NetCase) -> list[Convention]:
        return _conventions(case, [inference.distribution_run(case)], inference.distribution(case))

    def value(self, case: NetCase) -> Json:
        chances = inference.as_json(inference.distribution(case))
        return dict(zip(_labels(case).settings(), chances, strict=True))

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        chances = inference.distribution(case)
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
        yield from query_working.distribution_working(case)

    def shape(self, case: NetCase) -> Chances:
        labels = _labels(case)
        return Chances(printer_for(case), labels, labels.settings(), "row")

    def room(self, case: NetCase) -> RoomNeeded:
        inference.distribution_run(case)  # refuses a table of too many rows
        return RoomNeeded("argument", blank=blank_table(*_frame(case)), working="on the blank")

    def difficulty(self, case: NetCase) -> Difficulty:
        difficulty = inference.difficulty_of([inference.distribution_run(case)])
        return difficulty._replace(kept=(max(inference.distribution(case)) < 1,))

    def fault(self, case: NetCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        numbers = list(map(by_name(theirs).get, _labels(case).settings()))
        return _slip(
            Rounded(printer_for(case), add_up=True), numbers, slips.distribution_slips(case)
        )


def _frame(case: NetCase) -> tuple[list[Text], list[list[str]], str]:
    """A distribution's table without its numbers: the header, the labels, and the alignment."""
    net, names = case.problem.net, case.problem.query.variables
    header: list[Text] = [sentence(variable_maths(name)) for name in names]
    labels = [setting_cells(net, names, setting) for setting in net.settings(names)]
    return [*header, sentence(query_maths(case, {}))], labels, "c" * len(names) + "l"
