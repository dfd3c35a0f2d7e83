"""The tables of a particle filter: its moves and draws, and its weights by state."""

from __future__ import annotations

from fractions import Fraction
from itertools import accumulate

from generator.contract.arithmetic import cell
from generator.contract.eliding import Cells, Ends
from generator.contract.working import Once, Step, Subject, Working, blank_table, table, unbroken
from generator.core.numbers import Exact
from generator.core.rounding import Printer, as_given, given_together
from generator.core.words import count
from generator.document.blocks import Table
from generator.topics.probability.kinds.hmm import MISSING
from generator.topics.probability.particle_run import ParticleRun
from generator.topics.probability.solvers.lots import Lot
from generator.topics.probability.solvers.particles import ParticleStep

# A longer table shows only the steps at its ends.
_MOST_ROWS, _ROWS_AT_EACH_END = 60, 12
_FILTER = Subject("particle filter", best_told_by=("particles",))


def ends_of_filter(run: ParticleRun) -> Ends:
    kept = max(1, _ROWS_AT_EACH_END // run.size)
    return Ends.of(len(run.steps), max(_MOST_ROWS // run.size, 3 * kept), kept)


def shares_of(step: ParticleStep) -> list[Fraction]:
    total = sum(step.totals)
    return [Fraction(weight, total) for weight in step.totals]


def _step_cells(run: ParticleRun, index: int, particle: int) -> list[str]:
    seen = run.observations[index] or MISSING
    return [str(index + 1), seen if any(run.observations) else "", str(particle + 1)]


def _interval(run: ParticleRun, printer: Printer, start: Exact, end: Exact) -> str:
    opening = "(" if run.takes_end and start else "["
    closing = "]" if run.takes_end else ")"
    return unbroken(f"{opening}{printer.text(start)}, {printer.text(end)}{closing}")


def _lot(run: ParticleRun, printer: Printer, lot: Lot) -> str:
    """The ends are printed finely enough to show that the number lies between them."""
    printer = printer.telling_apart({lot.start, lot.number, lot.end})
    return f"{as_given(lot.number)} in {_interval(run, printer, lot.start, lot.end)}"


def _printer_of_shares(run: ParticleRun) -> Printer:
    shown = (run.steps[index] for index in ends_of_filter(run).shown)
    shares = (share for step in shown if step.draws for share in shares_of(step))
    return run.printer_of_shares.among(shares)


def _particle_table(run: ParticleRun, is_answer: bool) -> Table:
    weighs, names = any(run.observations), run.model.states
    weights = given_together(weight for step in run.steps for weight in step.weights)
    of_moves = run.printer.among(chance for moves in run.model.transition for chance in moves)
    of_draws = _printer_of_shares(run)

    def rows_of(index: int) -> list[Cells]:
        step, rows = run.steps[index], []
        for at, state in enumerate(step.moved):
            move = _lot(run, of_moves, step.moves[at]) if step.moves else MISSING
            cells = [*_step_cells(run, index, at), names[step.before[at]], move, names[state]]
            draw = _lot(run, of_draws, step.draws[at]) if step.draws else MISSING
            resampling = [weights[step.weights[at]], draw, names[step.resampled[at]]]
            rows.append(cells + (resampling if weighs else [""] * len(resampling)))
        return list(rows)

    header = ["Step", "Observed", "No.", "From", "Move by", "Moved"]
    header += ["Weight", "Draw by", "Resampled"]
    return table(header, ends_of_filter(run).rows(rows_of), "rlrlllcll", is_answer)


def _totals_table(run: ParticleRun) -> Table:
    printer = _printer_of_shares(run)
    rows: list[Cells] = []
    for index in ends_of_filter(run).shown:
        step = run.steps[index]
        shares = shares_of(step)
        ends = [Fraction(0), *accumulate(shares)]
        for line, state in enumerate(sorted(set(step.moved)) if step.draws else ()):
            total, held = str(as_given(step.totals[state])), step.moved.count(state)
            if held > 1:
                total = f"{held} × {as_given(step.weights[step.moved.index(state)])} = {total}"
            span = _interval(run, printer, *ends[state : state + 2]) if shares[state] else MISSING
            number = "" if line else str(index + 1)
            rows.append(
                [number, run.model.states[state], total, cell(printer, shares[state]), span]
            )
    return table(["Step", "State", "Total weight", "Share", "Interval"], rows, "rlccl")


def filter_working(run: ParticleRun, numbers: int, is_answer: bool) -> Once[Step]:
    """`numbers` is how many the sheet gives."""
    spare = numbers - run.needed
    steps: list[Step] = [
        _particle_table(run, is_answer),
        Working(
            "A move’s intervals come from the transitions of the state that it leaves.",
            "A draw’s come from the total weights, below." if any(run.observations) else "",
            ends_of_filter(run).remark("Steps"),
            f"The run leaves {count(spare, 'number')} unused." if spare else "",
        ),
        _totals_table(run),
    ]
    return Once(_FILTER, *steps)


def blank_filter(run: ParticleRun) -> Table:
    header = ["Step", "Observed", "Particle", "Moved", "Weight", "Resampled"]
    rows = [
        _step_cells(run, index, at) for index in range(len(run.steps)) for at in range(run.size)
    ]
    if any(run.observations):
        skipped = ["", MISSING, MISSING]
        marked = (cells + skipped if cells[1] == MISSING else cells for cells in rows)
        return blank_table(header, marked, "rlrccc")
    return blank_table(["Step", "Particle", "Moved"], (cells[::2] for cells in rows), "rrc")
