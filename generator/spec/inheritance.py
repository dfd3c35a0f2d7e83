"""Passing `given` and `solve` down the parts, and making a case of them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from itertools import islice
from typing import Any

from generator.contract.case import AnyCase
from generator.contract.topic import Topic
from generator.core.errors import MOST_MISTAKES, Mistake, Mistakes, Place
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.core.words import listing
from generator.reading.attachments import Attachments, File
from generator.reading.model import Entries, Entry, Model
from generator.reading.nodes import Extended, Pairs
from generator.spec.additions import ADD, additions, with_added, without_add
from generator.spec.keys import KIND
from generator.topics import kind_names, topic_of


class ModelDraft(NamedTuple):
    """A `given` or a `solve`, as far as the parts down to here have filled it in.

    `values` lacks the entries that could not be read. Once a mistake in it has been reported,
    nothing is made of it and nothing more is said about what it lacks.
    """

    model: type[Model]
    entries: Entries
    values: dict[str, Any]
    place: Place
    has_mistakes: bool = False
    replaced: Mapping[str, Any] = {}  # as `Model` has it

    def identity(self) -> tuple[object, ...]:
        """Equal for drafts that are made of the very same YAML nodes."""
        return self.model, frozenset((name, id(node)) for name, (_, node) in self.entries.items())


class Scope(NamedTuple):
    """What a part inherits. `solves` wait as YAML until a `given` tells which topic reads them.

    With `given_unreadable`, a `given` above was meant but could not be read. That has been
    reported, so the parts below do not complain that it is missing.
    `digits` is that key of the nearest part or the sheet, as a `solve`. It overrides the first
    `solves_above_digits` of the `solves`, and the others override it.
    """

    topic: Topic | None = None
    given: ModelDraft | None = None
    solves: tuple[Pairs, ...] = ()
    given_unreadable: bool = False
    has_text: bool = False  # whether the part, or one above it, has words or a picture
    digits: Pairs | None = None
    solves_above_digits: int = 0

    def with_digits_of(self, keys: Model) -> Scope:
        """With the `digits` of a sheet or a part, if it has that key."""
        if "digits" not in keys.typed:
            return self
        digits = Pairs(keys.place, [keys.entries["digits"]], [])
        return self._replace(digits=digits, solves_above_digits=len(self.solves))

    def with_solve(self, node: Pairs) -> Scope:
        """Naming `algorithm` starts `solve` afresh."""
        inherited = self.without_solves() if node.get("algorithm") else self
        return inherited._replace(solves=(*inherited.solves, node))

    def without_solves(self) -> Scope:
        return self._replace(solves=(), solves_above_digits=0)


class Cases:
    """Makes the cases of one sheet. Parts that have the same `given` and `solve` share one."""

    def __init__(self, limits: Limits, mistakes: Mistakes, attachments: Attachments) -> None:
        self.attachments = attachments
        self.limits = limits
        self.mistakes = mistakes
        self.models: dict[Hashable, tuple[Model, list[Mistake]]] = {}
        self.cases: dict[Hashable, AnyCase] = {}
        self.extensions: dict[tuple[int, int], Extended] = {}  # by the ids of their two nodes

    def with_given(self, scope: Scope, node: Pairs) -> Scope:
        """Naming `kind` starts `given` afresh, and a kind of another topic drops `solve` too."""
        kind_node = node.get("kind")
        if kind_node:
            with self.mistakes.catching():
                kind = KIND.read(kind_node)
                topic = topic_of(kind)
                given = self.changed(ModelDraft(topic.kinds[kind], {}, {}, node.place), node)
                kept = scope if scope.topic in (None, topic) else scope.without_solves()
                return kept._replace(topic=topic, given=given, given_unreadable=False)
        elif scope.given:
            return scope._replace(given=self.changed(scope.given, node))
        elif not scope.given_unreadable and node.get(ADD):
            fault = "no part above has a `given` to add to"
            self.mistakes.add(node.place, f"{fault}; put this among the `parts` of one that has")
        elif not scope.given_unreadable:
            remedy = f"add one of {listing(kind_names(), 'or')}"
            self.mistakes.add(node.place, f"`given` needs a `kind`; {remedy}")
        return Scope(given_unreadable=True, has_text=scope.has_text, digits=scope.digits)

    def changed(self, draft: ModelDraft, given: Pairs) -> ModelDraft:
        """A draft with the keys that a `given` sets, and then with what it adds."""
        draft = self.extended(draft, without_add(given))
        if not given.get(ADD):
            return draft
        reported = len(self.mistakes.found)
        entries, values = dict(draft.entries), dict(draft.values)
        for name, added in additions(draft.model, given, self.mistakes).items():
            if name in entries and name not in values:
                continue  # its mistake above has been reported
            with self.mistakes.catching():
                values[name] = with_added(draft.model, values, name, added[1])
                entries[name] = self.joined(entries[name], added) if name in entries else added
        has_mistakes = draft.has_mistakes or len(self.mistakes.found) > reported
        return draft._replace(entries=entries, values=values, has_mistakes=has_mistakes)

    def joined(self, above: Entry, added: Entry) -> Entry:
        """Parts that add the very same YAML get the same node, and so share their instance."""
        nodes = id(above[1]), id(added[1])
        return above[0], self.extensions.setdefault(nodes, Extended.of(above, added))

    def extended(self, draft: ModelDraft, node: Pairs) -> ModelDraft:
        """A draft with the keys of one more mapping, which override its own."""
        reported = len(self.mistakes.found)
        entries = draft.model.sort_keys(node, self.mistakes)
        values = draft.model.read_values(entries, self.mistakes)
        self.read_files(values)
        kept = {name: value for name, value in draft.values.items() if name not in entries}
        return draft._replace(
            entries={**draft.entries, **entries},
            values={**kept, **values},
            replaced={
                **draft.replaced,
                **{key: draft.values[key] for key in draft.values.keys() - kept.keys()},
            },
            has_mistakes=draft.has_mistakes or len(self.mistakes.found) > reported,
        )

    def read_files(self, values: dict[str, Any]) -> None:
        """Fill in each file that these values name, or drop it if it cannot be read."""
        for name, file in list(values.items()):
            if isinstance(file, File):
                del values[name]
                with self.mistakes.catching():
                    values[name] = file._replace(data=self.attachments.read(file.name, file.place))

    def finished(self, draft: ModelDraft, must_be_whole: bool) -> Model | None:
        """The draft's model, if it is whole and right."""
        lacking = draft.model.lacking(draft.entries, draft.place)
        if lacking and must_be_whole and not draft.has_mistakes:
            self.mistakes.extend(lacking)
        if lacking or len(draft.values) < len(draft.entries):
            return None
        if draft.identity() not in self.models:
            model = draft.model(draft.values, draft.entries, draft.place)
            model.replaced = draft.replaced
            self.models[draft.identity()] = model, list(islice(model.check(), MOST_MISTAKES + 1))
        model, faults = self.models[draft.identity()]
        if must_be_whole:
            self.mistakes.extend(faults)
        return None if faults or draft.has_mistakes else model

    def case(self, scope: Scope, must_be_whole: bool) -> AnyCase | None:
        """The case of a scope. A part that only passes it down may leave keys to those below."""
        if not scope.topic or not scope.given:
            return None
        place = scope.solves[0].place if scope.solves else scope.given.place
        solve = ModelDraft(scope.topic.method, {}, {}, place)
        for node in scope.solves[: scope.solves_above_digits]:
            solve = self.extended(solve, node)
        if scope.digits and "digits" in solve.model.keys:
            solve = self.extended(solve, scope.digits)
        for node in scope.solves[scope.solves_above_digits :]:
            solve = self.extended(solve, node)
        problem = self.finished(scope.given, must_be_whole)
        method = self.finished(solve, must_be_whole)
        if not method and not must_be_whole:
            method = scope.topic.method({})
        if not problem or not method:
            return None
        key = problem, repr(sorted(method.typed.items()))
        if key not in self.cases:
            self.cases[key] = scope.topic.case(problem, method, self.limits)
        if must_be_whole:
            self.mistakes.extend(self.cases[key].check())
        return self.cases[key]
