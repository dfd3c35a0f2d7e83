"""What asks about the run of a local search share, and those that backtracking has too."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from generator.answers.labels import Key
from generator.answers.numbers import Count
from generator.answers.settings import MoveList
from generator.answers.shape import RIGHT, Json, Judgement
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Answer, Once, Step, Steps, Working, once
from generator.core.numbers import to_json
from generator.core.words import count, strong
from generator.topics.constraints import shapes
from generator.topics.constraints.asks.grids import rows_to_fill
from generator.topics.constraints.asks.solution import FirstOrAnySolution, flaw
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.local import boards, conventions, tables
from generator.topics.constraints.local.faults import why_not
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.local.wording import binding_in_words
from generator.topics.constraints.local.worksheet import for_the_solution, with_start
from generator.topics.constraints.method import LOCAL_SEARCHES
from generator.topics.constraints.shapes import Assigned
from generator.topics.constraints.solvers.local_search import Move
from generator.topics.constraints.wording import as_on_the_page

# The most steps that are shown to explain an answer that does not list them.
_MOST_STEPS_UNASKED = 60


def _why_it_stops(search: LocalSearch) -> str:
    run, steps = search.run, len(search.run.moves)
    left = count(run.conflicts[-1], "conflict")
    if run.ending == "solved":
        return "The search stops because no conflict is left." if steps else "The start is legal."
    if search.idles:
        first = search.last_change + 1
        idle = f"steps {first} to {steps} change" if first < steps else f"step {steps} changes"
        return f"The search stops with {left}: {idle} nothing, and that is a whole round."
    if run.ending == "stuck":
        return f"The climb stops at a local minimum: no single change leaves fewer than {left}."
    if run.ending == "out of picks":
        return f"The search stops with {left}, because its picks run out."
    if run.ending == "only fixed":
        return f"The search stops with {left}, because only what is fixed is in conflict."
    return f"The search stops at its limit of {count(steps, 'step')}, with {left}."


class AboutRun(Ask[ConstraintCase]):
    """An ask whose working is the run, step by step, and why it stops."""

    def suits(self, case: ConstraintCase) -> bool:
        return case.method.is_local

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm(*LOCAL_SEARCHES)

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_run(case.local)

    def figure(self, case: ConstraintCase) -> Drawn | Marked | None:
        return boards.to_place(case.local, "run")

    def working(self, case: ConstraintCase, figure: Placed) -> Iterator[Step | Once[Step]]:
        """The table is for a run that has no boards."""
        search = case.local
        has_boards = boards.of_run(search) is not None
        shows = f"{figure.name} shows the run." if has_boards and figure.name else ""
        yield Once[Step]("why it stops", Working(shows, _why_it_stops(search)))
        if not has_boards and self.shows_steps(search):
            steps = tables.of_run(search, follows_neighbors="neighbors" in figure.marks)
            yield Once[Step]("the table of moves", *steps)

    def if_stuck(self, case: ConstraintCase) -> str:
        """The end of an answer's sentence."""
        return ", and is then stuck" if case.local.idles else ""

    def shows_steps(self, search: LocalSearch) -> bool:
        return len(search.run.moves) <= min(_MOST_STEPS_UNASKED, search.limits.tree)


class ListOfSteps(AboutRun):
    """An ask whose answer has an item for each step."""

    def shows_steps(self, search: LocalSearch) -> bool:
        if len(search.run.conflicts) > search.limits.tree:
            remedy = f"ask only for `steps` or `solution`, {search.method.tighten('max-steps')}"
            raise search.limits.past_tree(remedy, "table", "rows")
        return True

    @abstractmethod
    def listed(self, search: LocalSearch, moves: Sequence[Move]) -> Json:
        """The answer for a run that makes these moves."""

    def value(self, case: ConstraintCase) -> Json:
        return self.listed(case.local, case.local.run.moves)

    def judge(self, case: ConstraintCase, theirs: Any, right: Any) -> Judgement:
        """Where the search idles, an answer may end at its last change, or at any step after."""
        search, shape = case.local, self.shape(case)
        if search.idles:
            steps = len(search.run.moves) + len(theirs) - len(right)
            as_long = shape.of(self.listed(search, search.if_it_went_on()[: max(steps, 0)]))
            if steps >= search.last_change and shape.compare(theirs, as_long).is_right:
                return RIGHT
        return shape.compare(theirs, right)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        """Row 0 is for the start."""
        header = ["Step", "Assignment", "Conflicts"]
        return with_start(case.local, rows_to_fill(header, len(case.local.run.conflicts), first=0))


class LocalSteps(AboutRun):
    """The number of moves."""

    name = "steps"

    def question(self, case: ConstraintCase) -> str:
        return "How many steps does the search take?"

    def value(self, case: ConstraintCase) -> Json:
        return len(case.local.run.moves)

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        steps = count(self.value(case), "step")
        yield Answer(f"The search takes {strong(steps)}{self.if_stuck(case)}.")
        yield from self.working(case, figure)

    def shape(self, case: ConstraintCase) -> Count:
        return Count().called("moves")

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return with_start(case.local, RoomNeeded("line"))


class LocalAssignments(ListOfSteps):
    """The moves, in order."""

    name = "assignments"

    def question(self, case: ConstraintCase) -> str:
        return "List the assignment that each step makes."

    def listed(self, search: LocalSearch, moves: Sequence[Move]) -> Json:
        return [f"{move.variable}={to_json(move.value)}" for move in moves]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        made = [binding_in_words(move.variable, move.value) for move in case.local.run.moves]
        if made:
            yield Answer(f"The search assigns {strong(', '.join(made))}{self.if_stuck(case)}.")
        else:
            yield Answer(once(f"The search makes {strong('no assignment')}."))
        yield from self.working(case, figure)

    def shape(self, case: ConstraintCase) -> MoveList:
        return shapes.moves(case.problem, case.local.start).called("moves")

    def step_fault(self, case: ConstraintCase, step: int, theirs: tuple[Key, str]) -> str:
        (variable,), value = theirs
        why = why_not(case.local, step, variable, value)
        return f"you set {variable}={as_on_the_page(value)}, but {why}"


class LocalSolution(AboutRun, FirstOrAnySolution):
    """The assignment at which the search ends, if that has no conflict."""

    def question(self, case: ConstraintCase) -> str:
        return f"Which {case.problem.solution_noun} does the search reach, if any?"

    def figure(self, case: ConstraintCase) -> Drawn | Marked | None:
        own = None if boards.of_run(case.local) else FirstOrAnySolution.figure(self, case)
        return own or AboutRun.figure(self, case)

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        if case.solution:
            is_its_own = boards.of_run(case.local) is None
            yield self.found(case, "The search finds", figure if is_its_own else Placed())
        else:
            yield Answer(f"The search finds {strong(f'no {case.problem.solution_noun}')}.")
        yield from self.working(case, figure)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return with_start(case.local, for_the_solution(FirstOrAnySolution.room(self, case)))

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return case.difficulty()

    def fault(self, case: ConstraintCase, theirs: Assigned | None, right: object) -> str:
        if theirs is None:
            return ""
        return flaw(case.problem, theirs) or "it is legal, but this search does not reach it"
