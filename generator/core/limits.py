"""How much work a sheet may ask for."""

from fractions import Fraction

from generator.core.errors import LimitError
from generator.core.numbers import Number
from generator.core.records import NamedTuple

OPERATIONS_PER_NODE = 30
_DENOMINATOR_DIGITS = 200
_LARGEST_DENOMINATOR = 10**_DENOMINATOR_DIGITS


class Limits(NamedTuple):
    """The most nodes in a drawn tree, and the most that a search may generate."""

    tree: int = 20_000
    search: int = 500_000

    @property
    def operations(self) -> int:
        """Bounds the time of searches with costly nodes: long expressions, many constraints."""
        return self.search * OPERATIONS_PER_NODE

    def past_tree(self, remedy: str, what: str = "tree", unit: str = "nodes") -> LimitError:
        """The error for a tree, or a list or table, that is too large to draw."""
        return LimitError(
            f"its {what} passes the limit of {self.tree:,} {unit}; {remedy}, or raise --max-tree"
        )

    def past_search(self, remedy: str) -> LimitError:
        """The error for a search that generates too many nodes."""
        return _long_search(f"{self.search:,} generated nodes", remedy)

    def past_operations(self, remedy: str) -> LimitError:
        """The error for a search that spends too long on its nodes."""
        return _long_search(f"{self.operations:,} operations", remedy)


def _long_search(limit: str, remedy: str) -> LimitError:
    return LimitError(f"its search passes the limit of {limit}; {remedy}, or raise --max-search")


def check_exact(number: Number) -> None:
    """Sums of unlike fractions grow without end, and slow every later step."""
    if type(number) is Fraction and number.denominator > _LARGEST_DENOMINATOR:
        raise LimitError(
            f"its exact fractions pass the limit of {_DENOMINATOR_DIGITS} digits; "
            "use simpler numbers, or stop the search sooner"
        )


class Budget:
    """The nodes and operations that one run may still spend."""

    def __init__(self, limits: Limits, remedy: str) -> None:
        self.limits = limits
        self.remedy = remedy
        self.nodes = limits.search
        self.operations = limits.operations

    def spend(self, nodes: int = 0, operations: int = 0) -> None:
        """Raises `LimitError`, with the remedy, once either runs out."""
        self.nodes -= nodes
        self.operations -= operations
        if self.nodes < 0:
            raise self.limits.past_search(self.remedy)
        if self.operations < 0:
            raise self.limits.past_operations(self.remedy)
