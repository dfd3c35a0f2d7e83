"""Searching for the conventions under which given answers would be right."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any

from generator.classroom.data import to_node
from generator.core.errors import LimitError, SheetError
from generator.core.words import listing
from generator.reading.source import Node, Scalar
from generator.topic.ask import AnyAsk
from generator.topic.case import AnyCase
from generator.topic.notation import Unreadable

Change = tuple[tuple[str, Any], ...]  # settings with their new values

MOST_RUNS = 1500
MOST_NODES = 3_000_000  # over all runs


def in_words(change: Change) -> str:
    def typed(value: Any) -> str:
        return (
            f"[{', '.join(map(str, value))}]"
            if isinstance(value, tuple)
            else str(value).lower()
            if isinstance(value, bool)
            else value
        )

    return listing(f"`{name}: {typed(value)}`" for name, value in change)


def _alternatives(case: AnyCase) -> dict[str, list[Any]]:
    """The other values of each setting that is a matter of convention. The algorithm is the question, so it stays."""
    found = {}
    for model, choices in (
        (case.method, case.method.alternatives()),
        (case.problem, case.problem.alternatives),
    ):
        for name, values in choices.items():
            found[name] = [value for value in values if value != model.setting(name)]
    return {name: values for name, values in found.items() if values}


def is_right(ask: AnyAsk, case: AnyCase, theirs: Node) -> bool:
    form = ask.form(case)
    return ask.accepts(case, form.read(theirs), form.read(to_node(ask.value(case))))


def reproducing(
    case: AnyCase, answers: Sequence[tuple[AnyAsk, Node]], most_changes: int
) -> Iterator[Change]:
    """The changes of fewest settings that make all these answers right."""
    alternatives, of_problem = _alternatives(case), case.problem.alternatives
    try:
        work = max(ask.difficulty(case).work for ask, _ in answers)
    except LimitError:
        work = case.limits.search
    limits = case.limits._replace(search=min(case.limits.search, 5000 + 20 * work))
    # Each run reads the answers again, which for a very long one takes longer than the search.
    work += sum(2 * len(node.text) for _, node in answers if isinstance(node, Scalar))
    runs, nodes = MOST_RUNS, MOST_NODES
    for size in range(1, most_changes + 1):
        found = False
        for names in combinations(alternatives, size):
            for values in product(*(alternatives[name] for name in names)):
                if (runs := runs - 1) < 0 or (nodes := nodes - 3 * work) < 0:
                    return
                change = tuple(zip(names, values, strict=True))
                given = {name: value for name, value in change if name in of_problem}
                method = case.method.replace(
                    {name: value for name, value in change if name not in of_problem}
                )
                other = type(case)(
                    case.problem.replace(given) if given else case.problem, method, limits
                )
                try:
                    if all(
                        not ask.needs(other) and is_right(ask, other, theirs)
                        for ask, theirs in answers
                    ):
                        found = True
                        yield change
                except (LimitError, SheetError, Unreadable):
                    nodes -= limits.search
        if found:
            return
