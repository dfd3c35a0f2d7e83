"""Which part of a problem states each convention."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping

from generator.spec.sheet import Part
from generator.topic.case import Convention

Stated = Mapping[Hashable, str]  # sentences, by their topic and what they are about


def own_conventions(part: Part, in_full: bool) -> Stated:
    """Those of a part's own questions. In full, they tell nothing of how the run goes."""
    found: dict[Hashable, str] = {}
    for ask, case in part.questions():
        for convention in ask.conventions(case):
            if isinstance(convention, str):
                convention = Convention(convention, convention)
            about = type(case).__name__, convention.about
            if in_full:
                found[about] = convention.in_full or convention.sentence
            elif convention.matters:
                found[about] = convention.sentence
    return found


def shared_conventions(branches: list[list[Stated]]) -> Stated:
    """Those to state above some parts. Each branch has those of one part and of all below it.

    They are the ones that several branches have, and that more questions follow than depart from.
    """
    questions = [stated for branch in branches for stated in branch]
    concerned = Counter(about for stated in questions for about in stated)
    following = Counter(item for stated in questions for item in stated.items())
    in_branches: Counter[tuple[Hashable, str]] = Counter()
    for branch in branches:
        in_branches.update({item for stated in branch for item in stated.items()})
    return {
        about: sentence
        for (about, sentence), number in following.items()
        if in_branches[about, sentence] > 1 and 2 * number > concerned[about]
    }
