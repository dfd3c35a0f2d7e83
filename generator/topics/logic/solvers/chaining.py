"""Forward and backward chaining over facts and rules."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.core.limits import Budget
from generator.core.records import NamedTuple

_AGENDA_KEPT = 20  # symbols of each step's agenda


class Rule(NamedTuple):
    """It has at least one premise, and none twice."""

    premises: tuple[str, ...]
    conclusion: str


class Program(NamedTuple):
    """Facts and rules as they are listed. The query holds if all the `goals` do."""

    facts: tuple[str, ...]
    rules: tuple[Rule, ...]
    goals: tuple[str, ...]


class Taken(NamedTuple):
    """One step of forward chaining. The start is one too, with no `symbol`.

    `counts` has the new count of each rule that it lowers, by the rule's index. `agenda` is the
    start of what is then waiting, the next first, and `waiting` is the length of it all.
    """

    symbol: str
    counts: dict[int, int]
    agenda: tuple[str, ...]
    waiting: int


class Forward(NamedTuple):
    """`repeats` counts the symbols that came up again, and were passed over."""

    start: Taken
    steps: list[Taken]
    repeats: int
    is_proved: bool


def forward_chain(program: Program, is_stack: bool) -> Forward:
    """With no goals, it goes on until the agenda is empty."""
    counts = [len(rule.premises) for rule in program.rules]
    needing = defaultdict(list)
    for index, rule in enumerate(program.rules):
        for premise in rule.premises:
            needing[premise].append(index)
    agenda = deque(reversed(program.facts) if is_stack else program.facts)
    add = agenda.appendleft if is_stack else agenda.append

    def noted(symbol: str, lowered: Sequence[int]) -> Taken:
        new_counts = {index: counts[index] for index in lowered}
        return Taken(symbol, new_counts, tuple(islice(agenda, _AGENDA_KEPT)), len(agenda))

    start = noted("", range(len(counts)))
    steps: dict[str, Taken] = {}
    repeats = 0
    while agenda:
        symbol = agenda.popleft()
        if symbol in steps:
            repeats += 1
            continue
        if program.goals and all(goal in steps or goal == symbol for goal in program.goals):
            return Forward(start, [*steps.values(), noted(symbol, ())], repeats, is_proved=True)
        for index in needing[symbol]:
            counts[index] -= 1
            if not counts[index]:
                add(program.rules[index].conclusion)
        steps[symbol] = noted(symbol, needing[symbol])
    return Forward(start, list(steps.values()), repeats, is_proved=False)


class Goal:
    """One try at a symbol. `outcome` is fact, proved, loop, no rule or failed.

    `wanted_by` is the attempt that has it as a premise.
    """

    __slots__ = ("attempts", "depth", "outcome", "symbol", "wanted_by")

    def __init__(self, symbol: str, wanted_by: Attempt, depth: int) -> None:
        self.symbol = symbol
        self.wanted_by = wanted_by
        self.depth = depth
        self.outcome = "failed"
        self.attempts: list[Attempt] = []

    @property
    def holds(self) -> bool:
        return self.outcome in ("fact", "proved")


class Attempt(NamedTuple):
    """One try at a rule. `goals` are its premises, up to the first that fails."""

    rule: Rule
    goals: list[Goal]

    @property
    def holds(self) -> bool:
        return self.goals[-1].holds


class Backward(NamedTuple):
    """`query` tries a rule with no conclusion, whose premises are the program's goals."""

    query: Attempt
    goals: list[Goal]  # in the order tried


def backward_chain(program: Program, budget: Budget) -> Backward:
    """Depth-first, and with no memory of what it has proved. The program must have goals."""
    facts = set(program.facts)
    concluding = defaultdict(list)
    for rule in program.rules:
        concluding[rule.conclusion].append(rule)
    branch: set[str] = set()

    def premises(attempt: Attempt, depth: int) -> Iterator[Goal]:
        """Each goal is settled before this resumes."""
        for symbol in attempt.rule.premises:
            attempt.goals.append(Goal(symbol, attempt, depth))
            yield attempt.goals[-1]
            if not attempt.holds:
                return

    def subgoals(goal: Goal) -> Iterator[Goal]:
        if goal.symbol in facts:
            goal.outcome = "fact"
        elif goal.symbol in branch:
            goal.outcome = "loop"
        elif goal.symbol not in concluding:
            goal.outcome = "no rule"
        else:
            branch.add(goal.symbol)
            for rule in concluding[goal.symbol]:
                goal.attempts.append(Attempt(rule, []))
                yield from premises(goal.attempts[-1], goal.depth + 1)
                if goal.attempts[-1].holds:
                    goal.outcome = "proved"
                    break
            branch.remove(goal.symbol)

    run = Backward(Attempt(Rule(program.goals, ""), []), [])
    stack = [premises(run.query, 1)]
    while stack:
        if goal := next(stack[-1], None):
            budget.spend(nodes=1)
            run.goals.append(goal)
            stack.append(subgoals(goal))
        else:
            stack.pop()
    return run
