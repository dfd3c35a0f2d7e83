"""Turning what the asks of one part say into blocks, with each repeat dropped."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeGuard

from generator.compose.page import is_shared
from generator.contract.rule import GeneralRule
from generator.contract.working import (
    Alongside,
    Answer,
    Argument,
    Fallback,
    Once,
    Step,
    Subject,
    Working,
)
from generator.core.records import NamedTuple
from generator.document.blocks import Block, Choices, Paragraph, Table
from generator.document.direction import has_leftward
from generator.document.elements import Display
from generator.document.prose import Prose, Text, formulas_in, sentence

# The steps of each ask of a part, by the ask's name.
Explained = Mapping[str, Sequence[Step | Once[Step] | Alongside]]
# What tells each thing that the part tells only once.
Winners = dict[Hashable, Once[Any] | Working]


class Response(NamedTuple):
    """A part's ticked options, each ask's answer, and the tables that are answers; then the rest.

    A table of answers that comes after a shared table rests on it, and stays in the `working`,
    unless its ask gives it straight after its `Answer`.
    """

    choices: list[Choices]
    answers: list[Text]
    tables: list[Table]
    working: list[Block]
    rules: list[Text]  # all that the problem has stated, once this working is printed
    omitted: list[Table]  # the shared ones that the problem has printed

    @property
    def worked_answers(self) -> list[Table]:
        return [block for block in self.working if _is_answer_table(block)]


def _is_answer_table(item: object) -> TypeGuard[Table]:
    return isinstance(item, Table) and item.role == "answer"


class _Telling(NamedTuple):
    """One way in which an ask tells something: a `Once` about it, or a paragraph that covers it."""

    about: Hashable
    ask: str
    source: Once[Any] | Working

    def precedence(self) -> tuple[bool, int, bool]:
        """Least for the one that is printed."""
        if isinstance(self.source, Fallback):
            return True, 0, False
        preferred = self.about.best_told_by if isinstance(self.about, Subject) else ()
        place = (*preferred, self.ask).index(self.ask)
        return False, place, isinstance(self.source, Once)


def _tellings(ask: str, items: Iterable[object]) -> Iterator[_Telling]:
    """All that are among an ask's steps, in reading order."""
    for item in items:
        if isinstance(item, Once):
            yield _Telling(item.about, ask, item)
            yield from _tellings(ask, item.content)
        elif isinstance(item, Working):
            yield from (_Telling(about, ask, item) for about in item.covers)
            yield from _tellings(ask, item.sentences)


def _winners(explained: Explained, stated: Collection[Text]) -> Winners:
    """Of equally good tellings, the first. So a rule that is `stated` is not told again."""
    tellings = [_Telling(rule, "", GeneralRule(rule)) for rule in stated]
    for ask, steps in explained.items():
        tellings += _tellings(ask, steps)
    winners: Winners = {}
    for telling in sorted(tellings, key=_Telling.precedence):
        winners.setdefault(telling.about, telling.source)
    return winners


def _steps_of(name: str, explained: Explained) -> Iterator[Step | Once[Step]]:
    """Those of one ask, without those that wait for an ask which the part lacks."""
    for step in explained[name]:
        if not isinstance(step, Alongside):
            yield step
        elif any(ask in explained for ask in step.asks):
            yield from step.steps


def _chosen(items: Iterable[object], winners: Winners) -> Iterator[Any]:
    """The items, with each `Once` replaced by what it prints."""
    for item in items:
        if not isinstance(item, Once):
            yield item
        elif winners.get(item.about) is item:
            yield from item.content
        else:
            yield from item.otherwise


def joined(sentences: Iterable[Text]) -> Text:
    """One paragraph, which is a plain string unless it holds a formula, or an author's words
    that run leftward.
    """
    spaced: list[Text] = []
    for text in filter(None, sentences):
        spaced += [" ", text] if spaced and not _ends_in_a_display(spaced[-1]) else [text]
    paragraph = sentence(*spaced)
    is_leftward = any(isinstance(text, Prose) and has_leftward(text.source) for text in spaced)
    if is_leftward or formulas_in(paragraph):
        return paragraph
    return paragraph.source


def _ends_in_a_display(text: Text) -> bool:
    return isinstance(text, Prose) and any(isinstance(each, Display) for each in text.elements[-1:])


def in_lines(texts: Sequence[Text]) -> Text:
    """One text, in which each of these starts a line."""
    if len(texts) == 1:
        return texts[0]
    lines = [sentence(text) for text in texts]
    elements = tuple(element for line in lines for element in line.elements)
    return Prose("\n\n".join(line.source for line in lines), elements)


def without_repeats(
    explained: Explained, printed: Sequence[Table] = (), stated: Collection[Text] = ()
) -> Response:
    """The problem has already `printed` some shared tables, and `stated` some rules."""
    winners = _winners(explained, stated)
    rules = [rule.content[0] for rule in winners.values() if isinstance(rule, GeneralRule)]
    response = Response([], [], [], [], rules, [])
    answers: dict[str, list[Text]] = {}
    steps = (
        (ask, step) for ask in explained for step in _chosen(_steps_of(ask, explained), winners)
    )
    for ask, step in steps:
        if isinstance(step, Working):
            text = joined(_chosen(step.sentences, winners))
            if text and isinstance(step, Answer):
                answers.setdefault(ask, []).append(text)
            elif text:
                response.working.append(Paragraph(text, "explanation"))
        elif isinstance(step, Choices):
            response.choices.append(step)
        elif isinstance(step, Argument):
            response.working.extend(_numbered(step))
        elif isinstance(step, Table) and not step.header:
            continue
        elif is_shared(step) and step in printed:
            response.omitted.append(step)
        elif _is_answer_table(step) and (
            _opens(step, explained[ask]) or not any(map(is_shared, response.working))
        ):
            response.tables.append(step)
        else:
            response.working.append(step)
    return response._replace(answers=[joined(own) for own in answers.values()])


def _opens(table: Table, steps: Sequence[object]) -> bool:
    return isinstance(steps[0], Answer) and steps[1] is table


def _numbered(argument: Argument) -> list[Paragraph]:
    """One step alone needs no number."""
    if len(argument.steps) == 1:
        return [Paragraph(argument.steps[0], "explanation")]
    return [Paragraph(step, "step", f"{number}.") for number, step in enumerate(argument.steps, 1)]


def with_shared_tables_joined(blocks: Iterable[Block]) -> list[Block]:
    """A shared table goes on with the rows of any later one that has its header."""
    found: list[Block] = []
    firsts: dict[tuple[Text, ...], tuple[int, Table]] = {}
    for block in blocks:
        if not is_shared(block):
            found.append(block)
        elif block.header in firsts:
            index, first = firsts[block.header]
            found[index] = longer = first._replace(rows=first.rows + block.rows)
            firsts[block.header] = index, longer
        else:
            firsts[block.header] = len(found), block
            found.append(block)
    return found
