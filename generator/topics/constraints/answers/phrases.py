"""Assignments that are told as moves, or that are grouped by value."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.contract.notation import without_numbering
from generator.core.numbers import Value
from generator.reading.lists import without_brackets
from generator.topics.constraints.answers.terms import Terms, sections

Binding = tuple[str, str]  # a variable and its value, each as JSON spells it

_VERB = r"(?:moves?d?|goes|sets?|changes?d?|becomes|gets|takes|is|put)"
_STAYS = r"(?:stays(?: put)?|remains|keeps its \w+|(?:is )?unchanged|no change|does not move)"
_TO = r"(?:\bto\b|→|-+>|=>)"
# What may follow one move and lead to the next.
_BETWEEN_MOVES = rf"(?:[\s,;.→]|-+>|\b(?:and|then|{_VERB})\b)*"


def as_moves(terms: Terms, text: str, start: Mapping[str, Value]) -> list[Binding]:
    """`Q2 to row 5, Q4: 4 -> 2, Q1 stays`. Empty unless the whole text is such moves.

    A variable that stays has the value of its last move, or else that of the `start`.
    """
    value = rf"(?:row )?({terms.any_value})"
    moves = rf"(?:{_VERB} )?(?:(?:from )?{value} ?{_TO} ?|{_TO} ?|in |at )?{value}"
    stays = rf"{_STAYS}(?:(?: at| in| on)? {value})?"
    one_move = rf"(?i)\s*(?::?=|:|←)?\s*(?:{moves}|{stays}){_BETWEEN_MOVES}"
    text = without_numbering(without_brackets(text), ".)")
    held = {variable: str(first) for variable, first in start.items()}
    found = []
    for name, rest in sections(
        rf"(?i)(?<![\w.])({terms.any_variable})(?!\w)", text, f"(?i){_VERB}"
    ):
        variable, move = terms.variables.spelling(name), re.fullmatch(one_move, rest)
        if not move:
            return []
        _, moved_to, stays_at = move.groups()
        if typed := moved_to or stays_at:
            held[variable] = terms.values.spelling(typed)
        if variable not in held:
            return []
        found.append((variable, held[variable]))
    return found


def by_value(terms: Terms, text: str) -> list[Binding]:
    """`red: WA, Q; blue: NT`. Empty unless the whole text is such groups."""
    variables = terms.problem.domains
    heading = rf"(?i)(?<![\w.])(?:row )?({terms.any_value})\s*(?:[:=→]|->)"
    groups = sections(heading, without_brackets(text))
    if all(terms.variables.spelling(value) in variables for value, _ in groups):
        return []
    variable = rf"(?i)(?<!\w)(?:{terms.any_variable})(?!\w)"
    found = []
    for value, members in groups:
        others = re.findall(r"\w+", re.sub(variable, " ", members))
        if any(word.lower() not in ("and", "none") for word in others):
            return []
        names = map(terms.variables.spelling, re.findall(variable, members))
        found += [(name, terms.values.spelling(value)) for name in names]
    return found
