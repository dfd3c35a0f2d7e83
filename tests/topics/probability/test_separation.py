"""d-separation and the count of parameters: verdicts, working and typed answers."""

import random
from itertools import combinations, pairwise, permutations

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure
from generator.topics.probability.solvers.separation import Separation
from tests.helpers import answer, document, figures, read, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.samples import grade

DIAMOND = {"kind": "bayes-net", "edges": "A -> B -> D -> E, A -> C -> D"}


def random_question(seed, most=9):
    rng = random.Random(seed)
    net = random_net(rng, rng.randint(4, most), rng.choice([0.2, 0.4, 0.6]))
    names = rng.sample(net.names, len(net.names))
    first, second, rest = names[: rng.randint(1, 2)], names[2 : rng.randint(3, 4)], names[4:]
    observed = [name for name in rest if rng.random() < 0.5]
    return Separation(net, tuple(first), tuple(second), tuple(observed))


def apart_in_the_moral_graph(question):
    net = question.net
    kept = {*question.first, *question.second, *question.observed}
    for _ in net.names:
        kept |= {parent for name in kept for parent in net[name].parents}
    edges = [{*pair} for name in kept for pair in combinations((name, *net[name].parents), 2)]
    reached = set(question.first)
    for _ in net.names:
        reached |= {name for edge in edges if edge & reached for name in edge} - question.observed
    return not reached & set(question.second)


def is_path(net, names):
    return all(a in net[b].parents or b in net[a].parents for a, b in pairwise(names))


def test_the_verdict_agrees_with_the_moral_graph_and_its_path_is_active():
    verdicts = set()
    for question in map(random_question, range(1500)):
        path = question.active_path
        verdicts.add(path is None)
        assert (path is None) == apart_in_the_moral_graph(question)
        if path:
            assert len(set(path)) == len(path) and is_path(question.net, path)
            assert path[0] in question.first and path[-1] in question.second
            assert all(triple.is_active for triple in question.triples(path))
    assert verdicts == {True, False}


def test_all_paths_are_found_and_are_blocked_just_when_the_verdict_says_so():
    for seed in range(150):
        question = random_question(seed, most=7)
        others = set(question.net.names) - {*question.first, *question.second}
        middles = [way for size in range(len(others) + 1) for way in permutations(others, size)]
        ways = [(a, *way, b) for a in question.first for b in question.second for way in middles]
        paths = sorted(way for way in ways if is_path(question.net, way))
        assert sorted(question.paths()) == paths
        active = [path for path in paths if all(t.is_active for t in question.triples(path))]
        assert bool(active) == bool(question.active_path)


@pytest.mark.parametrize(
    ("between", "observed", "says"),
    [
        ("B, C", [], "The fork at A is open, since it is not observed."),
        ("B, C", ["A", "E"], "The collider at D is open, since its descendant E is observed."),
        ("B, C", ["A"], "B → D ← C | collider; neither D nor a descendant is observed"),
        ("A, E", ["D"], "Both paths are blocked."),
        ([["A", "B"], "E"], ["D"], "Both paths are blocked."),
        ("A, E", [], "The chains at B and D are open"),
        ("D, E", ["A"], "Nothing can block the edge D → E."),
        ([["A", "B"], "E"], ["D"], "{A, B} and E are d-separated given D"),
    ],
)
def test_the_working_says_why(between, observed, says):
    given = {**DIAMOND, "between": between, "observed": observed}
    assert says in words(source(given, None, "d-separated"))


def test_many_blocked_paths_get_a_bare_copy_with_their_own_shading():
    sheet = """problems:
- given: {kind: bayes-net, edges: "A -> B -> E, A -> C -> E, A -> D -> E", between: [A, E]}
  parts:
  - {given: {observed: [B, C, D]}, ask: d-separated}
  - {given: {observed: [B]}, ask: d-separated}
"""
    shaded = [[oval.name for oval in each.picture.ovals if oval.shaded] for each in figures(sheet)]
    assert shaded == [[], ["B", "C", "D"], ["B"]]
    assert "All 3 paths in Figure 2 are blocked." in words(sheet)


def test_only_the_key_has_the_active_path_heavy():
    sheet = """problems:
- given: {kind: bayes-net, edges: "A -> C <- B, C -> D", between: [A, B]}
  parts: [{given: {observed: [D]}, ask: d-separated}, {ask: d-separated}]
"""
    _, copy = (figure.picture for figure in figures(sheet))
    assert {oval.name for oval in copy.ovals if oval.heavy} == {"A", "B", "C"}
    assert {copy.ovals[edge.tail].name for edge in copy.edges if edge.heavy} == {"A", "B"}
    blocks = document(sheet, WorksheetComposer).blocks
    _, blank = (block.picture for block in blocks if isinstance(block, Figure))
    assert [oval.name for oval in blank.ovals if oval.shaded] == ["D"]
    assert not any(each.heavy for each in (*blank.ovals, *blank.edges))


def test_a_problem_of_many_parts_draws_its_net_once():
    given = {"kind": "bayes-net", "edges": "A -> B -> C -> D -> E -> F -> G", "between": "A, G"}
    parts = [{"given": {"observed": name}, "ask": "d-separated"} for name in "BCDEF"]
    assert len(figures(source(given, parts=parts))) == 1


def test_variables_with_no_path_are_separated():
    given = {"kind": "bayes-net", "variables": ["A", "B"], "between": ["A", "B"]}
    assert "No path joins them." in words(source(given, None, "d-separated"))


def test_very_many_paths_give_way_to_what_active_paths_reach():
    edges = [f"X{i} -> {side}{i} -> X{i + 1}" for i in range(40) for side in "LR"]
    given = {"kind": "bayes-net", "edges": edges, "between": ["X0", "X40"], "observed": ["X1"]}
    text = words(source(given, None, "d-separated"))
    assert "reach only L₀ and R₀ among the unobserved" in text
    assert "more than 12 paths" in text


def test_a_net_is_drawn_once_and_shaded_only_if_its_parts_agree():
    sheet = """problems:
- given: {kind: bayes-net, variables: {A: 0.5, B: {parents: A, p: [0.2, 0.3]}, C: 0.1}}
  parts:
  - {given: {between: [A, C], observed: B}, ask: d-separated}
  - {given: {between: %s}, ask: d-separated}
"""
    for other, shaded in (("[C, A], observed: [B]", ["B"]), ("[B, C]", [])):
        figure, *copies = figures(sheet % other)
        assert len(copies) == (0 if shaded else 1)
        assert [oval.name for oval in figure.picture.ovals if oval.shaded] == shaded


def test_a_worksheet_states_the_question_and_the_values():
    variables = {"A": {"values": 3}, "B": {"parents": "A"}, "C": {"parents": "B"}}
    given = {"kind": "bayes-net", "variables": variables, "between": "A, C", "observed": "B"}
    text = words(source(given, None, ["d-separated", "parameters"]), WorksheetComposer)
    assert "A has the values 1, 2 and 3. B and C are each true or false." in text
    assert "Are A and C d-separated given B?" in text


@pytest.mark.parametrize("seed", range(10))
def test_the_parameters_are_all_entries_but_one_in_each_row(seed):
    net = random_net(random.Random(seed), 6)
    free = sum(len(row) - 1 for variable in net.variables for row in variable.rows)
    assert answer({"kind": "bayes-net", "variables": as_variables(net)}, None, "parameters") == free


def verdict(given, ask, typed):
    return grade(read(source({**DIAMOND, **given}, None, ask)), "q", ask, typed)


SEPARATED = (
    "yes ¦ True ¦ Y ¦ independent ¦ Independent. ¦ conditionally independent given A ¦ guaranteed"
    " ¦ guaranteed to be independent ¦ d-separated ¦ They are d separated ¦ B ⊥ C | A ¦ B _|_ C"
    " ¦ not d-connected ¦ no active path ¦ all paths are blocked ¦ yes, no active path"
    " ¦ Yes: B and C are d-separated given A, so they are independent. ¦ yes (fork blocked)"
    " ¦ A blocks the fork, so independent ¦ Guaranteed true ¦ B is independent of C given A"
)
CONNECTED = (
    "no ¦ False ¦ dependent ¦ not independent ¦ Not guaranteed ¦ not guaranteed to be independent"
    " ¦ d-connected ¦ not d-separated ¦ they aren't independent ¦ not necessarily independent"
    " ¦ may be dependent ¦ no, B <- A -> C is active ¦ active path via A ¦ B ⊥̸ C | A"
    " ¦ No: B and C are not d-separated given A, so they may be dependent. ¦ no guarantee"
    " ¦ independence is not guaranteed ¦ B and C are not conditionally independent"
    " ¦ no, there is an active path"
)
UNCLEAR = (
    "yes or no ¦ yes/no ¦ yes, dependent ¦ no, independent ¦ maybe ¦ never independent ¦ no idea"
    " ¦ independent or dependent ¦ none is independent ¦ yes, no ¦ independent (not) ¦ independent?"
    " ¦ neither is d-separated ¦ not dependent, not independent ¦ independent given A is false"
    " ¦ independent given A but dependent given D ¦ it is not true that they are independent"
)


@pytest.mark.parametrize("observed", [])
def test_no_word_for_independence_has_its_meaning_flipped(observed):
    given = {"between": ["B", "C"], "observed": observed}
    right, wrong = (SEPARATED, CONNECTED) if observed else (CONNECTED, SEPARATED)
    for expected, texts in (("right", right), ("wrong", wrong), ("unreadable", UNCLEAR)):
        found = {text: verdict(given, "d-separated", text).verdict for text in texts.split(" ¦ ")}
        assert {text: each for text, each in found.items() if each != expected} == {}


@pytest.mark.parametrize(
    "typed",
    [
        "11",
        "1+2+4+2+2 = 11",
        "1 + 2 + 4 + 2 + 2",
        "11 parameters",
        "The net has 11 free parameters.",
        "2^0 + 3*2^1 + 2^2 = 11",
        "11 (1 + 2 + 4 + 2 + 2)",
        "1+2+4+2+2 = 11 independent parameters",
    ],
)
def test_a_count_of_parameters_is_read(typed):
    assert verdict({}, "parameters", typed).is_right


@pytest.mark.parametrize(("typed", "says"), [("22", "every entry"), ("31", "full joint")])
def test_the_usual_miscounts_are_named(typed, says):
    assert says in str(verdict({}, "parameters", typed))
