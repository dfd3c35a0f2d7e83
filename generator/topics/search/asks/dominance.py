"""Which of several heuristics dominate others."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.links import Dominance
from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict, saying
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Steps, Working, table
from generator.core.errors import LimitError, SheetError, mistake
from generator.core.numbers import decimal
from generator.core.words import count, listing, strong
from generator.reading.nodes import Node
from generator.topics.search.asks.arguments import applied
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.named_heuristics import name_in_words, with_names_set
from generator.topics.search.solvers.dominance import Comparison, Pair, compare

_MOST_SHORTFALLS_IN_WORDS = 2
# What was not asked is not worth a search of more nodes than this.
_MOST_FOR_THE_REVERSE = 20_000
_NEITHER = (
    "neither", "neither dominates", "neither dominates the other", "incomparable",
)  # fmt: skip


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

    def reverse(self, case: SearchCase) -> Comparison | None:
        """That of the second with the first, unless it takes long or needs an unknown estimate."""
        limits = case.limits._replace(search=min(case.limits.search, _MOST_FOR_THE_REVERSE))
        try:
            return compare(case.problem, limits, self.pair[::-1])
        except (LimitError, SheetError):
            return None

    def question(self, case: SearchCase) -> str:
        upper, lower = map(name_in_words, self.pair)
        return f"Does {upper} dominate {lower}?{EXPLAIN}"

    def conventions(self, case: SearchCase) -> list[Convention]:
        found, reverse = self.comparison(case), self.reverse(case)
        may_be_equal = found.holding and (not reverse or reverse.holding)
        return _conventions(case, found, bool(may_be_equal))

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
        yield Argument(*map(with_names_set, self._on_the_reverse(case)))

    def _on_the_reverse(self, case: SearchCase) -> Iterator[str]:
        """An exam may ask whether either dominates the other."""
        upper, lower = map(name_in_words, self.pair)
        if not (reverse := self.reverse(case)):
            return
        if reverse.holding:
            is_general = reverse.proofs or case.problem.reaches_every_state()
            where = "" if is_general else " in the states that the start can reach"
            yield f"Conversely, {lower} dominates {upper}{where}."
            yield from _why_they_hold(case, reverse)
        for _, _, why in _shortfalls(case, reverse):
            if self.value(case):
                yield f"{lower} does not dominate {upper}, since {why}."
            else:
                yield f"Nor does {lower} dominate {upper}, since {why}."

    def shape(self, case: SearchCase) -> Verdict:
        upper, lower = self.pair
        phrases = saying(["dominate", "dominant"], dominates=True)
        reversals = f"{lower} dominates {upper}", f"{upper} is dominated by {lower}"
        compounds = {
            **saying(reversals, dominates=False, reverse=True),
            **saying([f"{lower} does not dominate {upper}"], reverse=False),
            **saying(_NEITHER, dominates=False, reverse=False),
        }
        return Verdict(self.name, phrases, compounds, subjects=[upper], objects=[lower])

    def judge(self, case: SearchCase, theirs: Claims, right: Claims) -> Judgement:
        """What it claims of the reverse must be true too."""
        claim = dict(theirs).get("reverse")
        if claim is None:
            return super().judge(case, theirs, right)
        reverse = self.reverse(case)
        if not reverse or (claim and reverse.holding and self.value(case)):
            raise Doubtful("what it says of the reverse does not settle the question")
        return super().judge(case, theirs, right | {("reverse", bool(reverse.holding))})

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))
