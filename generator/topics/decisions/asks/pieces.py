"""The names of the pieces of working that several asks may want.

An ask that shows a piece as its answer says so with `shown`.
"""

from generator.contract.working import Once, Steps

SWEEPS = "sweeps"
ROUNDS = "rounds"
POLICIES = "policies"
VALUES = "values"
Q_VALUES = "Q-values"
MOVES = "best moves"
VALUES_WITH_MOVES = "values with best moves"
EXAMPLE = "example"


def shown(*pieces: str) -> Steps:
    """Keeps these pieces out of the working."""
    return [Once(piece, rank=2) for piece in pieces]
