"""Files that we wrote. A record of hashes tells them from the user's, which we never touch."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.core.errors import BuildError
from generator.pipeline.files import digest_of_file, move_aside, replace_file

RECORDS = ".answersheet"  # the folder of records, inside the output folder


class InTheWay(BuildError):
    """Files of the user's stand where a build would write. `faults` says so of each."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n  ".join(["nothing was written, since these files are in the way:", *self.faults])


class Recorded:
    """The files `tops` in `folder`, and any in one `subfolder`, with their last build's record.

    The record has the `fingerprint` of what they were built from, and for each file the `hashes`
    of the contents that count as ours. A subclass adds details of its own.
    """

    def __init__(self, folder: Path, record: str, tops: list[Path], subfolder: Path) -> None:
        self.folder = folder
        self.record = folder / RECORDS / record
        self.tops = tops
        self.subfolder = subfolder
        self.fingerprint = ""
        self.hashes: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):  # it is missing or damaged
            self._load(json.loads(self.record.read_bytes()))

    def is_ours(self, path: Path) -> bool:
        """Whether a file is still just as a build wrote it."""
        known = self.hashes.get(self._key(path))
        if not known or not path.is_file() or path.is_symlink():
            return False
        return digest_of_file(path) in known

    def obstacles_among(self, others: Iterable[Path]) -> dict[Path, str]:
        """How each of these, which are not ours, came to be there, as did a misplaced file."""
        found = {}
        if os.path.lexists(self.subfolder) and not self.subfolder.is_dir():
            found[self.subfolder] = "is a file where a folder must go"
        for path in others:
            if self._key(path) in self.hashes:
                found[path] = "was changed after it was built"
            else:
                found[path] = "was not built here"
        return found

    def clean(self) -> int:
        """Remove our files and their record, and return how many files there were."""
        removed = self._remove(self._recorded_paths())
        self.record.unlink()
        with suppress(OSError):  # it holds something of the user's
            self.subfolder.rmdir()
        return removed

    def _expect(self, digests: Mapping[Path, str]) -> None:
        """Until the next record, both the old contents and these are ours."""
        hashes = {key: list(known) for key, known in self.hashes.items()}
        for path, new in digests.items():
            known = hashes.setdefault(self._key(path), [])
            if new not in known:
                known.append(new)
        self._save("", hashes)

    def _load(self, record: dict[str, Any]) -> None:
        """Files that a record names elsewhere are ignored, so that no record can harm them."""
        hashes = dict(record["files"])
        self.fingerprint = str(record["fingerprint"])
        self.hashes = {key: hashes[key] for key in hashes if self._covers(self.folder / key)}

    def _details(self) -> dict[str, object]:
        """What the record holds besides the fingerprint and the hashes."""
        raise NotImplementedError

    def _save(self, fingerprint: str, hashes: dict[str, list[str]]) -> None:
        self.fingerprint, self.hashes = fingerprint, hashes
        record = {**self._details(), "fingerprint": fingerprint, "files": hashes}
        replace_file(self.record, json.dumps(record).encode())

    def _key(self, path: Path) -> str:
        """What the record calls a file."""
        return path.relative_to(self.folder).as_posix()

    def _recorded_paths(self) -> list[Path]:
        return [self.folder / key for key in self.hashes]

    def _covers(self, path: Path) -> bool:
        """Whether a build of these files could have written there."""
        return path in self.tops or (path.parent == self.subfolder and path.name != "..")

    def _remove(self, paths: Iterable[Path]) -> int:
        """Remove those that are ours, and count them."""
        ours = [path for path in paths if self.is_ours(path)]
        for path in ours:
            path.unlink()
        return len(ours)


def clear_the_way(obstacles: Mapping[Path, str], set_aside: bool) -> dict[Path, Path]:
    """Give the user's files that are in the way new names, or else refuse and name them all."""
    if obstacles and not set_aside:
        raise InTheWay([f"{path} {cause}" for path, cause in obstacles.items()])
    return {path: move_aside(path) for path in obstacles}


def path_from(folder: Path, file: Path) -> str:
    """A relative path if there is one. On Windows, none leads to another drive."""
    try:
        return os.path.relpath(file, folder)
    except ValueError:
        return str(file)
