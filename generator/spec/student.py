"""The student for whom a sheet is made."""

from __future__ import annotations

from generator.core.errors import mistake
from generator.core.records import NamedTuple
from generator.reading.fields import LINE, SCALAR, Field, free_text, pairs
from generator.reading.model import Key, Model
from generator.reading.nodes import Node, Scalar, is_blank

Columns = tuple[tuple[str, str], ...]  # each header of a roster, with one row's value under it


class Student(NamedTuple):
    """The name or the id may be empty. `columns` is the student's whole row of the roster."""

    name: str
    id: str
    columns: Columns = ()

    def __str__(self) -> str:
        if self.name and self.id:
            return f"{self.name} ({self.id})"
        return self.name or self.id


def _cell(node: Node) -> str:
    return "" if is_blank(node) else free_text(node, "text").text


def _columns(node: Node) -> Columns:
    entries = pairs(node, "Section: A").entries()
    return tuple((header.text, _cell(value)) for header, value in entries)


LINE_OR_BLANK = Field(lambda node: "" if is_blank(node) else LINE.read(node), LINE.schema)
_COLUMNS = Field(_columns, {"type": "object", "additionalProperties": SCALAR})


class _StudentKeys(Model):
    noun = "a student"

    name = Key(LINE_OR_BLANK, "The student's name.", "")
    id = Key(LINE_OR_BLANK, "The student's id, as text.", "")
    roster: Key[Columns] = Key(_COLUMNS, "The student's row of the roster, by its headers.", ())


def _student(node: Node) -> Student:
    if isinstance(node, Scalar):
        return Student(LINE.read(node), "")
    keys = _StudentKeys.read(node)
    if not keys.name and not keys.id:
        raise mistake(node.place, "a student needs a `name` or an `id`; add one")
    return Student(keys.name, keys.id, keys.roster)


STUDENT = Field(_student, {"anyOf": [_StudentKeys.schema(), SCALAR]})
