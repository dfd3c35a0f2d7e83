"""DPLL as the textbook has it, one assignment to a step.

A set of clauses is a mask with one bit for each, so a step takes one pass over the symbols.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.topics.logic.sentences.clauses import Clause, Literal

_OPERATIONS_PER_SYMBOL = 3
_CLAUSES_PER_OPERATION = 1000


class Step:
    """A node of the search. Only the root has no `literal`, no `parent` and the `number` 0.

    `rule` is pure, unit or split. `outcome` is failure or success at the end of a branch.
    `unsatisfied` is the mask of the clauses that are left.
    """

    __slots__ = ("depth", "literal", "number", "outcome", "parent", "rule", "unsatisfied")

    def __init__(
        self, parent: Step | None, literal: Literal | None, rule: str, unsatisfied: int
    ) -> None:
        self.parent = parent
        self.literal = literal
        self.rule = rule
        self.unsatisfied = unsatisfied
        self.depth: int = parent.depth + 1 if parent else 0
        self.number = 0
        self.outcome = ""

    def branch(self) -> list[Literal]:
        """What has been set on the way here, in order."""
        literals = []
        step: Step | None = self
        while step and step.literal:
            literals.append(step.literal)
            step = step.parent
        return literals[::-1]


class Options(NamedTuple):
    """What each rule could set at a node, in the order of the symbols, and true first."""

    pure: list[Literal]
    unit: list[Literal]
    occurring: list[str]
    has_empty_clause: bool


class Run:
    """The whole search. `first_rule` is pure or unit."""

    def __init__(
        self, clauses: Sequence[Clause], symbols: Sequence[str], first_rule: str, budget: Budget
    ) -> None:
        self.clauses = clauses
        self.symbols = symbols
        self.first_rule = first_rule
        self._holding: dict[Literal, int] = defaultdict(int)  # the clauses that have a literal
        for index, clause in enumerate(clauses):
            for literal in clause:
                self._holding[literal] |= 1 << index
        self.root = Step(None, None, "", (1 << len(clauses)) - 1)
        self.nodes = list(self._search(budget))

    @property
    def steps(self) -> list[Step]:
        """Each sets one literal."""
        return self.nodes[1:]

    @property
    def literals(self) -> list[Literal]:
        return [step.literal for step in self.nodes if step.literal]

    @property
    def is_satisfiable(self) -> bool:
        return self.nodes[-1].outcome == "success"

    def clauses_at(self, step: Step) -> list[Clause]:
        """Those not yet true, without their false literals, and each once."""
        assigned = {literal.symbol for literal in step.branch()}
        left: dict[frozenset[Literal], Clause] = {}
        for index, clause in enumerate(self.clauses):
            if step.unsatisfied >> index & 1:
                rest = tuple(literal for literal in clause if literal.symbol not in assigned)
                left.setdefault(frozenset(rest), rest)
        return list(left.values())

    def options_at(self, step: Step) -> Options:
        assigned = {literal.symbol for literal in step.branch()}
        return self._options(step, [name for name in self.symbols if name not in assigned])

    def _options(self, step: Step, unset: Sequence[str]) -> Options:
        pure, occurring = [], []
        at_least_one = at_least_two = 0  # the clauses with so many literals left
        for name in unset:
            positive = self._holding[Literal(name, True)] & step.unsatisfied
            negative = self._holding[Literal(name, False)] & step.unsatisfied
            if not (positive or negative):
                continue
            occurring.append(name)
            if not (positive and negative):
                pure.append(Literal(name, bool(positive)))
            at_least_two |= at_least_one & (positive | negative) | positive & negative
            at_least_one |= positive | negative
        unit = []
        if units := at_least_one & ~at_least_two:
            literals = (Literal(name, sign) for name in occurring for sign in (True, False))
            unit = [literal for literal in literals if self._holding[literal] & units]
        return Options(pure, unit, occurring, at_least_one != step.unsatisfied)

    def _search(self, budget: Budget) -> Iterator[Step]:
        weight = 1 + len(self.clauses) // _CLAUSES_PER_OPERATION
        waiting = [(self.root, self.symbols)]
        number = 0
        while waiting:
            step, unset = waiting.pop()
            budget.spend(nodes=1, operations=len(unset) * weight * _OPERATIONS_PER_SYMBOL)
            step.number, number = number, number + 1
            yield step
            if not step.unsatisfied:
                step.outcome = "success"
                return
            options = self._options(step, unset)
            if options.has_empty_clause:
                step.outcome = "failure"
                continue
            rule, literals = self._choose(options)
            rest = [name for name in options.occurring if name != literals[0].symbol]
            for literal in reversed(literals):
                unsatisfied = step.unsatisfied & ~self._holding[literal]
                waiting.append((Step(step, literal, rule, unsatisfied), rest))

    def _choose(self, options: Options) -> tuple[str, list[Literal]]:
        """The rule that applies, and the literals that it tries in turn."""
        if options.unit and (self.first_rule == "unit" or not options.pure):
            return "unit", options.unit[:1]
        if options.pure:
            return "pure", options.pure[:1]
        name = options.occurring[0]
        return "split", [Literal(name, True), Literal(name, False)]
