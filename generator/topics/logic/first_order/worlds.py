"""A finite world, and what is true in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice, product

from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS,
    FOR_ALL,
    And,
    Atom,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Quantified,
    Sentence,
)

Objects = tuple[str, ...]
Binding = Mapping[str, str]  # an object for each of some variables


class World(NamedTuple):
    """A true proposition holds of `()`, and a constant is a function of `()`."""

    domain: Objects
    relations: Mapping[str, frozenset[Objects]]
    functions: Mapping[str, Mapping[Objects, str]]

    def object_of(self, term: Term, binding: Binding) -> str:
        if term.is_variable:
            return binding[term.name]
        return self.functions[term.name][self.objects_of(term, binding)]

    def objects_of(self, term: Term, binding: Binding) -> Objects:
        """Those of its arguments."""
        return tuple(self.object_of(argument, binding) for argument in term.arguments)

    def bindings(self, sentence: Quantified, outer: Binding) -> Iterator[Binding]:
        """Each way to bind its variables too."""
        for objects in product(self.domain, repeat=len(sentence.variables)):
            yield {**outer, **dict(zip(sentence.variables, objects, strict=True))}


def is_true(sentence: Sentence, world: World, binding: Binding, budget: Budget) -> bool:
    """The world has all its symbols, and the binding all its free variables."""

    def truth(part: Sentence, inner: Binding = binding) -> bool:
        return is_true(part, world, inner, budget)

    budget.spend(operations=1)
    match sentence:
        case Atom(term=term):
            objects = world.objects_of(term, binding)
            if term.name == EQUALS:
                return objects[0] == objects[1]
            return objects in world.relations[term.name]
        case Constant(value):
            return value
        case Not(operand):
            return not truth(operand)
        case And(operands):
            return all(map(truth, operands))
        case Or(operands):
            return any(map(truth, operands))
        case Implies(premise, conclusion):
            return not truth(premise) or truth(conclusion)
        case Iff(left, right):
            return truth(left) == truth(right)
        case Quantified(sign, _, body):
            cases = (truth(body, inner) for inner in world.bindings(sentence, binding))
            if sign == FOR_ALL:
                return all(cases)
            if sign == EXISTS:
                return any(cases)
            return len(list(islice(filter(None, cases), 2))) == 1
    raise ValueError(sentence)
