"""A fingerprint is a hash of all that a build depends on. While it is the same, so is the PDF."""

import hashlib
import os
from functools import cache
from pathlib import Path

from generator.core.resources import PACKAGE
from generator.pipeline.build import Options
from generator.pipeline.templates import files_below, template_folders


def fingerprint_of(data: bytes, options: Options) -> str:
    """For the sheet whose file holds `data`."""
    folders = template_folders(options.templates)
    templates = b"".join(_hash_files(folder, files_below(folder)) for folder in folders)
    settings = repr((options.limits, os.environ.get("TEXINPUTS"))).encode()
    return hashlib.sha256(_hash_program() + templates + settings + data).hexdigest()


@cache
def _hash_program() -> bytes:
    return _hash_files(PACKAGE, [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")])


def _hash_files(folder: Path, files: list[Path]) -> bytes:
    """Names within `folder` count as well as contents."""
    combined = hashlib.sha256()
    for file in sorted(files):
        name = os.fsencode(file.relative_to(folder))
        combined.update(hashlib.sha256(name + file.read_bytes()).digest())
    return combined.digest()
