"""The command export."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from generator.classroom.gradebook.sheets import SheetFile, read_sheet_files, sheet_paths
from generator.classroom.moodle.bank import (
    LeftToWrite,
    QuestionBank,
    VariantExport,
    export_variants,
)
from generator.classroom.moodle.families import families_of
from generator.classroom.moodle.quiz_xml import CLOSING, OPENING, is_an_export
from generator.cli.arguments import limits
from generator.cli.terminal import Progress
from generator.core.errors import BuildError, printable
from generator.core.words import count
from generator.pipeline.files import copy_file
from generator.pipeline.sharing import in_batches

_VARIANTS_FOR_A_CORE = 20  # whose questions are in memory at once
_LEAST_VARIANTS_AT_ONCE = 80
_COMMON_UPLOAD_LIMIT = 8_000_000  # bytes
_NEXT = """In Moodle:
  1. Question bank > Import, as Moodle XML format. Import it once: a second time makes copies.
  2. In the quiz, Add > a random question, once from each category above.
  3. Set each slot's mark to the points in its category's name; Moodle starts it at 1."""


def export(arguments: Namespace) -> int:
    """Write the sheets as Moodle XML, and say what to do with it."""
    output: Path = arguments.output
    if os.path.lexists(output) and not is_an_export(output):
        remedy = "move it, or choose another name with -o"
        raise BuildError(f"{output} already exists and is no export of ours; {remedy}")
    banks = []
    with Progress("reading the sheets") as progress, TemporaryDirectory() as folder:
        paths = {path.resolve(): path for each in arguments.sheets for path in sheet_paths(each)}
        files = in_batches(partial(read_sheet_files, limits(arguments)), list(paths.values()))
        whole = Path(folder, "quiz.xml")
        with whole.open("wb") as quiz:
            quiz.write(OPENING)
            for family in families_of(files):
                progress.report(f"exporting {family.name}")
                with TemporaryFile() as scratch:
                    banks.append(QuestionBank(family, scratch))
                    banks[-1].fill(partial(_on_every_core, progress))
                    banks[-1].write(quiz)
            quiz.write(CLOSING)
        copy_file(whole, output)
    for bank in banks:
        print("\n".join(map(printable, _report(bank))), end="\n\n")
    print(_NEXT)
    _report_size(output)
    return 0


def _on_every_core(
    progress: Progress, written: LeftToWrite, files: Sequence[SheetFile]
) -> Iterator[VariantExport]:
    at_once = max(_LEAST_VARIANTS_AT_ONCE, _VARIANTS_FOR_A_CORE * (os.cpu_count() or 1))
    for start in range(0, len(files), at_once):
        progress.report(f"exporting variants: {start} of {len(files)}")
        yield from in_batches(partial(export_variants, written), files[start : start + at_once])


def _report(bank: QuestionBank) -> Iterator[str]:
    yield bank.family.name
    for name, kind, points, questions in bank.categories.values():
        line = f"  {name}: {count(len(questions), 'question')}"
        if kind == "description":
            line += "; add it from the question bank"
        elif bank.has_points and not points:
            line += "; warning: it earns nothing, so give it `points` if it should count"
        yield line
    if bank.written:
        yield "  In the written questions, for a person to mark:"
        yield from (f"    {label}: {reason}" for label, reason in bank.written.values())
    if bank.is_all_or_nothing:
        yield "  Moodle gives credit box by box, even where the sheet turns partial credit off."


def _report_size(output: Path) -> None:
    size = output.stat().st_size
    print(printable(f"wrote {output} ({max(size / 1e6, 0.1):.1f} MB)"))
    if size > _COMMON_UPLOAD_LIMIT:
        limit = f"{_COMMON_UPLOAD_LIMIT // 10**6} MB"
        print(f"Many sites take only {limit}. If yours refuses it, export fewer variants;")
        print("a quiz draws at random, so 20 or 30 serve a class of any size.")
