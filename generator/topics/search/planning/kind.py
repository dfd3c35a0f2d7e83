"""The kind `strips`: a planning task as a search problem."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from generator.answers.names import Names, Naming
from generator.core.errors import LimitError, Mistake, each, mistake, mistakes_in
from generator.core.numbers import Exact, Number
from generator.document.blocks import Block, Paragraph
from generator.reading.attachments import FILE
from generator.reading.expression import Expression
from generator.reading.fields import NAME, list_of
from generator.reading.model import optional
from generator.topics.search.kinds.formulas import FormulaProblem
from generator.topics.search.planning.grounding import MOST_OBJECTS, GroundAction, GroundTask
from generator.topics.search.planning.reading import LITERALS, PLAN, SCHEMAS, START
from generator.topics.search.planning.reading_task import read_step, read_task
from generator.topics.search.planning.task import PlanningTask
from generator.topics.search.problem import Successor

_TYPED, _FILES = ("start", "goal", "actions"), ("domain", "problem")


class Strips(FormulaProblem):
    """Atoms that are true at the start, a goal, and actions that add and delete atoms."""

    name = "strips"
    names_actions = True

    start = optional(START, "The atoms that are true at first.", also=["init", "initial"])
    goal = optional(LITERALS, "The atoms that must be true in the end, or with ~ false.")
    actions = optional(SCHEMAS, "The actions, each with name, pre, effect, when and cost.")
    objects = optional(
        list_of(NAME, 0, MOST_OBJECTS, distinct=True), "The objects, in the order tried."
    )
    domain = optional(FILE, "A PDDL file with the actions.")
    problem = optional(FILE, "A PDDL file with the objects, the start and the goal.")
    plan_ = optional(PLAN, "Actions to try out.")

    def check(self) -> Iterator[Mistake]:
        found = list(self._wrong_keys()) or mistakes_in(lambda: (self.ground, self.plan))
        yield from found or super().check()

    def _wrong_keys(self) -> Iterator[Mistake]:
        files = [key for key in _FILES if key in self.typed]
        for key in _FILES if files else _TYPED:
            if key not in self.typed:
                needs = f"`{files[0]}`" if files else self.noun
                fault = f"{needs} needs `{key}`; add it. {self.keys[key].about}"
                yield self.wrong(files[0], fault) if files else Mistake(self.place, fault)
        for key in (*_TYPED, "objects") if files else ():
            if key in self.typed:
                fault = f"the PDDL files stand in place of `{key}`"
                yield self.wrong(key, f"{fault}; remove it, or remove `domain` and `problem`")

    @cached_property
    def task(self) -> PlanningTask:
        return read_task(self.start or (), self.goal or (), self.actions or (), self.objects)

    @cached_property
    def ground(self) -> GroundTask:
        try:
            return GroundTask(self.task)
        except LimitError as error:
            raise mistake(self.at("problem" if self.problem else "actions"), str(error)) from None

    @cached_property
    def plan(self) -> tuple[GroundAction, ...] | None:
        """The actions to try out, if the sheet gives any."""
        if self.plan_ is None:
            return None
        return each(lambda step: read_step(self.ground, step, bool(self.domain)), self.plan_)

    def initial(self) -> int:
        return self.ground.start

    def is_goal(self, state: int) -> bool:
        return self.ground.is_goal(state)

    def successors(self, state: int) -> list[Successor]:
        return [(a.name, a.after(state), a.cost) for a in self.ground.applicable(state)]

    def step_costs(self) -> list[Exact]:
        return list(dict.fromkeys(action.cost for action in self.ground.actions))

    def bound(self, formula: Expression) -> Callable[[int], Number]:
        from generator.topics.search.planning.relaxation import features

        return formula.of_features(features(self.ground))

    def label(self, state: int) -> str:
        return "; ".join(map(str, self.ground.facts_of(state)))

    def naming(self) -> Naming:
        return Names([self.label(self.initial())])

    def listed_order(self, backwards: bool, parents: Collection[int] | None = None) -> str:
        return f"in the {'reverse ' if backwards else ''}order of the actions"

    def describe(self) -> Iterator[Block]:
        yield Paragraph(f"Init({self.label(self.initial())})")
        yield from self.describe_heuristics()
