"""The particles of a particle filter at each step, and the belief that they estimate."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.lists import InOrder
from generator.answers.names import OneName
from generator.answers.numbers import Rounded
from generator.answers.records import RecordField
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.stages import StagedSeries, StageLists
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.terms import vector
from generator.contract.working import Answer, Steps, Working, table
from generator.core.errors import LimitError, SheetError
from generator.core.inexact import real_to_json
from generator.core.words import count, fold, series
from generator.document.formula import Row, scripts
from generator.document.prose import Text, sentence
from generator.topics.probability import shapes
from generator.topics.probability.asks import particle_working
from generator.topics.probability.asks.belief_working import state_order
from generator.topics.probability.asks.hmm_ask import chance, evidence, need_steps, step_of_prior
from generator.topics.probability.hmm_run import HmmCase, moves_first, run_of
from generator.topics.probability.kinds.hmm import Hmm
from generator.topics.probability.markov import Vector
from generator.topics.probability.method import PARTICLE_FILTER
from generator.topics.probability.particle_run import ParticleRun, particle_run_of
from generator.topics.probability.random_numbers import numbers_set_apart, picking_rule

# By its key in JSON: what a stage gives one particle, and the labels under which it is typed.
_STAGES = {
    "moved": ("move", "moved, move, moves, after moving, after the move, predicted, propagated"),
    "weights": ("weight", "weights, weight, weighted, w"),
    "resampled": ("draw", "resampled, resample, resampling, after resampling, draws, drawn, new"),
}
_MOST_STATES_IN_LINE = 8


class _ParticleAsk(Ask[HmmCase]):
    def needs(self, case: HmmCase) -> str:
        if need := case.method.need_algorithm(PARTICLE_FILTER):
            return need
        if not case.method.particles:
            names = case.problem.names
            return f"the first particles; add `particles: [{names[0]}, {names[-1]}]` to `solve`"
        return need_steps(case)

    def premises(self, case: HmmCase, has_figures: bool) -> list[Text]:
        method, seen = case.method, case.problem.seen
        start = "At step 0, the particles are"
        if not moves_first(case):
            start = "The particles do not move at step 1, where they start as"
        uses = "In a step, each particle in turn takes one number to move."
        if any(seen):
            uses += (
                " Then each new particle takes one, to be drawn from the states by total weight."
            )
        if any(seen) and None in seen:
            uses += " A step with no observation only moves them."
        found: list[Text] = [f"{start}: {series(method.particles)}."]
        if method.random:
            found += [uses, numbers_set_apart("Use these numbers in order:", method.random)]
        return found

    def printed(self, case: HmmCase) -> Vector:
        """The numbers of the key that may be rounded, besides the shares of the weight."""
        return ()

    def conventions(self, case: HmmCase) -> list[Convention]:
        found = [step_of_prior(case)] if case.problem.model.prior else []
        if case.method.random:
            order = f"in the order {series(case.problem.names)}"
            found.append(Convention("picking", picking_rule(case.method.takes_end, "state", order)))
        run = particle_run_of(case)
        steps = (step for step in run.steps if step.draws)
        shares = [share for step in steps for share in particle_working.shares_of(step)]
        of_shares = rounding(run.printer_of_shares, shares)
        return [
            *found,
            of_shares if of_shares.matters else rounding(run.printer, self.printed(case)),
        ]

    def difficulty(self, case: HmmCase) -> Difficulty:
        run = particle_run_of(case)
        lots = (lot for step in run.steps for lot in (*step.moves, *step.draws))
        are_mixed = [len(set(step.resampled)) > 1 for step in run.steps]
        return Difficulty(
            run.needed,
            kept=(all(are_mixed), are_mixed[-1]),
            is_clear=not any(lot.is_on_boundary for lot in lots),
        )


def _stage(run: ParticleRun, key: str, item: Shape[Any]) -> RecordField:
    """No label may be taken for a state."""
    noun, labels = _STAGES[key]
    states = [fold(state) for state in run.model.states]
    free = [
        label
        for label in labels.split(", ")
        if not any(
            state.startswith(label) if len(label) == 1 else state == label for state in states
        )
    ]
    each = InOrder(item, titles="particle", length=run.size)
    return RecordField(key, key.capitalize(), f"the {noun}s", free, each)


class ParticleTrace(_ParticleAsk):
    name = "particles"
    spellings = ("particle-filter", "particle-filtering")

    def question(self, case: HmmCase) -> Text:
        if not any(case.problem.seen):
            return (
                "Run the particle filter. For each step, give the particles once they have moved."
            )
        return (
            "Run the particle filter. For each step, give the particles once they have moved, "
            "their weights, and the particles after resampling."
        )

    def value(self, case: HmmCase) -> Json:
        run = particle_run_of(case)
        return [
            {
                "moved": run.names(step.moved),
                "weights": list(map(real_to_json, step.weights)),
                "resampled": run.names(step.resampled),
            }
            for step in run.steps
        ]

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        yield Answer("The particles are tabulated below.")
        yield particle_working.filter_working(particle_run_of(case), len(case.method.random), True)

    def _record(self, case: HmmCase) -> StageLists:
        run = particle_run_of(case)
        state = OneName(shapes.state_names(run.model.states), "state")
        items: dict[str, Shape[Any]] = {
            "moved": state,
            "weights": Rounded(run.printer),
            "resampled": state,
        }
        return StageLists(*(_stage(run, *each) for each in items.items()), length=run.size)

    def shape(self, case: HmmCase) -> StagedSeries:
        seen = case.problem.seen
        steps = shapes.step_titles(case.problem.model, seen)
        return StagedSeries(self._record(case), shapes.OF_A_STEP, len(seen), steps=steps)

    def judge(self, case: HmmCase, theirs: Any, right: Any) -> Judgement:
        """A stage that a step skips may be left out or empty, and weights may be normalized."""
        filled = []
        weights = self._record(case).fields["weights"].shape
        for step, mine, due in zip(particle_run_of(case).steps, theirs, right, strict=False):
            stages, true = {key: items for key, items in mine if items}, dict(due)
            total = sum(step.weights)
            normalized = tuple(Written(Fraction(weight, total)) for weight in step.weights)
            if weights.compare(stages.get("weights", ()), normalized).is_right:
                stages["weights"] = true["weights"]
            if not step.draws and (states := stages.get("moved") or stages.get("resampled")):
                stages = {**true, "moved": states, "resampled": states, **stages}
            if not step.moves:
                stages.setdefault("moved", true["moved"])
            filled.append(frozenset(stages.items()))
        judged = self.shape(case).compare((*filled, *theirs[len(filled) :]), right)
        if judged.step is None or judged.item is None:
            return judged
        return judged._replace(reason=self._first_fault(case, judged.item, right[judged.step]))

    def _first_fault(self, case: HmmCase, mine: Any, due: Any) -> str:
        for key, field in self._record(case).fields.items():
            given, true = dict(mine).get(key, ()), dict(due)[key]
            noun, _ = _STAGES[key]
            if len(given) != len(true):
                return f"you give {count(len(given), noun)} for {count(len(true), 'particle')}"
            if (wrong := field.shape.compare(given, true).step) is not None:
                return f"the {noun} of particle {wrong + 1} is wrong"
        return ""

    def room(self, case: HmmCase) -> RoomNeeded:
        run = particle_run_of(case)
        if particle_working.ends_of_filter(run).last:
            return RoomNeeded("table", len(run.steps))
        return RoomNeeded(
            "table", len(run.steps), particle_working.blank_filter(run), working="below"
        )


def _exact_belief(case: HmmCase) -> Vector:
    """Empty where exact filtering cannot be done, which does not stop the particles."""
    try:
        return run_of(case).forward[-1].belief if case.problem.model.prior else ()
    except (LimitError, SheetError):
        return ()


class ParticleEstimate(_ParticleAsk):
    name = "estimate"

    def suits(self, case: HmmCase) -> bool:
        return isinstance(case.problem, Hmm)

    def _formula(self, case: HmmCase) -> Row:
        seen = case.problem.seen
        return chance(scripts("X", len(seen)), evidence(len(seen)) if any(seen) else "")

    def question(self, case: HmmCase) -> Text:
        return sentence(
            *("Find ", scripts("B", len(case.problem.seen)), ", the estimate of "),
            *(self._formula(case), " from the particle filter’s last particles."),
        )

    def value(self, case: HmmCase) -> Json:
        return list(map(real_to_json, particle_run_of(case).estimate))

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        run, exact = particle_run_of(case), _exact_belief(case)
        is_short = len(run.model.states) <= _MOST_STATES_IN_LINE
        symbol = scripts("B", len(run.steps))
        if is_short:
            estimate = stated(run.printer, symbol, vector(*run.estimate))
            yield Answer(sentence(f"Estimated {state_order(run.model)}: ", estimate, "."))
        else:
            yield Answer("The estimate is tabulated below.")
        yield particle_working.filter_working(run, len(case.method.random), False)
        yield Working(
            sentence("The estimate ", symbol, " is each state’s share of the last particles."),
            sentence("Beside it is the exact ", self._formula(case), ", from the prior.")
            if exact
            else "",
        )
        shares, beliefs = run.printer.among(run.estimate), run.printer.among(exact)
        rows = (
            [
                name,
                run.counts[at],
                cell(shares, run.estimate[at]),
                cell(beliefs, exact[at]) if exact else "",
            ]
            for at, name in enumerate(run.model.states)
        )
        yield table(["State", "Particles", "Estimate", "Exact"], rows, "lrcc", not is_short)

    def printed(self, case: HmmCase) -> Vector:
        return (*particle_run_of(case).estimate, *_exact_belief(case))

    def shape(self, case: HmmCase) -> shapes.StateChances:
        problem, printer = case.problem, particle_run_of(case).printer
        scope = shapes.scope_of(problem, len(problem.seen), len(problem.seen))
        return shapes.StateChances(printer, problem.names, scope).called("belief")

    def fault(self, case: HmmCase, theirs: Any, right: Any) -> str:
        shape, exact = self.shape(case), list(map(real_to_json, _exact_belief(case)))
        is_exact = exact and shape.compare(theirs, shape.of(exact)).is_right
        return "that is the exact belief, and not the particles’ estimate" if is_exact else ""

    def room(self, case: HmmCase) -> RoomNeeded:
        return RoomNeeded("line", working="below")
