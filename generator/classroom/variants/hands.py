"""What one variant was dealt, kept apart from the sheet so that it outlasts a mend."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from generator.classroom.data import to_data, to_yaml
from generator.classroom.variant_names import code_for
from generator.classroom.variants.redrawing import Draft, sharers
from generator.classroom.variants.rewriting import Position, Redrawn
from generator.contract.case import VaryingSetting
from generator.contract.instance import Varying
from generator.core.errors import SheetError, mistake
from generator.core.hashes import digest
from generator.reading.nodes import Bounds, Node, Pairs
from generator.reading.source import parse_text
from generator.spec.additions import added_keys, without_add
from generator.spec.sheet import Part, Sheet

# By the name of each instance or setting of the original, its keys' new values in YAML.
Dealt: TypeAlias = dict[str, dict[str, str]]

REDEAL = "or draw new variants with --redeal"


def varied_parts(parts: list[Part]) -> Iterator[Part]:
    """The topmost parts that have `vary`."""
    for part in parts:
        if part.keys.vary:
            yield part
        else:
            yield from varied_parts(part.parts)


def instance_in(name: str) -> str:
    """The name of an instance, from its own or that of one of its settings."""
    return name.partition(" ")[0]


def fingerprint_in(name: str) -> str:
    return name.partition("#")[0]


def code_of(dealt: Dealt) -> str:
    """Empty if nothing was drawn."""
    drawn = [values for values in dealt.values() if values]
    return code_for(json.dumps(drawn)) if drawn else ""


class Originals:
    """A name for each instance of a sheet, which changes with the instance but not its position.

    Parts that are typed alike are told apart by their order, and by how many they are.
    """

    def __init__(self, sheet: Sheet) -> None:
        self.varied = list(varied_parts(sheet.problems))
        self.parts = {part.position: part for part in sheet.walk()}
        owners = [part for part in sheet.walk() if part.case and self._has_own(part)]
        prints = {part.position: fingerprint(part) for part in owners}
        below = {part.position for top in self.varied for part in top.walk()}
        self.fixed = {prints[position] for position in prints.keys() - below}
        alike, seen = Counter(prints[each] for each in below & prints.keys()), Counter[str]()
        self.names: dict[Position, str] = {}
        for position in sorted(below & prints.keys()):
            own = prints[position]
            seen[own] += 1
            self.names[position] = f"{own}#{seen[own]}/{alike[own]}"

    def _has_own(self, part: Part) -> bool:
        above = self.parts.get(part.position[:-1])
        if part.keys.vary or not above or not above.case or not part.case:
            return True
        return part.case.problem is not above.case.problem

    def name_of(self, part: Part) -> str:
        """That of the instance that a varied part has or inherits."""
        position = part.position
        while position not in self.names:
            position = position[:-1]
        return self.names[position]

    def name_of_setting(self, part: Part, key: str) -> str:
        assert part.case
        _, typed = part.case.method.entries[key]
        return f"{self.name_of(part)} {key} {json.dumps(to_data(typed))}"

    def dealt(self, redrawn: Redrawn) -> Dealt:
        """Only the keys that were drawn anew."""
        found: Dealt = {name: {} for name in self.names.values()}
        for position, sections in redrawn.items():
            part = self.parts[position]
            if "given" in sections:
                new = _changes(without_add(sections["given"]), part.keys.given)
                for owner, problem in [(part, part.case.problem)] if part.case else sharers(part):
                    own = {problem.spelling(key): key for key in problem.keys}
                    found[self.name_of(owner)] = {own[key]: text for key, text in new.items()}
            if "solve" in sections:
                assert part.case
                own = {part.case.method.spelling(key): key for key in part.case.method.keys}
                for key, text in _changes(sections["solve"], part.keys.solve).items():
                    found[self.name_of_setting(part, own[key])] = {own[key]: text}
        return found

    def redrawn(self, dealt: Dealt) -> Redrawn:
        """The same values, in the parts as they now are. Raises `SheetError` if one has none."""
        found: Redrawn = {}
        for top in self.varied:
            found |= _Replay(self, dealt).of(top)
        return found


def fingerprint(part: Part) -> str:
    """Of all the keys of a part's instance, inherited ones too, and of the files that they name."""
    assert part.case
    problem = part.case.problem
    typed = sorted((key, json.dumps(to_data(node))) for key, (_, node) in problem.entries.items())
    return digest(json.dumps([typed, list(map(digest, problem.files()))]).encode())[:16]


def _changes(new: Pairs, old: Pairs | None) -> dict[str, str]:
    before = {key.text: value for key, value in old.entries()} if old else {}
    return {
        key.text: to_yaml(value)
        for key, value in new.entries()
        if value is not before.get(key.text)
    }


class _Replay(Draft):
    def __init__(self, originals: Originals, dealt: Dealt) -> None:
        super().__init__()
        self.originals = originals
        self.dealt = dealt

    def given(self, part: Part, problem: Varying, inherited: Mapping[str, Any]) -> dict[str, Any]:
        """A new part may give the instance more keys, as long as it leaves what was drawn alone."""
        values = self.dealt.get(self.originals.name_of(part))
        own = [key.text for key, _ in part.keys.given.entries()] if part.keys.given else []
        changed = problem.names_among(own).union(added_keys(type(problem), part.keys.given))
        if values is None and (not inherited or changed & set(problem.varies)):
            raise _not_dealt(part, "given")
        return {key: parse_text(text, Bounds()) for key, text in (values or {}).items()}

    def setting(self, part: Part, setting: VaryingSetting, settled: Mapping[str, Any]) -> Node:
        values = self.dealt.get(self.originals.name_of_setting(part, setting.name))
        if values is None:
            raise _not_dealt(part, "solve")
        return parse_text(values[setting.name], Bounds())


def _not_dealt(part: Part, key: str) -> SheetError:
    fault = f"the variants were not dealt from this `{key}` of part {part.id}"
    remedy = f"put it back as it was, or if it is new, make it a problem of its own, {REDEAL}"
    return mistake(part.keys.at(key), f"{fault}; {remedy}")
