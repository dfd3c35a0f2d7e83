"""A paper: all that one person has typed in answer to a sheet."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.contract.ask import AnyAsk
from generator.core.errors import Mistake, Place
from generator.core.records import NamedTuple
from generator.document.inputs import Filling
from generator.spec.sheet import Part

# `see attached` or `On page 2.`, which has words and gives no value.
_REMARK = r"(?s)(?!.*(?:[=≤≥:|] ?[-−+(\[]?\d|\d\W+\d))\W*[^\W\d]{2}.*|\D*"
# The start of a tree in JSON or YAML.
_TREE = r"[{\[]|(?:label|children|action|domains|clauses):"
# What joins a branch to where it leads, in a tree or a rule that is typed in words.
_BRANCH = r"(?i)[:=<>≤→⇒]|\bthen\b"


class Typed(NamedTuple):
    """One answer as it was typed, and the place of its key.

    One that `is_bare` stands straight after the heading of a part with several asks. `doubt` says
    why it may not be whole. One that `is_entered` on the answer page is read from its `filling`,
    and its text is only shown.
    """

    text: str
    place: Place
    is_bare: bool = False
    doubt: str = ""
    is_entered: bool = False
    filling: Filling = None


def stands_for_a_drawing(ask: AnyAsk, typed: Typed) -> bool:
    """Whether an answer is only words such as `see attached`, in place of a drawing."""
    if typed.is_entered:
        return False
    if ask.drawn == "always":
        return not re.match(_TREE, typed.text)
    if ask.drawn == "or in words":
        return not re.search(_BRANCH, typed.text)
    return ask.drawn == "or typed" and re.fullmatch(_REMARK, typed.text) is not None


class Paper(NamedTuple):
    """`answers` goes by part id and ask name. `strays` are the lines that answer no question.

    `writings` has, by part id, the text for a person to read: an essay, an explanation, or what
    was typed in place of a drawing.

    `name`, `id`, `variant` and `code` are as typed, and empty if they were not.
    """

    path: str
    name: str
    answers: dict[tuple[str, str], list[Typed]]
    strays: list[Mistake]
    id: str = ""
    variant: str = ""
    variant_place: Place = Place()
    student_place: Place = Place()
    writings: Mapping[str, str] = {}
    code: str = ""

    def answers_to(self, part: Part, ask: AnyAsk) -> list[Typed]:
        """Usually one, but a question may be answered twice, or not at all."""
        return self.answers.get((part.id, ask.name), [])
