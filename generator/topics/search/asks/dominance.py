"""Which of several heuristics dominate others."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.links import Dominance
from generator.answers.shape import Json
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working, table
from generator.core.numbers import decimal
from generator.core.words import count, listing, strong
from generator.topics.search.asks.heuristic import applied
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.named_heuristics import name_in_words, with_names_set
from generator.topics.search.solvers.dominance import Comparison, Pair, compare

_DEFINITION = "One heuristic dominates another if it is at least as great in every {}."
_MOST_SHORTFALLS_IN_WORDS = 2


def _comparison(case: SearchCase) -> Comparison:
    return compare(case.problem, case.limits)


def _at_least(pairs: list[Pair]) -> str:
    return listing(f"{name_in_words(a)}\xa0≥\xa0{name_in_words(b)}" for a, b in pairs)


def _claims(pairs: list[Pair]) -> str:
    """`h3 dominates h1 and h2; h2 dominates h1`."""
    below: dict[str, list[str]] = {}
    for upper, lower in pairs:
        below.setdefault(name_in_words(upper), []).append(name_in_words(lower))
    return "; ".join(f"{upper} dominates {listing(lower)}" for upper, lower in below.items())


def _why_they_hold(case: SearchCase, found: Comparison) -> Iterator[str]:
    if found.proofs:
        yield from dict.fromkeys(step for proof in found.proofs.values() for step in proof)
        yield f"So {_at_least(list(found.proofs))} everywhere."
    if checked := [pair for pair in found.holding if pair not in found.proofs]:
        states = count(found.checked, case.problem.state_noun)
        if not case.problem.reaches_every_state():
            states += " that the start reaches"
        yield f"A check of the {states} finds {_at_least(checked)} in each."


def _shortfalls(case: SearchCase, found: Comparison) -> Iterator[tuple[str, str, str]]:
    """Each pair that fails, with the inequality that shows it."""
    names = list(case.problem.heuristic_names())
    for pair in sorted(found.shortfalls, key=lambda pair: tuple(map(names.index, pair))):
        first, second = map(name_in_words, pair)
        shortfall = found.shortfalls[pair]
        state = case.problem.shown(shortfall.state)
        less = f"{applied(first, state)}\xa0=\xa0{decimal(shortfall.first)}"
        more = f"{applied(second, state)}\xa0=\xa0{decimal(shortfall.second)}"
        yield first, second, f"{less} < {more}"


class Dominates(Ask[SearchCase]):
    """The pairs of `heuristics` in which the first is nowhere below the second."""

    name = "dominates"
    spellings = ("dominance", "dominant")
    same_in_variants = True

    def question(self, case: SearchCase) -> str:
        names = [name_in_words(name) for name in case.problem.heuristic_names()]
        if len(names) == 2:
            return f"Does either of {listing(names)} dominate the other?{EXPLAIN}"
        return f"Which of {listing(names)} dominate which?{EXPLAIN}"

    def needs(self, case: SearchCase) -> str:
        if len(case.problem.heuristic_names()) > 1:
            return ""
        return "two or more heuristics; name them under `heuristics` in `given`"

    def conventions(self, case: SearchCase) -> list[Convention]:
        where = case.problem.state_noun
        if not case.problem.reaches_every_state():
            where += " that the start can reach"
        return [Convention("dominance", _DEFINITION.format(where))]

    def value(self, case: SearchCase) -> Json:
        return [list(pair) for pair in _comparison(case).holding]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        found = _comparison(case)
        if found.holding:
            yield Answer(with_names_set(f"{strong(_claims(found.holding))}."))
        else:
            yield Answer(f"{strong('No heuristic')} dominates another.")
        reasons = list(_why_they_hold(case, found))
        rows = list(_shortfalls(case, found))
        if len(rows) <= _MOST_SHORTFALLS_IN_WORDS:
            denials = (f"{a} does not dominate {b}, since {why}." for a, b, why in rows)
            yield Argument(*map(with_names_set, [*reasons, *denials]))
            return
        yield Working(
            *map(with_names_set, reasons), "Each other pair fails somewhere." if reasons else ""
        )
        cells = [list(map(with_names_set, row)) for row in rows]
        yield table(("Heuristic", "Does not dominate", "Since"), cells, "lll")

    def shape(self, case: SearchCase) -> Dominance:
        formulas = {text: name for name, text in case.problem.heuristic_formulas().items()}
        return Dominance(list(case.problem.heuristic_names()), formulas)

    def fault(self, case: SearchCase, theirs: frozenset[Pair], right: frozenset[Pair]) -> str:
        if theirs <= right:
            return "a pair is missing"
        upper, lower = min(theirs - right)
        if upper == lower:
            return f"you compare {upper} with itself"
        return f"{upper} does not dominate {lower}: it is lower in some {case.problem.state_noun}"

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=tuple(_comparison(case).holding))
