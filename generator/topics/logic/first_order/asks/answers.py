"""Every binding of the query's variables that follows from definite clauses."""

from __future__ import annotations

import re
from typing import Any

from generator.answers.shape import Json, Shape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Steps, Working, rows_to_offer
from generator.core.errors import LimitError, Place
from generator.core.words import agree, strong
from generator.document.prose import Text, sentence
from generator.reading.sentences.first_order import ANONYMOUS
from generator.reading.sentences.terms import Term, substituted, typed, variables_in
from generator.reading.sentences.variables import variable
from generator.topics.logic.asks.order import NEEDS_QUERY
from generator.topics.logic.asks.verdicts import entailment_shape
from generator.topics.logic.first_order.asks import chaining
from generator.topics.logic.first_order.asks.chaining import forward_run, is_forward, program
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.definite import not_definite
from generator.topics.logic.first_order.solvers.backward import tabled_goals
from generator.topics.logic.first_order.solvers.programs import ChainingBudget, canonical
from generator.topics.logic.first_order.typed_answers import AnyAnswer, OneAnswer
from generator.topics.logic.first_order.typed_facts import AtomSet
from generator.topics.logic.sentences.printing import listed, strong_series, term_maths

_REMEDY = "its answers may never end, so put constants in `query`"
_MOST_INSTANCES = 8


def _tables(case: FirstOrderCase) -> dict[Term, list[Term]] | None:
    """Those of backward chaining, or None where forward chaining finds the answers."""

    def find() -> dict[Term, list[Term]] | None:
        own = program(case)
        assert own.query
        try:
            return tabled_goals(own.clauses, own.query, ChainingBudget(case.limits, _REMEDY))
        except LimitError as refusal:
            try:
                forward_run(case, all_answers=True)
            except LimitError:
                raise refusal from None
            return None

    return None if is_forward(case) else case.remember(tabled_goals, find)


def _answers(case: FirstOrderCase) -> list[Term]:
    tables = _tables(case)
    return next(iter(tables.values())) if tables else forward_run(case, all_answers=True).answers


def _answer(case: FirstOrderCase) -> Answer:
    own, answers = program(case), _answers(case)
    if not own.variables and answers:
        return Answer(f"{strong('Yes')}: the query follows.")
    if not own.variables:
        return Answer(f"{strong('No')}: the query does not follow.")
    if not answers:
        return Answer(f"There is {strong('none')}: no instance of the query follows.")
    chaining.refuse_long_list(len(answers), "answers")
    bindings = strong_series(chaining.binding_maths(own.binding(each)) for each in answers)
    lead = agree(len(answers), "The only answer is ", "The answers are ")
    free = "A variable that is left stands for any term." if variables_in(*answers) else ""
    return Answer(sentence(lead, bindings, "."), free)


def _instances(case: FirstOrderCase, atoms: list[Term]) -> Text:
    shown = [term_maths(program(case).named(each)) for each in atoms[:_MOST_INSTANCES]]
    more = f" and {len(atoms) - len(shown):,} more" if len(atoms) > len(shown) else ""
    return sentence(listed(shown, ", "), more) if atoms else "none"


def _backward_working(case: FirstOrderCase, tables: dict[Term, list[Term]]) -> Steps:
    """With one answer or none, a proof that the part shows is working enough."""
    own = program(case)
    assert own.query
    as_asked = {canonical(goal): goal for goal in reversed(own.query.premises)}
    rows = [
        (chaining.atom_text(as_asked.get(goal) or own.named(goal)), _instances(case, atoms))
        for goal, atoms in list(tables.items())[1:]
    ]
    yield Once(
        chaining.PROOF if len(_answers(case)) < 2 else "goals of backward chaining",
        Working("Chaining backward leads to these goals, each of which is worked on once."),
        chaining.two_ends(("Goal", "Instances found"), rows, "ll"),
    )


def _short_working(case: FirstOrderCase) -> Steps:
    """For a part that asks for no kind of chaining: the new facts that the answers state."""
    own = program(case)
    assert own.query
    given = {canonical(each.conclusion) for each in own.clauses if not each.premises}
    bindings = map(own.binding, _answers(case))
    stated = [substituted(goal, each) for each in bindings for goal in own.query.premises]
    if any(re.fullmatch(ANONYMOUS, name) for name in variables_in(*stated)):
        return  # the query's `_` stands for some term, and not for any
    if derived := [atom for atom in dict.fromkeys(map(canonical, stated)) if atom not in given]:
        yield Working(sentence("The knowledge base gives ", _instances(case, derived), "."))


def _forward_working(case: FirstOrderCase) -> Steps:
    """Its rounds may go on after those of `derived`."""
    run = forward_run(case, all_answers=True)
    if run.needed is None or run.needed == len(run.rounds):
        yield from chaining.forward_steps(case)
        return
    first = f"after round {run.needed}" if run.needed else "before any round"
    ending = f"The query first holds {first}. For every answer, chaining goes on to the end."
    yield Once(chaining.ROUNDS, Working(ending), chaining.rounds_table(case, run))


class QueryAnswers(Ask[FirstOrderCase]):
    """They are all there, or the question is refused. None is an instance of another."""

    name = "answers"
    spellings = ("bindings", "substitutions", "all-answers")

    def needs(self, case: FirstOrderCase) -> str:
        if not case.problem.query:
            return NEEDS_QUERY
        return next((fault.message for fault in not_definite(case.problem)), "")

    def place_of_need(self, case: FirstOrderCase) -> Place | None:
        faults = not_definite(case.problem) if case.problem.query else ()
        return next((fault.place for fault in faults), None)

    def question(self, case: FirstOrderCase) -> Text:
        names = [term_maths(variable(name)) for name in program(case).variables]
        if not names:
            return "Does the query follow?"
        return sentence("For which ", listed(names), " does the query follow? Give every answer.")

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        general = "An answer that is an instance of another is left out."
        own = Convention("answers", general, matters=bool(variables_in(*_answers(case))))
        return [*(chaining.conventions(case) if is_forward(case) else ()), own]

    def value(self, case: FirstOrderCase) -> Json:
        bindings = map(program(case).binding, _answers(case))
        return [{name: typed(term, ", ") for name, term in each.items()} for each in bindings]

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        yield _answer(case)
        tables = _tables(case)
        if not tables:
            yield from _forward_working(case)
        elif case.method.algorithm == "backward-chaining":
            yield from _backward_working(case, tables)
        else:
            yield from _short_working(case)

    def shape(self, case: FirstOrderCase) -> Shape[Any]:
        assert case.problem.query
        if not program(case).variables:
            return AnyAnswer(entailment_shape(case.problem.query))
        return AtomSet(OneAnswer(program(case))).called("theta θ binding substitution")

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        return RoomNeeded("list", rows_to_offer(len(_answers(case))), working="below")

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        return Difficulty(same=(len(_answers(case)),))
