"""The tables of a hidden Markov model, as lists or keyed by state, and its observations."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations

from generator.core.errors import each, mistake
from generator.core.rounding import as_given
from generator.core.words import count, fold, listing, quote, suggest
from generator.reading import lists
from generator.reading.chances import CHANCE, sum_fault
from generator.reading.fields import AS_TYPED, NAME, list_of, named_entries, table_of
from generator.reading.names import are_twins, negated, tidy
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.probability.kinds.typing_slips import refuse_mistyped_chances
from generator.topics.probability.markov import Chances, Observation

MOST_STATES = 50
MOST_SYMBOLS = 100  # the different observations of a sensor
MOST_STEPS = 2000

_MISSING = ("_", "?", "-", "~", "null", "missing")
# Chances were meant to reach 1 if they come this near in one state, or in every state.
_NEAR_IN_ONE, _NEAR_IN_ALL = Fraction(99, 100), Fraction(3, 4)
# Two observations that leave room for no third.
_OPPOSITES = (
    "yes no", "y n", "true false", "t f", "+ -", "pos neg", "positive negative", "on off",
    "heads tails", "h t",
)  # fmt: skip

_ENTRIES = table_of(AS_TYPED, least=1, most=MOST_SYMBOLS)
_ROW = list_of(CHANCE)


def is_keyed(node: Node) -> bool:
    if isinstance(node, Items):
        return bool(node.items) and all(isinstance(item, Pairs) for item in node.items)
    return isinstance(node, Pairs) or "=" in node.text


def keys_of(node: Node) -> tuple[str, ...]:
    return tuple(_ENTRIES.read(node))


def orders_in(node: Node, states: Collection[str]) -> Iterator[tuple[str, ...]]:
    """Each order in which a table, or one of its rows, has all the states as keys.

    A row that starts with its own state only puts staying before leaving.
    """
    rows = _ENTRIES.read(node) if is_keyed(node) else {}
    inner = {name: keys_of(row) for name, row in rows.items() if is_keyed(row)}
    orders = (tuple(rows), *(order for name, order in inner.items() if order[0] != name))
    yield from (order for order in orders if set(order) == set(states))


def _by_state(node: Node, states: Sequence[str]) -> dict[str, Node]:
    for key, _ in named_entries(node):
        if NAME.read(key) not in states:
            fault = f"{quote(key.text)} is not a state"
            raise mistake(key.place, f"{fault}; {suggest(key.text, states)}")
    return _ENTRIES.read(node)


def _chances(node: Node, states: Sequence[str]) -> Chances:
    """One for each state. A mapping may leave out those that are 0."""
    if is_keyed(node):
        typed = _by_state(node, states)
        return each(lambda state: CHANCE.read(typed[state]) if state in typed else 0, states)
    refuse_mistyped_chances(node)
    chances = _ROW.read(node)
    if len(chances) != len(states):
        fault = f"this has {count(len(chances), 'chance')} for {count(len(states), 'state')}"
        raise mistake(node.place, f"{fault}; write one for each of {listing(map(quote, states))}")
    return chances


def read_prior(node: Node, states: Sequence[str]) -> Chances:
    """It may also be `uniform`, or the one state that is certain."""
    if isinstance(node, Scalar) and tidy(node.text) in states:
        return tuple(int(state == tidy(node.text)) for state in states)
    if isinstance(node, Scalar) and fold(node.text) == "uniform":
        return (Fraction(1, len(states)),) * len(states)
    prior = _chances(node, states)
    if fault := sum_fault(prior, "the chances of the prior"):
        raise mistake(node.place, fault)
    return prior


def _transition_rows(node: Node, states: Sequence[str]) -> list[Node]:
    if isinstance(node, Pairs):
        typed = _by_state(node, states)
        if lacking := [quote(state) for state in states if state not in typed]:
            raise mistake(node.place, f"there is no row for {listing(lacking, 'or')}; add it")
        return [typed[state] for state in states]
    if isinstance(node, Items):
        rows = node.items
    else:
        rows = [
            Scalar(node.place_of_line(index), text)
            for index, line in enumerate(node.text.split("\n"))
            for text in lists.split_outside_brackets(line, ";")
        ]
    if len(rows) != len(states):
        fault = f"this has {count(len(rows), 'row')} for {count(len(states), 'state')}"
        remedy = "write a list of chances for each state left, as in `[[0.7, 0.3], [0.4, 0.6]]`"
        raise mistake(node.place, f"{fault}; {remedy}")
    return rows


def _add_up(rows: Collection[Chances]) -> bool:
    return all(sum(row) == 1 for row in rows)


def _transposed(rows: Collection[Chances]) -> tuple[Chances, ...]:
    return tuple(zip(*rows, strict=True))


def refuse_rowless(node: Node, states: Sequence[str]) -> None:
    """Where the rows name the states, one that is only moved to is likely a trap."""
    for row in filter(is_keyed, _ENTRIES.read(node).values() if isinstance(node, Pairs) else ()):
        for key, _ in named_entries(row):
            name = NAME.read(key)
            if name not in states and not any(are_twins(name, state) for state in states):
                remedy = f"add one, such as `{name}: {{{name}: 1}}` if it is never left"
                raise mistake(key.place, f"{quote(name)} has no row; {remedy}")


def read_transition(node: Node, states: Sequence[str]) -> tuple[Chances, ...]:
    nodes = _transition_rows(node, states)
    rows = each(lambda row: _chances(row, states), nodes)
    if not _add_up(rows) and _add_up(_transposed(rows)):
        fault = "the columns add up to 1 here, and the rows do not"
        raise mistake(node.place, f"{fault}; swap them, so that each row is a state left")

    def check(index: int) -> None:
        if fault := sum_fault(rows[index], f"the chances of moving from {quote(states[index])}"):
            raise mistake(nodes[index].place, fault)

    each(check, range(len(rows)))
    return rows


def read_sensor(node: Node, states: Sequence[str]) -> dict[str, Chances]:
    """By observation, whichever way round it was typed."""
    if not is_keyed(node):
        remedy = "write each with its chance in each state, as in `{yes: [0.9, 0.2], no: …}`"
        raise mistake(node.place, f"this does not name the observations; {remedy}")
    typed = _ENTRIES.read(node)
    named_inside = {key for row in typed.values() if is_keyed(row) for key in keys_of(row)}
    strangers = named_inside - set(states)
    has_a_state = not typed.keys().isdisjoint(states)
    if strangers and (typed.keys() <= set(states) or (has_a_state and strangers == named_inside)):
        sensor = _sensor_by_state(node, states)
    else:
        if typed.keys() == set(states):
            _refuse_if_by_state(node, states)
        rows = each(lambda row: _chances(row, states), typed.values())
        sensor = dict(zip(typed, rows, strict=True))
        _refuse_near_twins(
            (key, state)
            for key, row in named_entries(node)
            for state in (keys_of(row) if is_keyed(row) else states)
        )
        _refuse_left_out(typed, sensor, states)
    _check_sensor(node, sensor, states)
    return sensor


def _sensor_by_state(node: Node, states: Sequence[str]) -> dict[str, Chances]:
    nodes = _transition_rows(node, states)
    rows = each(table_of(CHANCE, least=1).read, nodes)
    symbols = dict.fromkeys(symbol for row in rows for symbol in row)
    if len(symbols) > MOST_SYMBOLS:
        fault = f"this is past the limit of {MOST_SYMBOLS} different observations"
        raise mistake(node.place, f"{fault}; list only those that occur")
    _refuse_near_twins(
        (key, state)
        for state, row in zip(states, nodes, strict=True)
        for key, _ in named_entries(row)
    )
    for state, row in zip(states, rows, strict=True):
        lacking = [quote(symbol) for symbol in symbols if symbol not in row]
        if lacking and sum(row.values()) != 1:
            fault = f"{quote(state)} has no chance of {listing(lacking, 'or')}"
            raise mistake(node.place, f"{fault}; add it, even if it is 0")
    return {symbol: tuple(row.get(symbol, 0) for row in rows) for symbol in symbols}


def _refuse_left_out(
    rows: Mapping[str, Node], sensor: Mapping[str, Chances], states: Sequence[str]
) -> None:
    """A chance that is left out is surely 0 only if the state's others add up to 1."""
    totals = dict(zip(states, map(sum, _transposed(sensor.values())), strict=True))
    for symbol, row in rows.items():
        named = keys_of(row) if is_keyed(row) else states
        if lacking := [
            quote(state) for state in states if state not in named and totals[state] < 1
        ]:
            fault = f"{quote(symbol)} has no chance in {listing(lacking, 'or')}"
            raise mistake(row.place, f"{fault}; add it, even if it is 0")


def _refuse_near_twins(entries: Iterable[tuple[Node, str]]) -> None:
    """Each is an observation as typed, and a state in which it is given a chance.

    A chance that is left out is 0, so a misspelt name would pass for one more observation.
    """
    keys: dict[str, Node] = {}
    states: dict[str, list[str]] = {}
    for key, state in entries:
        name = NAME.read(key)
        keys.setdefault(name, key)
        states.setdefault(name, []).append(state)
    commonest_first = sorted(states, key=lambda name: -len(states[name]))
    for usual, odd in combinations(commonest_first, 2):
        if set(states[usual]).isdisjoint(states[odd]) and are_twins(odd, usual, is_doubted=True):
            here, there = quote(states[odd][0]), quote(states[usual][0])
            fault = f"{here} has {quote(odd)} where {there} has {quote(usual)}"
            remedy = f"spell them alike, or if they differ, give {quote(usual)} a 0 in {here}"
            raise mistake(keys[odd].place, f"{fault}; {remedy}")


def _refuse_if_by_state(node: Node, states: Sequence[str]) -> None:
    """Observations may have the states' names, unless the table could be meant both ways."""
    rows = [
        _chances(row, states) if is_keyed(row) else _ROW.read(row)
        for row in _transition_rows(node, states)
    ]
    is_square = all(len(row) == len(states) for row in rows)
    if is_square and (not _add_up(rows) or tuple(rows) == _transposed(rows)):
        return
    remedy = (
        "key it by observations with names of their own, or name them in each row, "
        f"as in `{states[0]}: {{yes: 0.9, no: 0.1}}`"
    )
    raise mistake(node.place, f"this seems to have a row for each state; {remedy}")


def _is_meant_whole(sensor: Mapping[str, Chances]) -> bool:
    """Whether it is meant to have every observation. It may list only those that occur."""
    if len(sensor) == 1:
        return False
    totals = [sum(column) for column in _transposed(sensor.values())]
    is_near = max(totals) >= _NEAR_IN_ONE or min(totals) >= _NEAR_IN_ALL
    is_transposed = _add_up(sensor.values())
    return is_near or is_transposed or (len(sensor) == 2 and _are_opposites(*sensor))


def _are_opposites(first: str, second: str) -> bool:
    both = {first.lower(), second.lower()}
    is_usual = any(both == set(pair.split()) for pair in _OPPOSITES)
    return is_usual or first.lstrip("+") == negated(second) or second.lstrip("+") == negated(first)


def _check_sensor(node: Node, sensor: dict[str, Chances], states: Sequence[str]) -> None:
    if not _is_meant_whole(sensor):
        return
    columns = _transposed(sensor.values())
    for state, column in zip(states, columns, strict=True):
        if fault := sum_fault(column, f"the chances of the observations in {quote(state)}"):
            if _add_up(sensor.values()):
                fault += ". Each row is one observation, with its chance in each state"
            elif all(sum(other) <= 1 for other in columns):
                fault += ", or add a row `other` with the rest"
            raise mistake(node.place, fault)


def read_observations(node: Node, symbols: Mapping[str, Chances]) -> list[tuple[Observation, Node]]:
    """Each with the node that it came from."""
    nodes = lists.names(node, lambda text: tidy(text) in symbols or text in _MISSING)
    if len(nodes) == 1 and isinstance(nodes[0], Scalar):
        nodes = _letters(nodes[0], symbols)
    if not 1 <= len(nodes) <= MOST_STEPS:
        raise mistake(node.place, f"write from 1 to the limit of {MOST_STEPS:,} observations here")

    def read(item: Node) -> tuple[Observation, Node]:
        name = NAME.read(item)
        if name in symbols:
            return name, item
        if name in _MISSING:
            return None, item
        fault = f"{quote(name)} is not an observation of the sensor (`_` is a missing one)"
        raise mistake(item.place, f"{fault}; {_remedy_for(name, symbols)}")

    return list(each(read, nodes))


def _remedy_for(unknown: str, sensor: Mapping[str, Chances]) -> str:
    """The name nearest to `~U` is `U`, which is its opposite."""
    opposite = negated(unknown)
    if opposite is None or opposite not in sensor:
        return suggest(unknown, sensor)
    if others := [quote(symbol) for symbol in sensor if symbol != opposite]:
        return f"write what was observed instead: {listing(others, 'or')}"
    rest = ", ".join(str(as_given(1 - chance)) for chance in sensor[opposite])
    return f"give the sensor its chance in each state, as in `'{unknown}': [{rest}]`"


def _letters(word: Scalar, symbols: Collection[str]) -> list[Node]:
    """`HHT` is three observations, if the sensor's are single letters."""
    if all(len(symbol) == 1 for symbol in symbols) and set(word.text) <= {*symbols, "_"}:
        return [word._replace(text=letter) for letter in word.text]
    return [word]
