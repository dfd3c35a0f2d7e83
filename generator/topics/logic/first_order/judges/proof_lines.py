"""The clauses, premises and steps of first-order logic, for the walk through a refutation."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import combinations_with_replacement

from generator.answers.unreadable import Doubtful
from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.reading.sentences.terms import Term, typed
from generator.reading.sentences.tree import EQUALS, EXISTS, FOR_ALL, Not, Quantified, Sentence
from generator.reading.sentences.variables import atoms_in, closed, free_variables, variable
from generator.topics.logic.first_order.clauses import OpenClause, open_sentence
from generator.topics.logic.first_order.judges import proof_steps as steps
from generator.topics.logic.first_order.judges.proof_premises import (
    TypedPremises,
    with_terms_changed,
)
from generator.topics.logic.first_order.judges.proof_unifiers import (
    contradicts_step,
    why_no_substitution,
)
from generator.topics.logic.first_order.refutations import FirstOrderRefutation
from generator.topics.logic.first_order.solvers.clausal import conversions
from generator.topics.logic.first_order.solvers.equality import equality_axioms
from generator.topics.logic.first_order.solvers.inferences import is_tautology
from generator.topics.logic.first_order.solvers.resolution import AT_ONCE, RefutationSearch
from generator.topics.logic.first_order.solvers.resolution_lines import lines_of
from generator.topics.logic.first_order.typed_proofs import open_clause
from generator.topics.logic.judges.proof_walk import NOT_NEGATED, ProofWalk, claims_of
from generator.topics.logic.languages.numbered_lines import TypedLine

_WORK = Limits(search=10_000)  # for one answer
_MOST_ASKED = 200  # of the prover, for one answer
_SEVERAL_STEPS = "it follows from {}, but not by one step of resolution"


def _predicates(sentence: Sentence) -> set[str]:
    return {atom.name for atom in atoms_in([sentence])}


def _closed(clause: OpenClause) -> Sentence:
    return closed(open_sentence(clause), FOR_ALL)


class FirstOrderWalk(ProofWalk[OpenClause]):
    def __init__(self, attempt: FirstOrderRefutation) -> None:
        self.attempt, self.problem = attempt, attempt.case.problem
        self.budget = Budget(_WORK, "")
        self.asked = 0
        self.premises = TypedPremises(attempt.conversions, self.problem.signature, self.budget)
        self.has_equality = any(EQUALS in _predicates(each) for each in attempt.sentences)
        numbered = {
            number: [] if each.skolems else each.clauses
            for number, each in enumerate(attempt.conversions, 1)
        }
        super().__init__(attempt.goal, numbered)

    def take(self, line: TypedLine) -> str:
        if line.may_be_aim and line.formula == self.problem.query:
            return ""
        try:
            return super().take(line)
        except LimitError:
            self.asked = _MOST_ASKED
            raise Doubtful("checking it is past the limit of work") from None

    def entails(self, given: Sequence[Sentence], claim: Sentence) -> bool:
        self.asked += 1
        if self.asked > _MOST_ASKED:
            raise LimitError("")
        return self.attempt.case.world_of([*given, Not(claim)]) is None

    def is_stated(self, formula: Sentence) -> bool:
        """Whether it follows from one claim. One with no model would imply anything."""
        names = _predicates(formula)
        claims = (claim for each in self.attempt.sentences for claim in claims_of(each))
        return any(
            self.entails([claim], formula) and self.attempt.case.world_of([claim])
            for claim in claims
            if names and names <= _predicates(claim)
        )

    def clause_of(self, formula: Sentence) -> OpenClause | None:
        """A rule such as `P(x) & Q(x) => R(x)` is one way to write a clause."""
        clause = open_clause(formula)
        if clause is None and len(clauses := self.clauses_in(formula)) == 1:
            return clauses[0]
        return clause

    def clauses_in(self, formula: Sentence) -> list[OpenClause]:
        """It has none of its own if it must still be Skolemised."""
        (found,) = conversions([formula], self.problem.is_variable, self.attempt.names)
        return [] if found.skolems else found.clauses

    def quoted(self, clause: OpenClause) -> str:
        return steps.quoted_clause(clause)

    def is_premise(self, clause: OpenClause) -> bool:
        """An axiom of equality may be any clause with `=` that is valid."""
        if is_tautology(clause) or self.premises.admits(clause):
            return True
        claim = _closed(clause)
        if self.has_equality and EQUALS in _predicates(claim) and self.entails([], claim):
            return True
        return not self.premises.invents(clause) and self.is_stated(claim)

    @cached_property
    def of_query(self) -> TypedPremises:
        goals = [self.goal] if self.goal else []
        converted = conversions(goals, self.problem.is_variable, self.attempt.names)
        return TypedPremises(converted, self.problem.signature, self.budget)

    def is_of_query(self, clause: OpenClause) -> bool:
        return any(True for _ in self.of_query.alignments(clause))

    def premise_fault(self, clause: OpenClause) -> str:
        return self.skolem_fault(clause) or super().premise_fault(clause)

    def skolem_fault(self, clause: OpenClause) -> str:
        """It is in doubt if it has Skolem symbols, and follows with `∃` in their place."""
        if not self.premises.invents(clause):
            is_the_query = not self.of_query.names.to_ours([clause]).missed
            return "" if is_the_query else self.premises.skolem_fault(clause)
        if fault := self.premises.skolem_fault(clause):
            return fault

        def opened(term: Term) -> Term:
            return variable(f"?{typed(term)}") if self.premises.names.is_new(term) else term

        body = open_sentence(with_terms_changed(clause, opened))
        some = tuple(name for name in free_variables(body) if name.startswith("?"))
        if self.is_stated(closed(Quantified(EXISTS, some, body), FOR_ALL)):
            raise Doubtful("it may be Skolemised soundly, but not in the usual way")
        return ""

    def restatement_fault(self, formula: Sentence) -> str:
        if clauses := self.clauses_in(formula):
            faulty = [clause for clause in clauses if not self.is_premise(clause)]
            return self.premise_fault(faulty[0]) if faulty else ""
        whole = closed(formula, FOR_ALL)
        if whole in self.attempt.sentences or whole == self.goal:
            return ""
        sentences = (
            each for each in self.attempt.sentences if _predicates(whole) <= _predicates(each)
        )
        if any(self.entails([each], whole) for each in sentences):
            return ""
        raise Doubtful("it is not a clause, and it is not clear which sentence it restates")

    def is_known(self, clause: OpenClause) -> bool:
        return any(steps.is_instance(each, clause, self.budget) for each in self.known())

    def gives(self, parents: Sequence[OpenClause], clause: OpenClause) -> bool:
        return steps.is_step(parents, clause, self.budget)

    def origin(self, line: TypedLine, clause: OpenClause) -> tuple[str, tuple[OpenClause, ...]]:
        """A factor of a premise would pass for a premise, but it is a step."""
        is_query = line.is_given and line.names_query and self.is_of_query(clause)
        if is_query and not self.is_premise(clause):
            return NOT_NEGATED, ()
        cited = self.earlier.get(line.cited[0], []) if len(line.cited) == 1 else []
        general = [(each,) for each in cited if each != clause and self.gives([each], clause)]
        fault, parents = ("", general[0]) if general else super().origin(line, clause)
        is_cited = parents and (line.parents or len(line.cited) > 1 or general)
        if is_cited and not fault and contradicts_step(line.unifier, parents, clause, self.budget):
            fault = "its clause is right, but the unifier that it states does not give it"
        elif not fault and (why := why_no_substitution(line.unifier, parents)):
            doubt = f"its clause is right, but what it states is no unifier, since {why}"
            self.doubts.append(f"line {line.number} of the proof: {doubt}")
        return fault, parents

    def step_fault(
        self, line: TypedLine, clause: OpenClause, parents: Sequence[OpenClause], cited: str
    ) -> str:
        if self.gives(parents, clause):
            return ""
        if len(parents) == 2 and (
            more := steps.surplus(parents[0], parents[1], clause, self.budget)
        ):
            return f"{self.quoted(more)} does not belong in the resolvent of {cited}"
        self.doubt_if_sound(clause, parents, cited)
        if len(parents) > 2:
            return f"{self.quoted(clause)} does not follow from {cited}"
        return steps.resolution_fault(parents[0], parents[1], clause, cited, self.budget)

    def doubt_if_sound(self, clause: OpenClause, parents: Sequence[OpenClause], cited: str) -> None:
        """As by several steps at once. After a fault it no longer matters."""
        if not self.faults and self.entails(list(map(_closed, parents)), _closed(clause)):
            raise Doubtful(_SEVERAL_STEPS.format(cited))

    def parents_of(self, line: TypedLine, clause: OpenClause) -> tuple[OpenClause, ...]:
        """A line that it cites is tried first, and then the latest."""
        cited = [each for number in line.cited for each in self.earlier.get(number, [])]
        known = list(dict.fromkeys([*cited, *reversed(self.known())]))
        for each in known:
            if self.gives([each], clause):
                return (each,)
        pairs = combinations_with_replacement(known, 2)
        return next((pair for pair in pairs if self.gives(pair, clause)), ())

    def baseless_fault(self, line: TypedLine, clause: OpenClause) -> str:
        cited = [each for number in line.cited for each in self.earlier.get(number, [])]
        if cited:
            self.doubt_if_sound(clause, cited, f"line {line.cited[0]}")
            if fault := steps.instance_fault(cited[0], clause, f"line {line.cited[0]}"):
                return fault
        if fault := self.skolem_fault(clause):
            return fault
        if cited and not self.is_of_query(clause):
            return f"{self.quoted(clause)} is no factor or instance of line {line.cited[0]}"
        if not self.faults:
            equations = [each for each in self.known() if any(map(steps.is_equation, each))]
            for pair in ((one, other) for one in equations for other in self.known()):
                self.doubt_if_sound(clause, pair, "earlier lines")
        return super().baseless_fault(line, clause)

    def steps_needed(self) -> int | None:
        return None if self.attempt.proof is None else self.attempt.proof.steps

    def finished(self, own: Collection[OpenClause]) -> tuple[list[OpenClause], int]:
        names, attempt = self.premises.names, self.attempt
        theirs = {names.renamed(clause, self.premises.renaming): clause for clause in own}
        axioms = equality_axioms(names.lean)
        clauses = list(dict.fromkeys([*theirs, *names.lean, *axioms]))
        goal = [*theirs, *names.lean[len(names.lean) - len(attempt.goal_clauses) :]]
        search = RefutationSearch(clauses, goal, attempt.case.limits)
        empty = search.run(AT_ONCE)
        if not empty:
            raise LimitError("")
        lines = lines_of(empty, search.premises, self.problem.is_variable, attempt.names)
        starts = [theirs[line.premise] for line in lines if line.premise in theirs]
        return starts, sum(1 for line in lines if line.parents)
