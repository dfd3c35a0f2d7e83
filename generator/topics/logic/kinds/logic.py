"""A knowledge base of propositional logic, and perhaps a query."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from generator.core.errors import Mistake, Place
from generator.document.blocks import Block, Paragraph
from generator.document.prose import sentence
from generator.reading.model import Key, optional
from generator.topic.instance import Instance
from generator.topics.logic.kinds.logic_reading import FORMULA, FORMULAS, MOST_SYMBOLS, SYMBOLS
from generator.topics.logic.sentences.printing import as_maths
from generator.topics.logic.sentences.tree import Not, Sentence, symbols_in


class Logic(Instance):
    """The knowledge base stands for the conjunction of its formulas."""

    name = "logic"

    kb_ = Key(FORMULAS, "One formula, a list, or one on each line.", also=["formula"])
    query = optional(FORMULA, "The formula that may follow from them.")
    symbols_: Key[dict[str, str]] = Key(
        SYMBOLS, "The symbols in their order, or a table of each one's meaning.", {}
    )

    @cached_property
    def kb(self) -> tuple[Sentence, ...]:
        return tuple(typed.sentence for typed in self.kb_)

    def place_of(self, index: int) -> Place:
        """Where the sheet has that formula of `kb`."""
        return self.kb_[index].place

    @cached_property
    def with_negated_query(self) -> tuple[Sentence, ...]:
        """What a refutation starts from. Without a query, it is `kb` alone."""
        return (*self.kb, Not(self.query)) if self.query else self.kb

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        """Those listed, and then the rest by first appearance."""
        return tuple(dict.fromkeys([*self.symbols_, *symbols_in(self.with_negated_query)]))

    def check(self) -> Iterator[Mistake]:
        if len(self.symbols) > MOST_SYMBOLS:
            yield self.wrong("kb", f"this is past the limit of {MOST_SYMBOLS} symbols; use fewer")

    def describe(self) -> Iterator[Block]:
        for each in self.kb:
            yield Paragraph(sentence(as_maths(each)))
        if self.query:
            yield Paragraph(sentence("The query is ", as_maths(self.query), "."))
