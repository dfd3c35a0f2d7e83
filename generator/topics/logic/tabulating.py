"""A truth table as the page has it: its columns, their titles, and the rows that are marked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from generator.contract.case import Convention
from generator.contract.working import blank_table
from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.blocks import Table
from generator.document.formula import Formula, Words, row, scripts
from generator.document.one_line import one_line
from generator.document.plain_lines import plain_runs
from generator.document.prose import Prose, Text, paragraphs_of, sentence
from generator.reading.sentences.tree import (
    Assignment,
    Sentence,
    Symbol,
    holds,
    is_literal,
    parts_of,
    subsentences,
    with_parts,
)
from generator.topics.logic.case import LogicCase
from generator.topics.logic.sentences.printing import as_maths, as_plain
from generator.topics.logic.solvers.table import MOST_SYMBOLS_IN_TABLE

_MOST_COLUMNS = 40  # of subformulas
_KB = Words("KB", "italic")

# Estimates in points, which only decide whether to abbreviate.
_PAGE_WIDTH = 460
_PER_CHARACTER = 4.3
_GUTTER = 7
_WRAPPED_TITLE = 62
_WIDEST_WORKING = 380  # connectives are wider than the estimate, and titles should not wrap


class TruthColumn(NamedTuple):
    """That of the knowledge base, or of the query, `is_result`."""

    sentence: Sentence
    title: Text
    is_result: bool = False


def letter(value: bool) -> str:
    return "T" if value else "F"


def row_order(case: LogicCase) -> Convention:
    first = case.method.rows.removesuffix("-first")
    words = f"Rows start with every symbol {first}, and the first symbol changes slowest."
    return Convention("row order", words, matters=bool(case.problem.symbols))


def has_room_for_parts(case: LogicCase, rows: int) -> bool:
    """Whether each subformula can have a column, in a table of so many rows."""
    problem = case.problem
    count = len(_compounds([*problem.kb, problem.query] if problem.query else problem.kb))
    return count <= _MOST_COLUMNS and count * rows <= case.limits.tree


def _compounds(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Their subformulas that have a connective, each once and after its own parts."""
    parts = (part for each in sentences for part in subsentences(each))
    return list(dict.fromkeys(part for part in parts if parts_of(part)))


def _symbol_columns(case: LogicCase) -> list[TruthColumn]:
    symbols = map(Symbol, case.problem.symbols)
    return [TruthColumn(symbol, sentence(as_maths(symbol))) for symbol in symbols]


def _whole_column(case: LogicCase) -> TruthColumn:
    title = "Formula" if case.problem.is_one_formula else sentence(row(_KB))
    return TruthColumn(case.problem.whole, title, is_result=True)


def _bare_columns(case: LogicCase, query: Sentence | None) -> list[TruthColumn]:
    asked = [TruthColumn(query, "Query", is_result=True)] if query else []
    return [*_symbol_columns(case), _whole_column(case), *asked]


def all_columns(case: LogicCase, query: Sentence | None, rows: int) -> list[TruthColumn]:
    """One for each subformula, unless they are too many."""
    if not has_room_for_parts(case, rows):
        return _bare_columns(case, query)
    return _columns(case, query, lambda part: True)


def working_columns(case: LogicCase, query: Sentence | None, rows: int) -> list[TruthColumn]:
    """Those of a table that nobody asked for. A wide one names its parts, and may be cut."""
    if not has_room_for_parts(case, rows):
        return _bare_columns(case, query)
    every = all_columns(case, query, rows)
    unnegated = _columns(case, query, lambda part: not is_literal(part))
    for columns in (every, unnegated):
        if _width(columns) <= _WIDEST_WORKING:
            return columns
    return _columns(case, query, lambda part: not is_literal(part), room=0)


def columns_by_sentence(case: LogicCase, query: Sentence | None, rows: int) -> list[TruthColumn]:
    """As for working, but if those are too wide, each of several sentences has just one column."""
    columns, kb = working_columns(case, query, rows), case.problem.kb
    if _width(columns) <= _WIDEST_WORKING or len(kb) == 1 or not has_room_for_parts(case, rows):
        return columns
    asked = {part for part in _compounds([query] if query else []) if not is_literal(part)}
    columns = _columns(case, query, lambda part: part in kb or part in asked, room=inf)
    wrapped = (min(_width([each]), max(_WRAPPED_TITLE, _width([each]) / 2)) for each in columns)
    if sum(wrapped) <= _PAGE_WIDTH:
        return columns
    numbered = {each: sentence(scripts(_KB, n)) for n, each in enumerate(kb, 1) if parts_of(each)}
    return [
        each if each.is_result else each._replace(title=numbered.get(each.sentence, each.title))
        for each in columns
    ]


def _columns(
    case: LogicCase,
    query: Sentence | None,
    is_kept: Callable[[Sentence], bool],
    room: float = _PAGE_WIDTH,
) -> list[TruthColumn]:
    """The symbols, the parts of the knowledge base, that itself, and then the same for a query.

    Parts get names if the titles would else take more than the `room`.
    """
    problem, symbols = case.problem, _symbol_columns(case)
    own = [part for part in _compounds(problem.kb) if part != problem.whole and is_kept(part)]
    known = {*own, problem.whole, query}
    asked_parts = [part for part in _compounds([query] if query else []) if part not in known]
    asked_parts = list(filter(is_kept, asked_parts))
    titled = [*own, *problem.kb, *asked_parts, *([query] if query else [])]
    titles = _titles(list(dict.fromkeys(titled)), room - _width(symbols))
    whole = _whole_column(case)
    if len(problem.kb) == 1 and not isinstance(problem.whole, Symbol):
        whole = whole._replace(title=titles[problem.whole])
    columns = [*symbols, *(TruthColumn(part, titles[part]) for part in own), whole]
    columns += (TruthColumn(part, titles[part]) for part in asked_parts)
    if not query:
        return columns
    is_repeat = any(column.sentence == query for column in columns)
    title = sentence("Query ", as_maths(query)) if is_repeat else titles[query]
    return [*columns, TruthColumn(query, title, is_result=True)]


def _titles(sentences: list[Sentence], room: float) -> dict[Sentence, Text]:
    """If they are too wide in full, one that is part of another gets a name, and goes by it."""
    names: dict[Sentence, Symbol] = {}
    if sum(_PER_CHARACTER * len(as_plain(each)) + _GUTTER for each in sentences) > room:
        parts = {part for each in sentences for part in parts_of(each)}
        named = [each for each in sentences if each in parts and not is_literal(each)]
        names = {each: Symbol(f"φ{number}") for number, each in enumerate(named, 1)}
    titles: dict[Sentence, Text] = {}
    for each in sentences:
        maths = as_maths(with_parts(each, [names.get(part, part) for part in parts_of(each)]))
        titles[each] = _defined(names[each], maths) if each in names else sentence(maths)
    return titles


def _defined(name: Symbol, maths: Formula) -> Prose:
    """The name has a line of its own, which keeps the column narrow."""
    lines = ((row(as_maths(name), "="),), (maths,))
    return Prose(" ".join(one_line(line) for (line,) in lines), lines)


def _width(columns: Sequence[TruthColumn]) -> float:
    lines = (map(plain_runs, paragraphs_of(each.title)) for each in columns)
    return sum(_PER_CHARACTER * max(map(len, title)) + _GUTTER for title in lines)


def _naming(case: LogicCase) -> int:
    """The symbols' columns tell the rows apart, so each piece of a cut table repeats them."""
    return max(1, min(len(case.problem.symbols), MOST_SYMBOLS_IN_TABLE))


def filled_table(
    case: LogicCase, rows: Sequence[Assignment], columns: Sequence[TruthColumn], marked: Sentence
) -> Table:
    """The rows where `marked` is true stand out, unless that is all of them."""
    cells = zip(*(_cells(case, column, rows) for column in columns), strict=True)
    standing_out = [index for index, value in enumerate(_values(case, marked, rows)) if value]
    return Table(
        tuple(column.title for column in columns),
        tuple(cells),
        "c" * len(columns),
        marked=frozenset(standing_out if len(standing_out) < len(rows) else ()),
        naming=_naming(case),
    )


def _values(case: LogicCase, of: Sentence, rows: Sequence[Assignment]) -> list[bool]:
    if len(rows) == 2 ** len(case.problem.symbols):
        return case.table.values(of)
    return [holds(of, each) for each in rows]


def _cells(case: LogicCase, column: TruthColumn, rows: Sequence[Assignment]) -> list[str]:
    letters = map(letter, _values(case, column.sentence, rows))
    return [strong(each) if column.is_result else each for each in letters]


def result_column(case: LogicCase) -> tuple[int, int]:
    """The position of the knowledge base's column in the whole table, and how many there are."""
    columns = all_columns(case, case.problem.query, case.table.size)
    return [column.is_result for column in columns].index(True), len(columns)


def blank(case: LogicCase) -> Table:
    return _blank(case, all_columns(case, case.problem.query, case.table.size))


def working_blank(case: LogicCase) -> Table:
    """The same for every ask, so that a part prints it once."""
    return _blank(case, columns_by_sentence(case, case.problem.query, case.table.size))


def bare_blank(case: LogicCase) -> Table:
    """It tells nothing but the symbols."""
    return _blank(case, _bare_columns(case, case.problem.query))


def _blank(case: LogicCase, columns: list[TruthColumn]) -> Table:
    rows = ([letter(value) for value in each.values()] for each in case.rows)
    table = blank_table([column.title for column in columns], rows, "c" * len(columns))
    return table._replace(naming=_naming(case))
