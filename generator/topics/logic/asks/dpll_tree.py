"""DPLL's tree, as JSON and as a figure."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from generator.contract.working import unbroken
from generator.core.words import count, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topics.logic.sentences.clauses import Clause
from generator.topics.logic.sentences.printing import EMPTY_CLAUSE, clause_in_figure
from generator.topics.logic.solvers.dpll import Run, Step

_DEEPEST_STEP_BY_STEP = 8
_MOST_STEPS_IN_BOX = 30
_MOST_CLAUSES_IN_BOX = 16
_MOST_BOXES_WITH_CLAUSES = 40
_MOST_BOXES_UNASKED = 20
_LONGEST_UNBROKEN = 24  # characters


def as_json(run: Run) -> dict[str, Any]:
    made: dict[Step, dict[str, Any]] = {}
    for step in run.nodes:
        node: dict[str, Any] = {"label": step.literal.as_json() if step.literal else "start"}
        if step.parent:
            node["rule"] = step.rule
            made[step.parent]["children"].append(node)
        node["clauses"] = [[each.as_json() for each in clause] for clause in run.clauses_at(step)]
        if step.outcome:
            node["outcome"] = step.outcome
        node["children"] = []
        made[step] = node
    return made[run.root]


def is_small(run: Run) -> bool:
    """Whether each step has a box with all its clauses, in a tree that is read at a glance."""
    if len(run.nodes) > _MOST_BOXES_UNASKED or len(boxes_of(run)) < len(run.nodes):
        return False
    return len(run.clauses_at(run.root)) <= _MOST_CLAUSES_IN_BOX


def boxes_of(run: Run) -> list[list[Step]]:
    """The steps in each box. In a deep tree, forced steps join the box of the step before them."""
    is_deep = max(step.depth for step in run.nodes) > _DEEPEST_STEP_BY_STEP
    boxes = [[run.root]]
    for step in run.steps:
        is_forced = step.rule != "split" and step.parent is not run.root
        if is_deep and is_forced and len(boxes[-1]) < _MOST_STEPS_IN_BOX:
            boxes[-1].append(step)
        else:
            boxes.append([step])
    return boxes


def as_figure(run: Run, subject: str) -> Figure:
    boxes = boxes_of(run)
    most_clauses = _MOST_CLAUSES_IN_BOX if len(boxes) <= _MOST_BOXES_WITH_CLAUSES else 0
    made: dict[Step, TreeNode] = {}  # by the last step of a box
    for steps in boxes:
        first, last = steps[0], steps[-1]
        made[last] = TreeNode(
            _settings(steps),
            _clauses(run.clauses_at(last), most_clauses),
            circled=last.outcome == "success",
            crossed=last.outcome == "failure",
        )
        if first.parent:
            made[first.parent].children.append(made[last])
    key = [KeyEntry("a node has what is set, by which rule, and then the clauses left")]
    if any(step.outcome == "failure" for step in run.nodes):
        key.append(KeyEntry(f"failure: {EMPTY_CLAUSE} is the empty clause", TreeNode(crossed=True)))
    if run.is_satisfiable:
        key.append(KeyEntry("success", TreeNode(circled=True)))
    return Figure(made[run.root], f"DPLL on the clauses of {subject}.", tuple(key))


def _settings(steps: list[Step]) -> str:
    """A rule is named once after all the literals that it sets in a row."""
    runs = []
    for rule, same_rule in groupby(steps, lambda step: step.rule):
        literals = [strong(clause_in_figure((step.literal,))) for step in same_rule if step.literal]
        if literals:
            runs.append(", ".join(literals) + unbroken(f" ({rule})"))
    return "; ".join(runs) + ":" if runs else ""


def _clauses(clauses: list[Clause], most: int) -> str:
    if not clauses:
        return "no clause left"
    if len(clauses) <= most:
        return ", ".join(map(_clause, clauses))
    if clauses == [()]:
        return EMPTY_CLAUSE
    if () in clauses:
        return f"{EMPTY_CLAUSE} and {len(clauses) - 1:,} more"
    return count(len(clauses), "clause")


def _clause(clause: Clause) -> str:
    text = f"({clause_in_figure(clause)})" if len(clause) > 1 else clause_in_figure(clause)
    return unbroken(text) if len(text) <= _LONGEST_UNBROKEN else text
