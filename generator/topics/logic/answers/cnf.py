"""An answer in CNF. Any that is equivalent to the knowledge base is right."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from generator.contract.forms import Form
from generator.contract.forms.credit import NO_CREDIT
from generator.contract.notation import Unreadable, as_text
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Items, Node
from generator.topics.logic.answers.clauses import (
    CLOSING,
    OPENING,
    Literals,
    conjuncts,
    literals_of,
    normalised,
    quoted,
    read_formula,
    row_in_words,
    with_depths,
)
from generator.topics.logic.refutations import Refutation
from generator.topics.logic.sentences.names import meant_symbol, with_subscripts
from generator.topics.logic.sentences.printing import as_plain
from generator.topics.logic.sentences.tree import Assignment, Not, Sentence
from generator.topics.logic.solvers.cnf import MOST_CLAUSES, cnf_sentence, is_tautology
from generator.topics.logic.solvers.sat import model_of

_LEAD = (
    r"(?i)^(?:the |in )?(?:cnf|clauses?|answer|kb)(?: has [\d,]+ clauses?)?(?: is| are| ?[:=])\s"
)
_NO_CLAUSES = r"(?i)none|no clauses?(?: is left.*)?|valid|tautology|\[ ?\]|\{ ?\}|∅"
_NUMBER_OR_BULLET = r"(?:^|(?<=[\s,;\[]))(?:\(?\d+[.):]|C\d+:)\s+|(?m:^ *[-•] +)"
_SETS_SIDE_BY_SIDE = r"(?<=[}\]])\s*(?=[{\[])"
_FACTOR_BEFORE_ANOTHER = r"\)(?= *(?:[-~¬!]?\(|[-~¬!]?(?P<after>\w+)))|\b(?P<before>\w+)(?= *\()"
_JOINS = r"(?:[&∧^|∨]|\band\b|\bor\b)"
_MORE_THAN_LITERALS = rf"{_JOINS}|\s[vV]\s|[({{\[+\\]"
_BROKEN_LINE = rf"({_JOINS}) *\n|\n *(?={_JOINS})"
# An answer with more than so many times the clauses that are needed is a guess at all of them.
_MOST_SURPLUS = 3


class Cnf(NamedTuple):
    """The clauses of an answer, and its conjuncts that are not clauses."""

    clauses: frozenset[Literals]
    others: tuple[Sentence, ...] = ()


def _pieces(text: str) -> list[str]:
    """Cut at the commas, semicolons and line ends that are in no brackets."""
    cut = ("\0" if sign in ",;\n" and not depth else sign for sign, depth in with_depths(text))
    return [piece.strip() for piece in "".join(cut).split("\0") if piece.strip(" .\n")]


def _inside(text: str) -> str | None:
    """What is between the brackets, if one pair holds the whole text."""
    depths = [depth for _, depth in with_depths(text)]
    if len(text) > 1 and text[0] in OPENING and text[-1] in CLOSING and all(depths[:-1]):
        return text[1:-1]
    return None


def _is_on_several_lines(node: Node) -> bool:
    return isinstance(node, Items) and len({item.place.line for item in node.items}) > 1


def _with_products_spelt(text: str, symbols: Sequence[str]) -> str:
    """`(A + B)(C + D)E` with its `&`s."""

    def spelt(found: re.Match[str]) -> str:
        word = found["after"] or found["before"]
        if word and (word in ("v", "V") or not meant_symbol(word, symbols)):
            return found[0]
        return f"{found[0]} & "

    return re.sub(_FACTOR_BEFORE_ANOTHER, spelt, text)


def _as_cnf(formulas: Iterable[Sentence]) -> Cnf:
    clauses, others = set(), []
    for formula in formulas:
        for conjunct in conjuncts(formula):
            literals = literals_of(conjunct)
            if literals is None:
                others.append(conjunct)
            else:
                clauses.add(literals)
    return Cnf(frozenset(clauses), tuple(others))


def _in_order(clauses: Iterable[Literals]) -> list[Literals]:
    return sorted(clauses, key=sorted)


def _sentence(clauses: Iterable[Literals]) -> Sentence:
    return cnf_sentence(tuple(sorted(clause)) for clause in _in_order(clauses))


class CnfForm(Form[Cnf]):
    def __init__(self, attempt: Refutation) -> None:
        self.kb = attempt.sentences
        self.symbols = attempt.case.problem.symbols
        self.limits = attempt.case.limits
        self.right = frozenset(map(frozenset, attempt.clauses))

    def read(self, node: Node) -> Cnf:
        text = re.sub(_LEAD, "", normalised(as_text(node), self.symbols)).strip().removesuffix(".")
        if re.fullmatch(_NO_CLAUSES, text) and text not in self.symbols:
            return Cnf(frozenset())
        text = re.sub(_NUMBER_OR_BULLET, "\n", text).strip()
        text = re.sub(_BROKEN_LINE, r"\1 ", re.sub(_SETS_SIDE_BY_SIDE, ", ", text))
        text = _with_products_spelt(text, self.symbols)
        inside = _inside(text)
        is_list = inside is not None and (_is_on_several_lines(node) or not self.is_clause(inside))
        pieces = _pieces(inside if inside and is_list else text)
        if not pieces:
            raise Unreadable
        if len(pieces) > MOST_CLAUSES:
            raise Unreadable(f"it is past the limit of {MOST_CLAUSES:,} clauses")
        return _as_cnf(read_formula(piece, self.symbols) for piece in pieces)

    def is_clause(self, in_brackets: str) -> bool:
        """`{A, ~B}` is one clause, unless the question has only clauses of one literal."""
        if re.search(_MORE_THAN_LITERALS, in_brackets):
            return False
        return any(len(clause) > 1 for clause in self.right)

    def model(self, *sentences: Sentence) -> Assignment | None:
        return model_of(sentences, self.symbols, self.limits)

    def follows(self, clause: Literals) -> bool:
        return clause in self.right or self.model(*self.kb, Not(_sentence([clause]))) is None

    def same(self, theirs: Cnf, right: Cnf) -> bool:
        return not self.fault(theirs)

    def fault(self, theirs: Cnf) -> str:
        """Empty if the answer is right."""
        if theirs.others:
            other = with_subscripts(as_plain(theirs.others[0]))
            return f"this is not in CNF: {quote(other)} is not a clause"
        surplus = _in_order(theirs.clauses - self.right)
        if surplus and (row := self.model(*self.kb, Not(_sentence(surplus)))) is not None:
            false = next(each for each in surplus if all(row[n] != sign for n, sign in each))
            fault = f"your clause {quoted(false)} does not follow"
            return f"{fault}: it is false{_at(row)}, where the original is true"
        missing = self.right - theirs.clauses
        if missing:
            row = self.model(_sentence(theirs.clauses), Not(_sentence(missing)))
            if row is not None:
                return f"something is missing: yours is true{_at(row)}, where the original is false"
        return ""

    def credit(self, theirs: Cnf, right: Cnf) -> Fraction:
        """Each clause that does not follow cancels one that is found. Given ones earn nothing."""
        given = _as_cnf(self.kb).clauses
        asked = [clause for clause in self.right - given if not is_tautology(clause)]
        written = [clause for clause in theirs.clauses - given if not is_tautology(clause)]
        if not asked or len(written) > _MOST_SURPLUS * len(asked):
            return NO_CREDIT
        sound = [clause for clause in written if self.follows(clause)]
        found = sum(
            clause in theirs.clauses or any(map(clause.issuperset, sound)) for clause in asked
        )
        earned = max(0, found - (len(written) - len(sound)))
        return Fraction(earned, max(len(asked), len(written) + len(theirs.others), earned + 1))


def _at(row: Assignment) -> str:
    return f" at {row_in_words(row)}" if row else ""
