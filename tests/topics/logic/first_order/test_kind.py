from itertools import product
from pathlib import Path
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.topics.logic.sentences.printing import as_plain
from tests.helpers import mistakes, read, words


def sheet(given, ask="cnf", more=""):
    lines = "".join(f"    {line}\n" for line in given.split("\n"))
    return f"problems:\n- id: q\n  given:\n    kind: first-order\n{lines}  ask: {ask}\n{more}"


def problem(given):
    return read(sheet(given, "satisfiable")).problems[0].case.problem


@pytest.mark.parametrize(
    "kb",
    [
        "kb: [forall x, y. R(x, y), Q(A, B)]",
        "kb: [forall x, y: R(x, y), Q(A, B)]",
        "kb: [∀x, y [R(x, y)], Q(A, B)]",
        "kb: [∀x,y R(x,y), Q(A,B)]",
        "kb: [forall x, y, R(x, y), Q(A, B)]",
        "kb:\n- forall x, y: R(x, y)\n- [Q(A, B)]",
        "kb:\n- forall x, y:\n    R(x, y)\n- Q(A, B)",
        "kb: |\n  forall x, y: R(x, y)\n  Q(A, B)",
    ],
)
def test_yaml_does_not_divide_a_formula(kb):
    assert [as_plain(each) for each in problem(kb).kb] == ["∀x, y R(x, y)", "Q(A, B)"]


def test_square_brackets_beside_a_connective_are_no_list():
    (formula,) = problem("kb:\n- [∀x P(x)] ⇒ [∃y Q(y)]").kb
    assert as_plain(formula) == "(∀x P(x)) ⇒ ∃y Q(y)"


def test_colons_may_follow_several_quantifiers():
    (formula,) = problem("formula: forall x: exists thing: R(x, thing)").kb
    assert as_plain(formula) == "∀x ∃thing R(x, thing)"


@pytest.mark.parametrize(
    "symbols",
    [
        "[King(x), Gives(x, y, z), Jo]",
        "[King/1, Gives/3, Jo]",
        "King, Gives, Jo",
        "{King(x): x is a king, Gives(x, y, z): x gives y to z, Jo: a man}",
    ],
)
def test_symbols_have_their_numbers_of_arguments(symbols):
    found = problem(f"symbols: {symbols}\nkb: King(Jo) => Gives(Jo, Jo, Jo)").symbols
    assert found == {"King": 1, "Gives": 3, "Jo": 0}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("kb: [P(A), P(A, B)]", "a predicate of 2 arguments here"),
        ("kb: [P(A), Q(P(A))]", "a function of 1 argument here"),
        ("kb: P(A)\nsymbols: [P(x, y)]", "under `symbols`"),
        ("kb: Sailor(Ada)\nquery: sailor(Ada)", "differ only in case"),
        ("kb: [forall p. P(p), Q(p)]", "`p` is a variable on line"),
        ("kb: Cat(c) => Pet(c)", "add `variables: [c]`"),
        ("kb: cat(X) => pet(X)", "`X` looks like a variable"),
        ("kb: P(a)\nworld: {domain: [a]}", "does not give `P`"),
        ("kb: P(a)\nworld: {domain: [a], P: [b]}", "`b` is not in the domain"),
        ("kb: P(a)\nworld: {domain: [a], P: a}", "write it like `P: [a]`"),
        ("kb: R(a, b)\nworld: {domain: [a, b], R: [a, b]}", "`R: [[a, a]]`"),
        ("kb: f(a) = a\nworld: {domain: [a, b], f: {a: b}}", "no value for `b`"),
        ("kb: P(x)\nworld: {domain: [x], P: [x]}", "given as a constant"),
        ("kb: a = b\nworld: {domain: [a, b], a: b}", "names itself"),
    ],
)
def test_a_slip_is_named(given, message):
    (found,) = mistakes(sheet(given))
    assert message in found.message


@pytest.mark.parametrize("kb", ["P(a) => Q(a)", "[P(c), P(c) => Q(c)]", "Cat(cat) & F(f(a), A)"])
def test_plain_constants_raise_no_doubt(kb):
    assert read(sheet(f"kb: {kb}")).answers()["q"]["cnf"]


TRANSLATED = """
problems:
- given: {kind: first-order, formula: forall x. Owl(x) => Sees(x, Moon)}
  parts:
  - {text: Every owl sees the moon., ask: formula}
  - given: {kb: [forall y. Owl(y) => Sees(y, Moon), Owl(Hoot)], query: Sees(Hoot, z)}
    ask: entails
"""


def test_a_worksheet_has_the_symbols_of_a_translation_and_never_its_formula():
    page = words(TRANSLATED, WorksheetComposer).replace(" ", "")
    assert "Sees(x,y)" in page
    assert "existential" in page
    assert "⇒" not in page


TRUTHS = {
    "forall x. exists y. R(x, y)": lambda d, r, f: all(any((x, y) in r for y in d) for x in d),
    "exists! x. R(x, f(x, a))": lambda d, r, f: sum((x, f[x]["a"]) in r for x in d) == 1,
    "R(x, y) => R(y, x) | x = y": lambda d, r, f: all((y, x) in r for x, y in r),
    "(exists x. R(x, x)) <=> Rain": lambda d, r, f: not any((x, x) in r for x in d),
}


@pytest.mark.parametrize("formula", TRUTHS)
def test_holds_agrees_with_python(formula):
    domain = ["a", "b", "c"]
    for seed in range(15):
        rng = Random(seed)
        r = rng.sample(list(product(domain, domain)), rng.randint(0, 8))
        f = {x: {y: rng.choice(domain) for y in domain} for x in domain}
        world = {"domain": domain, "R": [list(each) for each in r], "f": f, "Rain": "false"}
        text = sheet(f"formula: {formula}\nworld: {world}", "holds")
        assert read(text).answers()["q"]["holds"] == TRUTHS[formula](domain, r, f)


def test_a_letter_in_the_query_is_doubted_where_the_answer_depends_on_it():
    (found,) = mistakes(sheet("kb: Owl(Hoot)\nquery: Owl(p)", "entails"))
    assert "`p` looks like a variable" in found.message


def test_the_key_has_the_world_and_names_the_counterexample():
    page = words(sheet("formula: forall x. P(x)\nworld: {domain: [a, b], P: [a]}", "holds"))
    assert "P | true of a" in page
    assert "counterexamplex=b" in page.replace(" ", "")


@pytest.mark.parametrize(("middle", "tables"), [("a", 1), ("b", 3)])
def test_a_world_is_printed_again_only_in_a_problem_that_has_another(middle, tables):
    parts = "".join(
        f"  - {{given: {{kb: {kb}, world: {{domain: [a, b], P: [{element}]}}}}, ask: holds}}\n"
        for kb, element in [("P(a)", "a"), ("P(b)", middle), ("~P(b)", "a")]
    )
    page = words(f"problems:\n- given: {{kind: first-order}}\n  parts:\n{parts}", WorksheetComposer)
    assert page.count("In this world") == tables


def test_too_many_cases_are_refused():
    given = "formula: forall s, t, u, w, x, y. s = s\nworld: {domain: 1..20}"
    assert "passes the limit" in mistakes(sheet(given, "holds"), search=1000)[0].message


@pytest.mark.parametrize(
    ("given", "ask"),
    [
        ("formula: R(a, f(a))\nworld: {domain: [a, b], R: [[a, b]], f: {a: b, b: b}}", "holds"),
        ("kb: [Eats(Al, Bo), Eats(Bo, Cy)]\nquery: Eats(x, y)", "answers"),
    ],
)
def test_a_variant_has_another_answer(given, ask, cli):
    text = sheet(given, ask, "  vary: true\n")
    Path("a.yaml").write_text(text, encoding="utf-8")
    assert not cli("variants", "a.yaml", "-n", 1).status
    assert read(Path("variants/a-01.yaml")).answers() != read(text).answers()
