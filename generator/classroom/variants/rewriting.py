"""A sheet's YAML with new instances in it."""

from __future__ import annotations

from generator.classroom.data import edited, to_node, to_yaml
from generator.core.errors import Place
from generator.reading.model import Model
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.spec.sheet import Part, Sheet
from generator.spec.student import Student

Position = tuple[int, ...]
Redrawn = dict[Position, dict[str, Pairs]]  # the new `given` and `solve` of parts
Changes = dict[str, Node | None]  # new values for keys; None removes one

# These take time to read for each candidate, and have no bearing on its answers.
_FOR_THE_PAGE = (
    "id", "label", "title", "text", "answer", "note", "points", "room", "image", "image-width",
)  # fmt: skip


def variant_text(
    sheet: Sheet, number: int, redrawn: Redrawn, student: Student | None, code: str
) -> str:
    """A variant's whole file. The original's student, if it has one, is not kept."""
    problems = Items(Place(), [_whole_part(problem, redrawn) for problem in sheet.problems])
    changes: Changes = {
        "variant": to_node(number),
        "code": to_node(code) if code else None,
        "student": _student_node(student) if student else None,
        "problems": problems,
    }
    return to_yaml(_retyped(sheet.keys, changes))


def _student_node(student: Student) -> Pairs:
    facts = {"name": student.name, "id": student.id}
    entries: list[tuple[Scalar, Node]] = [
        (Scalar(Place(), key), _quoted(text)) for key, text in facts.items() if text
    ]
    row = Pairs(Place(), [(_quoted(title), _quoted(text)) for title, text in student.columns], [])
    return Pairs(Place(), [*entries, (Scalar(Place(), "roster"), row)], [])


def _quoted(text: str) -> Scalar:
    """In quotes, `007` and `NO` are text to any reader of YAML."""
    return Scalar(Place(), text, '"' if "\n" in text else "'")


def _whole_part(part: Part, redrawn: Redrawn) -> Pairs:
    children: list[Node] = [_whole_part(child, redrawn) for child in part.parts]
    return _retyped(part.keys, _variant_changes(part, redrawn, children))


def only_branch(part: Part, redrawn: Redrawn, position: Position) -> Pairs:
    """Just what it takes to solve the part at `position`: itself, and those above and below it."""
    children: list[Node] = [
        only_branch(child, redrawn, position)
        for child in part.parts
        if _are_on_one_branch(child.position, position)
    ]
    changes = _variant_changes(part, redrawn, children)
    changes.update(dict.fromkeys(_FOR_THE_PAGE))
    if not part.asks:
        changes["label"] = to_node("any")  # lest a part that had only words become empty
    return _retyped(part.keys, changes)


def _are_on_one_branch(one: Position, other: Position) -> bool:
    """Whether one position begins with the other."""
    return all(a == b for a, b in zip(one, other, strict=False))


def _variant_changes(part: Part, redrawn: Redrawn, children: list[Node]) -> Changes:
    """How a variant's part differs from the original's. It is ordinary, so it does not `vary`.

    What it has from an `each` is written out in it.
    """
    changes: Changes = {"vary": None, "every-variant": None, "each": None}
    changes.update(redrawn.get(part.position, {}))
    if children:
        changes["parts"] = Items(Place(), children)
    return changes


def _retyped(keys: Model, changes: Changes) -> Pairs:
    """A mapping as the sheet typed it, but for these changes."""
    typed = Pairs(keys.place, list(keys.entries.values()), [])
    return edited(typed, {keys.spelling(key): value for key, value in changes.items()})
