"""Each figure alone, as --figures writes it."""

from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image

from generator.document.figures import TreeNode
from generator.pipeline.engines import Typesetter
from tests.backends.documents import document_of, tower
from tests.cli.helpers import OTHER, write
from tests.helpers import HOMEWORKS, figures


def files_of(figure, file_format):
    return Typesetter(document_of(figure), "auto", None).figures(file_format)


@pytest.mark.parametrize("file_format", ["svg", "pdf", "png"])
def test_every_figure_is_written_under_its_number(cli, file_format):
    sheet = HOMEWORKS[0]
    assert cli("build", sheet, "--figures", file_format).status == 0
    written = {path.stem for path in Path("output", sheet.stem).glob(f"*.{file_format}")}
    assert written == {f"figure-{figure.number}" for figure in figures(sheet)}


def test_figures_are_renewed_until_they_are_deleted(cli):
    svg, png = Path("output/a/figure-1.svg"), Path("output/a/figure-1.png")
    cli("build", write("a.yaml"), "--figures", "svg", "--figures", "png")
    before = svg.read_bytes()
    png.unlink()
    cli("build", write("a.yaml", OTHER))
    assert (svg.read_bytes() != before, png.exists()) == (True, False)


def test_a_pdf_is_as_large_as_its_figure_and_has_no_caption():
    (page,) = pdfplumber.open(BytesIO(files_of(tower(1, 3), "pdf")["figure-1.pdf"])).pages
    assert page.extract_text().split() == ["root1", "node", "node"]
    assert page.width < 100 and page.height < 150


def test_a_png_has_ink_and_white_margins():
    picture = Image.open(BytesIO(files_of(tower(1, 3), "png")["figure-1.png"])).convert("L")
    assert (picture.getextrema(), picture.getpixel((0, 0))) == ((0, 255), 255)


def test_an_svg_is_all_outlines_whatever_its_labels_say():
    figure = tower(1, 1)._replace(picture=TreeNode('<script>"&'))
    figure.picture.children.append(TreeNode("leaf"))
    root = ElementTree.fromstring(files_of(figure, "svg")["figure-1.svg"])
    tags = [element.tag.partition("}")[2] for element in root.iter()]
    assert set(tags) <= {"svg", "g", "defs", "symbol", "use", "path", "clipPath"}
    assert tags.count("use") == len('<script>"&leaf')


def test_a_tree_of_many_pages_goes_on_in_further_files():
    root = TreeNode("top")
    for branch in range(40):
        root.children.append(TreeNode("branch"))
        root.children[-1].children = [TreeNode(f"leaf{branch}x{n}") for n in range(20)]
    files = files_of(tower(1, 1, "split")._replace(picture=root), "pdf")
    text = "".join(pdfplumber.open(BytesIO(pdf)).pages[0].extract_text() for pdf in files.values())
    assert list(files)[:2] == ["figure-1.pdf", "figure-1-2.pdf"]
    assert text.count("leaf") == 800
