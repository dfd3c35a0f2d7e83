"""A state of a blocks world as a picture or as its towers, where they say all that changes."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from generator.core.words import fold
from generator.document.figures import Board
from generator.topics.search.planning.grounding import GroundTask
from generator.topics.search.planning.task import Fact, PlanningTask

_MOST_BLOCKS = 8
_LONGEST_NAME = 3
_STATES_TRIED = 100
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


def _blocks(task: PlanningTask) -> list[str]:
    return [name for name in task.objects if fold(name) not in _TABLES]


def blocks_board(task: PlanningTask, facts: Collection[Fact]) -> Board | None:
    """None unless real blocks could stand so. A tower stands in the column of its lowest block."""
    blocks, changing = _blocks(task), _changing(task)
    is_small = 1 < len(blocks) <= _MOST_BLOCKS and max(map(len, blocks)) <= _LONGEST_NAME
    if not is_small or "on" not in changing or "" in changing:
        return None
    supports = sorted(filter(None, map(_support, facts)))
    return _stacked(blocks, supports) if _agree(facts, dict(supports), changing) else None


def _stacked(blocks: list[str], supports: list[tuple[str, str]]) -> Board | None:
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
    return Board(tuple(map(tuple, rows)), is_stacked=True) if is_whole else None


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


class Towers:
    """States written as `C/A, B, holding D`. `fits` if that tells apart those near the start."""

    def __init__(self, ground: GroundTask) -> None:
        self.ground = ground
        self.blocks = {name.lower(): name for name in _blocks(ground.task)}
        self.changing = _changing(ground.task)
        self.has_hand = "held" in self.changing
        is_drawn = blocks_board(ground.task, ground.task.start) is not None
        near = ground.near(ground.start)[:_STATES_TRIED] if is_drawn else []
        self.held_is_clear = any(map(self._holds_a_clear_block, near))
        self.fits = (
            is_drawn and all(map(str.isidentifier, self.blocks)) and all(map(self.text, near))
        )

    def _holds_a_clear_block(self, state: int) -> bool:
        said = {(_meaning(fact), fact.arguments) for fact in self.ground.facts_of(state)}
        return any(meaning == "held" and ("clear", block) in said for meaning, block in said)

    def _state(self, supports: Mapping[str, str]) -> int | None:
        """The one in which each block has this support, if real blocks could stand so."""
        covered = set(supports.values())

        def holds(fact: Fact, at_first: bool) -> bool:
            meaning = _meaning(fact)
            if meaning not in self.changing or not meaning:
                return at_first
            if meaning == "empty hand":
                return _HAND not in covered
            if (block := fact.arguments[0]) not in supports:
                return at_first
            if meaning == "clear":
                return block not in covered and (supports[block] != _HAND or self.held_is_clear)
            return _support(fact) == (block, supports[block])

        ground = self.ground
        state = sum(bit for fact, bit in ground.bits.items() if holds(fact, bit & ground.start > 0))
        return state if blocks_board(ground.task, ground.facts_of(state)) else None

    def text(self, state: int) -> str:
        """Empty unless the towers say all."""
        supports = dict(filter(None, map(_support, self.ground.facts_of(state))))
        if self._state(supports) != state:
            return ""
        upon = {below: block for block, below in supports.items()}
        blocks = self.blocks.values()
        towers = ["/".join(_tower(b, upon)[::-1]) for b in blocks if supports[b] == _TABLE]
        return ", ".join([*towers, *(f"holding {b}" for b in blocks if supports[b] == _HAND)])

    def read(self, words: Sequence[str]) -> int | None:
        """The state that these words in lower case give, if they name each block once."""
        supports: list[tuple[str, str]] = []
        for piece in " ".join(words).replace(";", ",").split(" , "):
            held = re.fullmatch(r"holding (?:(\w+)|\( (\w+) \))", piece)
            names = [held[1] or held[2]] if held else piece.split(" / ")
            tower = [self.blocks.get(name, "") for name in names]
            supports += zip(tower, [*tower[1:], _HAND if held else _TABLE], strict=True)
        is_whole = sorted(block for block, _ in supports) == sorted(self.blocks.values())
        return self._state(dict(supports)) if self.fits and is_whole else None


def goal_board(task: PlanningTask) -> Board | None:
    """None unless the goal leaves the blocks only one way to stand."""
    supports = sorted(filter(None, (_support(fact) for fact, positive in task.goal if positive)))
    if len(supports) == len(_blocks(task)) - 1:  # a tower of all the blocks must be on the table
        bases = {below for _, below in supports} - {block for block, _ in supports}
        if len(bases) == 1 and bases <= set(_blocks(task)):
            supports = sorted([*supports, (bases.pop(), _TABLE)])
    return _stacked(_blocks(task), supports) if all(each.positive for each in task.goal) else None
