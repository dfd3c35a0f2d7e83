"""Building one sheet: load, answer, draw, typeset.

The layers that do the work are imported only as they are needed, so that a run with nothing to do
starts at once.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.errors import BuildError, Place, in_file, mistake
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.core.words import listing
from generator.pipeline.outputs import Output, claim_outputs, completed, publish

if TYPE_CHECKING:
    from generator.backends.html.class_page import PageMember
    from generator.compose.conventions import Known
    from generator.document.blocks import Document
    from generator.spec.sheet import Sheet

Report = Callable[[str], None]  # is told of each stage as it begins
BlankAnswers = Callable[["Sheet"], str]  # gives the text of a sheet's blank answers file


class BuildOptions(NamedTuple):
    """What the user chose for a build."""

    folder: Path = Path("output")
    worksheet: bool = False
    templates: Path | None = None
    limits: Limits = Limits()
    set_aside: bool = False  # rename the user's files that are in the way, rather than stop
    engine: str = "auto"  # one of `ENGINES`
    figures: tuple[str, ...] = ()  # the formats in which to write each figure alone too
    html: bool = False  # write each document as a web page too
    blank_answers: BlankAnswers | None = None  # if there is to be a handout


class ForHandout(NamedTuple):
    """What a handout needs of a sheet besides its PDFs."""

    title: str
    variant: int | None
    blank_answers: str
    for_class_page: PageMember | None


class Built(NamedTuple):
    """A key or a worksheet that is now current, with the new names of any files set aside."""

    pdf: Path
    fresh: bool  # false if it was up to date
    set_aside: tuple[Path, ...] = ()
    why_not_latex: str = ""  # if Typst set it though nobody chose that
    warning: str = ""  # if a student's name could not be printed in full
    html: Path | None = None  # if that was written too
    for_handout: ForHandout | None = None  # this spares the handout a second reading of the sheet


class _Composed(NamedTuple):
    """A sheet once it is solved: a document for each of its outputs that is not current."""

    path: str
    text: str
    attachments: list[str]
    fingerprint: str
    outputs: list[Output]  # the key's comes first
    documents: dict[Output, Document]
    web_pages: dict[Output, str]
    for_handout: ForHandout | None


class _Draft(NamedTuple):
    """An output's files before they are written. If TeX is missing, `no_pdf` says so."""

    files: dict[Path, bytes]
    no_pdf: str
    why_not_latex: str
    warning: str = ""


def report_nothing(stage: str) -> None:
    """The `Report` for a build that nobody watches."""


def build(
    path: Path, data: bytes, fingerprint: str, options: BuildOptions, report: Report
) -> list[Built]:
    """Build the sheet whose file held `data`."""
    report("solving")
    return _typeset(_read_and_compose(path, data, fingerprint, options), options, report)


def build_on_two_cores(
    path: Path, data: bytes, fingerprint: str, options: BuildOptions, report: Report
) -> list[Built]:
    """As `build`, but sooner if the process is new and has nothing else to do."""
    from generator.pipeline.forking import can_fork, in_a_fork

    if "generator.pipeline.engines" in sys.modules or not can_fork():
        return build(path, data, fingerprint, options, report)

    def load_engine() -> None:
        from generator.pipeline.engines import load_ahead

        load_ahead(options.engine, options.templates)

    report("solving")
    composed = in_a_fork(lambda: _read_and_compose(path, data, fingerprint, options), load_engine)
    return _typeset(composed, options, report)


def typeset_sheet(
    sheet: Sheet, fingerprint: str, options: BuildOptions, report: Report
) -> list[Built]:
    """Build a sheet that is loaded already."""
    report("solving")
    return _typeset(_compose(sheet, fingerprint, options), options, report)


def _read_and_compose(
    path: Path, data: bytes, fingerprint: str, options: BuildOptions
) -> _Composed:
    from generator.spec.loader import load

    return _compose(load(data, str(path), options.limits), fingerprint, options)


def _compose(sheet: Sheet, fingerprint: str, options: BuildOptions) -> _Composed:
    from generator.compose.key import KeyComposer
    from generator.compose.worksheet import WorksheetComposer

    path, text, _ = sheet.source
    outputs = claim_outputs(Path(path), options.folder, options.worksheet)
    with_worksheet = len(outputs) > 1
    fingerprint = completed(fingerprint, sheet.attachments, with_worksheet)
    documents = {}
    conventions: Known = {}
    with in_file(path, text):
        for output, composer in zip(outputs, (KeyComposer, WorksheetComposer), strict=False):
            if not output.is_current(fingerprint):
                documents[output] = composer(sheet, conventions).document(with_worksheet)
        web_pages = {}
        if options.html or any(output.has_html() for output in outputs):
            from generator.pipeline.web_pages import web_page

            web_pages = {out: web_page(sheet, each, conventions) for out, each in documents.items()}
    attachments = list(sheet.attachments)
    extras = for_handout(sheet, options) if options.blank_answers else None
    return _Composed(path, text, attachments, fingerprint, outputs, documents, web_pages, extras)


def for_handout(sheet: Sheet, options: BuildOptions) -> ForHandout:
    assert options.blank_answers
    path, text, _ = sheet.source
    with in_file(path, text):
        member = None
        if options.html:
            from generator.pipeline.web_pages import page_member

            member = page_member(sheet)
        return ForHandout(
            sheet.keys.title, sheet.keys.variant, options.blank_answers(sheet), member
        )


def _typeset(sheet: _Composed, options: BuildOptions, report: Report) -> list[Built]:
    """Bring the key and any worksheet up to date. If TeX is needed and missing, write sources."""
    with in_file(sheet.path, sheet.text):
        drafts = {output: _draft(sheet, output, options, report) for output in sheet.documents}
    files = {output: draft.files for output, draft in drafts.items()}
    for output, page in sheet.web_pages.items():
        files[output][output.html] = page.encode()
    reasons = [draft.no_pdf for draft in drafts.values() if draft.no_pdf]
    if reasons:  # neither gets a new PDF, since a key and its worksheet must agree
        for output in files:
            files[output].pop(output.pdf, None)
    fingerprint = sheet.fingerprint
    if any(draft.warning for draft in drafts.values()):
        fingerprint = f"flawed-{fingerprint}"  # the next run tries again, perhaps with a new font
    moved = publish(Path(sheet.path), sheet.attachments, files, fingerprint, options.set_aside)
    if reasons:
        sources = listing(output.tex for output in drafts)
        raise BuildError(f"wrote {sources} but no PDF: {reasons[-1]}")
    return [_built(sheet, output, drafts.get(output), moved) for output in sheet.outputs]


def _built(
    sheet: _Composed, output: Output, draft: _Draft | None, moved: dict[Output, list[Path]]
) -> Built:
    """An output with no draft was current already."""
    if draft is None:
        return Built(output.pdf, fresh=False)
    return Built(
        output.pdf,
        fresh=True,
        set_aside=tuple(moved[output]),
        why_not_latex=draft.why_not_latex,
        warning=draft.warning,
        html=output.html if output in sheet.web_pages else None,
        for_handout=sheet.for_handout,
    )


def _draft(sheet: _Composed, output: Output, options: BuildOptions, report: Report) -> _Draft:
    """A letter of a student's name that no font has is replaced, or the class could not print."""
    from generator.backends.glyphs import MissingGlyph

    document = sheet.documents[output]
    warning = ""
    while True:
        try:
            return _draft_of(document, output, options, report)._replace(warning=warning)
        except MissingGlyph as error:
            printable = document.without_in_name(error.character)
            if printable == document:
                raise mistake(_first_place(error.character, sheet.text), str(error)) from None
            warning = f"the name is printed as {printable.student_label}, since {error}"
            document = printable


def _draft_of(document: Document, output: Output, options: BuildOptions, report: Report) -> _Draft:
    """Lay out and typeset one document."""
    from generator.backends.programs import MissingProgram
    from generator.pipeline.engines import Typesetter

    report("laying out")
    typesetter = Typesetter(document, options.engine, options.templates)
    report("typesetting")
    files = {}
    figures = {}
    no_pdf = ""
    try:
        for file_format in sorted({*options.figures, *output.figure_formats()}):
            figures.update(typesetter.figures(file_format))
        files[output.pdf] = typesetter.pdf()
    except MissingProgram as error:
        no_pdf = str(error)
    for name, data in (typesetter.sources(output.name) | figures).items():
        files[output.tex.parent / name] = data
    return _Draft(files, no_pdf, typesetter.why_not_latex)


def _first_place(character: str, text: str) -> Place:
    """The start of the file, if the character came from a template or an escape."""
    for number, line in enumerate(text.split("\n"), 1):
        if character in line:
            return Place(number, line.index(character) + 1)
    return Place()
