"""Conjunctive normal form by the textbook's steps: no new symbol, and no subsumption."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import prod

from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.reading.sentences.tree import (
    And,
    Constant,
    Iff,
    Not,
    Or,
    Sentence,
    Symbol,
    conjunction,
    parts_of,
)
from generator.topics.logic.sentences.clauses import Clause, Literal, clause_sentence
from generator.topics.logic.solvers.rewriting import RULES, flattened

MOST_CLAUSES = 10_000
MOST_ATOMS = 50_000  # once each ⇔ is eliminated
MOST_COPIED = 3_000_000  # literals, in distributing
# A longer distribution is not written out with its repeats and tautologies.
_MOST_UNTIDY_CLAUSES = 64
_REMEDY = "use smaller formulas, or ask only for a verdict under `algorithm: truth-table`"


class CnfTooLarge(LimitError):
    """`limit` is the one that was passed, in words."""

    def __init__(self, limit: str, remedy: str = _REMEDY) -> None:
        super().__init__(f"its CNF passes the limit of {limit}; {remedy}")
        self.limit = limit


class Step(NamedTuple):
    """A rule, and what it makes of a sentence."""

    rule: str
    result: Sentence


def clauses_of(sentences: Sequence[Sentence], keep_tautologies: bool = False) -> list[Clause]:
    """Each once, in the order in which they arise. Raises `LimitError`."""
    return distinct(chain.from_iterable(clauses_of_each(sentences, keep_tautologies)))


def clauses_of_each(sentences: Sequence[Sentence], keep_tautologies: bool) -> list[list[Clause]]:
    """A list for each sentence. The limits are for them all together."""
    if sum(map(_atoms_without_iff, sentences)) > MOST_ATOMS:
        raise CnfTooLarge(f"{MOST_ATOMS:,} literals before distributing")
    distributor = _Distributor(keep_tautologies)
    found = []
    total = 0
    for sentence in sentences:
        for rule in RULES.values():
            sentence = rule(sentence)
        found.append(distributor.clauses(sentence))
        total += len(found[-1])
        _check_count(total)
    return found


def steps_of(sentence: Sentence, clauses: Sequence[Clause]) -> Iterator[Step]:
    """Those that change something, on the way to the sentence's `clauses`."""
    sentence = flattened(sentence)
    for name, rule in RULES.items():
        result = rule(sentence)
        if result != sentence:
            yield Step(name, result)
        sentence = result
    tidy = cnf_sentence(clauses)
    if sentence == tidy:
        return
    if _untidy_count(sentence) > _MOST_UNTIDY_CLAUSES:
        yield Step("Distribute and tidy", tidy)
        return
    untidy = _untidy_clauses(sentence)
    if cnf_sentence(untidy) != sentence:
        yield Step("Distribute ∨ over ∧", cnf_sentence(untidy))
    if untidy != list(clauses):
        yield Step(_tidying(untidy, clauses), tidy)


def cnf_sentence(clauses: Iterable[Clause]) -> Sentence:
    return conjunction([clause_sentence(clause) for clause in clauses])


def is_tautology(clause: Iterable[Literal]) -> bool:
    literals = set(clause)
    return len({literal.symbol for literal in literals}) < len(literals)


def distinct(clauses: Iterable[Clause]) -> list[Clause]:
    """The first of those that have the same literals."""
    found: dict[frozenset[Literal], Clause] = {}
    for clause in clauses:
        found.setdefault(frozenset(clause), clause)
    return list(found.values())


def _tidying(untidy: Sequence[Clause], clauses: Sequence[Clause]) -> str:
    """The name of the step from one to the other."""
    kept = set(map(frozenset, clauses))
    left = [clause for clause in untidy if frozenset(clause) in kept]
    if left == list(clauses):
        return "Drop tautologies"
    return "Drop repeats" if len(left) == len(untidy) else "Drop tautologies, repeats"


def _check_count(clauses: int) -> None:
    if clauses > MOST_CLAUSES:
        raise CnfTooLarge(f"{MOST_CLAUSES:,} clauses")


def _atoms_without_iff(sentence: Sentence) -> int:
    atoms = sum(map(_atoms_without_iff, parts_of(sentence))) or 1
    return 2 * atoms if isinstance(sentence, Iff) else atoms


def _untidy_count(sentence: Sentence) -> int:
    counts = map(_untidy_count, parts_of(sentence))
    return sum(counts) if isinstance(sentence, And) else prod(counts)


def _untidy_clauses(sentence: Sentence) -> list[Clause]:
    """Of a negation normal form, with every repeat and tautology."""
    match sentence:
        case Symbol(name):
            return [(Literal(name),)]
        case Not(Symbol(name)):
            return [(Literal(name, positive=False),)]
        case Constant(value):
            return [] if value else [()]
    parts = map(_untidy_clauses, parts_of(sentence))
    if isinstance(sentence, And):
        return list(chain.from_iterable(parts))
    return [tuple(chain.from_iterable(choice)) for choice in product(*parts)]


class _Distributor:
    """Tidies as it goes, so that a small CNF is found even where the untidy one is vast."""

    def __init__(self, keep_tautologies: bool) -> None:
        self.keep_tautologies = keep_tautologies
        self.copied = 0

    def clauses(self, sentence: Sentence) -> list[Clause]:
        """Of a negation normal form."""
        if isinstance(sentence, And):
            return self.tidied(chain.from_iterable(map(self.clauses, sentence.operands)))
        if not isinstance(sentence, Or):
            return _untidy_clauses(sentence)
        parts = [self.clauses(operand) for operand in sentence.operands]
        if not all(parts):
            return []
        found = parts[0]
        for part in parts[1:]:
            found = self.tidied(first + second for first, second in product(found, part))
        return found

    def tidied(self, clauses: Iterable[Clause]) -> list[Clause]:
        found: dict[frozenset[Literal], Clause] = {}
        for clause in clauses:
            self.copied += len(clause)
            if self.copied > MOST_COPIED:
                raise CnfTooLarge(f"{MOST_COPIED:,} literals copied in distributing")
            if self.keep_tautologies or not is_tautology(clause):
                found.setdefault(frozenset(clause), tuple(dict.fromkeys(clause)))
                _check_count(len(found))
        return list(found.values())
