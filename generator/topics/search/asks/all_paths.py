"""Every path that a search could return, however it breaks ties."""

from __future__ import annotations

from itertools import pairwise

from generator.answers.route_sets import RouteSet
from generator.answers.routes import Route, Visits
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working, table, unbroken
from generator.core.numbers import decimal
from generator.core.words import capital, count, listing, some, strong
from generator.topics.search.case import MEASURES, SearchCase
from generator.topics.search.conventions import conventions_of, state_notation
from generator.topics.search.shapes import visit_shape, walk_in, words_for_run
from generator.topics.search.solvers.choices import InPlay
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.tie_breaking import AllRuns, Returned, Turn, all_runs
from generator.topics.search.wording import kept_whole

_MOST_CHARACTERS = 200  # of paths in a sentence
_MOST_TURNS = 14  # a longer run shows only its ties, and so many of those
_MOST_RIVALS = 3
_ANY_TIES = Convention("ties", "A tie may go to any of the tied nodes.")


def _runs(case: SearchCase) -> AllRuns:
    if case.problem.impossible():
        return AllRuns([], may_fail=True, meets_repeats=False, order_matters=False)
    return case.remember(AllRuns, lambda: all_runs(case.problem, case.strategy, case.limits))


def _path_in_words(case: SearchCase, goal: SearchNode) -> str:
    return kept_whole(" → ".join(map(case.shown, goal.path())))


def _among(case: SearchCase, node: SearchNode, tied: list[SearchNode]) -> str:
    """A node's state, and as much of its path as tells it from the others that tie."""
    twins = [other for other in tied if other.state == node.state and other is not node]
    if not twins or not node.parent:
        return case.shown(node)
    if all(twin.parent and twin.parent.state != node.parent.state for twin in twins):
        return kept_whole(f"{case.shown(node)} via {case.shown(node.parent)}")
    return _path_in_words(case, node)


def _turn_in_words(case: SearchCase, turn: Turn) -> str:
    taken = _among(case, turn.node, turn.tied) + unbroken(f" [{case.number(turn.node)}]")
    rivals = [_among(case, node, turn.tied) for node in turn.tied if node is not turn.node]
    return f"{strong(taken)} before {some(rivals, _MOST_RIVALS)}" if rivals else taken


def _run_in_words(case: SearchCase, run: Returned) -> str:
    """A long run has dots for the turns that it leaves out."""
    shown = list(range(len(run.turns)))
    if len(shown) > _MOST_TURNS:
        shown = [i for i in shown[:-1] if len(run.turns[i].tied) > 1][:_MOST_TURNS] + shown[-1:]
    words = []
    for before, i in pairwise([-1, *shown]):
        words += ["…"] * (i > before + 1) + [_turn_in_words(case, run.turns[i])]
    return "; ".join(words)


class AllPaths(Ask[SearchCase]):
    """`ties` has no bearing on it."""

    name = "paths"
    spellings = ("all-paths", "possible-paths")

    def question(self, case: SearchCase) -> str:
        return f"Give every path that {case.title} could return."

    def needs(self, case: SearchCase) -> str:
        return case.method.need_algorithm("astar", "greedy", "uniform-cost") or case.need_run()

    def conventions(self, case: SearchCase) -> list[Convention]:
        runs = _runs(case)
        choices = InPlay(False, runs.order_matters, runs.meets_repeats)
        stated = conventions_of(case, case.strategy, choices)
        return [*state_notation(case), *stated, _ANY_TIES]

    def value(self, case: SearchCase) -> Json:
        return [list(map(case.label, run.goal.path())) for run in _runs(case).returned]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        runs = _runs(case)
        if not runs.returned:
            yield Answer(f"{strong('No path')} is found, however ties are broken.")
            yield Argument(*case.problem.impossible())
            return
        if sum(run.goal.depth + 1 for run in runs.returned) > case.limits.tree:
            raise case.limits.past_tree("ask for `path`", "list", "states")
        paths = [_path_in_words(case, run.goal) for run in runs.returned]
        fits = sum(map(len, paths)) <= _MOST_CHARACTERS
        which = f": {listing(map(strong, paths))}" if fits else ", as in the table"
        number = count(len(paths), "path") if len(paths) > 1 else "only one path"
        yield Answer(f"{capital(case.title)} can return {number}{which}.")
        rows = (
            (path, decimal(run.goal.g), _run_in_words(case, run))
            for path, run in zip(paths, runs.returned, strict=True)
        )
        measure = MEASURES[case.algorithm.measure]
        header = "Path", "Cost", f"Nodes taken [{measure}] in one run that returns it"
        yield table(header, rows, "lrl", is_answer=not fits)
        has_ties = any(len(turn.tied) > 1 for run in runs.returned for turn in run.turns)
        drops_equals = runs.meets_repeats and case.strategy.duplicates == "cheaper"
        yield Working(
            "" if has_ties else "No tie arises in the frontier.",
            "Some other ways of breaking ties find no path." if has_ties and runs.may_fail else "",
            "Of two equally cheap paths to a state, the later is dropped." if drops_equals else "",
        )

    def shape(self, case: SearchCase) -> RouteSet:
        strategy = case.strategy
        # A search that may go round through the start has endless runs, unless it is limited.
        is_limited = strategy.depth is not None or strategy.expansions is not None
        route = Route(visit_shape(case.problem), walk_in(case.problem))
        paths = RouteSet(route, may_revisit_start=strategy.duplicates == "keep" and is_limited)
        return paths.called(f"path routes solutions possible {words_for_run(case)}")

    def fault(self, case: SearchCase, theirs: frozenset[Visits], right: frozenset[Visits]) -> str:
        extra = sorted(" → ".join(each.state for each in path) for path in theirs - right)
        return f"no way of breaking ties returns {extra[0]}" if extra else "a path is missing"

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        returned = _runs(case).returned
        longest = max((len(run.turns) for run in returned), default=0)
        return Difficulty(longest, same=(min(len(returned), 2),))
