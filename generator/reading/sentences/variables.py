"""The variables and the other names of first-order sentences, and substituting for them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

from generator.core.records import NamedTuple
from generator.reading.sentences.terms import (
    Substitution,
    Term,
    substituted,
    subterms,
    variables_in,
)
from generator.reading.sentences.tree import (
    EQUALS,
    Atom,
    Quantified,
    Sentence,
    atom_of,
    parts_of,
    subsentences,
    with_parts,
)

Head = tuple[str, int]  # a name, and its number of arguments


class Signature(NamedTuple):
    """Each by first appearance. A constant is a function of no arguments, and `=` is left out."""

    predicates: tuple[Head, ...]
    functions: tuple[Head, ...]


def variable(name: str) -> Term:
    return Term(name, is_variable=True)


def atoms_in(sentences: Iterable[Sentence]) -> Iterator[Term]:
    parts = (part for sentence in sentences for part in subsentences(sentence))
    return (part.term for part in parts if isinstance(part, Atom))


def signature_of(sentences: Iterable[Sentence]) -> Signature:
    atoms = list(atoms_in(sentences))
    terms = (each for atom in atoms for each, depth in subterms(atom) if depth > 1)
    predicates = ((each.name, len(each.arguments)) for each in atoms if each.name != EQUALS)
    functions = ((each.name, len(each.arguments)) for each in terms if not each.is_variable)
    return Signature(tuple(dict.fromkeys(predicates)), tuple(dict.fromkeys(functions)))


def constants_in(sentences: Iterable[Sentence]) -> list[str]:
    """Each once, by first appearance."""
    return [name for name, arguments in signature_of(sentences).functions if not arguments]


def free_variables(sentence: Sentence) -> list[str]:
    """Each once, by first appearance."""
    if isinstance(sentence, Atom):
        return variables_in(sentence.term)
    bound = sentence.variables if isinstance(sentence, Quantified) else ()
    inner = (name for part in parts_of(sentence) for name in free_variables(part))
    return [name for name in dict.fromkeys(inner) if name not in bound]


def closed(sentence: Sentence, sign: str) -> Sentence:
    """With this quantifier for its free variables, if it has any."""
    free = tuple(free_variables(sentence))
    return Quantified(sign, free, sentence) if free else sentence


def with_terms(sentence: Sentence, substitution: Substitution) -> Sentence:
    """Its free variables replaced. The sentence must not bind a variable of the new terms."""
    if isinstance(sentence, Atom):
        return atom_of(substituted(sentence.term, substitution))
    if isinstance(sentence, Quantified):
        free = substitution.keys() - set(sentence.variables)
        substitution = {name: substitution[name] for name in free}
    return with_parts(sentence, [with_terms(part, substitution) for part in parts_of(sentence)])


def with_constants(sentence: Sentence, names: Mapping[str, str]) -> Sentence:
    """With new names for some of its constants."""

    def renamed(term: Term) -> Term:
        if term.arguments:
            return Term(term.name, tuple(map(renamed, term.arguments)))
        return term if term.is_variable else Term(names.get(term.name, term.name))

    if isinstance(sentence, Atom):
        return atom_of(renamed(sentence.term))
    return with_parts(sentence, [with_constants(part, names) for part in parts_of(sentence)])


def unused_name(choices: Collection[str], taken: Collection[str]) -> str:
    """The first of these that is not taken, and else the first with a number after it."""
    numbered = (f"{name}{number or ''}" for number in count() for name in choices)
    return next(name for name in numbered if name not in taken)
