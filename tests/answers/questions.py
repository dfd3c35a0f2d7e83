"""Every question of the shipped sheets, and every other ask that can be put to their cases."""

from fractions import Fraction
from functools import cache

import pytest

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.solved import Solved
from generator.contract.correct import Correct
from generator.core.errors import LimitError
from generator.topics import topic_of
from tests.helpers import SHIPPED, read

# Longer answers only make the tests slow.
LONGEST = 1500
# These take long on some examples, and are put only where a sheet puts them itself.
SLOW = ("utilities", "consistent", "admissible", "true-costs", "optimal", "solutions", "dominates")

each_sheet = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)


class Question(Solved):
    def __init__(self, part, ask, case):
        super().__init__(ask, case)
        self.part = part

    @property
    def samples(self):
        return self.shape.samples(self.right)

    def judge_text(self, text):
        return self.judge(self.read(text, ""))

    def verdict(self, text):
        try:
            return "right" if self.judge_text(text).is_right else "wrong"
        except Unreadable:
            return "unreadable"

    def credit(self, text):
        try:
            return self.judge_text(text).credit
        except Unreadable:
            return Fraction(0)

    def __repr__(self):
        return f"{self.part.id} {self.ask.name}"


def judge_text(ask, case, text):
    return Question(None, ask, case).judge_text(text)


def other_asks(part):
    if not part.asks or isinstance(part.asks[0], Correct):
        return []
    problem = part.case.problem
    topic = topic_of(problem.name)
    asks = [topic.ask_for(name, part.case) for name in topic.asks]
    return [
        ask
        for ask in asks
        if ask not in part.asks and ask.name not in SLOW
        if problem.takes(ask.name) and not ask.needs(part.case)
    ]


@cache
def questions(path):
    """Of those that the sheet does not put itself, one for each different answer."""
    found = {}
    for part in read(path, search=20_000, tree=2000).walk():
        for ask, case in [*part.questions(), *((ask, part.case) for ask in other_asks(part))]:
            question = Question(part, ask, case)
            try:
                text = question.shape.write(question.right)
            except LimitError:
                continue
            if len(text) <= LONGEST:
                found.setdefault((ask.name, text, ask in part.asks and part.id), question)
    return list(found.values())


def typed_questions(path):
    return [question for question in questions(path) if question.ask.drawn != "always"]
