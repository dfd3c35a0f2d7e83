"""What stays on a page with what follows it."""

from generator.document.blocks import Heading, Paragraph
from generator.layout.holds import holds_of
from tests.backends.documents import document_of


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
