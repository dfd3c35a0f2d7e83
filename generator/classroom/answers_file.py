"""A file of someone's answers: finding each answer in it, and writing a blank one."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from generator.classroom.salvage import is_broken, salvage
from generator.core.errors import Mistake, PastLimit, Place, SheetError, in_file, mistake, printable
from generator.core.source import Bounds, Node, Pairs, Scalar, decode, is_blank, parse_text, read_bytes
from generator.core.words import fold, plain, quote, suggest
from generator.questions.base import Ask
from generator.spec.sheet import Part, Sheet

# Roomy enough for what `solve --json` prints.
BOUNDS = Bounds(size=20_000_000, nesting=850, values=3_000_000)

_NAME_KEYS = ("name", "student", "studentname", "author")
_ABOUT_THE_STUDENT = (*_NAME_KEYS, "id", "studentid", "date")
_LABEL_WORDS = ("problem", "question", "exercise", "part", "q")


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


def is_drawn(ask: Ask[Any]) -> bool:
    """A drawn answer is checked if it is typed in, and otherwise left for a person to mark."""
    return not ask.example


def _label_key(label: str) -> str:
    """The same for `2(c)`, `2c`, `2.c` and `Problem 2, part c`."""
    words = re.findall(r"[^\W\d_]+|\d+", label.casefold())
    kept = [word for i, word in enumerate(words) if word not in _LABEL_WORDS or i == len(words) - 1]
    return re.sub(r"(?<!\d)\.|\.(?!\d)", "", ".".join(kept))


def _page_labels(parts: list[Part], above: str = "") -> list[tuple[str, Part]]:
    found = []
    for part in parts:
        found.append((f"{above} {part.label}", part))
        found += _page_labels(part.parts, f"{above} {part.label}")
    return found


class _Finder:
    """Sorts the entries of an answers file under the sheet's questions."""

    def __init__(self, sheet: Sheet, root: Pairs) -> None:
        self.answers: dict[tuple[str, str], list[Typed]] = {}
        self.strays: list[Mistake] = []
        self.name = ""
        self.asking = [part for part in sheet.walk() if part.asks]
        self.ids = {part.id: part for part in self.asking}
        self.labels: dict[str, Part] = {}
        spellings = [*_page_labels(sheet.problems), *((part.id, part) for part in sheet.walk())]
        spellings += [(".".join(map(str, part.position)), part) for part in sheet.walk()]
        for spelling, part in spellings:
            self.labels.setdefault(_label_key(spelling), part)
        # Where the page's label 2 is not the second problem, the file's other keys tell which of them it means.
        keys = [key.text for key, _ in root.entries() if fold(key.text) not in _ABOUT_THE_STUDENT]
        self.uses_ids = all(key in self.ids for key in keys)
        self.latest = self.asking[0] if len(self.asking) == 1 else None

    def part(self, name: str) -> Part | None:
        if name in self.ids and (self.uses_ids or self.ids[name].keys.id):
            return self.ids[name]
        return self.labels.get(_label_key(name))

    def read(self, node: Pairs, above: str = "", within: Part | None = None) -> None:
        """`above` is the name of the part, if any, `within` which these entries stand."""
        for key, value in node.entries():
            owner = within if within and within.asks else self.latest
            ask = _ask_named(key.text, owner) if owner else None
            name = f"{above} {key.text}".strip()
            part = self.part(name) or (self.ids.get(key.text) if within else None)
            if part and not (ask and within):
                self.read_part(part, name, key, value)
            elif ask and owner:
                self.record(owner, ask, key, value)
            elif not within and fold(key.text) in _ABOUT_THE_STUDENT:
                if fold(key.text) in _NAME_KEYS and isinstance(value, Scalar):
                    self.name = value.text
            elif not self.read_joined(name, key, value):
                self.stray(key, within)

    def read_part(self, part: Part, name: str, key: Scalar, value: Node) -> None:
        self.latest = part if part.asks else None
        typed = [ask for ask in part.asks if not is_drawn(ask)] or part.asks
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
                    part, ask, key, value, f"it does not say which question it answers; put `{ask.name}:` before it"
                )
        elif any(below.asks for below in part.walk()):
            self.stray(key, None)

    def resembles_key(self, text: str, part: Part) -> bool:
        """Whether a key below a part is meant as an ask or a further part, rather than as a piece of its answer."""
        is_close = suggest(text, (ask.name for ask in part.asks)).startswith("did") and len(text) > 3
        return bool(_ask_named(text, part) or is_close or part.parts)

    def read_joined(self, name: str, key: Scalar, value: Node) -> bool:
        """A key that names both, as in `2(c) order`."""
        for gap in re.finditer(r"[\s,._]+", name[:100]):
            part = self.part(name[: gap.start()])
            if part and (ask := _ask_named(name[gap.end() :], part)):
                self.record(part, ask, key, value)
                return True
        return False

    def record(self, part: Part, ask: Ask[Any], key: Scalar, value: Node, fault: str = "") -> None:
        typed = self.answers.setdefault((part.id, ask.name), [])
        if is_broken(value):
            fault = "its brackets do not pair up"
        if not is_blank(value):
            typed.append(Typed(value, key.place.line, fault))

    def stray(self, key: Scalar, within: Part | None) -> None:
        if within and within.asks:
            remedy = suggest(key.text, (ask.name for ask in within.asks))
            self.strays.append(Mistake(key.place, f"part {within.id} does not ask for {quote(key.text)}; {remedy}"))
        else:
            self.latest = None
            remedy = suggest(key.text, self.ids)
            self.strays.append(Mistake(key.place, f"the sheet asks nothing under {quote(key.text)}; {remedy}"))


def _ask_named(text: str, part: Part) -> Ask[Any] | None:
    return next((ask for ask in part.asks if fold(text) in map(fold, (ask.name, *ask.spellings))), None)


def _tidied(text: str) -> str:
    """Tabs and no-break spaces as spaces, curly quotes as straight ones, and `cost:5` with its space."""
    text = text.expandtabs(4).translate(str.maketrans("\xa0“”", ' ""'))
    return re.sub(r"(?m)^( *[A-Za-z][\w-]*:)(?=[^\s:])", r"\1 ", text)


def read_paper(path: Path, sheet: Sheet) -> Paper:
    data = read_bytes(path, BOUNDS)
    with in_file(str(path), ""):
        text = _tidied(decode(data))
    with in_file(str(path), text):
        try:
            root = parse_text(text, BOUNDS)
        except PastLimit:
            raise
        except SheetError:
            root = salvage(text, BOUNDS)
        if not isinstance(root, Pairs) or not root.entries():
            raise mistake(Place(), "this file holds no answers; `check --blank` writes a form to fill in")
        finder = _Finder(sheet, root)
        finder.read(root)
        if finder.strays and not finder.answers:  # it is some other file, or for some other sheet
            raise SheetError(finder.strays)
    return Paper(str(path), finder.name, finder.answers, finder.strays)


def blank_answers(sheet: Sheet) -> str:
    title = printable(sheet.keys.title)
    lines = [f"# Answers to {title}. Write each after its colon, or `none` where there is none."]
    if all(part.id != "name" for part in sheet.walk()):
        lines.append("name:")
    for label, part in _page_labels(sheet.problems):
        if questions := [(ask, case) for ask, case in part.questions() if not is_drawn(ask)]:
            name = part.id if re.fullmatch(r"\w[\w.-]*", part.id) else json.dumps(part.id, ensure_ascii=False)
            lines += ["", f"{name}:  # {printable(label.strip())}"]
            for ask, case in questions:
                lines += [f"  # {printable(plain(ask.question(case)))}", f"  # Form: {ask.example}", f"  {ask.name}:"]
    return "\n".join(lines) + "\n"
