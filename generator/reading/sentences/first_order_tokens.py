"""Cutting a first-order formula into tokens. The connectives are those of propositions."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.words import quote
from generator.reading.sentences.tokens import (
    KINDS,
    LONGEST_SYMBOL,
    SIGNS,
    SPACE_OR_WRAPPED,
    BadFormula,
    SentenceToken,
    sign_token,
)
from generator.reading.sentences.tree import EXISTS, EXISTS_ONE, FOR_ALL

QUANTIFIERS = (FOR_ALL, EXISTS, EXISTS_ONE)  # each is a kind of token

_OWN_SIGNS = {
    **dict.fromkeys(("=", "=="), "equals"),
    **dict.fromkeys(("!=", "≠", "/=", "~=", "<>", r"\neq", r"\ne"), "differs"),
    ",": "comma",
    **dict.fromkeys((".", ":"), "dot"),
}
_ARITHMETIC = {
    **dict.fromkeys(("<", ">", "≤", "≥", ">="), "Greater(x, y)"),
    **dict.fromkeys(("+", "*"), "Plus(x, y)"),
}
# A word is a quantifier only before a name, since `Exists(x)` is an atom.
_FOR_ALL = r"∀|\\forall(?![a-z]{2})|(?i:for ?all|all)(?=\s+[^\W\d])"
_EXISTS = r"∃|\\exists|(?i:(?:there )?exists?|some)(?=\s*!?\s+[^\W\d]|!)"
_CONNECTIVE_WORD = "|".join(word for word in KINDS if word.isalpha())
# `x1`, `x'`, `2.5` or `father-of`.
_NAME = rf"\d+\.\d+|(?:(?!(?i:{_CONNECTIVE_WORD})-)\w{{2,}}(?:-\w+)+|\w+)['′]*"
_ANY_SIGN = "|".join(map(re.escape, sorted([*SIGNS, *_OWN_SIGNS, *_ARITHMETIC], key=len)[::-1]))
_TOKEN = re.compile(
    rf"{SPACE_OR_WRAPPED}|(?P<all>{_FOR_ALL})|(?P<some>{_EXISTS})(?P<one> ?!)?"
    rf"|(?P<word>{_NAME})|\\[A-Za-z]+|{_ANY_SIGN}|.",
    re.DOTALL,
)


def first_order_tokens(text: str) -> Iterator[SentenceToken]:
    """The last is the `end`."""
    for found in _TOKEN.finditer(text):
        if not found["space"]:
            yield _token(found)
    yield SentenceToken("end", "", len(text))


def _token(found: re.Match[str]) -> SentenceToken:
    text, offset = found["wrapped"] or found[0], found.start()
    if found["all"]:
        return SentenceToken(FOR_ALL, text, offset)
    if found["some"]:
        return SentenceToken(EXISTS_ONE if found["one"] else EXISTS, text, offset)
    if found["wrapped"] or found["word"]:
        if len(text) > LONGEST_SYMBOL:
            fault = f"this name is past the limit of {LONGEST_SYMBOL} characters"
            raise BadFormula(offset, f"{fault}; rename it")
        return SentenceToken(KINDS.get(text.lower(), "symbol"), text, offset)
    if text in _ARITHMETIC:
        remedy = f"write it as a name, as in `{_ARITHMETIC[text]}`"
        raise BadFormula(offset, f"{quote(text)} has no meaning of its own here; {remedy}")
    if text in _OWN_SIGNS:
        return SentenceToken(_OWN_SIGNS[text], text, offset)
    return sign_token(text, offset)
