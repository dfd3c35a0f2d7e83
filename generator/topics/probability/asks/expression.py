"""A query as sums of products of the net's tables."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.chance_expressions import ChanceExpression
from generator.answers.chance_notation import MOST_NESTED_SUMS
from generator.answers.shape import Json
from generator.contract.aligning import aligned
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Fallback, Steps, Working
from generator.core.words import agree, some
from generator.document.formula import MathSpace, Row, row
from generator.document.prose import Text, sentence, strong_formula
from generator.topics.probability import shapes
from generator.topics.probability.asks.elimination_working import multiplied, sum_sign, table_maths
from generator.topics.probability.asks.query_working import NESTED_SUMS, nested_sums
from generator.topics.probability.case import NetCase
from generator.topics.probability.kinds.net_variants import query_traits
from generator.topics.probability.net import Event
from generator.topics.probability.printing import chance_maths, listed_variables
from generator.topics.probability.solvers.enumeration import Enumeration

_MOST_TABLES = MOST_NESTED_SUMS
_MOST_TABLES_TWICE = 12  # a longer product is printed only with its sums pushed inward
_ANY_FORM = "Any equal expression in the net's tables is right."
_FORM = Convention(
    "the form of an expression",
    f"{_ANY_FORM} In ours, a table stands outside the sums that it does not depend on.",
    in_full=_ANY_FORM,
)


def _event(case: NetCase) -> Event:
    """A query with no value left of its bar is about all values."""
    query = case.problem.query
    return {} if set(query.bare) == set(query.variables) else query.event


def _run(case: NetCase) -> Enumeration:
    query, event = case.problem.query, _event(case)
    free = tuple(name for name in query.variables if name not in event)
    return Enumeration(case.problem.net, free, {**event, **query.evidence})


def _query_maths(case: NetCase) -> Row:
    query = case.problem.query
    known = {**_event(case), **query.evidence}
    return chance_maths(case.problem.net, query.variables, list(query.evidence), known)


class QueryExpression(Ask[NetCase]):
    name = "expression"

    def needs(self, case: NetCase) -> str:
        if need := case.problem.need_plain_query():
            return need
        if (tables := len(_run(case).tables)) > _MOST_TABLES:
            fault = f"a query that rests on at most {_MOST_TABLES} tables, and this has {tables}"
            return f"{fault}; ask about variables with fewer ancestors"
        return ""

    def question(self, case: NetCase) -> Text:
        return sentence("Write ", _query_maths(case), " in terms of the net's tables.")

    def conventions(self, case: NetCase) -> list[Convention]:
        return [*super().conventions(case), _FORM]

    def value(self, case: NetCase) -> Json:
        net, run = case.problem.net, _run(case)
        return {"tables": list(net.in_order(run.tables)), "summed": list(net.in_order(run.hidden))}

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        run, query = _run(case), case.problem.query
        alpha = row("α", MathSpace("thin")) if query.evidence else row()
        answer = strong_formula(row(alpha, nested_sums(run)))
        yield Answer(sentence(row(_query_maths(case), "="), " ", answer, "."))
        yield Fallback(NESTED_SUMS, *_derivation(case, run, alpha))
        yield Working(_normalising(case))

    def shape(self, case: NetCase) -> ChanceExpression:
        net, query = case.problem.net, case.problem.query
        parents = {name: net[name].parents for name in net.chances}
        variables = shapes.variables_of(net)
        return ChanceExpression(variables, parents, query.variables, _event(case), query.evidence)

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def other_answers(self, case: NetCase) -> None:
        """Equal expressions are too many to list."""

    def difficulty(self, case: NetCase) -> Difficulty:
        run, query = _run(case), case.problem.query
        traits = query_traits(run.net, query.variables, tuple(query.evidence))
        return Difficulty(work=len(run.tables) + len(run.hidden), same=traits)


class ExpressionBesideNumbers(QueryExpression):
    """Variants of a net with numbers change those, and keep its query."""

    same_in_variants = True

    def suits(self, case: NetCase) -> bool:
        return "query" not in case.problem.varies


def _derivation(case: NetCase, run: Enumeration, alpha: Row) -> Iterator[Working]:
    dropped = _dropped(case, run)
    if not run.hidden:
        yield Working(dropped, "No variable is left to sum over.")
        return
    lead = sentence("Multiply the tables, and sum over ", listed_variables(run.hidden))
    is_pushed = any(level.tables for level in run.levels[:-1])
    if is_pushed and len(run.tables) <= _MOST_TABLES_TWICE:
        tables = multiplied(table_maths(run.net, name, run.fixed) for name in run.tables)
        flat = row(_query_maths(case), "=", alpha, *map(sum_sign, run.hidden), tables)
        yield from aligned([flat], sentence(dropped and f"{dropped} ", lead, ":"))
    else:
        yield Working(dropped, sentence(lead, "."))


def _dropped(case: NetCase, run: Enumeration) -> str:
    barren = [name for name in run.net.chances if name not in run.tables]
    if not barren:
        return ""
    of = "the query or the evidence" if case.problem.query.evidence else "the query"
    are = agree(len(barren), "is no ancestor", "are not ancestors")
    so = agree(len(barren), "its table sums to 1 and drops", "their tables sum to 1 and drop")
    return f"{some(barren)} {are} of {of}, so {so} out."


def _normalising(case: NetCase) -> Text:
    query = case.problem.query
    if not query.evidence:
        return ""
    evidence = chance_maths(case.problem.net, list(query.evidence), [], query.evidence)
    return sentence(
        "The constant ", row("α = 1/", evidence), " makes the results for all values of ",
        listed_variables(query.variables), " add up to 1.",
    )  # fmt: skip
