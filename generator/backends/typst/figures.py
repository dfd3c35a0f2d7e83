"""Each figure in a file of its own, for slides or for someone's own document."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.backends.templates import Templates
from generator.backends.typst.escape import Typ
from generator.backends.typst.pdf import typeset
from generator.backends.typst.text import to_typst
from generator.backends.typst.views import viewer
from generator.document.prose import Text
from generator.layout.drawing import Drawing
from generator.layout.figures import FigureLayout
from generator.layout.pages import Pages

_TALLEST = 2100  # points; a taller tree goes on in further files
_PIXELS_AN_INCH = 300
_EMBEDDED_INK = re.compile(
    rb'<image (?P<before>[^>]*?)xlink:href="data:image/svg\+xml;base64,(?P<data>[^"]+)"'
    rb"(?P<after>[^>]*?)/>"
)


def figure_files(
    pages: Pages, file_format: str, overrides: Path | None, loadable: Mapping[str, bytes]
) -> dict[str, bytes]:
    """By file name. A figure has its key, and no caption. The templates may read `loadable`."""
    export = {} if file_format == "pdf" else {"format": file_format, "ppi": _PIXELS_AN_INCH}
    templates = Templates(overrides, to_typst)
    figures = [item.block for item in pages.items if isinstance(item.block, FigureLayout)]
    files = {}
    for figure in figures:
        for count, rows in enumerate(_batches(figure), 1):
            name = f"figure-{figure.number}" + (f"-{count}" if count > 1 else "")
            label_names: dict[Text, Typ] = {}
            view = viewer(label_names).figure(figure._replace(above=rows, below=()))
            source = templates.fill("alone.typ.j2", block=view, label_names=label_names)
            data = typeset(source, loadable, overrides is not None, **export)
            if file_format == "svg":
                data = _EMBEDDED_INK.sub(_inline_ink, data)
            files[f"{name}.{file_format}"] = data
    return files


def _batches(figure: FigureLayout) -> Iterator[list[Drawing]]:
    """The rows that share a file. A graph that is only listed has none."""
    rows: list[Drawing] = []
    for row in (*figure.above, *figure.below):
        if rows and sum(each.height * each.scale for each in (*rows, row)) > _TALLEST:
            yield rows
            rows = []
        rows.append(row)
    if rows:
        yield rows


def _inline_ink(picture: re.Match[bytes]) -> bytes:
    """Typst embeds the ink as a picture, which editors would show as pixels or not at all."""
    place = picture["before"] + picture["after"]
    return b64decode(picture["data"]).replace(b"<svg", b"<svg " + place, 1)
