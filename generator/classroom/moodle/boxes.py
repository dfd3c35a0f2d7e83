"""Moodle's box for each input that holds no other, with all that it accepts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from math import ceil, prod

from markupsafe import escape

from generator.backends.html.text import to_html
from generator.classroom.moodle import typed
from generator.classroom.moodle.cloze import (
    Alternative,
    BoxKind,
    BoxRole,
    ClozeBox,
    literally,
    widest,
)
from generator.classroom.moodle.options import UNUSED, none_tick
from generator.classroom.moodle.probing import AnswerProbe, FillingPath, NeedsAPerson
from generator.core.numbers import parse_number
from generator.core.words import plain
from generator.document.inputs import (
    Fields,
    Filling,
    Growing,
    Input,
    Menu,
    NumberBox,
    TextBox,
    Ticks,
)
from generator.document.prose import Text

MOST_OPTIONS_IN_A_BOX = 128

# Moodle sets ticks abreast in a row that cannot wrap.
_MOST_TICKS_ABREAST, _MOST_CHARACTERS_ABREAST = 8, 36
_FEW_PLAIN_WORDS = r"[\w'’*.+]+(?:[ -][\w'’*.+]+){0,2}"
_WORDS_FOR = {"pruned": ("x", "pruned", "-")}

Tick = tuple[Filling, Text]  # an item of a set, and its label


class BoxMaker:
    """Makes the boxes of one answer. Where the right filling has nothing, a box is spare."""

    def __init__(self, probe: AnswerProbe) -> None:
        self.probe = probe
        # Which of a name's spellings are read as that name, by their positions.
        self._readable: dict[tuple[TextBox, int], list[int]] = {}

    def menu(self, menu: Menu, path: FillingPath, may_be_unused: bool) -> ClozeBox:
        _refuse_too_many(len(menu.options))
        right = self.probe.at(path)
        alternatives = []
        for value, label in menu.options:
            is_right = right is not None and (value == right or self.probe.accepts(path, value))
            alternatives.append(Alternative(escape(plain(str(label))), 100 if is_right else 0))
        if right is not None and not any(each.percent for each in alternatives):
            raise NeedsAPerson("its menus cannot hold the answer")
        if may_be_unused or len(alternatives) == 1 or (right is None and path):
            alternatives.append(Alternative(UNUSED, 100 if right is None else 0))
        role: BoxRole = "value"
        if right is None or all(each.percent for each in alternatives):
            role = "spare"
        elif all(each.percent for each in alternatives[: len(menu.options)]):
            role = "signal"
        return ClozeBox("MULTICHOICE", tuple(alternatives), role)

    def buttons(self, choices: Ticks) -> ClozeBox:
        """For a multiple choice that has one right option."""
        alternatives = (
            Alternative(to_html(label), 100 if value in self.probe.right else 0)
            for value, label in choices.options
        )
        return ClozeBox("MULTICHOICE_V", tuple(alternatives))

    def ticks(self, input: Ticks | Growing, path: FillingPath, may_be_unused: bool) -> ClozeBox:
        """Wrong ticks cancel right ones as they do for us, so that to tick all earns nothing."""
        ticks = self._ticks_for(input, path)
        right = self.probe.at(path)
        percents = [-100] * len(ticks) if not right else self._percents(ticks, path)
        alternatives = [
            Alternative(to_html(label), percent)
            for (_, label), percent in zip(ticks, percents, strict=True)
        ]
        if none := none_tick(input):
            alternatives.append(Alternative(escape(none), 100 if right == [] else -100))
        if may_be_unused or right is None:
            alternatives.append(Alternative(UNUSED, 100 if right is None else -100))
        characters = len(none) + sum(len(str(label)) for _, label in ticks)
        is_short = len(ticks) <= _MOST_TICKS_ABREAST and characters <= _MOST_CHARACTERS_ABREAST
        kind: BoxKind = "MULTIRESPONSE_H" if is_short else "MULTIRESPONSE"
        return ClozeBox(kind, tuple(alternatives), "spare" if right is None else "value")

    def _percents(self, ticks: list[Tick], path: FillingPath) -> list[int]:
        """A tick that makes no difference, as one below a pruned node, earns and costs nothing."""
        right = self.probe.at(path)
        if not all(any(item == value for value, _ in ticks) for item in right):
            raise NeedsAPerson("its ticks cannot hold the answer")
        if any(right.count(item) > 1 for item in right):
            raise NeedsAPerson("it lists something twice, which ticks cannot show")
        wrong = [
            value
            for value, _ in ticks
            if value not in right and not self.probe.accepts(path, [*right, value])
        ]
        found = sum(value in right for value, _ in ticks)
        cost = ceil(100 / max(1, min(found, len(wrong))))
        return [100 if value in right else -cost if value in wrong else 0 for value, _ in ticks]

    def _ticks_for(self, input: Ticks | Growing, path: FillingPath) -> list[Tick]:
        if isinstance(input, Ticks):
            _refuse_too_many(len(input.options))
            return [(value, label) for value, label in input.options]
        ticks = list(_possible_items(input.item))
        if isinstance(input.item, Menu):
            return ticks
        if self.probe.at(path) is None:
            raise NeedsAPerson("it has lists within a list")
        # Two items may mean the same, as the two ways round of an edge do.
        by_meaning: dict[object, Tick] = {}
        for tick in ticks:
            by_meaning.setdefault(self.probe.meaning(path, [tick[0]]), tick)
        by_meaning.pop(None, None)
        for item in self.probe.at(path):
            meaning = self.probe.meaning(path, [item])
            if meaning in by_meaning:
                by_meaning[meaning] = item, by_meaning[meaning][1]
        return list(by_meaning.values())

    def number(self, box: NumberBox, path: FillingPath) -> ClozeBox:
        """If a word may be typed, Moodle must compare texts, whether or not one is right."""
        right = self.probe.at(path)
        if box.words or box.may_be_bound:
            return self._number_as_text(path)
        if right is None:
            return ClozeBox("NUMERICAL", (Alternative("0"),), "spare")
        accepts = partial(self.probe.accepts, path)
        return ClozeBox("NUMERICAL", tuple(typed.numerical(right, accepts)))

    def _number_as_text(self, path: FillingPath) -> ClozeBox:
        right = self.probe.at(path)
        if right is None:
            return _spare_text()
        patterns: list[str] = []
        for text in (right, *self.probe.others_at(path)):
            spellings = typed.number_spellings(text, partial(self.probe.accepts, path))
            patterns += _WORDS_FOR.get(text, spellings)
        return _short_answer(patterns)

    def text(self, box: TextBox, path: FillingPath) -> ClozeBox:
        """A name that has a pattern, or else an author's short answer."""
        right = self.probe.at(path)
        if right is None:
            return _spare_text()
        if box.pattern and "," in right and "/" in right:
            raise NeedsAPerson("it has fractions in brackets, which can be typed in many ways")
        if box.pattern:
            return _short_answer(map(literally, self._spellings(box, right, path)))
        if parse_number(right) is not None:
            return widest(self._number_as_text(path))
        stated = str(self.probe.question.value)
        if not re.fullmatch(_FEW_PLAIN_WORDS, stated):
            raise NeedsAPerson("it can be worded in many ways")
        candidates = typed.phrase_spellings(stated)
        accepted = (each for each in candidates if self.probe.accepts(path, each))
        return widest(_short_answer(map(literally, [stated, *accepted])))

    def _spellings(self, box: TextBox, right: str, path: FillingPath) -> list[str]:
        candidates = typed.name_spellings(right)
        key = box, len(candidates)
        if key not in self._readable:
            verdicts = {each: self.probe.accepts(path, each) for each in set(candidates)}
            self._readable[key] = [at for at, each in enumerate(candidates) if verdicts[each]]
        return [candidates[position] for position in self._readable[key]]


def or_unused(box: ClozeBox) -> ClozeBox:
    """The same box, which it is also right to mark as not needed. That takes no work."""
    if box.kind == "NUMERICAL":
        raise NeedsAPerson("its last step may be left out, and Moodle cannot mark an empty box")
    if box.kind == "SHORTANSWER":
        return ClozeBox(box.kind, box.alternatives + _spare_text().alternatives, "signal")
    *options, unused = box.alternatives
    role: BoxRole = "spare" if all(each.percent for each in options) else "signal"
    return ClozeBox(box.kind, (*options, unused._replace(percent=100)), role)


def or_none(menu: ClozeBox, none: str, is_right: bool) -> ClozeBox:
    """The same menu, with one more option to say that there is no answer."""
    if not is_right:
        role = "signal" if menu.role == "spare" else menu.role
        return ClozeBox(menu.kind, (*menu.alternatives, Alternative(escape(none), 0)), role)
    wrong = (each._replace(percent=0) for each in menu.alternatives)
    return ClozeBox(menu.kind, (*wrong, Alternative(escape(none))))


def _spare_text() -> ClozeBox:
    return _short_answer(["-", UNUSED])._replace(role="spare")


def _short_answer(patterns: Iterable[str]) -> ClozeBox:
    return ClozeBox("SHORTANSWER", tuple(map(Alternative, dict.fromkeys(patterns))))


def _possible_items(item: Input) -> Iterator[Tick]:
    """All that an item of a set could be."""
    if isinstance(item, Menu):
        _refuse_too_many(len(item.options))
        yield from ((value, label) for value, label in item.options)
        return
    slots = item.slots if isinstance(item, Fields) else ()
    menus = [slot.input for slot in slots if isinstance(slot.input, Menu)]
    if not menus or len(menus) < len(slots):
        raise NeedsAPerson("its items are typed in any order, and Moodle would take only one order")
    _refuse_too_many(prod(len(menu.options) for menu in menus))
    for options in product(*(menu.options for menu in menus)):
        chosen = list(zip(slots, options, strict=True))
        label = " ".join(f"{slot.label} {option.label}" for slot, option in chosen)
        if all(slot.key == slot.label for slot in slots):  # they are names, and not our words
            label = ", ".join(f"{slot.label} = {option.label}" for slot, option in chosen)
        yield {slot.key: option.value for slot, option in chosen}, f"({label})"


def _refuse_too_many(options: int) -> None:
    if options > MOST_OPTIONS_IN_A_BOX:
        raise NeedsAPerson(f"a box would have over {MOST_OPTIONS_IN_A_BOX} options")
