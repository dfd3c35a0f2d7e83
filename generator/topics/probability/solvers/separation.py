"""d-separation: whether any path between two sets of variables is active."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Literal

from generator.core.records import NamedTuple
from generator.topics.probability.net import Net

Names = tuple[str, ...]
Path = tuple[str, ...]
Shape = Literal["chain", "fork", "collider"]
_Visit = tuple[str, bool]  # a variable, and whether an arrow into it led there

MANY_PATHS = 3


class Effort(NamedTuple):
    """What makes a question hard: its `paths`, counted up to many, and whether one is an edge."""

    paths: int
    has_edge: bool


class Triple(NamedTuple):
    """Three variables in a row on a path.

    `observed` is the middle one if that is observed, or else a descendant that opens a collider.
    """

    path: Path
    shape: Shape
    observed: str | None

    @property
    def is_active(self) -> bool:
        return (self.observed is not None) == (self.shape == "collider")


class Separation:
    """The paths from the `first` variables to the `second`, when some others are `observed`."""

    def __init__(self, net: Net, first: Names, second: Names, observed: Names) -> None:
        self.net = net
        self.first = first
        self.second = second
        self.observed = frozenset(observed)

    @cached_property
    def _nearest_observed(self) -> dict[str, str]:
        """For each variable that has one, the nearest observed of itself and its descendants."""
        found = {name: name for name in self.net.in_order(self.observed)}
        queue = deque(found)
        while queue:
            child = queue.popleft()
            for parent in self.net[child].parents:
                if parent not in found:
                    found[parent] = found[child]
                    queue.append(parent)
        return found

    @cached_property
    def _came_from(self) -> dict[_Visit, _Visit | None]:
        """A breadth-first search along active paths, which visits each variable at most twice."""
        found: dict[_Visit, _Visit | None] = {(name, False): None for name in self.first}
        queue = deque(found)
        while queue:
            visit = queue.popleft()
            for onward in self._onward(*visit):
                if onward not in found:
                    found[onward] = visit
                    queue.append(onward)
        return found

    def _onward(self, name: str, came_down: bool) -> Iterator[_Visit]:
        is_open = name not in self.observed
        may_go_up = name in self._nearest_observed if came_down else is_open
        if may_go_up:
            yield from ((parent, False) for parent in self.net[name].parents)
        if is_open:
            yield from ((child, True) for child in self.net.children[name])

    @cached_property
    def active_path(self) -> Path | None:
        """A shortest one, which therefore passes no variable twice."""
        visit = next((each for each in self._came_from if each[0] in self.second), None)
        backward = []
        while visit:
            backward.append(visit[0])
            visit = self._came_from[visit]
        return tuple(reversed(backward)) or None

    @property
    def reached(self) -> Names:
        """The unobserved variables to which an active path leads."""
        visited = {name for name, _ in self._came_from}
        return self.net.in_order(visited - self.observed - set(self.first))

    def triples(self, path: Path) -> list[Triple]:
        return [self._triple(path[start : start + 3]) for start in range(len(path) - 2)]

    def _triple(self, path: Path) -> Triple:
        before, middle, after = path
        arrows_in = [name for name in (before, after) if name in self.net[middle].parents]
        if len(arrows_in) == 2:
            return Triple(path, "collider", self._nearest_observed.get(middle))
        observed = middle if middle in self.observed else None
        return Triple(path, "chain" if arrows_in else "fork", observed)

    def paths(self) -> Iterator[Path]:
        """Every path, active or not, that meets the two sets only at its ends.

        No step is taken towards a dead end, so the next path always comes soon.
        """
        unfinished: list[Path] = [(name,) for name in reversed(self.first)]
        while unfinished:
            path = unfinished.pop()
            if path[-1] in self.second:
                yield path
                continue
            useful = self._joined_to_second(avoiding={*path, *self.first})
            steps = [name for name in self._neighbors(path[-1]) if name in useful]
            unfinished += ((*path, name) for name in reversed(steps))

    @cached_property
    def effort(self) -> Effort:
        has_edge = any(name in self.second for end in self.first for name in self._neighbors(end))
        return Effort(len(list(islice(self.paths(), MANY_PATHS))), has_edge)

    def _neighbors(self, name: str) -> Names:
        return (*self.net[name].parents, *self.net.children[name])

    def _joined_to_second(self, avoiding: set[str]) -> set[str]:
        found = set(self.second)
        unseen = list(found)
        while unseen:
            new = set(self._neighbors(unseen.pop())) - found - avoiding
            found |= new
            unseen += new
        return found
