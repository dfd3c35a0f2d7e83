"""Moodle XML."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from pathlib import Path

from generator.classroom.moodle.problems import MoodleQuestion, MoodleText, QuestionKind
from generator.classroom.moodle.weights import MOST_WEIGHT
from generator.core.words import plain

OPENING = (
    b'<?xml version="1.0" encoding="UTF-8"?>\n<!-- Written by answersheet export. -->\n<quiz>\n'
)
CLOSING = b"</quiz>\n"

_LONGEST_NAME = 240  # characters, of Moodle's 255
_MOST_ATTACHMENTS = 3
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def is_an_export(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(OPENING)) == OPENING


def category_xml(names: Iterable[str]) -> bytes:
    """The questions that follow go in this category, whose `names` run from the outermost."""
    path = "/".join(["$course$", "top", *map(_in_a_path, names)])
    return _encoded(f'<question type="category"><category>{_text(path)}</category></question>\n')


def _in_a_path(name: str) -> str:
    """A slash is doubled, and a space keeps one at either end apart from those between names."""
    return re.sub(r"^(?=/)|(?<=/)$", " ", _as_name(name).replace("/", "//"))


def _as_name(name: str) -> str:
    """Moodle strips from a name whatever looks like a tag."""
    return " ".join(plain(name).split()).replace("<", "＜").replace(">", "＞")[:_LONGEST_NAME]


def question_xml(kind: QuestionKind, name: str, body: bytes) -> bytes:
    """`body` is from `body_xml`."""
    opening = f'<question type="{kind}">\n<name>{_text(_as_name(name))}</name>\n'
    return _encoded(opening) + body + b"</question>\n"


def body_xml(question: MoodleQuestion) -> bytes:
    """All of a question but its name, which is all that tells two equal ones apart."""
    lines = [_html("questiontext", question.text), _html("generalfeedback", question.key)]
    if question.kind == "essay":
        lines += [
            f"<defaultgrade>{min(float(question.points), MOST_WEIGHT):.7f}</defaultgrade>",
            "<responseformat>editor</responseformat>",
            f"<responserequired>{0 if question.takes_files else 1}</responserequired>",
            "<responsefieldlines>15</responsefieldlines>",
            f"<attachments>{_MOST_ATTACHMENTS if question.takes_files else 0}</attachments>",
            "<attachmentsrequired>0</attachmentsrequired>",
            _html("graderinfo", question.key),
        ]
    return _encoded("".join(f"{line}\n" for line in lines))


def _html(tag: str, text: MoodleText) -> str:
    """Inert HTML cannot end a CDATA section, since its `>` is an entity."""
    files = "".join(
        f'\n<file name="{name}" path="/" encoding="base64">{b64encode(data).decode()}</file>'
        for name, data in text.files.items()
    )
    return f'<{tag} format="html"><text><![CDATA[{text.html}]]></text>{files}</{tag}>'


def _text(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"


def _encoded(xml: str) -> bytes:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", xml).encode()
