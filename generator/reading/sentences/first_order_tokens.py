"""Cutting a first-order formula into tokens. The connectives are those of propositions."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.words import quote
from generator.reading.sentences.tokens import (
    KINDS,
    LONGEST_SYMBOL,
    LOWERED_DIGITS,
    SIGNS,
    SPACE_OR_WRAPPED,
    BadFormula,
    SentenceToken,
    sign_token,
)
from generator.reading.sentences.tree import EXISTS, EXISTS_ONE, FOR_ALL

QUANTIFIERS = (FOR_ALL, EXISTS, EXISTS_ONE)  # each is a kind of token
BOUNDED = "is not read; write `forall x. S(x) => P(x)` or `exists x. S(x) & P(x)`"

_OWN_SIGNS = {
    **dict.fromkeys(("=", "=="), "equals"),
    **dict.fromkeys(("!=", "≠", "/=", "~=", "<>", r"\neq", r"\ne", r"\not="), "differs"),
    ",": "comma",
    **dict.fromkeys((".", ":", r"\colon", "such that"), "dot"),
}
_ARITHMETIC = {
    **dict.fromkeys(("<", ">", "≤", "≥", ">=", r"\le", r"\leq", r"\ge", r"\geq"), "Greater(x, y)"),
    **dict.fromkeys(("+", "*"), "Plus(x, y)"),
}
# A word is a quantifier only before a name, since `Exists(x)` is an atom.
_FOR_ALL = r"(?:∀|\\forall(?![a-z]{2}))_?|(?i:for ?all|all)(?=\s+[^\W\d])|forall(?=\s*\()"
_EXISTS = r"(?:[∃∄]|\\n?exists)_?|(?i:(?:there )?exists?|some)(?=\s*!?\s+[^\W\d]|!(?!=))"
_CONNECTIVE_WORD = "|".join(word for word in KINDS if word.isalpha())
# `x1`, `x_{1}`, `x'`, `2.5` or `father-of`.
_NAME = rf"\d+\.\d+|(?:(?!(?i:{_CONNECTIVE_WORD})-)\w{{2,}}(?:-\w+)+|\w+_\{{\w+\}}|\w+)['′]*"
_SIGNS = [sign for sign in (*SIGNS, *_OWN_SIGNS, *_ARITHMETIC) if not sign[-1].isalpha()]
_ANY_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_TOKEN = re.compile(
    rf"{SPACE_OR_WRAPPED}|(?P<all>{_FOR_ALL})|(?P<some>{_EXISTS})(?P<one> ?!)?"
    rf"|such that\b|\\not=|(?P<word>{_NAME})|\\[A-Za-z]+|{_ANY_SIGN}|.",
    re.DOTALL,
)


def first_order_tokens(text: str) -> Iterator[SentenceToken]:
    """The last is the `end`."""
    for found in _TOKEN.finditer(text):
        if found["some"] and found[0].startswith(("∄", r"\nexists")):
            yield SentenceToken("not", found[0], found.start())
        if not found["space"]:
            yield _token(found)
    yield SentenceToken("end", "", len(text))


def without_tex_spaces(text: str) -> str:
    """For a formula in LaTeX. Raises `BadFormula` at a `~` that could as well be a negation."""
    for tilde in re.finditer("~", text):
        rest = text[tilde.end() :].lstrip("~")
        following = next(each for each in _TOKEN.finditer(f"{rest})") if not each["space"])
        if KINDS.get(following[0]) not in ("and", "or", "implies", "iff", "close"):
            remedy = r"write `\neg` for not, and a blank for a space"
            raise BadFormula(tilde.start(), f"`~` could be not, or LaTeX's space; {remedy}")
    return text.replace("~", " ")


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
        name = re.sub("[{}]", "", text).replace("′", "'").translate(LOWERED_DIGITS)
        return SentenceToken(KINDS.get(name.lower(), "symbol"), name, offset)
    if text in ("∈", "∉", r"\in", r"\notin"):
        raise BadFormula(offset, f"{quote(text)} {BOUNDED}")
    if text in _ARITHMETIC:
        remedy = f"write it as a name, as in `{_ARITHMETIC[text]}`"
        raise BadFormula(offset, f"{quote(text)} has no meaning of its own here; {remedy}")
    if text in _OWN_SIGNS:
        return SentenceToken(_OWN_SIGNS[text], text, offset)
    return sign_token(text, offset)
