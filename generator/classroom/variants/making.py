"""Variants of a sheet: ordinary sheets, with a fair new instance for each part marked `vary`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from generator.classroom.variants.dealing import deal
from generator.classroom.variants.fairness import Judge
from generator.classroom.variants.obstacles import obstacles
from generator.classroom.variants.rewriting import variant_text
from generator.classroom.variants.stock import Stock
from generator.core.dice import Dice
from generator.core.errors import mistake
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.spec.sheet import Part, Sheet
from generator.spec.student import Student


class Spread(NamedTuple):
    """How many different answers the variants have to a question, or with no `ask`, to a part."""

    part: str
    ask: str
    answers: int
    same_by_design: bool = False


class Variants(NamedTuple):
    """Each variant's file, and how their answers differ."""

    texts: list[str]
    spreads: list[Spread]


def make_variants(
    sheet: Sheet,
    number: int,
    seed: str,
    limits: Limits,
    report: Callable[[str], None],
    students: Sequence[Student] = (),
) -> Variants:
    """So many variants, or a `SheetError` that says why not. `report` is told of the progress.

    `students` has one for each variant, if they are for a roster. Then a sheet in which nothing
    varies gives copies, which have no spreads.
    """
    varied = list(_varied(sheet.problems))
    with sheet.collecting() as mistakes:
        if not varied and not students:
            fault = "no problem is marked to vary; add `vary: true` to one"
            raise mistake(sheet.keys.at("problems"), fault)
        for part in varied:
            mistakes.extend(obstacles(part))
        mistakes.raise_any()
        stocks = [
            Stock(Judge(sheet, part, limits), Dice(f"{seed}/{part.position}")) for part in varied
        ]
        variants = deal(stocks, number, report, bool(students)) if stocks else [{}] * number
    texts = [
        variant_text(sheet, i, redrawn, student)
        for i, (redrawn, student) in enumerate(zip_longest(variants, students), 1)
    ]
    return Variants(texts, [spread for stock in stocks for spread in _spreads(stock)])


def _varied(parts: list[Part]) -> Iterator[Part]:
    """The topmost parts that have `vary`."""
    for part in parts:
        if part.keys.vary:
            yield part
        else:
            yield from _varied(part.parts)


def _spreads(stock: Stock) -> Iterator[Spread]:
    """That of a whole varied part, then that of each question under it."""
    varied = stock.judge.part
    yield Spread(varied.id, "", len(stock.uses))
    asked = [(part, ask) for part in varied.walk() for ask in part.asks]
    for (part, ask), uses in zip(asked, stock.uses_by_question, strict=False):
        yield Spread(part.id, ask.name, len(uses), ask.same_in_variants)
