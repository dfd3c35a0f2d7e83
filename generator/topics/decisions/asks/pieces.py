"""The names of the pieces of working that several asks may want.

An ask that shows a piece as its answer says that its answer `covers` it.
"""

from generator.contract.working import Subject

SWEEPS = "sweeps"
ROUNDS = "rounds"
POLICIES = "policies"
VALUES = "values"
Q_VALUES = "Q-values"
MOVES = "best moves"
VALUES_WITH_MOVES = "values with best moves"
EXAMPLE = "example"
LOOK_AHEAD = Subject("look ahead", best_told_by=("q-values",))
