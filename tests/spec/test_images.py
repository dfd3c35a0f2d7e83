"""A part's `image`."""

from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pdfplumber
import pytest
from PIL import Image as Pillow

from generator.cli import watching
from generator.document.blocks import Image
from tests.cli.helpers import PDF, write
from tests.helpers import document, mistakes

ORIENTATION, MAKER = 0x0112, 0x010F  # EXIF tags
TURNED_RIGHT = 6


@pytest.fixture(autouse=True)
def _in_an_empty_folder(cli):
    Path("figures").mkdir()


def sheet(name, *lines):
    return "problems:\n- text: Look.\n" + "".join(
        f"  {line}\n" for line in (f"image: {name}", *lines)
    )


def save(name, mode="RGB", color="red", size=(192, 96), **options):
    Pillow.new(mode, size, color).save(name, **options)
    return name


def printed(name, *lines):
    (image,) = [b for b in document(sheet(name, *lines)).blocks if isinstance(b, Image)]
    return image


def pixels(image):
    return Pillow.open(BytesIO(image.data))


@pytest.mark.parametrize(
    ("name", "mode", "color", "on_paper"),
    [
        ("a.png", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("a.png", "I;16", 0x8000, (128, 128, 128)),
        ("a.png", "1", 0, (0, 0, 0)),
        ("a.png", "P", (0, 0, 255), (0, 0, 255)),
        ("A.JPG", "CMYK", (0, 0, 0, 255), (0, 0, 0)),
        ("figures/a b%$.jpeg", "L", 128, (128, 128, 128)),
    ],
)
def test_it_looks_on_paper_as_on_a_screen(name, mode, color, on_paper):
    assert pixels(printed(save(name, mode, color))).getpixel((0, 0)) == on_paper


def test_a_photograph_is_upright_and_tells_nothing_of_its_camera():
    exif = Pillow.Exif()
    exif.update({ORIENTATION: TURNED_RIGHT, MAKER: "SECRET"})
    image = printed(save("a.jpg", exif=exif))
    assert pixels(image).size == (96, 192)
    assert b"SECRET" not in image.data


def test_its_size():
    def size(image):
        return round(image.width), round(image.height)

    assert size(printed(save("a.png"))) == (144, 72)
    assert size(printed(save("a.png", dpi=(192, 192)))) == (72, 36)
    assert size(printed("a.png", "image-width: 4 in")) == (288, 144)
    assert size(printed(save("a.png", size=(500, 1000)))) == (130, 260)


def test_a_file_outside_the_folder_is_refused(tmp_path, monkeypatch):
    save("secret.png")
    monkeypatch.chdir("figures")
    Path("link.png").symlink_to("../secret.png")
    Path("up").symlink_to("..")
    for name in (
        "../secret.png",
        tmp_path / "secret.png",
        "link.png",
        "up/secret.png",
        "C:\\a.png",
    ):
        (found,) = mistakes(sheet(name))
        assert (found.place.line, "sheet's folder; copy it" in found.message) == (3, True)


def test_a_link_within_the_folder_and_a_backslash_will_do():
    Path("link.png").symlink_to(save("figures/a.png"))
    assert printed("link.png") == printed("figures\\a.png")


def test_a_file_that_is_no_picture_gets_its_cause(cli):
    write("notes.png", "words")
    save("tree.png")
    Path("cut.png").write_bytes(Path("tree.png").read_bytes()[:100])
    save("huge.png", "1", 0, (9000, 9000))
    causes = {
        "notes.png": "neither a PNG nor a JPEG",
        "Tree.PNG": "did you mean `tree.png`",
        "cut.png": "damaged",
        "huge.png": "past the limit",
        "figures": "no file",
    }
    for name, cause in causes.items():
        ran = cli("build", write("a.yaml", sheet(name)))
        assert ran.err.startswith("a.yaml:3:") and cause in ran.err


def test_a_changed_picture_rebuilds(cli):
    write("a.yaml", sheet(save("figures/a.png")))
    assert "wrote" in cli("build", "a.yaml").out
    assert "up to date" in cli("build", "a.yaml").out
    save("figures/a.png", size=(96, 96))
    assert "wrote" in cli("build", "a.yaml").out
    with pdfplumber.open(PDF) as pdf:
        assert [image["srcsize"] for image in pdf.pages[0].images] == [(96, 96)]
    assert len(list(Path("output/a").glob("*.png"))) == 1
    Path("figures/a.png").unlink()
    assert "no file" in cli("build", "a.yaml").err


def test_watch_builds_when_a_missing_picture_arrives(cli, monkeypatch):
    naps = []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 3:
            save("a.png")
        if len(naps) > 6:
            raise KeyboardInterrupt

    monkeypatch.setattr(watching, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: 0))
    ran = cli("watch", write("a.yaml", sheet("a.png")))
    assert (ran.err.count("no file"), ran.out.count("wrote")) == (1, 1)


def test_variants_take_their_pictures_along(cli):
    varied = "- {vary: true, given: {kind: game-tree, tree: [[3, 5], [2, 9]]}, ask: utilities}\n"
    cli("variants", write("a.yaml", sheet(save("figures/a.png")) + varied), "-n", 1)
    assert cli("solve", "variants/a-01.yaml").status == 0


def test_a_picture_shrinks_rather_than_leave_a_hole(cli):
    tall = sheet(save("a.png", size=(100, 100)), "image-width: 12 cm")
    cli("build", write("a.yaml", tall + tall.removeprefix("problems:\n").replace("12 cm", "11 cm")))
    with pdfplumber.open(PDF) as pdf:
        first, second = pdf.pages[0].images
    assert round(first["height"]) == 340
    assert 150 < second["width"] == pytest.approx(second["height"], abs=0.1)
