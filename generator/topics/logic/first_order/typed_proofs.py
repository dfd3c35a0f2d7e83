"""A first-order refutation, as it is typed: its clauses, and the unifiers in its reasons."""

from __future__ import annotations

from generator.answers.leads import OwnWords
from generator.answers.shape import Json, as_list
from generator.answers.tokens import Token, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, attempt
from generator.core.words import quote, vocabulary
from generator.document.inputs import Filling, Slot, TextBox
from generator.reading.sentences.terms import BadTerm, Term, parse_term
from generator.reading.sentences.tree import (
    FALSE,
    FOR_ALL,
    Atom,
    Not,
    Or,
    Quantified,
    Sentence,
    disjunction,
)
from generator.reading.sentences.variables import signature_of
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from generator.topics.logic.languages.formulas import BOXES, EMPTY_CLAUSES
from generator.topics.logic.languages.numbered_lines import (
    RESOLVE,
    NumberedLines,
    TypedLine,
    TypedProof,
)
from generator.topics.logic.languages.substitutions import Binding

_UNIFIER = vocabulary("θ σ theta sigma unifier mgu substitution subst unify unifying")
_STEP = vocabulary("factor factoring factored instance instantiate rename renamed renaming using")
_REWRITE = vocabulary(
    "paramodulation paramodulate demodulation demodulate substitute substituting rewrite rewriting"
)
_AXIOM = vocabulary("equality reflexivity symmetry transitivity congruence")
_SKOLEM = vocabulary("skolem skolemised skolemized skolemisation skolemization constant function")
_OF_A_REASON = _UNIFIER | _STEP | _REWRITE | _AXIOM | _SKOLEM
_NO_FUNCTION = _STEP.union(_REWRITE, RESOLVE, vocabulary("from by given kb not or and v false nil"))
_BINDING = ("/", "=", "→", "←", "\\")
_QUANTIFIERS = vocabulary("∀ ∃ forall exists exist all some")


def open_clause(formula: Sentence) -> OpenClause | None:
    """None unless it is a clause, perhaps after universal quantifiers."""
    while isinstance(formula, Quantified) and formula.sign == FOR_ALL:
        formula = formula.body
    literals: list[SignedAtom] = []
    parts = [formula]
    while parts:
        match parts.pop():
            case Or(operands):
                parts += reversed(operands)
            case Atom(term=term):
                literals.append(SignedAtom(term))
            case Not(Atom(term=term)):
                literals.append(SignedAtom(term, positive=False))
            case other if other != FALSE:
                return None
    return tuple(dict.fromkeys(literals))


class FirstOrderProofLines(NumberedLines, InFirstOrder[TypedProof]):
    form = (
        "numbered lines such as `1. ~P(x) | Q(x) (given)` and `3. Q(A) (1, 2) {x/A}`, "
        "ending in {}; or none"
    )
    example = "~P(x) | Q(x, A)"
    citing = "Each later line cites two of your own, or just one if it is a factor of that."
    fields = ("clause", "from", "unifier")
    own_slots = (
        Slot("unifier", "Unifier", TextBox("{x/A} or the like, if you wish"), is_optional=True),
    )
    own_words = _OF_A_REASON | vocabulary("{ } = ; under for in into r contradiction")

    def joined(self, tokens: Tokens) -> Tokens:
        tokens = self.predicates.in_place(tokens)
        applied = {name for name, arity in self.signature.predicates if arity}
        found: list[Token] = []
        index = 0
        while index < len(tokens):
            first, end = tokens[index], index + 1
            while first.is_word and tokens.word(end) in ("'", "′"):
                end += 1
            is_function = first.is_word and tokens.touches(end) and first.word not in _NO_FUNCTION
            if self.predicates.is_own(first.text):
                is_function = first.text in applied
            if is_function and tokens.word(end) == "(":
                end = tokens.group_end(end) or end
            if first.text == ";" and tokens.word(end) in _UNIFIER:  # it ends no line
                first = token(",")
            is_alone = end == index + 1
            found.append(first if is_alone else token(tokens[index:end].source, first.is_spaced))
            index = end
        return Tokens(found)

    def is_symbol(self, found: Token) -> bool:
        return found.is_word and (found.text.endswith(")") or self.predicates.is_own(found.text))

    def clause_in(self, tokens: Tokens) -> Sentence:
        tokens = tokens.without_last(("-",))
        inside = tokens.unbracketed()
        is_empty = tokens.says(EMPTY_CLAUSES) or inside.says((*EMPTY_CLAUSES, *BOXES, "f", "empty"))
        if is_empty and not any(map(self.is_symbol, tokens)):
            return FALSE
        is_prose = not any(self.is_symbol(each) or each.text in "=≠(" for each in tokens)
        if is_prose and sum(each.is_word for each in tokens) > 1:
            raise tokens.meaningless()
        with_or = Tokens(token("|") if each.text == "," else each for each in inside)
        read = attempt(self.sentence, with_or) if _QUANTIFIERS.isdisjoint(inside.words) else ()
        formula = read[0] if read else self.sentence(inside)  # a refusal quotes what was typed
        for name, arity in signature_of([formula]).predicates:
            if not self.predicates.is_own(name):
                raise Unreadable(f"{quote(name)} is not a predicate of this question")
            if (name, arity) not in self.signature.predicates:
                raise Unreadable(f"{quote(name)} has another number of arguments in the question")
        return FALSE if open_clause(formula) == () else formula

    def clause_of(self, data: Json) -> Sentence:
        literals = (self.joined(tokens_of(str(each))) for each in as_list(data))
        return disjunction([self.clause_in(each) for each in literals])

    def is_clause(self, formula: Sentence) -> bool:
        return open_clause(formula) is not None

    def can_resolve(self, first: Sentence, second: Sentence) -> bool:
        signs = {(atom.name, sign) for atom, sign in open_clause(first) or ()}
        return any((atom.name, not sign) in signs for atom, sign in open_clause(second) or ())

    def clause_box(self, form: str) -> TextBox:
        return self.box(form)._replace(is_wide=True)

    def mentions(self, tokens: Tokens) -> bool:
        return super().mentions(tokens) or any(each.is_number for each in tokens)

    def read(self, tokens: Tokens, words: OwnWords) -> TypedProof:
        """If it is unreadable, the line at fault is named, and not `(negated query)` as a hedge."""
        try:
            return super().read(tokens, words)
        except Doubtful:
            self.read_first(words.cores(tokens, self.mentions))
            raise

    def starts_a_reason(self, text: Tokens, index: int) -> bool:
        """A side of an equation starts none, though it be a numeral."""
        inner = text.after(index, ("(", "[", "{"))
        if text.word(inner) in _OF_A_REASON:
            return not self.is_symbol(text[inner])
        if text.word(inner) == "r" and text.word(inner + 1).isdigit():
            return not self.is_symbol(text[inner])
        if text.word(inner + 1) in ("/", "←", "\\"):
            return True
        follows_clause = index > 0 and _ends_a_formula(text[index - 1])
        if follows_clause and (text.word(index) == "{" or self._binding_at(text, inner)):
            return inner > index or text.word(index - 1) not in ("v", "or", "not", "and")
        if {text.word(index - 1), text.word(inner + 1)} & {"=", "≠"}:
            return False
        return super().starts_a_reason(text, index)

    def reasoned(self, formula: Sentence, reason: Tokens) -> TypedLine:
        bindings, rest = [], []
        index = 0
        while index < len(reason):
            if self._binding_at(reason, index):
                left, sign, right = reason[index : index + 3]
                bindings.append(self._binding(left.typed, right.typed, sign.text != "→"))
                index += 3
            else:
                rest.append(reason[index])
                index += 1
        if not _SKOLEM.isdisjoint(reason.words):  # `Skolem constant c` or `c is a Skolem constant`
            names = {"is", "a", "new", *(name for name, _ in signature_of([formula]).functions)}
            rest = [each for each in rest if each.is_number or each.text.split("(")[0] not in names]
        line = super().reasoned(formula, Tokens(each for each in rest if each.text not in BOXES))
        return line._replace(unifier=frozenset(bindings))

    def _binding_at(self, text: Tokens, index: int) -> bool:
        sides, sign = text[index : index + 3][::2], text.word(index + 1)
        return (
            len(sides) == 2
            and (sign in _BINDING or (sign == ":" and self.is_variable(sides[0].text)))
            and all(each.is_word or each.is_number for each in sides)
            and sides[0].word not in _UNIFIER
            and not all(each.is_number for each in sides)
        )

    def _binding(self, left: str, right: str, may_turn: bool) -> Binding:
        return Binding(self._term(left), self._term(right), may_turn)

    def _term(self, text: str) -> Term:
        try:
            return self.respelt_term(parse_term(text, self.is_variable))
        except BadTerm:
            raise Unreadable(f"{quote(text)} is no term") from None

    def filled(self, filling: Filling, number: int) -> TypedLine:
        line = super().filled(filling, number)
        stated = filling.get("unifier", "") if isinstance(filling, dict) else ""
        reason = self.joined(tokens_of(str(stated)))
        return line._replace(unifier=self.reasoned(line.formula, reason).unifier)

    def line_of(self, number: int, record: dict[str, Json]) -> TypedLine:
        unifier = record.get("unifier") or {}
        if not isinstance(unifier, dict):
            raise Unreadable
        bindings = (self._binding(name, str(term), False) for name, term in unifier.items())
        return super().line_of(number, record)._replace(unifier=frozenset(bindings))


def _ends_a_formula(found: Token) -> bool:
    return found.is_word or found.is_number or found.text in (")", "]", "}", "⊥", *BOXES)
