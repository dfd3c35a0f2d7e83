"""Building one sheet: load, answer, draw, typeset."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.core.errors import BuildError, Place, in_file, mistake
from generator.core.limits import Limits
from generator.core.resources import PACKAGE, TEMPLATES
from generator.pipeline.outputs import Output

if TYPE_CHECKING:
    from generator.spec.sheet import Sheet

Report = Callable[[str], None]


class Options(NamedTuple):
    folder: Path = Path("output")
    worksheet: bool = False
    templates: Path | None = None
    limits: Limits = Limits()


class Built(NamedTuple):
    pdf: Path
    fresh: bool  # false if it was up to date


def output_names(sheet: Path, options: Options) -> list[str]:
    if not sheet.stem.strip("."):
        raise BuildError(f"{sheet} cannot name a PDF; rename it")
    return [sheet.stem, f"{sheet.stem}-worksheet"][: 1 + options.worksheet]


def _hash_files(files: list[Path]) -> bytes:
    contents = hashlib.sha256()
    for file in sorted(files):
        contents.update(hashlib.sha256(file.name.encode(errors="replace") + file.read_bytes()).digest())
    return contents.digest()


@cache
def _program() -> bytes:
    return _hash_files([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")])


def template_files(options: Options) -> list[Path]:
    folders = [TEMPLATES, *([options.templates] if options.templates else [])]
    return [
        f for folder in folders for f in folder.iterdir() if f.is_file() and f.suffix not in (".yaml", ".yml", ".swp")
    ]


def fingerprint(data: bytes, options: Options) -> str:
    """Changes whenever the output might."""
    return hashlib.sha256(
        _program() + _hash_files(template_files(options)) + repr(options.limits).encode() + data
    ).hexdigest()


def check_templates(folder: Path | None) -> None:
    """A misnamed override would otherwise be ignored in silence."""
    if folder is None:
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder; give --templates a folder of .tex.j2 files")
    names, own = sorted(path.name for path in TEMPLATES.glob("*.j2")), sorted(folder.glob("*.j2"))
    mentioned = b"".join(path.read_bytes() for path in own)
    strays = [path.name for path in own if path.name not in names and path.name.encode() not in mentioned]
    if strays or not own:
        fault = f"{folder / strays[0]} overrides nothing" if strays else f"{folder} holds no template"
        raise BuildError(f"{fault}; the templates are {', '.join(names)}")


def claim_outputs(sheet: Path, options: Options) -> list[Output]:
    """The key's output, then any worksheet's. Refuses those that another sheet built."""
    outputs = [Output(options.folder, name) for name in output_names(sheet, options)]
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
    from generator.compose.key import KeyComposer
    from generator.compose.worksheet import WorksheetComposer
    from generator.render.latex import render
    from generator.render.pdf import MissingGlyph, typeset
    from generator.render.programs import MissingProgram

    path, built, missing = Path(sheet.source.path), [], []
    for output, composer in zip(claim_outputs(path, options), (KeyComposer, WorksheetComposer), strict=False):
        if output.is_current(mark):
            built.append(Built(output.pdf, False))
            continue
        with in_file(sheet.source.path, sheet.source.text):
            report("solving")
            document = composer(sheet).document()
            report("laying out")
            tex, dots = render(document, options.templates)
            files = {output.tex: tex.encode(), **{output.tex.parent / n: dot.encode() for n, dot in dots.items()}}
            report("typesetting")
            try:
                output.write(path, {**files, output.pdf: typeset(tex, options.templates)}, mark)
            except MissingGlyph as error:
                raise mistake(_find(error.character, sheet.source.text), str(error)) from None
            except MissingProgram as error:
                output.write(path, files, "")
                missing.append(f"wrote {output.tex} but no PDF: {error}")
        built.append(Built(output.pdf, True))
    if missing:
        raise BuildError("\n".join(missing))
    return built


def _find(character: str, text: str) -> Place:
    lines = enumerate(text.split("\n"), 1)
    return next((Place(number, line.index(character) + 1) for number, line in lines if character in line), Place())
