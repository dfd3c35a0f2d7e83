"""The settings of planning and of learning."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from generator.contract.method import RoundingMethod
from generator.core.errors import Mistake
from generator.core.numbers import Exact, as_typed, parse_number
from generator.reading.chances import parse_chance
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import (
    AS_TYPED,
    EXACT,
    NUMERIC,
    Field,
    choice,
    list_of,
    table_of,
    whole,
)
from generator.reading.model import Key, optional
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.decisions.advice import DISCOUNTS, RATES
from generator.topics.decisions.cells import with_cells_whole

PLANNING = ("value-iteration", "policy-evaluation", "policy-iteration")
APPROXIMATE = "approximate-q"
LEARNING = ("q-learning", "sarsa", "td", "direct", APPROXIMATE)
SWEEPING = ("value-iteration", "policy-evaluation")
MOST_SWEEPS = 10_000

_PERCENTAGE = r"(?<![\w.])[\d.]+ ?%(?! ?[\w.(])"  # but not the remainder in `7 % episode`

_ALGORITHM = choice(
    *PLANNING,
    *LEARNING,
    also={
        "vi": "value-iteration",
        "pi": "policy-iteration",
        **dict.fromkeys(("evaluation", "iterative-policy-evaluation"), "policy-evaluation"),
        "q": "q-learning",
        **dict.fromkeys(("td0", "td(0)", "td-learning", "temporal-difference"), "td"),
        "temporal-difference-learning": "td",
        **dict.fromkeys(("direct-estimation", "direct-evaluation", "monte-carlo", "mc"), "direct"),
        "direct-utility-estimation": "direct",
        **dict.fromkeys(("approximate-q-learning", "linear-q"), APPROXIMATE),
    },
    what="an algorithm for decisions",
)
_UPDATES = choice(
    "synchronous",
    "in-place",
    also={
        **dict.fromkeys(("sync", "batch", "jacobi", "simultaneous"), "synchronous"),
        **dict.fromkeys(("asynchronous", "async", "gauss-seidel"), "in-place"),
    },
)
_VISITS = choice("every", "first", also={"every-visit": "every", "first-visit": "first"})
_START = choice("zero", "rewards", also={"zeros": "zero", "zeroes": "zero", "reward": "rewards"})
_BY_ACTION = table_of(EXACT)


def _start_of_state(node: Node) -> Exact | dict[str, Exact]:
    return _BY_ACTION.read(node) if isinstance(node, Pairs) else EXACT.read(node)


_BY_STATE = table_of(Field(_start_of_state, {"anyOf": [NUMERIC, _BY_ACTION.schema]}))


def _initial(node: Node) -> str | Exact | dict[str, Exact | dict[str, Exact]]:
    """One of our words, one number for all, or a table."""
    if not isinstance(node, Scalar) or "=" in node.text:
        return _BY_STATE.read(with_cells_whole(node))
    if parse_number(node.text) is None:
        return _START.read(node)
    return EXACT.read(node) or "zero"


_INITIAL = Field(_initial, {"anyOf": [_START.schema, NUMERIC, _BY_STATE.schema]})


def _rate(node: Node) -> Expression:
    if isinstance(node, Scalar):
        node = node._replace(text=re.sub(_PERCENTAGE, _as_decimal, node.text))
    return EXPRESSION.read(node)


def _as_decimal(percentage: re.Match[str]) -> str:
    number = parse_chance(percentage[0])
    return percentage[0] if number is None else as_typed(number)


_WEIGHTS, _WEIGHTS_BY_NAME = list_of(EXACT), table_of(EXACT)


def _weights(node: Node) -> tuple[Exact, ...] | dict[str, Exact]:
    is_listed = isinstance(node, Items) and all(isinstance(each, Scalar) for each in node.items)
    return _WEIGHTS.read(node) if is_listed else _WEIGHTS_BY_NAME.read(node)


class DecisionMethod(RoundingMethod):
    """`policy` stays as it was typed, since only the instance can tell what it means."""

    noun = "`solve` for decisions"
    advice: ClassVar = dict.fromkeys(
        ("discount", *DISCOUNTS, "features", "noise", "living-reward", "terminal", "rewards"),
        "it is part of the problem, so move it under `given`",
    )

    algorithm = optional(_ALGORITHM, "How values are computed or learned.")
    iterations = optional(
        whole(0, MOST_SWEEPS),
        "So many sweeps. Without it, their exact limit.",
        also=["sweeps", "k", "horizon", "steps"],
    )
    initial = Key(
        _INITIAL, "The values to start from.", "zero", also=["initial-values", "start-values", "v0"]
    )
    updates = Key(_UPDATES, "Whether a sweep uses its own new values.", "synchronous", ["update"])
    policy = optional(
        AS_TYPED,
        "State to action, a picture of arrows, one action for all, or `random`.",
        also=["initial-policy", "first-policy", "pi"],
    )
    rate = optional(
        Field(_rate, EXPRESSION.schema, EXPRESSION.split),
        "The learning rate: a number, a percentage, or an expression of `episode`.",
        also=RATES,
    )
    weights = Key(
        Field(_weights, {"anyOf": [_WEIGHTS_BY_NAME.schema, _WEIGHTS.schema]}),
        "The first weight of each feature, in order or by name. One that is left out is 0.",
        {},
        also=["initial-weights"],
    )
    visits = Key(_VISITS, "Which visits of an episode count.", "every", also=["visit"])

    only_for: ClassVar = {
        "iterations": SWEEPING,
        "initial": (*SWEEPING, "q-learning", "sarsa", "td"),
        "updates": SWEEPING,
        "policy": ("policy-evaluation", "policy-iteration"),
        "rate": ("q-learning", "sarsa", "td", APPROXIMATE),
        "weights": (APPROXIMATE,),
        "visits": ("direct",),
    }

    def check(self) -> Iterator[Mistake]:
        if self.algorithm == "policy-iteration" and "iterations" in self.typed:
            fault = "`policy-iteration` runs until it is stable, and does not use `iterations`"
            remedy = (
                "for one round, use `algorithm: policy-evaluation` with `ask: [values, policy]`"
            )
            yield self.wrong("iterations", f"{fault}; remove it, or {remedy}")
        else:
            yield from super().check()

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """Episodes have no rewards to start from."""
        found = super().alternatives()
        if self.algorithm in SWEEPING:
            found["initial"] = ("zero", "rewards")
        return found
