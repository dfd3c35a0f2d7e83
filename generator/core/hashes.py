"""Hashes of many files at once."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache
from io import FileIO
from pathlib import Path

from generator.core.resources import PACKAGE


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def hash_program() -> bytes:
    """Changes with any of our source files.

    There are hundreds, so it goes by their sizes and times, as Python does for its own cache.
    """
    states = []
    for entry in _sources_below(str(PACKAGE)):
        status = entry.stat()
        states.append((entry.path, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(ascii(sorted(states)).encode()).digest()


def _sources_below(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".json")):
            yield entry
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _sources_below(entry.path)


def hash_files(folder: Path, files: Iterable[Path]) -> bytes:
    """Names within `folder` count as well as contents."""
    combined = hashlib.sha256()
    prefix = f"{folder}{os.sep}"
    for file in sorted(map(str, files)):
        name = os.fsencode(file.removeprefix(prefix))
        with FileIO(file) as opened:
            combined.update(hashlib.sha256(name + opened.readall()).digest())
    return combined.digest()
