"""Going down an answers file once, and handing each question its text as it was typed."""

from __future__ import annotations

import re

from generator.answers.grids import is_mark
from generator.answers.tokens import tokens_of
from generator.classroom.papers.headings import Headings
from generator.classroom.papers.keys import KeyFinder, KeyMeaning
from generator.classroom.papers.lines import (
    Line,
    entries_of,
    is_value,
    joined,
    unquoted,
    without_comments,
)
from generator.classroom.papers.paper import Paper, Typed, stands_for_a_drawing
from generator.classroom.papers.signatures import signed
from generator.contract.ask import AnyAsk
from generator.core.errors import Mistake
from generator.core.words import closest, quote, suggest
from generator.reading.nodes import Scalar
from generator.spec.sheet import Part

# A shorter key, such as a variable, resembles an ask only by chance.
_SHORTEST_MISSPELLING = 4
_DEEPEST = 10  # headings inside one another
_MOST_STRAYS = 1000
_MAYBE_A_COMMENT = r"\s*# *(?P<word>[^\W\d]{2,}).*"


class _Open:
    """A key, with the lines that belong to it so far. A stray key has no `meaning`."""

    def __init__(self, line: Line, key: str, first: str, meaning: KeyMeaning | None) -> None:
        self.line = line
        self.key = key
        self.first = first
        self.meaning = meaning
        self.has_value = is_value(first)
        self.below: list[Line] = []
        self.has_lines = False  # other than blank ones and comments
        self.doubt = ""

    @property
    def role(self) -> str:
        return self.meaning.role if self.meaning else "stray"


class Sorter:
    """Keeps each key's text as an answer, a writing, a fact about the student, or a stray.

    A line belongs to the key above it if it is indented further, unless it is plainly a key itself.
    """

    def __init__(self, headings: Headings, uses_ids: bool, has_comments: bool) -> None:
        self.keys = KeyFinder(headings, uses_ids)
        self.has_comments = has_comments
        self.open: _Open | None = None
        self.about_the_student: list[tuple[Scalar, str]] = []
        self.answers: dict[tuple[str, str], list[Typed]] = {}
        self.writings: dict[str, list[str]] = {}
        self.strays: list[Mistake] = []

    def paper(self, path: str) -> Paper:
        """A bare answer counts only for a question that has no other."""
        self.close()
        answers = {
            question: [each for each in typed if not each.is_bare] or typed
            for question, typed in self.answers.items()
        }
        writings = {part: "\n\n".join(texts) for part, texts in self.writings.items()}
        paper = Paper(path, "", answers, sorted(self.strays), writings=writings)
        return signed(paper, self.about_the_student)

    def take(self, line: Line) -> None:
        is_idle = not line.text or line.is_fence or (line.is_comment and self.has_comments)
        if is_idle:
            if self.open and self._keeps_idle(self.open, line):
                self.open.below.append(line)
            return
        key, value, meaning = self.keys.read(line)
        if self.open and self._continues(self.open, line, key, value, meaning):
            self.open.below.append(line)
            self.open.has_lines = True
            return
        is_in_line = self.open and line.indent == self.open.line.indent
        if self.open and is_in_line and not meaning and not self._is_misspelt(key):
            self.open.doubt = f"line {line.place.line} may belong to it; indent that line if so"
        self.start(line, key or line.text, value, meaning)

    def start(
        self, line: Line, key: str, value: str, meaning: KeyMeaning | None, doubt: str = ""
    ) -> None:
        self.close()
        self.keys.enter(line, meaning, is_value(value))
        self.open = _Open(line, key, value, meaning)
        self.open.doubt = doubt
        if not meaning:
            self._stray(line, key)

    def _keeps_idle(self, above: _Open, line: Line) -> bool:
        """The comments of a blank form stand straight under a heading, or in line with a key."""
        is_of_form = above.role == "heading" and not (above.has_lines or above.first[:1] == "|")
        return not line.text or (line.indent > above.line.indent and not is_of_form)

    def _continues(
        self, above: _Open, line: Line, key: str, value: str, meaning: KeyMeaning | None
    ) -> bool:
        is_deeper = line.indent > above.line.indent
        if not above.meaning:
            return is_deeper and not (above.has_value and meaning)
        role, part, _ = above.meaning
        if role == "student":
            return is_deeper and not meaning
        has_text = above.first.startswith(("|", ">")) or above.has_value or above.has_lines
        if role == "heading" and not has_text:
            return not meaning and self._may_be_bare(part, key, is_deeper)
        if role == "writing" or part.id in self.keys.headings.essays:
            return is_deeper or not meaning or (not key and not self.keys.headings.find(line.text))
        if is_deeper:
            is_whole = above.has_value and not above.first.startswith(("{", "["))
            return not (is_whole and _is_plainly_a_key(meaning, value))
        if line.indent < above.line.indent:
            return False
        # A list may stand in line with its key, and so may numbered steps.
        if above.has_value:
            return not key and not meaning
        is_step = above.line.indent > 0 and key.isdigit()
        return is_step or not (meaning or self._is_misspelt(key))

    def _may_be_bare(self, part: Part, key: str, is_deeper: bool) -> bool:
        """Whether a line under a heading that is no key may be the part's own text."""
        if not key or part.id in self.keys.headings.essays:
            return True
        has_one_ask = len(_typed_asks(part)) == 1 and not part.parts
        return is_deeper and has_one_ask and not self._is_misspelt(key)

    def _is_misspelt(self, key: str) -> bool:
        asks = self.keys.part.asks if self.keys.part else []
        return len(key) >= _SHORTEST_MISSPELLING and bool(closest(key, (ask.name for ask in asks)))

    def close(self) -> None:
        done, self.open = self.open, None
        if not done or not done.meaning:
            return
        role, part, ask = done.meaning
        text = joined(done.first, done.below)
        if role in ("heading", "student") and self._took_entries(done, part, text):
            return
        if role == "student":
            if fact := self._answer_in(text):
                self.about_the_student.append((Scalar(done.line.place, done.key), fact))
        elif role == "writing" or (role == "heading" and part.id in self.keys.headings.essays):
            is_block = not done.has_value
            self._keep_writing(part, unquoted(joined("|", done.below) if is_block else text))
        elif ask:
            self._keep_answer(done, part, ask, text)
        else:
            self._keep_bare_answer(done, part, text)

    def _took_entries(self, done: _Open, part: Part, text: str) -> bool:
        """`1.2: {cost: 3, path: SABG}` is as if its entries were lines under the heading."""
        if not text.startswith("{") or len(self.keys.above) > _DEEPEST:
            return False
        entries = list(entries_of(done.line._replace(text=self._answer_in(text))))
        keys = [self.keys.read(entry) for entry in entries[:_DEEPEST]]
        is_part = any(meaning or self._is_misspelt(key) for key, _, meaning in keys)
        if not is_part and (done.role == "student" or not part.parts):
            return False
        for entry in entries:
            self.start(entry, *self.keys.read(entry))
        self.close()
        return True

    def _answer_in(self, text: str) -> str:
        return unquoted((without_comments(text) if self.has_comments else text).strip())

    def _keep_writing(self, part: Part, text: str) -> None:
        if text:
            self.writings.setdefault(part.id, []).append(text)

    def _keep_bare_answer(self, done: _Open, part: Part, text: str) -> None:
        """An answer straight after a heading will do if the part asks for only one."""
        asks = _typed_asks(part)
        if len(asks) == 1:
            self._keep_answer(done, part, asks[0], text)
        elif self._answer_in(text):
            for ask in asks:
                self._keep_answer(done, part, ask, text, is_bare=True)
            if not asks and any(below.asks for below in part.walk()):
                self._stray(done.line, done.key)

    def _keep_answer(
        self, done: _Open, part: Part, ask: AnyAsk, text: str, is_bare: bool = False
    ) -> None:
        """A blank is none, though its key shows that the file is for this sheet."""
        typed = self.answers.setdefault((part.id, ask.name), [])
        answer = self._answer_in(text)
        if answer and "#" in text and not text.startswith(("'", '"')) and self.has_comments:
            answer = _with_walls(text, part, ask) or answer
        if not answer:
            return
        typed.append(Typed(answer, done.line.place, is_bare, done.doubt))
        if not is_bare and stands_for_a_drawing(ask, typed[-1]):
            self._keep_writing(part, answer)

    def _stray(self, line: Line, key: str) -> None:
        """Report a key that is no ask of its part, or with no part above it, no heading."""
        if len(self.strays) >= _MOST_STRAYS:
            return
        part = self.keys.above[-1].part if self.keys.above else None
        if part and part.asks:
            fault = f"part {part.id} does not ask for {quote(key)}"
            remedy = suggest(key, (ask.name for ask in part.asks))
        else:
            fault = f"the sheet asks nothing under {quote(key)}"
            remedy = suggest(key, self.keys.headings.with_asks)
        self.strays.append(Mistake(line.place, f"{fault}; {remedy}"))


def _is_plainly_a_key(meaning: KeyMeaning | None, value: str) -> bool:
    """`id: 4` and `2: 7` may as well be lines of an answer."""
    if not meaning or meaning.role == "student":
        return False
    return meaning.role != "heading" or not is_value(value)


def _typed_asks(part: Part) -> list[AnyAsk]:
    """The asks that a bare answer could be for. A drawn one counts only if all are drawn."""
    return [ask for ask in part.asks if ask.drawn == "never"] or part.asks


def _with_walls(text: str, part: Part, ask: AnyAsk) -> str:
    """In a grid with walls, a `#` starts a comment only before a word that no cell could hold.

    Empty for any other answer.
    """
    with part.solving():
        shape = next(ask.shape(case) for each, case in part.questions() if each is ask)

    def kept(comment: re.Match[str]) -> str:
        word = tokens_of(comment["word"])
        return comment[0] if shape.mentions(word) or is_mark(word) else ""

    return re.sub(_MAYBE_A_COMMENT, kept, text).strip() if shape.has_walls else ""
