"""Bringing a folder of variants up to date, without harm to any file of the user's."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

from generator.classroom.variant_names import file_name
from generator.classroom.variants.hands import REDEAL
from generator.classroom.variants.ledger import Ledger, ledger_name
from generator.core.errors import BuildError
from generator.core.hashes import digest
from generator.core.words import agree, some
from generator.pipeline.files import contents, move_aside, outdated, replace_together

_MOST_NAMED = 10


def variant_files(folder: Path, stem: str) -> dict[int, Path]:
    """Those that are named as this sheet's variants are, by their numbers."""
    found = {}
    for path in folder.iterdir() if folder.is_dir() else ():
        number = re.fullmatch(rf"{re.escape(stem)}-(\d{{2,7}})\.yaml", path.name)
        if number and path.name == file_name(stem, int(number[1])):
            found[int(number[1])] = path
    return dict(sorted(found.items()))


def edited_files(folder: Path, files: Mapping[str, bytes], ours: Mapping[str, str]) -> list[Path]:
    """Those in the way that are neither as we left them nor as they are to be."""
    return [
        folder / name
        for name, data in files.items()
        if _is_the_users(folder / name, ours.get(name), digest(data))
    ]


def _is_the_users(path: Path, *our_digests: str | None) -> bool:
    if path.is_file() and not path.is_symlink():
        return digest(contents(path)) not in our_digests
    return os.path.lexists(path)


def refuse_edited(edited: list[Path]) -> None:
    if edited:
        names = some(list(map(str, edited)), _MOST_NAMED)
        fault = f"{names} {agree(len(edited), 'was', 'were')} edited by hand or not written by us"
        remedy = "make any change in the original, and delete what is named, which is then renewed"
        raise BuildError(f"{fault}, so nothing was written; {remedy}, {REDEAL}")


def set_aside(path: Path) -> Path:
    """Under a name that neither `build` nor `mark` takes for a sheet."""
    moved = move_aside(path)
    if moved.suffix != ".yaml" or os.path.lexists(moved.with_suffix(".txt")):
        return moved
    return moved.rename(moved.with_suffix(".txt"))


def keep_earlier(folder: Path, stem: str, ours: Iterable[str]) -> Path | None:
    """Copy a deal, with its ledger and attachments, to a new subfolder. None if there is none."""
    variants = [path.name for path in variant_files(folder, stem).values()]
    if not variants:
        return None
    subfolders = (folder / f"earlier-{number}" for number in count(1))
    kept_in = next(path for path in subfolders if not os.path.lexists(path))
    names = [name for name in (*variants, *ours, ledger_name(stem)) if (folder / name).is_file()]
    replace_together({kept_in / name: contents(folder / name) for name in names})
    return kept_in


def clear_surplus(
    folder: Path, stem: str, files: Mapping[str, bytes], ours: Mapping[str, str]
) -> list[Path]:
    """Remove an earlier deal's variants that are left over. Returns those that were edited."""
    surplus = [path for path in variant_files(folder, stem).values() if path.name not in files]
    edited = [path for path in surplus if _is_the_users(path, ours.get(path.name))]
    for path in surplus:
        if path not in edited:
            path.unlink()
    return edited


def write_variants(folder: Path, stem: str, files: Mapping[str, bytes], ledger: Ledger) -> int:
    """All or nothing. Returns how many of `files` were new or have changed."""
    changed = outdated({folder / name: data for name, data in files.items()})
    replace_together({**changed, folder / ledger_name(stem): ledger.data()})
    return len(changed)
