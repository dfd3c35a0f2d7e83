"""A table of chances for some variables, whether a joint table or a net is given."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import cast

from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.inference import quickest_run
from generator.topics.probability.kinds.joint import Joint


def joint_over(
    case: QueriedCase, names: Sequence[str], fixed: Mapping[str, str] = {}
) -> dict[tuple[str, ...], Fraction]:
    """The chance of `fixed` with each setting of `names`, the first slowest.

    A variable may be in both. Raises `LimitError` before any number is worked out.
    """
    net = case.problem.net
    if isinstance(case.problem, Joint):
        return case.problem.summed(names, fixed)
    if net.size(names) > case.limits.tree:
        raise case.limits.past_tree("ask about fewer variables", "table", "rows")
    free = tuple(name for name in names if name not in fixed)
    run = quickest_run(cast(NetCase, case), free, fixed)
    chances = dict.fromkeys(net.settings(names), Fraction(0))
    for setting, weight in zip(net.settings(free), run.weights, strict=True):
        event = {**fixed, **dict(zip(free, setting, strict=True))}
        chances[tuple(event[name] for name in names)] = Fraction(weight)
    return chances
