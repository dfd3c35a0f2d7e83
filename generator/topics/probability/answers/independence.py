"""Whether two variables are d-separated, in the words of independence too."""

from __future__ import annotations

import re
from collections.abc import Iterable

from generator.contract.forms import Form, one_of
from generator.contract.notation import Unreadable, as_text
from generator.reading.nodes import Node

_APART = r"(?:conditionally |marginally )?(?:independent|indep\b\.?|(?:d[- ]?)?sep[ae]rated)"
_JOINED = r"(?:conditionally |marginally )?dependent|(?:d[- ]?)?connected"
_SURELY = r"(?:(?:guaranteed|necessarily|always)(?: to be)? )?"
_PERHAPS = r"(?:(?:may|might|can|could) be |possibly )?"
_NOT = r"(?:not |non-?)"
# `a-c-b` or `a → c ← b`.
_PATH = r"\w+(?: ?(?:<?-+>?|[→←]) ?\w+)+"

# Each verdict in words. A `not` is understood only where one of these has it.
_YES = one_of(
    _SURELY + _APART,
    r"(?:independence (?:is )?)?guaranteed(?: true)?",
    rf"{_NOT}(?:{_JOINED})",
    r"(?:there (?:is|are) )?no active (?:path|trail)s?",
    r"(?:all|both|every|the only) (?:the )?(?:path|trail)s? (?:is |are )?(?:blocked|inactive)",
    r"(?:(?:the )?(?:path|trail)s? (?:is |are )?|all )?(?:blocked|inactive)",
    r"no (?:path|trail)s? (?:is |are )?(?:active|open|unblocked)",
)
_NO = one_of(
    rf"(?:{_NOT}|(?:may|might|need) not be ){_SURELY}{_APART}",
    r"(?:independence (?:is )?)?not (?:guaranteed|necessarily)",
    r"no guarantee",
    rf"{_PERHAPS}(?:{_JOINED})",
    rf"(?:there is )?(?:an )?(?:active|open|unblocked) (?:path|trail)(?: (?:is )?{_PATH})?",
    rf"(?:(?:the |a )?(?:path|trail) )?(?:{_PATH} )?(?:is )?(?:active|unblocked|not blocked)",
)
_AS_ON_A_KEYBOARD = str.maketrans("₀₁₂₃₄₅₆₇₈₉’", "0123456789'")
_PLAIN_YES, _PLAIN_NO = "yes|y|true|t", "no|n|false|f"

# `of B` or `given C`, which cannot take the verdict back.
_CONDITION = (
    r"(?: (?:of|from|to|given|by|when|if|via|through|at|conditioned on) "
    r"(?!.*(?:\b(?:not|no|but|false|wrong|untrue)\b|depend|connected|separat)).*)?"
)
_SO = r"\b(?:so|hence|thus|therefore)\b"
_CLAUSE_END = rf"[,;:.!()–—]| - |\b(?:because|since|as)\b|{_SO}"
_HEDGE = r"\b(?:or|unless|maybe|not sure)\b|/|\?"
# The second clause of `yes, or no` or of `independent (not)`.
_DOUBT = r"(?:or|maybe|not sure)\b|not$"


class Independence(Form[bool]):
    """The verdict comes first, or last after a `so`. Any other clause must agree with it.

    `names` are the variables asked about, which may be its subject.
    """

    def __init__(self, names: Iterable[str]) -> None:
        name = one_of("set", *(re.escape(each.lower()) for each in names))
        subject = one_of("they|these|it|the (?:two|variables|sets)", f"{name}(?: and {name})?")
        lead = f"(?:{subject} (?:are |is )?)?"
        self.yes = one_of(_PLAIN_YES, lead + _YES + _CONDITION)
        self.no = one_of(_PLAIN_NO, lead + _NO + _CONDITION)

    def read(self, node: Node) -> bool:
        text = _in_words(" ".join(as_text(node).lower().split()))
        clauses = _clauses(text)
        if not clauses or re.search(_HEDGE, clauses[0]):
            raise Unreadable
        verdict = self._verdict_of(clauses[0])
        if verdict is None:
            conclusion = _clauses(re.split(_SO, text)[-1])
            verdict = self._verdict_of(conclusion[0]) if conclusion else None
        if verdict is None or any(re.match(_DOUBT, clause) for clause in clauses):
            raise Unreadable
        # A lone letter further on is the name of a variable.
        if any(self._verdict_of(clause) == (not verdict) for clause in clauses if len(clause) > 1):
            raise Unreadable("it gives more than one answer")
        return verdict

    def _verdict_of(self, clause: str) -> bool | None:
        if re.fullmatch(self.no, clause):
            return False
        return True if re.fullmatch(self.yes, clause) else None


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in re.split(_CLAUSE_END, text) if clause.strip()]


def _in_words(text: str) -> str:
    """Without contractions and signs, and with a set as one word."""
    text = re.sub(r"\{[^{}]*\}", "set", text.translate(_AS_ON_A_KEYBOARD))
    text = text.replace("n't", " not").replace("'re", " are").replace("it's", "it is")
    text = re.sub(r" ?(?:⊥\u0338|⫫\u0338|(?:not|¬) ?[⊥⫫]+) ?", " is not independent of ", text)
    return re.sub(r" ?(?:[⊥⫫]+|_\|\|?_) ?", " is independent of ", text)
