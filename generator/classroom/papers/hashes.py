"""Keeping a `#` that is part of an answer, which YAML would take for the start of a comment."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.records import NamedTuple
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.reading.shielding import indent_of

# Stands in for a `#` while the text is parsed. Unicode leaves it to private use.
MASK = "\U0010ff23"

_KEYED_LINE = r"(?P<key> *[^\s#:-][^#:]*:)(?P<value>(?: .*)?)"
_QUOTED = r""" *(?:'(?:[^']|'')*'|"[^"]*")"""
_COMMENT = r"(?:^|\s)#.*"
_BLOCK_SIGNS = ("|", "|-", ">", ">-")

_GRID_TOKEN = r"[^\s,|/;\[\]]+"
_GRID_CELL = r"(?i)[-+−]?\d*\.?\d+|#+|[∞gsx_.–—-]|inf|[udlrnew]|[↑↓←→^v<>]+"
_BETWEEN_ROWS = r"[/;]|\],? ?\["

# `#3`, but not `#3rd`.
_NUMBERED = r"#\d+\b"
# After these an answer is unfinished: `alpha at`, `leaves`, `[1,` or a bullet.
_WORD_BEFORE_A_NUMBER = r"(?i)\b(?:at|and|or|to|leaf|leaves|nodes?|child|move|option|variant)$"
_SIGNS_BEFORE_A_NUMBER = tuple(",;:[({->→")
_WORD = r"(?i)\b(?!(?:and|or|to)\b)[^\W\d]"


class _Answer(NamedTuple):
    """The line of a key in two pieces, and the lines from there to the next key."""

    key: str
    value: str
    below: list[str]


def masked(text: str) -> str:
    """An answers file with `MASK` for each `#` that is a wall, a number sign or in quotes."""
    if "#" not in text:
        return text
    answers = list(_answers(text))
    lines = []
    for answer, following in zip(answers, [*answers[1:], _Answer("", "", [])], strict=True):
        is_heading = indent_of(following.key) > indent_of(answer.key) and _is_comment(answer.value)
        if is_heading:
            value, below = answer.value, answer.below
        else:
            value, *below = _masked_lines(answer)
        lines += [answer.key + value, *below]
    return "\n".join(lines[1:])


def _answers(text: str) -> Iterator[_Answer]:
    """The first has no key, and holds what stands above the first key."""
    answer = _Answer("", "", [])
    for line in text.split("\n"):
        keyed = re.fullmatch(_KEYED_LINE, line)
        if keyed:
            yield answer
            answer = _Answer(keyed["key"], keyed["value"], [])
        else:
            answer.below.append(line)
    yield answer


def _is_comment(line: str) -> bool:
    """A blank line counts as one."""
    return not line.strip() or line.lstrip().startswith("#")


def _masked_lines(answer: _Answer) -> list[str]:
    """Its value, then the lines below. One that starts with `#` must be indented to count."""
    lines = [answer.value, *answer.below]
    if not answer.key or not any("#" in line for line in lines):
        return lines
    if quoted := re.match(_QUOTED, answer.value):
        return [_masked_up_to(answer.value, quoted.end()), *answer.below]
    own = [
        i
        for i, line in enumerate(answer.below, 1)
        if line.strip() and (indent_of(line) > indent_of(answer.key) or not _is_comment(line))
    ]
    is_block = without_comment(answer.value).strip() in _BLOCK_SIGNS
    starts_below = _is_comment(answer.value) and any(not _is_comment(lines[i]) for i in own)
    if not is_block and not starts_below:
        own.insert(0, 0)
    if _is_grid_with_walls([lines[i] for i in own], is_block):
        for i in own:
            lines[i] = _masked_up_to(lines[i], _end_of_cells(lines[i]))
        return lines
    # Beside lines that hold an answer without it, a line such as `#1` is a label or struck out.
    has_plain_line = any(not _is_comment(lines[i]) and "#" not in lines[i] for i in own)
    for i in own:
        if not (has_plain_line and _is_comment(lines[i])):
            lines[i] = _with_number_signs_masked(lines[i])
    return lines


def _masked_up_to(line: str, end: int) -> str:
    return line[:end].replace("#", MASK) + line[end:]


def without_comment(line: str) -> str:
    return re.sub(_COMMENT, "", line)


def _end_of_cells(line: str) -> int:
    """Where a comment starts after a row of cells: at the last `#` before any other word."""
    for token in re.finditer(_GRID_TOKEN, line):
        if not re.fullmatch(_GRID_CELL, token[0]):
            return max(0, line.rfind("#", 0, token.start() + 1))
    return len(line)


def _rows(lines: list[str]) -> list[list[str]]:
    pieces = (piece for line in lines for piece in re.split(_BETWEEN_ROWS, line))
    return [row for piece in pieces if (row := re.findall(_GRID_TOKEN, piece))]


def _is_rectangle(rows: list[list[str]]) -> bool:
    return len(rows) > 1 and len({len(row) for row in rows}) == 1


def _is_grid_with_walls(lines: list[str], is_block: bool) -> bool:
    """Whether these lines are rows of cells, and make better ones with each `#` than without."""
    rows = _rows([line[: _end_of_cells(line)] for line in lines])
    if len(rows) < 2 or any(len(row) < 2 for row in rows):
        return False
    is_commented_out = all(row[0] == "#" and "#" not in row[1:] for row in rows)
    if is_commented_out and not is_block:
        return False
    if _is_rectangle(rows):
        return True
    rest = _rows([without_comment(line) for line in lines])
    return bool(rest) and not _is_rectangle(rest)


def _with_number_signs_masked(line: str) -> str:
    """`#1 #3` and `alpha at #3` are answers. In `12 #2` and `#2 is hard`, a comment starts."""
    before, sign, after = line.partition("#")
    if not re.match(_NUMBERED, sign + after):
        return line
    comment = re.search(f"(?!{_NUMBERED})#", after)
    numbers = after[: comment.start()] if comment else after
    before_it = before.strip()
    signs = [
        not before_it or before_it.endswith(_SIGNS_BEFORE_A_NUMBER),
        not re.search(_WORD, numbers),
        "#" in numbers,
    ]
    if sum(signs) >= 2 or re.search(_WORD_BEFORE_A_NUMBER, before_it):
        return _masked_up_to(line, len(before + sign + numbers))
    return line


def unmasked(root: Node) -> Node:
    """A parsed text with each `#` back. It has no recursion, since a tree may be very deep."""
    waiting: list[Items | Pairs] = []
    seen: set[int] = set()  # an alias makes one node the value of many

    def restored(node: Node) -> Node:
        if isinstance(node, Scalar):
            return _with_hashes(node)
        if id(node) not in seen:
            seen.add(id(node))
            waiting.append(node)
        return node

    root = restored(root)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Items):
            node.items[:] = map(restored, node.items)
        else:
            for entries in (node.own, node.merged):
                entries[:] = [(_with_hashes(key), restored(value)) for key, value in entries]
    return root


def _with_hashes(scalar: Scalar) -> Scalar:
    return scalar._replace(text=scalar.text.replace(MASK, "#"))
