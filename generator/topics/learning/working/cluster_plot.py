"""What k-means adds to the plot."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise

from generator.core.words import count
from generator.document.plots import PlotArrow, PlotPoint
from generator.topics.learning.plotting import Overlay
from generator.topics.learning.solvers.clusters import MeansIteration
from generator.topics.learning.working.clusters import center_name

_MOST_MOVES = 6  # of one centre; more are drawn as one


def clusters_overlay(run: Sequence[MeansIteration]) -> Overlay:
    """The last clusters, and the way of each centre from its first place."""
    points, arrows = [], []
    is_cut = False
    for index, first in enumerate(run[0].before):
        visited = [first, *(iteration.after[index] for iteration in run)]
        places = [(x, y) for (x, y), _ in groupby(visited)]
        if len(places) - 1 > _MOST_MOVES:
            places, is_cut = [places[0], places[-1]], True
        if len(places) > 1:
            points.append(PlotPoint(*places[0], role="old center"))
        points.append(PlotPoint(*places[-1], center_name(index), role="center"))
        arrows += [PlotArrow(start, end) for start, end in pairwise(places) if start != end]
    caption = f"the clusters after {count(len(run), 'iteration')} and their centres"
    if arrows:
        caption += ". Arrows show the centres' moves"
    if is_cut:
        caption += f", with one arrow for a way of more than {_MOST_MOVES}"
    owners = sorted(run[-1].owners.items())
    groups = tuple(f"cluster {center + 1}" for _, center in owners)
    return Overlay(caption, points=tuple(points), arrows=tuple(arrows), groups=groups)
