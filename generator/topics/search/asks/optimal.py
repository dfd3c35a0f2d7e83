"""Whether an algorithm is sure to find a cheapest path."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.shape import Json
from generator.contract.ask import EXPLAIN
from generator.contract.case import Convention
from generator.contract.comparing import Sibling, SideBySide
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Fallback, Once, Step, Steps, Working, table
from generator.core.errors import LimitError
from generator.core.limits import Limits
from generator.core.numbers import Exact, decimal
from generator.core.records import NamedTuple
from generator.core.words import capital, strong
from generator.topics.search.asks.arguments import admissibility, consistency, where_judged
from generator.topics.search.asks.heuristic import SearchVerdict
from generator.topics.search.asks.run import LOST_PATH
from generator.topics.search.case import SearchCase, cheapest_cost
from generator.topics.search.conventions import conventions_of
from generator.topics.search.problem import Reasons
from generator.topics.search.solvers.best_first import Round, Strategy
from generator.topics.search.solvers.choices import NONE_IN_PLAY, in_play
from generator.topics.search.solvers.heuristics import Space
from generator.topics.search.solvers.search import search

_WHY_ASTAR_IS_RIGHT = (
    "So A* takes no dearer goal while a node of a cheapest path waits: that node has a lower 𝑓."
)
_WHY_IDA_STAR_IS_RIGHT = (
    "So no limit passes the 𝑓 of a cheapest goal, and a dearer goal is always cut off."
)
_GUARANTEE = "the argument for the guarantee"
# An example is not worth a search of more nodes than this.
_SHORT_RUN = 20_000


class Guarantee(NamedTuple):
    """A verdict with its argument."""

    holds: bool
    reasons: Reasons

    def then(self, *steps: str) -> Guarantee:
        """The same verdict, with more steps in its argument."""
        return Guarantee(self.holds, (*self.reasons, *steps))


def _yes(*reasons: str) -> Guarantee:
    return Guarantee(True, reasons)


def _no(*reasons: str) -> Guarantee:
    return Guarantee(False, reasons)


def _to_the_end(case: SearchCase) -> Strategy:
    """The part's own strategy, less the limits that only cut the drawing short."""
    limit_is_the_point = case.method.algorithm in ("dfs", "depth-limited")
    depth = case.strategy.depth if limit_is_the_point else None
    return case.strategy._replace(expansions=None, depth=depth)


def _run_to_the_end(case: SearchCase, limits: Limits) -> Round:
    return search(case.problem, _to_the_end(case), limits)[-1]


def _if_admissible(case: SearchCase) -> Guarantee:
    """For IDA*, and for A* that may reopen states."""
    if case.overestimate:
        need = "The guarantee needs an admissible ℎ, and this one is not."
        return _no(need, *admissibility(case))
    if not case.problem.proof() and not case.problem.impossible():
        lowest = min((case.space.h[goal] for goal in case.space.goals), default=0)
        if lowest < 0 and case.space.overestimate(-lowest):
            fault = f"it is {decimal(lowest)} at a goal, so a dear goal can look cheap"
            return _no(f"ℎ is admissible{where_judged(case)}, but {fault}.")
    why = _WHY_IDA_STAR_IS_RIGHT if case.algorithm.deepens else _WHY_ASTAR_IS_RIGHT
    return _yes(*admissibility(case), f"Thus ℎ is admissible{where_judged(case)}.", why)


def _if_consistent(case: SearchCase) -> Guarantee:
    """For A* that never reopens a state."""
    if case.inconsistency:
        need = "As repeated states are never reopened, the guarantee needs a consistent ℎ"
        return _no(f"{need}, and this one is not.", *consistency(case))
    found = _yes(*consistency(case))
    found = found.then(f"Thus ℎ is consistent{where_judged(case)}, and so never overestimates.")
    found = found.then(_WHY_ASTAR_IS_RIGHT)
    if case.strategy.duplicates == "expanded":
        return found.then(
            "With a consistent ℎ, a state is first expanded by a cheapest route, so none is lost."
        )
    proof = case.problem.proof()
    if proof and proof.strict and not case.problem.impossible():
        return found.then(*proof.strict, "So dropping duplicates loses nothing.")
    return _despite_discarding(case, found, "ℎ is consistent, but the")


def _despite_discarding(case: SearchCase, otherwise: Guarantee, lead: str) -> Guarantee:
    """Under `discard`, a guarantee holds only if no cheaper arrival is dropped."""
    if case.problem.impossible():
        return otherwise.then("Here no goal can be reached, so there is no path to miss.")
    loss = _run_to_the_end(case, case.limits).loss
    if not loss:
        safe = f"run to the end, {case.title} drops no cheaper arrival"
        return otherwise.then(f"Dropping duplicates loses nothing here: {safe}.")
    return _no(
        f"{lead} first arrival at a state need not be the cheapest.",
        f"Run to the end, {case.title} reaches {case.problem.shown(loss.state)} "
        f"with 𝑔 = {decimal(loss.kept)}, and later drops an arrival with 𝑔 = {decimal(loss.g)}.",
    )


def _despite_early_test(case: SearchCase, otherwise: Guarantee) -> Guarantee:
    """With the goal test on generation, a guarantee holds only if this run bears it out."""
    if not otherwise.holds or case.strategy.goal_test == "removal" or case.problem.impossible():
        return otherwise
    goal = _run_to_the_end(case, case.limits).goal
    cheapest = cheapest_cost(case.problem, case.limits)
    stopping = "Stopping at the first goal generated"
    if goal and cheapest is not None and goal.g > cheapest:
        costs = f"costs {decimal(goal.g)}, and the cheapest path {decimal(cheapest)}"
        return _no(f"{stopping} voids the guarantee: here that goal {costs}.")
    return otherwise.then(f"{stopping} can void this, but on this instance it does not.")


def _of_astar(case: SearchCase) -> Guarantee:
    never_reopens = case.strategy.duplicates in ("expanded", "discard")
    found = _if_consistent(case) if never_reopens else _if_admissible(case)
    return _despite_early_test(case, found)


def _of_uniform_cost(case: SearchCase) -> Guarantee:
    reason = "The search takes nodes in the order of their path costs, and no move costs below 0."
    found = _yes(reason)
    if case.strategy.duplicates == "discard":
        found = _despite_discarding(case, found, "The")
    return _despite_early_test(case, found)


def _step_costs(case: SearchCase) -> list[Exact]:
    """The costs of moves, lowest first. A walk through the states stops once it has seen two."""
    known = case.problem.step_costs()
    if known is not None:
        return sorted(set(known))
    space = Space(case.problem, lambda state: 0, case.limits)
    costs: set[Exact] = set()
    for _ in space.stages():
        costs = {cost for steps in space.steps for _, cost in steps}
        if len(costs) > 1:
            break
    return sorted(costs)


def _of_fewest_moves(case: SearchCase) -> Guarantee:
    if case.algorithm.deepens and case.strategy.duplicates in ("expanded", "discard"):
        fault = (
            "The search may first meet a state deep in the tree, "
            "and then drop a shorter route to it as a duplicate."
        )
        return _no(fault, _example(case))
    costs = _step_costs(case)
    if len(costs) > 1:
        spread = f"a move can cost {decimal(costs[0])} or {decimal(costs[-1])}"
        fault = f"The search finds a path of fewest moves, but {spread}."
        return _no(fault, _example(case))
    return _yes("The search finds a path of fewest moves, and all moves cost the same.")


def _of_the_rest(case: SearchCase) -> Guarantee:
    guide = "ℎ" if case.algorithm.informed else "depth"
    fault = f"The search chooses nodes by {guide} alone, whatever their paths cost."
    return _no(fault, _example(case))


def _costs(case: SearchCase) -> tuple[Exact | None, Exact | None] | None:
    """Those of the path found and of a cheapest one, if they are quick to find out."""
    limits = case.limits._replace(search=min(case.limits.search, _SHORT_RUN))
    try:
        goal = _run_to_the_end(case, limits).goal
        cheapest = cheapest_cost(case.problem, limits)
    except LimitError:
        return None
    return goal.g if goal else None, cheapest


def _dearer_path(case: SearchCase) -> str:
    """It says `can`, as it does not state how ties are broken."""
    found, cheapest = _costs(case) or (None, None)
    if found is None or cheapest is None or found <= cheapest:
        return ""
    costs = f"{decimal(found)}, where the cheapest costs {decimal(cheapest)}"
    return f"Here it can return a path that costs {costs}."


def _example(case: SearchCase) -> str:
    """What the search does on this instance."""
    if not (costs := _costs(case)):
        return ""
    found, cheapest = costs
    if cheapest is None:
        return "Here no goal can be reached at all."
    if found is None:
        return f"Here it finds no path, though one costs {decimal(cheapest)}."
    if found > cheapest:
        return f"Here its path costs {decimal(found)}, and the cheapest costs {decimal(cheapest)}."
    return f"Here it happens to find a cheapest path, of cost {decimal(cheapest)}."


_GUARANTEES = {
    "astar": _of_astar,
    "ida-star": _if_admissible,
    "uniform-cost": _of_uniform_cost,
    "bfs": _of_fewest_moves,
    "iterative-deepening": _of_fewest_moves,
}


def _guarantee(case: SearchCase) -> Guarantee:
    return _GUARANTEES.get(case.method.algorithm_in_force, _of_the_rest)(case)


def _may_cite_a_run(case: SearchCase) -> bool:
    """Whether the argument may turn on what the search does on this instance."""
    strategy = case.strategy
    is_textbook = strategy.duplicates != "discard" and strategy.goal_test == "removal"
    return not (case.algorithm.weighs_costs and is_textbook)


def _aside(case: SearchCase) -> str:
    """Says that the part's limits are lifted for this question."""
    strategy = _to_the_end(case)
    if strategy.depth != case.strategy.depth:
        return ", run to the end with no depth limit,"
    return "" if strategy == case.strategy else ", run to the end,"


def _across_guarantees(siblings: Sequence[Sibling]) -> list[list[Step]]:
    """One table for the parts that ask this of different searches. The first of them prints it."""
    if len({each.case.strategy for each in siblings}) < 2:
        return [[] for _ in siblings]
    rows = []
    for label, case, _ in siblings:
        holds, reasons = _guarantee(case)
        why = " ".join(filter(None, reasons))
        rows.append((label, capital(case.title), strong("yes" if holds else "no"), why))
    shared = table(("Part", "Search", "Optimal", "Why"), rows, "llll")._replace(role="shared")
    return [[Working(covers=[_GUARANTEE]), shared] for _ in siblings]


class Optimal(SearchVerdict):
    """For the part's own algorithm, or A* if it names none."""

    name = "optimal"

    def question(self, case: SearchCase) -> str:
        guided = " with this ℎ" if case.algorithm.informed else ""
        subject = f"{case.title}{guided}{_aside(case)}"
        return f"Is {subject} guaranteed to find a cheapest path?{EXPLAIN}"

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic() if case.algorithm.informed else ""

    def conventions(self, case: SearchCase) -> list[Convention]:
        strategy = _to_the_end(case)
        choices = NONE_IN_PLAY
        if _may_cite_a_run(case):
            choices = in_play(case.problem, strategy, case.limits, "taken", tries_other_rules=False)
        return conventions_of(case, strategy, choices._replace(duplicates=True))

    def value(self, case: SearchCase) -> Json:
        return _guarantee(case).holds

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        holds, reasons = _guarantee(case)
        verdict, verb = ("Yes", "is") if holds else ("No", "is not")
        subject = f"{case.title}{_aside(case)}"
        yield Answer(f"{strong(verdict)}, {subject} {verb} guaranteed a cheapest path.")
        yield Once[Step](_GUARANTEE, Argument(*reasons))
        # The arguments about the other searches have their own examples.
        if not holds and case.algorithm.weighs_costs and case.strategy.goal_test == "removal":
            yield Fallback[Step](LOST_PATH, Working(_dearer_path(case)))

    def side_by_side(self, case: SearchCase) -> SideBySide:
        return SideBySide(case.problem, _across_guarantees)
