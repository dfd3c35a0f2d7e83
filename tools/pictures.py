"""Redraw the pictures in docs/images from real pages: `python -m tools.pictures`."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

from generator.api import load
from generator.topics import all_topics
from tests.helpers import EXAMPLES, HOMEWORKS, ROOT
from tools.manual import TUTORIAL_SHEET, opening_sheet, tutorial_steps

PIXELS_PER_POINT = 1.25
COLORS = 64  # enough for a page, and they keep the files small
PAGES_PER_EXAMPLE = 2
FOOTER = 0.07  # the share of a page's height that holds only its number
MARGIN = 16  # pixels round a cropped page

ANSWER_PAGE = """problems:
  - given: {kind: graph, start: S, goal: G, edges: [S-A 2, S-B 6, A-B 3, A-C 7, B-C 2, C-G 4]}
    solve: {algorithm: ucs}
    ask: path
  - given: {kind: game-tree, tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
    solve: {algorithm: alpha-beta}
    ask: pruned
"""
CLICKS = (["S", "A", "B", "C"], ["2.2", "2.3"])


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


def draw_answer_page(folder: str) -> None:
    """Two questions, answered by clicks on their figures."""
    sheet = Path(folder, "answer-page.yaml")
    sheet.write_text(ANSWER_PAGE, encoding="utf-8")
    load(sheet).build(folder, worksheet=True, html=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 640, "height": 900})
        tab.goto(Path(folder, "answer-page-worksheet.html").as_uri())
        shots = []
        for box, names in zip(tab.locator(".answer-box").all(), CLICKS, strict=True):
            for name in names:
                box.locator(f'[data-node="{name}"]').click()
            tab.mouse.move(0, 0)
            shots.append(Image.open(BytesIO(box.screenshot())).convert("RGB"))
    tallest = max(shot.height for shot in shots)
    padded = (ImageOps.expand(shot, (0, 0, 0, tallest - shot.height), "white") for shot in shots)
    save(side_by_side([ImageOps.expand(each, MARGIN, "white") for each in padded]), "answer-page")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        save(pages(HOMEWORKS[1], folder)[0], "page")
        for sheet in EXAMPLES:
            save(side_by_side(pages(sheet, folder)[:PAGES_PER_EXAMPLE]), sheet.stem)
        for topic in (each.name for each in all_topics()):
            name = f"topic-{topic}"
            save(only_page(opening_sheet(topic), Path(folder, f"{name}.yaml")), name)
        draw_tutorial(folder)
        draw_answer_page(folder)


if __name__ == "__main__":
    main()
