"""How a search stands before its first step: its domains, and the variables it may take next."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.lists import AnyOrder
from generator.answers.names import OneName
from generator.answers.shape import Json, Judgement
from generator.answers.tables import ByName
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps, Working, once, table
from generator.core.words import agree, capital, count, listing, series, some, strong
from generator.document.blocks import Table
from generator.reading.nodes import Node
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.domain_grid import (
    domain_table,
    room_for_domains,
)
from generator.topics.constraints.asks.grids import values_fit_a_row
from generator.topics.constraints.asks.strikes import Pruning, fault_in_domain, reasons
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import TypedDomains
from generator.topics.constraints.wording import (
    clash_from_the_start,
    domains_json,
)

_ROW = "Domain"
_MOST_RANKS = 6  # rows in a table of many variables
_MOST_ON_A_LINE = 16  # names, in handwriting


def _emptied(case: ConstraintCase) -> list[str]:
    return [variable for variable, values in case.outset.domains.items() if not values]


def _lost(case: ConstraintCase) -> int:
    """How many values are removed."""
    return sum(len(strike.values) for strike in case.outset.strikes)


def dead_end(case: ConstraintCase) -> str:
    """Why the search ends before its first step, if it fails there."""
    if case.outset.broken:
        return clash_from_the_start(case.problem)
    if emptied := _emptied(case):
        return f"Before any step, no {case.problem.value_noun} is left for {listing(emptied)}."
    return ""


def _of_an_empty_domain(case: ConstraintCase) -> list[Convention]:
    """Arc consistency stops at an empty domain. Only then do the others depend on its order."""
    problem = case.problem
    sentences = []
    if case.method.inference == "arc-consistency" and problem.assigned:
        sentences.append(f"The arcs into each fixed {problem.variable_noun} are revised in turn.")
    if case.preprocesses:
        sentences.append(f"Before the search, the queue starts with {problem.arcs_in_words()}.")
    if not sentences or not _emptied(case):
        return []
    sentences.append(
        "A queue is first in, first out. When a domain shrinks, the arcs into it join the queue "
        "in listed order. Revising stops if a domain runs empty."
    )
    if problem.assigned:
        sentences.append(f"A fixed {problem.variable_noun} is never revised.")
    return [Convention("first queue", " ".join(sentences))]


def opening_conventions(case: ConstraintCase) -> list[Convention]:
    """Those that settle the domains before the first step."""
    return [*conventions.of_opening(case), *_of_an_empty_domain(case)]


def _moment(case: ConstraintCase) -> str:
    if case.preprocesses:
        return "after arc consistency, before the search takes a step"
    if case.infers and case.problem.assigned:
        return f"after {case.method.inference.replace('-', ' ')} from what is fixed"
    return "before the search takes a step"


def _pruning(case: ConstraintCase) -> Pruning:
    return Pruning(_moment(case), case.outset.domains, case.outset.strikes, once(dead_end(case)))


class InitialDomains(Ask[ConstraintCase]):
    """Every domain after what is fixed, what inference draws from that, and preprocessing."""

    name = "initial-domains"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        return f"Give the domains {_moment(case)}."

    def pointed(self, case: ConstraintCase, of: Node) -> Ask[ConstraintCase]:
        from generator.topics.constraints.pointed.domains import SomeDomains  # few sheets need it

        return SomeDomains(self, case, of, _pruning)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return opening_conventions(case)

    def value(self, case: ConstraintCase) -> Json:
        return domains_json(case.outset.domains)

    def figure(self, case: ConstraintCase) -> Drawn | None:
        picture = case.problem.domains_picture(case.outset.domains)
        return Drawn(picture, reuse=True) if picture else None

    def asks_for_figure(self, case: ConstraintCase) -> bool:
        return True

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        noun, lost = case.problem.value_noun, _lost(case)
        amount = count(lost, noun) if lost else f"no {noun}"
        verb = "are" if lost > 1 else "is"
        left = f", which leaves {strong(f'the domains in {figure.name}')}" if figure.name else ""
        yield Answer(f"{capital(amount)} {verb} removed{left}.", once(dead_end(case)))
        if not figure.name:
            yield domain_table(case.problem, case.outset.domains, _ROW, lists_losses=False)
        yield from reasons(case, case.outset.strikes)

    def shape(self, case: ConstraintCase) -> ByName[frozenset[str]]:
        return shapes.domains(case.problem)

    def judge(self, case: ConstraintCase, theirs: TypedDomains, right: TypedDomains) -> Judgement:
        return super().judge(case, shapes.spelt_out(case.problem, theirs), right)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return room_for_domains(case.problem, _ROW)

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(_lost(case), same=(bool(case.outset.broken), bool(_emptied(case))))

    def fault(self, case: ConstraintCase, theirs: TypedDomains, right: TypedDomains) -> str:
        typed = shapes.spelt_out(case.problem, theirs)
        return fault_in_domain(case, case.outset.strikes, typed, right)


def _counts(case: ConstraintCase) -> dict[str, dict[str, int]]:
    """What the ordering compares, under the heading of each count."""
    outset = case.outset
    found = {
        f"Legal {case.problem.value_noun}s": outset.remaining,
        "Unassigned neighbors": outset.degree,
    }
    return {heading: counts for heading, counts in found.items() if counts}


def _table_of_counts(case: ConstraintCase) -> Table:
    """A column for each variable; or, for many, a row for those that tie, the best first."""
    problem, outset, counts = case.problem, case.outset, _counts(case)
    noun, variables = capital(problem.variable_noun), list(outset.remaining or outset.degree)
    if values_fit_a_row(problem):
        rows = [
            [heading, *(strong(n) if v in outset.tied else n for v, n in numbers.items())]
            for heading, numbers in counts.items()
        ]
        return table([noun, *variables], rows, "l" + "c" * len(variables))
    ties: dict[tuple[int, ...], list[str]] = {}
    for v in sorted(variables, key=lambda v: (outset.remaining.get(v), -outset.degree.get(v, 0))):
        ties.setdefault(tuple(numbers[v] for numbers in counts.values()), []).append(v)
    rows = [[*numbers, some(tied, most=8)] for numbers, tied in ties.items()]
    if len(rows) > _MOST_RANKS:
        rest = sum(map(len, list(ties.values())[_MOST_RANKS - 1 :]))
        rows[_MOST_RANKS - 1 :] = [[*["…"] * len(counts), f"the other {rest}"]]
    return table([*counts, f"{noun}s"], rows, "c" * len(counts) + "l")


def _merits(case: ConstraintCase) -> Iterator[str]:
    """What the best variables have."""
    outset = case.outset
    first = outset.tied[0]
    if outset.remaining:
        yield f"the fewest legal {case.problem.value_noun}s ({outset.remaining[first]})"
    if outset.degree:
        most = f"the most unassigned neighbors ({outset.degree[first]})"
        yield f"among those {most}" if outset.remaining else most


def _unassigned(case: ConstraintCase) -> int:
    return len(case.problem.domains) - len(case.problem.assigned)


class NextVariables(Ask[ConstraintCase]):
    """The variables that the ordering ties for first, before the listed order decides."""

    name = "next-variables"
    spellings = ("next-variable", "first-variable")

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("backtracking")

    def question(self, case: ConstraintCase) -> str:
        noun = case.problem.variable_noun
        if case.method.variable_order == "listed":
            return f"Which {noun} is assigned next?"
        return f"Which {noun}s could be assigned next, before any tie is broken?"

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return [*conventions.of_opening(case), *conventions.of_next_variables(case)]

    def value(self, case: ConstraintCase) -> Json:
        return case.outset.tied

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        tied, noun = case.outset.tied, case.problem.variable_noun
        if not tied:
            why = dead_end(case) or f"Every {noun} is fixed from the start."
            yield Answer(f"Of the {noun}s, {strong('none')} is assigned next.", once(why))
            return
        if len(tied) == 1:
            yield Answer(f"The next {noun} is {strong(tied[0])}.")
        else:
            yield Answer(f"The next {noun} could be any of {strong(series(tied))}.")
        if _counts(case):
            best = f"{some(tied, most=8)} {agree(len(tied), 'has', 'have')}"
            merits = ", and ".join(_merits(case))
            yield Working(f"{best} {merits}.")
            yield _table_of_counts(case)

    def shape(self, case: ConstraintCase) -> AnyOrder[str]:
        variable = OneName(shapes.variable_names(case.problem), case.problem.variable_noun)
        return AnyOrder(variable, _unassigned(case), tie=True).called("mrv picks chooses selects")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return RoomNeeded("line" if _unassigned(case) <= _MOST_ON_A_LINE else "argument")

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        tied = case.outset.tied
        return Difficulty(same=(bool(tied),), kept=(len(tied) > 1, len(tied) == 1))

    def fault(self, case: ConstraintCase, theirs: frozenset[str], right: frozenset[str]) -> str:
        outset, noun = case.outset, case.problem.variable_noun
        wrong = next((v for v in case.problem.domains if v in theirs - right), None)
        if wrong in case.problem.assigned:
            return f"{wrong} is fixed from the start"
        if not outset.tied or not theirs or theirs - set(case.problem.domains):
            return ""
        if not wrong:
            return f"another {noun} ties with {some(sorted(theirs))}"
        if outset.remaining.get(wrong) != outset.remaining.get(outset.tied[0]):
            return f"another {noun} has fewer legal {case.problem.value_noun}s than {wrong}"
        if outset.degree:
            return f"another {noun} has more unassigned neighbors than {wrong}"
        return f"another {noun} is listed before {wrong}"
