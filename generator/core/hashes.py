"""Hashes of many files at once."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache
from io import FileIO
from pathlib import Path

from generator.core.resources import PACKAGE


@cache
def hash_program() -> bytes:
    """Changes with any of our source files."""
    return hash_files(PACKAGE, _sources_below(str(PACKAGE)))


def _sources_below(folder: str) -> Iterator[str]:
    """There are hundreds, and making a `Path` of each would take longer than reading it."""
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".json")):
            yield entry.path
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _sources_below(entry.path)


def hash_files(folder: Path, files: Iterable[str | Path]) -> bytes:
    """Names within `folder` count as well as contents."""
    combined = hashlib.sha256()
    prefix = f"{folder}{os.sep}"
    for file in sorted(map(str, files)):
        name = os.fsencode(file.removeprefix(prefix))
        with FileIO(file) as opened:
            combined.update(hashlib.sha256(name + opened.readall()).digest())
    return combined.digest()
