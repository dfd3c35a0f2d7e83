"""Graphs to draw: the textbook's, and seeded random ones."""

from itertools import combinations
from random import Random

from generator.document.figures import Edge, Graph, Vertex

# Russell and Norvig's map: each city's position, and its distance from Bucharest.
CITIES = {
    "Arad": (91, 492, 366), "Bucharest": (400, 327, 0), "Craiova": (253, 288, 160),
    "Drobeta": (165, 299, 242), "Eforie": (562, 293, 161), "Fagaras": (305, 449, 176),
    "Giurgiu": (375, 270, 77), "Hirsova": (534, 350, 151), "Iasi": (473, 506, 226),
    "Lugoj": (165, 379, 244), "Mehadia": (168, 339, 241), "Neamt": (406, 537, 234),
    "Oradea": (131, 571, 380), "Pitesti": (320, 368, 100), "Rimnicu_Vilcea": (233, 410, 193),
    "Sibiu": (207, 457, 253), "Timisoara": (94, 410, 329), "Urziceni": (456, 350, 80),
    "Vaslui": (509, 444, 199), "Zerind": (108, 531, 374),
}  # fmt: skip
ROADS = """Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Zerind Oradea 71, Oradea Sibiu 151,
Timisoara Lugoj 111, Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120,
Craiova Rimnicu_Vilcea 146, Craiova Pitesti 138, Sibiu Fagaras 99, Sibiu Rimnicu_Vilcea 80,
Rimnicu_Vilcea Pitesti 97, Fagaras Bucharest 211, Pitesti Bucharest 101, Bucharest Giurgiu 90,
Bucharest Urziceni 85, Urziceni Hirsova 98, Hirsova Eforie 86, Urziceni Vaslui 142,
Vaslui Iasi 92, Iasi Neamt 87"""
AUSTRALIA = "SA WA, SA NT, SA Q, SA NSW, SA V, WA NT, NT Q, Q NSW, NSW V, T"
EXAM = "S A 1, S B 5, S G 12, A C 4, B C 1, C G 2"


def graph_of(text: str, directed: bool = False, notes=None, positions=None) -> Graph:
    """From `A B 3, B C, D`: edges with or without a cost, and lone vertices."""
    items = [item.split() for item in text.split(",")]
    names = list(dict.fromkeys(name for item in items for name in item[:2]))
    vertices = tuple(
        Vertex(
            name.replace("_", " "),
            note=f"ℎ = {notes[name]}" if notes else "",
            double=name in ("G", "Bucharest"),
            position=positions[name] if positions else None,
        )
        for name in names
    )
    edges = tuple(
        Edge(names.index(item[0]), names.index(item[1]), *item[2:]) for item in items if item[1:]
    )
    return Graph(vertices, edges, directed)


def romania(estimates: bool, positions: bool = False) -> Graph:
    notes = {name: h for name, (_, _, h) in CITIES.items()} if estimates else None
    places = {name: (x, y) for name, (x, y, _) in CITIES.items()} if positions else None
    return graph_of(ROADS, notes=notes, positions=places)


def complete(count: int) -> Graph:
    return graph_of(",".join(f"Q{a} Q{b}" for a, b in combinations(range(count), 2)))


def square_grid(side: int, unit: float = 1) -> Graph:
    cells = [(x, y) for x in range(side) for y in range(side)]
    steps = [(a, b) for a, b in combinations(cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    text = ",".join(f"{a[0]}{a[1]} {b[0]}{b[1]} {cost}" for cost, (a, b) in enumerate(steps, 100))
    return graph_of(text, positions={f"{x}{y}": (x * unit, y * unit) for x, y in cells})


def random_graph(seed: int, vertices: int, edges: int, long_names: bool = True) -> Graph:
    """Connected, with a different cost on each edge. Odd seeds are directed."""
    dice = Random(seed)
    directed = seed % 2 == 1
    pairs = {(dice.randrange(head), head) for head in range(1, vertices)}
    while len(pairs) < edges:
        pair = dice.sample(range(vertices), 2)
        pairs.add(tuple(pair if directed else sorted(pair)))
    names = [chr(ord("A") + number) for number in range(vertices)]
    if long_names:
        names = [f"{dice.choice(list(CITIES))}_{name}".replace("_", " ") for name in names]
    costs = dice.sample(range(1, 300 if long_names else edges + 1), edges)
    return Graph(
        tuple(Vertex(name, f"ℎ = {dice.randrange(400 if long_names else 10)}") for name in names),
        tuple(Edge(*pair, str(cost)) for pair, cost in zip(sorted(pairs), costs, strict=True)),
        directed,
    )
