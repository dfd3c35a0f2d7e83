"""The grammar of first-order formulas: that of propositions, with atoms and quantifiers."""

from __future__ import annotations

from collections.abc import Callable, Collection

from generator.core.words import quote
from generator.reading.sentences.first_order_tokens import QUANTIFIERS, first_order_tokens
from generator.reading.sentences.parser import DEEPEST, TOO_DEEP, SentenceParser, parse_with
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS_ONE,
    Not,
    Quantified,
    Sentence,
    atom_of,
)

LONGEST_FORMULA = 2000  # characters

IsVariable = Callable[[str], bool]  # of a name that no quantifier binds


def parse_first_order(text: str, is_variable: IsVariable, reaches_far: bool = False) -> Sentence:
    """Raises only `BadFormula`. With `reaches_far`, each quantifier is read as if it had a dot."""
    return parse_with(
        lambda typed: _FirstOrderParser(typed, is_variable, reaches_far), text, LONGEST_FORMULA
    )


class _FirstOrderParser(SentenceParser):
    def __init__(self, text: str, is_variable: IsVariable, reaches_far: bool) -> None:
        self.all_tokens = list(first_order_tokens(text))
        super().__init__(iter(self.all_tokens))
        self.is_variable = is_variable
        self.reaches_far = reaches_far
        self.bound: list[str] = []
        self.put_back: Sentence | None = None  # an operand that is read already

    def negation(self) -> Sentence:
        operand, self.put_back = self.put_back, None
        return operand or super().negation()

    def atom(self) -> Sentence:
        if self.next.kind in QUANTIFIERS:
            return self.quantified()
        if self.next.kind != "symbol":
            return super().atom()
        start = self.next
        left = self.term(depth=1)
        if self.next.kind in ("equals", "differs"):
            differs = self.advance().kind == "differs"
            equation = atom_of(Term(EQUALS, (left, self.term(depth=1))))
            return Not(equation) if differs else equation
        if left.is_variable:
            remedy = f"say something of it, as in `P({left.name})`"
            raise BadFormula(start.offset, f"the variable {quote(left.name)} is no claim; {remedy}")
        return atom_of(left)

    def term(self, depth: int) -> Term:
        if depth > DEEPEST:
            raise BadFormula(self.next.offset, TOO_DEEP)
        name = self.name()
        if self.next.text != "(":
            return Term(name, is_variable=name in self.bound or self.is_variable(name))
        opening = self.advance()
        arguments = [self.term(depth + 1)]
        while self.takes("comma"):
            arguments.append(self.term(depth + 1))
        if self.next.text != ")":
            fault = f"the arguments of {quote(name)} do not end with `)`"
            raise BadFormula(opening.offset, f"{fault}; give it only terms, with commas between")
        self.advance()
        return Term(name, tuple(arguments))

    def name(self) -> str:
        if self.next.kind != "symbol":
            raise self.no_operand()
        return self.advance().text

    def quantified(self) -> Sentence:
        """Without a dot it takes one operand, unless that would leave its variable unbound."""
        sign = self.advance()
        variables = [self.name()]
        while self.takes("comma"):
            variables.append(self.name())
        if sign.kind == EXISTS_ONE and len(variables) > 1:
            raise BadFormula(sign.offset, "`∃!` takes one variable; write it for each")
        not_bound_outside = set(variables).difference(self.bound)
        self.bound += variables
        if len(self.bound) > DEEPEST:
            raise BadFormula(sign.offset, TOO_DEEP)
        if self.takes("dot") or self.reaches_far:
            body = self.formula()
        else:
            body = self.negation()
            if self.uses_ahead(not_bound_outside):
                self.put_back = body
                body = self.formula()
        del self.bound[-len(variables) :]
        return Quantified(sign.kind, tuple(variables), body)

    def uses_ahead(self, names: Collection[str]) -> bool:
        """Whether one is used before the enclosing bracket closes, and not quantified anew."""
        quantified: list[set[str]] = [set()]  # within each bracket that is open
        declares = False
        before = self.last
        for token in self.all_tokens[self.all_tokens.index(self.next) :]:
            if token.kind == "open":
                quantified.append(set(quantified[-1]))
            elif token.kind == "close":
                quantified.pop()
                if not quantified:
                    return False
            if token.kind == "symbol":
                declares = before.kind in QUANTIFIERS or (declares and before.kind == "comma")
                if declares:
                    quantified[-1].add(token.text)
                elif token.text in names and token.text not in quantified[-1]:
                    return True
            before = token
        return False
