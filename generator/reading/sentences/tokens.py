"""Cutting a typed formula into symbols, connectives and brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.errors import AnswersheetError
from generator.core.records import NamedTuple
from generator.core.words import quote

LONGEST_SYMBOL = 60
# `P1,2`. A bare number is no formula, so it can only be an index.
INDEXED_BY_COMMAS = r"[^\W\d_]+_?[0-9]+(?:, ?[0-9]+(?!\w))+"

_SPELLINGS = {
    "not": r"~ ¬ ! ∼ ˜ ～ ￢ - − not \neg \lnot \sim",
    "and": r"& && ∧ ^ ⋀ /\ · ⋅ • * and \land \wedge \cdot \&",
    "or": r"| || ∨ ⋁ \/ + or \lor \vee",
    "implies": r"=> ==> -> --> −> ⇒ → ⟹ ⟶ ⊃ implies \implies \to \supset"
    r" \rightarrow \Rightarrow \longrightarrow \Longrightarrow",
    "iff": r"<=> <==> <-> <--> ⇔ ↔ ⟺ ⟷ ≡ iff \iff \equiv"
    r" \leftrightarrow \Leftrightarrow \longleftrightarrow \Longleftrightarrow",
    "true": r"true ⊤ \top",
    "false": r"false ⊥ \bot \perp",
    "open": "( [ {",
    "close": ") ] }",
}
KINDS = {spelling: kind for kind, typed in _SPELLINGS.items() for spelling in typed.split()}

_REFUSALS = {
    r"xor ⊕ ⊻ != <~> \oplus \veebar": "is exclusive or; write `~(A <=> B)`",
    "nand ↑ ⊼": "is not read; write `~(A & B)`",
    "nor ↓ ⊽": "is not read; write `~(A | B)`",
    r"<= <== <- ← ⇐ ⟸ :- \leftarrow \Leftarrow": (
        "points backward; put the premise first, as in `A => B`"
    ),
    "= == > >>": "could be more than one connective; write `=>` or `<=>`",
    "' ’ ′": "could be a negation or part of a name; write `~A`, or a name such as `A2`",
    r"|= |- ⊨ ⊢ ∴ \models \vdash": "is no connective; put what should follow under `query`",
    r"∀ ∃ \forall \exists": "is first-order; write out each case, or use `kind: first-order`",
    ", ;": (
        "is no connective; write `&` or `|`, give each formula a line of its own, "
        "or name a symbol like `P_1_2`"
    ),
}
_REFUSED = {sign: why for signs, why in _REFUSALS.items() for sign in signs.split()}

SIGNS = sorted((sign for sign in (*KINDS, *_REFUSED) if not sign[-1].isalpha()), key=len)
_INDICES = r"\w+(?: ?, ?\w+)*"
# What a pattern of tokens starts with: blanks, and a name in one of LaTeX's fonts.
SPACE_OR_WRAPPED = (
    r"(?P<space>[\s$]+|\\[,;! ]|\\(?:left|right|[bB]igg?[lr]?|q?quad)(?![A-Za-z]))"
    r"|\\(?:text|textit|mathit|mathrm|mathsf)\{(?P<wrapped>\w+)\}"
)
_TOKEN = re.compile(
    rf"{SPACE_OR_WRAPPED}"
    rf"|(?P<word>{INDEXED_BY_COMMAS}|\w+(?:(?<=_)(?:\{{{_INDICES}\}}|\({_INDICES}\))|(?:(?<=[₀-₉]),[₀-₉]+)+)?)"
    rf"|\\[A-Za-z]+|{'|'.join(map(re.escape, reversed(SIGNS)))}|.",
    re.DOTALL,
)
LOWERED_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_JOINED_BY_V = re.compile(r"[A-Z]\d*(?:v[A-Z]\d*)+|[p-s](?:v[p-s])+")


class BadFormula(AnswersheetError):
    """`message` has the fault and its remedy. `offset` is where in the text, from 0."""

    def __init__(self, offset: int, message: str) -> None:
        super().__init__(offset, message)
        self.offset = offset
        self.message = message

    def __str__(self) -> str:
        return f"at column {self.offset + 1} of the formula, {self.message}"


class SentenceToken(NamedTuple):
    """`kind` is `symbol`, `end` or a key of `_SPELLINGS`. A symbol's `text` is its name."""

    kind: str
    text: str
    offset: int


def tokens_of(text: str) -> Iterator[SentenceToken]:
    """The last is the `end`."""
    for found in _TOKEN.finditer(text):
        if not found["space"]:
            word = found["wrapped"] or found["word"]
            yield _word(word, found.start()) if word else sign_token(found[0], found.start())
    yield SentenceToken("end", "", len(text))


def sign_token(text: str, offset: int) -> SentenceToken:
    if text in KINDS:
        return SentenceToken(KINDS[text], text, offset)
    why = _REFUSED.get(text, "has no meaning here; the connectives are `~ & | => <=>`")
    raise BadFormula(offset, f"{quote(text)} {why}")


def _word(text: str, offset: int) -> SentenceToken:
    if text.lower() in KINDS:
        return SentenceToken(KINDS[text.lower()], text, offset)
    name = re.sub(r"[{}() ]", "", text).replace(",", "_").translate(LOWERED_DIGITS)
    if name.isdigit():
        remedy = "write `true`, `false`, or a symbol such as `x1` or `P_1_2`"
        raise BadFormula(offset, f"{quote(text)} is a number; {remedy}")
    if _JOINED_BY_V.fullmatch(name):
        remedy = "write `|` for or, or rename the symbol"
        raise BadFormula(offset, f"{quote(text)} could be one symbol or several; {remedy}")
    if len(name) > LONGEST_SYMBOL:
        fault = f"this symbol is past the limit of {LONGEST_SYMBOL} characters"
        raise BadFormula(offset, f"{fault}; rename it")
    return SentenceToken("symbol", name, offset)


def why_no_connective(word: str) -> str:
    """For a word such as `xor`, where a connective should be. Empty for any other."""
    return _REFUSED.get(word.lower(), "")
