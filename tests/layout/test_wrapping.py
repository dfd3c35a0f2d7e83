"""Breaking text and formulas into lines."""

import re

from generator.backends.metrics import shared_metrics
from generator.core.words import BOLD, END_BOLD, END_STRUCK, STRUCK, strong, struck
from generator.document.formula import NOTHING, items_of, quotient, row
from generator.document.prose import formulas_in, sentence
from generator.layout.formulas import text_width
from generator.layout.metrics import LINE
from generator.layout.wrapping import widest_word, wrap, wrap_prose

METRICS = shared_metrics()
ROOM = 60
TEXT = f"a {strong('bold stretch of several words')} and {'x' * 40}"
LONG_SUM = row("V = −1", *(f"+ 0.{digit} × (−{digit})" for digit in range(9)))


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def test_wrapping_keeps_the_text() -> None:
    assert letters("".join(wrap(TEXT, ROOM, METRICS))) == letters(TEXT)


def test_wrapping_keeps_to_the_width() -> None:
    assert METRICS.widest(wrap(TEXT, ROOM, METRICS)) <= ROOM + LINE


def test_each_line_ends_its_own_bold() -> None:
    assert all(line.count(BOLD) == line.count(END_BOLD) for line in wrap(TEXT, ROOM, METRICS))


def test_each_line_ends_its_own_stroke() -> None:
    lines = wrap(strong(struck("x" * 40)), ROOM, METRICS)
    assert len(lines) > 1
    assert all(re.fullmatch(f"{BOLD}{STRUCK}x+{END_STRUCK}{END_BOLD}", line) for line in lines)


def test_no_word_breaks_in_the_room_of_the_widest() -> None:
    text = f"a {strong('very broccoli')} {struck('two words')} New\xa0York"
    lines = wrap(text, widest_word(text, METRICS), METRICS)
    assert [letters(line) for line in lines] == ["avery", "broccoli", "twowords", "NewYork"]


def test_a_formula_that_fits_a_line_stays_whole_between_its_spaces() -> None:
    prose = sentence("Several words, then ", row("p =", quotient(1, 3)), " too")
    lines = wrap_prose(prose, ROOM, METRICS)
    assert [str(line) for line in lines] == ["Several words,", "then p = 1/3 too"]


def test_a_long_formula_keeps_to_the_width() -> None:
    lines = wrap_prose(sentence(LONG_SUM), ROOM, METRICS)
    assert max(text_width(line, METRICS) for line in lines) <= ROOM


def test_a_long_formula_keeps_its_symbols() -> None:
    lines = wrap_prose(sentence(LONG_SUM), ROOM, METRICS)
    items = [item for line in lines for formula in formulas_in(line) for item in items_of(formula)]
    assert tuple(item for item in items if item != NOTHING) == LONG_SUM.items


def test_a_long_formula_breaks_before_an_operator_but_never_before_a_sign() -> None:
    _first, *others = wrap_prose(sentence(LONG_SUM), ROOM, METRICS)
    assert others
    assert {str(line)[0] for line in others} <= {"+", "×"}
