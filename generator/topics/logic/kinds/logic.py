"""A knowledge base of propositional logic, and perhaps a query."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.core.errors import Mistake, Place
from generator.core.words import fold, quote
from generator.document.blocks import Block
from generator.reading.model import Key, optional
from generator.topics.logic.kinds import logic_describing, logic_variants
from generator.topics.logic.kinds.logic_reading import FORMULA, FORMULAS, MOST_SYMBOLS, SYMBOLS
from generator.topics.logic.sentences.names import stem_and_indices
from generator.topics.logic.sentences.printing import as_plain, as_typed
from generator.topics.logic.sentences.tree import Not, Sentence, conjunction, is_literal, symbols_in

if TYPE_CHECKING:
    from generator.core.dice import Dice


class Logic(Varying):
    """The knowledge base stands for the conjunction of its formulas."""

    name = "logic"
    varies = ("kb", "query")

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
        by_print: dict[Hashable, str] = {}
        for name in self.symbols:
            other = by_print.setdefault(stem_and_indices(name), name)
            if other != name:
                fault = f"`{other}` and `{name}` would print alike"
                yield self.wrong("kb", f"{fault}; spell one symbol in one way")

    def describe(self) -> Iterator[Block]:
        return logic_describing.in_full(self)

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

    def quoted_in(self, text: str) -> str | None:
        if logic_variants.is_quoted(self.kb, text):
            return "kb"
        return "query" if self.query and logic_variants.is_quoted([self.query], text) else None
