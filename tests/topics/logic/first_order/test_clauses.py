"""Conversion to clauses, against brute force over small worlds, and the marking of clauses."""

import json
import random
from itertools import product

import pytest

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.reading.sentences.first_order import parse_first_order
from generator.reading.sentences.tree import FOR_ALL, conjunction
from generator.reading.sentences.variables import closed, signature_of
from generator.topics.logic.first_order.clauses import open_sentence
from generator.topics.logic.first_order.judges.renaming import SkolemNames
from generator.topics.logic.first_order.solvers.clausal import conversions
from generator.topics.logic.first_order.worlds import World, is_true
from generator.topics.logic.sentences.printing import as_typed
from tests.helpers import read, source
from tests.topics.samples import grade

DOMAIN = ("a", "b")
CURIOSITY = [
    "∀x. (∀y. Animal(y) ⇒ Loves(x, y)) ⇒ ∃y. Loves(y, x)",
    "∀x. (∃z. Animal(z) ∧ Kills(x, z)) ⇒ ∀y. ¬Loves(y, x)",
    "∀x. Animal(x) ⇒ Loves(Jack, x)",
    "Kills(Jack, Tuna) ∨ Kills(Curiosity, Tuna)",
    "Cat(Tuna)",
    "∀x. Cat(x) ⇒ Animal(x)",
]
BOATS = "∀x. Sailor(x) => ∃y. Boat(y) & Owns(x, y)"


def is_late(name):
    return name[0] in "uvwxyz"


def converted(*texts, is_variable=is_late, taken=()):
    return conversions([parse_first_order(t, is_variable) for t in texts], is_variable, taken)


def clauses(*texts, **settings):
    found = converted(*texts, **settings)
    return [as_typed(open_sentence(clause)) for each in found for clause in each.clauses]


def random_text(dice, depth, bound):
    if not depth:
        one, other = (dice.choice([*bound, *bound, "x"]) for _ in "ab")
        atoms = [f"P({one})", f"R({one}, {other})"] * 4
        return dice.choice([*atoms, f"{one} = {other}", "true", "false"])
    if dice.random() < 0.5:
        name, sign = dice.choice("xyp"), dice.choice(["∀", "∃", "∀", "∃", "~∀", "~∃", "∃!"])
        return f"({sign}{name}. {random_text(dice, depth - 1, [*bound, name])})"
    left, right = (random_text(dice, depth - 1, bound) for _ in "ab")
    return f"({left} {dice.choice(['&', '|', '=>', '&', '|', '<=>'])} {right})"


def tables(arity, values):
    rows = list(product(DOMAIN, repeat=arity))
    return [dict(zip(rows, each, strict=True)) for each in product(values, repeat=len(rows))]


def holds(sentence, relations, functions):
    world = World(DOMAIN, relations, functions)
    return is_true(closed(sentence, FOR_ALL), world, {}, Budget(Limits(), ""))


def test_a_sentence_is_true_just_where_some_skolem_functions_make_its_clauses_true():
    with_functions = made_leaner = 0
    for seed in range(300):
        dice = random.Random(seed)
        [found] = converted(random_text(dice, 3, []))
        if sum(2 ** len(each.term.arguments) for each in found.skolems) > 6:
            continue
        lean = SkolemNames([found], signature_of([found.sentence])).lean
        with_functions += any(each.needed for each in found.skolems)
        made_leaner += lean != found.clauses
        for some, _ in product((found.clauses, lean), range(4)):
            cnf = conjunction([open_sentence(clause) for clause in some])
            symbols = dict(signature_of([cnf]).functions)
            relations = {
                name: {row for row in product(DOMAIN, repeat=arity) if dice.random() < 0.5}
                for name, arity in (("P", 1), ("R", 2))
            }
            choices = product(*(tables(arity, DOMAIN) for arity in symbols.values()))
            can = any(holds(cnf, relations, dict(zip(symbols, c, strict=True))) for c in choices)
            assert can == holds(found.sentence, relations, {}), as_typed(found.sentence)
    assert min(with_functions, made_leaner) > 20


def test_curiosity_has_the_clauses_of_the_textbook():
    assert clauses(*CURIOSITY) == [
        "Animal(F(x)) | Loves(G(x), x)",
        "~Loves(x, F(x)) | Loves(G(x), x)",
        "~Animal(z) | ~Kills(x, z) | ~Loves(y, x)",
        "~Animal(x) | Loves(Jack, x)",
        "Kills(Jack, Tuna) | Kills(Curiosity, Tuna)",
        "Cat(Tuna)",
        "~Cat(x) | Animal(x)",
    ]


def test_only_the_steps_that_change_something_are_taken():
    first, fact = converted(CURIOSITY[0], "Cat(Tuna)")
    rules = "Eliminate ⇒, Move ¬ inwards, Rename variables, Skolemise, Drop ∀, Distribute ∨ over ∧"
    assert ", ".join(step.rule for step in first.steps) == rules
    assert not fact.steps


def test_names_obey_the_rule_of_the_sheet_and_skolem_symbols_are_new():
    assert clauses("∀p ∃q R(p, q, f(A))", taken=["g"]) == ["R(x, H(x), f(A))"]
    assert clauses("∃y ∀x ∃z r(x, y, z)", is_variable=str.isupper) == ["r(X, a, f(X))"]
    assert clauses("∀y ∃z R(y, z, w)") == ["R(y, F(w, y), w)"]


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"P{n}(x) <=> (" for n in range(15)) + "Q" + ")" * 15,
        " | ".join(f"(P{n}(x) & Q{n}(x))" for n in range(11)),
        " | ".join(f"(P{n}(x) & Q{n}(x))" for n in range(30)),
        "∃!x " * 20 + "P(x)",
    ],
)
def test_a_vast_cnf_is_refused(text):
    with pytest.raises(
        LimitError, match=r"its CNF passes the limit of .*; use smaller formulas, w"
    ):
        converted(text)


def graded(kb, typed, **given):
    sheet = read(source({"kind": "first-order", "kb": kb, **given}, None, "cnf", points=6))
    return grade(sheet, "q", "cnf", json.dumps(typed, ensure_ascii=False))


FIRST, SECOND = "~Sailor(x) | Boat(F(x))", "~Sailor(x) | Owns(x, F(x))"


@pytest.mark.parametrize(
    ("kb", "typed"),
    [
        (BOATS, f"{SECOND}\n{FIRST}"),
        (BOATS, f"({FIRST}) ∧ ({SECOND})"),
        (BOATS, f"[{FIRST}] ^ [{SECOND}]"),
        (BOATS, f"{FIRST}, {SECOND}"),
        (BOATS, f"{{{FIRST}, {SECOND}}}"),
        (BOATS, f"1. {FIRST}\n2. {SECOND}"),
        (BOATS, f"(1) {FIRST} (2) {SECOND}"),
        (BOATS, f"A1. {FIRST}\nA2. {SECOND}"),
        (BOATS, f"a) {FIRST}\nb) {SECOND}"),
        (BOATS, f"1a. {FIRST}.\n1b. {SECOND}."),
        (BOATS, f"C1: {FIRST}\nC2: {SECOND}"),
        (BOATS, f"CNF: {FIRST}; {SECOND}"),
        (BOATS, f"The clauses are:\n- {FIRST}\n- {SECOND}"),
        (BOATS, f"{FIRST}\n{SECOND} (F is a Skolem function)"),
        (BOATS, f"{FIRST}\n{SECOND}\nwhere F is a Skolem function"),
        (BOATS, f"∀x ({FIRST}) ∧ ∀x ({SECOND})"),
        (BOATS, f"forall x. ({FIRST}) & ({SECOND})"),
        (BOATS, f"{BOATS} ≡ ~Sailor(x) | (Boat(F(x)) & Owns(x, F(x))) ≡ ({FIRST}) & ({SECOND})"),
        (BOATS, f"{BOATS}\n= ∀x ~Sailor(x) | ∃y Boat(y) & Owns(x, y)\n= ({FIRST}) & ({SECOND})"),
        (BOATS, f"Step 1: {BOATS}\nStep 2: ({FIRST}) & ({SECOND})"),
        (BOATS, f"Given: {BOATS}\nCNF: ({FIRST}) & ({SECOND})"),
        (BOATS, f"{FIRST}\n{SECOND}\nBoat(G(x)) | ~Boat(G(x))"),
        (BOATS, f"{FIRST}\n~Sailor(x) | ~Boat(F(x)) | Owns(x, F(x))"),
        (BOATS, "{{¬Sailor(u), Boat(sk1(u))}, {Owns(w, sk1(w)), ¬Sailor(w)}}"),
        (BOATS, "{¬Sailor(u), Boat(g(u))}\n{¬Sailor(u), Owns(u, g(u))}"),
        (BOATS, "not sailor(x) or boat(boatOf(x))\nnot sailor(x) or owns(x, boatOf(x))"),
        (BOATS, "¬Sailor(x) v Boat(f(x))\n¬Sailor(x) v Owns(x,f(x))"),
        (BOATS, "~Sailor(s) | Boat(f(s))\n~Sailor(X) | Owns(X, f(X))"),
        (BOATS, [["~Sailor(y)", "Boat(G(y))"], ["~Sailor(y)", "Owns(y, G(y))"]]),
        (BOATS, f"{BOATS}\n⇒ ({FIRST}) & ({SECOND})"),
        (BOATS, "{~Sailor(x), Boat(F(x))} ∧ {~Sailor(x), Owns(x, F(x))}"),
        (["∃x P(x)", "∀x Q(x)"], "Given: ∃x P(x)\nCNF: P(c)\nGiven: ∀x Q(x)\nCNF: Q(x)"),
        (["Q(Ada)", "∃x P(x)"], "Q(Ada)\nGiven: ∃x P(x)\nCNF: P(c)"),
        ("∀x, y ∃z R(x, y, z)", "∀x, y R(x, y, g(y, x))"),
        ("∀x ∃y (P(x) | Q(y))", "P(x) | Q(c)"),
        ("(∀x P(x)) | ∃y Q(y)", "P(x) | Q(f(x))"),
        ("∃x. P(x) | Q(x)", "P(A) | Q(B)"),
        ("∀person ∃y R(person, y)", "R(person, f(person))"),
        ("∃!x P(x)", "P(c)\n~P(x) | c = x"),
        ("∃!x P(x)", "P(c)\n~P(x) | ~P(y) | x = y"),
        ("∀x. P(x) | ~P(x)", "true"),
        ("∃x false", "□"),
        (
            CURIOSITY,
            "Animal(G(y)) | Loves(F(y), y)\nLoves(F(x), x) | ~Loves(x, G(x))\nCat(Tuna)\n"
            "~Loves(y, x) | ~Animal(z) | ~Kills(x, z)\n~Animal(x) | Loves(Jack, x)\n"
            "Kills(Curiosity, Tuna) | Kills(Jack, Tuna)\n~Cat(x) | Animal(x)",
        ),
    ],
)
def test_a_cnf_is_right_however_it_is_named_and_typed(kb, typed):
    found = graded(kb, typed)
    assert found.verdict == "right", found


@pytest.mark.parametrize(
    ("kb", "typed", "reason"),
    [
        (BOATS, "~Sailor(x) | Boat(c)\n~Sailor(x) | Owns(x, c)", "where a function is needed"),
        (BOATS, "~Sailor(x) | Boat(y)\n~Sailor(x) | Owns(x, y)", "left as a variable"),
        (BOATS, "~Sailor(A) | Boat(B)\n~Sailor(A) | Owns(A, B)", "universal variable"),
        (BOATS, f"{FIRST}\n~Sailor(x) | Owns(x, G(x))", "`F` and `G` stand for one existential"),
        (BOATS, FIRST, "none matches `¬Sailor(x) ∨ Owns("),
        ("∀x, y ∃z. R(x, y, z) & S(x, y, z)", "R(x,y,f(x,y))\nS(x,y,f(y,x))", "same order"),
        ("∀x ∃y. P(y) & R(x, y)", "P(f(x))\nR(f(x), x)", "your clause `R(f(x), x)`"),
        (BOATS, f"{FIRST}\n~Sailor(x) | Owns(F(x), x)", ""),
        (BOATS, f"{FIRST}\n{SECOND}\nBoat(F(x))", "does not follow"),
        (BOATS, "~Sailor(x) | ∃y (Boat(y) & Owns(x, y))", "an ∃ is left"),
        (BOATS, "Sailor(x) => Boat(F(x))\nSailor(x) => Owns(x, F(x))", "an arrow is left"),
        (BOATS, "~Sailor(x) | (Boat(F(x)) & Owns(x, F(x)))", "is not a clause"),
        ("∀x, y ∃z R(x, y, z)", "R(x, y, f(x))", "too few arguments"),
        ("∀x ∃y ∀z R(x, y, z)", "R(x, f(z), z)", "wrong arguments"),
        ("∀x ∃y ∀z R(x, y, z)", "R(x, f(x, z), z)", "does not depend"),
        ("∃y ∀x R(x, y)", "R(x, f(x))", "does not depend"),
        (["∃x P(x)", "∃x Q(x)"], "P(c)\nQ(c)", "two existentials"),
        (CURIOSITY[0], "Animal(F(x)) | Loves(F(x), x)\n~Loves(x, F(x)) | Loves(F(x), x)", "two"),
        (["∃x P(x)", "Q(Ada)"], "P(Ada)\nQ(Ada)", "must be new"),
        (["∀x ∃y R(x, y)", "∀x, y ~R(x, y)"], "R(x, c)\n~R(x, y)", "where a function is needed"),
        (CURIOSITY, "Animal(F(x)) | Loves(G(x), x)", "do not imply sentence 1"),
        ("∀x P(x)", "P(C)", "universal variable"),
    ],
)
def test_a_wrong_cnf_is_told_why(kb, typed, reason):
    found = graded(kb, typed)
    assert found.verdict in ("wrong", "partly right"), found
    assert reason in str(found), found


@pytest.mark.parametrize(
    ("kb", "typed"),
    [
        ("∀x P(x)", "P(a)"),
        (BOATS, f"{FIRST} & {SECOND}"),
        ("∃x P(x)", "P(w)"),
        ("∃x. P(x) & Q(x)", "{P(c), Q(c)}"),
        (BOATS, f"{BOATS}\n{FIRST}\n{SECOND}"),
        (BOATS, f"{FIRST}\n~Sailor(x) | Has(x, F(x))"),
    ],
)
def test_what_could_mean_two_things_goes_to_a_person(kb, typed):
    assert graded(kb, typed).verdict == "unreadable"


def test_clauses_that_are_found_earn_their_share():
    assert graded(BOATS, FIRST).earned == 3
    assert graded([BOATS, "Sailor(Ada)"], "Sailor(Ada)").earned == 0
