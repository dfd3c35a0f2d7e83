"""The answers to a query, as students type them."""

from __future__ import annotations

from collections.abc import Collection

from generator.answers.leads import OwnWords
from generator.answers.nothing import says_nothing
from generator.answers.shape import Json, Wrapper, as_record
from generator.answers.steps import with_index
from generator.answers.tokens import LINE_ENDS, Tokens, tokens_of
from generator.answers.unreadable import Unreadable
from generator.answers.verdicts import Claims
from generator.core.words import quote
from generator.reading.sentences.terms import (
    Term,
    substituted,
    typed,
    variables_in,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.definite import DefiniteProgram
from generator.topics.logic.first_order.solvers.programs import ANSWER, canonical, is_instance
from generator.topics.logic.first_order.typed_facts import BINDS, OneFact, atoms_apart
from generator.topics.logic.solvers.unification import unifier_of

_BETWEEN_ANSWERS = (*LINE_ENDS, ";", "or")
_WITHIN_A_LINE = (",", "and", "&", "|")
_NO_ANSWER = ("no", "false", "fail", "fails", "failure", "no answer", "no answers", "no bindings")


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
        if tokens.word(len(tokens) - 2) in (";", *LINE_ENDS) and tokens[-1:].says(("false", "no")):
            tokens = tokens if self.mentions(tokens[-1:]) else tokens[:-2]  # Prolog's "no more"
        found: list[Term] = []
        bindings: list[tuple[str, Term]] = []
        for line in self._without_heading(tokens).pieces(_BETWEEN_ANSWERS):
            values = []
            for piece in atoms_apart(line, _WITHIN_A_LINE):
                if with_index(piece.word(0))[0] in ("θ", "theta") and piece[2:].is_group:
                    piece = piece[2:]
                if piece.is_group:
                    found += self.parse_several(piece.unbracketed(), joiners)
                elif piece.has(BINDS):
                    bindings += self._bindings(piece)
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
        """The variable that these name, if any. A whole unifier has those of the rules too."""
        name = tokens.source
        if name in self.variables or name in self.bound:
            return name
        alike = [each for each in self.variables if each.casefold() == name.casefold()]
        return alike[0] if len(alike) == 1 and name not in self.program.symbols else ""

    def _bindings(self, piece: Tokens) -> list[tuple[str, Term]]:
        """`x/A`, `A/x` or `x = y = A`."""
        sides = piece.cut(BINDS)
        if len(sides) == 2 or len(sides) == len(piece.cut(("=",))):
            for *variables, value in (sides, sides[::-1]):
                if all(names := list(map(self._variable, variables))):
                    return [(name, self.term(value)) for name in names]
        raise Unreadable(f"{quote(piece.source)} does not give a variable one value")

    def _from_bindings(self, bindings: list[tuple[str, Term]]) -> list[Term]:
        """An answer ends where a variable comes again. In a lone one, some may stay free."""
        groups: list[dict[str, Term]] = []
        for name, term in bindings:
            if not groups or name in groups[-1]:
                groups.append({})
            groups[-1][name] = term
        if len(groups) > 1 and any(self.variables - group.keys() for group in groups):
            raise Unreadable("it is not clear where each answer ends")
        if groups and groups[0].keys().isdisjoint(self.variables):
            raise Unreadable("it binds no variable of the query")
        return list(map(self._from_binding, groups))

    def _from_binding(self, binding: dict[str, Term]) -> Term:
        """`x = y, y = A` binds both to `A`, but the second `x` of `x = F(x)` is any term."""
        values = Term(ANSWER, tuple(binding.get(name, variable(name)) for name in self.variables))
        further = {name: term for name, term in binding.items() if name not in variables_in(term)}
        values = substituted(values, further)
        if further.keys() & variables_in(values):
            raise Unreadable("its variables are given in terms of one another")
        return canonical(values)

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
