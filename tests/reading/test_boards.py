"""Boards and pictures, as people type them."""

import pytest

from generator.reading.boards import letter_cells, letter_square, named_cells, named_square
from generator.reading.nodes import Bounds
from generator.reading.source import parse_text
from tests.helpers import instance, refusal


def rows(field, text):
    """Each row as its cells with spaces between them."""
    return [" ".join(row) for row in field.read(parse_text(text, Bounds()))]


@pytest.mark.parametrize("reader", [named_cells, named_square, letter_cells, letter_square])
@pytest.mark.parametrize(
    "text", ["a b / c d", "ab/cd", "[ab, cd]", "[[a, b], [c, d]]", "|\n a|b\n -+-\n c|d"]
)
def test_every_reader_takes_the_usual_spellings(reader, text):
    assert rows(reader(9), text) == ["a b", "c d"]


@pytest.mark.parametrize("reader", [named_square, letter_square])
@pytest.mark.parametrize("text", ["abcd", "a b c d", "[a, b, c, d]"])
def test_a_flat_run_folds_into_a_square(reader, text):
    assert rows(reader(9), text) == ["a b", "c d"]


@pytest.mark.parametrize("reader", [named_cells, letter_cells])
def test_other_readers_keep_a_flat_run_as_one_row(reader):
    assert rows(reader(9), "a b c d") == ["a b c d"]


def test_words_on_one_line_are_cells_of_names_but_rows_of_letters():
    assert rows(named_cells(9), "WA NT") == ["WA NT"]
    assert rows(letter_cells(9), "WA NT") == ["W A", "N T"]


@pytest.mark.parametrize(
    "lines",
    [
        ("%%%%%", "%P %%", "%% .%", "%%%%%"),
        ("#####", "#S ##", "## G#", "#####"),
        ("%%%%%", "%S.%%", "%%.G%", "%%%%%"),
    ],
)
def test_mazes_with_spaces_or_percent_signs(lines):
    picture = instance("kind: grid\npicture: |\n  " + "\n  ".join(lines)).picture_
    assert ["".join(row) for row in picture] == ["#####", "#S.##", "##.G#", "#####"]


def test_a_pacman_maze_with_several_dots_is_another_problem():
    assert "one dot" in refusal("kind: grid\npicture: |\n  %%%%%\n  %P..%\n  %%%%%")[1]
