"""The backtracking tree."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json
from generator.answers.trees import TreeShape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Steps, once
from generator.core.words import count
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.canvas import BacktrackingTree
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.wording import domains_json, step_label

_SHRUNK_BY_A_STEP = 4  # about how many domains of a grid


def _solutions(case: ConstraintCase) -> str:
    found = len(case.trace.solutions)
    if not found:
        return "no solution"
    return "the solution circled" if found == 1 else f"the {found:,} solutions circled"


class TreeOfValuesTried(Ask[ConstraintCase]):
    """Every value tried, the clashing ones too."""

    name = "tree"
    drawn = "always"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        if case.infers and case.problem.is_grid:
            return "Draw the search tree, with the domains that shrink. Circle any solution."
        if case.infers:
            return "Draw the search tree, with the domains left at each node. Circle any solution."
        return "Draw the search tree. Circle any solution."

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_steps(case)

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
            dead = case.dead_ends()
            crossed = f"{count(dead, 'dead end')} crossed" if dead else "no dead end"
            yield Answer(f"{figure.name} shows the tree, with {crossed} and {_solutions(case)}.")
        else:
            only_root = f"{figure.name} shows the tree, which is only its root."
            yield Answer(only_root, once(case.why_no_step()))

    def shape(self, case: ConstraintCase) -> TreeShape:
        return shapes.tree(case.problem)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        """Two domains take about the room of a node."""
        case.refuse_if_too_large()
        nodes = [case.trace.root, *case.trace.steps]
        domains = sum(len(step.domains or ()) for step in nodes)
        if case.problem.is_grid:
            domains = min(domains, _SHRUNK_BY_A_STEP * len(nodes))
        return RoomNeeded("tree", len(nodes) + domains // 2)
