"""First-order formulas, and perhaps a query or a world."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Instance, OtherReading, Varying
from generator.core.errors import Mistake, Place, each, mistakes_in
from generator.core.words import fold, quote
from generator.document.blocks import Block
from generator.reading.model import Key, optional
from generator.reading.sentences.tree import EXISTS, FOR_ALL, Sentence
from generator.reading.sentences.variables import (
    Signature,
    closed,
    free_variables,
    signature_of,
)
from generator.topics.logic.first_order import (
    kind_describing,
    kind_names,
    kind_variants,
    kind_world,
)
from generator.topics.logic.first_order.kind_reading import (
    FORMULA,
    FORMULAS,
    MOST_SYMBOLS,
    PROLOG,
    SYMBOLS,
    ListedSymbol,
    parsed,
)
from generator.topics.logic.kinds import logic_describing
from generator.topics.logic.kinds.logic_reading import TypedFormula
from generator.topics.logic.kinds.terms import VARIABLES

if TYPE_CHECKING:
    from generator.core.dice import Dice

_LATE_LETTER = r"[u-z]_?\d*['′]*"


class FirstOrder(Varying):
    """Free variables are universal in `kb`, and existential in `query`."""

    name = "first-order"
    varies_in_common = True

    kb_ = Key(
        FORMULAS,
        "One formula, a list, or one on each line.",
        also=["formula", "formulas", "knowledge-base", "premises"],
    )
    query_ = optional(FORMULA, "The formula that may follow from them.", also=["conclusion"])
    symbols_: Key[dict[str, ListedSymbol]] = Key(
        SYMBOLS, "The symbols, or a table of each one's meaning.", {}
    )
    variables: Key[str | tuple[str, ...]] = Key(
        VARIABLES, "Which unbound names are variables, besides `u` to `z`.", (), also=["vars"]
    )
    world = optional(
        kind_world.WORLD, "A `domain`, and what each symbol is in it.", also=["interpretation"]
    )

    def is_variable(self, name: str) -> bool:
        """For a name that no quantifier binds and no bracket follows."""
        if name[0] == "_":
            return True
        if self.variables == "lower-case":
            return name[0].islower()
        if self.variables == "upper-case":
            return name[0].isupper()
        return name in self.variables or bool(re.fullmatch(_LATE_LETTER, name))

    @cached_property
    def kb(self) -> tuple[Sentence, ...]:
        """As typed, with any free variables."""
        return each(lambda text: parsed(text, self.is_variable), self.kb_)

    def place_of(self, index: int) -> Place:
        """Where the sheet has that formula of `kb`."""
        return self.kb_[index].place

    @cached_property
    def query(self) -> Sentence | None:
        """As typed, with any free variables."""
        return parsed(self.query_, self.is_variable, is_query=True) if self.query_ else None

    @cached_property
    def closed_kb(self) -> tuple[Sentence, ...]:
        return tuple(closed(each, FOR_ALL) for each in self.kb)

    @cached_property
    def closed_query(self) -> Sentence | None:
        return closed(self.query, EXISTS) if self.query else None

    @cached_property
    def signature(self) -> Signature:
        """Of `kb` and `query`."""
        return signature_of(each.sentence for each in self._formulas)

    @cached_property
    def symbols(self) -> dict[str, int | None]:
        """Those listed and then the rest, each with its number of arguments if that is known."""
        listed = {
            name: None if each.arguments is None else len(each.arguments)
            for name, each in self.symbols_.items()
        }
        return listed | dict(self.signature.predicates) | dict(self.signature.functions)

    @property
    def called(self) -> str:
        is_one = len(self.kb) == 1 and fold(self.spelling("kb")) == "formula"
        return "the formula" if is_one else "the knowledge base"

    @property
    def has_meanings(self) -> bool:
        return any(each.meaning for each in self.symbols_.values())

    @cached_property
    def _formulas(self) -> list[TypedFormula]:
        """Those of `kb`, and then any query."""
        kb = [TypedFormula(each, self.place_of(index)) for index, each in enumerate(self.kb)]
        return [*kb, TypedFormula(self.query, self.at("query"))] if self.query else kb

    @property
    def _sure_constants(self) -> list[str]:
        given = [*self.world.domain, *self.world.functions] if self.world else []
        return [*self.symbols_, *given]

    def check(self) -> Iterator[Mistake]:
        unread = [*mistakes_in(lambda: self.kb), *mistakes_in(lambda: self.query)]
        yield from unread or list(self._name_slips()) or self._world_slips()

    def _name_slips(self) -> Iterator[Mistake]:
        if len(self.symbols) > MOST_SYMBOLS:
            yield self.wrong("kb", f"this is past the limit of {MOST_SYMBOLS} symbols; use fewer")
            return
        in_kb = {name for heads in signature_of(self.kb) for name, _ in heads}
        yield from kind_names.slips_in(self._formulas, self.symbols_, self.symbols.keys() - in_kb)
        yield from kind_names.bound_elsewhere(self._formulas, self._sure_constants)
        if not isinstance(self.variables, str):
            yield from self._unbound_slips()
        for sentence, place in self._formulas:
            for name in free_variables(sentence):
                if name in self._sure_constants and not self.symbols.get(name):
                    fault = f"{quote(name)} is a variable here, but is given as a constant"
                    yield Mistake(place, f"{fault}; bind the variable, or rename one of the two")
        if len(self.variables) == 1 and fold(self.variables[0]).startswith(("low", "upp")):
            fault = f"{quote(self.variables[0])} is not a choice here"
            yield self.wrong("variables", f"{fault}; write `lower-case`, `upper-case` or a list")

    def _unbound_slips(self) -> list[Mistake]:
        formulas, sure = self._formulas, [*self._sure_constants, *self.variables]
        slips = list(kind_names.unbound_in_rules(formulas, sure))
        is_prolog = any(each and re.match(PROLOG, each.text) for each in (*self.kb_, self.query_))
        is_like_it = slips and all(name[0].islower() for name, _ in self.signature.predicates)
        if (is_prolog or is_like_it) and not self.variables:
            slips = list(kind_names.prolog_capitals(formulas, sure)) or slips
        return [*slips, *kind_names.lone_letters(formulas, sure, self.query)]

    def _world_slips(self) -> Iterator[Mistake]:
        if self.world:
            for name, message in kind_world.misfits(self.world, signature_of(self.kb)):
                yield self.wrong("world", message, name)

    def other_readings(self) -> Iterator[OtherReading]:
        if isinstance(self.variables, str):
            return
        if doubts := kind_names.likely_variables(self._formulas, self._sure_constants):
            first, *_ = doubts.values()
            yield OtherReading({"variables": (*self.variables, *doubts)}, first)

    def describe(self) -> Iterator[Block]:
        return kind_describing.in_full(self)

    @classmethod
    def descriptions(cls, instances: Sequence[FirstOrder]) -> list[list[Block]]:
        """A problem with one world prints it once. With several, each part must show its own."""
        is_shared = all(each.world == instances[0].world for each in instances)
        return [list(kind_describing.in_full(each, is_shared)) for each in instances]

    def describe_after(self, above: Instance) -> list[Block] | None:
        return kind_describing.only_new(self, above) if isinstance(above, FirstOrder) else None

    def describe_without(self, answers: Mapping[Hashable, str]) -> list[Block] | None:
        return kind_describing.without(self, answers)

    def placeholders(self) -> dict[str, str]:
        return self.placeholders_without({})

    def placeholders_without(self, answers: Mapping[Hashable, str]) -> dict[str, str]:
        return logic_describing.placeholders(self, answers)

    @property
    def varies(self) -> tuple[str, ...]:
        return ("world",) if self.world else ("kb",)

    def why_fixed(self) -> str:
        if self.has_meanings:
            fault = "a variant would not say what these symbols are meant to"
            return f"{fault}; list `symbols` without meanings, or remove `vary`"
        if not self.world:
            return kind_variants.why_fixed(self.kb)
        is_alone = len(self.world.domain) < 2
        return "a world of one element cannot change; add one, or remove `vary`" if is_alone else ""

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        if self.world:
            return {"world": kind_world.redrawn(self.world, dice)}
        return {"kb": kind_variants.redrawn(self.kb, self.query, dice)}

    def identity(self) -> Hashable:
        tables = [*self.world.relations.items(), *self._function_rows()] if self.world else []
        return self.kb, self.query, frozenset(tables)

    def _function_rows(self) -> Iterator[tuple[str, Hashable]]:
        for name, values in self.world.functions.items() if self.world else ():
            yield name, frozenset(values.items())

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        return dict.fromkeys(self.kb, 1)

    def moved_name_in(self, text: str) -> str | None:
        return None if self.world else kind_variants.moved_name_in(text, self.kb, self.query)
