"""The heuristics of a planning task, which ignore deletions and negative literals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from heapq import heappop, heappush

from generator.core.numbers import INFINITY, Exact, Number
from generator.core.records import NamedTuple
from generator.reading.sentences.tree import EQUALS
from generator.topics.search.planning.grounding import GroundAction, GroundTask
from generator.topics.search.planning.task import Fact, SignedFact, When


class RelaxedRule(NamedTuple):
    """An action, or one of its conditional effects. Facts are by their numbers."""

    action: str
    cost: Exact
    needs: tuple[int, ...]
    adds: tuple[int, ...]


class FactCost(NamedTuple):
    """With the cheapest `action` that adds it, if any, and the costs of what that needs."""

    fact: Fact
    cost: Number
    action: str = ""
    action_cost: Exact = 0
    needs: tuple[tuple[Fact, Number], ...] = ()


class Relaxation:
    """The costs of facts from any state that the start reaches, by Dijkstra's algorithm.

    An action costs its own cost plus the greatest of its preconditions', or their sum if `adds_up`.
    """

    def __init__(self, ground: GroundTask, actions: Sequence[GroundAction]) -> None:
        self.ground = ground
        self.numbers = {fact: number for number, fact in enumerate(ground.facts)}
        self.lasting = set(ground.facts_of(ground.unchanging))
        self.goal = self._numbered(ground.task.goal)
        rules = [
            RelaxedRule(
                action.name,
                action.cost,
                self._numbered((*action.pre, *when.condition)),
                self._numbered(when.effect),
            )
            for action in actions
            for when in (When((), action.effect), *action.when)
            if all(ground.holds(each, 0) for each in when.condition if is_equality(each))
        ]
        self.rules = [rule for rule in rules if rule.adds]
        self.facts = list(self.numbers)
        self._counts = [len(rule.needs) or 1 for rule in self.rules]
        # The last entry is for the rules that need nothing.
        self._users: list[list[int]] = [[] for _ in range(len(self.facts) + 1)]
        for index, rule in enumerate(self.rules):
            for number in rule.needs or (-1,):
                self._users[number].append(index)

    def _numbered(self, literals: Iterable[SignedFact]) -> tuple[int, ...]:
        """The positive ones, but none that is always true and so costs nothing."""
        facts = dict.fromkeys(e.fact for e in literals if e.positive and not is_equality(e))
        return tuple(
            self.numbers.setdefault(fact, len(self.numbers))
            for fact in facts
            if fact not in self.lasting
        )

    def _costs(self, state: int, adds_up: bool) -> tuple[list[Number], dict[int, RelaxedRule]]:
        """Each fact's cost and cheapest rule. They are final for all that the goal needs."""
        rules, users = self.rules, self._users
        costs: list[Number] = [*[INFINITY] * len(self.facts), 0]
        queue: list[tuple[Number, int]] = [(0, -1)]
        for number, digit in enumerate(reversed(f"{state & ~self.ground.unchanging:b}")):
            if digit == "1":
                costs[number] = 0
                queue.append((0, number))
        cheapest = {}
        sums: list[Number] = [0] * len(rules)
        waiting, wanted = self._counts.copy(), set(self.goal)
        while queue and wanted:
            cost, number = heappop(queue)
            if cost > costs[number]:
                continue
            wanted.discard(number)
            for index in users[number]:
                waiting[index] -= 1
                sums[index] += cost
                if not waiting[index]:
                    rule = rules[index]
                    total = rule.cost + (sums[index] if adds_up else cost)
                    for added in rule.adds:
                        if total < costs[added]:
                            costs[added], cheapest[added] = total, rule
                            heappush(queue, (total, added))
        return costs, cheapest

    def estimate(self, state: int, adds_up: bool) -> Number:
        costs, _ = self._costs(state, adds_up)
        of_goal = [costs[number] for number in self.goal]
        return sum(of_goal) if adds_up else max(of_goal, default=0)

    def working(self, state: int, adds_up: bool) -> list[FactCost]:
        """The facts that the goal needs and the state lacks, each after those that it needs."""
        costs, cheapest = self._costs(state, adds_up)
        found: dict[int, FactCost] = {}
        stack = list(reversed(self.goal))
        while stack:
            number = stack[-1]
            rule = cheapest.get(number)
            needs = [each for each in rule.needs if each in cheapest] if rule else []
            if unseen := [each for each in needs if each not in found]:
                stack += reversed(unseen)
                continue
            stack.pop()
            fact, cost = self.facts[number], costs[number]
            if rule:
                priced = tuple((self.facts[each], costs[each]) for each in needs)
                found[number] = FactCost(fact, cost, rule.action, rule.cost, priced)
            elif cost:
                found[number] = FactCost(fact, cost)
        return sorted(found.values(), key=lambda each: each.cost)


def is_equality(literal: SignedFact) -> bool:
    return literal.fact.predicate == EQUALS


def relaxed(ground: GroundTask) -> Relaxation:
    """With the actions too that only a negative static precondition rules out."""

    def is_kept(literal: SignedFact) -> bool:
        return literal.positive or is_equality(literal) or not ground.is_static(literal.fact)

    task = ground.task
    schemas = tuple(each._replace(pre=tuple(filter(is_kept, each.pre))) for each in task.schemas)
    wider = ground if schemas == task.schemas else GroundTask(task._replace(schemas=schemas))
    return Relaxation(ground, wider.actions)


def out_of_reach(ground: GroundTask) -> list[Fact]:
    """The facts of the goal that no actions would give even if they deleted nothing."""
    working = Relaxation(ground, ground.actions).working(ground.start, adds_up=False)
    return [each.fact for each in working if each.cost == INFINITY]


def features(ground: GroundTask) -> dict[str, Callable[[int], Number]]:
    """The names that a heuristic may use. The relaxation is made only if one needs it."""
    relaxation = cache(lambda: relaxed(ground))
    true, false = ground.goal
    return {
        "unmet": lambda state: (true & ~state).bit_count() + (false & state).bit_count(),
        "h_max": lambda state: relaxation().estimate(state, adds_up=False),
        "h_add": lambda state: relaxation().estimate(state, adds_up=True),
    }
