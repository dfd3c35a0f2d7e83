"""Finding, part by part, the settings under which a worked example comes out."""

from __future__ import annotations

from itertools import islice

from generator.classroom.conventions import Answered, Change, is_right, reproducing
from generator.classroom.marking import read_answer
from generator.classroom.paper import Paper
from generator.core.errors import Mistake, Place, SheetError
from generator.core.records import NamedTuple
from generator.spec.sheet import Part, Sheet
from generator.topic.case import AnyCase
from generator.topic.correct import NO_CASE
from generator.topic.notation import Unreadable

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


def match_paper(sheet: Sheet, paper: Paper) -> list[Match]:
    """A match for each part that is answered. Every line counts, so a slip raises `SheetError`."""
    if paper.strays:
        raise SheetError(paper.strays, paper.path)
    matches = []
    with sheet.collecting():
        for part in sheet.walk():
            with part.solving():
                answers = _readable_answers(part, paper)
                if answers:
                    matches.append(_match(part.id, part.case or NO_CASE, answers))
    return matches


def _readable_answers(part: Part, paper: Paper) -> list[Answered]:
    """A part's answers. Raises `SheetError` at the first that is unreadable."""
    answers = []
    for ask, case in part.questions():
        typed = paper.answers_to(part, ask)
        if not typed:
            continue
        try:
            read_answer(ask, case, typed)
        except Unreadable as error:
            fault = Mistake(Place(typed[0].line), f"cannot read this answer ({error})")
            raise SheetError([fault], paper.path) from None
        answers.append((ask, typed[0].node))
    return answers


def _match(part: str, case: AnyCase, answers: list[Answered]) -> Match:
    if all(is_right(ask, case, theirs) for ask, theirs in answers):
        return Match(part, as_it_stands=True, changes=[])
    changes = islice(reproducing(case, answers, _MOST_SETTINGS), _MOST_CHANGES)
    return Match(part, as_it_stands=False, changes=list(changes))
