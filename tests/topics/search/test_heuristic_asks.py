"""True costs, dominance, and the range of one unknown estimate."""

import json
from itertools import permutations
from math import inf
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.samples import grade

REVIEW = {
    "kind": "graph",
    "directed": True,
    "start": "S",
    "goal": "G",
    "edges": [
        ["S", "A", 1],
        ["A", "B", 3],
        ["B", "C", 1],
        ["B", "D", 5],
        ["C", "G", 4],
        ["D", "G", 2],
    ],
    "heuristic": {"S": 6, "A": 5, "C": 2, "D": 0},
    "unknown": "B",
}
COUNTER = {
    "kind": "rules",
    "start": {"x": 0, "y": 0},
    "goal": "x == 2",
    "actions": [{"name": "up", "if": "x < 2", "set": {"x": "x + 1"}, "cost": "1/3"}],
    "heuristics": {"h1": "0", "h2": "2 - x", "h3": "2 * (2 - x)"},
}
FIFTEEN = {
    "kind": "sliding-puzzle",
    "start": "1 2 3 4/5 6 7 8/9 10 11 12/13 _ 14 15",
    "goal": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _",
}
# No bound of a random graph is finite and as great as this.
FAR = 99


def moves(given):
    back = [] if given["directed"] else [[b, a, cost] for a, b, cost in given["edges"]]
    return given["edges"] + back


def reachable_costs(given):
    """By Bellman and Ford."""
    costs = {node: 0 if node == "G" else inf for node in given["heuristic"]}
    reached = {"S"}
    for _ in costs:
        for tail, head, cost in moves(given):
            costs[tail] = min(costs[tail], cost + costs[head])
            if tail in reached:
                reached.add(head)
    return {node: costs[node] for node in reached}


def as_json(number):
    return "inf" if number in (inf, FAR) else number


@pytest.mark.parametrize("seed", range(40))
def test_true_costs_are_those_of_bellman_and_ford(seed):
    given = instances.graph(Random(seed))
    expected = {node: as_json(cost) for node, cost in reachable_costs(given).items()}
    assert answer(given, None, "true-costs") == expected


@pytest.mark.parametrize("seed", range(120))
def test_a_range_has_just_the_values_that_work(seed):
    rng = Random(seed)
    given = instances.graph(rng)
    costs = reachable_costs(given)
    h = {node: min(costs.get(node, 9), 30) * 2 // 3 for node in given["heuristic"]}
    h[rng.choice(list(h))] += rng.randint(0, 4)
    unknown = rng.choice(list(h))

    def admissible(h):
        return all(h[node] <= cost for node, cost in costs.items())

    def consistent(h):
        steps = all(h[a] <= cost + h[b] for a, b, cost in moves(given) if a in costs)
        return steps and ("G" not in costs or h["G"] == 0)

    for ask, holds in ("admissible-range", admissible), ("consistent-range", consistent):
        good = [value for value in range(FAR + 1) if holds({**h, unknown: value})]
        expected = [good[0], as_json(good[-1])] if good else None
        assert answer({**given, "heuristic": h, "unknown": unknown}, None, ask) == expected


@pytest.mark.parametrize("seed", range(40))
def test_dominance_holds_in_every_reachable_node(seed):
    rng = Random(seed)
    given = instances.graph(rng)
    tables = {
        name: {node: rng.randint(least, least + 2) for node in given["heuristic"]}
        for name, least in (("b", 1), ("a", 0), ("c", 2))
    }
    nodes = reachable_costs(given)
    expected = [
        [a, b]
        for a, b in permutations(tables, 2)
        if all(tables[a][n] >= tables[b][n] for n in nodes)
    ]
    assert answer({**given, "heuristics": tables}, None, "dominates") == expected


def test_what_forms_prove_agrees_with_a_check_of_every_state():
    formulas = ["0", "misplaced", "manhattan", "max(misplaced, 2)", "min(manhattan, 2)"]
    formulas += ["max(manhattan, misplaced)", "min(manhattan, misplaced)"]
    puzzle = {"kind": "sliding-puzzle", "start": "1 2 3/_ 4 5", "goal": "1 2 3/4 5 _"}
    plain = {f"h{i}": formula for i, formula in enumerate(formulas)}
    disguised = {f"h{i}": f"{formula} + {i} - {i}" for i, formula in enumerate(formulas)}
    proved = answer({**puzzle, "heuristics": plain}, None, "dominates")
    assert proved == answer({**puzzle, "heuristics": disguised}, None, "dominates")


def test_manhattan_dominates_misplaced_on_a_board_too_large_to_search():
    given = {**FIFTEEN, "heuristics": {"h1": "misplaced", "h2": "manhattan"}}
    assert answer(given, None, "dominates", search=5000) == [["h2", "h1"]]
    assert "at least 1 to manhattan" in words(source(given, None, "dominates"))


def test_too_many_states_for_a_table_are_refused():
    (found,) = mistakes(source(FIFTEEN, None, "true-costs"), tree=100)
    assert "passes the limit of 100 states" in found.message


def test_the_key_shows_the_inequality_behind_each_bound():
    page = words(source(REVIEW, None, "consistent-range"))
    assert "A → B | 5 ≤ 3 + h(B) | h(B) ≥ 2" in page
    assert "B → C | h(B) ≤ 1 + 2 | h(B) ≤ 3" in page


def test_the_key_shows_the_state_that_breaks_dominance():
    assert "(0,0) = 0 < h₂(0,0) = 2" in words(source(COUNTER, None, "dominates"))


def test_a_worksheet_does_not_list_the_states_that_rules_reach():
    assert "(1,0)" not in words(source(COUNTER, None, "true-costs"), WorksheetComposer)


@pytest.mark.parametrize("ask", ["admissible", "consistent", "optimal", "path", "tree"])
@pytest.mark.parametrize("typed", [{}, {"B": "?"}])
def test_a_question_that_needs_the_unknown_estimate_is_refused(ask, typed):
    given = {**REVIEW, "heuristic": {**REVIEW["heuristic"], **typed}}
    (found,) = mistakes(source(given, {"algorithm": "astar"}, ask))
    assert "needs the estimate for `B`, which is unknown" in found.message


def test_a_question_that_does_not_need_it_is_answered():
    assert answer(REVIEW, {"algorithm": "uniform-cost"}, "cost") == 9


def test_an_unknown_goal_is_not_taken_to_be_0():
    given = {**REVIEW, "heuristic": {**REVIEW["heuristic"], "B": 2}, "unknown": "G"}
    assert "which is unknown" in mistakes(source(given, None, "admissible"))[0].message
    assert answer(given, None, "consistent-range") == [0, 0]


@pytest.mark.parametrize(
    ("given", "ask", "message"),
    [
        ({**instances.graph(Random(0)), "unknown": "Z"}, "admissible-range", "no edge touches `Z`"),
        ({**REVIEW, "heuristic": {**REVIEW["heuristic"], "G": "?"}}, "true-costs", "is not given"),
        (instances.graph(Random(0)), "admissible-range", "add `unknown`"),
        (COUNTER, "consistent-range", "`kind: graph`"),
        (REVIEW, "dominates", "two or more heuristics"),
    ],
)
def test_what_is_missing_is_named(given, ask, message):
    assert message in mistakes(source(given, None, ask))[0].message


def graded(given, ask, typed):
    return grade(read(source(given, None, ask)), "q", ask, typed)


DEAD_END = {**REVIEW, "goal": "D", "unknown": "G", "heuristic": dict.fromkeys("SABC", 0)}
TOO_HIGH = {**REVIEW, "heuristic": dict.fromkeys("SACD", 9)}
ORDERED = {**COUNTER, "heuristics": {"h1": "0", "h2": "x"}}
CROSSING = {**COUNTER, "heuristics": {"h1": "1", "h2": "x"}}
RIGHT = [
    (REVIEW, "consistent-range", "2 to 3|[2, 3]|2-3|2..3|2 <= h(B) <= 3"),
    (REVIEW, "consistent-range", "h(B) >= 2 and h(B) <= 3"),
    (REVIEW, "consistent-range", "2 ≤ ℎ(B) ≤ 3."),
    (REVIEW, "admissible-range", "h(B) ≤ 5|h(B) in [0, 5]|0 to 5, because of B-C-G"),
    (DEAD_END, "admissible-range", "'[0, ∞)'|[0, inf]|h(G) ≥ 0|0 to inf"),
    (TOO_HIGH, "admissible-range", "none|No value"),
    (REVIEW, "true-costs", "S = 9, A = 8, B = 5, C = 4, D = 2, G = 0|S: 9; A: 8; B: 5; C: 4; D: 2"),
    (REVIEW, "true-costs", "S 9, A 8, B 5, C 4, D 2|h*(S)=9 h*(A)=8 h*(B)=5 h*(C)=4 h*(D)=2"),
    (REVIEW, "true-costs", "S(9), A(8), B(5), C(4), D(2)"),
    (REVIEW, "true-costs", "S = 1 + 8 = 9, A = 3 + 5 = 8, B = 1 + 4 = 5, C = 4, D = 2"),
    (COUNTER, "true-costs", "(0,0) = 2/3, (1,0) = 1/3, (2,0) = 0"),
    (COUNTER, "dominates", "h3 >= h2 >= h1|h1 ≤ h2 ≤ h3"),
    (COUNTER, "dominates", "ℎ₂ dominates ℎ₁; ℎ₃ dominates ℎ₁ and ℎ₂.|h3 > h1, h2; h2 > h1"),
    (ORDERED, "dominates", "h2|h2 dominates|h1 is dominated by h2|h2(n) ≥ h1(n)"),
    (CROSSING, "dominates", "neither|no|none|No heuristic dominates another."),
]


@pytest.mark.parametrize(("given", "ask", "spellings"), RIGHT)
def test_the_usual_ways_to_write_an_answer_are_right(given, ask, spellings):
    assert [typed for typed in spellings.split("|") if not graded(given, ask, typed).is_right] == []


@pytest.mark.parametrize(
    ("given", "ask", "typed", "reason"),
    [
        (REVIEW, "consistent-range", "0 to 3", "not consistent with your least value"),
        (REVIEW, "consistent-range", "2 to 5", "not consistent with your greatest value"),
        (REVIEW, "consistent-range", "2 < h(B) <= 3", "a value that you leave out"),
        (REVIEW, "consistent-range", "3", "a value that you leave out"),
        (REVIEW, "consistent-range", "none", "some value"),
        (REVIEW, "true-costs", "S=11, A=10, B=7, C=4, D=2", "a cheaper path from B"),
        (REVIEW, "true-costs", "S=9, A=8, B=5, C=4", "a node is missing"),
        (COUNTER, "dominates", "h3 >= h2", "a pair is missing"),
        (COUNTER, "dominates", "h3 >= h2 = h1", "h1 does not dominate h2"),
    ],
)
def test_a_wrong_answer_is_told_why(given, ask, typed, reason):
    found = graded(given, ask, typed)
    assert found.verdict == "wrong"
    assert reason in found.reason


def test_variants_keep_the_unknown_out_and_have_other_ranges(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(source(REVIEW, None, "consistent-range", vary=True))
    assert cli("variants", "a.yaml", "-n", 3).status == 0
    sheets = [read(path) for path in sorted(tmp_path.glob("variants/a-*.yaml"))]
    ranges = [sheet.answers()["q"]["consistent-range"] for sheet in sheets]
    assert len(set(map(json.dumps, [[2, 3], *ranges]))) == 4
    assert all(low > 0 for low, _ in ranges)
    assert not any("B" in sheet.problems[0].case.problem.estimates for sheet in sheets)
