"""Slow and simple answers on nested lists, which share no code with the solvers."""

from fractions import Fraction
from statistics import median


def backed_up(tree, layers, depth=0):
    """The expectiminimax value of a subtree at some depth."""
    if not isinstance(tree, list):
        return tree
    values = [backed_up(child, layers, depth + 1) for child in tree]
    player = layers[depth % len(layers)]
    if isinstance(player, dict):
        share, best = Fraction(player["chance"]), max if "max" in player else min
        return (1 - share) * best(values) + share * Fraction(sum(values), len(values))
    if player == "median":
        return median(map(Fraction, values))
    if player == "chance":
        return Fraction(sum(values), len(values))
    return max(values) if player == "max" else min(values)


def children(tree, address):
    """Each child, after its address."""
    if not isinstance(tree, list):
        return []
    return [(f"{address}.{i}".lstrip("."), child) for i, child in enumerate(tree, 1)]


def addresses(tree, address=""):
    """Each subtree, after its address, from left to right."""
    yield address, tree
    for child_address, child in children(tree, address):
        yield from addresses(child, child_address)


def visited_by_the_book(root, first_player, window, direction):
    """The addresses that fail-hard alpha-beta visits, when it prunes on equality."""
    visited = set()

    def search(tree, address, is_max, alpha, beta):
        visited.add(address)
        if not isinstance(tree, list):
            return tree
        below = children(tree, address)
        if direction == "right-to-left":
            below.reverse()
        for child_address, child in below:
            value = search(child, child_address, not is_max, alpha, beta)
            if is_max:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if is_max else beta

    search(root, "", first_player == "max", *window)
    return visited
