"""How the sheets differ from those that the last run marked against."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from generator.classroom.gradebook.questions import PartFacts, Parts, successors
from generator.classroom.gradebook.record import Assignment, Basis, Layout, MarkedVariant, Record
from generator.classroom.gradebook.sheets import SheetFile
from generator.core.errors import BuildError
from generator.core.records import NamedTuple
from generator.core.words import listing, some

_ASPECTS = {
    "wording": "wording",
    "context": "wording",
    "asks": "asks",
    "instance": "instance",
    "answer": "answer",
    "rules": "settings",
    "points": "points",
}


class Mends(NamedTuple):
    """`successors` has, by a part's id in the last run, its id now.

    `changes` has, by a part's id now, a clause that says what has changed in it.
    """

    successors: dict[str, str]
    changes: dict[str, str]


def marked_variants(
    files: Sequence[SheetFile], counted: Collection[int | None]
) -> dict[str, MarkedVariant]:
    """For the record. `counted` are the variants on which a paper counts."""
    return {
        _number(file): MarkedVariant(file.code or "", _instances(file), file.variant in counted)
        for file in files
    }


def _number(file: SheetFile) -> str:
    return str(file.variant or "")


def _instances(file: SheetFile) -> dict[str, str]:
    return {part: facts.instance for part, facts in file.parts.items() if facts.instance}


def refuse_other_instances(record: Record, files: Sequence[SheetFile], folder: Path) -> None:
    """Raises `BuildError` if a variant has changed what is its own since a paper was marked on it.

    A varied problem may be added or removed, but not exchanged for another.
    """
    common_before = _common([variant.instances for variant in record.variants.values()])
    common_now = _common(list(map(_instances, files))) if len(files) > 1 else set()
    changed = []
    for file in files:
        marked = record.variants.get(_number(file))
        if not marked or not marked.has_paper:
            continue
        before, now = set(marked.instances.values()), set(_instances(file).values())
        is_exchanged = before - common_before - now and now - common_now - before
        if is_exchanged or (marked.code and file.code and marked.code != file.code):
            changed.append(file.path.name)
    if changed:
        fault = f"the instances in {some(changed, 4)} are not those that {folder} was marked on"
        remedy = (
            "mark against the variants that were handed out, which --redeal keeps in a subfolder"
            " such as earlier-1, or if the papers do answer these,"
            " mark into another folder with -o"
        )
        raise BuildError(f"{fault}, so nothing was written; {remedy}")


def refuse_misread(record: Record, bases: Sequence[Basis], mends: Mends, folder: Path) -> None:
    """Raises `BuildError` if an unchanged paper now answers other parts, or picks other options."""
    earlier = {basis.paper: basis for basis in record.bases}
    faults = [
        fault
        for basis in bases
        if basis.paper in earlier
        for fault in _misreadings(earlier[basis.paper], basis, mends.successors)
    ]
    if faults:
        fault = (
            f"papers would not be read as they were written: {some(list(dict.fromkeys(faults)))}"
        )
        remedy = (
            "put the parts and options back in the order that was handed out, with new ones last;"
            " or change the numbers and letters in the papers;"
            " or if the papers do answer this sheet, mark into another folder with -o"
        )
        raise BuildError(f"{fault}, so nothing was written in {folder}; {remedy}")


def _misreadings(before: Basis, now: Basis, successors: Mapping[str, str]) -> Iterator[str]:
    for part, old in before.readings.items():
        successor = successors.get(part)
        if successor is None:
            heir = now.readings.get(part) if part in successors.values() else None
            if heir and heir.text == old.text:
                yield f"what was part {part} is gone and another has its number"
            continue
        new = now.readings.get(successor)
        if successor != part and (not new or new.text != old.text):
            yield f"part {part} is now part {successor}"
        elif new and set(old.picked).intersection(new.options).difference(new.picked):
            yield f"the `choices` of part {successor} have moved"


def _common(variants: Sequence[Mapping[str, str]]) -> set[str]:
    """The instances that every variant has."""
    holders = Counter(instance for each in variants for instance in set(each.values()))
    return {instance for instance, number in holders.items() if number == len(variants)}


def mends_since(
    record: Record | None, files: Sequence[SheetFile], assignment: Assignment, layout: Layout
) -> Mends:
    if not record or (not record.parts and record.assignment.digest == assignment.digest):
        return Mends({part: part for part in layout.parts}, {})
    if not record.parts:
        unknown = dict.fromkeys(layout.parts, "the sheet has changed")
        return Mends(_by_outline(record, files[0].parts, assignment, layout), unknown)
    file = next((file for file in files if _number(file) in record.variants), files[0])
    before = _as_in(record, _number(file))
    found = successors(before, file.parts)
    changes = {part: f"part {part} is new" for part in file.parts.keys() - found.values()}
    for old, new in found.items():
        if clauses := list(_changes(old, new, before[old], file.parts[new])):
            changes[new] = ", and ".join(clauses)
    return Mends(found, changes)


def _as_in(record: Record, number: str) -> Parts:
    """The recorded parts, with the instances of this variant if it was there."""
    if number not in record.variants:
        return dict(record.parts)
    instances = record.variants[number].instances
    return {
        part: facts._replace(instance=instances.get(part, ""))
        for part, facts in record.parts.items()
    }


def _changes(old: str, new: str, before: PartFacts, now: PartFacts) -> Iterator[str]:
    if old != new:
        yield f"part {old} is now part {new}"
    aspects = [word for key, word in _ASPECTS.items() if getattr(before, key) != getattr(now, key)]
    if aspects:
        yield f"the {listing(dict.fromkeys(aspects))} of part {new} changed"


def _by_outline(
    record: Record, parts: Parts, assignment: Assignment, layout: Layout
) -> dict[str, str]:
    """The parts that must be the same, by a record that has only their ids and asks.

    Those are the ones with an `id`. If no id or ask has changed, so are all that could not have
    changed places with another that is marked by hand.
    """
    same = [part for part, facts in parts.items() if facts.name and part in record.layout.parts]
    before = record.assignment.questions, record.layout.parts.keys(), record.layout.by_hand.keys()
    if before == (assignment.questions, layout.parts.keys(), layout.by_hand.keys()):
        unnamed = {part: parts[part].asks for part in layout.by_hand if part not in same}
        alike = Counter(unnamed.values())
        same = [part for part in parts if part not in unnamed or alike[unnamed[part]] == 1]
    return {part: part for part in same}
