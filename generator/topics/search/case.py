"""The run of a search, and the sentences that several asks share."""

from __future__ import annotations

from functools import cached_property

from generator.core.errors import LimitError
from generator.core.limits import Limits
from generator.core.numbers import Exact, decimal
from generator.core.words import listing, quote
from generator.topic.case import Case, Difficulty
from generator.topic.working import unbroken
from generator.topics.search.method import TITLES, SearchMethod
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate, Space
from generator.topics.search.solvers.search import ALGORITHMS, Algorithm, Round, Strategy, search

# What each algorithm's priority is called on the page.
MEASURES = {"f": "𝑓", "g": "𝑔", "h": "ℎ", "depth": "depth"}
_FIRST = {"f": "the least 𝑓", "g": "the least path cost 𝑔", "h": "the least ℎ"}


def cheapest_cost(problem: SearchProblem, limits: Limits) -> Exact | None:
    """The cost of a cheapest path, if there is a path."""
    algorithm = ALGORITHMS["astar" if problem.proof() else "uniform-cost"]
    goal = search(problem, Strategy(algorithm, "cheaper"), limits)[0].goal
    return goal.g if goal else None


class SearchCase(Case[SearchProblem, SearchMethod]):
    """Its traces are the rounds of the search, and the state space as far as it is explored."""

    @cached_property
    def strategy(self) -> Strategy:
        return self.method.strategy()

    @property
    def algorithm(self) -> Algorithm:
        return self.strategy.algorithm

    @property
    def title(self) -> str:
        """The algorithm's name in a sentence."""
        return TITLES[self.method.algorithm_in_force]

    @cached_property
    def rounds(self) -> list[Round]:
        return search(self.problem, self.strategy, self.limits)

    @property
    def last(self) -> Round:
        """The last round, which but for iterative deepening is the only one."""
        return self.rounds[-1]

    @cached_property
    def goal(self) -> SearchNode | None:
        """The goal that the search finds. An unsolvable puzzle needs no search."""
        return None if self.problem.impossible() else self.last.goal

    @cached_property
    def space(self) -> Space:
        assert self.problem.estimate
        return Space(self.problem, self.problem.estimate, self.limits)

    @cached_property
    def overestimate(self) -> Overestimate | None:
        """A counterexample to admissibility."""
        if self.problem.proof() or self.problem.impossible():
            return None
        return self.space.overestimate()

    @cached_property
    def inconsistency(self) -> Inconsistency | None:
        """A counterexample to consistency."""
        return None if self.problem.proof() else self.space.inconsistency()

    @property
    def size(self) -> int:
        """The nodes in the trees of all rounds."""
        return sum(len(round_.nodes) for round_ in self.rounds)

    @property
    def expansions(self) -> int:
        """The nodes expanded in all rounds."""
        return sum(len(round_.expanded()) for round_ in self.rounds)

    def need_heuristic(self) -> str:
        """For `Ask.needs`."""
        if self.problem.estimate:
            return ""
        if names := self.problem.heuristic_names():
            choices = listing(map(quote, names), "or")
            return f"one heuristic; add `heuristic` to `given`, and set it to {choices}"
        return "a heuristic; add `heuristic` to `given`"

    def need_run(self) -> str:
        """For `Ask.needs`: what it takes to run the search."""
        need = self.method.need_algorithm(*ALGORITHMS)
        if not need and self.algorithm.informed:
            return self.need_heuristic()
        return need

    def first_in_words(self) -> str:
        """What the node that goes first has, such as "the least ℎ"."""
        if self.algorithm.measure != "depth":
            return _FIRST[self.algorithm.measure]
        return "the least depth" if self.method.algorithm == "bfs" else "the greatest depth"

    def shown(self, node: SearchNode) -> str:
        """A node's state on the page."""
        return self.problem.shown(node.state)

    def label(self, node: SearchNode) -> str:
        """A node's state in JSON."""
        return self.problem.label(node.state)

    def priority(self, node: SearchNode) -> str:
        """As in "f = 12"."""
        if self.algorithm.measure == "depth":
            return f"depth {node.depth}"
        return f"{MEASURES[self.algorithm.measure]} = {decimal(self.algorithm.priority(node))}"

    def ending(self) -> str:
        """How the run ended."""
        last = self.last
        if last.goal:
            cost = unbroken(f"cost {decimal(last.goal.g)}")
            return f"The goal {self.shown(last.goal)} is reached at {cost}."
        if last.outcome == "stopped":
            return "No goal is reached yet."
        if last.cut_short:
            return f"No goal is found within the depth limit of {last.limit}."
        return "The frontier runs empty, so no goal can be reached."

    @cached_property
    def loss_in_words(self) -> str:
        """Says so if the rule for duplicates cost the search a cheapest path."""
        goal, loss = self.goal, self.last.loss
        if not goal or not loss or not self.algorithm.weighs_costs:
            return ""
        cause = (
            "the rule for duplicates: it drops cheaper arrivals, such as one at "
            f"{self.problem.shown(loss.state)} with 𝑔 = {decimal(loss.g)} "
            f"in favor of an earlier one with 𝑔 = {decimal(loss.kept)}"
        )
        try:
            reopening = self.strategy._replace(duplicates="cheaper", expansions=None)
            better = search(self.problem, reopening, self.limits)[0].goal
            if not better or better.g >= goal.g:
                return ""
            cheapest = cheapest_cost(self.problem, self.limits) or 0
        except LimitError:
            return f"The path found may not be the cheapest, because of {cause}."
        return (
            f"The path found is not the cheapest: it costs {decimal(goal.g)}, and the "
            f"cheapest costs {decimal(cheapest)}. The cause is {cause}."
        )

    def needs_thorough_variants(self) -> bool:
        return not self.algorithm.informed

    def difficulty(self) -> Difficulty:
        impossible = bool(self.problem.impossible())
        if impossible and self.strategy.expansions is None and self.strategy.depth is None:
            return Difficulty(same=("impossible",))
        drops_cheaper = bool(self.last.loss and self.algorithm.weighs_costs)
        # These two take a search of every state, and may be the point of a question on a graph.
        admissible = misses_cheapest = False
        if self.problem.is_listed:
            admissible = self.algorithm.informed and not self.overestimate
            cheapest = cheapest_cost(self.problem, self.limits) if self.goal else None
            misses_cheapest = self.goal is not None and self.goal.g != cheapest
        return Difficulty(
            self.size, (self.last.outcome, impossible, admissible), (drops_cheaper, misses_cheapest)
        )
