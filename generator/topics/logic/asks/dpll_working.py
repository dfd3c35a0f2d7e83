"""DPLL's runs on a case, and the working that shows one."""

from __future__ import annotations

from generator.contract.case import Convention, Difficulty
from generator.contract.working import Fallback, Once, Steps, Working, table
from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.words import count, listing
from generator.document.blocks import Table
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.reading.sentences.tree import Sentence
from generator.topics.logic.asks.conversion import tautologies_convention
from generator.topics.logic.case import LogicCase
from generator.topics.logic.sentences.clauses import Clause
from generator.topics.logic.sentences.printing import clause_maths, listed, literal_maths
from generator.topics.logic.solvers.cnf import clauses_of
from generator.topics.logic.solvers.dpll import Run, Step

_HEADER = ("Step", "Sets", "Rule", "Clauses left")

MOST_ROWS = 120
_MOST_CLAUSES_IN_ROW = 30
_MOST_CLAUSES_IN_TABLE = 600
_MOST_SYMBOLS_LISTED = 26
_MOST_STEPS_FOR_VERDICT = 10_000
REMEDY = "ask only for `satisfiable` or `entails`"

Sentences = tuple[Sentence, ...]


def _run(case: LogicCase, sentences: Sentences, limits: Limits) -> Run:
    def search() -> Run:
        clauses = clauses_of(sentences, keep_tautologies=case.method.tautologies == "keep")
        return Run(clauses, case.problem.symbols, case.method.first_rule, Budget(limits, REMEDY))

    return case.remember(("dpll", sentences), search)


def asked_run(case: LogicCase) -> Run:
    """That on the knowledge base and the negated query, if any. Raises `LimitError`."""
    return _run(case, case.problem.with_negated_query, case.limits)


def short_run(case: LogicCase, sentences: Sentences) -> Run | None:
    """None if it would keep a verdict waiting."""

    def attempt() -> Run | None:
        most = min(case.limits.search, _MOST_STEPS_FOR_VERDICT)
        try:
            return _run(case, sentences, case.limits._replace(search=most))
        except LimitError:
            return None

    return case.remember(("short dpll", sentences), attempt)


def dpll_conventions(case: LogicCase) -> list[Convention]:
    first, second = "a pure symbol", "a unit clause"
    if case.method.first_rule == "unit":
        first, second = second, first
    rules = (
        f"At each step DPLL seeks {first}, then {second}, and else splits on a symbol. "
        "Where it has a choice of value, it tries true before false."
    )
    few_words = f"DPLL prefers {first} to {second}, and true to false."
    symbols = case.problem.symbols
    order = "the order of their first appearance"
    if len(symbols) <= _MOST_SYMBOLS_LISTED or case.problem.symbols_:
        order = f"the order {', '.join(symbols)}"
    return [
        Convention("dpll rules", rules, in_full=few_words),
        Convention("dpll order", f"DPLL takes symbols in {order}.", len(symbols) > 1),
        tautologies_convention(case, case.problem.with_negated_query),
    ]


def dpll_difficulty(run: Run | None) -> Difficulty:
    if run is None:
        return Difficulty()
    backtracks = any(step.outcome == "failure" for step in run.nodes[:-1])
    splits = any(step.rule == "split" for step in run.nodes)
    return Difficulty(len(run.steps), same=(run.is_satisfiable,), kept=(splits, backtracks))


def subject(case: LogicCase, sentences: Sentences) -> str:
    """What a run works on, in words."""
    called = case.problem.called
    if sentences == case.problem.kb:
        return called
    if sentences == case.problem.with_negated_query:
        return f"{called} and the negated query"
    return f"the negation of {called}"


def explain_by_dpll(case: LogicCase, sentences: Sentences) -> Steps:
    """The working for a verdict that turns on whether these sentences have a model."""
    run = short_run(case, sentences)
    if run:
        yield from dpll_working(case, sentences, run)
        return
    too_long = (
        f"DPLL’s run on {subject(case, sentences)} is too long to follow, "
        "so the verdict comes from a solver that learns clauses."
    )
    yield Fallback(("dpll summary", sentences), Working(too_long))


def dpll_working(case: LogicCase, sentences: Sentences, run: Run) -> Steps:
    """A part prints each run once, and has no table of one whose tree says as much."""
    yield Once(("dpll summary", sentences), _summary(subject(case, sentences), run))
    if len(run.steps) <= MOST_ROWS:
        yield Fallback(("dpll steps", sentences), _table(run))


def _summary(subject: str, run: Run) -> Working:
    rules = [step.rule for step in run.steps]
    steps = count(len(rules), "step")
    if len(rules) > MOST_ROWS:
        used = (rule for rule in ("pure", "unit", "split") if rule in rules)
        steps += f" ({listing(f'{rules.count(rule):,} {rule}' for rule in used)})"
    failures = sum(step.outcome == "failure" for step in run.nodes)
    when = f"after {steps}" if rules else "at once"
    if run.is_satisfiable:
        ending = f"is left with no clause {when}, so they have a model"
    elif failures > 1:
        ending = f"fails on every branch in {steps}, so they have no model"
    else:
        ending = f"meets the empty clause {when}, so they have no model"
    return Working(f"On the clauses of {subject}, DPLL {ending}.")


def _table(run: Run) -> Table:
    clauses = [run.clauses_at(step) for step in run.nodes]
    most = _MOST_CLAUSES_IN_ROW if sum(map(len, clauses)) <= _MOST_CLAUSES_IN_TABLE else 0
    rows = [
        (
            step.number or "",
            sentence(literal_maths(step.literal)) if step.literal else "",
            _rule(step),
            _clauses_left(step, left, most),
        )
        for step, left in zip(run.nodes, clauses, strict=True)
    ]
    return table(_HEADER, rows, "rlll")


def _rule(step: Step) -> str:
    if not step.parent or step.parent.number == step.number - 1:
        return step.rule
    return f"split, undoing {step.parent.number + 1}"


def _clauses_left(step: Step, clauses: list[Clause], most: int) -> Text:
    if not clauses:
        return "none: success"
    if len(clauses) > most:
        ending = ", one empty: failure" if step.outcome else ""
        return count(len(clauses), "clause") + ending
    ending = ": failure" if step.outcome else ""
    return sentence(listed([_bracketed(clause) for clause in clauses], ", "), ending)


def _bracketed(clause: Clause) -> Text:
    maths = clause_maths(clause)
    return sentence(row("(", maths, ")") if len(clause) > 1 else maths)
