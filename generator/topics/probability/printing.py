"""Variables, values and events, as maths for the page and as plain text for the rest.

A Boolean `B` has the values `b` and `¬b`. Any other value is named with its variable: `W = rain`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import ascii_letters

from generator.contract.separating import separated_maths
from generator.core.words import subscript
from generator.document.formula import Formula, MathSymbol, Row, Words, row, scripts
from generator.document.prose import Prose, sentence
from generator.topics.probability.net import FALSE, TRUE, Event, Net, Query
from generator.topics.probability.statements import (
    AND,
    COUNTING,
    NOT,
    OR,
    HasValue,
    Statement,
    conjuncts_of,
)

_NUMBERED = re.compile(r"(?P<stem>[^\W\d_]+)_?(?P<index>[0-9]+)")
_CELLS = {TRUE: "T", FALSE: "F"}
_LETTERS = frozenset(ascii_letters)
_SIGNS = {AND: " ∧ ", OR: " ∨ "}

# A line that is yet to be set as maths or as text: signs, words, and terms with their values.
_Piece = str | Words | tuple[str, Event]


def variable_maths(name: str) -> Formula:
    """A letter or a word, with a final number as its subscript."""
    numbered = _NUMBERED.fullmatch(name)
    if numbered:
        return scripts(variable_maths(numbered["stem"]), numbered["index"])
    return MathSymbol(name) if name in _LETTERS else Words(name, "italic")


def variable_label(name: str) -> str:
    """For a figure, which has no maths: `X₁`."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered["stem"] + subscript(numbered["index"]) if numbered else name


def value_cell(net: Net, name: str, value: str) -> str:
    """A value under its variable's heading in a table: `T`, `F` or `rain`."""
    return _CELLS[value] if net[name].is_boolean else value


@lru_cache(maxsize=1024)
def short_name(net: Net, name: str) -> str:
    """What stands for a Boolean variable being true, unless that could be mistaken."""
    lowered = name.lower()
    namesakes = [other for other in net.names if other.lower() == lowered]
    if net[name].is_boolean and lowered != name and namesakes == [name]:
        return lowered
    return ""


def term_maths(net: Net, name: str, event: Event) -> Row:
    """`b`, `¬b` or `W = rain` if the event sets the variable, and else the variable itself."""
    if name not in event:
        return row(variable_maths(name))
    short = short_name(net, name)
    if not short:
        return row(variable_maths(name), MathSymbol("=", "ordinary"), Words(event[name]))
    return row("" if event[name] == TRUE else "¬", variable_maths(short))


def term_plain(net: Net, name: str, event: Event) -> str:
    if name not in event:
        return name
    short = short_name(net, name)
    if not short:
        return f"{name}={event[name]}"
    return short if event[name] == TRUE else f"¬{short}"


def terms_maths(net: Net, names: Iterable[str], event: Event) -> Row:
    """Several terms with commas. To print a whole event, pass it as the names too."""
    return separated_maths([term_maths(net, name, event) for name in names], ",")


def terms_plain(net: Net, names: Iterable[str], event: Event) -> str:
    return ", ".join(term_plain(net, name, event) for name in names)


def chance_maths(net: Net, asked: Sequence[str], given: Sequence[str], event: Event) -> Row:
    """Such as `P(B | j, ¬m)`, where the event sets J and M."""
    if not given:
        return row("P(", terms_maths(net, asked, event), ")")
    return row("P(", terms_maths(net, asked, event), "∣", terms_maths(net, given, event), ")")


def chance_plain(net: Net, asked: Sequence[str], given: Sequence[str], event: Event) -> str:
    if not given:
        return f"P({terms_plain(net, asked, event)})"
    return f"P({terms_plain(net, asked, event)} | {terms_plain(net, given, event)})"


def _joined(items: Iterable[Iterable[_Piece]], separator: str) -> Iterator[_Piece]:
    for position, item in enumerate(items):
        yield from (separator, *item) if position else item


def _pieces(net: Net, statement: Statement, is_inside: bool = False) -> Iterator[_Piece]:
    """Inside another it has brackets, so that no reader needs a rule of precedence."""
    if isinstance(statement, HasValue):
        yield statement.name, {statement.name: statement.value}
    elif statement.connective in COUNTING:
        counted = _joined((_pieces(net, part) for part in statement.parts), ", ")
        yield from (Words(f"{statement.connective} {statement.number} of "), "(", *counted, ")")
    elif statement.connective == NOT and isinstance(term := statement.parts[0], HasValue):
        yield from ((term.name, {}), "≠", Words(term.value))
    elif statement.connective == NOT:
        yield from ("¬(", *_pieces(net, statement.parts[0]), ")")
    else:
        parts = (_pieces(net, part, is_inside=True) for part in statement.parts)
        joined = _joined(parts, _SIGNS[statement.connective])
        yield from ("(", *joined, ")") if is_inside else joined


def _side(net: Net, names: Iterable[str], event: Event, more: Statement | None) -> list[_Piece]:
    terms: list[list[_Piece]] = [[(name, event)] for name in names]
    rest = (_pieces(net, part) for part in conjuncts_of(more))
    return list(_joined([*terms, *rest], ", "))


def _query_pieces(net: Net, query: Query) -> list[_Piece]:
    left = _side(net, query.variables, query.event, query.wanted)
    right = _side(net, query.evidence, query.evidence, query.condition)
    return ["P(", *_joined(filter(None, (left, right)), " | "), ")"]


def query_maths(net: Net, query: Query) -> Row:
    """Such as `P(a | b ∨ ¬c)`. For that of a distribution, pass a query whose `event` is empty."""
    return _as_maths(net, _query_pieces(net, query))


def evidence_maths(net: Net, query: Query) -> Row:
    return _as_maths(net, _side(net, query.evidence, query.evidence, query.condition))


def _as_maths(net: Net, line: Iterable[_Piece]) -> Row:
    pieces: list[Formula | str] = []
    for piece in line:
        if isinstance(piece, tuple) and not isinstance(piece, Words):
            pieces.append(term_maths(net, *piece))
        else:
            pieces.append(piece.strip().replace("|", "∣") if isinstance(piece, str) else piece)
    return row(*pieces)


def _as_text(net: Net, pieces: Iterable[_Piece]) -> str:
    texts = (piece.text if isinstance(piece, Words) else piece for piece in pieces)
    return "".join(each if isinstance(each, str) else term_plain(net, *each) for each in texts)


def query_plain(net: Net, query: Query) -> str:
    return _as_text(net, _query_pieces(net, query))


def evidence_plain(net: Net, query: Query) -> str:
    """All that is right of its bar."""
    return _as_text(net, _side(net, query.evidence, query.evidence, query.condition))


def listed_variables(names: Sequence[str]) -> Prose:
    """`A, B and C`, for a sentence."""
    pieces: list[Formula | str] = []
    for name in names:
        pieces += (", ", variable_maths(name))
    if len(names) > 1:
        pieces[-2] = " and "
    return sentence(*pieces[1:])
