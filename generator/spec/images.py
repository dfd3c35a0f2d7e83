"""An author's picture, as it goes on paper: upright, on white, and without its metadata."""

from __future__ import annotations

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO

from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from generator.core.errors import Place, mistake
from generator.core.records import NamedTuple
from generator.document.blocks import Image

MOST_PIXELS = 64_000_000
_LONGEST_SIDE = 3000  # pixels that are kept, which is 300 to the inch on any page
_JPEG_QUALITY = 92
_POINTS_PER_INCH = 72
_SCREEN_DPI = 96  # no picture is taken to be coarser
_USUAL_HEIGHT = 260  # points, which a picture passes only if its width is given
_SIXTEEN_TO_EIGHT_BITS = 1 / 256


class Picture(NamedTuple):
    """A file's contents, where the sheet names it, and its width in points if that is given."""

    data: bytes
    place: Place
    width: float | None
    alt: str = ""

    def check(self) -> None:
        """Raises `SheetError` unless it starts as a picture of a fit size. This is quick."""
        with _faults_at(self.place):
            _opened(self.data)

    def block(self) -> Image:
        """Raises `SheetError` if the picture is damaged."""
        with _faults_at(self.place):
            image = _at_its_own_size(self.data)
        scale = self.width / image.width if self.width else min(1, _USUAL_HEIGHT / image.height)
        return image._replace(width=image.width * scale, height=image.height * scale, alt=self.alt)


@contextmanager
def _faults_at(place: Place) -> Iterator[None]:
    """Turn Pillow's errors into mistakes, and hush its warnings about odd metadata."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except Pillow.DecompressionBombError:
        fault = f"this picture is past the limit of {MOST_PIXELS:,} pixels"
        raise mistake(place, f"{fault}; save it smaller") from None
    except UnidentifiedImageError:
        fault = "this file is neither a PNG nor a JPEG"
        raise mistake(place, f"{fault}; export the picture as one of them") from None
    except (OSError, SyntaxError, ValueError):
        raise mistake(place, "this picture is damaged; save it again") from None


def _opened(data: bytes) -> Pillow.Image:
    picture = Pillow.open(BytesIO(data), formats=("PNG", "JPEG"))
    if picture.width * picture.height > MOST_PIXELS:
        raise Pillow.DecompressionBombError
    return picture


@lru_cache(maxsize=32)
def _at_its_own_size(data: bytes) -> Image:
    original = _opened(data)
    is_png = original.format == "PNG"
    dots_per_inch = max(_SCREEN_DPI, float(original.info.get("dpi", [0])[0]))
    longer_side = max(original.size) / dots_per_inch * _POINTS_PER_INCH
    original.draft("RGB", (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
    picture = _on_white(ImageOps.exif_transpose(original))
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))

    file = BytesIO()
    picture.save(file, "PNG" if is_png else "JPEG", quality=_JPEG_QUALITY, compress_level=3)
    name = f"image-{hashlib.sha256(data).hexdigest()[:12]}.{'png' if is_png else 'jpg'}"
    scale = longer_side / max(picture.size)
    return Image(name, file.getvalue(), picture.width * scale, picture.height * scale)


def _on_white(picture: Pillow.Image) -> Pillow.Image:
    """A new picture, which has the pixels and nothing else of the file."""
    if picture.mode.startswith("I"):
        picture = picture.point(lambda gray: gray * _SIXTEEN_TO_EIGHT_BITS)
    picture = picture.convert("RGBA")
    paper = Pillow.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper
