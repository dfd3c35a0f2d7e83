"""The literals that DPLL sets."""

from __future__ import annotations

from typing import Any

from generator.answers.lists import InOrder
from generator.answers.names import OneName
from generator.answers.shape import Json
from generator.answers.truths import literal_names
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Once, Steps, rows_to_offer
from generator.core.words import strong
from generator.document.prose import sentence
from generator.topics.logic.asks import dpll_tree, dpll_working
from generator.topics.logic.asks.blank_steps import blank_steps
from generator.topics.logic.asks.dpll_working import asked_run
from generator.topics.logic.asks.drawing import drawn_tree
from generator.topics.logic.case import LogicCase
from generator.topics.logic.languages.formulas import symbol_names
from generator.topics.logic.sentences.clauses import Literal
from generator.topics.logic.sentences.printing import literal_maths, strong_series
from generator.topics.logic.solvers.dpll import Options, Step

# The longer title claims the wider column.
_BLANK_HEADER = ("Step", "Sets, and why", "The clauses that are left after this step")


def _listed_run(case: LogicCase) -> list[Literal]:
    literals = asked_run(case).literals
    if len(literals) > case.limits.tree:
        raise case.limits.past_tree(dpll_working.REMEDY, "list", "steps")
    return literals


class DpllAssignments(Ask[LogicCase]):
    """In the order set, with those of failed branches."""

    name = "assignments"
    spellings = ("literals", "decisions")

    def needs(self, case: LogicCase) -> str:
        return case.method.need_algorithm("dpll")

    def question(self, case: LogicCase) -> str:
        subject = dpll_working.subject(case, case.problem.with_negated_query)
        return (
            f"Run DPLL on the clauses of {subject}. "
            "List the literals in the order set, with those of failed branches."
        )

    def conventions(self, case: LogicCase) -> list[Convention]:
        return dpll_working.dpll_conventions(case)

    def value(self, case: LogicCase) -> Json:
        return [literal.as_json() for literal in asked_run(case).literals]

    def figure(self, case: LogicCase) -> Drawn | None:
        """A run that never splits reads better as a table."""
        run = asked_run(case)
        splits = any(step.rule == "split" for step in run.steps)
        return drawn_tree(case) if splits and dpll_tree.is_small(run) else None

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        sentences, literals = case.problem.with_negated_query, _listed_run(case)
        listed = strong_series(map(literal_maths, literals)) if literals else strong("nothing")
        lead = f"On {dpll_working.subject(case, sentences)}, " if case.problem.query else ""
        yield Answer(sentence(f"{lead}DPLL sets ", listed, "."))
        yield from dpll_working.dpll_working(case, sentences, asked_run(case))
        if figure.name:
            yield Once(("dpll steps", sentences), Answer(f"{figure.name} shows the run."))

    def shape(self, case: LogicCase) -> InOrder[str]:
        literal = OneName(literal_names(symbol_names(case.problem.symbols)), "literal", "set")
        return InOrder(literal, note="such as A, ~B or A=T, B=F").called("dpll sets")

    def room(self, case: LogicCase) -> RoomNeeded:
        """A small run has plain room whether or not it splits, since a table would tell."""
        steps = len(_listed_run(case))
        if dpll_tree.is_small(asked_run(case)):
            return RoomNeeded("tree", rows_to_offer(steps))
        if steps > dpll_working.MOST_ROWS:
            return RoomNeeded("list", rows_to_offer(steps))
        return blank_steps(_BLANK_HEADER, "rll", steps)

    def difficulty(self, case: LogicCase) -> Difficulty:
        return dpll_working.dpll_difficulty(asked_run(case))

    def step_fault(self, case: LogicCase, step: int, theirs: Any) -> str:
        theirs = Literal(theirs.removeprefix("~"), positive=not theirs.startswith("~"))
        run = asked_run(case)
        last, right = run.nodes[step : step + 2]
        if theirs.symbol not in case.problem.symbols:
            return f"{theirs.symbol} is not one of the symbols"
        if last.outcome:
            return "a clause is empty here, so go back to the latest split that has a value left"
        if theirs.symbol in (literal.symbol for literal in last.branch()):
            return f"{theirs.symbol} is already set on this branch, which has not failed"
        return _why_not(theirs, right, run.options_at(last))


def _why_not(theirs: Literal, right: Step, options: Options) -> str:
    """For a literal whose symbol is not yet set."""
    name = theirs.symbol
    if name not in options.occurring:
        return f"{name} is in no clause that is left"
    if right.rule == "split":
        if name == options.occurring[0]:
            return "a split tries true first"
        return f"{name} is neither pure nor alone in a clause, and a split takes the first symbol"
    candidates = options.pure if right.rule == "pure" else options.unit
    if theirs in candidates:
        if right.literal == theirs.negated():
            return f"{name} is alone in a clause both ways, and true comes first"
        return f"the {right.rule} rule also applies to a symbol that comes before {name}"
    if theirs.negated() in candidates:
        return f"the {right.rule} rule gives {name} the other value"
    if right.rule == "pure":
        return f"{name} is not pure, and a pure symbol comes first"
    return f"{name} is not alone in a clause, and a unit clause comes first"
