"""Tables, counts and verdicts against brute force, and what the key says of them."""

import random
from itertools import pairwise, product

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.limits import Limits
from generator.document.blocks import Table
from generator.reading.sentences.tree import conjunction, holds
from generator.topics.logic.sentences.printing import as_typed
from generator.topics.logic.solvers.counting import Models
from generator.topics.logic.solvers.sat import model_of
from tests.helpers import answer, document, mistakes, source, words
from tests.topics.logic.random_sentences import all_models, random_clauses, random_sentence

NAMES = list("ABCD")


def given(kb, query=None, **keys):
    return {"kind": "logic", "kb": kb, **({"query": query} if query else {}), **keys}


def tables(text, *composer):
    return [block for block in document(text, *composer).blocks if isinstance(block, Table)]


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_and_the_counter_agree_with_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(60):
        names = [f"x{number}" for number in range(7)]
        kb = [random_sentence(rng, names, 3), *random_clauses(rng, 7, rng.randint(0, 32))]
        models, counted = all_models(kb, names), Models(kb, names, Limits())
        assert model_of(kb, names) in (models or [None])
        assert counted.count == len(models)
        assert sorted(map(str, counted.listed())) == sorted(map(str, models))


@pytest.mark.parametrize("seed", range(60))
def test_the_table_dpll_and_resolution_agree_with_brute_force(seed):
    rng = random.Random(seed)
    kb = [random_sentence(rng, NAMES, 2) for _ in range(rng.randint(1, 3))]
    query = random_sentence(rng, NAMES, 2)
    problem = given(list(map(as_typed, kb)), as_typed(query), symbols=NAMES)
    models = all_models(kb, NAMES)
    entails = all(holds(query, model) for model in models)
    rows = [dict(zip(NAMES, row, strict=True)) for row in product((True, False), repeat=4)]
    expected = {
        "truth-table": [holds(conjunction(kb), row) for row in rows],
        "models": [[name for name in NAMES if model[name]] for model in models],
        "model-count": len(models),
        "valid": len(models) == len(rows),
        "satisfiable": bool(models),
        "entails": entails,
    }
    assert answer(problem, None, list(expected)) == expected
    assert (answer(problem, None, "proof") is not None) == entails
    by_dpll = words(source(problem, {"algorithm": "dpll"}, "entails"))
    assert ("so they have no model" in by_dpll) == entails


def test_one_table_serves_a_part_and_marks_the_counterexample():
    text = source(given(["A | B", "B => A"], "B"), None, ["models", "entails", "valid"])
    (table,) = tables(text)
    assert list(map(str, table.header)) == ["A", "B", "A ∨ B", "B ⇒ A", "KB", "Query B"]
    assert table.marked == {1}
    assert "the query false when A = T and B = F" in words(text)


def test_a_wide_table_names_its_subformulas():
    formula = "((Smoke & Heat) => Fire) <=> ((Smoke => Fire) | (Heat => Fire))"
    (table,) = tables(source(given(formula), None, "truth-table"))
    assert str(table.header[-1]) == "φ₂ ⇔ φ₅"


def test_a_long_table_keeps_only_the_models():
    (table,) = tables(source(given(["A & B & C & D & E", "F | G"], "F"), None, "entails"))
    assert (len(table.rows), table.marked) == (3, {2})


def test_the_worksheet_has_one_blank_table_with_just_the_symbols_filled_in():
    text = source(given("A => B", "B"), {"rows": "false-first"}, ["truth-table", "entails"])
    (blank,) = tables(text, WorksheetComposer)
    assert ["".join(row) for row in blank.rows] == ["FF", "FT", "TF", "TT"]


@pytest.mark.parametrize("seed", range(4))
def test_sixty_symbols_are_decided_and_counted_without_a_table(seed):
    kb = random_clauses(random.Random(seed), 60, 250)
    problem = given(list(map(as_typed, kb)))
    found = answer(problem, None, ["satisfiable", "model-count"])
    assert found["satisfiable"] == (found["model-count"] > 0)
    if model := model_of(kb):
        assert holds(conjunction(kb), model)
    assert "so none is printed" in words(source(problem, None, "satisfiable"))


def test_a_formula_whose_cnf_would_explode_is_decided():
    pairs = " | ".join(f"(a{number} & b{number})" for number in range(40))
    expected = {"valid": False, "satisfiable": True, "model-count": 4**40 - 3**40}
    assert answer(given(pairs), None, list(expected)) == expected


@pytest.mark.parametrize("rows", ["true-first", "false-first"])
def test_models_keep_their_order_without_a_table(rows):
    facts = [f"x{number}" for number in range(12)]
    expected = [["A", "B", *facts], ["A", *facts], ["B", *facts]]
    found = answer(given(["A | B", *facts]), {"rows": rows}, "models")
    assert found == (expected if rows == "true-first" else expected[::-1])


@pytest.mark.parametrize(
    ("symbols", "ask", "limit"),
    [(13, "truth-table", "4,096 rows"), (13, "models", "4,096"), (201, "model-count", "200")],
)
def test_too_many_rows_are_refused(symbols, ask, limit):
    clause = " | ".join(f"x{number}" for number in range(symbols))
    assert limit in mistakes(source(given(clause), None, ask))[0].message


def test_the_most_symbols_are_counted_and_listed():
    names = [f"x{number}" for number in range(200)]
    assert answer(given(" | ".join(names)), None, "model-count") == 2**200 - 1
    chain = [f"{one} => {other}" for one, other in pairwise(names)]
    assert len(answer(given(chain), None, "models")) == 201


def test_a_chain_of_biconditionals_is_counted():
    chain = " <=> ".join(f"x{number}" for number in range(45))
    assert answer(given(chain), None, "model-count") == 2**44


def test_terms_take_no_ask_about_formulas():
    text = source({"kind": "terms", "pair": ["f(x)", "f(A)"]}, None, "valid")
    assert "ask for `unifier`" in mistakes(text)[0].message
