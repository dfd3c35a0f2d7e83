"""Settling a rough arrangement onto rows of sites, with few crossings and short, clear links."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from generator.core.records import NamedTuple
from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Spot
from generator.layout.graphs.routing import CLEARANCE
from generator.layout.graphs.sketches import BEND_COST, CROSSING_COST, unit_shape

Site = tuple[int, int]  # a column and a row
Span = tuple[int, int, int, int]  # the sites at both ends of a link

COLUMNS_TO_A_STEP = 2  # so that a vertex can stand between two of the row above

# On the scale of a sketch's cost.
_LENGTH_COST = 4  # for a link one step long; it grows with the square of the length
_BACKWARD_COST = 4  # for an arrow that points left
_DRIFT_COST = 0.2  # for a vertex one step from the middle, which keeps loose parts together
_BLOCKED_COST = 2 * BEND_COST  # a bend is likely to cross something too
_THOROUGH_BLOCKED_COST = 8 * BEND_COST
_OVERLAP_COST = 100_000

_MOST_SWEEPS = 8
_SITES_TRIED = 24


class Lattice(NamedTuple):
    """`step` is the usual distance between neighbours, and `gap` the least between two in a row."""

    columns: int
    rows: int
    step: Size
    gap: float
    thorough: bool = False  # all sites are tried, and blocked links count for much more

    def spot(self, site: Site) -> Spot:
        column, row = site
        return complex(column * self.step.width / COLUMNS_TO_A_STEP, row * self.step.height)


class Settled(NamedTuple):
    """The vertices' centres, what their crossings and blocked links cost, and their lengths."""

    centers: list[Spot]
    tangle: float
    slack: float


def settle(frame: Frame, lattice: Lattice, rough: Sequence[Spot]) -> Settled | None:
    """Move each vertex in turn to its best site, until none moves. None if they do not fit."""
    settler = _Settler(frame, lattice)
    for vertex, spot in enumerate(unit_shape(rough)):
        settler.enter(vertex, spot)
    vertices = range(len(frame.bodies))
    for _ in range(_MOST_SWEEPS):
        settler.middle = _mean(settler.sites)
        moved = [settler.improve(vertex) for vertex in vertices]
        if not any(moved):
            break
    if any(settler.overlaps(vertex, settler.sites[vertex]) for vertex in vertices):
        return None
    slack = sum(settler.slack(vertex, settler.sites[vertex]) for vertex in vertices) / 2
    return Settled([lattice.spot(site) for site in settler.sites], settler.whole_tangle(), slack)


class _Settler:
    """Measures in columns and rows. Its inner loops are spelt out, since they take all the time."""

    def __init__(self, frame: Frame, lattice: Lattice) -> None:
        column = lattice.step.width / COLUMNS_TO_A_STEP
        self.lattice = lattice
        self.sites: list[Site] = []
        self.middle = 0.0, 0.0  # of all the vertices
        self.blocked_cost = _THOROUGH_BLOCKED_COST if lattice.thorough else _BLOCKED_COST
        self.sites_tried = lattice.columns * lattice.rows if lattice.thorough else _SITES_TRIED
        self.pairs = frame.pairs()
        self.neighbours = frame.neighbours()
        self.arrows = {(link.tail, link.head) for link in frame.links if frame.directed}
        self.half_widths = [(body.width + lattice.gap) / 2 / column for body in frame.bodies]
        self.keep_clear = [
            ((width / 2 + CLEARANCE) / column, (height / 2 + CLEARANCE) / lattice.step.height)
            for width, height, _ in frame.bodies
        ]

    def enter(self, vertex: int, spot: Spot) -> None:
        """Put the next vertex on the free site that is nearest to its spot in a unit shape."""
        x, y = spot.real * (self.lattice.columns - 1), spot.imag * (self.lattice.rows - 1)
        by_distance = _nearest_first(self.lattice.columns, self.lattice.rows, x, y)
        free = (site for site in by_distance if not self.overlaps(vertex, site))
        self.sites.append(next(free, by_distance[0]))

    def overlaps(self, vertex: int, site: Site) -> bool:
        column, row = site
        widths = self.half_widths
        for other, (x, y) in enumerate(self.sites):
            if y == row and other != vertex and abs(x - column) < widths[vertex] + widths[other]:
                return True
        return False

    def improve(self, vertex: int) -> bool:
        """Move a vertex if one of the sites nearest to its neighbours is better. True if it did."""
        start = self.sites[vertex]
        far_links = self.links_without(vertex)
        least = self.slack(vertex, start) + self.tangle(vertex, start, far_links, _OVERLAP_COST)
        if self.overlaps(vertex, start):
            least += _OVERLAP_COST
        for site in self.sites_near_neighbours(vertex):
            slack = self.slack(vertex, site)
            if slack >= least or site == start or self.overlaps(vertex, site):
                continue
            cost = slack + self.tangle(vertex, site, far_links, least - slack)
            if cost < least:
                self.sites[vertex], least = site, cost
        return self.sites[vertex] != start

    def sites_near_neighbours(self, vertex: int) -> Sequence[Site]:
        near = [self.sites[other] for other in self.neighbours[vertex] or [vertex]]
        sites = _nearest_first(self.lattice.columns, self.lattice.rows, *_mean(near))
        return sites[: self.sites_tried]

    def links_without(self, vertex: int) -> list[Span]:
        sites = self.sites
        return [(*sites[a], *sites[b]) for a, b in self.pairs if vertex != a and vertex != b]

    def slack(self, vertex: int, site: Site) -> float:
        """What the lengths and directions of a vertex's links would cost at a site."""
        x, y = site
        middle_x, middle_y = self.middle
        cost = _DRIFT_COST * _square(x - middle_x, y - middle_y)
        for other in self.neighbours[vertex]:
            other_x, other_y = self.sites[other]
            cost += _LENGTH_COST * _square(x - other_x, y - other_y)
            if self.arrows and other_x != x:
                leftward = (vertex, other) if other_x < x else (other, vertex)
                if leftward in self.arrows:
                    cost += _BACKWARD_COST
        return cost

    def tangle(self, vertex: int, site: Site, far_links: list[Span], enough: float) -> float:
        """The cost of the crossings and blocked links of a vertex at a site, up to `enough`."""
        clear = self.keep_clear[vertex]
        cost = self.blocked_cost * sum(_passes(link, site, clear) for link in far_links)
        for other in self.neighbours[vertex]:
            if cost >= enough:
                break
            link = (*site, *self.sites[other])
            cost += CROSSING_COST * _crossings(link, far_links)
            cost += self.blocked_cost * self.in_the_way(link, vertex, other)
        return cost

    def in_the_way(self, link: Span, one: int, other: int) -> int:
        """How many vertices a link between two others would pass through."""
        count = 0
        left, right = sorted((link[0], link[2]))
        for vertex, site in enumerate(self.sites):
            if left - 1 <= site[0] <= right + 1 and vertex != one and vertex != other:
                count += _passes(link, site, self.keep_clear[vertex])
        return count

    def whole_tangle(self) -> float:
        links = [(*self.sites[one], *self.sites[other]) for one, other in self.pairs]
        crossings = sum(_crossings(link, links) for link in links) / 2
        blocked = sum(
            self.in_the_way(link, *pair) for link, pair in zip(links, self.pairs, strict=True)
        )
        return CROSSING_COST * crossings + BEND_COST * blocked


@lru_cache(maxsize=256)  # most vertices' neighbours stand still from one sweep to the next
def _nearest_first(columns: int, rows: int, x: float, y: float) -> Sequence[Site]:
    """All the sites of a lattice, by their distance from a place on it."""
    sites = product(range(columns), range(rows))
    return sorted(sites, key=lambda site: _square(site[0] - x, site[1] - y))


def _mean(sites: Sequence[Site]) -> tuple[float, float]:
    return sum(x for x, _ in sites) / len(sites), sum(y for _, y in sites) / len(sites)


def _square(columns: float, rows: float) -> float:
    """The square of a distance in steps."""
    return columns * columns / COLUMNS_TO_A_STEP**2 + rows * rows


def _passes(link: Span, site: Site, clear: tuple[float, float]) -> bool:
    """Whether a link meets the box that reaches so far across and down from a site."""
    ax, ay, bx, by = link
    x, y = site
    if (ay - y) * (by - y) > 0:
        return False
    across, down = clear
    run, rise = abs(bx - ax), abs(by - ay)
    if abs(ax + bx - 2 * x) > run + 2 * across:
        return False
    return abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) < across * rise + down * run


def _crossings(link: Span, others: list[Span]) -> int:
    ax, ay, bx, by = link
    run, rise = bx - ax, by - ay
    level = run * ay - rise * ax
    count = 0
    for cx, cy, dx, dy in others:
        if (run * cy - rise * cx - level) * (run * dy - rise * dx - level) < 0:
            across, down = dx - cx, dy - cy
            count += (across * (ay - cy) - down * (ax - cx)) * (
                across * (by - cy) - down * (bx - cx)
            ) < 0
    return count
