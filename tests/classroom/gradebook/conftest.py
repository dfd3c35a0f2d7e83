import pytest

from tests.classroom.gradebook.helpers import RIGHT, ROSTER, SHEET, WRONG_SUM, write


@pytest.fixture
def mark(cli):
    """Marks what is in the folder `in`, against one sheet and a roster of three."""
    write("week3.yaml", SHEET)
    write("class.csv", ROSTER)

    def call(*options, answers="in"):
        return cli("mark", "week3.yaml", answers, "--roster", "class.csv", *options)

    return call


@pytest.fixture
def marked(mark):
    """The same, after a first run in which Ada earned 7, José 6, and Alan was absent."""
    write("in/ada.yaml", f"id: 007\n{RIGHT}")
    write("in/jose.yaml", f"id: 12\n{WRONG_SUM}")
    assert mark().status == 0
    return mark
