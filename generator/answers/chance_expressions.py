"""A query to a Bayes net, written in the entries of its tables."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product

from generator.answers.chance_notation import CHANCE_SIGNS, NORMALISERS, ChanceParser
from generator.answers.chance_sums import (
    ALPHA,
    ArbitraryTables,
    ChanceSum,
    Letters,
    Mention,
    chance_of,
    constant,
    is_multiple_of_alpha,
    is_same_chance,
    joined,
    summed,
    with_divisor,
    with_letters,
)
from generator.answers.events import TRUTHS, Variables
from generator.answers.shape import RIGHT, Json, Judgement, Shape, as_list, as_record, wrong_because
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.words import quote

_SEEDS = (1, 2)
_MOST_TOKENS = 5_000
_LINKS = ("=", "≈", "∝", "propto")
_NORMALISES = r"(is )?(just )?(an? |the )?normali[sz]\w+( constant| factor| term)?"
_OWN_LETTER = -1  # as `primes`, so that no sum binds it


class ChanceExpression(Shape[ChanceSum]):
    """It is right if it equals the right one whatever numbers the tables have.

    Left of the query's bar are the variables `asked`, of which `event` gives some a value.
    """

    form = "P(X) sum_y P(y | X) ..."
    words = "expression formula query"

    def __init__(
        self,
        variables: Variables,
        parents: Mapping[str, Sequence[str]],
        asked: Sequence[str],
        event: Mapping[str, str],
        evidence: Mapping[str, str],
    ) -> None:
        """`parents` has each variable that has a table."""
        self.variables = variables
        self.parents = parents
        self.asked = asked
        self.event = event
        self.evidence = evidence
        self.known = {**event, **evidence}
        self.free = [name for name in asked if name not in event]
        self.chance_of_evidence = chance_of(map(self._mention, evidence), ())

    @property
    def hint(self) -> str:
        return "entries such as P(X | y, ~z), with sum_y, +, /, brackets or alpha"

    def mentions(self, tokens: Tokens) -> bool:
        return bool(re.search(r"(?:P|Pr|\b[Pp]r?(?:ob)?) ?[(\[]", tokens.source))

    # Reading.

    def parse(self, tokens: Tokens) -> ChanceSum:
        """Of a chain, the last side counts, but for numbers or the query that it ends in."""
        if len(tokens) > _MOST_TOKENS:
            raise Doubtful(f"it has more than {_MOST_TOKENS:,} words and signs")
        first, *glosses = tokens.cut(("where", "with"))
        if len(glosses) == 1 and glosses[0].word(0) in CHANCE_SIGNS:
            defined, *meanings = map(self._side, glosses[0].cut(("=",)))
            if not meanings or not is_same_chance(defined, self.chance_of_evidence):
                raise glosses[0].meaningless()
            return with_divisor(self.parse(first.trimmed(SEPARATORS)), defined, meanings[-1])
        tokens = self._without_gloss(tokens)
        typed = [side.trimmed((*LINE_ENDS, "&", "\\")) for side in tokens.cut(_LINKS)]
        typed = typed[1:] if len(typed) > 1 and not typed[0] else typed
        while len(typed) > 1 and all(not each.is_word for each in typed[-1]) and typed[-1]:
            typed.pop()
        sides = list(map(self._side, typed))
        if len(sides) > 1 and sides[0].kind == "P" and not self._is_query(sides[0]):
            raise Unreadable(f"{quote(typed[0].source)} is not what is asked for")
        if len(sides) > 1 and self._is_query(sides[-1]) and self._stray(sides[-1]):
            sides.pop()
        found = sides[-1]
        if tokens.has(("∝", "propto")) and not found.has("α"):
            found = joined("*", [ALPHA, found])
        if found.has("α") and not is_multiple_of_alpha(found):
            raise Doubtful("its normalising constant does not multiply all of it once")
        return found

    def _side(self, tokens: Tokens) -> ChanceSum:
        return ChanceParser(self.variables, self.free, self.known, tokens).whole()

    def _without_gloss(self, tokens: Tokens) -> Tokens:
        """Without `where α normalises`, or `with Z = P(evidence)`."""
        first, *glosses = tokens.cut(("where", "with"))
        if len(glosses) != 1 or glosses[0].word(0) not in NORMALISERS:
            return tokens
        name, said = glosses[0].word(0), glosses[0][1:]
        if not re.fullmatch(_NORMALISES, said.source):
            lead = ["=", "p", "("] if name == "z" else ["=", "1", "/", "p", "("]
            is_evidence = self.variables.event_in(said[len(lead) : -1]) == self.evidence
            if said[: len(lead)].words != lead or not is_evidence:
                raise glosses[0].meaningless()
        return first.trimmed(SEPARATORS)

    def _mention(self, name: str) -> Mention:
        return Mention(name, self.known.get(name, ""))

    def _is_query(self, side: ChanceSum) -> bool:
        """A free variable may be true, as it is in the query of a probability."""
        asked = {
            Mention(each.variable)
            if each.variable in self.free and each.value == TRUTHS[0]
            else each
            for each in side.asked
        }
        return (
            side.kind == "P"
            and asked == set(map(self._mention, self.asked))
            and set(side.given) == set(map(self._mention, self.evidence))
        )

    def of_data(self, data: Json) -> ChanceSum:
        """The product of the `tables`, summed over the variables `summed`, and normalised."""
        record = as_record(data, "tables", "summed")
        tables, hidden = as_list(record.get("tables")), as_list(record.get("summed"))
        is_named = all(isinstance(name, str) and name in self.parents for name in tables + hidden)
        if not is_named or len(set(hidden)) < len(hidden):
            raise Unreadable
        whole = self._product(tables, hidden)
        return joined("*", [ALPHA, whole]) if self.evidence else whole

    def _product(self, tables: Sequence[str], hidden: Sequence[str]) -> ChanceSum:
        entries = [
            chance_of([self._mention(name)], map(self._mention, self.parents[name]))
            for name in tables
        ]
        return summed(list(map(Mention, hidden)), joined("*", entries))

    def write(self, value: ChanceSum) -> str:
        return str(value)

    def others(self, value: ChanceSum) -> Iterator[ChanceSum]:
        """Without its α, without its last factor, or with 1 added."""
        if len(value.factors) > 1 and value.factors[0] == ALPHA:
            yield joined("*", value.factors[1:])
        if len(value.factors) > 2:
            yield joined("*", value.factors[:-1])
        yield joined("+", [constant(1), joined("*", [f for f in value.factors if f != ALPHA])])

    # Comparing.

    def _stray(self, whole: ChanceSum) -> ChanceSum | None:
        """The first chance that is no entry of a table."""
        for chance in whole.each("P"):
            name, given = chance.asked[0].variable, sorted(each.variable for each in chance.given)
            is_entry = name in self.parents and given == sorted(self.parents[name])
            if len(chance.asked) > 1 or not is_entry:
                return chance
        return None

    def _in_tables(self, whole: ChanceSum) -> ChanceSum:
        """With the chance of the evidence written out, where it divides by that."""
        names = list(self.evidence)
        for name in names:  # it grows to all their ancestors
            names += [each for each in self.parents.get(name, ()) if each not in names]
        tables = [name for name in reversed(names) if name in self.parents]
        hidden = [name for name in tables if name not in self.evidence]
        own = {Mention(*term): Mention(term[0]) for term in self.event.items()}
        total = summed(list(map(Mention, hidden)), with_letters(self._product(tables, ()), own))
        return with_divisor(whole, self.chance_of_evidence, total)

    def _flaw(self, whole: ChanceSum) -> str:
        """Why it has no value, given the tables and the query's variables."""
        if stray := self._stray(whole):
            return f"{quote(str(stray))} is not an entry of one of the net's tables"
        if not whole.has("P"):
            return "it has no entry of the net's tables"
        if not whole.free <= set(map(Mention, self.free)):
            return "a sum is missing, or does not reach every use of its variable"
        return ""

    def _settings(self, letters: Sequence[Mention]) -> Iterator[Letters]:
        for values in product(*(self.variables.values[each.variable] for each in letters)):
            yield dict(zip(letters, values, strict=True))

    def _plain(self, whole: ChanceSum, tables: ArbitraryTables) -> list[Fraction]:
        """For each setting of the free variables, with α as 1."""
        return tables.evaluate(whole, self._settings(list(map(Mention, self.free))))

    def _normalised(self, whole: ChanceSum, tables: ArbitraryTables) -> list[Fraction]:
        """As `_plain`, but they add up to 1 with those for the values that are not asked about."""
        own = {Mention(*term): Mention(term[0], primes=_OWN_LETTER) for term in self.event.items()}
        general, free = with_letters(whole, own), list(map(Mention, self.free))
        total = sum(tables.evaluate(general, self._settings([*free, *own.values()])))
        return [weight / total for weight in self._plain(whole, tables)] if total else []

    def _agreement(self, theirs: ChanceSum, right: ChanceSum, seed: int) -> str:
        tables = ArbitraryTables(self.variables.values, seed)
        mine, weights = self._plain(theirs, tables), self._plain(right, tables)
        due = self._normalised(right, tables) if right.has("α") else weights
        allowed = [due, weights] if theirs.has("α") else [due]
        if theirs.has("α") and self.evidence and not right.has("α"):
            return "equal" if self._normalised(theirs, tables) == due else "unequal"
        if mine in allowed:
            return "equal"
        may_lack_alpha = self.evidence and not theirs.has("1/")
        if (theirs.has("α") or may_lack_alpha) and self._normalised(theirs, tables) == due:
            return "equal" if theirs.has("α") else "unnormalised"
        is_boolean = all(tuple(self.variables.values[name]) == TRUTHS for name in self.free)
        return "if true" if is_boolean and mine[0] in (each[0] for each in allowed) else "unequal"

    def compare(self, theirs: ChanceSum, right: ChanceSum) -> Judgement:
        if theirs == right:
            return RIGHT
        written_out = self._in_tables(theirs)
        if flaw := self._flaw(written_out) or self._flaw(right):
            return wrong_because(flaw)
        try:
            found = {self._agreement(written_out, right, seed) for seed in _SEEDS}
        except ZeroDivisionError:
            return wrong_because("it divides by 0")
        if found == {"equal"}:
            return RIGHT
        if found == {"if true"}:
            raise Doubtful("it is right only where the variables that are asked about are true")
        if found == {"unnormalised"}:
            return Judgement(Fraction(1, 2), "it is not normalised")
        return wrong_because(self._difference(theirs, right))

    def _difference(self, theirs: ChanceSum, right: ChanceSum) -> str:
        """A factor with none of the query's variables cancels, so is never said to be missing."""
        bearing = [
            factor
            for factor in right.factors
            for chance in factor.each("P")
            if any(each.variable in self.asked for each in chance.asked + chance.given)
        ]
        needed = joined("*", bearing)
        if needed.variables("P") - theirs.variables("P"):
            return "a table is missing"
        if needed.variables("∑") - theirs.variables("∑") and not theirs.has("+"):
            return "a sum is missing"
        if theirs.variables("P") - right.variables("P"):
            return "it has a table that does not belong"
        summable = right.variables("∑").union(self.asked if theirs.has("1/") else ())
        if theirs.variables("∑") - summable:
            return "it has a sum that does not belong"
        if theirs.has("1/"):
            return "it is not equal to the query; check its values, its sums and what it divides by"
        return "it is not equal to the query; check its values and its sums"
