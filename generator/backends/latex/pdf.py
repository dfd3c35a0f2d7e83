"""Running TeX: once, in a scratch folder, with no shell escape and a time limit."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path
from types import MappingProxyType

from generator.backends.glyphs import MissingGlyph, named
from generator.backends.programs import INSTALL, EngineFailed, MissingProgram, run
from generator.core.errors import BuildError

_OPTIONS = (
    "-no-shell-escape",
    "-halt-on-error",
    "-interaction=batchmode",
    "-output-comment=XeTeX",  # xelatex's own has the time, whatever SOURCE_DATE_EPOCH says
)
_SETTINGS = {
    "SOURCE_DATE_EPOCH": "0",  # with no date in it, the same sheet gives the same bytes
    "openin_any": "p",
    "openout_any": "p",
    "max_print_line": "1000",
}
_LEAST_SECONDS = 60
_CHARACTERS_A_SECOND = 30_000  # at the very slowest

_EXPANDED_BY_TEX = ("~", "$", "!!", "{")  # how a folder in TEXINPUTS may begin

# Most runs need few of these patterns, so each is compiled at its use.
_MISSING_GLYPH = r"Missing character: There is no (.)"
_MISSING_FONT = r"! (?:Font .* not loadable|Package fontspec Error: The font)"
_UNUSABLE_FONT = r"(?i)xdvipdfmx:fatal:.*(?:font|TTC)"
_SHAPED_SCRIPT = r"\\def\\Script\{\{[^{}]*\}\{(?!hebr)\w+\}\}\\Foreign\{(.)"
_MISSING_PACKAGE = r"File `(\S+\.sty)' not found"
_OVERFULL_LINE = r"Overfull \\hbox \((?P<points>\d+)\.\d+pt too wide\) in paragraph.*\n(?P<line>.*)"
_LOGGED_MARKUP = r"\\\S+ |\[\]|\$"
_FIRST_ERROR = r"(?m)^!.*(\n.+){0,4}"
_HARMLESS_OVERHANG = 15  # points
_LONGEST_EXCERPT = 60


class UnreadableImage(BuildError):
    """TeX cannot read a picture. Its `name` is that of its block, or empty if TeX did not say."""

    def __init__(self, name: str) -> None:
        self.name = name
        super().__init__(name)

    def __str__(self) -> str:
        return "TeX cannot read a picture, which may be damaged; save it again as a PNG or a JPEG"


def typeset(
    tex: str,
    foreign: str,
    templates: Path | None = None,
    images: Mapping[str, bytes] = MappingProxyType({}),
) -> bytes:
    """The PDF for a LaTeX source.

    `foreign` is a character that needs xelatex, if any does. `templates` may hold files to load,
    such as a logo. `images` are the document's own pictures, by file name.
    """
    if foreign:
        _check_shaping(tex)
    with tempfile.TemporaryDirectory(prefix="answersheet-") as scratch:
        folder = Path(scratch)
        for name, data in images.items():
            (folder / name).write_bytes(data)
        done = _run_engine(tex, foreign, folder, templates)
        log = _read_log(folder / "sheet.log")
        _check_glyphs(log)
        _check_margins(log)
        pdf = folder / "sheet.pdf"
        if done.returncode or not pdf.exists():
            _check_packages(log, own_templates=templates is not None)
            _check_fonts(log, done.stderr, own_templates=templates is not None)
            cause = _cause(log, done.stderr)
            _check_images(cause, images)
            raise EngineFailed(f"{_engine(foreign)} failed:\n{cause}")
        return pdf.read_bytes()


def _engine(foreign: str) -> str:
    return "xelatex" if foreign else "pdflatex"


def _run_engine(
    tex: str, foreign: str, folder: Path, templates: Path | None
) -> subprocess.CompletedProcess[bytes]:
    (folder / "sheet.tex").write_text(tex, encoding="utf-8")
    command = [_engine(foreign), *_OPTIONS, "sheet.tex"]
    seconds = _LEAST_SECONDS + len(tex) / _CHARACTERS_A_SECOND
    settings = {**_SETTINGS, "TEXINPUTS": _search_path(templates)}
    try:
        return run(command, seconds, folder=folder, settings=settings)
    except MissingProgram as error:
        if foreign:
            raise MissingProgram(f"{named(foreign)} needs xelatex, but {error}") from None
        raise


def _search_path(templates: Path | None) -> str:
    """The scratch folder, the templates' folder, then the user's own TEXINPUTS."""
    folders = ["."]
    if templates:
        folders.append(str(templates.resolve()))
    folders += map(_from_anywhere, os.environ.get("TEXINPUTS", "").split(os.pathsep))
    return os.pathsep.join(folders)


def _from_anywhere(folder: str) -> str:
    """TeX runs elsewhere, so a relative folder is spelt out. An empty one means TeX's own."""
    if not folder or folder.startswith(_EXPANDED_BY_TEX) or Path(folder).is_absolute():
        return folder
    return f"{Path.cwd()}{os.sep}{folder}"


def _read_log(path: Path) -> str:
    if not path.exists():
        return ""
    return path.read_text(encoding="utf-8", errors="replace")


def _check_glyphs(log: str) -> None:
    """TeX only logs a missing character, and carries on."""
    missing = re.search(_MISSING_GLYPH, log)
    if missing:
        raise MissingGlyph(missing[1])


def _check_shaping(tex: str) -> None:
    """A user's templates that know nothing of scripts would leave Arabic unjoined."""
    shaped = re.search(_SHAPED_SCRIPT, tex)
    if shaped and r"\Script@" not in tex and "Script=" not in tex:
        raise BuildError(
            f"your templates cannot shape {named(shaped[1])}; "
            'add the line <% include "scripts.tex.j2" %> to the end of your fonts.tex.j2'
        )


def _check_fonts(log: str, stderr: bytes, own_templates: bool) -> None:
    """A small TeX may lack Latin Modern's files, and xelatex cannot embed every font it finds."""
    if not own_templates and re.search(_MISSING_FONT, log):
        raise MissingProgram(f"TeX lacks the Latin Modern fonts; install {INSTALL['pdflatex']}")
    if re.search(_UNUSABLE_FONT, stderr.decode(errors="replace")):
        raise MissingProgram("xelatex cannot embed one of this system's fonts; use --engine typst")


def _check_packages(log: str, own_templates: bool) -> None:
    missing = re.search(_MISSING_PACKAGE, log)
    if not missing:
        return
    package = missing[1]
    if own_templates:
        remedy = "check its name in your templates, or install that package"
    elif "fontspec" in package:
        remedy = f"install {INSTALL['xelatex']}"
    else:
        remedy = f"install {INSTALL['pdflatex']}"
    raise MissingProgram(f"TeX lacks {package}; {remedy}")


def _check_margins(log: str) -> None:
    """TeX only logs a line that is too long, and carries on."""
    for overfull in re.finditer(_OVERFULL_LINE, log):
        if int(overfull["points"]) > _HARMLESS_OVERHANG:
            start = re.sub(_LOGGED_MARKUP, "", overfull["line"])[:_LONGEST_EXCERPT]
            raise BuildError(
                f"a line would run into the margin; shorten or split the long formula in: {start}"
            )


def _check_images(cause: str, names: Collection[str]) -> None:
    """Under xelatex, the library that reads a PNG gives up without naming it."""
    for name in names:
        if name in cause:
            raise UnreadableImage(name)
    if names and "libpng" in cause:
        raise UnreadableImage("")


def _cause(log: str, stderr: bytes) -> str:
    """TeX's first error, or whatever it said if it never got as far as one."""
    error = re.search(_FIRST_ERROR, log)
    if error:
        return error[0]
    return stderr.decode(errors="replace").strip()
