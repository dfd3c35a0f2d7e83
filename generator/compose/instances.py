"""Saying each instance of a problem once."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.instance import Instance
from generator.document.blocks import Block, Paragraph
from generator.spec.sheet import Part
from generator.spec.withholding import answers_to_hide

QUERY = "query"  # in any topic, a key that puts a question and leaves the rest as it is


def differ_only_in_query(first: Instance, second: Instance) -> bool:
    return {**first.typed, QUERY: None} == {**second.typed, QUERY: None}


def describe_all(parts: Sequence[Part]) -> dict[Instance, list[Block]]:
    """The description of each instance that these parts have."""
    by_kind: dict[type[Instance], dict[Instance, None]] = {}
    for part in parts:
        if part.case:
            by_kind.setdefault(type(part.case.problem), {})[part.case.problem] = None
    found: dict[Instance, list[Block]] = {}
    for kind, instances in by_kind.items():
        found.update(zip(instances, kind.descriptions(list(instances)), strict=True))
    return found


def describe_without_answers(problem: Part, only_own: bool) -> dict[Instance, list[Block]]:
    """Other descriptions for the instances that give away an answer of this problem."""
    found = {}
    for instance, answers in answers_to_hide(problem, only_own).items():
        if (description := instance.describe_without(answers)) is not None:
            found[instance] = description
    return found


def changes(description: Sequence[Block], above: Sequence[Block]) -> list[Block]:
    """What a description has that the one above has not.

    A fact that is withdrawn, not replaced, shows only if all the others are said again.
    """
    facts, facts_above = (
        [b for b in each if isinstance(b, Paragraph)] for each in (description, above)
    )
    if len(facts) < len(facts_above):
        above = [block for block in above if not isinstance(block, Paragraph)]
    return [block for block in description if block not in above]


def without_stand_ins(description: Sequence[Block]) -> list[Block]:
    """For where all of its figures are printed."""
    return [
        block
        for block in description
        if not isinstance(block, Paragraph) or block.role != "stand-in"
    ]
