"""Random choices that are the same on every machine."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        from random import Random  # every kind imports this class, and few builds use it

        self.random = Random(seed).random

    def between(self, least: int, most: int) -> int:
        """Either end may come up."""
        return least + int(self.random() * (most - least + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
