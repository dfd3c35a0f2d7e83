"""An estimate of the room that running text takes. The engine breaks its lines."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from generator.document.prose import Text, paragraphs_of, sentence
from generator.layout.formulas import extra_height, text_width
from generator.layout.metrics import Metrics
from generator.layout.pager import TextStyle
from generator.layout.paper import Paper


class Stretch(NamedTuple):
    """One paragraph: its lines, and the points that it needs beyond their usual height."""

    lines: int
    extra: float


def stretches(
    lead: str, text: Text, style: TextStyle, paper: Paper, metrics: Metrics
) -> Iterator[Stretch]:
    """`lead` stands for what a template prints before the text."""
    if not text:
        return
    for runs in paragraphs_of(text):
        paragraph = sentence(lead, *runs)
        lines = style.count_lines(text_width(paragraph, metrics), paper, metrics)
        yield Stretch(lines, extra_height(paragraph))
