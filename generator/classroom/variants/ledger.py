"""The record, in a folder of variants, of who was dealt what."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from generator.classroom.variants.hands import REDEAL, Dealt
from generator.core.errors import BuildError
from generator.core.records import NamedTuple
from generator.spec.student import Student

_FORMAT = 1


class Holding(NamedTuple):
    """One variant. Its number is its position in the ledger, from 1, and is never used again.

    `past` has its code and instances as they were before each run that removed a varied problem.
    """

    student: Student | None
    dealt: Dealt
    code: str
    past: tuple[tuple[str, Dealt], ...] = ()


class Ledger(NamedTuple):
    """What the last run wrote.

    `fixed` names the instances that did not vary. `outline` has a digest of each key of each part,
    and `files` that of each file, by its path from the folder.
    """

    seed: str
    holdings: list[Holding]
    fixed: list[str]
    outline: dict[str, dict[str, str]]
    files: dict[str, str]

    def data(self) -> bytes:
        return json.dumps({"format": _FORMAT, **self._asdict()}).encode()


def ledger_name(stem: str) -> str:
    return f".{stem}-dealt.json"


def read_ledger(path: Path) -> Ledger | None:
    """None if there is none. Raises `BuildError` if it cannot be read."""
    if not path.is_file():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format") == _FORMAT:
            holdings = [_holding(*each) for each in fields.pop("holdings")]
            return Ledger(holdings=holdings, **fields)
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    fault = f"{path} says who was dealt what, but cannot be read, so nothing was written"
    raise BuildError(f"{fault}; bring it back from a copy, {REDEAL}")


def _holding(
    student: tuple[str, str, list[list[str]]] | None,
    dealt: Dealt,
    code: str,
    past: Sequence[tuple[str, Dealt]] = (),
) -> Holding:
    if student is None:
        return Holding(None, dealt, code, tuple(past))
    name, student_id, columns = student
    return Holding(
        Student(name, student_id, tuple((a, b) for a, b in columns)), dealt, code, tuple(past)
    )
