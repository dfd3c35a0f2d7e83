"""Two first-order terms to unify."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import OtherReading, Varying
from generator.core.errors import Mistake, Place, each, mistake
from generator.core.words import agree, fold, listing, quote
from generator.document.blocks import Block, Paragraph
from generator.reading import lists
from generator.reading.fields import NAME, TEXT, Field, list_of, scalar
from generator.reading.model import Key
from generator.reading.names import slips
from generator.reading.nodes import Node, Scalar
from generator.reading.sentences.places import place_in
from generator.reading.sentences.terms import (
    BadTerm,
    Term,
    parse_term,
    printed,
    subterms,
    typed,
    variables_in,
)
from generator.topics.logic.kinds.terms_variants import reshuffled
from generator.topics.logic.solvers.unification import Pair

if TYPE_CHECKING:
    from generator.core.dice import Dice

_CASES = {
    **dict.fromkeys(("lowercase", "lower", "small", "aima"), "lower-case"),
    **dict.fromkeys(("uppercase", "upper", "capital", "capitals", "prolog"), "upper-case"),
}
_SMALL_LETTER = r"[a-z]_?\d*['′]*"
_LATE_LETTER = r"[f-z]_?\d*['′]*"
AS_IN_PROLOG = r"[U-Z]_?\d*"
_NAMES = list_of(NAME, least=0, distinct=True)


def _term_text(node: Node) -> str:
    """A text that is sure to parse. Only `variables` can tell what its names are."""
    found = scalar(node, "a term")
    try:
        parse_term(found.text, str.islower)
    except BadTerm as error:
        raise mistake(place_in(found, error.offset), str(error)) from None
    return found.text


def _pair(node: Node) -> tuple[str, ...]:
    texts = each(_term_text, lists.phrases(node))
    if len(texts) != 2:
        remedy = "write them as `[Knows(John, x), Knows(y, z)]`"
        raise mistake(node.place, f"this should be two terms, not {len(texts)}; {remedy}")
    return texts


def _variables(node: Node) -> str | tuple[str, ...]:
    if isinstance(node, Scalar) and fold(node.text) in _CASES:
        return _CASES[fold(node.text)]
    return _NAMES.read(node)


_PAIR = Field(_pair, {"anyOf": [{"type": "array", "minItems": 2}, TEXT]})
VARIABLES = Field(_variables, {"anyOf": [{"enum": ["lower-case", "upper-case"]}, _NAMES.schema]})


class TermsToUnify(Varying):
    name = "terms"
    only_asks = ("unifier",)
    varies = ("pair",)

    pair = Key(_PAIR, "The two terms.", also=["terms", "unify", "expressions"])
    variables: Key[str | tuple[str, ...]] = Key(
        VARIABLES,
        "Which names are variables: lower-case or upper-case, by the first letter, or a list.",
        "lower-case",
        also=["vars"],
    )

    symbols = Key(_NAMES, "Names that look alike, but are meant to differ.", ())

    def is_variable(self, name: str) -> bool:
        """For a name that no bracket follows."""
        if self.variables == "lower-case":
            return name[0].islower()
        if self.variables == "upper-case":
            return name[0].isupper()
        return name in self.variables

    @cached_property
    def terms(self) -> Pair:
        left, right = (parse_term(text, self.is_variable) for text in self.pair)
        return left, right

    @cached_property
    def names(self) -> set[str]:
        """Those of its variables, constants and functions."""
        return {found.name for term in self.terms for found, _ in subterms(term)}

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        """A case that leaves the terms no variable is nobody's reading of them."""
        cases = [
            case
            for case in ("lower-case", "upper-case")
            if variables_in(*self.replace({"variables": case}).terms)
        ]
        return {"variables": cases}

    def check(self) -> Iterator[Mistake]:
        by_role: dict[tuple[bool, bool], dict[str, Place]] = defaultdict(dict)
        for index, term in enumerate(self.terms):
            for part, _ in subterms(term):
                role = part.is_variable, bool(part.arguments)
                by_role[role].setdefault(part.name, self.at("pair", index))
        for places in by_role.values():
            yield from slips(places, "symbols", [name for name in self.symbols if name in places])
        yield from self._variables_slips()

    def _variables_slips(self) -> Iterator[Mistake]:
        """A list may serve several pairs, so only one that has no bearing at all is a slip."""
        if isinstance(self.variables, str) or not self.variables or variables_in(*self.terms):
            return
        folded = {name.casefold() for name in self.names}
        is_misspelt = any(name.casefold() in folded for name in self.variables)
        if is_misspelt or len(self.variables) == 1:
            fault = f"{listing(map(quote, self.variables))} names no variable of `pair`"
            remedy = "write `lower-case`, `upper-case`, or the variables as the terms spell them"
            yield self.wrong("variables", f"{fault}; {remedy}")

    def other_readings(self) -> Iterator[OtherReading]:
        """`x` and `y` are clear, but `john`, `X` and the `a` of `P(x, a)` are not.

        In terms without a capital, every lone letter is a variable.
        """
        parts = (each for term in self.terms for each, _ in subterms(term))
        leaves = sorted({each.name for each in parts if not each.arguments})
        variable = _SMALL_LETTER if "".join(self.pair).islower() else _LATE_LETTER
        letters = tuple(name for name in leaves if re.fullmatch(variable, name))
        words = [name for name in leaves if name[0].islower() and name not in letters]
        unclear = words + [name for name in leaves if re.fullmatch(AS_IN_PROLOG, name)]
        if unclear and "variables" not in self.typed:
            fault = f"{quote(unclear[0])} could be a variable or a constant"
            remedy = "add `variables: lower-case`, `variables: upper-case`, or a list of them"
            doubt = self.wrong("pair", f"{fault}; {remedy}")
            for reading in (letters, "upper-case"):
                yield OtherReading({"variables": reading}, doubt)

    def describe(self) -> Iterator[Block]:
        left, right = map(printed, self.terms)
        yield Paragraph(f"The terms are {left} and {right}. {self._which_are_variables()}")

    def _which_are_variables(self) -> str:
        names = [printed(Term(name, is_variable=True)) for name in variables_in(*self.terms)]
        if not names:
            return "They have no variables."
        return f"{agree(len(names), 'The only variable is', 'The variables are')} {listing(names)}."

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {
            "pair": [typed(term, ", ") for term in reshuffled(self.terms, self.is_variable, dice)]
        }

    def identity(self) -> Hashable:
        return self.terms
