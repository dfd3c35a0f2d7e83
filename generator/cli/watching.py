"""The command watch."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from generator.cli.building import build_aloud, build_options
from generator.core.errors import BuildError
from generator.pipeline.batch import find_sheets
from generator.pipeline.templates import files_below, template_folders
from generator.reading.attachments import named_in

POLL = 0.1  # seconds between looks at the files
RETRY = 1.0  # seconds between tries at a locked file

Stamps = dict[Path, Hashable]  # for each file, something that changes whenever it is saved


def watch(arguments: Namespace) -> int:
    """Runs until Ctrl-C, which is no failure here."""
    watcher = _Watcher(arguments)
    missing = [path for path in arguments.sheets if not path.exists()]
    if missing:
        raise BuildError(f"{missing[0]} does not exist; check the path")
    print("Watching for changes. Press Ctrl-C to stop.", flush=True)
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(OSError):  # a file went away in the middle of a save
                watcher.look()
            time.sleep(POLL)
    return 0


class _Watcher:
    """Remembers how the sheets were at the last look, and when each was last built."""

    def __init__(self, arguments: Namespace) -> None:
        self.arguments = arguments
        self.options = build_options(arguments)
        self.last_seen: Stamps = {}
        self.last_built: Stamps = {}
        self.locked: set[Path] = set()
        self.retry_at = 0.0

    def look(self) -> None:
        """Build what is due. Only two equal looks in a row show that a save has finished."""
        now = self.stamps()
        due = [sheet for sheet, stamp in now.items() if self.is_due(sheet, stamp)]
        if due and now == self.last_seen:
            self.last_built.update(now)
            self.build(due)
        self.last_seen = now

    def is_due(self, sheet: Path, stamp: Hashable) -> bool:
        if stamp != self.last_built.get(sheet):
            return True
        return sheet in self.locked and time.monotonic() >= self.retry_at

    def build(self, sheets: list[Path]) -> None:
        outcome = build_aloud(sheets, self.options, self.arguments.words, self.locked)
        self.locked = (self.locked - set(sheets)) | outcome.locked
        self.retry_at = time.monotonic() + RETRY

    def stamps(self) -> Stamps:
        """A sheet's stamp includes those of its pictures and of the templates."""
        folders = template_folders(self.options.templates)
        templates = _stamps(path for folder in folders for path in files_below(folder))
        shared = tuple(templates.items())
        sheets = _stamps(find_sheets(self.arguments.sheets))
        return {
            sheet: (stamp, shared, tuple(_stamps(_pictures(sheet, stamp)).items()))
            for sheet, stamp in sheets.items()
        }


@lru_cache(maxsize=1000)
def _pictures(sheet: Path, stamp: Hashable) -> list[Path]:
    """The stamp is an argument so that a sheet is read only once for each save."""
    return named_in(sheet)


def _stamps(paths: Iterable[Path]) -> Stamps:
    """Files are found by name each time, so an editor may save by renaming a new one into place."""
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return stamps
