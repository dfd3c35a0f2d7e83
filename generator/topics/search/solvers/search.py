"""The algorithms by name, and the rounds in which each is run."""

from __future__ import annotations

from operator import attrgetter

from generator.core.limits import Budget, Limits
from generator.core.numbers import INFINITY
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.best_first import Algorithm, BestFirst, Round, Strategy
from generator.topics.search.solvers.depth_first import OneByOne
from generator.topics.search.solvers.frontier import Priority, SearchNode
from generator.topics.search.solvers.local import Beam, HillClimbing


def _deepest(node: SearchNode) -> int:
    return -node.depth


def _deepest_then_nearest(node: SearchNode) -> Priority:
    return -node.depth, node.h


ALGORITHMS = {
    "astar": Algorithm(attrgetter("f"), "f", "cheaper", informed=True, weighs_costs=True),
    "greedy": Algorithm(attrgetter("h"), "h", "discard", informed=True),
    "uniform-cost": Algorithm(attrgetter("g"), "g", "cheaper", weighs_costs=True),
    "bfs": Algorithm(attrgetter("depth"), "depth", "discard"),
    "dfs": Algorithm(_deepest, "depth", "expanded"),
    "depth-limited": Algorithm(_deepest, "depth", "path"),
    "iterative-deepening": Algorithm(_deepest, "depth", "path", deepens=True),
    "ida-star": Algorithm(_deepest, "f", "path", informed=True, weighs_costs=True, deepens=True),
    "hill-climbing": Algorithm(
        _deepest_then_nearest, "h", "path", informed=True, selects="neighbor"
    ),
    "beam": Algorithm(attrgetter("depth", "h"), "h", "path", informed=True, selects="level"),
}


def search(problem: SearchProblem, strategy: Strategy, limits: Limits) -> list[Round]:
    """Run a strategy until it finds a goal, runs out of nodes, or is told to stop."""
    if strategy.expansions is None and strategy.depth is None:
        budget = Budget(limits, "set `expansions` or `depth`")
    else:
        budget = Budget(limits, "stop it sooner with `expansions` or `depth`")
    if not strategy.algorithm.deepens:
        return [one_round(problem, strategy, budget)]
    if strategy.algorithm.measure == "depth":
        return _iterative_deepening(problem, strategy, budget)
    return _ida_star(problem, strategy, budget)


def one_round(problem: SearchProblem, strategy: Strategy, budget: Budget) -> Round:
    """Search once from the start."""
    engine: type[BestFirst] = BestFirst
    if strategy.algorithm.selects:
        engine = Beam if strategy.algorithm.selects == "level" else HillClimbing
    elif strategy.children == "one-by-one":
        engine = OneByOne
    return engine(problem, strategy, budget).run()


def _iterative_deepening(problem: SearchProblem, strategy: Strategy, budget: Budget) -> list[Round]:
    """A round for each depth limit from 0. The strategy's `expansions` are for all together."""
    rounds: list[Round] = []
    expansions = strategy.expansions
    while True:
        limited = strategy._replace(depth=len(rounds), expansions=expansions)
        last = one_round(problem, limited, budget)
        rounds.append(last)
        deeper_may_help = last.outcome == "exhausted" and last.cut_short
        if not deeper_may_help or last.limit == strategy.depth:
            return rounds
        if expansions is not None:
            expansions -= len(last.expanded())


def _ida_star(problem: SearchProblem, strategy: Strategy, budget: Budget) -> list[Round]:
    """A round for each limit on f. The strategy's `expansions` are for all together."""
    assert problem.estimate
    rounds: list[Round] = []
    f_limit, expansions = problem.estimate(problem.initial()), strategy.expansions
    while True:
        last = one_round(problem, strategy._replace(f_limit=f_limit, expansions=expansions), budget)
        rounds.append(last)
        f_limit = min((node.f for node in last.cut_off()), default=INFINITY)
        if last.outcome != "exhausted" or f_limit == INFINITY:
            return rounds
        if expansions is not None:
            expansions -= len(last.expanded())
