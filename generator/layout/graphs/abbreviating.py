"""Short names for a crowded graph whose own names leave no room for its edges."""

from __future__ import annotations

from collections import Counter
from itertools import count

from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.figures import Graph
from generator.layout.metrics import Metrics
from generator.layout.wrapping import wrap

_LETTERS_KEPT = 3
_LONGEST_WHOLE_NAME = 5


class Abbreviated(NamedTuple):
    """A graph with short names, and the lines that say what they stand for."""

    graph: Graph
    legend: list[str]


def abbreviated(graph: Graph, width: float, metrics: Metrics) -> Abbreviated:
    """The legend is empty if no name is long."""
    short = _short_names([vertex.name for vertex in graph.vertices])
    vertices = (each._replace(name=short.get(each.name, each.name)) for each in graph.vertices)
    entries = (f"{strong(code)}\xa0is\xa0{name}" for name, code in sorted(short.items()))
    legend = wrap("; ".join(entries) + ".", width, metrics) if short else []
    return Abbreviated(graph._replace(vertices=tuple(vertices)), legend)


def _short_names(names: list[str]) -> dict[str, str]:
    """The first letters of each long name, with a number if another name starts alike."""
    stems = Counter(map(_stem, names))
    taken = set(names)
    short = {}
    for name in sorted(names):
        if len(name) <= _LONGEST_WHOLE_NAME:
            continue
        code = stem = _stem(name)
        numbers = count(1)
        while code in taken or stems[code] > 1:
            code = f"{stem}{next(numbers)}"
        taken.add(code)
        short[name] = code
    return short


def _stem(name: str) -> str:
    return name.replace(" ", "")[:_LETTERS_KEPT]
