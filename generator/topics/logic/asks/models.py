"""The truth table itself, and the models: how many, and which."""

from __future__ import annotations

from functools import partial

from generator.answers.numbers import Count
from generator.answers.tokens import Tokens
from generator.answers.truths import ModelSet, TruthValues
from generator.answers.unreadable import attempt
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Step, Steps, table
from generator.core.words import agree, count, strong
from generator.document.prose import Prose, sentence, strong_formula
from generator.reading.sentences.tree import FALSE, Assignment, symbols_in
from generator.topics.logic import tabulating
from generator.topics.logic.asks import evidence
from generator.topics.logic.case import LogicCase
from generator.topics.logic.judges.wording import row_in_words
from generator.topics.logic.languages.formulas import formula_in, symbol_names
from generator.topics.logic.sentences.clauses import Literal
from generator.topics.logic.sentences.printing import listed, literal_maths, symbol_maths
from generator.topics.logic.solvers.counting import MOST_SYMBOLS_COUNTED
from generator.topics.logic.solvers.table import MOST_SYMBOLS_IN_TABLE

_LONGEST_COLUMN_READ_OUT = 16
_MOST_LITERALS_IN_A_SENTENCE = 32
_MOST_SYMBOLS_IN_MATHS = 2000  # of a table; plain text is far quicker to set


class FilledTruthTable(Ask[LogicCase]):
    name = "truth-table"
    spellings = ("table", "truth-values")

    def needs(self, case: LogicCase) -> str:
        symbols = len(case.problem.symbols)
        if symbols <= MOST_SYMBOLS_IN_TABLE:
            return ""
        limit = f"the limit is {MOST_SYMBOLS_IN_TABLE}, or {2**MOST_SYMBOLS_IN_TABLE:,} rows"
        return f"fewer symbols than {symbols}, since {limit}; ask for a verdict or `model-count`"

    def question(self, case: LogicCase) -> str:
        return f"Give the truth table of {case.problem.called}."

    def question_after(self, case: LogicCase, previous: object) -> str:
        return "Give its truth table." if evidence.follows_on(previous) else self.question(case)

    def conventions(self, case: LogicCase) -> list[Convention]:
        return [tabulating.row_order(case)]

    def value(self, case: LogicCase) -> list[bool]:
        return case.table.values(case.problem.whole)

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        values, called = self.value(case), case.problem.called
        if len(values) <= _LONGEST_COLUMN_READ_OUT:
            column = strong(", ".join(map(tabulating.letter, values)))
            yield Answer(f"Row by row, {called} is {column}.")
        else:
            yield Answer(f"The table has the value of {called} in bold.")
        marked = evidence.entailment_marked if case.problem.query else evidence.models_marked
        legend, filled = marked(case, evidence.in_full)
        yield Answer(*legend.sentences)
        yield evidence.offered(filled._replace(role="answer"))

    def shape(self, case: LogicCase) -> TruthValues:
        symbols = symbol_names(case.problem.symbols)

        def is_title(heading: Tokens) -> bool:
            formulas = attempt(partial(formula_in, symbols=symbols), symbols.in_place(heading))
            is_word = heading.source.lower() in ("kb", "formula", "value", "result")
            return is_word or formulas == [case.problem.whole]

        printed = tabulating.result_column(case) if case.problem.query else None
        return TruthValues(symbols, case.method.rows == "true-first", is_title, printed)

    def fault(self, case: LogicCase, theirs: tuple[bool, ...], right: tuple[bool, ...]) -> str:
        row = next(
            row for row, mine, due in zip(case.rows, theirs, right, strict=True) if mine != due
        )
        return (
            f"look again at the row where {row_in_words(row)}"
            if row
            else "look again at the only row"
        )

    def room(self, case: LogicCase) -> RoomNeeded:
        bare = tabulating.bare_blank(case)
        return RoomNeeded("table", case.table.size, tabulating.blank(case), bare_blank=bare)


class OfAllModels(Ask[LogicCase]):
    """It must find every model, where a verdict needs only one."""

    def needs(self, case: LogicCase) -> str:
        symbols = len(case.problem.symbols)
        if symbols <= MOST_SYMBOLS_COUNTED:
            return ""
        limit = f"the limit is {MOST_SYMBOLS_COUNTED}"
        return f"fewer symbols than {symbols}, since {limit}; ask for `satisfiable`"

    def conventions(self, case: LogicCase) -> list[Convention]:
        """The query may bring in a symbol that the reader would not count."""
        problem = case.problem
        if set(problem.symbols) == {*problem.symbols_, *symbols_in(problem.kb)}:
            return []
        return [Convention("symbols", "A model gives a value to the query’s symbols too.")]

    def by_table(self, case: LogicCase) -> Once[Step]:
        if evidence.is_small(case):
            return evidence.offered(*evidence.models_marked(case))
        return evidence.without_table(case)

    def room(self, case: LogicCase) -> RoomNeeded:
        return evidence.room(case)


class ModelCount(OfAllModels):
    name = "model-count"
    spellings = ("count", "count-models", "models-count", "number-of-models")

    def question(self, case: LogicCase) -> str:
        return f"How many models does {case.problem.called} have?"

    def question_after(self, case: LogicCase, previous: object) -> str:
        if evidence.follows_on(previous):
            return "How many models does it have?"
        return self.question(case)

    def value(self, case: LogicCase) -> int:
        return case.model_count

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        found, assignments = case.model_count, count(2 ** len(case.problem.symbols), "assignment")
        are_models = agree(found, "is a model", "are models")
        yield Answer(f"Of the {assignments}, {strong(f'{found:,}')} {are_models}.")
        if not evidence.is_small(case) and evidence.has_few_models(case):
            yield evidence.offered(*evidence.table_of_models(case, FALSE, ""))
        else:
            yield self.by_table(case)

    def shape(self, case: LogicCase) -> Count:
        return Count(out_of=2 ** len(case.problem.symbols)).called("rows")


class ModelList(OfAllModels):
    name = "models"
    spellings = ("all-models", "satisfying-assignments")

    def question(self, case: LogicCase) -> str:
        return f"List the models of {case.problem.called}."

    def question_after(self, case: LogicCase, previous: object) -> str:
        return "List its models." if evidence.follows_on(previous) else self.question(case)

    def value(self, case: LogicCase) -> list[list[str]]:
        return [[name for name, value in model.items() if value] for model in case.models]

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        models = case.models
        if not models:
            yield Answer(f"Models: {strong('none')}.")
        elif len(models) * len(case.problem.symbols) <= _MOST_LITERALS_IN_A_SENTENCE:
            lead = agree(len(models), "The only model is ", "The models are ")
            yield Answer(sentence(lead, listed(list(map(_literals, models))), "."))
        else:
            yield Answer(f"The table lists the true symbols of {count(len(models), 'model')}.")
            true = self.value(case)
            as_set = _true if sum(map(len, true)) <= _MOST_SYMBOLS_IN_MATHS else _true_in_plain
            rows = [(number, as_set(names)) for number, names in enumerate(true, 1)]
            yield table(["Model", "True symbols"], rows, "rl", is_answer=True)
        yield self.by_table(case)

    def shape(self, case: LogicCase) -> ModelSet:
        return ModelSet(symbol_names(case.problem.symbols))


def _literals(model: Assignment) -> Prose:
    literals = [strong_formula(literal_maths(Literal(*setting))) for setting in model.items()]
    return sentence(strong("{"), listed(literals, ", "), strong("}"))


def _true_in_plain(names: list[str]) -> str:
    return f"{{{', '.join(names)}}}"


def _true(names: list[str]) -> Prose:
    return sentence("{", listed([symbol_maths(name) for name in names], ", "), "}")
