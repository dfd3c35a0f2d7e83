"""The working of approximate Q-learning: a row for each step, and the Q-values at the end."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.eliding import Cells, Ends
from generator.contract.rule import GeneralRule
from generator.contract.separating import separated
from generator.contract.terms import Operand, greatest, minus, plus, times, vector
from generator.contract.working import Once, Step, Working, table, unbroken
from generator.core.inexact import Real
from generator.core.numbers import Exact, decimal
from generator.core.rounding import Printer
from generator.core.words import series
from generator.document.formula import MathSymbol, Words, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.decisions.asks.equations import of, worked_cells
from generator.topics.decisions.learning_run import LearningRun

_MOST_ROWS, _ROWS_AT_EACH_END = 60, 15
_MAX = scripts(MathSymbol("max", "function"), "a'")
_BEST_NEXT = row(_MAX, "Q(s', a')")
_DIFFERENCE = Words("difference")


def shown_steps(run: LearningRun) -> Ends:
    return Ends.of(len(run.problem.samples), _MOST_ROWS, _ROWS_AT_EACH_END)


def results_of(run: LearningRun) -> list[Real]:
    """Those that the working may print."""
    found = [value for own in run.q_values.values() for value in own.values()]
    for index in shown_steps(run).shown:
        update = run.weight_updates[index]
        found += [update.q_value, max(update.ahead, default=0), update.difference, *update.new]
    return found


def in_brackets(printer: Printer, numbers: Sequence[Real]) -> Text:
    """As words, so that a long vector can take several lines of a cell."""
    return sentence("⟨", separated((cell(printer, number) for number in numbers), ", "), "⟩")


def _weighted(weights: Sequence[Real], features: Sequence[Exact]) -> Operand:
    pairs = zip(weights, features, strict=True)
    return plus(*(times(weight, feature) for weight, feature in pairs if feature))


def _rule() -> Working:
    difference = row(_DIFFERENCE, "= r + γ", _BEST_NEXT, "− Q(s, a)")
    update = row("w ← w + α ×", _DIFFERENCE, "× f(s, a)")
    steps = (". Each step finds ", difference, ", and sets ", update, ".")
    return Working(GeneralRule(sentence("A Q-value is ", row("Q(s, a) = w · f(s, a)"), *steps)))


def _one_in_full(run: LearningRun, printer: Printer) -> list[Working]:
    """The first step that has a Q-value other than 0 in it, or else the first of all."""
    updates = run.weight_updates
    telling = (n for n in shown_steps(run).shown if updates[n].q_value or any(updates[n].ahead))
    index = next(telling, 0)
    _, sample, rate, features, old, q_value, ahead, difference, new = updates[index]
    best = max(ahead, default=0)
    lines = [chain(printer, of("Q", *sample[:2]), _weighted(old, features), q_value)]
    if ahead:
        sums = (_weighted(old, each) for each in run.problem.vectors[sample.next].values())
        name = row(_MAX, "Q(", Words(sample.next), ", a')")
        lines.append(chain(printer, name, greatest(*sums), best))
    target = plus(sample.reward, times(run.problem.discount, best))
    moved = plus(vector(*old), times(rate, difference, vector(*features)))
    lines.append(chain(printer, _DIFFERENCE, minus(target, q_value), difference))
    lines.append(chain(printer, Words("new weights"), moved, vector(*new)))
    order = f"Features and weights are in the order {series(run.weight_names)}."
    return aligned(lines, f"{order} In step {index + 1}:")


def weight_steps(run: LearningRun) -> Once[Step]:
    printer, ends = run.printer.among(results_of(run)), shown_steps(run)
    has_rates = len(set(run.rates)) > 1

    def rows_of(index: int) -> list[Cells]:
        _, sample, rate, features, _, q_value, ahead, difference, new = run.weight_updates[index]
        step = unbroken(", ".join([*sample[:3], decimal(sample.reward)]))
        given = [decimal(rate) if has_rates else "", in_brackets(run.printer, features)]
        numbers = (cell(printer, each) for each in (q_value, max(ahead, default=0), difference))
        return [[str(index + 1), step, *given, *numbers, in_brackets(printer, new)]]

    symbols = (sentence(row(each)) for each in ("s, a, s', r", "α", "f(s, a)", "Q(s, a)"))
    header: list[Text] = ["Step", *symbols, "Best next Q", "Difference", "New weights"]
    every = table(header, ends.rows(rows_of), "rlrlrrrl")
    remark = Working(ends.remark("Steps"))
    return Once("updates", _rule(), *_one_in_full(run, printer), every, remark)


def from_last_weights(run: LearningRun, only: Collection[str] = ()) -> Iterator[Once[Step]]:
    """All the steps, since each bears on every state, and the Q-values of `only` some or of all."""
    yield weight_steps(run)
    vectors, printer = run.problem.vectors, run.printer.among(results_of(run))
    pairs = [(s, action) for s in vectors if s in only or not only for action in vectors[s]]
    ends = Ends.of(len(pairs), _MOST_ROWS, _ROWS_AT_EACH_END)

    def rows_of(index: int) -> list[Cells]:
        state, action = pairs[index]
        weighted = _weighted(run.weight_updates[-1].new, vectors[state][action])
        return [[state, action, *worked_cells(printer, weighted, run.q_values[state][action])]]

    sums = table(["State", "Action", "With the last weights", "Q"], ends.rows(rows_of), "llll")
    yield Once("weighted sums", sums, Working(ends.remark("Rows")))
