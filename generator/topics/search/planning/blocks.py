"""A state of a blocks world as a picture, where a picture says all that changes."""

from __future__ import annotations

from collections.abc import Collection

from generator.core.words import fold
from generator.document.figures import Board
from generator.topics.search.planning.task import Fact, PlanningTask

_MOST_BLOCKS = 8
_LONGEST_NAME = 3
_TABLES = ("table", "floor")
# The usual predicates, folded and with their numbers of arguments, by what they say.
_MEANINGS = {
    ("on", 2): "on",
    ("ontable", 1): "on the table",
    ("clear", 1): "clear",
    ("holding", 1): "held",
    **dict.fromkeys((("handempty", 0), ("armempty", 0)), "empty hand"),
}
_TABLE, _HAND = "the table", "the hand"  # no object is named so


def _meaning(fact: Fact) -> str:
    return _MEANINGS.get((fold(fact.predicate), len(fact.arguments)), "")


def _changing(task: PlanningTask) -> set[str]:
    """The meanings of the predicates that actions change. Any other predicate's is empty."""
    effects = [schema.effect for schema in task.schemas]
    effects += (each.effect for schema in task.schemas for each in schema.when)
    return {_meaning(literal.fact) for effect in effects for literal in effect}


def blocks_board(task: PlanningTask, facts: Collection[Fact]) -> Board | None:
    """None unless real blocks could stand so. A tower stands in the column of its lowest block."""
    blocks = [name for name in task.objects if fold(name) not in _TABLES]
    changing = _changing(task)
    is_small = 1 < len(blocks) <= _MOST_BLOCKS and max(map(len, blocks)) <= _LONGEST_NAME
    if not is_small or "on" not in changing or "" in changing:
        return None
    supports = sorted(filter(None, map(_support, facts)))
    if [block for block, _ in supports] != sorted(blocks):
        return None
    upon = {below: block for block, below in supports}
    rows = [[""] * len(blocks) for _ in blocks]
    for base, below in supports:
        if below == _HAND:
            rows[0][blocks.index(base)] = base
        elif below == _TABLE:
            for row, block in zip(reversed(rows), _tower(base, upon), strict=False):
                row[blocks.index(base)] = block
    is_whole = sum(bool(block) for row in rows for block in row) == len(blocks)
    if not is_whole or not _agree(facts, dict(supports), changing):
        return None
    return Board(tuple(map(tuple, rows)), is_stacked=True)


def _support(fact: Fact) -> tuple[str, str] | None:
    """A block and what bears it, if the fact says that."""
    meaning = _meaning(fact)
    if meaning == "on":
        block, below = fact.arguments
        return block, _TABLE if fold(below) in _TABLES else below
    if meaning in ("on the table", "held"):
        return fact.arguments[0], _HAND if meaning == "held" else _TABLE
    return None


def _tower(base: str, upon: dict[str, str]) -> list[str]:
    """From the bottom. Each block has one support, so this comes to an end."""
    tower = [base]
    while tower[-1] in upon:
        tower.append(upon[tower[-1]])
    return tower


def _agree(facts: Collection[Fact], supports: dict[str, str], changing: Collection[str]) -> bool:
    """Whether what is clear, and whether the hand is empty, can be read off the picture."""
    held = {block for block, below in supports.items() if below == _HAND}
    bare = supports.keys() - set(supports.values())
    clear = {fact.arguments[0] for fact in facts if _meaning(fact) == "clear"} & supports.keys()
    is_empty = any(_meaning(fact) == "empty hand" for fact in facts)
    if "clear" in changing and clear - held != bare - held:
        return False
    return "empty hand" not in changing or is_empty != bool(held)
