"""The frontier after each step."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Judgement
from generator.answers.visits import Visited, VisitList, VisitSeries
from generator.contract.ask import RoomNeeded
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, Subject
from generator.document.prose import Text
from generator.topics.search.asks.course import COURSE
from generator.topics.search.asks.run import (
    ALGORITHM,
    STEPS,
    RunAsk,
    ending,
    remark_on_loss,
)
from generator.topics.search.asks.snapshots import (
    FRONTIER,
    frontier_cells,
    notation,
    room_for_steps,
    snapshots,
    steps_table,
)
from generator.topics.search.case import SearchCase
from generator.topics.search.shapes import lists_with_notes, surplus, visit_shape, words_for_run


def steps_subject(case: SearchCase) -> Subject:
    """What a table of steps is about. In hill climbing it shows all that the working would."""
    return COURSE if case.method.algorithm == "hill-climbing" else STEPS


def pointing_to_table(case: SearchCase) -> Once[Step]:
    """The answer of the asks that the table of steps answers."""
    lead = Once[Text](ALGORITHM, f"The table traces {case.title}.", otherwise=["See the table."])
    return Once("the pointer to the table", Answer(lead, notation(case), ending(case)))


class FrontierByStep(RunAsk):
    """The waiting states after each step, next first."""

    name = "frontier"
    spellings = ("open", "open-list", "open-set", "fringe")
    follow_up = "Show the frontier after each step."
    shows = "frontier"

    def question(self, case: SearchCase) -> str:
        return f"Show the frontier after each step of {case.title}."

    def value(self, case: SearchCase) -> Json:
        return [[case.label(node) for node in snapshot.waiting] for snapshot in snapshots(case)]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        steps = snapshots(case)
        if not steps:
            yield Answer("The search takes no step, so there is no frontier to show.", ending(case))
            return
        yield pointing_to_table(case)
        lists = {FRONTIER: frontier_cells(case, steps)}
        yield Once(steps_subject(case), steps_table(case, steps, lists, is_answer=True))
        yield remark_on_loss(case)

    def shape(self, case: SearchCase) -> VisitSeries:
        visit = visit_shape(case.problem)
        guide = "Begin with the frontier after the start is taken. To take a goal is a step too."
        frontiers = VisitSeries(VisitList(visit), start=(Visited(visit.start),), guide=guide)
        return frontiers.called(words_for_run(case))

    def judge(self, case: SearchCase, theirs: Any, right: Any) -> Judgement:
        """The frontier may be left out after the step that ends the search."""
        waiting = lists_with_notes(case, (step.waiting for step in snapshots(case)), theirs)
        return self.shape(case).compare(
            theirs, waiting, may_omit_last=case.last.outcome != "stopped"
        )

    def room(self, case: SearchCase) -> RoomNeeded:
        return room_for_steps(case, FRONTIER)

    def step_fault(self, case: SearchCase, step: int, theirs: tuple[Visited, ...]) -> str:
        snapshot = snapshots(case)[step]
        right = [case.label(node) for node in snapshot.waiting]
        after = f"after {case.told(snapshot.taken)} is taken"
        if extra := surplus(theirs, right):
            stray = case.told(extra[0])
            return f"{after}, you have {stray} on the frontier, where it does not belong"
        lacking = surplus(map(Visited, right), (visit.state for visit in theirs))
        return f"{after}, your frontier lacks {case.told(lacking[0])}" if lacking else ""
