"""Running Typst, in this process, on files in memory."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import typst

from generator.backends.glyphs import MissingGlyph
from generator.core.errors import BuildError
from generator.core.resources import TEMPLATES

# This standard makes an error of a missing glyph. It demands a date, so that is always the same.
_PDF = {"pdf_standards": "a-2b", "pdf_tags": False, "timestamp": 0}
_MISSING_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPED_CHARACTER = re.compile(r"\\u\{(\w+)\}")
_PANIC = "panicked with: "
# Past the Cyrillic letters, and short of the Vietnamese ones, lie the scripts for which the
# embedded fonts have only a typewriter face, or none.
_NEEDS_A_BETTER_FONT = re.compile("[\u0530-\u058f\u0600-\u1cff\ufb50-\ufdff\ufe70-\ufefc]")


def typeset(source: str, templates: Path | None, images: Mapping[str, bytes]) -> bytes:
    """The PDF for a Typst source. `templates` may hold files to load, such as a logo or a font."""
    pdf: bytes = compile_source(source, templates, images)
    return pdf


def compile_source(
    source: str, templates: Path | None, images: Mapping[str, bytes], **export: object
) -> Any:
    """A PDF, or else what `export` asks of Typst's `compile`, once the PDF shows nothing amiss.

    The system's fonts are slow to search, and differ between machines, so they are the last resort.
    """
    files = {"main.typ": source.encode(), **images}
    if templates is None and not _NEEDS_A_BETTER_FONT.search(source):
        try:
            return _compile(_embedded_fonts(), TEMPLATES, files, export)
        except MissingGlyph:
            pass
    fonts = typst.Fonts(font_paths=[templates] if templates else [])
    return _compile(fonts, templates or TEMPLATES, files, export)


@cache
def _embedded_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)


def _compile(
    fonts: typst.Fonts, root: Path, files: dict[str, bytes], export: dict[str, object]
) -> Any:
    """Typst can read no file outside `root`."""
    compiler: Any = typst.Compiler(font_paths=fonts, root=root)
    try:
        pdf = compiler.compile(files, **_PDF)
        return compiler.compile(files, **export) if export else pdf
    except typst.TypstError as error:
        raise _failure(error) from None


def _failure(error: typst.TypstError) -> BuildError:
    missing = _MISSING_GLYPH.search(error.message)
    if missing:
        escaped = _ESCAPED_CHARACTER.match(missing[1])
        return MissingGlyph(chr(int(escaped[1], 16)) if escaped else missing[1][0])
    if error.message.startswith(_PANIC):
        return BuildError(error.message.removeprefix(_PANIC))
    return BuildError(f"Typst failed:\n{error.diagnostic.strip()}")
