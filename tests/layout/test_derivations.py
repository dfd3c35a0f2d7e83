"""Aligned equations that are wider than the text."""

from generator.backends.metrics import shared_metrics
from generator.backends.typst.maths import formula_expressions
from generator.document.elements import Display
from generator.document.formula import NOTHING, Array, MathSpace, Row, row
from generator.document.prose import Prose
from generator.layout.derivations import with_derivations_cut


def test_with_one_long_left_side_every_equation_starts_at_the_margin():
    long = row("P(a, b, c, d, e, f, g, h, i, j, k, l, m, n)")
    rows = (long, row("= 1")), (row("y"), row("= 1", "+ 0.25" * 14)), (NOTHING, row("= 4.5"))
    text = Prose("", (Display(Array(rows, "aligned")),))
    (display,) = with_derivations_cut(text, 300, shared_metrics()).elements
    assert all(left == NOTHING for left, _ in display.formula.rows)
    starts = [right.items[0] for _, right in display.formula.rows]
    assert [each for each in starts if not isinstance(each, MathSpace)] == list(row("Py").items)
    assert len(starts) > 3


def test_typst_cannot_end_a_line_inside_a_short_group():
    (expression,) = formula_expressions(row("α", Row((row("P(a ∣ b)"),))))
    assert expression.startswith("box(")
