"""A file of someone's answers: finding each answer in it, and writing a blank one."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import NamedTuple

from generator.classroom.headings import Headings, page_labels
from generator.classroom.salvage import is_broken, salvage
from generator.core.errors import Mistake, PastLimit, Place, SheetError, in_file, mistake, printable
from generator.core.words import fold, plain, quote, suggest
from generator.reading.source import (
    Bounds,
    Node,
    Pairs,
    Scalar,
    decode,
    is_blank,
    parse_text,
    read_bytes,
)
from generator.spec.sheet import Part, Sheet
from generator.topic.ask import AnyAsk

# Roomy enough for what `solve --json` prints.
BOUNDS = Bounds(size=20_000_000, nesting=850, values=3_000_000)

_NAME_KEYS = ("name", "student", "studentname", "author")
_ABOUT_THE_STUDENT = (*_NAME_KEYS, "id", "studentid", "date")


class Typed(NamedTuple):
    """One answer, and the line of its key. `fault` says why it cannot be read, if that is known already."""

    node: Node
    line: int
    fault: str = ""


class Paper(NamedTuple):
    """`answers` has all that was typed for each part and ask. `strays` are the lines that answer no question."""

    path: str
    name: str
    answers: dict[tuple[str, str], list[Typed]]
    strays: list[Mistake]


class _Finder:
    """Sorts the entries of an answers file under the sheet's questions."""

    def __init__(self, headings: Headings, root: Pairs) -> None:
        self.headings = headings
        self.answers: dict[tuple[str, str], list[Typed]] = {}
        self.strays: list[Mistake] = []
        self.name = ""
        keys = [key.text for key, _ in root.entries() if fold(key.text) not in _ABOUT_THE_STUDENT]
        self.uses_ids = all(key in headings.ids for key in keys)
        self.latest = next(iter(headings.ids.values())) if len(headings.ids) == 1 else None

    def part(self, name: str) -> Part | None:
        return self.headings.find(name, self.uses_ids)

    def read(self, node: Pairs, above: str = "", within: Part | None = None) -> None:
        """`above` is the name of the part, if any, `within` which these entries stand."""
        for key, value in _with_steps_gathered(node) if within and within.asks else node.entries():
            owner = within if within and within.asks else self.latest
            ask = _ask_named(key.text, owner) if owner else None
            name = f"{above} {key.text}".strip()
            part = self.part(name)
            if part and not (ask and within):
                self.read_part(part, name, key, value)
            elif ask and owner:
                self.record(owner, ask, key, value)
            elif not within and fold(key.text) in _ABOUT_THE_STUDENT:
                if fold(key.text) in _NAME_KEYS and isinstance(value, Scalar):
                    self.name = value.text
            elif self.read_joined(name, key, value):
                continue
            elif part := self.loosely_named(key.text):
                self.read_part(part, key.text, key, value)
            else:
                self.stray(key, within)

    def loosely_named(self, heading: str) -> Part | None:
        """A heading that is indented too far, has lost the problem's number, or has gained some words."""
        beside = self.headings.beside(heading, self.latest) if self.latest else None
        return beside or self.part(heading) or self.headings.with_more_words(heading)

    def read_part(self, part: Part, name: str, key: Scalar, value: Node) -> None:
        self.latest = part if part.asks else None
        typed = [ask for ask in part.asks if not ask.is_drawn] or part.asks
        has_keys = isinstance(value, Pairs) and any(
            self.resembles_key(inner.text, part) for inner, _ in value.entries()
        )
        if isinstance(value, Pairs) and (has_keys or len(typed) != 1):
            self.read(value, name, part)
        elif len(typed) == 1:
            self.record(part, typed[0], key, value)
        elif is_blank(value):
            return
        elif part.asks:
            for ask in typed:
                self.record(
                    part,
                    ask,
                    key,
                    value,
                    f"it does not say which question it answers; put `{ask.name}:` before it",
                )
        elif any(below.asks for below in part.walk()):
            self.stray(key, None)

    def resembles_key(self, text: str, part: Part) -> bool:
        """Whether a key below a part is meant as an ask or a further part, rather than as a piece of its answer."""
        is_close = (
            suggest(text, (ask.name for ask in part.asks)).startswith("did") and len(text) > 3
        )
        return bool(_ask_named(text, part) or is_close or part.parts)

    def read_joined(self, name: str, key: Scalar, value: Node) -> bool:
        """A key that names both, as in `2(c) order`."""
        for gap in re.finditer(r"[\s,._]+", name[:100]):
            part = self.part(name[: gap.start()])
            if part and (ask := _ask_named(name[gap.end() :], part)):
                self.record(part, ask, key, value)
                return True
        return False

    def record(self, part: Part, ask: AnyAsk, key: Scalar, value: Node, fault: str = "") -> None:
        typed = self.answers.setdefault((part.id, ask.name), [])
        if is_broken(value):
            fault = "its brackets do not pair up"
        if not is_blank(value):
            typed.append(Typed(value, key.place.line, fault))

    def stray(self, key: Scalar, within: Part | None) -> None:
        if within and within.asks:
            remedy = suggest(key.text, (ask.name for ask in within.asks))
            self.strays.append(
                Mistake(key.place, f"part {within.id} does not ask for {quote(key.text)}; {remedy}")
            )
        else:
            self.latest = None
            remedy = suggest(key.text, self.headings.ids)
            self.strays.append(
                Mistake(key.place, f"the sheet asks nothing under {quote(key.text)}; {remedy}")
            )


def _ask_named(text: str, part: Part) -> AnyAsk | None:
    return next(
        (ask for ask in part.asks if fold(text) in map(fold, (ask.name, *ask.spellings))), None
    )


def _with_steps_gathered(node: Pairs) -> list[tuple[Scalar, Node]]:
    """Numbered steps belong to the ask above them, even if they are not indented under it."""
    entries: list[tuple[Scalar, Node]] = []
    steps = None
    for key, value in node.entries():
        if steps is not None and re.fullmatch(r"(?i)(?:step ?)?\d+", key.text):
            steps.own.append((key, value))
            entries[-1] = entries[-1][0], steps
        else:
            entries.append((key, value))
            steps = Pairs(key.place, [], []) if is_blank(value) else None
    return entries


def _tidied(text: str, headings: Headings) -> str:
    """Plain spaces and quotes, and a colon with its space after each heading and ask."""
    text = text.expandtabs(4).translate(str.maketrans("\xa0“”", ' ""'))
    text = re.sub(r"(?m)^( *[A-Za-z][\w-]*:)(?=[^\s:])", r"\1 ", text)
    asks = "|".join({re.escape(ask.name) for part in headings.ids.values() for ask in part.asks})
    text = re.sub(rf"(?m)^( +(?:{asks}))(?: ?= ?| +(?![ :]))", r"\1: ", text)

    def with_colon(line: re.Match[str]) -> str:
        return (
            f"{line[1]}:"
            if headings.find(line[1]) or headings.with_more_words(line[1])
            else line[0]
        )

    return re.sub(r"(?m)^([\w(][^:#\n]{0,80}?) *$", with_colon, text)


def read_paper(path: Path, sheet: Sheet) -> Paper:
    data = read_bytes(path, BOUNDS)
    with in_file(str(path), ""):
        headings = Headings(sheet)
        text = _tidied(decode(data), headings)
    with in_file(str(path), text):
        try:
            root = parse_text(text, BOUNDS, keep_lines=True)
        except PastLimit:
            raise
        except SheetError:
            root = salvage(text, BOUNDS)
        if not isinstance(root, Pairs) or not root.entries():
            raise mistake(
                Place(), "this file holds no answers; `check --blank` writes a form to fill in"
            )
        finder = _Finder(headings, root)
        finder.read(root)
        if finder.strays and not finder.answers:  # it is some other file, or for some other sheet
            raise SheetError(finder.strays)
    return Paper(str(path), finder.name, finder.answers, finder.strays)


def blank_answers(sheet: Sheet) -> str:
    title = printable(sheet.keys.title)
    lines = [f"# Answers to {title}. Write each after its colon, or `none` where there is none."]
    if all(part.id != "name" for part in sheet.walk()):
        lines.append("name:")
    for label, part in page_labels(sheet.problems):
        if questions := [(ask, case) for ask, case in part.questions() if not ask.is_drawn]:
            name = (
                part.id
                if re.fullmatch(r"\w[\w.-]*", part.id)
                else json.dumps(part.id, ensure_ascii=False)
            )
            lines += ["", f"{name}:  # {printable(label.strip())}"]
            for ask, case in questions:
                lines += [
                    f"  # {printable(plain(ask.question(case)))}",
                    f"  # Form: {ask.example}",
                    f"  {ask.name}:",
                ]
    return "\n".join(lines) + "\n"
