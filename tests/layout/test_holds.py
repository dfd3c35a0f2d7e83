"""What stays on a page with what follows it."""

from generator.document.blocks import Heading, Paragraph, Table
from generator.layout.holds import holds_of
from tests.backends.documents import document_of
from tests.backends.test_breaks import tower


def test_a_bare_title_and_its_conventions_stay_with_the_first_part():
    document = document_of(
        Heading(0, "Problem 1", "", "", ""),
        Paragraph("Ties go left.", "conventions"),
        Heading(1, "(a)", "", "", "Which?"),
        Paragraph("This.", "answer"),
        Paragraph("Ties go right.", "conventions"),
        Heading(1, "(b)", "", "", "Which?"),
    )
    assert holds_of(document) == [True, True, True, False, False, False]


def test_an_opening_figure_stays_with_its_problem_and_with_the_first_part():
    problem, part = Heading(0, "1", "Net", "", "It is below."), Heading(1, "(a)", "", "", "Why?")
    document = document_of(problem, tower(1, 2, "portrait"), part, tower(2, 2, "portrait"))
    assert holds_of(document) == [True, True, False, False]


def test_a_table_of_the_instance_stays_with_the_first_question_if_it_is_short():
    def is_held(rows, *question):
        table = Table(("Row",), (("1",),) * rows, "l")
        opening = Heading(0, "1", "Game", "", "")
        return holds_of(document_of(opening, table, *question, Paragraph("So.", "answer")))[1]

    for question in Heading(1, "(a)", "", "", "Why?"), Paragraph("Why?", "question"):
        assert is_held(3, question)
        assert not is_held(30, question)
