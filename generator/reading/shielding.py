"""Keeping YAML from taking two ordinary signs as its own: the # of "Homework #2" or of a maze, and the | of "|A - B|".

Before parsing, each is swapped for a Unicode noncharacter, which no text holds. Positions stay as they were.
"""

import re
from collections.abc import Iterator

_HASH, _BAR = "\ufdd0", "\ufdd1"
_RESTORED = str.maketrans({_HASH: "#", _BAR: "|"})

_BAR_IN_TEXT = re.compile(r"\|(?![-+1-9]{0,2}(?:[ \t]+#.*|[ \t]*)$)", re.MULTILINE)
_TEXT_KEY = re.compile(
    r"\b(?:(title|course|author|date|label)|text|question|answer|note) *:(?: +|$)", re.IGNORECASE
)
_HASH_IN_PROSE = re.compile(r"#(?=\d| of )")
_HASH_IN_TITLE = re.compile(r"#(?=\d| of | \d+ *$)")
_PICTURE_KEY = re.compile(r"[ -]*(picture) *:(?: +|$)", re.IGNORECASE)
_ROW = re.compile(r"[-#.SG_ /,\[\]]+")
_NOT_PLAIN = tuple("'\"|>[{*")


def shield(text: str) -> str:
    lines: list[str] = []
    key_column = None  # of the key whose text may go on in the next line
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip())
        if key_column is None or (indent <= key_column and line.strip()):
            line, key_column = _shield_value(line)
        elif line.lstrip().startswith(_NOT_PLAIN) and lines[-1].rstrip().endswith(":"):
            key_column = None
        else:
            line = _HASH_IN_PROSE.sub(_HASH, line)
        lines.append(line)
    return _BAR_IN_TEXT.sub(_BAR, "\n".join(_shield_walls(lines)))


def _shield_walls(lines: list[str]) -> Iterator[str]:
    """In the rows of a `picture`, a # is a wall."""
    key_column = None
    for line in lines:
        indent = len(line) - len(line.lstrip())
        if key := _PICTURE_KEY.match(line):
            key_column, start = key.start(1), key.end()
        elif key_column is not None and (indent > key_column or line[key_column:].startswith("- ")):
            start = indent
        else:
            key_column, start = None, len(line)
        is_row = _ROW.fullmatch(line, start)
        yield line[:start] + line[start:].replace("#", _HASH) if is_row else line


def unshield(text: str) -> str:
    return text.translate(_RESTORED)


def _shield_value(line: str) -> tuple[str, int | None]:
    """A line with the # in its title or prose shielded, and the key's column if that text can run on."""
    key = _TEXT_KEY.search(line)
    if not key or "#" in line[: key.start()]:
        return line, None
    head, value = line[: key.end()], line[key.end() :]
    pattern = _HASH_IN_TITLE if key[1] else _HASH_IN_PROSE
    if line[: key.start()].strip(" -"):  # in braces, which end the text
        inside, brace, after = value.rpartition("}")
        return head + pattern.sub(_HASH, inside) + brace + after, None
    if value.startswith(_NOT_PLAIN):
        return line, None
    return head + pattern.sub(_HASH, value), key.start()
