"""Inputs for the answers that an author states, where Moodle's differ from the answer page's."""

from __future__ import annotations

import re

from generator.answers.numbers import OneNumber
from generator.classroom.moodle.probing import AnswerProbe
from generator.contract.correct import MultipleChoice, ShortAnswer
from generator.core.numbers import INFINITY
from generator.document.inputs import Input, Ticks

_NONE_OF_THESE = r"(?i)(none|neither)( of (these|them|the above|the others))?\.?"


def input_for_moodle(input: Input, probe: AnswerProbe) -> Input:
    """A number gets a box for one, and an author's own "None of these" is the only one."""
    ask = probe.question.ask
    if isinstance(ask, ShortAnswer) and ask.number is not None and abs(ask.number) != INFINITY:
        return OneNumber().box()
    if isinstance(ask, MultipleChoice) and isinstance(input, Ticks):
        has_own = any(re.fullmatch(_NONE_OF_THESE, option.value) for option in input.options)
        if has_own:
            return input._replace(none="" if ask.right else "no option is right")
    return input
