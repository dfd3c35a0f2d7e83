"""A drawing's ink as one SVG picture, which Typst sets far faster than as many curves."""

from __future__ import annotations

from generator.backends.svg import USUAL_SETTINGS, ink_elements
from generator.layout.drawing import Drawing

BLEED = 4  # points round a drawing, since a picture would cut off a stroke on its edge


def ink_svg(drawing: Drawing) -> str:
    """It holds numbers only, and no double quote. The labels are set over it, as text."""
    bleed = BLEED / drawing.scale
    width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
    view = f"{-bleed:.2f} {-bleed:.2f} {width:.2f} {height:.2f}"
    opening = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}' {USUAL_SETTINGS}>"
    return f"{opening}\n{ink_elements(drawing)}</svg>"
