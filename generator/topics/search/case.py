"""The settings of a search, and its run."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar

from generator.core.errors import Mistake
from generator.core.numbers import decimal
from generator.core.words import capital, count
from generator.reading.fields import choice, whole
from generator.reading.model import Key, optional
from generator.topic.base import Ask, Case, Difficulty, Method
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate, Space
from generator.topics.search.solvers.search import ALGORITHMS, Algorithm, Round, Strategy, search

DUPLICATES = {
    "keep": "Repeated states are kept, as in tree search.",
    "path": "A successor is dropped if its state is already on its own branch.",
    "expanded": "A node is dropped, when generated or when removed, if its state was already expanded.",
    "discard": "A successor is dropped if its state was generated before.",
    "cheaper": "A repeated state is kept only if it is cheaper than before; it then replaces or reopens the old node.",
}
TIES = {
    "oldest": "the oldest node",
    "newest": "the newest node",
    "alphabetical": "the first in alphabetical order, then the oldest",
}
_SPELLINGS = {
    **dict.fromkeys(("a*", "a∗", "a* search", "a-star search"), "astar"),
    **dict.fromkeys(
        ("ucs", "dijkstra", "uniform-cost search", "lowest-cost-first"), "uniform-cost"
    ),
    **dict.fromkeys(("breadth-first", "breadth-first search"), "bfs"),
    **dict.fromkeys(("depth-first", "depth-first search"), "dfs"),
    **dict.fromkeys(("dls", "depth-limited search"), "depth-limited"),
    **dict.fromkeys(("ids", "iddfs", "dfid", "iterative-deepening search"), "iterative-deepening"),
    **dict.fromkeys(
        ("gbfs", "greedy search", "greedy best-first", "greedy best-first search"), "greedy"
    ),
}


class SearchMethod(Method):
    noun = "`solve` for a search"

    algorithm = optional(
        choice(*ALGORITHMS, also=_SPELLINGS, what="a search algorithm"), "The search algorithm."
    )
    duplicates = optional(
        choice(*DUPLICATES), "What happens to a repeated state. The default suits the algorithm."
    )
    ties = Key(
        choice(*TIES, also={"fifo": "oldest", "lifo": "newest"}),
        "Which of tied nodes goes first.",
        "oldest",
    )
    successors = Key(
        choice("listed", "reversed", "alphabetical", "reverse-alphabetical"),
        "The order of successors.",
        "listed",
    )
    goal_test = Key(
        choice(
            "removal",
            "generation",
            also={"late": "removal", "expansion": "removal", "early": "generation"},
        ),
        "When a node is tested for being a goal.",
        "removal",
    )
    expansions = optional(whole(0, 10**9), "Stop after so many expansions.")
    depth = optional(whole(0, 10**9), "Expand nothing at this depth.", also=["depth-limit"])

    only_for: ClassVar = dict.fromkeys(
        ("ties", "successors", "expansions", "depth"), tuple(ALGORITHMS)
    )

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        if self.algorithm == "depth-limited" and self.depth is None:
            yield self.wrong("algorithm", "a depth-limited search needs its limit; add `depth`")

    def setting(self, name: str) -> Any:
        return self.strategy().duplicates if name == "duplicates" else super().setting(name)

    def strategy(self) -> Strategy:
        algorithm = ALGORITHMS[self.algorithm or "astar"]
        duplicates = self.duplicates or (algorithm.duplicates if self.depth is None else "path")
        return Strategy(
            algorithm,
            duplicates,
            self.ties,
            self.successors,
            self.goal_test,
            self.expansions,
            self.depth,
        )


class SearchCase(Case):
    problem: SearchProblem
    method: SearchMethod

    @cached_property
    def strategy(self) -> Strategy:
        return self.method.strategy()

    @property
    def algorithm(self) -> Algorithm:
        return self.strategy.algorithm

    @cached_property
    def rounds(self) -> list[Round]:
        return search(self.problem, self.strategy, self.limits)

    @property
    def last(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def goal(self) -> SearchNode | None:
        return None if self.problem.impossible() else self.last.goal

    @cached_property
    def space(self) -> Space:
        assert self.problem.estimate
        return Space(self.problem, self.problem.estimate, self.limits)

    @cached_property
    def overestimate(self) -> Overestimate | None:
        return (
            None if self.problem.proof() or self.problem.impossible() else self.space.overestimate()
        )

    @cached_property
    def jump(self) -> Inconsistency | None:
        return None if self.problem.proof() else self.space.jump()

    @property
    def size(self) -> int:
        """The nodes in the trees of all rounds."""
        return sum(len(round_.nodes) for round_ in self.rounds)

    @property
    def expansions(self) -> int:
        return sum(len(round_.expanded()) for round_ in self.rounds)

    def goal_test_in_words(self) -> str:
        when = "taken from the frontier" if self.strategy.goal_test == "removal" else "generated"
        return f"A node is tested for the goal when it is {when}."

    def need_heuristic(self) -> str:
        return "" if self.problem.estimate else "a heuristic; add `heuristic` to `given`"

    def conventions(self) -> list[str]:
        strategy, algorithm = self.strategy, self.algorithm
        listed = self.problem.listed_order()
        order = {"listed": listed, "reversed": f"the reverse of {listed}"}.get(strategy.successors)
        sentences = [
            f"{capital(algorithm.title)} takes the node with {algorithm.first}; a tie goes to {TIES[strategy.ties]}.",
            f"Successors are generated in {order or strategy.successors.replace('-', ' ') + ' order'}.",
            DUPLICATES[strategy.duplicates],
            self.goal_test_in_words(),
        ]
        if algorithm.deepens:
            top = "" if strategy.depth is None else f", up to {strategy.depth}"
            sentences.append(
                f"The depth limit starts at 0 and rises by 1{top}; nodes at the limit are not expanded."
            )
        elif strategy.depth is not None:
            sentences.append(
                f"The start has depth 0, and nodes at depth {strategy.depth} are not expanded."
            )
        if strategy.expansions is not None:
            sentences.append(f"The search stops after {count(strategy.expansions, 'expansion')}.")
        return sentences

    def shown(self, node: SearchNode) -> str:
        return self.problem.shown(node.state)

    def priority(self, node: SearchNode) -> str:
        """As in "f = 12"."""
        if self.algorithm.measure == "depth":
            return f"depth {node.depth}"
        return f"{self.algorithm.measure} = {decimal(self.algorithm.priority(node))}"

    def ending(self) -> str:
        """How the run ended."""
        last = self.last
        if last.goal:
            return f"The search reaches the goal {self.shown(last.goal)} at cost\xa0{decimal(last.goal.g)}."
        if last.outcome == "stopped":
            return "The search stops short of a goal."
        if last.cut_short:
            return f"The search finds no goal within the depth limit of {last.limit}."
        return "The frontier then runs empty, so no goal can be reached from the start."

    def needs_thorough_variants(self) -> bool:
        return not self.algorithm.informed

    def difficulty(self) -> Difficulty:
        if (
            self.problem.impossible()
            and self.strategy.expansions is None
            and self.strategy.depth is None
        ):
            return Difficulty(same=("impossible",))
        loses = bool(self.last.loss and self.algorithm.weighs_costs)
        admissible = (
            self.algorithm.informed and "heuristic" in self.problem.varies and not self.overestimate
        )
        same = self.last.outcome, bool(self.problem.impossible()), admissible
        return Difficulty(self.size, same, (loses, self.misses_cheapest()))

    def misses_cheapest(self) -> bool:
        """For variants whose costs change, where this may be the point of the question."""
        if "heuristic" not in self.problem.varies or not self.goal:
            return False
        cheapest = search(
            self.problem, Strategy(ALGORITHMS["uniform-cost"], "cheaper"), self.limits
        )[0].goal
        return cheapest is not None and cheapest.g < self.goal.g


class RunAsk(Ask[SearchCase]):
    """An ask about the run of an algorithm."""

    def needs(self, case: SearchCase) -> str:
        return case.need_algorithm(*ALGORITHMS) or (
            case.need_heuristic() if case.algorithm.informed else ""
        )
