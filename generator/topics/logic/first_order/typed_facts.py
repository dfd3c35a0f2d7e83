"""Facts and rounds of them, as students type them. Variables may have any names."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import count

from generator.answers.lists import AnyOrder
from generator.answers.series import Series
from generator.answers.shape import Judgement
from generator.answers.steps import title_at
from generator.answers.tokens import CLOSING, Tokens
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.words import quote
from generator.document.inputs import Growing, Input
from generator.reading.sentences.terms import (
    BadTerm,
    Term,
    parse_term,
    typed,
    variables_in,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.definite import DefiniteProgram
from generator.topics.logic.first_order.solvers.programs import canonical, is_instance
from generator.topics.logic.first_order.typed_formulas import InFirstOrder

Round = frozenset[Term]

BINDS = ("=", "/", "→", "←", ":", "\\", "is")
_UNDERSCORE = "0_"  # stands for the first sign of `_` and `_G1`, which no term may start with
_NEW_VARIABLE = r"[^\W\d_]_?\d*['′]*"  # a longer name may be meant as a constant


def atoms_apart(tokens: Tokens, joiners: Collection[str]) -> Iterator[Tokens]:
    """What the joiners set apart, without bullets or stops. After a bracket, a space will do."""
    for piece in tokens.pieces(joiners):
        piece = piece[piece.after(0, ("-", "*", "•")) :].without_last((".",))
        chunks = [each.without_last((".",)) for each in piece.chunks()]
        are_whole = all(each and each[-1].text in CLOSING for each in chunks)
        yield from chunks if are_whole and not piece.has(BINDS) else [piece]


def _is_substitution(tokens: Tokens) -> bool:
    return tokens.word(0) == "{" and tokens.is_group and tokens.unbracketed().has(BINDS)


class OneFact(InFirstOrder[Term]):
    """A canonical atom. A name that the sheet lacks may be misspelt, and is left to a person."""

    form = "PREDICATE(TERM, ...)"
    noun = "fact"
    invents_names = False

    def __init__(self, program: DefiniteProgram) -> None:
        super().__init__(program.problem.signature, program.problem.is_variable)
        self.program = program
        self.bound = {name for clause in program.clauses for name in clause.variables}
        self.anonymous = count()

    def term(self, tokens: Tokens) -> Term:
        try:
            text = re.sub(r"(?<![\w'′])_", _UNDERSCORE, tokens.source)
            return self._as_meant(parse_term(text, lambda _: False))
        except BadTerm:
            raise tokens.meaningless() from None

    def _as_meant(self, term: Term) -> Term:
        name, symbols = term.name, self.program.symbols
        if name.startswith(_UNDERSCORE) and not term.arguments:
            return variable(f"{name} {next(self.anonymous)}" if name == _UNDERSCORE else name)
        alike = [each for each in symbols if each.casefold() == name.casefold()]
        is_variable = not term.arguments and (
            name in self.bound
            or name in self.program.variables
            or (self.is_variable(name) and re.fullmatch(_NEW_VARIABLE, name))
        )
        if name not in symbols:
            if is_variable and (len(name) == 1 or not alike):
                return variable(name)
            if len(alike) != 1:
                raise Unreadable(f"{quote(name)} is not a name in the knowledge base")
            name = alike[0]
        return Term(name, tuple(map(self._as_meant, term.arguments)))

    def parse(self, tokens: Tokens) -> Term:
        atom = self.term(tokens)
        if not self.predicates.is_own(atom.name):
            raise Unreadable(f"{quote(tokens.source)} is no fact")
        return canonical(atom)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Term]:
        """A substitution after a fact is working, and is not marked."""
        items = enumerate(atoms_apart(tokens, joiners))
        return [self.parse(item) for at, item in items if not (at and _is_substitution(item))]

    def mentions(self, tokens: Tokens) -> bool:
        return self.predicates.mentions(tokens) or self.functions.mentions(tokens)

    def write(self, value: Term) -> str:
        return typed(self.program.named(value), ", ")

    def others(self, value: Term) -> Iterator[Term]:
        for name, arity in self.signature.functions:
            if value.arguments and not arity and Term(name) != value.arguments[-1]:
                yield canonical(Term(value.name, (*value.arguments[:-1], Term(name))))
                return

    def input(self) -> Input:
        return self.box(self.form)._replace(is_wide=True)


class AtomSet(AnyOrder[Term]):
    """Beside a right atom that has variables, its instances do no harm."""

    def compare(self, theirs: Round, right: Round) -> Judgement:
        general = [atom for atom in theirs & right if variables_in(atom)]
        implied = {atom for atom in theirs - right if any(is_instance(atom, g) for g in general)}
        return super().compare(theirs - implied, right)


class _GuessedRounds(tuple[Round, ...]):
    """An answer's lines, which may be meant as rounds or as one list of facts."""


class FactRounds(Series[Round]):
    """It may start with the facts that are given, and end with a round that has nothing new."""

    may_repeat = True

    def __init__(self, program: DefiniteProgram) -> None:
        facts = (canonical(each.conclusion) for each in program.clauses if not each.premises)
        super().__init__(AtomSet(OneFact(program)), "round", start=frozenset(facts) or None)

    def parse(self, tokens: Tokens) -> tuple[Round, ...]:
        rounds, title = super().parse(tokens), title_at(tokens, 0, ())
        are_told = title and (not title.is_bare or any(len(each) != 1 for each in rounds))
        return rounds if are_told or not rounds else _GuessedRounds(rounds)

    def compare(
        self, theirs: tuple[Round, ...], right: tuple[Round, ...], may_omit_last: bool = False
    ) -> Judgement:
        judged = super().compare(theirs, right, may_omit_last)
        if isinstance(theirs, _GuessedRounds) and not judged.is_right:
            raise Doubtful("it does not say which round adds each fact")
        return judged

    def growing(self, item: Input) -> Growing:
        """The tick for no rounds is the only one, since a round may be left empty."""
        assert isinstance(item, Growing)
        return super().growing(item._replace(none=""))._replace(none="nothing new is derived")

    def aligned(self, theirs: tuple[Round, ...], right: tuple[Round, ...]) -> tuple[Round, ...]:
        while theirs and not theirs[-1]:
            theirs = theirs[:-1]
        return theirs[1:] if theirs and theirs[0] == self.start else theirs

    def step_name(self, number: int) -> str:
        return f"round {number}"
