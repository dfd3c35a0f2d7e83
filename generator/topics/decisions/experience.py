"""What an agent has lived through: steps, in episodes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.core.errors import Place
from generator.core.numbers import Exact
from generator.core.records import NamedTuple


class Sample(NamedTuple):
    """One step of an episode, and where the sheet has it."""

    state: str
    action: str
    next: str
    reward: Exact
    place: Place = Place()


Episode = tuple[Sample, ...]


def jumps(episodes: Sequence[Episode]) -> Iterator[tuple[Sample, Sample]]:
    """Each step that does not start where the one before it ended, after that one."""
    for episode in episodes:
        for before, sample in pairwise(episode):
            if sample.state != before.next:
                yield before, sample
