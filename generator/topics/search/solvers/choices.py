"""Which of the choices that courses make differently come into play in a search."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import Literal

from generator.core.errors import LimitError, SheetError
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.topics.search.problem import SearchProblem, State
from generator.topics.search.solvers.best_first import Round, Strategy
from generator.topics.search.solvers.duplicates import POLICIES
from generator.topics.search.solvers.frontier import Priority, SearchNode
from generator.topics.search.solvers.repeats import with_repeats
from generator.topics.search.solvers.search import search

# What an answer shows: the nodes that are taken, all nodes, or also the order in which they wait.
Shown = Literal["taken", "tree", "frontier"]

# A search of more nodes than this is taken to turn on every choice.
_SHORT_RUN = 400


class InPlay(NamedTuple):
    """Whether each of three settings bears on an answer.

    For any answer about this search, the order of successors can bear only at `parents`, if known.
    """

    ties: bool = True
    successors: bool = True
    duplicates: bool = True
    parents: frozenset[State] | None = None


NONE_IN_PLAY = InPlay(ties=False, successors=False, duplicates=False)


def in_play(
    problem: SearchProblem,
    strategy: Strategy,
    limits: Limits,
    shown: Shown,
    tries_other_rules: bool = True,
) -> InPlay:
    """The settings that bear on what is shown of a search.

    Finding that out may take a run under each rule for duplicates, so only a short one is judged.
    Unless it `tries_other_rules`, the rule is taken to bear wherever a state is met twice.
    """
    limits = limits._replace(search=min(limits.search, _SHORT_RUN))
    try:
        rounds = _rounds_with_repeats(problem, strategy, limits)
    except LimitError:
        return InPlay()
    duplicates = any(_repeats_a_state(problem, strategy, round_) for round_ in rounds)
    # These two settle their ties before a node joins the frontier.
    if strategy.children == "one-by-one":
        return InPlay(ties=strategy.ties != "oldest", duplicates=duplicates)
    if strategy.algorithm.selects:
        ties = _has_equals(strategy, rounds[0])
        return InPlay(ties, successors=ties, duplicates=duplicates)
    ties, parents = _orders_in_play(problem, strategy, rounds, shown)
    if duplicates and shown == "taken" and tries_other_rules:
        duplicates = _duplicates_steer(problem, strategy, limits, rounds)
    _, all_parents = _orders_in_play(problem, strategy, rounds, "frontier")
    return InPlay(ties, bool(parents), duplicates, all_parents)


@lru_cache(maxsize=2)  # the asks of one part ask in turn
def _rounds_with_repeats(problem: SearchProblem, strategy: Strategy, limits: Limits) -> list[Round]:
    """Each has `met` filled in, so that its repeats are found only once."""
    rounds = search(problem, strategy, limits)
    return [each._replace(met=list(with_repeats(problem, strategy, each))) for each in rounds]


def _orders_in_play(
    problem: SearchProblem, strategy: Strategy, rounds: list[Round], shown: Shown
) -> tuple[bool, frozenset[State]]:
    """Whether there is a tie, and the states at which the order of successors counts."""
    has_tie = _has_equals if shown == "frontier" else _takes_from_a_tie
    parents = (_ordered_parents(problem, strategy, round_, shown) for round_ in rounds)
    return any(has_tie(strategy, round_) for round_ in rounds), frozenset().union(*parents)


def _has_equals(strategy: Strategy, round_: Round) -> bool:
    """Whether any two nodes have the same priority."""
    return len(set(map(strategy.algorithm.priority, round_.nodes))) < len(round_.nodes)


def _takes_from_a_tie(strategy: Strategy, round_: Round) -> bool:
    """Whether a node is taken while another of the same priority waits."""
    priority = strategy.algorithm.priority
    born: dict[int, list[Priority]] = defaultdict(list)
    departed: dict[int, list[Priority]] = defaultdict(list)
    for node in round_.nodes:
        if node.fate == "cut off":
            continue
        born[node.born].append(priority(node))
        departed[node.departed].append(priority(node))
    waiting: Counter[Priority] = Counter()
    for step, taken in enumerate(round_.taken, 1):
        waiting.update(born[step - 1])
        if waiting[priority(taken)] > 1:
            return True
        waiting.subtract(departed[step])
    return False


def _ordered_parents(
    problem: SearchProblem, strategy: Strategy, round_: Round, shown: Shown
) -> set[State]:
    """The states with two successors that tie or are equal, or with a goal that ends the search."""
    families: dict[SearchNode, list[SearchNode]] = defaultdict(list)
    for node in with_repeats(problem, strategy, round_):
        if node.parent:
            families[node.parent].append(node)
    found = set()
    for parent, children in families.items():
        has_twins = len({child.state for child in children}) < len(children)
        if has_twins or _age_decides(strategy, children, shown):
            found.add(parent.state)
    last = round_.goal.parent if round_.goal and strategy.goal_test == "generation" else None
    if last:
        onward = [state for _, state, _ in problem.successors(last.state)]
        rivals = list(filter(problem.is_goal, onward)) if shown == "taken" else onward
        if len(rivals) > 1:
            found.add(last.state)
    return found


def _age_decides(strategy: Strategy, siblings: list[SearchNode], shown: Shown) -> bool:
    """Whether the order in which siblings were generated settles a tie between them."""
    if strategy.ties == "alphabetical":
        return False
    priority = strategy.algorithm.priority
    kept = [node for node in siblings if node.fate != "repeat"]
    sharing = Counter(map(priority, kept))
    return any(sharing[priority(node)] > 1 for node in kept if shown == "frontier" or node.departed)


def _repeats_a_state(problem: SearchProblem, strategy: Strategy, round_: Round) -> bool:
    states = [node.state for node in with_repeats(problem, strategy, round_)]
    return len(set(states)) < len(states)


def _duplicates_steer(
    problem: SearchProblem, strategy: Strategy, limits: Limits, rounds: list[Round]
) -> bool:
    """Whether another rule would take other nodes, or bring other choices into play."""
    course = _course(problem, strategy, rounds)
    for policy in POLICIES:
        if policy == strategy.duplicates:
            continue
        other = strategy._replace(duplicates=policy)
        try:
            if _course(problem, other, search(problem, other, limits)) != course:
                return True
        except (LimitError, SheetError):
            return True
    return False


def _course(problem: SearchProblem, strategy: Strategy, rounds: list[Round]) -> Hashable:
    """Equal for two runs that take the same nodes for the same reasons, and end alike."""
    last = rounds[-1]
    taken = tuple(_arrival(node) for round_ in rounds for node in round_.taken)
    goal = _arrival(last.goal) if last.goal else None
    orders = _orders_in_play(problem, strategy, rounds, "taken")
    return taken, last.outcome, goal, orders


def _arrival(node: SearchNode) -> Hashable:
    """A node's state, and the step and the move that generated it."""
    return node.state, node.born, node.action, node.g
