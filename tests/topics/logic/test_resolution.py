"""Refutations, against brute force and a checker of their own."""

from itertools import combinations, product
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Table
from tests.helpers import answer, document, figures, mistakes, source, words

UNICORN = [
    "Myth => ~Mortal",
    "~Myth => Mortal & Mammal",
    "~Mortal | Mammal => Horned",
    "Horned => Magic",
]
RESOLUTION = {"algorithm": "resolution"}


def given(kb, query=None):
    return {"kind": "logic", "kb": kb} | ({"query": query} if query else {})


def negated(literal):
    return literal[1:] if literal[0] == "~" else f"~{literal}"


def resolvents(first, second):
    return {
        (first - {each}) | (second - {negated(each)}) for each in first if negated(each) in second
    }


def checked_steps(proof, premises):
    """How many steps a proof has, once each line is seen to follow and to be used."""
    clauses = [frozenset(line["clause"]) for line in proof]
    for index, line in enumerate(proof):
        if line["from"]:
            assert all(1 <= number <= index for number in line["from"])
            assert clauses[index] in resolvents(*(clauses[number - 1] for number in line["from"]))
        else:
            assert clauses[index] in premises
    assert not clauses[-1]
    assert {number for line in proof for number in line["from"]} == set(range(1, len(proof)))
    return sum(bool(line["from"]) for line in proof)


def can_refute(clauses, steps):
    level = {frozenset(clauses)}
    for left in range(steps - 1, -1, -1):
        level = {
            known | {new}
            for known in level
            for pair in combinations(known, 2)
            for new in resolvents(*pair)
            if len(new) <= left and new not in known
        }
        if any(frozenset() in known for known in level):
            return True
    return False


def random_clauses(random, symbols, count, widths):
    names = [f"x{number}" for number in range(symbols)]
    chosen = (random.sample(names, random.choice(widths)) for _ in range(count))
    return [frozenset(random.choice(["", "~"]) + name for name in each) for each in chosen]


def typed(clauses):
    return given([" | ".join(sorted(clause)) for clause in clauses])


def has_model(clauses, symbols):
    rows = product(*([f"x{number}", f"~x{number}"] for number in range(symbols)))
    return any(all(clause.intersection(row) for clause in clauses) for row in rows)


def test_there_is_a_valid_proof_just_where_there_is_no_model():
    random = Random(2)
    outcomes = set()
    for _ in range(40):
        clauses = random_clauses(random, 6, 14, [1, 2, 2, 2, 3, 3, 3])
        proof = answer(typed(clauses), RESOLUTION, "proof")
        assert (proof is None) == has_model(clauses, 6)
        outcomes.add(proof is None)
        if proof:
            checked_steps(proof, clauses)
    assert outcomes == {True, False}


def test_small_proofs_are_shortest():
    random = Random(3)
    lengths = []
    while len(lengths) < 25:
        clauses = random_clauses(random, 4, 9, [1, *[2] * 8, 3, 3])
        if not has_model(clauses, 4):
            lengths.append(checked_steps(answer(typed(clauses), RESOLUTION, "proof"), clauses))
            assert not can_refute(clauses, min(lengths[-1] - 1, 5))
    assert max(lengths) >= 5


@pytest.mark.parametrize(("query", "steps"), [("Horned", 4), ("Magic", 5)])
def test_the_unicorn_is_proved_in_the_fewest_steps(query, steps):
    clauses = [*map(frozenset, answer(given(UNICORN), None, "cnf")), frozenset([f"~{query}"])]
    assert checked_steps(answer(given(UNICORN, query), RESOLUTION, "proof"), clauses) == steps
    assert not can_refute(clauses, steps - 1)


def test_a_long_chain_is_proved():
    kb = ["x0", *(f"x{number} => x{number + 1}" for number in range(200))]
    assert len(answer(given(kb, "x200"), RESOLUTION, "proof")) == 403


def test_too_large_a_proof_is_refused():
    clauses = random_clauses(Random(4), 70, 340, [3])
    assert "passes the limit" in mistakes(source(typed(clauses), RESOLUTION, "proof"))[0].message


@pytest.mark.parametrize(
    ("kb", "query", "said"),
    [
        (["A", "~A"], "B", "the knowledge base is inconsistent"),
        (["A"], "B => B", "the query is valid"),
        (["A", "false"], None, "One of the clauses is empty"),
        (["A => B", "B"], "A", "when A = F and B = T"),
    ],
)
def test_the_key_explains_an_odd_outcome(kb, query, said):
    assert said in words(source(given(kb, query), RESOLUTION, "proof"))


def test_a_problem_shows_a_conversion_once():
    text = f"""problems:
    - given: {{kind: logic, kb: {UNICORN}}}
      parts: [{{ask: cnf}}, {{given: {{query: Magic}}, ask: [cnf, proof]}}]"""
    assert words(text).count("Step to CNF") == 1


def test_the_graph_has_a_box_for_each_line():
    (figure,) = figures(source(given(["A", "A => B"], "B"), RESOLUTION, "proof"))
    assert (len(figure.picture.boxes), len(figure.picture.edges)) == (5, 4)


def test_the_blank_table_is_the_same_with_a_proof_and_without():
    def blank(query):
        blocks = document(source(given(UNICORN, query), None, "proof"), WorksheetComposer).blocks
        return [each for each in blocks if isinstance(each, Table) and each.role == "blank"]

    assert blank("Myth") == blank("Magic") == blank("Horned") != []


def test_a_verdict_stands_where_no_proof_can_be_shown():
    clauses = random_clauses(Random(4), 70, 340, [3])
    page = words(source(typed(clauses), RESOLUTION, "satisfiable"))
    assert "Unsatisfiable" in page
    assert "No proof is shown" in page


@pytest.mark.parametrize(("kb", "tables"), [(["A", "~A"], 1), (["A", "A => B"], 2), (["A"], 2)])
def test_the_asks_of_a_part_show_one_refutation_once(kb, tables):
    """If the knowledge base has a model, `satisfiable` resolves other clauses than the rest."""
    page = words(source(given(kb, "B"), RESOLUTION, ["entails", "satisfiable", "proof"]))
    assert page.count("Line | Clause") == tables


def test_validity_is_shown_by_refuting_the_negation():
    assert "1 | A | Negation" in words(source(given("A => A"), RESOLUTION, "valid"))
