"""The states of a game that may come round in a circle, and which of them can share a value.

A *situation* is the variables' values and then `turn`. A repeated one ends its branch, so what a
situation is worth may depend on the branch that led to it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress

from generator.core.errors import SheetError
from generator.reading.actions import Values
from generator.topics.games.problem import GameMove


class RulesBranch:
    """A situation, with the way to it. `moves` are kept once found, so each branch is made once."""

    __slots__ = ("is_repeat", "length", "moves", "parent", "situation")

    def __init__(
        self, situation: Values, parent: RulesBranch | None = None, is_repeat: bool = False
    ) -> None:
        self.situation = situation
        self.parent = parent
        self.is_repeat = is_repeat
        self.length: int = parent.length + 1 if parent else 0
        self.moves: list[GameMove] | None = None

    def situations(self) -> Iterator[Values]:
        """From this one back to the start."""
        branch: RulesBranch | None = self
        while branch:
            yield branch.situation
            branch = branch.parent


class Circles:
    """Finds which situations can lead back to each other: the strongly connected components.

    The game may be endless, so this looks at only one more for each state that a search values.
    """

    def __init__(self, start: Values, successors: Callable[[Values], Iterable[Values]]) -> None:
        self.successors = successors
        self.components: dict[Values, int] = {}
        self.steps = self._explore(start)

    def value_key(self, branch: RulesBranch) -> Hashable:
        """The situation alone, if it is known that nothing earlier on the branch can come again."""
        next(self.steps, None)
        component = self.components.get(branch.situation)
        if component is None or branch.parent is None:
            return branch
        # To lead back to any earlier situation is to lead back to the parent's too.
        if self.components.get(branch.parent.situation) == component:
            return branch
        return branch.situation

    def _explore(self, start: Values) -> Iterator[None]:
        """A rule may fail in a situation that no search reaches, and that is no mistake."""
        with suppress(SheetError):
            yield from self._find_components(start)

    def _find_components(self, start: Values) -> Iterator[None]:
        """Gabow's path-based algorithm, with a pause at each new situation."""
        numbers: dict[Values, int] = {}
        unplaced: list[Values] = []
        roots: list[int] = []
        path: list[tuple[Values, Iterator[Values]]] = []

        def enter(situation: Values) -> None:
            numbers[situation] = len(numbers)
            unplaced.append(situation)
            roots.append(numbers[situation])
            path.append((situation, iter(self.successors(situation))))

        enter(start)
        while path:
            situation, untried = path[-1]
            successor = next(untried, None)
            if successor is None:
                path.pop()
                if roots[-1] == numbers[situation]:
                    root = roots.pop()
                    while situation not in self.components:
                        self.components[unplaced.pop()] = root
            elif successor not in numbers:
                yield
                enter(successor)
            elif successor not in self.components:
                while roots[-1] > numbers[successor]:
                    roots.pop()
