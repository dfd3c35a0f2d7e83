"""Reading a sheet: pass `given` and `solve` down to the parts, and collect every mistake on the way."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from generator.core.errors import MOST_MISTAKES, Mistakes, Place, in_file
from generator.core.limits import Limits
from generator.core.numbers import decimal
from generator.core.words import listing
from generator.reading.fields import pairs
from generator.reading.model import Entries, Model
from generator.reading.source import Bounds, Node, Pairs, Source, parse
from generator.spec.keys import ASK, KIND, PartKeys, SheetKeys
from generator.spec.sheet import Part, Sheet
from generator.topic.base import Ask, Case, Family, Method
from generator.topic.instance import Instance
from generator.topics import FAMILIES
from generator.topics.kinds import KINDS

M = TypeVar("M", bound=Model)

DEEPEST = 8
MOST_PARTS = 500


class Layer(NamedTuple):
    """A `given` or a `solve`, as built up so far. `sound` is false once a mistake was reported in it."""

    model: type[Any]
    entries: Entries
    values: dict[str, Any]
    place: Place
    sound: bool = True

    def key(self) -> tuple[object, ...]:
        return self.model, frozenset((name, id(node)) for name, (_, node) in self.entries.items())


class Scope(NamedTuple):
    """What a part inherits. `solves` waits as YAML until a `given` tells which family reads it."""

    given: Layer | None = None
    solves: tuple[Pairs, ...] = ()
    lost: bool = False  # the kind is unknown, and that has been reported


def load(data: bytes, path: str, limits: Limits) -> Sheet:
    return read_sheet(parse(data, path, Bounds()), limits)


def read_sheet(source: Source, limits: Limits) -> Sheet:
    with in_file(source.path, source.text):
        return _Loader(limits).sheet(source)


class _Loader:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.mistakes = Mistakes()
        self.models: dict[Hashable, Any] = {}  # parts with the same `given` or `solve` share one
        self.cases: dict[Hashable, Case] = {}
        self.parts = 0

    def sheet(self, source: Source) -> Sheet:
        keys = self.lenient(SheetKeys, pairs(source.root, "title: ..., problems: [...]"))
        problems = self.read_parts(keys.typed.get("problems", []), (), Scope())
        sheet = Sheet(source, keys, problems)
        self.check_ids(sheet)
        self.check_points(sheet)
        self.mistakes.raise_any()
        return sheet

    def lenient(self, model: type[M], node: Pairs) -> M:
        """A model of the keys that read well, so that the rest of the sheet still gets checked."""
        entries = model.sort_keys(node, self.mistakes)
        self.mistakes.extend(model.lacking(entries, node.place))
        return model(model.read_values(entries, self.mistakes), entries, node.place)

    def read_parts(self, nodes: list[Node], position: tuple[int, ...], scope: Scope) -> list[Part]:
        parts = []
        for number, node in enumerate(nodes, 1):
            self.parts += 1
            if self.parts > MOST_PARTS or len(position) >= DEEPEST:
                limit = f"{MOST_PARTS} parts, nested {DEEPEST} deep"
                self.mistakes.add(
                    node.place, f"the sheet is past the limit of {limit}; split or flatten it"
                )
                self.mistakes.raise_any()
            with self.mistakes.catching():
                parts.append(self.read_part(pairs(node, "ask: ..."), (*position, number), scope))
        return parts

    def read_part(self, node: Pairs, position: tuple[int, ...], scope: Scope) -> Part:
        reported = len(self.mistakes.found)
        keys = self.lenient(PartKeys, node)
        # A misspelt `given` or `solve` would otherwise be reported again as missing, in every part below.
        garbled = len(self.mistakes.found) > reported and not {"given", "solve"} <= set(keys.typed)
        if keys.given:
            scope = self.with_given(scope, keys.given)
        if keys.solve:
            scope = scope._replace(
                solves=(keys.solve,) if keys.solve.get("algorithm") else (*scope.solves, keys.solve)
            )
        used = bool(keys.ask) or not keys.parts
        case = self.case(scope, used)
        if not scope.given and not scope.lost and not garbled:
            if keys.ask:
                self.mistakes.add(
                    keys.at("ask"),
                    "there is nothing to ask about; add `given` here or in a part above",
                )
            elif scope.solves and used:
                self.mistakes.add(
                    scope.solves[0].place,
                    "there is nothing to solve; add `given`, or remove `solve`",
                )
        elif keys.solve and used and not keys.ask and "ask" not in keys.entries and not garbled:
            self.mistakes.add(
                keys.entries["solve"][0].place, "nothing is asked of this method; add `ask`"
            )
        if not node.own and not node.merged:
            self.mistakes.add(node.place, "this part is empty; give it `ask`, `text` or `answer`")
        asks = (
            self.asks(keys, FAMILIES[scope.given.model.family], case, garbled)
            if scope.given
            else []
        )
        below = scope._replace(lost=scope.lost or (garbled and not scope.given))
        return Part(keys, position, case, asks, self.read_parts(keys.parts, position, below))

    def extend(self, layer: Layer, node: Pairs) -> Layer:
        reported = len(self.mistakes.found)
        entries = layer.model.sort_keys(node, self.mistakes)
        values = layer.model.read_values(entries, self.mistakes)
        sound = layer.sound and len(self.mistakes.found) == reported
        kept = {name: value for name, value in layer.values.items() if name not in entries}
        return Layer(
            layer.model, {**layer.entries, **entries}, {**kept, **values}, layer.place, sound
        )

    def with_given(self, scope: Scope, node: Pairs) -> Scope:
        if kind := node.get("kind"):
            with self.mistakes.catching():
                model = KINDS[KIND.read(kind)]
                same_family = not scope.given or scope.given.model.family == model.family
                return Scope(
                    self.extend(Layer(model, {}, {}, node.place), node),
                    scope.solves if same_family else (),
                )
            return Scope(lost=True)
        if scope.given:
            return scope._replace(given=self.extend(scope.given, node))
        if not scope.lost:
            self.mistakes.add(
                node.place, f"`given` needs a `kind`; add one of {listing(KINDS, 'or')}"
            )
        return Scope(lost=True)

    def complete(self, layer: Layer, used: bool) -> Any:
        """The layer's model, if it is whole and right. A part that only passes it down may leave keys to others."""
        if lacking := layer.model.lacking(layer.entries, layer.place):
            self.mistakes.extend(lacking if used and layer.sound else [])
            return None
        if len(layer.values) < len(layer.entries):
            return None
        if layer.key() not in self.models:
            model = layer.model(layer.values, layer.entries, layer.place)
            self.models[layer.key()] = model, list(islice(model.check(), MOST_MISTAKES + 1))
        model, faults = self.models[layer.key()]
        self.mistakes.extend(faults if used else [])
        return None if faults or not layer.sound else model

    def case(self, scope: Scope, used: bool) -> Case | None:
        if not scope.given:
            return None
        family = FAMILIES[scope.given.model.family]
        layer = Layer(
            family.method, {}, {}, scope.solves[0].place if scope.solves else scope.given.place
        )
        for node in scope.solves:
            layer = self.extend(layer, node)
        problem: Instance | None = self.complete(scope.given, used)
        method: Method | None = self.complete(layer, used)
        if not problem or not (method or not used):
            return None
        key = problem, frozenset(method.typed.items()) if method else frozenset()
        if key not in self.cases:
            self.cases[key] = family.case(problem, method or family.method({}), self.limits)
        self.mistakes.extend(self.cases[key].check() if used else [])
        return self.cases[key]

    def asks(
        self, keys: PartKeys, family: Family, case: Case | None, garbled: bool
    ) -> list[Ask[Any]]:
        found = []
        for name, node in zip(
            keys.ask, ASK.split(keys.entries["ask"][1]) if keys.ask else (), strict=True
        ):
            if not (ask := family.ask(name)):
                own = listing((f"`{ask.name}`" for ask in family.asks), "or")
                self.mistakes.add(
                    node.place, f"`{name}` cannot be asked of {family.name}; ask for {own}"
                )
                continue
            if case and not garbled and (need := ask.needs(case)):
                self.mistakes.add(node.place, f"`{name}` needs {need}")
            found.append(ask)
        return found

    def check_ids(self, sheet: Sheet) -> None:
        seen: dict[str, Part] = {}
        for part in (part for part in sheet.walk() if part.keys.id or part.asks):
            if other := seen.get(part.id):
                first, second = (other, part) if part.keys.id else (part, other)
                message = f"the id `{part.id}` also names the part on line {first.keys.at('id').line}; rename one"
                self.mistakes.add(second.keys.at("id"), message)
            seen.setdefault(part.id, part)

    def check_points(self, sheet: Sheet) -> None:
        for part in sheet.walk():
            own, below = part.keys.points, sum(child.points or 0 for child in part.parts)
            if own is not None and below > own:
                fault = f"this is worth {decimal(own)}, but its parts add up to {decimal(below)}"
                self.mistakes.add(
                    part.keys.at("points"), f"{fault}; correct the points, or remove this total"
                )
