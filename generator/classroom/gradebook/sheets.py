"""The sheets that a class is marked against: one, or a folder of the variants of one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.questions import Parts, parts_of
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS
from generator.classroom.variant_names import stem_of_original
from generator.core.errors import Mistake, Place, SheetError
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.core.words import natural
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes
from generator.spec.loader import load
from generator.spec.sheet import Sheet
from generator.spec.student import Student

_SUFFIXES = (".yaml", ".yml")


class SheetFile(NamedTuple):
    """What is kept of a sheet until its papers are graded. Variants have the same `outline`."""

    path: Path
    data: bytes
    limits: Limits
    variant: int | None
    student: Student | None
    outline: str
    code: str | None
    parts: Parts

    def load(self) -> Sheet:
        return load(self.data, str(self.path), self.limits)

    @property
    def original_name(self) -> str:
        """`week3`, for the variant `week3-07.yaml`."""
        stem = stem_of_original(self.path, self.variant) if self.variant else None
        return stem or self.path.stem


def refusal(path: Path | str, message: str, line: int = 1) -> SheetError:
    """The error for a mistake in a whole file or folder, or in one line."""
    return SheetError([Mistake(Place(line), message)], str(path))


def sheet_paths(path: Path) -> list[Path]:
    """The sheet itself, or those in a folder."""
    if not path.is_dir():
        return [path]
    paths = [
        found
        for found in path.iterdir()
        if found.suffix.lower() in _SUFFIXES and not found.name.startswith(".")
    ]
    if not paths:
        raise refusal(path, "this folder holds no sheet; name the one that `variants` wrote")
    if len(paths) > MOST_STUDENTS + 1:  # the original may be among them
        fault = f"this folder is past the limit of {MOST_STUDENTS:,} variants"
        raise refusal(path, f"{fault}; split the class")
    return sorted(paths, key=lambda found: natural(found.stem))


def read_sheet_files(limits: Limits, paths: Sequence[Path]) -> list[SheetFile]:
    """Raises the `SheetError` of the first that has a mistake."""
    files = []
    for path in paths:
        data = read_bytes(path, Bounds())
        sheet = load(data, str(path), limits)
        keys = sheet.keys
        about = keys.variant, keys.student, _outline(sheet), keys.code
        files.append(SheetFile(path, data, limits, *about, parts_of(sheet)))
    return files


def _outline(sheet: Sheet) -> str:
    parts = [(part.id, [ask.name for ask in part.asks], part.points) for part in sheet.walk()]
    return repr((sheet.keys.title, parts))


def variants_among(files: list[SheetFile]) -> tuple[list[SheetFile], list[Notice]]:
    """The sheets to mark against, by their numbers. Refuses any that do not belong together."""
    if len(files) == 1:
        return files, []
    variants = [file for file in files if file.variant]
    if not variants:
        fault = f"this sheet and {files[0].path.name} are not variants of one sheet"
        raise refusal(files[1].path, f"{fault}; name the one sheet that the class answered")
    _refuse_strangers(files, variants)
    _refuse_repeated_numbers(variants)
    passed_over = [
        Notice(Trouble.PASSED_OVER, str(file.path), "it is no variant, so no paper is marked by it")
        for file in files
        if not file.variant
    ]
    return sorted(variants, key=lambda file: file.variant or 0), passed_over


def _refuse_strangers(files: list[SheetFile], variants: list[SheetFile]) -> None:
    ((usual, _),) = Counter(file.outline for file in variants).most_common(1)
    example = next(file for file in variants if file.outline == usual)
    for file in files:
        if file.outline != usual:
            fault = f"its title, questions or points differ from those of {example.path.name}"
            raise refusal(file.path, f"{fault}; keep only one sheet's variants in this folder")


def _refuse_repeated_numbers(variants: list[SheetFile]) -> None:
    first_with: dict[int | None, SheetFile] = {}
    for file in variants:
        first = first_with.setdefault(file.variant, file)
        if first is not file:
            fault = f"{first.path.name} is variant {file.variant} too"
            raise refusal(file.path, f"{fault}; move one of them out of this folder")
