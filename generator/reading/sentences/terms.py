"""First-order terms: reading them, printing them, and substituting in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping

from generator.core.errors import AnswersheetError
from generator.core.records import NamedTuple
from generator.core.words import marked, quote

MOST_NAMES = 300  # in one term
DEEPEST = 40
LONGEST_NAME = 40

# `x`, `x1`, `x'`, `Father-of` or `2.5`.
_NAME = r"[^\W_]\w*(?:-\w+|\.\d+)*['′]*"
_TOKEN = rf"{_NAME}|\S"
_EXAMPLE = "write names, brackets and commas only, as in `Knows(John, x)`"


class Term(NamedTuple):
    """A variable, a constant, or a function with its arguments."""

    name: str
    arguments: tuple[Term, ...] = ()
    is_variable: bool = False


Substitution = Mapping[str, Term]  # by the name of a variable


class BadTerm(AnswersheetError):
    """A text that is no term. `offset` counts the characters before the fault."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


def parse_term(text: str, is_variable: Callable[[str], bool]) -> Term:
    """Raises `BadTerm`. A name before a bracket is never a variable."""
    parser = _TermParser(text, is_variable)
    term = parser.term(depth=1)
    if parser.token == ")":
        raise parser.fault("this `)` closes nothing; remove it")
    if parser.token:
        raise parser.fault(f"{quote(parser.token)} follows a whole term; {_EXAMPLE}")
    return term


class _TermParser:
    """`token` is the next one, and empty at the end."""

    def __init__(self, text: str, is_variable: Callable[[str], bool]) -> None:
        self.matches = re.finditer(_TOKEN, text)
        self.end = len(text)
        self.is_variable = is_variable
        self.names = 0
        self.advance()

    def advance(self) -> None:
        match = next(self.matches, None)
        self.token: str = match[0] if match else ""
        self.offset: int = match.start() if match else self.end

    def fault(self, message: str) -> BadTerm:
        return BadTerm(message, self.offset)

    def term(self, depth: int) -> Term:
        if depth > DEEPEST:
            raise self.fault(f"this term is nested past the limit of {DEEPEST} levels; flatten it")
        name = self.name()
        if self.token != "(":
            return Term(name, is_variable=self.is_variable(name))
        self.advance()
        if self.token == ")":
            raise self.fault(f"{quote(name)} has no arguments; write a constant without brackets")
        arguments = [self.term(depth + 1)]
        while self.token == ",":
            self.advance()
            arguments.append(self.term(depth + 1))
        if not self.token:
            raise self.fault(f"the bracket after {quote(name)} is never closed; add `)`")
        if self.token != ")":
            raise self.fault(f"a comma or `)` should come before {quote(self.token)}; {_EXAMPLE}")
        self.advance()
        return Term(name, tuple(arguments))

    def name(self) -> str:
        name = self.token
        if not name:
            raise self.fault(f"a name is missing at the end; {_EXAMPLE}")
        if name == "_":
            raise self.fault("a name cannot be `_` or start with it; start it with a letter")
        if not re.fullmatch(_NAME, name):
            raise self.fault(f"a name should stand where {quote(name)} is; {_EXAMPLE}")
        if len(name) > LONGEST_NAME:
            raise self.fault(f"this name is past the limit of {LONGEST_NAME} letters; shorten it")
        self.names += 1
        if self.names > MOST_NAMES:
            raise self.fault(f"this term is past the limit of {MOST_NAMES} names; shorten it")
        self.advance()
        return name


def head(term: Term) -> tuple[str, int]:
    """Its name and its number of arguments. Two terms that differ in these clash."""
    return term.name, len(term.arguments)


def subterms(term: Term) -> Iterator[tuple[Term, int]]:
    """A term and all within it, from left to right, each with its depth from 1."""
    stack = [(term, 1)]
    while stack:
        found, depth = stack.pop()
        yield found, depth
        stack += ((argument, depth + 1) for argument in reversed(found.arguments))


def variables_in(*terms: Term) -> list[str]:
    """Each once, by first appearance."""
    names = (found.name for term in terms for found, _ in subterms(term) if found.is_variable)
    return list(dict.fromkeys(names))


def is_too_large(term: Term) -> bool:
    """Whether it passes a limit. This is quick however large it is."""
    numbered = enumerate(subterms(term), 1)
    return any(names > MOST_NAMES or depth > DEEPEST for names, (_, depth) in numbered)


def substituted(term: Term, substitution: Substitution) -> Term:
    """With all the variables replaced at once."""
    if term.is_variable:
        return substitution.get(term.name, term)
    return Term(term.name, tuple(substituted(each, substitution) for each in term.arguments))


def typed(term: Term, comma: str = ",") -> str:
    """As JSON has it."""
    if not term.arguments:
        return term.name
    return f"{term.name}({comma.join(typed(each, comma) for each in term.arguments)})"


def printed(term: Term) -> str:
    """As a page has it, with its variables in italics."""
    if term.is_variable:
        return marked(term.name, ["italic"])
    if not term.arguments:
        return term.name
    return f"{term.name}({', '.join(map(printed, term.arguments))})"
