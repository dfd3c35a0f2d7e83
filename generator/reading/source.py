"""From a file to its YAML nodes."""

from __future__ import annotations

import re
from pathlib import Path

from generator.core.errors import Place, in_file, mistake
from generator.core.records import NamedTuple
from generator.reading.nodes import Bounds, Node

OTHER_LINE_ENDS = "\r\n?|[\x85\u2028\u2029]"
_BYTE_ORDER_MARK = "\ufeff"


class Source(NamedTuple):
    """A parsed file. Its text is kept so that messages can show the line of a mistake."""

    path: str
    text: str
    root: Node


def read_bytes(path: Path, bounds: Bounds) -> bytes:
    """A file's contents. One that is too large or cannot be read is a mistake in that file."""
    with in_file(str(path), ""):
        try:
            with path.open("rb") as file:
                data = file.read(bounds.size + 1)
        except OSError as error:
            fault = f"cannot read this file: {error.strerror}"
            raise mistake(Place(), f"{fault}; check the path") from None
        if len(data) > bounds.size:
            fault = f"the file is past the limit of {bounds.size:,} bytes"
            raise mistake(Place(), f"{fault}; split it into several")
    return data


def parse(data: bytes, path: str, bounds: Bounds) -> Source:
    """Decode and parse a file's contents. `path` serves only to name it in messages."""
    with in_file(path, ""):
        text = decode(data)
    with in_file(path, text):
        return Source(path, text, parse_text(text, bounds))


def parse_text(text: str, bounds: Bounds, keep_lines: bool = False) -> Node:
    """With `keep_lines`, a plain text keeps the line ends that YAML would turn into spaces."""
    # A build with nothing to do need not load PyYAML.
    from generator.reading.builder import Builder

    return Builder(text, bounds, keep_lines).document()


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with a byte-order mark, as text with one kind of line end."""
    from yaml.reader import Reader, ReaderError

    from generator.reading.yaml_errors import not_text

    try:
        buffer: str = Reader(data).buffer
    except ReaderError as error:
        raise not_text(error, data) from None
    text = buffer.removesuffix("\0").lstrip(_BYTE_ORDER_MARK)
    return re.sub(OTHER_LINE_ENDS, "\n", text)
