"""What alpha-beta skips, and why."""

from __future__ import annotations

from generator.answers.lists import AnyOrder, InOrder
from generator.answers.nodes import CUT_NOTE, CutShape, LeafSet, NodeSet, TypedCut
from generator.answers.nothing import OrNone
from generator.answers.shape import Json, Judgement, wrong_because
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import Alongside, Answer, Once, Steps, Working
from generator.core.words import agree, count, listing, strong
from generator.topics.games import conventions, shapes
from generator.topics.games.asks import search_tables
from generator.topics.games.asks.base import (
    HISTORY,
    REASONS,
    GameAsk,
    remark_on_window,
    room_to_mark,
)
from generator.topics.games.bounds import comparison
from generator.topics.games.case import GameCase
from generator.topics.games.marks import Marks, Shows
from generator.topics.games.names import ON_THE_ARC_TO
from generator.topics.games.players import player_name
from generator.topics.games.solvers.alphabeta import Cutoff
from generator.topics.games.solvers.minimax import Position

_MOST_SUBTREES_NAMED = 30
_MOST_BLANK_ROWS = 60


def _tops(case: GameCase) -> list[Position]:
    """The top node of each pruned subtree."""
    return [node for node in case.pruned if node.parent not in case.pruned]


def _cutoff_json(cutoff: Cutoff) -> Json:
    return {"arc": cutoff.arc, "kind": cutoff.kind}


def _shows_history(figure: Placed) -> bool:
    return bool(figure.name) and Marks(figure.marks).follow_search


def _has_mark(figure: Placed, shows: Shows) -> bool:
    """Whether this ask or an earlier one has put such a mark on the figure."""
    return shows in Marks(figure.marks)


def _kinds_convention(case: GameCase) -> Convention:
    sentence = conventions.CUTOFF_KINDS
    if case.method.bounds and case.problem.has_chance():
        sentence += f" {conventions.CHANCE_CUTOFF_KINDS}"
    return Convention("kinds of cut-off", sentence)


class PruningAsk(GameAsk):
    """An ask about the run of alpha-beta."""

    algorithms = ("alpha-beta",)

    def conventions(self, case: GameCase) -> list[Convention]:
        """That on addresses does not depend on the run, or its absence would tell of the answer."""
        found = case.conventions()
        return found if case.names.names_all else [*found, conventions.of_addresses()]

    def room(self, case: GameCase) -> RoomNeeded:
        return room_to_mark(case, RoomNeeded("list", len(self.value(case))))

    def working(self, case: GameCase, figure: Placed) -> Steps:
        """The reason for each cut-off, with alpha and beta unless the figure has them."""
        inner = search_tables.inner_visits(case)
        if not _shows_history(figure):
            if _has_mark(figure, Shows.CUTOFFS):
                return  # the list of cut-offs came with both
            # The arithmetic of chance nodes is too wide for a column of the history.
            has_sums = any(visit.intervals for visit in inner)
            history = search_tables.history_table(case, with_cutoffs=not has_sums)
            yield Once(HISTORY, history)
            if has_sums:
                yield Once(REASONS, search_tables.reasons_table(case))
            return
        yield Once(REASONS, search_tables.reasons_table(case))


class Pruned(PruningAsk):
    """Every node that is never visited."""

    name = "pruned"

    def question(self, case: GameCase) -> str:
        return "Which nodes does alpha-beta prune?"

    def named(self, case: GameCase) -> list[Position]:
        """The nodes that the answer names."""
        tops = _tops(case)
        return tops if len(tops) <= _MOST_SUBTREES_NAMED else []

    def value(self, case: GameCase) -> Json:
        return [node.address for node in case.pruned]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.PRUNED, show=True)

    def asks_for_figure(self, case: GameCase) -> bool:
        return True

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        yield Answer(self.in_words(case, figure))
        yield from self.working(case, figure)

    def in_words(self, case: GameCase, figure: Placed) -> str:
        pruned, tops = case.pruned, self.named(case)
        if not pruned:
            return f"Alpha-beta {strong('prunes nothing')} in {figure.name}."
        share = f"{len(pruned):,} of the {len(list(case.tree.walk())):,} nodes"
        sentence = f"Alpha-beta prunes {share}, circled in {figure.name}"
        if tops:
            sentence += f": {strong(case.names.listed(tops))}"
        if tops and len(pruned) > len(tops):
            sentence += f", with everything below {agree(len(tops), 'it', 'them')}"
        return f"{sentence}."

    def shape(self, case: GameCase) -> NodeSet:
        return NodeSet(shapes.outline_of(case)).called("prunes nodes alpha-beta")

    def judge(self, case: GameCase, theirs: frozenset[str], right: frozenset[str]) -> Judgement:
        """To name all the leaves is as blind as to name all the nodes."""
        candidates = len({*case.pruned, *case.leaves()})
        return AnyOrder(self.shape(case).item, candidates).compare(theirs, right)


class PrunedLeaves(PruningAsk):
    """The leaves that are never visited, by their numbers."""

    name = "pruned-leaves"

    def question(self, case: GameCase) -> str:
        return f"Which leaves, numbered{case.from_the_left}, does alpha-beta prune?"

    def conventions(self, case: GameCase) -> list[Convention]:
        found = case.conventions()
        if not all(map(case.names.has_name, search_tables.inner_visits(case))):
            found.append(conventions.of_addresses(in_working_only=True))
        return found

    def value(self, case: GameCase) -> Json:
        reached = case.visits_in(case.tree)
        return [number for number, leaf in enumerate(case.leaves(), 1) if leaf not in reached]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.PRUNED, Shows.LEAF_NUMBERS, show=True)

    def asks_for_figure(self, case: GameCase) -> bool:
        return True

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        numbers = self.value(case)
        if numbers:
            which = strong(f"{agree(len(numbers), 'leaf', 'leaves')} {listing(numbers)}")
            where = f"counted{case.from_the_left} and circled in {figure.name}"
            yield Answer(f"Alpha-beta prunes {which}, {where}.")
        else:
            yield Answer(f"Alpha-beta {strong('prunes no leaf')} of {figure.name}.")
        yield from self.working(case, figure)

    def shape(self, case: GameCase) -> LeafSet:
        return LeafSet(shapes.outline_of(case)).called("prunes alpha-beta")

    def room(self, case: GameCase) -> RoomNeeded:
        """Numbers are written out, so a tree to mark is no room for them."""
        if case.problem.tree_is_given:
            return RoomNeeded("list", len(case.leaves()))
        return super().room(case)


class Cutoffs(PruningAsk):
    """Each cut-off's arc and kind, in order."""

    name = "cutoffs"
    title = "Cut-offs"

    def question(self, case: GameCase) -> str:
        return "List the cut-offs in order."

    def conventions(self, case: GameCase) -> list[Convention]:
        return [*super().conventions(case), _kinds_convention(case)]

    def value(self, case: GameCase) -> Json:
        return [_cutoff_json(cutoff) for cutoff in case.pruning.cutoffs]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.CUTOFFS, show=False)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        number = len(case.pruning.cutoffs)
        # An ask for the pruned nodes has marked the figure, and so it came with the history.
        follows_pruned = _has_mark(figure, Shows.PRUNED) and not _shows_history(figure)
        covers = [REASONS, HISTORY] if follows_pruned else [REASONS]
        if number:
            total = f"{agree(number, 'is', 'are')} {count(number, 'cut-off')}"
            bars = f" and marked in {figure.name}" if figure.name else ""
            yield Answer(f"There {total}, listed in the table{bars}.", covers=covers)
            yield search_tables.cutoffs_table(case)
        else:
            yield Answer(f"There is {strong('no cut-off')}.", covers=covers)
        if _shows_history(figure):
            return
        history = search_tables.history_table(case, with_cutoffs=False)
        if follows_pruned:
            # In the same part, this history replaces that ask's. An earlier part's is enough.
            yield Alongside((Pruned.name, PrunedLeaves.name), [history])
        else:
            yield Once(HISTORY, history)

    def shape(self, case: GameCase) -> InOrder[TypedCut]:
        return InOrder(CutShape(shapes.outline_of(case)), note=CUT_NOTE).called("cut offs")

    def judge(
        self, case: GameCase, theirs: tuple[TypedCut, ...], right: tuple[TypedCut, ...]
    ) -> Judgement:
        true = iter(case.pruning.cutoffs)
        meant = tuple(shapes.as_meant(case, typed, next(true, None)) for typed in theirs)
        return super().judge(case, meant, right)

    def room(self, case: GameCase) -> RoomNeeded:
        if len(case.pruning.cutoffs) > _MOST_BLANK_ROWS:
            return RoomNeeded("list", len(case.pruning.cutoffs))
        blank = search_tables.blank_cutoffs_table(case)
        return RoomNeeded("table", len(blank.rows), blank)

    def step_fault(self, case: GameCase, step: int, theirs: TypedCut) -> str:
        right = case.pruning.cutoffs[step]
        _, arc, place = shapes.as_meant(case, theirs, right)
        if (arc, place) == (right.arc, "arc"):
            if right.terms:
                side = "low" if right.kind == "alpha" else "high"
                return f"the arc is right, but an average that is too {side} is {right.kind}"
            player = player_name(case.problem, right.node.state)
            return f"the arc is right, but a cut-off below a {player} node is {right.kind}"
        due = f"below {case.names.in_sentence(right.node)}, where {comparison(case, right)}"
        if arc == right.node.address:
            name = case.names.in_sentence(right.node)
            return f"as written, this skips {name} itself, but the next cut-off is {due}"
        side = "below" if place == "below" else "at"
        where = f"{side} {case.names.by_address.get(arc, arc)}"
        return f"you cut {where}, but the next cut-off is {due}"


class FirstCutoff(PruningAsk):
    """The first of them, if there is one."""

    name = "first-cutoff"
    title = "First cut-off"

    def question(self, case: GameCase) -> str:
        return "Where is the first cut-off, and is it alpha or beta?"

    def conventions(self, case: GameCase) -> list[Convention]:
        return [*super().conventions(case), _kinds_convention(case)]

    def value(self, case: GameCase) -> Json:
        return _cutoff_json(case.first_cutoff) if case.first_cutoff else None

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.FIRST_CUTOFF, show=False)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        first = case.first_cutoff
        if not first:
            yield Answer(f"There is {strong('no cut-off')}: alpha-beta visits every node.")
            return
        where = strong(f"{first.kind}, {ON_THE_ARC_TO} {case.names.of(case.skipped(first)[0])}")
        bar = f", marked by a bar in {figure.name}" if figure.name else ""
        yield Answer(f"The first cut-off is {where}{bar}.")
        yield from remark_on_window(case)
        yield Working(self.reason(case, first))

    def reason(self, case: GameCase, cutoff: Cutoff) -> str:
        """Why the rest of the node's children can be skipped."""
        player = "Chance" if cutoff.terms else player_name(case.problem, cutoff.node.state)
        bound = "at most" if cutoff.kind == "alpha" else "at least"
        seen = count(len(cutoff.node.children), "child", "children")
        name = case.names.in_sentence(cutoff.node)
        worth = f"{bound} {case.problem.number(cutoff.node.value)}"
        source = search_tables.source_of_bound(case, cutoff)
        effect = "bring it inside the window"
        if cutoff.bound.source or search_tables.is_leaf_bound(case, cutoff):
            effect = "change the result"
        return (
            f"{player} moves at {name}, which after {seen} is worth {worth}. "
            f"As {comparison(case, cutoff)}, the bound set by {source}, "
            f"its other children cannot {effect}."
        )

    def shape(self, case: GameCase) -> OrNone[TypedCut]:
        return OrNone(CutShape(shapes.outline_of(case)), "there is no cut-off").called("cut off")

    def room(self, case: GameCase) -> RoomNeeded:
        return room_to_mark(case, RoomNeeded("line"))

    def judge(self, case: GameCase, theirs: TypedCut | None, right: TypedCut | None) -> Judgement:
        meant = theirs and shapes.as_meant(case, theirs, case.first_cutoff)
        if meant and right and meant != right == meant._replace(kind=right.kind):
            return wrong_because("the arc is right, but not the kind")
        return super().judge(case, meant, right)
