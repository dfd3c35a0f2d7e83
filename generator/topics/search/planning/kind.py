"""The kind `strips`: a planning task as a search problem."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import LimitError, Mistake, Mistakes, each, mistake
from generator.core.numbers import Exact, Number
from generator.core.words import fold, listing
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards
from generator.document.prose import sentence
from generator.reading.attachments import FILE
from generator.reading.expression import Expression
from generator.reading.fields import NAME, list_of
from generator.reading.model import optional
from generator.topics.search.kinds.formulas import FormulaProblem
from generator.topics.search.planning.blocks import blocks_board
from generator.topics.search.planning.calls import Calls, action_names
from generator.topics.search.planning.describing import StateWriter, describe_task, joined
from generator.topics.search.planning.estimating import (
    MEANINGS,
    estimator,
    features_in,
    with_subscripts,
)
from generator.topics.search.planning.grounding import (
    MOST_OBJECTS,
    GroundAction,
    GroundTask,
    effects,
)
from generator.topics.search.planning.naming import StateNames
from generator.topics.search.planning.reading import LITERALS, PLAN, SCHEMAS, START
from generator.topics.search.planning.reading_task import never_given, read_step, read_task
from generator.topics.search.planning.relaxation import features
from generator.topics.search.planning.task import PlanningTask, SignedFact
from generator.topics.search.planning.variants import varied, varied_plan
from generator.topics.search.problem import ConsistencyProof, Successor
from generator.topics.search.wording import kept_whole

_TYPED, _FILES = ("start", "goal", "actions"), ("domain", "problem")
_MOST_STEPS_DRAWN = 8
_TESTS_PER_OPERATION, _FACTS_PER_TEST, _LITERALS_PER_OPERATION = 5, 600, 2


class Strips(FormulaProblem, Varying):
    """Atoms that are true at the start, a goal, and actions that add and delete atoms."""

    name = "strips"
    names_actions = True
    states_notation = True
    has_long_states = True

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
        mistakes = Mistakes()
        mistakes.extend(self._wrong_keys())
        if not mistakes.found:
            with mistakes.catching():  # which lets those of a PDDL file pass, with its name
                self.ground, self.plan  # noqa: B018
        found = mistakes.found
        if not found and self.actions and "start" not in self.replaced:
            found += never_given(self.ground, self.goal or (), self.actions, bool(self.objects))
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
        if self.domain and self.problem:
            from generator.topics.search.planning.pddl import read_pddl  # its library is slow

            return read_pddl(self.domain, self.problem)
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

    def effort(self) -> int:
        """Every action is tested, on bits that take longer the more facts there are."""
        tests = sum(1 + 2 * len(action.conditional) for action in self.ground.actions)
        return 1 + tests * (1 + len(self.ground.facts) // _FACTS_PER_TEST) // _TESTS_PER_OPERATION

    def estimate_effort(self) -> int:
        return self._effort_of(self.formula)

    def named_effort(self) -> int:
        return sum(map(self._effort_of, (self.heuristics or {}).values()))

    def _effort_of(self, formula: Expression | None) -> int:
        relaxed = [name for name in features_in(formula) if name != "unmet"]
        return len(relaxed) * self._size + (formula.effort if formula else 0)

    @cached_property
    def _size(self) -> int:
        """What a relaxed estimate goes through."""
        literals = sum(
            len(action.pre) * (1 + len(action.when)) + len(effects(action))
            for action in self.ground.actions
        )
        return len(self.ground.facts) + literals // _LITERALS_PER_OPERATION

    def bound(self, formula: Expression) -> Callable[[int], Number]:
        return estimator(formula, features(self.ground))

    def proof(self) -> ConsistencyProof | None:
        if not self.formula or fold(self.formula.text) != fold("h_max"):
            return None
        move = (
            "An action that can be taken has preconditions of relaxed cost 0, so each atom that "
            "it adds had a relaxed cost of at most the action’s."
        )
        bound = "So it lowers no atom’s relaxed cost, nor the goal’s, by more than its own cost."
        return ConsistencyProof((move, f"{bound} At a goal, ℎ is 0."))

    def label(self, state: int) -> str:
        return "; ".join(map(str, self.ground.facts_of(state)))

    @property
    def writer(self) -> StateWriter:
        return self._state_names.writer

    def shown(self, state: int) -> str:
        return self.writer.shown(state)

    def lines_in_tree(self, state: int, parent: int | None) -> list[str]:
        return self.writer.lines(state, parent)

    def key_to_lines(self) -> str:
        return self.writer.tree_key()

    def notation(self) -> str:
        return self.writer.notation()

    def board(self, state: int) -> Board | None:
        return blocks_board(self.task, self.ground.facts_of(state))

    def path_figure(self, path: Sequence[int], actions: Sequence[str]) -> Figure | None:
        if not 0 < len(actions) <= _MOST_STEPS_DRAWN:
            return None
        boards = tuple(filter(None, map(self.board, path)))
        is_whole = len(boards) == len(path)
        return Figure(Boards(boards, tuple(actions)), "The plan.") if is_whole else None

    def alphabetical(self, state: int) -> tuple[int, int]:
        """By the atoms that the page shows."""
        return self.ground.sort_key(state & ~self.ground.unchanging)

    @cached_property
    def _state_names(self) -> StateNames:
        return StateNames(self.ground)

    def naming(self) -> StateNames:
        return self._state_names

    def move_naming(self) -> Calls:
        return action_names(self.task)

    def in_feedback(self, label: str) -> str:
        return self._state_names.shown(label)

    def listed_order(self, backwards: bool, parents: Collection[int] | None = None) -> str:
        order = "the order of the actions"
        most = max((len(schema.parameters) for schema in self.task.schemas), default=0)
        if most and len(self.task.objects) > 1:
            order += f", each with its objects in the order {', '.join(self.task.objects)}"
            order += ", the first parameter changing slowest" if most > 1 else ""
        return f"in the reverse of {order}" if backwards else f"in {order}"

    def describe(self) -> Iterator[Block]:
        yield from describe_task(self.task)
        texts = [each.text for each in self.describe_heuristics()]
        formulas = self.formula, *(self.heuristics or {}).values()
        if used := features_in(*formulas):
            meanings = listing(f"{name} is {MEANINGS[name]}" for name in used)
            defining = 0 if self.heuristic_name else -1
            texts[defining] = sentence(texts[defining], f" Here {meanings}.")
        yield from (Paragraph(with_subscripts(text)) for text in texts)

    def placeholders(self) -> dict[str, str]:
        found = {
            "start": joined(map(SignedFact, self.task.start)) or "the empty state",
            "goal": joined(self.task.goal) or "true",
            "actions": listing(schema.head for schema in self.task.schemas),
            "objects": listing(self.task.objects),
        }
        if self.plan is not None:
            found["plan"] = f"[{', '.join(kept_whole(action.name) for action in self.plan)}]"
        return found

    @cached_property
    def _starts(self) -> list[int]:
        """This one, and those that it reaches and that are no goal."""
        first, *others = self.ground.near(self.ground.start)
        return [first, *(state for state in others if not self.is_goal(state))]

    @property
    def varies(self) -> tuple[str, ...]:
        return ("start", "goal", "plan") if self.plan else ("start", "goal")

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        drawn = varied(self.ground, self._starts, dice, thorough)
        if self.plan:
            drawn["plan"] = varied_plan(self.ground, self.plan, {**drawn, **settled}, dice)
        return drawn

    def identity(self) -> Hashable:
        return frozenset(self.task.start), frozenset(self.task.goal), self.plan

    def why_fixed(self) -> str:
        if self.domain:
            fault = "a variant has another start or goal, and here a PDDL file holds those"
            return f"{fault}; type the task in the sheet, or remove `vary`"
        if any(after != self.initial() for _, after, _ in self.successors(self.initial())):
            return ""
        return "no action changes the start; change `start` or `actions`, or remove `vary`"

    def quoted_in(self, text: str) -> str | None:
        """An atom without arguments could be any word."""
        changing = self.ground.facts_of(self.initial() & ~self.ground.unchanging)
        text = "".join(text.split())
        steps = [action.head for action in self.plan or ()]
        goal = [fact for fact, _ in self.task.goal]
        for key, facts in ("goal", goal), ("start", changing), ("plan", steps):
            if any(fact.arguments and str(fact).replace(" ", "") in text for fact in facts):
                return key
        return None
