"""A knowledge base of propositional logic, and perhaps a query."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from generator.contract.instance import Instance, Varying
from generator.core.dice import Dice
from generator.core.words import quote
from generator.document.blocks import Block
from generator.reading.sentences.tree import is_literal, symbols_in
from generator.topics.logic.kinds import logic_describing, logic_variants
from generator.topics.logic.kinds.knowledge_base import KnowledgeBase
from generator.topics.logic.sentences.printing import as_plain, as_typed


class Logic(KnowledgeBase, Varying):
    """The knowledge base stands for the conjunction of its formulas."""

    name = "logic"
    varies = ("kb", "query")

    def describe(self) -> Iterator[Block]:
        return logic_describing.in_full(self)

    def describe_after(self, above: Instance) -> list[Block] | None:
        return logic_describing.only_new(self, above) if isinstance(above, Logic) else None

    def describe_without(self, answers: Mapping[Hashable, str]) -> list[Block] | None:
        return logic_describing.without(self, answers)

    def placeholders(self) -> dict[str, str]:
        return self.placeholders_without({})

    def placeholders_without(self, answers: Mapping[Hashable, str]) -> dict[str, str]:
        return logic_describing.placeholders(self, answers)

    def why_fixed(self) -> str:
        if self.has_meanings:
            fault = "other formulas would not say what these symbols are meant to"
            return f"{fault}; list `symbols` without meanings, or remove `vary`"
        if self.symbols:
            return ""
        where = f"{quote(as_plain(self.whole))}, on line {self.place_of(0).line}"
        return f"there is no symbol to vary in {where}; add one, or move `vary` to the other parts"

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A query that is a literal stays, so that a text may name it."""
        varier = logic_variants.Varier(dice, self.kb, self.symbols)
        query = self.query
        kept = symbols_in([query]) if query and (is_literal(query) or "query" in settled) else []
        # Edits alone seldom keep a formula valid or unsatisfiable.
        substitution = varier.substitution(kept) if thorough and "kb" not in settled else {}
        kb = [logic_variants.substituted(each, substitution) for each in self.kb]
        if not substitution or dice.between(0, 3):
            kb = varier.edited(kb)
        texts = [as_typed(each) for each in (dice.shuffled(kb) if thorough else kb)]
        new: dict[str, Any] = {"kb": texts if len(texts) > 1 else texts[0]}
        if query and not is_literal(query):
            query = logic_variants.substituted(query, substitution)
            new["query"] = as_typed(varier.edited([query])[0] if dice.between(0, 1) else query)
        return new

    def identity(self) -> Hashable:
        return self.kb, self.query, self.symbols

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        return dict.fromkeys(self.kb, 1)

    def quoted_in(self, text: str) -> str | None:
        if logic_variants.is_quoted(self.kb, text):
            return "kb"
        return "query" if self.query and logic_variants.is_quoted([self.query], text) else None
