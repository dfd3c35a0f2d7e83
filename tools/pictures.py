"""Redraw the pictures in docs/images from real pages: `python -m tools.pictures`."""

import tempfile

from PIL import ImageOps
from pypdfium2 import PdfDocument

from generator.api import load
from tests.helpers import EXAMPLES, HOMEWORKS, ROOT


def pages(sheet, folder):
    for page in PdfDocument(load(sheet).build(folder)):
        yield page.render(scale=1.25).to_pil().convert("RGB")


def save(picture, name):
    picture.quantize(32).save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        save(ImageOps.expand(next(pages(HOMEWORKS[1], folder)), 1, "gray"), "page")
        for sheet in EXAMPLES:
            shown = list(pages(sheet, folder))[:2]
            spread = ImageOps.expand(
                shown[0], (0, 0, shown[0].width * (len(shown) - 1), 0), "white"
            )
            spread.paste(shown[-1], (shown[0].width * (len(shown) - 1), 0))
            save(ImageOps.expand(spread, 1, "gray"), sheet.stem)


if __name__ == "__main__":
    main()
