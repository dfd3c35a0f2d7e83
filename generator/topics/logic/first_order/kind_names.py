"""Names in first-order formulas that are slips, or that may be meant as variables."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.core.errors import Mistake, Place
from generator.core.words import count, quote
from generator.reading.names import slips
from generator.reading.sentences.terms import subterms
from generator.reading.sentences.tree import (
    FOR_ALL,
    Iff,
    Implies,
    Quantified,
    Sentence,
    parts_of,
    subsentences,
)
from generator.reading.sentences.variables import (
    atoms_in,
    constants_in,
    free_variables,
    signature_of,
)
from generator.topics.logic.first_order.kind_reading import ListedSymbol
from generator.topics.logic.kinds.logic_reading import TypedFormula
from generator.topics.logic.kinds.logic_symbols import printed_alike
from generator.topics.logic.kinds.terms import AS_IN_PROLOG


def role_of(arity: int, is_predicate: bool) -> str:
    if not arity:
        return "a proposition" if is_predicate else "a constant"
    return f"a {'predicate' if is_predicate else 'function'} of {count(arity, 'argument')}"


def slips_in(
    formulas: Sequence[TypedFormula], listed: Mapping[str, ListedSymbol], stray: Collection[str]
) -> list[Mistake]:
    """The `stray` symbols are doubted, and so is any other beside those that are `listed`."""
    roles: dict[str, str] = {}
    places: dict[str, Place] = {}
    clashes: dict[str, Mistake] = {}
    for sentence, place in formulas:
        for is_predicate, heads in zip((True, False), signature_of([sentence]), strict=True):
            for name, arity in heads:
                role = role_of(arity, is_predicate)
                first = places.setdefault(name, place)
                arguments = listed[name].arguments if name in listed else None
                if roles.setdefault(name, role) != role:
                    other = f"{roles[name]} on line {first.line}"
                elif arguments is not None and len(arguments) != arity:
                    other = f"has {count(len(arguments), 'argument')} under `symbols`"
                else:
                    continue
                fault = f"{quote(name)} is {role} here, and {other}"
                clashes.setdefault(name, Mistake(place, f"{fault}; use each name in one way"))
    terms = dict(signature_of(each.sentence for each in formulas).functions)
    doubted = places.keys() - set(listed) if listed else stray
    twins: list[Mistake] = []
    # `Cat(cat)` has two names, and so have `F(f(x))` and `P(a, A)`.
    for of_terms in (True, False):
        others = {name for name in places if (name in terms) != of_terms}
        own = {name: at for name, at in places.items() if name not in others and len(name) > 1}
        twins += slips(own, "symbols", [name for name in listed if name not in others], doubted)
    every = {**_bound(formulas), **places}
    return [*clashes.values(), *printed_alike(every, listed, formulas[0].place)] or twins


def _bound(formulas: Sequence[TypedFormula]) -> dict[str, Place]:
    """Each variable, with the place of the first formula that quantifies it."""
    variables: dict[str, Place] = {}
    for sentence, place in formulas:
        scopes = (part for part in subsentences(sentence) if isinstance(part, Quantified))
        for name in (name for scope in scopes for name in scope.variables):
            variables.setdefault(name, place)
    return variables


def bound_elsewhere(formulas: Sequence[TypedFormula], sure: Collection[str]) -> Iterator[Mistake]:
    """Constants whose names are those of variables. The `sure` ones are meant as constants."""
    variables = _bound(formulas)
    for sentence, place in formulas:
        for name in constants_in([sentence]):
            if name in variables and name not in sure:
                line = variables.pop(name).line
                fault = f"{quote(name)} is a variable on line {line}, but is unbound here"
                yield Mistake(place, f"{fault}, which makes it a constant; {_remedy(name)}")


def likely_variables(formulas: Sequence[TypedFormula], sure: Collection[str]) -> dict[str, Mistake]:
    """Constants that are written as variables are, each with the doubt about it.

    They are Prolog's `X`, and a small letter past `e` that only one of several formulas has.
    """
    uses = Counter(name for sentence, _ in formulas for name in constants_in([sentence]))
    doubts: dict[str, Mistake] = {}
    for sentence, place in formulas:
        for name in constants_in([sentence]):
            is_lone = re.fullmatch("[f-t]", name) and uses[name] == 1 and len(formulas) > 1
            if (is_lone or re.fullmatch(AS_IN_PROLOG, name)) and name not in sure:
                doubts.setdefault(name, _unbound(name, place))
    return doubts


def unbound_in_rules(formulas: Sequence[TypedFormula], sure: Collection[str]) -> Iterator[Mistake]:
    """The `c` of `Cat(c) => Pet(c)`: it is on both sides of a rule, and only rules have it."""
    in_rules: dict[str, Place] = {}
    meant = set(sure)
    for sentence, place in formulas:
        if isinstance(sentence, Implies | Iff) and not _bound([TypedFormula(sentence, place)]):
            left, right = (constants_in([side]) for side in parts_of(sentence))
            in_rules = {name: place for name in left if name in right} | in_rules
        else:
            meant.update(constants_in([sentence]))
    for name, place in in_rules.items():
        if re.fullmatch(f"[c-t]|{AS_IN_PROLOG}", name) and name not in meant:
            yield _unbound(name, place)


def prolog_capitals(formulas: Sequence[TypedFormula], sure: Collection[str]) -> Iterator[Mistake]:
    """One message for all the constants that Prolog would take for variables."""
    for sentence, place in formulas:
        for name in constants_in([sentence]):
            if name[0].isupper() and name not in sure:
                remedy = "add `variables: upper-case` as in Prolog, or list the `variables`"
                yield _unbound(name, place, remedy)
                return


def lone_letters(
    formulas: Sequence[TypedFormula], sure: Collection[str], query: Sentence | None
) -> Iterator[Mistake]:
    """The `y` of `∀x Dog(x) ⇒ Barks(y)`. The letters a to c are usual as constants."""
    atoms = atoms_in(each.sentence for each in formulas)
    uses = Counter(term.name for atom in atoms for term, _ in subterms(atom))
    for sentence, place in formulas:
        signs = {part.sign for part in subsentences(sentence) if isinstance(part, Quantified)}
        is_asked_for = sentence is query and FOR_ALL not in signs
        free = [*constants_in([sentence]), *(() if is_asked_for else free_variables(sentence))]
        for name in free if signs else ():
            if re.fullmatch("[d-z]", name) and uses[name] == 1 and name not in sure:
                fault = f"{quote(name)} is used only here, and no quantifier binds it"
                yield Mistake(place, f"{fault}; correct it, {_remedy(name)}")


def _unbound(name: str, place: Place, remedy: str = "") -> Mistake:
    fault = f"{quote(name)} looks like a variable, but no quantifier binds it, so it is a constant"
    return Mistake(place, f"{fault}; {remedy or _remedy(name)}")


def _remedy(name: str) -> str:
    return f"bind it or add `variables: [{name}]`, or list it under `symbols` as a constant"
