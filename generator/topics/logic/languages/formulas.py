"""Formulas and clauses as students type them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from generator.answers.names import Names
from generator.answers.nothing import says_nothing
from generator.answers.shape import Json, Shape, as_list
from generator.answers.steps import titled_steps
from generator.answers.tokens import BRACKETS, CLOSING, LINE_ENDS, SEPARATORS, Token, Tokens, token
from generator.answers.unreadable import Doubtful, Unreadable, attempt
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.document.inputs import Input, TextBox
from generator.reading.sentences.parser import parse
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import (
    FALSE,
    TRUE,
    And,
    Not,
    Or,
    Sentence,
    Symbol,
    replaced,
    symbols_in,
)
from generator.topics.logic.sentences.clauses import Literal, clause_sentence
from generator.topics.logic.sentences.names import stem_and_indices
from generator.topics.logic.sentences.printing import as_typed
from generator.topics.logic.solvers.cnf import MOST_CLAUSES

T = TypeVar("T")
Literals = frozenset[Literal]
Formulas = tuple[Sentence, ...]

_JOINING = ("&", "∨", "|", "^", "→", "↔", "+")
_CONNECTIVES = (*_JOINING, "~")
_WORDS = ("and", "or", "not", "implies", "iff", "v", "true", "false", "T", "F", "none", "nil")
BOXES = ("□", "◻", "☐", "∅")
EMPTY_CLAUSES = ("{ }", "[ ]", "( )", "empty clause", "the empty clause", "nil", "contradiction")


def symbol_names(symbols: Sequence[str]) -> Names:
    """`B_1_2` is also `B1,2`, as the page prints it."""
    spellings = []
    for name in symbols:
        stem, indices = stem_and_indices(name)
        listed = ",".join(indices)
        if indices:
            spellings += [(stem + listed, name), (f"{stem}_({listed})", name)]
    return Names(symbols, spellings)


def formula_in(tokens: Tokens, symbols: Names, may_be_wrong: bool = False) -> Sentence:
    """With `may_be_wrong`, an unknown symbol that is built like the known ones stays."""
    try:
        formula = parse(tokens.source)
    except BadFormula as error:
        raise Unreadable(f"in {quote(tokens.source)}, {error.message}") from None
    constants: dict[Sentence, Sentence] = {}
    for name in symbols_in([formula]):
        if name in ("T", "F") and not symbols.is_own(name):
            constants[Symbol(name)] = TRUE if name == "T" else FALSE
        elif not symbols.is_own(name) and not (may_be_wrong and symbols.is_lookalike(token(name))):
            raise Unreadable(f"{quote(name)} is not a symbol of this question")
    return replaced(formula, constants)


def clause_in(tokens: Tokens, symbols: Names) -> Sentence:
    """A formula in which a comma means or, as it does in the set of a clause's literals."""
    for spelling in (tokens, tokens.unbracketed()):
        if spelling.says(EMPTY_CLAUSES) and not symbols.mentions(spelling):
            return FALSE
    others = {",": token("|"), **dict.fromkeys(BOXES, token("false"))}
    return formula_in(Tokens([others.get(each.text, each) for each in tokens]), symbols)


def literals_of(formula: Sentence) -> Literals | None:
    """None unless it is a clause."""
    match formula:
        case Symbol(name):
            return frozenset([Literal(name)])
        case Not(Symbol(name)):
            return frozenset([Literal(name, positive=False)])
        case Or(operands):
            parts = [literals_of(operand) for operand in operands]
            if None not in parts:
                return frozenset(literal for part in parts if part for literal in part)
    return frozenset() if formula == FALSE else None


def conjuncts(formula: Sentence) -> Iterator[Sentence]:
    """The innermost ones. `true` has none."""
    if isinstance(formula, And):
        for operand in formula.operands:
            yield from conjuncts(operand)
    elif formula != TRUE:
        yield formula


def clause_of(data: Json, symbols: Names) -> Literals:
    """One as JSON has it."""
    typed = [(str(each).removeprefix("~"), not str(each).startswith("~")) for each in as_list(data)]
    if not all(symbols.is_own(name) for name, _ in typed):
        raise Unreadable
    return frozenset(Literal(*each) for each in typed)


def formula_lines(tokens: Tokens, separators: Collection[str]) -> list[Tokens]:
    """Formulas in a list, which may be numbered. A line end beside a connective parts nothing."""
    joined = Tokens(
        each
        for index, each in enumerate(tokens)
        if each.text not in LINE_ENDS
        or not (tokens.word(index - 1) in _CONNECTIVES or tokens.word(index + 1) in _JOINING)
    )
    # Without a colon, `C1` may be a symbol.
    titles = ("c", "clause") if ":" in joined[:3].words else ()
    numbered = attempt(lambda typed: titled_steps(Tokens(typed), titles).steps, joined)
    steps = numbered[0] if numbered else [joined]
    return [piece for step in steps for piece in step.pieces(separators)]


class InLogic(Shape[T]):
    """A text whose words are `symbols`. Brackets with a formula in them are no remark."""

    def __init__(self, symbols: Sequence[str]) -> None:
        self.symbols = symbol_names(symbols)

    def box(self, form: str) -> TextBox:
        """The symbols are sorted, since their order could tell of an answer."""
        spellings = {spelling for spelling, _ in self.symbols.spellings()}
        return TextBox(form, names=tuple(sorted(spellings)), words=_WORDS)

    def input(self) -> Input:
        return self.box(self.form)._replace(has_lines=True)

    def mentions(self, tokens: Tokens) -> bool:
        is_formula = attempt(
            lambda typed: clause_in(typed, self.symbols), self.symbols.in_place(tokens)
        )
        return bool(is_formula) or any(each.text in _CONNECTIVES for each in tokens)

    def after_working(self, tokens: Tokens, signs: Collection[str]) -> Tokens:
        """What follows the last of these signs. Formulas must stand before the others."""
        *earlier, last = tokens.cut(signs)
        for side in earlier:
            formula_in(side.trimmed(), self.symbols)
        return last.trimmed() if earlier else last


class FormulaList(InLogic[Formulas]):
    """One formula, or several that stand for their conjunction."""

    form = "a formula with the signs ~ & | => <=>, or several with one on each line"

    def parse(self, tokens: Tokens) -> Formulas:
        tokens = self.after_working(self.symbols.in_place(tokens), ("=",))
        sides = [set(side.words) for side in tokens.cut(("≡",))]
        names = {name.casefold() for name in self.symbols.names}
        if len(sides) > 1 and names & sides[0] & sides[1]:
            raise Doubtful("`≡` could be a connective or join its working; write `<=>` or `=`")
        lines = formula_lines(tokens, (";", *LINE_ENDS))
        if not lines:
            raise Unreadable
        return tuple(formula_in(line, self.symbols, may_be_wrong=True) for line in lines)

    def of_data(self, data: Json) -> Formulas:
        if not data or not all(isinstance(each, str) for each in as_list(data)):
            raise Unreadable
        return tuple(formula for each in data for formula in self.of(each))

    def write(self, value: Formulas) -> str:
        return "\n".join(map(as_typed, value))

    def others(self, value: Formulas) -> Iterator[Formulas]:
        yield (Not(value[0]), *value[1:])


class TypedCnf(NamedTuple):
    """The clauses of an answer, and its conjuncts that are not clauses."""

    clauses: frozenset[Literals]
    others: tuple[Sentence, ...] = ()


def as_cnf(formulas: Iterable[Sentence]) -> TypedCnf:
    parts = [(part, literals_of(part)) for formula in formulas for part in conjuncts(formula)]
    clauses = frozenset(literals for _, literals in parts if literals is not None)
    return TypedCnf(clauses, tuple(part for part, literals in parts if literals is None))


class ClauseList(InLogic[TypedCnf]):
    form = "a formula such as (A | ~B) & C, or its clauses, such as {A, ~B}, {C}"

    def parse(self, tokens: Tokens) -> TypedCnf:
        if says_nothing(tokens) and not self.symbols.mentions(tokens):
            return TypedCnf(frozenset())
        tokens = self._with_products(self.symbols.in_place(tokens))
        tokens = self.after_working(tokens, ("=", "≡"))
        inside = tokens.unbracketed()
        is_flat = not inside.has((*BRACKETS, *_JOINING, "v", "or", "and"))
        if tokens.is_group and inside.has((",",)) and is_flat:
            raise Doubtful(f"{quote(tokens.source)} could be one clause or several")
        lines = formula_lines(inside if inside.has(SEPARATORS) else tokens, SEPARATORS)
        if not 0 < len(lines) <= MOST_CLAUSES:
            raise Unreadable(f"it is past the limit of {MOST_CLAUSES:,} clauses" if lines else "")
        found = as_cnf(clause_in(line, self.symbols) for line in lines)
        is_chained = tokens.has(("→", "↔")) and tokens.cut(("→", "↔"))[-1].has(("&",))
        if found.others and (is_chained or tokens.has(LINE_ENDS)):
            raise Doubtful("it is not clear what is working; put `=` before each step")
        return found

    def _with_products(self, tokens: Tokens) -> Tokens:
        """`(A + B)(C + D)E` with its `&`s. The bracket of `1)` closes nothing."""
        found = list(tokens[:1])
        for index, (before, each) in enumerate(pairwise(tokens)):
            ends_factor = before.text in CLOSING and not tokens.word(index - 1).isdigit()
            starts_factor = each.text in (*BRACKETS, "~") or self._is_symbol(each)
            if (ends_factor and starts_factor) or (self._is_symbol(before) and each.text == "("):
                found.append(token("&"))
            found.append(each)
        return Tokens(found)

    def _is_symbol(self, found: Token) -> bool:
        return self.symbols.is_own(found.text) and found.word != "v"

    def of(self, data: Json) -> TypedCnf:
        return TypedCnf(frozenset(clause_of(each, self.symbols) for each in as_list(data)))

    def write(self, value: TypedCnf) -> str:
        clauses = (clause_sentence(tuple(sorted(clause))) for clause in value.clauses)
        return " & ".join(sorted(f"({as_typed(clause)})" for clause in clauses)) or "true"

    def others(self, value: TypedCnf) -> Iterator[TypedCnf]:
        yield TypedCnf(value.clauses | {frozenset()})
        yield TypedCnf(frozenset(sorted(value.clauses, key=sorted)[1:]))
