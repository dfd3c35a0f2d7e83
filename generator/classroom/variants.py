"""Variants of a sheet: ordinary sheets, with a fair new instance for each part marked `vary`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from generator.classroom.data import edited, to_node, to_yaml
from generator.classroom.fairness import Answers, Judge, instances, questions
from generator.classroom.rewriting import Givens, with_givens
from generator.classroom.stock import Stock
from generator.core.dice import Dice
from generator.core.errors import Mistake, Place, mistake
from generator.core.limits import Limits
from generator.core.words import count, listing, quote, suggest
from generator.document.prose import PLACEHOLDER, Prose
from generator.reading.source import Items, Pairs
from generator.spec.sheet import Part, Sheet
from generator.topic.instance import Varying
from generator.topics import all_kinds

_COMPARES = re.compile(
    r"(?i)\b(added|removed|closed|swapped|changed|moved|raised|lowered|doubled|halved|except|same \w+ (but|with))\b"
)

Deal = tuple[Answers, ...]  # one variant's answers, for each varied part


class Spread(NamedTuple):
    """How many different answers the variants have to one question. With no `ask`, to a whole varied part."""

    part: str
    ask: str
    answers: int
    same_by_design: bool = False


class Variants(NamedTuple):
    texts: list[str]
    spreads: list[Spread]


def _varied(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        yield from [part] if part.keys.vary else _varied(part.parts)


def _obstacles(varied: Part) -> Iterator[Mistake]:
    """Why a part that is marked to vary cannot."""
    place, asked = varied.keys.at("vary"), questions(varied)
    unable = {problem.name for problem in instances(varied) if not isinstance(problem, Varying)}
    for name in unable:
        able = listing(
            (name for name, kind in all_kinds().items() if issubclass(kind, Varying)), "or"
        )
        yield Mistake(place, f"`{name}` cannot vary; remove `vary`, or use {able}")
    if not instances(varied):
        yield Mistake(place, "there is no instance here to vary; add `given`, or remove `vary`")
    if asked and not unable and all(ask.same_in_variants for ask, _ in asked):
        names = listing(dict.fromkeys(f"`{ask.name}`" for ask, _ in asked))
        fault = f"every fair variant has the original's answer to {names}"
        yield Mistake(place, f"{fault}; ask something else too, or remove `vary`")
    for part in varied.walk():
        if part.keys.answer and not part.keys.every_variant:
            remedy = "remove it, or add `every-variant: true` if it holds for any instance"
            yield Mistake(
                part.keys.entries["answer"][0].place,
                f"this `answer` may not be true of a variant; {remedy}",
            )
        yield from _stale_words(part)
        if part is not varied:
            yield from _stale_comparison(part)


def _stale_words(part: Part) -> Iterator[Mistake]:
    """Words that quote the original instance, or that seem to name a placeholder and do not."""
    problem = part.subject()
    if not isinstance(problem, Varying):
        return
    for key in ("title", "text", "note", "answer"):
        words = part.keys.setting(key) or ""
        text = words.source if isinstance(words, Prose) else words
        if quoted := problem.quoted_in(text):
            fault = f"this `{key}` quotes the original's {quoted}, which each variant changes"
            yield Mistake(
                part.keys.at(key), f"{fault}; write `{{{quoted}}}` in its place, or leave it out"
            )
        known = problem.placeholders() if "{" in text else {}
        for match in PLACEHOLDER.finditer(text):
            name = match["name"]
            remedy = suggest(name, known)
            if (
                not match["doubled"]
                and name not in known
                and (name in ("board", "row") or remedy.startswith("did"))
            ):
                yield Mistake(
                    part.keys.at(key), f"{quote(match[0])} is not a placeholder here; {remedy}"
                )


def _stale_comparison(part: Part) -> Iterator[Mistake]:
    """What a part overrides is drawn apart from what it replaces, so its text cannot compare the two."""
    given, text, problem = part.keys.given, part.keys.text, part.subject()
    if (
        not given
        or not text
        or not isinstance(problem, Varying)
        or given.get("kind")
        or not _COMPARES.search(text.source)
    ):
        return
    for key in (key for key in problem.varies if given.get(key)):
        fault = (
            f"each variant draws this part's `{key}` afresh, so this text would no longer be true"
        )
        yield Mistake(
            part.keys.at("text"),
            f"{fault}; do not say how it differs from the one above, or remove `vary`",
        )


def _new_deal(stocks: list[Stock], dealt: Collection[Deal]) -> Deal | None:
    """The least used answers for each part that together no variant has yet."""
    choices = [stock.choices() for stock in stocks]
    first = (0,) * len(stocks)
    waiting, seen = [(0, first)], {first}
    while waiting:
        _, picks = heappop(waiting)
        deal = tuple(options[pick] for options, pick in zip(choices, picks, strict=True))
        if deal not in dealt:
            return deal
        for i, options in enumerate(choices):
            other = (*picks[:i], picks[i] + 1, *picks[i + 1 :])
            if other[i] < len(options) and other not in seen:
                seen.add(other)
                uses = sum(
                    stock.uses[found[pick]]
                    for stock, found, pick in zip(stocks, choices, other, strict=True)
                )
                heappush(waiting, (uses, other))
    return None


def _deal(stocks: list[Stock], number: int, report: Callable[[str], None]) -> list[Givens]:
    dealt: dict[Deal, Givens] = {}
    while len(dealt) < number:
        report(f"variant {len(dealt) + 1} of {number}")
        for stock in stocks:
            stock.restock()
            if not stock.instances:
                part = stock.judge.part
                fault = f"found no fair variant of part {part.id} whose answers differ from the original's"
                raise mistake(
                    part.keys.at("vary"),
                    f"{fault}; enlarge the instance, ask more of it, or remove `vary`",
                )
        deal = _new_deal(stocks, dealt)
        if deal is None:
            each = listing(
                f"part {stock.judge.part.id} has {len(stock.instances):,}" for stock in stocks
            )
            fault = (
                f"found only {count(len(dealt), 'fair variant')} with different answers ({each})"
            )
            remedy = f"ask for fewer than {number}, enlarge the instance, or ask or vary more"
            raise mistake(stocks[0].judge.part.keys.at("vary"), f"{fault}; {remedy}")
        dealt[deal] = {}
        for stock, answers in zip(stocks, deal, strict=True):
            dealt[deal].update(stock.take(answers))
    return list(dealt.values())


def _spreads(stock: Stock) -> Iterator[Spread]:
    varied = stock.judge.part
    yield Spread(varied.id, "", len(stock.uses))
    asked = [(part, ask) for part in varied.walk() for ask in part.asks]
    for (part, ask), uses in zip(asked, stock.uses_by_question, strict=False):
        yield Spread(part.id, ask.name, len(uses), ask.same_in_variants)


def _text(sheet: Sheet, number: int, givens: Givens) -> str:
    problems = Items(Place(), [with_givens(problem, givens) for problem in sheet.problems])
    changes = {
        sheet.keys.spelling("variant"): to_node(number),
        sheet.keys.spelling("problems"): problems,
    }
    return to_yaml(edited(Pairs(Place(), list(sheet.keys.entries.values()), []), changes))


def make_variants(
    sheet: Sheet, number: int, seed: str, limits: Limits, report: Callable[[str], None]
) -> Variants:
    varied = list(_varied(sheet.problems))
    with sheet.collecting() as mistakes:
        if not varied:
            mistakes.add(
                sheet.keys.at("problems"), "no problem is marked to vary; add `vary: true` to one"
            )
        for part in varied:
            mistakes.extend(_obstacles(part))
        mistakes.raise_any()
        stocks = [
            Stock(Judge(sheet, part, limits), Dice(f"{seed}/{part.position}")) for part in varied
        ]
        variants = _deal(stocks, number, report)
    texts = [_text(sheet, i, givens) for i, givens in enumerate(variants, 1)]
    return Variants(texts, [spread for stock in stocks for spread in _spreads(stock)])
