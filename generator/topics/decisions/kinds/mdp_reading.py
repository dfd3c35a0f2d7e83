"""Reading the transitions of an MDP: each a list, a line of words, or a mapping."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from generator.core.errors import Place, each, mistake
from generator.core.numbers import Exact, parse_number
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.chances import CHANCE, parse_chance
from generator.reading.fields import EXACT, NAME, SCALAR, TEXT, Field
from generator.reading.lists import refuse_missing, split_outside_brackets, without_brackets
from generator.reading.model import Key, Model
from generator.reading.names import tidy
from generator.reading.nodes import Items, Node, Pairs, Scalar

MOST_TRANSITIONS = 10_000
SHAPE = "`[state, action, next, chance, reward]`"


class Transition(NamedTuple):
    state: str
    action: str
    next: str
    chance: Exact
    reward: Exact
    place: Place
    has_reward: bool  # whether one was typed, if only a 0


class _Named(Model):
    noun = "a transition"

    state = Key(NAME, "Where it starts.", also=["from", "s"])
    action = Key(NAME, "What is done there.", also=["a"])
    next = Key(NAME, "Where it leads.", also=["to", "next-state", "s'"])
    chance = Key(CHANCE, "How likely that is.", 1, also=["p", "prob", "probability"])
    reward = Key(EXACT, "What it pays.", 0, also=["r"])


def _transition(node: Node) -> Transition:
    if isinstance(node, Pairs):
        named = _Named.read(node)
        names = named.state, named.action, named.next
        return Transition(*names, named.chance, named.reward, node.place, "reward" in named.typed)
    entries = _entries(node)
    if len(entries) not in (4, 5):
        fault = f"this transition has {count(len(entries), 'entry', 'entries')}"
        remedy = f"write {SHAPE}, with quotes around a name that holds a comma"
        raise mistake(node.place, f"{fault}; {remedy}")
    state, action, following = each(NAME.read, entries[:3])
    has_reward = len(entries) == 5
    if has_reward:
        _refuse_cut_number(entries[4])
    else:
        _refuse_reward_as_chance(entries[3])
    chance = CHANCE.read(entries[3])
    reward = EXACT.read(entries[4]) if has_reward else 0
    return Transition(state, action, following, chance, reward, node.place, has_reward)


def _refuse_cut_number(last: Node) -> None:
    """`1,000` would pass for a chance of 1 and a reward of 0."""
    if isinstance(last, Scalar) and re.fullmatch(r"0\d+", last.text):
        fault = f"{quote(last.text)} looks like the end of a number with a comma"
        raise mistake(last.place, f"{fault}; write {SHAPE}, with numbers like 1000 or 0.05")


def _refuse_reward_as_chance(last: Node) -> None:
    number = parse_number(last.text) if isinstance(last, Scalar) else None
    if isinstance(last, Scalar) and number is not None and not 0 <= number <= 1:
        fault = f"the fourth entry is a chance, from 0 to 1, and this is {quote(last.text)}"
        raise mistake(last.place, f"{fault}; write {SHAPE}, with a chance like 1, 0.3 or 30%")


def _entries(row: Items | Scalar) -> list[Node]:
    return row.items if isinstance(row, Items) else _words(row)


def _words(line: Scalar) -> list[Node]:
    """`a, go, b, 1` or `a go -> b 1`."""
    text = without_brackets(line.text.strip())
    words = split_outside_brackets(text, ",")
    if len(words) == 1:
        words = split_outside_brackets(re.sub(r"-+>|→", " ", text), " \t")
    return [Scalar(line.place, word) for word in words]


def _rows(node: Node) -> list[Node]:
    refuse_missing(node)
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Pairs):
        raise mistake(node.place, f"this should be a list; write a line `- {SHAPE[1:]} for each")
    return [
        Scalar(node.place_of_line(index), row)
        for index, line in enumerate(node.text.split("\n"))
        for row in split_outside_brackets(line, ";")
    ]


def _refuse_misplaced_chances(rows: Sequence[Node]) -> None:
    """The chances are in the third or the fifth column, if that adds up and the fourth is odd."""
    lists = (_entries(row) for row in rows if not isinstance(row, Pairs))
    table = [[each.text if isinstance(each, Scalar) else "" for each in row] for row in lists]
    if len(table) < len(rows) or any(len(row) < 4 for row in table):
        return
    if _adds_up(table, 3) and all(parse_chance(row[3]) for row in table):
        return
    for column, position in ((2, "before the next state"), (4, "after the reward")):
        if _adds_up(table, column) and not (column == 2 and _adds_up(table, 3)):
            fault = f"these transitions seem to have the chance {position}"
            remedy = f"write each as {SHAPE}, or as a mapping with those keys"
            raise mistake(rows[0].place, f"{fault}; {remedy}")


def _adds_up(table: Sequence[Sequence[str]], column: int) -> bool:
    """Whether a column has chances that make 1 for each state and action."""
    totals: dict[tuple[str, str], Exact] = defaultdict(int)
    for row in table:
        chance = parse_chance(row[column]) if column < len(row) else None
        if chance is None or not 0 <= chance <= 1:
            return False
        totals[tidy(row[0]), tidy(row[1])] += chance
    return all(total == 1 for total in totals.values())


def _transitions(node: Node) -> tuple[Transition, ...]:
    rows = _rows(node)
    if not 1 <= len(rows) <= MOST_TRANSITIONS:
        wanted = f"from 1 to the limit of {MOST_TRANSITIONS:,} transitions"
        raise mistake(node.place, f"write {wanted}, each as {SHAPE}")
    _refuse_misplaced_chances(rows)
    return each(_transition, rows)


_LISTED = {"type": "array", "items": SCALAR, "minItems": 4, "maxItems": 5}
_ROW = {"anyOf": [_LISTED, TEXT, _Named.schema()]}
TRANSITIONS = Field(_transitions, {"anyOf": [{"type": "array", "items": _ROW}, TEXT]})
