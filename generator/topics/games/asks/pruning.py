"""What alpha-beta skips, and why."""

from __future__ import annotations

from typing import Any, ClassVar

from generator.core.words import agree, count, listing, some, strong
from generator.topic import forms
from generator.topic.base import Extent, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.games.asks.forms import cutoffs_in, leaf_numbers, one_cutoff, pruned_nodes
from generator.topics.games.asks.tree import leaves
from generator.topics.games.case import GameAsk, GameCase
from generator.topics.games.sketch import history, result, visited
from generator.topics.games.solvers.alphabeta import Cutoff
from generator.topics.games.solvers.minimax import Position


def _name(case: GameCase, node: Position) -> str:
    label = "" if case.problem.board(node.state) else case.problem.label(node.state)
    return f"{node.address or 'root'}{f' ({label})' if label else ''}"


def _comparison(case: GameCase, cutoff: Cutoff) -> str:
    value, bound = cutoff.node.value, cutoff.bound.value
    sign = {"beta": "≥>", "alpha": "≤<"}[cutoff.kind][not case.method.prune_on_equal]
    words = (
        case.problem.number(value),
        sign,
        "β" if cutoff.kind == "beta" else "α",
        "=",
        case.problem.number(bound),
    )
    return "\xa0".join(words)


def _source(case: GameCase, cutoff: Cutoff) -> str:
    source = cutoff.bound.source
    return (
        "the starting window"
        if not source
        else f"node {_name(case, source)}"
        if source.parent
        else "the root"
    )


def _skipped(cutoff: Cutoff) -> str:
    return some([f"{cutoff.node.address}.{index}".lstrip(".") for index in cutoff.skipped], 6)


def _json(cutoff: Cutoff) -> Json:
    return {"arc": cutoff.arc, "kind": cutoff.kind}


class PruningAsk(GameAsk):
    algorithms = ("alpha-beta",)
    extent: ClassVar[Extent] = "list"

    def conventions(self, case: GameCase) -> list[str]:
        return [
            *case.conventions(),
            "Node 1.2 is the second child of the root’s first child, and so on.",
        ]

    def reasons(self, case: GameCase, page: Page) -> None:
        """The comparison behind each cut-off, once for a part, with alpha and beta if no figure shows them."""
        if (
            self.name
            != [name for name in page.asked if name in ("pruned", "pruned-leaves", "cutoffs")][-1]
        ):
            return
        game, trace, sketch = case.problem, case.pruning, case.sketch(page, "alpha-beta")
        cutoffs = {cutoff.node: cutoff for cutoff in trace.cutoffs}
        inner = [visit for visit in trace.visits if visit.children]
        if not inner:
            return
        if len(inner) > case.limits.tree:
            raise case.limits.past_tree(
                f"{case.method.tighten('depth')}, or ask only for `first-cutoff`", "table", "rows"
            )
        if sketch.name and sketch.traces:
            rows = [
                (_name(case, c.node), c.kind, _comparison(case, c), _source(case, c), _skipped(c))
                for c in trace.cutoffs
            ]
            page.table(("At node", "Cut-off", "Because", "Bound set by", "Skips"), rows, "lllll")
            return
        page.explain(
            "The table follows the search through each inner node that it visits, in the order of entry."
        )
        visits = (
            (
                _name(case, visit),
                game.player(visit.state).upper().replace("CHANCE", "chance"),
                history(game, visit.alphas),
                history(game, visit.betas),
                result(game, visit),
                f"{_comparison(case, cutoffs[visit])}: skip {_skipped(cutoffs[visit])}"
                if visit in cutoffs
                else "",
            )
            for visit in inner
        )
        page.table(
            ("Node", "Player", "Successive α", "Successive β", "Value", "Cut-off"), visits, "llllrl"
        )


class Pruned(PruningAsk):
    name = "pruned"
    example = "the top node of each pruned subtree, by its name or its address (1.2 is child 2 of child 1)"

    def question(self, case: GameCase) -> str:
        return "Which nodes does alpha-beta never visit?"

    def value(self, case: GameCase) -> Json:
        reached = visited(case.tree, case.pruning)
        return [node.address for node in case.tree.walk() if node not in reached]

    def explain(self, case: GameCase, page: Page) -> None:
        name = case.sketch(page, "pruned", show=True).name
        reached, nodes = visited(case.tree, case.pruning), list(case.tree.walk())
        tops = [node.address for node in nodes if node not in reached and node.parent in reached]
        if tops:
            below = f", with everything below {agree(len(tops), 'it', 'them')}" * (
                len(nodes) - len(reached) > len(tops)
            )
            page.answer(
                f"Alpha-beta prunes {strong(f'{len(nodes) - len(reached):,} of the {len(nodes):,} nodes')}, circled in "
                f"{name}: {some(tops, 30)}{below}."
            )
        else:
            page.answer(f"Alpha-beta {strong('prunes nothing')}: it visits every node of {name}.")
        self.reasons(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return pruned_nodes(case)


class PrunedLeaves(PruningAsk):
    name = "pruned-leaves"
    example = "number, number, ..., in any order"

    def question(self, case: GameCase) -> str:
        return "Number the leaves from 1, left to right. Which does alpha-beta never visit?"

    def value(self, case: GameCase) -> Json:
        reached = visited(case.tree, case.pruning)
        return [number for number, leaf in enumerate(leaves(case), 1) if leaf not in reached]

    def explain(self, case: GameCase, page: Page) -> None:
        name, numbers = case.sketch(page, "pruned", show=True).name, self.value(case)
        if numbers:
            which = f"{agree(len(numbers), 'leaf', 'leaves')} {listing(numbers)}"
            page.answer(
                f"Counting from the left, alpha-beta prunes {strong(which)}, circled in {name}."
            )
        else:
            page.answer(f"Alpha-beta {strong('prunes no leaf')} of {name}.")
        self.reasons(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return leaf_numbers(case)


class Cutoffs(PruningAsk):
    name = "cutoffs"
    example = "alpha at NODE, beta at NODE, ..., naming the first node skipped"

    def question(self, case: GameCase) -> str:
        return "List alpha-beta’s cut-offs in order: the first child that each skips, and whether it is alpha or beta."

    def conventions(self, case: GameCase) -> list[str]:
        return [
            *super().conventions(case),
            "A cut-off is alpha below a MIN node, and beta below a MAX node.",
        ]

    def value(self, case: GameCase) -> Json:
        return [_json(cutoff) for cutoff in case.pruning.cutoffs]

    def explain(self, case: GameCase, page: Page) -> None:
        name, cutoffs = case.sketch(page, "cutoffs").name, case.pruning.cutoffs
        where = some([f"{cutoff.kind} at the arc to {cutoff.arc}" for cutoff in cutoffs], 8)
        bars = (
            f" {agree(len(cutoffs), 'It has', 'Each has')} a bar in {name}."
            if name and cutoffs
            else ""
        )
        total = strong(count(len(cutoffs), "cut-off") if cutoffs else "no cut-off")
        page.answer(
            f"There {'are' if len(cutoffs) > 1 else 'is'} {total}{': ' + where if cutoffs else ''}.{bars}"
        )
        self.reasons(case, page)

    def form(self, case: GameCase) -> Form[Any]:
        return forms.InOrder(lambda node: cutoffs_in(case, node))

    def step_fault(self, case: GameCase, step: int, theirs: Any) -> str:
        right = case.pruning.cutoffs[step]
        player, node = case.problem.player(right.node.state).upper(), _name(case, right.node)
        if theirs[0] == right.arc:
            return f"the arc is right, but a cut-off below a {player} node is {right.kind}"
        return f"you cut at {theirs[0]}, but the next cut-off is at node {node}, where {_comparison(case, right)}"


class FirstCutoff(Cutoffs):
    name = "first-cutoff"
    example = "alpha at NODE, or beta at NODE, naming the first node skipped"
    extent: ClassVar[Extent] = "line"

    def question(self, case: GameCase) -> str:
        return "Where does alpha-beta first cut off, and is that an alpha or a beta cut-off?"

    def value(self, case: GameCase) -> Json:
        return case.first_cutoff and _json(case.first_cutoff)

    def explain(self, case: GameCase, page: Page) -> None:
        name = case.sketch(page, "first").name
        if not (first := case.first_cutoff):
            page.answer(f"There is {strong('no cut-off')}: alpha-beta visits every node.")
            return
        game = case.problem
        kind = (
            "an " + strong("alpha cut-off")
            if first.kind == "alpha"
            else "a " + strong("beta cut-off")
        )
        player, bound = ("MIN", "most") if first.kind == "alpha" else ("MAX", "least")
        consequence = "its other children cannot change the result"
        if not first.bound.source:
            consequence = "its other children cannot bring it inside the window"
        page.answer(
            f"The first cut-off is {kind} on the arc to {strong(f'node {first.arc}')}"
            f"{f', marked by a bar in {name}' if name else ''}. After "
            f"{count(len(first.node.children), 'child', 'children')}, the {player} node {_name(case, first.node)} is "
            f"worth at {bound} {game.number(first.node.value)}. As {_comparison(case, first)}, "
            f"the bound set by {_source(case, first)}, {consequence}."
        )
        case.remark_on_window(page)

    def form(self, case: GameCase) -> Form[Any]:
        return one_cutoff(case)

    def fault(self, case: GameCase, theirs: Any, right: Any) -> str:
        return (
            "the arc is right, but not the kind"
            if theirs and right and theirs[0] == right[0]
            else ""
        )
