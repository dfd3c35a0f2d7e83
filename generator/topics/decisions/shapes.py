"""The shapes of answers about values and policies."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Mapping, Sequence

from generator.answers.arithmetic import Written
from generator.answers.boards import Coordinates
from generator.answers.events import Frequency, Shares
from generator.answers.grids import Grid
from generator.answers.labels import Key, Labels
from generator.answers.lists import AnyOf, UpdateList
from generator.answers.names import Names, Naming, OneName
from generator.answers.numbers import Rounded
from generator.answers.series import NumberSeries, Series
from generator.answers.settings import Setting
from generator.answers.tables import ByName, Entries, by_key, keys_of
from generator.core.inexact import as_fraction
from generator.topics.decisions.asks.learning_working import estimate_name
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.cells import ARROWS, MOVES
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.process import RANDOM

Actions = Entries[frozenset[str]]

# In place of an action: all those of the state, and that of a terminal.
_ANY, _EXIT = "any action", "exit"

_VALUE = "v u value utility vπ v_k"
_POLICY = "π pi policy"
_ANY_STEP = range(10**6)


def _states(case: DecisionCase) -> Naming:
    if isinstance(case.problem, Gridworld):
        return Coordinates(("row", "column"))
    return Names(
        case.run.problem.states if case.is_learning else case.plan.process.states,
        abbreviations=True,
    )


def actions_of(case: DecisionCase) -> Mapping[str, Collection[str]]:
    """Those of each state that has any."""
    return case.run.actions if case.is_learning else case.plan.process.actions


def _actions(case: DecisionCase, *more: str) -> Names:
    """Actions that are all directions may be given as arrows or compass points too."""
    names = list(dict.fromkeys(name for own in actions_of(case).values() for name in own))
    by_move = {MOVES.get(name.lower()): name for name in names}
    spellings = [(word, word) for word in more if word not in names]
    if None not in by_move:
        spellings += ((word, by_move[move]) for word, move in MOVES.items() if move in by_move)
    labels = ARROWS if isinstance(case.problem, Gridworld) else {}
    return Names(names, spellings, abbreviations=True, labels=labels)


def _grid(case: DecisionCase, form: str) -> Grid | None:
    if not isinstance(case.problem, Gridworld):
        return None
    states = set(case.plan.process.states)
    rows = [[(cell,) if cell in states else None for cell in row] for row in case.problem.cells]
    return Grid(rows, form, by_key({cell: case.problem.sign_of(cell) for cell in states}))


def _at_the_start(case: DecisionCase, keys: Iterable[Key]) -> dict[Key, Written]:
    """Each estimate, before any sweep or step."""
    starts = case.run.starts if case.is_learning else by_key(case.plan.initial)
    return {key: Written(as_fraction(starts.get(key, 0))) for key in keys}


def values(
    case: DecisionCase, states: Sequence[str], acting: Collection[str], sweeps: Container[int]
) -> ByName[Written]:
    """`states` are in the page's order. A label such as `V2` has the number of one of `sweeps`."""
    return ByName(
        Labels(_states(case), symbols=_VALUE, indices=sweeps),
        Rounded(case.printer),
        keys_of(states),
        ("state", "value"),
        optional=keys_of(state for state in states if state not in acting),
        given=[_at_the_start(case, keys_of(states))],
        grid=_grid(case, "n n n / n X n"),
    )


def sweeps(case: DecisionCase) -> NumberSeries[Entries[Written]]:
    """The values at the start may come first."""
    process = case.plan.process
    table = values(case, process.states, process.actions, _ANY_STEP)
    return NumberSeries(
        table, "sweep v u k", case.method.iterations, frozenset(table.given[0].items())
    )


def q_values(
    case: DecisionCase, terminals: Collection[str], untouched: Collection[Key]
) -> ByName[Written]:
    keys: list[Key] = [(state, action) for state, own in actions_of(case).items() for action in own]
    exits = [(state, _EXIT) for state in terminals]
    return ByName(
        Labels(_states(case), _actions(case, _EXIT), symbols="q qπ", indices=_ANY_STEP),
        Rounded(case.printer),
        [*keys, *exits],
        ("state", "action", "number"),
        optional=[*untouched, *exits],
        given=[_at_the_start(case, keys)],
        offered=keys,  # to leave out those that are untouched would tell which they are
    )


def _as_actions(policy: Mapping[str, str]) -> dict[Key, frozenset[str]]:
    return {(state,): frozenset([action]) for state, action in policy.items()}


def policy(case: DecisionCase) -> ByName[frozenset[str]]:
    """A state earns nothing if no action is wrong in it, or if the question's policy is right."""
    actions = actions_of(case)
    given: list[dict[Key, frozenset[str]]] = [
        {(state,): frozenset(own) for state, own in actions.items()}
    ]
    if not case.is_learning and case.method.algorithm != "value-iteration":
        given.append(_as_actions(case.plan.first_policy))
    return ByName(
        Labels(_states(case), symbols=_POLICY, indices=_ANY_STEP),
        AnyOf(OneName(_actions(case, RANDOM), "action", "go take choose do move"), [_ANY]),
        keys_of(actions),
        ("state", "action"),
        optional=keys_of(state for state, own in actions.items() if len(own) == 1),
        given=given,
        grid=_grid(case, "m m . / m X m, where each m is U, D, L or R"),
        choices={(state,): own for state, own in actions.items()},
    )


def spelt_out(case: DecisionCase, typed: Actions) -> Actions:
    """With each state's own actions for `any`, and without the terminals that are given none."""
    actions = actions_of(case)
    return frozenset(
        (key, frozenset(actions.get(key[0], ())) if chosen == {_ANY} else chosen)
        for key, chosen in typed
        if chosen or key[0] in actions
    )


def policies(case: DecisionCase) -> Series[Actions]:
    first = frozenset(_as_actions(case.plan.first_policy).items())
    return Series(policy(case), "policy π pi", start=first, lists_start=True)


def updates(case: DecisionCase) -> UpdateList[tuple[Key, Written]]:
    labels = Labels(_states(case), _actions(case), symbols="q")
    if case.run.algorithm == "td":
        labels = Labels(_states(case), symbols=_VALUE)
    update = Setting(labels, Rounded(case.printer), "estimate", may_be_bare=True)
    subjects = (estimate_name(each.subject) for each in case.run.learned.updates)
    steps = [f"Update {number}, of {name}" for number, name in enumerate(subjects, 1)]
    return UpdateList(update, titles="update episode", steps=steps)


def model(case: DecisionCase) -> Shares:
    states = _states(case)
    number = Frequency(case.method.printer(chances=True), add_up=True)
    labels = Labels(states, _actions(case), states, symbols="t p")
    return Shares(labels, number, (), ("state", "action", "next", "chance"))
