"""The ways to type a sum of products of chances, such as `α P(B) Σ_a P(a | B) P(j | a)`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from fractions import Fraction

from generator.answers.chance_sums import (
    ALPHA,
    ChanceSum,
    Mention,
    chance_of,
    constant,
    inverse,
    joined,
    summed,
)
from generator.answers.events import TRUTHS, Variables
from generator.answers.tokens import BRACKETS, LINE_ENDS, Token, Tokens, token
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.words import quote

MOST_NESTED_SUMS = 50
CHANCE_SIGNS = ("p", "pr", "prob")
NORMALISERS = {"α": ALPHA, "alpha": ALPHA, "η": ALPHA, "eta": ALPHA, "z": inverse(ALPHA)}

_TIMES = ("*", "x", "times", ".")
_OVER = ("/", "÷")
_PRIMES = ("'", "′")
_SUM = r"Σ|(?:[Ss]um|SUM|[Ss]igma)(?![a-z])"
_RUN_TOGETHER = rf"(α|^alpha|(?<![A-Za-z])(?:{_SUM})|Σ)"
_BEFORE_AN_INDEX = ("_", "limits", "limits_", "over", "all")
_NUMBER = r"\d{0,20}\.?\d{1,20}"
_DENIAL = r"(?i)no?|f|false|0|off|neg(ative)?|absent|[-~¬].*"  # as one of a variable's own values
_TRUE, _FALSE = TRUTHS


def _set_apart(tokens: Tokens) -> Tokens:
    """With `αΣ_aP(` as `α ∑ _a P (`, and no backslashes or line ends. Chances stay as they are."""
    found: list[Token] = []
    index = 0
    while index < len(tokens):
        each, end = tokens[index], tokens.group_end(index + 1)
        inside = tokens[index + 2 : end - 1] if end else Tokens()
        glued = re.fullmatch(r"(.*[^_])(Pr?)", each.text)
        is_glued = glued and inside and not inside.has(BRACKETS)
        text, sign = glued.groups() if glued and is_glued else (each.text, "")
        if end and each.word in CHANCE_SIGNS and found[-1:] != [token("∑")]:
            text, sign = "", each.text
        if tokens.word(index - 1) == "(" and tokens.word(index + 1) == ")":
            found.append(each)  # a name, even if it is `Sum`
            text = ""
        for piece in re.split(_RUN_TOGETHER, text.removeprefix("limits")):
            if piece and piece not in ("\\", *LINE_ENDS):
                found.append(token("∑" if re.fullmatch(_SUM, piece) else piece))
        found += [token(sign), *tokens[index + 1 : end]] if sign else []
        index = end if sign else index + 1
    return Tokens(found)


class ChanceParser:
    """Reads one side of an equation. A sum reaches to the end of its product.

    The query leaves the variables in `free` open, and gives values to those that are `known`.
    """

    def __init__(
        self, variables: Variables, free: Collection[str], known: Mapping[str, str], side: Tokens
    ) -> None:
        self.variables = variables
        self.free = free
        self.known = known
        self.tokens = _set_apart(side)
        self.at = 0
        self.bound: list[Mention] = []
        self.spelt: dict[Mention, str] = {}  # how the last sum over each has it
        self.unbound: list[Mention] = []  # each letter that has been met outside its sums
        terms = (variables.term_at(side, index) for index in range(len(side)))
        self.denied = {term[0][0] for term in terms if term and term[0][1] == _FALSE}

    def whole(self) -> ChanceSum:
        found = self._terms()
        if self.at < len(self.tokens):
            raise self.tokens[self.at :].meaningless()
        return found

    @property
    def _next(self) -> str:
        return self.tokens.word(self.at)

    def _take(self, *words: str) -> bool:
        is_there = self._next in words
        self.at += is_there
        return is_there

    def _terms(self) -> ChanceSum:
        terms: list[ChanceSum] = []
        ended: set[Mention] = set()
        while not terms or self._next in ("+", "-"):
            sign = [constant(-1)] if self._next == "-" else []
            self._take("+", "-")
            met, letters = len(self.unbound), list[Mention]()
            terms.append(joined("*", [*sign, self._product(letters)]))
            if ended.intersection(self.unbound[met:]):
                raise Doubtful("it is not clear whether a sum reaches past a `+` or a `-`")
            ended.update(letters)
        return joined("+", terms)

    def _has_factor(self) -> bool:
        starts = ("∑", "frac", "dfrac", *BRACKETS, *CHANCE_SIGNS, *NORMALISERS, *_TIMES)
        return self._next in starts or bool(re.fullmatch(_NUMBER, self._next))

    def _product(self, letters: list[Mention]) -> ChanceSum:
        """It adds to `letters` those of its sums that no bracket ends."""
        factors = [self._factor(letters)]
        while self._has_factor() or self._next in _OVER:
            if self._take(*_OVER):
                factors.append(inverse(self._divisor(letters, factors == [constant(1)])))
            else:
                self._take(*_TIMES)
                factors.append(self._factor(letters))
        return joined("*", factors)

    def _divisor(self, letters: list[Mention], is_of_one: bool) -> ChanceSum:
        first = self._next
        if first == "∑":
            divisor = self._sum(letters, is_divisor=True)
            is_unclear = is_of_one
        else:
            divisor = self._factor(letters)
            goes_on = self._has_factor() and self._next not in _TIMES
            is_unclear = first in CHANCE_SIGNS and goes_on and not is_of_one
        if is_unclear:
            raise Doubtful("it is not clear how much stands under a `/`")
        return divisor

    def _factor(self, letters: list[Mention]) -> ChanceSum:
        word = self._next
        if word == "∑":
            return self._sum(letters)
        if word in BRACKETS:
            return self._group()
        if self._take("frac", "dfrac"):
            return joined("*", [self._group(), inverse(self._group())])
        if self._take("normalize", "normalise"):
            return joined("*", [ALPHA, self._group()])
        if self._take(*NORMALISERS):
            return NORMALISERS[word]
        if re.fullmatch(_NUMBER, word) and self._take(word):
            return constant(Fraction(word))
        end = self.tokens.group_end(self.at + 1)
        if word not in CHANCE_SIGNS or not end:
            raise self.tokens[self.at :].meaningless()
        inside, self.at = self.tokens[self.at + 2 : end - 1], end
        asked, *given = inside.cut(("|", "given"))
        if len(given) > 1:
            raise inside.meaningless()
        return chance_of(self._mentions(asked), self._mentions(given[0]) if given else ())

    def _group(self) -> ChanceSum:
        end = self.tokens.group_end(self.at)
        if not end:
            raise Unreadable("its brackets do not match")
        self.at += 1
        found = self._terms()
        if self.at != end - 1:
            raise self.tokens[self.at :].meaningless()
        self.at = end
        return found

    def _sum(self, letters: list[Mention], is_divisor: bool = False) -> ChanceSum:
        own = self._index()
        self.bound += own
        if len(self.bound) > MOST_NESTED_SUMS:
            raise Doubtful(f"it nests more than {MOST_NESTED_SUMS} sums")
        bracket_end = self.tokens.group_end(self.at)
        body = self._product(letters)
        is_of_query = any(each.variable in (*self.free, *self.known) for each in own)
        if 0 < bracket_end < self.at and (is_divisor or is_of_query):
            raise Doubtful("it is not clear whether a sum ends with its bracket")
        del self.bound[-len(own) :]
        letters += own
        return summed(own, body)

    def _index(self) -> list[Mention]:
        """The letters of `∑_a_b`, `∑_{a, b' ∈ B}` or `∑ over A and B of`."""
        self.at = self.tokens.after(self.at + 1, _BEFORE_AN_INDEX)
        end = self.tokens.group_end(self.at)
        self.at += bool(end)
        found: list[Mention] = []
        while (end or not found or self._next not in ("of", "alpha")) and (
            names := self._index_names()
        ):
            start, self.at = self.at, self.tokens.after(self.at, _PRIMES)
            for position, (text, name) in enumerate(names, 1):
                primes = self.at - start if position == len(names) else 0
                letter = Mention(name, primes=primes)
                taken = [*self.bound, *found, *map(Mention, (*self.free, *self.known))]
                while letter in taken and self._is_dummy(text):
                    letter = Mention(name, primes=letter.primes + 1)
                self.spelt[letter] = text + "'" * primes
                found.append(letter)
            if self._take("∈", "in"):
                self._skip_domain(found[-1].variable)
            self._take(",", "and")
        if not found or (end and self.at != end - 1):
            raise Unreadable("it is not clear what a sum is over")
        self.at = self.tokens.after(end or self.at, ("of", ":"))
        return found

    def _index_names(self) -> list[tuple[str, str]]:
        """Each as it is typed, and its variable."""
        is_chance = self._next in CHANCE_SIGNS and self.tokens.group_end(self.at + 1)
        if not self._next or (is_chance and self.tokens.word(self.at - 1) != "∑"):
            return []
        if found := self._name_at(self.tokens, self.at):
            typed, self.at = self.tokens[self.at : found[1]].source, found[1]
            return [(typed.lstrip("_"), found[0])]
        text = self.tokens[self.at].text
        for pattern in (r"[^_]+(?:_\d+)?", r"[^\W\d_]\d*"):  # `a_b`, and then `ab`
            pieces = [(each, self._variable_of(each)) for each in re.findall(pattern, text)]
            if pieces and all(name for _, name in pieces):
                self.at += 1
                return pieces
        return []

    def _is_dummy(self, text: str) -> bool:
        return len(text) == 1 and not self._name_at(Tokens([token(text)]), 0)

    def _variable_of(self, text: str) -> str:
        """The one that it names, or else the next to be set to it: B, in `∑_x P(B = x)`."""
        if not self._is_dummy(text):
            found = self._name_at(Tokens([token(text)]), 0)
            return found[0] if found else ""
        for index in range(self.at, len(self.tokens)):
            found = self._name_at(self.tokens, index)
            if found and [t.text for t in self.tokens[found[1] : found[1] + 2]] == ["=", text]:
                return found[0]
        return ""

    def _skip_domain(self, name: str) -> None:
        """The variable itself, or all its values in brackets."""
        end = self.tokens.group_end(self.at)
        listed = self.tokens[self.at + 1 : end - 1].pieces((",",)) if end else []
        values = (
            self.variables.value_names[name].at(each, 0) if len(each) == 1 else None
            for each in listed
        )
        terms = (self.variables.event_in(each) or {} for each in listed)
        named = {each[0] for each in values if each} | {each.get(name) for each in terms}
        whole = self._name_at(self.tokens, self.at)
        if whole and whole[0] == name:
            end = whole[1]
        elif not named.issuperset(self.variables.values[name]):
            raise Unreadable("it is not clear what a sum is over")
        self.at = end

    def _name_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """Here `a` is no article, and may stand for Alarm."""
        found = self.variables.names.at(tokens, index)
        if not found and tokens.word(index) in ("a", "i"):
            found = self.variables.names.at(Tokens([token(tokens[index].text.upper())]), 0)
            return found and (found[0], index + 1)
        return found

    def _mentions(self, tokens: Tokens) -> list[Mention]:
        return [self._mention(each) for each in tokens.cut((",", "&", "and", "^"))]

    def _mention(self, tokens: Tokens) -> Mention:
        """`a`, `A`, `a'` and `A = a` are letters. `+a`, `¬a`, `A = true` and `rain` are values."""
        event = self.variables.event_in(tokens) or {}
        typed = tokens.without_last(_PRIMES)
        sides = typed.cut(("=",))
        names = [self._name_at(side, 0) for side in sides]
        is_whole = all(name and name[1] == len(s) for name, s in zip(names, sides, strict=True))
        spelt = {name[0] for name in names if name} if is_whole else set()
        if letter := self._bound_letter(sides, len(tokens) - len(typed), len(spelt) == 1):
            return letter
        if len(event) == 1 and (len(spelt) != 1 or len(sides) > 1):
            return Mention(*event.popitem())
        if len(spelt) != 1:
            raise tokens.meaningless()
        name = spelt.pop()
        if event and event != {name: _TRUE}:
            raise Doubtful(f"{quote(tokens.source)} could be a variable or a value")
        return self._letter(Mention(name, primes=len(tokens) - len(typed)), sides[-1].source)

    def _bound_letter(self, sides: list[Tokens], primes: int, is_namesake: bool) -> Mention | None:
        """What a sum binds comes before a value that is spelt alike, as `t` and `f` are."""
        text, name = sides[-1].source, self._name_at(sides[0], 0)
        is_equation = name and len(sides) == 2 and name[1] == len(sides[0])
        if not (is_equation or (len(sides) == 1 and self._is_dummy(text))):
            return None
        for letter in reversed(self.bound):
            is_its_own = len(sides) == 1 or (name and name[0] == letter.variable)
            is_spelt = self.spelt[letter] == text + "'" * primes
            is_lowered = is_namesake and text.islower() and letter.primes == primes
            if is_its_own and is_spelt and is_equation and text in ("T", "F"):
                raise Doubtful(f"{quote(text)} could be a value, or the letter of a sum")
            if is_its_own and (is_spelt or is_lowered):
                return letter
            if is_spelt and text.islower():
                raise Doubtful(f"{quote(text)} could be a value, or the letter of a sum")
        if name and is_namesake:
            self.unbound.append(Mention(name[0], primes=primes))
        return None

    def _letter(self, letter: Mention, typed: str) -> Mention:
        """What it stands for: first what a sum gives it, then what the query does, or else true."""
        name = letter.variable
        if letter in self.bound:
            return letter
        self.unbound.append(letter)
        if letter.primes:
            raise Doubtful(f"no sum is over {quote(str(letter))}, and its prime could mean `not`")
        if tuple(self.variables.values[name]) != TRUTHS:
            if re.fullmatch(_DENIAL, self.known.get(name, "")):
                raise Doubtful(f"{quote(typed)} could be true, or false as in the query")
            return Mention(name, self.known.get(name, ""))
        is_lowered = typed.islower() and typed != name
        if name in self.free and not (is_lowered and name in self.denied):
            return letter
        if self.known.get(name) == _FALSE and not is_lowered:
            raise Doubtful(f"{quote(typed)} could be true, or false as in the query")
        return Mention(name, _TRUE)
