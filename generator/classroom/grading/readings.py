"""The ways to take an answer in which YAML has seen keys, or which has a table under it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.classroom.papers.salvage import KEYED_LINE
from generator.contract.forms import one_of
from generator.contract.notation import NUMBER, without_reason
from generator.reading.nodes import Node, Pairs, Scalar

_QUANTITY = "p|prob|probability|value|cost|total|length"
# `, p = 0.02`, ` in 3 steps` or ` (see my table)`, at the end of an answer.
_LAST_WORDS = one_of(
    rf"[,;] (?:{_QUANTITY})(?: ?[=≈:] ?| ){NUMBER}",
    r"(?:,| in) \d+ [a-z]{3,}",
    r" \((?=[^()]*\b[a-z]{3})[^()]*\)",
    r"[.,]? (?:QED|OK|[Dd]one)",
)
_NO_DENIAL = r"(?!(?i:no|not|never|neither|cannot)\b)"
# `a) `, `Q1: ` or `We get `, at its start. The `Not` of `Not valid` is part of the answer.
_FIRST_WORDS = one_of(
    r"\(?[a-z]\) |Q\d+[:.] |A\*: ",
    rf"{_NO_DENIAL}[A-Z][a-z]+(?: {_NO_DENIAL}[a-z]+){{0,4}}:? ",
)


def readings(node: Node) -> Iterator[Node]:
    """As it was parsed, as plain text, and without a table of `key: value` lines under it."""
    yield node
    lines = _lines(node)
    if lines and isinstance(node, Pairs):
        yield Scalar(node.place, "\n".join(lines))
    keyed = (index for index, line in enumerate(lines) if re.match(KEYED_LINE, line))
    if end := next(keyed, 0):
        yield Scalar(node.place, "\n".join(lines[:end]))


def before_its_reason(node: Node) -> Node:
    """The `1, 2` of `1, 2 because 3 is taken`."""
    return node._replace(text=without_reason(node.text)) if isinstance(node, Scalar) else node


def without_stray_words(node: Node) -> Iterator[Node]:
    """A text without what may be a lead, a closing remark, or both."""
    if not isinstance(node, Scalar):
        return
    whole = node.text.strip()
    start = re.sub(rf"{_LAST_WORDS}\.?$", "", whole)
    ends = (re.sub(f"^(?:{_FIRST_WORDS})", "", text) for text in (whole, start))
    for text in {start, *ends} - {whole, ""}:
        yield Scalar(node.place, text)


def first_line(node: Node) -> Node:
    """The `A wins: 1` above a table, though it may as well be the table's first row."""
    lines = _lines(node)
    is_above_a_table = len(lines) > 1 and re.match(KEYED_LINE, lines[1])
    return Scalar(node.place, lines[0]) if is_above_a_table else node


def _lines(node: Node) -> list[str]:
    """Those of a text, or of a mapping of texts. Anything else has none."""
    if isinstance(node, Scalar):
        return node.text.split("\n")
    entries = node.entries() if isinstance(node, Pairs) else []
    lines = [f"{key.text}: {value.text}" for key, value in entries if isinstance(value, Scalar)]
    return lines if len(lines) == len(entries) else []
