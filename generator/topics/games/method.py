"""The settings of a game search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from generator.contract.method import Method
from generator.core.errors import Mistake
from generator.core.numbers import Number
from generator.reading.fields import FLAG, NUMBER, Field, choice, pair_of, scalar, whole
from generator.reading.model import Key, optional
from generator.reading.nodes import Node, Scalar
from generator.topics.games.solvers.alphabeta import UNBOUNDED, Strategy
from generator.topics.games.spelling import as_typed

ALGORITHMS = ("minimax", "alpha-beta", "expectiminimax", "expectimax")

_ALGORITHM = choice(
    *ALGORITHMS,
    also=dict.fromkeys(("α-β", "ab", "alpha-beta pruning"), "alpha-beta"),
    what="a game algorithm",
)
_DIRECTION = choice(
    "left-to-right",
    "right-to-left",
    "best-first",
    also=dict.fromkeys(("best", "best-order", "optimal", "perfect", "ideal"), "best-first"),
)
_NO_BOUNDS = "none"
_LOW_AND_HIGH = pair_of(NUMBER, "[low, high]")


def _bounds(node: Node) -> tuple[Number, Number] | str:
    if isinstance(node, Scalar) and node.text.lower() == _NO_BOUNDS:
        return _NO_BOUNDS
    return _LOW_AND_HIGH.read(node)


_BOUNDS = Field(
    _bounds, {"anyOf": [_LOW_AND_HIGH.schema, {"const": _NO_BOUNDS}]}, _LOW_AND_HIGH.split
)


class GameMethod(Method):
    """Every algorithm gives the same exact values. Alpha-beta also has a trace of its own."""

    noun = "`solve` for a game"

    algorithm = optional(_ALGORITHM, "How values are backed up.")
    window: Key[tuple[Number, Number]] = Key(
        pair_of(NUMBER, "[alpha, beta]"), "Alpha and beta at the start.", UNBOUNDED
    )
    prune_on_equal = Key(FLAG, "Whether a value equal to the bound cuts off.", True)
    direction = Key(_DIRECTION, "The order in which children are visited.", "left-to-right")
    bounds_ = optional(
        _BOUNDS,
        "What every leaf lies within, so that chance nodes prune too; or none.",
        also=["leaf-bounds", "range"],
    )
    depth = optional(
        whole(0, 100), "The depth limit, in players' moves.", also=["depth-limit", "ply", "plies"]
    )

    only_for: ClassVar = dict.fromkeys(
        ("window", "prune-on-equal", "direction", "bounds"), ("alpha-beta",)
    )
    usual_values: ClassVar = {"window": [UNBOUNDED, (-1, 1)], "bounds": [UNBOUNDED]}

    @property
    def bounds(self) -> tuple[Number, Number] | None:
        """What every leaf is known to lie within, if anything."""
        return None if isinstance(self.bounds_, str) else self.bounds_

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        alpha, beta = self.window
        if alpha >= beta:
            remedy = "write `[alpha, beta]` with the lower one first"
            yield self.wrong("window", f"alpha must start below beta; {remedy}")
        elif self.bounds:
            low, high = self.bounds
            if low >= high:
                remedy = "write `[low, high]` with the lower one first"
                yield self.wrong("bounds", f"the bounds leave no room between them; {remedy}")
            elif not self.meets_bounds(self.window):
                yield self.wrong("window", "the window is outside `bounds`; widen it, or remove it")

    def meets_bounds(self, window: tuple[Number, Number]) -> bool:
        """Whether a window leaves the search some room within the bounds."""
        alpha, beta = Strategy(window, bounds=self.bounds).start
        return alpha < beta

    def alternatives(self) -> dict[str, Sequence[Any]]:
        found = super().alternatives()
        if "window" in found:
            found["window"] = list(filter(self.meets_bounds, found["window"]))
        if self.bounds:
            found["bounds"] = [_NO_BOUNDS, *found["bounds"]]
        return found

    @cached_property
    def ends_as_typed(self) -> dict[Number, str]:
        """Those ends of the window and the bounds that are not whole, as the page prints them."""
        keys = ("window", "bounds") if self.bounds else ("window",)
        pairs = [pair for key, (_, pair) in self.entries.items() if key in keys]
        typed = [end for pair in pairs for end in NUMBER.split(pair)]
        ends = {NUMBER.read(end): scalar(end, "a number").text for end in typed}
        return {end: as_typed(end, text) for end, text in ends.items() if isinstance(end, Fraction)}

    def strategy(self) -> Strategy:
        """The settings as alpha-beta takes them."""
        return Strategy(self.window, self.prune_on_equal, self.direction, self.bounds)
