"""Finding, part by part, the settings under which a worked example comes out."""

from __future__ import annotations

from itertools import islice

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.conventions import Change, reproducing
from generator.classroom.grading.solved import Answered, one_answer, why_unreadable
from generator.classroom.papers.paper import Paper
from generator.contract.case import AnyCase
from generator.contract.correct import NO_CASE
from generator.core.errors import Mistake, Place
from generator.core.records import NamedTuple
from generator.spec.sheet import Part, Sheet

# A part is told of so many changes, each of so many settings.
_MOST_CHANGES = 12
_MOST_SETTINGS = 4


class Match(NamedTuple):
    """Whether a part gives its answers as it stands, or else the changes under which it does."""

    part: str
    as_it_stands: bool
    changes: list[Change]

    @property
    def is_found(self) -> bool:
        return self.as_it_stands or bool(self.changes)


def match_paper(sheet: Sheet, paper: Paper) -> tuple[list[Match], list[Mistake]]:
    """A match for each part that is answered, and the lines that cannot be read.

    Every answer of a part counts, so a part with such a line has no match.
    """
    matches, slips = [], list(paper.strays)
    with sheet.collecting():
        for part in sheet.walk():
            with part.solving():
                answers, unreadable = _answers(part, paper)
                slips += unreadable
                if answers and not unreadable:
                    matches.append(_match(part.id, part.case or NO_CASE, answers))
    return matches, slips


def _answers(part: Part, paper: Paper) -> tuple[list[Answered], list[Mistake]]:
    """A part's answers, and a mistake for each that is unreadable."""
    answers, unreadable = [], []
    for ask, case in part.questions():
        typed = paper.answers_to(part, ask)
        if not typed:
            continue
        try:
            answer = one_answer(part, ask, case, typed)
            answer.judged_on(case)
            answers.append(answer)
        except Unreadable as error:
            reason = why_unreadable(error, ask, case, typed[0])
            fault = f"cannot read this answer, so {part.id} is not matched: {reason}"
            unreadable.append(Mistake(Place(typed[0].place.line), fault))
    return answers, unreadable


def _match(part: str, case: AnyCase, answers: list[Answered]) -> Match:
    if all(answer.judged_on(case).is_right for answer in answers):
        return Match(part, as_it_stands=True, changes=[])
    changes = islice(reproducing(case, answers, _MOST_SETTINGS), _MOST_CHANGES)
    return Match(part, as_it_stands=False, changes=list(changes))
