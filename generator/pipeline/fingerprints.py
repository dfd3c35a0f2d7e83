"""A fingerprint is a hash of all that a build depends on. While it is the same, so is the PDF."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cache
from io import FileIO
from pathlib import Path

from generator.core.resources import PACKAGE
from generator.pipeline.build import Options
from generator.pipeline.templates import files_below, template_folders


def fingerprint_of(data: bytes, options: Options) -> str:
    """For the sheet whose file holds `data`."""
    folders = template_folders(options.templates)
    templates = b"".join(_hash_files(folder, files_below(folder)) for folder in folders)
    settings = repr(
        (options.limits, options.engine, options.figures, os.environ.get("TEXINPUTS"))
    ).encode()
    return hashlib.sha256(_hash_program() + templates + settings + data).hexdigest()


@cache
def _hash_program() -> bytes:
    return _hash_files(PACKAGE, _sources_below(str(PACKAGE)))


def _sources_below(folder: str) -> Iterator[str]:
    """There are hundreds, and making a `Path` of each would take longer than reading it."""
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".json")):
            yield entry.path
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _sources_below(entry.path)


def _hash_files(folder: Path, files: Iterable[str | Path]) -> bytes:
    """Names within `folder` count as well as contents."""
    combined = hashlib.sha256()
    prefix = f"{folder}{os.sep}"
    for file in sorted(map(str, files)):
        name = os.fsencode(file.removeprefix(prefix))
        with FileIO(file) as opened:
            combined.update(hashlib.sha256(name + opened.readall()).digest())
    return combined.digest()
