"""Building one sheet: load, answer, draw, typeset."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.core.errors import BuildError, Place, in_file, mistake
from generator.core.limits import Limits
from generator.core.resources import PACKAGE, TEMPLATES
from generator.core.words import listing
from generator.pipeline.outputs import Output, built_in, publish

if TYPE_CHECKING:
    from generator.spec.sheet import Sheet

Report = Callable[[str], None]


class Options(NamedTuple):
    folder: Path = Path("output")
    worksheet: bool = False
    templates: Path | None = None
    limits: Limits = Limits()
    set_aside: bool = False  # rename the user's files that are in the way, rather than stop


class Built(NamedTuple):
    pdf: Path
    fresh: bool  # false if it was up to date
    set_aside: tuple[Path, ...] = ()


def _hash_files(folder: Path, files: list[Path]) -> bytes:
    contents = hashlib.sha256()
    for file in sorted(files):
        contents.update(
            hashlib.sha256(os.fsencode(file.relative_to(folder)) + file.read_bytes()).digest()
        )
    return contents.digest()


@cache
def _program() -> bytes:
    return _hash_files(PACKAGE, [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")])


def files_below(top: Path) -> list[Path]:
    """All that a template might include or load: any file that is not hidden, a sheet, or built by us."""
    files: list[Path] = []
    visited = set()  # a link may lead back up
    for name, folders, names in os.walk(top, followlinks=True):
        folder = Path(name)
        if folder.resolve() in visited:
            folders.clear()
            continue
        visited.add(folder.resolve())
        built = built_in(folder)
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and name not in built
        )
        paths = (folder / name for name in names if not name.startswith(".") and name not in built)
        files += (
            path
            for path in paths
            if path.is_file() and path.suffix not in (".yaml", ".yml", ".swp")
        )
    return files


def template_folders(options: Options) -> list[Path]:
    return [TEMPLATES, options.templates] if options.templates else [TEMPLATES]


def fingerprint(data: bytes, options: Options) -> str:
    """Changes whenever the output might."""
    templates = b"".join(
        _hash_files(folder, files_below(folder)) for folder in template_folders(options)
    )
    settings = repr((options.limits, os.environ.get("TEXINPUTS"))).encode()
    return hashlib.sha256(_program() + templates + settings + data).hexdigest()


def check_templates(folder: Path | None) -> None:
    """A misnamed override would otherwise be ignored in silence."""
    if folder is None:
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder; give --templates a folder of .tex.j2 files")
    names, own = sorted(path.name for path in TEMPLATES.glob("*.j2")), sorted(folder.glob("*.j2"))
    mentioned = b"".join(path.read_bytes() for path in files_below(folder) if path.suffix == ".j2")
    misnamed = [folder / name.removesuffix(".j2") for name in names if not (folder / name).exists()]
    own += (path for path in misnamed if path.exists() and path.stem.encode() not in mentioned)
    strays = [
        path.name for path in own if path.name not in names and path.name.encode() not in mentioned
    ]
    if strays or not own:
        fault = (
            f"{folder / strays[0]} overrides nothing" if strays else f"{folder} holds no template"
        )
        raise BuildError(f"{fault}; the templates are {', '.join(names)}")


def claim_outputs(sheet: Path, options: Options) -> list[Output]:
    """The key's output, then the worksheet's if one is wanted or is already there. Refuses another sheet's."""
    if not sheet.stem.strip("."):
        raise BuildError(f"{sheet} cannot name a PDF; rename it")
    key, worksheet = (
        Output(options.folder, sheet.stem),
        Output(options.folder, f"{sheet.stem}-worksheet"),
    )
    outputs = [key, worksheet] if options.worksheet or worksheet.exists_for(sheet) else [key]
    for output in outputs:
        output.claim(sheet)
    return outputs


def build(path: Path, data: bytes, mark: str, options: Options, report: Report) -> list[Built]:
    """Build the sheet whose file held `data`, and whose fingerprint is `mark`."""
    # Imported here so that a run with nothing to do starts at once.
    from generator.spec.loader import load

    report("reading")
    return typeset_sheet(load(data, str(path), options.limits), mark, options, report)


def typeset_sheet(sheet: Sheet, mark: str, options: Options, report: Report) -> list[Built]:
    from generator.backends.latex.pdf import MissingGlyph, typeset
    from generator.backends.latex.render import render
    from generator.backends.programs import MissingProgram
    from generator.compose.key import KeyComposer
    from generator.compose.worksheet import WorksheetComposer

    path = Path(sheet.source.path)
    outputs = claim_outputs(path, options)
    drafts: dict[Output, dict[Path, bytes]] = {}
    missing = None
    for output, composer in zip(outputs, (KeyComposer, WorksheetComposer), strict=False):
        if output.is_current(mark):
            continue
        with in_file(sheet.source.path, sheet.source.text):
            report("solving")
            document = composer(sheet).document()
            report("laying out")
            tex, foreign, dots = render(document, options.templates)
            drafts[output] = files = {output.tex: tex.encode()}
            files.update({output.tex.parent / name: dot.encode() for name, dot in dots.items()})
            report("typesetting")
            try:
                files[output.pdf] = typeset(tex, foreign, options.templates)
            except MissingGlyph as error:
                raise mistake(_find(error.character, sheet.source.text), str(error)) from None
            except MissingProgram as error:
                missing = error
    if missing:
        for output, files in drafts.items():
            files.pop(output.pdf, None)
    moved = publish(path, drafts, mark, options.set_aside)
    if missing:
        raise BuildError(f"wrote {listing(output.tex for output in drafts)} but no PDF: {missing}")
    return [Built(output.pdf, output in drafts, tuple(moved.get(output, ()))) for output in outputs]


def _find(character: str, text: str) -> Place:
    lines = enumerate(text.split("\n"), 1)
    return next(
        (Place(number, line.index(character) + 1) for number, line in lines if character in line),
        Place(),
    )
