"""Running Typst, in this process, in a scratch folder that it cannot leave."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import typst

from generator.backends.glyphs import MissingGlyph
from generator.backends.programs import EngineFailed
from generator.core.errors import BuildError

_MAIN, _SHEET = "answersheet.typ", "answersheet-sheet.typ"
_SHEET_BEGINS = "\n// The definitions end here, and the sheet begins.\n"  # in document.typ.j2
_LONGEST_IN_TWO_PARTS = 200_000  # characters; the definitions are a small share of a longer source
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

_compiling = Lock()  # a compiler that is kept serves one thread at a time


def typeset(source: str, files: Mapping[str, bytes], own_fonts: bool, **export: object) -> bytes:
    """The PDF for a Typst source, or what `export` asks for, once the PDF shows nothing amiss.

    Typst can read `files`, by their relative paths, and nothing else. The system's fonts are slow
    to search, and differ between machines, so they are the last resort unless the templates may
    name their `own_fonts`, which may also be among the files.
    """
    if not own_fonts and not _NEEDS_A_BETTER_FONT.search(source):
        with suppress(MissingGlyph):
            return _with_embedded_fonts(source, files, export)
    with _scratch_folder({**files, _MAIN: source.encode()}) as root:
        return _compile(typst.Compiler(font_paths=typst.Fonts(font_paths=[root])), root, export)


def _with_embedded_fonts(
    source: str, files: Mapping[str, bytes], export: dict[str, object]
) -> bytes:
    if _SHEET_BEGINS in source and len(source) <= _LONGEST_IN_TWO_PARTS:
        with suppress(EngineFailed):  # only the whole source can show the line at fault
            return _in_two_parts(source, files, export)
    with _scratch_folder({**files, _MAIN: source.encode()}) as root:
        return _compile(typst.Compiler(font_paths=embedded_fonts()), root, export)


def _in_two_parts(source: str, files: Mapping[str, bytes], export: dict[str, object]) -> bytes:
    """The same PDF as the whole source gives, but Typst reuses its work on earlier variants.

    It remembers a result by all that went into it, even positions in the source. So the definitions
    are a main file that never changes, and the sheet goes through `eval`, which drops positions.
    `context` puts that off until the main file is complete, and the sheet can import it.
    """
    definitions, _, sheet = source.partition(_SHEET_BEGINS)
    parts = {
        _MAIN: f'{definitions}\n#context eval(read("{_SHEET}"), mode: "markup")'.encode(),
        _SHEET: f'#import "{_MAIN}": *\n{sheet}'.encode(),
    }
    with _scratch_folder({**files, **parts}) as root, _compiling:
        return _compile(_compiler_for(definitions), root, export)


@lru_cache(maxsize=2)  # a key's and a worksheet's
def _compiler_for(definitions: str) -> typst.Compiler:
    """One that is kept need not parse the same definitions again."""
    return typst.Compiler(font_paths=embedded_fonts())


@contextmanager
def _scratch_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="answersheet-") as scratch:
        root = Path(scratch)
        for name, data in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        yield root


def forget() -> None:
    """Free what Typst has cached. It drops only what several runs in a row have not used."""
    for _ in range(_RUNS_TO_FORGET):
        typeset("", {}, own_fonts=False)


@cache
def embedded_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)


def _compile(compiler: Any, root: Path, export: dict[str, object]) -> bytes:
    try:
        data: bytes = compiler.compile(root / _MAIN, root=root, **_PDF)
        if export:
            data = compiler.compile(root / _MAIN, root=root, **export)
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
