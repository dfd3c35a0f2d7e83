"""The registry of topics. A topic's folder is imported only when a sheet uses one of its kinds."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.contract.instance import Instance
    from generator.contract.topic import Topic

# Each topic's folder, with its kinds. Other names for a kind follow its own, after a |.
# A topic that builds on another is a folder within it.
REGISTRY = {
    "search": [
        "sliding-puzzle|8-puzzle|eight-puzzle|15-puzzle|n-puzzle",
        "tile-row",
        "graph",
        "grid|maze",
        "rules",
    ],
    "search.planning": ["strips|planning|pddl"],
    "constraints": ["map|map-coloring", "queens|n-queens", "csp", "sudoku"],
    "games": ["nim", "game-tree", "tic-tac-toe|noughts-and-crosses", "game-rules"],
    "payoffs": ["payoffs|payoff-table|payoff-matrix|normal-form"],
    "logic": ["logic|propositional-logic|propositional", "terms|unification|unify"],
    "logic.first_order": ["first-order|first-order-logic|fol|predicate-logic"],
    "probability": [
        "bayes-net|bayesian-network|bayes-network|belief-network",
        "hmm|hidden-markov-model|markov-chain",
        "joint|joint-table|joint-distribution",
    ],
    "decisions": ["mdp|markov-decision-process", "gridworld", "episodes"],
    "learning": ["data|dataset", "network|neural-network|neural-net"],
}


def kind_names() -> dict[str, list[str]]:
    """The name of each kind, with its other names."""
    entries = (entry.split("|") for kinds in REGISTRY.values() for entry in kinds)
    return {name: others for name, *others in entries}


def _load(folder: str) -> Topic:
    topic: Topic = import_module(f"{__name__}.{folder}").TOPIC
    return topic


def topic_of(kind: str) -> Topic:
    """The topic that has a kind of this name."""
    for folder, entries in REGISTRY.items():
        if any(entry.split("|")[0] == kind for entry in entries):
            return _load(folder)
    raise KeyError(kind)


def all_topics() -> list[Topic]:
    """Every topic. This imports them all, so it is for the schema and for messages."""
    return [_load(folder) for folder in REGISTRY]


def all_kinds() -> dict[str, type[Instance]]:
    """Every kind by its name. This too imports every topic."""
    return {name: topic_of(name).kinds[name] for name in kind_names()}
