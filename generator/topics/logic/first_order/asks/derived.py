"""The facts that each round of forward chaining adds."""

from __future__ import annotations

from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Doubtful
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.separating import separated
from generator.contract.working import NO_BREAK, Answer, Steps, blank_table, rows_to_offer, unbroken
from generator.core.errors import LimitError
from generator.core.words import strong
from generator.document.prose import sentence
from generator.reading.sentences.terms import Term, typed
from generator.topics.logic.first_order.asks import chaining
from generator.topics.logic.first_order.asks.chaining import forward_run, program
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.solvers.forward import chain_forward
from generator.topics.logic.first_order.solvers.programs import (
    ChainingBudget,
    canonical,
    is_instance,
)
from generator.topics.logic.first_order.typed_facts import FactRounds, OneFact, Round
from generator.topics.logic.sentences.printing import strong_series, term_maths

_MOST_BLANK_ROWS = 30


def _rounds(case: FirstOrderCase) -> list[list[Term]]:
    return [[program(case).named(fact.atom) for fact in each] for each in forward_run(case).rounds]


def _first_rounds(case: FirstOrderCase, most: int) -> tuple[Round, ...]:
    """Those of a run that goes on past the query."""
    budget = ChainingBudget(case.limits, "")
    try:
        run = chain_forward(program(case).clauses, None, budget, most_rounds=most)
    except LimitError:
        raise Doubtful("it goes on past the query, too far to be checked") from None
    return tuple(frozenset(canonical(fact.atom) for fact in each) for each in run.rounds)


class DerivedFacts(Ask[FirstOrderCase]):
    name = "derived"
    spellings = ("rounds", "new-facts", "derived-facts", "inferred")

    def needs(self, case: FirstOrderCase) -> str:
        return case.method.need_algorithm("forward-chaining")

    def question(self, case: FirstOrderCase) -> str:
        return "Which new facts does each round of forward chaining add?"

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        stop = f"Forward chaining stops after the round that first gives {chaining.aim(case)}."
        end = Convention("end of chaining", stop, matters=bool(case.problem.query))
        return [*chaining.conventions(case), end]

    def value(self, case: FirstOrderCase) -> Json:
        return [[typed(atom, ", ") for atom in facts] for facts in _rounds(case)]

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        rounds = _rounds(case)
        chaining.refuse_long_list(sum(map(len, rounds)), "new facts")
        told = [
            sentence(
                strong(unbroken(f"Round {n}:")), NO_BREAK, strong_series(map(term_maths, facts))
            )
            for n, facts in enumerate(rounds, 1)
        ]
        if told:
            yield Answer(sentence(separated(told, "; "), "."))
        else:
            yield Answer(f"It adds {strong('nothing')}.")
        yield from chaining.forward_steps(case)

    def shape(self, case: FirstOrderCase) -> FactRounds:
        return FactRounds(program(case))

    def judge(
        self, case: FirstOrderCase, theirs: tuple[Round, ...], right: tuple[Round, ...]
    ) -> Judgement:
        """It may go on past the query, with the rounds that do come next."""
        shape = self.shape(case)
        length = len(shape.aligned(theirs, right))
        return shape.compare(theirs, _first_rounds(case, length) if length > len(right) else right)

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        rows = rows_to_offer(sum(map(len, _rounds(case))))
        if rows > _MOST_BLANK_ROWS:
            return RoomNeeded("list", rows)
        # A column with a space in each cell stays as narrow as its title.
        blank = blank_table(("Round", "New facts"), [[NO_BREAK]] * rows, "rl")
        return RoomNeeded("table", blank=blank, bare_blank=blank)

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        run = forward_run(case)
        return Difficulty(sum(map(len, run.rounds)), same=(len(run.rounds), run.needed))

    def step_fault(self, case: FirstOrderCase, step: int, theirs: Round) -> str:
        rounds = _first_rounds(case, step + 1)
        given = [clause.conclusion for clause in program(case).clauses if not clause.premises]
        known = [*given, *(atom for facts in rounds[:step] for atom in facts)]
        for atom in sorted(theirs):
            written = OneFact(program(case)).write(atom)
            if any(is_instance(atom, fact) for fact in known):
                return f"{written} is known already, and so is not new"
            if not any(is_instance(atom, fact) for fact in rounds[step]):
                return f"no rule gives {written} from the facts known before this round"
        return "a rule gives a new fact that this round lacks"
