"""Chaining with variables: against least Herbrand models, on pages, and as it is marked."""

import json
from itertools import product
from random import Random

import pytest

from generator.core.errors import SheetError
from tests.helpers import answer, figures, mistakes, nodes, read, source, words
from tests.topics.samples import grade

FORWARD = {"algorithm": "forward-chaining"}
BACKWARD = {"algorithm": "backward-chaining"}
ARITIES = {"P": 1, "Q": 2, "R": 2}
FERRY = [
    "Ferry(Quay, Isle)",
    "Ferry(Isle, Reef)",
    "Ferry(x, y) => Reach(x, y)",
    "Ferry(x, y) & Reach(y, z) => Reach(x, z)",
]
LEFT = ["Reach(x, y) & Ferry(y, z) => Reach(x, z)", *FERRY[:3]]
NUMBERS = ["Nat(Zero)", "Nat(x) => Nat(S(x))"]


def given(kb, query):
    return {"kind": "first-order", "kb": kb, "query": query}


def text(atom):
    return f"{atom[0]}({', '.join(atom[1:])})"


def random_program(seed, in_facts="ABC"):
    random = Random(seed)

    def atom(names):
        predicate = random.choice(list(ARITIES))
        return (predicate, *random.choices(names, k=ARITIES[predicate]))

    clauses = [((), atom(in_facts)) for _ in range(5)]
    for _ in range(4):
        premises = tuple(atom("xxyyzA") for _ in range(random.randint(1, 2)))
        clauses.append((premises, atom([name for each in premises for name in each[1:]])))
    random.shuffle(clauses)
    kb = [
        " & ".join(map(text, premises)) + " => " * bool(premises) + text(conclusion)
        for premises, conclusion in clauses
    ]
    return clauses, kb, atom("xyB")


def ground_rules(clauses):
    for premises, conclusion in clauses:
        for values in product("ABCD", repeat=3):
            binding = dict(zip("xyz", values, strict=True))
            head, *body = (tuple(binding.get(n, n) for n in a) for a in (conclusion, *premises))
            yield body, head


def layers(clauses):
    """The facts, and then what each application of all the rules adds."""
    known, found = set(), []
    while new := {head for body, head in ground_rules(clauses) if known >= set(body)} - known:
        found.append(new)
        known |= new
    return found


def instances(atom):
    return {head for _, head in ground_rules([((), atom)])}


@pytest.mark.parametrize("solve", [FORWARD, BACKWARD])
@pytest.mark.parametrize("in_facts", ["ABC", "ABCx"])
def test_answers_cover_just_what_the_least_model_has(solve, in_facts):
    for seed in range(40):
        clauses, kb, query = random_program(seed, in_facts)
        found = answer(given(kb, text(query)), solve, "answers")
        covered = set()
        for binding in found:
            free = dict(zip(sorted(filter(str.islower, set(binding.values()))), "xy", strict=False))
            values = (binding.get(name, name) for name in query)
            covered |= instances(tuple(free.get(each, each) for each in values))
        assert covered == instances(query) & set().union(*layers(clauses)), seed
        assert len({json.dumps(each) for each in found}) == len(found)


def test_rounds_are_the_layers_of_the_least_model():
    for seed in range(40):
        clauses, kb, _ = random_program(seed)
        rounds = answer(given(kb, "Never"), FORWARD, "derived")
        assert list(map(sorted, rounds)) == [sorted(map(text, new)) for new in layers(clauses)[1:]]


def test_a_tree_is_found_just_if_the_query_follows_unless_it_is_refused():
    settled = 0
    for seed in range(40):
        clauses, kb, query = random_program(seed)
        sheet = read(source(given(kb, text(query)), BACKWARD, "tree"), search=20_000)
        try:
            tree = sheet.answers()["q"]["tree"]
        except SheetError:
            continue
        settled += 1
        assert bool(tree) == bool(instances(query) & set().union(*layers(clauses))), seed
    assert settled > 25


def test_a_tree_has_goals_as_tried_and_no_failed_branch():
    tree = answer(given(FERRY, "Reach(Quay, Reef)"), BACKWARD, "tree")
    assert [(node["label"], node["substitution"]) for node in nodes(tree)] == [
        ("Reach(Quay, Reef)", {}),
        ("Ferry(Quay, y)", {"y": "Isle"}),
        ("Reach(Isle, Reef)", {}),
        ("Ferry(Isle, Reef)", {}),
    ]


def test_left_recursion_has_all_its_answers_and_no_tree():
    problem = given(LEFT, "Reach(Quay, x)")
    assert answer(problem, BACKWARD, "answers") == [{"x": "Isle"}, {"x": "Reef"}]
    assert "recursive premise last" in mistakes(source(problem, BACKWARD, "tree"))[0].message


def test_a_long_proof_is_drawn():
    kb = ["P0(A)", *(f"P{n}(x) => P{n + 1}(x)" for n in range(90))]
    (figure,) = figures(source(given(kb, "P90(x)"), BACKWARD, "tree"))
    assert len(list(figure.picture.walk())) == 91


@pytest.mark.parametrize(("solve", "advice"), [(FORWARD, "backward"), (None, "never end")])
def test_endless_answers_are_refused(solve, advice):
    assert advice in mistakes(source(given(NUMBERS, "Nat(x)"), solve, "answers"))[0].message


def test_endless_goals_are_settled_forward():
    kb = ["P(F(F(A)))", "P(F(x)) => P(x)"]
    assert answer(given(kb, "P(B)"), None, "answers") == []


def test_a_free_variable_in_an_answer_obeys_the_sheets_rule():
    problem = {**given(["same(N, N)", "same(a, a)"], "same(X, Y)"), "variables": "upper-case"}
    assert answer(problem, None, "answers") == [{"X": "Z", "Y": "Z"}]


def test_other_forms_of_definite_clauses_are_read():
    kb = ["P(A) & forall p. P(p) => Q(p) & R(p)", "~Q(x) | ~R(x) | S(x, y)"]
    assert answer(given(kb, "exists q. S(q, B)"), FORWARD, "answers") == [{"q": "A"}]


@pytest.mark.parametrize("solve", [FORWARD, None])
@pytest.mark.parametrize("formula", ["P(A) | P(B)", "~P(A)", "exists x P(x)", "A = B", "false"])
def test_what_is_not_definite_is_refused(formula, solve):
    assert "definite" in mistakes(source(given([formula], "P(x)"), solve, "answers"))[0].message


def test_a_part_prints_each_round_once():
    asks = ["answers", "entails", "derived"]
    page = words(source(given(FERRY, "Reach(x, y)"), FORWARD, asks))
    rows = page.partition("New fact")[2].split("\n")
    assert sum(line.startswith(("1 |", "2 |")) for line in rows) == 3


def marked(query, ask, typed, solve=FORWARD, kb=FERRY):
    sheet = read(source(given(kb, query), solve, ask, points=6))
    return grade(sheet, "q", ask, json.dumps(typed))


@pytest.mark.parametrize(
    ("query", "typed"),
    [
        ("Reach(Quay, x)", "x = Isle or Reef"),
        ("Reach(Quay, x)", "{Isle/x} {Reef/x}"),
        ("Reach(Quay, x)", "θ1 = {x/Isle}\nθ2 = {x/Reef}"),
        ("Reach(Quay, x)", "reef\nisle"),
        ("Reach(Quay, x)", "Reach(Quay, Isle), Reach(Quay, Reef)"),
        ("Ferry(x, y)", "(Quay, Isle), (Isle, Reef)"),
        ("Ferry(x, y)", "x = Quay, y = Isle\ny = Reef, x = Isle"),
        ("Reach(Quay, x)", "x = Isle ;\nx = Reef ;\nfalse."),
        ("Reach(Isle, x)", "{x/Reef, y/Reef, z/Isle}"),
        ("Reach(Isle, x)", "{x/y, y/Reef}"),
        ("Ferry(Quay, x) & Ferry(y, Reef)", "x = y = Isle"),
        ("Reach(Reef, x)", "no"),
        ("Reach(Reef, Quay)", "none"),
        ("Reach(Quay, Reef)", "yes"),
    ],
)
def test_answers_are_read_as_they_are_typed(query, typed):
    assert marked(query, "answers", typed).verdict == "right"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("x = F(x)", "right"), ("F(w), F(A)", "right"), ("F(A)", "wrong"), ("F(Bob)", "unreadable")],
)
def test_a_free_variable_may_have_any_name(typed, verdict):
    assert marked("P(x)", "answers", typed, kb=["P(F(y))", "Q(A)"]).verdict == verdict


@pytest.mark.parametrize("typed", ["Isle", "Isle, Reef, Quay"])
def test_each_answer_earns_its_share_and_a_wrong_one_costs_one(typed):
    assert marked("Reach(Quay, x)", "answers", typed).credit == 0.5


def test_rounds_may_end_with_an_empty_one():
    typed = "Round 1:\n- Reach(Isle, Reef)\n- Reach(Quay, Isle)\nRound 2: Reach(Quay, Reef)"
    assert marked("Never", "derived", f"{typed}\nRound 3: none").verdict == "right"


def test_the_first_wrong_round_is_told():
    typed = "1: Reach(Isle, Reef), Reach(Quay, Isle)\n2: Reach(Quay, Isle), Reach(Quay, Reef)"
    found = marked("Never", "derived", typed)
    assert found.credit == 0.5
    assert "round 2: Reach(Quay, Isle) is known already, and so is not new" in found


@pytest.mark.parametrize(
    ("label", "verdict"),
    [("Ferry(Quay,z)", "right"), ("Ferry(Quay, Isle)", "right"), ("Ferry(Quay, Reef)", "wrong")],
)
def test_a_goal_in_a_tree_may_be_bound_or_not(label, verdict):
    tree = answer(given(FERRY, "Reach(Quay, Reef)"), BACKWARD, "tree")
    tree["children"][0]["label"] = label
    assert marked("Reach(Quay, Reef)", "tree", json.dumps(tree), BACKWARD).verdict == verdict


ONE, OTHER, LAST = "Reach(Quay, Isle)", "Reach(Isle, Reef)", "Reach(Quay, Reef)"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        (f"{ONE}, {OTHER}\n{LAST}", "right"),
        (f"{ONE}\n{OTHER}\n{LAST}", "unreadable"),
        (f"{ONE}, {OTHER}, {LAST}", "unreadable"),
        (f"1. {ONE}\n2. {OTHER}\n3. {LAST}", "unreadable"),
        (f"Round 1: {ONE}\nRound 2: {OTHER}\nRound 3: {LAST}", "wrong"),
        (f"Round 1: {ONE}\nRound 1: {OTHER}\nRound 2: {LAST}", "right"),
        (f"Round 1: {ONE}. {OTHER}.\nRound 2: {LAST}.", "right"),
        (f"Round 1: {ONE} {{x/Quay, y/Isle}}, {OTHER}\nRound 2: {LAST}", "right"),
    ],
)
def test_rounds_are_marked_only_where_they_can_be_told(typed, verdict):
    assert marked("Never", "derived", typed).verdict == verdict


def test_true_rounds_past_the_query_are_right_even_if_they_never_end():
    typed = "Round 1: Nat(S(Zero))\nRound 2: Nat(S(S(Zero)))"
    assert marked("Nat(S(Zero))", "derived", typed, kb=NUMBERS).verdict == "right"
    found = marked("Nat(S(Zero))", "derived", f"{typed}\nRound 3: Nat(Zero)", kb=NUMBERS)
    assert "round 3: Nat(Zero) is known already, and so is not new" in found


@pytest.mark.parametrize("typed", ["y = Reef", "x = y, y = z, z = Reef", "x = Reef = Isle"])
def test_bindings_that_give_no_plain_answer_go_to_a_person(typed):
    assert marked("Reach(Isle, x)", "answers", typed).verdict == "unreadable"


def test_a_formula_that_is_not_definite_is_told_at_its_line():
    problem = "given:\n    kind: first-order\n    query: P(x)\n    kb:\n    - P(A)\n    - ~P(B)"
    assert mistakes(f"problems:\n- {problem}\n  ask: answers")[0].place.line == 7


def test_goals_are_listed_only_under_backward_chaining_and_as_they_are_asked():
    problem = given(FERRY, "Reach(Quay, w)")
    assert "Instances found" not in words(source(problem, None, "answers"))
    table = words(source(problem, BACKWARD, "answers")).partition("Instances found\n")[2]
    assert "w" in table.partition("|")[0]


def test_a_tree_lowers_indices():
    (figure,) = figures(source(given(["P(M1, 12)"], "P(M1, x)"), BACKWARD, "tree"))
    assert list(figure.picture.lines) == ["P(M₁, x)", "{x/12}"]


@pytest.mark.parametrize("solve", [FORWARD, BACKWARD, None])
def test_an_anonymous_variable_is_no_part_of_an_answer(solve):
    found = answer(given(FERRY, "Reach(x, _)"), solve, "answers")
    assert sorted(found, key=str) == [{"x": "Isle"}, {"x": "Quay"}]


def test_a_page_speaks_of_the_answers_to_a_query_with_a_variable():
    assert "an answer to the query" in words(
        source(given(FERRY, "Reach(x, y)"), FORWARD, "derived")
    )
    page = words(source(given(FERRY, "Reach(Quay, x)"), None, "answers"))
    assert "Isle,Reef" not in page.replace(" ", "").partition("basegives")[2]
