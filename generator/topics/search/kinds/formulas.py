"""What kinds share whose heuristics are expressions."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial

from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import Number
from generator.core.words import closest
from generator.document.blocks import Block, Paragraph
from generator.document.prose import Text, sentence
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import SCALAR, Field, scalar, table_of
from generator.reading.model import optional
from generator.reading.nodes import Scalar
from generator.topics.search.kinds.formula_order import Facts, why_at_least
from generator.topics.search.kinds.named_heuristics import (
    MOST_HEURISTICS,
    choice_in_words,
    not_listed,
    picked,
    shown_name,
    with_default,
)
from generator.topics.search.problem import Reasons, SearchProblem, State

# It is parsed only once `heuristics` shows that it is no name.
_EXPRESSION_OR_NAME = Field(partial(scalar, wanted="an expression"), SCALAR)
_ONE_WORD = r"\w+"


class FormulaProblem(SearchProblem):
    """A kind whose sheet gives one heuristic as an expression, or names several."""

    heuristic = optional(
        _EXPRESSION_OR_NAME,
        "An expression that estimates the cost to a goal, or the name of one of `heuristics`.",
        also=["h"],
    )
    heuristics = optional(
        table_of(EXPRESSION, least=1, most=MOST_HEURISTICS),
        "Several heuristics, each an expression under its name.",
    )

    @abstractmethod
    def bound(self, formula: Expression) -> Callable[[State], Number]:
        """A heuristic as a function. Raises `SheetError` if it names what this kind lacks."""

    def heuristic_names(self) -> Collection[str]:
        return self.heuristics or ()

    def heuristic_formulas(self) -> dict[str, str]:
        return {name: formula.text for name, formula in (self.heuristics or {}).items()}

    def named_heuristics(self) -> dict[str, Callable[[State], Number]]:
        return {name: self.bound(formula) for name, formula in (self.heuristics or {}).items()}

    def named_effort(self) -> int:
        return sum(formula.effort for formula in (self.heuristics or {}).values())

    def order_of_features(self) -> Facts:
        """What is known to be never below what, among the terms that a heuristic may use."""
        return {}

    def dominance_proof(self, upper: str, lower: str) -> Reasons:
        assert self.heuristics
        terms = self.heuristics[upper].term, self.heuristics[lower].term
        if terms[0] == terms[1]:
            return ("Heuristics with the same formula are equal.",)
        return why_at_least(*terms, self.order_of_features()) or ()

    @cached_property
    def heuristic_name(self) -> str | None:
        typed = " ".join(self.heuristic.text.split()) if self.heuristic else None
        return picked(typed, self.heuristic_names())

    def guided_by(self, name: str) -> FormulaProblem:
        return self.replace({"heuristic": Scalar(self.at("heuristics"), name)})

    @cached_property
    def formula(self) -> Expression | None:
        """The heuristic in force."""
        if self.heuristics and self.heuristic_name:
            return self.heuristics[self.heuristic_name]
        return EXPRESSION.read(self.heuristic) if self.heuristic else None

    @cached_property
    def estimate(self) -> Callable[[State], Number] | None:
        return self.bound(self.formula) if self.formula else None

    def check(self) -> Iterator[Mistake]:
        for formula in (self.heuristics or {}).values():
            yield from mistakes_in(partial(self.bound, formula))
        if not self.heuristic or self.heuristic_name:
            return
        slips = mistakes_in(lambda: self.estimate)
        typed, names = self.heuristic.text, self.heuristic_names()
        if slips and names and (re.fullmatch(_ONE_WORD, typed) or closest(typed, names)):
            slips = [self.wrong("heuristic", not_listed(typed, names))]
        yield from slips

    @classmethod
    def descriptions(cls, instances: Sequence[FormulaProblem]) -> list[list[Block]]:
        described = [list(instance.describe()) for instance in instances]
        return with_default(described, [instance.heuristic_name for instance in instances])

    def describe_heuristics(self) -> Iterator[Paragraph]:
        """Those that are named, and then the one in force."""
        if self.heuristics:
            equations: list[Text] = []
            for name, formula in self.heuristics.items():
                equations += ["; ", shown_name(name), f"\xa0=\xa0{formula}"]
            yield Paragraph(sentence("Heuristics: ", *equations[1:], "."))
        if self.heuristic_name:
            yield choice_in_words(self.heuristic_name)
        elif self.formula:
            yield Paragraph(f"The heuristic is ℎ\xa0=\xa0{self.formula}.")
