"""The new estimate after each step of the episodes."""

from __future__ import annotations

from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.labels import Key
from generator.answers.lists import UpdateList
from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, blank_table
from generator.core.inexact import as_fraction, real_to_json
from generator.core.words import strong
from generator.document.prose import Text
from generator.topics.decisions import learning, shapes
from generator.topics.decisions.asks import learning_working
from generator.topics.decisions.case import DecisionCase


class Updates(Ask[DecisionCase]):
    name = "updates"
    spellings = ("update", "estimates")

    def needs(self, case: DecisionCase) -> str:
        if not case.is_learning:
            return "`kind: episodes`; for a known model, ask for `sweeps`"
        return learning.needs(case.run, self.name)

    def question(self, case: DecisionCase) -> str:
        return learning.question(case.run, "the new estimate after each one")

    def premises(self, case: DecisionCase, has_figures: bool) -> list[Text]:
        return learning.premises(case.run)

    def value(self, case: DecisionCase) -> Json:
        return [real_to_json(update.new) for update in case.run.learned.updates]

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        run = case.run
        results = learning_working.computed(run)
        printer = run.printer.among(results)
        listed = strong(", ".join(map(printer.text, results)))
        about = "about " if printer.rounds(results) else ""
        subject = "estimates are, in turn," if len(results) > 1 else "estimate is"
        yield Answer(f"The new {subject} {about}{listed}.")
        yield learning_working.updating(run)

    def shape(self, case: DecisionCase) -> UpdateList[tuple[Key, Written]]:
        return shapes.updates(case).called("new")

    def judge(self, case: DecisionCase, theirs: Any, right: Any) -> Judgement:
        """An update that is labelled must be that step's."""
        subjects = (update.subject for update in case.run.learned.updates)
        return super().judge(
            case, theirs, tuple(zip(subjects, (number for _, number in right), strict=True))
        )

    def step_fault(self, case: DecisionCase, step: int, theirs: tuple[Key, Written]) -> str:
        run, (subject, number) = case.run, theirs
        update = run.learned.updates[step]
        estimate = learning_working.estimate_name(update.subject)
        if subject not in ((), update.subject):
            return f"this step updates {estimate}; give every update, even one that changes nothing"
        fault = f"your update of {estimate}"
        if len(run.problem.episodes) > 1:
            fault += f" in episode {update.episode}"
        reason = Rounded(run.printer).compare(number, Written(as_fraction(update.new))).reason
        return f"{fault} is wrong: {reason}" if reason else f"{fault} is wrong"

    def room(self, case: DecisionCase) -> RoomNeeded:
        run = case.run
        steps = len(run.problem.samples)
        if learning_working.ends_of(run).last:
            return RoomNeeded("table", steps, working="within")
        rows = [learning_working.naming_cells(run, index) for index in range(steps)]
        header = ["Step", "Episode", "Estimate", "Update, and its new value"]
        if len(run.problem.episodes) == 1:
            header.remove("Episode")
            rows = [[number, estimate] for number, _, estimate in rows]
        blank = blank_table(header, rows, "rrll"[-len(header) :])
        return RoomNeeded("table", steps, blank, working="within")

    def conventions(self, case: DecisionCase) -> list[Convention]:
        return learning.conventions(case.run)

    def difficulty(self, case: DecisionCase) -> Difficulty:
        return learning.difficulty(case.run)
