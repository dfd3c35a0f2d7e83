"""Validity, satisfiability and entailment. Each turns on whether some sentences have a model."""

from __future__ import annotations

from abc import abstractmethod

from generator.answers.shape import Judgement
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working
from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.core.words import strong
from generator.reading.sentences.tree import Sentence, conjunction
from generator.topics.logic.asks.verdicts import NEEDS_CONCLUSION, class_shape, entailment_shape
from generator.topics.logic.first_order.asks import chaining, resolving
from generator.topics.logic.first_order.asks.countermodel import why_false, world_steps
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.refutations import refutation_for
from generator.topics.logic.first_order.solvers.prover import Unsettled
from generator.topics.logic.first_order.solvers.resolution import BEFORE_THE_PROVER
from generator.topics.logic.first_order.solvers.resolution_lines import UnifiedProof
from generator.topics.logic.first_order.worlds import World
from generator.topics.logic.method import CHAINING


class FirstOrderVerdict(Ask[FirstOrderCase]):
    """It turns on whether what is `given` has a model in which the `goal`, if any, is false."""

    same_in_variants = True
    # What such a model is called.
    model_noun = "countermodel to the entailment"

    def given(self, case: FirstOrderCase) -> tuple[Sentence, ...]:
        return case.problem.closed_kb

    def goal(self, case: FirstOrderCase) -> Sentence | None:
        return None

    @abstractmethod
    def verdict(self, case: FirstOrderCase, world: World | None) -> str:
        """The answer."""

    def world(self, case: FirstOrderCase) -> World | None:
        """A quick proof spares the prover. Chaining or resolution may settle what it cannot."""
        attempt = refutation_for(case, self.given(case), self.goal(case))
        if attempt.proof_within(BEFORE_THE_PROVER):
            return None
        try:
            return attempt.world
        except Unsettled:
            if self.is_chained(case) or isinstance(attempt.outcome, UnifiedProof):
                return None
            raise

    def is_chained(self, case: FirstOrderCase) -> bool:
        """Whether the sheet's algorithm is chaining, and proves the goal."""
        return False

    def value(self, case: FirstOrderCase) -> bool:
        return self.world(case) is None

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        world = self.world(case)
        yield Answer(self.verdict(case, world))
        if world:
            yield from world_steps(world, f"Here is a smallest {self.model_noun}.")
            if goal := self.goal(case):
                yield Working(why_false(goal, world, Budget(case.limits, "use a shorter formula")))
        else:
            yield from resolving.steps(case, self.given(case), self.goal(case))

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        attempt = refutation_for(case, self.given(case), self.goal(case))
        return [] if self.world(case) else resolving.renaming(resolving.proof_for_verdict(attempt))

    def shape(self, case: FirstOrderCase) -> Verdict:
        return class_shape(self.name)

    def judge(self, case: FirstOrderCase, theirs: Claims, right: Claims) -> Judgement:
        """A classification must be true as a whole."""
        true = dict(right)
        for ask in (FirstOrderValid(), FirstOrderSatisfiable()):
            if ask.name in dict(theirs):
                try:
                    true[ask.name] = ask.value(case)
                except Unsettled:
                    raise Doubtful(f"it is not settled whether it is {ask.name}") from None
        return super().judge(case, theirs, frozenset(true.items()))

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        world = self.world(case)
        return Difficulty(work=len(world.domain) if world else 0)


def _it(case: FirstOrderCase) -> str:
    """Beside a query, other answers are about more than the knowledge base."""
    return case.problem.called if case.problem.query else "it"


class FirstOrderValid(FirstOrderVerdict):
    name = "valid"
    spellings = ("validity", "tautology", "is-valid")
    model_noun = "countermodel to its validity"

    def question(self, case: FirstOrderCase) -> str:
        return f"Is {case.problem.called} valid?"

    def given(self, case: FirstOrderCase) -> tuple[Sentence, ...]:
        return ()

    def goal(self, case: FirstOrderCase) -> Sentence:
        return conjunction(case.problem.closed_kb)

    def verdict(self, case: FirstOrderCase, world: World | None) -> str:
        if world:
            return f"{strong('Not valid')}: there is a world in which {_it(case)} is false."
        return f"{strong('Valid')}: no world makes {_it(case)} false."


class FirstOrderSatisfiable(FirstOrderVerdict):
    name = "satisfiable"
    spellings = ("satisfiability", "sat", "is-satisfiable")
    model_noun = "model"

    def question(self, case: FirstOrderCase) -> str:
        return f"Is {case.problem.called} satisfiable?"

    def question_after(self, case: FirstOrderCase, previous: object) -> str:
        follows_on = isinstance(previous, FirstOrderValid)
        return "Is it satisfiable?" if follows_on else self.question(case)

    def value(self, case: FirstOrderCase) -> bool:
        return self.world(case) is not None

    def verdict(self, case: FirstOrderCase, world: World | None) -> str:
        if world:
            return f"{strong('Satisfiable')}: there is a world in which {_it(case)} is true."
        return f"{strong('Unsatisfiable')}: no world makes {_it(case)} true."


class FirstOrderEntails(FirstOrderVerdict):
    name = "entails"
    spellings = ("entailment", "entailed", "entail", "follows")

    def needs(self, case: FirstOrderCase) -> str:
        return "" if case.problem.query else NEEDS_CONCLUSION

    def question(self, case: FirstOrderCase) -> str:
        return f"Does {case.problem.called} entail the query?"

    def goal(self, case: FirstOrderCase) -> Sentence | None:
        return case.problem.closed_query

    def is_chained(self, case: FirstOrderCase) -> bool:
        try:
            if chaining.is_forward(case):
                return chaining.forward_run(case).needed is not None
            return case.method.algorithm in CHAINING and bool(chaining.backward_run(case).goals)
        except LimitError:
            return False

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        is_chaining = case.method.algorithm in CHAINING
        return chaining.conventions(case) if is_chaining else super().conventions(case)

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        if case.method.algorithm in CHAINING:
            yield Answer(self.verdict(case, self.world(case)))
            yield from chaining.steps(case, self.world(case))
        else:
            yield from super().explain(case, figure)

    def shape(self, case: FirstOrderCase) -> Verdict:
        assert case.problem.query
        is_taken = "q" in map(str.casefold, case.problem.symbols)
        return entailment_shape(case.problem.query, *([] if is_taken else ["Q"]))

    def verdict(self, case: FirstOrderCase, world: World | None) -> str:
        called = case.problem.called
        if world:
            return f"{strong('Not entailed')}: {called} can be true and the query false."
        return f"{strong('Entailed')}: the query is true in every model of {called}."
