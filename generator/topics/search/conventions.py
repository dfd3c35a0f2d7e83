"""The conventions of a search, each as a sentence that suits any algorithm."""

from __future__ import annotations

from generator.contract.case import Convention
from generator.core.words import capital, count
from generator.topics.search.case import SearchCase
from generator.topics.search.method import DEPTH_FIRST, DUPLICATES, TIES
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.best_first import Strategy
from generator.topics.search.solvers.choices import InPlay

_CHILDREN = {
    "together": "A depth-first search generates all of a node's children together.",
    "one-by-one": (
        "A depth-first search generates a child, and judges whether it is a repeat, "
        "only when it turns to it."
    ),
}
# Children that come one by one never wait together, so `ties` only says which comes first.
_FIRST_CHILD = {
    "oldest": "to the first successor",
    "newest": "to the last successor",
    "alphabetical": "to the first in alphabetical order",
}


def conventions_of(case: SearchCase, strategy: Strategy, in_play: InPlay) -> list[Convention]:
    """Those of a part's strategy, or of one like it."""
    return [
        _algorithm(case),
        *_own_rule(case),
        _successors(case.problem, strategy, in_play),
        *_children(case, strategy),
        _ties(strategy, in_play),
        Convention("duplicates", DUPLICATES[strategy.duplicates], in_play.duplicates),
        *_depth_limit(case, strategy),
        _ending(case, strategy),
    ]


def state_notation(case: SearchCase) -> list[Convention]:
    """For an answer that has states in it. Most kinds need it only if the instance is hidden."""
    notation = case.problem.notation()
    stated = notation if case.problem.states_notation else ""
    return [Convention("notation", stated, if_hidden=notation)]


def _algorithm(case: SearchCase) -> Convention:
    """A key's answers name the algorithm, but an author's question may not."""
    sentence = f"The algorithm is {case.short_title}."
    return Convention("algorithm", "", in_full=sentence, named_by=case.method.names_of_algorithm())


def _own_rule(case: SearchCase) -> list[Convention]:
    """For the algorithms that courses define in several ways. A worksheet has only the choice."""
    method = case.method
    if method.algorithm == "ida-star":
        rule = (
            "IDA* cuts off a node whose 𝑓 is above the limit, before its goal test. "
            "The first limit is the start’s ℎ, and each next one the least 𝑓 that was cut off."
        )
        choice = "A node that IDA* cuts off is neither taken nor tested."
    elif method.algorithm == "beam":
        order = "extends the best first, and ends as soon as it keeps a goal"
        paths = count(method.width or 0, "path")
        rule = f"Beam search keeps the {paths} of least ℎ at each level, {order}."
        choice = f"Beam search has width {method.width}, {order}."
    elif method.algorithm != "hill-climbing":
        return []
    elif method.backtrack:
        rule = "Hill climbing tries all children in the order of their ℎ, and backs up when stuck."
        choice = "Hill climbing tries worse neighbors too, and backs up when stuck."
    else:
        enough = "lower, or equal and not yet visited" if method.sideways else "strictly lower"
        move = f"moves to the neighbor of least ℎ if that is {enough}"
        rule = f"Hill climbing {move}, and never backs up."
        sideways = "moves sideways to new states" if method.sideways else "never moves sideways"
        choice = f"Hill climbing is steepest-descent, {sideways}, and never backs up."
    return [Convention(case.short_title, rule, in_full=choice)]


def _children(case: SearchCase, strategy: Strategy) -> list[Convention]:
    if case.method.algorithm not in DEPTH_FIRST:
        return []
    is_usual = strategy.children == "together"
    return [Convention("children", _CHILDREN[strategy.children], goes_without_saying=is_usual)]


def _ties(strategy: Strategy, in_play: InPlay) -> Convention:
    if strategy.children == "one-by-one":
        sentence = f"Among a node's children, the search turns first {_FIRST_CHILD[strategy.ties]}."
        return Convention("first child", sentence, in_play.ties)
    return Convention("ties", f"A tie goes to {TIES[strategy.ties]}.", in_play.ties)


def _successors(problem: SearchProblem, strategy: Strategy, in_play: InPlay) -> Convention:
    if strategy.successors in ("listed", "reversed"):
        backwards = strategy.successors == "reversed"
        needed = problem.listed_order(backwards, in_play.parents)
        whole = problem.listed_order(backwards)
        hidden = problem.order_if_hidden(backwards) or whole
    else:
        needed = whole = hidden = f"in {strategy.successors.replace('-', ' ')} order"
    return Convention(
        "successors",
        f"Successors are generated {needed}.",
        matters=in_play.successors,
        in_full=f"Successors are generated {whole}.",
        if_hidden=f"Successors are generated {hidden}.",
    )


def _depth_limit(case: SearchCase, strategy: Strategy) -> list[Convention]:
    """For the algorithms that always have one. It names the algorithm, and so binds no other."""
    title, depth = capital(case.title), strategy.depth
    if case.method.algorithm == "iterative-deepening":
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
    if case.is_local:
        sentence = "The search runs until it reaches a goal or can go no further"
    if strategy.expansions is not None:
        sentence += f", but for at most {count(strategy.expansions, 'expansion')}"
    if strategy.depth is not None and not _depth_limit(case, strategy):
        sentence += f"; it expands no node at depth {strategy.depth}, where the start has depth 0"
    is_unlimited = strategy.expansions is None and strategy.depth is None
    return Convention("ending", f"{sentence}.", goes_without_saying=case.is_local and is_unlimited)
