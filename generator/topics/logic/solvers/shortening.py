"""The exhaustive search for a refutation of at most so many steps.

A proof is built in post-order. So each step resolves the newest clause with another, or starts a
new branch, and the clauses that await their use form a stack.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.records import NamedTuple
from generator.topics.logic.solvers.derivations import (
    Derivation,
    Effort,
    literals_in,
    resolvent,
    symbol_count,
)

_OPERATIONS_PER_MOVE = 6

_Clauses = tuple[Derivation, ...]


class _Step(NamedTuple):
    """Two clauses that resolve, and what they give."""

    bits: int
    newer: Derivation
    older: Derivation


def refutation_within(
    steps: int, premises: Sequence[Derivation], needed: Sequence[Derivation], effort: Effort
) -> Derivation | None:
    """Every refutation uses the premises that are `needed`. The last premises are tried first."""
    if steps < 1:
        return None
    search = _Search(effort)
    for premise in premises:
        search.add(premise)
    return search.finish(steps, (), tuple(needed))


class _Search:
    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.clauses: list[Derivation] = []
        self.steps: list[list[_Step]] = []  # of each clause with those before it

    def add(self, clause: Derivation) -> None:
        self.effort.spend(len(self.clauses))
        steps = [
            _Step(resolvent(clause, older), clause, older)
            for older in self.clauses
            if (clause.bits & older.opposite).bit_count() == 1
        ]
        self.steps.append(sorted(steps, key=lambda step: step.bits.bit_count()))
        self.clauses.append(clause)

    def moves(self, stack: _Clauses, may_branch: bool) -> Iterator[tuple[_Step, _Clauses]]:
        """Each possible step, with what it leaves of the stack."""
        if stack:
            for step in self.steps[-1]:
                if len(stack) > 1 and step.older is stack[-2]:
                    yield step, stack[:-2]
                yield step, stack[:-1]
        if may_branch:
            for steps in self.steps[::-1]:
                for step in steps:
                    yield step, stack

    def finish(self, left: int, stack: _Clauses, needed: _Clauses) -> Derivation | None:
        """A step joins two clauses and removes one symbol, which bounds the steps to come."""
        may_branch = len(stack) + max(len(needed) - 2, 0) < left
        for step, rest in self.moves(stack, may_branch):
            if not step.bits:
                return Derivation(0, (step.newer, step.older))
            self.effort.spend(_OPERATIONS_PER_MOVE)
            unused = tuple(each for each in needed if each not in (step.newer, step.older))
            if len(rest) + len(unused) >= left:
                continue
            if symbol_count(step.bits | literals_in(rest + unused)) >= left:
                continue
            if self.is_subsumed(step.bits):
                continue
            derived = Derivation(step.bits, (step.newer, step.older))
            self.add(derived)
            found = self.finish(left - 1, (*rest, derived), unused)
            self.clauses.pop()
            self.steps.pop()
            if found:
                return found
        return None

    def is_subsumed(self, bits: int) -> bool:
        """No shortest proof derives a clause when it already has a part of it."""
        self.effort.spend(len(self.clauses) // 2)
        absent = ~bits
        return any(not clause.bits & absent for clause in self.clauses)
