"""Choosing the engine for a document. It is laid out once, so both print the same figures."""

from __future__ import annotations

import shutil
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from generator.backends import dot
from generator.backends.glyphs import MissingGlyph
from generator.backends.metrics import shared_metrics
from generator.backends.programs import EngineFailed, MissingProgram
from generator.core.errors import BuildError
from generator.document.blocks import Document, Image
from generator.document.direction import with_titles_isolated
from generator.layout.pages import lay_out
from generator.pipeline.templates import engines_served, files_by_name

if TYPE_CHECKING:
    from generator.backends.latex.render import Rendered

_TEX_PROGRAMS = ("pdflatex", "xelatex")
# What each engine imports as it goes, before it can start.
_MODULES = {
    "latex": ("dot_library", "latex.render", "latex.tables", "latex.pdf"),
    "typst": ("dot_library", "typst.render", "typst.pdf", "typst.volumes"),
}


def load_ahead(engine: str, templates: Path | None) -> None:
    """Load what the engine that is likely to be used will need."""
    engines = _engines_allowed(engine, templates)
    by_typst = "typst" in engines and not ("latex" in engines and _has_tex())
    for module in _MODULES["typst" if by_typst else "latex"]:
        import_module(f"generator.backends.{module}")
    shared_metrics()
    if by_typst:
        from generator.backends.typst.pdf import embedded_fonts

        import_module("concurrent.futures.thread")
        embedded_fonts()


def _engines_allowed(engine: str, templates: Path | None) -> list[str]:
    return engines_served(templates) if engine == "auto" else [engine]


def _has_tex() -> bool:
    return any(map(shutil.which, _TEX_PROGRAMS))


class Typesetter:
    """Makes the files of one key or worksheet."""

    def __init__(self, document: Document, engine: str, templates: Path | None) -> None:
        document = with_titles_isolated(document)
        self.document = document
        self.templates = templates
        self.engines = _engines_allowed(engine, templates)
        self.pages = lay_out(document, shared_metrics(), dot.place)
        self.images = {
            block.name: block.data for block in document.blocks if isinstance(block, Image)
        }
        self.why_not_latex = ""  # if Typst took over from it
        self.typst_source = ""  # if Typst was used

    @cached_property
    def latex_source(self) -> Rendered:
        from generator.backends.latex.render import render

        return render(self.document, self.pages, self.templates)

    @cached_property
    def dot_sources(self) -> dict[str, str]:
        from generator.backends.dot_files import dot_files

        return dot_files(self.document)

    def pdf(self) -> bytes:
        """By LaTeX if that may and can set it, and otherwise by Typst."""
        try:
            return self._by_either()
        except MissingProgram as error:
            if self.templates:
                remedy = f"Typst would need .typ.j2 templates in {self.templates}"
                raise MissingProgram(f"{error}. {remedy}") from None
            raise MissingProgram(f"{error}, or choose the engine typst") from None
        except EngineFailed as error:
            if self.templates:
                raise EngineFailed(f"{error}\nCheck the templates in {self.templates}.") from None
            raise

    def _by_either(self) -> bytes:
        if "latex" not in self.engines:
            return self._by_typst()
        if "typst" not in self.engines:
            return self._by_latex()
        if not _has_tex():
            self.why_not_latex = "LaTeX is not installed"
            return self._by_typst()
        try:
            return self._by_latex()
        except BuildError as error:
            if self.templates and not isinstance(error, MissingProgram | MissingGlyph):
                raise  # the user's templates may be at fault, and that must not pass unseen
            self.why_not_latex = _in_one_line(error)
        return self._by_typst()

    def figures(self, file_format: str) -> dict[str, bytes]:
        """Each figure alone, by file name."""
        from generator.backends.typst.figures import figure_files

        return figure_files(self.pages, file_format, self.templates, files_by_name(self.templates))

    def sources(self, name: str) -> dict[str, bytes]:
        """What goes in the folder beside the PDF `name`, by file name."""
        texts = {f"{name}.tex": self.latex_source.tex, **self.dot_sources}
        if self.typst_source:
            texts[f"{name}.typ"] = self.typst_source
        return {file: text.encode() for file, text in texts.items()} | self.images

    def _by_latex(self) -> bytes:
        from generator.backends.latex.pdf import typeset

        return typeset(*self.latex_source, self.templates, self.images)

    def _by_typst(self) -> bytes:
        """Typst lets Python run meanwhile, so that is the time to make the other sources."""
        from concurrent.futures import ThreadPoolExecutor

        from generator.backends.typst.pdf import typeset
        from generator.backends.typst.render import render
        from generator.backends.typst.volumes import typeset_volumes, volumes_of

        self.typst_source = render(self.document, self.pages, self.templates)
        loadable = files_by_name(self.templates) | self.images
        if len(volumes := volumes_of(self.pages)) > 1:
            return typeset_volumes(self.document, volumes, self.templates, loadable)
        with ThreadPoolExecutor(max_workers=1) as thread:
            pdf = thread.submit(typeset, self.typst_source, loadable, self.templates is not None)
            _ = self.latex_source, self.dot_sources
            return pdf.result()


def _in_one_line(error: BuildError) -> str:
    """The fault, without its remedy or the lines of a log that follow its first."""
    if isinstance(error, MissingGlyph):
        return f"LaTeX cannot set {error.character} (U+{ord(error.character):04X})"
    return " ".join(str(error).splitlines()[:2]).partition(";")[0]
