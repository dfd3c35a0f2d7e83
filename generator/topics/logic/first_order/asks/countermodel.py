"""A small world, as tables for a key and in words for feedback."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from generator.contract.working import Once, Steps, Working, table
from generator.core.limits import Budget
from generator.core.words import listing
from generator.document.blocks import Table
from generator.document.formula import Formula, row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import Term, typed
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS,
    FOR_ALL,
    And,
    Atom,
    Implies,
    Not,
    Quantified,
    Sentence,
    atom_of,
)
from generator.topics.logic.first_order.worlds import Binding, Objects, World, is_true
from generator.topics.logic.sentences.printing import as_maths, listed, symbol_maths, term_maths

T = TypeVar("T")

_MOST_FACTS = 24  # of one symbol in a key, or of all in a message


def _cut(items: Sequence[T], most: int = _MOST_FACTS) -> list[T | str]:
    if len(items) <= most:
        return list(items)
    return [*items[: most - 1], f"{len(items) - most + 1:,} more"]


def _applied(name: str, objects: Objects) -> Term:
    return Term(name, tuple(map(Term, objects)))


def _in_order(world: World, rows: Iterable[Objects]) -> list[Objects]:
    return sorted(rows, key=lambda objects: list(map(world.domain.index, objects)))


def _equations(world: World, name: str) -> list[Term]:
    """None for a constant after which its object is named."""
    values = world.functions[name]
    return [
        Term(EQUALS, (_applied(name, objects), Term(values[objects])))
        for objects in _in_order(world, values)
        if objects or values[objects] != name
    ]


def _meanings(world: World, most: int) -> Iterator[tuple[str, Text]]:
    for name, rows in world.relations.items():
        if not rows or () in rows:
            yield name, "true" if rows else "never true"
            continue
        tuples = [listed(list(map(symbol_maths, each)), ", ") for each in _in_order(world, rows)]
        if len(min(rows)) > 1:
            tuples = [sentence("(", each, ")") for each in tuples]
        yield name, sentence("true of ", listed(_cut(tuples, most)))
    for name, values in world.functions.items():
        if () not in values:
            yield name, listed(_cut(list(map(term_maths, _equations(world, name))), most), ", ")
        elif values[()] != name:
            yield name, sentence("the object ", symbol_maths(values[()]))


def world_table(world: World, most: int = _MOST_FACTS) -> Table:
    """Symbols with one meaning share a row."""
    alike: dict[Text, list[Formula]] = {}
    for name, meaning in _meanings(world, most):
        alike.setdefault(meaning, []).append(symbol_maths(name))
    rows = [(listed(names, ", "), meaning) for meaning, names in alike.items()]
    return table(["Symbol", "In this world"], rows, align="ll")


def world_steps(world: World, lead: Text) -> Steps:
    """After a `lead`, which is a whole sentence."""
    names: dict[str, list[str]] = {}
    for name, values in world.functions.items():
        if () in values:
            names.setdefault(values[()], []).append(name)
    alike = [
        sentence(_symbols(own), " name one object, called ", symbol_maths(each), " here.")
        for each, own in names.items()
        if len(own) > 1
    ]
    said = {name for own in names.values() if len(own) > 1 for name in own}
    functions = {name: values for name, values in world.functions.items() if name not in said}
    meanings = world_table(world._replace(functions=functions))._replace(worth_a_pointer=False)
    objects = sentence(
        "The world has " if alike else "It has ", _has(world), _symbols(world.domain), "."
    )
    yield Once(
        (world.domain, *alike, *meanings.rows),
        Working(lead, *alike, objects),
        meanings,
        otherwise=[Working(lead, "It is the same as above.")],
    )


def _symbols(names: Iterable[str]) -> Text:
    return listed(list(map(symbol_maths, names)))


def _has(world: World) -> str:
    return "one object, " if len(world.domain) == 1 else "the objects "


def why_false(formula: Sentence, world: World, budget: Budget) -> Text:
    """The part of a closed formula that fails, and for which objects."""
    binding: Binding = {}
    while True:
        if isinstance(formula, And):
            formula = next(p for p in formula.operands if not is_true(p, world, binding, budget))
        elif isinstance(formula, Quantified) and formula.sign == FOR_ALL:
            cases, formula = world.bindings(formula, binding), formula.body
            binding = next(each for each in cases if not is_true(formula, world, each, budget))
        else:
            break
    chosen = [row(symbol_maths(name), "=", symbol_maths(binding[name])) for name in binding]
    lead = sentence("There, for ", listed(chosen), ", ") if chosen else "There, "
    return sentence(lead, _failure(formula, world, binding), ".")


def _failure(formula: Sentence, world: World, binding: Binding) -> Text:
    match formula:
        case Implies(premise, conclusion):
            return sentence(as_maths(premise), " is true but ", as_maths(conclusion), " is false")
        case Quantified(sign, variables, body) if sign == EXISTS:
            names = listed([symbol_maths(name) for name in variables])
            return sentence("no choice of ", names, " makes ", as_maths(body), " true")
        case Not(operand):
            return sentence(as_maths(operand), " is true")
        case Atom(term=term):
            fact = _applied(term.name, world.objects_of(term, binding))
            if fact != term and not binding:
                return sentence(term_maths(term), " means ", term_maths(fact), ", which is false")
    return sentence(as_maths(formula), " is false")


def world_in_words(world: World) -> str:
    """Such as `a world with one object, a, where only P(a) is true`."""
    facts = [
        typed(_applied(name, objects), ", ")
        for name, rows in world.relations.items()
        for objects in _in_order(world, rows)
    ]
    said = _cut(
        [atom_of(each).name for name in world.functions for each in _equations(world, name)]
    )
    if facts:
        said.append(f"only {listing(_cut(facts))} {'is' if len(facts) == 1 else 'are'} true")
    elif world.relations:
        said.append("no predicate is true")
    where = f", where {', '.join(said[:-1])}{', and ' * (len(said) > 1)}{said[-1]}" if said else ""
    return f"a world with {_has(world)}{listing(world.domain)}{where}"
