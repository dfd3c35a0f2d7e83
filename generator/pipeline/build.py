"""Building one sheet: load, answer, draw, typeset.

The layers that do the work are imported only as they are needed, so that a run with nothing to do
starts at once.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.core.errors import BuildError, Place, in_file, mistake
from generator.core.limits import Limits
from generator.core.words import listing
from generator.pipeline.outputs import Output, claim_outputs, publish, with_attachments

if TYPE_CHECKING:
    from generator.document.blocks import Document
    from generator.spec.sheet import Sheet

Report = Callable[[str], None]  # is told of each stage as it begins


class Options(NamedTuple):
    """What the user chose for a build."""

    folder: Path = Path("output")
    worksheet: bool = False
    templates: Path | None = None
    limits: Limits = Limits()
    set_aside: bool = False  # rename the user's files that are in the way, rather than stop
    engine: str = "auto"  # one of `ENGINES`
    figures: str | None = None  # one of `FIGURE_FORMATS`, to write each figure alone too


class Built(NamedTuple):
    """A key or a worksheet that is now current, with the new names of any files set aside."""

    pdf: Path
    fresh: bool  # false if it was up to date
    set_aside: tuple[Path, ...] = ()
    why_not_latex: str = ""  # if Typst set it though nobody chose that


class _Draft(NamedTuple):
    """An output's files before they are written. If TeX is missing, `no_pdf` says so."""

    files: dict[Path, bytes]
    no_pdf: str
    why_not_latex: str


def report_nothing(stage: str) -> None:
    """The `Report` for a build that nobody watches."""


def build(
    path: Path, data: bytes, fingerprint: str, options: Options, report: Report
) -> list[Built]:
    """Build the sheet whose file held `data`."""
    from generator.spec.loader import load

    report("reading")
    return typeset_sheet(load(data, str(path), options.limits), fingerprint, options, report)


def typeset_sheet(sheet: Sheet, fingerprint: str, options: Options, report: Report) -> list[Built]:
    """Bring the key and any worksheet up to date. If TeX is needed and missing, write sources."""
    path = Path(sheet.source.path)
    fingerprint = with_attachments(fingerprint, sheet.attachments)
    outputs = claim_outputs(path, options.folder, options.worksheet)
    with in_file(sheet.source.path, sheet.source.text):
        drafts = _stale_drafts(sheet, outputs, fingerprint, options, report)
    files = {output: draft.files for output, draft in drafts.items()}
    reasons = [draft.no_pdf for draft in drafts.values() if draft.no_pdf]
    if reasons:  # neither gets a new PDF, since a key and its worksheet must agree
        for output in files:
            files[output].pop(output.pdf, None)
    moved = publish(path, sheet.attachments, files, fingerprint, options.set_aside)
    if reasons:
        sources = listing(output.tex for output in drafts)
        raise BuildError(f"wrote {sources} but no PDF: {reasons[-1]}")
    built = []
    for output in outputs:
        if output in drafts:
            built.append(
                Built(output.pdf, True, tuple(moved[output]), drafts[output].why_not_latex)
            )
        else:
            built.append(Built(output.pdf, fresh=False))
    return built


def _stale_drafts(
    sheet: Sheet, outputs: list[Output], fingerprint: str, options: Options, report: Report
) -> dict[Output, _Draft]:
    """A draft for each output that is not current. The key's output comes first."""
    from generator.compose.key import KeyComposer
    from generator.compose.worksheet import WorksheetComposer

    drafts = {}
    for output, composer in zip(outputs, (KeyComposer, WorksheetComposer), strict=False):
        if not output.is_current(fingerprint):
            report("solving")
            document = composer(sheet).document()
            drafts[output] = _draft(sheet, document, output, options, report)
    return drafts


def _draft(
    sheet: Sheet, document: Document, output: Output, options: Options, report: Report
) -> _Draft:
    """Lay out and typeset one document."""
    from generator.backends.glyphs import MissingGlyph
    from generator.backends.programs import MissingProgram
    from generator.pipeline.engines import Typesetter

    report("laying out")
    typesetter = Typesetter(document, options.engine, options.templates)
    report("typesetting")
    files = {}
    no_pdf = ""
    try:
        files[output.pdf] = typesetter.pdf()
        figures = typesetter.figures(options.figures)
    except MissingGlyph as error:
        raise mistake(_first_place(error.character, sheet.source.text), str(error)) from None
    except MissingProgram as error:
        figures, no_pdf = {}, str(error)
    for name, data in (typesetter.sources(output.name) | figures).items():
        files[output.tex.parent / name] = data
    return _Draft(files, no_pdf, typesetter.why_not_latex)


def _first_place(character: str, text: str) -> Place:
    """The start of the file, if the character came from a template or an escape."""
    for number, line in enumerate(text.split("\n"), 1):
        if character in line:
            return Place(number, line.index(character) + 1)
    return Place()
