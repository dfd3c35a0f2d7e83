"""Joining PDFs for two-sided printing.

pypdf finds the sources' pages and objects. Its own writer would hold them all until the end, as
those of other libraries do, so here each object goes to the file as soon as it is read. Parsing
each would take most of the time, so its bytes are copied, with only its references changed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

from pypdf import PageObject, PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the second line says that the file is binary
# Strings and streams are matched only to be passed over: they may hold what looks like a reference.
_IN_STRING = rb"\\.|[^\\()]"
_STRING = rb"\((?:%b|\((?:%b)*\))*\)" % (_IN_STRING, _IN_STRING)  # it may hold pairs of brackets
_STREAM = rb">>\s*stream\r?\n.*"
_REFERENCE = rb"\b(?P<number>\d+)\s+0\s+R\b"
_STRING_STREAM_OR_REFERENCE = re.compile(b"|".join([_STRING, _STREAM, _REFERENCE]), re.DOTALL)


def join_pdfs(sources: Iterable[Path], target: Path, title: str) -> None:
    """Each source starts on a fresh leaf. The same sources always give the same bytes."""
    with target.open("wb") as stream:
        joined = _PdfFile(stream)
        tree = joined.reserve()
        pages = ArrayObject()
        for source in map(_Source, sources):
            with source.pdf as pdf:
                blanks = [_blank_after(pdf.pages[-1], tree)] if len(pdf.pages) % 2 else []
                pages.extend(_Copier(source, joined).copy_pages(tree))
                pages.extend(map(joined.add, blanks))
        joined.write(tree, _spelled(_typed("/Pages", Kids=pages, Count=NumberObject(len(pages)))))
        catalog = joined.add(_typed("/Catalog", Pages=tree))
        joined.finish(catalog, info=joined.add(_dictionary(Title=TextStringObject(title))))


class _PdfFile:
    """A PDF that is being written. It keeps only where each object starts."""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream
        self.offsets: list[int] = []
        stream.write(_HEADER)

    def reserve(self) -> IndirectObject:
        """A reference to an object that is yet to be written."""
        self.offsets.append(0)
        return IndirectObject(len(self.offsets), 0, self)

    def write(self, reference: IndirectObject, spelling: bytes) -> None:
        self.offsets[reference.idnum - 1] = self.stream.tell()
        self.stream.write(b"%d 0 obj\n%b\nendobj\n" % (reference.idnum, spelling))

    def add(self, value: PdfObject) -> IndirectObject:
        reference = self.reserve()
        self.write(reference, _spelled(value))
        return reference

    def finish(self, catalog: IndirectObject, info: IndirectObject) -> None:
        """Write the table of cross-references, and the trailer."""
        start, size = self.stream.tell(), len(self.offsets) + 1
        self.stream.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self.stream.writelines(b"%010d 00000 n \n" % offset for offset in self.offsets)
        self.stream.write(b"trailer\n")
        _dictionary(Size=NumberObject(size), Root=catalog, Info=info).write_to_stream(self.stream)
        self.stream.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)


class _Source:
    """A PDF that is being read."""

    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        self.pdf = PdfReader(path)
        self.starts: dict[int, int] = self.pdf.xref.get(0, {})  # of objects that are not packed
        self.ends = dict(pairwise([*sorted(self.starts.values()), len(self.data)]))

    def spelling(self, number: int) -> bytes:
        """An object as the file has it. pypdf spells one that is packed, or whose end is unsure."""
        if number in self.starts:
            start = self.starts[number]
            stretch = self.data[start : self.ends[start]]
            if stretch.count(b"endobj") == 1:
                return stretch.partition(b"obj")[2].partition(b"endobj")[0].strip()
        value = self.pdf.get_object(number)
        return b"null" if value is None else _spelled(value)


class _Copier:
    """Copies the pages of one source, and all that they refer to, under new numbers."""

    def __init__(self, source: _Source, joined: _PdfFile) -> None:
        self.source = source
        self.joined = joined
        self.copies: dict[int, IndirectObject] = {}  # by their numbers in the source
        self.waiting: list[int] = []

    def copy_pages(self, tree: IndirectObject) -> list[IndirectObject]:
        """The pages are numbered first, since a link on one may refer to another."""
        pages = list(self.source.pdf.pages)
        copies = [self.joined.reserve() for _ in pages]
        for page, copy in zip(pages, copies, strict=True):
            assert page.indirect_reference is not None
            self.copies[page.indirect_reference.idnum] = copy
            self.copies[page.raw_get("/Parent").idnum] = tree
        for page, copy in zip(pages, copies, strict=True):
            page.pop("/StructParents", None)  # the source's tags are left behind
            self.joined.write(copy, self.renumbered(_spelled(page)))
        while self.waiting:
            number = self.waiting.pop()
            self.joined.write(self.copies[number], self.renumbered(self.source.spelling(number)))
        return copies

    def renumbered(self, spelling: bytes) -> bytes:
        """An object, with references to copies."""
        return _STRING_STREAM_OR_REFERENCE.sub(self._copied, spelling)

    def _copied(self, found: re.Match[bytes]) -> bytes:
        if not found["number"]:
            return found[0]
        number = int(found["number"])
        if number not in self.copies:
            self.copies[number] = self.joined.reserve()
            self.waiting.append(number)
        return b"%d 0 R" % self.copies[number].idnum


def _spelled(value: PdfObject) -> bytes:
    spelling = BytesIO()
    value.write_to_stream(spelling)
    return spelling.getvalue()


def _blank_after(page: PageObject, tree: IndirectObject) -> DictionaryObject:
    return _typed("/Page", Parent=tree, MediaBox=page.mediabox, Resources=DictionaryObject())


def _typed(kind: str, **entries: PdfObject) -> DictionaryObject:
    return _dictionary(Type=NameObject(kind), **entries)


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
