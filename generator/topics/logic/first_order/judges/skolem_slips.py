"""The usual slips in Skolemising, found by laying a clause beside one of ours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, permutations, product

from generator.core.words import listing, quote
from generator.reading.sentences.terms import Term, head, typed, variables_in
from generator.reading.sentences.variables import Head
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.first_order.judges.renaming import Renaming, SkolemNames

_MOST_ORDERS = 24  # of a clause's literals
_MOST_CLAUSES_TRIED = 20

_Pairs = list[tuple[Term, Term]]  # their term, and ours in its place


def skolem_slip(names: SkolemNames, clauses: Sequence[OpenClause], renaming: Renaming) -> str:
    """Why one of these clauses is not ours, if Skolemising is to blame."""
    meanings = {symbol: name for symbol, (name, _) in renaming.items()}
    for clause in clauses[:_MOST_CLAUSES_TRIED]:
        tried = [(_slips(names, pairs, dict(meanings)), pairs) for pairs in _beside(names, clause)]
        if tried:
            slips, pairs = min(tried, key=lambda each: len(each[0]))
            if slips:
                return slips[0]
            _slips(names, pairs, meanings)
    return ""


def naming_slip(names: SkolemNames, clauses: Sequence[OpenClause]) -> str:
    """Why clauses say too little, if each is ours but for the way that it writes a Skolem term."""
    fit = names.to_ours(clauses)
    for clause in fit.missed[:_MOST_CLAUSES_TRIED]:
        for symbol, (name, positions) in names.to_ours([clause]).renaming.items():
            elsewhere, others = fit.renaming.get(symbol, ("", ()))
            if elsewhere == name and others != positions:
                return f"{quote(symbol[0])} must have its arguments in the same order everywhere"
    if names.to_theirs([names.renamed(clause, fit.renaming) for clause in clauses]).missed:
        return ""
    symbols: dict[str, Head] = {}
    for symbol, (name, _) in sorted(fit.renaming.items()):
        if (first := symbols.setdefault(name, symbol))[0] != symbol[0]:
            both = listing([quote(first[0]), quote(symbol[0])])
            return f"{both} stand for one existential, which needs the same symbol everywhere"
    long = [
        at[0] for name, at in symbols.items() if at[1] > len(names.skolems[name].term.arguments)
    ]
    return (
        f"{quote(long[0])} has an argument on which its ∃ does not depend" if len(long) == 1 else ""
    )


def _kind(literal: SignedAtom) -> tuple[Head, bool]:
    return head(literal.atom), literal.positive


def _beside(names: SkolemNames, clause: OpenClause) -> Iterator[_Pairs]:
    """For each way to lay it beside a clause of ours that differs only in its terms."""
    theirs = sorted(clause, key=_kind)
    alike = (each for each in names.lean if sorted(map(_kind, each)) == list(map(_kind, theirs)))
    for ours in islice(alike, _MOST_CLAUSES_TRIED):
        groups = groupby(sorted(ours, key=_kind), _kind)
        orders = product(*(islice(permutations(group), _MOST_ORDERS) for _, group in groups))
        for order in islice(orders, _MOST_ORDERS):
            atoms = [literal.atom for group in order for literal in group]
            pairs = list(_differences(names, [literal.atom for literal in theirs], atoms, True))
            if _are_alike(names, pairs):
                yield pairs


def _are_alike(names: SkolemNames, pairs: _Pairs) -> bool:
    """Not if a constant of the sheet is changed, or a variable has changed places with a term."""
    if any(a.is_variable and not b.is_variable for a, b in pairs):
        return all(names.is_new(b) or (a.is_variable and b.is_variable) for a, b in pairs)
    return all(
        names.is_new(b) or (b.is_variable and (a.is_variable or names.is_new(a))) for a, b in pairs
    )


def _differences(
    names: SkolemNames, theirs: Sequence[Term], ours: Sequence[Term], are_atoms: bool = False
) -> Iterator[tuple[Term, Term]]:
    for one, other in zip(theirs, ours, strict=True):
        is_alike = head(one) == head(other) and not one.is_variable and not other.is_variable
        if are_atoms or (is_alike and not names.is_new(one)):
            yield from _differences(names, one.arguments, other.arguments)
        else:
            yield one, other


def _slips(names: SkolemNames, pairs: _Pairs, meanings: dict[Head, str]) -> list[str]:
    """It adds to `meanings` the Skolem symbol of ours that each of theirs stands for."""
    own = {
        ours.name: theirs.name for theirs, ours in pairs if ours.is_variable and theirs.is_variable
    }
    found: list[str] = []
    for theirs, ours in pairs:
        shown = quote(typed(theirs, ", "))
        if ours.is_variable and not theirs.is_variable:
            found.insert(0, f"{shown} stands for a universal variable, which must stay a variable")
        elif not names.is_new(ours):
            continue
        elif theirs.is_variable:
            found.append(f"{shown} is left as a variable where an existential must be Skolemised")
        elif not names.is_new(theirs):
            found.append(f"{quote(theirs.name)} already has a meaning; a Skolem symbol must be new")
        elif lack := _lack(theirs, ours, own):
            found.append(f"{shown} {lack}")
        elif meanings.setdefault(head(theirs), ours.name) != ours.name:
            found.append(
                f"{quote(theirs.name)} stands for two existentials; each needs its own symbol"
            )
    return found


def _lack(theirs: Term, ours: Term, own: dict[str, str]) -> str:
    """`own` has their name for some of our variables."""
    needed = [own.get(name, name) for name in variables_in(ours)]
    depends = f"since its ∃ depends on {listing([quote(name) for name in needed])}"
    if needed and not theirs.arguments:
        return f"is a Skolem constant where a function is needed, {depends}"
    if len(variables_in(theirs)) < len(needed):
        return f"has too few arguments, {depends}"
    if any(own[name] not in variables_in(theirs) for name in variables_in(ours) if name in own):
        return f"has the wrong arguments, {depends}"
    return ""
