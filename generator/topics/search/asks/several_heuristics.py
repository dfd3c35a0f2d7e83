"""`admissible` and `consistent` with `of`: a verdict on each of some named heuristics."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from generator.answers.shape import Json
from generator.answers.verdict_tables import VerdictTable
from generator.answers.verdicts import Verdict
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.comparing import Sibling, SideBySide
from generator.contract.marks import Placed
from generator.contract.pointing import names_in
from generator.contract.working import Answer, Step, Steps, Working, blank_table, table
from generator.core.errors import mistake
from generator.core.numbers import decimal
from generator.core.words import capital, listing, series, strong
from generator.reading.nodes import Node
from generator.topics.search.asks.arguments import where_judged
from generator.topics.search.asks.evidence import (
    QUALITIES,
    holds,
    in_table_order,
    is_small,
    reasons,
)
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.named_heuristics import name_in_words, shown_name, with_names_set
from generator.topics.search.wording import kept_whole


def heuristics_in(of: Node, case: SearchCase) -> tuple[str, ...]:
    """Those that `of` names."""
    if not case.problem.heuristic_names():
        remedy = "name them under `heuristics` in `given`, or remove `of`"
        raise mistake(of.place, f"`of` picks heuristics by name, and none has one; {remedy}")
    return names_in(of, case.problem.heuristic_names(), "heuristic")


def _verdict_tables(names: Sequence[str], siblings: Sequence[Sibling]) -> list[list[Step]]:
    return [list(_working(each.case, names, each.asks)) for each in siblings]


def _working(case: SearchCase, names: Sequence[str], asks: Sequence[str]) -> Iterator[Step]:
    """Of a part's one verdict or both: a row for each heuristic."""
    qualities = [quality for quality in QUALITIES if quality in asks]
    cases = [case.guided_by(name) for name in names]
    small = next(filter(is_small, cases), None)
    if small and "admissible" in qualities:
        yield Working(f"The true costs are {_true_costs(small)}.")
    if len(names) == 1:
        yield Working(reasons(cases[0], qualities))
        return
    rows = (
        (
            shown_name(name),
            *(strong("yes" if holds(own, quality) else "no") for quality in qualities),
            reasons(own, qualities),
        )
        for name, own in zip(names, cases, strict=True)
    )
    yield table(("ℎ", *map(capital, qualities), "Why"), rows, "l" * (len(qualities) + 2))


def _true_costs(case: SearchCase) -> str:
    costs, _ = case.space.true_costs()
    entries = ((case.problem.shown(case.space.states[i]), costs[i]) for i in in_table_order(case))
    return series([kept_whole(f"{state} = {decimal(cost)}") for state, cost in entries])


class Verdicts(Ask[SearchCase]):
    """What the ask `single` says of each heuristic, whichever the instance picks."""

    same_in_variants = True

    def __init__(self, single: Ask[SearchCase], case: SearchCase, of: Node) -> None:
        self.single = single
        self.names = heuristics_in(of, case)

    @property
    def name(self) -> str:
        return self.single.name

    def question(self, case: SearchCase) -> str:
        names = listing(map(name_in_words, self.names))
        if len(self.names) == 1:
            return f"Is {names} {self.name}?{EXPLAIN}"
        return f"Which of {names} are {self.name}?{EXPLAIN}"

    def question_after(self, case: SearchCase, previous: object) -> str:
        if not isinstance(previous, Verdicts):
            return self.question(case)
        return f"{'Is it' if len(self.names) == 1 else 'Which are'} {self.name}?{EXPLAIN}"

    def conventions(self, case: SearchCase) -> list[Convention]:
        cases = map(case.guided_by, self.names)
        return [convention for own in cases for convention in self.single.conventions(own)]

    def value(self, case: SearchCase) -> Json:
        return {name: holds(case.guided_by(name), self.name) for name in self.names}

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        """The working is that of `side_by_side`, which knows if the part has both verdicts."""
        verdicts, clauses = self.value(case), []
        for verdict, quality in ((True, self.name), (False, f"not {self.name}")):
            if names := [name_in_words(name) for name in self.names if verdicts[name] == verdict]:
                verb = "is" if len(names) == 1 else "are"
                where = self._where_judged(case) if verdict else ""
                clauses.append(f"{listing(names)} {verb} {strong(quality)}{where}")
        yield Answer(with_names_set("; ".join(clauses) + "."))

    def _where_judged(self, case: SearchCase) -> str:
        cases = map(case.guided_by, self.names)
        return max(where_judged(own) for own in cases if holds(own, self.name))

    def side_by_side(self, case: SearchCase) -> SideBySide:
        working = case.remember(
            (Verdicts, self.names), lambda: partial(_verdict_tables, self.names)
        )
        return SideBySide(case, working)

    def shape(self, case: SearchCase) -> VerdictTable:
        verdict = self.single.shape(case)
        assert isinstance(verdict, Verdict)
        return VerdictTable(self.names, verdict, "heuristic")

    def room(self, case: SearchCase) -> RoomNeeded:
        if len(self.names) == 1:
            return RoomNeeded("argument")
        rows = [[shown_name(name)] for name in self.names]
        blank = blank_table(("Heuristic", f"{capital(self.name)}?"), rows, "lc")
        return RoomNeeded("table", len(rows), blank, working="below")

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=tuple(self.value(case).values()))
