"""The shapes of states that a search has reached, each perhaps with a number or its parent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from typing import Any

from generator.answers.arithmetic import Written, number_at
from generator.answers.lists import IN_ANY_ORDER, IN_ORDER, AnyOrder, InOrder, items_in
from generator.answers.names import Naming, OneName, scan
from generator.answers.numbers import OneNumber
from generator.answers.series import Series
from generator.answers.shape import (
    RIGHT,
    WRONG,
    Json,
    Judgement,
    Shape,
    as_list,
    just_one,
    wrong_because,
)
from generator.answers.tokens import BRACKETS, Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.records import NamedTuple
from generator.document.inputs import Filling, Growing, Input

MEASURES = ("g", "h", "f", "depth")


class Visited(NamedTuple):
    """A state, and what is said of its node. Each of `numbers` has its measure, or "" if bare.

    `limit` is that of its round.
    """

    state: str
    numbers: tuple[tuple[str, Written], ...] = ()
    parent: str = ""
    path: tuple[str, ...] = ()
    limit: Written | None = None

    @property
    def has_note(self) -> bool:
        return bool(self.numbers or self.parent or self.path or self.limit)


class VisitShape(Shape[Visited]):
    """`A`, `A [4]`, `A(f = 4)` or `A [4 via S]`. Unless the names `have_digits`, also `A 4`."""

    def __init__(self, naming: Naming, start: str, noun: str, have_digits: bool) -> None:
        self.name = OneName(naming, noun, "node nodes state states")
        self.naming = naming
        self.item_brackets = naming.brackets
        self.start = start
        self.have_digits = have_digits
        self.form = self.name.form
        self.noun = noun

    def parse(self, tokens: Tokens) -> Visited:
        return just_one(self.parse_several(tokens, ()), "state")

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Visited]:
        tokens = self.naming.spelt_out(tokens)
        return scan(tokens, self.visit_at, joiners, self.name.filler, self.naming.refusal)

    def visit_at(self, tokens: Tokens, index: int) -> tuple[Visited, int] | None:
        found = self.name.name_at(tokens, index)
        return found and self._with_note(Visited(found[0]), tokens, found[1])

    def _with_note(self, visit: Visited, tokens: Tokens, start: int) -> tuple[Visited, int]:
        opening = tokens.word(start)
        if opening in ("(", "[") and not self.naming.at(tokens, start):
            numbers, end = _numbers_at(tokens, start + 1)
            parent = self.naming.at(tokens, end + 1) if tokens.word(end) == "via" else None
            end = parent[1] if parent else end
            if (numbers or parent) and tokens.word(end) == BRACKETS[opening]:
                return visit._replace(numbers=numbers, parent=parent[0] if parent else ""), end + 1
        elif not self.have_digits and opening != "-" and (number := number_at(tokens, start)):
            return visit._replace(numbers=(("", number[0]),)), number[1]
        return visit, start

    def of(self, data: Json) -> Visited:
        is_own = isinstance(data, str) and self.naming.is_own(data)
        return Visited(data) if is_own else super().of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.naming.mentions(tokens)

    def compare(self, theirs: Visited, right: Visited) -> Judgement:
        """A note is checked against what `right` knows of the node, if anything."""
        if theirs.state != right.state:
            return WRONG
        state = self.naming.shown(theirs.state)
        if theirs.limit and right.limit and not self._is_same(theirs.limit, right.limit):
            return WRONG._replace(reason=f"{state} stands under the wrong limit")
        fits = theirs.parent in ("", right.parent) and theirs.path in ((), right.path)
        for measure, number in theirs.numbers:
            true = (each for name, each in right.numbers if measure in ("", name))
            fits &= any(self._is_same(number, each) for each in true)
        if fits or not right.has_note:
            return RIGHT
        return WRONG._replace(reason=f"the note beside {state} is wrong")

    def _is_same(self, theirs: Written, right: Written) -> bool:
        return OneNumber().compare(theirs, right).is_right

    def is_given(self, right: Visited) -> bool:
        return right.state == self.start

    def write(self, value: Visited) -> str:
        return self.naming.written(value.state)

    def others(self, value: Visited) -> Iterator[Visited]:
        yield from map(Visited, self.name.others(value.state))

    def input(self) -> Input:
        return self.name.input()

    def of_filling(self, filling: Filling) -> Visited:
        return Visited(self.name.of_filling(filling))

    def filling(self, value: Visited) -> Filling:
        return value.state


def _numbers_at(tokens: Tokens, index: int) -> tuple[tuple[tuple[str, Written], ...], int]:
    """`4`, `f = 4` or `g = 1, h = 3`."""
    found: list[tuple[str, Written]] = []
    while True:
        start = tokens.after(index, (",",)) if found else index
        is_named = tokens.word(start) in MEASURES and tokens.word(start + 1) in ("=", ":")
        number = number_at(tokens, start + 2 * is_named)
        if not number or (found and not is_named):
            return tuple(found), index
        found.append((tokens[start].word if is_named else "", number[0]))
        index = number[1]


def _measured(visits: Any, measure: str) -> Any:
    """Visits, or lists of them, whose bare numbers are of this measure."""
    if isinstance(visits, Visited):
        return visits._replace(numbers=tuple((name or measure, n) for name, n in visits.numbers))
    return type(visits)(_measured(each, measure) for each in visits)


def by_one_measure(theirs: Any, judge: Callable[[Any], Judgement]) -> Judgement:
    """The bare numbers of an answer mean one thing throughout: that which takes it furthest."""
    readings = dict.fromkeys(_measured(theirs, measure) for measure in MEASURES)
    best = max(map(judge, readings), key=lambda each: (each.credit, each.step or 0))
    if len(readings) == 1 or best.is_right:
        return best
    loose = judge(theirs)
    if (loose.credit, loose.step) == (best.credit, best.step):
        return loose
    return best._replace(reason="the numbers beside the states are not all g, all h or all f")


def _first_wrong_note(
    visit: VisitShape, theirs: Collection[Visited], right: Collection[Visited]
) -> str:
    for mine in theirs:
        if mine.has_note:
            judged = [visit.compare(mine, due) for due in right if due.state == mine.state]
            if judged and not any(each.is_right for each in judged):
                return judged[0].reason
    return ""


class VisitSet(AnyOrder[Visited]):
    """States that tie, in any order."""

    def __init__(self, visit: VisitShape, candidates: int | None = None) -> None:
        super().__init__(visit, candidates, tie=True)
        self.visit = visit

    def compare(self, theirs: frozenset[Visited], right: frozenset[Visited]) -> Judgement:
        notes = by_one_measure(
            theirs, lambda mine: wrong_because(_first_wrong_note(self.visit, sorted(mine), right))
        )
        if notes.reason:
            return notes
        mine, due = (frozenset(Visited(each.state) for each in side) for side in (theirs, right))
        return super().compare(mine, due)


class VisitList(Shape[tuple[Visited, ...]]):
    """The states of one frontier or one level, in any order, perhaps as the paths to them."""

    noun = "step"

    def __init__(self, visit: VisitShape, may_be_paths: bool = True) -> None:
        self.visit = visit
        self.may_be_paths = may_be_paths
        self.item_brackets = visit.naming.brackets
        self.form = f"[{visit.form}, ...]"

    def parse(self, tokens: Tokens) -> tuple[Visited, ...]:
        return tuple(sorted(first_fitting([self._as_paths, self._as_states], tokens)))

    def _as_states(self, tokens: Tokens) -> list[Visited]:
        return items_in(self.visit, tokens, (*IN_ANY_ORDER, *IN_ORDER))

    def _as_paths(self, tokens: Tokens) -> list[Visited]:
        """`SB 1, SA 2` or `S-A, S-B`, where each begins with the start."""
        if not self.may_be_paths:
            raise Unreadable
        visit = self.visit
        path = _PathTo(visit.naming, visit.start, visit.name.noun, visit.have_digits)
        paths = items_in(path, tokens, IN_ANY_ORDER)
        if not any(len(each.path) > 1 for each in paths):
            raise Unreadable
        return paths

    def of_data(self, data: Json) -> tuple[Visited, ...]:
        return tuple(sorted(map(self.visit.of, as_list(data))))

    def mentions(self, tokens: Tokens) -> bool:
        return self.visit.mentions(tokens)

    def compare(self, theirs: tuple[Visited, ...], right: tuple[Visited, ...]) -> Judgement:
        if Counter(each.state for each in theirs) != Counter(each.state for each in right):
            return WRONG
        return wrong_because(_first_wrong_note(self.visit, theirs, right))

    def is_given(self, right: tuple[Visited, ...]) -> bool:
        return all(map(self.visit.is_given, right))

    def write(self, value: tuple[Visited, ...]) -> str:
        return f"[{', '.join(map(self.visit.write, value))}]"

    def others(self, value: tuple[Visited, ...]) -> Iterator[tuple[Visited, ...]]:
        yield value[1:]

    def input(self) -> Input:
        """A state may be there twice, so ticks would not do."""
        return Growing(self.visit.input(), self.visit.noun, is_ordered=False, none="empty")

    def of_filling(self, filling: Filling) -> tuple[Visited, ...]:
        return tuple(sorted(InOrder(self.visit).of_filling(filling)))

    def filling(self, value: tuple[Visited, ...]) -> Filling:
        return list(map(self.visit.filling, value))


class VisitSeries(Series[tuple[Visited, ...]]):
    """A list of states for each step."""

    def compare(self, theirs: Any, right: Any, may_omit_last: bool = False) -> Judgement:
        compare = super().compare
        return by_one_measure(theirs, lambda mine: compare(mine, right, may_omit_last))


class _PathTo(VisitShape):
    """A state as the path to it, whose states touch or are joined by arrows."""

    def visit_at(self, tokens: Tokens, index: int) -> tuple[Visited, int] | None:
        path: list[str] = []
        while found := super().visit_at(tokens, index):
            visit, index = found
            path.append(visit.state)
            if tokens.word(index) in ("→", "-"):
                index += 1
            elif not (tokens.touches(index) and tokens[index].is_word):
                return (visit._replace(path=tuple(path)), index) if path[0] == self.start else None
        return None
