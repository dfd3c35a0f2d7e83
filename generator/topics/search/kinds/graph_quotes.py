"""Spotting words in a question that spell out what a graph's variants change."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.core.numbers import Number, decimal
from generator.topics.search.kinds.graph_problem import GraphProblem

# Where a name or a number starts and ends. Neither is found inside "AB" or "3.5".
_START = r"(?<![\w.])"
_END = r"(?!\w|\.\d)"
# Between a node and its estimate: the ") = " of "h(A) = 3", or the " is only " of "A is only 3".
_HAS_ESTIMATE = r"\W{0,4}(?:[=:]|\bis\b|\bh\b|\bestimate\b)[^.,;]{0,8}?" + _START
# Between an edge's ends, and then before its cost: the " to " and " costs " of "A to B costs 3".
_TO = r"(?:\W{1,5}|\W+(?:to|and)\W+)"
_COSTS = r"\b[^.;]{0,20}?" + _START
# What makes two names an edge even with no cost: "A-B", "A -> B".
_JOINT = r" ?(?:-+>?|[–→]) ?"
# A* is not the node A.
_NO_STAR = r"(?!\*)"

# The nodes whose names occur in a text, each with the pattern for its name.
Mentioned = Mapping[str, str]


def quoted_in(graph: GraphProblem, text: str) -> str | None:
    """The placeholder, if any, whose value a text spells out."""
    mentioned = {name: re.escape(name) for name in graph.names if name in text}
    if _gives_estimate(graph, graph.estimates, text, mentioned):
        return "heuristic"
    if any(_gives_estimate(graph, h, text, mentioned) for h in graph.named_estimates.values()):
        return "heuristics"
    if _gives_edge(graph, text, mentioned) or _names_inner_nodes(graph, text, mentioned):
        return "edges"
    return None


def _says(text: str, *patterns: str) -> bool:
    """Whether a text has the patterns in a row, as whole words."""
    return bool(re.search(_START + "".join(patterns) + _END, text))


def _gives_estimate(
    graph: GraphProblem, estimates: Mapping[str, Number], text: str, mentioned: Mentioned
) -> bool:
    return any(
        _says(text, mentioned[node], _HAS_ESTIMATE, re.escape(decimal(estimate)))
        for node, estimate in estimates.items()
        if node in mentioned and node not in graph.goals
    )


def _gives_edge(graph: GraphProblem, text: str, mentioned: Mentioned) -> bool:
    for arc in graph.arcs:
        if arc.tail in mentioned and arc.head in mentioned:
            tail, head = mentioned[arc.tail], mentioned[arc.head]
            cost = re.escape(decimal(arc.cost))
            for a, b in ((tail, head), (head, tail)):
                if _says(text, a, _TO, b, _COSTS, cost) or _says(text, a, _JOINT, b):
                    return True
    return False


def _names_inner_nodes(graph: GraphProblem, text: str, mentioned: Mentioned) -> bool:
    """Whether a text names two nodes besides the start, the goals and the unknown, as routes do."""
    fixed = {graph.start, graph.unknown, *graph.goals}
    inner = [name for name in mentioned if name not in fixed]
    named = [
        name for name in inner if not name.isdigit() and _says(text, mentioned[name], _NO_STAR)
    ]
    return len(named) > 1
