"""The edges of graphs and the borders of maps, as people type them."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import instance, read, refusal, typed, words


def graph(edges, more=""):
    return f"kind: graph\nstart: S\ngoal: G\nedges: {edges}\n{more}".strip()


def moves(given):
    problem = instance(given)
    return {
        node: {head: cost for _, head, cost in problem.successors(node)} for node in problem.names
    }


def answer_to(given, solve, ask):
    return read(typed(given, solve, ask)).answers()["q"][ask]


@pytest.mark.parametrize(
    "edges",
    [
        "[[S, A, 2], [A, G, 3]]",
        "[[S, A, 2], [A, S, 2], [A, G, 3], [G, A, 3]]",
        "[[S A 2], [A G 3]]",
        "[(S, A, 2), (A, G, 3)]",
        "[S -- A 2, A -- G 3]",
        "[S-A 2, A–G (3)]",
        "[S <-> A 2, A <-> G 3]",
        "S-A 2, A-G 3",
        "\n  - S, A, 2\n  - A, G, 3",
        "\n  - S - A: 2\n  - A - G: 3",
        "|\n  S A 2\n  A G 3",
        "{S-A: 2, A-G: 3}",
        "[{from: S, to: A, cost: 2}, {source: A, target: G, weight: 3}]",
        "{S: {A: 2}, A: {G: 3}}",
        "{S: {A: 2}, A: {S: 2, G: 3}, G: {A: 3}}",
        "{S: [[A, 2]], A: [(G, 3)]}",
        "\n  S: A 2\n  A: S(2), G(3)\n  G:",
        "\n  - S: [A: 2]\n  - A: [G: 3]",
    ],
)
def test_one_graph_in_many_spellings(edges):
    assert moves(graph(edges)) == {"S": {"A": 2}, "A": {"S": 2, "G": 3}, "G": {"A": 3}}


@pytest.mark.parametrize(
    "edges", ["[S -> A 2, A -> G 3]", "{S→A: 2, G <- A: 3}", "[[S->A, 2], [A->G, 3]]"]
)
def test_arrows_mean_directed(edges):
    assert moves(graph(edges)) == {"S": {"A": 2}, "A": {"G": 3}, "G": {}}


def test_a_two_headed_arrow_among_arrows_goes_both_ways():
    assert moves(graph("[S <-> A, A -> G]")) == {"S": {"A": 1}, "A": {"S": 1, "G": 1}, "G": {}}


def test_each_node_keeps_the_order_of_its_own_neighbors():
    given = graph("{S: [B, A], A: [G, S], B: S G, G: [B, A]}")
    assert [list(heads) for heads in map(moves(given).get, "SABG")] == [
        ["B", "A"],
        ["G", "S"],
        ["S", "G"],
        ["B", "A"],
    ]
    assert "S has B then A" in words(typed(given, "{algorithm: bfs}", "order"), WorksheetComposer)


def test_a_name_may_hold_a_space():
    given = "kind: graph\nstart: Arad\ngoal: Rimnicu Vilcea\nedges: [Arad -- Rimnicu Vilcea 220]"
    assert answer_to(given, "{algorithm: ucs}", "cost") == 220


def test_names_that_are_numbered_alike_have_no_cost():
    given = "kind: graph\nstart: Room 1\ngoal: Room 2\nedges: Room 1 -> Room 2"
    assert moves(given)["Room 1"] == {"Room 2": 1}


def test_nodes_may_be_numbers():
    assert moves("kind: graph\nstart: 1\ngoal: 2 3\nedges: {1: 2 3, 2: 3}")["1"] == {"2": 1, "3": 1}
    assert moves("kind: graph\nstart: 1\ngoal: 2\nedges: 1 -> 2 7")["1"] == {"2": 7}


def test_nodes_may_have_no_edge():
    assert answer_to(graph("[S-A]", "nodes: S A G"), "{algorithm: bfs}", "path") is None


def test_a_goal_left_out_of_the_heuristic_is_zero():
    assert instance(graph("[S-G]", "heuristic: {S: 1}")).estimate("G") == 0


@pytest.mark.parametrize("more", ["nodes: [S, a, A, G]", "heuristic: {S: 1, a: 1, A: 1}"])
def test_two_cases_are_two_nodes_where_both_are_listed(more):
    assert len(moves(graph("[S-a, a-A, A-G]", more))) == 4


@pytest.mark.parametrize(
    ("edges", "more", "line", "says"),
    [
        ("\n- [S, A, 2]\n- [A, G 3]\n- [S, G, 9]", "", 6, "has no cost, unlike the others"),
        ("\n- [S, A]\n- [A, G]\n- [S, G, 9]", "", 7, "has a cost, unlike 2 others"),
        ("\n- S -> A\n- A -- G", "", 6, "has no arrow"),
        ("[S -> G]", "directed: false", 4, "`directed` is false"),
        ("\n- [S, G, 2]\n- [G, S, 3]", "", 6, "costs 3, but 2 the other way"),
        ("\n- [S, A]\n- [a, G]", "", 6, "differ only in case"),
        ("[S-A, A-G]", "nodes: S G", 4, "`A` is not in `nodes`"),
        ("[S -2-> G]", "", 4, "not an edge"),
        ("[S -> A -> G 3]", "", 4, "not an edge"),
        ("[S-G-3]", "", 4, "the number 3 would be a node"),
        ("[S --3--> G]", "", 4, "the number 3 would be a node"),
        ("[S -> A B, A -> G, B -> G]", "", 4, "looks like several nodes"),
        ("{S: [G, 3]}", "", 4, "the number 3"),
        ("{S: {G:3}}", "", 4, "lacks a space"),
        ("[[“S”, “G”]]", "", 4, "curly quotes"),
        ("[S-G]", "heuristic: {S:4, G:0}", 5, "lacks a space"),
        ("[S-G]", "heuristic: {S: 4, G:0}", 5, "lacks a space"),
    ],
)
def test_a_slip_in_a_graph_is_named_at_its_line(edges, more, line, says):
    found = refusal(graph(edges, more), "{algorithm: bfs}")
    assert (found[0], says in found[1]) == (line, True), found


@pytest.mark.parametrize(
    "borders",
    [
        "{X: [Y], Y: [X, Z], Z: [Y], T: []}",
        "{X: Y, Y: X Z, Z: Y, T: }",
        "X-Y, Y-Z\nregions: X Y Z T",
    ],
)
def test_borders_by_region_or_as_text(borders):
    problem = instance(f"kind: map\ncolors: 2\nborders: {borders}")
    assert (list(problem.domains), problem.edges()) == (list("XYZT"), [("X", "Y"), ("Y", "Z")])


@pytest.mark.parametrize(
    ("borders", "says"),
    [
        ("[[X, Y], [y, Z]]", "only in case"),
        ("[[X, Y, Z]]", "a third name"),
        ("[X-Y, Y-Z, X Y Z]", "several regions"),
    ],
)
def test_a_slip_in_borders_is_named(borders, says):
    assert says in refusal(f"kind: map\ncolors: 2\nborders: {borders}", ask="solution")[1]
