"""The targets for a large Bayes net, gridworld and hidden Markov model."""

import json
import math
import random
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from tools.bench.sheets import build
from tools.bench.timing import Row, at_most, empty_article, medians, write

Part = dict[str, Any]

LIMIT = 15  # times an empty article
# As in the ALARM network: how many nodes have each number of parents, and of values.
NODES_BY_PARENTS = {0: 12, 1: 8, 2: 14, 3: 2, 4: 1}
NODES_BY_VALUES = {2: 13, 3: 17, 4: 7}
NEARBY = 7  # a node's parents are among so many before it, which keeps factors small, as there


def spread(counts: dict[int, int], dice: random.Random) -> list[int]:
    """Each number as often as it is counted, in a random order."""
    numbers = [number for number, count in counts.items() for _ in range(count)]
    dice.shuffle(numbers)
    return numbers


def chances(size: int, dice: random.Random) -> list[float]:
    """Hundredths that add up to 1."""
    cuts = [0, *sorted(dice.sample(range(1, 100), size - 1)), 100]
    return [(cuts[index + 1] - cuts[index]) / 100 for index in range(size)]


def good_order(parents: dict[str, list[str]]) -> list[str]:
    """Always the variable whose elimination joins the fewest pairs that were apart."""
    near: dict[str, set[str]] = {name: set() for name in parents}

    def join(names: list[str]) -> None:
        for name in names:
            near[name] |= set(names) - {name}

    def new_pairs(name: str) -> int:
        return sum(other not in near[one] for one, other in combinations(near[name], 2))

    for name, above in parents.items():
        join([name, *above])
    order = []
    while near:
        name = min(near, key=new_pairs)
        order.append(name)
        join(list(near[name]))
        for other in near.pop(name):
            near[other].remove(name)
    return order


def net() -> Part:
    """37 nodes and 46 arcs."""
    dice = random.Random(37)
    sizes = {f"X{n}": size for n, size in enumerate(spread(NODES_BY_VALUES, dice), 1)}
    names = list(sizes)
    first_roots = max(NODES_BY_PARENTS)
    others = spread({**NODES_BY_PARENTS, 0: NODES_BY_PARENTS[0] - first_roots}, dice)
    parents, variables = {}, {}
    for index, count in enumerate([0] * first_roots + others):
        name = names[index]
        parents[name] = dice.sample(names[max(0, index - NEARBY) : index], count)
        rows = math.prod(sizes[parent] for parent in parents[name])
        table = [chances(sizes[name], dice) for _ in range(rows)]
        variables[name] = {"values": list("abcd"[: sizes[name]]), "p": table[0]}
        if count:
            variables[name] |= {"parents": parents[name], "p": table}
    return {
        "given": {"kind": "bayes-net", "variables": variables, "query": "X4 | X30=a, X37=b"},
        "solve": {"algorithm": "variable-elimination", "order": good_order(parents)},
        "ask": "distribution",
    }


def decision_net() -> Part:
    """The same net and evidence, with three choices whose worth depends on two of its variables."""
    given, dice = net()["given"], random.Random(3)
    parents = ["X4", "X20"]
    outcomes = math.prod(len(given["variables"][name]["values"]) for name in parents)
    utilities = [dice.randint(-100, 100) for _ in range(3 * outcomes)]
    given |= {
        "decision": {"name": "Act", "values": ["treat", "test", "wait"]},
        "utility": {"parents": ["Act", *parents], "u": utilities},
        "observe": ["X21", "X24"],
    }
    return {"given": given, "ask": "vpi"}


def gridworld() -> Part:
    dice = random.Random(10)
    cells = ["#"] * 12 + ["."] * 86
    dice.shuffle(cells)
    cells[9:9] = ["1"]
    cells[19:19] = ["-1"]
    picture = "\n".join(" ".join(cells[start : start + 10]) for start in range(0, 100, 10))
    return {
        "given": {"kind": "gridworld", "picture": picture, "discount": 0.9, "living-reward": -0.04},
        "solve": {"algorithm": "value-iteration"},
        "ask": ["values", "policy"],
    }


def hmm() -> Part:
    dice = random.Random(200)
    given = {
        "kind": "hmm",
        "states": ["sun", "cloud", "rain"],
        "prior": chances(3, dice),
        "transition": [chances(3, dice) for _ in range(3)],
        "sensor": {"dry": [0.9, 0.6, 0.15], "wet": [0.1, 0.4, 0.85]},
        "observations": dice.choices(["dry", "wet"], k=200),
    }
    return {"given": given, "ask": ["filtered", "smoothed", "likelihood", "viterbi"]}


def sheets() -> dict[str, str]:
    """What each is called, and its file."""
    parts = {
        "A net of 37 nodes": net(),
        "VPI on the net of 37 nodes": decision_net(),
        "A 10 by 10 gridworld": gridworld(),
        "An HMM of 200 steps": hmm(),
    }
    return {
        name: write(f"model-{number}.yaml", json.dumps({"problems": [part]}))
        for number, (name, part) in enumerate(parts.items(), 1)
    }


def model_rows() -> Iterator[Row]:
    """Each is a whole build of its key, with either engine."""
    for name, sheet in sheets().items():
        engines = ("typst", "latex")
        jobs = [[build(sheet, engine)] for engine in engines]
        empty, *builds = medians([empty_article(), *jobs], runs=5)
        for engine, seconds in zip(engines, builds, strict=True):
            work = f"{name}, {engine}, against an empty article ({empty:.3f} s)"
            yield at_most(LIMIT, work, seconds, seconds / empty)
