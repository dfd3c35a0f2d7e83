"""What a typed answer means, where it can be read in several ways or was given twice."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from generator.classroom.grading.readings import (
    before_its_reason,
    first_line,
    readings,
    without_stray_words,
)
from generator.classroom.grading.solved import solved
from generator.classroom.papers.paper import Typed
from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.notation import Unreadable
from generator.core.records import NamedTuple
from generator.reading.nodes import Node, Scalar

_PLAIN_YES_OR_NO = r"(?i)\s*(?:yes|no|true|false|[yntf])\b"


class Reading(NamedTuple):
    """What an answer means, and the part of what was typed that says so."""

    node: Node
    meaning: Any


def best_reading(ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> Reading:
    """What someone's answer means. Raises `Unreadable`, with its line and the expected form."""
    try:
        return _one_meaning(ask, case, typed)
    except Unreadable as error:
        fault = f"expected {ask.example_for(case)}"
        if str(error):
            fault = f"{error}; {fault}"
        raise Unreadable(f"line {typed[0].line}: {fault}") from None


def _one_meaning(ask: AnyAsk, case: AnyCase, typed: list[Typed]) -> Reading:
    """A question may be answered twice, if both mean the same or only one can be read."""
    meanings, faults = [], []
    for answer in typed:
        try:
            meanings.append((_meaning(ask, case, answer), answer.line))
        except Unreadable as fault:
            faults.append(fault)
    if not meanings:
        raise faults[0]
    first, _ = meanings[0]
    for other, line in meanings[1:]:
        if other.meaning != first.meaning:
            raise Unreadable(f"line {line} gives another answer")
    return first


def _meaning(ask: AnyAsk, case: AnyCase, answer: Typed) -> Reading:
    """That of a reading that is right, or else of the first that makes sense."""
    if answer.fault:
        raise Unreadable(answer.fault)
    solution = solved(ask, case)
    if answer.is_bare and not _names_its_question(ask, case, answer.node):
        raise Unreadable(f"it does not say which question it answers; put `{ask.name}:` before it")
    meanings, faults = [], []
    for node in readings(answer.node):
        try:
            meanings.append(Reading(node, solution.form.read(node)))
        except Unreadable as fault:
            faults.append(fault)
    for reading in meanings:
        if ask.accepts(case, reading.meaning, solution.right):
            return reading
    shorter = [before_its_reason(answer.node)]
    if not meanings:
        shorter.append(first_line(answer.node))
    if right := _first_right(ask, case, (node for node in shorter if node != answer.node)):
        return right
    if not meanings:
        raise faults[0]
    if _first_right(ask, case, without_stray_words(answer.node)):
        raise Unreadable("it is not clear which of its words are the answer")
    return meanings[0]


def _first_right(ask: AnyAsk, case: AnyCase, nodes: Iterable[Node]) -> Reading | None:
    solution = solved(ask, case)
    for node in nodes:
        with suppress(Unreadable):
            meaning = solution.form.read(node)
            if ask.accepts(case, meaning, solution.right):
                return Reading(node, meaning)
    return None


def _names_its_question(ask: AnyAsk, case: AnyCase, node: Node) -> bool:
    """`unsatisfiable` says which questions of yes or no it answers, as a plain `no` does not."""
    solution = solved(ask, case)
    if not isinstance(solution.value, bool) or not isinstance(node, Scalar):
        return False
    try:
        solution.read(node)
    except Unreadable:
        return False
    return not re.match(_PLAIN_YES_OR_NO, node.text)
