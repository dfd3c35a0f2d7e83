"""Reading an estimated model: for each state and action, the share of each next state."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.contract.forms import ByKey, one_of
from generator.contract.forms.abbreviations import whole_or_begun, written_out
from generator.contract.forms.number_rows import lines_of
from generator.contract.forms.rounded import Rounded
from generator.contract.forms.written import Written, one_number, plain_spelling
from generator.contract.notation import Unreadable, as_text
from generator.core.rounding import Printer
from generator.core.words import quote
from generator.reading.nodes import Node, Pairs

Move = tuple[str, str, str]  # a state, an action and a next state
Entry = tuple[Move, Written]

_GAP = r"[-\s,;:=≈(){}\[\]|→>\"']+"
_NUMBER = r"(?:\d+(?:\.\d+)?|\.\d+)(?:e-\d+)?(?: ?/ ?\d+| ?%)?"
# `3/4`, `3/4 = 0.75`, or `3 of 4` with or without the share after it.
_COUNT = r"(?P<seen>\d+) (?:out )?of (?P<tried>\d+)"
_SHARE = rf"(?:{_COUNT}[ \t|=≈:]*)?(?P<share>{_NUMBER}(?: ?[=≈] ?{_NUMBER})*)?(?<=[\d%\s|])"
# What may stand before an entry: punctuation, a remark in brackets, or the `T(` of `T(A, go, B)`.
_BEFORE = r"(?:\([a-z ]+\)(?!\w)|[-\s,;.*•)}\]|]|\band\b)*"
_FUNCTION = r"(?:[^\W\d][\w^\u0302]{0,5} ?(?=[(\[]))?[(\[{\s]*"
_HEADING = r"(?i)[|\s]*(?:state|s)\b[^\d]*"


def _any_of(names: Sequence[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    spelt = (whole_or_begun(plain_spelling(name)).replace(",", ", ?") for name in longest_first)
    return rf"(?:{'|'.join(spelt)})(?![\w/]|\.\d)"


def _meant(typed: str, names: Sequence[str]) -> str:
    """The name itself, or else one that differs only in case or spacing, or that it begins."""
    typed = written_out(typed, names)
    if typed in names:
        return typed
    squeezed = typed.replace(" ", "").casefold()
    alike = [name for name in names if plain_spelling(name).replace(" ", "").casefold() == squeezed]
    if len(alike) != 1:
        raise Unreadable(f"{quote(typed)} could be several names")
    return alike[0]


def _flattened(node: Node, keys: tuple[str, ...] = ()) -> Iterator[str]:
    """A line for each value of nested mappings, after all its keys."""
    if isinstance(node, Pairs) and len(keys) < 3:
        for key, value in node.entries():
            yield from _flattened(value, (*keys, key.text))
    else:
        yield plain_spelling(f"{', '.join(keys)}: {as_text(node)}")


class Shares(ByKey[Move, Written]):
    """A share of 0 is as good as none."""

    def __init__(self, printer: Printer, states: Sequence[str], actions: Sequence[str]) -> None:
        self.number = Rounded(printer, add_up=True)
        super().__init__(self._entries, self.number.same)
        self.names = {"state": states, "action": actions, "next": states}

    def _patterns(self) -> list[str]:
        """The fullest first. An entry may leave out the state and action of the one before."""
        state, action, reached = (
            f"(?P<{role}>{_any_of(names)})" for role, names in self.names.items()
        )
        heads = (
            rf"{reached} ?\| ?{state}, ?{action}(?=\))",
            f"{state}{_GAP}{action}{_GAP}{reached}",
            f"{action}{_GAP}{reached}",
            reached,
        )
        gap = one_of(r"[)\s]*(?:is|with probability) ", _GAP)
        return [f"(?i){_FUNCTION}{head}{gap}(?=[\\d.]){_SHARE}" for head in heads]

    def _entries(self, node: Node) -> list[Entry]:
        lines = list(_flattened(node)) if isinstance(node, Pairs) else lines_of(node)
        if len(lines) > 1 and re.fullmatch(_HEADING, lines[0]):
            del lines[0]
        entries = list(self._scanned("\n".join(lines)))
        if not entries:
            raise Unreadable
        return [(move, share) for move, share in entries if share.value]

    def _scanned(self, text: str) -> Iterator[Entry]:
        patterns = [re.compile(pattern) for pattern in self._patterns()]
        before = re.compile(_BEFORE)
        named: dict[str, str] = {}
        position = 0
        while (start := before.match(text, position)) and start.end() < len(text):
            matches = (pattern.match(text, start.end()) for pattern in patterns)
            match = next(filter(None, matches), None)
            if match:
                typed = match.groupdict()
                named |= {r: _meant(typed[r], self.names[r]) for r in self.names if r in typed}
            if not match or len(named) < len(self.names) or not (match["share"] or match["seen"]):
                rest = text[start.end() :].partition("\n")[0]
                raise Unreadable(f"{quote(rest)} is not a state, action, next state and share")
            share = one_number(match["share"] or f"{match['seen']}/{match['tried']}")
            yield (named["state"], named["action"], named["next"]), share
            position = match.end()
