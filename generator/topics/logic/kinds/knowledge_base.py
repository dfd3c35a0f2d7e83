"""The keys of the kind `logic`, and the sentences that they hold."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from generator.contract.instance import Instance, OtherReading
from generator.core.errors import Mistake, Place
from generator.core.words import fold
from generator.reading.model import Key, optional
from generator.reading.sentences.tree import (
    Not,
    Sentence,
    Symbol,
    conjunction,
    replaced,
    symbols_in,
)
from generator.topics.logic.kinds import logic_symbols
from generator.topics.logic.kinds.logic_reading import (
    FORMULA,
    FORMULAS,
    MOST_SYMBOLS,
    SYMBOLS,
    TypedFormula,
)


class KnowledgeBase(Instance):
    """Formulas, their symbols and perhaps a query. The kind adds wording and variants."""

    kb_ = Key(
        FORMULAS,
        "One formula, a list, or one on each line.",
        also=["formula", "formulas", "knowledge-base", "premises"],
    )
    query = optional(FORMULA, "The formula that may follow from them.", also=["conclusion"])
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

    @cached_property
    def whole(self) -> Sentence:
        return conjunction(self.kb)

    @property
    def is_one_formula(self) -> bool:
        """Whether the sheet speaks of a formula, rather than of a knowledge base."""
        return len(self.kb) == 1 and fold(self.spelling("kb")) == "formula"

    @property
    def called(self) -> str:
        return "the formula" if self.is_one_formula else "the knowledge base"

    @property
    def has_meanings(self) -> bool:
        return any(self.symbols_.values())

    def check(self) -> Iterator[Mistake]:
        if len(self.symbols) > MOST_SYMBOLS:
            yield self.wrong("kb", f"this is past the limit of {MOST_SYMBOLS} symbols; use fewer")
            return
        only_in_query = set(self.symbols) - set(symbols_in(self.kb))
        yield from logic_symbols.slips_in(self._formulas, self.symbols_, only_in_query)

    @property
    def _formulas(self) -> list[TypedFormula]:
        return [*self.kb_, *([TypedFormula(self.query, self.at("query"))] if self.query else [])]

    def other_readings(self) -> Iterator[OtherReading]:
        for name, constant, doubt in logic_symbols.possible_constants(
            self._formulas, self.symbols_
        ):
            change: dict[Sentence, Sentence] = {Symbol(name): constant}
            kb = tuple(each._replace(sentence=replaced(each.sentence, change)) for each in self.kb_)
            query = self.query and replaced(self.query, change)
            yield OtherReading({"kb": kb, "query": query}, doubt)
