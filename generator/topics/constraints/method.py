"""The settings of a constraint solver."""

from __future__ import annotations

import re
from typing import ClassVar

from generator.reading.fields import FLAG, NAME, Field, choice, list_of
from generator.reading.lists import phrases
from generator.reading.model import Key, optional
from generator.reading.nodes import Items, Node, Scalar
from generator.topic.method import Method
from generator.topics.constraints.solvers.backtracking import Strategy

_VARIABLES = list_of(NAME, least=2)
_ARROW_OR_BRACKET = re.compile(r"-*>|[-–—→()]")


def _arc(node: Node) -> tuple[str, ...]:
    """`[X, Y]`, `(X, Y)` or `X -> Y`."""
    if isinstance(node, Items) and len(node.items) == 1:
        node = node.items[0]
    if isinstance(node, Scalar):
        node = Scalar(node.place, _ARROW_OR_BRACKET.sub(",", node.text).strip(", "))
    return _VARIABLES.read(node)


_ARCS = list_of(Field(_arc, _VARIABLES.schema, phrases))
_ALGORITHM = choice(
    "backtracking",
    "ac3",
    also={"backtracking search": "backtracking"},
    what="a constraint algorithm",
)
_INFERENCE = choice(
    "none",
    "forward-checking",
    "arc-consistency",
    also={"fc": "forward-checking", **dict.fromkeys(("mac", "ac", "ac3"), "arc-consistency")},
)
_PREPROCESS = choice(
    "none", "arc-consistency", also=dict.fromkeys(("ac", "ac3"), "arc-consistency")
)
_VARIABLE_ORDER = choice(
    "listed",
    "mrv",
    "degree",
    "mrv-degree",
    also={"minimum-remaining-values": "mrv", "mrv+degree": "mrv-degree"},
)
_VALUE_ORDER = choice("listed", "lcv", also={"least-constraining-value": "lcv"})
_OF_BACKTRACKING = (
    "inference",
    "preprocess",
    "variable-order",
    "value-order",
    "count",
    "count-root",
    "find",
)


class ConstraintMethod(Method):
    """With no algorithm named, questions get the fastest solver that we have."""

    noun = "`solve` for constraints"

    algorithm = optional(_ALGORITHM, "Search by backtracking, or run AC-3 alone.")
    inference = Key(_INFERENCE, "What is pruned after each assignment.", "none")
    preprocess = Key(_PREPROCESS, "What is pruned once, before the search.", "none")
    variable_order = Key(_VARIABLE_ORDER, "Which variable is assigned next.", "listed")
    value_order = Key(_VALUE_ORDER, "Which value is tried first.", "listed")
    count = Key(
        choice("tried", "consistent"), "Whether a value that clashes counts as a step.", "tried"
    )
    count_root = Key(FLAG, "Whether the empty assignment counts as a step.", False)
    find = Key(choice("first", "all"), "Whether the search stops at its first solution.", "first")
    queue = optional(_ARCS, "AC-3's starting arcs [X, Y], each revising X.")

    only_for: ClassVar = {**dict.fromkeys(_OF_BACKTRACKING, ("backtracking",)), "queue": ("ac3",)}

    def strategy(self) -> Strategy:
        """The settings as the backtracking solver takes them."""
        return Strategy(
            self.inference, self.variable_order, self.value_order, self.find, self.preprocess
        )

    def remedy(self, alternative: str) -> str:
        """An `alternative`, then the settings that would shrink the search and are not set."""
        advice = [alternative]
        if self.inference == "none":
            advice.append("add `inference`")
        if "mrv" not in self.variable_order:
            advice.append("set `variable-order: mrv`")
        if self.find == "all":
            advice.append("remove `find: all`")
        return ", ".join([*advice, "give a smaller instance"])
