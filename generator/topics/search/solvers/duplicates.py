"""What a search does when it meets a state again: a policy for each value of `duplicates`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from generator.core.limits import Budget
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.search.problem import State, Successor
from generator.topics.search.solvers.frontier import SearchNode


class Loss(NamedTuple):
    """An arrival at cost `g` that was dropped as a duplicate of a dearer one, at cost `kept`."""

    state: State
    g: Exact
    kept: Exact


class DuplicatePolicy(ABC):
    """One round's memory of states, by which it decides which successors get a node."""

    def __init__(self, root: SearchNode, budget: Budget) -> None:
        # The first loss, if there has been one.
        self.loss: Loss | None = None

    @abstractmethod
    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        """A node for each successor that is kept.

        It judges each only when asked for the next, since the search may stop at any child.
        """

    def note_expansion(self, node: SearchNode) -> None:  # noqa: B027 (few policies care)
        """Hear of a node before any of its successors is judged."""

    def drops_on_removal(self, node: SearchNode) -> bool:
        """Whether a node that has just come off the frontier is passed over."""
        return False

    def note_loss(self, state: State, g: Exact, kept: Exact) -> None:
        """Record that a cheaper arrival is dropped."""
        if self.loss is None:
            self.loss = Loss(state, g, kept)


class KeepAll(DuplicatePolicy):
    """Drops nothing, as in tree search."""

    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        for action, state, cost in moves:
            yield SearchNode(state, parent, action, parent.g + cost)


class NotOnPath(DuplicatePolicy):
    """Drops a successor whose state is already on its own branch."""

    def __init__(self, root: SearchNode, budget: Budget) -> None:
        super().__init__(root, budget)
        self.reached = {root.state}
        self.branch = _Branch(budget)

    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        for action, state, cost in moves:
            # A state that is new to the search needs no look at the branch.
            if state not in self.reached or not self.branch.holds(state, parent):
                self.reached.add(state)
                yield SearchNode(state, parent, action, parent.g + cost)


class ExpandOnce(DuplicatePolicy):
    """Drops a node, when it is generated or removed, if its state was already expanded."""

    def __init__(self, root: SearchNode, budget: Budget) -> None:
        super().__init__(root, budget)
        # The cost at which each state was expanded.
        self.closed: dict[State, Exact] = {}

    def note_expansion(self, node: SearchNode) -> None:
        self.closed[node.state] = node.g

    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        for action, state, cost in moves:
            g = parent.g + cost
            kept = self.closed.get(state)
            if kept is None:
                yield SearchNode(state, parent, action, g)
            elif g < kept:
                self.note_loss(state, g, kept)

    def drops_on_removal(self, node: SearchNode) -> bool:
        kept = self.closed.get(node.state)
        if kept is None:
            return False
        if node.g < kept:
            self.note_loss(node.state, node.g, kept)
        return True


class FirstArrival(DuplicatePolicy):
    """Drops a successor whose state was generated before."""

    def __init__(self, root: SearchNode, budget: Budget) -> None:
        super().__init__(root, budget)
        # The cost at which each state was first generated.
        self.reached = {root.state: root.g}

    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        for action, state, cost in moves:
            g = parent.g + cost
            kept = self.reached.get(state)
            if kept is None:
                self.reached[state] = g
                yield SearchNode(state, parent, action, g)
            elif g < kept:
                self.note_loss(state, g, kept)


class CheapestArrival(DuplicatePolicy):
    """Keeps a repeated state only if it is cheaper. It then replaces or reopens the old node."""

    def __init__(self, root: SearchNode, budget: Budget) -> None:
        super().__init__(root, budget)
        # The cheapest node so far for each state.
        self.reached = {root.state: root}

    def children(self, parent: SearchNode, moves: Iterable[Successor]) -> Iterator[SearchNode]:
        for action, state, cost in moves:
            g = parent.g + cost
            old = self.reached.get(state)
            if old and g >= old.g:
                continue
            child = SearchNode(state, parent, action, g)
            if old and old.fate == "waiting":
                # It stays in the frontier's queue, and the search skips it when its turn comes.
                old.fate = "replaced"
                old.departed = child.born
            self.reached[state] = child
            yield child


POLICIES: dict[str, type[DuplicatePolicy]] = {
    "keep": KeepAll,
    "path": NotOnPath,
    "expanded": ExpandOnce,
    "discard": FirstArrival,
    "cheaper": CheapestArrival,
}


class _Branch:
    """The states from the root to one node. Moving it to a nearby node is cheap, however deep."""

    def __init__(self, budget: Budget) -> None:
        self.nodes: list[SearchNode] = []
        self.states: set[State] = set()
        self.budget = budget

    def holds(self, state: State, tip: SearchNode) -> bool:
        """Whether a state is on the branch that ends at `tip`."""
        # Most repeats just undo the last move.
        if tip.parent and tip.parent.state == state:
            return True
        self._move_to(tip)
        return state in self.states

    def _move_to(self, tip: SearchNode) -> None:
        """Cut the branch back to where it meets the path to `tip`, and grow it along that."""
        nodes = self.nodes
        climbed: list[SearchNode] = []
        node: SearchNode | None = tip
        while node and (node.depth >= len(nodes) or nodes[node.depth] is not node):
            climbed.append(node)
            node = node.parent
        shared = tip.depth + 1 - len(climbed)
        while len(nodes) > shared:
            self.states.remove(nodes.pop().state)
        for node in reversed(climbed):
            nodes.append(node)
            self.states.add(node.state)
        self.budget.spend(operations=len(climbed))
