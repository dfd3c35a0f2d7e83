"""First-order refutations, held against a checker that reads the JSON alone."""

import random
import re
import subprocess
import sys
from itertools import permutations

import pytest

from generator.document.figures import Diagram
from tests.helpers import answer, figures, mistakes, source, words
from tests.topics.logic.first_order.theorems import BARBER, CURIOSITY, STEAMROLLER, THEOREMS, WEST

# The checker. A variable is a string, and any other term is a tuple that starts with its name.


def term_of(tokens):
    name = tokens.pop(0)
    if tokens[:1] != ["("]:
        return name if re.fullmatch(r"[u-z]\d*", name) else (name,)
    parts = [name]
    while tokens.pop(0) != ")":
        parts.append(term_of(tokens))
    return tuple(parts)


def term(text):
    return term_of(re.findall(r"\w+|\S", text))


def literal(text):
    if sides := re.fullmatch(r"(.*) (!?)= (.*)", text):
        return ("-" if sides[2] else "+", ("=", term(sides[1]), term(sides[3])))
    return ("-" if text[0] == "~" else "+", term(text.lstrip("~")))


def apply(unifier, found):
    if isinstance(found, str):
        return unifier.get(found, found)
    return (found[0], *(apply(unifier, part) for part in found[1:]))


def variables(found):
    return [found] if isinstance(found, str) else [v for p in found[1:] for v in variables(p)]


def canonical(literals):
    whole = ("|", *literals)
    return apply({name: str(n) for n, name in enumerate(dict.fromkeys(variables(whole)))}, whole)


def is_valid_of_equality(clause):
    """Whether it is true once the two sides of each of its inequations are made the same."""
    for index, (sign, atom) in enumerate(clause):
        if sign == "-" and atom[0] == "=" and isinstance(atom[1], str):
            rest = clause[:index] + clause[index + 1 :]
            return isinstance(atom[2], str) and is_valid_of_equality(
                [apply({atom[1]: atom[2]}, each) for each in rest]
            )
    positive = [atom for sign, atom in clause if sign == "+"]
    return any(("-", a) in clause or (a[0] == "=" and a[1] == a[2]) for a in positive)


def check(proof, premises):
    given = {canonical(order) for each in premises for order in permutations(map(literal, each))}
    clauses = []
    for number, line in enumerate(proof, 1):
        clause = [literal(text) for text in line["clause"]]
        unifier = {name: term(text) for name, text in line["unifier"].items()}
        assert all(1 <= parent < number for parent in line["from"])
        parents = [clauses[parent - 1] for parent in line["from"]]
        if not parents:
            assert canonical(clause) in given or is_valid_of_equality(clause), line
        elif len(parents) == 1:
            assert set(clause) == {apply(unifier, each) for each in parents[0]}, line
        else:
            first, second = parents
            assert not {*variables(("|", *first))} & {*variables(("|", *second))}, line
            assert set(clause) in [
                {apply(unifier, each) for each in [*{*first} - {one}, *{*second} - {other}]}
                for one in first
                for other in second
                if one[0] != other[0] and apply(unifier, one[1]) == apply(unifier, other[1])
            ], line
        clauses.append(clause)
    assert clauses[-1] == []


def sheet(given, ask="proof"):
    return source({"kind": "first-order", **given}, ask=ask)


def solved(given, ask="proof", **limits):
    return answer({"kind": "first-order", **given}, None, ask, **limits)


def steps(given):
    return sum(bool(line["from"]) for line in solved(given))


def test_the_checker_refuses_a_wrong_unifier_and_a_stray_premise():
    def proof(unifier):
        lines = [(["P(x)"], [], {}), (["~P(a)"], [], {}), ([], [1, 2], unifier)]
        return [dict(zip(("clause", "from", "unifier"), line, strict=True)) for line in lines]

    check(proof({"x": "a"}), [["P(y)"], ["~P(a)"]])
    with pytest.raises(AssertionError):
        check(proof({"x": "b"}), [["P(y)"], ["~P(a)"]])
    with pytest.raises(AssertionError):
        check(proof({"x": "a"}), [["P(a)"], ["~P(a)"]])


@pytest.mark.parametrize("name", THEOREMS)
def test_the_proof_of_a_theorem_passes_the_checker(name):
    given = THEOREMS[name]
    denial = [f"~({given['query']})"] if "query" in given else []
    check(solved(given), solved({"kb": given["kb"] + denial}, "cnf"))


def random_clauses(dice, with_equality):
    def some_term():
        name = dice.choice("xxyyab")
        return f"f({name})" if dice.random() < 0.2 else name

    def some_literal():
        left, right, sign = some_term(), some_term(), dice.choice(["", "~"])
        equation = f"{left} {'!' * len(sign)}= {right}"
        atoms = [f"{sign}P({left})", f"{sign}Q({left})", f"{sign}R({left}, {right})"]
        return dice.choice(atoms + [equation] * with_equality)

    return [[some_literal() for _ in range(dice.choice([1, 2, 2, 3]))] for _ in range(8)]


@pytest.mark.parametrize("with_equality", [False, True])
def test_random_clauses_have_a_sound_proof_just_if_they_have_no_model(with_equality):
    verdicts = []
    for seed in range(30):
        clauses = random_clauses(random.Random(seed), with_equality)
        found = solved({"kb": [" | ".join(each) for each in clauses]}, ["proof", "satisfiable"])
        assert (found["proof"] is None) == found["satisfiable"], seed
        if found["proof"]:
            check(found["proof"], [dict.fromkeys(each) for each in clauses])
        verdicts.append(found["satisfiable"])
    assert 3 < sum(verdicts) < 27


def test_proofs_are_as_short_as_the_textbooks():
    assert (steps(WEST), steps(CURIOSITY)) == (8, 7)


def test_the_barber_needs_factoring():
    assert "2 resolutions and 2 factorings" in words(sheet(BARBER))


def test_only_the_axioms_that_are_used_are_added_and_the_page_says_so():
    given = {"kb": ["a = b", "P(a)", "Q(f(b))"], "query": "P(b)"}
    assert sum(not line["from"] for line in solved(given)) == 4
    assert "axioms of equality that the proof needs are added in line 4." in words(sheet(given))


def test_new_variables_obey_the_sheets_rule():
    given = {"kb": ["p(A) => q(A)", "q(A) => r(A)", "p(x2)"], "query": "r(B)"}
    proof = solved(given | {"variables": "upper-case"})
    assert {name for line in proof for name in line["unifier"]} == {"A", "A2", "B"}
    listed = {"kb": ["P(m) => Q(m)", "Q(m) => R(m)", "P(m2)"], "query": "R(m2)", "variables": ["m"]}
    assert {name for line in solved(listed) for name in line["unifier"]} == {"m", "x2"}


@pytest.mark.parametrize("query", ["Criminal(x)", "exists who. Criminal(who)"])
def test_the_key_says_what_the_query_is_bound_to(query):
    assert re.search(r"binds the query's \w+ to West\.", words(sheet(WEST | {"query": query})))


@pytest.mark.parametrize("kb", ["P(a) | P(b)", "P(y)"])
def test_no_binding_is_claimed_without_one_answer(kb):
    assert "binds" not in words(sheet({"kb": [kb], "query": "P(x)"}))


def test_where_there_is_no_proof_the_key_shows_a_countermodel():
    given = {"kb": ["P(a)", "P(x) => P(f(x))"], "query": "P(b)"}
    assert solved(given) is None
    assert words(sheet(given, ["entails", "proof"])).count("smallest countermodel") == 1


def test_a_verdict_and_a_proof_share_one_table():
    assert words(sheet(WEST, "entails")).count("| Unifier") == 1
    assert words(sheet(WEST, ["entails", "proof"])).count("| Unifier") == 1


def test_a_small_proof_is_drawn_with_its_unifiers():
    [figure] = figures(sheet({"kb": ["P(x)"], "query": "P(a) & P(b)"}))
    assert isinstance(figure.picture, Diagram)
    assert {box.lines[1:] for box in figure.picture.boxes} == {(), ("{x/a}",), ("{x/b}",)}
    assert not figures(sheet(STEAMROLLER))


def test_a_search_past_the_limit_is_refused():
    [found] = mistakes(sheet(STEAMROLLER), search=2_000)
    assert "--max-search" in found.message


def test_a_quick_proof_does_not_import_the_theorem_prover():
    code = (
        "import sys; from tests.helpers import read;"
        f"read({sheet(WEST)!r}).answers(); sys.exit('cvc5' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
