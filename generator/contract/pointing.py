"""`of`: an ask about only some states, variables or the like."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from generator.answers.narrowing import Narrowing, table_in
from generator.answers.series import Series
from generator.answers.shape import WRONG, Json, Judgement, Shape
from generator.contract.ask import AnyAsk, Ask, C, RoomNeeded
from generator.contract.case import AnyCase, Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, table
from generator.core.errors import Mistake, SheetError, mistake
from generator.core.words import capital, listing, quote, series, strong, suggest
from generator.document.prose import Text, sentence
from generator.reading.nodes import Items, Node, Scalar

_MOST_IN_A_SENTENCE = 8
_MOST_COMMAS_IN_A_NAME = 8


class UnknownName(SheetError):
    """`of` has a name that an ask does not know, though another ask may."""


def pointed_at(ask: AnyAsk, case: AnyCase, of: Node) -> AnyAsk | None:
    """The ask as `of` narrows it, or None if that means nothing to it. Raises `SheetError`."""
    if own := ask.pointed(case, of):
        return own
    entries = table_in(ask.shape(case))
    return PointedAsk(ask, case, of) if entries and entries.keys else None


def names_in(of: Node, known: Iterable[str], noun: str) -> tuple[str, ...]:
    """The `known` names that `of` lists. Spaces and brackets do not count, so `3,1` is (3, 1)."""
    by_spelling = {_squeezed(name): name for name in known}
    pieces = [piece for scalar in _scalars(of) for piece in _between_commas(scalar)]
    found: list[str] = []
    while pieces:
        sizes = range(min(len(pieces), _MOST_COMMAS_IN_A_NAME + 1), 0, -1)
        spellings = {_squeezed(",".join(each.text for each in pieces[:n])): n for n in sizes}
        spelling = next((each for each in spellings if each in by_spelling), None)
        if spelling is None:
            typed = pieces[0].text
            remedy = suggest(typed, by_spelling.values())
            fault = f"there is no {noun} {quote(typed)}; {remedy}"
            raise UnknownName([Mistake(pieces[0].place, fault)])
        if by_spelling[spelling] in found:
            raise mistake(pieces[0].place, f"`of` names {quote(spelling)} twice; remove one")
        found.append(by_spelling[spelling])
        del pieces[: spellings[spelling]]
    if not found:
        raise mistake(of.place, f"`of` is empty; name a {noun}, or remove it")
    return tuple(found)


def _squeezed(name: str) -> str:
    return re.sub(r"[\s()]", "", name)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _scalars(item)
    elif isinstance(node, Scalar):
        yield node
    else:
        raise mistake(node.place, "`of` takes one name or a list of names; remove the colon")


def _between_commas(scalar: Scalar) -> list[Scalar]:
    return [scalar._replace(text=text.strip()) for text in scalar.text.split(",") if text.strip()]


class PointedAsk(Ask[C]):
    """A `whole` ask whose answer has a table in it, with only the entries of some `names`.

    Its value, blank, input and marks follow from the shape. A subclass words its `question`, and
    adds the working for those entries to `explain`.
    """

    def __init__(self, whole: Ask[C], case: C, of: Node) -> None:
        entries = table_in(whole.shape(case))
        assert entries
        self.whole = whole
        self.spellings = whole.spellings
        self.names = names_in(of, dict.fromkeys(key[0] for key in entries.keys), entries.nouns[0])
        answered = self.value(case)
        for name in self.names if isinstance(answered, dict) else ():
            if name not in answered:
                fault = f"`{whole.name}` has nothing for {quote(name)}"
                raise mistake(of.place, f"{fault}; name another {entries.nouns[0]}")

    @property
    def name(self) -> str:
        return self.whole.name

    def narrowing(self, case: C) -> Narrowing:
        return case.remember(
            (self, Narrowing), lambda: Narrowing(self.whole.shape(case), self.names)
        )

    def named(self, case: C) -> str:
        """Its names, for a sentence."""
        return listing(map(self.narrowing(case).table.labels.axes[0].shown, self.names))

    def question(self, case: C) -> Text:
        return sentence(self.whole.question(case), f" Answer only for {self.named(case)}.")

    def premises(self, case: C, has_figures: bool) -> list[Text]:
        return self.whole.premises(case, has_figures)

    def value(self, case: C) -> Json:
        return self.narrowing(case).data(self.whole.value(case))

    def shape(self, case: C) -> Shape[Any]:
        return self.narrowing(case).shape

    def explain(self, case: C, figure: Placed) -> Steps:
        """The answer alone."""
        narrowing = self.narrowing(case)
        right = narrowing.shape.of(self.value(case))
        labels = [", ".join(narrowing.table.shown(key)) for key in narrowing.table.keys]
        if isinstance(narrowing.shape, Series):
            first = 0 if narrowing.shape.lists_start else 1
            rows = ([n, *self.cells(case, step)] for n, step in enumerate(right, first))
            yield table(["Step", *labels], rows, "r" * (1 + len(labels)), is_answer=True)
            return
        entries = [each for each in zip(labels, self.cells(case, right), strict=True) if each[1]]
        if len(entries) <= _MOST_IN_A_SENTENCE:
            yield Answer(f"{strong(series(list(map(' = '.join, entries))))}.")
        else:
            nouns = narrowing.table.nouns
            yield table([capital(nouns[0]), capital(nouns[-1])], entries, "lr", is_answer=True)

    def cells(self, case: C, entries: Any) -> Sequence[str]:
        """The value for each key, as a page prints it. It is empty where there is none."""
        shape, values = self.narrowing(case).table, dict(entries)
        return [shape.value.as_printed(values[key]) if key in values else "" for key in shape.keys]

    def room(self, case: C) -> RoomNeeded:
        """With whatever the whole question starts from, and room for the working."""
        narrowing, whole = self.narrowing(case), self.whole.room(case)
        if isinstance(narrowing.shape, Series):
            steps = len(self.value(case))
            return RoomNeeded("table", steps, given=whole.given)
        if len(narrowing.table.offered) == 1:
            return RoomNeeded("argument", given=whole.given)
        rows = tuple((*narrowing.table.shown(key), "") for key in narrowing.table.offered)
        blank = narrowing.table.blank()._replace(rows=rows)
        return RoomNeeded("table", len(rows), blank, given=whole.given, working="below")

    def withholds(self, case: C) -> Iterable[Hashable]:
        return self.whole.withholds(case)

    def needs(self, case: C) -> str:
        return self.whole.needs(case)

    def conventions(self, case: C) -> list[Convention]:
        return self.whole.conventions(case)

    def difficulty(self, case: C) -> Difficulty:
        return self.whole.difficulty(case)

    def judge(self, case: C, theirs: Any, right: Any) -> Judgement:
        """The whole ask says whether it is right, and the narrow shape what it earns if not."""
        narrowing = self.narrowing(case)
        all_right = case.remember(
            (self, "right"), lambda: narrowing.whole.of(self.whole.value(case))
        )
        in_whole = self.whole.judge(case, narrowing.widened(theirs, all_right), all_right)
        own = narrowing.shape.compare(theirs, right)
        is_complete = isinstance(narrowing.shape, Series) or narrowing.table.is_complete(theirs)
        if in_whole.is_right and is_complete:
            return in_whole
        return WRONG._replace(reason=in_whole.reason) if own.is_right else own
