"""For which values of an unknown leaf something holds."""

from __future__ import annotations

from generator.answers.intervals import Intervals, IntervalUnion, RealInterval, union
from generator.answers.shape import Json
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Steps, table, unbroken
from generator.core.words import capital, strong
from generator.document.blocks import Table
from generator.topics.games import conventions
from generator.topics.games.asks.base import GameAsk
from generator.topics.games.asks.conditions import LeafCondition, condition_of
from generator.topics.games.backing_up import in_terms_of_unknown, short_name
from generator.topics.games.case import GameCase
from generator.topics.games.kinds.game_tree_aims import SoThat
from generator.topics.games.kinds.game_tree_layers import LayeredTree
from generator.topics.games.marks import Shows
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.minimax import Position
from generator.topics.games.unknown_cases import UnknownCase, UnknownOutcome, cases_of

_OPERATIONS_PER_NODE = 30


def _posed(case: GameCase) -> tuple[LayeredTree, SoThat]:
    game = case.problem
    assert isinstance(game, LayeredTree)
    assert game.so_that
    return game, game.so_that


def _condition(case: GameCase) -> LeafCondition:
    return case.remember(LeafCondition, lambda: condition_of(case, _posed(case)[1]))


def _cases(case: GameCase) -> list[UnknownCase]:
    game, _ = _posed(case)
    return case.remember(cases_of, lambda: cases_of(case, game, _condition(case).observe))


def _answer(case: GameCase) -> Intervals:
    return union(interval for interval, outcome in _cases(case) if outcome.holds)


def _in_symbols(case: GameCase, interval: RealInterval) -> str:
    return unbroken(interval.in_symbols(case.problem.letter, case.problem.number))


def _above_unknown(case: GameCase) -> list[Position]:
    """From the unknown leaf's parent up to the root."""
    nodes = case.unlimited().tree.walk()
    return [n for n in nodes if n.children and case.problem.depends_on_unknown(n.state)][::-1]


def _by_cases(case: GameCase, node: Position) -> str:
    """A node's exact value, as in "x if x ≤ 9; 9 if x > 9"."""

    def observe(run: GameRuns) -> UnknownOutcome:
        value = run.exact(node)
        return UnknownOutcome(True, (run.problem.number(value),), numbers=(value,))

    cases = cases_of(case, _posed(case)[0], observe)
    if len(cases) == 1:
        return cases[0][1].cells[0]
    return "; ".join(
        unbroken(f"{outcome.cells[0]} if {_in_symbols(case, interval)}")
        for interval, outcome in cases
    )


def _nodes_table(case: GameCase) -> Table:
    whole = case.unlimited()
    rows = (
        (short_name(whole, node), in_terms_of_unknown(whole, node), _by_cases(case, node))
        for node in _above_unknown(case)
    )
    header = f"Node above {case.problem.letter}", "Backed up from", "Value"
    return table(header, rows, "lll")._replace(role="shared")


class UnknownRange(GameAsk):
    """The values of the `unknown` leaf for which `so-that` holds."""

    name = "range"

    def uses_unknown(self, case: GameCase) -> bool:
        return False

    def needs(self, case: GameCase) -> str:
        game = case.problem
        if not isinstance(game, LayeredTree) or not game.letter:
            return "a `game-tree` with an unknown; add `unknown: x`, and type one leaf as `x`"
        if not game.so_that:
            return "a condition; add one to `given`, such as `so-that: {best-move: 1}`"
        if game.so_that.is_about_pruning and game.unusual_player():
            fault = f"a condition on values, since alpha-beta cannot search {game.unusual_player()}"
            return f"{fault}; write `best-move`, `only-move` or `value` in `so-that`"
        if game.so_that.is_about_pruning:
            return case.method.need_algorithm("alpha-beta")
        return super().needs(case)

    def question(self, case: GameCase) -> str:
        return f"For which values of {case.problem.letter} {_condition(case).asked}?"

    def conventions(self, case: GameCase) -> list[Convention]:
        """Exact values do not depend on how the search goes, but the unknown keeps its bounds."""
        found = [*conventions.of_values(case), conventions.of_bounds(case)]
        if _posed(case)[1].is_about_pruning:
            found = case.conventions()
        whole = case.unlimited()
        has_address = any(short_name(whole, each) == each.address for each in _above_unknown(case))
        if has_address or (_posed(case)[1].is_about_pruning and not case.names.names_all):
            node = _condition(case).node
            found.append(conventions.of_addresses(not node or case.names.has_name(node)))
        return [*found, Convention("unknown", f"{case.problem.letter} need not be a whole number.")]

    def value(self, case: GameCase) -> Json:
        return [interval.as_json() for interval in _answer(case)]

    def figure(self, case: GameCase) -> Marked:
        return case.unlimited().marked(Shows.EXACT_VALUES, show=False)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        condition, letter = _condition(case), case.problem.letter
        values = " or ".join(_in_symbols(case, each) for each in _answer(case))
        yield Answer(
            f"{capital(condition.stated)} for {strong(values or f'no value of {letter}')}."
        )
        yield _nodes_table(case)
        rows = (
            (_in_symbols(case, interval), *outcome.cells, "yes" if outcome.holds else "no")
            for interval, outcome in _cases(case)
        )
        yield table(("Case", *condition.columns), rows, "l" * (1 + len(condition.columns)))

    def shape(self, case: GameCase) -> IntervalUnion:
        shape = IntervalUnion(case.problem.letter, case.method.strategy().leaf_range)
        return shape.called("values interval")

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: GameCase) -> Difficulty:
        """A variant's answer has as many intervals, each a point or not, and bounded as it is."""
        domain = self.shape(case).domain
        character = tuple(
            (each.start == domain.start, each.end == domain.end, each.low.value == each.high.value)
            for each in _answer(case)
        )
        runs = 2 * len(_cases(case))
        nodes = len(_posed(case)[0].states)
        return Difficulty(same=character, operations=_OPERATIONS_PER_NODE * nodes * runs)
