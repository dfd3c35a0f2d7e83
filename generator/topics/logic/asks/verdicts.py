"""Validity, satisfiability and entailment. Each turns on whether some sentences have a model."""

from __future__ import annotations

from abc import abstractmethod

from generator.answers.shape import Judgement
from generator.answers.verdicts import Claims, Verdict, saying
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps
from generator.core.words import strong
from generator.document.prose import Text, sentence
from generator.reading.sentences.tree import Assignment, Not, Sentence
from generator.topics.logic import refutations
from generator.topics.logic.asks import chaining_working, dpll_working, evidence, resolving
from generator.topics.logic.case import LogicCase
from generator.topics.logic.method import CHAINING
from generator.topics.logic.sentences.names import with_subscripts
from generator.topics.logic.sentences.printing import as_plain, as_typed
from generator.topics.logic.solvers.resolution import Proof

NEEDS_CONCLUSION = "a formula that may follow; add `query` to `given`"
SUBJECTS = ("the formula", "formula", "the sentence", "the knowledge base", "the KB", "KB")
_NO_MODEL = (
    "unsatisfiable",
    "unsat",
    "not satisfiable",
    "inconsistent",
    "contradiction",
    "always false",
)
_CLASSES = {
    **saying(["valid", "tautology", "always true"], valid=True, satisfiable=True),
    **saying(["invalid"], valid=False),
    **saying(["satisfiable", "sat", "consistent"], satisfiable=True),
    **saying(_NO_MODEL, satisfiable=False, valid=False),
}
_CONTINGENT = saying(
    ["neither", "neither valid nor unsatisfiable", "contingent"], valid=False, satisfiable=True
)
_ENTAILMENT = {
    **saying(["entails", "entail", "entailed", "follows", "follow", "⊨", "valid"], entails=True),
    **saying(["⊭", "|/=", "|≠", "!|=", "invalid"], entails=False),
}
_COUNTEREXAMPLES = dict.fromkeys(
    ("counterexample", "counterexamples", "counter-example", "countermodel"), False
)


def class_shape(name: str) -> Verdict:
    """That of `valid` or `satisfiable`."""
    signs = _COUNTEREXAMPLES if name == "valid" else {}
    return Verdict(name, _CLASSES, _CONTINGENT, signs, SUBJECTS)


def entailment_shape(asked: Sentence, *also_called: str) -> Verdict:
    """It may name the query. Of another formula, such as its negation, it is no answer."""
    typed = (as_typed(asked), with_subscripts(as_plain(asked)))
    query = ["the query", "query", "α", *also_called, *typed, *(f"({each})" for each in typed)]
    source = [f"{link} {subject}" for link in ("by", "from") for subject in SUBJECTS]
    return Verdict(
        "entails",
        _ENTAILMENT,
        signs=_COUNTEREXAMPLES,
        subjects=[*SUBJECTS, *query, "the argument"],
        objects=[*query, *source],
    )


def _it(case: LogicCase) -> str:
    """Beside a query, other answers are about more than the knowledge base."""
    return case.problem.called if case.problem.query else "it"


class VerdictAsk(Ask[LogicCase]):
    """The algorithm gives the working. Chaining shows only entailment; else a table does."""

    same_in_variants = True

    @abstractmethod
    def sought(self, case: LogicCase) -> tuple[Sentence, ...]:
        """The sentences whose model, or whose lack of one, decides."""

    @abstractmethod
    def refutation(self, case: LogicCase) -> refutations.Refutation:
        """That of those sentences."""

    @abstractmethod
    def verdict(self, case: LogicCase, model: Assignment | None) -> Text:
        """The answer, which names the model if there is one."""

    @abstractmethod
    def by_table(self, case: LogicCase) -> Once[Step]:
        """The working under `truth-table`."""

    def is_chained(self, case: LogicCase) -> bool:
        return False

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        yield Answer(self.verdict(case, self.model(case)))
        if case.method.algorithm == "resolution":
            yield from resolving.verdict_working(self.refutation(case))
        elif case.method.algorithm == "dpll":
            yield from dpll_working.explain_by_dpll(case, self.sought(case))
        elif self.is_chained(case):
            yield from chaining_working.explain_by_chaining(case)
        else:
            yield self.by_table(case)

    def model(self, case: LogicCase) -> Assignment | None:
        """The one that the working arrives at, so that the page names no other."""
        sought = self.sought(case)
        model = case.witness(sought)
        if model is None:
            return None
        if case.method.algorithm == "resolution":
            return self.refutation(case).model
        if case.method.algorithm == "dpll" and (run := dpll_working.short_run(case, sought)):
            return model | {each.symbol: each.positive for each in run.nodes[-1].branch()}
        if self.is_chained(case):
            taken = {step.symbol for step in chaining_working.forward_run(case).steps}
            return {name: name in taken for name in model}
        return model

    def conventions(self, case: LogicCase) -> list[Convention]:
        """They change the working and never the verdict, so a worksheet has none."""
        found = chaining_working.chaining_conventions(case) if self.is_chained(case) else []
        if case.method.algorithm == "dpll":
            found = dpll_working.dpll_conventions(case)
        return [each._replace(defines=True) for each in found]

    def shape(self, case: LogicCase) -> Verdict:
        return class_shape(self.name)

    def judge(self, case: LogicCase, theirs: Claims, right: Claims) -> Judgement:
        """A classification must be true as a whole."""
        true = dict(right)
        if "valid" in dict(theirs):
            true["valid"] = case.is_valid
        if "satisfiable" in dict(theirs):
            true["satisfiable"] = case.is_satisfiable
        return super().judge(case, theirs, frozenset(true.items()))

    def room(self, case: LogicCase) -> RoomNeeded:
        return evidence.room(case)

    def difficulty(self, case: LogicCase) -> Difficulty:
        run = Difficulty()
        if case.method.algorithm == "resolution":
            proof = self.refutation(case).outcome
            if isinstance(proof, Proof):
                run = Difficulty(proof.steps, operations=proof.operations)
        elif case.method.algorithm == "dpll":
            run = dpll_working.dpll_difficulty(dpll_working.short_run(case, self.sought(case)))
        elif self.is_chained(case):
            run = chaining_working.chaining_difficulty(case)
        return run._replace(same=case.difficulty().same)


class Valid(VerdictAsk):
    name = "valid"
    spellings = ("validity", "tautology", "is-valid")

    def question(self, case: LogicCase) -> str:
        return f"Is {case.problem.called} valid?"

    def question_after(self, case: LogicCase, previous: object) -> str:
        return "Is it valid?" if evidence.follows_on(previous) else self.question(case)

    def value(self, case: LogicCase) -> bool:
        return case.is_valid

    def sought(self, case: LogicCase) -> tuple[Sentence, ...]:
        return (Not(case.problem.whole),)

    def refutation(self, case: LogicCase) -> refutations.Refutation:
        return refutations.of_negated_kb(case)

    def verdict(self, case: LogicCase, model: Assignment | None) -> Text:
        if model is None:
            return f"{strong('Valid')}: no assignment makes {_it(case)} false."
        return sentence(f"{strong('Not valid')}: {_it(case)} is false", evidence.when(model), ".")

    def by_table(self, case: LogicCase) -> Once[Step]:
        if not evidence.is_small(case):
            return evidence.without_table(case)
        meaning = f"{case.problem.called} is false"
        shown = evidence.whole_table(case, Not(case.problem.whole), meaning)
        return evidence.offered(*shown)


class Satisfiable(VerdictAsk):
    name = "satisfiable"
    spellings = ("satisfiability", "sat", "is-satisfiable")

    def question(self, case: LogicCase) -> str:
        return f"Is {case.problem.called} satisfiable?"

    def question_after(self, case: LogicCase, previous: object) -> str:
        return "Is it satisfiable?" if evidence.follows_on(previous) else self.question(case)

    def value(self, case: LogicCase) -> bool:
        return case.is_satisfiable

    def sought(self, case: LogicCase) -> tuple[Sentence, ...]:
        return case.problem.kb

    def refutation(self, case: LogicCase) -> refutations.Refutation:
        return refutations.of_kb(case)

    def verdict(self, case: LogicCase, model: Assignment | None) -> Text:
        if model is None:
            return f"{strong('Unsatisfiable')}: no assignment makes {_it(case)} true."
        return sentence(f"{strong('Satisfiable')}: {_it(case)} is true", evidence.when(model), ".")

    def by_table(self, case: LogicCase) -> Once[Step]:
        if not evidence.is_small(case):
            return evidence.without_table(case)
        return evidence.offered(*evidence.models_marked(case))


class Entails(VerdictAsk):
    name = "entails"
    spellings = ("entailment", "entailed", "entail", "follows")

    def needs(self, case: LogicCase) -> str:
        return "" if case.problem.query else NEEDS_CONCLUSION

    def question(self, case: LogicCase) -> str:
        return f"Does {case.problem.called} entail the query?"

    def value(self, case: LogicCase) -> bool:
        return case.entails

    def shape(self, case: LogicCase) -> Verdict:
        assert case.problem.query
        return entailment_shape(case.problem.query)

    def sought(self, case: LogicCase) -> tuple[Sentence, ...]:
        return case.problem.with_negated_query

    def refutation(self, case: LogicCase) -> refutations.Refutation:
        return refutations.of_query(case)

    def is_chained(self, case: LogicCase) -> bool:
        return case.method.algorithm in CHAINING

    def verdict(self, case: LogicCase, model: Assignment | None) -> Text:
        called = case.problem.called
        if model is not None:
            lead = f"{strong('Not entailed')}: {called} is true and the query false"
            return sentence(lead, evidence.when(model), ".")
        if not case.is_satisfiable:
            return f"{strong('Entailed')}: {called} has no model, and so entails anything."
        return f"{strong('Entailed')}: the query is true in every model of {called}."

    def by_table(self, case: LogicCase) -> Once[Step]:
        if evidence.is_small(case):
            return evidence.offered(*evidence.entailment_marked(case))
        if case.has_table and evidence.has_few_models(case):
            shown = evidence.entailment_marked(case, evidence.table_of_models)
            return evidence.offered(*shown)
        return evidence.without_table(case)
