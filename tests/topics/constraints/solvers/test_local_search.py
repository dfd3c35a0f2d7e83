"""Both local searches, against versions that count every conflict afresh."""

from itertools import combinations, cycle, islice
from random import Random

import pytest

from tests.helpers import answer

ASKS = ["conflicts", "assignments", "steps", "solution", "neighbors"]


def queens(random):
    n = random.randint(1, 7)
    domains = {f"Q{column}": list(range(1, n + 1)) for column in range(1, n + 1)}

    def conflicts(rows):
        pairs = combinations(enumerate(rows.values()), 2)
        return sum(abs(a - b) in (0, j - i) for (i, a), (j, b) in pairs)

    return {"kind": "queens", "n": n}, domains, conflicts


def a_map(random):
    regions, colors = list("FBDAEC"), ["red", "green", "blue"][: random.randint(2, 3)]
    borders = random.sample(list(combinations(regions, 2)), 8)
    given = {"kind": "map", "regions": regions, "borders": borders, "colors": colors}
    return given, dict.fromkeys(regions, colors), lambda v: sum(v[a] == v[b] for a, b in borders)


def csp(random):
    domains = {name: random.sample(range(-1, 5), random.randint(2, 4)) for name in "ABCD"}
    constraints = ["alldiff(A, B, C)", "A + B > D", "C != 2", "D < C"]

    def conflicts(values):
        a, b, c, d = values.values()
        return sum([a == b, a == c, b == c, a + b <= d, c == 2, d >= c])

    given = {"kind": "csp", "variables": dict(domains), "constraints": constraints}
    return given, domains, conflicts


def climb(state, free, conflicts, choose):
    while True:
        changes = [(name, value) for name in free for value in free[name]]
        scores = [conflicts({**state, name: value}) for name, value in changes]
        better = [score for score in scores if score < conflicts(state)]
        if not better:
            return
        name, value = changes[scores.index(min(better) if choose == "best" else better[0])]
        state[name] = value
        yield name, value


def repair(state, free, conflicts, picks):
    for name in picks:
        if not conflicts(state):
            return
        scores = [conflicts({**state, name: value}) for value in free[name]]
        state[name] = free[name][scores.index(min(scores))]
        yield name, state[name]


def expected(start, free, conflicts, moves):
    state = dict(start)
    counts = [conflicts(state)]
    for name, value in moves:
        state[name] = value
        counts.append(conflicts(state))
    return {
        "conflicts": counts,
        "assignments": [f"{name}={value}" for name, value in moves],
        "steps": len(moves),
        "solution": None if counts[-1] else state,
        "neighbors": {
            name: {str(value): conflicts({**start, name: value}) for value in values}
            for name, values in free.items()
        },
    }


def drawn(kind, seed):
    """An instance, perhaps with its last variable fixed, and a start."""
    random = Random(seed)
    given, free, conflicts = kind(random)
    start = {name: random.choice(values) for name, values in free.items()}
    if len(free) > 1 and seed % 3 == 0:
        name, _ = free.popitem()
        given["assigned"] = {name: start[name]}
    return given, start, free, conflicts


@pytest.mark.parametrize("kind", [queens, a_map, csp])
@pytest.mark.parametrize("choose", ["best", "first"])
def test_hill_climbing_agrees_with_a_plain_climb(kind, choose):
    for seed in range(25):
        given, start, free, conflicts = drawn(kind, seed)
        moves = list(climb(dict(start), free, conflicts, choose))
        solve = {"algorithm": "hill-climbing", "choose": choose, "start": start}
        assert answer(given, solve, ASKS) == expected(start, free, conflicts, moves)


@pytest.mark.parametrize("kind", [queens, a_map, csp])
def test_min_conflicts_follows_its_picks(kind):
    for seed in range(25):
        given, start, free, conflicts = drawn(kind, seed)
        picks = Random(seed).choices(list(free), k=6)
        moves = list(repair(dict(start), free, conflicts, picks))
        solve = {"algorithm": "min-conflicts", "picks": picks, "start": list(start.values())}
        assert answer(given, solve, ASKS) == expected(start, free, conflicts, moves)


def test_min_conflicts_goes_round_the_variables_in_conflict_until_it_can_no_longer_change():
    for seed in range(40):
        given, start, free, conflicts = drawn(a_map, seed)
        state = dict(start)
        in_turn = (
            name
            for name in islice(cycle(free), 1000)
            if any(state[a] == state[b] for a, b in given["borders"] if name in (a, b))
        )
        moves = list(islice(repair(state, free, conflicts, in_turn), 50))
        held, idle = dict(start), []
        for steps, (name, value) in enumerate(moves):
            if name in idle:
                assert all(held[later] == kept for later, kept in moves[steps:])
                moves = moves[:steps]
                break
            idle = [*idle, name] if held[name] == value else []
            held[name] = value
        solve = {"algorithm": "min-conflicts", "start": start}
        assert answer(given, solve, ASKS) == expected(start, free, conflicts, moves)
