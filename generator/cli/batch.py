"""Building several sheets, and saying what went amiss with each."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from generator.cli.terminal import Progress, command_line, complain
from generator.core.errors import printable
from generator.core.records import NamedTuple
from generator.pipeline.batch import build_all
from generator.pipeline.build import BuildOptions, Built
from generator.pipeline.files import Locked
from generator.pipeline.recorded import InTheWay


class BatchOutcome(NamedTuple):
    """The exit status of a build, the sheets that failed, and those whose files were locked."""

    status: int
    failed: list[Path]
    locked: set[Path]


def build_each(
    sheets: list[Path],
    options: BuildOptions,
    words: list[str],
    receive: Callable[[Built], None],
    known_locked: Collection[Path] = (),
) -> BatchOutcome:
    """Build sheets and say what went amiss with each, except that one `known_locked` still is.

    `words` is the command as it was typed. `receive` is given each key and worksheet.
    """
    status = 0
    failed = []
    locked = set()
    any_in_the_way = False
    explained = set()
    with Progress() as progress:
        for sheet, built, error in build_all(sheets, options, progress.report):
            progress.clear()
            if isinstance(error, InTheWay):
                any_in_the_way = True
            if isinstance(error, Locked):
                locked.add(sheet)
                if sheet in known_locked:
                    continue
            if error:
                failed.append(sheet)
                status = max(status, complain(error, sheet))
            for warning in {output.warning for output in built if output.warning}:
                print(f"{sheet}: {printable(warning)}", file=sys.stderr)
            for output in built:
                if output.why_not_latex and output.why_not_latex not in explained:
                    explained.add(output.why_not_latex)
                    print(f"typeset with the embedded Typst, since {output.why_not_latex}")
                announce_set_aside(output.set_aside)
                receive(output)
    if any_in_the_way:
        offer_to_set_aside(words)
    return BatchOutcome(status, failed, locked)


def announce_set_aside(paths: Iterable[Path]) -> None:
    for path in paths:
        print(f"kept your file as {path}")


def offer_to_set_aside(words: list[str]) -> None:
    """Print the same command with `--set-aside`, ready to paste."""
    command, *rest = words
    offer = "To keep each such file under a new name (NAME.yours.pdf and so on) and build, run:"
    line = command_line([_program_name(), command, "--set-aside", *rest])
    print(f"{offer}\n  {line}", file=sys.stderr)


def _program_name() -> str:
    """The path by which we were started, if the bare name would not find the same program."""
    started_as = sys.argv[0]
    if Path(started_as).stem == "answersheet" and shutil.which("answersheet") != started_as:
        return started_as
    return "answersheet"
