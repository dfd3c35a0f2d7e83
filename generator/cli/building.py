"""The commands build, watch and clean."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from generator.cli.arguments import limits
from generator.cli.terminal import Progress, complain
from generator.core.errors import BuildError
from generator.core.words import count
from generator.pipeline import outputs
from generator.pipeline.batch import build_all, find_sheets
from generator.pipeline.build import Options, check_templates, template_files

POLL = 0.1  # seconds


def _options(arguments: Namespace) -> Options:
    check_templates(arguments.templates)
    return Options(arguments.output, arguments.worksheet, arguments.templates, limits(arguments))


def _build(sheets: list[Path], options: Options) -> int:
    status = 0
    with Progress() as progress:
        for sheet, built, error in build_all(sheets, options, progress.report):
            progress.clear()
            if error:
                status = max(status, complain(error, sheet))
            for pdf, fresh in built:
                print(f"wrote {pdf}" if fresh else f"{pdf} is up to date", flush=True)
    return status


def build(arguments: Namespace) -> int:
    if not (sheets := find_sheets(arguments.sheets)):
        raise BuildError(f"there is no .yaml sheet in {arguments.sheets[0]}; `answersheet new` writes one")
    return _build(sheets, _options(arguments))


def _stamps(paths: Iterable[Path]) -> dict[Path, Hashable]:
    """Files are looked up by name each time, so an editor may save by renaming a new file into place."""
    stamps: dict[Path, Hashable] = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return stamps


def watch(arguments: Namespace) -> int:
    options = _options(arguments)
    for path in (path for path in arguments.sheets if not path.exists()):
        raise BuildError(f"{path} does not exist; check the path")
    print("Watching for changes. Press Ctrl-C to stop.", flush=True)
    built: dict[Path, Hashable] = {}
    previous: object = None
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(OSError):  # a file went away in the middle of a save
                look = tuple(_stamps(template_files(options)).items())
                now = {sheet: (stamp, look) for sheet, stamp in _stamps(find_sheets(arguments.sheets)).items()}
                # Two equal looks in a row mean that the save has finished.
                if now == previous and (changed := [sheet for sheet in now if built.get(sheet) != now[sheet]]):
                    built.update(now)
                    _build(changed, options)
                previous = now
            time.sleep(POLL)
    return 0


def clean(arguments: Namespace) -> int:
    print(f"removed {count(sum(map(outputs.clean, arguments.folders)), 'file')}")
    return 0
