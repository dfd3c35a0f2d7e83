"""What one part calls another."""

from __future__ import annotations

from generator.spec.sheet import Part


def is_within(part: Part, other: Part) -> bool:
    """Whether a part is the other, or below it."""
    return part.position[: len(other.position)] == other.position


def part_name(problem: Part, other: Part, own: Part) -> str:
    """By its labels from where their ways part."""
    path = [part for part in problem.walk() if is_within(other, part)]
    if len(path) == 1:
        return "the opening part of this problem"
    apart = [part for part in path if not is_within(own, part)]
    labels = " ".join(part.label for part in apart or path[-1:]).replace(" (", "(")
    return f"part\N{NO-BREAK SPACE}{labels}"
