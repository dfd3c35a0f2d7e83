"""Facts and the answers to a query, as students type them. Variables may have any names."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from generator.answers.leads import OwnWords
from generator.answers.lists import AnyOrder
from generator.answers.nothing import says_nothing
from generator.answers.series import Series
from generator.answers.shape import Json, Judgement, Wrapper, as_record
from generator.answers.steps import with_index
from generator.answers.tokens import CLOSING, LINE_ENDS, Tokens, tokens_of
from generator.answers.unreadable import Unreadable
from generator.answers.verdicts import Claims
from generator.core.words import quote
from generator.document.inputs import Input
from generator.reading.sentences.terms import (
    BadTerm,
    Term,
    parse_term,
    substituted,
    typed,
    variables_in,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.definite import DefiniteProgram
from generator.topics.logic.first_order.solvers.programs import ANSWER, canonical, is_instance
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from generator.topics.logic.solvers.unification import unifier_of

Round = frozenset[Term]

_BINDS = ("=", "/", "→", "←", ":", "\\", "is")
_BETWEEN_ANSWERS = (*LINE_ENDS, ";", "or")
_WITHIN_A_LINE = (",", "and", "&", "|")
_NO_ANSWER = ("no", "false", "fail", "fails", "failure", "no answer", "no answers", "no bindings")


def _items(tokens: Tokens, joiners: Collection[str]) -> Iterator[Tokens]:
    """What the joiners set apart, without bullets. After a bracket, a space is enough."""
    for piece in tokens.pieces(joiners):
        piece = piece[piece.after(0, ("-", "*", "•")) :]
        chunks = piece.chunks()
        are_whole = all(each[-1].text in CLOSING for each in chunks)
        yield from chunks if are_whole and not piece.has(_BINDS) else [piece]


class OneFact(InFirstOrder[Term]):
    """A canonical atom. A name that the sheet lacks may be misspelt, and is left to a person."""

    form = "PREDICATE(TERM, ...)"
    noun = "fact"
    invents_names = False

    def __init__(self, program: DefiniteProgram) -> None:
        super().__init__(program.problem.signature, program.problem.is_variable)
        self.program = program
        self.bound = {name for clause in program.clauses for name in clause.variables}

    def term(self, tokens: Tokens) -> Term:
        try:
            return self._as_meant(parse_term(tokens.source, lambda _: False))
        except BadTerm:
            raise tokens.meaningless() from None

    def _as_meant(self, term: Term) -> Term:
        name, symbols = term.name, self.program.symbols
        alike = [each for each in symbols if each.casefold() == name.casefold()]
        is_variable = not term.arguments and (
            self.is_variable(name) or name in self.bound or name in self.program.variables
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
        return [self.parse(item) for item in _items(tokens, joiners)]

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
        return self.box(self.form)


class OneAnswer(OneFact):
    """Bindings such as `x = A` or `{x/A}`, the values alone in order, or the query with them in."""

    noun = "answer"

    def __init__(self, program: DefiniteProgram) -> None:
        super().__init__(program)
        self.variables = program.variables
        self.form = ", ".join(f"{name} = TERM" for name in self.variables)

    def parse(self, tokens: Tokens) -> Term:
        found = self.parse_several(tokens, ())
        if len(found) != 1:
            raise Unreadable(f"{quote(tokens.source)} is not one answer")
        return found[0]

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Term]:
        if tokens.says(_NO_ANSWER) and not self.mentions(tokens):
            return []
        found: list[Term] = []
        bindings: list[tuple[str, Term]] = []
        for line in self._without_heading(tokens).pieces(_BETWEEN_ANSWERS):
            values = []
            for piece in _items(line, _WITHIN_A_LINE):
                if with_index(piece.word(0))[0] in ("θ", "theta") and piece[2:].is_group:
                    piece = piece[2:]
                if piece.is_group:
                    found += self.parse_several(piece.unbracketed(), joiners)
                elif piece.has(_BINDS):
                    bindings.append(self._binding(piece))
                elif self.predicates.is_own((term := self.term(piece)).name):
                    found.append(self._from_instance(term))
                else:
                    values.append(term)
            found += self._from_values(values)
        if not found and not bindings:
            raise tokens.meaningless()
        return [*found, *self._from_bindings(bindings)]

    def _without_heading(self, tokens: Tokens) -> Tokens:
        """One such as `yes,`, `(x, y) =` or `x ∈`, or the first line of a table."""
        if tokens.word(0) == "yes" and not self.mentions(tokens[:1]):
            tokens = tokens[tokens.after(1, (",", ":", ".", "with", *LINE_ENDS)) :]
        heading = tokens.cut(("=", "∈", "in", ":", *LINE_ENDS))[0]
        names = [each.source for each in heading.unbracketed().pieces(_WITHIN_A_LINE)]
        rest = tokens[len(heading) + 1 :].trimmed()
        is_over_values = rest[: rest.group_end(0)] or tokens.word(len(heading)) in LINE_ENDS
        return rest if names == self.variables and is_over_values else tokens

    def _variable(self, tokens: Tokens) -> str:
        """The variable of the query that these name, if any."""
        name = tokens.source
        if name in self.variables:
            return name
        alike = [each for each in self.variables if each.casefold() == name.casefold()]
        return alike[0] if len(alike) == 1 and name not in self.program.symbols else ""

    def _binding(self, piece: Tokens) -> tuple[str, Term]:
        sides = piece.cut(_BINDS)
        if len(sides) == 2:
            for one, other in (sides, sides[::-1]):
                if name := self._variable(one):
                    return name, self.term(other)
        raise Unreadable(f"{quote(piece.source)} binds no variable of the query")

    def _from_bindings(self, bindings: list[tuple[str, Term]]) -> list[Term]:
        """An answer ends where a variable comes again. In a lone one, some may stay free."""
        groups: list[dict[str, Term]] = []
        for name, term in bindings:
            if not groups or name in groups[-1]:
                groups.append({})
            groups[-1][name] = term
        if len(groups) > 1 and any(len(group) < len(self.variables) for group in groups):
            raise Unreadable("it is not clear where each answer ends")
        return list(map(self._from_binding, groups))

    def _from_binding(self, binding: dict[str, Term]) -> Term:
        """`x = y, y = A` binds both to `A`, but the second `x` of `x = F(x)` is any term."""
        values = Term(ANSWER, tuple(binding.get(name, variable(name)) for name in self.variables))
        further = {name: term for name, term in binding.items() if name not in variables_in(term)}
        return canonical(substituted(values, further))

    def _from_values(self, values: list[Term]) -> list[Term]:
        rows = [[each] for each in values] if len(self.variables) == 1 else [values]
        if values and len(rows[0]) != len(self.variables):
            raise Unreadable(f"each answer needs a term for {', '.join(self.variables)}")
        return [canonical(Term(ANSWER, tuple(row))) for row in rows if row]

    def _from_instance(self, atom: Term) -> Term:
        query = self.program.query
        assert query
        unifier = None
        if len(query.premises) == 1 and is_instance(atom, query.premises[0]):
            unifier = unifier_of(query.premises[0], canonical(atom))
        if unifier is None:
            raise Unreadable(f"{quote(typed(atom, ', '))} binds no variable of the query")
        return canonical(substituted(query.conclusion, unifier))

    def of_data(self, data: Json) -> Term:
        record = as_record(data, *self.variables)
        if len(record) < len(self.variables):
            raise Unreadable
        terms = (self.term(tokens_of(str(record[name]))) for name in self.variables)
        return canonical(Term(ANSWER, tuple(terms)))

    def write(self, value: Term) -> str:
        binding = self.program.binding(value).items()
        return ", ".join(f"{name} = {typed(term, ', ')}" for name, term in binding)


class AtomSet(AnyOrder[Term]):
    """Beside a right atom that has variables, its instances do no harm."""

    def compare(self, theirs: Round, right: Round) -> Judgement:
        general = [atom for atom in theirs & right if variables_in(atom)]
        implied = {atom for atom in theirs - right if any(is_instance(atom, g) for g in general)}
        return super().compare(theirs - implied, right)


class FactRounds(Series[Round]):
    """It may start with the facts that are given, and end with a round that has nothing new."""

    def __init__(self, program: DefiniteProgram) -> None:
        facts = (canonical(each.conclusion) for each in program.clauses if not each.premises)
        super().__init__(AtomSet(OneFact(program)), "round", start=frozenset(facts) or None)

    def aligned(self, theirs: tuple[Round, ...], right: tuple[Round, ...]) -> tuple[Round, ...]:
        while theirs and not theirs[-1]:
            theirs = theirs[:-1]
        return theirs[1:] if theirs and theirs[0] == self.start else theirs

    def step_name(self, number: int) -> str:
        return f"round {number}"


class AnyAnswer(Wrapper[Claims]):
    """A verdict on a query with no variable, whose JSON is `[{}]` or `[]`."""

    def parse(self, tokens: Tokens) -> Claims:
        claims: Claims = self.shape.parse(tokens)
        return claims

    def read(self, tokens: Tokens, words: OwnWords) -> Claims:
        is_none = tokens.word(0) != "{" and says_nothing(tokens)
        claims: Claims = self.shape.of(False) if is_none else self.shape.read(tokens, words)
        return claims

    def of(self, data: Json) -> Claims:
        return super().of(bool(data) if data in ([], [{}]) else data)
