"""What `policy` and `initial` mean on a known model."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from generator.core.errors import Mistakes, Place, each, mistake
from generator.core.numbers import Exact
from generator.core.words import count, fold, quote, some, suggest
from generator.reading.fields import NAME, named_entries
from generator.reading.nodes import Node, Scalar
from generator.topics.decisions.cells import MOVES, with_cells_whole
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.kinds.gridworld_reading import is_picture, rows_in
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.method import DecisionMethod
from generator.topics.decisions.process import RANDOM, Policy

_RANDOM_WORDS = (RANDOM, "uniform", "equiprobable", "uniformrandom")
_NO_ACTION = ("", "-", "none", "null", "exit", "terminal")


def first_policy(problem: KnownModel, node: Node | None) -> Policy:
    """By default, each state's first action. Raises `SheetError`."""
    actions = problem.process.actions
    if node is None:
        return {state: next(iter(own)) for state, own in actions.items()}
    if isinstance(problem, Gridworld) and is_picture(node) and not _is_one_word(node):
        return _pictured(problem, node)
    if isinstance(node, Scalar) and "=" not in node.text:
        return _one_for_all(problem, node)
    return _tabled(problem, node)


def _is_one_word(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    is_a_word = node.text.isalpha() or node.text in MOVES
    return is_a_word or fold(node.text) in _RANDOM_WORDS


def _one_for_all(problem: KnownModel, node: Scalar) -> Policy:
    """A state with only one action needs none named."""
    process = problem.process
    word = NAME.read(node)
    action = problem.action_named(word, process.action_names)
    if action not in process.action_names:
        if fold(word) in _RANDOM_WORDS:
            return {state: _at_random(own) for state, own in process.actions.items()}
        remedy = suggest(word, [*process.action_names, RANDOM])
        raise mistake(node.place, f"{quote(word)} is not an action; {remedy}")
    given = {state: action for state, own in process.actions.items() if action in own}
    return _completed(problem, given, node.place, f"there is no {quote(action)} in")


def _at_random(actions: Collection[str]) -> str:
    return RANDOM if len(actions) > 1 else next(iter(actions))


def _tabled(problem: KnownModel, node: Node) -> Policy:
    given: dict[str, str] = {}
    mistakes = Mistakes()
    for key, value in named_entries(with_cells_whole(node)):
        with mistakes.catching():
            state = _state(problem, key.text, key.place)
            if state in given:
                raise mistake(key.place, f"{quote(key.text)} appears twice; remove one")
            if state in problem.process.actions:
                given[state] = _action(problem, state, NAME.read(value), value.place)
            elif not isinstance(value, Scalar) or value.text.lower() not in _NO_ACTION:
                fault = f"{quote(state)} is terminal, and has no action"
                raise mistake(key.place, f"{fault}; remove it")
    mistakes.raise_any()
    return _completed(problem, given, node.place, "this policy has no action for")


def _completed(problem: KnownModel, given: Policy, place: Place, fault: str) -> Policy:
    actions = problem.process.actions
    lacking = [state for state, own in actions.items() if state not in given and len(own) > 1]
    if lacking:
        example = f"{lacking[0]}: {next(iter(actions[lacking[0]]))}"
        remedy = f"give each state its action, as in `{{{example}}}`"
        raise mistake(place, f"{fault} {some([quote(state) for state in lacking])}; {remedy}")
    return {state: given.get(state, next(iter(own))) for state, own in actions.items()}


def _pictured(grid: Gridworld, node: Node) -> Policy:
    """Whatever stands for a wall or a terminal is passed over."""
    rows = rows_in(node)
    height, width = len(grid.cells), len(grid.cells[0])
    if len(rows) != height:
        fault = f"this policy has {count(len(rows), 'row')}, but the gridworld has {height}"
        raise mistake(node.place, f"{fault}; draw every row, or write one action for all")
    policy = {}
    for (place, words), cells in zip(rows, grid.cells, strict=True):
        signs = list(words[0]) if len(words) == 1 < width else words
        if len(signs) != width:
            fault = f"this row has {count(len(signs), 'cell')}, but the gridworld's have {width}"
            raise mistake(place, f"{fault}; write `#` for a wall and `.` for a terminal")
        for cell, sign in zip(cells, signs, strict=True):
            if cell in grid.process.actions:
                policy[cell] = _action(grid, cell, sign, place)
    return policy


def _state(problem: KnownModel, text: str, place: Place) -> str:
    states = problem.process.states
    state = text if text in states else problem.state_named(text)
    if state not in states:
        remedy = suggest(text, states)
        if isinstance(problem, Gridworld):
            remedy = "write `row,column` of a cell that is no wall, from `1,1` at the top left"
        raise mistake(place, f"{quote(text)} is not a state; {remedy}")
    return state


def _action(problem: KnownModel, state: str, text: str, place: Place) -> str:
    own = problem.process.actions[state]
    action = problem.action_named(text, own)
    if action in own:
        return action
    if fold(text) in _RANDOM_WORDS:
        return _at_random(own)
    raise mistake(place, f"{quote(text)} is not an action of {quote(state)}; {suggest(text, own)}")


def starting_values(problem: KnownModel, method: DecisionMethod) -> Mapping[str, Exact]:
    """Of every state. One number for all leaves the terminals at 0. Raises `SheetError`."""
    initial = method.initial
    values: dict[str, Exact] = dict.fromkeys(problem.process.states, 0)
    if isinstance(initial, str):
        return {**values, **problem.rewards_to_start_from} if initial == "rewards" else values
    if not isinstance(initial, dict):
        return {**values, **dict.fromkeys(problem.process.actions, initial)}

    def entry(name: str) -> tuple[str, Exact]:
        place, value = method.at("initial", name), initial[name]
        if isinstance(value, dict):
            raise mistake(place, "sweeps start from values, not Q-values; write one number here")
        return _state(problem, name, place), value

    return {**values, **dict(each(entry, initial))}
