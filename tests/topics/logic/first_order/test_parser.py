import pytest

from generator.reading.sentences.first_order import parse_first_order
from generator.reading.sentences.tokens import BadFormula
from generator.topics.logic.sentences.printing import as_plain
from tools.fuzz.formulas import fuzz, is_variable

SPELLINGS = {
    "∀x, y R(x, y)": [
        *("∀x y R(x,y)", "∀xy R(x,y)", "∀xyR(x,y)", "∀x,y(R(x,y))", "∀x y (R(x,y))"),
        *("(∀x y) R(x,y)", "∀(x,y) R[x,y]", "for all x, y, R(x,y)", r"\forall_{x,y} R(x,y)"),
    ],
    "∀x ∃y R(x, y)": [
        *("(∀x)(∃y)R(x,y)", "∀x∃yR(x,y)", r"\forall x\, \exists y\; R(x,y)", "∀x,∃y,R(x,y)"),
        *("∀x • ∃y • R(x,y)", "all x there exists y such that R(x,y)"),
    ],
    "∀x (P(x) ⇒ Q)": ["∀x,P(x) -> Q", "∀x: P(x) -> Q", "∀x[P(x) -> Q()]"],
    "(∀x P(x)) ⇒ Q": ["∀x P(x) ⇒ Q", "∀xP(x) ⇒ Q", "(∀x)P(x) ⇒ Q"],
    "∀x (P(x) ⇒ Q(x))": ["∀x P(x) ⇒ Q(x)", "∀x P (x) ⇒ Q (x)"],
    "∀x (cat(x) ⇒ likes(x, cat))": ["∀x cat(x) ⇒ likes(x, cat)", "∀xcat(x) ⇒ likes(x, cat)"],
    "(∀v P(v)) ∨ Q": ["∀v P(v) v Q"],
    "∀u, v (R(u, v) ∨ u = v)": ["∀u v R(u,v) v u = v"],
    "∀x (y = x)": ["∀x y = x", "∀x, y = x"],
    "∀x1 P(x1)": ["∀x₁P(x₁)"],
    "∀x_1 P(x_1)": [r"\forall x_{1} P(x_1)"],
    "¬∃x Ex(x, A)": ["∄x Ex(x, A)"],
}


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, all_ in SPELLINGS.items() for typed in all_]
)
def test_a_spelling_is_read_as_it_is_meant(typed, meant):
    assert as_plain(parse_first_order(typed, is_variable)) == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("∀x∈S P(x)", "`∈` is not read"),
        ("forall x in S. P(x)", "`in` is not read"),
        ("Ax P(x)", "not read as a quantifier"),
        ("Ex(P(x))", "not read as a quantifier"),
        ("∀x (Fx → Gx)", "write `F(x)`"),
        ("∀xyp(x, y)", "not clear which variables"),
        ("∀x, x P(x)", "listed twice"),
        ("∀ P(x)", "no claim"),
        ("P(a), Q(a)", "is no connective"),
        ("a = b = c", "just two terms"),
        ("~" * 1900 + "P", "past the limit"),
        ("∀x.(" * 49 + "P" + ")" * 49, "past the limit"),
        ("~∃x " * 400 + "P", "past the limit"),
        ("f(" * 600 + "a" + ")" * 600, "past the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_why(typed, words):
    with pytest.raises(BadFormula) as raised:
        parse_first_order(typed, is_variable)
    assert words in raised.value.message


def test_the_deepest_formula_parses_back_from_its_print():
    formula = parse_first_order("Q & ∀x. " * 15 + "x = x", is_variable)
    assert parse_first_order(as_plain(formula), is_variable) == formula


def test_mangled_formulas_are_refused_or_print_as_themselves():
    assert 400 < sum(fuzz(seed) is not None for seed in range(1500)) < 1200
