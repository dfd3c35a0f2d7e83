"""The assignment to hand out. No ask explains anything here, so no answer can reach the page."""

from __future__ import annotations

from typing import Any

from generator.compose.document import Composer
from generator.core.blocks import Block, Figure, Room
from generator.core.figures import Graph
from generator.core.problems import ConstraintProblem, Instance
from generator.questions.base import Ask, Case, Json
from generator.spec.keys import LINE_HEIGHT
from generator.spec.sheet import Part

# Room comes in a few sizes only, so that it cannot tell the length of an answer.
_SIZES = tuple(LINE_HEIGHT * lines for lines in (3, 7, 13, 26, 52))
_FIXED = {"line": 2 * LINE_HEIGHT, "argument": 5 * LINE_HEIGHT}


def _entries(value: Json) -> int:
    """The nodes of a tree, or the items of a list or a mapping."""
    if not (isinstance(value, dict) and "children" in value):
        return len(value or ())
    nodes = list(value.get("rounds", [value]))
    for node in nodes:
        nodes += node["children"]
    return len(nodes) + sum(len(node.get("domains", ())) for node in nodes) // 2


def _room(ask: Ask[Any], case: Case) -> int:
    if ask.on_given_figure(case):
        return _FIXED["line"] if ask.extent != "tree" else 0
    if ask.extent in _FIXED:
        return _FIXED[ask.extent]
    entries = _entries(ask.value(case))
    wanted = {"list": 5 * entries, "table": 60 + 16 * entries, "tree": 100 + 11 * entries}[ask.extent]
    return next((size for size in _SIZES if size >= wanted), _SIZES[-1])


class WorksheetComposer(Composer):
    worksheet = True

    def prints(self, block: Block, problem: Instance) -> bool:
        """A drawn graph of the constraints would answer `constraint-graph`."""
        graph = (
            isinstance(problem, ConstraintProblem) and isinstance(block, Figure) and isinstance(block.picture, Graph)
        )
        return not (graph and any("constraint-graph" in part.keys.ask for part in self.sheet.walk()))

    def respond(self, part: Part) -> None:
        room = 0
        for ask, case in part.questions():
            blank = ask.blank(case)
            if blank and self.prints(blank, case.problem):
                self.page.show(blank._replace(caption="Mark your answer here."), again=not part.keys.given)
            else:
                room += _room(ask, case)
        self.page.flush()
        if part.keys.answer:
            wanted = LINE_HEIGHT * len(part.keys.answer.source) // 50
            room += next((size for size in _SIZES if size >= wanted), _SIZES[-1])
        elif part.keys.text and not part.asks and not part.parts and part.keys.points:
            room = _FIXED["argument"]
        if room := room if part.keys.room is None else part.keys.room:
            self.page.add(Room(room))
