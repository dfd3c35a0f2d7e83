"""Which of several heuristics dominate others."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.links import Dominance
from generator.answers.shape import Json
from generator.answers.verdicts import Verdict, saying
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working, table
from generator.core.errors import mistake
from generator.core.numbers import decimal
from generator.core.words import count, listing, strong
from generator.reading.nodes import Node
from generator.topics.search.asks.arguments import applied
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.named_heuristics import name_in_words, with_names_set
from generator.topics.search.solvers.dominance import Comparison, Pair, compare

_MOST_SHORTFALLS_IN_WORDS = 2


def _comparison(case: SearchCase) -> Comparison:
    return compare(case.problem, case.limits)


def _conventions(case: SearchCase, found: Comparison, has_equals: bool) -> list[Convention]:
    """Some courses want a heuristic to be greater somewhere. All agree on the rest."""
    noun = case.problem.state_noun
    is_checked = len(found.holding) > len(found.proofs)
    return [
        Convention(
            "dominance",
            f"One heuristic dominates another if it is at least as great in every {noun}.",
            in_full="Equal heuristics dominate each other.",
            defines=not has_equals,
        ),
        Convention(
            "states compared",
            f"Heuristics are compared only in the {noun}s that the start can reach.",
            matters=is_checked and not case.problem.reaches_every_state(),
        ),
    ]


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
        found = _comparison(case)
        return _conventions(case, found, any(pair[::-1] in found.holding for pair in found.holding))

    def pointed(self, case: SearchCase, of: Node) -> Ask[SearchCase]:
        # Few sheets need it.
        from generator.topics.search.asks.several_heuristics import heuristics_in

        names = heuristics_in(of, case)
        if len(names) != 2:
            fault = f"`dominates` compares two heuristics, and `of` names {len(names)}"
            raise mistake(of.place, f"{fault}; name two, or remove `of` to compare all")
        return OneDominates((names[0], names[1]))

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
        failures: dict[str, list[str]] = {}
        for upper, _, why in rows:
            failures.setdefault(upper, []).append(why)
        cells = (map(with_names_set, (upper, "; ".join(own))) for upper, own in failures.items())
        yield table(("Heuristic", "Where it is below another"), map(list, cells), "ll")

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


class OneDominates(Ask[SearchCase]):
    """Whether the first of a `pair` dominates the second."""

    name = "dominates"
    spellings = Dominates.spellings
    same_in_variants = True

    def __init__(self, pair: Pair) -> None:
        self.pair = pair

    def comparison(self, case: SearchCase) -> Comparison:
        return compare(case.problem, case.limits, self.pair)

    def question(self, case: SearchCase) -> str:
        upper, lower = map(name_in_words, self.pair)
        return f"Does {upper} dominate {lower}?{EXPLAIN}"

    def conventions(self, case: SearchCase) -> list[Convention]:
        upper, lower = self.pair
        found = self.comparison(case)
        are_equal = found.holding and compare(case.problem, case.limits, (lower, upper)).holding
        return _conventions(case, found, bool(are_equal))

    def value(self, case: SearchCase) -> Json:
        return bool(self.comparison(case).holding)

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        found = self.comparison(case)
        upper, lower = map(name_in_words, self.pair)
        if found.holding:
            yield Answer(with_names_set(f"{strong('Yes')}, {upper} dominates {lower}."))
            yield Argument(*map(with_names_set, _why_they_hold(case, found)))
        for _, _, why in _shortfalls(case, found):
            denial = f"{strong('No')}, {upper} does not dominate {lower}, since {why}."
            yield Answer(with_names_set(denial))

    def shape(self, case: SearchCase) -> Verdict:
        upper, lower = self.pair
        phrases = saying(["dominate", "dominant"], dominates=True)
        return Verdict(self.name, phrases, subjects=[upper], objects=[lower])

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))
