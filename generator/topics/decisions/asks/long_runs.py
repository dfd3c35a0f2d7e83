"""Which sweeps and rounds of a long run are shown, and what is said of the others."""

from __future__ import annotations

from collections.abc import Sequence

from generator.topics.decisions.asks import grids
from generator.topics.decisions.plan import LAST_KEPT, PlanningRun

MOST_ROWS = 10  # of sweeps
_MOST_ENTRIES = 1500  # in the tables or grids of one run
_MOST_ROWS_OF_ROUNDS = 60


def elided(numbers: range, most: int) -> list[int]:
    """All of these, or else the first and the last few."""
    if len(numbers) <= max(most + 1, LAST_KEPT + 2):
        return list(numbers)
    last = 1 if most < MOST_ROWS else LAST_KEPT
    first = max(1, min(most - last, MOST_ROWS // 2 + 1))
    return [*numbers[:first], *numbers[-last:]]


def most_to_show(plan: PlanningRun, most: int) -> int:
    """Of a large problem, fewer sweeps or rounds are shown."""
    return min(most, _MOST_ENTRIES // len(plan.process.states))


def left_out(numbers: range, kept: Sequence[int], noun: str = "Sweeps") -> str:
    missing = [number for number in numbers if number not in kept]
    return f"{noun} {missing[0]:,} to {missing[-1]:,} are left out." if missing else ""


def rounds_to_show(plan: PlanningRun) -> tuple[list[int], str]:
    """Their numbers, and a sentence about the others."""
    numbers = range(len(plan.rounds))
    most = most_to_show(plan, len(numbers))
    if not grids.is_grid(plan):
        most = _MOST_ROWS_OF_ROUNDS // len(plan.process.actions)
    kept = elided(numbers, most)
    return kept, left_out(numbers, kept, "Policies")
