"""A knowledge base on the page, in full or without the formulas that a student is to write."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from generator.core.records import NamedTuple
from generator.core.words import capital, listing, natural
from generator.document.blocks import Block, Paragraph, Table
from generator.document.formula import Formula
from generator.document.prose import Text, sentence
from generator.topic.working import table
from generator.topics.logic.sentences.printing import as_maths, as_plain, listed, symbol_maths
from generator.topics.logic.sentences.tree import (
    Sentence,
    Symbol,
    conjuncts,
    is_literal,
    replaced,
    symbols_in,
)

if TYPE_CHECKING:
    from generator.topics.logic.kinds.logic import Logic

_LONGEST_IN_A_SENTENCE = 130  # characters, of several formulas together


class Translated(NamedTuple):
    """The formulas that some part asks a student to write."""

    formulas: tuple[Sentence, ...]


def in_full(problem: Logic) -> Iterator[Block]:
    yield from _symbols(problem, list(problem.symbols_))
    yield from _formulas(problem, problem.kb)
    yield from _query(problem.query)


def without(problem: Logic, answers: Mapping[Hashable, str]) -> list[Block] | None:
    """Each formula that answers a part goes by that part's label. None if there is none."""
    labels = {key.formulas: label for key, label in answers.items() if isinstance(key, Translated)}
    if not labels:
        return None
    unlisted = sorted(set(problem.symbols) - set(problem.symbols_), key=natural)
    symbols = list(_symbols(problem, [*problem.symbols_, *unlisted]))
    if labels.get(problem.kb) == "":
        return symbols if not problem.query else [*symbols, *_own_query(problem)]
    names = _names(labels)
    kb = [_disguised(each, names) for each in _collapsed(problem.kb, labels)]
    query = _disguised(problem.query, names) if problem.query else None
    if (tuple(kb), query) == (problem.kb, problem.query):
        return None
    if len(kb) == 1 and isinstance(kb[0], Symbol) and kb[0].name in labels.values():
        formulas: list[Block] = [
            Paragraph(f"{capital(problem.called)} is your answer to {kb[0].name}.")
        ]
        shown = [query] if query else []
    else:
        formulas = list(_formulas(problem, kb))
        shown = [*kb, query] if query else kb
    stand_ins = [name for name in symbols_in(shown) if name not in problem.symbols]
    return [*symbols, *formulas, *_query(query), *_stand_ins(stand_ins)]


def _own_query(problem: Logic) -> Iterator[Block]:
    """In the very part that asks for the formulas, which has no label to call them by."""
    assert problem.query
    names = _names({problem.kb: "(yours)"})
    yield from _query(_disguised(problem.query, names))


def _names(labels: Mapping[tuple[Sentence, ...], str]) -> dict[Sentence, Sentence]:
    """One of several formulas goes by its number too, unless it is a mere literal."""
    names: dict[Sentence, Sentence] = {}
    for formulas, label in labels.items():
        if len(formulas) == 1:
            names[formulas[0]] = Symbol(label)
            continue
        for number, each in enumerate(formulas, 1):
            if not is_literal(each):
                names.setdefault(each, Symbol(f"{label}.{number}"))
    return names


def _disguised(formula: Sentence, names: Mapping[Sentence, Sentence]) -> Sentence:
    """A literal gives an answer away only where it stands alone."""
    if formula in names:
        return names[formula]
    return replaced(formula, {each: name for each, name in names.items() if not is_literal(each)})


def _collapsed(
    kb: Sequence[Sentence], labels: Mapping[tuple[Sentence, ...], str]
) -> list[Sentence]:
    """With one label in place of all the formulas, or all the conjuncts, of a part's answer."""
    left = list(kb)
    for formulas, label in labels.items():
        members = formulas if len(formulas) > 1 else conjuncts(formulas[0])
        if set(members) <= set(left):
            left = list(dict.fromkeys(Symbol(label) if each in members else each for each in left))
    return left


def _stand_ins(names: list[str]) -> Iterator[Block]:
    if len(names) == 1:
        yield Paragraph(f"Here {names[0]} stands for the formula that you write there.")
    elif names:
        yield Paragraph(f"Here {listing(names)} stand for the formulas that you write there.")


def _symbols(problem: Logic, names: list[str]) -> Iterator[Block]:
    meanings = problem.symbols_
    if problem.has_meanings:
        rows = tuple((sentence(symbol_maths(name)), meanings[name]) for name in meanings)
        yield Table(("Symbol", "Meaning"), rows, "ll", "shared")
        if len(names) == len(meanings):
            return
    if names:
        lead = "The symbols are " if len(names) > 1 else "The only symbol is "
        yield Paragraph(sentence(lead, listed([symbol_maths(name) for name in names]), "."))


def _formulas(problem: Logic, formulas: Sequence[Sentence]) -> Iterator[Block]:
    lead = capital(problem.called)
    if len(formulas) == 1:
        yield Paragraph(sentence(f"{lead} is ", as_maths(formulas[0]), "."))
    elif sum(len(as_plain(each)) for each in formulas) <= _LONGEST_IN_A_SENTENCE:
        pieces: list[Text | Formula] = [
            piece for each in formulas for piece in ("; ", as_maths(each))
        ]
        yield Paragraph(sentence(f"{lead} is: ", *pieces[1:], "."))
    else:
        yield Paragraph(f"{lead} has the {len(formulas):,} formulas below.")
        rows = [[sentence(as_maths(each))] for each in formulas]
        yield table(["Knowledge base"], rows, "l")


def _query(query: Sentence | None) -> Iterator[Block]:
    if query:
        yield Paragraph(sentence("The query is ", as_maths(query), "."))
