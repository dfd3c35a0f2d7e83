"""New maps that are like a given one."""

from __future__ import annotations

from typing import Any

from generator.core.dice import Dice
from generator.document.figures import Cell, Rows
from generator.reading.boards import block
from generator.reading.moves import DIRECTIONS
from generator.topics.constraints.kinds.map_outline import MapOutline

# How often a picture keeps its shapes, and only has names swapped.
_CHANCE_OF_RENAMING = 0.2
# The most regions on the rim that a new one borders.
_MOST_NEW_BORDERS = 4


def vary(original: MapOutline, dice: Dice) -> dict[str, Any]:
    """A new map, with a new order of its regions and of its colors."""
    regions = original.regions
    changes: dict[str, Any] = {
        "colors": dice.shuffled(original.colors),
        "regions": dice.shuffled(regions),
    }
    if not original.picture:
        changes["borders"] = _new_borders(regions, len(original.borders), dice)
    elif dice.random() < _CHANCE_OF_RENAMING:
        changes["picture"] = _renamed(original.picture, regions, dice)
    else:
        owners = _regrown(original.owners, regions, dice)
        changes["picture"] = _repainted(original.picture, owners)
    return changes


def _renamed(picture: Rows, regions: list[str], dice: Dice) -> str:
    """Swap some regions' names. This stays near an original that fresh maps are seldom like."""
    shuffled = dice.shuffled(regions)
    number = dice.between(2, max(2, len(regions)))
    some = shuffled[:number]
    new = dict(zip(some, dice.shuffled(some), strict=True))
    return block([[new.get(name, name) for name in row] for row in picture])


def _regrown(inside: dict[Cell, str], regions: list[str], dice: Dice) -> dict[Cell, str]:
    """Grow the regions anew, each from a random seed, over the cells `inside` the old outline."""
    seeds = dict(zip(dice.shuffled(inside), regions, strict=False))
    owners: dict[Cell, str] = {}
    claims = list(seeds.items())
    while claims:
        cell, region = claims.pop(dice.between(0, len(claims) - 1))
        is_anothers_seed = cell in seeds and seeds[cell] != region
        if cell in inside and cell not in owners and not is_anothers_seed:
            owners[cell] = region
            row, column = cell
            for down, across in DIRECTIONS.values():
                claims.append(((row + down, column + across), region))
    return owners


def _repainted(picture: Rows, owners: dict[Cell, str]) -> str:
    """The picture with new owners for some of its cells."""
    rows = [list(row) for row in picture]
    for (row, column), region in owners.items():
        rows[row][column] = region
    return block(rows)


def _new_borders(regions: list[str], number: int, dice: Dice) -> list[list[str]]:
    """So many borders of a random flat map, in the order of the regions."""
    borders = dice.shuffled(_triangulation(dice.shuffled(regions), dice))[:number]
    kept = [sorted(border, key=regions.index) for border in borders]
    return sorted(kept, key=lambda border: [regions.index(region) for region in border])


def _triangulation(regions: list[str], dice: Dice) -> list[tuple[str, str]]:
    """Borders that can be drawn flat. Each region is laid against a stretch of the others' rim."""
    if len(regions) < 2:
        return []
    first, second, *others = regions
    rim = [first, second]
    borders = [(first, second)]
    for region in others:
        start = dice.between(0, len(rim) - 1)
        length = dice.between(2, min(_MOST_NEW_BORDERS, len(rim)))
        # The rim is a ring, so it can be turned to begin at the stretch.
        rim = rim[start:] + rim[:start]
        stretch, rest = rim[:length], rim[length:]
        borders += [(other, region) for other in stretch]
        rim = [stretch[0], region, stretch[-1], *rest]
    return borders
