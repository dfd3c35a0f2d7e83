"""Turning what the asks of one part say into blocks, with each repeat dropped."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from generator.document.blocks import Block, Paragraph, Table
from generator.document.prose import Text, formulas_in, sentence
from generator.topic.working import Answer, Once, Step, Working


def _offers(items: Iterable[object]) -> Iterator[Once[Any]]:
    """Every `Once` among some steps, in reading order."""
    for item in items:
        if isinstance(item, Once):
            yield item
            yield from _offers(item.content)
        elif isinstance(item, Working):
            yield from _offers(item.sentences)


def _chosen(items: Iterable[object], winners: dict[Hashable, Once[Any]]) -> Iterator[Any]:
    """The items, with each `Once` replaced by what it prints."""
    for item in items:
        if not isinstance(item, Once):
            yield item
        elif winners.get(item.about) is item:
            yield from item.content
        else:
            yield from item.otherwise


def _joined(sentences: Iterable[Text]) -> Text:
    """One paragraph, which is a plain string unless it holds a formula."""
    spaced = [piece for text in sentences if text for piece in (" ", text)]
    joined = sentence(*spaced[1:])
    return joined if formulas_in(joined) else joined.source


def without_repeats(steps: Sequence[Step | Once[Step]]) -> Iterator[Block]:
    """The part's first answer is set off as one, and the rest follow on from it."""
    winners: dict[Hashable, Once[Any]] = {}
    for offer in _offers(steps):
        if offer.about not in winners or offer.rank > winners[offer.about].rank:
            winners[offer.about] = offer
    answered = False
    for step in _chosen(steps, winners):
        if isinstance(step, Working):
            text = _joined(_chosen(step.sentences, winners))
            if isinstance(step, Answer) and not answered:
                answered = True
                yield Paragraph(text, "answer")
            elif text:
                yield Paragraph(text, "explanation")
        elif not isinstance(step, Table) or step.header:
            yield step
