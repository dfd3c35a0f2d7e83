"""Joining PDFs for two-sided printing."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pikepdf


def join_pdfs(sources: Iterable[Path], target: Path, title: str) -> None:
    """Each source starts on a fresh leaf. The same sources always give the same bytes."""
    with pikepdf.new() as joined:
        for source in sources:
            # From memory, since a class may have more PDFs than a process may keep open.
            pdf = pikepdf.open(BytesIO(source.read_bytes()))
            if len(pdf.pages) % 2:
                box = pikepdf.Rectangle(pdf.pages[-1].mediabox)
                pdf.add_blank_page(page_size=(box.width, box.height))
            joined.pages.extend(pdf.pages)
        joined.docinfo.Title = title
        joined.save(target, deterministic_id=True)
