"""Moodle's notation for a box within a question's text, and text that Moodle leaves alone."""

from __future__ import annotations

import re
from typing import Literal

from generator.core.records import NamedTuple

BoxKind = Literal[
    "MULTICHOICE", "MULTICHOICE_V", "MULTIRESPONSE", "MULTIRESPONSE_H", "NUMERICAL", "SHORTANSWER"
]
BoxRole = Literal["value", "signal", "spare"]

FILES = "@@PLUGINFILE@@/"  # before the name of a file that comes with a text

# Moodle makes a typed box as wide as its longest alternative, so each gets a long wrong one. It
# stores a number as a float, and these keep their length through that.
_FILLERS = {
    "NUMERICAL": ("-987654.3211", "-9.8765432109876E+100"),
    "SHORTANSWER": tuple("?" * width for width in (12, 30, 60)),
}
_IN_AN_ALTERNATIVE = re.compile(r'[&#{}~\\<>"]')
# Every emoticon has a round bracket or one of these hyphens. Braces make boxes, and the others
# make TeX or cite files.
_IN_TEXT = re.compile(r"[(){}\\$@\]]|(?<=[:;8BPVx^|}])-")
_TAG = re.compile(r"(<[^>]*>)")
_ATTRIBUTE = re.compile(r'(?<!src)="([^"]*)"')


class Alternative(NamedTuple):
    """What may be chosen or typed, and the `percent` of its box that it earns.

    That of a menu or a tick is HTML. A number may be out by its `tolerance`.
    """

    text: str
    percent: int = 100
    tolerance: str = ""


class ClozeBox(NamedTuple):
    """A box that holds a `value` of the answer, or that is `spare` and counts for nothing.

    A `signal` takes little or no work, but is wrong if it is spoilt: it says that a list has
    ended or that there is an answer, or it repeats what the question gives.
    """

    kind: BoxKind
    alternatives: tuple[Alternative, ...]
    role: BoxRole = "value"

    @property
    def right(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.alternatives if each.percent == 100)


def padded(boxes: list[ClozeBox]) -> list[ClozeBox]:
    """The boxes of one answer, where all typed ones of a kind have the same width."""
    fillers = {}
    for kind, choices in _FILLERS.items():
        texts = [text for box in boxes if box.kind == kind for text in box.right]
        longest = max(map(len, texts), default=0)
        filler = next((each for each in choices if len(each) >= longest), choices[-1])
        fillers[kind] = (Alternative(filler, 0),)
    return [
        box._replace(alternatives=box.alternatives + fillers.get(box.kind, ())) for box in boxes
    ]


def widest(box: ClozeBox) -> ClozeBox:
    """A short answer's box whose width tells nothing of what is right."""
    filler = Alternative(_FILLERS["SHORTANSWER"][-1], 0)
    return box._replace(alternatives=(*box.alternatives, filler))


def notation(box: ClozeBox, weight: int) -> str:
    """Such as `{2:NUMERICAL:=0.33:0}`."""
    written = []
    for text, percent, tolerance in box.alternatives:
        if box.kind == "NUMERICAL":
            text = f"{text}:{tolerance or 0}"
        elif box.kind != "SHORTANSWER":
            text = inert(text)
        mark = "=" if percent == 100 else f"%{percent}%"
        written.append(mark + _IN_AN_ALTERNATIVE.sub(_entity, text))
    return f"{{{weight}:{box.kind}:{'~'.join(written)}}}"


def literally(text: str) -> str:
    """For a short answer, in which a bare `*` matches anything."""
    return text.replace("*", r"\*")


def inert(html: str) -> str:
    """The same HTML, in which Moodle finds no box, no emoticon and no TeX."""
    pieces = _TAG.split(html)
    pieces[::2] = map(_inert_text, pieces[::2])
    pieces[1::2] = map(_inert_tag, pieces[1::2])
    return "".join(pieces)


def _inert_tag(tag: str) -> str:
    return _ATTRIBUTE.sub(lambda value: f'="{_inert_text(value[1])}"', tag)


def _inert_text(text: str) -> str:
    return _IN_TEXT.sub(_entity, text)


def _entity(character: re.Match[str]) -> str:
    return f"&#{ord(character[0])};"
