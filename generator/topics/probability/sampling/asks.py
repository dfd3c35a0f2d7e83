"""What a sampler gives: its samples, their weights, and an estimate of the query."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.events import Variables
from generator.answers.lists import ByPlace
from generator.answers.numbers import Rounded
from generator.answers.sampled import OneSample, OrUndefined, SampleList
from generator.answers.shape import Json, Shape
from generator.contract.arithmetic import chain, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, blank_table, rows_to_offer, table
from generator.core.errors import LimitError
from generator.core.numbers import Exact
from generator.core.words import agree, quote, strong
from generator.document.formula import Row
from generator.document.prose import Text, sentence
from generator.topics.probability import inference
from generator.topics.probability.asks.queries import Probability
from generator.topics.probability.case import NetCase
from generator.topics.probability.cells import probability_of
from generator.topics.probability.inference import printer_for
from generator.topics.probability.method import GIBBS, PRIOR, SAMPLERS, WEIGHTING
from generator.topics.probability.printing import (
    query_maths,
    terms_plain,
    value_cell,
    variable_maths,
)
from generator.topics.probability.sampling import working
from generator.topics.probability.sampling.premises import premises_of
from generator.topics.probability.sampling.run import SamplingRun, sampling_of
from generator.topics.probability.sampling.settings import fixed_values

_MOST_IN_A_SENTENCE = 24  # values of samples
_MOST_BLANK_ROWS = 30


def _sampler(case: NetCase) -> str:
    algorithm = case.method.algorithm
    return "Gibbs sampling" if algorithm == GIBBS else algorithm.replace("-", " ")


def _header(run: SamplingRun) -> list[Text]:
    return ["Sample", *(sentence(variable_maths(name)) for name in run.names)]


class SamplingAsk(Ask[NetCase]):
    algorithms: tuple[str, ...] = SAMPLERS

    def needs(self, case: NetCase) -> str:
        need = case.method.need_algorithm(*self.algorithms) or next(filter(None, _needs(case)), "")
        if not need:
            sampling_of(case)  # raises the mistakes of its settings
        return need

    def premises(self, case: NetCase, has_figures: bool) -> list[Text]:
        return list(premises_of(sampling_of(case)))

    def conventions(self, case: NetCase) -> list[Convention]:
        run = sampling_of(case)
        numbers = [*working.numbers_shown(run), *run.weights.values(), *self.results(case)]
        return [rounding(printer_for(case).in_decimals(), numbers)]

    def results(self, case: NetCase) -> list[Exact]:
        """The numbers that it prints beyond the draws and the weights."""
        return []

    def difficulty(self, case: NetCase) -> Difficulty:
        """About as many samples are kept."""
        run = sampling_of(case)
        return Difficulty(
            len(run.kept) * len(run.names),
            same=(bool(run.kept),),
            kept=(run.is_possible,),
            operations=len(run.samples) * len(run.names),
            is_clear=not run.meets_a_boundary,
        )


def _needs(case: NetCase) -> Iterator[str]:
    problem, method = case.problem, case.method
    if not method.random and method.samples is None:
        other = "" if method.algorithm == GIBBS else ", or hand out `samples`"
        yield f"numbers to draw with; under `solve`, add `random: [0.31, 0.82, 0.07]`{other}"
    if method.algorithm == GIBBS and method.start is None:
        yield "a state to start from; under `solve`, add `start` with a value for each variable"
    if method.random or method.algorithm == WEIGHTING:
        yield problem.need_numbers()
    if problem.query.condition and method.algorithm != PRIOR:
        yield f"plain values as evidence under `{method.algorithm}`; give those, or use `{PRIOR}`"
    yield problem.need_decided([*problem.net.chances, *problem.query.named])
    if set(problem.net.chances) <= set(fixed_values(case)):
        yield "a variable to draw; take one out of the evidence"


class KeptSamples(SamplingAsk):
    name = "samples"
    spellings = ("sample",)

    def question(self, case: NetCase) -> str:
        verb = "keeps" if sampling_of(case).required else "gives"
        return f"List the samples that {_sampler(case)} {verb}."

    def conventions(self, case: NetCase) -> list[Convention]:
        """Its answer has no number to round."""
        numbers = working.numbers_shown(sampling_of(case))
        return [rounding(printer_for(case).in_decimals(), numbers)._replace(defines=True)]

    def value(self, case: NetCase) -> Json:
        run = sampling_of(case)
        return [{name: values[name] for name in run.names} for values in run.kept.values()]

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        run = sampling_of(case)
        kept = list(run.kept.items())
        lead = agree(len(kept), "The one sample is", f"The {len(kept):,} samples are")
        if not kept:
            yield Answer(f"There are {strong('none')}: {working.why_none(run)}.")
        elif len(kept) * len(run.names) <= _MOST_IN_A_SENTENCE:
            typed = (f"({terms_plain(run.net, run.names, values)})" for _, values in kept)
            yield Answer(f"{lead} {strong('; '.join(typed))}.")
        else:
            yield Answer(f"{lead} in the table below.")
            rows = (
                [number, *(value_cell(run.net, name, values[name]) for name in run.names)]
                for number, values in kept
            )
            if len(kept) * len(run.names) > case.limits.tree:
                raise case.limits.past_tree("use fewer samples", "table of samples", "values")
            yield table(_header(run), rows, "r" + "c" * len(run.names), is_answer=True)
        yield working.sampling_working(run, printer_for(case))

    def shape(self, case: NetCase) -> SampleList:
        run = sampling_of(case)
        variables = Variables({name: run.net[name].values for name in run.names})
        order = run.names if run.is_gibbs else [n for n in run.net.parents_first if n in run.names]
        return SampleList(OneSample(variables, order, {**run.required, **run.fixed}))

    def room(self, case: NetCase) -> RoomNeeded:
        """There are rows for as many samples as could be kept, whichever are."""
        run = sampling_of(case)
        each_takes = 1 if run.is_gibbs else len(run.order)
        most = len(run.handed_out) or len(run.method.random) // each_takes
        rows = rows_to_offer(most - 1)
        if rows > _MOST_BLANK_ROWS:
            return RoomNeeded("table", most)
        numbers = ([number] for number in range(1, rows + 1))
        return RoomNeeded(
            "table", rows, blank_table(_header(run), numbers, "r" + "c" * len(run.names))
        )


class SampleWeights(SamplingAsk):
    name = "weights"
    spellings = ("weight",)
    algorithms = (WEIGHTING,)

    def question(self, case: NetCase) -> str:
        return "Find the weight of each sample under likelihood weighting."

    def question_after(self, case: NetCase, previous: object) -> str:
        is_named = isinstance(previous, SamplingAsk)
        return "Find the weight of each sample." if is_named else self.question(case)

    def value(self, case: NetCase) -> Json:
        return inference.as_json(sampling_of(case).weights.values())

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        run = sampling_of(case)
        printer = printer_for(case).among(run.weights.values())
        weights = ", ".join(map(printer.text, run.weights.values()))
        if weights:
            lead = agree(len(run.kept), "The weight is", "The weights are")
            about = " about" * printer.rounds(run.weights.values())
            yield Answer(f"{lead}{about} {strong(weights)}.")
        else:
            yield Answer(f"There are {strong('none')}: {working.why_none(run)}.")
        yield working.sampling_working(run, printer_for(case))
        yield working.weights_working(run, printer_for(case))

    def shape(self, case: NetCase) -> ByPlace[Written]:
        length = len(sampling_of(case).handed_out) or None
        return ByPlace(Rounded(printer_for(case)), titles="sample weight w", length=length)

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("argument")


class Estimate(SamplingAsk):
    name = "estimate"

    def needs(self, case: NetCase) -> str:
        query = case.problem.query
        for name in query.variables:
            if name not in query.event:
                example = quote(f"{name}={case.problem.net[name].values[0]}")
                return f"a value for {quote(name)}; write {example}"
        return case.problem.need_query() or super().needs(case)

    def question(self, case: NetCase) -> Text:
        return sentence("Estimate ", _asked(case), f" by {_sampler(case)}.")

    def question_after(self, case: NetCase, previous: object) -> Text:
        if isinstance(previous, SamplingAsk):
            return sentence("Estimate ", _asked(case), " from the samples.")
        return self.question(case)

    def results(self, case: NetCase) -> list[Exact]:
        run = sampling_of(case)
        numbers = (run.estimate, run.total(run.hits), run.total(run.agreeing), _exact(case))
        return [number for number in numbers if number is not None]

    def value(self, case: NetCase) -> Json:
        estimate = sampling_of(case).estimate
        return None if estimate is None else inference.as_json([estimate])[0]

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        run, printer = sampling_of(case), printer_for(case)
        name = working.estimate_maths(_asked(case))
        if run.estimate is None:
            yield Answer(f"The estimate is {strong('undefined')}: {working.why_undefined(run)}.")
        else:
            yield Answer(sentence("The estimate is ", stated(printer, name, run.estimate), "."))
        yield working.sampling_working(run, printer)
        yield working.weights_working(run, printer)
        yield from working.estimate_working(run, printer, name)
        if (exact := _exact(case)) is not None:
            equation = chain(printer.in_decimals(), _asked(case), exact)
            yield Working(sentence("Exact inference gives ", equation, "."))

    def shape(self, case: NetCase) -> Shape[Written | None]:
        return OrUndefined(Probability().shape(case))

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: NetCase) -> Difficulty:
        """About as many samples count, and the estimate is no more certain."""
        run, difficulty = sampling_of(case), super().difficulty(case)
        return difficulty._replace(
            work=len(run.agreeing) * len(run.names),
            same=(run.estimate is None,),
            kept=(*difficulty.kept, run.estimate not in (None, 0, 1)),
        )

    def fault(self, case: NetCase, theirs: Written | None, right: Written | None) -> str:
        exact = _exact(case)
        if exact is None or not self.shape(case).compare(theirs, Written(exact)).is_right:
            return ""
        return "that is the exact value, and not what these samples give"


def _asked(case: NetCase) -> Row:
    return query_maths(case.problem.net, case.problem.query)


def _exact(case: NetCase) -> Fraction | None:
    """None if the net has no numbers, or working it out would pass a limit."""
    try:
        return None if case.problem.need_numbers() else probability_of(case)
    except LimitError:
        return None
