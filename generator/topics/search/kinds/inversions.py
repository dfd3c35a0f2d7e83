"""Counting the pairs of tiles that are out of order."""

from collections.abc import Sequence
from itertools import combinations


def count_inversions(ranks: Sequence[int]) -> int:
    """The pairs in which the greater rank comes first."""
    return len([a for a, b in combinations(ranks, 2) if a > b])
