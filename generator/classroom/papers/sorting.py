"""Sorting the entries of an answers file under the questions that they answer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from generator.classroom.papers.headings import Headings
from generator.classroom.papers.keys import ask_named, is_key_of, is_writing
from generator.classroom.papers.paper import Paper, Typed, is_remark
from generator.classroom.papers.salvage import is_broken
from generator.classroom.papers.signatures import is_about_the_student, signed
from generator.classroom.variant_names import variant_number
from generator.contract.ask import AnyAsk
from generator.contract.notation import Unreadable, as_text
from generator.core.errors import Mistake
from generator.core.records import NamedTuple
from generator.core.words import closest, fold, quote, suggest
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from generator.spec.sheet import Part

# `3` or `step 3`.
_STEP = r"(?i)(?:step ?)?\d+"
# A shorter key, such as a variable, resembles an ask only by chance.
_SHORTEST_MISSPELLING = 4


class _Entry(NamedTuple):
    """A key of the file, with all that stands under it.

    It `is_guess` if its heading, or one above it, names a part only loosely.
    """

    key: Scalar
    value: Node
    is_guess: bool = False


class _Section(NamedTuple):
    """A part, and its heading as the file spells it, with those of the parts above."""

    heading: str
    part: Part


def sorted_paper(
    path: str, root: Pairs, headings: Headings, writings: Iterable[tuple[str, str]]
) -> Paper:
    """The paper that a file's entries make, with the writings that were taken out of them."""
    keys = [key.text for key, _ in root.entries() if not is_about_the_student(key.text, headings)]
    sorter = _Sorter(headings, uses_ids=all(key in headings.by_id for key in keys))
    sorter.sort_file(root)
    by_part: dict[str, list[str]] = {}
    for part, text in [*writings, *sorter.writings]:
        if text:
            by_part.setdefault(part, []).append(text)
    joined = {part: "\n\n".join(texts) for part, texts in by_part.items()}
    paper = Paper(path, "", sorter.answers, sorted(sorter.strays), writings=joined)
    return signed(paper, sorter.about_the_student)


class _Sorter:
    """Goes down a file, and keeps each entry as an answer, as the student's name or as a stray."""

    def __init__(self, headings: Headings, uses_ids: bool) -> None:
        self.headings = headings
        self.uses_ids = uses_ids
        self.about_the_student: list[tuple[Scalar, str]] = []
        self.answers: dict[tuple[str, str], list[Typed]] = {}
        self.strays: list[Mistake] = []
        self.writings: list[tuple[str, str]] = []
        # These count only for a question that has no other answer.
        self.guesses: list[tuple[tuple[str, str], Scalar, Typed]] = []
        # A stack, since a file may nest deeper than Python may recurse.
        self.unsorted: list[tuple[_Entry, _Section | None]] = []
        # The part under the last heading, which owns an ask that has lost its indent.
        self.latest = headings.only_part

    def sort_file(self, root: Pairs) -> None:
        self.put_next(_entries(root), section=None)
        while self.unsorted:
            entry, section = self.unsorted.pop()
            self.sort(entry, section)
        self.settle_guesses()

    def settle_guesses(self) -> None:
        answered = {question for question, typed in self.answers.items() if typed}
        needless: dict[Scalar, str] = {}
        for question, key, typed in self.guesses:
            if question in answered:
                needless[key] = question[0]
            else:
                self.answers[question].append(typed)
        for key, part in needless.items():
            fault = f"{quote(key.text)} is passed over, as part {part} is answered elsewhere"
            remedy = "if it belongs to the answer above, indent it further"
            self.strays.append(Mistake(key.place, f"{fault}; {remedy}"))

    def put_next(self, entries: list[_Entry], section: _Section | None) -> None:
        """Have these sorted, in order, before any that are waiting."""
        self.unsorted += [(entry, section) for entry in reversed(entries)]

    def part_named(self, heading: str) -> Part | None:
        return self.headings.find(heading, self.uses_ids)

    def sort(self, entry: _Entry, section: _Section | None) -> None:
        """A key that could be either is an ask within a section, and a heading outside one."""
        key = entry.key.text
        part = self.part_named(_full_heading(key, section))
        owner = _part_with_asks(section) or self.latest
        if section and section.part.id in self.headings.essays and is_writing(key, section.part):
            self.keep_writing(section.part, entry.value)
        elif owner and is_key_of(key, owner) and (section or not part):
            self.sort_own_key(owner, key, entry)
        elif not section and self.says_whose(entry, part):
            self.note_student(entry)
        elif part:
            self.sort_section(_Section(_full_heading(key, section), part), entry)
        else:
            self.sort_unusual(entry, section)

    def sort_own_key(self, part: Part, key: str, entry: _Entry) -> None:
        if ask := ask_named(key, part):
            self.record(part, ask, entry)
        else:
            self.keep_writing(part, entry.value)

    def keep_writing(self, part: Part, value: Node) -> None:
        with suppress(Unreadable):
            self.writings.append((part.id, as_text(value)))

    def says_whose(self, entry: _Entry, part: Part | None) -> bool:
        """`part` is the one whose heading the key could be too."""
        if part and isinstance(entry.value, Pairs):
            return False
        return is_about_the_student(entry.key.text, self.headings)

    def sort_unusual(self, entry: _Entry, section: _Section | None) -> None:
        """An entry whose key is neither an ask nor a heading, as it stands."""
        key = entry.key.text
        joined = self.headings.with_key(_full_heading(key, section), self.uses_ids)
        if joined:
            self.sort_own_key(*joined, entry)
            return
        part = self.loosely_named(key)
        if part:
            latest = self.latest
            self.sort_section(_Section(key, part), entry._replace(is_guess=True))
            if _is_one_text(entry.value):
                self.latest = latest
        elif not section and _names_a_variant(entry):
            self.about_the_student.append((entry.key._replace(text="variant"), key))
        else:
            self.stray(entry, _part_with_asks(section))

    def loosely_named(self, heading: str) -> Part | None:
        """The part whose heading has lost its problem's number, or gained an indent or words."""
        sibling = self.headings.beside(heading, self.latest) if self.latest else None
        return sibling or self.part_named(heading) or self.headings.with_more_words(heading)

    def sort_section(self, section: _Section, entry: _Entry) -> None:
        """What stands under a part's heading: further keys, or else a bare answer."""
        part = section.part
        self.latest = _part_with_asks(section)
        if not isinstance(entry.value, Pairs) or _is_bare_answer(entry.value, part):
            self.sort_bare_answer(part, entry)
            return
        entries = _entries(entry.value)
        if part.asks:
            entries = _with_steps_gathered(entries)
        self.put_next([each._replace(is_guess=entry.is_guess) for each in entries], section)

    def sort_bare_answer(self, part: Part, entry: _Entry) -> None:
        """An answer straight after a heading will do if the part asks for only one."""
        asks = _typed_asks(part)
        if len(asks) == 1:
            self.record(part, asks[0], entry)
        elif is_blank(entry.value):
            return
        elif asks:
            for ask in asks:
                self.record(part, ask, entry, is_bare=True)
        elif part.id in self.headings.essays:
            self.keep_writing(part, entry.value)
        elif any(below.asks for below in part.walk()):
            self.stray(entry, None)

    def note_student(self, entry: _Entry) -> None:
        """Keep what is not blank. `student` may hold the name and the id, as in a sheet."""
        for key, value, _ in _entries(entry.value) if isinstance(entry.value, Pairs) else [entry]:
            words = value.items if isinstance(value, Items) else [value]
            text = " ".join(word.text for word in words if isinstance(word, Scalar)).strip()
            if text:
                self.about_the_student.append((key, text))

    def record(self, part: Part, ask: AnyAsk, entry: _Entry, is_bare: bool = False) -> None:
        """Keep an answer. A blank is none, though its key shows that the file is for this sheet."""
        question = part.id, ask.name
        self.answers.setdefault(question, [])
        if is_blank(entry.value):
            return
        if not is_bare and _stands_for_a_drawing(ask, entry.value):
            self.keep_writing(part, entry.value)
        fault = "its brackets do not pair up" if is_broken(entry.value) else ""
        typed = Typed(entry.value, entry.key.place.line, fault, is_bare, entry.key.place.column)
        if entry.is_guess or is_bare:
            self.guesses.append((question, entry.key, typed))
        else:
            self.answers[question].append(typed)

    def stray(self, entry: _Entry, part: Part | None) -> None:
        """Report a key that is no ask of this part, or with no part, one that is no heading."""
        key = entry.key
        if part:
            fault = f"part {part.id} does not ask for {quote(key.text)}"
            remedy = suggest(key.text, (ask.name for ask in part.asks))
        else:
            if not _is_one_text(entry.value):
                self.latest = None
            fault = f"the sheet asks nothing under {quote(key.text)}"
            remedy = suggest(key.text, self.headings.with_asks)
        self.strays.append(Mistake(key.place, f"{fault}; {remedy}"))


def _is_one_text(value: Node) -> bool:
    """If so, its key is no heading of the lines that follow."""
    return isinstance(value, Scalar) and not is_blank(value)


def _stands_for_a_drawing(ask: AnyAsk, node: Node) -> bool:
    return isinstance(node, Scalar) and (ask.is_drawn or (ask.may_be_drawn and is_remark(node)))


def _names_a_variant(entry: _Entry) -> bool:
    """Whether an entry is just `Variant 7:`."""
    key = entry.key.text
    return is_blank(entry.value) and fold(key).startswith("v") and variant_number(key) is not None


def _entries(node: Pairs) -> list[_Entry]:
    return [_Entry(key, value) for key, value in node.entries()]


def _full_heading(key: str, section: _Section | None) -> str:
    """`2 (b)`, for the key `(b)` under the heading `2`."""
    above = section.heading if section else ""
    return f"{above} {key}".strip()


def _part_with_asks(section: _Section | None) -> Part | None:
    """A section's part, unless that only holds other parts or words."""
    if section and section.part.asks:
        return section.part
    return None


def _typed_asks(part: Part) -> list[AnyAsk]:
    """The asks that a bare answer could be for. A drawn one counts only if all are drawn."""
    return [ask for ask in part.asks if not (ask.is_drawn or ask.may_be_drawn)] or part.asks


def _is_bare_answer(mapping: Pairs, part: Part) -> bool:
    """Whether a mapping under a heading is itself the part's one answer, as `{A: 1}` may be."""
    if len(_typed_asks(part)) != 1:
        return False
    return not any(part.parts or _resembles_ask(key.text, part) for key, _ in mapping.entries())


def _resembles_ask(key: str, part: Part) -> bool:
    """Whether a key is one of a part's asks, or a misspelling of one."""
    if is_key_of(key, part):
        return True
    meant = closest(key, (ask.name for ask in part.asks))
    return len(key) >= _SHORTEST_MISSPELLING and meant is not None


def _with_steps_gathered(entries: list[_Entry]) -> list[_Entry]:
    """Numbered steps belong to a blank key above them, even if they are not indented under it."""
    gathered: list[_Entry] = []
    steps: Pairs | None = None
    for key, value, _ in entries:
        if steps is not None and re.fullmatch(_STEP, key.text):
            steps.own.append((key, value))
            gathered[-1] = gathered[-1]._replace(value=steps)
        else:
            gathered.append(_Entry(key, value))
            steps = Pairs(key.place, [], []) if is_blank(value) else None
    return gathered
