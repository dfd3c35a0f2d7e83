"""Chaining's runs on a case, and the working that shows them."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.case import Convention
from generator.contract.separating import separated_maths
from generator.contract.working import Once, Steps, Subject, Working, once, table
from generator.core.errors import LimitError
from generator.core.words import count
from generator.document.blocks import Table
from generator.document.formula import Row, row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import Substitution, Term, substituted, variables_in
from generator.reading.sentences.tree import Implies, atom_of, conjunction
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.asks.countermodel import world_steps
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.definite import DefiniteProgram
from generator.topics.logic.first_order.solvers.backward import FirstProof, first_proof
from generator.topics.logic.first_order.solvers.forward import (
    DerivedFact,
    ForwardRounds,
    chain_forward,
)
from generator.topics.logic.first_order.solvers.programs import APART, ChainingBudget
from generator.topics.logic.first_order.worlds import World
from generator.topics.logic.sentences.printing import as_maths, term_maths

ROUNDS = Subject("rounds of forward chaining", ("answers", "derived"))
PROOF = Subject("proof by backward chaining", ("tree",))

_ROWS_AT_EACH_END = 20
_MOST_LISTED = 1000
_FORWARD_REMEDY = "new facts may never end, so use `backward-chaining`"
_BACKWARD_REMEDY = (
    "list facts before rules and a recursive premise last, or ask for `answers` and no `tree`"
)


def is_forward(case: FirstOrderCase) -> bool:
    return case.method.algorithm == "forward-chaining"


def program(case: FirstOrderCase) -> DefiniteProgram:
    return case.remember(DefiniteProgram, lambda: DefiniteProgram(case.problem))


def aim(case: FirstOrderCase) -> str:
    """What forward chaining stops at."""
    return "an answer to the query" if program(case).variables else "the query"


def forward_run(case: FirstOrderCase, all_answers: bool = False) -> ForwardRounds:
    """Raises `LimitError`."""
    own, budget = program(case), ChainingBudget(case.limits, _FORWARD_REMEDY)
    return case.remember(
        (ForwardRounds, all_answers),
        lambda: chain_forward(own.clauses, own.query, budget, all_answers),
    )


def backward_run(case: FirstOrderCase) -> FirstProof:
    """With names for its variables, of which the query's keep theirs. Raises `LimitError`."""

    def find() -> FirstProof:
        own = program(case)
        assert own.query
        run = first_proof(own.clauses, own.query, ChainingBudget(case.limits, _BACKWARD_REMEDY))
        shown = [term for each in run.goals for term in (each.goal, *each.substitution.values())]
        new = (variable(name) for name in variables_in(*shown) if APART in name)
        names = own.names_for(new, own.variables)
        goals = [
            each._replace(
                goal=substituted(each.goal, names),
                instance=substituted(each.instance, names),
                substitution={
                    names.get(name, variable(name)).name: substituted(term, names)
                    for name, term in each.substitution.items()
                },
            )
            for each in run.goals
        ]
        return run._replace(goals=goals)

    return case.remember(FirstProof, find)


def conventions(case: FirstOrderCase) -> list[Convention]:
    if is_forward(case):
        rounds = (
            "Each round of forward chaining uses only the facts known before it, "
            "and an instance of a known fact is not new."
        )
        return [Convention("rounds", rounds)]
    order = (
        "Backward chaining is depth-first, with clauses and premises as listed. "
        "A goal fails if it is identical to one above it."
    )
    return [Convention("backward chaining", order)]


def refuse_long_list(length: int, noun: str) -> None:
    if length > _MOST_LISTED:
        raise LimitError(
            f"its {length:,} {noun} pass the limit of {_MOST_LISTED:,} in a key; give fewer facts"
        )


def binding_maths(substitution: Substitution) -> Row:
    pairs = (row(term_maths(variable(x)), "/", term_maths(t)) for x, t in substitution.items())
    return row("{", separated_maths(pairs, ","), "}")


def atom_text(atom: Term) -> Text:
    return sentence(term_maths(atom))


def two_ends(header: Sequence[Text], rows: Sequence[Sequence[object]], align: str) -> Table:
    """A table, without its middle if it is long."""
    if (left_out := len(rows) - 2 * _ROWS_AT_EACH_END) > _ROWS_AT_EACH_END:
        gap = ["", f"and {left_out:,} more rows", *[""] * (len(header) - 2)]
        rows = [*rows[:_ROWS_AT_EACH_END], gap, *rows[-_ROWS_AT_EACH_END:]]
    return table(header, rows, align)


def rounds_table(case: FirstOrderCase, run: ForwardRounds) -> Table:
    rounds = enumerate(run.rounds, 1)
    rows = [(number, *_cells(case, fact)) for number, facts in rounds for fact in facts]
    return two_ends(("Round", "New fact", "Rule", "Substitution"), rows, "rlll")


def _cells(case: FirstOrderCase, fact: DerivedFact) -> tuple[Text, Text, Text]:
    names = program(case).names_for([fact.atom, *fact.substitution.values()])
    values = {name: substituted(term, names) for name, term in fact.substitution.items()}
    bound = {name: term for name, term in values.items() if term != variable(name)}
    premises = conjunction([atom_of(each) for each in fact.rule.premises])
    rule = as_maths(Implies(premises, atom_of(fact.rule.conclusion)))
    substitution = sentence(binding_maths(bound)) if bound else ""
    return atom_text(substituted(fact.atom, names)), sentence(rule), substitution


def forward_steps(case: FirstOrderCase) -> Steps:
    run = forward_run(case)
    if run.needed is None:
        ending = ", and the query is not proved" if case.problem.query else ""
        summary = f"Round {len(run.rounds) + 1} adds nothing{ending}."
    elif run.needed:
        summary = f"Round {run.needed} gives {aim(case)}."
    else:
        summary = "The facts that are given already prove the query."
    yield Once(ROUNDS, Working(summary), rounds_table(case, run))


def _backward_steps(case: FirstOrderCase) -> Steps:
    run = backward_run(case)
    if not run.goals:
        tried = count(run.tried, "goal")
        yield Once(PROOF, Working(f"Backward chaining tries {tried}, and finds no proof."))
        return
    rows = []
    last_at: dict[int, int] = {}  # the step of the latest goal at each depth
    for step, each in enumerate(run.goals, 1):
        last_at[each.depth] = step
        purpose = f"step {last_at[each.depth - 1]}" if each.depth else "the query"
        bound = sentence(binding_maths(each.substitution)) if each.substitution else ""
        means = "a rule" if each.clause.premises else "a fact"
        rows.append((step, atom_text(each.goal), purpose, means, bound))
    header = ("Step", "Goal", "Needed by", "Proved by", "Substitution")
    yield Once(
        PROOF, Working("Backward chaining finds this proof."), two_ends(header, rows, "rllll")
    )


def steps(case: FirstOrderCase, countermodel: World | None) -> Steps:
    """The working of `entails`, under either direction of chaining."""
    try:
        yield from forward_steps(case) if is_forward(case) else _backward_steps(case)
    except LimitError:
        yield Working(once("Chaining passes its limit here, so a theorem prover settled this."))
    if countermodel:
        yield from world_steps(countermodel, "Here is a smallest countermodel.")
