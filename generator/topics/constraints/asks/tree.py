"""The backtracking tree."""

from __future__ import annotations

from typing import Any

from generator.core.words import count
from generator.topic import forms
from generator.topic.ask import Ask, Json, RoomNeeded
from generator.topic.marks import Marked, Placed
from generator.topic.working import Answer, Steps
from generator.topics.constraints.canvas import BacktrackingTree
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.wording import domains_json, step_label


def _dead_ends(case: ConstraintCase) -> str:
    dead = case.dead_ends()
    if not dead:
        return "No domain runs empty" if case.infers else "No value clashes"
    cause = "A domain runs empty" if case.infers else "A clash ends the branch"
    return f"{cause} at {count(dead, 'node')}"


def _solutions(case: ConstraintCase) -> str:
    found = len(case.trace.solutions)
    if not found:
        return "no branch reaches a solution"
    return "the solution is circled" if found == 1 else f"the {found} solutions are circled"


class Tree(Ask[ConstraintCase]):
    """Every value tried, the clashing ones too."""

    name = "tree"
    example = forms.Tree.EXAMPLE
    is_drawn = True

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        task = "Draw the complete search tree"
        if case.infers:
            task += ", with what is left of the unassigned domains at each node"
        return f"{task}. Circle any solution."

    def value(self, case: ConstraintCase) -> Json:
        case.refuse_if_too_large()
        made: dict[Step, dict[str, Any]] = {}
        for step in (case.trace.root, *case.trace.steps):
            made[step] = {"label": step_label(step) if step.parent else "start"}
            if step.domains is not None:
                made[step]["domains"] = domains_json(step.domains)
            if step.broken:
                made[step]["breaks"] = step.broken.text
            made[step]["children"] = []
            if step.parent:
                made[step.parent]["children"].append(made[step])
        return made[case.trace.root]

    def figure(self, case: ConstraintCase) -> Marked:
        case.refuse_if_too_large()
        return Marked(BacktrackingTree(case))

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        if case.trace.steps:
            outcome = f"{_dead_ends(case)}, and {_solutions(case)}."
            yield Answer(f"{figure.name} shows the complete tree.", outcome)
        else:
            only_root = f"{figure.name} shows the tree, which is only its root."
            yield Answer(only_root, case.why_no_step())

    def form(self, case: ConstraintCase) -> forms.Tree:
        return forms.Tree("label")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        """Two domains take about the room of a node."""
        case.refuse_if_too_large()
        nodes = [case.trace.root, *case.trace.steps]
        domains = sum(len(step.domains or ()) for step in nodes)
        return RoomNeeded("tree", len(nodes) + domains // 2)
