"""The files of one build. A record of their hashes tells ours from the user's, which are never touched."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.core.errors import BuildError

RECORDS = ".answersheet"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def replace_file(path: Path, data: bytes) -> None:
    """All at once, so that a reader or an interruption finds either the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".answersheet-{os.getpid()}.part")
    try:
        scratch.write_bytes(data)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_new(files: Mapping[Path, bytes]) -> None:
    """Write all of these files or none. One that exists may stay only if it is the same."""
    for path, data in files.items():
        if path.is_symlink() or (path.exists() and not (path.is_file() and path.read_bytes() == data)):
            raise BuildError(f"{path} already exists, so nothing was written; move it, or choose another place")
    for path, data in files.items():
        if not path.exists():
            replace_file(path, data)


class Output:
    """`NAME.pdf` and the folder `NAME/`, inside `folder`."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.name = name
        self.pdf = folder / f"{name}.pdf"
        self.tex = folder / name / f"{name}.tex"
        self.record = folder / RECORDS / f"{name}.json"
        self.sheet = self.fingerprint = ""
        self.hashes: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            record = json.loads(self.record.read_bytes())
            self.sheet, self.fingerprint, hashes = str(record["sheet"]), record["fingerprint"], dict(record["files"])
            self.hashes = {file: known for file, known in hashes.items() if self.within(folder / file)}

    def within(self, path: Path) -> bool:
        return path == self.pdf or (path.parent == self.tex.parent and path.name != "..")

    def key(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def is_ours(self, path: Path) -> bool:
        known = self.hashes.get(self.key(path), ())
        return bool(known) and path.is_file() and not path.is_symlink() and digest(path.read_bytes()) in known

    def is_current(self, fingerprint: str) -> bool:
        """A file that the user has edited since still counts: there is nothing new to write over it."""
        return fingerprint == self.fingerprint and all((self.folder / file).is_file() for file in self.hashes)

    def claim(self, sheet: Path) -> None:
        """Refuse if another sheet, which still exists, built these files."""
        owner = self.folder.resolve() / self.sheet
        if self.sheet and owner.is_file() and not owner.samefile(sheet) and (self.pdf.exists() or self.tex.exists()):
            remedy = "rename one of them, or choose another folder with -o"
            raise BuildError(f"{self.pdf} was built from another sheet, {os.path.relpath(owner)}; {remedy}")

    def write(self, sheet: Path, files: Mapping[Path, bytes], fingerprint: str) -> None:
        """Replace the last build by `files`. The last PDF stays if they hold no new one."""
        for path, data in files.items():
            if os.path.lexists(path) and not self.is_ours(path) and not (path.is_file() and path.read_bytes() == data):
                fault = "was changed after it was built" if self.key(path) in self.hashes else "was not built here"
                raise BuildError(
                    f"{path} {fault}, so it is left alone; move or delete it, or choose another folder with -o"
                )
        self.sheet = os.path.relpath(sheet.resolve(), self.folder.resolve())
        new = {self.key(path): [digest(data)] for path, data in files.items()}
        # Until all are in place, both the old and the new contents are ours.
        self.save("", {file: [*self.hashes.get(file, ()), *new.get(file, ())] for file in {**self.hashes, **new}})
        for path, data in files.items():
            replace_file(path, data)
        self.remove(self.folder / file for file in self.hashes if file not in new and file != self.pdf.name)
        self.save(fingerprint, {**{file: known for file, known in self.hashes.items() if file == self.pdf.name}, **new})

    def save(self, fingerprint: str, hashes: dict[str, list[str]]) -> None:
        self.fingerprint, self.hashes = fingerprint, hashes
        replace_file(
            self.record, json.dumps({"sheet": self.sheet, "fingerprint": fingerprint, "files": hashes}).encode()
        )

    def remove(self, paths: Iterable[Path]) -> int:
        ours = [path for path in paths if self.is_ours(path)]
        for path in ours:
            path.unlink()
        return len(ours)


def clean(folder: Path) -> int:
    """Remove what builds wrote in `folder`, and return how many files that was."""
    removed = 0
    for record in sorted((folder / RECORDS).glob("*.json")):
        output = Output(folder, record.stem)
        removed += output.remove(folder / file for file in output.hashes)
        record.unlink()
        with suppress(OSError):  # it holds something of the user's
            output.tex.parent.rmdir()
    with suppress(OSError):
        (folder / RECORDS).rmdir()
    return removed
