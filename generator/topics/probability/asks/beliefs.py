"""The chances of a hidden Markov model's states at each step, and that of its observations."""

from __future__ import annotations

import re
from abc import abstractmethod
from fractions import Fraction
from typing import Any, ClassVar

from generator.answers.arithmetic import Written
from generator.answers.numbers import Rounded
from generator.answers.series import LastStep, NumberSeries
from generator.answers.shape import Json, Judgement
from generator.answers.tables import Entries
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.eliding import Cells
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.terms import formula_of, vector
from generator.contract.working import Answer, Steps, blank_table, once, table
from generator.core.errors import mistake
from generator.core.inexact import real_to_json
from generator.core.words import strong
from generator.document.formula import Row, Words, scripts
from generator.document.prose import Text, sentence, strong_formula
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.probability import shapes
from generator.topics.probability.asks import belief_working
from generator.topics.probability.asks.belief_working import shown_numbers, state_order
from generator.topics.probability.asks.hmm_ask import (
    HmmAsk,
    chance,
    ends_of,
    evidence,
    step_cells,
    steps_left_out,
)
from generator.topics.probability.hmm_run import HmmCase, HmmRun, run_of, whole_run_of
from generator.topics.probability.markov import Vector

# An answer with more numbers is a table.
_MOST_NUMBERS_IN_LINE = 18
_FIRST_SMOOTHED = "first smoothed"
_MOST_STEPS_OF_ROOM = 6  # for which a worksheet leaves room to work in
_STEP = r"(?i)(step )?[0-9]{1,6}"


def _rounding(run: HmmRun, *more: list[Vector]) -> Convention:
    forward = [step.weighted + step.belief for step in run.forward]
    columns = (shown_numbers(run, vectors) for vectors in (forward, *more))
    return rounding(run.printer, [number for column in columns for number in column])


def _belief(run: HmmRun, step: int | str, up_to: int | str) -> Row:
    """If nothing is observed, nothing stands right of the bar."""
    return chance(scripts("X", step), evidence(up_to) if any(run.observations) else "")


class _Beliefs(HmmAsk):
    """A distribution over the states for each step."""

    # What a student works out on the way, as a heading.
    is_smoothed = False
    on_the_way: ClassVar[str]

    @abstractmethod
    def beliefs(self, run: HmmRun) -> list[Vector]:
        """One for each step."""

    @abstractmethod
    def formula(self, run: HmmRun, step: int | str) -> Row:
        """The belief at a step, in symbols."""

    @abstractmethod
    def working(self, case: HmmCase) -> Steps:
        """All that follows the answer."""

    def run(self, case: HmmCase) -> HmmRun:
        return run_of(case)

    def _heading(self, run: HmmRun) -> str:
        return self.name.capitalize() if run.model.sensor else "Distribution"

    def _columns(self, run: HmmRun) -> list[str]:
        lead = f"{self._heading(run)} " if run.model.sensor else ""
        return [f"{lead}P({state})" for state in run.model.states]

    def request(self, run: HmmRun) -> str:
        return f"Find the {self.name} belief " if run.model.sensor else "Find the distribution "

    def question(self, case: HmmCase) -> Text:
        run = self.run(case)
        find = self.request(run)
        if len(run.observations) == 1:
            return sentence(find, self.formula(run, 1), ".")
        each = " at each step." if run.steps.start else " at each step, from step 0."
        return sentence(find, self.formula(run, "t"), each)

    def value(self, case: HmmCase) -> Json:
        return [list(map(real_to_json, belief)) for belief in self.beliefs(self.run(case))]

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        run = self.run(case)
        beliefs = self.beliefs(run)
        if len(beliefs) == 1 or len(beliefs) * len(run.model.states) <= _MOST_NUMBERS_IN_LINE:
            yield self._in_one_line(run, beliefs)
        else:
            yield from self._as_table(run, beliefs)
        yield from self.working(case)

    def pointed(self, case: HmmCase, of: Node) -> Ask[HmmCase] | None:
        """`of` may be a step. A bare number that is a state's name is that state."""
        typed = of.items if isinstance(of, Items) else [of]
        texts = [each.text for each in typed if isinstance(each, Scalar)]
        if not texts or not re.fullmatch(_STEP, texts[0]) or texts[0] in case.problem.names:
            return None
        steps, number = self.run(case).steps, int(texts[0].split()[-1])
        if len(typed) > 1:
            raise mistake(of.place, "`of` takes only one step; give each a part of its own")
        if number not in steps:
            remedy = f"write one from {steps[0]} to {steps[-1]}"
            raise mistake(of.place, f"there is no step {number} to ask for; {remedy}")
        return _BeliefAt(self, number)

    def at_one_step(self, run: HmmRun, step: int, belief: Vector) -> Answer:
        title = f"{self._heading(run)} {state_order(run.model)}: "
        result = stated(run.printer, self.formula(run, step), vector(*belief))
        return Answer(sentence(title, result, "."), covers=[belief_working.STATE_ORDER])

    def _in_one_line(self, run: HmmRun, beliefs: list[Vector]) -> Answer:
        covers = [belief_working.STATE_ORDER]
        title = f"{self._heading(run)} {state_order(run.model)}"
        if len(beliefs) == 1:
            return self.at_one_step(run, 1, beliefs[0])
        printer = run.printer.among(shown_numbers(run, beliefs))
        vectors = (strong_formula(formula_of(vector(*belief), printer)) for belief in beliefs)
        listed = separated(vectors, strong("; "))
        return Answer(
            sentence(f"{title}, from step {run.steps.start}: ", listed, "."), covers=covers
        )

    def _as_table(self, run: HmmRun, beliefs: list[Vector]) -> Steps:
        printer = run.printer.among(shown_numbers(run, beliefs))
        states, ends = run.model.states, ends_of(run)
        noun = "beliefs" if run.model.sensor else "distributions"

        def rows_of(index: int) -> list[Cells]:
            return [[str(run.steps[index]), *(cell(printer, number) for number in beliefs[index])]]

        yield Answer(once(f"The {noun} are tabulated below."), steps_left_out(run))
        header = ["Step", *self._columns(run)]
        yield table(header, ends.rows(rows_of), "r" + "c" * len(states), is_answer=True)

    def shape(self, case: HmmCase) -> NumberSeries[Entries[Written]]:
        scope = shapes.scope_of(case.problem, 0, len(case.problem.seen), self.is_smoothed)
        return shapes.beliefs(self.run(case), scope).called("beliefs")

    def room(self, case: HmmCase) -> RoomNeeded:
        run = self.run(case)
        steps = len(run.observations)
        if ends_of(run).last:
            return RoomNeeded("table", steps)
        if len(run.model.states) > belief_working.MOST_STATES_IN_CELL or not run.model.sensor:
            header = self._columns(run)
        else:
            header = [self.on_the_way, f"{self.name.capitalize()} {state_order(run.model)}"]
        given = ["Step", "Observed"] if run.model.sensor else ["Step"]
        rows = (step_cells(run, index)[: len(given)] for index in range(steps))
        blank = blank_table([*given, *header], rows, "rl"[: len(given)] + "c" * len(header))
        return RoomNeeded("table", min(steps, _MOST_STEPS_OF_ROOM), blank, working="on the blank")


class _BeliefAt(HmmAsk):
    """That of one `step` alone."""

    def __init__(self, whole: _Beliefs, step: int) -> None:
        self.whole, self.step, self.spellings = whole, step, whole.spellings

    @property
    def name(self) -> str:
        return self.whole.name

    def needs(self, case: HmmCase) -> str:
        """Another convention may have no step 0."""
        if need := super().needs(case):
            return need
        return "" if self.step in self.whole.run(case).steps else "step 0; set `step-zero: true`"

    def _belief(self, run: HmmRun) -> Vector:
        return self.whole.beliefs(run)[run.steps.index(self.step)]

    def question(self, case: HmmCase) -> Text:
        run = self.whole.run(case)
        return sentence(self.whole.request(run), self.whole.formula(run, self.step), ".")

    def value(self, case: HmmCase) -> Json:
        return list(map(real_to_json, self._belief(self.whole.run(case))))

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        run = self.whole.run(case)
        yield self.whole.at_one_step(run, self.step, self._belief(run))
        if run.model.sensor and self.whole.is_smoothed:
            yield from belief_working.smoothing(run, run_of(case), self.step)
        elif run.model.sensor:
            yield from self.whole.working(case)
        else:
            yield belief_working.chain_steps(run_of(case), self.step - 1)

    def shape(self, case: HmmCase) -> LastStep[Entries[Written]]:
        run = self.whole.run(case)
        scope = shapes.scope_of(case.problem, self.step, self.step, self.whole.is_smoothed)
        belief = shapes.StateChances(run.printer, run.model.states, scope)
        return LastStep(belief, self.whole.shape(case), self.step).called("belief distribution")

    def room(self, case: HmmCase) -> RoomNeeded:
        return RoomNeeded("table", min(self.step + 1, _MOST_STEPS_OF_ROOM))

    def conventions(self, case: HmmCase) -> list[Convention]:
        return [each for each in self.whole.conventions(case) if each.about != _FIRST_SMOOTHED]


class Filtered(_Beliefs):
    name = "filtered"
    spellings = ("filter", "filtering", "beliefs", "belief")
    on_the_way = "Predicted"

    def beliefs(self, run: HmmRun) -> list[Vector]:
        return [step.belief for step in run.forward]

    def formula(self, run: HmmRun, step: int | str) -> Row:
        return _belief(run, step, up_to=step)

    def working(self, case: HmmCase) -> Steps:
        yield belief_working.filtering(run_of(case))

    def conventions(self, case: HmmCase) -> list[Convention]:
        return [*super().conventions(case), _rounding(run_of(case))]


class Smoothed(_Beliefs):
    name = "smoothed"
    spellings = ("smooth", "smoothing", "forward-backward")
    on_the_way = "Backward message"
    is_smoothed = True

    def run(self, case: HmmCase) -> HmmRun:
        return whole_run_of(case)

    def beliefs(self, run: HmmRun) -> list[Vector]:
        return [step.belief for step in run.backward]

    def formula(self, run: HmmRun, step: int | str) -> Row:
        return _belief(run, step, up_to=run.steps[-1])

    def working(self, case: HmmCase) -> Steps:
        yield from belief_working.smoothing(self.run(case), run_of(case))

    def conventions(self, case: HmmCase) -> list[Convention]:
        run = self.run(case)
        backward = [step.message + step.belief for step in run.backward]
        words = f"Smoothed beliefs are listed from step {run.steps.start}."
        start = Convention(
            _FIRST_SMOOTHED,
            words,
            goes_without_saying=run.steps.start == 1,
            named_by=(f"from step {run.steps.start}",),
        )
        return [*super().conventions(case), start, _rounding(run, backward)]

    def judge(self, case: HmmCase, theirs: Any, right: Any) -> Judgement:
        """A step 0 that is left out, or left as the prior, costs only its own share."""
        shape, run = self.shape(case), self.run(case)
        judged = shape.compare(theirs, right)
        if run.steps.start or judged.step != 0 or not theirs:
            return judged
        prior = shape.item.of(list(map(real_to_json, run.model.prior)))
        if theirs[0] and not shape.item.compare(theirs[0], prior).is_right:
            return judged
        rest = shape.compare(theirs[1:], right[1:]).credit * Fraction(len(right) - 1, len(right))
        reason = "that is the prior, which is not yet smoothed" if theirs[0] else "it is missing"
        return judged._replace(credit=rest, reason=reason, is_slip=bool(theirs[0]))


class Likelihood(HmmAsk):
    name = "likelihood"
    spellings = ("evidence-probability", "sequence-probability")

    def needs(self, case: HmmCase) -> str:
        if not case.problem.model.sensor:
            return "a hidden Markov model; add `sensor` and `observations` to `given`"
        return super().needs(case)

    def question(self, case: HmmCase) -> Text:
        return sentence("Find the likelihood of the observations, ", self._formula(case), ".")

    def _formula(self, case: HmmCase) -> Row:
        seen = case.problem.seen
        return chance(evidence(len(seen)) if any(seen) else Words("no evidence"))

    def value(self, case: HmmCase) -> Json:
        return real_to_json(run_of(case).likelihood)

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        run = run_of(case)
        yield Answer(sentence(stated(run.printer, self._formula(case), run.likelihood), "."))
        yield belief_working.filtering_in_brief(run)
        yield belief_working.likelihood_working(run)

    def shape(self, case: HmmCase) -> Rounded:
        steps = len(case.problem.seen)
        numbered = ", ".join(f"e{step}" for step in range(1, steps + 1))
        seen = ", ".join(map(str, case.problem.seen))
        observed = ("e", f"e1:{steps}", f"e_1:{steps}", numbered, seen, "observations", "evidence")
        return Rounded(run_of(case).printer, ["p", "P", "L", *(f"P({each})" for each in observed)])

    def room(self, case: HmmCase) -> RoomNeeded:
        return RoomNeeded("table", min(len(case.problem.seen), _MOST_STEPS_OF_ROOM))

    def conventions(self, case: HmmCase) -> list[Convention]:
        run = run_of(case)
        return [*super().conventions(case), _rounding(run, [(run.likelihood,)] * len(run.forward))]
