"""The order in which a search takes and expands its nodes."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.words import capital, count, series, strong
from generator.topic.ask import Json, RoomNeeded
from generator.topic.forms import InOrder
from generator.topic.marks import Placed
from generator.topic.working import Answer, Steps, once, table
from generator.topics.search.answers import nodes_in_order
from generator.topics.search.asks.run import RunAsk, remark_on_loss
from generator.topics.search.case import SearchCase
from generator.topics.search.method import TIES
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.search import Round

_MOST_IN_A_SENTENCE = 40
# A table has this many states in a row, or fewer if their names are long.
_SHORT_NAMES_IN_A_ROW, _LONG_NAMES_IN_A_ROW = 10, 4
_LONGEST_SHORT_NAME = 7


def _waiting_before(round_: Round, step: int) -> list[SearchNode]:
    """The frontier as the search chooses its node for `step`, counted from 1."""
    joined = (node for node in round_.nodes if node.born < step)
    return [node for node in joined if not node.departed or node.departed >= step]


def _in_a_row(case: SearchCase, nodes: list[SearchNode]) -> str:
    return series([case.shown(node) for node in nodes]) or "none"


def _rows(case: SearchCase, nodes: list[SearchNode]) -> Iterator[tuple[int, str]]:
    """A long sequence as rows, each with the number of its first step."""
    is_short = len(case.shown(nodes[0])) <= _LONGEST_SHORT_NAME
    width = _SHORT_NAMES_IN_A_ROW if is_short else _LONG_NAMES_IN_A_ROW
    for start in range(0, len(nodes), width):
        yield start + 1, _in_a_row(case, nodes[start : start + width])


class Order(RunAsk):
    """The states as they are taken from the frontier, a goal included."""

    name = "order"
    example = "state, state, ...; put brackets around a state with commas, as in (1,2)"

    def nodes(self, round_: Round) -> list[SearchNode]:
        """Those of one round that the answer lists."""
        return round_.taken

    def does(self, what: str) -> str:
        """What the search does to them."""
        return f"takes{what} from the frontier"

    def all_nodes(self, case: SearchCase) -> list[SearchNode]:
        """Those of every round."""
        return [node for round_ in case.rounds for node in self.nodes(round_)]

    def question(self, case: SearchCase) -> str:
        return f"List, in order, the states that {case.title} {self.does('')}."

    def value(self, case: SearchCase) -> Json:
        return [case.label(node) for node in self.all_nodes(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        nodes = self.all_nodes(case)
        if len(nodes) > case.limits.tree:
            smaller = case.method.tighten("expansions", "depth")
            remedy = f"{smaller}, or ask only for `path` or `cost`"
            raise case.limits.past_tree(remedy, "list", "entries")
        lead = f"{capital(case.title)} {self.does(' ' + count(len(nodes), 'node'))}"
        ending = once(case.ending())
        if case.algorithm.deepens:
            yield Answer(f"{lead}, round by round as in the table.", ending)
            rounds = ((round_.limit, _in_a_row(case, self.nodes(round_))) for round_ in case.rounds)
            yield table(("Limit", "In order"), rounds, "rl")
        elif len(nodes) > _MOST_IN_A_SENTENCE:
            yield Answer(f"{lead}, in the order of the table.", ending)
            yield table(("From step", "In order"), _rows(case, nodes), "rl")
        elif nodes:
            yield Answer(f"{lead}: {strong(_in_a_row(case, nodes))}.", ending)
        else:
            yield Answer(f"{lead}.", ending)
        yield remark_on_loss(case)

    def form(self, case: SearchCase) -> InOrder[str]:
        return nodes_in_order(case.problem, self.all_nodes(case), case.algorithm.deepens)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("list", len(self.all_nodes(case)))

    def step_fault(self, case: SearchCase, step: int, theirs: str) -> str:
        steps = [(round_, node) for round_ in case.rounds for node in self.nodes(round_)]
        round_, right = steps[step]
        due = case.label(right)
        if theirs.startswith(f"{due} ["):
            return f"{due} is next, but the number beside it is wrong"
        if right.departed == 1:
            beginning = "each round" if case.algorithm.deepens else "a search"
            return f"you took {theirs}, but {beginning} begins with {due}"
        frontier = _waiting_before(round_, right.departed)
        waiting = [node for node in frontier if case.label(node) == theirs]
        was_taken = theirs in map(case.label, round_.taken[: right.departed - 1])
        if was_taken and (not waiting or case.strategy.duplicates == "expanded"):
            return f"you took {theirs}, but it was taken before; {due} is next"
        if not waiting:
            return f"you took {theirs}, but it is not on the frontier; {due} is next"
        return self.why_not_first(case, round_, min(waiting, key=case.algorithm.priority), right)

    def why_not_first(
        self, case: SearchCase, round_: Round, theirs: SearchNode, right: SearchNode
    ) -> str:
        """Why one waiting node goes before another."""
        took, due = case.label(theirs), case.label(right)
        if case.algorithm.priority(theirs) == case.algorithm.priority(right):
            tie = f"a tie goes to {TIES[case.strategy.ties]}"
            return f"you took {took}, but {due} also has {case.priority(right)}, and {tie}"
        return f"you took {took} ({case.priority(theirs)}), but {due} has {case.priority(right)}"


class Expanded(Order):
    """The states whose successors were generated."""

    name = "expanded"

    def nodes(self, round_: Round) -> list[SearchNode]:
        return round_.expanded()

    def does(self, what: str) -> str:
        return f"expands{what}"

    def why_not_first(
        self, case: SearchCase, round_: Round, theirs: SearchNode, right: SearchNode
    ) -> str:
        if theirs.depth != round_.limit:
            return super().why_not_first(case, round_, theirs, right)
        fault = f"you expanded {case.label(theirs)}, but it is at the depth limit"
        return f"{fault}; {case.label(right)} is next"
