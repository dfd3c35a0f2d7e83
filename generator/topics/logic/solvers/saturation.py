"""Resolving until nothing is new, which is how a person shows that there is no refutation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.topics.logic.sentences.clauses import Clause
from generator.topics.logic.solvers.cnf import is_tautology
from generator.topics.logic.solvers.resolution import Line, resolvent


def saturated(clauses: Sequence[Clause], most: int) -> list[Line] | None:
    """The clauses and then their resolvents, the shortest first. None if those are over `most`.

    One is not new if it is always true, or has all the literals of an earlier line.
    """
    lines = [Line(clause) for clause in clauses]
    while new := min(_new_resolvents(lines), key=lambda line: len(line.clause), default=None):
        if len(lines) == len(clauses) + most:
            return None
        lines.append(new)
    return lines


def _new_resolvents(lines: list[Line]) -> Iterator[Line]:
    known = [frozenset(line.clause) for line in lines]
    for first, second in combinations(range(len(lines)), 2):
        for literal in lines[first].clause:
            if literal.negated() not in known[second]:
                continue
            clause = resolvent(lines[first].clause, lines[second].clause, literal.symbol)
            if not is_tautology(clause) and not any(map(set(clause).issuperset, known)):
                yield Line(clause, (first + 1, second + 1), literal.symbol)
