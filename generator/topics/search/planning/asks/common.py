"""What planning's asks share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from generator.contract.ask import Ask
from generator.contract.case import Convention
from generator.contract.eliding import Cells, Ends
from generator.contract.working import table
from generator.core.numbers import decimal
from generator.core.words import agree, some
from generator.document.blocks import Table
from generator.topics.search.case import SearchCase
from generator.topics.search.planning.calls import action_names
from generator.topics.search.planning.grounding import GroundAction, GroundTask, effects
from generator.topics.search.planning.kind import Strips
from generator.topics.search.planning.relaxation import is_equality
from generator.topics.search.planning.shapes import LiteralSet
from generator.topics.search.planning.task import SignedFact
from generator.topics.search.planning.trying import TriedPlan
from generator.topics.search.wording import kept_whole

_MOST_ROWS, _ROWS_AT_AN_END = 60, 20


def strips(case: SearchCase) -> Strips:
    assert isinstance(case.problem, Strips)
    return case.problem


def ground_of(case: SearchCase) -> GroundTask:
    return strips(case).ground


def action_called(case: SearchCase, name: str) -> GroundAction | None:
    """The one that an answer names, if the task has it."""
    ground = ground_of(case)
    return ground.action(action_names(ground.task).fact(name))


def shown(literal: SignedFact) -> str:
    if is_equality(literal):
        return kept_whole((" = " if literal.positive else " ≠ ").join(literal.fact.arguments))
    return kept_whole(f"{'' if literal.positive else '¬'}{literal.fact}")


def in_a_row(names: Iterable[object]) -> str:
    """Facts or actions, none of which a line's end divides."""
    return ", ".join(kept_whole(str(name)) for name in names)


def are_false(literals: Sequence[SignedFact], noun: str) -> str:
    """As in "precondition Clear(B) is false"."""
    names, verb = some(list(map(shown, literals))), agree(len(literals), "is", "are")
    return f"{agree(len(literals), noun, noun + 's')} {names} {verb} false"


def failure(tried: TriedPlan) -> str:
    """Why a plan is not valid."""
    if not tried.blocked:
        return f"at the end, the goal’s {are_false(tried.lacking, 'literal')}"
    step = f"step {len(tried.steps) + 1}, {kept_whole(tried.blocked.name)},"
    return f"{step} cannot be taken, since its {are_false(tried.lacking, 'precondition')}"


def two_ends(rows: Sequence[Cells]) -> list[Cells]:
    """The rows of some working, without the middle if they are many."""
    return Ends.of(len(rows), _MOST_ROWS, _ROWS_AT_AN_END).rows(lambda index: [rows[index]])


def table_of_steps(tried: TriedPlan) -> Table:
    """It has costs unless all are 1, and conditions if some conditional effect takes place."""
    has_costs = any(step.action.cost != 1 for step in tried.steps)
    rows = [
        (
            str(number),
            kept_whole(step.action.name),
            "; ".join(" ∧ ".join(map(shown, when.condition)) for when in step.fired),
            in_a_row(step.changes(positive=False)),
            in_a_row(step.changes(positive=True)),
            decimal(step.action.cost) if has_costs else "",
        )
        for number, step in enumerate(tried.steps, 1)
    ]
    header = "Step", "Action", "Conditions that hold", "Deletes", "Adds", "Cost"
    return table(header, two_ends(rows), "rllllr")._replace(part_of="The table of the plan’s steps")


def literal_set(case: SearchCase, noun: str) -> LiteralSet:
    return LiteralSet(ground_of(case).task, partial(_always_holds, case), noun)


def _always_holds(case: SearchCase, literal: str) -> bool:
    """Whether a literal, as an answer has it, is true at the start and no action changes it."""
    left, is_inequality, right = literal.partition(" != ")
    if is_inequality:
        return left != right
    ground = ground_of(case)

    def find_lasting_and_possible() -> tuple[set[str], set[str]]:
        added = (e.fact for action in ground.actions for e in effects(action) if e.positive)
        lasting = ground.facts_of(ground.unchanging)
        return set(map(str, lasting)), set(map(str, (*ground.task.start, *added)))

    lasting, possible = case.remember(_always_holds, find_lasting_and_possible)
    return literal[1:] not in possible if literal.startswith("~") else literal in lasting


def on_effects(actions: Sequence[GroundAction]) -> list[Convention]:
    """Those that bear on what these actions do."""
    has_both = any(len({e.fact for e in effects(a)}) < len(set(effects(a))) for a in actions)
    return [
        Convention("effects", "An action’s deletions come before its additions.", has_both),
        Convention(
            "conditional effects",
            "The condition of an effect is judged in the state before the action.",
            any(action.when for action in actions),
        ),
    ]


def repeats_an_object(action: GroundAction) -> bool:
    return len(set(action.head.arguments)) < len(action.head.arguments)


def on_parameters(actions: Sequence[GroundAction]) -> Convention:
    repeats = any(map(repeats_an_object, actions))
    return Convention("parameters", "Two parameters may stand for the same object.", repeats)


class PlanningAsk(Ask[SearchCase]):
    """An ask that needs no algorithm, and so has none of a search's conventions."""

    def conventions(self, case: SearchCase) -> list[Convention]:
        return []
