"""Which typed clauses may start a refutation, whatever their Skolem symbols are called."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from generator.core.limits import Budget
from generator.reading.sentences.terms import Substitution, Term, variables_in
from generator.reading.sentences.variables import Signature, variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.first_order.judges.proof_steps import instantiations, quoted_term
from generator.topics.logic.first_order.judges.renaming import Renaming, SkolemNames
from generator.topics.logic.first_order.solvers.clausal import Conversion


def with_each_term(term: Term, change: Callable[[Term], Term]) -> Term:
    """With all the terms within it changed, the innermost first."""
    arguments = tuple(change(with_each_term(each, change)) for each in term.arguments)
    return term._replace(arguments=arguments)


def with_terms_changed(clause: OpenClause, change: Callable[[Term], Term]) -> OpenClause:
    return tuple(SignedAtom(with_each_term(atom, change), positive) for atom, positive in clause)


class TypedPremises:
    """Those of one answer so far. One renaming takes each to a consequence of a clause of ours."""

    def __init__(self, converted: Sequence[Conversion], signature: Signature, budget: Budget):
        self.names = SkolemNames(converted, signature)
        self.skolems = self.names.skolems
        self.budget = budget
        self.admitted: list[OpenClause] = []  # those with Skolem symbols
        self.renaming: Renaming = {}
        # With a variable in the place of each Skolem term.
        self.blanked = [
            with_terms_changed(clause, lambda t: variable(t.name) if t.name in self.skolems else t)
            for clause in self.names.clauses
        ]

    def invents(self, clause: OpenClause) -> bool:
        return bool(self.names.new_symbols([clause]))

    def admits(self, clause: OpenClause) -> bool:
        """If it does, later premises must use its Skolem symbols in the same way."""
        if self.names.to_ours([clause]).missed:
            return False
        if self.invents(clause) and clause not in self.admitted:
            fit = self.names.to_ours([*self.admitted, clause])
            if fit.missed:
                return False
            self.admitted.append(clause)
            self.renaming = fit.renaming
        return True

    def alignments(self, clause: OpenClause) -> Iterator[Substitution]:
        """What it has for the variables and the Skolem terms of a clause that it is built like."""
        for ours in self.blanked:
            yield from instantiations(ours, clause, self.budget)

    def skolem_fault(self, clause: OpenClause) -> str:
        """For a clause that is not admitted. It is empty unless only a Skolem term is wrong."""
        if not self.names.to_ours([clause]).missed:
            return "one Skolem symbol stands for two different things; each `∃` needs a new one"
        aligned = next(self.alignments(clause), {})
        for name, term in aligned.items():
            if name not in self.skolems:
                continue
            skolem = self.skolems[name]
            shown, bound = quoted_term(term), quoted_term(variable(skolem.variable))
            needed = variables_in(*(aligned[each] for each in skolem.needed if each in aligned))
            if term.is_variable:
                return f"{shown} is a variable, but the existential {bound} needs a Skolem term"
            if not self.names.is_new(term):
                return f"{shown} is in the question, but a Skolem symbol must be new"
            if skolem.needed and not term.arguments:
                return f"{shown} is a Skolem constant, but {bound} needs a Skolem function"
            if not set(needed) <= set(variables_in(term)):
                return f"the Skolem term {shown} lacks a variable on which {bound} depends"
        return ""
