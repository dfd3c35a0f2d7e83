"""Small processes whose answers are known."""

LIMIT = {"algorithm": "value-iteration"}


def sweeps(iterations, **settings):
    return {**LIMIT, "iterations": iterations, **settings}


def mdp(*transitions, **keys):
    """Each transition is a line of words."""
    return {"kind": "mdp", "transitions": list(transitions), **keys}


CAR = mdp(
    "cool slow cool 1 1",
    "cool fast cool 0.5 2",
    "cool fast warm 0.5 2",
    "warm slow cool 0.5 1",
    "warm slow warm 0.5 1",
    "warm fast overheated 1 -10",
    discount=0.5,
)
TIED = mdp("1 a 2 1", "1 b end 1 1", "1 c end 1", "2 go end 1 1")
WORLD = {"kind": "gridworld", "living-reward": -0.04, "picture": ". . . +1 / . # . -1 / S . . ."}
CORNER = {"kind": "gridworld", "noise": 0, "living-reward": -1, "picture": "0 . / . ."}
