"""Finding the factors in an answer, among their formulas, tables and remarks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.contract.forms import groups, one_of
from generator.contract.forms.abbreviations import abbreviations
from generator.contract.forms.written import plain_spelling
from generator.contract.notation import Unreadable, as_text
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.probability.answers.names import term_named, value_named
from generator.topics.probability.answers.rows import Setting, header_of, in_turn, read_rows
from generator.topics.probability.net import Event, Net
from generator.topics.probability.queries import Misread

_NAME = (
    r"(?<!\w)(?P<name>(?:[^\W\dP]|tau|phi|psi|factor)(?:_?\{?\d+\}?|_\{?\w+\}?|[₀-₉]+|[A-Z])?'*)"
)
_ARGUMENTS = r" ?[(\[](?P<inside>[^][()]*)[)\]]"
_ANY_FACTOR = r"[^\W\d][\w{}']{0,20} ?\([^()]*\)"
_SIGMA = r"(?:[∑Σ]|\\?\b[sS]um(?![a-z])(?! out)(?: over)?) ?(?:_?\{[^{}]*\}|_?\(\w+\)|_?\w+?\b)?"
# `∑_A P(A | B) · f1(A)`, or a product with no sum.
_FORMULA = one_of(
    rf"{_SIGMA} ?[(\[]?(?: ?[·*×x]? ?{_ANY_FACTOR})+[)\]]?",
    rf"(?<==) ?{_ANY_FACTOR}(?: ?[·*×x]? ?{_ANY_FACTOR})+",
)
# What a line says of factors that are not new.
_OLD_FACTORS = (
    r"(?im)\b(?:(?:that )?leaves|(?:factors )?left|remaining|start with|initial factors|multiply)\b"
    rf"[\w :]{{0,40}}?(?:(?:[ ,·*×=]|and)*{_ANY_FACTOR})+"
)
# `Step 1:`, `2.` or `Sum out A:`, which lead to the next factor.
_LEAD = one_of(
    r"(?i:\bstep \d+\W)",
    r"(?m:^ *\d+[.)] )",
    r"(?i:\b(?:sum(?:ming)? out|eliminat\w+|marginali[sz]\w+)(?: out)? \w+(?: gives)?)",
)
# The `A:` of `A: f1(B)`, and at the start of a line also the `2 | A |` of a worksheet's table.
_LABEL = r"\b[^\W\d]\w* ?[:→] *$"
_LINE_LABEL = rf"^\W*(?:\d+[ |]+)?(?:[^\W\d]\w*\W*)?$|{_LABEL}"
_TABLE_SIZE = r"(?i)(?:a table of )?[\d,]+ (?:rows?|entries)"
_BRACKETED = r"[(\[{]([^][(){}]*)[)\]}]"
_NO_VARIABLES = ("", "∅", "-", "none")


class TypedFactor(NamedTuple):
    """A factor as someone gave it. Its numbers are still text, and there may be none."""

    scope: frozenset[str]
    rows: tuple[tuple[Setting, str], ...] = ()
    eliminated: str | None = None


class _Head(NamedTuple):
    """A factor's name with its variables, and all the text that goes with it."""

    name: str
    columns: list[str]
    body: list[str]


class FactorReader:
    """Evidence among a factor's variables, as in `f1(+j, m | B)`, is passed over."""

    def __init__(self, net: Net, evidence: Event, with_tables: bool) -> None:
        self.net = net
        self.evidence = evidence
        self.with_tables = with_tables
        self.short = abbreviations(net.names)

    def read(self, node: Node) -> list[TypedFactor]:
        records = node.items if isinstance(node, Items) else [node]
        if all(isinstance(record, Pairs) and record.get("variables") for record in records):
            return [self._record(record) for record in records if isinstance(record, Pairs)]
        text = re.sub(r"[ \t]+", " ", plain_spelling(_lines(node)))
        for aside in (_OLD_FACTORS, _FORMULA, _LEAD, _TABLE_SIZE):
            text = re.sub(aside, " ", text)
        heads = self._heads(text, _NAME) or self._heads(text, r"\b(?P<name>P)")
        if not heads and isinstance(node, Pairs):
            return [self._keyed_scope(key.text, as_text(value)) for key, value in node.entries()]
        if not heads:
            return [TypedFactor(frozenset(self._variables(scope))) for scope in self._scopes(node)]
        return [self._factor(head.columns, "".join(head.body)) for head in heads]

    def _scopes(self, node: Node) -> list[str]:
        """In `ABD, AD, A` the commas part the factors, since nothing parts the variables."""
        scopes = _bare_scopes(node)
        pieces = scopes[0].split(",") if len(scopes) == 1 else []
        return pieces if any(len(list(self._terms(piece))) > 1 for piece in pieces) else scopes

    def _factor(self, columns: list[str], body: str) -> TypedFactor:
        rows = read_rows(body, self.net, columns, self.evidence) if self.with_tables else []
        return TypedFactor(frozenset(columns), tuple(rows))

    def _keyed_scope(self, key: str, scope: str) -> TypedFactor:
        """`A: [B, E]`, whose key may be the variable that is summed out."""
        variables = frozenset(self._variables(scope.strip("[]{}()")))
        return TypedFactor(variables, eliminated=key if key in self.net else None)

    def _record(self, record: Pairs) -> TypedFactor:
        """As `solve --json` has it."""
        variables, values, eliminated = map(record.get, ("variables", "values", "eliminated"))
        columns = self._variables(as_text(variables).strip("[]")) if variables else []
        if isinstance(values, Items):
            rows = in_turn([as_text(item) for item in values.items], self.net, columns)
            factor = TypedFactor(frozenset(columns), tuple(rows))
        else:
            factor = self._factor(columns, _lines(values) if values else "")
        if eliminated:
            return factor._replace(eliminated=self._variable(as_text(eliminated)))
        return factor

    def _variable(self, typed: str) -> str:
        try:
            return term_named(typed, self.net)[0]
        except Misread:
            raise Unreadable(f"{quote(typed)} is not a variable of this net") from None

    def _variables(self, inside: str) -> list[str]:
        if inside.strip().lower() in _NO_VARIABLES:
            return []
        names = (self._variable(term) for term in self._terms(inside))
        return [name for name in dict.fromkeys(names) if name not in self.evidence]

    def _terms(self, inside: str) -> Iterator[str]:
        """`B, E`, `B E` and `BE` have two."""
        for piece in re.split(r"[,;|∣]| and ", re.sub(" ?= ?", "=", inside)):
            words = [piece.strip()] if piece.strip() in self.net else piece.split()
            for word in words:
                is_name = word in self.net or word.lower() in self.short
                is_run_together = not is_name and all(map(self._is_initial, word))
                yield from word if is_run_together else [word]

    def _is_initial(self, letter: str) -> bool:
        return letter in self.net or (letter.isupper() and letter.lower() in self.short)

    def _heads(self, text: str, name: str) -> list[_Head]:
        """A name that comes again labels a row, or heads a column, of the same factor."""
        heads: list[_Head] = []
        for line in text.split("\n"):
            start = 0
            for found in re.finditer(name + _ARGUMENTS, line):
                if any(self._continues(head, found) for head in heads):
                    continue
                columns = self._variables(found["inside"])
                before = line[start : found.start()]
                head = _Head(found["name"], columns, [])
                if header_of(before, self.net, columns) and before.count("|") + before.count(" "):
                    head.body.append(f"{before}\n")
                elif heads:
                    heads[-1].body.append(re.sub(_LABEL if start else _LINE_LABEL, "", before))
                heads.append(head)
                start = found.start() if self._is_a_row(head, found) else found.end()
            if heads:
                heads[-1].body.append(f"{line[start:]}\n")
        return heads

    def _continues(self, head: _Head, found: re.Match[str]) -> bool:
        if found["name"] != head.name:
            return False
        if self._is_a_row(head, found):
            return True
        is_numbered = len(head.name) > 1
        return is_numbered and set(self._variables(found["inside"])) == set(head.columns)

    def _is_a_row(self, head: _Head, found: re.Match[str]) -> bool:
        """Whether it is such as `f1(b, ¬e) = 0.2` or `f1(T, F) = 0.2`, for this factor."""
        rest = found.string[found.end() :]
        if not head.columns or not re.match(r" ?[=≈:]? ?\(*\.?\d", rest):
            return False
        terms = list(self._terms(found["inside"]))
        with suppress(Misread, Unreadable):
            if len(terms) == len(head.columns):
                for term, name in zip(terms, head.columns, strict=True):
                    value_named(term, self.net[name])
                return terms != head.columns or not re.match(r"[^,;]*[,;] ?\.?\d", rest)
        if any(term in head.columns for term in terms):
            return False
        return set(self._variables(found["inside"])) == set(head.columns)


def _lines(node: Node) -> str:
    """An item or an entry on each line. YAML cuts `[f1(B, E)]` at its comma, which is put back."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Pairs):
        return "\n".join(f"{key.text}: {_entry(value)}" for key, value in node.entries())
    text = ""
    for item in node.items:
        is_cut = text.count("(") > text.count(")")
        text += (", " if is_cut else "\n") + _entry(item)
    return text


def _entry(node: Node) -> str:
    return _lines(node) if isinstance(node, Pairs) else as_text(node)


def _bare_scopes(node: Node) -> list[str]:
    """`{B, E}, {B}`, `B, E; B` or `A: B, E`, with no name for a factor."""
    if bracketed := re.findall(_BRACKETED, as_text(node).removeprefix("[")):
        return bracketed
    return [as_text(group).rpartition(":")[2] for group in groups(node)]
