"""The shape of several paths, in any order."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from generator.answers.lists import AnyOrder
from generator.answers.routes import Route, Visits
from generator.answers.shape import Json, Wrapper
from generator.answers.tokens import BLANK_LINE, LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.answers.visits import Visited
from generator.document.inputs import Filling


def _bare(visits: Visits) -> Visits:
    return tuple(Visited(each.state) for each in visits)


class _OneOfSeveral(Wrapper[Visits]):
    """A path without the notes on its states, so that equal paths are equal values."""

    noun = "path"

    def __init__(self, route: Route, may_revisit_start: bool) -> None:
        super().__init__(route.path)
        self.start = route.path.visit.start
        self.may_revisit_start = may_revisit_start

    def parse(self, tokens: Tokens) -> Visits:
        return _bare(self.shape.parse(tokens))

    def of_filling(self, filling: Filling) -> Visits:
        return _bare(self.shape.of_filling(filling))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Visits]:
        if "or" in (tokens.word(0), tokens.words[-1]):
            raise Unreadable
        pieces = tokens.pieces((*LINE_ENDS, BLANK_LINE, ";", "and", "or"))
        notations: list[Callable[[Tokens], list[Visits]]] = [
            lambda piece: list(self._parted(self.parse(piece))),
            self._in_brackets,
        ]
        return [path for piece in pieces for path in first_fitting(notations, piece)]

    def _in_brackets(self, tokens: Tokens) -> list[Visits]:
        """`[S, A, G], [S, B, G]`. It comes second, since a state too may stand in brackets."""
        groups = tokens.groups((",",))
        if not groups:
            raise Unreadable
        return [self.parse(group) for group in groups]

    def _parted(self, visits: Visits) -> Iterator[Visits]:
        """In `S-A-G, S-B-G`, the start begins another path."""
        if self.may_revisit_start:
            yield visits
            return
        starts = [0, *(i for i, each in enumerate(visits) if i and each.state == self.start)]
        yield from (visits[i:j] for i, j in zip(starts, [*starts[1:], None], strict=True))


class RouteSet(AnyOrder[Visits]):
    """Each path is typed as a `route` is, with semicolons or line ends between them."""

    def __init__(self, route: Route, may_revisit_start: bool) -> None:
        super().__init__(_OneOfSeveral(route, may_revisit_start))
        self.form = f"{route.form}; ..."

    def of(self, data: Json) -> frozenset[Visits]:
        """A list has a path in each item, unless its items are the states of one path."""
        if isinstance(data, str):
            return super(AnyOrder, self).of(data)
        if not isinstance(data, list):
            raise Unreadable
        paths = [_bare(self.item.of(each)) for each in data]
        if len(paths) > 1 and all(len(path) == 1 for path in paths):
            return frozenset([_bare(self.item.of(data))])
        return frozenset(paths)

    def write(self, value: frozenset[Visits]) -> str:
        return "; ".join(sorted(map(self.item.write, value))) or "none"
