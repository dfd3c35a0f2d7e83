"""Whether two variables are d-separated, in the words of independence too."""

from __future__ import annotations

import re

from generator.reading.nodes import Node
from generator.topic.forms import Form, one_of
from generator.topic.notation import Unreadable, as_text

_APART = r"(?:conditionally |marginally )?(?:independent|indep\b\.?|(?:d[- ]?)?sep[ae]rated)"
_JOINED = r"(?:conditionally |marginally )?dependent|(?:d[- ]?)?connected"
_SURELY = r"(?:(?:guaranteed|necessarily|always)(?: to be)? )?"
_PERHAPS = r"(?:(?:may|might|can|could) be |possibly )?"
_NOT = r"(?:not |non-?)"

# Each verdict in words. A `not` is understood only where one of these has it.
_YES = one_of(
    _SURELY + _APART,
    r"(?:independence (?:is )?)?guaranteed(?: true)?",
    rf"{_NOT}(?:{_JOINED})",
    r"(?:there (?:is|are) )?no active (?:path|trail)s?",
    r"(?:all|both|every|the only) (?:the )?(?:path|trail)s? (?:is |are )?(?:blocked|inactive)",
)
_NO = one_of(
    rf"(?:{_NOT}|(?:may|might|need) not be ){_SURELY}{_APART}",
    r"(?:independence (?:is )?)?not (?:guaranteed|necessarily)",
    r"no guarantee",
    rf"{_PERHAPS}(?:{_JOINED})",
    r"(?:there is )?(?:an )?active (?:path|trail)",
)
_PLAIN_YES, _PLAIN_NO = "yes|y|true|t", "no|n|false|f"

_NAMES = r"(?:\{[^{}]*\}|\w+)"
_SUBJECT = (
    rf"(?:(?:they|these|it|the (?:two|variables|sets)|{_NAMES}(?: and {_NAMES})?) (?:are |is )?)??"
)
# `of B`, `given C`: it does not change the verdict.
_CONDITION = r"(?: (?:of|from|to|given|by|when|if|via|through|at|conditioned on) .*)?"
_CLAUSE_END = r"[,;:.!()–—]| - |\b(?:because|since|as|so|hence|thus|therefore)\b"
_HEDGE = r"\b(?:or|unless|maybe|not sure)\b|/|\?"


def _verdict_of(clause: str) -> bool | None:
    for verdict, plain, words in ((True, _PLAIN_YES, _YES), (False, _PLAIN_NO, _NO)):
        if re.fullmatch(plain, clause) or re.fullmatch(_SUBJECT + words + _CONDITION, clause):
            return verdict
    return None


class Independence(Form[bool]):
    """The first clause gives the verdict, or else the last. Any others must agree."""

    def read(self, node: Node) -> bool:
        text = _in_words(" ".join(as_text(node).lower().split()))
        clauses = [clause.strip() for clause in re.split(_CLAUSE_END, text) if clause.strip()]
        verdicts = [_verdict_of(clause) for clause in clauses]
        if not clauses or re.search(_HEDGE, clauses[0]) or _has_bare_doubt(clauses):
            raise Unreadable
        verdict = verdicts[-1] if verdicts[0] is None else verdicts[0]
        if verdict is None:
            raise Unreadable
        # A lone letter further on is the name of a variable.
        later = (found for found, each in zip(verdicts, clauses, strict=True) if len(each) > 1)
        if (not verdict) in later:
            raise Unreadable("it gives more than one answer")
        return verdict


def _has_bare_doubt(clauses: list[str]) -> bool:
    """`yes, or no` and `independent (not)`."""
    return any(re.match(r"(?:or|maybe|not sure)\b|not$", clause) for clause in clauses)


def _in_words(text: str) -> str:
    """Without contractions and signs, and with a set as one word."""
    text = re.sub(r"\{[^{}]*\}", "set", text.replace("’", "'"))
    text = text.replace("n't", " not").replace("'re", " are").replace("it's", "it is")
    text = re.sub(r" ?(?:⊥\u0338|⫫\u0338|(?:not|¬) ?[⊥⫫]+) ?", " is not independent of ", text)
    return re.sub(r" ?(?:[⊥⫫]+|_\|\|?_) ?", " is independent of ", text)
