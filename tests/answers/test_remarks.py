"""Remarks and working that could change an answer, and some that could not."""

import json

import pytest

from tests.helpers import read
from tests.topics.samples import GRAPH, UCS, each_sample, grade, samples

LOOSE = {**GRAPH, "heuristic": {"S": 5, "A": 1, "B": 1, "C": 1}}
RULE = {"kind": "logic", "kb": "(P | Q) => R"}
FACTS = {"kind": "logic", "kb": ["P => R", "P"], "query": "R"}
CHAIN = {"kind": "bayes-net", "edges": "A -> B -> C, D -> C", "between": ["A", "D"]}
COIN = {
    "kind": "bayes-net",
    "variables": {"R": 0.5, "W": {"parents": "R", "p": [0.6, 0.2]}},
    "query": "r | w",
}
LOOP = {"kind": "mdp", "discount": 0.5, "transitions": [["a", "stay", "a", 1, 2]]}

SAMPLES = [
    *samples(
        (GRAPH, UCS, "cost"),
        right="5 (by the table) ¦ 5 (to 2 places)",
        wrong="-5, because it is cheapest ¦ 5 km + 4 km",
        unreadable="- ¦ 5 (for C) ¦ 5 (per edge)",
    ),
    *samples((GRAPH, UCS, "order"), unreadable="S, A, C, B (skipped), G"),
    *samples((GRAPH, UCS, "true-costs"), unreadable="S-5, A-4, B-1, C-2"),
    *samples(
        (LOOSE, None, "admissible"),
        right="yes, admissible but not consistent ¦ Yes, h(n) ≤ h*(n) for all n"
        " ¦ yes, at every node",
        unreadable="yes, admissible and consistent ¦ yes, if h(A) is lowered"
        " ¦ yes, for some nodes ¦ yes, apart from A ¦ yes, after lowering h(A)",
    ),
    *samples(
        (LOOSE, None, "consistent"),
        right="No, h(S) = 5 > 1 + 1 ¦ Not consistent: h(S) - h(A) = 4 > 1",
        unreadable="No, I don't know ¦ Consistent: h drops by 4 ¦ no (blank) ¦ No - not attempted",
    ),
    *samples(
        (RULE, None, "cnf"),
        right="¬(P ∨ Q) ∨ R ≡ (¬P ∨ R) ∧ (¬Q ∨ R) ¦ ~(P | Q) | R\n    = (~P | R) & (~Q | R)"
        " ¦ (¬P ∨ R) ∧ (¬Q ∨ R) (by De Morgan and distribution)",
        wrong="(~P | R) & (~Q | R) = (~P | R)",
        unreadable="(~P & ~Q) | R => (~P | R) & (~Q | R)",
    ),
    *samples(
        (FACTS, None, "entails"),
        right="Yes, KB entails R",
        unreadable="Yes, KB ⊨ ¬R ¦ Yes, R entails KB",
    ),
    *samples((CHAIN, None, "d-separated"), unreadable="Yes (given C) ¦ Yes, the path is open"),
    *samples(
        (COIN, None, "probability"),
        right="P(r | w) = P(r, w) / P(w) = 0.75",
        unreadable="P(r | w) = P(w | r) = 0.75 ¦ 0.75 (before normalising)",
    ),
    *samples(
        (LOOP, {"algorithm": "value-iteration", "iterations": 2}, "sweeps"),
        right="V0: 0; V1: 2; V2: 3",
        unreadable="V0: 2; V1: 3 ¦ V2: 2; V1: 3",
    ),
]


@each_sample(SAMPLES)
def test_each_answer_gets_its_verdict(sample):
    found = sample.grade()
    assert found.verdict == sample.deserved, found.reason


@pytest.mark.parametrize(
    ("choices", "typed", "verdict"),
    [
        (None, "A stack.", "right"),
        (None, "LIFO stack", "unreadable"),
        (None, "stacks", "unreadable"),
        (None, "queue", "wrong"),
        (["priority queue", "stack"], "B (see the notes)", "right"),
        (["priority queue", "stack"], "B (queue)", "unreadable"),
        (["priority queue", "stack"], "B (FIFO)", "unreadable"),
    ],
)
def test_what_may_be_another_option_or_the_same_text_goes_to_a_person(choices, typed, verdict):
    part = {"id": "q", "text": "Which?", "correct": "stack", "choices": choices}
    sheet = read(json.dumps({"problems": [{key: part[key] for key in part if part[key]}]}))
    assert grade(sheet, "q", "correct", typed).verdict == verdict
