"""The conventions of a search, each as a sentence that suits any algorithm."""

from __future__ import annotations

from generator.core.words import capital, count
from generator.topic.case import Convention
from generator.topics.search.case import SearchCase
from generator.topics.search.method import DUPLICATES, TIES
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.choices import InPlay
from generator.topics.search.solvers.search import Strategy


def conventions_of(case: SearchCase, strategy: Strategy, in_play: InPlay) -> list[Convention]:
    """Those of a part's strategy, or of one like it."""
    return [
        _algorithm(case),
        _successors(case.problem, strategy, in_play),
        Convention("ties", f"A tie goes to {TIES[strategy.ties]}.", in_play.ties),
        Convention("duplicates", DUPLICATES[strategy.duplicates], in_play.duplicates),
        *_depth_limit(case, strategy),
        _ending(case, strategy),
    ]


def _algorithm(case: SearchCase) -> Convention:
    """A key's answers name the algorithm, but a worksheet's question may not."""
    first = case.first_in_words()
    if case.algorithm.measure == "f":
        first += " = 𝑔 + ℎ"
    return Convention(
        case.title, f"{capital(case.title)} takes the node with {first}.", matters=False
    )


def _successors(problem: SearchProblem, strategy: Strategy, in_play: InPlay) -> Convention:
    if strategy.successors in ("listed", "reversed"):
        backwards = strategy.successors == "reversed"
        needed = problem.listed_order(backwards, in_play.parents)
        whole = problem.listed_order(backwards)
    else:
        needed = whole = f"in {strategy.successors.replace('-', ' ')} order"
    return Convention(
        "successors",
        f"Successors are generated {needed}.",
        matters=in_play.successors,
        in_full=f"Successors are generated {whole}.",
    )


def _depth_limit(case: SearchCase, strategy: Strategy) -> list[Convention]:
    """For the algorithms that always have one. It names the algorithm, and so binds no other."""
    title, depth = capital(case.title), strategy.depth
    if case.algorithm.deepens:
        limits = "0, 1, 2 and so on" if depth is None else f"from 0 to {depth}"
        sentence = f"{title} uses the depth limits {limits}, and expands no node at the limit."
    elif case.method.algorithm == "depth-limited":
        sentence = f"{title} expands no node at depth {depth}; the start has depth 0."
    else:
        return []
    return [Convention(f"depth limit of {case.title}", sentence)]


def _ending(case: SearchCase, strategy: Strategy) -> Convention:
    """Limits belong to this sentence, so that a part without them departs from it."""
    when = "taken from the frontier" if strategy.goal_test == "removal" else "generated"
    sentence = f"The search runs until a goal is {when}"
    if strategy.expansions is not None:
        sentence += f", but for at most {count(strategy.expansions, 'expansion')}"
    if strategy.depth is not None and not _depth_limit(case, strategy):
        sentence += f"; it expands no node at depth {strategy.depth}, where the start has depth 0"
    return Convention("ending", f"{sentence}.")
