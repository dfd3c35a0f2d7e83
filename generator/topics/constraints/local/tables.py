"""The tables of a local search: its steps, and the neighbors of an assignment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.contract.working import Answer, Step, Working, blank_table, table, unbroken
from generator.core.numbers import Value, decimal
from generator.core.words import capital, series, some, strong
from generator.document.blocks import Table
from generator.topics.constraints.local.search import LocalSearch
from generator.topics.constraints.local.wording import binding_in_words, rules_in_words
from generator.topics.constraints.solvers.local_search import Complete, Move, Scores

# In characters.
_GAP, _NARROWEST_CELL = 2, 3
_WIDEST_SCORES = 72  # beside the columns of labels

_MOST_ROWS_OF_NEIGHBORS = 60
_MOST_VALUES_IN_A_CELL = 12
_MOST_BEST_NAMED = 6
_MOST_IN_A_SENTENCE = 16
_MOST_COLUMNS_OF_VALUES = 30  # those that pass the page's width go on in a second table

Free = Mapping[str, Sequence[Value]]  # the domains that can change


def all_values(free: Free) -> list[Value]:
    """Each value that some variable can take, once."""
    return list(dict.fromkeys(value for domain in free.values() for value in domain))


def _fit_across(headings: Sequence[Value]) -> bool:
    widths = (max(len(decimal(heading)), _NARROWEST_CELL) + _GAP for heading in headings)
    return sum(widths) <= _WIDEST_SCORES


def _share_their_values(free: Free) -> bool:
    """Whether a table of variables by values would be at least half full."""
    return 2 * sum(map(len, free.values())) >= len(free) * len(all_values(free))


def _cell(scores: Scores, value: Value, held: Value, is_chosen: bool = False) -> str:
    """In parentheses if the variable has this value, and empty if it cannot have it."""
    if value not in scores:
        return ""
    text = f"({scores[value]})" if value == held else str(scores[value])
    return strong(text) if is_chosen else text


def _in_one_cell(scores: Scores, held: Value, chosen: Value | None = None) -> str:
    """`1: 3, 2: (5)`."""
    cells = {value: _cell(scores, value, held, value == chosen) for value in scores}
    return series([unbroken(f"{decimal(value)}: {cell}") for value, cell in cells.items()])


def _rows_by_value(
    neighbors: Mapping[str, Scores], values: list[Value], held: Complete, move: Move | None = None
) -> Iterator[list[str]]:
    """Like a board, with a row for each value and a column for each variable."""
    chosen = (move.variable, move.value) if move else None
    for value in values:
        cells = [
            _cell(scores, value, held[variable], (variable, value) == chosen)
            for variable, scores in neighbors.items()
        ]
        yield [decimal(value), *cells]


def best_changes(search: LocalSearch, variables: Iterable[str]) -> str:
    """Which changes of these variables leave the fewest conflicts."""
    totals = {
        binding_in_words(variable, value): total
        for variable in variables
        for value, total in search.neighbors[variable].items()
    }
    fewest = min(totals.values())
    if fewest == search.conflicts_at_start:
        return "None is lower."
    best = [change for change, total in totals.items() if total == fewest]
    each = "each of " if len(best) > 1 else ""
    return f"The fewest is {fewest}, after {each}{some(best, _MOST_BEST_NAMED)}."


def of_broken(search: LocalSearch, variables: Sequence[str]) -> Iterator[Step]:
    """How many constraints on each variable the start breaks, and which."""
    problem, broken = search.problem, search.broken
    in_conflict = [name for name in variables if broken[name]]
    is_short = len(variables) <= _MOST_IN_A_SENTENCE
    if is_short:
        numbers = series([unbroken(f"{name}: {len(broken[name])}") for name in variables])
        yield Answer(f"{strong(numbers)}.")
    elif in_conflict:
        others = (
            f"Every other {problem.variable_noun} has 0." if in_conflict != [*variables] else ""
        )
        yield Answer("The table has the numbers.", others)
    else:
        yield Answer(f"Every {problem.variable_noun} has 0.")
    rows = (
        (name, strong(len(broken[name])), rules_in_words(problem, broken[name], name))
        for name in in_conflict
    )
    header = capital(problem.variable_noun), "Broken", "Why"
    yield table(header, rows, "lcl", is_answer=not is_short)


def of_neighbors(search: LocalSearch, only: Sequence[str] = ()) -> Table:
    """The conflicts after each change to the start."""
    problem, start, noun = search.problem, search.start, capital(search.problem.variable_noun)
    neighbors = {variable: search.neighbors[variable] for variable in only or search.neighbors}
    free = {variable: problem.domains[variable] for variable in neighbors}
    values, is_full = all_values(free), _share_their_values(free)
    is_shorter_across = len(free) < len(values) and _fit_across(values) and bool(only)
    if is_full and _fit_across(list(neighbors)) and not is_shorter_across:
        header = [capital(problem.value_noun), *neighbors]
        rows = list(_rows_by_value(neighbors, values, start))
    elif is_full and len(values) <= _MOST_COLUMNS_OF_VALUES:
        header = [noun, *map(decimal, values)]
        rows = [
            [variable, *(_cell(scores, value, start[variable]) for value in values)]
            for variable, scores in neighbors.items()
        ]
    else:
        rows = [[name, _in_one_cell(scores, start[name])] for name, scores in neighbors.items()]
        return table([noun, f"Conflicts by {problem.value_noun}"], rows, "ll", is_answer=True)
    return table(header, rows, "l" + "c" * (len(header) - 1), is_answer=True)


def blank_of_neighbors(search: LocalSearch, only: Sequence[str] = ()) -> Table:
    """The same table for a worksheet, with a dash where a variable cannot have a value."""
    filled = of_neighbors(search, only)
    rows = ([label, *("" if cell else "–" for cell in cells)] for label, *cells in filled.rows)
    return blank_table(filled.header, rows, filled.align)


def of_run(search: LocalSearch, follows_neighbors: bool) -> list[Step]:
    """A table of the steps, after a sentence on how to read it."""
    free = search.landscape().free
    rows = len(all_values(free)) * len(search.run.conflicts)
    if search.climbs and _fit_across(list(free)) and rows <= _MOST_ROWS_OF_NEIGHBORS:
        return _every_neighbor(search, follows_neighbors)
    return _row_for_each_step(search)


def _every_neighbor(search: LocalSearch, follows_neighbors: bool) -> list[Step]:
    """Those before each step, and at the end if they show that the climb is stuck.

    If this `follows_neighbors`, those of the start are on the page already.
    """
    problem, run, landscape = search.problem, search.run, search.landscape()
    values = all_values(landscape.free)
    moves: list[Move | None] = [*run.moves]
    if run.ending == "stuck":
        moves.append(None)
    rows: list[list[object]] = []
    opening = ""
    if follows_neighbors and run.moves:
        first = binding_in_words(run.moves[0].variable, run.moves[0].value)
        opening = f"Step 1 takes {first} from the neighbors of the start, given above."
    for step, move in enumerate(moves):
        if follows_neighbors and step == 0:
            continue
        held = run.after(step)
        neighbors = landscape.neighbors(held, run.conflicts[step])
        made = binding_in_words(move.variable, move.value) if move else "none"
        number = str(step + 1) if move else "end"
        for cells in _rows_by_value(neighbors, values, held, move):
            rows.append([number, *cells, made])
            number = made = ""
    if not rows:
        return [Working(opening)]
    legend = (
        f"A cell has the conflicts that there would be if that {problem.variable_noun} took that "
        f"{problem.value_noun}. The present {problem.value_noun}s are in parentheses, and the "
        "move made is bold."
    )
    header = ["Step", capital(problem.value_noun), *landscape.free, "Move"]
    return [Working(opening, legend), table(header, rows, "rl" + "c" * len(landscape.free) + "l")]


def _row_for_each_step(search: LocalSearch) -> list[Step]:
    """With the conflicts of each value of the variable that moves, unless it has very many."""
    problem, run, landscape = search.problem, search.run, search.landscape()
    moves = run.moves
    if not moves:
        return []
    values = all_values({move.variable: landscape.free[move.variable] for move in moves})
    has_columns = _fit_across(values)
    has_scores = has_columns or all(
        len(landscape.free[move.variable]) <= _MOST_VALUES_IN_A_CELL for move in moves
    )
    headings = [*map(decimal, values)] if has_columns else [f"By {problem.value_noun}"]
    rows: list[list[object]] = [["start", "", *[""] * len(headings), "", run.conflicts[0]]]
    for step, (move, old) in enumerate(zip(moves, run.assignments(), strict=False), 1):
        held, cells = old[move.variable], [""]
        if has_scores:
            scores = landscape.own_conflicts(old, move.variable)
            cells = [_in_one_cell(scores, held, move.value)]
            if has_columns:
                cells = [_cell(scores, value, held, value == move.value) for value in values]
        made = binding_in_words(move.variable, move.value)
        rows.append([step, move.variable if has_scores else "", *cells, made, move.conflicts])
    header = ["Step", capital(problem.variable_noun), *headings, "Assignment", "Conflicts"]
    steps = table(header, rows, "rl" + "c" * len(headings) + "lr")
    legend = (
        f"Under each {problem.value_noun} are the {problem.variable_noun}’s own conflicts with it: "
        "in parentheses if held, and bold if chosen."
    )
    return [Working(legend), steps] if has_scores else [steps]
