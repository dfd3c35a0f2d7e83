"""From a typed formula to its tree. What could mean two things is refused."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from generator.core.words import quote
from generator.reading.sentences.tokens import (
    BadFormula,
    SentenceToken,
    tokens_of,
    why_no_connective,
)
from generator.reading.sentences.tree import (
    Constant,
    Iff,
    Implies,
    Not,
    Sentence,
    Symbol,
    conjunction,
    disjunction,
    parts_of,
)

__all__ = ["DEEPEST", "LONGEST", "BadFormula", "SentenceParser", "parse"]

LONGEST = 20_000  # characters
DEEPEST = 50  # levels of connectives, and of brackets

CLOSING = {"(": ")", "[": "]", "{": "}"}
TOO_DEEP = f"this is nested past the limit of {DEEPEST} levels; split it into several formulas"


def parse(text: str) -> Sentence:
    """A propositional formula. Raises only `BadFormula`."""
    return parse_with(lambda typed: SentenceParser(tokens_of(typed)), text, LONGEST)


def parse_with(parser_of: Callable[[str], SentenceParser], text: str, longest: int) -> Sentence:
    """A full stop at the end is ignored."""
    if len(text) > longest:
        fault = f"this is past the limit of {longest:,} characters"
        raise BadFormula(longest, f"{fault}; split it into several formulas")
    if text.lstrip().startswith("- "):
        remedy = "remove it, or write `~` for not"
        raise BadFormula(text.index("-"), f"`- ` could be a bullet or a negation; {remedy}")
    sentence = parser_of(text.rstrip().removesuffix(".")).whole()
    if height_of(sentence) > DEEPEST:
        raise BadFormula(0, TOO_DEEP)
    return sentence


def height_of(sentence: Sentence) -> int:
    level, height = parts_of(sentence), 0
    while level:
        level = tuple(part for each in level for part in parts_of(each))
        height += 1
    return height


def _to_the_right(join: Callable[[Sentence, Sentence], Sentence], run: list[Sentence]) -> Sentence:
    joined = run[-1]
    for sentence in reversed(run[:-1]):
        joined = join(sentence, joined)
    return joined


class SentenceParser:
    """A method for each level of precedence. Only brackets make it recurse.

    Another language brings its own tokens, the last of them the `end`, and overrides some levels.
    """

    def __init__(self, tokens: Iterator[SentenceToken]) -> None:
        self.tokens = tokens
        self.last = SentenceToken("end", "", 0)
        self.next = next(self.tokens)
        self.open_brackets = 0

    def advance(self) -> SentenceToken:
        self.last, self.next = self.next, next(self.tokens)
        return self.last

    def takes(self, connective: str) -> bool:
        """Between two operands, the letter v can only be or."""
        kind = "or" if self.next.text in ("v", "V") else self.next.kind
        if kind == connective:
            self.advance()
        return kind == connective

    def run_of(self, connective: str, operand: Callable[[], Sentence]) -> list[Sentence]:
        run = [operand()]
        while self.takes(connective):
            run.append(operand())
        return run

    def whole(self) -> Sentence:
        sentence = self.formula()
        if self.next.kind != "end":
            raise self.no_connective()
        return sentence

    def formula(self) -> Sentence:
        """The loosest level, which is also what brackets hold."""
        return _to_the_right(Iff, self.run_of("iff", self.implication))

    def implication(self) -> Sentence:
        return _to_the_right(Implies, self.run_of("implies", self.disjunction))

    def disjunction(self) -> Sentence:
        return disjunction(self.run_of("or", self.conjunction))

    def conjunction(self) -> Sentence:
        return conjunction(self.run_of("and", self.negation))

    def negation(self) -> Sentence:
        negations = 0
        while self.takes("not"):
            negations += 1
        sentence = self.atom()
        for _ in range(negations):
            sentence = Not(sentence)
        return sentence

    def atom(self) -> Sentence:
        if self.next.kind == "symbol":
            return Symbol(self.advance().text)
        if self.next.kind in ("true", "false"):
            return Constant(self.advance().kind == "true")
        if self.next.kind == "open":
            return self.in_brackets()
        raise self.no_operand()

    def in_brackets(self) -> Sentence:
        opening = self.advance()
        self.open_brackets += 1
        if self.open_brackets > DEEPEST:
            raise BadFormula(opening.offset, TOO_DEEP)
        sentence = self.formula()
        closing = CLOSING[opening.text]
        if self.next.kind == "end":
            raise BadFormula(opening.offset, f"`{opening.text}` is never closed; add `{closing}`")
        if self.next.kind != "close":
            raise self.no_connective()
        if self.next.text != closing:
            fault = f"`{self.next.text}` does not close `{opening.text}`"
            raise BadFormula(self.next.offset, f"{fault}; write `{closing}`")
        self.advance()
        self.open_brackets -= 1
        return sentence

    def no_operand(self) -> BadFormula:
        if self.next.kind != "end":
            fault = f"a symbol is missing before {quote(self.next.text)}"
            return BadFormula(self.next.offset, f"{fault}; add one, or remove that")
        if self.last.text:
            fault = f"nothing follows {quote(self.last.text)}"
            return BadFormula(self.last.offset, f"{fault}; finish the formula, or remove that")
        return BadFormula(0, "there is nothing; write a formula such as `A & B => C`")

    def no_connective(self) -> BadFormula:
        last, found = self.last, self.next
        if found.kind == "close":
            message = f"`{found.text}` closes no bracket; remove it, or open one"
        elif why_no_connective(found.text):
            message = f"{quote(found.text)} {why_no_connective(found.text)}"
        elif {last.text.lower(), found.text.lower()} & {"if", "then", "only", "unless"}:
            message = "English is not read; write `A => B` for “if A then B”"
        elif found.kind == "open" and last.kind == "symbol":
            remedy = "put a connective before the bracket, or for `P(a, b)` write `P_a_b`"
            message = f"the symbol {quote(last.text)} takes no arguments; {remedy}"
        else:
            fault = f"a connective is missing between {quote(last.text)} and {quote(found.text)}"
            message = f"{fault}; add one, or join the words of a name with `_`"
        return BadFormula(found.offset, message)
