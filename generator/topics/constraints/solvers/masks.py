"""Domains as bit masks, for the fast solver.

A variable is its place in the listed order. Bit i of its mask is set while it may still take its
value number i. A variable is decided once only one bit is set.
"""

from __future__ import annotations

from collections.abc import Iterator


class DeadEnd(Exception):
    """The choices so far lead to no solution."""


def full_mask(size: int) -> int:
    """The mask that has all of so many values."""
    return (1 << size) - 1


def bits(mask: int) -> Iterator[int]:
    """The positions of a mask's set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def highest_bit(mask: int) -> int:
    """The position of the last set bit, which for a decided variable is the only one."""
    return mask.bit_length() - 1


def has_several(mask: int) -> bool:
    """Whether two or more bits are set."""
    return mask & (mask - 1) != 0


class Candidates:
    """The masks at one node of the search.

    `newly_decided` holds the variables whose value has yet to be checked against the others.
    `failures` counts how often each variable has run out of values, and all nodes share it.
    """

    def __init__(self, masks: list[int], newly_decided: list[int], failures: list[int]) -> None:
        self.masks = masks
        self.newly_decided = newly_decided
        self.failures = failures

    def with_choice(self, variable: int, index: int) -> Candidates:
        """A copy in which a variable has only its value of this number."""
        masks = self.masks.copy()
        masks[variable] = 1 << index
        return Candidates(masks, [variable], self.failures)

    def narrow(self, variable: int, kept: int) -> None:
        """Give a variable a mask within its present one. An empty one raises `DeadEnd`."""
        if kept == self.masks[variable]:
            return
        if not kept:
            self.failures[variable] += 1
            raise DeadEnd
        self.masks[variable] = kept
        if not has_several(kept):
            self.newly_decided.append(variable)
