"""A refutation by resolution, as short as a bounded search can make it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from generator.core.dice import Dice
from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.topics.logic.sentences.clauses import Clause, Literal
from generator.topics.logic.solvers.derivations import (
    Derivation,
    Effort,
    OutOfEffort,
    each_bit,
    literals_in,
    opposite,
)
from generator.topics.logic.solvers.refuting import some_refutation
from generator.topics.logic.solvers.shortening import refutation_within

MOST_STEPS = 500

# The operations that each stage may take.
_EFFORT_TO_FIND = 2_000_000
_EFFORT_TO_RETRY = 300_000
_EFFORT_TO_SHORTEN = 1_500_000
_EFFORT_TO_REORDER = 100_000
_RETRIES = 60
# Past these, the exhaustive search would get nowhere.
_MOST_STEPS_SHORTENED = 30
_MOST_CLAUSES_SHORTENED = 300


class Line(NamedTuple):
    """A premise, or the resolvent on `symbol` of the lines with these numbers, from 1."""

    clause: Clause
    parents: tuple[int, ...] = ()
    symbol: str = ""


class Proof(NamedTuple):
    """The premises that are used, in their given order, and then the resolvents."""

    lines: tuple[Line, ...]
    operations: int  # that finding it took

    @property
    def steps(self) -> int:
        return sum(1 for line in self.lines if line.parents)


def refutation(clauses: Sequence[Clause], goal: Collection[Clause] = ()) -> Proof | None:
    """None if the clauses have a model. Raises `LimitError`.

    Of equally short proofs, one that starts from a clause of the `goal` is preferred.
    """
    bits = _bits_of_literals(clauses)
    sources: dict[int, Clause] = {}
    for clause in clauses:
        sources.setdefault(sum(bits[literal] for literal in clause), clause)
    in_goal = {sum(bits[literal] for literal in clause) for clause in goal}
    goal_last = sorted(sources, key=lambda clause: clause in in_goal)
    search = _Search(map(Derivation, goal_last))
    found = search.run()
    if found is None:
        return None
    return Proof(_lines(found, sources), search.operations)


def resolvent(first: Clause, second: Clause, symbol: str) -> Clause:
    """The literals of both, without the pair that is resolved."""
    pivot = next(each for each in first if each.symbol == symbol and each.negated() in second)
    of_first = [literal for literal in first if literal != pivot]
    of_second = [literal for literal in second if literal != pivot.negated()]
    return tuple(dict.fromkeys(of_first + of_second))


def _bits_of_literals(clauses: Sequence[Clause]) -> dict[Literal, int]:
    symbols = dict.fromkeys(literal.symbol for clause in clauses for literal in clause)
    literals = [Literal(symbol, sign) for symbol in symbols for sign in (True, False)]
    return {literal: 1 << index for index, literal in enumerate(literals)}


def _lines(root: Derivation, sources: dict[int, Clause]) -> tuple[Line, ...]:
    used = {premise.bits: premise for premise in root.premises()}
    premises = [used[bits] for bits in sources if bits in used]
    lines = [Line(sources[premise.bits]) for premise in premises]
    numbers = {premise: number for number, premise in enumerate(premises, 1)}
    for derived in root.lines():
        if derived.parents:
            parents = sorted(numbers[parent] for parent in derived.parents)
            first, second = (lines[number - 1].clause for number in parents)
            symbol = next(literal.symbol for literal in first if literal.negated() in second)
            lines.append(Line(resolvent(first, second, symbol), tuple(parents), symbol))
            numbers[derived] = len(lines)
    return tuple(lines)


def _without_pure(clauses: list[Derivation]) -> list[Derivation]:
    """No refutation uses a clause with a literal that nothing negates."""
    while True:
        pure = ~opposite(literals_in(clauses))
        kept = [clause for clause in clauses if not clause.bits & pure]
        if len(kept) == len(clauses):
            return kept
        clauses = kept


def _without_subsumed(clauses: list[Derivation]) -> list[Derivation]:
    return [
        clause
        for clause in clauses
        if not any(other is not clause and not other.bits & ~clause.bits for other in clauses)
    ]


def _too_long(limit: str) -> LimitError:
    return LimitError(f"{limit}; use fewer clauses, or ask only for the verdict")


class _Search:
    """Finds a proof, tries again in other orders, and then tries every shorter one."""

    best: Derivation

    def __init__(self, premises: Iterable[Derivation]) -> None:
        useful = [premise for premise in premises if not premise.bits & premise.opposite]
        self.premises = _without_pure(useful)
        self.efforts: list[tuple[int, Effort]] = []

    @property
    def operations(self) -> int:
        return sum(allowed - effort.left for allowed, effort in self.efforts)

    def effort(self, allowed: int) -> Effort:
        effort = Effort(allowed)
        self.efforts.append((allowed, effort))
        return effort

    def run(self) -> Derivation | None:
        try:
            first = some_refutation(self.premises, self.effort(_EFFORT_TO_FIND))
        except OutOfEffort:
            limit = f"the search for a proof passes the limit of {_EFFORT_TO_FIND:,} operations"
            raise _too_long(limit) from None
        if first is None or not first.parents:
            return first
        self.best = first
        with suppress(OutOfEffort):
            self.retry(self.effort(_EFFORT_TO_RETRY))
        if self.best.steps() > MOST_STEPS:
            raise _too_long(f"the proof that was found passes the limit of {MOST_STEPS} steps")
        if self.best.steps() <= _MOST_STEPS_SHORTENED:
            self.shorten()
        return self.best

    def retry(self, effort: Effort) -> None:
        """By turns with every premise, and with only those of the best proof so far."""
        dice = Dice("resolution")
        for attempt in range(min(_RETRIES, 4 * len(self.premises))):
            premises = self.best.premises() if attempt % 2 else self.premises
            guess = dice.pick([0, *each_bit(literals_in(premises))])
            found = some_refutation(dice.shuffled(premises), effort, guess)
            if found and found.steps() < self.best.steps():
                self.best = found

    def shorten(self) -> None:
        """If there are too many premises to try all proofs, it tries those of the best one."""
        effort = self.effort(_EFFORT_TO_SHORTEN)
        if len(self.premises) <= _MOST_CLAUSES_SHORTENED:
            self.premises = _without_pure(_without_subsumed(self.premises))
        with suppress(OutOfEffort):
            self.improve(self.best.premises(), self.effort(_EFFORT_TO_RETRY))
        with suppress(OutOfEffort):
            self.improve(self.premises, effort)
        with suppress(OutOfEffort):
            self.reorder(self.effort(_EFFORT_TO_REORDER))

    def improve(self, premises: list[Derivation], effort: Effort) -> None:
        needed = self.needed(premises, effort)
        while found := refutation_within(self.best.steps() - 1, premises, needed, effort):
            self.best = found

    def reorder(self, effort: Effort) -> None:
        """The exhaustive search starts from the goal and prefers short clauses, as people do."""
        needed = self.needed(self.premises, effort)
        found = refutation_within(self.best.steps(), self.premises, needed, effort)
        self.best = found or self.best

    def needed(self, premises: list[Derivation], effort: Effort) -> list[Derivation]:
        """Those without which the rest have a model."""
        used = self.best.premises()
        return [
            premise
            for premise in premises
            if premise in used
            and not some_refutation([other for other in premises if other is not premise], effort)
        ]
