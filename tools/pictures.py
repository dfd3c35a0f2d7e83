"""Redraw the pictures in docs/images from real pages: `python -m tools.pictures`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from pypdfium2 import PdfDocument

from generator.api import load
from tests.helpers import EXAMPLES, HOMEWORKS, ROOT

PIXELS_PER_POINT = 1.25
COLORS = 64  # enough for a page, and they keep the files small
PAGES_PER_EXAMPLE = 2


def pages(sheet: Path, folder: str) -> list[Image.Image]:
    """Build a sheet's key in `folder`, and draw each page."""
    pdf = PdfDocument(load(sheet).build(folder))
    return [page.render(scale=PIXELS_PER_POINT).to_pil().convert("RGB") for page in pdf]


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    """Each picture gets as much room as the first takes."""
    width, height = pictures[0].size
    spread = Image.new("RGB", (width * len(pictures), height), "white")
    for index, picture in enumerate(pictures):
        spread.paste(picture, (width * index, 0))
    return spread


def save(picture: Image.Image, name: str) -> None:
    """Write a picture to docs/images, with a thin frame."""
    framed = ImageOps.expand(picture, border=1, fill="gray")
    framed.quantize(COLORS, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        save(pages(HOMEWORKS[1], folder)[0], "page")
        for sheet in EXAMPLES:
            save(side_by_side(pages(sheet, folder)[:PAGES_PER_EXAMPLE]), sheet.stem)


if __name__ == "__main__":
    main()
