"""Which way text runs, where Hebrew, Arabic or another leftward script is in it.

These rules only add Unicode's invisible marks and isolates. A back end then orders the result by
the Unicode bidirectional algorithm, so that all back ends agree. It uses:

- `with_titles_isolated` on the document, once, before layout;
- `directed` on each paragraph, item or cell of a `Prose`;
- `names_isolated` on each plain string, whole and before it is cut into spans.

A formula is one neutral object that reads rightward inside. Text with no leftward script comes
back unchanged, and quickly.
"""

from __future__ import annotations

import re
import unicodedata

from generator.core.records import NamedTuple
from generator.core.words import CODE, END_CODE
from generator.document.blocks import Block, Document, Heading
from generator.document.elements import Runs

RIGHTWARD_MARK = "\N{LEFT-TO-RIGHT MARK}"
RIGHTWARD_ISOLATE = "\N{LEFT-TO-RIGHT ISOLATE}"
LEFTWARD_ISOLATE = "\N{RIGHT-TO-LEFT ISOLATE}"
END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"

_LEFTWARD_CLASSES = ("R", "AL", "AN", "RLI", "RLE", "RLO")
_ARROWS = "→⇒⟶⟹↦"
_LATIN_SUFFIX = r"(?<=[A-Za-z])(?:[*∗′]+|\+\+)"

# The patterns read a text's outline, which has a sign for each character. See `_sign`.
_SIGNS = {
    **dict.fromkeys(" \xa0", " "),
    **dict.fromkeys('-_."’', "-"),
    **dict.fromkeys("\u200c\u200d،", "m"),
    **dict.fromkeys("\u2066\u2067\u2068", "<"),
    END_ISOLATE: ">",
    "'": "'",
    ",": ",",
    "/": ",",
}
_LETTERS = "[RL0m]"
_WORD = rf"{_LETTERS}+(?:(?:[-']|(?<=0),(?=0)){_LETTERS}+)*'?"
_ISOLATED = "<[^>]*>?"


class Directed(NamedTuple):
    """A paragraph with its marks. If `leftward`, it starts at the right and stands flush right."""

    runs: Runs
    leftward: bool


def has_leftward(text: str) -> bool:
    """Whether anything in a text could change the order of its characters."""
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(each) in _LEFTWARD_CLASSES for each in text)


def directed(runs: Runs) -> Directed:
    """An author's paragraph, which runs the way that most of its running text does.

    Code reads rightward, and `A*` keeps its star on the right. In a rightward paragraph, a path
    such as `א → ב` runs the way that its arrows point.
    """
    words = "\N{OBJECT REPLACEMENT CHARACTER}".join(run for run in runs if isinstance(run, str))
    if not has_leftward(words):
        return Directed(runs, leftward=False)
    marks = {CODE: CODE + RIGHTWARD_ISOLATE, END_CODE: END_ISOLATE + END_CODE}
    leftward = _runs_leftward(words.translate(str.maketrans(marks)))
    if not leftward:
        marks |= {arrow: RIGHTWARD_MARK + arrow + RIGHTWARD_MARK for arrow in _ARROWS}
    table = str.maketrans(marks)

    def marked(text: str) -> str:
        return re.sub(_LATIN_SUFFIX, rf"\g<0>{RIGHTWARD_MARK}", text.translate(table))

    return Directed(tuple(marked(run) if isinstance(run, str) else run for run in runs), leftward)


def names_isolated(text: str) -> str:
    """One of our own sentences, cells or labels, for a rightward paragraph.

    Each leftward name is isolated, so that a path or a list keeps its order from left to right,
    while a name of several words reads leftward. What is isolated already stays as it is.
    """
    if not has_leftward(text):
        return text
    pieces: list[str] = []
    done = 0
    for start, end in _names(_outline(text)):
        pieces += (text[done:start], LEFTWARD_ISOLATE, text[start:end], END_ISOLATE)
        done = end
    return "".join(pieces) + text[done:]


def with_titles_isolated(document: Document) -> Document:
    """Titles are plain strings, but an author's: this spares them the rules for names."""
    return document._replace(
        title=_isolated(document.title),
        course=_isolated(document.course),
        author=_isolated(document.author),
        student=_isolated(document.student),
        student_id=_isolated(document.student_id),
        date=_isolated(document.date),
        blocks=[_with_title_isolated(block) for block in document.blocks],
    )


def _with_title_isolated(block: Block) -> Block:
    if isinstance(block, Heading):
        return block._replace(title=_isolated(block.title))
    return block


def _isolated(title: str) -> str:
    if not has_leftward(title) or title.startswith((LEFTWARD_ISOLATE, RIGHTWARD_ISOLATE)):
        return title
    (marked,), leftward = directed((title,))
    opening = LEFTWARD_ISOLATE if leftward else RIGHTWARD_ISOLATE
    return f"{opening}{marked}{END_ISOLATE}"


def _runs_leftward(text: str) -> bool:
    """Only the spaces between words of one direction count, so a list of names decides nothing.

    The first letter settles a tie, unless the text is a path.
    """
    outline = re.sub(f"{_ISOLATED}|m", "", _outline("".join(filter(_is_no_style, text))))
    leftward, rightward = (len(re.findall(f"{sign} (?={sign})", outline)) for sign in "RL")
    if leftward != rightward:
        return leftward > rightward
    if any(arrow in text for arrow in _ARROWS):
        return False
    return re.match("[^L]*R", outline) is not None


def _is_no_style(character: str) -> bool:
    return character >= " "


def _names(outline: str) -> list[tuple[int, int]]:
    """Where each leftward name starts and ends."""
    names: list[tuple[int, int]] = []
    for word in re.finditer(f"{_ISOLATED}|{_WORD}", outline):
        if word[0].startswith("<"):
            continue
        if names and _goes_on(names[-1], word):
            names[-1] = (names[-1][0], word.end())
        elif "R" in word[0]:
            names.append(word.span())
    return names


def _goes_on(name: tuple[int, int], word: re.Match[str]) -> bool:
    """Whether a leftward word or a number is more of the name before. Lone letters are a list."""
    start, end = name
    if word.start() != end + 1 or word.string[end] != " ":
        return False
    if end - start == 1 and word[0] == "R":
        return False
    return "R" in word[0] or "L" not in word[0]


def _outline(text: str) -> str:
    return "".join(map(_sign, text))


def _sign(character: str) -> str:
    """R or L for a letter, 0 for a digit, m for a mark, one of `_SIGNS`, or else `?`."""
    if character in _SIGNS:
        return _SIGNS[character]
    direction = unicodedata.bidirectional(character)
    if direction in _LEFTWARD_CLASSES:
        return "R"
    return {"L": "L", "EN": "0", "NSM": "m"}.get(direction, "?")
