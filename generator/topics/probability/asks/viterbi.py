"""The likeliest sequence of hidden states, and its trellis."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from generator.answers.noted import WithNumber
from generator.answers.shape import Json, Judgement
from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain, rounding
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.eliding import Cells
from generator.contract.marks import Drawn, Placed
from generator.contract.rule import GeneralRule
from generator.contract.terms import Operand, greatest, plus, times
from generator.contract.working import Answer, Steps, Working, table
from generator.core.inexact import Real, as_fraction
from generator.core.rounding import Printer
from generator.core.words import series, strong
from generator.document.blocks import Figure, Table
from generator.document.figures import KeyEntry, Trellis, TrellisStage
from generator.document.formula import MathSymbol, Row, Words, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.probability import shapes
from generator.topics.probability.asks.hmm_ask import (
    HmmAsk,
    chance,
    ends_of,
    step_cells,
    steps_left_out,
)
from generator.topics.probability.hmm_run import HmmCase, HmmRun, whole_run_of

# A larger trellis is a table.
_MOST_STEPS_DRAWN, _MOST_STATES_DRAWN = 24, 8


def _so_far(run: HmmRun) -> str:
    """What a score is the chance of, besides its path."""
    return " together with the observations so far" if run.model.sensor else ""


def _is_drawn(run: HmmRun) -> bool:
    fits = len(run.observations) <= _MOST_STEPS_DRAWN and not ends_of(run).last
    return fits and len(run.model.states) <= _MOST_STATES_DRAWN


def _shown_scores(run: HmmRun) -> list[Real]:
    return [score for index in ends_of(run).shown for score in run.trellis[index].scores]


def _heading(run: HmmRun, index: int) -> tuple[str, ...]:
    number, observation = step_cells(run, index)
    return (f"Step {number}", observation) if observation else (f"Step {number}",)


def _printer_at(run: HmmRun, printer: Printer, index: int) -> Printer:
    """The last step's scores decide the path, so they must be seen to differ."""
    if index + 1 < len(run.trellis):
        return printer
    return printer.telling_apart(sorted(run.trellis[index].scores)[-2:])


def _drawn(run: HmmRun) -> Trellis:
    printer = run.printer.among(_shown_scores(run))
    stages = []
    for index, (column, best) in enumerate(zip(run.trellis, run.path, strict=True)):
        values = tuple(map(_printer_at(run, printer, index).text, column.scores))
        pointers = tuple(
            (source, state)
            for state, sources in enumerate(column.sources)
            for source in sources
            if column.scores[state]
        )
        stages.append(TrellisStage(_heading(run, index), values, pointers, best))
    return Trellis(run.model.states, tuple(stages))


def _tabled(run: HmmRun) -> Table:
    printer = run.printer.among(_shown_scores(run))
    states = run.model.states

    def rows_of(index: int) -> list[Cells]:
        own = _printer_at(run, printer, index)
        scores = (cell(own, score) for score in run.trellis[index].scores)
        return [[*step_cells(run, index), *scores, states[run.path[index]]]]

    header = ["Step", "Observed", *(f"m({state})" for state in states), "Path"]
    return table(header, ends_of(run).rows(rows_of), "rl" + "c" * len(states) + "l")


def _reaching(run: HmmRun, index: int, state: int) -> Operand:
    """The arithmetic of a score, before its observation weights it."""
    model = run.model
    if not index and not run.moves_first:
        return model.prior[state]
    before = run.trellis[index - 1].scores if index else model.prior
    moves = [times(*pair) for pair in zip(before, model.into(state), strict=True) if all(pair)]
    return greatest(*moves) if index else plus(*moves)


def _first_scores(run: HmmRun) -> Iterator[Row]:
    """The arithmetic of the first two steps along the path."""
    printer = run.printer.among(_shown_scores(run))
    for index, state in enumerate(run.path[:2]):
        factors = [_reaching(run, index, state)]
        if observation := run.observations[index]:
            factors.append(run.model.weights(observation)[state])
        name = row(scripts("m", run.steps[index]), "(", Words(run.model.states[state]), ")")
        score = run.trellis[index].scores[state]
        sides = [score] if factors == [score] else [times(*factors), score]
        yield chain(printer, name, *sides)


def _rule(run: HmmRun) -> Text:
    meaning = sentence(
        "The score ", row(scripts("m", "t"), "(x)"), " is the chance of the likeliest path to ",
        row("x"), _so_far(run),
    )  # fmt: skip
    if len(run.observations) == 1:
        return sentence(meaning, ".")
    rule = row(
        scripts("m", "t"), "(x) =", scripts(MathSymbol("max", "function"), "x'"), "{",
        scripts("m", "t−1"), "(x')", chance("x", "x'"), "}",
        chance(scripts("e", "t"), "x") if run.model.sensor else "",
    )  # fmt: skip
    return sentence(meaning, ": ", rule, ".")


def _likeliest_start(run: HmmRun, states: Sequence[str]) -> Sequence[str]:
    """As many of these as are the start of some likeliest sequence."""
    positions = {name: position for position, name in enumerate(run.model.states)}
    before = None
    for step, (name, column) in enumerate(zip(states, run.trellis, strict=False)):
        state = positions.get(name, -1)
        if state not in run.on_best_paths[step] or (step and before not in column.sources[state]):
            return states[:step]
        before = state
    return states[: len(run.trellis)]


class Viterbi(HmmAsk):
    name = "viterbi"
    spellings = ("most-likely-sequence", "most-likely-path", "likeliest-path", "best-path")

    def question(self, case: HmmCase) -> Text:
        start = "" if whole_run_of(case).steps.start else ", from step 0,"
        return f"Find the likeliest sequence of states{start} by the Viterbi algorithm."

    def value(self, case: HmmCase) -> Json:
        run = whole_run_of(case)
        return [run.model.states[state] for state in run.path]

    def figure(self, case: HmmCase) -> Drawn | None:
        run = whole_run_of(case)
        if not _is_drawn(run):
            return None
        key = [KeyEntry("an arrow comes from the best state before, and the path is heavy")]
        return Drawn(Figure(_drawn(run), "The trellis of scores.", tuple(key[: len(run.path) - 1])))

    def explain(self, case: HmmCase, figure: Placed) -> Steps:
        run = whole_run_of(case)
        which = "One of the likeliest sequences" if run.has_tie else "The likeliest sequence"
        which += "" if run.steps.start else " from step 0"
        yield Answer(f"{which} is {strong(series(self.value(case)))}.")
        where = f" in {figure.name}" if figure.name else ""
        ending = f"The path is traced back from the last step’s greatest score{where}."
        if len(run.path) == 1:
            ending = f"The state with the greatest score{where} is taken."
        yield Working(GeneralRule(_rule(run)))
        yield from aligned(_first_scores(run))
        yield Working(ending, steps_left_out(run))
        if not _is_drawn(run):
            yield _tabled(run)

    def shape(self, case: HmmCase) -> WithNumber[tuple[str, ...]]:
        return shapes.state_sequence(whole_run_of(case)).called("states")

    def judge(self, case: HmmCase, theirs: Any, right: Any) -> Judgement:
        """Any that ties is right. Its chance may be with the observations, or given them."""
        run, shape = whole_run_of(case), self.shape(case)
        start = _likeliest_start(run, theirs[0])
        judged = shape.compare(theirs, ((*start, *[""] * (len(run.trellis) - len(start))), None))
        if judged.is_right:
            best = as_fraction(max(run.trellis[-1].scores))
            shape.refuse_other_number(theirs, best, best / as_fraction(run.likelihood))
        return judged

    def other_answers(self, case: HmmCase) -> list[Any] | None:
        """Tied sequences mix freely only if each state of one can follow each of another."""
        run = whole_run_of(case)
        steps = zip(run.trellis[1:], pairwise(run.on_best_paths), strict=True)
        mix_freely = all(
            before <= set(column.sources[state])
            for column, (before, states) in steps
            for state in states
        )
        return [] if mix_freely else None

    def step_fault(self, case: HmmCase, step: int, theirs: Any) -> str:
        if theirs not in case.problem.names:
            return f"{theirs} is not a state"
        return f"no likeliest sequence {'goes on to' if step else 'starts with'} {theirs}"

    def room(self, case: HmmCase) -> RoomNeeded:
        run = whole_run_of(case)
        steps = len(run.observations)
        if not _is_drawn(run):
            return RoomNeeded("table", steps)
        empty = ("",) * len(run.model.states)
        stages = tuple(TrellisStage(_heading(run, index), empty) for index in range(steps))
        key = KeyEntry(f"in each box, the chance of the likeliest path to it{_so_far(run)}")
        blank = Figure(Trellis(run.model.states, stages), "The trellis of scores.", (key,))
        return RoomNeeded("argument", blank=blank, working="on the blank")

    def conventions(self, case: HmmCase) -> list[Convention]:
        run = whole_run_of(case)
        found = super().conventions(case)
        if run.moves_first:
            summed = "A sequence starts at step 1, with the state at step 0 summed out."
            found.append(Convention("state before the first", summed))
        elif not run.steps.start:
            chosen = "A sequence starts at step 0, whose state is chosen like any other."
            found.append(Convention("state before the first", chosen))
        ties = "Ties go to the state listed first, from the last step backward."
        # Any of them is right, and a worksheet must not tell of a tie.
        found.append(Convention("ties of paths", ties, run.has_tie, defines=True))
        return [*found, rounding(run.printer, _shown_scores(run))]

    def difficulty(self, case: HmmCase) -> Difficulty:
        return super().difficulty(case)._replace(kept=(not whole_run_of(case).has_tie,))
