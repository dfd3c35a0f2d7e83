"""The kind `strips`: reading it, grounding it, and searching it."""

import random
from itertools import product
from textwrap import indent

import pytest

from generator.core.dice import Dice
from generator.core.words import plain
from tests.helpers import answer, figures, instance, read, refusal, source, words
from tests.topics.samples import grade

LAMPS = {
    "kind": "strips",
    "start": "At(A), Door(A, B), Door(B, A)",
    "goal": "Lit(B) & ~At(B)",
    "actions": [
        {"name": "Go(x, y)", "pre": "At(x), Door(x, y)", "effect": "At(y), ~At(x)"},
        {"name": "Light(x)", "pre": "At(x), ~Lit(x)", "add": "Lit(x)"},
    ],
}
BFS = {"algorithm": "bfs"}
ONE_STEP = {**BFS, "expansions": 1}
OBJECTS = "BAC"
ARITIES = {"P": 0, "Q": 1, "R": 2, "S": 2, "T": 1}  # no effect has the last two


def atom(name, arguments):
    return f"{name}({', '.join(arguments)})" if arguments else name


def drawn(rng, names, terms, most):
    names = rng.choices(names, k=rng.randint(0, most))
    return [(rng.random() < 0.6, n, rng.choices(terms, k=ARITIES.get(n, 2))) for n in names]


def spelt(literals):
    return [
        (" = " if sign else " != ").join(terms) if n == "=" else "~" * (not sign) + atom(n, terms)
        for sign, n, terms in literals
    ]


def moves_by_hand(schemas, state):
    for (name, (pre, effect, condition, extra)), x, y in product(schemas.items(), OBJECTS, OBJECTS):

        def ground(literals, x=x, y=y):
            binding = {"x": x, "y": y}
            return [(s, n, [binding.get(t, t) for t in terms]) for s, n, terms in literals]

        def hold(literals):
            literals = ground(literals)
            return all(
                s == (a[0] == a[1] if n == "=" else atom(n, a) in state) for s, n, a in literals
            )

        if hold(pre):
            changes = ground(effect + (extra if hold(condition) else []))
            added, deleted = (
                {atom(n, a) for s, n, a in changes if s == up} for up in (True, False)
            )
            yield atom(name, [x, y]), "; ".join(sorted(state - deleted | added))


@pytest.mark.parametrize("seed", range(40))
def test_successors_are_those_of_trying_every_binding(seed):
    rng = random.Random(seed)
    schemas = {
        name: (
            drawn(rng, "PQRST=", "xyA", 3),
            drawn(rng, "PQR", "xyA", 3),
            drawn(rng, "PQRST=", "xyA", 2),
            [(True, "Q", ["y"]), *drawn(rng, "PQR", "xyA", 2)],
        )
        for name in ("Zig", "Hop")
    }
    actions = [
        {
            "name": f"{name}(x, y)",
            "pre": spelt(pre),
            "effect": spelt(effect),
            "when": [{"if": spelt(condition), "effect": spelt(extra)}],
        }
        for name, (pre, effect, condition, extra) in schemas.items()
    ]
    start = [atom(name, terms) for _, name, terms in drawn(rng, "PQRSST", OBJECTS, 20)]
    given = {**LAMPS, "objects": list(OBJECTS), "start": start, "goal": [], "actions": actions}
    problem = read(source(given, BFS, "cost")).problems[0].case.problem
    states = problem.ground.near(problem.initial())[:15]
    for state in states:
        atoms = set(filter(None, problem.label(state).split("; ")))
        ours = [(action, problem.label(after)) for action, after, _ in problem.successors(state)]
        assert ours == list(moves_by_hand(schemas, atoms))
    by_atoms = sorted(states, key=problem.writer.atoms)
    assert sorted(states, key=problem.alphabetical) == by_atoms


def task(start="[On(A, B)]", goal="[On(B, A)]", action="name: Flip(x, y)", more=""):
    return f"kind: strips\nstart: {start}\ngoal: {goal}\nactions: [{{{action}}}]{more}"


@pytest.mark.parametrize(
    ("given", "line", "fault"),
    [
        (task(action="name: Flip(x), pre: [On(x, y)]"), 4, "`y` is no parameter"),
        (task(start="[On(x, B)]"), 4, "`x` is also an object"),
        (task(goal="[On(A)]"), 3, "1 argument here, but 2"),
        (task(goal="[on(B, A)]"), 3, "write `On`"),
        (task(start="[On(A, Table)]", goal="[On(Tabel, A)]"), 3, "one name mistyped"),
        (task(goal="[On(A, D)]"), 3, "only `goal` has `D`"),
        (task(action="name: F(x, y), pre: [Place(y)], add: [On(x, y)]"), 4, "has `Place`"),
        (task(start="[~On(A, B)]"), 2, "all else is false"),
        (task(goal="On(A, B) | On(B, A)"), 3, "is no literal"),
        (task(goal="[On(Top(A), B)]"), 3, "a function"),
        (task(action="name: F, add: [P], effect: [Q]"), 4, "this has both"),
        (task(action="name: F, cost: -1"), 4, "negative"),
        (task(action="name: F(x)}, {name: F(y)"), 4, "also the action"),
        (task(more="\nplan: [Flop(A, B)]"), 5, "is no action"),
        (task(more="\nplan: [Flip(A)]"), 5, "write it as `Flip(x, y)`"),
        (task(more="\nplan: [Flip(A, C)]"), 5, "`C` is no object"),
        (task(more="\nobjects: [A]"), 2, "not under `objects`"),
        (task(more="\nheuristic: h_ff"), 5, "means nothing"),
        (
            task(action="name: F(a, b, c, d, e)", more="\nobjects: A B C D E F G"),
            4,
            "10,000 ground",
        ),
    ],
)
def test_a_mistake_is_located(given, line, fault):
    found, message = refusal(given, "{algorithm: bfs}", "cost")
    assert (found, fault in message) == (line, True), message


def test_names_may_be_in_lower_case_with_hyphens():
    action = "name: go-to(x), effect: [not-at(x)]"
    problem = instance(task("[at(p-1)]", "not-at(p-1)", action, "\nplan: [(go-to p-1)]"))
    assert problem.label(problem.plan[0].after(problem.initial())) == "at(p-1); not-at(p-1)"


@pytest.mark.parametrize(
    ("heuristic", "estimate"),
    [("2 * h_add + 1", float("inf")), ("min(h_max, 4)", 4), ("0 * h_max + unmet", 1)],
)
def test_an_infinite_feature_goes_through_an_expression(heuristic, estimate):
    problem = instance(task(more=f"\nheuristic: {heuristic}"))
    assert problem.estimate(problem.initial()) == estimate


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Go(A, B), Light(B), Go(B, A)", "right"),
        ("(go a b) (light b) (go b a)", "right"),
        ("go(a,b) -> light(b) -> go(b,a)", "right"),
        ("1. Go(A,B)\n2. Light(B)\n3. Go(B,A)", "right"),
        ("{At(A)}, {At(B)}, {Lit(B), At(B)}, {At(A), Lit(B)}", "right"),
        ("[At(A)] [At(B)] [Lit(B); At(B)] [At(A) Lit(B)]", "right"),
        ("At(A) -> At(B) -> Lit(B), At(B) -> At(A), Lit(B)", "right"),
        ("At(A)\nAt(B)\nLit(B), At(B)\nAt(A), Lit(B)", "right"),
        ("At(A), At(B), Lit(B) & At(B), At(A) ∧ Lit(B)", "right"),
        ("At(A); At(B); Lit(B), At(B); At(A), Lit(B)", "right"),
        ("{Door(A,B), At(A), Door(B,A)} {At(B)} {at(b), lit(b)} {At(A), Lit(B)}", "right"),
        ("start, {start +At(B) −At(A)}, {At(B), Lit(B)}, {start +Lit(B)}", "right"),
        ("Go(A, B), Light(B)", "wrong"),
        ("Go(A, A), Light(B), Go(B, A)", "wrong"),
        ("{At(A)}, {At(B)}, {At(B), Lit(B)}, {Lit(B)}", "wrong"),
        ("{At(A)}, {At(B), Door(B, B)}, {At(B), Lit(B)}, {At(A), Lit(B)}", "wrong"),
        ("{At(A)}, {+At(B) -At(A)}, {+Lit(B)}, {+At(A) -At(B)}", "unreadable"),
    ],
)
def test_a_path_is_read_by_its_actions_or_its_atoms(text, verdict):
    lines = "|" + indent(f"\n{text}", "    ")
    assert grade(read(source(LAMPS, BFS, "path")), "q", "path", lines).verdict == verdict


@pytest.mark.parametrize(
    ("last", "verdict"),
    [
        ("[{(at b) (lit a)}]", "right"),
        ("{(at b) (lit a)}", "right"),
        ("[(and (at b) (lit a))]", "right"),
        ("(and (at b) (lit a))", "right"),
        ("[{(at b) (at a)}]", "wrong"),
    ],
)
def test_atoms_side_by_side_are_one_state(last, verdict):
    sheet = read(source({**LAMPS, "start": "At(A), Lit(A), Door(A, B)"}, ONE_STEP, "frontier"))
    assert grade(sheet, "q", "frontier", f"|\n    step 1: {last}").verdict == verdict


def test_an_empty_frontier_may_be_the_only_step():
    sheet = read(source({**LAMPS, "goal": "At(A)"}, {"algorithm": "uniform-cost"}, "frontier"))
    assert grade(sheet, "q", "frontier", "empty").verdict == "right"


def test_feedback_has_a_state_as_the_page_does():
    marked = grade(read(source(LAMPS, BFS, "order")), "q", "order", "At(B)")
    assert "you took {At(B)}, but a search begins with {At(A)}" in marked.reason


def test_what_leaves_no_plan_may_be_meant():
    assert answer({**LAMPS, "goal": "At(C)", "objects": "A B C"}, BFS, "cost") is None
    parts = [{"ask": "cost"}, {"given": {"start": "At(A), Lit(B)", "goal": "At(B)"}, "ask": "plan"}]
    assert "There is no plan" in words(source(LAMPS, parts=parts))


def test_a_plan_may_be_as_a_planner_prints_it():
    for lines in "0: (Flip A B) [1]\n1: (Flip B A) [1]\n; cost = 2", "Flip A B (1)\nFlip B A (1)":
        problem = instance(task(more=f"\nplan: |\n{indent(lines, '  ')}"))
        assert [action.name for action in problem.plan] == ["Flip(A, B)", "Flip(B, A)"]


def test_a_variant_differs_in_its_task_and_its_plan_undoes_nothing():
    given = {**LAMPS, "plan": "Light(A), Go(A, B)"}
    problem = read(source(given, None, "result")).problems[0].case.problem
    for seed in range(30):
        drawn = problem.vary(Dice(str(seed)), {}, thorough=True)
        if "At(A)" in drawn["start"] and len(drawn["start"]) == 3:
            if drawn["goal"] == ["Lit(B)", "~At(B)"]:
                assert drawn["plan"] == ["Light(A)", "Go(A, B)"]
            assert drawn["plan"] != ["Go(A, B)", "Go(B, A)"]


def test_a_variant_may_swap_objects_and_fails_for_one_lack():
    given = {**LAMPS, "goal": "Lit(A), Lit(B), ~At(B)", "plan": "Go(B, A)"}
    problem = read(source(given, None, "result")).problems[0].case.problem
    drawn = [problem.vary(Dice(str(seed)), {}, thorough=True) for seed in range(60)]
    assert ["At(B)", "Door(B, A)", "Door(A, B)"] in [each["start"] for each in drawn]
    for each in drawn:
        variant = read(source({**given, **each}, None, "result")).problems[0].case.problem
        assert sum(not variant.ground.holds(e, variant.initial()) for e in variant.plan[0].pre) == 1


def test_a_state_in_json_has_the_atoms_that_never_change():
    assert answer(LAMPS, BFS, "path")[-1] == "At(A); Door(A, B); Door(B, A); Lit(B)"


def test_a_node_shows_what_changed_since_its_parent():
    root = figures(source(LAMPS, BFS, "tree"))[0].picture
    child = root.children[0]
    assert (plain(root.lines[0]), plain(child.lines[0])) == ("{At(A)}", "+At(B) −At(A)")
    assert child.arc == "Go(A, B)"


def test_a_long_state_is_told_against_the_start():
    start = [f"Up(K{number})" for number in range(11)]
    actions = [{"name": "Press(k)", "delete": "Up(k)"}]
    given = {**LAMPS, "start": start, "goal": "~Up(K3)", "actions": actions}
    assert "{start −Up(K3)}" in words(source(given, BFS, "order"))


def test_a_part_with_another_start_repeats_only_that():
    parts = [{"ask": "cost"}, {"given": {"start": "At(B), Door(B, A)"}, "ask": "cost"}]
    page = words(source(LAMPS, BFS, parts=parts))
    assert [page.count(each) for each in ("Init(", "Goal(", "Precond")] == [2, 1, 1]


@pytest.mark.parametrize("seed", range(10))
def test_a_variant_has_a_plan(seed):
    problem = read(source(LAMPS, BFS, "cost")).problems[0].case.problem
    changes = problem.vary(Dice(str(seed)), {}, thorough=False)
    assert answer({**LAMPS, **changes}, BFS, "cost") is not None


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("plan", ["Go(A, B), Light(B), Go(B, A)", "Go(A, B), Light(A)"])
def test_a_variant_of_a_plan_is_valid_just_if_the_plan_is(plan, seed):
    given = {**LAMPS, "plan": plan}
    problem = read(source(given, None, "valid-plan")).problems[0].case.problem
    variant = {**given, **problem.vary(Dice(str(seed)), {}, thorough=False)}
    assert answer(variant, None, "valid-plan") == answer(given, None, "valid-plan")
