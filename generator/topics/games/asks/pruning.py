"""What alpha-beta skips, and why."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.words import agree, count, listing, some, strong
from generator.document.blocks import Table
from generator.topic import forms
from generator.topic.ask import Json, RoomNeeded
from generator.topic.marks import Marked, Placed
from generator.topic.working import Answer, Once, Step, Steps, Working, table, unbroken
from generator.topics.games.answers import cutoffs_in, leaf_numbers, one_cutoff, pruned_nodes
from generator.topics.games.asks.base import GameAsk, remark_on_window
from generator.topics.games.canvas import Marks, Shows, history, result
from generator.topics.games.case import GameCase
from generator.topics.games.solvers.alphabeta import Cutoff, Visit
from generator.topics.games.solvers.minimax import Position

_ADDRESSES = "Node 1.2 is the second child of the root’s first child, and so on."
_KINDS = "A cut-off is alpha below a MIN node, and beta below a MAX node."
_MOST_SKIPPED_NAMED, _MOST_CUTOFFS_NAMED, _MOST_SUBTREES_NAMED = 6, 8, 30


def _name(case: GameCase, node: Position) -> str:
    """A node's address, with its label if that is short."""
    address = node.address or "root"
    label = "" if case.problem.board(node.state) else case.problem.label(node.state)
    return f"{address} ({label})" if label else address


def _comparison(case: GameCase, cutoff: Cutoff) -> str:
    """As in "2 ≤ α = 3"."""
    if cutoff.kind == "beta":
        relation = "≥ β" if case.method.prune_on_equal else "> β"
    else:
        relation = "≤ α" if case.method.prune_on_equal else "< α"
    value, bound = map(case.problem.number, (cutoff.node.value, cutoff.bound.value))
    return unbroken(f"{value} {relation} = {bound}")


def _source(case: GameCase, cutoff: Cutoff) -> str:
    """What set the bound that cuts off."""
    source = cutoff.bound.source
    if not source:
        return "the starting window"
    return f"node {_name(case, source)}" if source.parent else "the root"


def _skipped(cutoff: Cutoff) -> str:
    addresses = [f"{cutoff.node.address}.{index}".lstrip(".") for index in cutoff.skipped]
    return some(addresses, _MOST_SKIPPED_NAMED)


def _cutoffs_table(case: GameCase) -> Table:
    rows = (
        (_name(case, cut.node), cut.kind, _comparison(case, cut), _source(case, cut), _skipped(cut))
        for cut in case.pruning.cutoffs
    )
    return table(("At node", "Cut-off", "Because", "Bound set by", "Skips"), rows, "lllll")


def _visits_table(case: GameCase, visits: list[Visit]) -> Table:
    game = case.problem
    cutoffs = {
        cutoff.node: f"{_comparison(case, cutoff)}: skip {_skipped(cutoff)}"
        for cutoff in case.pruning.cutoffs
    }
    rows = []
    for visit in visits:
        player = game.player(visit.state)
        rows.append(
            (
                _name(case, visit),
                player if player == "chance" else player.upper(),
                history(game, visit.alphas),
                history(game, visit.betas),
                result(game, visit),
                cutoffs.get(visit, ""),
            )
        )
    header = "Node", "Player", "Successive α", "Successive β", "Value", "Cut-off"
    return table(header, rows, "llllrl")


def _reasons(case: GameCase, figure: Placed) -> Iterator[Step]:
    """The comparison behind each cut-off, with alpha and beta unless the figure shows them."""
    inner = [visit for visit in case.pruning.visits if visit.children]
    if len(inner) > case.limits.tree:
        remedy = f"{case.method.tighten('depth')}, or ask only for `first-cutoff`"
        raise case.limits.past_tree(remedy, "table", "rows")
    if figure.name and Marks(figure.marks).follow_search:
        yield _cutoffs_table(case)
    elif inner:
        yield Working(
            "The table follows the search through each inner node that it visits, "
            "in the order of entry."
        )
        yield _visits_table(case, inner)


def _pruned(case: GameCase) -> list[Position]:
    """The nodes that alpha-beta never visits, in reading order."""
    reached = case.visits_in(case.tree)
    return [node for node in case.tree.walk() if node not in reached]


def _cutoff_json(cutoff: Cutoff) -> Json:
    return {"arc": cutoff.arc, "kind": cutoff.kind}


class PruningAsk(GameAsk):
    """An ask about the run of alpha-beta."""

    algorithms = ("alpha-beta",)

    def conventions(self, case: GameCase) -> list[str]:
        return [*case.conventions(), _ADDRESSES]

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("list", len(self.value(case)), canvas=case.canvas_subject())


class Pruned(PruningAsk):
    """Every node that is never visited."""

    name = "pruned"
    example = (
        "the top node of each pruned subtree, "
        "by its name or its address (1.2 is child 2 of child 1)"
    )

    def question(self, case: GameCase) -> str:
        return "Which nodes does alpha-beta never visit?"

    def value(self, case: GameCase) -> Json:
        return [node.address for node in _pruned(case)]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.PRUNED, show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        pruned = dict.fromkeys(_pruned(case))
        tops = [node.address for node in pruned if node.parent not in pruned]
        if pruned:
            share = strong(f"{len(pruned):,} of the {len(list(case.tree.walk())):,} nodes")
            which = some(tops, _MOST_SUBTREES_NAMED)
            if len(pruned) > len(tops):
                which += f", with everything below {agree(len(tops), 'it', 'them')}"
            yield Answer(f"Alpha-beta prunes {share}, circled in {figure.name}: {which}.")
        else:
            nothing = strong("prunes nothing")
            yield Answer(f"Alpha-beta {nothing}: it visits every node of {figure.name}.")
        yield Once("the reasons", *_reasons(case, figure))

    def form(self, case: GameCase) -> forms.AnyOrder[str]:
        return pruned_nodes(case)


class PrunedLeaves(PruningAsk):
    """The leaves that are never visited, by their numbers."""

    name = "pruned-leaves"
    example = "number, number, ..., in any order"

    def question(self, case: GameCase) -> str:
        return "Number the leaves from 1, left to right. Which does alpha-beta never visit?"

    def value(self, case: GameCase) -> Json:
        reached = case.visits_in(case.tree)
        return [number for number, leaf in enumerate(case.leaves(), 1) if leaf not in reached]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.PRUNED, show=True)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        numbers = self.value(case)
        if numbers:
            which = strong(f"{agree(len(numbers), 'leaf', 'leaves')} {listing(numbers)}")
            circled = f"circled in {figure.name}"
            yield Answer(f"Counting from the left, alpha-beta prunes {which}, {circled}.")
        else:
            yield Answer(f"Alpha-beta {strong('prunes no leaf')} of {figure.name}.")
        yield Once("the reasons", *_reasons(case, figure), rank=1)

    def form(self, case: GameCase) -> forms.AnyOrder[str]:
        return leaf_numbers(case)


class Cutoffs(PruningAsk):
    """Each cut-off's arc and kind, in order."""

    name = "cutoffs"
    example = "alpha at NODE, beta at NODE, ..., naming the first node skipped"

    def question(self, case: GameCase) -> str:
        return (
            "List alpha-beta’s cut-offs in order: the first child that each skips, "
            "and whether it is alpha or beta."
        )

    def conventions(self, case: GameCase) -> list[str]:
        return [*super().conventions(case), _KINDS]

    def value(self, case: GameCase) -> Json:
        return [_cutoff_json(cutoff) for cutoff in case.pruning.cutoffs]

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.CUTOFFS, show=False)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        places = [f"{cutoff.kind} at the arc to {cutoff.arc}" for cutoff in case.pruning.cutoffs]
        if places:
            total = f"{agree(len(places), 'is', 'are')} {strong(count(len(places), 'cut-off'))}"
            bars = f"{agree(len(places), 'It', 'Each')} has a bar in {figure.name}."
            yield Answer(
                f"There {total}: {some(places, _MOST_CUTOFFS_NAMED)}.", bars if figure.name else ""
            )
        else:
            yield Answer(f"There is {strong('no cut-off')}.")
        yield Once("the reasons", *_reasons(case, figure), rank=2)

    def form(self, case: GameCase) -> forms.InOrder[tuple[str, str]]:
        return forms.InOrder(lambda node: cutoffs_in(case, node))

    def step_fault(self, case: GameCase, step: int, theirs: tuple[str, str]) -> str:
        arc, _ = theirs
        right = case.pruning.cutoffs[step]
        if arc == right.arc:
            player = case.problem.player(right.node.state).upper()
            return f"the arc is right, but a cut-off below a {player} node is {right.kind}"
        due = f"at node {_name(case, right.node)}, where {_comparison(case, right)}"
        return f"you cut at {arc}, but the next cut-off is {due}"


class FirstCutoff(PruningAsk):
    """The first of them, if there is one."""

    name = "first-cutoff"
    example = "alpha at NODE, or beta at NODE, naming the first node skipped"

    def question(self, case: GameCase) -> str:
        return "Where does alpha-beta first cut off, and is that an alpha or a beta cut-off?"

    def conventions(self, case: GameCase) -> list[str]:
        return [*super().conventions(case), _KINDS]

    def value(self, case: GameCase) -> Json:
        return _cutoff_json(case.first_cutoff) if case.first_cutoff else None

    def figure(self, case: GameCase) -> Marked:
        return case.marked(Shows.FIRST_CUTOFF, show=False)

    def explain(self, case: GameCase, figure: Placed) -> Steps:
        first = case.first_cutoff
        if not first:
            yield Answer(f"There is {strong('no cut-off')}: alpha-beta visits every node.")
            return
        article = "an" if first.kind == "alpha" else "a"
        where = f"on the arc to {strong(f'node {first.arc}')}"
        if figure.name:
            where += f", marked by a bar in {figure.name}"
        kind = strong(f"{first.kind} cut-off")
        yield Answer(f"The first cut-off is {article} {kind} {where}.", self.reason(case, first))
        yield remark_on_window(case)

    def reason(self, case: GameCase, cutoff: Cutoff) -> str:
        """Why the rest of the node's children can be skipped."""
        player, bound = ("MIN", "at most") if cutoff.kind == "alpha" else ("MAX", "at least")
        seen = count(len(cutoff.node.children), "child", "children")
        worth = f"{bound} {case.problem.number(cutoff.node.value)}"
        effect = "change the result" if cutoff.bound.source else "bring it inside the window"
        return (
            f"After {seen}, the {player} node {_name(case, cutoff.node)} is worth {worth}. "
            f"As {_comparison(case, cutoff)}, the bound set by {_source(case, cutoff)}, "
            f"its other children cannot {effect}."
        )

    def form(self, case: GameCase) -> forms.OrNone[tuple[str, str]]:
        return one_cutoff(case)

    def room(self, case: GameCase) -> RoomNeeded:
        return RoomNeeded("line")

    def fault(
        self, case: GameCase, theirs: tuple[str, str] | None, right: tuple[str, str] | None
    ) -> str:
        if theirs and right and theirs[0] == right[0]:
            return "the arc is right, but not the kind"
        return ""
