"""Where drawings and authors' images go: into the page itself, or into files that it cites."""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from itertools import count

from markupsafe import Markup

from generator.backends.html.drawings import USUAL_ZOOM, drawing_svg, pixels
from generator.document.blocks import Image
from generator.layout.drawing import Drawing
from generator.layout.screen import COLUMN

# In points. A phone shrinks such a drawing, whose labels keep 7 pixels, and scrolls a wider one.
_WIDEST_SHRUNK = 360
_MOST_LABELS_AT_ONCE = 150  # a drawing with more is not painted until it nears the screen
_NAME_DIGITS = 12
_IMAGE = Markup('<img src="{}" alt="{}" width="{}" height="{}">')
_IMAGE_NAME = "A picture that goes with the question"


class InlinePictures:
    """Puts each picture in the page."""

    def __init__(self) -> None:
        self._numbers = count(1)

    def drawing(self, drawing: Drawing, name: str, has_targets: bool = False) -> Markup:
        key = f"drawing-{next(self._numbers)}"
        return Markup(drawing_svg(drawing, name, key, _kind(drawing, has_targets), has_targets))

    def image(self, image: Image) -> Markup:
        scale = USUAL_ZOOM * min(1, COLUMN.width / image.width)
        size = (max(1, round(length * scale)) for length in (image.width, image.height))
        return _IMAGE.format(self._source(image), image.alt or _IMAGE_NAME, *size)

    def _source(self, image: Image) -> str:
        kind = "png" if image.name.endswith(".png") else "jpeg"
        return f"data:image/{kind};base64,{b64encode(image.data).decode()}"


class PictureFiles(InlinePictures):
    """Keeps each picture in `files`, and cites it by its name after `prefix`."""

    def __init__(self, prefix: str) -> None:
        super().__init__()
        self._prefix = prefix
        self.files: dict[str, bytes] = {}

    def drawing(self, drawing: Drawing, name: str, has_targets: bool = False) -> Markup:
        """A file's name comes from its contents, so that those of two fragments never clash."""
        data = drawing_svg(drawing, name, "drawing").encode()
        file = f"figure-{sha256(data).hexdigest()[:_NAME_DIGITS]}.svg"
        self.files[file] = data
        return _IMAGE.format(self._prefix + file, name, *pixels(drawing, USUAL_ZOOM))

    def _source(self, image: Image) -> str:
        self.files[image.name] = image.data
        return self._prefix + image.name


def _kind(drawing: Drawing, has_targets: bool) -> str:
    """The class by which the style sheet knows how far a drawing may shrink."""
    if len(drawing.labels) > _MOST_LABELS_AT_ONCE and not has_targets:
        return "crowded"
    if drawing.width <= _WIDEST_SHRUNK:
        return "narrow"
    return "column" if drawing.width * drawing.scale <= COLUMN.width else "wide"
