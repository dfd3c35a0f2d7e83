"""The files of one build. A record of their hashes tells ours from the user's, which are never touched."""

from __future__ import annotations

import errno
import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.core.errors import BuildError
from generator.core.words import agree, some

RECORDS = ".answersheet"


class InTheWay(BuildError):
    """Files of the user's stand where a build would write. `faults` says so of each."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n  ".join(["nothing was written, since these files are in the way:", *self.faults])


class Locked(BuildError):
    """Another program holds a file open, as PDF viewers do on Windows."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@contextmanager
def _unless_locked(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY):
            raise Locked(f"{path} is locked, most likely by a viewer; close it there") from None
        raise


def _contents(path: Path) -> bytes:
    with _unless_locked(path):
        return path.read_bytes()


def replace_file(path: Path, data: bytes) -> None:
    """All at once, so that a reader or an interruption finds either the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".answersheet-{os.getpid()}.part")
    try:
        scratch.write_bytes(data)
        with _unless_locked(path):
            scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_new(files: Mapping[Path, bytes]) -> None:
    """Write all of these files or none. One that exists may stay only if it is the same."""
    taken = [
        str(path)
        for path, data in files.items()
        if path.is_symlink()
        or (path.exists() and not (path.is_file() and path.read_bytes() == data))
    ]
    if taken:
        exist = agree(len(taken), "already exists", "already exist")
        remedy = f"move {agree(len(taken), 'it', 'them')}, or choose another place"
        raise BuildError(f"{some(taken, 40)} {exist}, so nothing was written; {remedy}")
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
            self.sheet, self.fingerprint, hashes = (
                str(record["sheet"]),
                record["fingerprint"],
                dict(record["files"]),
            )
            self.hashes = {
                file: known for file, known in hashes.items() if self.within(folder / file)
            }

    def within(self, path: Path) -> bool:
        return path == self.pdf or (path.parent == self.tex.parent and path.name != "..")

    def key(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def is_ours(self, path: Path) -> bool:
        known = self.hashes.get(self.key(path), ())
        return (
            bool(known)
            and path.is_file()
            and not path.is_symlink()
            and digest(_contents(path)) in known
        )

    def is_current(self, fingerprint: str) -> bool:
        """A source that the user has edited since still counts: there is nothing new to write over it."""
        if fingerprint != self.fingerprint or not self.is_ours(self.pdf):
            return False
        paths = [self.folder / file for file in self.hashes]
        return all(path.is_file() and path.stat().st_size for path in paths)

    def exists_for(self, sheet: Path) -> bool:
        """Whether an earlier build of this sheet left these files."""
        return Path(self.sheet).stem == sheet.stem and (self.pdf.exists() or self.tex.exists())

    def claim(self, sheet: Path) -> None:
        """Refuse if another sheet, which still exists, built these files."""
        owner = self.folder.resolve() / self.sheet
        if (
            self.sheet
            and owner.is_file()
            and not owner.samefile(sheet)
            and (self.pdf.exists() or self.tex.exists())
        ):
            remedy = "rename one of them, or choose another folder with -o"
            raise BuildError(
                f"{self.pdf} was built from another sheet, {os.path.relpath(owner)}; {remedy}"
            )

    def obstacles(self, files: Mapping[Path, bytes]) -> dict[Path, str]:
        """What writing `files` would destroy, each with how it came to be there."""
        found = {}
        if os.path.lexists(self.tex.parent) and not self.tex.parent.is_dir():
            found[self.tex.parent] = "is a file where a folder must go"
        for path, data in files.items():
            if not os.path.lexists(path) or self.is_ours(path):
                continue
            if path.is_file() and data.startswith(
                _contents(path)
            ):  # the same, emptied, or cut short
                continue
            found[path] = (
                "was changed after it was built"
                if self.key(path) in self.hashes
                else "was not built here"
            )
        return found

    def begin(self, sheet: Path, files: Mapping[Path, bytes]) -> None:
        """Until `finish`, both the old and the new contents are ours."""
        self.sheet = os.path.relpath(sheet.resolve(), self.folder.resolve())
        hashes = {file: list(known) for file, known in self.hashes.items()}
        for path, data in files.items():
            if digest(data) not in hashes.setdefault(self.key(path), []):
                hashes[self.key(path)].append(digest(data))
        self.save("", hashes)

    def finish(self, files: Mapping[Path, bytes], fingerprint: str) -> None:
        """Remove what is left of the last build. Its PDF stays if `files` hold no new one."""
        new = {self.key(path): [digest(data)] for path, data in files.items()}
        self.remove(
            self.folder / file for file in self.hashes if file not in new and file != self.pdf.name
        )
        kept = {file: known for file, known in self.hashes.items() if file == self.pdf.name}
        self.save(fingerprint if self.pdf in files else "", {**kept, **new})

    def save(self, fingerprint: str, hashes: dict[str, list[str]]) -> None:
        self.fingerprint, self.hashes = fingerprint, hashes
        replace_file(
            self.record,
            json.dumps({"sheet": self.sheet, "fingerprint": fingerprint, "files": hashes}).encode(),
        )

    def remove(self, paths: Iterable[Path]) -> int:
        ours = [path for path in paths if self.is_ours(path)]
        for path in ours:
            path.unlink()
        return len(ours)


def _set_aside(path: Path) -> Path:
    """Give a file a name that no build uses."""
    names = (
        f"{path.stem}.yours{f'-{n}' if n > 1 else ''}{path.suffix}" for n in itertools.count(1)
    )
    free = next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
    with _unless_locked(path):
        path.rename(free)
    return free


def _replace_together(pdfs: Mapping[Path, bytes]) -> None:
    """If one cannot be replaced, the others go back to what they were, so a key and its worksheet always agree."""
    replaced: dict[Path, bytes | None] = {}
    try:
        for path, data in pdfs.items():
            before = _contents(path) if path.exists() else None
            replace_file(path, data)
            replaced[path] = before
    except BaseException:
        for path, before in replaced.items():
            if before is None:
                path.unlink()
            else:
                replace_file(path, before)
        raise


def publish(
    sheet: Path, drafts: Mapping[Output, Mapping[Path, bytes]], fingerprint: str, set_aside: bool
) -> dict[Output, list[Path]]:
    """Replace the last build of a sheet by `drafts`. Returns the new names of the files that were set aside."""
    obstacles = {output: output.obstacles(files) for output, files in drafts.items()}
    faults = [f"{path} {cause}" for found in obstacles.values() for path, cause in found.items()]
    if faults and not set_aside:
        raise InTheWay(faults)
    moved = {output: [_set_aside(path) for path in found] for output, found in obstacles.items()}
    for output, files in drafts.items():
        output.begin(sheet, files)
        for path, data in files.items():
            if path != output.pdf:
                replace_file(path, data)
    _replace_together(
        {output.pdf: files[output.pdf] for output, files in drafts.items() if output.pdf in files}
    )
    for output, files in drafts.items():
        output.finish(files, fingerprint)
    return moved


def built_in(folder: Path) -> set[str]:
    """The names of the files and folders that builds keep in a folder."""
    names = [record.stem for record in (folder / RECORDS).glob("*.json")]
    return {*names, *(f"{name}.pdf" for name in names)}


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
