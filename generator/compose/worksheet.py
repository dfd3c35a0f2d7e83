"""The assignment to hand out. No ask explains anything here, so no answer can reach the page."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil
from typing import Any

from generator.compose.document import Composer
from generator.document.blocks import Block, Figure, Room
from generator.document.figures import Graph
from generator.spec.keys import LINE_HEIGHT
from generator.spec.sheet import Part, Sheet
from generator.topic.base import Ask, Case
from generator.topic.instance import Instance
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.games.problem import Game

# Room comes in a few sizes only, so that it cannot tell the length of an answer.
_SIZES = tuple(LINE_HEIGHT * lines for lines in (3, 6, 10, 15, 21, 42))
_TALLEST = 580  # of one stretch of room, so that it fits a page with its question
_FIXED = {"line": 2 * LINE_HEIGHT, "argument": 5 * LINE_HEIGHT}


def _rounded(height: int) -> int:
    return next((size for size in _SIZES if size >= height), _SIZES[-1])


def _room(ask: Ask[Any], case: Case) -> int:
    if ask.extent in _FIXED:
        return _FIXED[ask.extent]
    entries = ask.size(case)
    return _rounded(
        {"list": 5 * entries, "table": 60 + 16 * entries, "tree": 130 + 6 * entries}[ask.extent]
    )


class WorksheetComposer(Composer):
    worksheet = True

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.drawn: set[Hashable] = set()  # trees that the student has had room to draw
        self.withheld: set[Hashable] = set()

    def begin(self, problem: Part) -> None:
        super().begin(problem)
        self.drawn.clear()
        self.withheld = {
            frozenset(case.problem.edges())
            for part in problem.walk()
            for ask, case in part.questions()
            if ask.name == "constraint-graph" and isinstance(case.problem, ConstraintProblem)
        }

    def prints(self, block: Block, problem: Instance) -> bool:
        """A drawn graph of the constraints would answer this problem's `constraint-graph`."""
        if (
            isinstance(problem, ConstraintProblem)
            and isinstance(block, Figure)
            and isinstance(block.picture, Graph)
        ):
            return frozenset(problem.edges()) not in self.withheld
        return True

    def respond(self, part: Part) -> None:
        heights = []
        for ask, case in part.questions():
            blank, tree = ask.blank(case), ask.tree_marked(case)
            if blank and self.prints(blank, case.problem):
                self.page.show(
                    blank._replace(caption="Mark your answer here."), again=not part.keys.given
                )
            elif tree and (
                tree in self.drawn
                or (isinstance(case.problem, Game) and case.problem.tree_is_given)
            ):
                heights.append(LINE_HEIGHT if ask.extent == "tree" else _FIXED["line"])
            else:
                heights.append(_room(ask, case))
                self.drawn.update([tree] * (ask.extent == "tree"))
        self.page.flush()
        if part.keys.answer:
            heights.append(_rounded(LINE_HEIGHT * len(part.keys.answer.source) // 50))
        elif part.keys.text and part.keys.points and not part.asks and not part.parts:
            heights.append(_FIXED["argument"])
        room = max(heights, default=0) + sum(sorted(heights)[:-1]) * 2 // 3
        room = room if part.keys.room is None else part.keys.room
        pages = ceil(room / _TALLEST)
        for page in range(pages):
            self.page.add(Room(room // pages, exact=part.keys.room is not None, continued=page > 0))
