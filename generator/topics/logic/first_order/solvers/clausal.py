"""First-order sentences as clauses, by the textbook's steps."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Term, subterms
from generator.reading.sentences.tree import (
    EQUALS,
    EXISTS,
    EXISTS_ONE,
    FOR_ALL,
    And,
    Atom,
    Iff,
    Implies,
    Not,
    Quantified,
    Sentence,
    Symbol,
    atom_of,
    parts_of,
    replaced,
    subsentences,
    with_parts,
)
from generator.reading.sentences.variables import (
    atoms_in,
    free_variables,
    unused_name,
    variable,
    with_terms,
)
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.solvers import rewriting
from generator.topics.logic.solvers.cnf import CnfTooLarge, clauses_of_each, steps_of

MOST_SPELT_OUT = 10_000  # names, once each ⇔ and ∃! is spelt out
MOST_OPEN_CLAUSES = 2_000
_REMEDY = "use smaller formulas, with fewer `<=>` inside one another"

Change = tuple[str, Term]  # a variable, and what it becomes


class ConversionStep(NamedTuple):
    """A rule, and what it makes of a sentence."""

    rule: str
    result: Sentence
    changes: tuple[Change, ...] = ()


class Skolem(NamedTuple):
    """`term` took the place of `variable`. Of its arguments, only those `needed` bear on it."""

    term: Term
    variable: str
    needed: tuple[str, ...]


class Conversion(NamedTuple):
    """`steps` are those that change something."""

    sentence: Sentence
    steps: list[ConversionStep]
    clauses: list[OpenClause]
    skolems: list[Skolem]


def conversions(
    sentences: Sequence[Sentence],
    is_variable: Callable[[str], bool],
    taken_names: Collection[str] = (),
) -> list[Conversion]:
    """Free variables are universal. Raises `LimitError`, for all the sentences together.

    No Skolem symbol is one of `taken_names` or a name in a sentence, even in another case.
    """
    if sum(map(_size_spelt_out, sentences)) > MOST_SPELT_OUT:
        raise CnfTooLarge(f"{MOST_SPELT_OUT:,} names before distributing", _REMEDY)
    taken = {name.casefold() for name in (*taken_names, *names_in(sentences))}
    converters = [_Converter(each, is_variable, taken) for each in sentences]
    matrices = [converter.matrix() for converter in converters]
    try:
        clauses = clauses_of_each(matrices, keep_tautologies=False)
    except CnfTooLarge as error:
        raise CnfTooLarge(error.limit, _REMEDY) from None
    if sum(map(len, clauses)) > MOST_OPEN_CLAUSES:
        raise CnfTooLarge(f"{MOST_OPEN_CLAUSES:,} clauses", _REMEDY)
    found = []
    for converter, matrix, own in zip(converters, matrices, clauses, strict=True):
        atoms = {part.name: part for part in subsentences(matrix) if isinstance(part, Atom)}
        symbols: dict[Sentence, Sentence] = {Symbol(name): atom for name, atom in atoms.items()}
        for rule, result in steps_of(replaced(matrix, {v: k for k, v in symbols.items()}), own):
            converter.take(rule, replaced(result, symbols))
        opened = [tuple(SignedAtom(atoms[name].term, sign) for name, sign in each) for each in own]
        found.append(Conversion(converter.start, converter.steps, opened, converter.skolems))
    return found


def names_in(sentences: Iterable[Sentence]) -> set[str]:
    """Of predicates, functions, constants and variables."""
    sentences = list(sentences)
    parts = (part for sentence in sentences for part in subsentences(sentence))
    bound = {name for part in parts if isinstance(part, Quantified) for name in part.variables}
    return bound | {term.name for atom in atoms_in(sentences) for term, _ in subterms(atom)}


def without_quantifiers(sentence: Sentence) -> Sentence:
    if isinstance(sentence, Quantified):
        return without_quantifiers(sentence.body)
    return with_parts(sentence, [without_quantifiers(part) for part in parts_of(sentence)])


def _size_spelt_out(sentence: Sentence) -> int:
    if isinstance(sentence, Atom):
        return sum(1 for _ in subterms(sentence.term))
    size = sum(map(_size_spelt_out, parts_of(sentence))) or 1
    if isinstance(sentence, Quantified):
        return 2 * size + 5 if sentence.sign == EXISTS_ONE else size + len(sentence.variables)
    return 2 * size if isinstance(sentence, Iff) else size


def _bearing_on(name: str, body: Sentence) -> list[str]:
    """The variables that are still in the scope of `∃name`, once it is moved as far in as it goes.

    The body is in negation normal form, and standardised apart.
    """
    outer = free_variables(body)
    found = outer
    parts = [body]
    while len(parts) == 1 and not isinstance(parts[0], Atom | Not):
        parts = [part for part in parts_of(parts[0]) if name in free_variables(part)]
        inner = [each for part in parts for each in free_variables(part)]
        if set(inner) <= set(outer):
            found = inner
    return found


class _Converter:
    """Takes one sentence as far as distributing. It adds its Skolem symbols to `taken`."""

    def __init__(self, start: Sentence, is_variable: Callable[[str], bool], taken: set[str]):
        self.start = start
        self.is_variable = is_variable
        self.taken = taken
        self.names = names_in([start])
        self.sentence = rewriting.flattened(start)
        self.steps: list[ConversionStep] = []
        self.changes: list[Change] = []
        self.skolems: list[Skolem] = []

    def take(self, rule: str, result: Sentence) -> None:
        result = rewriting.flattened(result)
        if result != self.sentence:
            self.steps.append(ConversionStep(rule, result, tuple(self.changes)))
        self.sentence, self.changes = result, []

    def matrix(self) -> Sentence:
        free = free_variables(self.start)
        self.take("Spell out ∃!", self.spelt_out(self.sentence))
        self.take("Eliminate ⇔", rewriting.without_iff(self.sentence))
        self.take("Eliminate ⇒", rewriting.without_implies(self.sentence))
        self.take("Simplify constants", rewriting.without_constants(self.sentence))
        inwards = rewriting.without_double_negation(rewriting.by_de_morgan(self.sentence))
        self.take("Move ¬ inwards", inwards)
        self.take("Rename variables", self.standardised(self.sentence, set(free)))
        self.take("Skolemise", self.skolemised(self.sentence, free, {}))
        self.take("Drop ∀", without_quantifiers(self.sentence))
        return self.sentence

    def new_variable(self) -> str:
        letters = "xyzwuv" if self.is_variable("x") else "XYZWUV"
        name = unused_name(letters, self.names)
        self.names.add(name)
        return name

    def spelt_out(self, sentence: Sentence) -> Sentence:
        """`∃!x P(x)` is `∃x (P(x) ∧ ∀y (P(y) ⇒ y = x))`."""
        sentence = with_parts(sentence, [self.spelt_out(part) for part in parts_of(sentence)])
        if not isinstance(sentence, Quantified) or sentence.sign != EXISTS_ONE:
            return sentence
        (one,), other = sentence.variables, variable(self.new_variable())
        same = atom_of(Term(EQUALS, (other, variable(one))))
        only = Implies(with_terms(sentence.body, {one: other}), same)
        body = And((sentence.body, Quantified(FOR_ALL, (other.name,), only)))
        return Quantified(EXISTS, (one,), body)

    def standardised(self, sentence: Sentence, used: set[str]) -> Sentence:
        """Each quantifier has its own variables, and those of ∀ read as variables without it."""
        if not isinstance(sentence, Quantified):
            return with_parts(sentence, [self.standardised(p, used) for p in parts_of(sentence)])
        names, body = [], sentence.body
        for old in dict.fromkeys(sentence.variables):
            name = old
            if old in used or (sentence.sign == FOR_ALL and not self.is_variable(old)):
                name = self.new_variable()
                body = with_terms(body, {old: variable(name)})
                self.changes.append((old, variable(name)))
            used.add(name)
            names.append(name)
        return Quantified(sentence.sign, tuple(names), self.standardised(body, used))

    def skolemised(
        self, sentence: Sentence, universal: list[str], outer: dict[str, Skolem]
    ) -> Sentence:
        if isinstance(sentence, Atom):
            return with_terms(sentence, {name: each.term for name, each in outer.items()})
        if isinstance(sentence, Quantified) and sentence.sign == EXISTS:
            name, *rest = sentence.variables
            body = Quantified(EXISTS, tuple(rest), sentence.body) if rest else sentence.body
            if name in free_variables(body):
                outer = outer | {name: self.new_skolem(name, body, universal, outer)}
            return self.skolemised(body, universal, outer)
        if isinstance(sentence, Quantified):
            universal = [*universal, *sentence.variables]
        parts = [self.skolemised(part, universal, outer) for part in parts_of(sentence)]
        return with_parts(sentence, parts)

    def new_skolem(
        self, name: str, body: Sentence, universal: list[str], outer: dict[str, Skolem]
    ) -> Skolem:
        bearing = set(_bearing_on(name, body))
        bearing.update(*(skolem.needed for each, skolem in outer.items() if each in bearing))
        symbol = self.new_symbol("fgh" if universal else "abcde")
        term = Term(symbol, tuple(map(variable, universal)))
        self.changes.append((name, term))
        self.skolems.append(Skolem(term, name, tuple(v for v in universal if v in bearing)))
        return self.skolems[-1]

    def new_symbol(self, letters: str) -> str:
        """A capital, unless that would be a variable."""
        while True:
            name = unused_name(letters, self.taken)
            self.taken.add(name)
            for spelling in (name.upper(), name):
                if not self.is_variable(spelling):
                    return spelling
