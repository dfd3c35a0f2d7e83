"""Slow and simple answers to questions on a graph, which share no code with the solvers."""

from itertools import product
from typing import NamedTuple

from tests import instances

INF = float("inf")


def arcs(given):
    """Each edge, in each direction in which it can be used."""
    found = []
    for a, b, cost in given["edges"]:
        found.append((a, b, cost))
        if not given["directed"]:
            found.append((b, a, cost))
    return found


def true_costs(given):
    """Bellman-Ford, over the nodes that S reaches."""
    costs = {**dict.fromkeys(given["heuristic"], INF), "G": 0}
    reached = {"S"}
    for _, (a, b, cost) in product(instances.NAMES, arcs(given)):
        costs[a] = min(costs[a], cost + costs[b])
        if a in reached:
            reached.add(b)
    return {name: costs[name] for name in reached}


class Path(NamedTuple):
    """A route from S, and its cost."""

    names: list[str]
    g: int

    @property
    def end(self):
        return self.names[-1]


def next_path(frontier, h, algorithm, ties):
    """The path whose turn it is, in a list that has the oldest first."""
    rank = {
        "astar": lambda path: path.g + h[path.end],
        "greedy": lambda path: h[path.end],
        "uniform-cost": lambda path: path.g,
        "bfs": lambda path: len(path.names),
        "dfs": lambda path: -len(path.names),
    }[algorithm]
    least = min(map(rank, frontier))
    tied = [path for path in frontier if rank(path) == least]
    if ties == "alphabetical":
        return min(tied, key=lambda path: path.end)
    return tied[0] if ties == "oldest" else tied[-1]


def extensions(given, path, successors):
    """The paths that are one move longer, in the order of the setting `successors`."""
    moves = [(b, cost) for a, b, cost in arcs(given) if a == path.end]
    if "alphabetical" in successors:
        moves.sort()
    if "reverse" in successors:
        moves.reverse()
    return [Path([*path.names, name], path.g + cost) for name, cost in moves]


def by_the_book(given, algorithm, duplicates, ties, successors, early, most):
    """The order and the path, from the same rules over a plain list of paths."""
    frontier, order = [Path(["S"], 0)], []
    best, closed = {"S": 0}, set()
    while frontier and len(order) < most:
        path = next_path(frontier, given["heuristic"], algorithm, ties)
        frontier.remove(path)
        if duplicates == "expanded" and path.end in closed:
            continue
        order.append(path.end)
        if path.end == "G":
            return order, path.names
        closed.add(path.end)
        for child in extensions(given, path, successors):
            is_dropped = {
                "keep": False,
                "path": child.end in path.names,
                "expanded": child.end in closed,
                "discard": child.end in best,
                "cheaper": child.g >= best.get(child.end, INF),
            }
            if is_dropped[duplicates]:
                continue
            if early and child.end == "G":
                return order, child.names
            if duplicates == "cheaper":
                frontier = [other for other in frontier if other.end != child.end]
            best[child.end] = child.g
            frontier.append(child)
    return order, None


def simple_extensions(given, path, successors):
    """Those that have no state twice."""
    return [new for new in extensions(given, path, successors) if new.end not in path.names]


def ida_star(given, successors):
    """The limits, the states that are not cut off, and the path."""
    h, limits, order = given["heuristic"], [], []

    def visit(path, cut_off):
        if path.g + h[path.end] > limits[-1]:
            cut_off.append(path.g + h[path.end])
            return None
        order.append(path.end)
        if path.end == "G":
            return path.names
        found = (visit(new, cut_off) for new in simple_extensions(given, path, successors))
        return next(filter(None, found), None)

    cut_off = [h["S"]]
    while cut_off:
        limits.append(min(cut_off))
        cut_off = []
        if names := visit(Path(["S"], 0), cut_off):
            return limits, order, names
    return limits, order, None


def climb(given, successors, sideways):
    """The states that hill climbing visits."""
    h, path = given["heuristic"], Path(["S"], 0)
    while path.end != "G":
        onward = extensions(given, path, successors)
        better = [new for new in onward if h[new.end] < h[path.end]]
        equal = [new for new in onward if h[new.end] == h[path.end] and new.end not in path.names]
        allowed = better + equal if sideways else better
        if not allowed:
            break
        path = min(allowed, key=lambda new: h[new.end])
    return path.names


def climb_with_backtracking(given, successors):
    """The order and the path."""
    stack, order = [Path(["S"], 0)], []
    while stack:
        path = stack.pop(0)
        order.append(path.end)
        if path.end == "G":
            return order, path.names
        onward = simple_extensions(given, path, successors)
        stack = sorted(onward, key=lambda new: given["heuristic"][new.end]) + stack
    return order, None


def beam(given, successors, width, ties):
    """The levels and the path."""
    paths, levels = [Path(["S"], 0)], []
    while paths:
        levels.append([path.end for path in paths])
        for path in paths:
            if path.end == "G":
                return levels, path.names
        onward = [new for path in paths for new in simple_extensions(given, path, successors)]
        paths = []
        while onward and len(paths) < width:
            paths.append(next_path(onward, given["heuristic"], "greedy", ties))
            onward.remove(paths[-1])
    return levels, None


def recursive_dfs(given, successors, remembers, depth):
    """The states in the order of their visits. It `remembers` all of them, or only its branch."""
    order = []

    def visit(path):
        order.append(path.end)
        if path.end == "G":
            return True
        if len(path.names) - 1 == depth:
            return False
        seen = order if remembers else path.names
        return any(visit(new) for new in extensions(given, path, successors) if new.end not in seen)

    visit(Path(["S"], 0))
    return order
