"""A table as it was typed or saved: a header, and rows of text that know where they are."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import PurePosixPath

from generator.core.errors import Mistake, Place, SheetError, mistake
from generator.core.records import NamedTuple
from generator.core.words import count, listing, quote
from generator.reading.attachments import File
from generator.reading.nodes import Items, Node, Scalar
from generator.reading.spreadsheets import (
    Capacity,
    Record,
    bounded,
    filled,
    padded,
    refuse_other_formats,
    text_of,
    worksheet_records,
)
from generator.reading.workbooks import is_workbook
from generator.topics.learning.kinds.data_headers import header_index
from generator.topics.learning.kinds.data_separators import cut

MOST_COLUMNS = 100
MOST_REPORTED = 5  # of one fault, which a file may have in every row
_CAPACITY = Capacity(20_000, 500_000, "keep fewer rows or columns")
_IN_LISTS = ""  # the separator of cells that YAML or a workbook has set apart
_HOW_TO_TYPE = "write `|` after the key, and each row on a line of its own below it"


class Origin(NamedTuple):
    """Where the lines of a table are: at `places` in the sheet, or in the `file` named there."""

    places: Sequence[Place]
    file: str = ""
    unit: str = "line"

    def wrong(self, line: int, message: str) -> Mistake:
        """A mistake on a line, counted from 1. Line 0 is the whole file."""
        if not self.file:
            return Mistake(self.places[min(max(line, 1), len(self.places)) - 1], message)
        within = f"{self.unit} {line} of " if line else ""
        return Mistake(self.places[0], f"in {within}{quote(self.file)}, {message}")

    @contextmanager
    def locating(self, by_line: bool = True) -> Iterator[None]:
        """Move the mistakes of a reader that knows only the table's own lines."""
        try:
            yield
        except SheetError as error:
            moved = [self.wrong(at.line if by_line else 0, text) for at, text in error.mistakes]
            raise SheetError(moved) from None


class TypedRows(NamedTuple):
    """Each row has a cell for each column, and its line in `lines`."""

    header: tuple[str, ...]
    rows: list[tuple[str, ...]]
    lines: list[int]
    header_line: int
    origin: Origin

    def wrong(self, index: int, message: str) -> Mistake:
        return self.origin.wrong(self.lines[index], message)


def read_table(node: Node) -> TypedRows:
    records, separator, origin = _typed(node)
    with origin.locating():
        return _with_header(records, separator, origin)


@lru_cache(maxsize=4)  # the parts of a problem share their file
def read_file(file: File) -> TypedRows:
    in_workbook = is_workbook(file.data)
    origin = Origin([file.place], file.name, "row" if in_workbook else "line")
    with origin.locating(by_line=False):
        refuse_other_formats(PurePosixPath(file.name).suffix, file.data)
        records, separator = _only_worksheet(file.data) if in_workbook else [], _IN_LISTS
    with origin.locating():
        if not in_workbook:
            found, separator = cut(text_of(file.data))
            records = bounded(found, _CAPACITY)
        return _with_header(records, separator, origin)


def read_more_rows(node: Node, header: tuple[str, ...]) -> TypedRows:
    """They need no header, but may repeat the table's."""
    if isinstance(node, Items) and len(header) > 1 and _is_one_row(node):
        node = Items(node.place, [node])
    records, separator, origin = _typed(node, len(header))
    records = [(line, cells) for line, cells in _tidied(records) if tuple(cells) != header]
    with origin.locating():
        if not records:
            raise mistake(Place(), f"there are no rows here; {_HOW_TO_TYPE}")
        return _even(header, 0, records, separator, origin)


def _is_one_row(node: Items) -> bool:
    """As `[clay, 10, yes]` is, since no line of several cells is a single word."""
    first = node.items[0] if node.items else None
    is_word = isinstance(first, Scalar) and not re.search(r"[\s,;|]", first.text)
    return is_word and node.items[-1].place.line == node.place.line


def _typed(node: Node, width: int = 0) -> tuple[list[Record], str, Origin]:
    if isinstance(node, Scalar):
        if node.folded:
            raise mistake(node.place, f"YAML joins these lines into one; {_HOW_TO_TYPE}")
        text = node.text
        origin = Origin([node.place_of_line(index) for index in range(text.count("\n") + 1)])
    elif isinstance(node, Items) and node.items:
        origin = Origin([item.place for item in node.items])
        lines = [item.text for item in node.items if isinstance(item, Scalar)]
        if len(lines) < len(node.items):
            listed = [_listed(item, width) for item in node.items]
            with origin.locating():
                return bounded(filled(enumerate(listed, 1)), _CAPACITY), _IN_LISTS, origin
        text = "\n".join(line.replace("\n", " ") for line in lines)
    else:
        raise mistake(node.place, f"this should be rows; {_HOW_TO_TYPE}")
    with origin.locating():
        records, separator = cut(text, width)
        return bounded(records, _CAPACITY), separator, origin


def _listed(row: Node, width: int) -> list[str]:
    if isinstance(row, Scalar):
        return [cell for _, cells in _typed(row, width)[0] for cell in cells]
    cells = row.items if isinstance(row, Items) else [row]
    for cell in cells:
        if not isinstance(cell, Scalar):
            remedy = "write it as `[a, b, c]`, with quotes around a value that has `: ` or brackets"
            raise mistake(cell.place, f"a row should be a list of plain values; {remedy}")
    return [cell.text for cell in cells if isinstance(cell, Scalar)]


def _only_worksheet(data: bytes) -> list[Record]:
    """A worksheet of notes, which has one column, gives way to one that has several."""
    tables = {title: rows for title, rows in worksheet_records(data, _CAPACITY).items() if rows}
    wide = {
        title: rows
        for title, rows in tables.items()
        if sum(sum(map(bool, cells)) > 1 for _, cells in rows) > 1
    }
    tables = wide or tables
    if len(tables) > 1:
        fault = f"the worksheets {listing(map(quote, tables))} each hold a table"
        raise mistake(Place(), f"{fault}; hide all but one, or save that one as CSV")
    records = next(iter(tables.values()), [])
    width = max((len(cells) for _, cells in records), default=0)
    return [(line, padded(cells, width)) for line, cells in records]


def _tidied(records: Iterable[Record]) -> list[Record]:
    """With single spaces and composed accents, as a sheet has its names."""
    tidied = []
    for line, cells in records:
        joined = "".join(cells)
        if "  " in joined or not joined.isascii() or not joined.isprintable():
            cells = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells]
        tidied.append((line, cells))
    return tidied


def _trimmed(cells: list[str], width: int = 0) -> list[str]:
    """Without the empty cells at its end, beyond so many."""
    end = len(cells)
    while end > width and not cells[end - 1]:
        end -= 1
    return cells[:end]


def _with_header(records: list[Record], separator: str, origin: Origin) -> TypedRows:
    records = _tidied(records)
    if separator == "|":  # Markdown's rule may be as short as `|-|-|`
        records[1:2] = [each for each in records[1:2] if "".join(each[1]).strip("-:")]
    if len(records) < 2:
        remedy = "write a header, and each row on a line of its own below it"
        raise mistake(Place(records[0][0] if records else 1), f"the table has no rows; {remedy}")
    start = header_index([(line, _trimmed(cells)) for line, cells in records], separator)
    (line, header), *below = _without_empty_columns(records[start:])
    header = _trimmed(header)
    _check_header(header, line)
    return _even(tuple(header), line, below, separator, origin)


def _without_empty_columns(records: list[Record]) -> list[Record]:
    empty = {
        index
        for index, name in enumerate(records[0][1])
        if not name and not any(any(cells[index : index + 1]) for _, cells in records)
    }
    if not empty:
        return records
    return [
        (line, [cell for index, cell in enumerate(cells) if index not in empty])
        for line, cells in records
    ]


def _check_header(header: list[str], line: int) -> None:
    if len(header) > MOST_COLUMNS:
        fault = f"the table is past the limit of {MOST_COLUMNS} columns"
        raise mistake(Place(line), f"{fault}; keep fewer")
    for index, name in enumerate(header):
        if not name:
            remedy = "give it one, and if it only numbers the rows, put that name under `id`"
            raise mistake(Place(line), f"column {index + 1} has no name; {remedy}")
        if name in header[:index]:
            raise mistake(Place(line), f"two columns are called {quote(name)}; rename one")


def _even(
    header: tuple[str, ...], line: int, records: list[Record], separator: str, origin: Origin
) -> TypedRows:
    """A row whose last cells were typed empty is not ragged. It has missing cells."""
    records = [(at, _trimmed(cells, len(header))) for at, cells in records]
    faults = (
        Mistake(Place(at), fault)
        for at, cells in records
        if (fault := _fault_of_row(cells, header, separator))
    )
    if found := list(islice(faults, MOST_REPORTED)):
        raise SheetError(found)
    rows = [tuple(cells) for _, cells in records]
    return TypedRows(header, rows, [at for at, _ in records], line, origin)


def _fault_of_row(cells: list[str], header: tuple[str, ...], separator: str) -> str:
    if len(cells) == len(header):
        is_header = len(header) > 1 and tuple(cells) == header
        return "this row repeats the header; remove it" if is_header else ""
    fault = f"this row has {count(len(cells), 'cell')} for {count(len(header), 'column')}"
    if len(cells) < len(header):
        return f"{fault}; give it a value for each, up to {quote(header[-1])}, or remove it"
    remedy = {
        ",": "write decimals with a point, and put quotes around a value that has a comma",
        " ": "put quotes around a value that has a space, or commas between the cells",
    }
    return f"{fault}; {remedy.get(separator, 'remove what is extra, or name its column')}"
