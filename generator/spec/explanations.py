"""Telling whether a question asks for an explanation, which only a person can mark."""

from __future__ import annotations

import re

from generator.contract.ask import EXPLAIN
from generator.contract.correct import Correct
from generator.core.words import plain
from generator.spec.sheet import Part


def _one_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


_VERB = _one_of(
    r"explain(?! away)|justify|prove",
    r"show (?:all )?(?:of )?(?:your |the )?work(?:ings?)?",
    r"give (?:a |your )?reasons?",
)
_NOUN = "(?:explanation|justification)s?"
_REQUEST = rf"(?i)\b(?:{_VERB}|{_NOUN}|why)\b"
# What stands before a verb that tells the student what to do.
_BEFORE_AN_ORDER = _one_of(
    r"(?:^|[.?!;:,(–—-])\W*",
    r"\b(?:and|then|please|you (?:must|should)|sure to|if (?:so|not|true|false)) ",
)
_ORDER = _one_of(
    _VERB,
    r"(?:say|state|show) why",
    rf"(?:give|provide|write|include|add|with)(?: [\w-]+){{0,3}} (?:{_NOUN}|reasons?)",
    rf"{_NOUN} (?:is |are )?(?:required|needed)",
    r"why(?: or why)?(?: not)?(?=\?)",
)
_OUTRIGHT_REQUEST = rf"(?i){_BEFORE_AN_ORDER}(?:(?:also|\w+ly) )?{_ORDER}\b"
_NEED_NOT = r"(?:no need|need not|needn['’]t|do not|don['’]t|not (?:required|necessary|asked))"
_AUXILIARIES = r"(?: (?:need|have|to|give|write|provide|for|an?|any))*"
# Each reaches to the end of its clause, to take in the `why` of `do not explain why`.
_WAIVER = _one_of(
    rf"{_NEED_NOT}{_AUXILIARIES} (?:{_VERB}|{_NOUN}|say why)",
    rf"(?:no|without){_AUXILIARIES} (?:proof or )?{_NOUN}",
    r"without (?:explaining|saying|justifying)",
    rf"{_NOUN} (?:is |are )?(?:not (?:needed|required|necessary)|optional|unnecessary)",
)
_WAIVED = rf"(?i)\b{_WAIVER}\b(?:(?!\bbut\b)[^.,;:?!()])*"
# Where the checked answer is a proof, this asks for nothing more.
_MET_BY_A_PROOF = r"(?i)\bprove\b"


def asks_to_explain(question: str, outright: bool = False) -> bool:
    """Whether it says "explain" or the like, other than as "no need to explain".

    With `outright`, "Why is…" and "Which best explains…" do not count.
    """
    one_line = " ".join(plain(question).split())
    not_waived = re.sub(_WAIVED, "", one_line)
    request = _OUTRIGHT_REQUEST if outright else _REQUEST
    return re.search(request, not_waived) is not None


def to_be_explained(part: Part) -> list[bool]:
    """For each ask, whether the part's own words, or else its default question, say so."""
    text = part.prose("text")
    # The choice or the short answer is itself the reason that such a question asks for.
    is_stated = any(isinstance(ask, Correct) for ask in part.asks)
    words = f"{part.title}. {text or ''}"
    if any(ask.name == "proof" for ask in part.asks):
        words = re.sub(_MET_BY_A_PROOF, "give", plain(words))
    if asks_to_explain(words, outright=is_stated):
        return [True] * len(part.asks)
    return [
        not text and str(ask.question(case)).endswith(EXPLAIN) for ask, case in part.questions()
    ]
