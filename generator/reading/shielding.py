"""Keeping YAML from taking ordinary signs as its own.

They are the # of "Homework #2" or of a maze, the | of "|A - B|", and those of "A in {1, 2}". Before
parsing, each is swapped for a Unicode noncharacter, which no text holds. Positions stay the same.
"""

import re
from collections.abc import Callable, Iterable, Iterator

_Cells = Callable[[str, int], re.Match[str] | None]  # finds a row of cells, from a column on

_HASH, _BAR = "\ufdd0", "\ufdd1"
_SET_SIGNS, _SET_SHIELDS = "{}[],", "\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_SHIELDED = str.maketrans(_SET_SIGNS, _SET_SHIELDS)
_COLON_SHIELD = "\ufdd7"
_RESTORED = str.maketrans(_HASH + _BAR + _COLON_SHIELD + _SET_SHIELDS, "#|:" + _SET_SIGNS)

_MEMBERS = r"""(?:[^][{}:#\n'"]|'[\w -]*'|"[\w -]*")*"""
_SET = re.compile(rf"(?:(?<=[ )])(?:in|IN)|[∈∉]) *(?:\{{{_MEMBERS}\}}|\[{_MEMBERS}\])")

# `forall x, y:` starts a formula, and is no key.
_LETTERS = r"[^\W\d_]_?\d?'?(?:(?:, ?| )[^\W\d_]_?\d?'?){0,9}"
_QUANTIFIER = (
    rf"(?:(?:[∀∃]|\\forall|\\exists)!? ?|\b(?i:forall|exists)!? )(?:{_LETTERS}|\w+)"
    rf"|\b(?:all|some) {_LETTERS}"
)
# Square brackets beside a quantifier or a connective are no list.
_INSIDE = r'[^][\n"#]'
_SQUARE = rf"\[(?:{_INSIDE}|\[(?:{_INSIDE}|\[{_INSIDE}*\])*\])*\]"
_CONNECTIVE = r"[∧∨⇒⇔→↔¬&|~]|<?[-=]>"
_IN_FORMULA = (
    rf"(?:{_QUANTIFIER}) ?(?:[.:]? ?{_SQUARE}|:)"
    rf"|(?:{_CONNECTIVE}) ?{_SQUARE}|{_SQUARE}(?= ?(?:{_CONNECTIVE}))"
)

# YAML's own bar ends its line, but for options and a comment: `picture: |-  # the maze`.
_REST_OF_BLOCK_HEADER = r"[-+1-9]{0,2}(?:[ \t]+#.*|[ \t]*)$"
_BAR_IN_TEXT = re.compile(rf"\|(?!{_REST_OF_BLOCK_HEADER})", re.MULTILINE)

_COLON = r" *:(?: +|$)"
_TITLE_KEYS = "title|course|author|date|label"
_PROSE_KEYS = "text|question|answer|note|choices|options|correct"
_TEXT_KEY = re.compile(rf"\b(?:(?P<title>{_TITLE_KEYS})|{_PROSE_KEYS}){_COLON}", re.IGNORECASE)
_HASH_IN_PROSE = re.compile(r"#(?=\d| of )")  # "#2" and "# of nodes"
_HASH_IN_TITLE = re.compile(r"#(?=\d| of | \d+ *$)")  # also "Homework # 2"
_NOT_PLAIN = tuple("'\"|>[{*")  # a value that starts with one of these needs no shield

_PICTURE_KEY = re.compile(rf"[ -]*(?P<name>picture){_COLON}", re.IGNORECASE)
_MAZE_ROW = re.compile(r"[-#.SG_ /,\[\]]+")
# A gridworld has numbers too, and its policy may be a picture. A comment may follow their cells.
_GRIDWORLD_KEY = re.compile(rf"[ -]*(?P<name>picture|policy){_COLON}", re.IGNORECASE)
_GRIDWORLD_ROW = re.compile(rf"[-+−#{_HASH}._ /,;\[\]\dSXUDLRNEW↑↓←→]+?(?= +# *[^\W\d]{{2}}|$)")


def shield(text: str) -> str:
    """The text to give to YAML."""
    lines = _shield_titles_and_prose(text.split("\n"))
    lines = _shield_pictures(lines, _PICTURE_KEY, _MAZE_ROW.fullmatch)
    if re.search("grid[-_ ]?world", text, re.IGNORECASE):
        lines = _shield_pictures(lines, _GRIDWORLD_KEY, _GRIDWORLD_ROW.match)
    text = _SET.sub(lambda found: found[0].translate(_SHIELDED), "\n".join(lines))
    if re.search(r"first[-_ ]?order|\bfol\b|predicate[-_ ]?logic", text, re.IGNORECASE):
        shields = {**_SHIELDED, ord(":"): ord(_COLON_SHIELD)}
        text = re.sub(_IN_FORMULA, lambda found: found[0].translate(shields), text)
    return _BAR_IN_TEXT.sub(_BAR, text)


def unshield(text: str) -> str:
    """A value from YAML, with its signs back."""
    return text.translate(_RESTORED)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _shield_titles_and_prose(lines: Iterable[str]) -> Iterator[str]:
    """A plain text starts at its key, and runs on while lines are indented beyond that key."""
    key_column = None  # of the key whose text may go on in the next line
    previous = ""
    for line in lines:
        if key_column is None or (line.strip() and not _is_below_key(line, key_column)):
            shielded, key_column = _shield_first_line(line)
            yield shielded
        elif previous.rstrip().endswith(":") and line.lstrip().startswith(_NOT_PLAIN):
            key_column = None
            yield line
        else:
            yield _HASH_IN_PROSE.sub(_HASH, line)
        previous = line


def _shield_first_line(line: str) -> tuple[str, int | None]:
    """Shield a title or prose that starts here. Also gives its key's column if it may go on."""
    key = _TEXT_KEY.search(line)
    if not key or "#" in line[: key.start()]:
        return line, None
    head, value = line[: key.end()], line[key.end() :]
    ordinary_hash = _HASH_IN_TITLE if key["title"] else _HASH_IN_PROSE
    in_braces = bool(line[: key.start()].strip(" -"))
    if in_braces:
        inside, brace, after = value.rpartition("}")
        return head + ordinary_hash.sub(_HASH, inside) + brace + after, None
    if value.startswith(_NOT_PLAIN):
        return line, None
    return head + ordinary_hash.sub(_HASH, value), key.start()


def _shield_pictures(lines: Iterable[str], keys: re.Pattern[str], cells: _Cells) -> Iterator[str]:
    """The rows of a `picture` follow its key, or stand on the lines below it."""
    key_column = None
    for line in lines:
        key = keys.match(line)
        if key:
            key_column = key.start("name")
            yield _shield_walls(line, key.end(), cells)
        elif key_column is not None and _is_below_key(line, key_column):
            yield _shield_walls(line, indent_of(line), cells)
        else:
            key_column = None
            yield line


def _is_below_key(line: str, key_column: int) -> bool:
    """A key's value is indented further, except that a list's dashes may align with the key."""
    return indent_of(line) > key_column or line.startswith("- ", key_column)


def _shield_walls(line: str, start: int, cells: _Cells) -> str:
    """If the line has a row of cells from `start` on, each # among them is a wall."""
    row = cells(line, start)
    if not row:
        return line
    return line[:start] + row[0].replace("#", _HASH) + line[row.end() :]
