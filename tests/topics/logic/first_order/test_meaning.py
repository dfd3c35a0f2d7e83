"""Verdicts and smallest worlds, against a search through all small worlds."""

import random
from itertools import product

import pytest

from generator.core.limits import Budget, Limits
from generator.reading.sentences.first_order import parse_first_order
from generator.topics.logic.first_order.asks.countermodel import world_in_words
from generator.topics.logic.first_order.solvers.prover import Unsettled, world_of
from generator.topics.logic.first_order.worlds import is_true
from tests.helpers import read, source, words
from tests.topics.samples import grade

ENDLESS = ["∀x ∃y R(x, y)", "∀x ~R(x, x)", "∀x, y, z. R(x, y) & R(y, z) => R(x, z)"]


def parsed(*texts):
    return [parse_first_order(text, lambda name: False) for text in texts]


def random_formula(dice, depth, bound, has_function):
    """As it is typed, and as Python."""
    if not depth:
        one, other = (dice.choice([*bound, *bound, "A"]) for _ in range(2))
        atoms = [(f"P({one})", f"P[{one}]"), (f"{one} = {other}", f"{one} == {other}")]
        if has_function:
            return dice.choice([*atoms, (f"f({one}) = {other}", f"f[{one}] == {other}")])
        return dice.choice([*atoms, (f"R({one}, {other})", f"R[{one} * size + {other}]")])
    if len(bound) < 3 and dice.random() < (0.5 if bound else 1):
        name = dice.choice("xyz")
        text, code = random_formula(dice, depth - 1, [*bound, name], has_function)
        sign, test = dice.choice([("∀", "size =="), ("∃", "0 <"), ("∃!", "1 ==")])
        return f"({sign}{name}. {text})", f"({test} sum({code} for {name} in range(size)))"
    left, right = (random_formula(dice, depth - 1, bound, has_function) for _ in range(2))
    sign, operator = dice.choice([("&", "&"), ("|", "|"), ("=>", "<="), ("<=>", "==")])
    tilde, word = dice.choice([("", ""), ("~", "not ")])
    return f"{tilde}({left[0]} {sign} {right[0]})", f"({word}(({left[1]}) {operator} ({right[1]})))"


def smallest_size(code, has_function):
    """None if no world of up to three objects will do."""
    holds = eval(f"lambda size, P, R, f, A=0: {code}")
    for size in (1, 2, 3):
        truths = (False, True)
        tables = (
            product(range(size), repeat=size) if has_function else product(truths, repeat=size**2)
        )
        for unary, table in product(product(truths, repeat=size), tables):
            if holds(size, unary, table, table):
                return size
    return None


def test_a_world_is_as_small_as_brute_force_finds_and_has_no_idle_fact():
    sizes = set()
    for seed in range(150):
        dice, has_function = random.Random(seed), seed % 2
        texts, codes = zip(*(random_formula(dice, 3, [], has_function) for _ in "ab"), strict=True)
        if seed % 3 == 0:
            texts += ("∃x, y. x != y & P(x) & P(y)",)
            codes += ("sum(P) > 1",)
        sentences = parsed(*texts)
        world = world_of(sentences, Limits())
        size = len(world.domain) if world and len(world.domain) <= 3 else None
        assert size == smallest_size(" and ".join(codes), has_function), texts
        sizes.add(size)
        for name, rows in world.relations.items() if world else ():
            for row in rows:
                fewer = world._replace(relations={**world.relations, name: rows - {row}})
                assert not all(is_true(each, fewer, {}, Budget(Limits(), "")) for each in sentences)
    assert sizes == {None, 1, 2, 3}


@pytest.mark.parametrize(
    ("texts", "said"),
    [
        (["true"], "one object, a"),
        (["Wet | Wet", "Dry | ~Dry"], "one object, a, where only Wet is true"),
        (["P(Ada)", "~P(Bo)"], "the objects Ada and Bo, where only P(Ada) is true"),
        (["~R(a, Bo)"], "one object, b, where a = b, Bo = b, and no predicate is true"),
    ],
)
def test_a_world_in_words(texts, said):
    assert world_in_words(world_of(parsed(*texts), Limits())) == f"a world with {said}"


def test_what_has_only_infinite_models_is_unsettled():
    with pytest.raises(Unsettled, match="infinite"):
        world_of(parsed(*ENDLESS), Limits(search=20_000))


def test_a_theorem_about_an_endless_order_is_proved():
    chain = "∀x ∃y, z, u, w, t. R(x, y) & R(y, z) & R(z, u) & R(u, w) & R(w, t) & x != t"
    assert world_of(parsed(*ENDLESS, f"~{chain}"), Limits()) is None


def test_a_world_with_too_many_tuples_is_refused():
    distinct = [f"C{one} != C{other}" for one in range(9) for other in range(one)]
    with pytest.raises(Unsettled, match="too large"):
        world_of(parsed(*distinct, "R(C0, C1, C2, C3, C4, C5, C6)"), Limits())


def graded(typed, formula="∀x. Cook(x) => ∃y. Dish(y) & Makes(x, y)"):
    given = {"kind": "first-order", "formula": formula}
    return grade(read(source(given, None, "formula", text="Translate.")), "q", "formula", typed)


@pytest.mark.parametrize(
    "typed",
    [
        "∀x (Cook(x) → ∃y (Dish(y) ∧ Makes(x,y)))",
        "∀c ∃d [Cook(c) ⇒ Dish(d) ∧ Makes(c, d)]",
        "∀x Cook(x) ⇒ ∃y Dish(y) ∧ Makes(x, y)",
        "forall x: cook(x) -> exists y: dish(y) and makes(x, y).",
        "all X (-Cook(X) | some Y (Makes(X,Y) & Dish(Y)))",
        "~exists x. Cook(x) ^ forall y. ~Dish(y) v ~Makes(x, y)",
        r"$\forall x\, (\text{Cook}(x) \to \exists y\, (Dish(y) \land Makes(x, y)))$",
        "(∀x)(Cook(x) ⊃ (∃y)(Dish(y) & Makes(x,y)))",
        "∀x₁. Cook(x₁) => ∃x'. Dish(x') & Makes(x₁, x')",
        "The answer is ∀x. Cook(x) => ∃y. Dish(y) & Makes(x, y)",
        "∀x. Cook(x) => ∃y. Dish(y) & Makes(x, y) (each cook has a dish)",
        "\n  ∀x.\n  Cook(x) =>\n  ∃y. Dish(y) & Makes(x, y)",
        "∀x (∀y (Dish(y) => ~Makes(x, y)) => ~Cook(x))",
    ],
)
def test_any_equivalent_formula_is_right(typed):
    assert graded(typed).is_right


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("∀x. Cook(x) & ∃y. Dish(y) & Makes(x, y)", "∧ under ∀"),
        ("∀x. Cook(x) => ∃y. Dish(y) => Makes(x, y)", "⇒ under ∃"),
        ("∃y ∀x (Cook(x) => Dish(y) & Makes(x, y))", "order of quantifiers"),
        ("∀x. Cook(x) => ∃y. Makes(x, y)", "only Cook(a) and Makes(a, a) are true, yours is true"),
        ("∀x (Cook(x) => (∃y Dish(y)) & Makes(x, y))", "no quantifier binds `y`"),
    ],
)
def test_a_wrong_formula_is_told_why(typed, reason):
    found = graded(typed)
    assert found.verdict == "wrong"
    assert reason in found.reason


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("∀x. Chef(x) => ∃y. Dish(y) & Makes(x, y)", "`Chef` is not a predicate"),
        ("∀x. Cook(x) => Makes(x, Soup)", "`Soup` is not a constant"),
        ("∀x. Cook(x) => Makes(x)", "number of arguments"),
        ("Cook(x) => ∃y. Dish(y) & Makes(x, y)", "all or some"),
        ("∀x (∀y ~Dish(y) => ~Cook(x)) ≡ ∀x (Cook(x) => ∃y Dish(y))", "working"),
    ],
)
def test_what_may_be_meant_rightly_goes_to_a_person(typed, reason):
    found = graded(typed)
    assert found.verdict == "unreadable"
    assert reason in found.reason


def test_a_verdict_that_turns_on_a_quantifiers_reach_goes_to_a_person():
    for formula in ("(∃x P(x)) => Q(A)", "∃x (P(x) => Q(A))"):
        assert "reaches" in graded("∃x P(x) => Q(A)", formula).reason
    assert graded("∃x (P(x)) => Q(A)", "(∃x P(x)) => Q(A)").is_right


def test_a_sheet_without_quantifiers_accepts_an_answer_without_them():
    assert graded("~Q(y) => ~P(y)", "P(x) => Q(x)").is_right


def test_an_answer_that_differs_only_in_infinite_worlds_goes_to_a_person():
    found = graded("∃x (R(x, x) & ~R(x, x))", " & ".join(f"({each})" for each in ENDLESS))
    assert found.verdict == "unreadable"
    assert "could not settle" in found.reason


def test_each_of_several_formulas_earns_its_share():
    formulas = ["∀x P(x)", "∃x Q(x)"]
    assert graded("\n  1. ∃y Q(y)\n  2. ~∃x ~P(x)", formulas).is_right
    assert graded("∀x P(x); ∀x Q(x)", formulas).credit * 2 == 1


@pytest.mark.parametrize(
    ("ask", "typed", "verdict"),
    [
        ("entails", "It does not follow.", "right"),
        ("entails", "yes", "wrong"),
        ("valid", "no, it is unsatisfiable", "wrong"),
        ("satisfiable", "satisfiable but not valid", "right"),
    ],
)
def test_a_verdict_must_be_true_as_a_whole(ask, typed, verdict):
    given = {"kind": "first-order", "kb": "∀x ∃y R(x, y)", "query": "∃y ∀x R(x, y)"}
    assert grade(read(source(given, None, ask)), "q", ask, typed).verdict == verdict


def test_a_listed_symbol_that_the_key_does_without_is_still_judged():
    given = {
        "kind": "first-order",
        "symbols": ["Cook", "Busy", "Tall"],
        "formula": "∀x. Cook(x) => Busy(x)",
    }
    sheet = read(source(given, None, "formula", text="Translate."))
    assert grade(sheet, "q", "formula", "∀x. Cook(x) & Tall(x) => Busy(x)").verdict == "wrong"
    assert grade(sheet, "q", "formula", "∀x. Tall(x) => Tall(x, x)").verdict == "unreadable"


def test_a_key_shows_the_countermodel_and_where_the_query_fails():
    given = {"kind": "first-order", "kb": ["P(Ada)", "Q(Ada)"], "query": "∀x. P(x) => Q(x)"}
    said = words(source(given, None, "entails"))
    assert "It has the objects Ada and a." in said
    assert "true of Ada and a" in said
    assert "There, for x = a, P(x) is true but Q(x) is false." in said
