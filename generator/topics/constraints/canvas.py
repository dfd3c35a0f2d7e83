"""The figure of a backtracking tree."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator

from generator.core.numbers import decimal
from generator.core.words import strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topic.marks import Canvas
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.wording import step_in_words

_CAPTIONS = {
    "none": "The tree of backtracking search.",
    "forward-checking": "The tree of backtracking search with forward checking.",
    "arc-consistency": "The tree of backtracking search with arc consistency.",
}


def branch(step: Step) -> Iterator[Step]:
    """A step, then each one above it, up to the root."""
    yield step
    while step.parent:
        step = step.parent
        yield step


class BacktrackingTree(Canvas[None]):
    """It takes no marks, but parts share it, and may point at the step numbers on its arcs."""

    def __init__(self, case: ConstraintCase) -> None:
        self.case = case

    @property
    def subject(self) -> Hashable:
        return self.case

    def figures(self, marks: Collection[None]) -> Iterator[Figure]:
        trace, numbers = self.case.trace, self.case.step_numbers()
        drawn = {trace.root: self.node(trace.root, "start")}
        for step in trace.steps:
            assert step.parent
            drawn[step] = self.node(step, step_in_words(step))
            drawn[step].arc = numbers.get(step, "")
            drawn[step.parent].children.append(drawn[step])
            if step.solves:
                for on_path in branch(step):
                    drawn[on_path].heavy = True
        yield Figure(drawn[trace.root], _CAPTIONS[self.case.method.inference], tuple(self.key()))

    def node(self, step: Step, title: str) -> TreeNode:
        """Under inference, the domains follow the title."""
        clash = ""
        if step.broken and step.parent:
            clash = f"× {self.case.problem.culprit(step.broken, step.variable)}"
        node = TreeNode(
            strong(title) if self.case.infers else title,
            clash,
            circled=step.solves,
            faded=bool(step.broken or step.emptied),
        )
        for variable, values in (step.domains or {}).items():
            if values:
                node.rows.append(f"{variable}: {', '.join(map(decimal, values))}")
            else:
                node.rows.append(strong(f"{variable}: empty ×"))
        return node

    def key(self) -> Iterator[KeyEntry]:
        """An entry for each thing that the tree shows."""
        problem, trace = self.case.problem, self.case.trace
        nodes = [trace.root, *trace.steps]
        if self.case.counted:
            yield KeyEntry("arcs carry step numbers")
        if any(step.domains for step in nodes):
            values, variables = f"{problem.value_noun}s", f"{problem.variable_noun}s"
            yield KeyEntry(f"each node lists the {values} left for the unassigned {variables}")
        if any(step.broken for step in trace.steps):
            yield KeyEntry(problem.clash_key, TreeNode("×", faded=True))
        if trace.root.broken:
            yield KeyEntry("a dead end", TreeNode(faded=True))
        if any(step.emptied for step in nodes):
            yield KeyEntry("a dead end, where a domain ran empty", TreeNode("×", faded=True))
        if trace.solutions:
            yield KeyEntry("a solution", TreeNode(circled=True))
