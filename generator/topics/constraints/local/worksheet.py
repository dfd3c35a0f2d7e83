"""What a worksheet shows of a local search."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.ask import RoomNeeded
from generator.contract.working import table
from generator.core.numbers import decimal
from generator.core.words import capital
from generator.document.blocks import Figure, Table
from generator.document.figures import KeyEntry
from generator.topics.constraints.asks.grids import cell_for_each_variable, values_fit_a_row
from generator.topics.constraints.local.search import LocalSearch


def with_start(search: LocalSearch, room: RoomNeeded) -> RoomNeeded:
    """The start poses the question, so it goes above the room."""
    return room._replace(given=_start(search)) if search.free_start else room


def _start(search: LocalSearch) -> Figure | Table:
    problem = search.problem
    if picture := problem.picture(search.start):
        return picture._replace(caption="The start of the search.")
    noun, values = capital(problem.variable_noun), list(map(decimal, search.start.values()))
    if values_fit_a_row(problem):
        return table([noun, *search.start], [["Start", *values]], "l" + "c" * len(values))
    return table([noun, "Start"], zip(search.start, values, strict=True), "ll")


def for_the_solution(room: RoomNeeded) -> RoomNeeded:
    """A blank figure says that it is for this answer, among those of its part."""
    blank = room.blank
    if not isinstance(blank, Figure):
        return room
    purpose = KeyEntry("this is for the solution that the search reaches, if any")
    return room._replace(blank=blank._replace(key=(purpose, *blank.key)))


def room_for_broken(search: LocalSearch, only: Sequence[str] = ()) -> RoomNeeded:
    """A cell for each variable's number of broken constraints."""
    problem = search.problem
    in_a_row = values_fit_a_row(problem)
    return with_start(search, cell_for_each_variable(problem, "Broken", in_a_row, only))
