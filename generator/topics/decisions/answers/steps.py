"""Sweeps and policies that are not written one after another, but state by state."""

from __future__ import annotations

import re
from collections.abc import Collection

from generator.contract.forms.labels import Labels
from generator.contract.forms.series import refuse_disorder
from generator.contract.notation import as_text
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.decisions.cells import with_cells_whole

_LEVELLED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_SYMBOL = r"(?<!\w)(?i:[vu]|\\?pi|π)_?\{?(\d{1,6})\}?"  # `V2` or `pi_1`
# The `V2` of `V2(A) =`, where it starts an entry and is not part of its working.
_NAMED_ENTRY = rf"(?:^|(?<=[\n,;])|(?<=[\n,;] )|(?<=and )){_SYMBOL}(?=\([^()\n]{{1,60}}\) ?[:=≈])"


def as_lines(node: Node) -> str:
    """An answer's text, with a line for each entry of a mapping."""
    node = with_cells_whole(node)
    if isinstance(node, Pairs):
        return "\n".join(f"{key.text}: {as_text(value)}" for key, value in node.entries())
    return as_text(node)


def levelled(text: str) -> str:
    """`V₂` as `V2`."""
    return text.translate(_LEVELLED)


def by_step(node: Node, states: Collection[str]) -> Items | None:
    """An item for each step, if the answer has a line for each state or names each entry's step."""
    if isinstance(node, Items):
        return None
    text = as_lines(node)
    steps = _named_entries(levelled(text)) or _columns(text, states)
    return Items(node.place, [Scalar(node.place, step) for step in steps]) if steps else None


def _named_entries(text: str) -> list[str]:
    """The steps of `V1(A) = 2, V1(B) = 1, V2(A) = 3`."""
    starts = list(re.finditer(_NAMED_ENTRY, text))
    steps: dict[int, list[str]] = {}
    ends = [each.start() for each in starts[1:]] + [len(text)]
    for start, end in zip(starts, ends, strict=False):
        steps.setdefault(int(start[1]), []).append(text[start.start() : end].strip(" ,;\n"))
    if len(steps) < 2 or starts[0].start():
        return []
    return ["\n".join(steps[number]) for number in sorted(steps)]


def _columns(text: str, states: Collection[str]) -> list[str]:
    """Those of a table with a row for each state. States that are numbers need a heading."""
    lines = [line for line in text.split("\n") if re.search(r"\w", line)]
    has_heading = bool(lines) and len(re.findall(_SYMBOL, levelled(lines[0]))) > 1
    if not has_heading and any(state.isdigit() for state in states):
        return []
    labels = Labels((state, state) for state in states)
    body = lines[1:] if has_heading else lines
    rows = {}
    for line in body:
        state, rest = labels.leading(line) or ("", "")
        if not state or state in rows or re.search("[:=]", rest):
            return []
        rows[state] = re.findall(r"[^\s,;|\[\]→]+", rest.replace("->", " "))
    widths = {len(words) for words in rows.values()}
    if len(widths) != 1 or (len(rows) == 1 and not has_heading):
        return []
    if has_heading:
        refuse_disorder(re.findall(_SYMBOL, levelled(lines[0])))
    (width,) = widths
    return [
        "\n".join(f"{state}: {words[column]}" for state, words in rows.items())
        for column in range(width)
    ]
