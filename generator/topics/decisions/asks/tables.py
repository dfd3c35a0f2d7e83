"""Values, Q-values and policies in tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from generator.contract.arithmetic import cell
from generator.contract.working import blank_table, table
from generator.core.rounding import Printer
from generator.core.words import BOLD, END_BOLD, strong
from generator.document.blocks import Table
from generator.document.prose import Text, sentence
from generator.topics.decisions.asks.equations import after_sweep
from generator.topics.decisions.asks.grids import numbered
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.problem import QValues, Values

_MOST_ACTIONS_ABREAST = 6
_MOST_STATES_ABREAST = 8
_NO_SUCH_ACTION = "–"
_GAP = "…"

Actions = Mapping[str, Sequence[str]]  # by state


def by_state(
    states: Sequence[str],
    lines: Sequence[tuple[Text, Sequence[Text]]],
    make: Callable[..., Table],
    corner: str = "State",
) -> Table:
    """A row for each heading and its entries, or a column if the states are too many for that.

    `corner` stands over the headings where they are those of rows.
    """
    cells: list[Sequence[Text]] = [[heading, *entries] for heading, entries in lines]
    if len(states) > max(_MOST_STATES_ABREAST, len(lines)):
        header, *rows = zip(["State", *states], *cells, strict=True)
        return make(header, rows, "l" + "r" * len(lines))
    return make([corner, *states], cells, "l" + "r" * len(states))


def to_fill_in(header: Sequence[Text], rows: Iterable[Sequence[Text]], align: str) -> Table:
    """A blank, whose wide columns are headed in the middle."""
    return blank_table(header, rows, align.replace("r", "c"))


def values_table(printer: Printer, values: Values) -> Table:
    printer = printer.among(values.values())
    entries = [cell(printer, value) for value in values.values()]
    return by_state(list(values), [("Value", entries)], table)


def sweeps_table(plan: PlanningRun, numbers: Sequence[int], states: Sequence[str]) -> Table:
    """With a row of dots where sweeps are left out."""
    swept = {}
    for number in numbers:
        every = plan.values_in(plan.kept_sweeps[number])
        swept[number] = {state: every[state] for state in states}
    printer = plan.printer.among(value for values in swept.values() for value in values.values())
    lines: list[tuple[Text, Sequence[Text]]] = []
    for number, values in swept.items():
        if lines and number - 1 not in swept:
            lines.append((_GAP, [_GAP] * len(values)))
        entries = [cell(printer, value) for value in values.values()]
        lines.append((sentence(after_sweep(number)), entries))
    return by_state(states, lines, table, "Sweep")


def blank_sweeps(states: Sequence[str], numbers: Sequence[int]) -> Table:
    lines = [(sentence(after_sweep(number)), [""] * len(states)) for number in numbers]
    return by_state(states, lines, to_fill_in, "Sweep")


def _abreast(actions: Actions) -> list[str]:
    """The actions, if they are few enough to have a column each."""
    names = list(dict.fromkeys(name for own in actions.values() for name in own))
    return names if len(names) <= _MOST_ACTIONS_ABREAST else []


def _by_action(
    actions: Actions, entry: Callable[[str, str], Text], make: Callable[..., Table]
) -> Table:
    names = _abreast(actions)
    if not names:
        pairs = ((state, action) for state, own in actions.items() for action in own)
        return make(["State", "Action", "Q"], [[*pair, entry(*pair)] for pair in pairs], "llr")
    rows = [
        [state, *(entry(state, name) if name in own else _NO_SUCH_ACTION for name in names)]
        for state, own in actions.items()
    ]
    return make(["State", *map(_q_heading, names)], rows, "l" + "r" * len(names))


def _q_heading(action: str) -> Text:
    return f"Q({action})"


def q_entries(printer: Printer, q_values: QValues, best: Actions) -> Callable[[str, str], Text]:
    """Each Q-value as a cell, with the digits to tell it from the best, which is bold."""
    printer = printer.among(q for own in q_values.values() for q in own.values())

    def entry(state: str, action: str) -> Text:
        own = q_values[state]
        text = cell(printer.telling_apart(sorted(own.values())[-2:]), own[action])
        if action not in best[state] or len(best[state]) == len(own):
            return text
        return strong(text) if isinstance(text, str) else sentence(BOLD, text, END_BOLD)

    return entry


def q_table(printer: Printer, q_values: QValues, best: Actions) -> Table:
    actions = {state: list(own) for state, own in q_values.items()}
    return _by_action(actions, q_entries(printer, q_values, best), table)


def blank_q_table(actions: Actions) -> Table:
    return _by_action(actions, lambda state, action: "", to_fill_in)


def rounds_table(plan: PlanningRun, numbers: Sequence[int]) -> Table:
    """Each policy with its values, the Q-values by those, and the improved policy."""
    actions = {state: list(own) for state, own in plan.process.actions.items()}
    names = _abreast(actions)
    vectors = {number: plan.rounds[number].values for number in numbers}
    solved = {n: (plan.values_in(each), plan.q_values_from(each)) for n, each in vectors.items()}
    groups = (own for values, q_values in solved.values() for own in (values, *q_values.values()))
    printer = plan.printer.among(value for own in groups for value in own.values())
    rows = []
    for number, (values, q_values) in solved.items():
        policy, _, improved, *_ = plan.rounds[number]
        entry = q_entries(printer, q_values, {state: [new] for state, new in improved.items()})
        for index, (state, own) in enumerate(actions.items()):
            looks = [entry(state, name) if name in own else _NO_SUCH_ACTION for name in names]
            change = improved[state] if improved[state] != policy[state] else "same"
            name = "" if index else numbered("π", number)
            rows.append([name, state, policy[state], cell(printer, values[state]), *looks, change])
    header = ["Policy", "State", "Action", "Value", *map(_q_heading, names), "Next action"]
    return table(header, rows, "lllr" + "r" * len(names) + "l")._replace(naming=2)
