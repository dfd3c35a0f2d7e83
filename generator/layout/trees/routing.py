"""The arcs from a parent to its children: straight where that is clear, and otherwise bent.

A bent arc slants only as far as its level's band of signs, where each sign has its own room, so
it is always clear. A family's arcs and signs stay within the stretch of that band which is its
own, so families need not know of each other's.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from generator.core.records import NamedTuple
from generator.layout.drawing import Point
from generator.layout.trees.footprints import STEM, Footprint
from generator.layout.trees.rectangles import Rectangle, point_at
from generator.layout.trees.signs import Sign

Path = tuple[Point, ...]

# Shares of the way from parents to children, at which signs are tried.
_EARLIEST, _MIDWAY, _LATE, _LATEST = 0, 0.5, 0.75, 1

# The least clearances, in points.
_BETWEEN_SIGNS = 2
_OFF_ARCS = 1

_MOST_SLANT_AT_BAR = 1.45  # across for along; more would lay the arc on its bar, or its text


class Level(NamedTuple):
    """Where, along the tree, a level's gap begins, then its signs and its nodes, and it ends."""

    gap: float
    signs: float
    nodes: float
    end: float


class Spot(NamedTuple):
    """Where a node lies across the tree, and where along it its face starts."""

    footprint: Footprint
    across: float
    start: float

    def bounds(self) -> Rectangle:
        """Round its face and its marks."""
        half, end = self.footprint.across / 2, self.start + self.footprint.extent
        return Rectangle(self.across - half, self.across + half, self.start, end)

    def entry(self) -> Point:
        return self.across, self.start + self.footprint.inset

    def exit(self) -> Point:
        """Arcs leave from its outline, or from beyond its marks if it has any."""
        footprint = self.footprint
        if footprint.extent > footprint.along:
            return self.across, self.start + footprint.extent
        return self.across, self.start + footprint.along - footprint.inset


class Posting(NamedTuple):
    """A sign, the point of its arc where it stands, and the room that it takes there."""

    sign: Sign
    point: Point
    bounds: Rectangle


class Route(NamedTuple):
    """An arc, with its signs in order."""

    path: Path
    postings: list[Posting]

    def strokes(self) -> list[Path]:
        """What is drawn of the path, which breaks round each label that is on it."""
        strokes = []
        rest = self.path
        for sign, _, bounds in self.postings:
            if sign.kind != "on":
                continue
            stretches = [bounds.stretch_inside(tail, head) for tail, head in pairwise(rest)]
            inside = [along for stretch in stretches if stretch for along in stretch]
            enters, leaves = inside[0], inside[-1]
            strokes.append((*[p for p in rest if p[1] < enters], point_at(rest, enters)))
            rest = (point_at(rest, leaves), *[p for p in rest if p[1] > leaves])
        return [*strokes, rest]


class Family(NamedTuple):
    """`level` is the children's. `obstacles` are the nodes beside the parent that outreach it."""

    parent: Spot
    children: list[Spot]
    level: Level
    obstacles: list[Rectangle]

    def routes(self) -> list[Route]:
        """One for each child. If any signs are in the way of straight arcs, all the arcs bend."""
        if len(self.children) == 1:  # it lies straight ahead, with nothing in the way
            return self._with_signs([(self.parent.exit(), self.children[0].entry())], _MIDWAY)
        paths = self._paths(self._bends_for_bars())
        if not any(child.footprint.signs for child in self.children):
            return [Route(path, []) for path in paths]
        latest = self._with_signs(paths, _LATEST)
        if not self._are_clear(latest):  # though the arcs are furthest apart there
            return self._with_signs(self._paths([True] * len(paths)), _EARLIEST)
        earlier = (self._with_signs(paths, share) for share in (_MIDWAY, _LATE))
        return next(filter(self._are_clear, earlier), latest)

    def _bends_for_bars(self) -> list[bool]:
        """An arc bends if it slants too much for its bar, and so do those outside it."""
        middle, level = self.parent.across, self.level
        reach = _MOST_SLANT_AT_BAR * (level.nodes - level.gap)
        barred = [child.across for child in self.children if child.footprint.node.bar]
        low = max([across for across in barred if across < middle - reach], default=-inf)
        high = min([across for across in barred if across > middle + reach], default=inf)
        return [not low < child.across < high for child in self.children]

    def _paths(self, bends: Sequence[bool]) -> list[Path]:
        """From node to node, or with an upright stretch at an end where nodes are in the way."""
        start = self.parent.exit()
        paths = self._paths_from(start, bends)
        if any(node.is_crossed_by(path) for node in self.obstacles for path in paths):
            stem_end = self.parent.across, self.level.gap
            return [(start, *path) for path in self._paths_from(stem_end, bends)]
        return paths

    def _paths_from(self, start: Point, bends: Sequence[bool]) -> list[Path]:
        entries = [child.entry() for child in self.children]
        is_blocked = self._is_blocked_by_siblings(start, entries)
        paths: list[Path] = []
        for entry, is_bent in zip(entries, bends, strict=True):
            if is_bent:
                paths.append((start, (entry[0], self.level.signs), entry))
            elif is_blocked and entry[1] > self.level.nodes:
                paths.append((start, (entry[0], self.level.nodes), entry))
            else:
                paths.append((start, entry))
        return paths

    def _is_blocked_by_siblings(self, start: Point, entries: list[Point]) -> bool:
        """Only an arc that goes on into the band of nodes can meet another child."""
        return any(
            sibling.bounds().is_crossed_by((start, entry))
            for child, entry in zip(self.children, entries, strict=True)
            if entry[1] > self.level.nodes
            for sibling in self.children
            if sibling is not child and sibling.start < entry[1]
        )

    def _with_signs(self, paths: list[Path], share: float) -> list[Route]:
        return [
            Route(path, self._postings(child.footprint.signs, path, share))
            for child, path in zip(self.children, paths, strict=True)
        ]

    def _postings(self, signs: list[Sign], path: Path, share: float) -> list[Posting]:
        """One after another, and never before the bend of an arc that has one for them."""
        if not signs:
            return []
        level = self.level
        earliest = level.gap + STEM
        latest = level.nodes - STEM
        for sign in signs:
            latest -= sign.length
        start = earliest + share * (latest - earliest)
        if path[-2][1] == level.signs:
            start = max(start, level.signs)
        postings = []
        for sign in signs:
            across, along = point_at(path, start + sign.length / 2)
            bounds = Rectangle(across + sign.low, across + sign.high, start, start + sign.length)
            postings.append(Posting(sign, (across, along), bounds))
            start += sign.length
        return postings

    def _are_clear(self, routes: list[Route]) -> bool:
        """A sign that is clear of the arcs on either side cannot reach any further one."""
        if any(_clash(route, following) for route, following in pairwise(routes)):
            return False
        first, last = self.children[0], self.children[-1]
        low = first.across + first.footprint.sign_band.low
        high = last.across + last.footprint.sign_band.high
        bounds = [posting.bounds for route in routes for posting in route.postings]
        return all(low <= sign.low and sign.high <= high for sign in bounds)


def _clash(route: Route, other: Route) -> bool:
    """Whether the signs of two arcs come too near each other, or the other's arc."""
    for posting in route.postings:
        room = posting.bounds.grown(_BETWEEN_SIGNS)
        for another in other.postings:
            if room.overlaps(another.bounds):
                return True
    return _is_in_the_way(route, other.path) or _is_in_the_way(other, route.path)


def _is_in_the_way(route: Route, path: Path) -> bool:
    return any(posting.bounds.grown(_OFF_ARCS).is_crossed_by(path) for posting in route.postings)
