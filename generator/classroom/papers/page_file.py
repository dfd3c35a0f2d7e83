"""Reading the file that the answer page saves. It is JSON, so nothing in it is guessed at."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from generator.classroom.papers.paper import Paper, Typed, stands_for_a_drawing
from generator.core.errors import Mistake, Place, SheetError, mistake
from generator.core.json_text import json_text
from generator.core.words import quote
from generator.document.inputs import Filling
from generator.spec.sheet import Sheet

FORMAT = 1
_FORMAT_KEY = "answersheet-page"
_SAVE_AGAIN = "save it again from the page"
_DEEPEST_IN_WORDS = 4
# An escape in JSON, which is `sound` unless it is half of a surrogate pair.
_ESCAPE = r"(?i)(?P<sound>\\ud[89ab]..\\ud[c-f]..|\\\\)|\\ud[89a-f].."


def is_from_the_page(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{_FORMAT_KEY}"' in text


def parse_page_file(text: str, path: str, sheet: Sheet) -> Paper:
    """Raises `SheetError` if it is damaged, or has no answer to this sheet."""
    reader = _PageFileReader(text, sheet)
    paper = reader.paper(path)
    if paper.strays and not paper.answers and not paper.writings:
        raise SheetError(paper.strays)
    return paper


class _PageFileReader:
    def __init__(self, text: str, sheet: Sheet) -> None:
        self.text = text
        self.saved = _saved_in(text)
        self.sheet = sheet
        self.parts = {part.id: part for part in sheet.walk()}
        self.answers: dict[tuple[str, str], list[Typed]] = {}
        self.writings: dict[str, list[str]] = {}
        self.strays: list[Mistake] = []

    def paper(self, path: str) -> Paper:
        """A variant's code shows that a file is for it, even after its title is mended."""
        if self.fact("title") != self.sheet.keys.title and not self.fact("code"):
            fault = f"this file was saved from {quote(self.fact('title'))}"
            self.stray(f"{fault}, and this sheet is {quote(self.sheet.keys.title)}", "title")
        for section in ("entered", "typed"):
            for part_id, ask, filling in self.answers_in(section):
                self.keep_answer(section, part_id, ask, filling)
        for part_id, writing in self.mapping(self.saved.get("written", {}), "written").items():
            self.keep_writing(part_id, writing)
        return Paper(
            path,
            self.fact("name"),
            self.answers,
            sorted(self.strays),
            id=self.fact("id"),
            variant=self.fact("variant"),
            variant_place=self.place_of("variant"),
            student_place=self.place_of("name"),
            writings={part: "\n\n".join(texts) for part, texts in self.writings.items()},
            code=self.fact("code"),
        )

    def fact(self, key: str) -> str:
        value = self.saved.get(key) or ""
        if not isinstance(value, str | int):
            raise self.damage(key)
        return str(value).strip()

    def mapping(self, value: object, *keys: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.damage(*keys)
        return value

    def answers_in(self, section: str) -> Iterator[tuple[str, str, Filling]]:
        for part_id, by_ask in self.mapping(self.saved.get(section, {}), section).items():
            for ask, filling in self.mapping(by_ask, section, part_id).items():
                yield part_id, ask, filling

    def keep_answer(self, section: str, part_id: str, name: str, filling: Filling) -> None:
        asks = self.parts[part_id].asks if part_id in self.parts else []
        ask = next((ask for ask in asks if ask.name == name), None)
        if not ask:
            fault = f"the sheet does not ask for {quote(name)} in part {quote(part_id)}"
            self.stray(fault, section, part_id, name)
            return
        place = self.place_of(section, part_id, name)
        if section == "entered":
            typed = Typed(_in_words(filling), place, is_entered=True, filling=filling)
        elif isinstance(filling, str):
            typed = Typed(filling.strip(), place)
        else:
            raise self.damage(section, part_id, name)
        if stands_for_a_drawing(ask, typed):
            self.keep_writing(part_id, typed.text)
        if typed.text or typed.is_entered:
            self.answers.setdefault((part_id, name), []).append(typed)

    def keep_writing(self, part_id: str, writing: object) -> None:
        if not isinstance(writing, str):
            raise self.damage("written", part_id)
        if part_id not in self.parts:
            self.stray(f"the sheet has no part {quote(part_id)}", "written", part_id)
        elif writing.strip():
            self.writings.setdefault(part_id, []).append(writing.strip())

    def stray(self, fault: str, *keys: str) -> None:
        self.strays.append(Mistake(self.place_of(*keys), fault))

    def damage(self, *keys: str) -> SheetError:
        fault = f"{quote(keys[-1])} is not as the page writes it"
        return mistake(self.place_of(*keys), f"{fault}; {_SAVE_AGAIN}")

    def place_of(self, *keys: str) -> Place:
        """That of the last key, inside those before it."""
        start = 0
        for key in keys:
            start = max(start, self.text.find(f"{json.dumps(key, ensure_ascii=False)}:", start))
        return Place(self.text.count("\n", 0, start) + 1, start - self.text.rfind("\n", 0, start))


def _saved_in(text: str) -> dict[str, Any]:
    """A lone surrogate, which a browser may write, could not be printed later."""
    whole_characters = re.sub(_ESCAPE, lambda found: found["sound"] or "?", text)
    try:
        saved: dict[str, Any] = json.loads(whole_characters)
    except json.JSONDecodeError as error:
        place = Place(error.lineno, error.colno)
        raise mistake(place, f"this file is cut short or damaged here; {_SAVE_AGAIN}") from None
    except (RecursionError, ValueError):
        raise mistake(Place(), f"this file is damaged; {_SAVE_AGAIN}") from None
    if saved.get(_FORMAT_KEY) != FORMAT:
        fault = f"this file is not in format {FORMAT} of the answer page"
        raise mistake(Place(), f"{fault}; update answersheet, or {_SAVE_AGAIN}")
    return saved


def _in_words(filling: Filling, depth: int = 0) -> str:
    """Much as it would be typed, for a report. Nothing reads it back."""
    if filling is None or filling == []:
        return "none"
    if depth > _DEEPEST_IN_WORDS and not isinstance(filling, str):
        return json_text(filling)
    if isinstance(filling, dict):
        entries = (f"{key} = {_in_words(each, depth + 1)}" for key, each in filling.items())
        text = ", ".join(entries).replace("\n", " ")
    elif isinstance(filling, list):
        text = ", ".join(_in_words(each, depth + 1) for each in filling)
    else:
        return str(filling).strip()
    return f"[{text}]" if depth else text
