"""The commands build and clean."""

from __future__ import annotations

import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from generator.cli.arguments import limits
from generator.cli.terminal import Progress, command_line, complain
from generator.core.errors import BuildError, printable
from generator.core.records import NamedTuple
from generator.core.words import count
from generator.pipeline import outputs
from generator.pipeline.batch import build_all, find_sheets
from generator.pipeline.build import Built, Options
from generator.pipeline.files import Locked
from generator.pipeline.handout_files import has_handout
from generator.pipeline.recorded import InTheWay
from generator.pipeline.templates import check_templates


class Outcome(NamedTuple):
    """The exit status of a build, the sheets that failed, and those whose files were locked."""

    status: int
    failed: list[Path]
    locked: set[Path]


def build(arguments: Namespace) -> int:
    sheets = find_sheets(arguments.sheets)
    if not sheets:
        fault = f"there is no .yaml sheet in {arguments.sheets[0]}"
        raise BuildError(f"{fault}; `answersheet new` writes one")
    if arguments.handout:
        from generator.cli.handouts import hand_out

        return hand_out(sheets, build_options(arguments), arguments.words)
    return build_aloud(sheets, build_options(arguments), arguments.words).status


def clean(arguments: Namespace) -> int:
    removed = sum(outputs.clean(folder) for folder in arguments.folders)
    print(f"removed {count(removed, 'file')}")
    return 0


def build_options(arguments: Namespace) -> Options:
    """Refuses a folder of templates that would have no effect."""
    check_templates(arguments.templates, arguments.engine)
    return Options(
        folder=arguments.output,
        worksheet=arguments.worksheet,
        templates=arguments.templates,
        limits=limits(arguments),
        set_aside=arguments.set_aside,
        engine=arguments.engine,
        figures=tuple(arguments.figures),
    )


def build_aloud(
    sheets: list[Path], options: Options, words: list[str], known_locked: Collection[Path] = ()
) -> Outcome:
    """Build sheets, name each PDF, and say if that leaves a handout beside them out of date."""
    outcome = build_each(sheets, options, words, _announce, known_locked)
    if has_handout(options.folder):
        from generator.pipeline.handout import why_stale

        if warning := why_stale(options.folder, sheets):
            print(warning, file=sys.stderr)
    return outcome


def build_each(
    sheets: list[Path],
    options: Options,
    words: list[str],
    receive: Callable[[Built], None],
    known_locked: Collection[Path] = (),
) -> Outcome:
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
    return Outcome(status, failed, locked)


def announce_set_aside(paths: Iterable[Path]) -> None:
    for path in paths:
        print(f"kept your file as {path}")


def _announce(output: Built) -> None:
    if output.fresh:
        print(f"wrote {output.pdf}", flush=True)
    else:
        print(f"{output.pdf} is up to date", flush=True)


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
