"""The figure of a backtracking tree."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator

from generator.contract.marks import Canvas
from generator.core.numbers import Value
from generator.core.words import series, some, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.values import as_list
from generator.topics.constraints.wording import step_in_words

_CAPTIONS = {
    "none": "Plain backtracking.",
    "forward-checking": "Backtracking with forward checking.",
    "arc-consistency": "Backtracking with arc consistency.",
}
_SHORT_LINE = 10  # in characters
_MOST_EMPTIED_NAMED = 4


def branch(step: Step) -> Iterator[Step]:
    """A step, then each one above it, up to the root."""
    yield step
    while step.parent:
        step = step.parent
        yield step


def _shrunken(step: Step) -> Domains:
    """The domains that a step makes smaller."""
    before = (step.parent or step).domains or {}
    return {name: left for name, left in (step.domains or {}).items() if left != before[name]}


def _domain_rows(domains: Domains) -> list[str]:
    """The values that are left. Variables that have the same ones share a row."""
    sharing: dict[tuple[Value, ...], list[str]] = {}
    for variable, values in domains.items():
        if values:
            sharing.setdefault(values, []).append(variable)
    return [f"{series(variables)}: {as_list(values)}" for values, variables in sharing.items()]


def _narrow(halves: tuple[str, str], beside: list[str]) -> list[str]:
    """A phrase on one line, or on two if it would widen a node that has the lines `beside` it."""
    whole = " ".join(halves)
    return [whole] if len(whole) <= max(_SHORT_LINE, *map(len, beside)) else list(halves)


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
        key = [KeyEntry("arcs carry step numbers")] if numbers else []
        if numbers and self.case.infers and self.case.problem.is_grid:
            key.append(KeyEntry("a node lists only the domains that its step shrinks"))
        caption = _CAPTIONS[self.case.method.inference]
        if self.case.preprocesses:
            caption += " Arc consistency has run before it."
        yield Figure(drawn[trace.root], caption, tuple(key))

    def domains_at(self, step: Step) -> Domains:
        """Those that a node lists. Without inference, only preprocessing gives the root any."""
        case = self.case
        if case.problem.is_grid:
            return _shrunken(step)
        if case.preprocesses and not step.parent and not step.broken:
            domains = case.outset.domains
            return {name: domains[name] for name in domains if name not in case.problem.assigned}
        return step.domains or {}

    def node(self, step: Step, title: str) -> TreeNode:
        """Under inference, the domains follow the title. A dead end is crossed, and says why."""
        problem = self.case.problem
        node = TreeNode(
            strong(title) if self.case.infers else title,
            circled=step.solves,
            crossed=bool(step.broken or step.emptied),
        )
        node.rows = _domain_rows(self.domains_at(step))
        if step.broken and step.parent:
            node.lines += _narrow(problem.clash(step.broken, step.variable), [title])
        elif step.broken:
            node.lines += _narrow(("breaks", step.broken.text), [title])
        elif step.emptied:
            emptied = some(step.emptied, _MOST_EMPTIED_NAMED)
            node.rows.append(f"no {problem.value_noun} left for {emptied}")
        return node
