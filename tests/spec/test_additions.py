"""`add`: a part that extends the instance above it."""

from random import Random

import pytest

from tests.helpers import mistakes, read, words

GRAPH = "kind: graph, start: S, goal: G"
CSP = "kind: csp, variables: {Left: 1..3, Right: 1..3}, constraints: [Left < Right]"
NET = "kind: bayes-net, variables: {Frost: 0.2, Late: {parents: [Frost], p: [0.5, 0.1]}}"


def sheet(above, *below):
    """Each `given` is in a part of the one before, on a line of its own from line 2."""
    lines = [f"- given: {{{given}}}" for given in (above, *below)]
    nested = (f"{'  ' * depth}{line}" for depth, line in enumerate(lines))
    text = "problems:\n" + next(nested)
    for line in nested:
        text += f"\n{line[: line.index('-')]}parts:\n{line}"
    return text


def extended(above, *below):
    return list(read(sheet(above, *below)).walk())[-1].case.problem


@pytest.mark.parametrize(
    ("above", "added", "whole"),
    [
        ("[[S, A, 1], [A, G, 2]]", "[[S, G, 9], [A, S, 4]]", "[[S, A, 4], [A, G, 2], [S, G, 9]]"),
        ("'S-A 1; A-G 2'", "{G: {A: 5}}", "[[S, A, 1], [A, G, 5]]"),
        ("{S: {A: 1}, A: {S: 1, G: 2}, G: {A: 2}}", "S -- A 3", "[[S, A, 3], [A, G, 2]]"),
        ("{S: [A], A: [S, G], G: [A]}", "[[S, G]]", "{S: [A, G], A: [S, G], G: [A, S]}"),
        ("[S -> A 1, A -> G 2]", "[A -> S 3]", "[S -> A 1, A -> G 2, A -> S 3]"),
        ("[S <-> A 1, A -> G 2]", "[A -> S 3]", "[S -> A 1, A -> S 3, A -> G 2]"),
        ("[S -> A 1, A -> G 2]", "[A <-> S 3]", "[S -> A 3, A -> G 2, A -> S 3]"),
        ("[[S, G, 1]], directed: true", "[[G, S, 2]]", "[S -> G 1, G -> S 2]"),
    ],
)
def test_edges_are_added_in_any_notation(above, added, whole):
    graph = extended(f"{GRAPH}, edges: {above}", f"add: {{edges: {added}}}")
    assert graph.leaving == extended(f"{GRAPH}, edges: {whole}").leaving


@pytest.mark.parametrize("seed", range(40))
def test_adding_edges_is_as_updating_a_table_of_them(seed):
    rng = Random(seed)
    directed = seed % 2 == 0
    ends = tuple if directed else frozenset

    def draw():
        pairs = (rng.sample("SABG", 2) for _ in range(4))
        return {ends(pair): [*pair, rng.randint(1, 9)] for pair in pairs}

    tables = [draw() | {ends("SG"): ["S", "G", 20]}, draw(), draw()]
    first, *others = (f"edges: {list(table.values())}" for table in tables)
    graph = extended(f"{GRAPH}, directed: {directed}, {first}", *(f"add: {{{e}}}" for e in others))
    whole = tables[0] | tables[1] | tables[2]
    assert [(ends(arc[:2]), arc.cost) for arc in graph.arcs] == [
        (pair, edge[2]) for pair, edge in whole.items()
    ]


def test_variables_are_replaced_in_place_and_constraints_go_last():
    csp = extended(CSP, "add: {variables: {'X, Y': 1..2, Left: [2]}}", "add: {constraints: X > Y}")
    assert list(csp.domains.items()) == [
        ("Left", (2,)), ("Right", (1, 2, 3)), ("X", (1, 2)), ("Y", (1, 2)),
    ]  # fmt: skip
    assert [rule.text for rule in csp.rules] == ["Left < Right", "X > Y"]


def test_a_sibling_and_a_part_that_replaces_the_key_have_nothing_of_it():
    loaded = read("""problems:
- given: {kind: logic, kb: P => Q, query: Q}
  each: {ask: entails}
  parts:
  - {given: {add: {premises: P}}, parts: [{ask: entails}, {given: {kb: P}, ask: entails}]}
  - {}
""")
    assert [found["entails"] for found in loaded.answers().values()] == [True, True, False, False]


def test_a_net_gains_a_variable_and_changes_a_table():
    net = extended(NET, "add: {variables: {Cross: {parents: Late, p: [1, 0]}, Frost: 1}}").net
    whole = NET.replace("0.2", "1")[:-1] + ", Cross: {parents: Late, p: [1, 0]}}"
    assert net.variables == extended(whole).net.variables


def test_a_net_and_a_map_gain_edges():
    net = extended("kind: bayes-net, edges: [[A, B]]", "add: {arcs: B -> C}").net
    assert net["C"].parents == ("B",)
    regions = extended("kind: map, colors: 3, borders: [[A, B]]", "add: {borders: [[B, A], B-C]}")
    assert regions.pairs == [("A", "B"), ("B", "C")]


@pytest.mark.parametrize(
    ("above", "below", "says"),
    [
        (CSP, "add: {variables: {Rihgt: 1..2}}", "look like one name mistyped"),
        (NET, "add: {variables: {frost: 0.5}}", "differ only in case"),
        (f"{GRAPH}, edges: [[S, Depot], [Depot, G]]", "add: {edges: [[S, Depto]]}", "mistyped"),
        ("kind: logic, kb: [Raining => Wet]", "add: {kb: Raning}", "mistyped"),
        (CSP, "add: {constraints: [Z > 1]}", "`Z` means nothing"),
        (CSP, "constraints: [], add: {constraints: [Left > 1]}", "both replaces"),
        (CSP, "add: {assigned: {Left: 1}}", "extends only `variables` and `constraints`"),
        (CSP, "add: {constrants: [Left > 1]}", "did you mean `constraints`"),
        (CSP, "add: [Left > 1]", "should be a mapping"),
        (CSP, "add: {}", "`add` is empty"),
        (CSP, f"{CSP}, add: {{variables: {{X: 1..2}}}}", "nothing to add to"),
        (CSP, "add: {variables: {X1..X199: 1..2}}", "limit of 200"),
        ("kind: csp", "add: {variables: {X: 1..2}}", "no part above has `variables`"),
        ("kind: queens, n: 4", "add: {constraints: [Q1 > 1]}", "takes no `add`"),
        (NET, "add: {edges: [Late -> Cross]}", "no part above lists edges"),
        (f"{GRAPH}, edges: [[S, G]]", "add: {edges: [G -> S]}", "has an arrow, unlike"),
        (f"{GRAPH}, edges: [S -> G]", "add: {edges: [[S, G]]}", "has no arrow, unlike"),
        (f"{GRAPH}, edges: [[S, G, 1]]", "add: {edges: [[S, G, 2], [G, S, 3]]}", "added twice"),
    ],
)
def test_a_mistake_in_it_is_told_once_on_its_line(above, below, says):
    (found,) = mistakes(sheet(above, below))
    assert found.place.line == 4
    assert says in found.message


def test_a_part_prints_only_the_formulas_that_it_adds():
    page = words(sheet("kind: logic, kb: [Dark, Late]", "add: {kb: [Cold]}"))
    assert page.count("Dark") == 1
    assert "also has: 3. " in page


def test_it_needs_a_given_above():
    (found,) = mistakes(sheet("add: {kb: P}"))
    assert "no part above has a `given`" in found.message
