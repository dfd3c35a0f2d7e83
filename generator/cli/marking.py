"""The command mark."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from generator.classroom.gradebook.book import Gradebook, Marked
from generator.classroom.gradebook.changes import change_lines, mend_lines
from generator.classroom.gradebook.enrolment import enrol
from generator.classroom.gradebook.keeping import variants_in
from generator.classroom.gradebook.mending import (
    Mends,
    marked_variants,
    mends_since,
    refuse_misread,
    refuse_other_instances,
)
from generator.classroom.gradebook.notices import notice_lines
from generator.classroom.gradebook.placing import PaperPlacement, place_papers
from generator.classroom.gradebook.record import Assignment, Record, assignment_of, read_record
from generator.classroom.gradebook.review import REVIEW, Review
from generator.classroom.gradebook.saved import read_saved
from generator.classroom.gradebook.saved_review import keep_reviewed, read_saved_review
from generator.classroom.gradebook.scoring import scheme_of, score_papers
from generator.classroom.gradebook.sheets import (
    SheetFile,
    read_sheet_files,
    sheet_paths,
    variants_among,
)
from generator.classroom.gradebook.table import MARKS, layout_for
from generator.classroom.gradebook.writings import WRITINGS
from generator.classroom.platforms.destination import read_destination
from generator.classroom.platforms.upload import GradeUpload, grade_upload
from generator.classroom.rosters.roster import read_roster
from generator.cli.arguments import limits
from generator.cli.handed_in import read_handed_in
from generator.cli.marks_folder import ATTENTION, write_marks
from generator.cli.terminal import FAILED, Progress
from generator.core.errors import printable
from generator.core.words import agree, count
from generator.pipeline.sharing import in_batches

_MOST_NOTICES = 5  # of one kind on the screen
_MOST_NOTICES_IN_FULL = 30  # up to so many in all, none is left off the screen
_NO_RECORD = "The last run left no record here, so marks by hand go by their columns' numbers."


def mark(arguments: Namespace) -> int:
    """Write a class's marks and feedback, and say how it did. Fails if no paper counts."""
    folder: Path = arguments.output
    with Progress("reading the sheets") as progress:
        roster = read_roster(arguments.roster) if arguments.roster else []
        destination = read_destination(arguments.roster, arguments.assignment)
        paths = sheet_paths(arguments.sheets)
        all_files = in_batches(partial(read_sheet_files, limits(arguments)), paths)
        files, notices = variants_among(all_files)
        sheet = files[0].load()
        assignment = assignment_of(files[0], sheet)
        record = read_record(folder, assignment)
        if record:
            refuse_other_instances(record, files, folder)
        progress.report("reading the papers")
        claims = read_handed_in(arguments, paths, files[0], sheet, notices)
        enrolment = enrol(files, roster, claims)
        progress.report("marking")
        scheme, students = scheme_of(sheet), enrolment.directory.students
        layout = layout_for(scheme, students)
        mends = mends_since(record, files, assignment, layout)
        saved = None
        if os.path.lexists(folder / MARKS):
            written = record.layout if record else None
            saved = read_saved(folder / MARKS, written, layout, mends.successors)
        allowed = variants_in(saved, students) if saved else {}
        papers = _marked(place_papers(claims, enrolment, files, allowed), arguments.reveal)
        review = _review(folder / REVIEW, papers, record, mends)
        book = Gradebook(assignment.title, scheme, enrolment, papers, review)
        if record:
            refuse_misread(record, book.bases(), mends, folder)
        book.notices += [*notices, *review.notices(str(folder / REVIEW))]
        if saved:
            book.keep_what_was_typed(saved, record, mends.successors)
        new_record = _record_of(book, assignment, files)
        upload = GradeUpload({}, [])
        if destination:
            upload = grade_upload(destination, book.title, scheme.total, book.outcomes())
        write_marks(folder, book, new_record, record, upload.files)
    if record:
        changes = [*mend_lines(new_record, mends), *change_lines(record, new_record, mends)]
    else:
        changes = [_NO_RECORD] if saved else []
    _report(book, folder, changes)
    for line in upload.lines:
        print(printable(line))
    return 0 if any(book.scores) else FAILED


def _marked(placements: list[PaperPlacement], reveal: bool) -> list[Marked]:
    """Each placement with its score. The papers of one variant are graded together."""
    papers = [(placed.file, placed.claim) for placed in placements if placed.file]
    papers.sort(key=lambda paper: paper[0].variant or 0)
    scores = in_batches(partial(score_papers, reveal), papers)
    by_claim = {claim: score for (_, claim), score in zip(papers, scores, strict=True)}
    return [(placed, by_claim.get(placed.claim)) for placed in placements]


def _review(path: Path, papers: list[Marked], record: Record | None, mends: Mends) -> Review:
    """The doubts in these papers, with all the points that were typed for them."""
    scores = [(score, placed.student is not None) for placed, score in papers if score]
    review = Review(scores, record.review if record else [], mends.successors)
    if saved := read_saved_review(path, is_known=bool(record and REVIEW in record.files)):
        keep_reviewed(saved, review)
    return review


def _record_of(book: Gradebook, assignment: Assignment, files: list[SheetFile]) -> Record:
    """Without the files, which are yet to be written."""
    return Record(
        assignment,
        book.layout,
        rows=book.rows_to_record(),
        files={},
        work=book.work,
        bases=book.bases(),
        parts=files[0].parts,
        variants=marked_variants(files, {score.variant for score in book.scores if score}),
        review=book.review.rows_to_record(),
    )


def _report(book: Gradebook, folder: Path, changes: list[str]) -> None:
    for line in [*book.summary(), *changes]:
        print(printable(line))
    if book.writings():
        print(f"The essays and explanations are in {folder / WRITINGS}.")
    number = len(book.notices)
    if number:
        print(f"\n{count(number, 'thing')} {agree(number, 'needs', 'need')} attention:")
        most = _MOST_NOTICES if number > _MOST_NOTICES_IN_FULL else None
        print("\n".join(notice_lines(book.notices, most)))
        print(f"The whole list is in {folder / ATTENTION}. Settle each, then mark again.\n")
    print(f"wrote {folder / MARKS}, and the feedback beside it")
