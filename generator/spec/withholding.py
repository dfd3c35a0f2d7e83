"""What an instance must not show to students, since a part of its problem asks for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from generator.contract.instance import Instance
from generator.document.prose import Prose, filled
from generator.spec.sheet import Part

Hidden = Mapping[Instance, Mapping[Hashable, str]]


def answers_to_hide(problem: Part, only_own: bool) -> dict[Instance, Mapping[Hashable, str]]:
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
    found: dict[Instance, Mapping[Hashable, str]] = {}
    for instance in dict.fromkeys(part.case.problem for part in problem.walk() if part.case):
        if answers := own[instance] if only_own else {**labels, **own[instance]}:
            found[instance] = answers
    return found


def _with_labels(part: Part, above: str = "") -> Iterator[tuple[Part, str]]:
    """Each part with what its problem calls it, such as (a)(ii)."""
    label = above + part.label
    yield part, label
    for child in part.parts:
        yield from _with_labels(child, label if len(part.position) > 1 else "")


def title_and_text_for_students(part: Part, hidden: Hidden) -> tuple[str, Prose | None]:
    """A placeholder shows no more than the instance's description does."""
    subject, keys = part.subject(), part.keys
    values = part.placeholders(keys.title + (keys.text.source if keys.text else ""))
    if subject and subject in hidden:
        values |= subject.placeholders_without(hidden[subject])
    return filled(keys.title, values), keys.text.filled(values) if keys.text else None
