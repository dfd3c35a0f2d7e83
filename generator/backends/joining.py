"""Joining PDFs for two-sided printing.

pikepdf reads each in turn, and its objects go straight to the new file under new numbers. A
library's own writer would hold the whole class in memory, which for 5,000 is up to a gigabyte.
"""

from __future__ import annotations

import re
from array import array
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import pikepdf

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_CATALOG, _PAGE_TREE, _INFO = 1, 2, 3  # the numbers of our own objects
# pikepdf escapes every bracket inside a string, so strings are easily passed over.
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)|(?<= )(\d+) (\d+) R\b", re.DOTALL)

_Identity = tuple[int, int]  # an object's number and generation in its own file


def join_pdfs(sources: Iterable[Path], target: Path, title: str) -> None:
    """Each source starts on a fresh leaf. The same sources always give the same bytes."""
    with target.open("wb") as file:
        writer = _Writer(file)
        for source in sources:
            with pikepdf.open(source) as pdf:
                writer.pages += _Copier(pdf, writer).copy_pages()
                if len(pdf.pages) % 2:
                    writer.add_blank_like(pdf.pages[-1])
        writer.finish(title)


class _Writer:
    """Writes numbered objects as they come, and at last the index of them."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.offsets = array("Q", [0] * (_INFO + 1))  # by number
        self.pages: list[int] = []
        file.write(_HEADER)

    def new_number(self) -> int:
        self.offsets.append(0)
        return len(self.offsets) - 1

    def write(self, number: int, body: bytes) -> None:
        self.offsets[number] = self.file.tell()
        self.file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))

    def add_blank_like(self, page: pikepdf.Page) -> None:
        box = page.mediabox.unparse(resolved=True)
        blank = b"<< /Type /Page /Parent %d 0 R /Resources << >> /MediaBox %b >>"
        self.pages.append(self.new_number())
        self.write(self.pages[-1], blank % (_PAGE_TREE, box))

    def finish(self, title: str) -> None:
        kids = b" ".join(b"%d 0 R" % page for page in self.pages)
        self.write(_PAGE_TREE, b"<< /Type /Pages /Count %d /Kids [%b] >>" % (len(self.pages), kids))
        self.write(_CATALOG, b"<< /Type /Catalog /Pages %d 0 R >>" % _PAGE_TREE)
        self.write(_INFO, pikepdf.Dictionary(Title=title).unparse())
        index_offset = self.file.tell()
        size = len(self.offsets)
        self.file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self.file.writelines(b"%010d 00000 n \n" % offset for offset in self.offsets[1:])
        trailer = b"<< /Size %d /Root %d 0 R /Info %d 0 R >>" % (size, _CATALOG, _INFO)
        self.file.write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, index_offset))


class _Copier:
    """Copies the pages of one PDF, with all that they refer to."""

    def __init__(self, pdf: pikepdf.Pdf, writer: _Writer) -> None:
        self.pdf = pdf
        self.writer = writer
        self.numbers = {page.obj.Parent.objgen: _PAGE_TREE for page in pdf.pages}
        self.waiting: deque[_Identity] = deque()

    def copy_pages(self) -> list[int]:
        """Returns their new numbers."""
        pages = [self.number_of(page.obj.objgen) for page in self.pdf.pages]
        while self.waiting:
            identity = self.waiting.popleft()
            self.writer.write(self.numbers[identity], self.body(self.pdf.get_object(identity)))
        return pages

    def number_of(self, identity: _Identity) -> int:
        """An object that is new here waits to be copied."""
        if identity not in self.numbers:
            self.numbers[identity] = self.writer.new_number()
            self.waiting.append(identity)
        return self.numbers[identity]

    def body(self, value: object) -> bytes:
        if not isinstance(value, pikepdf.Object):  # a number, say, which comes as Python's own
            return pikepdf.Array([value]).unparse().strip(b"[ ]")
        if isinstance(value, pikepdf.Stream):
            entries = self.body(value.stream_dict)
            return b"%b\nstream\n%b\nendstream" % (entries, value.read_raw_bytes())
        return _STRING_OR_REFERENCE.sub(self.renumbered, value.unparse(resolved=True))

    def renumbered(self, match: re.Match[bytes]) -> bytes:
        if match[1] is None:
            return match[0]
        return b"%d 0 R" % self.number_of((int(match[1]), int(match[2])))
