"""Plain versions of the planning algorithms, and random instances, to check the real ones."""

from fractions import Fraction


def random_mdp(rng, discount, rewards=(-2, -1, 0, 0, 0, 0, 1), most_states=5):
    """Many rewards are 0 and many actions certain, so that free loops and ties are common."""
    states = [f"s{number}" for number in range(rng.randint(1, most_states))]
    transitions = []
    for state in states:
        for action in "abc"[: rng.randint(1, 3)]:
            chances = rng.choice([["1"], ["1"], ["1/2", "1/2"], ["1/3", "2/3"]])
            for to, chance in zip(rng.sample([*states, "win", "out"], 2), chances, strict=False):
                transitions.append([state, action, to, chance, rng.choice(rewards)])
    given = {"kind": "mdp", "discount": str(discount), "transitions": transitions}
    if any(row[2] == "win" for row in transitions):
        given["rewards"] = {"win": rng.randint(-3, 5)}
    return given


def states_of(given):
    rows = given["transitions"]
    return list(dict.fromkeys([row[0] for row in rows] + [row[2] for row in rows]))


def swept(given, times, number=Fraction, start=None, in_place=False, policy=None):
    """The values after each sweep, from the start, in this type of number."""
    discount = number(Fraction(given["discount"]))
    outcomes = {state: {} for state in states_of(given)}
    for state, action, to, chance, reward in given["transitions"]:
        if not policy or policy[state] == action:
            outcomes[state].setdefault(action, []).append((to, number(Fraction(chance)), reward))
    found = [{state: number((start or {}).get(state, 0)) for state in outcomes}]
    for _ in range(times):
        new = dict(found[-1])
        old = new if in_place else found[-1]
        for state, actions in outcomes.items():
            looks = [
                sum(chance * (reward + discount * old[to]) for to, chance, reward in results)
                for results in actions.values()
            ]
            new[state] = given.get("rewards", {}).get(state, 0) + max(looks, default=0)
        found.append(new)
    return found


def evaluated(given, policy):
    """A discounted policy's values, by dense Gauss-Jordan elimination."""
    states = states_of(given)
    rows = [
        [Fraction(state == other) for other in states] + [given.get("rewards", {}).get(state, 0)]
        for state in states
    ]
    for state, action, to, chance, reward in given["transitions"]:
        if policy[state] == action:
            row = rows[states.index(state)]
            row[states.index(to)] -= Fraction(given["discount"]) * Fraction(chance)
            row[-1] += Fraction(chance) * reward
    for index in range(len(states)):
        pivot = [entry / rows[index][index] for entry in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return {state: row[-1] for state, row in zip(states, rows, strict=True)}
