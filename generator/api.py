"""The Python API: load a sheet, get its answers, build its PDF."""

from __future__ import annotations

import warnings
from os import PathLike
from pathlib import Path
from typing import Any

from generator.core.errors import AnswersheetError, BuildError, SheetError
from generator.core.formats import ENGINES, FIGURE_FORMATS
from generator.core.limits import Limits
from generator.pipeline.build import BuildOptions, report_nothing, typeset_sheet
from generator.pipeline.fingerprints import fingerprinter
from generator.pipeline.handout import why_stale
from generator.pipeline.templates import check_templates
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes
from generator.spec import loader

__all__ = ["AnswersheetError", "BuildError", "Sheet", "SheetError", "load"]

_DEFAULT = Limits()


class Sheet:
    """A sheet as its file was when it was loaded."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self.path = path
        self._limits = limits
        self._data = read_bytes(path, Bounds())
        self._sheet = loader.load(self._data, str(path), limits)
        self.title = self._sheet.keys.title

    def answers(self) -> dict[str, dict[str, Any]]:
        """What `answersheet solve --json` prints."""
        return self._sheet.answers()

    def build(
        self,
        folder: str | PathLike[str] = "output",
        *,
        worksheet: bool = False,
        templates: str | PathLike[str] | None = None,
        set_aside: bool = False,
        engine: str = "auto",
        figures: str | None = None,
        html: bool = False,
    ) -> Path:
        """Write the PDF and return its path. A worksheet and any web pages go beside it."""
        if engine not in ENGINES:
            raise ValueError(f"engine must be one of {ENGINES}, not {engine!r}")
        if figures not in (None, *FIGURE_FORMATS):
            raise ValueError(f"figures must be one of {FIGURE_FORMATS}, not {figures!r}")
        options = BuildOptions(
            folder=Path(folder),
            worksheet=worksheet,
            templates=Path(templates) if templates else None,
            limits=self._limits,
            set_aside=set_aside,
            engine=engine,
            figures=(figures,) if figures else (),
            html=html,
        )
        check_templates(options.templates, engine)
        fingerprint = fingerprinter(options)(self._data)
        key, *_ = typeset_sheet(self._sheet, fingerprint, options, report_nothing)
        for warning in (key.warning, why_stale(options.folder, [self.path])):
            if warning:
                warnings.warn(warning, stacklevel=2)
        return key.pdf


def load(
    path: str | PathLike[str], *, max_tree: int = _DEFAULT.tree, max_search: int = _DEFAULT.search
) -> Sheet:
    """Read and check a sheet. Raises `SheetError`, with all of its mistakes."""
    return Sheet(Path(path), Limits(max_tree, max_search))
