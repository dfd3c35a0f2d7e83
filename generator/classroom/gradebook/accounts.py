"""Whether the account that handed in a paper is missing from a roster that would list it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.classroom.gradebook.claims import AuthorClaim
from generator.classroom.platforms import facts
from generator.classroom.rosters.columns import fits_a_signature, header_word
from generator.classroom.rosters.directory import Directory, participant_number
from generator.spec.student import Student


class Accounts:
    """Brightspace's exports lack the numbers in its files' names, so none of those is missing."""

    def __init__(self, roster: Sequence[Student]) -> None:
        header = [title for title, _ in roster[0].columns] if roster else []
        self.directory = Directory(roster)
        self.lists_canvas = _is_from_canvas(header)
        self.lists_moodle = any(map(participant_number, roster))
        self.lists_blackboard = fits_a_signature(header, facts.BLACKBOARD.signatures)

    def is_missing(self, claim: AuthorClaim) -> bool:
        upload, submission = claim.upload, claim.submission
        if upload.file_number is not None or submission.stamp.account:
            return self.lists_canvas and not self.directory.with_id(upload.number)
        names = [*submission.folders, submission.path.stem]
        if upload.number and any(re.fullmatch(facts.MOODLE_FILE, name) for name in names):
            return self.lists_moodle and not self.directory.with_participant_number(upload.number)
        if upload.logins and not upload.number:
            return self.lists_blackboard and not any(map(self.directory.with_id, upload.logins))
        return False


def _is_from_canvas(header: list[str]) -> bool:
    """A list that a teacher typed may have `Student`, `ID` and `Section` too."""
    has_logins = "sisloginid" in map(header_word, header)
    has_assignment = any(re.fullmatch(facts.CANVAS.assignment, title) for title in header)
    return fits_a_signature(header, facts.CANVAS.signatures) and (has_logins or has_assignment)
