"""What the templates see of a figure."""

from __future__ import annotations

from itertools import zip_longest

from markupsafe import Markup

from generator.backends import dot
from generator.backends.html.alternatives import Description, described, kind_of, node_text
from generator.backends.html.pictures import InlinePictures
from generator.backends.html.spans import unmarked
from generator.backends.metrics import shared_metrics
from generator.core.records import NamedTuple
from generator.core.words import capital
from generator.document.blocks import Figure
from generator.layout.figures import FigureLayout
from generator.layout.screen import draw_for_screen


class ShownFigure(NamedTuple):
    """`rows` go above the caption and `more` below it. The key pairs samples with texts.

    Its `description` says all that it shows, and is open to view unless it `is_all_drawn`. A
    figure that is an input has no number and no description.
    """

    number: int
    name: str
    caption: str
    key: list[tuple[Markup | None, str]]
    rows: list[Markup]
    more: list[Markup]
    description: list[Description]
    is_all_drawn: bool


def shown_figure(figure: Figure, pictures: InlinePictures, is_input: bool = False) -> ShownFigure:
    layout, is_all_drawn = draw_for_screen(figure, shared_metrics(), dot.place, is_input)
    kind = kind_of(figure.picture)
    name = capital(kind) if is_input else f"Figure {figure.number}: {kind}"
    drawings = [*layout.above, *layout.below]
    rows = []
    for number, drawing in enumerate(drawings, 1):
        part = f", part {number} of {len(drawings)}" if len(drawings) > 1 else ""
        rows.append(pictures.drawing(drawing, name + part, has_targets=is_input))
    return ShownFigure(
        number=0 if is_input else figure.number,
        name=name,
        caption=layout.caption.strip(),
        key=_key(figure, layout, pictures),
        rows=rows[: len(layout.above)],
        more=rows[len(layout.above) :],
        description=[] if is_input else list(described(figure.picture)),
        is_all_drawn=is_all_drawn,
    )


def _key(
    figure: Figure, layout: FigureLayout, pictures: InlinePictures
) -> list[tuple[Markup | None, str]]:
    """A sample node is named as the description would name it. Layout adds items at the end."""
    key = []
    for item, entry in zip_longest(layout.key, figure.key[: len(layout.key)]):
        name = unmarked(node_text(entry.sample)) if entry and entry.sample else "Sample"
        sample = pictures.drawing(item.sample, name) if item.sample else None
        key.append((sample, item.text))
    return key
