"""The files that we write. A record of hashes tells them from the user's, which we never touch."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.core.errors import BuildError
from generator.core.formats import FIGURE_FORMATS
from generator.core.hashes import hash_program
from generator.pipeline.files import contents, move_aside, replace_file, replace_together

Files = Mapping[Path, bytes]  # what is to be written, and where

_RECORDS = ".answersheet"  # the folder of records, inside the output folder


class InTheWay(BuildError):
    """Files of the user's stand where a build would write. `faults` says so of each."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n  ".join(["nothing was written, since these files are in the way:", *self.faults])


class Output:
    """`NAME.pdf` and the folder `NAME/`, inside `folder`, with the record of their last build.

    The record has the path from `folder` to the `sheet`, that sheet's `fingerprint`, the names of
    its `attachments`, and for each file the `hashes` of the contents that count as ours.
    """

    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.name = name
        self.pdf = folder / f"{name}.pdf"
        self.tex = folder / name / f"{name}.tex"
        self.record = folder / _RECORDS / f"{name}.json"
        self.sheet = ""
        self.fingerprint = ""
        self.attachments: list[str] = []
        self.hashes: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):  # it is missing or damaged
            self._load_record()

    def is_current(self, fingerprint: str) -> bool:
        """A source that the user has edited still counts: there is nothing new to write over it."""
        if fingerprint != self.fingerprint or not self._is_ours(self.pdf):
            return False
        return all(path.is_file() and path.stat().st_size > 0 for path in self._recorded_paths())

    def exists_for(self, sheet: Path) -> bool:
        """Whether an earlier build of this sheet left these files."""
        return Path(self.sheet).stem == sheet.stem and self._exists()

    def figure_formats(self) -> set[str]:
        """Those in which an earlier build wrote figures that are still there."""
        figures = [path for path in self._recorded_paths() if path.parent == self.tex.parent]
        figures = [path for path in figures if path.name.startswith("figure-") and path.exists()]
        return {path.suffix.lstrip(".") for path in figures} & set(FIGURE_FORMATS)

    def claim(self, sheet: Path) -> None:
        """Refuse if another sheet, which still exists, built these files."""
        owner = self.folder.resolve() / self.sheet
        if self.sheet and owner.is_file() and not owner.samefile(sheet) and self._exists():
            fault = f"{self.pdf} was built from another sheet, {_path_from(Path.cwd(), owner)}"
            raise BuildError(f"{fault}; rename one of them, or choose another folder with -o")

    def obstacles(self, files: Files) -> dict[Path, str]:
        """What writing `files` would destroy, each with how it came to be there."""
        found = {}
        if os.path.lexists(self.tex.parent) and not self.tex.parent.is_dir():
            found[self.tex.parent] = "is a file where a folder must go"
        for path, data in files.items():
            if self._may_overwrite(path, data):
                continue
            if self._key(path) in self.hashes:
                found[path] = "was changed after it was built"
            else:
                found[path] = "was not built here"
        return found

    def begin(self, sheet: Path, attachments: Iterable[str], files: Files) -> None:
        """Until `finish`, both the old and the new contents are ours."""
        self.attachments = list(attachments)
        self.sheet = _path_from(self.folder.resolve(), sheet.resolve())
        hashes = {key: list(known) for key, known in self.hashes.items()}
        for path, data in files.items():
            known = hashes.setdefault(self._key(path), [])
            if _digest(data) not in known:
                known.append(_digest(data))
        self._save_record("", hashes)

    def finish(self, files: Files, fingerprint: str) -> None:
        """Remove what remains of the last build. Its PDF stays if `files` hold no new one."""
        self._remove(
            path for path in self._recorded_paths() if path not in files and path != self.pdf
        )
        hashes = {key: known for key, known in self.hashes.items() if key == self.pdf.name}
        for path, data in files.items():
            hashes[self._key(path)] = [_digest(data)]
        if self.pdf not in files:
            fingerprint = ""  # so that the next run tries again
        self._save_record(fingerprint, hashes)

    def clean(self) -> int:
        """Remove our files and their record, and return how many files there were."""
        removed = self._remove(self._recorded_paths())
        self.record.unlink()
        with suppress(OSError):  # it holds something of the user's
            self.tex.parent.rmdir()
        return removed

    def _load_record(self) -> None:
        """Files that a record names elsewhere are ignored, so that no record can harm them."""
        record = json.loads(self.record.read_bytes())
        hashes = dict(record["files"])
        self.sheet, self.fingerprint = str(record["sheet"]), str(record["fingerprint"])
        self.attachments = [str(name) for name in record.get("attachments", ())]
        self.hashes = {key: hashes[key] for key in hashes if self._covers(self.folder / key)}

    def _save_record(self, fingerprint: str, hashes: dict[str, list[str]]) -> None:
        self.fingerprint, self.hashes = fingerprint, hashes
        record = {
            "sheet": self.sheet,
            "fingerprint": fingerprint,
            "attachments": self.attachments,
            "files": hashes,
        }
        replace_file(self.record, json.dumps(record).encode())

    def _key(self, path: Path) -> str:
        """What the record calls a file."""
        return path.relative_to(self.folder).as_posix()

    def _recorded_paths(self) -> list[Path]:
        return [self.folder / key for key in self.hashes]

    def _covers(self, path: Path) -> bool:
        """Whether a build of this output could have written there."""
        return path == self.pdf or (path.parent == self.tex.parent and path.name != "..")

    def _exists(self) -> bool:
        return self.pdf.exists() or self.tex.exists()

    def _is_ours(self, path: Path) -> bool:
        """Whether a file is still just as a build wrote it."""
        known = self.hashes.get(self._key(path))
        if not known or not path.is_file() or path.is_symlink():
            return False
        return _digest(contents(path)) in known

    def _may_overwrite(self, path: Path, data: bytes) -> bool:
        """Whether nothing would be lost: the file is ours, or is `data` or only its beginning."""
        if not os.path.lexists(path) or self._is_ours(path):
            return True
        return path.is_file() and data.startswith(contents(path))

    def _remove(self, paths: Iterable[Path]) -> int:
        """Remove those that are ours, and count them."""
        ours = [path for path in paths if self._is_ours(path)]
        for path in ours:
            path.unlink()
        return len(ours)


def _path_from(folder: Path, file: Path) -> str:
    """A relative path if there is one. On Windows, none leads to another drive."""
    try:
        return os.path.relpath(file, folder)
    except ValueError:
        return str(file)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def claim_outputs(sheet: Path, folder: Path, with_worksheet: bool) -> list[Output]:
    """The key's output, then the worksheet's if one is wanted or is already there."""
    if not sheet.stem.strip("."):
        raise BuildError(f"{sheet} cannot name a PDF; rename it")
    outputs = [Output(folder, sheet.stem)]
    worksheet = Output(folder, f"{sheet.stem}-worksheet")
    if with_worksheet or worksheet.exists_for(sheet):
        outputs.append(worksheet)
    for output in outputs:
        output.claim(sheet)
    return outputs


def publish(
    sheet: Path,
    attachments: Collection[str],
    drafts: Mapping[Output, Files],
    fingerprint: str,
    set_aside: bool,
) -> dict[Output, list[Path]]:
    """Replace a sheet's last build by `drafts`. Returns the new names of any files set aside."""
    moved = _clear_the_way(drafts, set_aside)
    pdfs = {}
    for output, files in drafts.items():
        output.begin(sheet, attachments, files)
        for path, data in files.items():
            if path == output.pdf:
                pdfs[path] = data
            else:
                replace_file(path, data)
    replace_together(pdfs)  # so that a key and its worksheet always agree
    for output, files in drafts.items():
        output.finish(files, fingerprint)
    return moved


def _clear_the_way(drafts: Mapping[Output, Files], set_aside: bool) -> dict[Output, list[Path]]:
    """Rename the user's files that are in the way, or else refuse and name them all."""
    obstacles = {output: output.obstacles(files) for output, files in drafts.items()}
    faults = [f"{path} {cause}" for found in obstacles.values() for path, cause in found.items()]
    if faults and not set_aside:
        raise InTheWay(faults)
    return {output: [move_aside(path) for path in found] for output, found in obstacles.items()}


def _recorded_names(folder: Path) -> list[str]:
    return [record.stem for record in sorted((folder / _RECORDS).glob("*.json"))]


def built_in(folder: Path) -> set[str]:
    """The names of the files and folders that builds keep in a folder."""
    names = _recorded_names(folder)
    return set(names) | {f"{name}.pdf" for name in names}


def clean(folder: Path) -> int:
    """Remove what builds wrote in `folder`, and return how many files that was."""
    removed = sum(Output(folder, name).clean() for name in _recorded_names(folder))
    with suppress(OSError):
        (folder / _RECORDS).rmdir()
    return removed


def completed(fingerprint: str, attachments: Mapping[str, bytes]) -> str:
    """A sheet's fingerprint, extended to the program and to the files that it names."""
    digests = [_digest(attachments[name]) for name in sorted(attachments)]
    return "-".join([fingerprint, hash_program().hex(), *digests])
