"""Chaining's runs on a case, and the working that shows them."""

from __future__ import annotations

from generator.contract.case import Convention, Difficulty
from generator.contract.working import Fallback, Once, Steps, Working, table
from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.words import count, strong
from generator.document.blocks import Table
from generator.document.prose import Text, sentence
from generator.reading.sentences.tree import Sentence, Symbol
from generator.topics.logic.case import LogicCase
from generator.topics.logic.rules import program_of, rule_sentence, rules_in
from generator.topics.logic.sentences.printing import as_maths, as_plain, listed
from generator.topics.logic.solvers.chaining import (
    Backward,
    Forward,
    Goal,
    Program,
    Rule,
    Taken,
    backward_chain,
    forward_chain,
)

FORWARD_HEADER = ("Step", "Takes", "Counts that change", "Agenda, next first")
BACKWARD_HEADER = ("Step", "Goal", "Needed by", "Outcome")

MOST_ROWS = 120
_MOST_COUNT_COLUMNS = 8
_WIDEST_COUNT_HEADERS = 72  # characters
_MOST_COUNTS_IN_CELL = 12
_MOST_REWRITINGS_SHOWN = 12
_MOST_GOALS_FOR_VERDICT = 50_000
_REMEDY = "use `forward-chaining`, or ask only for `entails`"
_OUTCOMES = {
    "fact": "a fact",
    "loop": "fails: already on its branch",
    "no rule": "fails: no fact, and no rule concludes it",
    "failed": "fails: no rule for it succeeds",
}


def is_forward(case: LogicCase) -> bool:
    return case.method.algorithm == "forward-chaining"


def program(case: LogicCase) -> Program:
    return case.remember("program", lambda: program_of(case.problem))


def forward_run(case: LogicCase) -> Forward:
    is_stack = case.method.agenda == "stack"
    return case.remember("forward", lambda: forward_chain(program(case), is_stack))


def backward_run(case: LogicCase, limits: Limits | None = None) -> Backward:
    """Raises `LimitError`."""
    budget = Budget(limits or case.limits, _REMEDY)
    return case.remember("backward", lambda: backward_chain(program(case), budget))


def _short_backward_run(case: LogicCase) -> Backward | None:
    """None if it would keep a verdict waiting."""
    most = min(case.limits.search, _MOST_GOALS_FOR_VERDICT)
    try:
        return backward_run(case, case.limits._replace(search=most))
    except LimitError:
        return None


def chaining_conventions(case: LogicCase) -> list[Convention]:
    if not is_forward(case):
        backward = (
            "Backward chaining is depth-first, with facts before rules, and rules and premises "
            "as listed. A goal that is already on its branch fails, and no result is remembered."
        )
        few_words = (
            "Facts go before rules, and otherwise as listed. "
            "A goal that is already on its branch fails, and no result is remembered."
        )
        return [Convention("backward chaining", backward, in_full=few_words)]
    forward = (
        f"The agenda is a {case.method.agenda}, and starts with the facts as listed. "
        "Each rule has a count of its premises not yet taken. When that falls to 0, its conclusion "
        "joins the agenda, even if it is there already; rules do so in the order listed. "
        "No symbol is taken twice."
    )
    few_words = f"The agenda is a {case.method.agenda}, and facts and rules go as listed."
    if case.method.agenda == "stack":
        few_words += " A symbol may be pushed again, but is taken once."
    conventions = [Convention("agenda", forward, in_full=few_words)]
    if case.problem.query:
        stop = "Forward chaining stops when it takes the query."
        conventions.append(Convention("end of chaining", stop))
    return conventions


def chaining_difficulty(case: LogicCase) -> Difficulty:
    forward = forward_run(case)
    backward = None if is_forward(case) else _short_backward_run(case)
    if backward is None:
        return Difficulty(len(forward.steps), same=(forward.is_proved,))
    loops = any(goal.outcome == "loop" for goal in backward.goals)
    return Difficulty(len(backward.goals), same=(forward.is_proved,), kept=(loops,))


def explain_by_chaining(case: LogicCase) -> Steps:
    """The working of the case's own algorithm, which is also that for `entails`."""
    yield from rewritings(case)
    if is_forward(case):
        yield from _forward_working(case)
    elif run := _short_backward_run(case):
        yield Once("backward summary", _backward_summary(run))
        if len(run.goals) <= MOST_ROWS:
            yield Fallback("backward steps", _backward_table(run))
    else:
        too_long = "Backward chaining’s run is too long to follow, so this is forward chaining’s."
        yield Once("backward summary", Working(too_long))
        yield from _forward_working(case)


def rewritings(case: LogicCase) -> Steps:
    """How the formulas that are not typed as one fact or one rule are read."""
    sentences = []
    for formula in case.problem.kb:
        read_as = [rule_sentence(rule) for rule in rules_in(formula) or ()]
        if read_as and read_as != [formula]:
            sentences.append(sentence(as_maths(formula), " is read as ", _series(read_as), "."))
    if 0 < len(sentences) <= _MOST_REWRITINGS_SHOWN:
        yield Once("rewritings", Working(*sentences))


def _series(sentences: list[Sentence]) -> Text:
    return listed([as_maths(each) for each in sentences], ", ")


def _maths(rule: Rule) -> Text:
    return sentence(as_maths(rule_sentence(rule)))


def _forward_working(case: LogicCase) -> Steps:
    run = forward_run(case)
    taken = count(len(run.steps), "symbol")
    if not run.steps:
        summary = "With no fact, the agenda is empty from the start, and nothing is proved."
    elif run.is_proved:
        summary = f"Forward chaining proves the query after taking {taken}."
    elif case.problem.query:
        summary = f"The agenda is empty after {taken}, and the query is not proved."
    else:
        summary = f"The agenda is empty after {taken}."
    if not 0 < len(run.steps) <= MOST_ROWS:
        yield Once("forward", Working(summary))
        return
    repeats = "A symbol that comes up again is passed over." if run.repeats else ""
    working = Working(summary, repeats)
    yield Once("forward", working, _forward_table(program(case), run))


def _has_count_columns(rules: tuple[Rule, ...]) -> bool:
    width = sum(len(as_plain(rule_sentence(rule))) for rule in rules)
    return len(rules) <= _MOST_COUNT_COLUMNS and width <= _WIDEST_COUNT_HEADERS


def forward_header(rules: tuple[Rule, ...]) -> tuple[list[Text], str]:
    """With its alignment. Each rule has a column, if there is room."""
    if not _has_count_columns(rules):
        return list(FORWARD_HEADER), "rlll"
    step, takes, _, agenda = FORWARD_HEADER
    return [step, takes, *map(_maths, rules), agenda], f"rl{'c' * len(rules)}l"


def _forward_table(program: Program, run: Forward) -> Table:
    has_columns = _has_count_columns(program.rules)
    counts = dict(run.start.counts)
    cells: list[Text] = [""]
    if has_columns:
        cells = [str(left) for left in counts.values()]
    rows: list[tuple[Text, ...]] = [("", "", *cells, _agenda(run.start))]
    for number, step in enumerate(run.steps, 1):
        counts |= step.counts
        if has_columns:
            cells = [strong(n) if index in step.counts else str(n) for index, n in counts.items()]
        else:
            cells = [_changes(program, step)]
        rows.append((str(number), _series([Symbol(step.symbol)]), *cells, _agenda(step)))
    header, align = forward_header(program.rules)
    return table(header, rows, align)


def _changes(program: Program, step: Taken) -> Text:
    if len(step.counts) > _MOST_COUNTS_IN_CELL:
        return f"those of {count(len(step.counts), 'rule')}"
    parts: list[Text] = []
    for index, left in step.counts.items():
        parts += ("; ", _maths(program.rules[index]), f":\N{NO-BREAK SPACE}{left}")
    return sentence(*parts[1:]) if parts else ""


def _agenda(step: Taken) -> Text:
    if not step.waiting:
        return "empty"
    unlisted = step.waiting - len(step.agenda)
    first = _series([Symbol(name) for name in step.agenda])
    return sentence(first, f" and {unlisted:,} more" if unlisted else "")


def _backward_summary(run: Backward) -> Working:
    ending = "proves the query" if run.query.holds else "finds no proof of the query"
    return Working(f"Backward chaining tries {count(len(run.goals), 'goal')}, and {ending}.")


def _backward_table(run: Backward) -> Table:
    numbers = {goal: number for number, goal in enumerate(run.goals, 1)}
    wanted_at = {
        premise: numbers[goal]
        for goal in run.goals
        for attempt in goal.attempts
        for premise in attempt.goals
    }
    rows = []
    for goal, number in numbers.items():
        purpose: Text = "the query"
        if goal in wanted_at:
            purpose = sentence(_maths(goal.wanted_by.rule), f", for step {wanted_at[goal]}")
        rows.append((number, _series([Symbol(goal.symbol)]), purpose, _outcome(goal)))
    return table(BACKWARD_HEADER, rows, "rlll")


def _outcome(goal: Goal) -> Text:
    if goal.outcome == "proved":
        return sentence("proved by ", _maths(goal.attempts[-1].rule))
    return _OUTCOMES[goal.outcome]
