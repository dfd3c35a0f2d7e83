"""Plans, regressions and estimates, held against a simulator that works on sets of texts."""

import heapq
import random
from itertools import combinations
from math import inf

import pytest

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.solved import solved
from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, mistakes, read, source, words

ATOMS = ["P", "Q", "R", "S", "U"]
SEEDS = range(60)


def random_task(seed, has_when=True):
    dice = random.Random(seed)

    def literals(least, most):
        atoms = dice.sample(ATOMS, dice.randint(least, most))
        return [dice.choice(["", "", "~"]) + atom for atom in atoms]

    actions = []
    for number in range(6):
        action = {"name": f"A{number}", "pre": literals(0, 2), "cost": dice.randint(0, 4)}
        action["effect"] = list(dict.fromkeys(literals(1, 2) + literals(0, 1)))
        if has_when and dice.random() < 0.4:
            action["when"] = [{"if": literals(1, 2), "effect": literals(1, 2)}]
        actions.append(action)
    # It names every atom, so that none looks like a slip.
    actions.append({"name": "Keep", "pre": ATOMS, "effect": ATOMS[: dice.randint(3, 5)], "cost": 1})
    actions.append({"name": "Drop", "pre": ATOMS, "effect": ["~S", "~U"], "cost": 1})
    start = dice.sample(ATOMS, dice.randint(1, 2))
    return {"kind": "strips", "start": start, "goal": literals(2, 3), "actions": actions}


def meets(state, literals):
    return all((each.lstrip("~") in state) != each.startswith("~") for each in literals)


def after(state, action):
    if state is None or not meets(state, action["pre"]):
        return None
    fired = [when for when in action.get("when", []) if meets(state, when["if"])]
    effects = [each for part in (action, *fired) for each in part["effect"]]
    kept = {atom for atom in state if f"~{atom}" not in effects}
    return frozenset(kept | {each for each in effects if each in ATOMS})


def run(task, names):
    state = frozenset(task["start"])
    for name in names:
        state = after(state, next(each for each in task["actions"] if each["name"] == name))
    return state


def least_cost(task):
    queue, seen = [(0, sorted(task["start"]))], set()
    while queue:
        cost, atoms = heapq.heappop(queue)
        if meets(atoms, task["goal"]):
            return cost
        if frozenset(atoms) not in seen:
            seen.add(frozenset(atoms))
            for action in task["actions"]:
                if (state := after(atoms, action)) is not None:
                    heapq.heappush(queue, (cost + action["cost"], sorted(state)))
    return inf


def fixed_point(task, combine):
    costs = {atom: 0 if atom in task["start"] else inf for atom in ATOMS}

    def cost_of(literals):
        return combine([0, *(costs[each] for each in set(literals) & set(ATOMS))])

    for _ in ATOMS:
        for action in task["actions"]:
            for when in [{"if": [], "effect": action["effect"]}, *action.get("when", [])]:
                cost = action["cost"] + cost_of(action["pre"] + when["if"])
                for atom in set(when["effect"]) & set(ATOMS):
                    costs[atom] = min(costs[atom], cost)
    return cost_of(task["goal"])


def test_a_cheapest_plan_is_valid_and_costs_what_dijkstra_finds():
    outcomes = set()
    for task in map(random_task, SEEDS):
        found, least = answer(task, None, ["plan", "cost"]), least_cost(task)
        outcomes.add(least == inf)
        if least == inf:
            assert found == {"plan": None, "cost": None}
            continue
        costs = {action["name"]: action["cost"] for action in task["actions"]}
        assert found["cost"] == least == sum(map(costs.get, found["plan"]))
        assert meets(run(task, found["plan"]), task["goal"])
    assert outcomes == {True, False}


def test_a_given_plan_ends_where_the_simulator_does():
    for seed in SEEDS:
        task = random_task(seed)
        plan = [f"A{number}" for number in random.Random(seed).choices(range(6), k=1 + seed % 3)]
        state = run(task, plan)
        assert answer({**task, "plan": plan}, None, ["result", "valid-plan", "applicable"]) == {
            "result": None if state is None else sorted(state),
            "valid-plan": state is not None and meets(state, task["goal"]),
            "applicable": [a["name"] for a in task["actions"] if meets(task["start"], a["pre"])],
        }


def test_the_relaxed_estimates_are_fixed_points_and_h_max_is_the_lower_bound():
    for task in map(random_task, SEEDS):
        h_max, h_add = (
            float(answer({**task, "heuristic": name}, None, "estimate"))
            for name in ("h_max", "h_add")
        )
        assert (h_max, h_add) == (fixed_point(task, max), fixed_point(task, sum))
        assert h_max <= min(h_add, least_cost(task))


def test_a_state_meets_a_regression_just_when_the_action_leads_from_it_to_the_goal():
    states = [set(atoms) for size in range(6) for atoms in combinations(ATOMS, size)]
    checked = 0
    for seed in SEEDS:
        task = random_task(seed, has_when=False)
        found = answer(task, None, "regressions")
        for action in (each for each in task["actions"] if each["name"] in found):
            checked += 1
            for state in states:
                then = after(state, action)
                is_goal = then is not None and meets(then, task["goal"])
                assert meets(state, found[action["name"]]) == is_goal
    assert checked > 30


LAMPS = {
    "kind": "strips",
    "start": ["At(Hall)", "Door(Hall, Den)", "Door(Den, Hall)"],
    "goal": ["Lit(Hall)", "Lit(Den)", "At(Hall)"],
    "actions": [
        {"name": "Go(x, y)", "pre": ["At(x)", "Door(x, y)"], "effect": ["At(y)", "~At(x)"]},
        {"name": "TurnOn(x)", "pre": ["At(x)", "~Lit(x)"], "effect": ["Lit(x)"]},
    ],
}
FIRST = "Go(Hall, Den), TurnOn(Den), Go(Den, Hall), TurnOn(Hall)"
SECOND = "TurnOn(Hall), Go(Hall, Den), TurnOn(Den), Go(Den, Hall)"
TRIED = {**LAMPS, "plan": ["Go(Hall, Den)", "TurnOn(Den)"]}
BLOCKED = {**LAMPS, "plan": ["Go(Hall, Den)", "TurnOn(Hall)"]}
STUCK = {**LAMPS, "start": ["At(Hall)", "Door(Den, Hall)"]}
DONE = {**LAMPS, "goal": ["At(Hall)"]}
NEAR = {**LAMPS, "goal": ["Lit(Den)", "At(Den)"]}


def marked(given, ask, text, solve=None):
    [(asked, case)] = read(source(given, solve, ask)).problems[0].questions()
    question = solved(asked, case)
    theirs = question.read(text, "")
    judged = question.judge(theirs)
    fault = "" if judged.is_right else asked.fault(case, theirs, question.right)
    return judged._replace(reason=fault or judged.reason)


@pytest.mark.parametrize(
    ("given", "ask", "text"),
    [
        (LAMPS, "plan", FIRST),
        (LAMPS, "plan", SECOND),
        (LAMPS, "plan", f"The plan is [{SECOND}]."),
        (LAMPS, "plan", f"{SECOND} (cost 4)"),
        (LAMPS, "plan", "(turnon hall) (go hall den) (turn-on den) (go den hall)"),
        (LAMPS, "plan", "turn on hall\ngo hall den\nturn on den\ngo den hall"),
        (LAMPS, "plan", "1. TurnOn(Hall)\n2. Go(Hall,Den)\n3. TurnOn(Den)\n4. Go(Den,Hall)"),
        (LAMPS, "plan", "1) turnon hall 2) go hall den 3) turnon den 4) go den hall"),
        (LAMPS, "plan", "0: (turnon hall)\n1: (go hall den)\n2: (turnon den)\n3: (go den hall)"),
        (LAMPS, "plan", "TURNON(HALL) -> GO(HALL, DEN) -> TURNON(DEN); then GO(DEN, HALL)"),
        (LAMPS, "plan", "- TurnOn(Hall)\n- Go(Hall, Den)\n- TurnOn(Den)\n- Go(Den, Hall)"),
        (LAMPS, "plan", "1 TurnOn(Hall)\n2 Go(Hall, Den)\n3 TurnOn(Den)\n4 Go(Den, Hall)"),
        (LAMPS, "plan", f"A cheapest plan is {SECOND}"),
        (LAMPS, "plan", f"{SECOND} (4 steps)"),
        (NEAR, "plan", "; found\n(go hall den) ; dark here\n(turnon den)\n; (go den hall)"),
        (NEAR, "plan", "; (turnon hall)\n(go hall den)\n(turnon den)\n; cost = 2 (unit cost)"),
        (NEAR, "plan", "(go hall den); (turnon den)"),
        (NEAR, "plan", "go hall den (1)\nturnon den (1)"),
        (NEAR, "plan", "step 0: GO HALL DEN\n  1: TURNON DEN"),
        (NEAR, "plan", "0.000: (go hall den) [0.001]\n0.001: (turnon den) [0.001]"),
        (BLOCKED, "result", "fails at step 2"),
        (BLOCKED, "valid-plan", "It fails at step 2."),
        (LAMPS, "cost", "4 actions"),
        (
            NEAR,
            "regressions",
            "1. TurnOn(Den): At(Den) ~Lit(Den)\n2. Go(Hall,Den): lit den, at hall",
        ),
        ({**DONE, "goal": ["Door(Hall, Den)"]}, "regressions", "no action is relevant"),
        (STUCK, "plan", "There is no plan."),
        (STUCK, "plan", "no plan exists, because the den has no way in"),
        (STUCK, "plan", "none"),
        (STUCK, "cost", "no plan"),
        (STUCK, "cost", "inf"),
        (DONE, "plan", "[]"),
        (DONE, "plan", "the empty plan"),
        (DONE, "plan", "no actions are needed"),
        (LAMPS, "applicable", "{turnon(hall), go(hall, den)}"),
        (LAMPS, "applicable", "Go(Hall, Den) and TurnOn(Hall)"),
        (TRIED, "result", "At(Den) ∧ Lit(Den)"),
        (TRIED, "result", "At(Den) ^ Lit(Den)"),
        (TRIED, "result", "At(Den) /\\ Lit(Den)"),
        (TRIED, "result", "{At(Den), Lit(Den), Door(Hall, Den), Door(Den, Hall)}"),
        (TRIED, "result", "(and (at den) (lit den) (not (at hall)))"),
        (BLOCKED, "result", "fails"),
        (BLOCKED, "result", "none"),
        (BLOCKED, "result", "The plan fails."),
        (BLOCKED, "result", "It can't be executed, because At(Hall) is false"),
        (TRIED, "valid-plan", "No, the hall is still dark"),
        (BLOCKED, "valid-plan", "invalid"),
        ({**LAMPS, "heuristic": "h_add"}, "estimate", "h_add = 1 + 2 = 3"),
        ({**LAMPS, "heuristic": "h_max"}, "estimate", "h(s0) = 2"),
        ({**STUCK, "heuristic": "h_max"}, "estimate", "∞"),
        ({**STUCK, "heuristic": "h_max"}, "estimate", "infinity"),
        ({**STUCK, "heuristic": "h_max"}, "estimate", "infinite"),
        (NEAR, "regressions", "TurnOn(Den): At(Den), ~Lit(Den)\nGo(Hall, Den): Lit(Den), At(Hall)"),
        (
            NEAR,
            "regressions",
            "go hall den -> {at hall, lit den, door hall den, hall != den}; "
            "turnon den -> {not lit den, at den}",
        ),
        (
            NEAR,
            "regressions",
            "TurnOn(Den): At(Den) ∧ ¬Lit(Den); Go(Hall,Den): Lit(Den) ∧ At(Hall)",
        ),
    ],
)
def test_a_right_answer_is_right_however_it_is_typed(given, ask, text):
    assert marked(given, ask, text).is_right


@pytest.mark.parametrize(
    ("given", "ask", "text", "reason"),
    [
        (LAMPS, "plan", "Go(Hall, Den), TurnOn(Hall)", "step 2, TurnOn(Hall), cannot be taken"),
        (LAMPS, "plan", "(turnon hall) (turnon hall)", "precondition ¬Lit(Hall) is false"),
        (LAMPS, "plan", "TurnOn(Hall)", "literal Lit(Den) is false"),
        (LAMPS, "plan", f"{FIRST}, Go(Hall, Den), Go(Den, Hall)", "valid, but it costs 6"),
        (LAMPS, "plan", "none", "there is a plan"),
        (STUCK, "plan", FIRST, "Door(Hall, Den) is false"),
        (LAMPS, "applicable", "TurnOn(Hall), TurnOn(Den)", "precondition At(Den) is false"),
        (TRIED, "result", "At(Den), Lit(Den), At(Hall)", "At(Hall) does not belong"),
        (TRIED, "result", "At(Den), Lit(Den), Door(Den, Den)", "Door(Den, Den) does not belong"),
        (TRIED, "result", "At(Den), ~Lit(Den)", "~Lit(Den) does not belong"),
        (TRIED, "result", "At(Den), Lit(Den), ~Door(Den, Hall)", "does not belong"),
        (BLOCKED, "result", "At(Den), Lit(Hall)", "step 2"),
        (NEAR, "regressions", "TurnOn(Den): At(Den), ~Lit(Den)", "Go(Hall, Den)"),
        (NEAR, "regressions", "TurnOn(Hall): At(Hall)", "gives no literal of the goal"),
    ],
)
def test_a_wrong_answer_is_told_why(given, ask, text, reason):
    judged = marked(given, ask, text)
    assert not judged.is_right
    assert reason in judged.reason.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("given", "ask", "text", "reason"),
    [
        (DONE, "plan", "; (go hall den)", ""),
        (DONE, "plan", "none", "no action is needed"),
        (NEAR, "plan", "(turnon hall) ; (go hall den)\n(turnon den)", "could be a comment"),
        (NEAR, "plan", "Go(Hall, Den), TurnOn(Den) (3 steps)", "has 2 steps"),
        (NEAR, "plan", "2: (go hall den)\n1: (turnon den)", ""),
        (BLOCKED, "result", "fails at step 1", "step 1 is not"),
        (TRIED, "valid-plan", "fails at step 2", "step 2 is not"),
        (TRIED, "result", "Lit(Den), Door(Den, Attic)", "`Attic` is no object"),
    ],
)
def test_a_doubtful_answer_goes_to_a_person(given, ask, text, reason):
    with pytest.raises(Unreadable, match=reason or None):
        marked(given, ask, text)


def test_the_forms_suit_their_asks():
    def shape(given, ask):
        return solved(*read(source(given, None, ask)).problems[0].questions()[0]).shape

    assert shape(TRIED, "result").hint.endswith("in any order; or fails")
    assert shape(NEAR, "plan").input().input.has_lines
    pasted = shape(NEAR, "plan").of_filling("(go hall den)\n(turnon den)\n; cost = 2")
    assert pasted == (("Go(Hall, Den)", "TurnOn(Den)"), None)
    assert "What is h_(add)" in words(source({**NEAR, "heuristic": "h_add"}, None, "estimate"))
    page = words(source(NEAR, parts=[{"ask": "regressions", "of": "TurnOn(Den)"}]))
    assert "¬Lit(Den)}" in page


def test_a_heuristic_is_no_ask():
    assert "`heuristic: h_max`" in mistakes(source(NEAR, None, "h_max"))[0].message
    assert "use `applicable`" in mistakes(source(NEAR, None, "zzz"))[0].message


def test_another_cheapest_plan_will_do_only_under_an_algorithm_that_seeks_one():
    for text in FIRST, SECOND:
        assert marked(LAMPS, "plan", text, {"algorithm": "uniform-cost"}).is_right
    reasons = {marked(LAMPS, "plan", text, {"algorithm": "dfs"}).reason for text in (FIRST, SECOND)}
    assert reasons == {"", "your plan is valid, but depth-first search does not find it"}


def test_only_a_part_that_tries_the_given_plan_shows_it():
    parts = [{"ask": "plan"}, {"ask": ["result", "valid-plan"]}]
    page = words(source(TRIED, parts=parts), WorksheetComposer).replace("\xa0", " ")
    assert page.count("TurnOn(Den)") == 1
    assert page.index("cheapest") < page.index("TurnOn(Den)")


def test_a_plan_that_no_part_tries_is_refused():
    assert "no part tries" in mistakes(source(TRIED, None, "plan"))[0].message


def test_regression_through_a_conditional_effect_is_refused():
    action = {"name": "Flip", "when": [{"if": ["P"], "effect": ["Q"]}]}
    given = {"kind": "strips", "start": ["P"], "goal": ["Q"], "actions": [action]}
    assert "conditional effect" in mistakes(source(given, None, "regressions"))[0].message
