"""The backtracking tree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from generator.core.numbers import decimal
from generator.core.words import count, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topic import forms
from generator.topic.base import Json
from generator.topic.forms import Form
from generator.topic.page import Page, Sketch
from generator.topics.constraints.case import (
    BacktrackingAsk,
    ConstraintCase,
    domains_json,
    label,
    shown,
)
from generator.topics.constraints.solvers.backtracking import Step


class BacktrackingSketch(Sketch):
    def __init__(self, case: ConstraintCase) -> None:
        super().__init__()
        self.case = case

    def figures(self) -> Iterator[Figure]:
        case, trace = self.case, self.case.trace
        numbers = case.step_numbers()
        drawn = {trace.root: self.node(trace.root, "start")}
        for step in trace.steps:
            assert step.parent
            drawn[step] = self.node(step, shown(step))
            drawn[step].arc = numbers.get(step, "")
            drawn[step.parent].children.append(drawn[step])
        for solved in (step for step in trace.steps if step.solves):
            on_path: Step | None = solved
            while on_path:
                drawn[on_path].heavy, on_path = True, on_path.parent
        method = {"none": "", "forward-checking": " with forward checking"}.get(
            case.method.inference, " with arc consistency"
        )
        yield Figure(
            drawn[trace.root], f"The tree of backtracking search{method}.", tuple(self.key())
        )

    def node(self, step: Step, title: str) -> TreeNode:
        clash = (
            f"× {self.case.problem.culprit(step.broken, step.variable)}"
            if step.broken and step.parent
            else ""
        )
        dead = bool(step.broken or step.emptied)
        node = TreeNode(
            strong(title) if self.case.infers else title, clash, circled=step.solves, faded=dead
        )
        for variable, values in (step.domains or {}).items():
            node.rows.append(
                f"{variable}: {', '.join(map(decimal, values))}"
                if values
                else strong(f"{variable}: empty ×")
            )
        return node

    def key(self) -> Iterator[KeyEntry]:
        case, steps = self.case, [self.case.trace.root, *self.case.trace.steps]
        if case.counted:
            yield KeyEntry("arcs carry step numbers")
        if any(step.domains for step in steps):
            yield KeyEntry(
                f"each node lists the {case.problem.value_noun}s left for the unassigned {case.problem.variable_noun}s"
            )
        if any(step.broken for step in steps[1:]):
            yield KeyEntry(case.problem.clash_key, TreeNode("×", faded=True))
        if case.trace.root.broken:
            yield KeyEntry("a dead end", TreeNode(faded=True))
        if any(step.emptied for step in steps):
            yield KeyEntry("a dead end, where a domain ran empty", TreeNode("×", faded=True))
        if case.trace.solutions:
            yield KeyEntry("a solution", TreeNode(circled=True))


def sketch(case: ConstraintCase, page: Page, show: bool) -> BacktrackingSketch:
    return page.sketch(case, lambda: BacktrackingSketch(case), show)


class Tree(BacktrackingAsk):
    name = "tree"
    extent = "tree"

    def question(self, case: ConstraintCase) -> str:
        domains = ", with what is left of the unassigned domains at each node" * case.infers
        return f"Draw the complete search tree{domains}. Circle any solution."

    def value(self, case: ConstraintCase) -> Json:
        case.check_size()
        made: dict[Step, dict[str, Any]] = {}
        for step in (case.trace.root, *case.trace.steps):
            made[step] = {"label": label(step) if step.parent else "start"}
            if step.domains is not None:
                made[step]["domains"] = domains_json(step.domains)
            if step.broken:
                made[step]["breaks"] = step.broken.text
            made[step]["children"] = []
            if step.parent:
                made[step.parent]["children"].append(made[step])
        return made[case.trace.root]

    def size(self, case: ConstraintCase) -> int:
        case.check_size()
        steps = [case.trace.root, *case.trace.steps]
        return len(steps) + sum(len(step.domains or ()) for step in steps) // 2

    def explain(self, case: ConstraintCase, page: Page) -> None:
        case.check_size()
        steps, found = case.trace.steps, len(case.trace.solutions)
        if not steps:
            page.answer(
                f"{sketch(case, page, True).name} shows the tree, which is only its root. {case.start_in_words()}"
            )
            return
        dead = count(sum(bool(step.broken or step.emptied) for step in steps), "node")
        ends = "No domain runs empty" if case.infers else "No value clashes"
        if not dead.startswith("0"):
            ends = (
                f"{'A domain runs empty' if case.infers else 'A clash ends the branch'} at {dead}"
            )
        outcome = {0: "no branch reaches a solution", 1: "the solution is circled"}.get(
            found, f"the {found} solutions are circled"
        )
        page.answer(
            f"{sketch(case, page, True).name} shows the complete tree. {ends}, and {outcome}."
        )

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.Tree("label")
