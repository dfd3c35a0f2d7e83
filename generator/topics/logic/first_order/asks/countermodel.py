"""A small world, as tables for a key and in words for feedback."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.contract.working import Once, Steps, Working, table
from generator.core.limits import Budget
from generator.core.words import listing
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import (
    EXISTS,
    FOR_ALL,
    And,
    Atom,
    Implies,
    Not,
    Quantified,
    Sentence,
)
from generator.topics.logic.first_order.worlds import Binding, Objects, World, is_true
from generator.topics.logic.sentences.printing import as_maths, listed, symbol_maths, term_maths

_MOST_FACTS = 24  # of one symbol in a key, or of all in a message


def _cut(items: Sequence[str]) -> list[str]:
    if len(items) <= _MOST_FACTS:
        return list(items)
    return [*items[: _MOST_FACTS - 1], f"{len(items) - _MOST_FACTS + 1:,} more"]


def _applied(name: str, objects: Objects) -> str:
    return f"{name}({', '.join(objects)})" if objects else name


def _in_order(world: World, rows: Iterable[Objects]) -> list[Objects]:
    return sorted(rows, key=lambda objects: list(map(world.domain.index, objects)))


def _objects(world: World) -> str:
    if len(world.domain) == 1:
        return f"one object, {world.domain[0]}"
    return f"the objects {listing(world.domain)}"


def _equations(world: World, name: str) -> list[str]:
    """None for a constant after which its object is named."""
    values = world.functions[name]
    return [
        f"{_applied(name, objects)} = {values[objects]}"
        for objects in _in_order(world, values)
        if objects or values[objects] != name
    ]


def _extension(world: World, name: str) -> str:
    rows = _in_order(world, world.relations[name])
    if rows == [()]:
        return "true"
    tuples = [objects[0] if len(objects) == 1 else _applied("", objects) for objects in rows]
    return f"true of {listing(_cut(tuples))}" if rows else "never true"


def world_steps(world: World, lead: Text) -> Steps:
    """`lead` is a sentence, such as "Here is a smallest countermodel."."""
    rows = [(name, _extension(world, name)) for name in world.relations]
    rows += [(name, ", ".join(_cut(_equations(world, name)))) for name in world.functions]
    said = Working(lead, f"It has {_objects(world)}.")
    shown = [(sentence(symbol_maths(name)), meaning) for name, meaning in rows if meaning]
    about = (World, lead, world.domain, *rows)
    yield Once(about, said, table(["Symbol", "In this world"], shown, align="ll"))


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
            fact = Term(term.name, tuple(map(Term, world.objects_of(term, binding))))
            if fact != term and not binding:
                return sentence(term_maths(term), " means ", term_maths(fact), ", which is false")
    return sentence(as_maths(formula), " is false")


def world_in_words(world: World) -> str:
    """Such as `a world with one object, a, where only P(a) is true`."""
    facts = [
        _applied(name, objects)
        for name, rows in world.relations.items()
        for objects in _in_order(world, rows)
    ]
    said = _cut([each for name in world.functions for each in _equations(world, name)])
    if facts:
        said.append(f"only {listing(_cut(facts))} {'is' if len(facts) == 1 else 'are'} true")
    elif world.relations:
        said.append("no predicate is true")
    where = f", where {', '.join(said[:-1])}{', and ' * (len(said) > 1)}{said[-1]}" if said else ""
    return f"a world with {_objects(world)}{where}"
