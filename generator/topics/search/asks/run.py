"""What the asks about the run of a search share."""

from __future__ import annotations

import re
from typing import ClassVar

from generator.contract.ask import Ask
from generator.contract.case import Convention
from generator.contract.comparing import SideBySide
from generator.contract.working import Fallback, Once, Step, Steps, Subject, Working
from generator.document.prose import Text
from generator.topics.search.asks.course import COURSE, course_as_working
from generator.topics.search.asks.several_searches import across_searches
from generator.topics.search.case import SearchCase
from generator.topics.search.conventions import conventions_of, state_notation
from generator.topics.search.solvers.choices import Shown, in_play

# What the asks of one part say only once, by the ask that says it best.
ALGORITHM, EXPANSIONS = "the algorithm", "the expansions"
LOST_PATH = "a lost path"
ENDING = Subject("the ending", best_told_by=("cost", "path"))
STEPS = Subject("the table of steps", best_told_by=COURSE.best_told_by)


class RunAsk(Ask[SearchCase]):
    """An ask that needs an algorithm."""

    shows: ClassVar[Shown] = "taken"
    # Whether its answer has states in it.
    names_states: ClassVar[bool] = True
    # Its question, straight after one that has named the algorithm.
    follow_up: ClassVar[str] = ""
    # A pattern for the words by which an author asks for it.
    asked_by: ClassVar[str] = ""

    def question_in_short(self, case: SearchCase, request: str) -> list[str]:
        is_put = self.asked_by and re.search(rf"(?i)\b(?:{self.asked_by})\b", request)
        return [f"Use {case.title}."] if is_put else []

    def question_after(self, case: SearchCase, previous: object) -> Text:
        if self.follow_up and isinstance(previous, RunAsk):
            return self.follow_up
        return self.question(case)

    def needs(self, case: SearchCase) -> str:
        return case.need_run()

    def conventions(self, case: SearchCase) -> list[Convention]:
        choices = in_play(case.problem, case.strategy, case.limits, self.shows)
        notation = state_notation(case) if self.names_states else []
        return [*notation, *conventions_of(case, case.strategy, choices)]

    def side_by_side(self, case: SearchCase) -> SideBySide:
        return SideBySide(case.problem, across_searches)


def ending(case: SearchCase) -> Once[Text]:
    """How the run ended, unless the part's order, path or cost says so."""
    return Fallback(ENDING, case.ending())


def course(case: SearchCase) -> Steps:
    """The working of IDA*, hill climbing or beam search, unless the part has a fuller table."""
    if case.method.algorithm in ("ida-star", "hill-climbing", "beam"):
        yield Fallback(COURSE, *course_as_working(case))


def remark_on_loss(case: SearchCase) -> Step | Once[Step]:
    """That the path found is not the cheapest."""
    remark = Working(case.loss_in_words)
    return Once(LOST_PATH, remark) if case.loss_in_words else remark
