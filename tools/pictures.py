"""Redraw the pictures in docs/images from real pages: `python -m tools.pictures`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from pypdfium2 import PdfDocument

from generator.api import load
from generator.topics import REGISTRY
from tests.helpers import EXAMPLES, HOMEWORKS, ROOT
from tools.manual import TUTORIAL_SHEET, opening_sheet, tutorial_steps

PIXELS_PER_POINT = 1.25
COLORS = 64  # enough for a page, and they keep the files small
PAGES_PER_EXAMPLE = 2
FOOTER = 0.07  # the share of a page's height that holds only its number
MARGIN = 16  # pixels round a cropped page


def pages(sheet: Path, folder: str) -> list[Image.Image]:
    """Build a sheet's key in `folder`, and draw each page."""
    return drawn(load(sheet).build(folder))


def drawn(pdf: Path) -> list[Image.Image]:
    """A picture of each page."""
    return [
        page.render(scale=PIXELS_PER_POINT).to_pil().convert("RGB") for page in PdfDocument(pdf)
    ]


def cropped(page: Image.Image) -> Image.Image:
    """A page without its number, and with little white round the rest."""
    body = page.crop((0, 0, page.width, round(page.height * (1 - FOOTER))))
    return ImageOps.expand(body.crop(ImageOps.invert(body).getbbox()), MARGIN, "white")


def only_page(text: str, path: Path) -> Image.Image:
    """The key of a sheet that must fit one page, cropped."""
    path.write_text(text, encoding="utf-8")
    (page,) = pages(path, str(path.parent))
    return cropped(page)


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


def draw_tutorial(folder: str) -> None:
    """The first sheet that the reader types, and the key and worksheet of the last."""
    first, *_, last = (step.sheet for step in tutorial_steps() if step.sheet)
    sheet = Path(folder, TUTORIAL_SHEET)
    save(only_page(first, sheet), "tutorial-first")
    sheet.write_text(last, encoding="utf-8")
    key = load(sheet).build(folder, worksheet=True)
    save(side_by_side(drawn(key)), "tutorial-key")
    save(side_by_side(drawn(key.with_stem(f"{key.stem}-worksheet"))), "tutorial-worksheet")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        save(pages(HOMEWORKS[1], folder)[0], "page")
        for sheet in EXAMPLES:
            save(side_by_side(pages(sheet, folder)[:PAGES_PER_EXAMPLE]), sheet.stem)
        for topic in REGISTRY:
            name = f"topic-{topic}"
            save(only_page(opening_sheet(topic), Path(folder, f"{name}.yaml")), name)
        draw_tutorial(folder)


if __name__ == "__main__":
    main()
