"""Running TeX: once, in a scratch folder, with no shell escape and a time limit."""

from __future__ import annotations

import os
import re
import tempfile
from pathlib import Path

from generator.backends.programs import INSTALL, MissingProgram, run
from generator.core.errors import BuildError

_SETTINGS = {
    "SOURCE_DATE_EPOCH": "0",  # with no date in it, the same sheet gives the same bytes
    "openin_any": "p",
    "openout_any": "p",
    "max_print_line": "1000",
}


class MissingGlyph(BuildError):
    def __init__(self, character: str) -> None:
        self.character = character
        super().__init__(character)

    def __str__(self) -> str:
        return f"no installed font has {_named(self.character)}; replace it, or install {INSTALL['xelatex']}"


def _named(character: str) -> str:
    return f"the character {character} (U+{ord(character):04X})"


def _search_path(templates: Path | None) -> str:
    """The templates' folder, then the user's own TEXINPUTS. TeX runs elsewhere, so relative folders are spelt out."""
    folders = [".", str(templates.resolve())] if templates else ["."]
    for folder in os.environ.get("TEXINPUTS", "").split(os.pathsep):
        is_relative = (
            folder
            and not folder.startswith(("~", "$", "!!", "{"))
            and not Path(folder).is_absolute()
        )
        folders.append(f"{Path.cwd()}{os.sep}{folder}" if is_relative else folder)
    return os.pathsep.join(folders)


def typeset(tex: str, foreign: str, templates: Path | None = None) -> bytes:
    """`foreign` is a character that needs xelatex, if any does. `templates` may hold files to load, such as a logo."""
    engine = "xelatex" if foreign else "pdflatex"
    settings = {**_SETTINGS, "TEXINPUTS": _search_path(templates)}
    command = [engine, "-no-shell-escape", "-halt-on-error", "-interaction=batchmode", "sheet.tex"]
    with tempfile.TemporaryDirectory(prefix="answersheet-") as scratch:
        folder = Path(scratch)
        (folder / "sheet.tex").write_text(tex, encoding="utf-8")
        try:
            done = run(command, 60 + len(tex) / 30_000, folder=folder, settings=settings)
        except MissingProgram as error:
            raise MissingProgram(
                f"{_named(foreign)} needs xelatex, but {error}" if foreign else str(error)
            ) from None
        log = "".join(
            path.read_text(encoding="utf-8", errors="replace") for path in folder.glob("sheet.log")
        )
        _check(log, own_templates=templates is not None)
        if done.returncode or not (folder / "sheet.pdf").exists():
            cause = re.search(r"^!.*(\n.+){0,4}", log, re.MULTILINE)
            raise BuildError(
                f"{engine} failed:\n{cause[0] if cause else done.stderr.decode(errors='replace').strip()}"
            )
        return (folder / "sheet.pdf").read_bytes()


def _check(log: str, own_templates: bool) -> None:
    """TeX only logs these two faults, and carries on."""
    if missing := re.search(r"Missing character: There is no (.)", log):
        raise MissingGlyph(missing[1])
    if lacking := re.search(r"File `(\S+\.sty)' not found", log):
        if own_templates:
            raise MissingProgram(
                f"TeX lacks {lacking[1]}; check its name in your templates, or install that package"
            )
        raise MissingProgram(
            f"TeX lacks {lacking[1]}; install {INSTALL['xelatex' if 'fontspec' in lacking[1] else 'pdflatex']}"
        )
    for overfull in re.finditer(
        r"Overfull \\hbox \((\d+)\.\d+pt too wide\) in paragraph.*\n(.*)", log
    ):
        if int(overfull[1]) > 15:
            start = re.sub(r"\\\S+ |\[\]|\$", "", overfull[2])[:60]
            raise BuildError(
                f"a line would run into the margin; shorten or split the long formula in: {start}"
            )
