"""Variants of a knowledge base, in which constants of one sort change places."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from generator.reading.sentences.terms import Term, subterms
from generator.reading.sentences.tree import EQUALS, Atom, Quantified, Sentence, parts_of
from generator.reading.sentences.variables import constants_in, with_constants
from generator.topics.logic.sentences.printing import as_typed

if TYPE_CHECKING:
    from generator.core.dice import Dice


def _links(sentence: Sentence, owners: dict[str, object]) -> Iterator[set[Hashable]]:
    """Each argument place with what fills it. A variable is told by what binds it, in `owners`."""

    def filler(term: Term) -> Hashable:
        return (owners.get(term.name, owners[""]), term.name) if term.is_variable else term.name

    if isinstance(sentence, Quantified):
        owners = owners | dict.fromkeys(sentence.variables, object())
    if not isinstance(sentence, Atom):
        for part in parts_of(sentence):
            yield from _links(part, owners)
        return
    for term, _ in subterms(sentence.term):
        if term.name == EQUALS:
            yield set(map(filler, term.arguments))
        else:
            yield from ({(term.name, at), filler(each)} for at, each in enumerate(term.arguments))


def sorts_in(kb: Sequence[Sentence]) -> list[list[str]]:
    """Each has two or more constants whose argument places are the same, or joined by variables.

    A numeral has a meaning of its own, and is in none.
    """
    groups: list[set[Hashable]] = []
    for link in (link for each in kb for link in _links(each, {"": object()})):
        joined = link.union(*(group for group in groups if group & link))
        groups = [*(group for group in groups if not group & link), joined]
    names = [name for name in constants_in(kb) if not name[0].isdigit()]
    sorts = ([name for name in names if name in group] for group in groups)
    return [sort for sort in sorts if len(sort) > 1]


def redrawn(kb: Sequence[Sentence], query: Sentence | None, dice: Dice) -> str | list[str]:
    """The query stays, and no name is new, so that what other parts ask keeps its sense."""
    asked = constants_in([query]) if query and dice.between(0, 1) else []
    names: dict[str, str] = {}
    for sort in sorts_in(kb):
        moved = [name for name in sort if name not in asked]
        names |= zip(moved, dice.shuffled(moved), strict=True)
    texts = [as_typed(with_constants(each, names)) for each in dice.shuffled(kb)]
    return texts if len(texts) > 1 else texts[0]


def why_fixed(kb: Sequence[Sentence]) -> str:
    if sorts_in(kb):
        return ""
    fault = "a fair variant exchanges constants of one sort, as in `P(A)` and `P(B)`"
    return f"{fault}, and numerals aside there are no two such; add one, or remove `vary`"


def moved_name_in(text: str, kb: Sequence[Sentence], query: Sentence | None) -> str | None:
    """A text that names a constant of `kb` alone tells facts that a variant would change."""
    asked = constants_in([query]) if query else []
    names = {name for sort in sorts_in(kb) for name in sort if len(name) > 1 and name not in asked}
    return next((word for word in re.findall(r"\w+", text) if word in names), None)
