"""First-order formulas as students type them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.answers.names import Names
from generator.answers.shape import Shape
from generator.answers.tokens import Tokens, tokens_of
from generator.answers.unreadable import Unreadable, attempt
from generator.core.words import quote
from generator.document.inputs import Input, TextBox
from generator.reading.sentences.first_order import Reach, parse_first_order
from generator.reading.sentences.first_order_tokens import without_tex_spaces
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import Atom, Sentence, atom_of, parts_of, with_parts
from generator.reading.sentences.variables import Head, Signature

T = TypeVar("T")

_SIGNS = ("&", "∨", "|", "^", "→", "↔", "~", "≠", "∀", "∃", "forall", "exists")


def _names(heads: Sequence[Head]) -> Names:
    return Names(dict.fromkeys(name for name, _ in heads))


def _own_spelling(name: str, names: Names) -> str:
    """An unknown name stays as it is."""
    if names.is_own(name):
        return name
    tokens = tokens_of(name)
    found = names.at(tokens, 0)
    return found[0] if found and found[1] == len(tokens) else name


class InFirstOrder(Shape[T]):
    """A text about the symbols of a `signature`. Brackets with a formula in them are no remark."""

    # Whether an answer makes up functions and constants, so that its `F` is not the sheet's `f`.
    invents_names = True

    def __init__(self, signature: Signature, is_variable: Callable[[str], bool]) -> None:
        self.signature = signature
        self.is_variable = is_variable
        self.predicates = _names(signature.predicates)
        self.functions = _names(signature.functions)

    def sentence(self, tokens: Tokens, reach: Reach = "rule") -> Sentence:
        """With the sheet's spelling of each symbol. Unknown ones stay. Raises `Unreadable`."""
        try:
            is_tex = any(each.may_be_space for each in tokens)
            text = without_tex_spaces(tokens.source) if is_tex else tokens.source
            return self.respelt(parse_first_order(text, self.is_variable, reach))
        except BadFormula as error:
            raise Unreadable(f"in {quote(tokens.source)}, {error.message}") from None

    def respelt(self, sentence: Sentence) -> Sentence:
        if not isinstance(sentence, Atom):
            return with_parts(sentence, [self.respelt(part) for part in parts_of(sentence)])
        arguments = tuple(map(self.respelt_term, sentence.term.arguments))
        return atom_of(Term(_own_spelling(sentence.term.name, self.predicates), arguments))

    def respelt_term(self, term: Term) -> Term:
        if term.is_variable:
            return term
        may_be_new = self.invents_names and len(term.name.rstrip("0123456789")) == 1
        name = term.name if may_be_new else _own_spelling(term.name, self.functions)
        return Term(name, tuple(map(self.respelt_term, term.arguments)))

    def box(self, form: str) -> TextBox:
        """It checks no names, since an answer chooses those of its variables."""
        return TextBox(form)

    def input(self) -> Input:
        return self.box(self.form)._replace(has_lines=True)

    def mentions(self, tokens: Tokens) -> bool:
        """A symbol counts only as part of a formula, since prose may speak of a king or of John."""
        if any(each.word in _SIGNS for each in tokens):
            return True
        is_applied = any(
            each.is_word and tokens.word(index + 1) == "(" and tokens.touches(index + 1)
            for index, each in enumerate(tokens)
        )
        names_one = self.predicates.mentions(tokens) or tokens.has(("=",))
        return is_applied or (names_one and bool(attempt(self.sentence, tokens)))
