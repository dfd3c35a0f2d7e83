"""The shapes of a run of states: an order of expansion, or a path."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from generator.answers.lists import IN_ORDER, InOrder, copies, items_in
from generator.answers.names import Names, Naming, OneName
from generator.answers.numbers import OneNumber
from generator.answers.shape import WRONG, Json, Judgement, Wrapper
from generator.answers.steps import titled_steps, with_index
from generator.answers.tokens import Tokens, tokens_of
from generator.answers.unreadable import Unreadable, agreed, first_fitting
from generator.answers.visits import Visited, VisitShape, by_one_measure
from generator.core.records import NamedTuple

Visits = tuple[Visited, ...]

_OF_A_ROUND = ("limit", "depth", "bound", "threshold", "l", "d", "f")
_STUCK = ("stuck", "local minimum", "local maximum", "no path", "fails")


class Walk(NamedTuple):
    """The `moves` of a puzzle or a maze. `states_after` gives those along some, from the start."""

    moves: Naming
    states_after: Callable[[Sequence[str]], list[str]]


class VisitOrder(InOrder[Visited]):
    """States in order. It may be given by the moves of a `walk`, or be cut `in_rounds`."""

    def __init__(
        self, visit: VisitShape, walk: Walk | None = None, in_rounds: bool = False
    ) -> None:
        super().__init__(visit)
        self.visit = visit
        self.walk = walk
        self.in_rounds = in_rounds

    @property
    def hint(self) -> str:
        return super().hint + (", or the moves" if self.walk else "")

    def parse(self, tokens: Tokens) -> Visits:
        if self.in_rounds:
            return first_fitting([self._untitled, self._by_rounds], tokens)
        return agreed([self.states, self._by_moves], tokens, "it could be states or moves")

    def states(self, tokens: Tokens) -> Visits:
        return super().parse(tokens)

    def _untitled(self, tokens: Tokens) -> Visits:
        """The key has `none` for a first round that expands nothing."""
        is_idle = tokens.word(0) == "none" and not self.mentions(tokens[:1])
        return self.states(tokens[1:].trimmed() if is_idle and tokens[1:] else tokens)

    def _by_rounds(self, tokens: Tokens) -> Visits:
        """Each round under its limit, as in `limit 2: S, A`."""
        if with_index(tokens.word(0))[0] not in _OF_A_ROUND:
            raise Unreadable
        numbers, rounds = titled_steps(tokens, _OF_A_ROUND, may_skip=True)
        limits = [OneNumber().of(f"{number:g}") for number in numbers]
        return tuple(
            visit._replace(limit=limit)
            for limit, each in zip(limits, rounds, strict=True)
            for visit in items_in(self.visit, each, IN_ORDER)
        )

    def _by_moves(self, tokens: Tokens) -> Visits:
        if not self.walk:
            raise Unreadable
        moves = items_in(OneName(self.walk.moves, "move", "blank"), tokens, IN_ORDER)
        if not moves or not all(map(self.walk.moves.is_own, moves)):
            raise Unreadable
        return tuple(map(Visited, self.walk.states_after(moves)))

    def mentions(self, tokens: Tokens) -> bool:
        return super().mentions(tokens) or bool(self.walk and self.walk.moves.mentions(tokens))

    def compare(self, theirs: Visits, right: Visits) -> Judgement:
        compare = super().compare
        return by_one_measure(theirs, lambda mine: compare(mine, right))

    def is_blind(self, theirs: Visits) -> bool:
        states = [each.state for each in theirs]
        names = self.visit.naming.names
        from_start = [self.visit.start, *sorted(set(names) - {self.visit.start})]
        is_by_alphabet = len(states) > 2 and states == from_start
        return super().is_blind(theirs) or copies(states, names) or is_by_alphabet


class Stuck(NamedTuple):
    """That a search fails, by this `way` or `at` this state if an answer says so."""

    way: tuple[str, ...] = ()
    at: str = ""


class _Path(VisitOrder):
    def states(self, tokens: Tokens) -> Visits:
        """`S-A, A-G` is `S, A, G`."""
        found = super().states(tokens)
        tails, heads = found[::2], found[1::2]
        is_by_edges = len(found) > 2 and len(tails) == len(heads) and tails[1:] == heads[:-1]
        return (found[0], *heads) if is_by_edges else found


class Route(Wrapper[Visits | Stuck]):
    """A path, as its states, its edges or its moves; or that the search gets stuck."""

    def __init__(self, visit: VisitShape, walk: Walk | None) -> None:
        self.path = _Path(visit, walk)
        self.stuck = Names(_STUCK)
        super().__init__(self.path)

    def parse(self, tokens: Tokens) -> Visits | Stuck:
        notations: list[Callable[[Tokens], Visits | Stuck]] = [self.path.parse, self._stuck]
        if tokens.words[-3:] == ["(", "stuck", ")"]:
            way = tuple(each.state for each in self.path.parse(tokens[:-3]))
            return Stuck(way=way) if len(way) != 1 else Stuck(at=way[0])
        return first_fitting(notations, tokens)

    def _stuck(self, tokens: Tokens) -> Stuck:
        """`stuck` or `stuck at A`."""
        said = self.stuck.at(tokens, 0)
        if not said or tokens.word(said[1]) not in ("", "at", "in"):
            raise Unreadable
        if said[1] == len(tokens):
            return Stuck()
        return Stuck(at=self.path.visit.parse(tokens[said[1] + 1 :]).state)

    def of(self, data: Json) -> Visits | Stuck:
        return self.parse(tokens_of(data)) if isinstance(data, str) else self.path.of(data)

    def mentions(self, tokens: Tokens) -> bool:
        return self.path.mentions(tokens) or self.stuck.mentions(tokens)

    def compare(self, theirs: Visits | Stuck, right: Visits | Stuck) -> Judgement:
        if isinstance(theirs, Stuck) or isinstance(right, Stuck):
            return WRONG
        return self.path.compare(theirs, right)

    def write(self, value: Visits | Stuck) -> str:
        return "stuck" if isinstance(value, Stuck) else self.path.write(value)

    def others(self, value: Visits | Stuck) -> Iterator[Visits | Stuck]:
        if not isinstance(value, Stuck):
            yield from self.path.others(value)
