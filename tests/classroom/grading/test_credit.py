"""What a partly right answer earns, and what is left for a person."""

import copy
import json
import random
from fractions import Fraction

import pytest

from generator.classroom.grading.marking import grade_paper
from generator.classroom.papers.answers_file import parse_paper
from generator.spec.explanations import asks_to_explain
from tests.helpers import ROOT, read, source
from tests.topics.samples import AC3, GRAPH, LESS, PRUNING, TREE, UCS, grade

MINIMAX = {"algorithm": "minimax"}
BOOK = {"kind": "game-tree", "tree": {"A": {"B": [3, 12, 8], "C": [2, 4, 6], "D": [14, 5, 2]}}}
DICE = {"kind": "game-tree", "tree": [[0, 0, 1], [0, 0, -3]], "layers": ["max", "chance"]}
PAIRS = {"kind": "game-tree", "tree": [["(1, 2)", "(3, 1)"], ["(4, 0)", "(2, 5)"]]}
INFORMED = {**GRAPH, "heuristic": {"S": 4, "A": 3, "B": 3, "C": 2, "G": 0}}
QUESTIONS = {
    "order": (GRAPH, UCS, "order"),
    "path": (GRAPH, UCS, "path"),
    "frontier": (GRAPH, UCS, "frontier"),
    "costs": (GRAPH, None, "true-costs"),
    "domains": (LESS, AC3, "domains"),
    "solution": (LESS, None, "solution"),
    "count": ({**LESS, "variables": {"A": "1..2", "B": "1..2"}}, None, "solution-count"),
    "leaves": (TREE, PRUNING, "pruned-leaves"),
    "pruned": (BOOK, PRUNING, "pruned"),
    "move": (BOOK, MINIMAX, "best-move"),
    "moves": (BOOK, MINIMAX, "move-values"),
    "minimax": (BOOK, MINIMAX, "values"),
    "bounds": (BOOK, PRUNING, "values"),
    "chance": (DICE, {"algorithm": "expectimax"}, "values"),
    "tuples": ({**PAIRS, "layers": [1, 2]}, MINIMAX, "values"),
}
# The share that each answer earns, or else its verdict.
EARNINGS = """
order    ¦ S ¦ 0
order    ¦ S A C G ¦ 1/2
order    ¦ S A C B G A ¦ 4/5
path     ¦ S B G ¦ 0
path     ¦ S A G ¦ 1/3
frontier ¦ A B; C B; G ¦ 2/5
costs    ¦ G = 0 ¦ 0
costs    ¦ S = 5, A = 4, B = 4, C = 3 ¦ 3/4
domains  ¦ A = {1, 2}, B = {1, 2, 3} ¦ 1/2
domains  ¦ A = {1, 2, 3}, B = {1, 2, 3} ¦ 0
solution ¦ A = 1, B = 1 ¦ 0
count    ¦ exactly one ¦ 1
count    ¦ There is only one solution. ¦ 1
count    ¦ not exactly one ¦ unreadable
leaves   ¦ 4 ¦ 1/2
leaves   ¦ 1-5 ¦ 0
pruned   ¦ 2.2 ¦ 1/2
pruned   ¦ B, C, D ¦ 0
move     ¦ B, C ¦ 0
moves    ¦ 8, 2, 2 ¦ 2/3
minimax  ¦ A = 3, B = 3, C = 2, D = 2 ¦ 1
minimax  ¦ a=3 b=3 c=2 and d=2. ¦ 1
minimax  ¦ {A: 3, B: 3, C: 2, D: 2} ¦ 1
minimax  ¦ {A = 3, B = 3, C = 2, D = 2} ¦ 1
minimax  ¦ root = 3, 1 = min(3, 12, 8) = 3, 2 = 2, 3: 2, 3.1 = 14 ¦ 1
minimax  ¦ 3; 3 2 2 ¦ 1
minimax  ¦ 3; 3 2 2; 3 12 8 | 2 4 6 | 14 5 2 ¦ 1
minimax  ¦ 3; 3 2 5 ¦ 3/4
minimax  ¦ 0; 0 0 0; 3 12 8 2 4 6 14 5 2 ¦ 0
minimax  ¦ A = 3, B = 3, C ≤ 2, D = 2 ¦ 3/4
minimax  ¦ A = 3, A = 2 ¦ unreadable
minimax  ¦ A = 3, Z = 2 ¦ unreadable
minimax  ¦ see page 2 ¦ unchecked
minimax  ¦  ¦ unchecked
bounds   ¦ A = 3, B = 3, C ≤ 2, D = 2 ¦ 1
bounds   ¦ 3; 3 <=2 2; 3 12 8 2 x x 14 5 2 ¦ 1
bounds   ¦ 3; 3 ≤ 2 2; 3 12 8 2 x x 14 5 2 ¦ 1
bounds   ¦ 3; 3 ≥2 2 ¦ 3/4
chance   ¦ 1/3; 0.33 -1 ¦ 1
tuples   ¦ (2, 5); (1, 2) (2, 5) ¦ 1
tuples   ¦ {root: (2, 5), 1: (1, 2), 2: (4, 0)} ¦ 2/3
"""


@pytest.mark.parametrize("row", EARNINGS.strip().splitlines())
def test_an_answer_earns_its_share(row):
    name, typed, deserved = (cell.strip() for cell in row.split("¦"))
    given, solve, ask = QUESTIONS[name]
    found = grade(read(source(given, solve, ask)), "q", ask, typed)
    if deserved.isalpha():
        assert found.verdict == deserved
    else:
        assert found.verdict == ("right" if deserved == "1" else "wrong"), found.reason
        assert found.earned / found.worth == Fraction(deserved)


def marked(sheet, answers):
    return grade_paper(sheet, parse_paper(json.dumps(answers).encode(), "mine.yaml", sheet))


def slipped(value, dice):
    """A copy with one item dropped, repeated or changed, at any depth."""
    if isinstance(value, bool | int | float):
        return not value if isinstance(value, bool) else value + 1
    if not value or isinstance(value, str):
        return "none"
    value = copy.copy(value)
    key = dice.choice(list(value)) if isinstance(value, dict) else dice.randrange(len(value))
    slip = dice.choice(["drop", "repeat", "change"])
    if slip == "drop":
        del value[key]
    elif slip == "repeat" and isinstance(value, list):
        value.append(value[key])
    else:
        value[key] = slipped(value[key], dice)
    return value


EXAMPLES = sorted((ROOT / "problems" / "examples").glob("*.yaml"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_only_a_right_answer_earns_all_and_padding_earns_nothing(path, monkeypatch):
    monkeypatch.setattr("generator.classroom.grading.conventions.MOST_RUNS", 0)
    sheet, dice = read(path), random.Random(1)
    right = sheet.answers()

    def with_each(change):
        answers = {
            part: {ask: change(value) for ask, value in asks.items()}
            for part, asks in right.items()
        }
        return marked(sheet, answers)

    for _ in range(6):
        graded = with_each(lambda value: slipped(value, dice))
        assert graded.possible + sum(graded.by_hand.values()) == (sheet.points or graded.total)
        for found in graded.grades:
            assert 0 <= found.credit < 1
            assert (found.earned == found.worth) == found.is_right
    alone = with_each(lambda value: value[:2] if isinstance(value, list) else value)
    padded = with_each(
        lambda value: value[:2] + value[:1] * 9 if isinstance(value, list) else value
    )
    for short, long in zip(alone.grades, padded.grades, strict=True):
        if short.ask in ("order", "expanded", "path", "frontier", "next", "pruned", "solutions"):
            assert long.earned <= short.earned


@pytest.mark.parametrize(
    ("typed", "earned"), [("A", 2), ("A, B, C", 0), ("A, B, C, D", 0), ("A, B, D", 2)]
)
def test_a_wrong_tick_cancels_a_right_one(typed, earned):
    part = {"id": "q", "text": "Which?", "points": 4, "choices": ["one", "two", "six", "ten"]}
    sheet = read(json.dumps({"problems": [{**part, "correct": ["one", "ten"]}]}))
    assert marked(sheet, {"q": typed}).earned == earned


def test_a_part_can_turn_partial_credit_off_for_those_below():
    parts = [{"id": "a", "ask": "order"}, {"id": "b", "ask": "order", "partial-credit": True}]
    sheet = read(source(GRAPH, UCS, parts=parts, points=8, **{"partial-credit": "false"}))
    assert [each.earned for each in marked(sheet, {"a": "SAC", "b": "SAC"}).grades] == [0, 2]


@pytest.mark.parametrize(
    ("keys", "by_hand"),
    [
        ({}, 2),
        ({"text": "Is it admissible, and what is the cost? Justify."}, 4),
        ({"text": "Is it admissible? No need to explain why."}, 0),
        ({"explanation": 3}, 3),
        ({"explanation": "0"}, 0),
    ],
)
def test_an_explanations_share_is_left_for_a_person(keys, by_hand):
    sheet = read(source(INFORMED, UCS, ["admissible", "cost"], points=8, **keys))
    graded = marked(sheet, {"q": {"admissible": "yes", "cost": 5}})
    assert (graded.earned, graded.by_hand.get("q", 0), graded.total) == (8 - by_hand, by_hand, 8)


def test_only_a_request_to_explain_is_one():
    assert all(map(asks_to_explain, ["Why not?", "Show your work.", "If there is none explain."]))
    others = ["Do not explain.", "No justification is needed.", "Improve it.", "Explaining away"]
    assert not any(map(asks_to_explain, others))


def test_points_that_no_ask_has_are_for_a_person():
    parts = [{"ask": "cost", "points": 1}, {"id": "essay", "text": "Discuss.", "points": 5}]
    assert marked(read(source(GRAPH, UCS, parts=parts, points=9)), {"1.1": 5}).by_hand == {
        "q": 3,
        "essay": 5,
    }


def test_many_papers_on_one_sheet_share_the_runs_under_other_conventions(monkeypatch):
    sheet = read(source(GRAPH, UCS, "order"))
    first = marked(sheet, {"q": "S A B"})
    monkeypatch.delattr("generator.classroom.grading.conventions._changed")
    assert marked(read(source(GRAPH, UCS, "order")), {"q": "S A B"}).grades == first.grades
