"""Variants in a folder that has no ledger, as an earlier release wrote them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from generator.classroom.data import to_data
from generator.classroom.variants.hands import REDEAL
from generator.classroom.variants.ledger import Holding, Ledger
from generator.classroom.variants.outlines import outline_of
from generator.classroom.variants.renewing import Dealer
from generator.core.errors import BuildError, SheetError
from generator.core.hashes import digest
from generator.reading.nodes import Bounds
from generator.reading.source import parse_text, read_bytes
from generator.spec.loader import load
from generator.spec.sheet import Sheet


def adopt(paths: Mapping[int, Path], dealer: Dealer) -> Ledger:
    """A ledger for these files, if the sheet and the seed still make just what is in them.

    Raises `BuildError` otherwise, since a mend cannot then be told from another deal.
    """
    data = {number: read_bytes(path, Bounds()) for number, path in paths.items()}
    try:
        sheets = {number: load(data[number], str(paths[number]), dealer.limits) for number in paths}
    except SheetError as error:
        raise _cannot_tell(Path(error.path), dealer.seed) from None
    students = [
        sheets[number].keys.student if number in sheets else None
        for number in range(1, max(paths) + 1)
    ]
    holdings = dealer.deal(students)
    for number, sheet in sheets.items():
        if not _is_as_dealt(sheet, number, holdings[number - 1], dealer):
            raise _cannot_tell(paths[number], dealer.seed)
    files = {path.name: digest(data[number]) for number, path in paths.items()}
    return Ledger(
        dealer.seed, holdings, sorted(dealer.originals.fixed), outline_of(dealer.sheet), files
    )


def _is_as_dealt(sheet: Sheet, number: int, holding: Holding, dealer: Dealer) -> bool:
    text = dealer.text(number, holding._replace(code=sheet.keys.code or ""))
    return bool(to_data(parse_text(text, Bounds())) == to_data(sheet.source.root))


def _cannot_tell(path: Path, seed: str) -> BuildError:
    fault = f"{path} already exists, and is not what this sheet makes with the seed {seed}"
    remedy = (
        "to keep what was dealt, run this once with the sheet and the --seed that made it, and mend"
        " the sheet after that; or choose another -o"
    )
    return BuildError(f"{fault}, so nothing was written; {remedy}, {REDEAL}")
