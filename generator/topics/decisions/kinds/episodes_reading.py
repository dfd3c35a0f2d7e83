"""Episodes as people type them: steps as lists, as mappings or as lines of text."""

from __future__ import annotations

import re
from itertools import pairwise

from generator.core.errors import each, mistake
from generator.core.numbers import parse_number
from generator.core.words import count
from generator.reading import lists
from generator.reading.fields import EXACT, NAME, TEXT, Field, is_number
from generator.reading.model import Key, Model
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.decisions.experience import Episode, Sample

MOST_STEPS = 2000

STEP = "`[state, action, next, reward]`"
_SHAPE = f"write each step as {STEP}"
# The `, ` of `(A, go, B, 1), (B, go, C, 0)`.
_BETWEEN_BRACKETS = r"(?<=[)\]])[\s,]*(?=[(\[])"
_ARROW = r"-+>|→"


class _EpisodeStep(Model):
    noun = "a step"

    state = Key(NAME, "Where it starts.", also=["s", "from"])
    action = Key(NAME, "What is done.", also=["a"])
    next = Key(NAME, "Where it ends.", also=["s'", "to", "next-state"])
    reward = Key(EXACT, "What it pays.", also=["r"])


def _fields(step: Scalar) -> list[Node]:
    """Commas and arrows part them, or else spaces."""
    text = re.sub(_ARROW, ",", lists.without_brackets(step.text.strip()))
    pieces = lists.split_outside_brackets(text, ",")
    if len(pieces) == 1:
        pieces = lists.split_outside_brackets(text, " \t")
    return [Scalar(step.place, piece) for piece in pieces]


def _sample(node: Node) -> Sample:
    if isinstance(node, Pairs):
        step = _EpisodeStep.read(node)
        return Sample(step.state, step.action, step.next, step.reward, node.place)
    fields = node.items if isinstance(node, Items) else _fields(node)
    if len(fields) != 4:
        fault = f"this step has {count(len(fields), 'item')}, not 4"
        if len(fields) > 4:
            fault += " (a name with a comma needs quotes)"
        raise mistake(node.place, f"{fault}; {_SHAPE}")
    if is_number(fields[2]) and not is_number(fields[3]):
        raise mistake(node.place, f"this step has its reward before the next state; {_SHAPE}")
    state, action, reached = each(NAME.read, fields[:3])
    return Sample(state, action, reached, EXACT.read(fields[3]), node.place)


def _steps_in(text: Scalar) -> list[Node]:
    """Lines, semicolons or brackets set them apart."""
    steps: list[Node] = []
    for index, line in enumerate(text.text.split("\n")):
        for piece in lists.split_outside_brackets(line, ";"):
            bracketed = re.split(_BETWEEN_BRACKETS, piece.rstrip(","))
            are_steps = all(len(_fields(Scalar(text.place, one))) > 2 for one in bracketed)
            place = text.place_of_line(index)
            steps += (Scalar(place, one) for one in (bracketed if are_steps else [piece]))
    return steps


def _is_step(node: Node) -> bool:
    """Whether this is one step, and not a whole episode."""
    if isinstance(node, Scalar):
        return len(_steps_in(node)) == 1
    if isinstance(node, Pairs):
        return True
    texts = [item for item in node.items if isinstance(item, Scalar)]
    return any(len(_fields(text)) == 1 for text in texts)


def _episode(node: Node) -> Episode:
    if isinstance(node, Scalar):
        steps = _steps_in(node)
    elif isinstance(node, Items) and not _is_step(node):
        steps = node.items
    else:
        steps = [node]
    if not steps:
        raise mistake(node.place, f"this episode has no steps; {_SHAPE}")
    return each(_sample, steps)


def _episode_nodes(node: Node) -> list[Node]:
    """A plain list of steps is one episode. In a text, a blank line starts the next."""
    if isinstance(node, Pairs):
        return [episode for _, episode in node.entries()]
    if isinstance(node, Items):
        return [node] if _is_step(node) or all(map(_is_step, node.items)) else node.items
    runs = re.finditer(r"(?m)^.*\S.*(?:\n.*\S.*)*", node.text)
    lines_before = [(node.text.count("\n", 0, run.start()), run[0]) for run in runs]
    return [
        node._replace(text=text, place=node.place._replace(line=node.place.line + skipped))
        for skipped, text in lines_before
    ]


def _refuse_swapped(episodes: tuple[Episode, ...]) -> None:
    """Where states are numbers, only the way that steps join up tells a reward from a state."""
    pairs = [pair for episode in episodes for pair in pairwise(episode)]
    by_next = sum(first.next == second.state for first, second in pairs)
    by_reward = sum(first.reward == parse_number(second.state) for first, second in pairs)
    if by_next < by_reward == len(pairs):
        fault = "these steps join up only if each has its reward before the next state"
        raise mistake(pairs[0][0].place, f"{fault}; {_SHAPE}")


def _episodes(node: Node) -> tuple[Episode, ...]:
    lists.refuse_missing(node)
    episodes = each(_episode, _episode_nodes(node))
    if not 1 <= sum(map(len, episodes)) <= MOST_STEPS:
        raise mistake(node.place, f"write from 1 to the limit of {MOST_STEPS:,} steps here")
    _refuse_swapped(episodes)
    return episodes


EPISODES = Field(_episodes, {"anyOf": [{"type": "array", "minItems": 1}, {"type": "object"}, TEXT]})
