"""The files of a key or a worksheet: claiming, replacing and removing them."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.core.errors import BuildError
from generator.core.formats import FIGURE_FORMATS
from generator.core.hashes import digest, hash_program
from generator.pipeline.files import contents, replace_file, replace_together
from generator.pipeline.handout_files import NAMES, HandoutFiles, has_handout
from generator.pipeline.recorded import RECORDS, Recorded, clear_the_way, path_from

Files = Mapping[Path, bytes]  # what is to be written, and where


class Output(Recorded):
    """`NAME.pdf`, perhaps `NAME.html`, and the folder `NAME/`, inside `folder`.

    Their record also has the path from `folder` to the `sheet`, and the names of its `attachments`.
    """

    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self.pdf = folder / f"{name}.pdf"
        self.html = folder / f"{name}.html"
        self.tex = folder / name / f"{name}.tex"
        self.sheet = ""
        self.attachments: list[str] = []
        super().__init__(folder, f"{name}.json", [self.pdf, self.html], folder / name)

    def is_current(self, fingerprint: str) -> bool:
        """A source that the user has edited still counts: there is nothing new to write over it."""
        if fingerprint != self.fingerprint or not self.is_ours(self.pdf):
            return False
        return all(path.is_file() and path.stat().st_size > 0 for path in self._recorded_paths())

    def exists(self) -> bool:
        return self.pdf.exists() or self.tex.exists()

    def exists_for(self, sheet: Path) -> bool:
        """Whether an earlier build of this sheet left these files."""
        return Path(self.sheet).stem == sheet.stem and self.exists()

    def has_html(self) -> bool:
        """Whether an earlier build wrote a page that is still there, and so must be kept true."""
        return self.html in self._recorded_paths() and self.html.exists()

    def figure_formats(self) -> set[str]:
        """Those in which an earlier build wrote figures that are still there."""
        figures = [path for path in self._recorded_paths() if path.parent == self.subfolder]
        figures = [path for path in figures if path.name.startswith("figure-") and path.exists()]
        return {path.suffix.lstrip(".") for path in figures} & set(FIGURE_FORMATS)

    def claim(self, sheet: Path) -> None:
        """Refuse if another sheet, which still exists, built these files."""
        owner = self.folder.resolve() / self.sheet
        if self.sheet and owner.is_file() and not owner.samefile(sheet) and self.exists():
            fault = f"{self.pdf} was built from another sheet, {path_from(Path.cwd(), owner)}"
            raise BuildError(f"{fault}; rename one of them, or choose another folder with -o")

    def obstacles(self, files: Files) -> dict[Path, str]:
        """What writing `files` would destroy, each with how it came to be there."""
        others = [path for path, data in files.items() if not self._may_overwrite(path, data)]
        return self.obstacles_among(others)

    def begin(self, sheet: Path, attachments: Iterable[str], files: Files) -> None:
        """Until `finish`, both the old and the new contents are ours."""
        self.attachments = list(attachments)
        self.sheet = path_from(self.folder.resolve(), sheet.resolve())
        self._expect({path: digest(data) for path, data in files.items()})

    def finish(self, files: Files, fingerprint: str) -> None:
        """Remove what remains of the last build. Its PDF stays if `files` hold no new one."""
        self._remove(
            path for path in self._recorded_paths() if path not in files and path != self.pdf
        )
        hashes = {key: known for key, known in self.hashes.items() if key == self.pdf.name}
        for path, data in files.items():
            hashes[self._key(path)] = [digest(data)]
        if self.pdf not in files:
            fingerprint = ""  # so that the next run tries again
        self._save(fingerprint, hashes)

    def _load(self, record: dict[str, Any]) -> None:
        self.sheet = str(record["sheet"])
        self.attachments = [str(name) for name in record.get("attachments", ())]
        super()._load(record)

    def _details(self) -> dict[str, object]:
        return {"sheet": self.sheet, "attachments": self.attachments}

    def _may_overwrite(self, path: Path, data: bytes) -> bool:
        """Whether nothing would be lost: the file is ours, or is `data` or only its beginning."""
        if not os.path.lexists(path) or self.is_ours(path):
            return True
        return path.is_file() and data.startswith(contents(path))


def worksheet_output(folder: Path, name: str) -> Output:
    """That of the sheet with this name."""
    return Output(folder, f"{name}-worksheet")


def refuse_handout_name(sheet: Path) -> None:
    """Many file systems ignore case."""
    if sheet.stem.casefold() in NAMES:
        fault = f"a handout needs the name {sheet.stem} for its own files"
        raise BuildError(f"{fault}; rename {sheet}")


def claim_outputs(sheet: Path, folder: Path, with_worksheet: bool) -> list[Output]:
    """The key's output, then the worksheet's if one is wanted or is already there."""
    if not sheet.stem.strip("."):
        raise BuildError(f"{sheet} cannot name a PDF; rename it")
    if has_handout(folder):
        refuse_handout_name(sheet)
    outputs = [Output(folder, sheet.stem)]
    worksheet = worksheet_output(folder, sheet.stem)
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
    tops = {}
    for output, files in drafts.items():
        output.begin(sheet, attachments, files)
        for path, data in files.items():
            if path in output.tops:
                tops[path] = data
            else:
                replace_file(path, data)
    replace_together(tops)  # so that a key and its worksheet always agree
    for output, files in drafts.items():
        output.finish(files, fingerprint)
    return moved


def _clear_the_way(drafts: Mapping[Output, Files], set_aside: bool) -> dict[Output, list[Path]]:
    obstacles = {output: output.obstacles(files) for output, files in drafts.items()}
    causes = {path: cause for found in obstacles.values() for path, cause in found.items()}
    moved = clear_the_way(causes, set_aside)
    return {output: [moved[path] for path in found] for output, found in obstacles.items()}


def _recorded_names(folder: Path) -> list[str]:
    return [record.stem for record in sorted((folder / RECORDS).glob("*.json"))]


def built_in(folder: Path) -> set[str]:
    """The names of the files and folders that builds keep in a folder."""
    names = _recorded_names(folder)
    if has_handout(folder):
        names += NAMES
    return set(names) | {f"{name}.{ending}" for name in names for ending in ("pdf", "html")}


def clean(folder: Path) -> int:
    """Remove what builds wrote in `folder`, and return how many files that was."""
    removed = sum(Output(folder, name).clean() for name in _recorded_names(folder))
    if has_handout(folder):
        removed += HandoutFiles(folder).clean()
    with suppress(OSError):
        (folder / RECORDS).rmdir()
    return removed


def completed(fingerprint: str, attachments: Mapping[str, bytes], with_worksheet: bool) -> str:
    """A sheet's fingerprint, extended to the program and to the files that it names.

    A worksheet counts too, since the key beside one says that it is the key.
    """
    digests = [digest(attachments[name]) for name in sorted(attachments)]
    return "-".join([fingerprint, hash_program().hex(), str(with_worksheet), *digests])
