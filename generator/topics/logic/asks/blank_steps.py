"""A worksheet's table for a run, step by step."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.ask import RoomNeeded
from generator.contract.working import blank_table, rows_to_offer
from generator.document.prose import Text


def blank_steps(header: Sequence[Text], align: str, steps: int, first: int = 1) -> RoomNeeded:
    """Numbered rows, of which some are always to spare. Row 0, if any, is for the start."""
    rows = [[number] for number in range(first, rows_to_offer(steps) + 1)]
    blank = blank_table(header, rows, align)
    return RoomNeeded("table", blank=blank, bare_blank=blank)
