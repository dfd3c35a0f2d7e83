"""The keys by which a paper says whose it is, and which variant it answers."""

from __future__ import annotations

from generator.classroom.papers.headings import Headings
from generator.classroom.papers.paper import Paper
from generator.classroom.rosters.columns import header_word, is_student_column, student_columns
from generator.core.errors import Place
from generator.reading.nodes import Scalar

_VARIANT_KEYS = ("variant", "variantnumber", "variantno", "version")
_CODE_KEYS = ("code", "variantcode")
_PASSED_OVER = ("date", "timestamp")
_KEYS_OF_A_BLANK_FILE = ("name", "id", "variant", "code")


def is_about_the_student(key: str, headings: Headings) -> bool:
    """Whether a key at the top of a file says whose it is, and is no part's heading.

    A part with the title `ID` does not take the `id` of a blank file.
    """
    if (
        not is_student_column(key)
        and header_word(key) not in _VARIANT_KEYS + _CODE_KEYS + _PASSED_OVER
    ):
        return False
    part = headings.find(key)
    return part is None or (key in _KEYS_OF_A_BLANK_FILE and part.id != key)


def signed(paper: Paper, about: list[tuple[Scalar, str]]) -> Paper:
    """A paper with the name, id, variant and code that these keys and their texts give."""
    columns = student_columns([key.text for key, _ in about])
    student = columns.student([text for _, text in about])
    places = [key.place for key, _ in about if is_student_column(key.text)]
    codes = dict.fromkeys(text for key, text in about if header_word(key.text) in _CODE_KEYS)
    paper = paper._replace(
        name=student.name,
        id=student.id,
        student_place=min(places, default=Place()),
        code=", ".join(filter(None, codes)),
    )
    variants = [(key, text) for key, text in about if header_word(key.text) in _VARIANT_KEYS]
    if not variants:
        return paper
    typed = ", ".join(dict.fromkeys(text for _, text in variants))
    return paper._replace(variant=typed, variant_place=variants[0][0].place)
