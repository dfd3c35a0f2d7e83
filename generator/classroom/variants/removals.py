"""What a variant remembers of varied problems that were removed, and how that bears on its code."""

from __future__ import annotations

from collections.abc import Collection

from generator.classroom.variants.hands import Dealt, code_of, instance_in
from generator.classroom.variants.ledger import Holding


def with_restored(holding: Holding, instances: Collection[str]) -> Holding:
    """With what it once held for those of these instances that have come back."""
    restored: Dealt = {}
    for _, dealt in holding.past:
        restored |= _only(dealt, instances)
    return holding._replace(dealt=restored | holding.dealt)


def settled(before: Holding, now: Holding, instances: Collection[str]) -> Holding:
    """`now` with only these instances, and a code that no paper for others in their place has."""
    dealt = _only(now.dealt, instances)
    past = before.past
    if _drawn(before.dealt) - _drawn(dealt):
        past = (*past, (before.code, before.dealt))
    return now._replace(dealt=dealt, code=_code(before, dealt), past=past)


def _code(before: Holding, dealt: Dealt) -> str:
    added = _drawn(dealt) - _drawn(before.dealt)
    if not added:
        return before.code
    for code, earlier in before.past:
        if _drawn(earlier) == _drawn(dealt):
            return code
    once_held = {name for code, each in before.past if code == before.code for name in _drawn(each)}
    takes_a_place = added - once_held and once_held - _drawn(dealt)
    return code_of(dealt) if takes_a_place else before.code


def _only(dealt: Dealt, instances: Collection[str]) -> Dealt:
    return {name: values for name, values in dealt.items() if instance_in(name) in instances}


def _drawn(dealt: Dealt) -> set[str]:
    return {name for name, values in dealt.items() if values}
