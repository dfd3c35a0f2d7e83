"""First-order formulas on the page, with their symbols, their free variables and their world."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Protocol

from generator.core.words import agree, natural
from generator.document.blocks import Block, Paragraph, Table
from generator.document.formula import Row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import Sentence
from generator.reading.sentences.variables import Signature, free_variables
from generator.topics.logic.first_order.asks.countermodel import world_table
from generator.topics.logic.first_order.kind_reading import ListedSymbol, placeholder_letters
from generator.topics.logic.first_order.kind_world import MOST_ENTRIES
from generator.topics.logic.first_order.worlds import World
from generator.topics.logic.kinds import logic_describing
from generator.topics.logic.sentences.printing import listed, symbol_maths, term_maths


class FirstOrderFormulas(logic_describing.StatedFormulas, Protocol):
    @property
    def symbols_(self) -> dict[str, ListedSymbol]: ...
    @property
    def symbols(self) -> dict[str, int | None]: ...
    @property
    def signature(self) -> Signature: ...
    @property
    def world(self) -> World | None: ...


def in_full(problem: FirstOrderFormulas, shares_world: bool = False) -> Iterator[Block]:
    yield from _world(problem.world, shares_world)
    yield from _symbols(problem, problem.symbols_)
    yield from _with_free(logic_describing.formulas_in_full(problem), problem.kb, problem.query)


def only_new(problem: FirstOrderFormulas, above: FirstOrderFormulas) -> list[Block] | None:
    is_alike = (problem.symbols_, problem.world) == (above.symbols_, above.world)
    added = logic_describing.formulas_added(problem, above) if is_alike else None
    query = problem.query if problem.query != above.query else None
    return added and _with_free(added, problem.kb[len(above.kb) :], query)


def without(problem: FirstOrderFormulas, answers: Mapping[Hashable, str]) -> list[Block] | None:
    """With every symbol, in an order that tells nothing of the formulas."""
    formulas = logic_describing.formulas_without(problem, answers)
    if formulas is None:
        return None
    unlisted = sorted(problem.symbols.keys() - problem.symbols_.keys(), key=natural)
    kb, query = logic_describing.disguised_problem(problem, answers)
    symbols = _symbols(problem, [*problem.symbols_, *unlisted])
    return [*_world(problem.world), *symbols, *_with_free(formulas, kb.values(), query)]


def _with_arguments(problem: FirstOrderFormulas, name: str) -> Row:
    typed = problem.symbols_[name].arguments if name in problem.symbols_ else None
    letters = typed or placeholder_letters(problem.symbols[name] or 0)
    return term_maths(Term(name, tuple(map(Term, letters))))


def _symbols(problem: FirstOrderFormulas, names: Iterable[str]) -> Iterator[Block]:
    """A function is called one, since `Mother(x)` could as well be a predicate."""
    names = list(names)
    meanings = {name: each.meaning for name, each in problem.symbols_.items() if each.meaning}
    if meanings:
        rows = [(sentence(_with_arguments(problem, n)), meanings[n]) for n in meanings]
        yield Table(("Symbol", "Meaning"), tuple(rows), "ll", "shared")
    if set(names) <= set(meanings):
        return
    shown = listed([_with_arguments(problem, name) for name in names])
    said: list[Text] = [agree(len(names), "The only symbol is ", "The symbols are "), shown, "."]
    terms = dict(problem.signature.functions)
    if functions := [symbol_maths(name) for name in names if terms.get(name)]:
        are = agree(len(functions), " is a function.", " are functions.")
        said += (" Here ", listed(functions), are)
    yield Paragraph(sentence(*said))


def _with_free(
    formulas: Iterable[Block], kb: Iterable[Sentence], query: Sentence | None
) -> list[Block]:
    """The query's variables are told in its paragraph, so that a new query replaces just that."""
    blocks = list(formulas)
    last = blocks.pop() if query and blocks else None
    if names := list(dict.fromkeys(name for each in kb for name in free_variables(each))):
        shown = listed([symbol_maths(name) for name in names])
        lead = agree(len(names), "The free variable ", "The free variables ")
        are = agree(len(names), " is", " are")
        blocks.append(Paragraph(sentence(lead, shown, are, " universal.")))
    if isinstance(last, Paragraph) and query and (names := free_variables(query)):
        shown = listed([symbol_maths(name) for name in names])
        are = agree(len(names), " is", " are")
        last = Paragraph(sentence(last.text, " In the query, ", shown, are, " existential."))
    return [*blocks, last] if last else blocks


def _world(world: World | None, is_shared: bool = False) -> Iterator[Block]:
    if world:
        objects = listed([symbol_maths(name) for name in world.domain])
        if (meanings := world_table(world, MOST_ENTRIES)).rows:
            rows = (("Objects", objects), *meanings.rows)
            yield meanings._replace(rows=rows, role="shared" if is_shared else meanings.role)
        else:
            has = agree(len(world.domain), "one object, ", "the objects ")
            yield Paragraph(sentence("The world has ", has, objects, "."))
