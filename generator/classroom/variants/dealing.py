"""Dealing instances from the varied parts' stocks, so that no two variants share all answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush

from generator.classroom.variants.fairness import Answers, Judge
from generator.classroom.variants.rewriting import Redrawn
from generator.classroom.variants.stock import Stock
from generator.core.errors import SheetError, mistake
from generator.core.words import count, listing
from generator.spec.additions import ADD
from generator.spec.sheet import Part

Hand = tuple[Answers, ...]  # one variant's answers, for each varied part
Picks = tuple[int, ...]  # the same, as an index into each part's choices


def deal(
    stocks: list[Stock], number: int, report: Callable[[str], None], for_roster: bool
) -> list[Redrawn]:
    """The new instances for each of so many variants. Raises `SheetError` if there are too few."""
    dealt: dict[Hand, Redrawn] = {}
    while len(dealt) < number:
        report(f"drawing variant {len(dealt) + 1} of {number}")
        for stock in stocks:
            stock.restock()
            if not stock.instances:
                raise _none_found(stock.judge)
        hand = _new_hand(stocks, dealt)
        if hand is None:
            raise _too_few_found(stocks, len(dealt), number, for_roster)
        dealt[hand] = {}
        for stock, answers in zip(stocks, hand, strict=True):
            dealt[hand].update(stock.take(answers))
    return list(dealt.values())


def _new_hand(stocks: list[Stock], dealt: Collection[Hand]) -> Hand | None:
    """The least used answers that together no variant has yet.

    This is a best-first search, which starts from each part's first choice.
    """
    choices = [stock.choices() for stock in stocks]

    def hand(picks: Picks) -> Hand:
        return tuple(options[pick] for options, pick in zip(choices, picks, strict=True))

    def uses(picks: Picks) -> int:
        return sum(stock.uses[answers] for stock, answers in zip(stocks, hand(picks), strict=True))

    start = tuple(0 for _ in stocks)
    frontier, reached = [(uses(start), start)], {start}
    while frontier:
        _, picks = heappop(frontier)
        if hand(picks) not in dealt:
            return hand(picks)
        for successor in _next_picks(picks, choices):
            if successor not in reached:
                reached.add(successor)
                heappush(frontier, (uses(successor), successor))
    return None


def _next_picks(picks: Picks, choices: list[list[Answers]]) -> Iterator[Picks]:
    """These picks, with one part moved on to its next choice."""
    for part, options in enumerate(choices):
        moved = list(picks)
        moved[part] += 1
        if moved[part] < len(options):
            yield tuple(moved)


def _none_found(judge: Judge) -> SheetError:
    part = judge.part
    asked = [f"`{ask.name}` in part {p.id}" for p in part.walk() for ask, _ in p.questions()]
    fault = f"found no fair variant of part {part.id} whose answers differ from the original's"
    remedy = "enlarge the instance, ask more of it, or remove `vary`"
    if judge.closest and len(asked) > 1:
        fault += f", and the closest was unfair in {asked[judge.closest[1]]}"
        remedy = "move that to a problem of its own, change the instance, or remove `vary`"
    return mistake(part.keys.at("vary"), f"{fault}; {remedy}{_demands(part)}")


def _demands(varied: Part) -> str:
    """What else a variant must suit, as sentences to follow a message."""
    found = {}
    for part in varied.walk():
        if part.keys.of:
            found["of"] = f". A variant must also have what the `of` of part {part.id} names"
        if part is not varied and part.keys.given and part.keys.given.get(ADD):
            found[ADD] = f". The `add` of part {part.id} must change a variant as it does this one"
    return "".join(found.values())


def _too_few_found(stocks: list[Stock], found: int, wanted: int, for_roster: bool) -> SheetError:
    each = listing(f"part {stock.judge.part.id} has {len(stock.instances):,}" for stock in stocks)
    fault = f"found only {count(found, 'fair variant')} with different answers ({each})"
    remedy = f"ask for at most {found:,}, enlarge the instance, or ask or vary more"
    if for_roster:
        fault += f" for {count(wanted, 'student')}"
        remedy = (
            "enlarge the instance, or put `vary: true` on another problem too; "
            f"or split the roster into groups of at most {found:,}, each with its own -o folder"
        )
    first = stocks[0].judge.part
    return mistake(first.keys.at("vary"), f"{fault}; {remedy}{_demands(first)}")
