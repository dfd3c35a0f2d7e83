"""Which of the sheets to export are variants of one, and so share their categories."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from generator.classroom.gradebook.sheets import SheetFile, variants_among
from generator.classroom.variant_names import stem_of_original
from generator.core.records import NamedTuple

_LONGEST_TITLE = 150  # characters of a category's name


class SheetFamily(NamedTuple):
    """One sheet, or its variants. No other family has its `name`."""

    name: str
    files: list[SheetFile]


def families_of(files: Sequence[SheetFile]) -> list[SheetFamily]:
    """An original that stands in the folder of its variants is left out."""
    groups: dict[tuple[object, ...], list[SheetFile]] = {}
    for file in files:
        stem = stem_of_original(file.path, file.variant) if file.variant else file.path.stem
        groups.setdefault((file.path.parent.resolve(), stem, file.outline), []).append(file)
    members = [variants_among(group)[0] for group in groups.values()]
    titles = [short_title(own[0].load().keys.title) or own[0].original_name for own in members]
    names = distinct(titles, [own[0].original_name for own in members])
    return list(map(SheetFamily, names, members))


def short_title(title: str) -> str:
    return " ".join(title.split())[:_LONGEST_TITLE]


def distinct(names: Sequence[str], details: Sequence[str]) -> list[str]:
    """Names that are alike get their details, and then their positions."""
    positions = [str(number) for number in range(1, len(names) + 1)]
    found = list(names)
    for additions in (details, positions):
        times = Counter(name.casefold() for name in found)
        found = [
            f"{name} [{addition}]" if times[name.casefold()] > 1 else name
            for name, addition in zip(found, additions, strict=True)
        ]
    return found
