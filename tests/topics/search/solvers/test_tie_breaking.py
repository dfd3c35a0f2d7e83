"""`paths` against the ordinary engine, run once for every sequence of choices."""

import random

import pytest

from generator.core.limits import Budget
from generator.topics.search.solvers.best_first import BestFirst
from generator.topics.search.solvers.duplicates import POLICIES
from tests import instances
from tests.helpers import answer, mistakes, read, source


class Scripted:
    """A frontier that breaks ties as its script says, and notes the scripts that branch off."""

    def __init__(self, priority, script, untried):
        self.priority, self.script, self.untried = priority, script, untried
        self.priorities, self.made = [], []

    def push(self, node):
        self.priorities.append(node)

    def pop(self):
        least = min(map(self.priority, self.priorities))
        tied = [node for node in self.priorities if self.priority(node) == least]
        if len(self.made) < len(self.script):
            choice = self.script[len(self.made)]
        else:
            choice = 0
            self.untried += [[*self.made, other] for other in range(1, len(tied))]
        self.made.append(choice)
        self.priorities.remove(tied[choice])
        return tied[choice]


def by_every_script(case):
    found, untried = set(), [[]]
    while untried:
        engine = BestFirst(case.problem, case.strategy, Budget(case.limits, ""))
        engine.frontier = Scripted(case.algorithm.priority, untried.pop(), untried)
        if goal := engine.run().goal:
            found.add(tuple(map(case.label, goal.path())))
    return found


@pytest.mark.parametrize("duplicates", POLICIES)
@pytest.mark.parametrize("algorithm", ["astar", "greedy", "uniform-cost"])
def test_the_paths_are_those_of_all_runs(algorithm, duplicates):
    rng, sizes = random.Random(algorithm + duplicates), set()
    for _ in range(60):
        given = instances.graph(rng, directed=True)
        given["edges"] = [[a, b, 1 + cost % 2] for a, b, cost in given["edges"]]
        given["heuristic"] = {name: h % 3 for name, h in given["heuristic"].items()}
        solve = {
            "algorithm": algorithm,
            "duplicates": duplicates,
            "goal-test": rng.choice(["removal", "generation"]),
            **rng.choice([{"depth": 3}, {"expansions": 5}, *[{}] * 2 * (duplicates != "keep")]),
        }
        sheet = read(source(given, solve, "paths"))
        paths = sheet.answers()["q"]["paths"]
        assert sorted(map(tuple, paths)) == sorted(by_every_script(sheet.problems[0].case))
        sizes.add(min(len(paths), 2))
    assert len(sizes) > 1


def test_an_open_grid_has_every_shortest_path():
    grid = {"kind": "grid", "picture": "S../.../..G"}
    assert len(answer(grid, {"algorithm": "ucs"}, "paths")) == 6


def test_many_tied_dead_ends_do_not_multiply_the_work():
    edges = [*(["S", f"N{n}", 1] for n in range(30)), ["S", "G", 2]]
    fan = {"kind": "graph", "directed": True, "edges": edges, "start": "S", "goal": "G"}
    assert answer(fan, {"algorithm": "ucs"}, "paths", search=2000) == [["S", "G"]]


def test_endless_runs_are_refused():
    loop = {"kind": "graph", "edges": "S-A 0, A-G 1", "start": "S", "goal": "G"}
    sheet = source(loop, {"algorithm": "ucs", "duplicates": "keep"}, "paths")
    assert "fewer ties" in mistakes(sheet, search=500)[0].message
