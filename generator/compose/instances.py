"""Saying each instance of a problem once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Protocol, runtime_checkable

from generator.document.blocks import Block, Paragraph
from generator.spec.sheet import Part
from generator.topic.instance import Instance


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


@runtime_checkable
class Discreet(Protocol):
    """An instance whose placeholders may spell out an answer."""

    def placeholders_without(self, answers: Mapping[Hashable, str]) -> dict[str, str]:
        """With other words for the `answers`, which are as `describe_without` has them."""


def answers_to_hide(problem: Part, only_own: bool) -> dict[Instance, dict[Hashable, str]]:
    """For each instance, the answers of this problem that it must not give away, if any.

    With `only_own`, just for those that the asking part itself brings in, since a key would
    otherwise print the answer twice there.
    """
    labels: dict[Hashable, str] = {}
    own: dict[Instance, dict[Hashable, str]] = defaultdict(dict)
    for part, label in _with_labels(problem):
        for ask, case in part.questions():
            for answer in ask.withholds(case):
                labels.setdefault(answer, label)
                if part.keys.given:
                    own[case.problem][answer] = ""
    found = {}
    for instance in dict.fromkeys(part.case.problem for part in problem.walk() if part.case):
        if answers := own[instance] if only_own else {**labels, **own[instance]}:
            found[instance] = answers
    return found


def describe_without_answers(problem: Part, only_own: bool) -> dict[Instance, list[Block]]:
    """Other descriptions for the instances that give away an answer of this problem."""
    found = {}
    for instance, answers in answers_to_hide(problem, only_own).items():
        if (description := instance.describe_without(answers)) is not None:
            found[instance] = description
    return found


def _with_labels(part: Part, above: str = "") -> Iterator[tuple[Part, str]]:
    """Each part with what its problem calls it, such as (a)(ii)."""
    label = above + part.label
    yield part, label
    for child in part.parts:
        yield from _with_labels(child, label if len(part.position) > 1 else "")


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
