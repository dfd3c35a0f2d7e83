"""A task with objects in place of its parameters. A state is an int, with a bit for each fact."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import groupby
from operator import and_

from generator.core.errors import LimitError
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.sentences.tree import EQUALS
from generator.topics.search.planning.task import ActionSchema, Fact, PlanningTask, SignedFact, When

MOST_OBJECTS = 200
MOST_FACTS = 3_000
MOST_GROUND_ACTIONS = 10_000
MOST_GROUNDING_STEPS = 500_000  # objects tried for a parameter, and literals tested or made
_NEAR_TESTS, _TESTS_PER_STATE = 1_000_000, 200
_REMEDY = "use fewer objects, or add preconditions that say what each parameter may be"

Binding = Mapping[str, str]  # an object for each parameter


class Masks(NamedTuple):
    """The bits of some literals. As a condition, one whose two sides overlap never holds."""

    positive: int = 0
    negative: int = 0

    def hold_in(self, state: int) -> bool:
        return state & self.positive == self.positive and not state & self.negative


NEVER = Masks(1, 1)


class GroundAction(NamedTuple):
    """`name` is as JSON has it. Its literals are as stated, those with `=` included.

    `needs` and `changes` are `pre` and `effect` as bits, and `conditional` is `when`.
    """

    name: str
    head: Fact
    pre: tuple[SignedFact, ...]
    effect: tuple[SignedFact, ...]
    when: tuple[When, ...]
    cost: Exact
    needs: Masks = NEVER
    changes: Masks = Masks()
    conditional: tuple[tuple[Masks, Masks], ...] = ()

    def applies(self, state: int) -> bool:
        return self.needs.hold_in(state)

    def after(self, state: int) -> int:
        """Deletions come before additions."""
        added, deleted = self.changes
        for condition, effect in self.conditional:
            if condition.hold_in(state):
                added |= effect.positive
                deleted |= effect.negative
        return state & ~deleted | added


class GroundTask:
    """`actions` are in the order tried, without those that a static precondition rules out.

    A fact is static if no effect has its predicate. States hold the static facts too.
    Raises `LimitError`.
    """

    def __init__(self, task: PlanningTask) -> None:
        if len(task.objects) > MOST_OBJECTS:
            raise LimitError(f"the task passes the limit of {MOST_OBJECTS} objects; use fewer")
        self.task = task
        self._steps = 0
        self._changed = {each.fact.predicate for schema in task.schemas for each in effects(schema)}
        instances = self._instances()
        # By the position of each one's bit. The first in the alphabet has the highest.
        self.facts = sorted(self._facts_in(instances), key=alphabetical, reverse=True)
        self.bits = {fact: 1 << position for position, fact in enumerate(self.facts)}
        self.start = self._masks(map(SignedFact, task.start)).positive
        self.goal = self._masks(task.goal)
        self.actions = list(map(self._with_bits, instances))
        self.by_name = {action.name: action for action in self.actions}

    def _instances(self) -> list[GroundAction]:
        found = []
        for schema in self.task.schemas:
            size = len(literals_of(schema))
            for binding in self._bindings(schema):
                self._spend(size, schema.head)
                found.append(_instance(schema, binding))
                if len(found) > MOST_GROUND_ACTIONS:
                    raise _past(f"{MOST_GROUND_ACTIONS:,} ground actions")
        return found

    def _facts_in(self, actions: Iterable[GroundAction]) -> set[Fact]:
        """A static fact that an action needs to be false is so, and needs no bit."""
        facts = {*self.task.start, *(each.fact for each in self.task.goal)}
        for action in actions:
            literals = (each for each in literals_of(action) if each.fact.predicate != EQUALS)
            facts.update(fact for fact, is_true in literals if is_true or not self.is_static(fact))
        if len(facts) > MOST_FACTS:
            raise _past(f"{MOST_FACTS:,} facts")
        return facts

    @cached_property
    def _families(self) -> list[tuple[int, list[tuple[int, int, GroundAction]]]]:
        """Runs of actions with one name and first object, each with the bits that all need.

        An action comes with the bits that it tests, and those of them that must be set.
        """
        possible = (each for each in self.actions if each.needs.hold_in(each.needs.positive))
        families = []
        for _, run in groupby(
            possible, lambda each: (each.head.predicate, each.head.arguments[:1])
        ):
            tests = [(a.needs.positive | a.needs.negative, a.needs.positive, a) for a in run]
            families.append((reduce(and_, (true for _, true, _ in tests)), tests))
        return families

    def is_static(self, fact: Fact) -> bool:
        return fact.predicate not in self._changed

    @cached_property
    def unchanging(self) -> int:
        """The facts of the start that no action deletes."""
        kept = self.start
        for action in self.actions:
            for changes in (action.changes, *(effect for _, effect in action.conditional)):
                kept &= ~changes.negative
        return kept

    def facts_of(self, state: int) -> list[Fact]:
        """In alphabetical order."""
        found = []
        while state:
            position = state.bit_length() - 1
            found.append(self.facts[position])
            state ^= 1 << position
        return found

    def sort_key(self, state: int) -> tuple[int, int]:
        """It orders states as their lists of facts: by those that each skips before its last."""
        skipped = ~state & ((1 << len(self.facts)) - (state & -state)) if state else 0
        return skipped, state.bit_count()

    def holds(self, literal: SignedFact, state: int) -> bool:
        """Of any ground literal, even one that has no bit."""
        fact = literal.fact
        if fact.predicate == EQUALS:
            return (fact.arguments[0] == fact.arguments[1]) == literal.positive
        return bool(state & self.bits.get(fact, 0)) == literal.positive

    def is_goal(self, state: int) -> bool:
        return self.goal.hold_in(state)

    def applicable(self, state: int) -> list[GroundAction]:
        """In the order tried."""
        return [
            action
            for common, tests in self._families
            if state & common == common
            for tested, true, action in tests
            if state & tested == true
        ]

    def near(self, state: int) -> list[int]:
        """A state and those that it reaches, the nearest first, as far as a little work goes."""
        most = _NEAR_TESTS // (len(self.actions) + _TESTS_PER_STATE)
        states, seen = [state], {state}
        for each in states:
            for action in self.applicable(each):
                if (after := action.after(each)) not in seen:
                    seen.add(after)
                    states.append(after)
            if len(states) >= most:
                break
        return states

    def action(self, head: Fact) -> GroundAction | None:
        """The one of this name and these objects, even if it can never be taken."""
        if str(head) in self.by_name:
            return self.by_name[str(head)]
        for schema in self.task.schemas:
            binding = dict(zip(schema.head.arguments, head.arguments, strict=False))
            binding = {name: binding.get(name, "") for name in schema.parameters}
            fits = all(binding[name] in each.objects for name, each in schema.parameters.items())
            if fits and _bound(schema.head, binding) == head:
                return _instance(schema, binding)
        return None

    def _masks(self, literals: Iterable[SignedFact]) -> Masks:
        sides = [0, 0]
        for literal in literals:
            fact = literal.fact
            if fact.predicate == EQUALS:
                if not self.holds(literal, 0):
                    return NEVER
                continue
            sides[not literal.positive] |= self.bits.get(fact, 0)
        return Masks(*sides)

    def _with_bits(self, action: GroundAction) -> GroundAction:
        return action._replace(
            needs=self._masks(action.pre),
            changes=self._masks(action.effect),
            conditional=tuple(
                (self._masks(each.condition), self._masks(each.effect)) for each in action.when
            ),
        )

    def _spend(self, steps: int, head: Fact) -> None:
        self._steps += steps
        if self._steps > MOST_GROUNDING_STEPS:
            fault = f"putting objects into {quote(head.predicate)} passes the limit"
            raise LimitError(f"{fault} of {MOST_GROUNDING_STEPS:,} steps; {_REMEDY}")

    def _bindings(self, schema: ActionSchema) -> Iterator[Binding]:
        """The first parameter slowest. One is given up as soon as the static facts rule it out."""
        names = list(schema.parameters)
        tests = [self._static_tests(schema, names[:size]) for size in range(len(names) + 1)]

        def extended(binding: Binding) -> Iterator[Binding]:
            self._spend(1 + len(tests[len(binding)]), schema.head)
            for arguments, true, is_wanted in tests[len(binding)]:
                if (tuple([binding.get(name, name) for name in arguments]) in true) != is_wanted:
                    return
            if len(binding) == len(names):
                yield binding
                return
            name = names[len(binding)]
            for each in schema.parameters[name].objects:
                yield from extended({**binding, name: each})

        return extended({})

    def _static_tests(
        self, schema: ActionSchema, bound: Sequence[str]
    ) -> list[tuple[tuple[str, ...], set[tuple[str, ...]], bool]]:
        """What can newly be tested once these parameters are bound.

        Each test has the arguments known so far, their values in the true facts, and a sign.
        """
        tests = []
        unbound = schema.parameters.keys() - set(bound)
        for fact, positive in schema.pre:
            is_new = not bound or bound[-1] in fact.arguments
            known = [at for at, name in enumerate(fact.arguments) if name not in unbound]
            if is_new and self.is_static(fact) and (positive or len(known) == len(fact.arguments)):
                true = [each.arguments for each in self.task.start if each[0] == fact.predicate]
                if fact.predicate == EQUALS:
                    true = [(name, name) for name in self.task.objects]
                self._spend(len(true), schema.head)
                values = {tuple(arguments[at] for at in known) for arguments in true}
                tests.append((tuple(fact.arguments[at] for at in known), values, positive))
        return tests


def alphabetical(fact: Fact) -> tuple[str, str]:
    """The key by which the atoms of a state are sorted."""
    return str(fact).casefold(), str(fact)


def effects(action: ActionSchema | GroundAction) -> list[SignedFact]:
    """The conditional ones too."""
    return [*action.effect, *(literal for each in action.when for literal in each.effect)]


def literals_of(action: ActionSchema | GroundAction) -> list[SignedFact]:
    conditions = (literal for each in action.when for literal in each.condition)
    return [*action.pre, *conditions, *effects(action)]


def _past(limit: str) -> LimitError:
    return LimitError(f"the task passes the limit of {limit}; {_REMEDY}")


def _bound(fact: Fact, binding: Binding) -> Fact:
    return Fact(fact.predicate, tuple([binding.get(name, name) for name in fact.arguments]))


def _instance(schema: ActionSchema, binding: Binding) -> GroundAction:
    """One that has no bits yet, and so never applies."""

    def ground(literals: Iterable[SignedFact]) -> tuple[SignedFact, ...]:
        bound = (SignedFact(_bound(fact, binding), positive) for fact, positive in literals)
        return tuple(dict.fromkeys(bound))

    head = _bound(schema.head, binding)
    when = tuple(When(ground(each.condition), ground(each.effect)) for each in schema.when)
    return GroundAction(
        str(head), head, ground(schema.pre), ground(schema.effect), when, schema.cost
    )
