"""The paths that a beam keeps at each level."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Judgement
from generator.answers.visits import Visited, VisitList, VisitSeries
from generator.contract.ask import RoomNeeded
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Steps, blank_table, rows_to_offer
from generator.document.prose import Text
from generator.topics.search.asks.course import COURSE, levels_table
from generator.topics.search.asks.run import ALGORITHM, RunAsk, ending
from generator.topics.search.asks.snapshots import MOST_BLANK_ROWS
from generator.topics.search.asks.steps import refuse_if_too_long
from generator.topics.search.case import SearchCase
from generator.topics.search.shapes import lists_with_notes, surplus, visit_shape
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.local import ranked_levels


def _kept(case: SearchCase) -> list[list[SearchNode]]:
    levels = ranked_levels(case.problem, case.strategy, case.last)
    return [nodes[: case.strategy.width] for nodes in levels]


class Levels(RunAsk):
    """The last states of those paths, best first."""

    name = "levels"
    follow_up = "Which states does it keep at each level?"

    def needs(self, case: SearchCase) -> str:
        return case.method.need_algorithm("beam") or case.need_run()

    def question(self, case: SearchCase) -> str:
        return f"Which states does {case.title} keep at each level?"

    def value(self, case: SearchCase) -> Json:
        return [[case.label(node) for node in nodes] for nodes in _kept(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        refuse_if_too_long(case, case.last.nodes)
        subject = Once[Text](ALGORITHM, "Beam search", otherwise=["The search"])
        yield Answer(subject, "keeps the states in the table, level by level.", ending(case))
        yield Once(COURSE, levels_table(case, is_answer=True))

    def shape(self, case: SearchCase) -> VisitSeries:
        visit = visit_shape(case.problem)
        return VisitSeries(
            VisitList(visit), "level", start=(Visited(visit.start),), lists_start=True
        )

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        return super().judge(case, theirs, lists_with_notes(case, _kept(case), theirs))

    def room(self, case: SearchCase) -> RoomNeeded:
        offered = rows_to_offer(len(_kept(case)))
        if offered > MOST_BLANK_ROWS:
            return RoomNeeded("table", offered)
        rows = ([level] for level in range(offered))
        return RoomNeeded("table", blank=blank_table(("Level", "Kept, best first"), rows, "rl"))

    def step_fault(self, case: SearchCase, step: int, theirs: tuple[Visited, ...]) -> str:
        if not step:
            return "level 0 holds the start alone"
        kept = _kept(case)[step]
        extra = surplus(theirs, map(case.label, kept))
        if not extra:
            return f"you keep too few paths at level {step}" if len(theirs) < len(kept) else ""
        candidates = ranked_levels(case.problem, case.strategy, case.last)[step]
        stray = case.told(extra[0])
        if any(case.label(node) == extra[0] and node.fate == "pruned" for node in candidates):
            return f"a path to {stray} that you keep at level {step} is not among the best"
        return f"at level {step} you have a path to {stray} that the search does not generate"
