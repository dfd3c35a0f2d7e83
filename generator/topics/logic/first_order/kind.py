"""First-order formulas, and perhaps a query or a world."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from generator.contract.instance import Instance
from generator.core.errors import Mistake, Place, each, mistake, mistakes_in
from generator.document.blocks import Block, Paragraph
from generator.document.prose import sentence
from generator.reading.fields import AS_TYPED, free_text
from generator.reading.model import Key, optional
from generator.reading.nodes import Node
from generator.reading.sentences.first_order import parse_first_order
from generator.reading.sentences.places import place_in
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import EXISTS, FOR_ALL, Sentence
from generator.reading.sentences.variables import Signature, closed, signature_of
from generator.topics.logic.kinds.logic_reading import _formula_nodes
from generator.topics.logic.kinds.terms import _VARIABLES
from generator.topics.logic.sentences.printing import as_maths

_LATE_LETTER = r"[u-z]_?\d*['′]*"


class FirstOrder(Instance):
    """Free variables are universal in `kb`, and existential in `query`."""

    name = "first-order"

    kb_ = Key(
        AS_TYPED,
        "One formula, a list, or one on each line.",
        also=["formula", "formulas", "knowledge-base", "premises"],
    )
    query_ = optional(AS_TYPED, "The formula that may follow from them.", also=["conclusion"])
    variables: Key[str | tuple[str, ...]] = Key(
        _VARIABLES, "Which unbound names are variables, besides `u` to `z`.", (), also=["vars"]
    )

    def is_variable(self, name: str) -> bool:
        """For a name that no quantifier binds and no bracket follows."""
        if self.variables == "lower-case":
            return name[0].islower()
        if self.variables == "upper-case":
            return name[0].isupper()
        return name in self.variables or bool(re.fullmatch(_LATE_LETTER, name))

    def _parsed(self, node: Node) -> Sentence:
        typed = free_text(node, "a formula")
        try:
            return parse_first_order(typed.text, self.is_variable)
        except BadFormula as error:
            raise mistake(place_in(typed, error.offset), str(error)) from None

    @cached_property
    def kb(self) -> tuple[Sentence, ...]:
        """As typed, with any free variables."""
        return each(self._parsed, _formula_nodes(self.kb_))

    def place_of(self, index: int) -> Place:
        """Where the sheet has that formula of `kb`."""
        return _formula_nodes(self.kb_)[index].place

    @cached_property
    def query(self) -> Sentence | None:
        """As typed, with any free variables."""
        return self._parsed(self.query_) if self.query_ else None

    @cached_property
    def closed_kb(self) -> tuple[Sentence, ...]:
        return tuple(closed(each, FOR_ALL) for each in self.kb)

    @cached_property
    def closed_query(self) -> Sentence | None:
        return closed(self.query, EXISTS) if self.query else None

    @cached_property
    def signature(self) -> Signature:
        """Of `symbols`, `kb` and `query`."""
        return signature_of([*self.kb, self.query] if self.query else self.kb)

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: (self.kb, self.query))

    def describe(self) -> Iterator[Block]:
        for formula in self.kb:
            yield Paragraph(sentence(as_maths(formula)))
