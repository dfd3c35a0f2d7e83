"""Telling whether a question asks for an explanation, which only a person can mark."""

from __future__ import annotations

import re

from generator.core.words import plain
from generator.spec.sheet import Part
from generator.topic.forms import one_of

_VERB = one_of(
    r"explain(?! away)|justify|prove",
    r"show (?:all )?(?:of )?(?:your |the )?work(?:ings?)?",
    r"give (?:a |your )?reasons?",
)
_NOUN = "(?:explanation|justification)s?"
_REQUEST = rf"(?i)\b(?:{_VERB}|{_NOUN}|why)\b"
_NEED_NOT = r"(?:no need|need not|needn['’]t|do not|don['’]t|not (?:required|necessary|asked))"
_AUXILIARIES = r"(?: (?:need|have|to|give|write|provide|for|an?|any))*"
# Each reaches to the end of its clause, to take in the `why` of `do not explain why`.
_WAIVER = one_of(
    rf"{_NEED_NOT}{_AUXILIARIES} (?:{_VERB}|{_NOUN}|say why)",
    rf"(?:no|without){_AUXILIARIES} (?:proof or )?{_NOUN}",
    r"without (?:explaining|saying|justifying)",
    rf"{_NOUN} (?:is |are )?(?:not (?:needed|required|necessary)|optional|unnecessary)",
)
_WAIVED = rf"(?i)\b{_WAIVER}\b(?:(?!\bbut\b)[^.,;:?!()])*"


def asks_to_explain(question: str) -> bool:
    """Whether it says "explain" or the like, other than as "no need to explain"."""
    one_line = " ".join(plain(question).split())
    return re.search(_REQUEST, re.sub(_WAIVED, "", one_line)) is not None


def to_be_explained(part: Part) -> list[bool]:
    """For each ask, whether the part's own words, or else its default question, say so."""
    text = part.prose("text")
    if asks_to_explain(f"{part.title}. {text or ''}"):
        return [True] * len(part.asks)
    return [not text and asks_to_explain(str(ask.question(case))) for ask, case in part.questions()]
