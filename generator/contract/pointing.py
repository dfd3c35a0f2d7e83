"""`of`: an ask about only some states, variables or the like."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from generator.answers.narrowing import Narrowing, table_in
from generator.answers.series import Series
from generator.answers.shape import WRONG, Json, Judgement, Shape
from generator.contract.ask import AnyAsk, Ask, C, RoomNeeded
from generator.contract.case import AnyCase, Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, blank_table, table
from generator.core.errors import Mistake, SheetError, mistake
from generator.core.words import capital, listing, quote, series, strong, suggest
from generator.document.blocks import Table
from generator.document.prose import Text, sentence
from generator.reading import lists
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
    names = dict.fromkeys(known)
    by_spelling = {_squeezed(name): name for name in names} | {name: name for name in names}
    most_commas = max((name.count(",") for name in names), default=0)
    pieces = [piece for scalar in _scalars(of) for piece in _between_commas(scalar)]
    found: dict[str, None] = {}
    start = 0
    while start < len(pieces):
        ahead = pieces[start : start + min(most_commas, _MOST_COMMAS_IN_A_NAME) + 1]
        listed, size = _first_names(ahead, by_spelling)
        if not listed:
            is_in_pieces = all(name.count(",") == most_commas for name in names)
            typed = ",".join(each.text for each in ahead) if is_in_pieces else ahead[0].text
            fault = f"there is no {noun} {quote(typed)}; {suggest(typed, names)}"
            raise UnknownName([Mistake(ahead[0].place, fault)])
        for name in listed:
            if name in found:
                raise mistake(ahead[0].place, f"`of` names {quote(name)} twice; remove one")
            found[name] = None
        start += size
    if not found:
        raise mistake(of.place, f"`of` is empty; name a {noun}, or remove it")
    return tuple(found)


def _first_names(pieces: Sequence[Scalar], by_spelling: Mapping[str, str]) -> tuple[list[str], int]:
    """The names that start these pieces, and how many pieces they take.

    That is one name, in as many pieces as can be, or else a list such as `A B` or `A..D` in one.
    """
    for size in range(len(pieces), 1, -1):
        spelling = _squeezed(",".join(each.text for each in pieces[:size]))
        if spelling in by_spelling:
            return [by_spelling[spelling]], size
    with suppress(SheetError):
        items = lists.names(pieces[0], by_spelling.__contains__)
        texts = [item.text for item in items if isinstance(item, Scalar)]
        if texts and all(text in by_spelling for text in texts):
            return [by_spelling[text] for text in texts], 1
    name = by_spelling.get(_squeezed(pieces[0].text))
    return [name] if name else [], 1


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


def _step_noun(shape: Series[Any]) -> str:
    return capital((shape.titles or "step").split()[0])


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
        self.same_in_variants = whole.same_in_variants
        self.why_fixed = whole.why_fixed
        self.names = names_in(of, dict.fromkeys(key[0] for key in entries.keys), entries.nouns[0])
        answered = self.value(case)
        for name in self.names if isinstance(answered, dict) else ():
            if name not in answered:
                fault = f"`{whole.name}` has nothing for {quote(name)}"
                raise mistake(of.place, f"{fault}; name another {entries.nouns[0]}")

    @property
    def name(self) -> str:
        return self.whole.name

    @property
    def title(self) -> str:
        return self.whole.title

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

    def hands_out(self, case: C) -> Table | None:
        return self.whole.hands_out(case)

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
            first = 0 if narrowing.shape.lists_start else narrowing.shape.first_step
            rows = ([n, *self.cells(case, step)] for n, step in enumerate(right, first))
            header = [_step_noun(narrowing.shape), *labels]
            yield table(header, rows, "r" * len(header), is_answer=True)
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
        shape, entries = narrowing.shape, narrowing.table
        keys = entries.offered or entries.needed
        if isinstance(shape, Series):
            if not shape.length or len(keys) > _MOST_IN_A_SENTENCE:
                return RoomNeeded("table", len(self.value(case)), given=whole.given)
            header = [_step_noun(shape), *(", ".join(entries.shown(key)) for key in keys)]
            steps = [[str(shape.first_step + index)] for index in range(shape.length)]
            blank = blank_table(header, steps, "c" * len(header))
            return RoomNeeded("table", len(steps), blank, given=whole.given, working="below")
        if len(keys) == 1:
            return RoomNeeded("argument", given=whole.given)
        rows = tuple((*entries.shown(key), "") for key in keys)
        blank = entries.blank()._replace(rows=rows)
        return RoomNeeded("table", len(rows), blank, given=whole.given, working="below")

    def withholds(self, case: C) -> Iterable[Hashable]:
        return self.whole.withholds(case)

    def needs(self, case: C) -> str:
        return self.whole.needs(case)

    def conventions(self, case: C) -> list[Convention]:
        return self.whole.conventions(case)

    def difficulty(self, case: C) -> Difficulty:
        return self.whole.difficulty(case)

    def all_right(self, case: C) -> Any:
        """The whole ask's answer, as its shape has it."""
        whole = self.narrowing(case).whole
        return case.remember((self.whole, "right"), lambda: whole.of(self.whole.value(case)))

    def other_answers(self, case: C) -> list[Any] | None:
        others = self.whole.other_answers(case)
        return others and list(map(self.narrowing(case).within, others))

    def judge(self, case: C, theirs: Any, right: Any) -> Judgement:
        """The whole ask says whether it is right, and the narrow shape what it earns if not."""
        narrowing = self.narrowing(case)
        all_right = self.all_right(case)
        in_whole = self.whole.judge(case, narrowing.widened(theirs, all_right), all_right)
        own = narrowing.shape.compare(theirs, right)
        if isinstance(narrowing.shape, Series):
            is_complete = bool(narrowing.shape.first_step) or all(theirs)  # step 0 may be missing
        else:
            is_complete = narrowing.table.is_complete(theirs)
        if in_whole.is_right and is_complete:
            return in_whole
        return WRONG._replace(reason=in_whole.reason) if own.is_right else own
