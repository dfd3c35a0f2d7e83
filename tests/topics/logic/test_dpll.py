"""DPLL's steps, its pages and its marking."""

from itertools import product
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, figures, mistakes, nodes, read, source, words
from tests.topics.samples import grade

BERKELEY = ["~N | ~S", "M | Q | N", "L | ~M", "L | ~Q", "~L | ~P", "R | P | N", "~R | ~L", "S"]
SMALL = ["A | B", "~A | ~B", "A | ~B", "C | A"]  # C, then A and ~B
DPLL = {"algorithm": "dpll"}


def given(kb, **more):
    return {"kind": "logic", "kb": kb, **more}


def marked(kb, text, **solve):
    return grade(read(source(given(kb), DPLL | solve, "assignments")), "q", "assignments", text)


def random_clauses(random, symbols, number, sizes):
    return [
        [random.choice(("", "~")) + name for name in random.sample(symbols, random.choice(sizes))]
        for _ in range(number)
    ]


def opposite(literal):
    return literal[1:] if literal[0] == "~" else f"~{literal}"


def textbook(clauses, symbols, first_rule, log):
    if not clauses or [] in clauses:
        return not clauses
    occurring = [
        literal
        for name in symbols
        for literal in (name, f"~{name}")
        if any(literal in clause for clause in clauses)
    ]
    pure = [literal for literal in occurring if opposite(literal) not in occurring]
    unit = [literal for literal in occurring if [literal] in clauses]
    forced = pure + unit if first_rule == "pure" else unit + pure
    for literal in forced[:1] or occurring[:2]:
        log.append(literal)
        left = [
            [x for x in each if x != opposite(literal)] for each in clauses if literal not in each
        ]
        if textbook(left, symbols, first_rule, log):
            return True
    return False


@pytest.mark.parametrize("first_rule", ["pure", "unit"])
def test_it_agrees_with_plain_recursion_and_with_brute_force(first_rule):
    symbols = list("ABCDEF")
    for seed in range(100):
        random = Random(seed)
        clauses = random_clauses(random, symbols, random.randrange(1, 25), (1, 2, 2, 3, 3, 3, 3))
        problem = given([" | ".join(clause) for clause in clauses], symbols=symbols)
        found = answer(problem, DPLL | {"first-rule": first_rule}, ["assignments", "tree"])
        log = []
        textbook(clauses, symbols, first_rule, log)
        assert found["assignments"] == log
        assert [node["label"] for node in nodes(found["tree"])] == ["start", *log]
        rows = product(*((name, f"~{name}") for name in symbols))
        has_model = any(all(set(row) & set(clause) for clause in clauses) for row in rows)
        assert any(node.get("outcome") == "success" for node in nodes(found["tree"])) == has_model


def test_a_node_has_its_rule_and_the_clauses_left():
    (first,) = answer(given(BERKELEY), DPLL, "tree")["children"]
    assert (first["label"], first["rule"]) == ("S", "unit")
    assert first["clauses"][:2] == [["~N"], ["M", "Q", "N"]]


def test_a_long_chain_of_forced_steps_takes_few_boxes():
    kb = ["P0", *(f"P{n} => P{n + 1}" for n in range(400))]
    (figure,) = figures(source(given(kb), DPLL | {"first-rule": "unit"}, "tree"))
    boxes = [node for node, _ in figure.picture.walk()]
    assert len(boxes) < 20
    assert sum(box.lines[0].count("P") for box in boxes) == 401
    assert boxes[-1].circled


def test_the_tree_takes_the_place_of_the_table():
    assert "Clauses left" in words(source(given(BERKELEY), DPLL, "satisfiable"))
    assert "Clauses left" not in words(source(given(BERKELEY), DPLL, ["assignments", "tree"]))


def test_a_worksheet_does_not_tell_the_number_of_steps():
    sheets = [source(given(kb), DPLL, "assignments") for kb in (SMALL, ["A"])]
    assert len({words(sheet, WorksheetComposer).count(" |  |") for sheet in sheets}) == 1


def test_a_run_past_the_limit_is_refused_but_its_verdict_is_not():
    problem = given(BERKELEY)
    assert "passes the limit" in mistakes(source(problem, DPLL, "assignments"), search=9)[0].message
    symbols = [f"X{n}" for n in range(60)]
    clauses = random_clauses(Random(3), symbols, 250, (3,))
    page = words(source(given([" | ".join(each) for each in clauses]), DPLL, "satisfiable"))
    assert "Clauses left" not in page
    assert "DPLL" in page


def test_satisfiable_shows_the_run_without_the_query():
    page = words(source(given(["A", "A => B"], query="B"), DPLL, "satisfiable"))
    assert "so they have a model" in page
    assert "negated query" not in page


@pytest.mark.parametrize(
    "text",
    [
        "C, A, ~B",
        "[C, A, ¬B]",
        "C=T, A=T, B=F",
        "C true, A true, B false",
        "{C: true, A: true, B: false}",
        "c = 1; a = 1; b = 0",
        "C -> A -> not B",
        "C (pure), A (split), -B (pure)",
        "DPLL sets C, A, ¬B.",
    ],
)
def test_literals_may_be_typed_in_the_usual_ways(text):
    assert marked(SMALL, text).verdict == "right"


def test_t_and_f_may_be_symbols():
    assert marked(["T", "~F"], "T, ~F").verdict == "right"
    assert marked(["T", "~F"], "T=T, F=F").verdict == "right"


@pytest.mark.parametrize(
    ("kb", "text", "reason"),
    [
        (SMALL, "A", "step 1: A is not pure"),
        (SMALL, "~C", "step 1: the pure rule gives C the other value"),
        (SMALL, "C, ~A", "step 2: a split tries true first"),
        (SMALL, "C, B", "step 2: B is neither pure nor alone"),
        (SMALL, "C, C", "step 2: C is already set"),
        (BERKELEY, "M", "step 1: M is not alone in a clause, and a unit clause comes first"),
        (BERKELEY, "S, ~N, M, ~Q, L, ~P, R, ~R", "step 8: a clause is empty here"),
    ],
)
def test_the_first_wrong_step_is_told_why(kb, text, reason):
    assert marked(kb, text).reason.startswith(reason)


def test_the_other_first_rule_is_recognised():
    found = marked(["A", "~A | B"], "A, B")
    assert found.conventions == ("`first-rule: unit`",)
