import random
from collections import deque
from itertools import pairwise, permutations, product

import pytest

from tests import instances
from tests.helpers import answer, exact, figures, mistakes, nodes, source, words

INF = float("inf")
ALGORITHMS = ["astar", "greedy", "uniform-cost", "bfs", "dfs"]
DUPLICATES = ["keep", "path", "expanded", "discard", "cheaper"]
PUZZLE = {
    "kind": "sliding-puzzle",
    "start": "283/164/7_5",
    "goal": "123/8_4/765",
    "heuristic": "misplaced",
}
ROW = {
    "kind": "tile-row",
    "start": "BBWWE",
    "goal": "W before B",
    "heuristic": "positions(W) + positions(E) / 2",
}


def arcs(given):
    return [
        (a, b, c)
        for x, y, c in given["edges"]
        for a, b in ([(x, y)] if given["directed"] else [(x, y), (y, x)])
    ]


def true_costs(given):
    """Bellman-Ford, over the nodes that S reaches."""
    costs, reached = {**dict.fromkeys(given["heuristic"], INF), "G": 0}, {"S"}
    for _, (a, b, cost) in product(instances.NAMES, arcs(given)):
        costs[a] = min(costs[a], cost + costs[b])
        reached |= {b} if a in reached else set()
    return {name: costs[name] for name in reached}


def by_the_book(given, algorithm, duplicates, ties, successors, early, most):
    """The same rules over a plain list of paths, which is searched in full for each step."""
    h = given["heuristic"]
    frontier, order, best, closed = [(["S"], 0)], [], {"S": 0}, set()
    while frontier and len(order) < most:
        rank = {
            "astar": lambda p: p[1] + h[p[0][-1]],
            "greedy": lambda p: h[p[0][-1]],
            "uniform-cost": lambda p: p[1],
            "bfs": lambda p: len(p[0]),
            "dfs": lambda p: -len(p[0]),
        }[algorithm]
        tied = [p for p in frontier if rank(p) == min(map(rank, frontier))]
        path, g = {
            "oldest": tied[0],
            "newest": tied[-1],
            "alphabetical": min(tied, key=lambda p: p[0][-1]),
        }[ties]
        frontier.remove((path, g))
        if duplicates == "expanded" and path[-1] in closed:
            continue
        order.append(path[-1])
        if path[-1] == "G":
            return order, path
        closed.add(path[-1])
        moves = [(b, cost) for a, b, cost in arcs(given) if a == path[-1]]
        moves = sorted(moves) if "alphabetical" in successors else moves
        for name, cost in moves[:: -1 if "reverse" in successors else 1]:
            seen = {"keep": [], "path": path, "expanded": closed, "discard": best}.get(duplicates)
            if name in seen if seen is not None else g + cost >= best.get(name, INF):
                continue
            if early and name == "G":
                return order, [*path, name]
            if duplicates == "cheaper":
                frontier = [p for p in frontier if p[0][-1] != name]
            best[name] = g + cost
            frontier.append(([*path, name], g + cost))
    return order, None


@pytest.mark.parametrize(("algorithm", "duplicates"), list(product(ALGORITHMS, DUPLICATES)))
def test_every_setting_agrees_with_a_naive_search(algorithm, duplicates):
    rng = random.Random(algorithm + duplicates)
    orders = ["listed", "reversed", "alphabetical", "reverse-alphabetical"]
    for ties, successors, test in product(
        ["oldest", "newest", "alphabetical"], orders, ["removal", "generation"]
    ):
        given = instances.graph(rng)
        solve = {
            "algorithm": algorithm,
            "duplicates": duplicates,
            "ties": ties,
            "successors": successors,
        }
        got = answer(
            given, {**solve, "goal-test": test, "expansions": 25}, ["order", "path", "frontier"]
        )
        expected = by_the_book(
            given, algorithm, duplicates, ties, successors, test == "generation", 25
        )
        assert (got["order"], got["path"]) == expected
        if duplicates != "expanded":  # where a node at the front may be dropped instead
            assert [waiting[0] for waiting in got["frontier"][:-1]] == got["order"][1:]


@pytest.mark.parametrize("seed", range(60))
def test_verdicts_and_costs_match_bellman_ford(seed):
    given = instances.graph(rng := random.Random(seed))
    costs = true_costs(given)
    if seed % 2:
        given["heuristic"].update(
            {name: rng.randint(0, min(cost, 20)) for name, cost in costs.items()}
        )
    h, cheapest = given["heuristic"], None if costs["S"] == INF else costs["S"]
    assert answer(given, None, "admissible") == all(h[name] <= cost for name, cost in costs.items())
    assert answer(given, None, "consistent") == all(
        h[a] <= c + h[b] for a, b, c in arcs(given) if a in costs
    )
    assert answer(given, {"algorithm": "ucs"}, "cost") == cheapest
    for duplicates in DUPLICATES[1:]:
        got = answer(given, {"algorithm": "astar", "duplicates": duplicates}, ["cost", "optimal"])
        assert got["cost"] == cheapest or not got["optimal"]
        assert got["optimal"] or not (seed % 2 and duplicates in ("path", "cheaper"))
    shortest = answer(given, {"algorithm": "bfs"}, "path")
    assert len(answer(given, {"algorithm": "ids"}, "path") or ()) == len(shortest or ())


def distances(goal, width):
    found, queue = {goal: 0}, deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index("_")
        for i, tile in enumerate(board):
            if abs(i // width - blank // width) + abs(i % width - blank % width) == 1:
                after = board.translate({ord(tile): "_", ord("_"): tile})
                if after not in found:
                    found[after] = found[board] + 1
                    queue.append(after)
    return found


@pytest.mark.parametrize("width", [2, 3, 6])
def test_puzzles_cost_what_breadth_first_says_and_parity_is_right(width):
    truth = distances("12345_", width)

    def typed(board):
        return [list(board[i : i + width]) for i in range(0, 6, width)]

    for tiles in random.Random(width).sample(list(permutations("12345_")), 40):
        for heuristic in ("manhattan", "misplaced / 2"):
            given = {
                "kind": "sliding-puzzle",
                "start": typed(tiles),
                "goal": typed("12345_"),
                "heuristic": heuristic,
            }
            assert answer(given, {"algorithm": "astar"}, "cost") == truth.get("".join(tiles))
        # The proof that discarding is safe under half the heuristic.
        got = answer(given, {"algorithm": "astar", "duplicates": "discard"}, ["cost", "optimal"])
        assert got == {"cost": truth.get("".join(tiles)), "optimal": True}


def test_an_unsolvable_puzzle_needs_no_search():
    given = {**PUZZLE, "start": "213/8_4/765"}
    assert answer(given, {"algorithm": "bfs"}, "path", search=1) is None
    assert "1 inversion, an odd number" in words(source(given, {"algorithm": "bfs"}, "path"))


@pytest.mark.parametrize(
    "heuristic",
    ["manhattan", "0.5 * misplaced", "max(misplaced, manhattan)", "(manhattan + misplaced) / 2"],
)
def test_known_forms_are_proved_without_a_walk(heuristic):
    got = answer(
        {**PUZZLE, "heuristic": heuristic}, None, ["admissible", "consistent", "optimal"], search=1
    )
    assert all(got.values())


@pytest.mark.parametrize(
    ("heuristic", "verdict"),
    [("manhattan + misplaced", False), ("manhattan - misplaced", True), ("1", False)],
)
def test_other_forms_are_checked_state_by_state(heuristic, verdict):
    given = {
        "kind": "sliding-puzzle",
        "start": "_12/345",
        "goal": "12_/345",
        "heuristic": heuristic,
    }
    assert answer(given, None, "admissible") is verdict


def test_a_doubled_heuristic_gets_a_counterexample():
    text = words(
        source({**PUZZLE, "heuristic": "2 * misplaced"}, {"algorithm": "astar"}, "optimal")
    )
    assert "No, A* is not guaranteed" in text
    assert "= 2, but the path" in text


def test_the_assignments_own_estimate():
    assert (
        answer({**ROW, "start": "WBWEB"}, {"algorithm": "astar", "expansions": 1}, "tree")["h"] == 6
    )


def test_row_costs_and_listed_goals():
    given = {
        "kind": "tile-row",
        "start": "BWE",
        "goal": ["EWB"],
        "costs": [1, 5],
        "heuristic": "inversions",
    }
    assert answer(given, {"algorithm": "astar"}, ["path", "cost"]) == {
        "path": ["BWE", "EWB"],
        "cost": 5,
    }
    assert answer({**given, "costs": [1]}, {"algorithm": "astar"}, "path") is None


LOSSY = {
    "kind": "graph",
    "directed": True,
    "start": "S",
    "goal": "G",
    "edges": [["S", "B", 5], ["S", "A", 1], ["A", "B", 1], ["B", "G", 1]],
    "heuristic": {"S": 0, "A": 0, "B": 0, "G": 0},
}


def test_the_page_gives_both_costs_when_duplicates_lose_the_cheapest_path():
    solve = {"algorithm": "astar", "duplicates": "discard"}
    assert "it costs 6, and the cheapest costs 3" in words(source(LOSSY, solve, "path"))
    assert answer(LOSSY, solve, "optimal") is False
    assert "not the cheapest" not in words(source(LOSSY, {"algorithm": "astar"}, "path"))


def test_a_replaced_node_is_drawn_but_is_not_in_the_json_tree():
    assert [n["label"] for n in nodes(answer(LOSSY, {"algorithm": "ucs"}, "tree"))] == [
        "S",
        "A",
        "B",
        "G",
    ]
    tree = figures(source(LOSSY, {"algorithm": "ucs"}, "tree"))[-1].picture
    assert [node.lines[-1] for node, _ in tree.walk() if node.faded] == ["replaced"]


def test_depth_limits_and_rounds():
    actions = [
        {"name": "left", "set": {"k": "2 * k"}},
        {"name": "right", "set": {"k": "2 * k + 1"}},
    ]
    given = {"kind": "rules", "start": {"k": 1}, "goal": "k == 6", "actions": actions}
    got = answer(given, {"algorithm": "depth-limited", "depth": 1}, ["order", "expanded", "path"])
    assert got == {"order": ["1", "2", "3"], "expanded": ["1"], "path": None}
    assert (
        "".join(answer(given, {"algorithm": "iterative-deepening"}, "order"))
        == "1" + "123" + "124536"
    )
    assert len(figures(source(given, {"algorithm": "iterative-deepening"}, "tree"))) == 3


def test_missionaries_and_cannibals_take_eleven_crossings():
    actions = [
        {"name": f"{m}m{c}c", "set": {"m": f"m - b * {m}", "c": f"c - b * {c}", "b": "-b"}}
        for m, c in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)]
    ]
    legal = "0 <= m <= 3 and 0 <= c <= 3 and (m == 0 or m == 3 or m == c)"
    given = {
        "kind": "rules",
        "start": {"m": 3, "c": 3, "b": 1},
        "goal": "m + c == 0",
        "legal": legal,
        "actions": actions,
    }
    assert answer(given, {"algorithm": "bfs"}, "cost") == 11


def test_a_counterexample_is_found_in_an_endless_space():
    given = {
        "kind": "rules",
        "start": {"k": 0},
        "goal": "k == 3",
        "actions": [{"name": "up", "set": {"k": "k + 1"}}],
    }
    assert answer({**given, "heuristic": "2 * abs(3 - k)"}, None, "admissible") is False


def test_grid_paths_are_shortest_and_avoid_walls():
    given = {"kind": "grid", "picture": "S#G\n.#.\n...\n", "heuristic": "manhattan"}
    got = answer(given, {"algorithm": "astar"}, ["path", "cost"])
    cells = [tuple(map(int, cell.split(","))) for cell in got["path"]]
    assert exact(got["cost"]) == 6
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))


def test_a_loop_is_named_when_the_limit_stops_it():
    given = {"kind": "graph", "start": "S", "goal": "G", "edges": [["S", "A"], ["A", "G"]]}
    (found,) = mistakes(
        source(given, {"algorithm": "dfs", "duplicates": "keep"}, "path"), search=1000
    )
    assert all(word in found.message for word in ("part q", "limit of 1,000", "loop", "duplicates"))
