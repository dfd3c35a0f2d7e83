"""Learning from episodes: by temporal differences, by the mean of returns, and by counting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.core.inexact import Real, bounded
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.decisions.experience import Episode, Sample

Subject = tuple[str, ...]  # what an estimate is of: a state, or a state and an action
Estimates = dict[Subject, Real]


class Update(NamedTuple):
    """One step's change to an estimate. It looks ahead to the greatest of `ahead`, or to 0."""

    episode: int  # from 1
    sample: Sample
    subject: Subject
    rate: Exact
    old: Real
    ahead: Estimates
    new: Real


class Learned(NamedTuple):
    updates: list[Update]
    estimates: Estimates


def _looked_at(
    algorithm: str, episode: Episode, index: int, actions: Mapping[str, Sequence[str]]
) -> list[Subject]:
    """The estimates to which a step looks ahead."""
    reached = episode[index].next
    if algorithm == "td":
        return [(reached,)]
    if algorithm == "q-learning":
        return [(reached, action) for action in actions.get(reached, ())]
    is_last = index + 1 == len(episode)
    return [] if is_last else [(reached, episode[index + 1].action)]


def temporal_difference(
    algorithm: str,
    episodes: Sequence[Episode],
    rates: Sequence[Exact],
    discount: Exact,
    initial: Estimates,
    actions: Mapping[str, Sequence[str]],
) -> Learned:
    """`td`, `q-learning` or `sarsa`, with a rate for each episode."""
    estimates = dict(initial)
    updates = []
    for number, (episode, rate) in enumerate(zip(episodes, rates, strict=True), 1):
        for index, sample in enumerate(episode):
            subject = subject_of(sample, with_action=algorithm != "td")
            looked_at = _looked_at(algorithm, episode, index, actions)
            ahead = {other: estimates[other] for other in looked_at}
            target = sample.reward + discount * max(ahead.values(), default=0)
            old = estimates[subject]
            estimates[subject] = bounded((1 - rate) * old + rate * target)
            updates.append(Update(number, sample, subject, rate, old, ahead, estimates[subject]))
    return Learned(updates, estimates)


def subject_of(sample: Sample, with_action: bool) -> Subject:
    return (sample.state, sample.action) if with_action else (sample.state,)


def returns_of(episode: Episode, discount: Exact) -> list[Real]:
    """For each step, the discounted sum of the rewards from it to the end."""
    found: list[Real] = []
    later: Real = 0
    for sample in reversed(episode):
        later = bounded(sample.reward + discount * later)
        found.append(later)
    return found[::-1]


def returns_by_subject(
    episodes: Sequence[Episode], discount: Exact, with_action: bool, first_only: bool
) -> dict[Subject, list[Real]]:
    """The returns that count for each state, or for each state and action."""
    found: dict[Subject, list[Real]] = {}
    for episode in episodes:
        visited = set()
        for sample, gained in zip(episode, returns_of(episode, discount), strict=True):
            subject = subject_of(sample, with_action)
            if not (first_only and subject in visited):
                found.setdefault(subject, []).append(gained)
            visited.add(subject)
    return found


def mean(numbers: Sequence[Real]) -> Real:
    """Of none, 0."""
    total: Real = 0
    for number in numbers:
        total = bounded(total + number)
    return bounded(total * Fraction(1, len(numbers) or 1))


def outcomes(episodes: Sequence[Episode]) -> dict[Subject, Counter[str]]:
    """For each state and action that was tried, how often it led to each state."""
    counts: dict[Subject, Counter[str]] = {}
    for episode in episodes:
        for sample in episode:
            counts.setdefault((sample.state, sample.action), Counter())[sample.next] += 1
    return counts
