"""What makes a worksheet's page one to answer on: its style, its script and its data."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from generator.backends.html.inputs import box_data
from generator.backends.html.instructions import drawing_note, instructions
from generator.core.resources import TEMPLATES
from generator.document.blocks import Document

_STYLES = ("answering", "clicking", "desk")
# A class must come after the one that it extends, and `start` last.
_SCRIPTS = (
    *("elements", "widget", "faults", "typing", "choosing", "slots", "growing", "branching"),
    *("widgets", "canvas", "clicking", "answer-box", "saved-file", "store", "students", "paper"),
    *("dialogs", "desk", "class-page", "start"),
)
_IMPORT_OR_EXPORT = r'(?m)^import \{[^}]*\} from "[^"]*";\n|^export '


@cache
def styles() -> str:
    return _joined(f"{name}.css" for name in _STYLES)


@cache
def script() -> str:
    """The modules as one, since a page on disk can import nothing. So no two may share a name."""
    return re.sub(_IMPORT_OR_EXPORT, "", _joined(f"{name}.js" for name in _SCRIPTS))


def template_globals() -> dict[str, object]:
    return {
        "box_data": box_data,
        "drawing_note": drawing_note,
        "instructions": instructions,
        "sheet_data": _sheet_data,
    }


def _joined(names: Iterable[str]) -> str:
    return "\n".join((TEMPLATES / "html" / name).read_text(encoding="utf-8") for name in names)


def _sheet_data(document: Document) -> dict[str, object]:
    """What tells a sheet's saved work from another's."""
    return {
        "title": document.title,
        "course": document.course,
        "variant": document.variant,
        "code": document.code,
        "name": document.student,
        "id": document.student_id,
    }
