"""The files of a class's handout in an output folder, and their record."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.core.records import NamedTuple
from generator.pipeline.files import copy_file, digest_of_file
from generator.pipeline.recorded import RECORDS, Recorded, clear_the_way

WORKSHEETS, KEYS, STUDENTS = "all-worksheets", "all-keys", "students"
NAMES = (WORKSHEETS, KEYS, STUDENTS)  # which no sheet beside a handout may have

_RECORD = "handout.record"  # any name that ends in .json may be a sheet's


class Member(NamedTuple):
    """A sheet in a handout, as it was then.

    `sheet` is its path from the output folder, and `stamp` changes with it or either of its PDFs.
    """

    sheet: str
    variant: int | None
    stamp: str


def has_handout(folder: Path) -> bool:
    return (folder / RECORDS / _RECORD).is_file()


class HandoutFiles(Recorded):
    """The two joined PDFs and the students' folder. `members` are by their sheets' names."""

    def __init__(self, folder: Path) -> None:
        self.worksheets = folder / f"{WORKSHEETS}.pdf"
        self.keys = folder / f"{KEYS}.pdf"
        self.members: dict[str, Member] = {}
        super().__init__(folder, _RECORD, [self.worksheets, self.keys], folder / STUDENTS)
        self.class_page = self.subfolder / "class.html"

    def has_class_page(self) -> bool:
        return self.class_page in self._recorded_paths() and self.class_page.exists()

    def worksheet_of(self, name: str) -> Path:
        return self.subfolder / f"{name}-worksheet.pdf"

    def answers_of(self, name: str) -> Path:
        return self.subfolder / f"{name}-answers.yaml"

    def is_current(self, stamps: Mapping[str, str]) -> bool:
        """Whether the files are whole and untouched, and are for just the sheets so stamped."""
        recorded = {name: member.stamp for name, member in self.members.items()}
        if not self.fingerprint or recorded != stamps:
            return False
        return all(map(self.is_ours, self._recorded_paths()))

    def exists(self) -> bool:
        return any(path.exists() for path in self._recorded_paths())

    def strangers(self) -> list[Path]:
        """What the students' folder holds that is no part of the handout."""
        paths = sorted(self.subfolder.iterdir())
        shown = (path for path in paths if not path.name.startswith("."))
        return [path for path in shown if self._key(path) not in self.hashes]

    def publish(
        self, members: dict[str, Member], sources: Mapping[Path, Path], set_aside: bool
    ) -> list[Path]:
        """Make each file a copy of its source. Returns the new names of any files set aside."""
        digests = {path: digest_of_file(source) for path, source in sources.items()}
        due = [path for path in sources if not _holds(path, digests[path])]
        others = [path for path in due if os.path.lexists(path) and not self.is_ours(path)]
        moved = clear_the_way(self.obstacles_among(others), set_aside)
        self._expect(digests)
        for path in due:
            copy_file(sources[path], path)
        self._remove(path for path in self._recorded_paths() if path not in sources)
        self.members = members
        self._save("whole", {self._key(path): [new] for path, new in digests.items()})
        return list(moved.values())

    def _load(self, record: dict[str, Any]) -> None:
        super()._load(record)
        self.members = {name: Member(*fields) for name, fields in dict(record["members"]).items()}

    def _details(self) -> dict[str, object]:
        return {"members": self.members}


def _holds(path: Path, wanted: str) -> bool:
    return path.is_file() and not path.is_symlink() and digest_of_file(path) == wanted
