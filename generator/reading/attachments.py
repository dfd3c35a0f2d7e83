"""Files that a sheet names. They must be in or below its folder, so a sheet can read no other."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from generator.core.errors import Place, SheetError, mistake
from generator.core.records import NamedTuple
from generator.core.words import quote, suggest
from generator.reading.fields import TEXT, Field, free_text
from generator.reading.nodes import Bounds, Items, Node, Pairs, Scalar
from generator.reading.source import parse, read_bytes

MOST_BYTES = 50_000_000  # of all that one sheet names

_KEYS_OF_FILES = ("image", "file", "domain", "problem")
_KEEP_IT_NEAR = "copy it into the sheet's folder or one below, and name it from there"


def tidy_name(typed: str) -> str:
    """A path with forward slashes, and without `.` or a `..` that it can do without."""
    return Path(os.path.normpath(typed.replace("\\", "/"))).as_posix()


class File(NamedTuple):
    """A file that a key of `given` names. The loader fills in its `data`."""

    name: str
    place: Place
    data: bytes = b""


def _file(node: Node) -> File:
    return File(tidy_name(free_text(node, "a file's name").text), node.place)


FILE = Field(_file, TEXT)  # for a key among `_KEYS_OF_FILES`


class Attachments:
    """Reads the files of one sheet, each once. `files` has them by their tidy names."""

    def __init__(self, sheet: Path) -> None:
        self.folder = Path(os.path.realpath(sheet.parent))
        self.files: dict[str, bytes] = {}

    def read(self, typed: str, place: Place) -> bytes:
        name = tidy_name(typed)
        if name not in self.files:
            try:
                self.files[name] = self._contents(name, place)
            except OSError as error:
                fault = f"cannot read {quote(name)}: {error.strerror}"
                raise mistake(place, f"{fault}; check the path") from None
        return self.files[name]

    def _contents(self, name: str, place: Place) -> bytes:
        if PureWindowsPath(name).anchor or PurePosixPath(name).parts[:1] in (("..",), ("~",)):
            raise mistake(place, f"{quote(name)} is not within the sheet's folder; {_KEEP_IT_NEAR}")
        path = Path(os.path.realpath(self.folder / name))
        if not path.is_relative_to(self.folder):
            raise mistake(place, f"{quote(name)} links out of the sheet's folder; {_KEEP_IT_NEAR}")
        if not path.is_file():
            raise mistake(place, f"there is no file {quote(name)}; {self._remedy_for(path)}")
        if path.stat().st_size + sum(map(len, self.files.values())) > MOST_BYTES:
            fault = f"the sheet's files are past the limit of {MOST_BYTES:,} bytes in all"
            raise mistake(place, f"{fault}; save {quote(name)} at a smaller size")
        return path.read_bytes()

    def _remedy_for(self, missing: Path) -> str:
        namesakes = [
            path.relative_to(self.folder).as_posix()
            for path in sorted(missing.parent.glob("*.*"))
            if path.stem.lower() == missing.stem.lower() or path.suffix == missing.suffix
        ]
        if missing == self.folder or not namesakes:
            return "paths start at the sheet's folder"
        return suggest(missing.relative_to(self.folder).as_posix(), namesakes)


def read_again(sheet: Path, names: Iterable[str]) -> dict[str, bytes]:
    """What is in those of these files that can still be read."""
    attachments = Attachments(sheet)
    for name in names:
        with suppress(SheetError):
            attachments.read(name, Place())
    return attachments.files


def named_in(sheet: Path) -> list[Path]:
    """The files that a sheet names, as far as its YAML can be read. They need not exist."""
    try:
        unseen = [parse(read_bytes(sheet, Bounds()), str(sheet), Bounds()).root]
    except SheetError:
        return []
    found = []
    while unseen:
        node = unseen.pop()
        if isinstance(node, Items):
            unseen += node.items
        elif isinstance(node, Pairs):
            unseen += (value for _, value in node.entries())
            for name in map(node.get, _KEYS_OF_FILES):
                if isinstance(name, Scalar):
                    found.append(sheet.parent / tidy_name(name.text))
    return found
