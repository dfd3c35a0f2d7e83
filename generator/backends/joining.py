"""Joining PDFs for two-sided printing.

pypdf reads the sources and spells the objects. Its own writer would hold them all until the end,
as those of other libraries do, so here each object goes to the file as soon as it is read.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from pypdf import PageObject, PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NullObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the second line says that the file is binary


def join_pdfs(sources: Iterable[Path], target: Path, title: str) -> None:
    """Each source starts on a fresh leaf. The same sources always give the same bytes."""
    with target.open("wb") as stream:
        joined = _PdfFile(stream)
        tree = joined.reserve()
        pages = ArrayObject()
        for source in sources:
            with PdfReader(source) as pdf:
                blanks = [_blank_after(pdf.pages[-1], tree)] if len(pdf.pages) % 2 else []
                pages.extend(_Copier(joined).copy_pages(pdf, tree))
                pages.extend(map(joined.add, blanks))
        joined.write(tree, _typed("/Pages", Kids=pages, Count=NumberObject(len(pages))))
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

    def write(self, reference: IndirectObject, value: PdfObject) -> None:
        self.offsets[reference.idnum - 1] = self.stream.tell()
        self.stream.write(b"%d 0 obj\n" % reference.idnum)
        value.write_to_stream(self.stream)
        self.stream.write(b"\nendobj\n")

    def add(self, value: PdfObject) -> IndirectObject:
        reference = self.reserve()
        self.write(reference, value)
        return reference

    def finish(self, catalog: IndirectObject, info: IndirectObject) -> None:
        """Write the table of cross-references, and the trailer."""
        start, size = self.stream.tell(), len(self.offsets) + 1
        self.stream.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self.stream.writelines(b"%010d 00000 n \n" % offset for offset in self.offsets)
        self.stream.write(b"trailer\n")
        _dictionary(Size=NumberObject(size), Root=catalog, Info=info).write_to_stream(self.stream)
        self.stream.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)


class _Copier:
    """Copies the pages of one source, and all that they refer to, under new numbers."""

    def __init__(self, joined: _PdfFile) -> None:
        self.joined = joined
        self.copies: dict[int, IndirectObject] = {}  # by their numbers in the source
        self.waiting: list[IndirectObject] = []

    def copy_pages(self, pdf: PdfReader, tree: IndirectObject) -> list[IndirectObject]:
        """The pages are numbered first, since a link on one may refer to another."""
        copies = [self.joined.reserve() for _ in pdf.pages]
        for page, copy in zip(pdf.pages, copies, strict=True):
            assert page.indirect_reference is not None
            self.copies[page.indirect_reference.idnum] = copy
        for page, copy in zip(pdf.pages, copies, strict=True):
            page[NameObject("/Parent")] = tree
            page.pop("/StructParents", None)  # the source's tags are left behind
            self.joined.write(copy, self.renumber(page))
        while self.waiting:
            original = self.waiting.pop()
            value = pdf.get_object(original)
            value = NullObject() if value is None else self.renumber(value)
            self.joined.write(self.copies[original.idnum], value)
        return copies

    def renumber(self, value: PdfObject) -> PdfObject:
        """The value, with references to copies. A dictionary or an array is changed in place."""
        if isinstance(value, dict):
            value.update({key: self.renumber(entry) for key, entry in value.items()})
        elif isinstance(value, list):
            value[:] = map(self.renumber, value)
        elif type(value) is IndirectObject and value.pdf is not self.joined:
            if value.idnum not in self.copies:
                self.copies[value.idnum] = self.joined.reserve()
                self.waiting.append(value)
            return self.copies[value.idnum]
        return value


def _blank_after(page: PageObject, tree: IndirectObject) -> DictionaryObject:
    return _typed("/Page", Parent=tree, MediaBox=page.mediabox, Resources=DictionaryObject())


def _typed(kind: str, **entries: PdfObject) -> DictionaryObject:
    return _dictionary(Type=NameObject(kind), **entries)


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
