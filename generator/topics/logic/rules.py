"""A knowledge base as the facts and rules that chaining needs."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.errors import Mistake
from generator.core.words import quote
from generator.reading.sentences.tree import (
    TRUE,
    And,
    Implies,
    Not,
    Or,
    Sentence,
    Symbol,
    conjunction,
)
from generator.topics.logic.kinds.logic import Logic
from generator.topics.logic.sentences.printing import as_plain
from generator.topics.logic.solvers.chaining import Program, Rule

_OTHERWISE = "or set `algorithm` to `resolution` or `dpll`"


def _operands(sentence: Sentence, connective: type[And | Or]) -> Iterator[Sentence]:
    """What a run of one connective joins, however it is bracketed."""
    if isinstance(sentence, connective):
        for operand in sentence.operands:
            yield from _operands(operand, connective)
    else:
        yield sentence


def _symbols(sentence: Sentence) -> tuple[str, ...] | None:
    """Those of a symbol or a conjunction of symbols, each once. `true` adds none."""
    parts = [part for part in _operands(sentence, And) if part != TRUE]
    names = [part.name for part in parts if isinstance(part, Symbol)]
    return tuple(dict.fromkeys(names)) if len(names) == len(parts) else None


def _as_implication(sentence: Sentence) -> Implies | None:
    """`~A | ~B | C` is `A & B => C`, and `A` is `true => A`."""
    if isinstance(sentence, Implies):
        return sentence
    parts = list(_operands(sentence, Or))
    denied = [part.operand for part in parts if isinstance(part, Not)]
    asserted = [part for part in parts if not isinstance(part, Not)]
    return Implies(conjunction(denied), asserted[0]) if len(asserted) == 1 else None


def rules_in(sentence: Sentence) -> list[Rule] | None:
    """What a sentence comes to, where a fact is a rule with no premises. None if it is no such."""
    rules = []
    for part in _operands(sentence, And):
        implication = _as_implication(part)
        if implication is None:
            return None
        premises, conclusions = _symbols(implication.premise), _symbols(implication.conclusion)
        if premises is None or conclusions is None:
            return None
        rules += [Rule(premises, conclusion) for conclusion in conclusions]
    return rules


def rule_sentence(rule: Rule) -> Sentence:
    """A fact is its symbol, and the rule for a query is its premises."""
    premises = conjunction([Symbol(name) for name in rule.premises])
    if not rule.conclusion:
        return premises
    return Implies(premises, Symbol(rule.conclusion)) if rule.premises else Symbol(rule.conclusion)


def unfit_for_chaining(problem: Logic) -> Iterator[Mistake]:
    """A mistake for each formula that chaining cannot use, and for such a query."""
    for index, sentence in enumerate(problem.kb):
        if rules_in(sentence) is None:
            fault = f"chaining needs symbols and rules, and {quote(as_plain(sentence))} is neither"
            remedy = f"write it as rules like `A & B => C`, with no `~` or `|`, {_OTHERWISE}"
            yield Mistake(problem.place_of(index), f"{fault}; {remedy}")
    if problem.query and not _symbols(problem.query):
        fault = f"chaining cannot prove {quote(as_plain(problem.query))}"
        yield problem.wrong("query", f"{fault}; ask about a symbol or `A & B`, {_OTHERWISE}")


def program_of(problem: Logic) -> Program:
    """For a problem in which nothing is `unfit_for_chaining`."""
    rules = [rule for sentence in problem.kb for rule in rules_in(sentence) or ()]
    return Program(
        facts=tuple(rule.conclusion for rule in rules if not rule.premises),
        rules=tuple(rule for rule in rules if rule.premises),
        goals=_symbols(problem.query or TRUE) or (),
    )
