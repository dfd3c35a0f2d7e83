"""What a variant is called: as a file, and on a paper."""

from __future__ import annotations

import re
from pathlib import Path

# `7`, `07`, `#7`, `v7`, `Variant no. 7`, or the file's `week3-07.yaml`.
_TYPED_NUMBER = (
    r"(?i)(?:(?:variant|version|var|v)[ .:-]*)?(?:#|no\.?|number)? ?(\d{1,7})(?:\.0?)?"
    r"|[^\W\d][^\s,]*-(\d{2,7})(?:\.ya?ml)?"
)


def file_name(stem: str, number: int) -> str:
    """That of a variant of the sheet `stem`.yaml."""
    return f"{stem}-{number:02}.yaml"


def stem_of_original(path: Path, number: int) -> str:
    """`week3` for variant 7 in `week3-07.yaml`. Empty if the file has been renamed."""
    stem, _, _ = path.stem.rpartition("-")
    return stem if path.name == file_name(stem, number) else ""


def variant_number(typed: str) -> int | None:
    """The variant that a paper names, or None if this text names none or several."""
    match = re.fullmatch(_TYPED_NUMBER, typed.strip())
    return int(match[1] or match[2]) if match else None
