"""What a variant is called: as a file, and on a paper."""

from __future__ import annotations

import re
from pathlib import Path

from generator.core.hashes import digest
from generator.core.words import fold

_LETTERS_OF_A_CODE = "BCDFGHJKMNPQRSTVWXZ"
_CODE_SIZE = 5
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


def code_for(instances: str) -> str:
    """A few consonants, which spell no word and which no spreadsheet takes for a number."""
    number = int(digest(instances.encode(errors="replace")), 16)
    base = len(_LETTERS_OF_A_CODE)
    return "".join(_LETTERS_OF_A_CODE[number // base**place % base] for place in range(_CODE_SIZE))


def is_other_code(typed: str, code: str | None) -> bool:
    """A paper need not give a code, and a sheet that has none cannot tell."""
    return bool(typed and code) and fold(typed) != fold(code or "")


def variant_number(typed: str) -> int | None:
    """The variant that a paper names, or None if this text names none or several."""
    match = re.fullmatch(_TYPED_NUMBER, typed.strip())
    return int(match[1] or match[2]) if match else None
