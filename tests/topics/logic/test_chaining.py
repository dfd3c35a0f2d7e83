"""Forward and backward chaining: their orders, their pages and their marking."""

from itertools import product
from random import Random

import pytest

from tests.helpers import answer, figures, mistakes, nodes, read, refusal, source, words
from tests.topics.samples import grade

KB = ["A => B", "A => C", "B & C => D", "D & E => Q", "A & D => Q", "A"]
LOOP = ["Q => P", "P & B => Q", "Z => Q", "A => Q", "A"]
FORWARD = {"algorithm": "forward-chaining"}
BACKWARD = {"algorithm": "backward-chaining"}


def given(kb, query):
    return {"kind": "logic", "kb": kb, "query": query}


def prove(goal, facts, rules, branch, log):
    log.append(goal)
    if goal in facts or goal in branch:
        return goal in facts
    return any(
        all(prove(premise, facts, rules, [*branch, goal], log) for premise in premises)
        for premises, conclusion in rules
        if conclusion == goal
    )


def test_both_agree_with_brute_force():
    symbols = list("ABCDEF")
    for seed in range(100):
        random = Random(seed)
        facts = random.sample(symbols[:-1], 2)
        rules = [
            (random.sample(symbols, random.randint(1, 3)), random.choice(symbols)) for _ in range(9)
        ]
        kb = [*(f"{' & '.join(premises)} => {head}" for premises, head in rules), *facts]
        rows = (set(row) for row in product(*((name, "") for name in symbols)))
        models = [
            row
            for row in rows
            if row >= set(facts) and all(head in row for body, head in rules if row >= set(body))
        ]
        entailed = set.intersection(*models) - {""}
        for agenda in ("queue", "stack"):
            order = answer(given(kb, "Z"), FORWARD | {"agenda": agenda}, "order")
            assert sorted(order) == sorted(entailed)
        log = []
        prove("F", facts, rules, [], log)
        found = answer(given(kb, "F"), BACKWARD, ["order", "tree", "entails"])
        assert found["order"] == log
        assert found["entails"] == ("F" in entailed) == (found["tree"]["outcome"] == "proved")


def test_the_table_has_the_counts_and_the_agenda_after_each_step():
    page = words(source(given(KB, "Q"), FORWARD, "order"))
    assert "1 | A | 0 | 0 | 2 | 2 | 1 | B, C" in page


def test_conjunctions_and_definite_clauses_are_facts_and_rules():
    problem = given(["A & B", "A => C & D", "~C | ~D | E", "E => G"], "E & B")
    assert answer(problem, FORWARD, "order") == ["A", "B", "C", "D", "E"]
    assert answer(problem, BACKWARD, "order") == ["E", "C", "A", "D", "A", "B"]
    assert "is read as" in words(source(problem, FORWARD, "order"))


@pytest.mark.parametrize("formula", ["A | B", "~A", "A => ~B", "A <=> B", "A | B => C", "false"])
def test_what_is_no_rule_is_refused_at_its_line(formula):
    typed = f"kind: logic\nkb:\n- A\n- {formula}\nquery: A"
    line, message = refusal(typed, "{algorithm: forward-chaining}", "entails")
    assert line == 4
    assert "resolution" in message


def test_a_query_that_is_no_conjunction_of_symbols_is_refused():
    line, message = refusal("kind: logic\nkb: A\nquery: ~A", "{algorithm: backward}", "order")
    assert (line, "cannot prove" in message) == (3, True)


def test_facts_failures_and_loops_look_different():
    (figure,) = figures(source(given(LOOP, "P"), BACKWARD, "tree"))
    leaves = [node for node, _ in figure.picture.walk() if not node.children]
    looks = [(n.lines[0], n.faded, n.pruned, n.crossed, n.circled, n.heavy) for n in leaves]
    assert looks == [
        ("P", True, False, False, False, False),
        ("B", False, True, False, False, False),
        ("Z", False, False, True, False, False),
        ("A", False, False, False, True, True),
    ]
    tree = answer(given(LOOP, "P"), BACKWARD, "tree")
    outcomes = [node["outcome"] for node in nodes(tree) if not node["children"]]
    assert outcomes == ["loop", "no rule", "fact"]


def test_a_deep_proof_needs_no_recursion():
    kb = ["P0", *(f"P{n} => P{n + 1}" for n in range(499))]
    assert len(answer(given(kb, "P499"), BACKWARD, ["order", "tree"])["order"]) == 500


def test_an_exponential_run_is_refused_but_its_verdict_is_not():
    kb = ["A0", "B0", *(f"A{n} & B{n} => A{n + 1} & B{n + 1}" for n in range(40))]
    problem = given(kb, "A40")
    assert "forward-chaining" in mistakes(source(problem, BACKWARD, "order"), search=999)[0].message
    assert answer(problem, BACKWARD, "entails") is True
    assert "too long to follow" in words(source(problem, BACKWARD, "entails"))


@pytest.mark.parametrize(
    ("solve", "text", "reason"),
    [
        (FORWARD, "A, B, D", "step 3: D is not on the agenda"),
        (FORWARD, "A, C", "step 2: C is on the agenda, but is not next in the queue"),
        (FORWARD, "A, B, A", "step 3: A has been taken already"),
        (BACKWARD, "A", "step 1: backward chaining starts from the query"),
        (BACKWARD, "Q, A", "step 2: A is not the first premise of the first rule for Q"),
        (BACKWARD, "Q D B A C A E D", "step 8: E fails here"),
    ],
)
def test_the_first_wrong_step_is_told_why(solve, text, reason):
    found = grade(read(source(given(KB, "Q"), solve, "order")), "q", "order", text)
    assert found.reason.startswith(reason)


def test_the_other_agenda_is_recognised():
    found = grade(read(source(given(KB, "Q"), FORWARD, "order")), "q", "order", "A → C → B → D → Q")
    assert found.conventions == ("`agenda: stack`",)
