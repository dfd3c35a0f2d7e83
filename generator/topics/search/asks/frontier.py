"""The frontier after each step."""

from __future__ import annotations

from collections import Counter

from generator.contract.ask import Json, RoomNeeded
from generator.contract.forms import InOrder
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, Subject
from generator.document.prose import Text
from generator.topics.search.answers.lists import frontiers
from generator.topics.search.asks.run import (
    ALGORITHM,
    COURSE,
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
    example = "[A, B], [B, C], ...: a list of states for each step"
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

    def form(self, case: SearchCase) -> InOrder[tuple[str, ...]]:
        waiting = [snapshot.waiting for snapshot in snapshots(case)]
        return frontiers(case.problem, waiting, ends=case.last.outcome != "stopped")

    def room(self, case: SearchCase) -> RoomNeeded:
        return room_for_steps(case, FRONTIER)

    def step_fault(self, case: SearchCase, step: int, theirs: tuple[str, ...]) -> str:
        snapshot = snapshots(case)[step]
        right = Counter(map(case.label, snapshot.waiting))
        extra, lacking = list(Counter(theirs) - right), list(right - Counter(theirs))
        after = f"after {case.label(snapshot.taken)} is taken"
        if extra:
            return f"{after}, you have {extra[0]} on the frontier, where it does not belong"
        return f"{after}, your frontier lacks {lacking[0]}"
