"""The working of learning from episodes: a row for each update, or the returns and their means."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.eliding import Cells, Ends
from generator.contract.rule import GeneralRule
from generator.contract.separating import separated
from generator.contract.terms import Operand, greatest, over, plus, power, times
from generator.contract.working import Fallback, Once, Step, Steps, Working, once, table, unbroken
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.document.blocks import Table
from generator.document.formula import MathSymbol, Row, Words, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.decisions.asks.equations import worked_cells
from generator.topics.decisions.experience import Episode
from generator.topics.decisions.learning_run import LearningRun
from generator.topics.decisions.solvers import learners
from generator.topics.decisions.solvers.learners import Subject, Update

TITLES = {
    "q-learning": "Q-learning",
    "sarsa": "SARSA",
    "td": "TD learning",
    "direct": "direct estimation",
    "approximate-q": "approximate Q-learning",
}

_MOST_ROWS, _ROWS_AT_EACH_END = 150, 20
_MOST_IN_MAXIMUM = 4  # a longer one lists each number once
_MOST_TERMS = 40  # of a sum that is written out


def estimate_name(subject: Subject) -> str:
    """`V(A)` or `Q(A, left)`."""
    return f"{'V' if len(subject) == 1 else 'Q'}({', '.join(subject)})"


def ends_of(run: LearningRun) -> Ends:
    return Ends.of(len(run.problem.samples), _MOST_ROWS, _ROWS_AT_EACH_END)


def computed(run: LearningRun) -> list[Real]:
    """The results that the working prints."""
    if run.algorithm != "direct":
        return [update.new for update in run.learned.updates]
    returns = [gained for own in run.returns(with_action=False).values() for gained in own]
    q_values = [value for own in run.q_values.values() for value in own.values()]
    return [*returns, *run.values.values(), *q_values]


def _rule(algorithm: str) -> Row:
    estimate = "V(s)" if algorithm == "td" else "Q(s, a)"
    ahead = {
        "td": row("V(s')"),
        "sarsa": row("Q(s', a')"),
        "q-learning": row(scripts(MathSymbol("max", "function"), "a'"), "Q(s', a')"),
    }
    return row(estimate, "← (1 − α)", estimate, "+ α(r + γ", ahead[algorithm], ")")


def _arithmetic(run: LearningRun, update: Update) -> Operand:
    """A maximum is written out where it has something to choose."""
    choices = list(update.ahead.values())
    best = max(choices, default=0)
    ahead: Operand = best
    if any(choice != best for choice in choices):
        ahead = greatest(*(choices if len(choices) <= _MOST_IN_MAXIMUM else dict.fromkeys(choices)))
    if run.problem.discount != 1:
        ahead = times(run.problem.discount, ahead)
    target = plus(update.sample.reward, ahead)
    if update.rate == 1:
        return target
    return plus(times(1 - update.rate, update.old), times(update.rate, target))


def _looks_at(run: LearningRun, update: Update) -> str:
    """The next state, and under SARSA the next action."""
    if run.algorithm == "sarsa" and update.ahead:
        return ", ".join(next(iter(update.ahead)))
    return update.sample.next


def naming_cells(run: LearningRun, index: int) -> list[str]:
    """An update's number, its episode if there are several, and what it is of."""
    update = run.learned.updates[index]
    episode = str(update.episode) if len(run.problem.episodes) > 1 else ""
    return [str(index + 1), episode, unbroken(estimate_name(update.subject))]


def _updates_table(run: LearningRun, steps: list[int], ends: Ends) -> Table:
    printer = run.printer.among(computed(run))

    def rows_of(position: int) -> list[Cells]:
        index = steps[position]
        update = run.learned.updates[index]
        worked = worked_cells(printer, _arithmetic(run, update), update.new)
        return [[*naming_cells(run, index), unbroken(_looks_at(run, update)), *worked]]

    ahead = sentence(row("s', a'" if run.algorithm == "sarsa" else "s'"))
    header: list[Text] = ["Step", "Episode", "Estimate", ahead, "Update", "New value"]
    return table(header, ends.rows(rows_of), "rrllll")


def updating(run: LearningRun, states: Collection[str] = ()) -> Once[Step]:
    """All the updates, or only those of some `states`."""
    rule = sentence("Each step sets ", _rule(run.algorithm))
    if run.algorithm == "sarsa":
        rule = sentence(rule, ", where ", row("a'"), " is the next step’s action")
    opening = Working(GeneralRule(sentence(rule, ".")))
    if not states:
        every = _updates_table(run, list(range(len(run.learned.updates))), ends_of(run))
        remark = Working(once(ends_of(run).remark("Steps")))
        return Once("updates", opening, every._replace(role="shared"), remark)
    steps = [n for n, update in enumerate(run.learned.updates) if update.subject[0] in states]
    ends = Ends.of(len(steps), _MOST_ROWS, _ROWS_AT_EACH_END)
    remark = Working("The updates in the middle are left out." if ends.last else "")
    return Fallback("updates", opening, _updates_table(run, steps, ends), remark)


def _first_return(run: LearningRun, states: Collection[str]) -> list[Working]:
    """That of the first step from one of these states, with its arithmetic."""
    discount = run.problem.discount
    number, steps = next(
        (number, episode[index:])
        for number, episode in enumerate(run.problem.episodes, 1)
        for index, sample in enumerate(episode)
        if sample.state in states
    )
    meaning = (
        "A step’s return is the discounted sum of the rewards from it to the episode’s end, "
        "and an estimate is the mean of its returns."
    )
    if not 1 < len(steps) <= _MOST_TERMS:
        return [Working(meaning)]
    terms: list[Operand] = []
    for distance, sample in enumerate(steps):
        if not distance or discount == 1:
            terms.append(sample.reward)
        elif distance == 1:
            terms.append(times(discount, sample.reward))
        else:
            terms.append(times(power(discount, distance), sample.reward))
    printer = run.printer.among(computed(run))
    line = chain(printer, Words("return"), plus(*terms), learners.returns_of(steps, discount)[0])
    return aligned([line], f"{meaning} From the first {steps[0].state} of episode {number}:")


def _returns_in_words(printer: Printer, episode: Episode, returns: list[Real]) -> Text:
    steps = [
        sentence(unbroken(f"{sample.state}: "), cell(printer, gained))
        for sample, gained in zip(episode, returns, strict=True)
    ]
    return separated(steps, "; ")


def _returns_table(run: LearningRun, printer: Printer) -> Table:
    rows = []
    for number, episode in enumerate(run.problem.episodes, 1):
        returns = learners.returns_of(episode, run.problem.discount)
        rows.append([str(number), _returns_in_words(printer, episode, returns)])
    return table(["Episode", "Return of each step"], rows, "rl")._replace(role="shared")


def _mean_rows(
    run: LearningRun, printer: Printer, with_action: bool, states: Collection[str]
) -> Iterator[Cells]:
    for subject, returns in run.returns(with_action).items():
        if subject[0] not in states:
            continue
        mean = learners.mean(returns)
        terms = returns if len(returns) <= _MOST_TERMS else [mean * len(returns)]
        arithmetic = over(plus(*terms), len(returns)) if len(returns) > 1 else mean
        yield [unbroken(estimate_name(subject)), *worked_cells(printer, arithmetic, mean)]


def direct_estimation(run: LearningRun, with_action: bool, only: Collection[str] = ()) -> Steps:
    """For all the states, or `only` some."""
    printer, states = run.printer.among(computed(run)), only or run.problem.acting
    opening: list[Step] = [*_first_return(run, states)]
    if not only and len(run.problem.samples) <= _MOST_ROWS:
        opening.append(_returns_table(run, printer))
    yield Once("returns", *opening)
    rows = _mean_rows(run, printer, with_action, states)
    yield Once(("means", with_action), table(["Estimate", "Returns", "Mean"], rows, "lll"))
