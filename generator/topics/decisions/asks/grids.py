"""Values and policies drawn on a gridworld."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence

from generator.contract.marks import Canvas
from generator.core.words import strong, subscript
from generator.document.blocks import Figure
from generator.document.figures import Square, World, Worlds
from generator.topics.decisions.conventions import has_pictured_policy
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.problem import Values
from generator.topics.decisions.process import Policy

ARROWS = "arrows"  # a mark


def numbered(symbol: str, number: int) -> str:
    """`V₂`."""
    return symbol + subscript(number)


def is_grid(plan: PlanningRun) -> bool:
    return isinstance(plan.problem, Gridworld)


def _grid(plan: PlanningRun) -> Gridworld:
    assert isinstance(plan.problem, Gridworld)
    return plan.problem


def world(
    plan: PlanningRun,
    values: Values | None = None,
    moves: Mapping[str, Sequence[str]] | None = None,
    title: str = "",
) -> World:
    """With no values, a terminal shows its number."""
    printer = plan.printer.among((values or {}).values())

    def square(cell: str) -> Square:
        value = printer.text(values[cell]) if values else _grid(plan).sign_of(cell)
        return Square(value, "".join((moves or {}).get(cell, ())))

    return _grid(plan).world(square, title)


def moves_of(plan: PlanningRun, policy: Policy) -> dict[str, list[str]]:
    return {cell: plan.process.taken(cell, policy) for cell in policy}


def abreast(worlds: Iterable[World], caption: str) -> Figure:
    return Figure(Worlds(tuple(worlds)), caption)


def to_fill_in(worlds: Iterable[World], caption: str) -> Figure:
    return Figure(Worlds(tuple(worlds), blank=True), caption)


def given_policy(plan: PlanningRun) -> Figure:
    caption = "The first policy." if plan.is_policy_iteration else "The policy to evaluate."
    return abreast([world(plan, moves=moves_of(plan, plan.first_policy))], caption)


def values_in_words(plan: PlanningRun) -> str:
    """Which values the answer is made of."""
    if plan.is_policy_iteration:
        return "The values of the stable policy"
    if plan.method.iterations is None:
        return "The values in the limit" if plan.policy is None else "The values of the policy"
    if plan.method.iterations == 0:
        return "The values at the start"
    return f"The values after sweep {plan.method.iterations:,}"


def final_values(plan: PlanningRun) -> Figure:
    return abreast([world(plan, plan.values)], f"{values_in_words(plan)}.")


class ValuesCanvas(Canvas[str]):
    """The final values, on which the best moves may be marked."""

    def __init__(self, plan: PlanningRun) -> None:
        self.plan = plan

    @property
    def subject(self) -> Hashable:
        return self.plan

    def figures(self, marks: Collection[str]) -> Iterator[Figure]:
        plan = self.plan
        if ARROWS not in marks:
            yield final_values(plan)
            return
        caption = f"{values_in_words(plan)}, and every move that is best by them."
        yield abreast([world(plan, plan.values, plan.best_actions)], caption)


def q_values(plan: PlanningRun) -> Figure:
    printer = plan.printer.among(q for own in plan.q_values.values() for q in own.values())

    def square(cell: str) -> Square:
        if cell not in plan.q_values:
            return Square(printer.text(plan.values[cell]))
        own, best = plan.q_values[cell], plan.best_actions[cell]
        texts = {move: printer.text(value) for move, value in own.items()}
        return Square(q_values=tuple(strong(texts[m]) if m in best else texts[m] for m in own))

    caption = "The Q-value of each move, on the side that it heads for. The best are bold."
    return abreast([_grid(plan).world(square)], caption)


def blank_q_values(plan: PlanningRun) -> Figure:
    def square(cell: str) -> Square:
        moves = plan.process.actions.get(cell, ())
        return Square(_grid(plan).sign_of(cell), q_values=("",) * len(moves))

    caption = "Write the Q-value of each move in the triangle on the side that it heads for."
    return to_fill_in([_grid(plan).world(square)], caption)


def sweeps(plan: PlanningRun, numbers: Iterable[int], caption: str) -> Figure:
    """They show a policy that is not put in words."""
    moves = None
    if has_pictured_policy(plan):
        moves, caption = moves_of(plan, plan.first_policy), f"{caption} The arrows are the policy."
    worlds = (
        world(plan, plan.values_in(plan.kept_sweeps[number]), moves, numbered("V", number))
        for number in numbers
    )
    return abreast(worlds, caption)


def rounds(plan: PlanningRun, numbers: Iterable[int], remark: str = "") -> Figure:
    worlds = []
    for number in numbers:
        policy, values, *_ = plan.rounds[number]
        title = numbered("π", number)
        worlds.append(world(plan, plan.values_in(values), moves_of(plan, policy), title))
    return abreast(worlds, f"Each policy and its values. {remark}".strip())
