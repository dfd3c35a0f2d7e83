"""A yes or a no, in the words of logic too."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.contract.forms import Form, YesOrNo, one_of
from generator.contract.notation import Unreadable, as_text
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Node
from generator.topics.logic.answers.clauses import normalised, read_formula
from generator.topics.logic.case import LogicCase
from generator.topics.logic.sentences.names import meant_symbol
from generator.topics.logic.sentences.tree import Sentence

_SUBJECT = r"(?:(?:it|(?:the )?(?:formula|sentence|knowledge base|kb|query)) (?:is )?|it's )?"

_VALID = "valid|(?:an? )?tautology|always true"
_NOT_VALID = "(?:not |in)valid|not a tautology"
_SATISFIABLE = "sat(?:isfiable)?|consistent"
_UNSATISFIABLE = "unsat(?:isfiable)?|not satisfiable|inconsistent|(?:an? )?contradict(?:ion|ory)"
_CONTINGENT = one_of(
    "neither(?: valid nor unsatisfiable)?|contingent",
    "satisfiable(?:,|,? but|,? and) not valid|not valid,? but satisfiable",
)
# What each word claims: whether the formula is valid, and whether it is satisfiable.
_CLAIMS = {
    _CONTINGENT: {"valid": False, "satisfiable": True},
    _VALID: {"valid": True, "satisfiable": True},
    _UNSATISFIABLE: {"valid": False, "satisfiable": False},
    _NOT_VALID: {"valid": False},
    _SATISFIABLE: {"satisfiable": True},
}
_BETWEEN_CLAIMS = r"[,;:.!()–—]| - |\b(?:but|and|so|because|since)\b"

_KB = "(?:(?:the )?(?:kb|knowledge base|formula|sentence)|it)"
_ENTAILS = r"entails|⊨|\|=|\\models"
_DOES_NOT_ENTAIL = r"does(?: not|n't) entail|⊭|\|/=|\|≠|\|!=|(?:[!/~¬]|\\?not ?)(?:⊨|\|=|\\models)"
_IS_ENTAILED = "(?:is )?entailed|follows"
_IS_NOT_ENTAILED = "(?:is not|isn't|not) entailed|does(?: not|n't) follow"
_THEN = r"(?:$|[.,;:!]| (?:because|since|as)\b| [-–—] |(?<=[\w)])(?<! v) \()"
_STATEMENTS = (
    rf"(?:{_KB} ?)?(?:(?P<no>{_DOES_NOT_ENTAIL})|{_ENTAILS}) ?(?P<query>.*?){_THEN}",
    rf"(?:(?P<query>[^,;:.]+?) )??(?:(?P<no>{_IS_NOT_ENTAILED})|{_IS_ENTAILED})"
    rf"(?: (?:by|from) {_KB})?{_THEN}",
)
_THE_QUERY = r"(?i)|it|it's|(?:the )?(?:query|formula|sentence|kb)|α|\\?alpha"


def _refuse_two_answers(form: YesOrNo, node: Node, verdict: bool) -> None:
    *earlier, last = re.split("[,;]", as_text(node).lower())
    if earlier and re.fullmatch(form.no if verdict else form.yes, last.strip(" .")):
        raise Unreadable("it gives more than one answer")


class Claims(NamedTuple):
    """None where an answer does not say."""

    valid: bool | None = None
    satisfiable: bool | None = None


class Classification(Form[Claims]):
    """The answer to `valid` or `satisfiable`. What it claims of the other must be true too."""

    def __init__(self, ask: str, case: LogicCase) -> None:
        self.ask = ask
        self.case = case
        self.yes_or_no = YesOrNo(ask)
        self.yes_or_no.yes = one_of(self.yes_or_no.yes, self._words_for(True))
        self.yes_or_no.no = one_of(self.yes_or_no.no, self._words_for(False))

    def _words_for(self, verdict: bool) -> str:
        saying_so = [words for words, claims in _CLAIMS.items() if claims.get(self.ask) is verdict]
        return _SUBJECT + one_of(*saying_so)

    def read(self, node: Node) -> Claims:
        verdict = self.yes_or_no.read(node)
        _refuse_two_answers(self.yes_or_no, node, verdict)
        claims = {self.ask: verdict}
        for more in _opening_claims(as_text(node).lower()):
            if more.get(self.ask, verdict) == verdict:
                claims |= more
        return Claims(**claims)

    def same(self, theirs: Claims, right: Claims) -> bool:
        if theirs.valid is not None and theirs.valid != self.case.is_valid:
            return False
        return theirs.satisfiable is None or theirs.satisfiable == self.case.is_satisfiable


def _opening_claims(text: str) -> Iterator[dict[str, bool]]:
    """Those before any reason, which may well speak of another formula."""
    for piece in map(str.strip, re.split(_BETWEEN_CLAIMS, text)):
        said = [words for words in _CLAIMS if re.fullmatch(_SUBJECT + one_of(words), piece)]
        if said:
            yield _CLAIMS[said[0]]
        elif not re.fullmatch("|yes|no|true|false|[yntf]", piece):
            return


class Entailment(YesOrNo):
    """It may name the query. Of another formula, such as its negation, it is no answer."""

    def __init__(self, query: Sentence | None, symbols: Sequence[str]) -> None:
        super().__init__("entails")
        self.query = query
        self.symbols = symbols
        self.yes = one_of(self.yes, _SUBJECT + one_of(_IS_ENTAILED))
        self.no = one_of(self.no, _SUBJECT + one_of(_IS_NOT_ENTAILED))

    def read(self, node: Node) -> bool:
        try:
            verdict = super().read(node)
        except Unreadable:
            verdict = self._stated(" ".join(normalised(as_text(node), self.symbols).split()))
        _refuse_two_answers(self, node, verdict)
        return verdict

    def _stated(self, text: str) -> bool:
        for statement in _STATEMENTS:
            if found := re.match(statement, text, re.IGNORECASE):
                named = found["query"] or ""
                if not self._is_query(named):
                    raise Unreadable(f"{quote(named)} is not the query")
                return not found["no"]
        raise Unreadable

    def _is_query(self, named: str) -> bool:
        """A letter that is no symbol can only be a name for it."""
        is_letter = len(named) == 1 and named.isalpha() and not meant_symbol(named, self.symbols)
        if is_letter or re.fullmatch(_THE_QUERY, named):
            return True
        return read_formula(named, self.symbols) == self.query
