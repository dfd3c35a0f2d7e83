"""The grammar of first-order formulas: that of propositions, with atoms and quantifiers."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from typing import Literal

from generator.core.words import quote
from generator.reading.sentences.first_order_tokens import QUANTIFIERS, first_order_tokens
from generator.reading.sentences.parser import CLOSING, SentenceParser, height_of, parse_with
from generator.reading.sentences.quantifiers import LETTER, with_variables_declared
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tokens import BadFormula, SentenceToken
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS_ONE,
    FOR_ALL,
    And,
    Not,
    Or,
    Quantified,
    Sentence,
    atom_of,
)

LONGEST_FORMULA = 2000  # characters
DEEPEST_FORMULA = 30  # levels of connectives and quantifiers, and of a term
MOST_BOUND = 50  # variables at one place
# Brackets and quantifiers that are open at once. Printing a formula opens three for two levels.
_MOST_OPEN = 48
_TOO_DEEP = f"this is nested past the limit of {DEEPEST_FORMULA} levels; split it up"

IsVariable = Callable[[str], bool]  # of a name that no quantifier binds
# How far a quantifier reaches. Marking compares the other readings with the sheet's `rule`.
#   far:   as if each had a dot
#   bare:  as if it had a dot before an atom, and none before a bracket
#   near:  by the rule, but never past a bracket that may be meant as its scope
#   least: no further than its variable is used
Reach = Literal["rule", "far", "bare", "near", "least"]

ANONYMOUS = r"_\d+"  # what each `_` is named


def parse_first_order(text: str, is_variable: IsVariable, reach: Reach = "rule") -> Sentence:
    """Raises only `BadFormula`."""
    return parse_with(
        lambda typed: _FirstOrderParser(typed, is_variable, reach), text, LONGEST_FORMULA
    )


class _FirstOrderParser(SentenceParser):
    def __init__(self, text: str, is_variable: IsVariable, reach: Reach) -> None:
        self.text = text
        self.all_tokens = with_variables_declared(first_order_tokens(text))
        super().__init__(iter(self.all_tokens))
        self.is_variable = is_variable
        self.reach = reach
        names = {token.text for token in self.all_tokens}
        self.anonymous = (f"_{n}" for n in count(1) if f"_{n}" not in names)
        self.bound: list[str] = []
        self.put_back: Sentence | None = None  # an operand that is read already

    def whole(self) -> Sentence:
        sentence = super().whole()
        if height_of(sentence) > DEEPEST_FORMULA:
            raise BadFormula(0, _TOO_DEEP)
        return sentence

    def negation(self) -> Sentence:
        operand, self.put_back = self.put_back, None
        return operand or super().negation()

    def atom(self) -> Sentence:
        if self.open_brackets > _MOST_OPEN:
            raise BadFormula(self.next.offset, _TOO_DEEP)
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
        if not left.arguments:
            self.refuse_as_proposition(start, left)
        return atom_of(left)

    def refuse_as_proposition(self, start: SentenceToken, term: Term) -> None:
        """A variable, a numeral or the `Fx` of some books cannot stand alone."""
        name = term.name
        if term.is_variable or name[0].isdigit():
            fault = f"the {'variable' if term.is_variable else 'number'} {quote(name)} is no claim"
            raise BadFormula(start.offset, f"{fault}; say something of it, as in `P({name})`")
        letters = re.findall(LETTER, name[1:])
        if letters and "".join(letters) == name[1:] and set(letters) <= set(self.bound):
            remedy = f"write `{name[0]}({', '.join(letters)})`, or rename it"
            raise BadFormula(start.offset, f"{quote(name)} seems to lack its brackets; {remedy}")

    def term(self, depth: int) -> Term:
        if depth > DEEPEST_FORMULA:
            raise BadFormula(self.next.offset, _TOO_DEEP)
        if self.next.text == "[":
            remedy = "write `cons(X, T)` for `[X|T]`, and `nil` for `[]`"
            raise BadFormula(self.next.offset, f"a list is not read; {remedy}")
        if self.next.kind != "symbol":
            raise self.no_operand()
        name = self.advance().text
        if name == "_" and self.is_variable(name):
            name = next(self.anonymous)
        bare = Term(name, is_variable=name in self.bound or self.is_variable(name))
        if self.next.text not in ("(", "["):
            return bare
        opening = self.advance()
        closing = CLOSING[opening.text]
        is_constant = self.next.text == closing and not bare.is_variable  # `f()`
        arguments = [] if is_constant else [self.term(depth + 1)]
        while self.takes("comma"):
            arguments.append(self.term(depth + 1))
        if self.next.text != closing:
            fault = f"the arguments of {quote(name)} do not end with `{closing}`"
            raise BadFormula(opening.offset, f"{fault}; give it only terms, with commas between")
        self.advance()
        return Term(name, tuple(arguments))

    def quantified(self) -> Sentence:
        """Without a dot it takes one operand, unless that would leave its variable unbound."""
        sign = self.advance()
        variables = []
        while self.next.kind == "variable":
            variables.append(self.advance().text)
        if sign.kind == EXISTS_ONE and len(variables) > 1:
            raise BadFormula(sign.offset, "`∃!` takes one variable; write it for each")
        not_bound_outside = set(variables).difference(self.bound)
        self.bound += variables
        if len(self.bound) > MOST_BOUND:
            fault = f"this is past the limit of {MOST_BOUND} variables"
            raise BadFormula(sign.offset, f"{fault}; use fewer")
        self.open_brackets += 1  # it costs as much of the stack as a bracket does
        is_bare = self.first_past("not").kind == "symbol"
        has_dot = self.takes("dot") and not (self.reach == "bare" and self.next.kind == "open")
        if self.reach == "least":
            body = self.negation()
            for level in (self.conjunction, self.disjunction, self.implication, self.formula):
                if self.uses_ahead(not_bound_outside):
                    self.put_back = body
                    body = level()
        elif has_dot or self.reach == "far" or (self.reach == "bare" and is_bare):
            body = self.formula()
        else:
            has_bracket = self.first_past("variable", *QUANTIFIERS).kind == "open"
            is_plain = ")" not in self.text[sign.offset : self.next.offset]  # not `(∀x)`
            body = self.negation()
            # The bracket of `∀x (P(x) ∧ Q(x)) ⇒ R(x)` holds the premises of a rule.
            is_rule = is_plain and sign.kind == FOR_ALL and self.next.kind in ("implies", "iff")
            is_scope = has_bracket and not (is_rule and isinstance(body, And | Or))
            if not (is_scope and self.reach == "near") and self.uses_ahead(not_bound_outside):
                self.put_back = body
                body = self.formula()
        self.open_brackets -= 1
        del self.bound[-len(variables) :]
        return Quantified(sign.kind, tuple(variables), body)

    def ahead(self) -> list[SentenceToken]:
        return self.all_tokens[self.all_tokens.index(self.next) :]

    def first_past(self, *kinds: str) -> SentenceToken:
        return next(token for token in self.ahead() if token.kind not in kinds)

    def uses_ahead(self, names: set[str]) -> bool:
        """Whether one is used before the enclosing bracket closes, and not quantified anew."""
        quantified: list[set[str]] = [set()]  # within each bracket that is open
        for token in self.ahead():
            if token.kind == "open":
                quantified.append(set(quantified[-1]))
            elif token.kind == "close":
                quantified.pop()
                if not quantified:
                    return False
            elif token.kind == "variable":
                quantified[-1].add(token.text)
            elif token.kind == "symbol" and token.text in names - quantified[-1]:
                return True
        return False

    def no_connective(self) -> BadFormula:
        found = self.next
        if found.kind in ("comma", "dot"):
            remedy = "write `&` or `|`, or give each formula a line of its own"
            return BadFormula(found.offset, f"{quote(found.text)} is no connective; {remedy}")
        if found.kind in ("equals", "differs"):
            remedy = "write `<=>` between formulas, or `&` between equations"
            return BadFormula(found.offset, f"{quote(found.text)} joins just two terms; {remedy}")
        if found.kind in QUANTIFIERS:
            fault = f"a connective is missing before {quote(found.text)}"
            return BadFormula(found.offset, f"{fault}; add one")
        return super().no_connective()
