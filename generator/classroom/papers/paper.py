"""A paper: all that one person has typed in answer to a sheet."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.contract.ask import AnyAsk
from generator.core.errors import Mistake, Place
from generator.core.records import NamedTuple
from generator.reading.nodes import Node, Scalar
from generator.spec.sheet import Part

# `see attached` or `On page 2.`, which has words and gives no value.
_REMARK = r"(?s)(?!.*[=≤≥:] ?[-−+(\[]?\d)\W*[^\W\d]{2}.*|\D*"


def is_remark(answer: Scalar) -> bool:
    return re.fullmatch(_REMARK, answer.text) is not None


class Typed(NamedTuple):
    """One answer, and the place of its key. `fault` says why it is unreadable, if that is known.

    One that `is_bare` stands straight after the heading of a part with several asks.
    """

    node: Node
    line: int
    fault: str = ""
    is_bare: bool = False
    column: int = 1


class Paper(NamedTuple):
    """`answers` goes by part id and ask name. `strays` are the lines that answer no question.

    `writings` has, by part id, the text for a person to read: an essay, an explanation, or what
    was typed in place of a drawing.

    `name`, `id` and `variant` are as typed, and empty if they were not.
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

    def answers_to(self, part: Part, ask: AnyAsk) -> list[Typed]:
        """Usually one, but a question may be answered twice, or not at all."""
        return self.answers.get((part.id, ask.name), [])
