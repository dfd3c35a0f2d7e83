"""The command watch."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from generator.cli.building import build_aloud, build_options
from generator.core.errors import BuildError
from generator.pipeline.batch import find_sheets, rehearse
from generator.pipeline.templates import files_below, template_folders
from generator.reading.attachments import named_in

POLL = 0.016  # seconds between glances, at least: longer than a tick of the clock that dates files
RETRY = 1.0  # seconds between looks while nothing seems to change, and so between tries at a lock
_REST_PER_PATH = 0.0002  # seconds between glances, so that many sheets leave the CPU idle too

Stamps = dict[Path, Hashable]  # for each file, something that changes whenever it is saved


def watch(arguments: Namespace) -> int:
    """Runs until Ctrl-C, which is no failure here."""
    watcher = _Watcher(arguments)
    missing = [path for path in arguments.sheets if not path.exists()]
    if missing:
        raise BuildError(f"{missing[0]} does not exist; check the path")
    with suppress(KeyboardInterrupt):
        rehearse(watcher.options)
        print("Watching for changes. Press Ctrl-C to stop.", flush=True)
        while True:
            with suppress(OSError):  # a file went away in the middle of a save
                watcher.look()
            watcher.wait()
    return 0


class _Watcher:
    """Remembers how the sheets were at the last look, and when each was last built.

    A look searches the folders. A glance is far quicker: it checks only the `paths` found so far.
    """

    def __init__(self, arguments: Namespace) -> None:
        self.arguments = arguments
        self.options = build_options(arguments)
        self.paths: list[Path] = []
        self.found: Stamps = {}  # those of the paths that existed at the last look
        self.last_seen: Stamps = {}
        self.last_built: Stamps = {}
        self.attachments: dict[Path, tuple[Hashable, list[Path]]] = {}
        self.save_seems_done = False
        self.locked: set[Path] = set()
        self.retry_at = 0.0

    def look(self) -> None:
        """Build what is due. Only two equal looks in a row show that a save has finished.

        A save that goes on after all changes the stamp again, and so is built again.
        """
        self.save_seems_done = False
        now = self.stamps()
        due = [sheet for sheet, stamp in now.items() if self.is_due(sheet, stamp)]
        if now != self.last_seen:
            # Many editors empty a file first, and some take their time to fill it.
            self.save_seems_done = all(sheet.stat().st_size for sheet in due)
        elif due:
            self.last_built.update(now)
            self.build(due)
        self.last_seen = now

    def wait(self) -> None:
        """Return when it is time for the next look."""
        deadline = time.monotonic() + RETRY
        time.sleep(POLL)
        while not self.save_seems_done and time.monotonic() < deadline:
            if _stamps(self.paths) != self.found:
                return
            time.sleep(max(POLL, len(self.paths) * _REST_PER_PATH))

    def is_due(self, sheet: Path, stamp: Hashable) -> bool:
        if stamp != self.last_built.get(sheet):
            return True
        return sheet in self.locked and time.monotonic() >= self.retry_at

    def build(self, sheets: list[Path]) -> None:
        outcome = build_aloud(sheets, self.options, self.arguments.words, self.locked)
        self.locked = (self.locked - set(sheets)) | outcome.locked
        self.retry_at = time.monotonic() + RETRY

    def stamps(self) -> Stamps:
        """A sheet's stamp includes those of its attachments and of the templates."""
        folders = template_folders(self.options.templates)
        self.paths, self.found = [], {}
        self.track([*self.arguments.sheets, *folders])  # a new file changes its folder's stamp
        templates = self.track([path for folder in folders for path in files_below(folder)])
        shared = tuple(templates.items())
        stamps: Stamps = {}
        for sheet, stamp in self.track(find_sheets(self.arguments.sheets)).items():
            attachments = self.track(self.attachments_in(sheet, stamp))
            stamps[sheet] = (stamp, shared, tuple(attachments.items()))
        return stamps

    def track(self, paths: list[Path]) -> Stamps:
        """Their stamps, which each glance until the next look will check."""
        stamps = _stamps(paths)
        self.paths += paths
        self.found.update(stamps)
        return stamps

    def attachments_in(self, sheet: Path, stamp: Hashable) -> list[Path]:
        """A sheet is read only once for each save."""
        stamp_when_read, attachments = self.attachments.get(sheet, (None, []))
        if stamp != stamp_when_read:
            attachments = named_in(sheet)
            self.attachments[sheet] = (stamp, attachments)
        return attachments


def _stamps(paths: Iterable[Path]) -> Stamps:
    """Files are found by name each time, so an editor may save by renaming a new one into place."""
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return stamps
