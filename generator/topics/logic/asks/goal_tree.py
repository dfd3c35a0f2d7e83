"""Backward chaining's AND-OR tree, as JSON and as a figure."""

from __future__ import annotations

from typing import Any

from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.topics.logic.sentences.printing import name_in_figure
from generator.topics.logic.solvers.chaining import Attempt, Backward, Goal, Rule

_JOINED = KeyEntry("all are needed", TreeNode(joined=True))
_MOST_NODES_UNASKED = 30
_DEEPEST_UNASKED = 8


def size(run: Backward) -> int:
    """The goals in the tree, with those that are not tried."""
    attempts = (attempt for goal in run.goals for attempt in goal.attempts)
    return 1 + sum(len(attempt.rule.premises) for attempt in attempts)


def is_small(run: Backward) -> bool:
    depth = max(goal.depth for goal in run.goals)
    return size(run) <= _MOST_NODES_UNASKED and depth <= _DEEPEST_UNASKED


def label_of(rule: Rule) -> str:
    premises, conclusion = rule
    return " & ".join(premises) + (f" => {conclusion}" if conclusion else "")


def as_json(run: Backward) -> dict[str, Any]:
    """A goal's children are the rules tried for it, and theirs are the premises tried."""
    made: dict[Goal, dict[str, Any]] = {}

    def of_attempt(attempt: Attempt) -> dict[str, Any]:
        return {
            "label": label_of(attempt.rule),
            "outcome": "proved" if attempt.holds else "failed",
            "children": [made[goal] for goal in attempt.goals],
        }

    for goal in reversed(run.goals):
        children = [of_attempt(attempt) for attempt in goal.attempts]
        made[goal] = {"label": goal.symbol, "outcome": goal.outcome, "children": children}
    if len(run.query.rule.premises) > 1:
        return of_attempt(run.query)
    return made[run.goals[0]]


def as_figure(run: Backward) -> Figure:
    made: dict[Goal, TreeNode] = {}
    for goal in reversed(run.goals):
        node = made[goal] = _goal_node(goal)
        if len(goal.attempts) == 1:
            _put_premises_under(node, goal.attempts[0], made)
        else:
            node.children = [_rule_node(attempt, made) for attempt in goal.attempts]
    root = _rule_node(run.query, made)
    if run.query.holds:
        _thicken_proof(root)
    return Figure(root, "The AND-OR tree of backward chaining.", _key(run, root))


def _goal_node(goal: Goal) -> TreeNode:
    return TreeNode(
        name_in_figure(goal.symbol),
        {"loop": "loop", "failed": "fails"}.get(goal.outcome, ""),
        circled=goal.outcome == "fact",
        crossed=goal.outcome == "no rule",
        faded=goal.outcome == "loop",
    )


def _rule_node(attempt: Attempt, made: dict[Goal, TreeNode]) -> TreeNode:
    """A rule with one premise needs no node of its own."""
    if len(attempt.rule.premises) == 1:
        return made[attempt.goals[0]]
    node = TreeNode(" ∧ ".join(map(name_in_figure, attempt.rule.premises)), shape="plain")
    _put_premises_under(node, attempt, made)
    return node


def _put_premises_under(node: TreeNode, attempt: Attempt, made: dict[Goal, TreeNode]) -> None:
    untried = attempt.rule.premises[len(attempt.goals) :]
    node.children = [made[goal] for goal in attempt.goals]
    node.children += [TreeNode(name_in_figure(symbol), pruned=True) for symbol in untried]
    node.joined = len(node.children) > 1


def _thicken_proof(root: TreeNode) -> None:
    """A proved goal rests on all the premises of the last rule that was tried for it."""
    proved = [root]
    while proved:
        node = proved.pop()
        for child in node.children if node.joined else node.children[-1:]:
            child.heavy = True
            proved.append(child)


def _key(run: Backward, root: TreeNode) -> tuple[KeyEntry, ...]:
    nodes = [node for node, _ in root.walk()]
    outcomes = {goal.outcome for goal in run.goals}
    entries = [
        (any(node.joined for node in nodes), _JOINED),
        (any(len(goal.attempts) > 1 for goal in run.goals), KeyEntry("separate arcs: one will do")),
        (any(node.heavy for node in nodes), KeyEntry("thick arcs: the proof")),
        ("fact" in outcomes, KeyEntry("a fact", TreeNode(circled=True))),
        ("no rule" in outcomes, KeyEntry("fails: no fact and no rule", TreeNode(crossed=True))),
        ("loop" in outcomes, KeyEntry("fails: already on its branch", TreeNode(faded=True))),
        (any(node.pruned for node in nodes), KeyEntry("not tried", TreeNode(pruned=True))),
    ]
    return tuple(entry for is_used, entry in entries if is_used)
