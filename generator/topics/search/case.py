"""The run of a search, and the sentences that several asks share."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise

from generator.contract.case import Case, Difficulty
from generator.contract.working import unbroken
from generator.core.errors import LimitError
from generator.core.limits import Limits
from generator.core.numbers import Exact, decimal
from generator.core.words import listing, quote
from generator.topics.search.method import DEPTH_FIRST, TITLES, SearchMethod
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.best_first import Algorithm, Round, Strategy
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate, Space
from generator.topics.search.solvers.search import ALGORITHMS, search
from generator.topics.search.solvers.true_costs import TrueCost, all_true_costs

# What each algorithm's priority is called on the page.
MEASURES = {"f": "𝑓", "g": "𝑔", "h": "ℎ", "depth": "depth"}
# What the node that goes first has, where that is not just the greatest depth.
_FIRST = {
    "astar": "the least 𝑓",
    "greedy": "the least ℎ",
    "uniform-cost": "the least path cost 𝑔",
    "bfs": "the least depth",
    "hill-climbing": "the least ℎ at the greatest depth",
    "beam": "the least ℎ at the least depth",
}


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
    def short_title(self) -> str:
        """The algorithm's name, which all kinds of hill climbing share."""
        return TITLES[self.method.algorithm_in_force]

    @property
    def title(self) -> str:
        """The algorithm's name in a sentence."""
        if self.method.sideways:
            return f"{self.short_title} with sideways moves"
        if self.method.backtrack:
            return f"{self.short_title} with backtracking"
        return self.short_title

    @property
    def is_local(self) -> bool:
        """Whether it is a climb or a beam, which courses describe without a frontier."""
        return self.method.algorithm in ("hill-climbing", "beam")

    @cached_property
    def rounds(self) -> list[Round]:
        return search(self.problem, self.strategy, self.limits)

    @property
    def last(self) -> Round:
        """The last round, which is the only one unless the algorithm deepens."""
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
    def true_costs(self) -> list[TrueCost]:
        return all_true_costs(self.problem, self.limits)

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

    def guided_by(self, name: str) -> SearchCase:
        """The same case, with one of `heuristics` in force."""
        return self.remember(
            (SearchCase, name),
            lambda: SearchCase(self.problem.guided_by(name), self.method, self.limits),
        )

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
        return _FIRST.get(self.method.algorithm_in_force, "the greatest depth")

    def limit_of(self, round_: Round) -> str:
        """The limit that sets a round apart from the others, if the algorithm has several."""
        if round_.f_limit is not None:
            return decimal(round_.f_limit)
        return str(round_.limit) if self.algorithm.deepens else ""

    def number(self, node: SearchNode) -> str:
        """A node's f, g, h or depth, whichever the algorithm goes by."""
        return decimal(getattr(node, self.algorithm.measure))

    def shown(self, node: SearchNode) -> str:
        """A node's state on the page."""
        return self.problem.shown(node.state)

    def told(self, state: SearchNode | str) -> str:
        """A node or a label, as feedback names it."""
        return self.problem.in_feedback(state if isinstance(state, str) else self.label(state))

    def label(self, node: SearchNode) -> str:
        """A node's state in JSON."""
        return self.problem.label(node.state)

    def priority(self, node: SearchNode) -> str:
        """As in "f = 12"."""
        if self.method.algorithm in ("bfs", *DEPTH_FIRST):
            return f"depth {node.depth}"
        number = f"{MEASURES[self.algorithm.measure]} = {self.number(node)}"
        if self.is_local:
            return f"{number} at depth {node.depth}"
        return number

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
        if self.algorithm.selects == "neighbor":
            return self.why_stuck(last.taken[-1])
        if self.algorithm.selects == "level":
            return f"No path at level {last.taken[-1].depth} can be extended, so the search fails."
        if self.method.backtrack:
            return "Every branch comes to a dead end, so no goal can be reached."
        if last.cut_off():
            return "Only nodes with 𝑓 = ∞ are cut off, so there is no next limit."
        if last.f_limit is not None:
            return "The last round cuts off no node, so no goal can be reached."
        return "The frontier runs empty, so no goal can be reached."

    def why_stuck(self, node: SearchNode) -> str:
        """Why hill climbing makes no move from a node."""
        assert self.problem.estimate
        values = [self.problem.estimate(to) for _, to, _ in self.problem.successors(node.state)]
        if not values:
            reason = "it has no neighbor"
        elif min(values) > node.h:
            reason = "every neighbor has a greater ℎ, so this is a local minimum"
        elif self.strategy.sideways:
            reason = "no neighbor has a lower ℎ, and each equal one was visited"
        else:
            reason = "its best neighbor only has the same ℎ"
        value = unbroken(f"ℎ = {decimal(node.h)}")
        return f"The climb sticks at {self.shown(node)}, with {value}: {reason}."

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
        kept = drops_cheaper, misses_cheapest, *self.turns_of_climb()
        return Difficulty(self.size, (self.last.outcome, impossible, admissible), kept)

    def turns_of_climb(self) -> tuple[bool, bool]:
        """Whether hill climbing makes a sideways move, and whether it backs up."""
        moves = list(pairwise(self.last.taken))
        return (
            self.method.sideways and any(after.h == before.h for before, after in moves),
            self.method.backtrack and any(after.parent is not before for before, after in moves),
        )
