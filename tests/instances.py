"""Instances as a sheet would give them: seeded random ones, and a few that many tests share."""

from itertools import combinations

NAMES = "SABCDEFG"


def graph(rng, directed=None):
    pairs = list(combinations(NAMES, 2))
    chosen = {
        ("S", rng.choice("ABC")),
        (rng.choice("DEF"), "G"),
        *rng.sample(pairs, rng.randint(5, 12)),
    }
    edges = [[a, b, rng.randint(1, 9)] for a, b in sorted(chosen)]
    rng.shuffle(edges)
    heuristic = {name: rng.randint(0, 8) * (name != "G") for edge in edges for name in edge[:2]}
    directed = rng.random() < 0.5 if directed is None else directed
    return {
        "kind": "graph",
        "start": "S",
        "goal": "G",
        "edges": edges,
        "directed": directed,
        "heuristic": heuristic,
    }


def csp(rng):
    variables = {name: rng.sample(range(1, 6), rng.randint(2, 4)) for name in "ABCDE"}
    forms = [
        "{} < {}",
        "{} != {}",
        "{} != {}",
        "abs({} - {}) != 1",
        "{} + {} >= {}",
        "{} != 2",
        "({} + {}) % 2 == 0",
    ]
    constraints = [
        rng.choice(forms).format(*rng.sample("ABCDE", 3)) for _ in range(rng.randint(2, 6))
    ]
    given = {"kind": "csp", "variables": variables, "constraints": constraints}
    if rng.random() < 0.3:
        given["assigned"] = {name: rng.choice(variables[name]) for name in rng.sample("ABCDE", 2)}
    return given


def region_map(rng):
    rows = [[rng.choice("12345.") for _ in range(4)] for _ in range(3)]
    rows[0][0] = "1"
    return {
        "kind": "map",
        "colors": ["black", "gray", "red", "blue"][: rng.randint(2, 4)],
        "picture": rows,
    }


def game_tree(rng, depth=4, top=True):
    if not depth or (not top and rng.random() < 0.2):
        return rng.randint(-3, 3)
    return [game_tree(rng, depth - 1, False) for _ in range(rng.randint(1, 3))]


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


LOSSY = {
    "kind": "graph",
    "directed": True,
    "start": "S",
    "goal": "G",
    "edges": [["S", "B", 5], ["S", "A", 1], ["A", "B", 1], ["B", "G", 1]],
    "heuristic": {"S": 0, "A": 0, "B": 0, "G": 0},
}


AUSTRALIA = {
    "kind": "map",
    "colors": ["red", "green", "blue"],
    "regions": ["WA", "NT", "Q", "NSW", "V", "SA", "T"],
    "borders": [
        pair.split("-")
        for pair in ["WA-NT", "WA-SA", "NT-SA", "NT-Q", "SA-Q", "SA-NSW", "SA-V", "Q-NSW", "NSW-V"]
    ],
}
