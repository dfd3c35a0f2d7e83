"""A table of examples as the page describes it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.eliding import Ends
from generator.contract.working import unbroken
from generator.core.numbers import MINUSES, parse_number
from generator.core.words import agree, count, listing
from generator.document.blocks import Block, Paragraph, Table
from generator.topics.learning.dataset import Example

Rows = Sequence[Sequence[str]]

_MOST_ROWS, _MOST_CELLS, _ROWS_ALWAYS_SHOWN, _ROWS_AT_EACH_END = 200, 2000, 40, 10


def shown(value: str) -> str:
    """A number, or the class `-`, gets the printer's minus. Any other text stays as it is."""
    is_text = value != "-" and parse_number(value) is None
    return value if is_text else value.translate(MINUSES).replace("-", "−")


def rows_in_full(
    header: Sequence[str], rows: Rows, id_: str, noun: str, file: str = ""
) -> Iterator[Block]:
    """Answers refer to rows by number, so they are numbered unless they have ids.

    `noun` is what a row is called, with a capital.
    """
    most = max(_ROWS_ALWAYS_SHOWN, min(_MOST_ROWS, _MOST_CELLS // len(header)))
    ends = Ends.of(len(rows), most, _ROWS_AT_EACH_END)
    if ends.last:
        home = f"the file {file}" if file else "the YAML file from which this sheet was made"
        left_out = f"{noun}s {len(ends.first) + 1:,} to {ends.last.start:,} are not shown"
        yield Paragraph(f"{left_out}: all {len(rows):,} are in {home}.")
    align = "".join(
        "r" if all(parse_number(rows[row][at]) is not None for row in ends.shown) else "l"
        for at in range(len(header))
    )
    is_numbered = not id_ or noun != "Row"

    def cells_of(index: int) -> list[list[str]]:
        cells = [
            cell if name == id_ else shown(cell)
            for name, cell in zip(header, rows[index], strict=True)
        ]
        return [[str(index + 1), *cells] if is_numbered else cells]

    if is_numbered:
        titles, align = ("#" if noun in header else noun, *header), f"r{align}"
    else:
        titles = tuple(header)
    yield Table(titles, tuple(map(tuple, ends.rows(cells_of))), align)


def settings(pairs: Sequence[tuple[str, str]]) -> str:
    return listing(name + unbroken(" = ") + shown(value) for name, value in pairs)


def of_query(query: Example, attributes: Sequence[str]) -> Paragraph:
    given = [(name, value) for name, value in zip(attributes, query.values, strict=True) if value]
    return Paragraph(f"The query has {settings(given)}.")


def of_where(where: Sequence[tuple[str, str]]) -> Paragraph:
    return Paragraph(f"Only the rows with {settings(where)} count.")


def of_class(target: str) -> str:
    return f"The class is in the column {target}."


def of_attributes(names: Sequence[str]) -> Paragraph:
    opening = agree(len(names), "The only attribute is", "The attributes are")
    return Paragraph(f"{opening} {listing(names)}.")


def of_numeric(names: Sequence[str]) -> Paragraph:
    return Paragraph(f"{listing(names)} {agree(len(names), 'is', 'are')} numeric.")


def of_size(rows: int, noun: str) -> Paragraph:
    return Paragraph(f"There {agree(rows, 'is', 'are')} {count(rows, noun)}.")
