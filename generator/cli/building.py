"""The commands build, watch and clean."""

from __future__ import annotations

import shlex
import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Collection, Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from generator.cli.arguments import limits
from generator.cli.terminal import Progress, complain
from generator.core.errors import BuildError
from generator.core.words import count
from generator.pipeline import outputs
from generator.pipeline.batch import build_all, find_sheets
from generator.pipeline.build import Options, check_templates, files_below, template_folders
from generator.pipeline.outputs import InTheWay, Locked

POLL = 0.1  # seconds
RETRY = 1.0  # seconds between tries at a locked file


def _options(arguments: Namespace) -> Options:
    check_templates(arguments.templates)
    return Options(
        arguments.output,
        arguments.worksheet,
        arguments.templates,
        limits(arguments),
        arguments.set_aside,
    )


def _command_that_sets_aside(arguments: Namespace) -> str:
    program = sys.argv[0] if Path(sys.argv[0]).stem == "answersheet" else "answersheet"
    if shutil.which("answersheet") == program:
        program = "answersheet"
    words = list(arguments.words)
    words.insert(1, "--set-aside")
    return shlex.join([program, *words])


def _build(
    sheets: list[Path], options: Options, arguments: Namespace, known_locked: Collection[Path] = ()
) -> tuple[int, set[Path]]:
    """The exit status, and the sheets whose files were locked. Those `known_locked` are not reported again."""
    status, locked, blocked = 0, set(), False
    with Progress() as progress:
        for sheet, built, error in build_all(sheets, options, progress.report):
            progress.clear()
            blocked = blocked or isinstance(error, InTheWay)
            if isinstance(error, Locked):
                locked.add(sheet)
            if error and not (sheet in locked and sheet in known_locked):
                status = max(status, complain(error, sheet))
            for pdf, fresh, set_aside in built:
                for path in set_aside:
                    print(f"kept your file as {path}")
                print(f"wrote {pdf}" if fresh else f"{pdf} is up to date", flush=True)
    if blocked:
        remedy = (
            "To keep each such file under a new name (NAME.yours.pdf and so on) and build, run:"
        )
        print(f"{remedy}\n  {_command_that_sets_aside(arguments)}", file=sys.stderr)
    return status, locked


def build(arguments: Namespace) -> int:
    if not (sheets := find_sheets(arguments.sheets)):
        raise BuildError(
            f"there is no .yaml sheet in {arguments.sheets[0]}; `answersheet new` writes one"
        )
    return _build(sheets, _options(arguments), arguments)[0]


def _stamps(paths: Iterable[Path]) -> dict[Path, Hashable]:
    """Files are looked up by name each time, so an editor may save by renaming a new file into place."""
    stamps: dict[Path, Hashable] = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return stamps


def _sheets_as_saved(arguments: Namespace, options: Options) -> dict[Path, Hashable]:
    """For each sheet, something that changes whenever it or a template is saved."""
    templates = tuple(
        _stamps(
            path for folder in template_folders(options) for path in files_below(folder)
        ).items()
    )
    return {
        sheet: (stamp, templates) for sheet, stamp in _stamps(find_sheets(arguments.sheets)).items()
    }


def watch(arguments: Namespace) -> int:
    options = _options(arguments)
    for path in (path for path in arguments.sheets if not path.exists()):
        raise BuildError(f"{path} does not exist; check the path")
    print("Watching for changes. Press Ctrl-C to stop.", flush=True)
    built: dict[Path, Hashable] = {}
    previous: dict[Path, Hashable] = {}
    locked: set[Path] = set()
    retry_at = 0.0
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(OSError):  # a file went away in the middle of a save
                now = _sheets_as_saved(arguments, options)
                retried = locked if time.monotonic() >= retry_at else set()
                due = [sheet for sheet in now if built.get(sheet) != now[sheet] or sheet in retried]
                if (
                    due and now == previous
                ):  # two equal looks in a row mean that the save has finished
                    built.update(now)
                    locked = (locked - set(due)) | _build(due, options, arguments, locked)[1]
                    retry_at = time.monotonic() + RETRY
                previous = now
            time.sleep(POLL)
    return 0


def clean(arguments: Namespace) -> int:
    print(f"removed {count(sum(map(outputs.clean, arguments.folders)), 'file')}")
    return 0
