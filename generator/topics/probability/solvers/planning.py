"""Variable elimination on the scopes alone: which factors each step takes, and what it makes.

Factors are known by their position: first those at the start, and then one for each step.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence

from generator.core.records import NamedTuple
from generator.topics.probability.solvers.factors import Scope, Sizes, row_count


class Step(NamedTuple):
    """It multiplies the factors at `inputs`, and sums one variable out, which leaves `scope`."""

    eliminated: str
    inputs: tuple[int, ...]
    scope: Scope

    @property
    def joined(self) -> Scope:
        """The scope of the product."""
        return (*self.scope, self.eliminated)


class Plan(NamedTuple):
    """`kept` has the variables that are not summed out, and `last` the factors left at the end."""

    start: tuple[Scope, ...]
    steps: tuple[Step, ...]
    last: tuple[int, ...]
    kept: Scope

    def left_after(self, steps: int) -> list[int]:
        """The factors that are left after so many steps."""
        used = {position for step in self.steps[:steps] for position in step.inputs}
        return [position for position in range(len(self.start) + steps) if position not in used]

    def scope_instead(self, index: int, eliminated: str) -> set[str]:
        """The variables of the factor that a step would make by summing out another variable."""
        scopes = [*self.start, *(step.scope for step in self.steps)]
        left = (scopes[position] for position in self.left_after(index))
        return {name for scope in left if eliminated in scope for name in scope} - {eliminated}

    def products(self) -> list[tuple[Scope, tuple[int, ...]]]:
        """The scope and the inputs of each product, the last one included."""
        return [*((step.joined, step.inputs) for step in self.steps), (self.kept, self.last)]

    def rows(self, sizes: Sizes) -> int:
        """Of all the products together."""
        return sum(row_count(scope, sizes) for scope, _ in self.products())


def plan_for(start: Sequence[Scope], order: Iterable[str], kept: Scope, sizes: Sizes) -> Plan:
    """A new factor has its variables in the order of `sizes`."""
    rank = {name: position for position, name in enumerate(sizes)}
    left = dict(enumerate(start))
    holders: dict[str, list[int]] = defaultdict(list)
    for position, scope in left.items():
        for name in scope:
            holders[name].append(position)
    steps = []
    for position, eliminated in enumerate(order, len(start)):
        inputs = tuple(holder for holder in holders.pop(eliminated) if holder in left)
        names = {name for holder in inputs for name in left.pop(holder)} - {eliminated}
        left[position] = tuple(sorted(names, key=rank.__getitem__))
        for name in names:
            holders[name].append(position)
        steps.append(Step(eliminated, inputs, left[position]))
    return Plan(tuple(start), tuple(steps), tuple(left), kept)


def greedy_order(
    start: Sequence[Scope], hidden: Sequence[str], sizes: Sizes, most_rows: int
) -> list[str] | None:
    """Each time, the variable whose product is smallest, and the first listed on a tie.

    None, as soon as that product has more than `most_rows`.
    """
    joined: dict[str, set[str]] = defaultdict(set)
    for scope in start:
        for name in scope:
            joined[name].update(scope)
    waiting = {name: position for position, name in enumerate(hidden)}

    def entry(name: str) -> tuple[int, int, str]:
        return _rows_up_to(joined[name], sizes, most_rows), waiting[name], name

    queue = sorted(map(entry, hidden))
    order = []
    while waiting:
        taken = heapq.heappop(queue)
        rows, _, eliminated = taken
        if eliminated not in waiting or taken != entry(eliminated):
            continue
        if rows > most_rows:
            return None
        order.append(eliminated)
        del waiting[eliminated]
        neighbors = joined.pop(eliminated) - {eliminated}
        for name in neighbors:
            joined[name] |= neighbors
            joined[name].remove(eliminated)
            if name in waiting:
                heapq.heappush(queue, entry(name))
    return order


def _rows_up_to(names: Iterable[str], sizes: Sizes, most: int) -> int:
    """The rows of a factor of these variables, or one more than `most` if it has more."""
    rows = 1
    for name in names:
        rows *= sizes[name]
        if rows > most:
            return most + 1
    return rows
