"""Boards of queens with a number of conflicts in their squares."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import Literal

from generator.contract.marks import Canvas, Drawn, Marked
from generator.core.numbers import Value
from generator.core.words import count, strong
from generator.document.blocks import Figure
from generator.document.figures import Board, Boards, Cell, KeyEntry, Rows
from generator.topics.constraints.kinds.queens import Queens
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.local.wording import binding_in_words
from generator.topics.constraints.solvers.local_search import Complete, Scores

# A run that needs more is a table.
_MOST_SQUARES, _MOST_BOARDS = 1300, 24
# A smaller board is narrower than its title, and a larger one may have numbers of three digits.
_BOARD_SIZES = range(4, 15)

_CLIMB = (
    "Hill climbing, with row 1 at the top. A square has the conflicts that there would be with "
    "its column’s queen moved there. The move made is shaded."
)
_MIN_CONFLICTS = (
    "Min-conflicts, with row 1 at the top. In the column picked, a square has the number of other "
    "queens that attack it. Its queen is at the parentheses, and the row chosen is shaded."
)


def _cell(queens: Queens, queen: str, row: Value) -> Cell:
    return queens.domains[queen].index(row), list(queens.domains).index(queen)


def _squares(
    queens: Queens, assignment: Complete, scores: Mapping[str, Scores], shows_own: bool = False
) -> Rows:
    """With `shows_own`, a queen that has numbers in her column is shown as her own number."""

    def square(queen: str, row: int) -> str:
        number = str(scores[queen][row]) if queen in scores else ""
        if assignment[queen] != row:
            return number
        return strong(f"({number})" if number and shows_own else "Q")

    return tuple(tuple(square(queen, row) for queen in queens.domains) for row in queens.lines)


def of_run(search: LocalSearch) -> Figure | None:
    """The board before each step and after the last, if these are queens and the run is short."""
    queens, run, steps = search.problem, search.run, len(search.run.moves)
    if not isinstance(queens, Queens) or queens.n not in _BOARD_SIZES or not search.free_start:
        return None
    if steps + 1 > min(_MOST_BOARDS, _MOST_SQUARES // queens.n**2):
        return None
    landscape = search.landscape()
    boards = []
    for step in range(steps + 1):
        assignment, conflicts = run.after(step), run.conflicts[step]
        move = run.moves[step] if step < steps else None
        scores = {}
        if search.climbs and (move or run.ending == "stuck"):
            scores = landscape.neighbors(assignment, conflicts)
        elif move:
            scores = {move.variable: landscape.own_conflicts(assignment, move.variable)}
        chosen = [_cell(queens, move.variable, move.value)] if move else []
        rows = _squares(queens, assignment, scores, shows_own=not search.climbs)
        boards.append(Board(rows, count(conflicts, "conflict"), shaded=frozenset(chosen)))
    moves = tuple(binding_in_words(move.variable, move.value) for move in run.moves)
    caption = _CLIMB if search.climbs else _MIN_CONFLICTS
    if not moves and run.ending != "stuck":
        caption = "The start, with row 1 at the top."
    return Figure(Boards(tuple(boards), moves), caption)


def of_neighbors(search: LocalSearch) -> Figure | None:
    """The start with the conflicts after each move, if these are queens."""
    queens = search.problem
    if not isinstance(queens, Queens) or queens.n not in _BOARD_SIZES or not search.free_start:
        return None
    rows = _squares(queens, search.start, search.neighbors)
    names = tuple(map(str, queens.lines))
    board = Board(rows, row_names=names, column_names=names)
    caption = "A square has the conflicts that there would be with its column’s queen moved there."
    return Figure(Boards((board,)), caption)


def blank_of_neighbors(search: LocalSearch) -> Figure | None:
    """The queens of the start, on a board whose other squares are to be filled in."""
    queens = search.problem
    if not isinstance(queens, Queens) or queens.n not in _BOARD_SIZES or not search.free_start:
        return None
    names = tuple(map(str, queens.lines))
    rows = _squares(queens, search.start, {})
    board = Board(rows, row_names=names, column_names=names)
    purpose = KeyEntry("a square is for the conflicts with its column’s queen moved there")
    return Figure(Boards((board,)), "The neighbors.", (purpose,))


Shown = Literal["neighbors", "run"]


class Climb(Canvas[Shown]):
    """The first board of a climb has the neighbors of the start, so one figure serves for both."""

    def __init__(self, search: LocalSearch) -> None:
        self.search = search

    @property
    def subject(self) -> Hashable:
        search, method = self.search, self.search.method
        return search.problem, search.setting.identity(), method.choose, method.max_steps

    def figures(self, marks: Collection[Shown]) -> Iterator[Figure]:
        search = self.search
        is_run = "run" in marks and ("neighbors" not in marks or bool(search.run.moves))
        figure = of_run(search) if is_run else of_neighbors(search)
        assert figure
        yield figure


def to_place(search: LocalSearch, shown: Shown) -> Drawn | Marked | None:
    """The figure that shows this in a key. Without boards, a climb only notes its neighbors."""
    figure = of_run(search) if shown == "run" else of_neighbors(search)
    if not search.climbs:
        return Drawn(figure, reuse=True) if figure else None
    marks = (shown,) if figure or shown == "neighbors" else ()
    return Marked(Climb(search), marks, show=figure is not None)
