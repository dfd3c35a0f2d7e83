"""Reading the transitions of an MDP: each a list, a line of words, or a mapping."""

from __future__ import annotations

import re

from generator.core.errors import Place, each, mistake
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import count
from generator.reading.chances import CHANCE
from generator.reading.fields import EXACT, NAME, SCALAR, TEXT, Field
from generator.reading.lists import refuse_missing, split_outside_brackets, without_brackets
from generator.reading.model import Key, Model
from generator.reading.nodes import Items, Node, Pairs, Scalar

MOST_TRANSITIONS = 10_000
_SHAPE = "`[state, action, next, chance, reward]`"


class Transition(NamedTuple):
    state: str
    action: str
    next: str
    chance: Exact
    reward: Exact
    place: Place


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
        return Transition(*names, named.chance, named.reward, node.place)
    entries = node.items if isinstance(node, Items) else _words(node)
    if len(entries) not in (4, 5):
        fault = f"this transition has {count(len(entries), 'entry', 'entries')}"
        remedy = f"write {_SHAPE}, with quotes around a name that holds a comma"
        raise mistake(node.place, f"{fault}; {remedy}")
    state, action, following = each(NAME.read, entries[:3])
    reward = EXACT.read(entries[4]) if len(entries) == 5 else 0
    return Transition(state, action, following, CHANCE.read(entries[3]), reward, node.place)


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
        raise mistake(node.place, f"this should be a list; write a line `- {_SHAPE[1:]} for each")
    return [
        Scalar(node.place_of_line(index), row)
        for index, line in enumerate(node.text.split("\n"))
        for row in split_outside_brackets(line, ";")
    ]


def _transitions(node: Node) -> tuple[Transition, ...]:
    rows = _rows(node)
    if not 1 <= len(rows) <= MOST_TRANSITIONS:
        wanted = f"from 1 to the limit of {MOST_TRANSITIONS:,} transitions"
        raise mistake(node.place, f"write {wanted}, each as {_SHAPE}")
    return each(_transition, rows)


_LISTED = {"type": "array", "items": SCALAR, "minItems": 4, "maxItems": 5}
_ROW = {"anyOf": [_LISTED, TEXT, _Named.schema()]}
TRANSITIONS = Field(_transitions, {"anyOf": [{"type": "array", "items": _ROW}, TEXT]})
