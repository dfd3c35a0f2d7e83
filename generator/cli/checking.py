"""The command check."""

from __future__ import annotations

from argparse import Namespace

from generator.classroom.grading.feedback import text_report
from generator.classroom.grading.marking import grade_paper
from generator.classroom.papers.answers_file import read_paper
from generator.classroom.papers.belonging import doubt_about
from generator.classroom.papers.blank import blank_answers
from generator.cli.loading import named_sheet
from generator.cli.reports import json_report
from generator.cli.terminal import FAILED, Progress, complain
from generator.core.errors import SheetError
from generator.pipeline.files import write_new


def check(arguments: Namespace) -> int:
    """Grade an answers file, or write a blank one."""
    sheet = named_sheet(arguments)
    if arguments.blank:
        write_new({arguments.answers: blank_answers(sheet).encode()})
        print(f"wrote {arguments.answers}; fill it in, then run this again without --blank")
        return 0
    with Progress("checking"):
        paper = read_paper(arguments.answers, sheet)
        doubt = doubt_about(paper, sheet)
        if doubt and doubt.forbids_score:
            raise SheetError([doubt.mistake], paper.path)
        graded = grade_paper(sheet, paper)
    remarks = [doubt.mistake, *paper.strays] if doubt else paper.strays
    if remarks:
        complain(SheetError(remarks, paper.path))
    report = json_report if arguments.json else text_report
    print(report(graded, arguments.reveal))
    return 0 if graded.all_right else FAILED
