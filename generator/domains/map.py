"""Map colouring, from a picture of the regions or a list of their borders."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.core.blocks import Block, Figure, Paragraph
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.fields import NAME, list_of, pair_of, table_of
from generator.core.figures import Cell, Graph, KeyEntry, RegionMap, Rows
from generator.core.model import Key, optional
from generator.core.numbers import Value
from generator.core.problems import Constraint, ConstraintProblem
from generator.core.words import fold, listing, natural, quote, suggest
from generator.domains.boards import DIRECTIONS, block, cells

MOST_REGIONS = 200


class Map(ConstraintProblem):
    name = "map"
    spellings = ("map-coloring",)
    variable_noun = "region"
    value_noun = "color"
    solution_noun = "legal coloring"
    clash_key = "a clash, with the neighbor that has this color"
    varies = ("picture", "regions", "borders")

    colors = Key(
        list_of(NAME, most=100, distinct=True), "The colours, in the order in which they are tried.", also=["colours"]
    )
    picture_ = optional(cells(60), "Rows of region names, with . for outside.")
    regions = optional(list_of(NAME, most=MOST_REGIONS, distinct=True), "The regions, in order.")
    borders = optional(list_of(pair_of(NAME, "[A, B]"), least=0), "The pairs of regions that touch.")
    assigned: Key[dict[str, Value]] = Key(table_of(NAME), "Regions coloured before the search.", {})

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        spelt = {fold(color): color for color in self.colors}
        self.assigned = {r: c if c in self.colors else spelt.get(fold(str(c)), c) for r, c in self.assigned.items()}

    def check(self) -> Iterator[Mistake]:
        if self.picture_ is None and self.borders is None:
            yield Mistake(self.place, "a map needs `picture`, or `regions` with `borders`; add one of them")
            return
        if self.picture_ and self.borders is not None:
            yield self.wrong("borders", "the picture already gives the borders; remove `borders` or `picture`")
        if not 0 < len(self.domains) <= MOST_REGIONS:
            yield Mistake(self.place, f"a map has from 1 to a limit of {MOST_REGIONS} regions; change their number")
        if self.picture_ and self.regions and set(self.regions) != set(self.owners.values()):
            odd = sorted(set(self.regions) ^ set(self.owners.values()), key=natural)
            yield self.wrong(
                "regions", f"`regions` and the picture disagree on {listing(map(quote, odd))}; make them agree"
            )
        for i, pair in enumerate(self.borders or ()):
            for region in (region for region in pair if region not in self.domains):
                yield self.wrong("borders", f"{quote(region)} is not in `regions`; {suggest(region, self.domains)}", i)
            if pair[0] == pair[1]:
                yield self.wrong("borders", f"{quote(pair[0])} cannot border itself; remove this pair", i)
        yield from super().check()

    @cached_property
    def owners(self) -> dict[Cell, str]:
        return {(r, c): name for r, row in enumerate(self.picture_ or ()) for c, name in enumerate(row) if name != "."}

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        names = self.regions or sorted(set(self.owners.values()), key=natural)
        return dict.fromkeys(names or [region for pair in self.borders or () for region in pair], self.colors)

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Each border once: as listed, or for a picture in the order of the regions."""
        if self.borders is not None:
            return list({frozenset(pair): pair for pair in self.borders}.values())
        names = list(self.domains)
        touching = {
            frozenset((name, self.owners.get(cell, name)))
            for (r, c), name in self.owners.items()
            for cell in ((r + 1, c), (r, c + 1))
        }
        return [(a, b) for i, a in enumerate(names) for b in names[i + 1 :] if {a, b} in touching]

    @cached_property
    def rules(self) -> list[Constraint]:
        return [Constraint((a, b), lambda v: v[0] != v[1], f"{a} ≠ {b}") for a, b in self.pairs]

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure:
        coloring = {region: str(color) for region, color in (assignment or self.assigned).items()}
        colors = self.colors if coloring else ()
        caption = "The colored map." if assignment else "The map."
        if self.picture_:
            key = () if coloring else (KeyEntry("each region carries its name"),)
            rows: Rows = tuple(tuple("" if name == "." else name for name in row) for row in self.picture_)
            return Figure(RegionMap(rows, colors, tuple(coloring.items())), caption, key)
        graph = self.graph().picture
        assert isinstance(graph, Graph)
        vertices = tuple(vertex._replace(color=coloring.get(vertex.name, "")) for vertex in graph.vertices)
        lines = (KeyEntry("a line joins two regions that share a border"),)
        return Figure(graph._replace(vertices=vertices, colors=colors), caption.replace(".", ", as a graph."), lines)

    def describe(self) -> Iterator[Block]:
        rule = f"Each region gets one of the colors {listing(self.colors)}. Regions that share a border must differ"
        if self.picture_:
            yield Paragraph(f"{rule}; meeting at a corner is not a border.")
        else:
            borders = listing(f"{a}–{b}" for a, b in self.pairs)
            yield Paragraph(f"{rule}. The regions are {listing(self.domains)}. The borders are {borders or 'none'}.")
        if self.assigned:
            yield Paragraph(self.fixed_in_words())
        yield self.picture()

    def vary(self, dice: Dice, settled: Mapping[str, Any]) -> dict[str, Any]:
        if self.picture_:
            return {"picture": self.renamed(dice) if dice.random() < 0.2 else self.regrown(dice)}
        return {"regions": list(self.domains), "borders": self.rewired(dice)}

    def renamed(self, dice: Dice) -> str:
        """Swap some regions' names. This stays near the original where fresh maps are seldom like it."""
        some = dice.shuffled(self.domains)[: dice.between(2, max(2, len(self.domains)))]
        names = dict(zip(some, dice.shuffled(some), strict=True))
        return block([[names.get(name, name) for name in row] for row in self.picture_ or ()])

    def regrown(self, dice: Dice) -> str:
        """Grow the regions anew from random cells, inside the old outline."""
        seeds = dict(zip(dice.shuffled(self.owners), self.domains, strict=False))
        owners: dict[Cell, str] = {}
        edge = list(seeds.items())
        while edge:
            (r, c), name = edge.pop(dice.between(0, len(edge) - 1))
            if (r, c) in self.owners and (r, c) not in owners and seeds.get((r, c), name) == name:
                owners[r, c] = name
                edge += [((r + dr, c + dc), name) for dr, dc in DIRECTIONS.values()]
        rows = enumerate(self.picture_ or ())
        return block([[owners.get((r, c), name) for c, name in enumerate(row)] for r, row in rows])

    def rewired(self, dice: Dice) -> list[list[str]]:
        """As many borders as before, from a random triangulation, so that the map can still be drawn flat."""
        names = dice.shuffled(self.domains)
        rim, pairs = names[:2], [names[:2]] if len(names) > 1 else []
        for name in names[2:]:
            at, covered = dice.between(0, len(rim) - 1), dice.between(2, max(2, min(4, len(rim))))
            rim = rim[at:] + rim[:at]
            pairs += [[other, name] for other in rim[:covered]]
            rim = [rim[0], name, *rim[covered - 1 :]]
        order = list(self.domains).index
        kept = [sorted(pair, key=order) for pair in dice.shuffled(pairs)[: len(self.pairs)]]
        return sorted(kept, key=lambda pair: list(map(order, pair)))

    def identity(self) -> Hashable:
        return frozenset(map(frozenset, self.pairs))
