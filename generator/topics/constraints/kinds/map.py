"""Map coloring, from a picture of the regions or a list of their borders."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake, Place, mistakes_in
from generator.core.numbers import Value
from generator.core.words import agree, fold, listing, natural, quote, series, suggest
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Cell, RegionMap
from generator.reading.boards import named_cells
from generator.reading.edges import EDGES, Edges
from generator.reading.fields import AS_TYPED, NAME, Field, known_names, list_of, table_of
from generator.reading.model import Key, optional
from generator.reading.names import lost_commas, slips
from generator.topics.constraints.kinds import map_quotes, map_variants
from generator.topics.constraints.kinds.map_outline import MapOutline
from generator.topics.constraints.kinds.map_reading import COLOR_LIST
from generator.topics.constraints.problem import Constraint, ConstraintProblem, must_differ

MOST_REGIONS = 200
OUTSIDE = "."

# What people type for a cell outside the map, where they should type `OUTSIDE`.
_MISTAKEN_FOR_OUTSIDE = {"-", "_", "#"}
# From a cell to those after it that it meets along a side, and at a corner.
_SIDES = ((1, 0), (0, 1))
_CORNERS = ((1, 1), (1, -1))
# A list of regions. It is read only once the map shows which names have spaces in them.
_REGIONS = Field(AS_TYPED.read, list_of(NAME, most=MOST_REGIONS, distinct=True).schema)


class Map(ConstraintProblem, Varying):
    """Regions to color, so that no two with a border between them are alike."""

    name = "map"
    variable_noun = "region"
    value_noun = "color"
    solution_noun = "legal coloring"
    is_posed_by_picture = True
    varies = ("picture", "regions", "borders", "colors")

    colors = Key(
        COLOR_LIST,
        "The colours in the order in which they are tried, or their number.",
        also=["colours"],
    )
    picture_ = optional(named_cells(60), "Rows of region names, with . for outside.")
    regions = optional(_REGIONS, "The regions, in order.")
    borders = optional(
        EDGES,
        "The pairs of regions that touch, or each region's neighbours.",
        also=["neighbors", "neighbours"],
    )
    assigned: Key[dict[str, Value]] = Key(table_of(NAME), "Regions coloured before the search.", {})

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.assigned = {region: self._as_listed(color) for region, color in self.assigned.items()}

    def _as_listed(self, color: Value) -> Value:
        """A color as `colors` spells it, so that `Grey` is `gray`."""
        if color in self.colors:
            return color
        spellings = {fold(listed): listed for listed in self.colors}
        return spellings.get(fold(str(color)), color)

    @cached_property
    def owners(self) -> dict[Cell, str]:
        """The region of each cell of the picture that is inside the map."""
        return {
            (r, c): name
            for r, row in enumerate(self.picture_ or ())
            for c, name in enumerate(row)
            if name != OUTSIDE
        }

    @cached_property
    def mentioned(self) -> dict[str, Place]:
        """The regions in the picture or the borders, in their default order, with their places."""
        if self.borders is None:
            return dict.fromkeys(sorted(set(self.owners.values()), key=natural), self.at("picture"))
        listed = {name: self.at("borders", name) for name in self.borders.listed}
        return listed | self.borders.nodes()

    @cached_property
    def declared(self) -> tuple[str, ...]:
        """The names under `regions`."""
        if self.regions is None:
            return ()
        return known_names(self.regions, self.mentioned, MOST_REGIONS)

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return dict.fromkeys(self.declared or self.mentioned, self.colors)

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Each border once: as listed, or for a picture in the order of the regions."""
        if self.borders is None:
            touching = _touching(self.owners, _SIDES)
            return [(a, b) for a, b in combinations(self.domains, 2) if {a, b} in touching]
        found: dict[frozenset[str], tuple[str, str]] = {}
        for link in self.borders.links:
            found.setdefault(frozenset((link.tail, link.head)), (link.tail, link.head))
        return list(found.values())

    @cached_property
    def rules(self) -> list[Constraint]:
        return [must_differ(a, b) for a, b in self.pairs]

    def check(self) -> Iterator[Mistake]:
        if self.picture_ is None and self.borders is None:
            fault = "a map needs `picture`, or `regions` with `borders`"
            yield Mistake(self.place, f"{fault}; add one of them")
            return
        unreadable = mistakes_in(lambda: self.declared)
        if unreadable:
            yield from unreadable
            return
        if not 0 < len(self.domains) <= MOST_REGIONS:
            fault = f"a map has from 1 to a limit of {MOST_REGIONS} regions"
            yield Mistake(self.place, f"{fault}; change their number")
        if not self.declared:
            yield from slips(self.mentioned, "regions")
        if self.picture_:
            yield from self._picture_slips()
        if self.borders is not None:
            yield from self._border_slips(self.borders)
        yield from super().check()

    def _picture_slips(self) -> Iterator[Mistake]:
        if self.borders is not None:
            fault = "the picture already gives the borders"
            yield self.wrong("borders", f"{fault}; remove `borders` or `picture`")
        if not self.declared:
            for sign in sorted(_MISTAKEN_FOR_OUTSIDE.intersection(self.owners.values())):
                remedy = "write . for a cell outside the map"
                yield self.wrong("picture", f"`{sign}` would be a region; {remedy}")
        elif set(self.declared) != set(self.mentioned):
            in_only_one = sorted(set(self.declared) ^ set(self.mentioned), key=natural)
            fault = f"`regions` and the picture disagree on {listing(map(quote, in_only_one))}"
            yield self.wrong("regions", f"{fault}; make them agree")

    def _border_slips(self, borders: Edges) -> Iterator[Mistake]:
        for region, place in self.mentioned.items():
            if region not in self.domains:
                remedy = suggest(region, self.domains)
                yield Mistake(place, f"{quote(region)} is not in `regions`; {remedy}")
        for link in borders.links:
            if link.tail == link.head:
                fault = f"{quote(link.tail)} cannot border itself"
                yield Mistake(link.place, f"{fault}; remove this pair")
            if link.cost is not None:
                remedy = "remove the number, or write `[A, B]`"
                yield Mistake(link.place, f"a border is just two regions; {remedy}")
        if not self.declared and not borders.listed:
            yield from lost_commas(self.mentioned, "regions")

    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        return "same as", rule.other_than(variable)

    def arcs_in_words(self) -> str:
        if self.picture_ or not self.pairs:
            return "both arcs of each border, by its first region and then its second"
        borders = series([f"{a}–{b}" for a, b in self.pairs])
        return f"both arcs of each border, in the order {borders}"

    def picture(self, assignment: Mapping[str, Value]) -> Figure | None:
        if not self.picture_:
            return None
        rows = tuple(tuple("" if n == OUTSIDE else n for n in row) for row in self.picture_)
        if not assignment:
            return Figure(RegionMap(rows), "The map.")
        coloring = tuple((region, str(color)) for region, color in assignment.items())
        return Figure(RegionMap(rows, self.colors, coloring), "The map, colored.")

    def graph(self) -> Figure:
        """For a map that is given by its borders, this is also the figure of the instance."""
        return super().graph()._replace(caption="A line joins two regions that share a border.")

    def statement(self) -> Iterator[Block]:
        colors = agree(len(self.colors), "The only color is", "The colors are")
        yield Paragraph(f"{colors} {listing(self.colors)}.")
        rule = "Regions that share a border must differ in color"
        if _touching(self.owners, _CORNERS) - _touching(self.owners, _SIDES):
            rule += "; meeting at a corner is not a border"
        yield Paragraph(f"{rule}.")
        if not self.picture_:
            borders = self._borders_in_words()
            touching = f"The borders are {borders}." if borders else "No two share a border."
            yield Paragraph(f"The regions are {listing(self.domains)}. {touching}", "stand-in")
            yield self.graph()

    def _borders_in_words(self) -> str:
        return listing(f"{a}–{b}" for a, b in self.pairs)

    def placeholders(self) -> dict[str, str]:
        found = {
            "colors": ", ".join(self.colors),
            "regions": ", ".join(self.domains),
            "borders": self._borders_in_words(),
        }
        if self.picture_:
            found["picture"] = " / ".join(" ".join(row) for row in self.picture_)
        return found

    def outline(self) -> MapOutline:
        return MapOutline(list(self.domains), self.colors, self.pairs, self.picture_, self.owners)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return map_variants.vary(self.outline(), dice)

    def identity(self) -> Hashable:
        return frozenset(map(frozenset, self.pairs)), tuple(self.domains), self.colors

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        return dict.fromkeys(map(frozenset, self.pairs), 1)

    def quoted_in(self, text: str) -> str | None:
        return map_quotes.quoted_in(self.outline(), text)


def _touching(owners: Mapping[Cell, str], offsets: Sequence[Cell]) -> set[frozenset[str]]:
    """Each two regions that have cells at one of these offsets from each other."""
    return {
        frozenset((region, owners[r + down, c + across]))
        for (r, c), region in owners.items()
        for down, across in offsets
        if owners.get((r + down, c + across), region) != region
    }
