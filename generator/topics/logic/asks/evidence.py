"""What the asks that look at models show: one table for the whole part, and single models."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.contract.ask import Ask, RoomNeeded
from generator.contract.working import Fallback, Once, Step, Subject, Working
from generator.core.words import agree, count, power
from generator.document.blocks import Table
from generator.document.formula import Formula, Row, Words, row
from generator.document.prose import Prose, Text, sentence
from generator.reading.sentences.tree import And, Assignment, Sentence
from generator.topics.logic import tabulating
from generator.topics.logic.case import LogicCase
from generator.topics.logic.sentences.printing import listed, symbol_maths

# A table that nobody asked for is printed as working up to so many rows.
MOST_WORKING_ROWS = 32
_MOST_ROWS_BEYOND_MODELS = 16
_MOST_VALUES_SPELT_OUT = 8

_ASKS_WITH_TABLES = ("truth-table", "entails", "valid", "models", "satisfiable", "model-count")
_TABLE = Subject("the truth table", best_told_by=_ASKS_WITH_TABLES)


# Makes a table and its legend from what is marked, what that means, and any query.
Shown = Callable[[LogicCase, Sentence, str, Sentence | None], tuple[Working, Table]]


def is_small(case: LogicCase) -> bool:
    return 1 << len(case.problem.symbols) <= MOST_WORKING_ROWS


def offered(*steps: Step) -> Once[Step]:
    """An ask's truth table, of which a part prints only one."""
    return Once(_TABLE, *steps)


def whole_table(
    case: LogicCase, marked: Sentence, meaning: str, query: Sentence | None = None
) -> tuple[Working, Table]:
    """All the rows, as working. `meaning` completes "In the marked rows"."""
    table = _working_table(case, case.rows, query, marked)
    return Working(_legend(table, meaning)), table


def _working_table(
    case: LogicCase, rows: Sequence[Assignment], query: Sentence | None, marked: Sentence
) -> Table:
    """With no symbol there is nothing to tabulate, and a table with no header is not printed."""
    is_whole = len(rows) == 2 ** len(case.problem.symbols)
    choose = tabulating.working_columns if is_whole else tabulating.columns_by_sentence
    columns = choose(case, query, len(rows))
    table = tabulating.filled_table(case, rows, columns, marked)
    return table if case.problem.symbols else table._replace(header=(), rows=())


def in_full(
    case: LogicCase, marked: Sentence, meaning: str, query: Sentence | None = None
) -> tuple[Working, Table]:
    """Every row and column, for a table that is asked for."""
    columns = tabulating.all_columns(case, query, len(case.rows))
    table = tabulating.filled_table(case, case.rows, columns, marked)
    return Working(_legend(table, meaning), _omission(case, table)), table


def _abridged(
    case: LogicCase, marked: Sentence, meaning: str, query: Sentence | None = None
) -> tuple[Working, Table]:
    """As working, where the rows that are no models decide nothing."""
    is_long = len(case.rows) > _MOST_ROWS_BEYOND_MODELS and has_few_models(case)
    shown = table_of_models if is_long else whole_table
    return shown(case, marked, meaning, query)


def has_few_models(case: LogicCase) -> bool:
    return 0 < case.model_count <= MOST_WORKING_ROWS


def table_of_models(
    case: LogicCase, marked: Sentence, meaning: str, query: Sentence | None = None
) -> tuple[Working, Table]:
    """Only the rows where the knowledge base is true."""
    table = _working_table(case, case.models, query, marked)
    these = agree(len(table.rows), "this", "these")
    lead = f"Of the {_rows(case)}, {case.problem.called} is true only in {these}."
    return Working(lead, _legend(table, meaning)), table


def models_marked(case: LogicCase, shown: Shown = _abridged) -> tuple[Working, Table]:
    return shown(case, case.problem.whole, f"{case.problem.called} is true", None)


def entailment_marked(case: LogicCase, shown: Shown = _abridged) -> tuple[Working, Table]:
    """It marks the counterexamples, or if there are none then the models."""
    problem = case.problem
    marked, meaning = problem.whole, f"{problem.called} is true, and so is the query"
    if not case.entails:
        marked, meaning = And(problem.with_negated_query), "the entailment fails"
    return shown(case, marked, meaning, problem.query)


def without_table(case: LogicCase) -> Once[Step]:
    """Why no table is printed, unless another ask of the part has one."""
    reason = f"A truth table would have {_rows(case)}, so none is printed."
    if not case.has_table:
        reason += " The answer comes from a complete search of the assignments."
    return Fallback(_TABLE, Working(reason))


def _rows(case: LogicCase) -> str:
    symbols = len(case.problem.symbols)
    return count(2**symbols, "row") if symbols <= 20 else f"{power(2, symbols)} rows"


def _legend(table: Table, meaning: str) -> str:
    if not table.marked:
        return ""
    return f"In the marked {agree(len(table.marked), 'row', 'rows')}, {meaning}."


def _omission(case: LogicCase, table: Table) -> str:
    if tabulating.has_room_for_parts(case, len(table.rows)):
        return ""
    return "The subformulas are too many to have columns."


def room(case: LogicCase) -> RoomNeeded:
    """A line for the answer, under a table to work in if that is small."""
    if case.problem.symbols and is_small(case) and case.method.algorithm == "truth-table":
        blank, bare = tabulating.working_blank(case), tabulating.bare_blank(case)
        return RoomNeeded("line", blank=blank, working="on the blank", bare_blank=bare)
    return RoomNeeded("argument")


def when(model: Assignment) -> Text:
    """` when A = T and B = F`, to follow "false". Of many symbols, only the true ones are named."""
    if not model:
        return ""
    if len(model) <= _MOST_VALUES_SPELT_OUT:
        return sentence(" when ", listed([_value(name, value) for name, value in model.items()]))
    true = [name for name, value in model.items() if value]
    if len(true) in (0, len(model)):
        return f" when every symbol is {'true' if true else 'false'}"
    return sentence(" when just ", symbols_listed(true), agree(len(true), " is true", " are true"))


def _value(name: str, value: bool) -> Formula:
    """As a row within a row, in which no line breaks."""
    return Row((row(symbol_maths(name), "=", Words(tabulating.letter(value), "upright")),))


def symbols_listed(names: Sequence[str]) -> Prose:
    return listed([symbol_maths(name) for name in names])


def follows_on(previous: object) -> bool:
    """Whether the question before has made "it" mean the knowledge base."""
    return (
        isinstance(previous, Ask)
        and previous.name in _ASKS_WITH_TABLES
        and previous.name != "entails"
    )
