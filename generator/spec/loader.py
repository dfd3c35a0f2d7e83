"""Reading a sheet part by part, and collecting every mistake on the way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.correct import Correct
from generator.core.errors import (
    Mistakes,
    in_file,
)
from generator.core.limits import Limits
from generator.core.numbers import decimal
from generator.core.words import listing, quote
from generator.reading.attachments import Attachments
from generator.reading.fields import pairs
from generator.reading.model import Entries, Model
from generator.reading.nodes import Bounds, Items, Node, Pairs
from generator.reading.source import Source, parse
from generator.spec.asks import read_asks, unfit
from generator.spec.correct import read_correct
from generator.spec.doubts import contradiction, open_readings
from generator.spec.each import HandedKeys, handed_by, in_part
from generator.spec.inheritance import Cases, Scope
from generator.spec.keys import PartKeys, SheetKeys
from generator.spec.sheet import Part, Sheet

if TYPE_CHECKING:
    from generator.spec.images import Picture

M = TypeVar("M", bound=Model)

DEEPEST = 8
MOST_PARTS = 500

_ASK_IN_EACH = "put `ask` under `each`, since parts do not inherit it"


def load(data: bytes, path: str, limits: Limits) -> Sheet:
    """The sheet in a file's bytes. Raises `SheetError`, with all of its mistakes."""
    return read_sheet(parse(data, path, Bounds()), limits)


def read_sheet(source: Source, limits: Limits) -> Sheet:
    """The sheet in YAML that is parsed already."""
    with in_file(source.path, source.text):
        return _Loader(limits, Attachments(Path(source.path))).sheet(source)


def _given_keys(parts: Iterable[Node]) -> Iterator[str]:
    """As typed, those that these parts and the ones below add to the `given` they inherit."""
    for part in parts:
        if not isinstance(part, Pairs):
            continue
        given, below = part.get("given"), part.get("parts")
        if isinstance(given, Pairs):
            if given.get("kind"):
                continue
            yield from (key.text for key, _ in given.entries())
        if isinstance(below, Items):
            yield from _given_keys(below.items)


def _uses_solve_above(part: Part) -> bool:
    if part.keys.solve and part.keys.solve.get("algorithm"):
        return False
    return bool(part.keys.ask) or any(map(_uses_solve_above, part.parts))


def _changes_without_asking(part: Node) -> bool:
    """Whether a part has a `given` or a `solve` but no question, as if it inherited one."""
    if not isinstance(part, Pairs) or part.get("ask") or part.get("parts"):
        return False
    return bool(part.get("given") or part.get("solve"))


class _Loader:
    """Goes on after a mistake, with what could be read, so that one run reports them all."""

    def __init__(self, limits: Limits, attachments: Attachments) -> None:
        self.attachments = attachments
        self.mistakes = Mistakes()
        self.cases = Cases(limits, self.mistakes, attachments)
        self.part_count = 0

    def sheet(self, source: Source) -> Sheet:
        root = pairs(source.root, "title: ..., problems: [...]")
        keys = self.readable_keys(SheetKeys, SheetKeys.sort_keys(root, self.mistakes), root)
        scope = Scope().with_digits_of(keys)
        problems = self.parts(keys.typed.get("problems", []), (), scope, HandedKeys({}))
        sheet = Sheet(source, keys, problems, self.attachments.files)
        self.check_ids(sheet)
        self.check_points(sheet)
        self.mistakes.raise_any()
        return sheet

    def readable_keys(self, model: type[M], entries: Entries, node: Pairs) -> M:
        """A model of the keys that read well. The others are reported."""
        self.mistakes.extend(model.lacking(entries, node.place))
        return model(model.read_values(entries, self.mistakes), entries, node.place)

    def parts(
        self, nodes: list[Node], above: tuple[int, ...], scope: Scope, handed: HandedKeys
    ) -> list[Part]:
        """The parts directly under the position `above`."""
        parts = []
        for number, node in enumerate(nodes, 1):
            self.part_count += 1
            if self.part_count > MOST_PARTS or len(above) >= DEEPEST:
                fault = f"the sheet is past the limit of {MOST_PARTS} parts, nested {DEEPEST} deep"
                self.mistakes.add(node.place, f"{fault}; split or flatten it")
                self.mistakes.raise_any()
            with self.mistakes.catching():
                parts.append(self.part(pairs(node, "ask: ..."), (*above, number), scope, handed))
        return parts

    def part(
        self, node: Pairs, position: tuple[int, ...], scope: Scope, handed: HandedKeys
    ) -> Part:
        reported = len(self.mistakes.found)
        entries = handed.under(PartKeys.sort_keys(node, self.mistakes))
        if not entries and handed.is_sound and len(self.mistakes.found) == reported:
            self.mistakes.add(node.place, "this part is empty; give it `ask`, `text` or `answer`")
        keys = self.readable_keys(PartKeys, entries, node)
        # A key that could not be read may have been `given` or `solve`. Then their absence is
        # no further mistake, here or in the parts below.
        all_were_read = handed.is_sound and len(self.mistakes.found) == reported
        absence_counts = all_were_read or (handed.is_sound and bool(keys.given and keys.solve))

        has_text = scope.has_text or bool(keys.text or keys.image)
        if keys.given:
            scope = self.cases.with_given(scope, keys.given)
        scope = scope._replace(has_text=has_text).with_digits_of(keys)
        if keys.solve:
            scope = scope.with_solve(keys.solve)
        asks_too_early = self.report_early_ask(keys, scope)
        must_be_whole = (bool(keys.ask) and not asks_too_early) or not keys.parts
        case = self.cases.case(scope, must_be_whole)
        asks = read_asks(keys.ask, scope.topic, case, self.mistakes) if keys.ask else []

        if absence_counts:
            self.check_nothing_is_absent(keys, scope)
            for ask, place in asks:
                if keys.of and ask.of_meets_needs:
                    continue
                if case and (fault := unfit(ask, case, has_text)):
                    if any(_changes_without_asking(part) for part in keys.parts):
                        fault += f". If it is meant for the parts below, {_ASK_IN_EACH}"
                    whose = in_part(keys) if handed.gave(keys, "ask") else ""
                    at = ask.place_of_need(case) or place
                    self.mistakes.add(at, f"{whose}`{ask.name}` {fault}")
        elif not scope.given:
            scope = scope._replace(given_unreadable=True)
        if keys.hide_given == "arcs" and case and not case.problem.can_hide_arcs:
            fault = f"`arcs` is for a Bayes net, and this is {case.problem.noun}"
            self.mistakes.add(keys.at("hide-given"), f"{fault}; write `hide-given: true`")
        stated, computed = self.stated_answer(keys), [ask for ask, _ in asks]
        if keys.of and handed.is_sound and len(self.mistakes.found) == reported:
            from generator.spec.of import narrowed_asks  # few sheets need it

            with self.mistakes.catching():
                narrow = narrowed_asks(computed, case, keys, handed, scope)
                computed, keys = (narrow, keys) if narrow else (computed, keys.without("of"))
                for ask, place in () if narrow else asks:
                    if case and ask.of_meets_needs and (fault := unfit(ask, case, has_text)):
                        self.mistakes.add(place, f"`{ask.name}` {fault}")
        if case and computed and len(self.mistakes.found) == reported:
            self.check_answers(keys, case, stated, computed)
        if keys.each and "parts" not in keys.entries and not handed.gave(keys, "each"):
            fault = "`each` is for the parts below, and there are none"
            self.mistakes.add(keys.at("each"), f"{fault}; add `parts`, or move it up a level")
        below = self.parts(keys.parts, position, scope, handed_by(keys, self.mistakes))
        part = Part(keys, position, case, [*stated, *computed], below, self.picture(keys))
        if len(self.mistakes.found) == reported:
            self.check_solve_is_used(part, handed)
            self.check_given_is_used(part, handed)
        return part

    def check_given_is_used(self, part: Part, handed: HandedKeys) -> None:
        given = part.keys.given
        if not given or handed.gave(part.keys, "given"):
            return
        idle = [
            below.case.idle_keys([ask.name for ask in below.asks])
            for below in part.walk()
            if below.case and below.keys.ask
        ]
        for key, _ in given.entries():
            if idle and all(key.text in each for each in idle):
                self.mistakes.add(key.place, idle[0][key.text])

    def check_solve_is_used(self, part: Part, handed: HandedKeys) -> None:
        """Settings that are meant for the algorithms below would be lost without a word."""
        solve = part.keys.solve
        if not solve or handed.gave(part.keys, "solve"):
            return
        if not solve.entries() or solve.get("algorithm"):
            return
        if any(below.asks for below in part.walk()) and not _uses_solve_above(part):
            fault = "no part uses this `solve`, since naming `algorithm` starts one afresh"
            remedy = "repeat these settings beside each `algorithm`, or name one here too"
            self.mistakes.add(part.keys.at("solve"), f"{fault}; {remedy}")

    def check_answers(
        self, keys: PartKeys, case: AnyCase, stated: list[Correct], computed: list[AnyAsk]
    ) -> None:
        """Only a part with an open reading or a `correct` is solved as it is loaded."""
        self.mistakes.extend(open_readings(case, computed))
        for correct in stated:
            if fault := contradiction(correct, case, computed):
                self.mistakes.add(keys.at("correct"), fault)

    def report_early_ask(self, keys: PartKeys, scope: Scope) -> bool:
        """Whether a part asks about a `given` that only its parts complete, which is reported."""
        if not keys.ask or not scope.given:
            return False
        lacking = scope.given.model.absent(scope.given.entries)
        below = scope.given.model.names_among(_given_keys(keys.parts))
        if not lacking or not below.issuperset(lacking):
            return False
        fault = f"this part's `given` has no {listing(map(quote, lacking))}, as only its parts do"
        self.mistakes.add(keys.at("ask"), f"{fault}; {_ASK_IN_EACH}")
        return True

    def stated_answer(self, keys: PartKeys) -> list[Correct]:
        """The ask `correct`, if the part has it."""
        if keys.choices and "correct" not in keys.entries:
            key, _ = keys.entries["choices"]
            self.mistakes.add(key.place, "no option is named as the right one; add `correct`")
        choices_are_unreadable = "choices" in keys.entries and not keys.choices
        if keys.correct and not choices_are_unreadable:
            with self.mistakes.catching():
                return [read_correct(keys.correct, keys.choices)]
        return []

    def picture(self, keys: PartKeys) -> Picture | None:
        if keys.image:
            from generator.spec.images import Picture  # Pillow is slow to import

            with self.mistakes.catching():
                place = keys.at("image")
                data = self.attachments.read(keys.image, place)
                picture = Picture(data, place, keys.image_width, keys.image_alt)
                picture.check()
                return picture
        elif (keys.image_width or keys.image_alt) and "image" not in keys.entries:
            place = keys.at("image-width" if keys.image_width else "image-alt")
            self.mistakes.add(place, "there is no picture here; add `image`")
        return None

    def check_nothing_is_absent(self, keys: PartKeys, scope: Scope) -> None:
        """A question needs an instance, and a method needs both."""
        if not scope.given and not scope.given_unreadable:
            if keys.ask:
                fault = "there is nothing to ask about; add `given` here or in a part above"
                self.mistakes.add(keys.at("ask"), fault)
            elif keys.hide_given and not keys.parts:
                fault = "there is no instance to hide; add `given`, or remove `hide-given`"
                self.mistakes.add(keys.at("hide-given"), fault)
            elif scope.solves and not keys.parts:
                fault = "there is nothing to solve; add `given`, or remove `solve`"
                self.mistakes.add(scope.solves[0].place, fault)
        elif keys.solve and not keys.ask and not keys.parts:
            key, _ = keys.entries["solve"]
            self.mistakes.add(key.place, "nothing is asked of this method; add `ask`")

    def check_ids(self, sheet: Sheet) -> None:
        """Of two parts with one id, the one that typed it is at fault."""
        seen: dict[str, Part] = {}
        for part in sheet.walk():
            if not part.keys.id and not part.asks:
                continue
            earlier = seen.setdefault(part.id, part)
            if earlier is not part:
                other, culprit = (earlier, part) if part.keys.id else (part, earlier)
                fault = f"the id `{part.id}` also names the part on line {other.keys.at('id').line}"
                self.mistakes.add(culprit.keys.at("id"), f"{fault}; rename one")

    def check_points(self, sheet: Sheet) -> None:
        for part in sheet.walk():
            own = part.keys.points
            below = sum(child.points or 0 for child in part.parts)
            if own is not None and below > own:
                fault = f"this is worth {decimal(own)}, but its parts add up to {decimal(below)}"
                remedy = "correct the points, or remove this total"
                self.mistakes.add(part.keys.at("points"), f"{fault}; {remedy}")
