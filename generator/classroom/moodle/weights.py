"""Whole weights for a question's boxes, in the ratio of the points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil, gcd, lcm

from generator.classroom.moodle.cloze import ClozeBox

MOST_WEIGHT = 99_999  # in all, which is the largest mark that Moodle stores

_MOST_EXACT_WEIGHT = 2000
_MOST_FOR_SIGNALS = Fraction(1, 10)
_PLACES_SHOWN, _PLACES_STORED = 2, 6  # of a mark
_FINENESS = 4  # the least weight of a box, where shares must be rounded


def shares_of(boxes: Sequence[ClozeBox]) -> list[Fraction]:
    """Each box's share of one answer, so that little is earned with no work.

    Signals share a tenth at most. The boxes that have the commonest value, such as 0, count
    together for as much as those with the next commonest.
    """
    counts = Counter(box.right for box in boxes if box.role == "value")
    signals = sum(box.role == "signal" for box in boxes)
    if not counts and not signals:  # whatever is chosen is right, but the points must go somewhere
        return [Fraction(1, len(boxes))] * len(boxes)
    if not counts:
        return [Fraction(box.role == "signal", signals) for box in boxes]
    sizes = dict.fromkeys(counts, Fraction(1))
    if len(counts) > 1:
        (commonest, most), (_, next_most) = counts.most_common(2)
        sizes[commonest] = Fraction(next_most, most)
    total = sum((sizes[right] * times for right, times in counts.items()), Fraction(0))
    for_signals = min(_MOST_FOR_SIGNALS, signals / (total + signals))
    shares = []
    for box in boxes:
        if box.role == "value":
            shares.append((1 - for_signals) * sizes[box.right] / total)
        else:
            shares.append(for_signals / signals if box.role == "signal" else Fraction(0))
    return shares


def weights_for(answers: Sequence[tuple[Fraction, Sequence[ClozeBox]]]) -> list[list[int]]:
    """Those of each answer's boxes, given its points. They are as small as their ratio allows.

    Moodle divides by their sum, so where no answer has points, all count alike.
    """
    worths = [worth for worth, _ in answers]
    if not any(worths):
        worths = [Fraction(1)] * len(worths)
    points = [
        [worth * share for share in shares_of(boxes)]
        for worth, (_, boxes) in zip(worths, answers, strict=True)
    ]
    scale = _scale(worths, [each for own in points for each in own if each])
    weights = [_apportioned([each * scale for each in own]) for own in points]
    common = gcd(*(each for own in weights for each in own))
    return [[each // common for each in own] for own in weights]


def _scale(worths: list[Fraction], points: list[Fraction]) -> Fraction:
    """The weight of a point. It keeps the ratio of the boxes if it can, or else of the answers."""
    total = sum(worths, Fraction(0))
    exact = _making_whole(points)
    if exact * total <= _MOST_EXACT_WEIGHT:
        return exact
    step = _making_whole(worths)
    fine = step * ceil(_FINENESS / min(points) / step)
    room = MOST_WEIGHT - len(points)
    return fine if fine * total <= room else room / total


def _making_whole(numbers: list[Fraction]) -> Fraction:
    """The least factor that does so to all of them."""
    return Fraction(
        lcm(*(each.denominator for each in numbers)), gcd(*(each.numerator for each in numbers))
    )


def slot_mark(points: Fraction) -> Fraction:
    """The points as a decimal that can be typed into Moodle."""
    stored = round(points, _PLACES_STORED)
    return points if stored == points else round(points, _PLACES_SHOWN) or stored


def _apportioned(shares: list[Fraction]) -> list[int]:
    """Whole numbers with the same sum, as near as may be. Only 0 becomes 0."""
    weights = []
    so_far = Fraction(0)
    for share in shares:
        weights.append(max(round(so_far + share) - round(so_far), 1 if share else 0))
        so_far += share
    return weights
