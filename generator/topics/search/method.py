"""The settings of a search, and the words for them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from generator.contract.method import Method
from generator.core.errors import Mistake
from generator.core.words import listing, quote
from generator.reading.fields import FLAG, choice, whole
from generator.reading.model import Key, optional
from generator.topics.search.solvers.best_first import Strategy
from generator.topics.search.solvers.search import ALGORITHMS

TITLES = {
    "astar": "A*",
    "greedy": "greedy best-first search",
    "uniform-cost": "uniform-cost search",
    "bfs": "breadth-first search",
    "dfs": "depth-first search",
    "depth-limited": "depth-limited search",
    "iterative-deepening": "iterative deepening",
    "ida-star": "IDA*",
    "hill-climbing": "hill climbing",
    "beam": "beam search",
}
DEPTH_FIRST = "dfs", "depth-limited", "iterative-deepening", "ida-star"
# The settings of which an algorithm allows only some values.
_ALLOWED: dict[str, dict[str, Sequence[str]]] = {
    "ida-star": {"duplicates": ("path", "keep")},
    "hill-climbing": {"duplicates": ("path",), "goal-test": ("removal",)},
    "beam": {"duplicates": ("path",), "goal-test": ("removal",)},
}
DUPLICATES = {
    "keep": "Repeated states are kept, as in tree search.",
    "path": "A successor is dropped if its state is already on its own branch.",
    "expanded": "A node is dropped, when generated or taken, if its state was already expanded.",
    "discard": "A successor is dropped if its state was generated before.",
    "cheaper": "A repeated state is kept only if cheaper; it replaces or reopens the old node.",
}
TIES = {
    "oldest": "the oldest node",
    "newest": "the newest node",
    "alphabetical": "the first in alphabetical order, then the oldest",
}
_OTHER_NAMES = {
    "astar": ("a*", "a∗", "a* search", "a-star search"),
    "uniform-cost": ("ucs", "dijkstra", "uniform-cost search", "lowest-cost-first"),
    "bfs": ("breadth-first", "breadth-first search"),
    "dfs": ("depth-first", "depth-first search"),
    "depth-limited": ("dls", "depth-limited search"),
    "iterative-deepening": ("ids", "iddfs", "dfid", "iterative-deepening search"),
    "greedy": ("gbfs", "greedy search", "greedy best-first", "greedy best-first search"),
    "ida-star": ("ida*", "ida∗", "ida", "ida* search", "iterative-deepening a*"),
    "hill-climbing": ("hill-climb", "hill-climbing search", "steepest-ascent", "steepest-descent"),
    "beam": ("beam search",),
}
_ALGORITHM = choice(
    *ALGORITHMS,
    also={other: name for name, others in _OTHER_NAMES.items() for other in others},
    what="a search algorithm",
)
_TIES = choice(*TIES, also={"fifo": "oldest", "lifo": "newest"})
_SUCCESSORS = choice("listed", "reversed", "alphabetical", "reverse-alphabetical")
_GOAL_TEST = choice(
    "removal", "generation", also={"late": "removal", "expansion": "removal", "early": "generation"}
)
_CHILDREN = choice(
    "together", "one-by-one", also={"all-at-once": "together", "one-at-a-time": "one-by-one"}
)
_COUNT = whole(0, 10**9)


class SearchMethod(Method):
    """With no algorithm named, the verdicts on a heuristic speak of A*."""

    noun = "`solve` for a search"

    algorithm = optional(_ALGORITHM, "The search algorithm.")
    duplicates = optional(
        choice(*DUPLICATES), "What happens to a repeated state. The default suits the algorithm."
    )
    ties = Key(_TIES, "Which of tied nodes goes first.", "oldest")
    successors = Key(_SUCCESSORS, "The order of successors.", "listed")
    goal_test = Key(_GOAL_TEST, "When a node is tested for being a goal.", "removal")
    expansions = optional(_COUNT, "Stop after so many expansions.")
    depth = optional(_COUNT, "Expand nothing at this depth.", also=["depth-limit"])
    dropped = Key(
        choice("hidden", "struck"), "How a tree shows the successors that are dropped.", "hidden"
    )
    children = Key(_CHILDREN, "When a depth-first search generates a node's children.", "together")
    sideways = Key(FLAG, "Whether hill climbing also moves to an equal neighbor.", False)
    backtrack = Key(
        FLAG, "Whether hill climbing backs up from a dead end.", False, also=["backtracking"]
    )
    width = optional(whole(1, 10**9), "The paths that a beam keeps.", also=["beam-width"])

    only_for: ClassVar = {
        **dict.fromkeys(
            ("ties", "successors", "expansions", "depth", "dropped"), tuple(ALGORITHMS)
        ),
        "children": DEPTH_FIRST,
        "sideways": ("hill-climbing",),
        "backtrack": ("hill-climbing",),
        "width": ("beam",),
    }
    usual_values: ClassVar = {"width": range(1, 11)}

    @property
    def algorithm_in_force(self) -> str:
        """The one that is named, or else A*."""
        return self.algorithm or "astar"

    def names_of_algorithm(self) -> tuple[str, ...]:
        """All that a question may call the one in force."""
        name = self.algorithm_in_force
        return name, TITLES[name], *_OTHER_NAMES[name]

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        if self.algorithm == "depth-limited" and self.depth is None:
            yield self.wrong("algorithm", "a depth-limited search needs its limit; add `depth`")
        if self.algorithm == "beam" and self.width is None:
            yield self.wrong("algorithm", "a beam search needs its width; add `width`")
        if self.sideways and self.backtrack:
            fault = "with `backtrack`, hill climbing tries every neighbor, equal or not"
            yield self.wrong("sideways", f"{fault}; remove `sideways` or `backtrack`")
        for name, allowed in _ALLOWED.get(self.algorithm_in_force, {}).items():
            if name in self.typed and self.typed[name] not in allowed:
                fault = f"`{self.algorithm}` does not work with `{name}: {self.typed[name]}`"
                remedy = f"remove it, or set it to {listing(map(quote, allowed), 'or')}"
                yield self.wrong(name, f"{fault}; {remedy}")

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """`dropped` changes no answer."""
        found = super().alternatives()
        found.pop("dropped", None)
        return {**found, **_ALLOWED.get(self.algorithm_in_force, {})}

    def setting(self, name: str) -> Any:
        """The default for `duplicates` depends on the other settings."""
        return self.strategy().duplicates if name == "duplicates" else super().setting(name)

    def strategy(self) -> Strategy:
        """The settings as the solver takes them."""
        algorithm = ALGORITHMS[self.algorithm_in_force]
        if self.backtrack:
            algorithm = algorithm._replace(selects="")
        usual_duplicates = algorithm.duplicates if self.depth is None else "path"
        return Strategy(
            algorithm,
            self.duplicates or usual_duplicates,
            self.ties,
            self.successors,
            self.goal_test,
            self.expansions,
            self.depth,
            self.children,
            self.sideways,
            self.width,
        )
