from typing import get_args
from xml.etree import ElementTree

import pytest

from generator.backends.html.maths import math_element
from generator.backends.html.text import to_html
from generator.document import formula as f
from generator.document.formula import MathSymbol, quotient, row, scripts
from generator.document.prose import sentence, strong_formula
from tests.backends.html.markup import parsed

X, SUM = MathSymbol("x"), row("a+b")
CELLS = ((X, row("=1")), (SUM, row("=2")))
# Each formula, an element that it must have, and all its text.
SAMPLES = [
    (X, "mi", "x"),
    (row("12.5"), "mn", "12.5"),
    (MathSymbol("max", "function"), "mi", "max"),
    (f.Words("a <b>", "bold"), "mtext", "a\xa0<b>"),
    (f.MathSpace("quad"), "mspace", ""),
    (row("a<b"), "mo", "a<b"),
    (scripts("x", 1), "msub", "x1"),
    (row("x''"), "mo", "x′′"),
    (scripts("x", "i", 2), "msubsup", "xi2"),
    (scripts("∑", "i", "n"), "munderover", "∑in"),
    (scripts(f.NOTHING, None, 2), "msup", "2"),
    (quotient(SUM, 10), "mfrac", "a+b10"),
    (f.Quotient(X, SUM, "binomial"), "mfrac", "(xa+b)"),
    (f.Root(SUM), "msqrt", "a+b"),
    (f.Root(SUM, row(3)), "mroot", "a+b3"),
    (f.Stack(X, SUM, "under"), "munder", "xa+b"),
    (f.Stack(row("="), X, "over a relation"), "mover", "=x"),
    (f.Accent(X, "hat"), "mover", "xˆ"),
    (f.Accent(row("∈"), "slash"), "mo", "∉"),
    (f.Accent(SUM, "box"), "menclose", "a+b"),
    (f.Alphabet(row("RA1"), "double-struck"), "mi", "ℝ𝔸𝟙"),
    (f.Alphabet(row("Lα"), "bold"), "mi", "𝐋𝛂"),
    (f.Alphabet(row("LA"), "calligraphic"), "mi", "ℒ𝒜"),
    (f.Fence("<", SUM, ""), "mo", "⟨a+b"),
    (f.BigBracket("(", 2, "opening"), "mo", "("),
    (f.Modulus(row(7)), "mn", "(mod7)"),
    (f.Array(CELLS, "aligned"), "mtable", "x=1a+b=2"),
    (f.Array(CELLS, "cases"), "mtable", "{x=1a+b=2"),
]
CHILDREN = {"msub": 2, "msup": 2, "msubsup": 3, "munder": 2, "mover": 2, "munderover": 3}
CHILDREN |= {"mfrac": 2, "mroot": 2}


def mathml(formula):
    root = ElementTree.fromstring(math_element(formula))
    assert all(len(each) == CHILDREN[each.tag] for each in root.iter() if each.tag in CHILDREN)
    return root


def test_the_samples_have_every_kind_of_node():
    assert {type(formula) for formula, _, _ in SAMPLES} == set(get_args(f.Formula))


@pytest.mark.parametrize(("formula", "tag", "text"), SAMPLES)
def test_a_formula_has_its_element_and_its_text(formula, tag, text):
    root = mathml(formula)
    assert root.find(f".//{tag}") is not None
    assert "".join(root.itertext()) == text


def test_every_accent_looks_different():
    names = get_args(f.AccentName)
    assert len({ElementTree.tostring(mathml(f.Accent(X, name))) for name in names}) == len(names)


@pytest.mark.parametrize("width", get_args(f.SpaceWidth))
def test_a_space_can_be_a_whole_script(width):
    assert mathml(f.Scripts(X, f.MathSpace(width))).find("msub") is not None


def test_a_number_is_one_token():
    assert [number.text for number in mathml(row("10.25+3.")).iter("mn")] == ["10.25", "3"]


def test_a_minus_is_spaced_only_where_it_subtracts():
    signs = mathml(row("-a-b")).iter("mo")
    assert [sign.get("lspace") for sign in signs] == ["0", "0.22em"]


@pytest.mark.parametrize("wrap", [sentence, strong_formula])
def test_a_long_formula_is_cut_so_that_it_can_break_over_lines(wrap):
    text = "+".join(map(str, range(100, 140)))
    root = parsed(to_html(wrap(row(text))))
    assert len(root.findall(".//math")) > 5
    assert "".join(root.itertext()) == text


def test_a_wide_formula_that_cannot_break_scrolls():
    root = parsed(to_html(sentence(quotient("1" * 60, 2))))
    assert root.find(".//*[@tabindex='0'][@aria-label]/math") is not None
