"""Map colouring, from a picture of the regions or a list of their borders."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.core.dice import Dice
from generator.core.errors import Mistake, Place, mistake, mistakes_in
from generator.core.numbers import Value, parse_number
from generator.core.words import (
    COLORS,
    NUMBER_WORDS,
    fold,
    listing,
    natural,
    quote,
    quotes,
    suggest,
)
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Cell, Graph, KeyEntry, RegionMap, Rows
from generator.reading.boards import DIRECTIONS, block, named_cells
from generator.reading.edges import EDGES, case_twins, lost_commas
from generator.reading.fields import AS_TYPED, NAME, Field, known_names, list_of, table_of, whole
from generator.reading.lists import is_run_together
from generator.reading.model import Key, optional
from generator.reading.source import Items, Node, Scalar
from generator.topic.instance import Varying
from generator.topics.constraints.problem import Constraint, ConstraintProblem, must_differ

MOST_REGIONS = 200
MOST_COLORS = 100
_COLORS = list_of(NAME, most=MOST_COLORS, distinct=True)
_REGIONS = list_of(NAME, most=MOST_REGIONS, distinct=True)


def _colors(node: Node) -> tuple[str, ...]:
    """A list of colours, or how many there are."""
    typed = re.sub(r" *colou?rs?$", "", node.text.lower()) if isinstance(node, Scalar) else ""
    if typed in NUMBER_WORDS:
        typed = str(NUMBER_WORDS.index(typed))
    if parse_number(typed) is not None:
        number = whole(1, MOST_COLORS).read(Scalar(node.place, typed))
        return (
            COLORS[:number]
            if number <= len(COLORS)
            else tuple(f"c{i}" for i in range(1, number + 1))
        )
    colors = _COLORS.read(node)
    lone = node.items[0] if isinstance(node, Items) else node
    is_count = isinstance(lone, Scalar) and not lone.style and re.fullmatch("[2-9]", lone.text)
    if len(colors) == 1 and isinstance(lone, Scalar) and (is_count or is_run_together(lone)):
        remedy = "list the colors with commas, give their number as in `colors: 3`, or put quotes around one name"
        raise mistake(node.place, f"{quote(colors[0])} would be the only color; {remedy}")
    return colors


class Map(ConstraintProblem, Varying):
    name = "map"
    variable_noun = "region"
    value_noun = "color"
    solution_noun = "legal coloring"
    clash_key = "a clash, with the neighbor that has this color"
    varies = ("picture", "regions", "borders", "colors")

    colors = Key(
        Field(_colors, _COLORS.schema),
        "The colours in the order in which they are tried, or their number.",
        also=["colours"],
    )
    picture_ = optional(named_cells(60), "Rows of region names, with . for outside.")
    regions = optional(Field(AS_TYPED.read, _REGIONS.schema), "The regions, in order.")
    borders = optional(
        EDGES,
        "The pairs of regions that touch, or each region's neighbours.",
        also=["neighbors", "neighbours"],
    )
    assigned: Key[dict[str, Value]] = Key(table_of(NAME), "Regions coloured before the search.", {})

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        spelt = {fold(color): color for color in self.colors}
        self.assigned = {
            r: c if c in self.colors else spelt.get(fold(str(c)), c)
            for r, c in self.assigned.items()
        }

    def check(self) -> Iterator[Mistake]:
        if self.picture_ is None and self.borders is None:
            yield Mistake(
                self.place, "a map needs `picture`, or `regions` with `borders`; add one of them"
            )
            return
        if faults := mistakes_in(lambda: self.declared):
            yield from faults
            return
        if self.picture_ and self.borders is not None:
            yield self.wrong(
                "borders", "the picture already gives the borders; remove `borders` or `picture`"
            )
        if not 0 < len(self.domains) <= MOST_REGIONS:
            yield Mistake(
                self.place,
                f"a map has from 1 to a limit of {MOST_REGIONS} regions; change their number",
            )
        if self.picture_ and self.declared and set(self.declared) != set(self.mentioned):
            odd = listing(map(quote, sorted(set(self.declared) ^ set(self.mentioned), key=natural)))
            yield self.wrong(
                "regions", f"`regions` and the picture disagree on {odd}; make them agree"
            )
        if not self.declared:
            yield from case_twins(self.mentioned, (), "regions")
            for sign in sorted({"-", "_", "#"}.intersection(self.owners.values())):
                yield self.wrong(
                    "picture", f"`{sign}` would be a region; write . for a cell outside the map"
                )
        yield from self.border_slips()
        yield from super().check()

    def border_slips(self) -> Iterator[Mistake]:
        if self.borders is None:
            return
        for region, place in self.mentioned.items():
            if region not in self.domains:
                yield Mistake(
                    place, f"{quote(region)} is not in `regions`; {suggest(region, self.domains)}"
                )
        for link in self.borders.links:
            if link.tail == link.head:
                yield Mistake(
                    link.place, f"{quote(link.tail)} cannot border itself; remove this pair"
                )
            if link.cost is not None:
                yield Mistake(
                    link.place, "a border is just two regions; remove the number, or write `[A, B]`"
                )
        if not self.declared and not self.borders.listed:
            yield from lost_commas(self.mentioned, (), "regions")

    @cached_property
    def mentioned(self) -> dict[str, Place]:
        """The regions that the picture or the borders name, in their default order, each with its place."""
        if self.borders is None:
            return dict.fromkeys(sorted(set(self.owners.values()), key=natural), self.at("picture"))
        return {
            **{name: self.at("borders", name) for name in self.borders.listed},
            **self.borders.nodes(),
        }

    @cached_property
    def declared(self) -> tuple[str, ...]:
        if self.regions is None:
            return ()
        return known_names(self.regions, self.mentioned, MOST_REGIONS)

    @cached_property
    def owners(self) -> dict[Cell, str]:
        return {
            (r, c): name
            for r, row in enumerate(self.picture_ or ())
            for c, name in enumerate(row)
            if name != "."
        }

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return dict.fromkeys(self.declared or self.mentioned, self.colors)

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Each border once: as listed, or for a picture in the order of the regions."""
        if self.borders is not None:
            found: dict[frozenset[str], tuple[str, str]] = {}
            for tail, head, *_ in self.borders.links:
                found.setdefault(frozenset((tail, head)), (tail, head))
            return list(found.values())
        names = list(self.domains)
        touching = {
            frozenset((name, self.owners.get(cell, name)))
            for (r, c), name in self.owners.items()
            for cell in ((r + 1, c), (r, c + 1))
        }
        return [(a, b) for i, a in enumerate(names) for b in names[i + 1 :] if {a, b} in touching]

    @cached_property
    def rules(self) -> list[Constraint]:
        return [must_differ(a, b) for a, b in self.pairs]

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure:
        coloring = {region: str(color) for region, color in (assignment or self.assigned).items()}
        colors = self.colors if coloring else ()
        caption = "The colored map." if assignment else "The map."
        if self.picture_:
            key = () if coloring else (KeyEntry("each region carries its name"),)
            rows: Rows = tuple(
                tuple("" if name == "." else name for name in row) for row in self.picture_
            )
            return Figure(RegionMap(rows, colors, tuple(coloring.items())), caption, key)
        figure = self.graph()
        graph = figure.picture
        assert isinstance(graph, Graph)
        vertices = tuple(
            vertex._replace(color=coloring.get(vertex.name, "")) for vertex in graph.vertices
        )
        lines = (KeyEntry("a line joins two regions that share a border"),)
        return Figure(
            graph._replace(vertices=vertices, colors=colors),
            caption.replace(".", ", as a graph."),
            lines,
            reveals=figure.reveals,
        )

    def describe(self) -> Iterator[Block]:
        rule = f"Each region gets one of the colors {listing(self.colors)}. Regions that share a border must differ"
        if self.picture_:
            yield Paragraph(f"{rule}; meeting at a corner is not a border.")
        else:
            borders = listing(f"{a}–{b}" for a, b in self.pairs)
            touching = f"The borders are {borders}." if borders else "No two share a border."
            yield Paragraph(f"{rule}. The regions are {listing(self.domains)}. {touching}")
        if self.assigned:
            yield Paragraph(self.fixed_in_words())
        yield self.picture()

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A new map, with a new order of its regions and of its colours."""
        changes: dict[str, Any] = {
            "colors": dice.shuffled(self.colors),
            "regions": dice.shuffled(self.domains),
        }
        if self.picture_:
            changes["picture"] = self.renamed(dice) if dice.random() < 0.2 else self.regrown(dice)
        else:
            changes["borders"] = self.rewired(dice)
        return changes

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
        return frozenset(map(frozenset, self.pairs)), tuple(self.domains), self.colors

    def placeholders(self) -> dict[str, str]:
        borders = listing(f"{a}–{b}" for a, b in self.pairs)
        found = {
            "colors": ", ".join(self.colors),
            "regions": ", ".join(self.domains),
            "borders": borders,
        }
        if self.picture_:
            found["picture"] = " / ".join(" ".join(row) for row in self.picture_)
        return found

    def quoted_in(self, text: str) -> str | None:
        if self.picture_ and len(self.picture_) > 1 and quotes(text, list(self.owners.values())):
            return "picture"
        for sentence in re.split(r"[.;]\s", text):
            if re.search(r"(?i)\b(order|first|then|try|tries|tried)\b", sentence):
                if sum(
                    quotes(sentence, [color]) for color in self.colors if len(color) > 1
                ) > 1 or quotes(sentence, self.colors[:3]):
                    return "colors"
                if len(self.domains) > 1 and quotes(sentence, list(self.domains)[:3]):
                    return "regions"
            if re.search(
                r"(?i)\b(regions?|variables?)\b.*\b(numbered|numeric(al)?|alphabetic(al)?) order",
                sentence,
            ):
                return "regions"
        first = re.escape(next(iter(self.domains)))
        if re.search(rf"(?i:start|begin)\w* (?:with|at|from) (?:region )?{first}(?!\w)", text):
            return "regions"
        for a, b in self.pairs:
            if a in text and b in text:
                ends = f"(?:{re.escape(a)}|{re.escape(b)})"
                if re.search(
                    rf"(?<!\w){ends}(?:–| borders | touches | is adjacent to )(?:region )?{ends}(?!\w)",
                    text,
                ):
                    return "borders"
        return None
