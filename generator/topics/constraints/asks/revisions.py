"""AC-3's revisions."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from generator.answers.labels import Key
from generator.answers.lists import InOrder
from generator.answers.shape import Json
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Steps, Subject, Working, table
from generator.core.numbers import decimal, to_json
from generator.core.words import count, listing, series, some
from generator.document.blocks import Table
from generator.document.prose import Text
from generator.topics.constraints import conventions, shapes
from generator.topics.constraints.asks.grids import rows_to_fill
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.solvers import propagation
from generator.topics.constraints.solvers.propagation import Arc, Propagation
from generator.topics.constraints.values import EMPTY, as_list, as_set
from generator.topics.constraints.wording import arc_in_words, as_on_the_page

_LONGEST_QUEUE_SHOWN = 44  # in characters
# In a longer trace, revisions that remove nothing share rows.
_MOST_SINGLE_ROWS = 24
_MOST_ARCS_IN_A_ROW = 4

# The ending is said once for a part, after the count of revisions if that is asked for.
_ENDING = Subject("the ending of AC-3", best_told_by=("revisions",))


def ac3_as_run(case: ConstraintCase) -> str:
    """What to call the run, at the start of a sentence."""
    return "AC-3" if case.queues_every_arc else "From the given queue, AC-3"


def ending(case: ConstraintCase) -> Once[Text]:
    """What AC-3's last domains say about the problem."""
    return Once(_ENDING, _ending_in_words(case))


def _ending_in_words(case: ConstraintCase) -> str:
    domains, problem = case.propagation.domains, case.problem
    emptied = listing(variable for variable, values in domains.items() if not values)
    if emptied:
        cause = f"The domain of {emptied} runs empty"
        if not case.propagation.revisions:
            cause = f"Before any arc is revised, no {problem.value_noun} is left for {emptied}"
        return f"{cause}, so there is no {problem.solution_noun}."
    if any(len(values) > 1 for values in domains.values()):
        if case.queues_every_arc:
            return "No domain runs empty, but AC-3 alone does not settle the problem."
        queued = f"{len(case.propagation.queue):,} of the {case.arc_count:,} arcs"
        return f"No domain runs empty in this run, whose queue starts with only {queued}."
    single = "Every domain has one value left"
    if problem.first_broken({variable: values[0] for variable, values in domains.items()}):
        return f"{single}, but they break a constraint whose arcs were never queued."
    return f"{single}, and together they form the only {problem.solution_noun}."


def _arcs_in_words(arcs: Iterable[Arc]) -> str:
    return series([arc_in_words(arc) for arc in arcs])


def _short_queues(run: Propagation) -> list[str] | None:
    """The queue at the start and after each revision, if each of them fits on a line."""
    queue = deque(run.queue)
    queues = [_arcs_in_words(queue)]
    for revision in run.revisions:
        if len(queues[-1]) > _LONGEST_QUEUE_SHOWN:
            break
        queue.popleft()
        queue += revision.added
        queues.append(_arcs_in_words(queue) or "empty")
    return queues if len(queues[-1]) <= _LONGEST_QUEUE_SHOWN else None


def _in_rows(revisions: Sequence[propagation.Revision]) -> Iterator[list[propagation.Revision]]:
    """The revisions of each row."""
    most = 1 if len(revisions) <= _MOST_SINGLE_ROWS else _MOST_ARCS_IN_A_ROW
    row: list[propagation.Revision] = []
    for revision in revisions:
        if row and (len(row) == most or row[0].removed or revision.removed):
            yield row
            row = []
        row.append(revision)
    yield row


def _effect(revision: propagation.Revision) -> tuple[str, str, str]:
    """What it removes, what it leaves, and what it adds to the queue."""
    if not revision.removed:
        return "–", "", ""
    left = as_set(revision.remaining) if revision.remaining else EMPTY
    return as_list(revision.removed), left, _arcs_in_words(revision.added)


def _table_with_queues(run: Propagation, queues: list[str]) -> Table:
    rows: list[tuple[object, ...]] = [("", "start", "", "", "", queues[0])]
    for number, revision in enumerate(run.revisions, 1):
        rows.append((number, arc_in_words(revision.arc), *_effect(revision), queues[number]))
    header = "Step", "Arc", "Removes", "Leaves", "Adds", "Queue afterwards"
    return table(header, rows, "rlllll", is_answer=True)


def _table_without_queues(run: Propagation) -> Table:
    rows, done = [], 0
    for row in _in_rows(run.revisions):
        steps = _step_range(done + 1, done + len(row))
        rows.append((steps, _arcs_in_words(revision.arc for revision in row), *_effect(row[0])))
        done += len(row)
    header = "Step", "Arc", "Removes", "Leaves", "Adds to the queue"
    return table(header, rows, "rllll", is_answer=True)


def _step_range(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _queue_in_words(case: ConstraintCase) -> Working:
    """Arcs leave the queue in the order in which they join it, so the table holds the rest."""
    run = case.propagation
    joined = [*run.queue, *(arc for revision in run.revisions for arc in revision.added)]
    waiting = [arc_in_words(arc) for arc in joined[len(run.revisions) :]]
    return Working(f"Still in the queue at the end: {some(waiting)}." if waiting else "")


class Revisions(Ask[ConstraintCase]):
    """Each arc that AC-3 revises, with the values that it removes."""

    name = "revisions"

    def needs(self, case: ConstraintCase) -> str:
        return case.method.need_algorithm("ac3")

    def question(self, case: ConstraintCase) -> str:
        return "Trace AC-3: give each arc revised, and the values removed."

    def conventions(self, case: ConstraintCase) -> list[Convention]:
        return conventions.of_ac3(case, shows_order=True)

    def value(self, case: ConstraintCase) -> Json:
        return [
            {"arc": list(revision.arc), "removed": [to_json(value) for value in revision.removed]}
            for revision in case.propagation.revisions
        ]

    def explain(self, case: ConstraintCase, figure: Placed) -> Steps:
        run = case.propagation
        if len(run.revisions) > case.limits.tree:
            raise case.limits.past_tree("ask only for `domains`", "table", "rows")
        made = count(len(run.revisions), "revision")
        removed = count(sum(len(each.removed) for each in run.revisions), case.problem.value_noun)
        yield Answer(f"{ac3_as_run(case)} makes {made} and removes {removed}.", ending(case))
        if not run.revisions:
            return
        if queues := _short_queues(run):
            yield _table_with_queues(run, queues)
        else:
            yield _table_without_queues(run)
            yield _queue_in_words(case)

    def shape(self, case: ConstraintCase) -> InOrder[tuple[Key, frozenset[str]]]:
        return shapes.revisions(case.problem)

    def room(self, case: ConstraintCase) -> RoomNeeded:
        return rows_to_fill(
            ["Step", "Arc", "Removes", "Adds to the queue"], len(case.propagation.revisions)
        )

    def step_fault(
        self, case: ConstraintCase, step: int, theirs: tuple[Key, frozenset[str]]
    ) -> str:
        arc, removed = theirs
        right = case.propagation.revisions[step]
        if arc != right.arc:
            due = f"{arc_in_words(right.arc)} is at the front of the queue"
            return f"you revised {'→'.join(arc)}, but {due}"
        variable, others = arc[0], listing(arc[1:])
        missed = [value for value in right.removed if str(value) not in removed]
        if missed:
            return (
                f"nothing left for {others} allows {variable} = {decimal(missed[0])}, so it must go"
            )
        extra = min(removed - set(map(str, right.removed)))
        if extra in map(str, right.remaining):
            why = f"what is left for {others} still allows it"
        else:
            why = "it is not in the domain at that point"
        return f"you removed {variable} = {as_on_the_page(extra)}, but {why}"
