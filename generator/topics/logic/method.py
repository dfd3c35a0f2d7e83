"""The settings of logical inference."""

from __future__ import annotations

from typing import ClassVar

from generator.contract.method import Method
from generator.reading.fields import choice
from generator.reading.model import Key

ALGORITHMS = ("truth-table", "resolution", "dpll", "forward-chaining", "backward-chaining")
CHAINING = ("forward-chaining", "backward-chaining")

OTHER_NAMES = {
    **dict.fromkeys(("table", "truth-tables", "enumeration"), "truth-table"),
    **dict.fromkeys(("model-checking", "tt-entails"), "truth-table"),
    **dict.fromkeys(("refutation", "resolution-refutation", "pl-resolution"), "resolution"),
    **dict.fromkeys(("forward", "forward-chain"), "forward-chaining"),
    **dict.fromkeys(("backward", "backward-chain"), "backward-chaining"),
}

_ALGORITHM = choice(*ALGORITHMS, also=OTHER_NAMES, what="an algorithm of logic")
_ROWS = choice(
    "true-first",
    "false-first",
    also={
        **dict.fromkeys(("true", "t", "t-first", "descending"), "true-first"),
        **dict.fromkeys(("false", "f", "f-first", "ascending", "binary"), "false-first"),
    },
)
_TAUTOLOGIES = choice("drop", "keep", also=dict.fromkeys(("remove", "discard"), "drop"))
_FIRST_RULE = choice(
    "pure",
    "unit",
    also={
        **dict.fromkeys(("pure-symbol", "pure-literal"), "pure"),
        **dict.fromkeys(("unit-clause", "unit-propagation"), "unit"),
    },
)
_AGENDA = choice("queue", "stack", also={"fifo": "queue", "lifo": "stack"})


class LogicMethod(Method):
    """The algorithm decides how a verdict is shown, and never what it is."""

    noun = "`solve` for logic"

    algorithm = Key(_ALGORITHM, "How a verdict is reached.", "truth-table")
    rows = Key(_ROWS, "Which value a truth table starts with.", "true-first", also=["row-order"])
    tautologies = Key(_TAUTOLOGIES, "What becomes of a clause that is always true.", "drop")
    first_rule = Key(_FIRST_RULE, "Whether DPLL first seeks a pure symbol or a unit.", "pure")
    agenda = Key(_AGENDA, "Which waiting symbol forward chaining takes next.", "queue")

    only_for: ClassVar = {"first-rule": ("dpll",), "agenda": ("forward-chaining",)}
