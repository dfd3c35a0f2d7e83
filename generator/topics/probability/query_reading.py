"""Reading a whole query, whose sides are plain values or events such as `A or not B`."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial

from generator.core.words import quote
from generator.reading.names import tidy
from generator.reading.sentences.parser import BadFormula
from generator.topics.probability.event_grammar import EventParser, opposite
from generator.topics.probability.net import Event, Net, Query
from generator.topics.probability.queries import (
    Misread,
    Terms,
    event_of,
    needs_value,
    read_term,
    read_terms,
    refuse_raised_c,
    sides_of,
)
from generator.topics.probability.statements import (
    HasValue,
    Statement,
    all_of,
    conjuncts_of,
    names_in,
)

# Of the variables that a compound query names, apart from its plain evidence: 12 Boolean ones.
MOST_SETTINGS = 4096

_DIFFERS = r"!=|≠|\\neq?\b"


def _term(net: Net, text: str, must_be_one: bool) -> Statement | None:
    try:
        equation, differs = re.subn(_DIFFERS, "=", text, count=1)
        name, value = read_term(tidy(equation), net)
        event = event_of({name: value}, net)
        if not event:
            raise needs_value(net[name])
    except Misread:
        if must_be_one:
            raise
        return None
    term = HasValue(name, event[name])
    return opposite(term, net) if differs else term


def _read_side(text: str, net: Net) -> tuple[Terms, list[Statement]]:
    """Terms if it is a list of them, and else the statements that it joins by `and`."""
    with suppress(Misread):
        return read_terms(text, net), []
    text = " ".join(text.split())
    refuse_raised_c(text, net)
    try:
        return {}, conjuncts_of(EventParser(text, net, partial(_term, net)).event())
    except BadFormula as error:
        raise Misread(error.message) from None
    except Misread:
        if not re.search(rf"(?i)\b(?:or|v|not)\b|[∨∪()\\]|{_DIFFERS}", text):
            read_terms(text, net)  # a bare variable is no fault in a mere list
        raise


def _values(statements: list[Statement]) -> dict[str, str]:
    """Those that are plain values."""
    values: dict[str, str] = {}
    for each in statements:
        if isinstance(each, HasValue):
            if each.name in values:
                raise Misread(f"{quote(each.name)} appears twice; remove one")
            values[each.name] = each.value
    return values


def _asked(text: str, net: Net) -> Query:
    terms, statements = _read_side(text, net)
    if not all(isinstance(each, HasValue) for each in statements):
        return Query((), {}, {}, wanted=all_of(statements))
    terms.update(_values(statements))
    bare = tuple(name for name, value in terms.items() if value is None)
    return Query(tuple(terms), event_of(terms, net), {}, bare)


def read_query(text: str, net: Net) -> Query:
    """Raises `Misread`."""
    left, *right = sides_of(text)
    if len(right) > 1:
        raise Misread("a query has one bar; put all the evidence after it, as in `B | J, ~M`")
    query = _asked(left, net)
    if not query.is_asked:
        raise Misread("this query asks about no variable; write it like `B | J, ~M`")
    return with_evidence(query, "".join(right), net)


def with_evidence(query: Query, text: str, net: Net) -> Query:
    """With more right of its bar."""
    terms, statements = _read_side(text, net)
    more = event_of(terms, net) | _values(statements)
    for name in terms:
        if name not in more:
            raise needs_value(net[name])
    compound = [each for each in statements if not isinstance(each, HasValue)]
    condition = all_of([*conjuncts_of(query.condition), *compound])
    found = query._replace(evidence={**query.evidence, **more}, condition=condition)
    for name, value in more.items():
        if name in query.variables and found.is_plain:
            raise Misread(f"{quote(name)} is both asked about and observed; remove one")
        if query.evidence.get(name, value) != value:
            raise Misread(f"{quote(name)} is observed with two values; remove one")
    if not found.is_plain and net.size(set(found.named) - set(found.evidence)) > MOST_SETTINGS:
        fault = f"the variables of these events pass the limit of {MOST_SETTINGS:,} settings"
        raise Misread(f"{fault}, which 12 Boolean ones have; name fewer")
    return found


def says_the_same(net: Net, values: Event, statement: Statement | None, text: str) -> bool:
    """Whether a text is true of just the settings that have these values and this statement."""
    try:
        theirs = with_evidence(Query((), {}, {}), text, net)
    except Misread:
        return False
    ours = Query((), {}, values, condition=statement)
    if theirs.evidence == values and theirs.condition == statement:
        return True
    fixed = dict(values.items() & theirs.evidence.items())
    names = list({*values, *names_in(statement), *theirs.named} - set(fixed))
    if net.size(names) > MOST_SETTINGS:
        return False
    settings = (fixed | dict(zip(names, each, strict=True)) for each in net.settings(names))
    return all(ours.is_met(setting) == theirs.is_met(setting) for setting in settings)
