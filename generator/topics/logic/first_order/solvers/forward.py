"""Forward chaining, by rounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Substitution, Term
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.solvers.programs import (
    ChainingBudget,
    DefiniteClause,
    FactBase,
    canonical,
)


class DerivedFact(NamedTuple):
    """It is the conclusion of the rule, under the substitution."""

    atom: Term
    rule: DefiniteClause
    substitution: Substitution


class ForwardRounds(NamedTuple):
    """The query first holds after `needed` of the rounds, if it ever does."""

    rounds: list[list[DerivedFact]]
    needed: int | None
    answers: list[Term]


def chain_forward(
    clauses: Sequence[DefiniteClause],
    query: DefiniteClause | None,
    budget: ChainingBudget,
    all_answers: bool = False,
    most_rounds: int | None = None,
) -> ForwardRounds:
    """It stops at the first answer, or for `all_answers`, once there can be no other."""
    rules = [clause for clause in clauses if clause.premises]
    known = recent = FactBase(budget, (each.conclusion for each in clauses if not each.premises))
    answers = FactBase(budget)
    rounds: list[list[DerivedFact]] = []
    needed = None
    while len(rounds) != most_rounds:
        if query:
            for answer in _consequences(query, recent, known, budget):
                answers.add(canonical(answer.atom))
            if answers.atoms and needed is None:
                needed = len(rounds)
            if answers.atoms and (not all_answers or answers.knows(query.conclusion)):
                break
        new: dict[Term, DerivedFact] = {}
        for rule in rules:
            for fact in _consequences(rule, recent, known, budget):
                if not known.knows(atom := canonical(fact.atom)):
                    new.setdefault(atom, fact)
        if not new:
            break
        recent = FactBase(budget, new)
        rounds.append([new[atom] for atom in recent.most_general()])
        for atom in recent.atoms:
            known.add(atom)
    return ForwardRounds(rounds, needed, answers.most_general())


def _consequences(
    rule: DefiniteClause, recent: FactBase, known: FactBase, budget: ChainingBudget
) -> Iterator[DerivedFact]:
    """Only those that rest on a recent fact can be new, so one premise is matched with those."""
    for at, first in enumerate(rule.premises[:1] if recent is known else rule.premises):
        budget.spend(nodes=1)
        if not recent.candidates(first, 0):
            continue
        premises = (first, *rule.premises[:at], *rule.premises[at + 1 :])
        stack: list[tuple[int, Substitution]] = [(0, {})]
        while stack:
            matched, bindings = stack.pop()
            if matched == len(premises):
                values = {name: budget.applied(variable(name), bindings) for name in rule.variables}
                yield DerivedFact(budget.applied(rule.conclusion, bindings), rule, values)
                continue
            goal = budget.applied(premises[matched], bindings)
            for fact in reversed((known if matched else recent).candidates(goal, matched)):
                if (unifier := budget.unifier(fact, goal)) is not None:
                    stack.append((matched + 1, {**bindings, **unifier}))
