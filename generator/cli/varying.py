"""The command variants."""

from __future__ import annotations

from argparse import Namespace

from generator.classroom.rosters.roster import read_roster
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS
from generator.classroom.variant_names import file_name
from generator.classroom.variants.handed_out import with_older_rows
from generator.classroom.variants.making import Spread, make_variants
from generator.cli.arguments import limits
from generator.cli.loading import named_sheet
from generator.cli.terminal import MISTAKE, Progress, complain
from generator.core.errors import BuildError
from generator.core.words import count
from generator.pipeline.files import write_new

MOST_VARIANTS = MOST_STUDENTS


def variants(arguments: Namespace) -> int:
    """Write a sheet's variants, and say how many different answers each question has."""
    students = read_roster(arguments.roster) if arguments.roster else []
    number = len(students) or arguments.number
    if number > MOST_VARIANTS:
        complain(BuildError(f"-n is past the limit of {MOST_VARIANTS:,} variants; ask for fewer"))
        return MISTAKE
    with Progress() as progress:
        sheet = named_sheet(arguments)
        texts, spreads = make_variants(
            sheet, number, arguments.seed, limits(arguments), progress.report, students
        )
    files = {
        arguments.output / file_name(arguments.sheet.stem, variant): text.encode()
        for variant, text in enumerate(texts, 1)
    }
    kept = with_older_rows(files, students, limits(arguments)) if students else []
    for path in kept:
        del files[path]
    if arguments.output.resolve() != arguments.sheet.parent.resolve():
        files.update({arguments.output / name: data for name, data in sheet.attachments.items()})
    write_new(files)
    print(f"wrote {count(len(texts), 'variant')} of {arguments.sheet} to {arguments.output}")
    if students:
        print(f"one for each student of {arguments.roster}, in its order")
    if kept:
        fact = f"kept {count(len(kept), 'variant')} whose row of the roster alone has changed"
        print(f"{fact}; give `mark` this roster with --roster for the newer columns")
    if not spreads:
        print("no problem has `vary: true`, so these are named copies with the same questions")
    for spread in spreads:
        print(_in_words(spread))
    return 0


def _in_words(spread: Spread) -> str:
    if not spread.ask:
        return f"part {spread.part}: {count(spread.answers, 'different set')} of answers"
    question = f"  {spread.part}, {spread.ask}"
    if spread.answers > 1:
        return f"{question}: {spread.answers:,} different answers"
    if spread.same_by_design:
        return f"{question}: 1 answer for all, as fairness requires"
    return f"{question}: 1 answer for all, as no fair variant with another was found"
