"""Variants of a sheet: ordinary sheets, with a fair new instance for each part marked `vary`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from generator.classroom.variants.dealing import deal
from generator.classroom.variants.fairness import Judge
from generator.classroom.variants.hands import varied_parts
from generator.classroom.variants.obstacles import obstacles
from generator.classroom.variants.rewriting import Redrawn
from generator.classroom.variants.stock import Stock
from generator.core.dice import Dice
from generator.core.errors import mistake
from generator.core.limits import Limits
from generator.core.records import NamedTuple
from generator.spec.sheet import Part, Sheet


class Spread(NamedTuple):
    """How many different answers the variants have to a question, or with no `ask`, to a part."""

    part: str
    ask: str
    answers: int
    same_by_design: bool = False


class Drawn(NamedTuple):
    """Each variant's new instances, and how their answers differ."""

    hands: list[Redrawn]
    spreads: list[Spread]


def refuse_obstacles(sheet: Sheet, varied: Sequence[Part]) -> None:
    with sheet.collecting() as mistakes:
        for part in varied:
            mistakes.extend(obstacles(part))


def draw_variants(
    sheet: Sheet,
    number: int,
    seed: str,
    limits: Limits,
    report: Callable[[str], None],
    for_roster: bool = False,
) -> Drawn:
    """So many variants, or a `SheetError` that says why not. `report` is told of the progress.

    For a roster, a sheet in which nothing varies gives copies, which have no spreads.
    """
    varied = list(varied_parts(sheet.problems))
    refuse_obstacles(sheet, varied)
    with sheet.collecting():
        if not varied and not for_roster:
            fault = "no problem is marked to vary; add `vary: true` to one"
            raise mistake(sheet.keys.at("problems"), fault)
        stocks = [
            Stock(Judge(sheet, part, limits), Dice(f"{seed}/{part.position}")) for part in varied
        ]
        hands = deal(stocks, number, report, for_roster) if stocks else [{}] * number
    return Drawn(hands, [spread for stock in stocks for spread in _spreads(stock)])


def _spreads(stock: Stock) -> Iterator[Spread]:
    """That of a whole varied part, then that of each question under it."""
    varied = stock.judge.part
    yield Spread(varied.id, "", len(stock.uses))
    asked = [(part, ask) for part in varied.walk() for ask in part.asks]
    for (part, ask), uses in zip(asked, stock.uses_by_question, strict=False):
        yield Spread(part.id, ask.name, len(uses), ask.same_in_variants)
