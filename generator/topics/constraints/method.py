"""The settings of a constraint solver."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import ClassVar

from generator.contract.method import Method
from generator.core.errors import Mistake
from generator.core.numbers import Value
from generator.reading.fields import FLAG, NAME, VALUE, Field, choice, list_of, table_of, whole
from generator.reading.lists import phrases
from generator.reading.model import Key, optional
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.constraints.solvers.backtracking import Strategy

Start = dict[str, Value] | tuple[Value, ...]  # by variable, or in the variables' order

LOCAL_SEARCHES = ("hill-climbing", "min-conflicts")
MOST_STEPS = 100_000

_BY_VARIABLE, _IN_ORDER = table_of(VALUE), list_of(VALUE)
_VARIABLES = list_of(NAME, least=2)
_ARROW_OR_BRACKET = re.compile(r"-*>|[-–—→()]")


def _arc(node: Node) -> tuple[str, ...]:
    """`[X, Y]`, `(X, Y)` or `X -> Y`."""
    if isinstance(node, Items) and len(node.items) == 1:
        node = node.items[0]
    if isinstance(node, Scalar):
        node = Scalar(node.place, _ARROW_OR_BRACKET.sub(",", node.text).strip(", "))
    return _VARIABLES.read(node)


def _start(node: Node) -> Start:
    """`{A: 1, B: 2}`, `A = 1, B = 2`, `[1, 2]`, or the rows of a grid."""
    rows: list[Node] = node.items if isinstance(node, Items) else [node]
    if any(isinstance(row, Pairs) or (isinstance(row, Scalar) and "=" in row.text) for row in rows):
        return _BY_VARIABLE.read(node)
    if isinstance(node, Scalar) and node.style == "|":
        lines = enumerate(node.text.splitlines())
        rows = [Scalar(node.place_of_line(i), line) for i, line in lines if line.strip()]
    elif not any(isinstance(row, Items) for row in rows):
        rows = [node]
    return tuple(value for row in rows for value in _IN_ORDER.read(row))


_START = Field(_start, {"type": ["object", "array", "string", "number"]})
_ARCS = list_of(Field(_arc, _VARIABLES.schema, phrases))
_ALGORITHM = choice(
    "backtracking",
    "ac3",
    *LOCAL_SEARCHES,
    also={
        "backtracking search": "backtracking",
        **dict.fromkeys(("hill climb", "hill climbing search"), "hill-climbing"),
        **dict.fromkeys(("min-conflict", "minimum conflicts"), "min-conflicts"),
    },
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
_CHOOSE = choice(
    "best",
    "first",
    also={
        **dict.fromkeys(("steepest", "steepest-ascent", "steepest-descent"), "best"),
        **dict.fromkeys(("first-choice", "first-improvement"), "first"),
    },
)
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

    algorithm = optional(_ALGORITHM, "Search by backtracking or locally, or run AC-3 alone.")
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
    start = optional(_START, "The complete assignment from which a local search starts.")
    choose = Key(_CHOOSE, "Which change that lowers the conflicts hill climbing makes.", "best")
    picks = optional(list_of(NAME), "The variable that min-conflicts takes at each step.")
    max_steps = optional(whole(0, MOST_STEPS), "The most steps; for min-conflicts, 50 by default.")

    only_for: ClassVar = {
        **dict.fromkeys(_OF_BACKTRACKING, ("backtracking",)),
        "queue": ("ac3",),
        "start": LOCAL_SEARCHES,
        "choose": ("hill-climbing",),
        "picks": ("min-conflicts",),
        "max-steps": LOCAL_SEARCHES,
    }

    @property
    def is_local(self) -> bool:
        """Whether the algorithm moves from one complete assignment to another."""
        return self.algorithm in LOCAL_SEARCHES

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        if self.is_local and self.start is None:
            remedy = "add it, with a value for every variable, as in `start: {A: 1, B: 2}`"
            yield self.wrong("algorithm", f"`{self.algorithm}` needs `start`; {remedy}")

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
