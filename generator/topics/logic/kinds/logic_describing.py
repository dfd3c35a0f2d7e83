"""A knowledge base on the page, in full or without the formulas that a student is to write."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Protocol

from generator.contract.working import NO_BREAK, table
from generator.core.records import NamedTuple
from generator.core.words import capital, listing, natural, strong
from generator.document.blocks import Block, Paragraph, Table
from generator.document.formula import Formula
from generator.document.prose import Text, sentence
from generator.reading.sentences.tree import (
    And,
    Iff,
    Or,
    Quantified,
    Sentence,
    Symbol,
    conjuncts,
    is_literal,
    parts_of,
    replaced,
    subsentences,
    symbols_in,
    with_parts,
)
from generator.reading.sentences.variables import atoms_in, variable, with_terms
from generator.topics.logic.kinds.knowledge_base import KnowledgeBase
from generator.topics.logic.sentences.printing import as_maths, as_plain, listed, symbol_maths

_LONGEST_IN_A_SENTENCE = 130  # characters, of several formulas together
_LONGEST_WITH_TERMS = 45

Labels = dict[tuple[Sentence, ...], str]  # of the parts that ask for these formulas, once sorted
Numbered = dict[int, Sentence]


class Translated(NamedTuple):
    """The formulas that some part asks a student to write."""

    formulas: tuple[Sentence, ...]


class StatedFormulas(Protocol):
    """What the kinds of both logics have."""

    @property
    def kb(self) -> tuple[Sentence, ...]: ...
    @property
    def query(self) -> Sentence | None: ...
    @property
    def kb_(self) -> tuple[object, ...]: ...
    @property
    def called(self) -> str: ...


def in_full(problem: KnowledgeBase) -> Iterator[Block]:
    yield from _symbols(problem, list(problem.symbols_))
    yield from formulas_in_full(problem)


def only_new(problem: KnowledgeBase, above: KnowledgeBase) -> list[Block] | None:
    return formulas_added(problem, above) if problem.symbols_ == above.symbols_ else None


def without(problem: KnowledgeBase, answers: Mapping[Hashable, str]) -> list[Block] | None:
    formulas = formulas_without(problem, answers)
    if formulas is None:
        return None
    unlisted = sorted(set(problem.symbols) - set(problem.symbols_), key=natural)
    return [*_symbols(problem, [*problem.symbols_, *unlisted]), *formulas]


def formulas_in_full(problem: StatedFormulas) -> Iterator[Block]:
    yield from _formulas(problem, dict(enumerate(problem.kb, 1)))
    yield from _query(problem.query)


def formulas_added(problem: StatedFormulas, above: StatedFormulas) -> list[Block] | None:
    """None unless it only adds a few formulas to the knowledge base `above`."""
    old = len(above.kb)
    new = dict(enumerate(problem.kb[old:], old + 1))
    is_added = problem.kb_[:old] == above.kb_
    if not is_added or not new or old == 1 or not _fit_a_sentence(new):
        return None  # a lone formula above has no number for these to follow
    added = Paragraph(sentence("The knowledge base also has: ", *_numbered(new), "."))
    return [added, *_query(problem.query if problem.query != above.query else None)]


def formulas_without(
    problem: StatedFormulas, answers: Mapping[Hashable, str]
) -> list[Block] | None:
    """Each formula that answers a part goes by that part's label. None if there is none."""
    labels = _labels(answers)
    numbered, query = disguised_problem(problem, answers)
    if labels.get(_in_order(problem.kb)) == "":
        return list(_query(query))
    kb = list(numbered.values())
    if (tuple(kb), query) == (problem.kb, problem.query):
        return None
    if len(kb) == 1 and isinstance(kb[0], Symbol) and kb[0].name in labels.values():
        formulas: list[Block] = [
            Paragraph(f"{capital(problem.called)} is your answer to {kb[0].name}.")
        ]
        shown = [query] if query else []
    else:
        formulas = list(_formulas(problem, numbered))
        shown = [*kb, query] if query else kb
    own = symbols_in([*problem.kb, problem.query] if problem.query else problem.kb)
    stand_ins = [name for name in symbols_in(shown) if name not in own]
    return [*formulas, *_query(query), *_stand_ins(stand_ins)]


def placeholders(problem: StatedFormulas, answers: Mapping[Hashable, str]) -> dict[str, str]:
    """Each formula that is among the `answers` goes by its part's label."""
    kb, query = disguised_problem(problem, answers)
    formulas = "; ".join(map(as_plain, kb.values()))
    found = {"kb": formulas, "formula": formulas}
    return {**found, "query": as_plain(query)} if query else found


def _labels(answers: Mapping[Hashable, str]) -> Labels:
    translated = ((key, label) for key, label in answers.items() if isinstance(key, Translated))
    labels: Labels = {}
    for key, label in translated:
        if not label or _in_order(key.formulas) not in labels:
            labels[_in_order(key.formulas)] = label
    return labels


def _in_order(formulas: Iterable[Sentence]) -> tuple[Sentence, ...]:
    return tuple(map(_sorted, formulas))


def _sorted(formula: Sentence) -> Sentence:
    """The same for formulas that differ only in the order or grouping of ∧, ∨ and ⇔'s sides.

    The names of bound variables make no difference either.
    """
    if isinstance(formula, Quantified):
        within = sum(isinstance(part, Quantified) for part in subsentences(formula))
        new = {name: variable(f"{within}.{n}") for n, name in enumerate(formula.variables)}
        names = tuple(each.name for each in new.values())
        return Quantified(formula.sign, names, _sorted(with_terms(formula.body, new)))
    parts = _in_order(parts_of(formula))
    if isinstance(formula, And | Or):
        runs = (parts_of(part) if type(part) is type(formula) else [part] for part in parts)
        parts = tuple(chain.from_iterable(runs))
    is_symmetric = isinstance(formula, And | Or | Iff)
    return with_parts(formula, sorted(parts, key=as_plain) if is_symmetric else parts)


def disguised_problem(
    problem: StatedFormulas, answers: Mapping[Hashable, str]
) -> tuple[Numbered, Sentence | None]:
    """The very part that asks for some formulas has no label to call them by."""
    labels = _labels(answers)
    if not labels:
        return dict(enumerate(problem.kb, 1)), problem.query
    labels = {formulas: label or "(yours)" for formulas, label in labels.items()}
    names = _names(labels)
    kb = {
        number: _disguised(each, names) for number, each in _collapsed(problem.kb, labels).items()
    }
    return kb, _disguised(problem.query, names) if problem.query else None


def _names(labels: Labels) -> dict[Sentence, Sentence]:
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
    parts = (part for part in subsentences(formula) if part is formula or not is_literal(part))
    found = {part: names.get(_sorted(part)) for part in parts}
    return replaced(formula, {part: name for part, name in found.items() if name})


def _collapsed(kb: Sequence[Sentence], labels: Labels) -> Numbered:
    """With one label in place of all the formulas, or all the conjuncts, of a part's answer."""
    left = dict(enumerate(kb, 1))
    in_order = dict(enumerate(_in_order(kb), 1))
    for formulas, label in labels.items():
        members = set(formulas if len(formulas) > 1 else conjuncts(formulas[0]))
        numbers = [number for number, each in in_order.items() if each in members]
        if {in_order[number] for number in numbers} == members:
            for number in numbers:
                del left[number], in_order[number]
            left[numbers[0]] = Symbol(label)
    return dict(sorted(left.items()))


def _stand_ins(names: list[str]) -> Iterator[Block]:
    if len(names) == 1:
        yield Paragraph(f"Here {names[0]} stands for the formula that you write there.")
    elif names:
        yield Paragraph(f"Here {listing(names)} stand for the formulas that you write there.")


def _symbols(problem: KnowledgeBase, names: list[str]) -> Iterator[Block]:
    meanings = problem.symbols_
    if problem.has_meanings:
        rows = tuple((sentence(symbol_maths(name)), meanings[name]) for name in meanings)
        yield Table(("Symbol", "Meaning"), rows, "ll", "shared")
        if len(names) == len(meanings):
            return
    if names:
        lead = "The symbols are " if len(names) > 1 else "The only symbol is "
        yield Paragraph(sentence(lead, listed([symbol_maths(name) for name in names]), "."))


def _formulas(problem: StatedFormulas, formulas: Numbered) -> Iterator[Block]:
    """Several have their numbers, by which a proof cites them."""
    lead = capital(problem.called)
    if len(formulas) == 1:
        (only,) = formulas.values()
        yield Paragraph(sentence(f"{lead} is ", as_maths(only), "."))
    elif _fit_a_sentence(formulas):
        yield Paragraph(sentence(f"{lead} is: ", *_numbered(formulas), "."))
    else:
        yield Paragraph(f"{lead} has the {len(formulas):,} sentences below.")
        rows = [[number, sentence(as_maths(each))] for number, each in formulas.items()]
        yield table(["No.", "Sentence"], rows, "rl")


def _fit_a_sentence(formulas: Numbered) -> bool:
    longest = _LONGEST_WITH_TERMS if any(atoms_in(formulas.values())) else _LONGEST_IN_A_SENTENCE
    return sum(len(as_plain(each)) for each in formulas.values()) <= longest


def _numbered(formulas: Numbered) -> list[Text | Formula]:
    pieces: list[Text | Formula] = []
    for number, each in formulas.items():
        pieces += ("; ", strong(f"{number}.") + NO_BREAK, as_maths(each))
    return pieces[1:]


def _query(query: Sentence | None) -> Iterator[Block]:
    if query:
        yield Paragraph(sentence("The query is ", as_maths(query), "."))
