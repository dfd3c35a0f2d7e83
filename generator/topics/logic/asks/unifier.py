"""The most general unifier of two terms."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import AnyCase, Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, table
from generator.core.words import agree, count, listing, quote, strong
from generator.reading.sentences.terms import Term, printed, typed, variables_in
from generator.topics.logic.asks.blank_steps import blank_steps
from generator.topics.logic.judges.substitutions import UnifierJudge
from generator.topics.logic.kinds.terms import TermsToUnify
from generator.topics.logic.languages.substitutions import Bindings, Failure, Substitutions
from generator.topics.logic.solvers.unification import Pair, Trace, unify

_HEADER = ("Step", "Binding", "First term", "Second term")


def _trace(case: AnyCase) -> Trace:
    return case.remember("unification", lambda: unify(*case.problem.terms))


def _binding(variable: str, term: Term) -> str:
    return f"{printed(Term(variable, is_variable=True))}/{printed(term)}"


def _obstacle(obstacle: Pair) -> str:
    left, right = obstacle
    if left.is_variable:
        return f"the occurs check fails, as {printed(left)} occurs in {printed(right)}"
    if left.name == right.name:
        arguments = count(len(left.arguments), "argument")
        return f"a clash, as {left.name} has {arguments} and then {len(right.arguments)}"
    return f"a clash between {left.name} and {right.name}"


def _hint_at_constants(problem: TermsToUnify, theirs: Any) -> str:
    """Many books take `a` and `b` for constants, and only `u` to `z` for variables."""
    if problem.variables != "lower-case" or not isinstance(theirs, Failure):
        return ""
    variables = variables_in(*problem.terms)
    usual = tuple(name for name in variables if name[0] in "uvwxyz")
    if len(usual) == len(variables):
        return ""
    if unify(*problem.replace({"variables": usual}).terms).unifier is not None:
        return ""
    others = [quote(name) for name in variables if name not in usual]
    fact = f"{listing(others)} {agree(len(others), 'is a variable', 'are variables')} here"
    return f"; {fact}, unless the sheet sets `variables: [{', '.join(usual)}]`"


class Unifier(Ask[AnyCase]):
    """Fully substituted, or none."""

    name = "unifier"
    spellings = ("mgu", "unify", "unification", "most-general-unifier", "substitution")

    def needs(self, case: AnyCase) -> str:
        if isinstance(case.problem, TermsToUnify):
            return ""
        return "two terms; write `given: {kind: terms, pair: [P(x), P(A)]}`"

    def question(self, case: AnyCase) -> str:
        return "Give a most general unifier, or say why there is none."

    def conventions(self, case: AnyCase) -> list[Convention]:
        sentence = (
            "Unification works from left to right, binds the left of two variables, and does the "
            "occurs check. A binding is written variable/term."
        )
        few_words = "Use the occurs check, and write a binding as variable/term."
        return [Convention("unification", sentence, in_full=few_words)]

    def value(self, case: AnyCase) -> Json:
        unifier = _trace(case).unifier
        if unifier is None:
            return None
        return {variable: typed(term) for variable, term in unifier.items()}

    def explain(self, case: AnyCase, figure: Placed) -> Steps:
        trace = _trace(case)
        rows = [
            (str(number), _binding(step.variable.name, step.term), *map(printed, step.pair))
            for number, step in enumerate(trace.steps, 1)
        ]
        if trace.obstacle:
            yield Answer(f"There is {strong('no unifier')}: {_obstacle(trace.obstacle)}.")
            rows.append((str(len(rows) + 1), f"none: {trace.outcome}", "", ""))
        else:
            bindings = ", ".join(_binding(*each) for each in (trace.unifier or {}).items())
            yield Answer(f"A most general unifier is {strong('{' + bindings + '}')}.")
        if trace.steps:
            start = ("", "", *map(printed, case.problem.terms))
            yield table(_HEADER, [start, *rows], "rlll")
        elif not trace.obstacle:
            yield Working("The terms are already the same.")

    def shape(self, case: AnyCase) -> Substitutions:
        return Substitutions(case.problem)

    def judge(self, case: AnyCase, theirs: Bindings, right: Bindings) -> Judgement:
        return UnifierJudge(case.problem, _trace(case).unifier).judge(theirs)

    def fault(self, case: AnyCase, theirs: Bindings, right: Bindings) -> str:
        return self.judge(case, theirs, right).reason + _hint_at_constants(case.problem, theirs)

    def room(self, case: AnyCase) -> RoomNeeded:
        """The rows depend on the variables alone, of which each is bound at most once."""
        _trace(case)  # terms that grow past the limit are refused on a worksheet too
        steps = blank_steps(_HEADER, "rlll", len(variables_in(*case.problem.terms)))
        return steps._replace(extent="line", working="on the blank")

    def difficulty(self, case: AnyCase) -> Difficulty:
        trace = _trace(case)
        return Difficulty(len(trace.steps), same=(trace.outcome,))
