"""The working of filtering and smoothing: one step in full, and a table of all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from generator.contract.arithmetic import cell, chain
from generator.contract.eliding import Cells
from generator.contract.terms import Operand, formula_of, over, plus, times, vector
from generator.contract.working import Argument, Once, Step, Steps, Subject, Working, table
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.document.blocks import Table
from generator.document.formula import row, scripts
from generator.document.prose import Text, sentence
from generator.topics.probability.asks.hmm_ask import (
    as_tabled,
    chance,
    ends_of,
    evidence,
    step_cells,
    steps_left_out,
)
from generator.topics.probability.hmm_run import HmmRun
from generator.topics.probability.markov import Chances, MarkovModel, Vector
from generator.topics.probability.solvers.forward_backward import product

# With more states, a table has a row for each in place of vectors.
MOST_STATES_IN_CELL = 3
# With more states, one step's arithmetic is shown for the first state only.
_MOST_STATES_WORKED = 4
_MOST_STEPS_WORKED = 4  # of a chain; of a longer one, the first and the last are
_FILTERING = Subject("filtering", best_told_by=("filtered",))
STATE_ORDER = "the order of the states in a vector"

Columns = Mapping[str, Sequence[Vector]]  # by heading, a vector for each step


def state_order(model: MarkovModel) -> str:
    return f"⟨{', '.join(model.states)}⟩"


def vector_text(printer: Printer, numbers: Vector) -> Text:
    """Plain where it can be, which is quicker to set than a formula."""
    printed = list(map(printer.among(numbers).printed, numbers))
    if any(number.power for number in printed):
        return sentence(formula_of(vector(*numbers), printer))
    return f"⟨{', '.join(map(str, printed))}⟩".replace(" ", "\N{NO-BREAK SPACE}")


def shown_numbers(run: HmmRun, vectors: Sequence[Vector]) -> list[Real]:
    return [number for index in ends_of(run).shown for number in vectors[index]]


def _steps_table(run: HmmRun, columns: Columns, sums: Sequence[Real] = ()) -> Table:
    """`sums` go before the last column, which they normalize."""
    numbers = [number for column in columns.values() for number in shown_numbers(run, column)]
    printer = run.printer.among([*numbers, *(sums[index] for index in ends_of(run).shown if sums)])

    def rows_of(index: int) -> list[Cells]:
        total = cell(printer, sums[index]) if sums else ""
        vectors = [column[index] for column in columns.values()]
        if len(run.model.states) <= MOST_STATES_IN_CELL:
            *before, last = (vector_text(printer, numbers) for numbers in vectors)
            return [[*step_cells(run, index), "", *before, total, last]]
        rows: list[Cells] = []
        for state, name in enumerate(run.model.states):
            *before, last = (cell(printer, numbers[state]) for numbers in vectors)
            step = ["", ""] if state else step_cells(run, index)
            rows.append([*step, name, *before, "" if state else total, last])
        return rows

    *before, last = columns
    header = ["Step", "Observed", "State", *before, "Sum", last]
    return table(header, ends_of(run).rows(rows_of), "rll" + "c" * (len(columns) + 1))


def _sum_of_products(*factors: Chances | Vector) -> Operand:
    """Without the terms that a factor makes 0."""
    return plus(*(times(*term) for term in zip(*factors, strict=True) if all(term)))


def _worked(run: HmmRun, sums: Sequence[Operand], result: Vector, has_given: bool = True) -> Text:
    """Unless the sums have given numbers, one that equals such a number is like any other."""
    printer = run.printer if has_given else run.printer._replace(given=frozenset())
    printer = printer.rounding_like(shown_numbers(run, [step.belief for step in run.forward]))
    printer = as_tabled(printer, run.model)
    if len(result) <= _MOST_STATES_WORKED:
        return sentence(chain(printer, vector(*sums), vector(*result)), ".")
    first = chain(printer, sums[0], result[0])
    return sentence(f"for {run.model.states[0]}, ", first, ", and so on.")


def _forward_step(run: HmmRun, index: int) -> Iterator[Text]:
    """Its arithmetic, stage by stage."""
    model, step, observation = run.model, run.forward[index], run.observations[index]
    if index or run.moves_first:
        belief = run.forward[index - 1].belief if index else model.prior
        sums = [_sum_of_products(belief, model.into(state)) for state in range(len(belief))]
        yield sentence(f"Predict step {index + 1}: ", _worked(run, sums, step.predicted))
    if observation is None:
        return
    weights = model.weights(observation)
    products = [times(*pair) for pair in zip(step.predicted, weights, strict=True)]
    subject = "" if index or run.moves_first else " the prior"
    weighting = _worked(run, products, step.weighted)
    yield sentence(f"Weight{subject} by the chance of {observation}: ", weighting)
    shares = [over(weight, step.total) for weight in step.weighted]
    yield sentence("Normalize by their sum: ", _worked(run, shares, step.belief, has_given=False))


def _with_order(run: HmmRun) -> Text | Once[Text]:
    if len(run.model.states) > _MOST_STATES_WORKED:
        return ""
    return Once(STATE_ORDER, f"A vector lists {state_order(run.model)}.")


def _forward_table(run: HmmRun) -> Table:
    """Several parts may need it, and their problem prints it once."""
    is_in_cells = len(run.model.states) <= MOST_STATES_IN_CELL
    filtered = f"Filtered {state_order(run.model)}" if is_in_cells else "Filtered"
    columns = {
        "Predicted": [step.predicted for step in run.forward],
        "Weighted": [step.weighted for step in run.forward],
        filtered: [step.belief for step in run.forward],
    }
    found = _steps_table(run, columns, [step.total for step in run.forward])
    return found._replace(role="shared", part_of="The table of filtering")


def _filtering_rule(run: HmmRun) -> str:
    if not any(run.observations):
        return "With nothing observed, each step keeps its prediction."
    rule = (
        "Filtering predicts each step from the last, weights that by the observation, "
        "and normalizes."
    )
    return f"{rule} A step without one keeps its prediction." if None in run.observations else rule


def chain_steps(run: HmmRun, last: int) -> Once[Step]:
    """The arithmetic of a Markov chain, up to the step at this index."""
    moving = range(0 if run.moves_first else 1, last + 1)
    is_long = len(moving) > _MOST_STEPS_WORKED
    worked = (moving[0], last) if is_long else moving
    opening = Working(
        "Each step’s distribution is the last one times the matrix of transitions.",
        _with_order(run),
        "The first move and the last are worked here." if is_long else "",
    )
    stages = (stage for index in worked for stage in _forward_step(run, index))
    return Once(_FILTERING, opening, Argument(*stages))


def filtering(run: HmmRun) -> Once[Step]:
    """Steps are worked in full until each stage has been shown."""
    count = len(run.forward)
    if not run.model.sensor:
        return chain_steps(run, count - 1)
    worked = 1 if run.moves_first and run.observations[0] else min(count, 2)
    stages = [stage for index in range(worked) for stage in _forward_step(run, index)]
    if not run.moves_first and run.observations[0]:
        stages = stages[:3]  # the prior is weighted and normalized, and the next step predicted
    opening = Working(_filtering_rule(run), _with_order(run), steps_left_out(run))
    steps: list[Step] = [opening, Argument(*stages)]
    if count > 1 or len(run.model.states) > _MOST_STATES_WORKED:
        steps.append(_forward_table(run))
    return Once(_FILTERING, *steps)


def filtering_in_brief(run: HmmRun) -> Once[Step]:
    """For an ask that only builds on it: its table, or the working of a lone step."""
    if len(run.observations) == 1:
        return filtering(run)
    remark = steps_left_out(run)
    return Once(_FILTERING, Working(remark), _forward_table(run))


def _backward_step(run: HmmRun, asked: int | None) -> Iterator[Text]:
    """The arithmetic of the step `asked`, or else of that before the last observation.

    From the last observation on, the messages are all ones.
    """
    number = max((index for index, seen in enumerate(run.observations) if seen), default=0)
    if asked is not None:
        number = run.steps.index(asked) + 1 if run.steps.index(asked) < number else 0
    if not number:
        return
    step, weights = run.backward[number - 1], run.model.weights(run.observations[number])
    later = run.backward[number].message
    sums = [_sum_of_products(moves, weights, later) for moves in run.model.transition]
    yield sentence(
        f"The message at step {run.steps[number - 1]}: ", _worked(run, sums, step.message)
    )
    filtered = run.forward[number - 1].belief
    total = sum(product(filtered, step.message))
    pairs = zip(filtered, step.message, strict=True)
    shares = [over(times(*pair), total) for pair in pairs]
    yield sentence(
        "Times the filtered belief, normalized: ",
        _worked(run, shares, step.belief, has_given=False),
    )


def smoothing(run: HmmRun, from_one: HmmRun, asked: int | None = None) -> Steps:
    """Filtering is shown `from_one`, as other asks have it, even if the run covers step 0."""
    last = run.steps[-1]
    if not run.model.sensor:
        yield filtering(from_one)
        return
    yield filtering_in_brief(from_one)
    if run is not from_one:
        yield Working("The filtered belief at step 0 is the prior.")
    if not any(run.observations[1:]):
        yield Working("With no later observation, the smoothed belief is the filtered one.")
        return
    later = scripts("b", "t+1")
    rule = row(
        scripts("b", "t"), "(x) =", scripts("∑", "x'"), chance("x'", "x"),
        chance(evidence("t+1", "t+1"), "x'"), later, "(x')",
    )  # fmt: skip
    yield Working(
        sentence("The backward message ", rule, f" is 1 for each state at step {last:,}."),
        "Each filtered belief is multiplied by it, and normalized.",
        steps_left_out(run),
    )
    yield Argument(*_backward_step(run, asked))
    columns = {
        "Backward message": [step.message for step in run.backward],
        "Smoothed": [step.belief for step in run.backward],
    }
    yield _steps_table(run, columns)


def likelihood_working(run: HmmRun) -> Working:
    pairs = zip(run.forward, run.observations, strict=True)
    sums = [step.total for step, observation in pairs if observation]
    if not sums:
        return Working("Nothing is observed, which is certain to fit.")
    meaning = "A step’s sum in filtering is the chance of its observation, given the earlier ones."
    if len(sums) == 1:
        return Working("The likelihood is the sum of the weights.")
    words = "The likelihood is their product"
    if ends_of(run).last:
        return Working(meaning, f"{words}.")
    line = chain(run.printer, times(*sums), run.likelihood)
    return Working(meaning, sentence(f"{words}: ", line, "."))
