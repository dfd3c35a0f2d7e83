"""Joining PDFs for two-sided printing."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from pypdf import PdfReader, PdfWriter


def join_pdfs(sources: Iterable[Path], target: Path, title: str) -> None:
    """Each source starts on a fresh leaf. The same sources always give the same bytes."""
    joined = PdfWriter()
    joined.pdf_header = "%PDF-1.7"
    for source in sources:
        pdf = PdfReader(source)
        for page in pdf.pages:
            joined.add_page(page)
        if len(pdf.pages) % 2:
            joined.add_blank_page()
        joined.reset_translation(pdf)  # or the whole source would stay in memory
    joined.add_metadata({"/Title": title})
    joined.write(target)
