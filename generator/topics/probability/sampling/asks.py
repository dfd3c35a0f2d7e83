"""What a sampler gives: its samples, their weights, and an estimate of the query."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.events import Variables
from generator.answers.numbers import Rounded
from generator.answers.sampled import OneSample, OrUndefined, SampleList, SampleValues, WeightList
from generator.answers.shape import Json, Shape
from generator.contract.arithmetic import chain, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import (
    Answer,
    Once,
    Steps,
    Working,
    blank_table,
    rows_to_offer,
    table,
)
from generator.core.errors import LimitError
from generator.core.numbers import Exact
from generator.core.words import agree, quote, some, strong
from generator.document.blocks import Table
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
)
from generator.topics.probability.sampling import working
from generator.topics.probability.sampling.premises import header_of, picking, premises_of, rows_of
from generator.topics.probability.sampling.run import SamplingRun, sampling_of
from generator.topics.probability.sampling.settings import fixed_values

_MOST_IN_A_SENTENCE = 24  # values of samples
_MOST_BLANK_ROWS = 30
_IS_EXACT = "that is the exact value, and not what these samples give"


def _align(run: SamplingRun) -> str:
    return "r" + "c" * len(run.names)


def _blank(run: SamplingRun, rows: Iterable[Sequence[object]]) -> Table:
    header = header_of(run, "Kept sample" if run.required else "Sample")
    if run.is_weighted:
        return blank_table([*header, "Weight"], rows, _align(run) + "c")
    return blank_table(header, rows, _align(run))


def _room_for_samples(run: SamplingRun) -> RoomNeeded:
    """Under rejection there are rows for as many samples as could be kept, whichever are."""
    each_takes = 1 if run.is_gibbs else len(run.order)
    most = len(run.handed_out) or len(run.method.random) // each_takes
    rows = rows_to_offer(most - 1) if run.required else max(most, 1)
    if rows > _MOST_BLANK_ROWS:
        return RoomNeeded("table", most)
    is_given = run.handed_out and run.is_weighted
    numbers = [[number] for number in range(1, rows + 1)]
    return RoomNeeded(
        "table", rows, _blank(run, rows_of(run, run.kept.items()) if is_given else numbers)
    )


class SamplingAsk(Ask[NetCase]):
    algorithms: tuple[str, ...] = SAMPLERS

    def needs(self, case: NetCase) -> str:
        need = case.method.need_algorithm(*self.algorithms) or next(filter(None, _needs(case)), "")
        if not need:
            sampling_of(case)  # raises the mistakes of its settings
        return need

    def premises(self, case: NetCase, has_figures: bool) -> list[Text]:
        return list(premises_of(sampling_of(case)))

    def hands_out(self, case: NetCase) -> Table | None:
        run = sampling_of(case)
        rows = rows_of(run, enumerate(run.handed_out, 1))
        return table(header_of(run), rows, _align(run)) if run.handed_out else None

    def conventions(self, case: NetCase) -> list[Convention]:
        run = sampling_of(case)
        numbers = [*working.numbers_shown(run), *run.weights.values(), *self.results(case)]
        return [*picking(run), rounding(printer_for(case).in_decimals(), numbers)]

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
    free = [quote(name) for name in problem.net.chances if name not in fixed_values(case)]
    if not method.random and method.samples is None:
        other = "" if method.algorithm == GIBBS else ", or hand out `samples`"
        yield f"numbers to draw with; under `solve`, add `random: [0.31, 0.82, 0.07]`{other}"
    if method.algorithm == GIBBS and method.start is None and free:
        yield f"a state to start from; under `solve`, add `start` with a value for {some(free)}"
    if method.random or method.algorithm == WEIGHTING:
        yield problem.need_numbers()
    if problem.query.condition and method.algorithm != PRIOR:
        yield f"plain values as evidence under `{method.algorithm}`; give those, or use `{PRIOR}`"
    yield problem.need_decided([*problem.net.chances, *problem.query.named])
    if not free:
        yield "a variable to draw; take one out of the evidence"


class KeptSamples(SamplingAsk):
    name = "samples"
    spellings = ("sample",)

    def question(self, case: NetCase) -> str:
        if sampling_of(case).required:
            return "List only the samples that are kept; a rejected one takes no row."
        return "List the samples."

    def conventions(self, case: NetCase) -> list[Convention]:
        """Its answer has no number to round."""
        run = sampling_of(case)
        rounded = rounding(printer_for(case).in_decimals(), working.numbers_shown(run))
        return [*picking(run), rounded._replace(defines=True)]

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
            if len(kept) * len(run.names) > case.limits.tree:
                raise case.limits.past_tree("use fewer samples", "table of samples", "values")
            yield table(header_of(run), rows_of(run, kept), _align(run), is_answer=True)
        yield working.sampling_working(run, printer_for(case))

    def shape(self, case: NetCase) -> SampleList:
        run = sampling_of(case)
        variables = Variables({name: run.net[name].values for name in run.names})
        order = run.names if run.is_gibbs else [n for n in run.net.parents_first if n in run.names]
        return SampleList(OneSample(variables, order, {**run.required, **run.fixed}, run.is_gibbs))

    def room(self, case: NetCase) -> RoomNeeded:
        return _room_for_samples(sampling_of(case))

    def step_fault(self, case: NetCase, step: int, theirs: SampleValues) -> str:
        run = sampling_of(case)
        is_start = not step and dict(zip(run.names, theirs, strict=True)) == run.start
        return "that is the start, which does not count as a sample" if is_start else ""


class SampleWeights(SamplingAsk):
    name = "weights"
    spellings = ("weight",)
    algorithms = (WEIGHTING,)

    def question(self, case: NetCase) -> str:
        return "Find the weight of each sample."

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

    def shape(self, case: NetCase) -> WeightList:
        length = len(sampling_of(case).handed_out) or None
        return WeightList(Rounded(printer_for(case)), length)

    def room(self, case: NetCase) -> RoomNeeded:
        return _room_for_samples(sampling_of(case))


class Estimate(SamplingAsk):
    name = "estimate"

    def needs(self, case: NetCase) -> str:
        return case.problem.need_values() or case.problem.need_query() or super().needs(case)

    def question(self, case: NetCase) -> Text:
        return sentence("Estimate ", _asked(case), " from the samples.")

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
            yield Once("exact value", Working(sentence("Exact inference gives ", equation, ".")))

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
        shape = self.shape(case)
        slips = [*_slips(sampling_of(case)), (_exact(case), _IS_EXACT)]
        for value, remark in slips:
            if value is not None and shape.compare(theirs, Written(value)).is_right:
                return remark
        return ""


def _slips(run: SamplingRun) -> Iterator[tuple[Exact, str]]:
    """The estimates that the usual slips give, each with what to say of it."""
    hits, counted = len(run.hits), len(run.agreeing)
    if not counted:
        return
    if run.is_weighted:
        yield Fraction(hits, counted), "that counts the samples, and ignores their weights"
        for divisor in (1, counted):
            yield Fraction(run.total(run.hits), divisor), "that is not divided by the total weight"
    elif run.is_gibbs:
        with_start = Fraction(hits + run.query.is_wanted(run.start), counted + 1)
        yield with_start, "that counts the start as a sample"
    elif finished := sum(sample.fate != "unfinished" for sample in run.samples):
        yield Fraction(hits, finished), "that also divides by samples that go against the evidence"
        yield Fraction(hits, len(run.samples)), "that also divides by samples that are dropped"


def _asked(case: NetCase) -> Row:
    return query_maths(case.problem.net, case.problem.query)


def _exact(case: NetCase) -> Fraction | None:
    """None if the net has no numbers, or working it out would pass a limit."""
    try:
        return None if case.problem.need_numbers() else probability_of(case)
    except LimitError:
        return None
