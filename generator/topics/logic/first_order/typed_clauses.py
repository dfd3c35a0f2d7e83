"""First-order clauses as students type them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.answers.nothing import says_nothing
from generator.answers.remarks import refuse_amendment, refuse_hedges
from generator.answers.shape import Json, as_list
from generator.answers.steps import titled_steps
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.sentences.tree import (
    FALSE,
    FOR_ALL,
    Atom,
    Quantified,
    Sentence,
    disjunction,
    subsentences,
)
from generator.reading.sentences.variables import signature_of
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom, open_sentence
from generator.topics.logic.first_order.solvers.clausal import MOST_OPEN_CLAUSES
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from generator.topics.logic.languages.formulas import (
    BOXES,
    EMPTY_CLAUSES,
    conjuncts,
    formula_lines,
    literals_of,
)
from generator.topics.logic.sentences.printing import as_typed

_QUANTIFIERS = ("∀", "∃", "forall", "all", "exists", "some")
_AND = ("&", "^", "and")
_OR = ("∨", "|", "v", "or")
_JOINING = (*_AND, *_OR, "→", "↔")
_OF_WORKING = ("→", "↔", "∃", "exists")
_STEP_SIGNS = ("=", "→", "↔")
_RESULT_LABELS = ("cnf", "clauses", "distribute", "final", "answer", "result")
_LONGEST_LABEL = 6  # tokens


class TypedClauses(NamedTuple):
    """The clauses of an answer, and its conjuncts that are not clauses."""

    clauses: frozenset[OpenClause]
    others: tuple[Sentence, ...] = ()


def as_clauses(formulas: Iterable[Sentence]) -> TypedClauses:
    """A ∀ before a whole clause, or before several, says nothing more."""
    clauses, others = set(), []
    for part in (part for formula in formulas for part in _universal_conjuncts(formula)):
        literals = literals_of(part)
        if literals is None:
            others.append(part)
        else:
            terms = {each.name: each.term for each in subsentences(part) if isinstance(each, Atom)}
            clauses.add(tuple(sorted(SignedAtom(terms[name], sign) for name, sign in literals)))
    return TypedClauses(frozenset(clauses), tuple(others))


def _universal_conjuncts(formula: Sentence) -> Iterator[Sentence]:
    for part in conjuncts(formula):
        if isinstance(part, Quantified) and part.sign == FOR_ALL:
            yield from _universal_conjuncts(part.body)
        else:
            yield part


def _between_commas(tokens: Tokens) -> list[Tokens]:
    """The comma of `∀x, y` parts nothing."""
    starts = [0]
    for index in tokens.outermost():
        first = index
        while first > 1 and tokens.word(first) == "," and tokens[first - 1].is_word:
            first -= 2
        if tokens.word(index) == "," and tokens.word(first) not in _QUANTIFIERS:
            starts.append(index)
    return [piece for piece in map(Tokens.trimmed, tokens.starting_at(starts)) if piece]


def _is_flat(tokens: Tokens) -> bool:
    """Whether it is a list of several lone literals."""
    items = _between_commas(tokens)
    return len(items) > 1 and not tokens.has(_JOINING) and not any(i.is_group for i in items)


def _label_and_rest(line: Tokens) -> tuple[Tokens, Tokens]:
    """Such as `2.`, `(b)`, `A1)` or `Skolemise:`."""
    if line.word(0) == "(" and line.word(2) == ")" and line.word(3) not in ("", *_JOINING):
        return line[:3], line[3:]
    for index, each in enumerate(line[:_LONGEST_LABEL]):
        if each.text == "(" or line.word(0) in (*_QUANTIFIERS, "for", "there", "~", "\\"):
            break
        is_short = 0 < index <= 1 + line[0].is_number
        if each.text == ":" or (is_short and each.text in (".", ")") and line.word(index + 1)):
            is_of_a_quantifier = line[: index - 1].has(_QUANTIFIERS)
            return (line[:0], line) if is_of_a_quantifier else (line[:index], line[index + 1 :])
    return line[:0], line


def _names_a_step(label: Tokens) -> bool:
    return any(len(each.text) > len("iii") and each.word != "clause" for each in label)


def _with_step_signs(tokens: Tokens) -> Tokens:
    """An `=` or an arrow that starts a line starts a step, as `≡` does anywhere."""
    return Tokens(
        token("≡") if each.text in _STEP_SIGNS and tokens.word(index - 1) in LINE_ENDS else each
        for index, each in enumerate(tokens)
    )


def _clauses_on(line: Tokens) -> list[Tokens]:
    sides = line.cut(_AND)
    if len(sides) > 1 and all(side.has(_OR) for side in sides) and not line.has(_OF_WORKING):
        raise Doubtful("it is not clear where its clauses end; put each in brackets")
    return line.groups((",", *_AND)) or _between_commas(line)


class OpenClauseList(InFirstOrder[TypedClauses]):
    form = "clauses, one on each line, such as ~P(x) | Q(x, F(x))"

    def parse(self, tokens: Tokens) -> TypedClauses:
        if says_nothing(tokens) and not self.mentions(tokens):
            return TypedClauses(frozenset())
        if tokens.word(0) == "step":
            first, *later = titled_steps(tokens, ()).steps
            is_chain = any(word in (*_QUANTIFIERS, *_OF_WORKING) for word in first.words)
            tokens = later[-1] if later and is_chain else tokens
        inside = tokens.unbracketed()
        if tokens.is_group and _is_flat(inside):
            raise Doubtful(f"{quote(tokens.source)} could be one clause or several")
        lines = self._last_steps(inside if inside.has(SEPARATORS) else tokens)
        if len(lines) > 1 and any(map(_is_flat, lines)) and not tokens.has(_JOINING):
            raise Doubtful("a comma could part clauses or literals; write `|` between literals")
        pieces = [piece for line in lines for piece in _clauses_on(line)]
        if not pieces:
            raise Unreadable
        return self._checked([self._formula(piece) for piece in pieces])

    def _last_steps(self, tokens: Tokens) -> list[Tokens]:
        """The lines, without working or a remark on Skolem symbols."""
        found: list[Tokens] = []
        results: list[Tokens] = []  # those under a label such as `CNF:`
        target = found
        for typed in formula_lines(_with_step_signs(tokens), (";", *LINE_ENDS)):
            label, line = _label_and_rest(typed)
            if label and not label.has(("move", "push", "distribute")):  # those name connectives
                refuse_amendment(label)
            if line.has(("skolem",)) and line.has(("is", "are")) and not line.has(("&", *_OR)):
                refuse_hedges(line)
                continue
            if label.has(_RESULT_LABELS) or _names_a_step(label):
                target = results if label.has(_RESULT_LABELS) else found
            if target and line.word(0) == "≡":
                line = Tokens([*target.pop(), *line])
            *earlier, last = line.cut(("≡",))
            for step in filter(None, earlier):
                self._formula(step)
            target += [last] if last else []
        if results and target is found:
            raise Doubtful("it is not clear which clauses are the answer")
        if not results:
            return found
        return results + [line for line in found if not as_clauses([self._formula(line)]).others]

    def _formula(self, tokens: Tokens) -> Sentence:
        """Within brackets, commas part the literals of a clause."""
        tokens = tokens.without_last((".",))
        if tokens.says(EMPTY_CLAUSES) or tokens.unbracketed().says(BOXES):
            return FALSE
        if tokens.is_group and (tokens.word(0) == "{" or tokens.unbracketed().has((",",))):
            return disjunction([self._formula(each) for each in _between_commas(tokens[1:-1])])
        return self.sentence(tokens, reach="far")

    def _checked(self, formulas: list[Sentence]) -> TypedClauses:
        for name, arity in signature_of(formulas).predicates:
            if (name, arity) not in self.signature.predicates:
                unknown = f"{quote(name)} with {count(arity, 'argument')}"
                raise Unreadable(f"{unknown} is not a predicate of this question")
        found = as_clauses(formulas)
        if len(found.clauses) > MOST_OPEN_CLAUSES:
            raise Unreadable(f"it is past the limit of {MOST_OPEN_CLAUSES:,} clauses")
        return found

    def of_data(self, data: Json) -> TypedClauses:
        clauses = [as_list(clause) for clause in as_list(data)]
        if not all(isinstance(literal, str) for clause in clauses for literal in clause):
            raise Unreadable
        read = [[self.sentence(tokens_of(literal)) for literal in clause] for clause in clauses]
        return self._checked([disjunction(clause) for clause in read])

    def write(self, value: TypedClauses) -> str:
        lines = [*map(open_sentence, sorted(value.clauses)), *value.others]
        return "\n".join(map(as_typed, lines)) or "true"

    def others(self, value: TypedClauses) -> Iterator[TypedClauses]:
        yield TypedClauses(value.clauses | {()})
        yield TypedClauses(frozenset(sorted(value.clauses)[1:]))
