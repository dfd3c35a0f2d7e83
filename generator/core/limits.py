"""How much work a sheet may ask for."""

from fractions import Fraction
from typing import NamedTuple

from generator.core.errors import LimitError
from generator.core.numbers import Number

OPERATIONS_PER_NODE = 30
FINEST = 10**200  # the largest denominator of a sum


class Limits(NamedTuple):
    """The most nodes in a drawn tree, and the most that a search may generate."""

    tree: int = 20_000
    search: int = 500_000

    @property
    def operations(self) -> int:
        """Bounds the time of searches whose single nodes are dear: long expressions, many constraints."""
        return self.search * OPERATIONS_PER_NODE

    def past_tree(self, remedy: str, what: str = "tree", unit: str = "nodes") -> LimitError:
        return LimitError(
            f"its {what} passes the limit of {self.tree:,} {unit}; {remedy}, or raise --max-tree"
        )

    def past_search(self, remedy: str) -> LimitError:
        return LimitError(
            f"its search passes the limit of {self.search:,} generated nodes; {remedy}, or raise --max-search"
        )

    def past_operations(self, remedy: str) -> LimitError:
        return LimitError(
            f"its search passes the limit of {self.operations:,} operations; {remedy}, or raise --max-search"
        )


def check_exact(number: Number) -> None:
    """Sums of unlike fractions grow without end, and slow every later step."""
    if type(number) is Fraction and number.denominator > FINEST:
        raise LimitError(
            "its exact fractions pass the limit of 200 digits; use simpler numbers, or stop the search sooner"
        )


class Budget:
    """Counts one run's nodes and operations against the limits."""

    def __init__(self, limits: Limits, remedy: str) -> None:
        self.limits = limits
        self.remedy = remedy
        self.nodes = limits.search
        self.operations = limits.operations

    def spend(self, nodes: int = 0, operations: int = 0) -> None:
        self.nodes -= nodes
        self.operations -= operations
        if self.nodes < 0:
            raise self.limits.past_search(self.remedy)
        if self.operations < 0:
            raise self.limits.past_operations(self.remedy)
