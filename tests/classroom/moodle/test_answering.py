"""Moodle marks as we do, on every sheet that is shipped."""

from fractions import Fraction
from itertools import islice

import pytest

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.solved import solved
from generator.classroom.moodle.given import printed_start
from generator.classroom.moodle.probing import AnswerProbe
from generator.contract.working import rows_to_offer
from generator.spec.labels import short_labels
from generator.spec.points import shares
from tests.classroom.moodle.student import QuizTaker
from tests.helpers import SHIPPED, read


def boxed_asks(sheet, said):
    """For each problem that has any, the asks that the command did not list, with their points."""
    labels = short_labels(sheet.problems)
    problems = {}
    for share in shares(sheet):
        for (ask, case), worth in zip(share.part.questions(), share.worths(), strict=True):
            if f"    {labels[share.part.id]} {ask.name}:" not in said:
                asks = problems.setdefault(share.part.position[0], [])
                asks.append((solved(ask, case), worth))
    return list(problems.values())


def grade(question, asks, places=12, instead=None):
    """With the right answers, or else the filling that is given `instead` of one."""
    student = QuizTaker(question.boxes, places)
    for ask, _ in asks:
        right = ask.shape.filling(ask.right)
        student.rows = rows_to_offer(len(right) if isinstance(right, list) else 0)
        student.printed = 0 if printed_start(AnswerProbe(ask)) is None else 1
        student.enter(ask.shape.input(), (instead or {}).get(ask, right))
    return question.grade(student.responses)


def is_right(ask, filling):
    try:
        return ask.judge(ask.shape.of_filling(filling)).is_right
    except Unreadable:
        return False


def rounded(filling, places):
    if isinstance(filling, dict):
        return {key: rounded(each, places) for key, each in filling.items()}
    if isinstance(filling, list):
        return [rounded(each, places) for each in filling]
    is_fraction = isinstance(filling, str) and filling.count("/") == 1 and "_" not in filling
    return QuizTaker([], places).typed(filling) if is_fraction else filling


def cloze_questions(export, path):
    questions, said = export(path)
    clozes = [each for each in questions if each.kind == "cloze"]
    return zip(clozes, boxed_asks(read(path), said), strict=True)


shipped = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)


@shipped
def test_right_answers_earn_all_and_each_rounding_is_marked_as_we_mark_it(export, path):
    for question, asks in cloze_questions(export, path):
        assert grade(question, asks) == 1
        for places in (1, 2, 3, 4, 5, 6):
            typed = [(ask, rounded(ask.shape.filling(ask.right), places)) for ask, _ in asks]
            is_accepted = all(is_right(ask, filling) for ask, filling in typed)
            assert (grade(question, asks, places) == 1) == is_accepted, (question.name, places)


@shipped
def test_a_slip_costs_some_of_its_own_points_and_no_others(export, path):
    for question, asks in cloze_questions(export, path):
        total = sum(worth for _, worth in asks)
        for ask, worth in asks:
            for other in islice(ask.shape.others(ask.right), 6):
                filling = ask.shape.filling(other)
                if worth and not is_right(ask, filling) and can_enter(question, asks, ask, filling):
                    lost = 1 - grade(question, asks, instead={ask: filling})
                    assert 0 < lost <= worth / total + 1e-8, (ask.ask.name, filling)


def can_enter(question, asks, ask, filling):
    """A menu has only some values, and a start that is printed cannot be changed."""
    right = ask.shape.filling(ask.right)
    if getattr(ask.shape.input(), "steps", ()) and len(filling) > len(right):
        return False
    start = printed_start(AnswerProbe(ask))
    if start is not None and filling is not None and filling[:1] != [start]:
        return False
    try:
        grade(question, asks, instead={ask: filling})
    except ValueError:
        return False
    return True


@shipped
def test_the_categories_have_all_the_points(export, path):
    questions, _ = export(path)
    named = (each.category[-1].rpartition("(")[2].split()[0] for each in questions)
    assert sum(map(Fraction, named)) == sum(share.points for share in shares(read(path)))
