"""Running Typst, in this process, in a scratch folder that it cannot leave."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import typst

from generator.backends.glyphs import MissingGlyph
from generator.backends.programs import EngineFailed
from generator.core.errors import BuildError

_MAIN = "answersheet.typ"
# This standard makes an error of a missing glyph. It demands a date, so that is always the same.
_PDF = {"pdf_standards": "a-2b", "pdf_tags": False, "timestamp": 0}
_MISSING_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPED_CHARACTER = re.compile(r"\\u\{(\w+)\}")
_SCRATCH_PATH = re.compile(r" \(searched at .*\)")
_SOURCE_LINE = re.compile(r"^ *\d+ │ (.*)", re.MULTILINE)  # in a diagnostic
_LONGEST_EXCERPT = 200
_RUNS_TO_FORGET = 12
_PANIC = "panicked with: "
# Past the Cyrillic letters, and short of the Vietnamese ones, lie the scripts for which the
# embedded fonts have only a typewriter face, or none.
_NEEDS_A_BETTER_FONT = re.compile("[\u0530-\u058f\u0600-\u1cff\ufb50-\ufdff\ufe70-\ufefc]")


def typeset(source: str, files: Mapping[str, bytes], own_fonts: bool, **export: object) -> bytes:
    """The PDF for a Typst source, or what `export` asks for, once the PDF shows nothing amiss.

    Typst can read `files`, by their relative paths, and nothing else. The system's fonts are slow
    to search, and differ between machines, so they are the last resort unless the templates may
    name their `own_fonts`, which may also be among the files.
    """
    with tempfile.TemporaryDirectory(prefix="answersheet-") as scratch:
        root = Path(scratch)
        for name, data in {**files, _MAIN: source.encode()}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        if not own_fonts and not _NEEDS_A_BETTER_FONT.search(source):
            with suppress(MissingGlyph):
                return _compile(root, embedded_fonts(), export)
        return _compile(root, typst.Fonts(font_paths=[root]), export)


def forget() -> None:
    """Free what Typst has cached. It drops only what several runs in a row have not used."""
    for _ in range(_RUNS_TO_FORGET):
        typeset("", {}, own_fonts=False)


@cache
def embedded_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)


def _compile(root: Path, fonts: typst.Fonts, export: dict[str, object]) -> bytes:
    compiler: Any = typst.Compiler(root / _MAIN, root=root, font_paths=fonts)
    try:
        data: bytes = compiler.compile(**_PDF)
        if export:
            data = compiler.compile(**export)
    except typst.TypstError as error:
        raise _failure(error) from None
    return data


def _failure(error: typst.TypstError) -> BuildError:
    missing = _MISSING_GLYPH.search(error.message)
    if missing:
        escaped = _ESCAPED_CHARACTER.match(missing[1])
        return MissingGlyph(chr(int(escaped[1], 16)) if escaped else missing[1][0])
    if error.message.startswith(_PANIC):
        return BuildError(error.message.removeprefix(_PANIC))
    fault = _SCRATCH_PATH.sub("", error.message)
    excerpts = _SOURCE_LINE.findall(error.diagnostic.partition(f"error: {error.message}")[2])
    lines = [f"Typst failed: {fault}", *excerpts[:1], *error.hints]
    return EngineFailed("\n    ".join(line.strip()[:_LONGEST_EXCERPT] for line in lines))
