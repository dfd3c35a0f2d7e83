"""Variants of a table of examples."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.core.dice import Dice
    from generator.topics.learning.kinds.data import DataTable


def varied(table: DataTable, dice: Dice, thorough: bool) -> dict[str, Any]:
    """New values for the keys that vary, as plain data."""
    return {"table": [list(table.header), *map(list, table.rows)]}
