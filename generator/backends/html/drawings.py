"""A drawing as SVG with real text, which can stand in a page or be a file."""

from __future__ import annotations

from html import escape
from math import ceil

from generator.backends.html.spans import printed
from generator.backends.svg import USUAL_SETTINGS, ink_elements, path_data
from generator.core.words import Span, Style, spans
from generator.document.direction import names_isolated
from generator.layout.drawing import Drawing, Label, Target
from generator.layout.metrics import SIZE

# Pixels for a point.
USUAL_ZOOM = 1.6
ZOOM_FOR_FINGERS = 2.1

_BLEED = 2  # points round a drawing, for the strokes on its edge
_LARGE_SIZE = 12
# Whichever font the reader has is scaled until its digits are no wider than those that layout
# measured. That keeps a label inside its node.
_TYPE = (
    "font-family=\"Charter, 'Bitstream Charter', Cambria, 'Noto Serif', 'Latin Modern Roman',"
    f' \'Times New Roman\', math, serif" font-size="{SIZE}" font-size-adjust="ch-width 0.52"'
    ' fill="#000" stroke="none" text-anchor="middle" direction="ltr"'
)
_ANCHORS = {"left": ' text-anchor="start"', "center": "", "right": ' text-anchor="end"'}
_STYLES: dict[Style, str] = {
    "bold": ' font-weight="bold"',
    "italic": ' font-style="italic"',
    "code": ' font-family="monospace"',
    "struck": ' text-decoration="line-through"',
}
_TARGET_PAINT = {
    "node": 'fill="transparent" stroke="none"',
    "arc": 'fill="none" stroke="transparent" stroke-width="9"',
}


def pixels(drawing: Drawing, zoom: float) -> tuple[int, int]:
    """The width and height of its SVG."""
    width, height = _with_bleed(drawing)
    return ceil(width * drawing.scale * zoom), ceil(height * drawing.scale * zoom)


def drawing_svg(
    drawing: Drawing, name: str, key: str, kind: str = "", has_targets: bool = False
) -> str:
    """`name` is for a screen reader, and `kind` for the style sheet. Its ids start with `key`."""
    width, height = pixels(drawing, ZOOM_FOR_FINGERS if has_targets else USUAL_ZOOM)
    view = "{0} {0} {1:.1f} {2:.1f}".format(-_BLEED, *_with_bleed(drawing))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" role="img"'
        f' aria-label="{escape(name)}" width="{width}" height="{height}" viewBox="{view}">',
        f"<g {USUAL_SETTINGS}>{ink_elements(drawing, f'{key}-clip')}</g>",
        f"<g {_TYPE}>{''.join(map(_label, drawing.labels))}</g>",
    ]
    if has_targets:
        nodes_last = sorted(drawing.targets, key=lambda target: target.kind == "node")
        lines += map(_target, nodes_last)
    return "\n".join([*lines, "</svg>"])


def _with_bleed(drawing: Drawing) -> tuple[float, float]:
    return drawing.width + 2 * _BLEED, drawing.height + 2 * _BLEED


def _label(label: Label) -> str:
    settings = _ANCHORS[label.anchor]
    if label.large:
        settings += f' font-size="{_LARGE_SIZE}"'
    text = "".join(map(_span, printed(spans(names_isolated(label.text)))))
    return f'<text x="{label.x:.1f}" y="{label.y:.1f}"{settings}>{text}</text>'


def _span(span: Span) -> str:
    text = escape(span.text, quote=False)
    settings = "".join(_STYLES[style] for style in dict.fromkeys(span.styles))
    return f"<tspan{settings}>{text}</tspan>" if settings else text


def _target(target: Target) -> str:
    kind, name, shapes = target
    return (
        f'<path class="target" data-{kind}="{escape(name)}" d="{path_data(shapes)}"'
        f' fill-rule="evenodd" {_TARGET_PAINT[kind]}/>'
    )
