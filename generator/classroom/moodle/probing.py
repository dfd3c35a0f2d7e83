"""Finding what a box should accept, by putting candidates to our own judge."""

from __future__ import annotations

from typing import TypeAlias

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.solved import Solved
from generator.document.inputs import Filling

# The keys and indices that lead from a whole filling to that of one input inside it.
FillingPath: TypeAlias = tuple[str | int, ...]


class NeedsAPerson(Exception):
    """Moodle cannot judge an answer as we would. The message says why."""


class AnswerProbe:
    """The `right` filling of one question's input, and what else may stand at each place in it."""

    def __init__(self, question: Solved) -> None:
        """Raises `NeedsAPerson` if one box's right answers depend on what another holds."""
        self.question = question
        others = question.ask.other_answers(question.case)
        self.right = question.shape.filling(question.right)
        if others is None or not self.accepts((), self.right):
            raise NeedsAPerson("several answers are right, and not box by box")
        self.others = list(map(question.shape.filling, others))

    def at(self, path: FillingPath) -> Filling:
        """None if the right answer has nothing there."""
        return _at(self.right, path)

    def others_at(self, path: FillingPath) -> list[Filling]:
        """What the ask's other answers have there."""
        found = (_at(other, path) for other in self.others)
        return [each for each in found if each is not None]

    def accepts(self, path: FillingPath, filling: Filling) -> bool:
        """Whether the answer is right with this at that place."""
        try:
            theirs = self.question.shape.of_filling(_replaced(self.right, path, filling))
            return self.question.judge(theirs).is_right
        except Unreadable:
            return False

    def meaning(self, path: FillingPath, filling: Filling) -> object:
        """That of the answer with this at that place, or None if it has none."""
        try:
            return self.question.shape.of_filling(_replaced(self.right, path, filling))
        except Unreadable:
            return None


def _at(filling: Filling, path: FillingPath) -> Filling:
    for step in path:
        try:
            filling = filling[step]
        except (LookupError, TypeError):
            return None
    return filling


def _replaced(whole: Filling, path: FillingPath, part: Filling) -> Filling:
    if not path:
        return part
    changed = whole.copy()
    changed[path[0]] = _replaced(whole[path[0]], path[1:], part)
    return changed
