"""Drawings as PDF operators."""

from generator.backends.latex.ink import operators
from generator.layout.drawing import THIN, Box, Drawing, Stroke, line

SQUARE = Box(1, 2, 3, 4)


def ink_of(drawing: Drawing) -> str:
    """Without the settings that every drawing starts with."""
    _settings, *lines = operators(drawing).split("\n")
    return " ".join(lines)


def test_the_usual_stroke_needs_no_settings() -> None:
    drawing = Drawing(10, 10)
    drawing.draw(line((1, 2), (3, 4)))
    assert ink_of(drawing) == "1.0 -2.0 m 3.0 -4.0 l S"


def test_a_fill_and_dashes_end_with_their_shape() -> None:
    drawing = Drawing(10, 10)
    drawing.fill(SQUARE, color=(1, 0.5, 0), stroke=THIN._replace(dashed=True))
    assert ink_of(drawing) == "q [2 1.5] 0 d 1.00 0.50 0.00 rg 1.0 -2.0 3.0 -4.0 re B* Q"


def test_a_clip_ends_with_its_shape() -> None:
    drawing = Drawing(10, 10)
    drawing.draw(line((1, 2), (9, 9)), stroke=Stroke(2), clip=(SQUARE,))
    assert ink_of(drawing) == "q 1.0 -2.0 3.0 -4.0 re W* n 2 w 1.0 -2.0 m 9.0 -9.0 l S Q"
