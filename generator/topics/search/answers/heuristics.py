"""Reading answers about heuristics: true costs, a range of values, and pairs that dominate."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product

from generator.contract import forms
from generator.contract.forms import Form, Numeral, credit, numeral, one_of
from generator.contract.forms.nothing import read_or_none
from generator.contract.notation import NUMBER, Unreadable, Vocabulary, as_text
from generator.core.numbers import INFINITY
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs
from generator.topics.search.answers.mazes import costs_by_cell, rows_of_costs
from generator.topics.search.problem import SearchProblem, State

Costs = frozenset[tuple[str, Numeral]]  # by the states' labels

_VALUE = one_of(NUMBER, r"\+?(?:∞|\.?(?i:infinity|inf)\b)")
_NO_PATH = r"(?i)\b(?:infinite|unreachable|no path|none)\b"
# The `h*(A)` of `h*(A) = 3`.
_COST_OF = r"\b(?:h|cost) ?[*∗]? ?\(((?:[^()]|\([^()]*\))*)\)"
# The `: 3` of `A: 3`. Where there are colons, the `=` of `x = 1: 3` is part of a state.
_AFTER_COLON, _AFTER_EQUALS = (rf"{sign} ?({_VALUE})" for sign in ":=")
# The `1 + 8 =` of `S = 1 + 8 = 9`, as the key's table has it.
_SUM_BEFORE_COST = rf"{NUMBER}(?: ?\+ ?{NUMBER})+ ?= ?"
# `A 3`, `A(3)` or `A, 3`.
_STATE_THEN_COST = rf"(.+?)[\s,(\[]+({_VALUE})[)\]]?"

_REASON = r"(?is),? \(?(?:because|since)\b.*"
_SIGNS = {"<=": "≤", ">=": "≥", "=<": "≤", "=>": "≥", "⩽": "≤", "⩾": "≥"}

_NO_VALUE = r"no (?:such |possible )?(?:value|range|number)s?\b.*|(?:the )?empty (?:set|range)"
_ANY_VALUE = r"(?:any|all|every)(?: non-?negative)?(?: value| number)?s?|anything"
# The opening of the key's own sentence, and words that add nothing to a range.
_PADDING = r"^.*\b(?:when|if|iff) |\b(?:any value|must be|is|inclusive)\b"
_RANGE_WORDS = {
    "at most|up to|no more than": "≤",
    "at least|no less than": "≥",
    "exactly|only": "=",
}
# With h for the unknown and no spaces. A sign that is `<`, `>` or round leaves its end out.
_LOW, _HIGH = f"(?P<low>{_VALUE})", f"(?P<high>{_VALUE})"
_RANGES = (
    rf"(?:h?(?:in|∈|=)|h)?(?P<low_sign>[\[(])?{_LOW}[,;]{_HIGH}(?P<high_sign>[\])])?",
    rf"h?=?(?:from|between)?{_LOW}(?:to|and|[-–]|\.\.\.?){_HIGH}",
    rf"{_LOW}(?P<low_sign>[≤<])h(?P<high_sign>[≤<]){_HIGH}",
    rf"{_HIGH}(?P<high_sign>[≥>])h(?P<low_sign>[≥>]){_LOW}",
    rf"h?(?P<low_sign>[≥>]){_LOW}(?:(?:,|and)h?(?P<high_sign>[≤<]){_HIGH})?",
    rf"h?(?P<high_sign>[≤<]){_HIGH}(?:(?:,|and)h?(?P<low_sign>[≥>]){_LOW})?",
    rf"{_LOW}(?:(?P<low_sign>[≤<])h|ormore)",
    rf"h?=?(?P<low>(?P<high>{_VALUE}))",
)

_HEURISTIC_FILLER = ("and", "both", "each", "also", "yes", "the", "distance", "tiles")
_BETWEEN_CLAUSES = r"(?i)[;\n]|\. |,? \b(?:but|while|whereas)\b"
# What says that some pairs do not hold. It adds nothing, since only those that do are listed.
_DENIAL = "(?i)" + one_of(
    r"\(?\b(?:neither|none|no (?:heuristic|one|pair|dominance|other))\b.*",
    # `h2 and h3 are incomparable`
    r"\(?(?:\b[\w*]+(?:,| and) )?\b[\w*]+ (?:are|is) (?:incomparable|not comparable)\b[^,]*",
    # `h2 does not dominate h3`
    r"\(?(?:\b[\w*]+ and (?=[\w*]+ do\b))?\b[\w*]+ do(?:es)?(?: not|n['’]t) dominate\b[^,]*",
    r"^(?:they are )?incomparable$",
)
_RELATION_WORDS = {
    r"(?:is )?dominated by": "≤",
    r"dominates?(?: over)?": "≥",
    r"equals|is equal to": "=",
}
_RELATION = "([≥>≤<=])"


def _plain_text(node: Node) -> str:
    """Without a reason or a full stop, with `ℎ₁` as `h1` and `<=` as `≤`."""
    text = unicodedata.normalize("NFKC", re.sub(_REASON, "", as_text(node))).rstrip(". ")
    for typed, sign in _SIGNS.items():
        text = text.replace(typed, sign)
    return text


def _with_signs(text: str, signs: dict[str, str]) -> str:
    for words, sign in signs.items():
        text = re.sub(rf"(?i)\b(?:{words})\b", sign, text)
    return text


class CostTable(forms.ByKey[str, Numeral]):
    """A cost for each state. The goals among those `asked` may be left out."""

    def __init__(self, problem: SearchProblem, asked: Collection[State]) -> None:
        self.problem = problem
        self.asked = asked
        self.goals = {problem.label(state): Numeral(0) for state in asked if problem.is_goal(state)}
        super().__init__(self.costs, Numeral.stands_for, given=self.goals.items())

    def costs(self, node: Node) -> Costs:
        if self.problem.states_in_rows() and (rows := rows_of_costs(node)):
            found = costs_by_cell(self.problem, rows, self.asked)
            return frozenset(found.items())
        costs: dict[str, Numeral] = {}
        for typed, cost in _cost_entries(node):
            for state in self.states(typed):
                if costs.setdefault(state, cost) != cost:
                    raise Unreadable(f"it gives {quote(state)} two costs")
        if not costs:
            raise Unreadable
        return frozenset((self.goals | costs).items())

    def states(self, typed: str) -> list[str]:
        """Several may share one cost, as in `A, B = 3`."""
        inside = re.fullmatch(_COST_OF, typed.replace("ℎ", "h"))
        return self.problem.states_in(inside[1] if inside else typed)


def _cost_entries(node: Node) -> Iterator[tuple[str, Numeral]]:
    """Each state as it was typed, with its cost."""
    if isinstance(node, Pairs) and all(as_text(value) for _, value in node.entries()):
        for key, value in node.entries():
            is_endless = re.fullmatch(_NO_PATH, as_text(value))
            yield key.text, Numeral(INFINITY) if is_endless else forms.NUMBER.read(value)
    elif isinstance(node, Pairs):
        # YAML takes each `A = 3` between braces for a key.
        yield from _costs_in(", ".join(key.text for key, _ in node.entries()))
    elif isinstance(node, Items):
        for item in node.items:
            yield from _cost_entries(item)
    else:
        yield from _costs_in(node.text)


def _costs_in(text: str) -> Iterator[tuple[str, Numeral]]:
    text = re.sub(_NO_PATH, "∞", text.replace("\xa0", " ")).strip().rstrip(".")
    text = without_brackets(re.sub(_SUM_BEFORE_COST, "", text.removeprefix("The true costs are ")))
    *pieces, rest = re.split(_AFTER_COLON if ":" in text else _AFTER_EQUALS, text)
    if pieces and rest.strip(",; \n"):
        raise Unreadable
    for state, cost in zip(pieces[::2], pieces[1::2], strict=True):
        yield state.strip(",; \n").removeprefix("and "), numeral(cost)
    if pieces:
        return
    entries = split_outside_brackets(text)
    is_one_entry = len(entries) == 2 and re.fullmatch(_VALUE, entries[1])
    for entry in [text] if is_one_entry else entries:
        match = re.fullmatch(_STATE_THEN_COST, without_brackets(entry))
        if not match:
            raise Unreadable
        yield match[1], numeral(match[2])


class Interval(NamedTuple):
    """A range as it was typed. It `is_open` if it leaves out a finite end."""

    low: Numeral
    high: Numeral
    is_open: bool = False


class ValueRange(Form[Interval | None]):
    """The values of h at the node `unknown`, or that there are none."""

    def __init__(self, unknown: str) -> None:
        self.unknown = unicodedata.normalize("NFKC", unknown).lower()

    def read(self, node: Node) -> Interval | None:
        return read_or_none(node, self.interval)

    def interval(self, node: Node) -> Interval | None:
        text = " ".join(_plain_text(node).lower().split())
        if re.fullmatch(_NO_VALUE, text):
            return None
        if re.fullmatch(_ANY_VALUE, text):
            return Interval(Numeral(0), Numeral(INFINITY))
        name = re.escape(self.unknown)
        text = re.sub(rf"h\w* ?\( ?{name} ?\)|\bh_?{name}\b|\b(?=[^\W\d])(?:{name}|x)\b", "h", text)
        text = _with_signs(re.sub(_PADDING, "", text), _RANGE_WORDS).replace(" ", "").rstrip(",")
        for pattern in _RANGES:
            if match := re.fullmatch(pattern, text):
                return _interval(match.groupdict(""))
        raise Unreadable

    def same(self, theirs: Interval | None, right: Interval | None) -> bool:
        if theirs is None or right is None:
            return theirs is right
        ends_agree = theirs.low.stands_for(right.low) and theirs.high.stands_for(right.high)
        return ends_agree and not theirs.is_open


def _interval(typed: dict[str, str]) -> Interval:
    low, high = numeral(typed.get("low") or "0"), numeral(typed.get("high") or "inf")
    omits_low = typed.get("low_sign") in ("<", ">", "(")
    omits_high = typed.get("high_sign") in ("<", ">", ")") and high.value != INFINITY
    return Interval(low, high, omits_low or omits_high)


class DominantPairs(Form[frozenset[tuple[str, str]]]):
    """Pairs of heuristics, the dominant one first. One may be called by its formula."""

    def __init__(self, names: Sequence[str], formulas: Mapping[str, str]) -> None:
        self.names = names
        spellings = [(unicodedata.normalize("NFKC", name), name) for name in names]
        spellings += [(formula, name) for name, formula in formulas.items()]
        self.vocabulary = Vocabulary(spellings, _HEURISTIC_FILLER)

    def read(self, node: Node) -> frozenset[tuple[str, str]]:
        return frozenset(read_or_none(node, self.pairs) or ())

    def credit(
        self, theirs: frozenset[tuple[str, str]], right: frozenset[tuple[str, str]]
    ) -> Fraction:
        return credit.of_set(theirs, right, candidates=len(self.names) * (len(self.names) - 1))

    def pairs(self, node: Node) -> list[tuple[str, str]]:
        if isinstance(node, Pairs):
            entries = [(key.text, as_text(value)) for key, value in node.entries()]
            return [pair for upper, lower in entries for pair in self.stated(f"{upper} ≥ {lower}")]
        clauses = re.split(_BETWEEN_CLAUSES, _plain_text(node))
        claims = (re.sub(_DENIAL, "", clause).strip(",. ") for clause in clauses)
        text = "; ".join(claim for claim in claims if claim and claim.lower() != "no")
        if not text:
            return []
        text = _with_signs(without_brackets(text), _RELATION_WORDS)
        if not re.search(_RELATION, text.rstrip("≥")):
            return self.listed(self.named(text))
        return [pair for claim in _claims(text) for pair in self.stated(claim)]

    def named(self, text: str) -> list[str]:
        names = self.vocabulary.read(re.sub(r"[()\[\]]", " ", text.replace("(n)", "")))
        for name in names:
            if name not in self.names:
                raise Unreadable(f"{quote(name)} is none of the heuristics")
        return names

    def listed(self, names: list[str]) -> list[tuple[str, str]]:
        """Names two by two. A lone one dominates all the others."""
        if len(names) == 1:
            return [(names[0], other) for other in self.names if other != names[0]]
        if len(names) % 2:
            raise Unreadable
        return list(zip(names[::2], names[1::2], strict=True))

    def stated(self, claim: str) -> Iterator[tuple[str, str]]:
        """All that follows from a chain such as `h3 ≥ h2 = h1`."""
        pieces = re.split(_RELATION, claim)
        sides, signs = [self.named(side) for side in pieces[::2]], pieces[1::2]
        for left, right in combinations(range(len(sides)), 2):
            between = set(signs[left:right])
            if between <= set("≥>="):
                yield from product(sides[left], sides[right])
            if between <= set("≤<="):
                yield from product(sides[right], sides[left])


def _claims(text: str) -> list[str]:
    """`a ≥ b and c, b ≥ c` has two: a piece with no sign belongs to the claim beside it."""
    claims = []
    for line in re.split(r"[;\n]|\. ", text):
        claim = ""
        for piece in re.split(r",| and ", line):
            if re.search(_RELATION, piece) and re.search(_RELATION, claim):
                claims.append(claim)
                claim = ""
            claim += f" {piece}"
        claims.append(claim)
    return [claim for claim in claims if claim.strip()]
