"""A map as plain data, for the code that varies it or looks for it in a question."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.document.figures import Cell, Rows


class MapOutline(NamedTuple):
    """`owners` has the region of each cell of the `picture` that is inside the map."""

    regions: list[str]
    colors: tuple[str, ...]
    borders: list[tuple[str, str]]
    picture: Rows | None
    owners: dict[Cell, str]
