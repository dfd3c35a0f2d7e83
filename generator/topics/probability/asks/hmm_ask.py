"""What all asks about a hidden Markov model have in common."""

from __future__ import annotations

from generator.contract.ask import Ask
from generator.contract.case import Convention, Difficulty
from generator.contract.eliding import Ends
from generator.contract.working import Once, once
from generator.core.rounding import Printer
from generator.document.formula import Formula, Row, Words, row, scripts
from generator.document.prose import Text
from generator.topics.probability.hmm_run import HmmCase, HmmRun, moves_first, run_of
from generator.topics.probability.kinds.hmm import MISSING
from generator.topics.probability.markov import MarkovModel

# A run with more numbers than this in a column shows only its ends.
_MOST_NUMBERS, _NUMBERS_AT_EACH_END = 120, 16
_FEWEST_STEPS_AT_EACH_END = 2

_FIRST_OBSERVATION = {
    "after-transition": "The prior is for step 0: one transition comes before step 1.",
    "at-start": "The prior is for step 1: no transition comes before the first observation.",
}


def need_steps(case: HmmCase) -> str:
    """For `Ask.needs`."""
    if case.problem.seen:
        return ""
    if first := next(iter(case.problem.model.sensor), None):
        return f"observations; add `observations: [{first}]` to `given`"
    return "a number of steps; add `steps: 3` to `given`, or else `sensor` and `observations`"


def step_of_prior(case: HmmCase) -> Convention:
    model = case.problem.model
    few_words = f"The prior is for step {0 if moves_first(case) else 1}."
    sentence = _FIRST_OBSERVATION[case.method.first_observation] if model.sensor else few_words
    return Convention("first-observation", sentence, in_full=few_words)


class HmmAsk(Ask[HmmCase]):
    def needs(self, case: HmmCase) -> str:
        if not case.problem.model.prior:
            return "a prior; add one to `given`, such as `prior: uniform`"
        return need_steps(case)

    def conventions(self, case: HmmCase) -> list[Convention]:
        return [step_of_prior(case)]

    def difficulty(self, case: HmmCase) -> Difficulty:
        return Difficulty(work=run_of(case).products)


def as_tabled(printer: Printer, model: MarkovModel) -> Printer:
    """For arithmetic: unless it is rounded, it is in fractions if the model's table is."""
    if printer.notation == "decimals" or not model.is_in_fractions:
        return printer
    plain = printer._replace(given=frozenset(), notation="fractions")
    return plain._replace(given=frozenset(each for each in printer.given if plain.rounds([each])))


def ends_of(run: HmmRun) -> Ends:
    size = len(run.model.states)
    kept = max(_FEWEST_STEPS_AT_EACH_END, _NUMBERS_AT_EACH_END // size)
    return Ends.of(len(run.observations), max(_MOST_NUMBERS // size, 3 * kept), kept)


def step_cells(run: HmmRun, index: int) -> list[str]:
    """A step's number and its observation. A chain has an empty cell, which `table` leaves out."""
    seen = run.observations[index] or MISSING
    return [str(run.steps[index]), seen if run.model.sensor else ""]


def steps_left_out(run: HmmRun) -> Once[Text]:
    """The remark on a long run, by the numbers of its steps."""
    ends, shift = ends_of(run), 1 - run.steps.start
    if ends.last:
        ends = Ends(range(len(ends.first) - shift), range(ends.last.start - shift, run.steps[-1]))
    return once(ends.remark("Steps"))


def evidence(last: int | str, first: int | str = 1) -> Formula:
    """The observations of these steps."""
    return scripts("e", last if first == last else row(first, Words(":"), last))


def chance(asked: Formula | str, given: Formula | str = "") -> Row:
    return row("P(", asked, "∣" if given else "", given, ")")
