"""The working by which first-order sentences become clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.working import Once, Step, unbroken
from generator.core.words import strong
from generator.document.blocks import Table
from generator.document.prose import Text, sentence
from generator.topics.logic.first_order.solvers.clausal import Conversion
from generator.topics.logic.sentences.printing import as_maths


def conversion_steps(found: Sequence[Conversion], labels: Sequence[str]) -> Iterator[Once[Step]]:
    """One table, with a label such as `Sentence 2` for each. Give a negated query its own call."""
    yield Once(("conversion", *(each.sentence for each in found)), *_working(found, labels))


def _working(found: Sequence[Conversion], labels: Sequence[str]) -> Iterator[Step]:
    rows: list[tuple[Text, ...]] = []
    for label, each in zip(labels, found, strict=True):
        if each.steps:
            rows.append((strong(unbroken(label)), sentence(as_maths(each.sentence))))
            rows += [(unbroken(step.rule), sentence(as_maths(step.result))) for step in each.steps]
    if rows:
        yield Table(("Step to CNF", "Result"), tuple(rows), "ll", "shared")
