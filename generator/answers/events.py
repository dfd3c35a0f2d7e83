"""Labels that name events, such as `+b, -e`, `W = rain` or `P(¬b | j)`; and chances by them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product

from generator.answers.arithmetic import Written, plain_number, sides_of
from generator.answers.labels import Key, Labels
from generator.answers.names import Names, Naming, OneName, Spelling, scan
from generator.answers.numbers import Rounded
from generator.answers.shape import RIGHT, Judgement
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, attempt, first_fitting
from generator.core.numbers import INFINITY
from generator.core.rounding import Printer

TRUTHS = ("true", "false")
_OTHER_TRUTHS = {"true": ("T", "1", "+", "yes"), "false": ("F", "0", "-", "no")}
_NOT = ("~", "-", "!", "not ")
CHANCE_WORDS = "p pr prob probability"
_NORMALISING = ("α", "alpha", "normalize", "normalise")

Means = Callable[[str], bool]  # whether a text is one side of the query, however it is put


class Variables:
    """Random variables, each with its `values`. A term gives one of them a value."""

    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        self.values = values
        self.names = Names(values, abbreviations=True)

    @cached_property
    def _terms(self) -> Names:
        """Those with no `=`, each as the variable and the value on two lines."""
        return Names((), self._term_spellings())

    def _term_spellings(self) -> Iterator[Spelling]:
        for name, values in self.values.items():
            if tuple(values) == TRUTHS:
                has_own_initial = self.names.at(Tokens([token(name[0].upper())]), 0) == (name, 1)
                for spelling in {name, name[0]} if has_own_initial else {name}:
                    yield from ((sign + spelling, f"{name}\ntrue") for sign in ("", "+"))
                    yield from ((sign + spelling, f"{name}\nfalse") for sign in _NOT)
                continue
            for value in values:
                yield value, f"{name}\n{value}"
            if len(values) == 2:
                for value, other in (values, values[::-1]):
                    yield from ((sign + value, f"{name}\n{other}") for sign in ("~", "not "))

    @cached_property
    def value_names(self) -> dict[str, Names]:
        return {name: _value_names(values) for name, values in self.values.items()}

    def term_at(self, tokens: Tokens, index: int) -> tuple[tuple[str, str], int] | None:
        """In `B = 0.3` the number is a chance, and the term is just `B`."""
        variable = self.names.at(tokens, index)
        if variable and tokens.word(variable[1]) == "=":
            value = self.value_names[variable[0]].at(tokens, variable[1] + 1)
            if value and tokens.word(value[1]) not in ("/", "%", "*", ".."):
                return (variable[0], value[0]), value[1]
        found = self._terms.at(tokens, index)
        if not found:
            return None
        name, _, own = found[0].partition("\n")
        return (name, own), found[1]

    def event_in(self, tokens: Tokens) -> dict[str, str] | None:
        """None unless these are terms, each of another variable."""
        terms = attempt(lambda typed: scan(typed, self.term_at, (",", "&", "and", "^")), tokens)
        return dict(terms[0]) if terms and len(dict(terms[0])) == len(terms[0]) else None

    def mentions(self, tokens: Tokens) -> bool:
        return self._terms.mentions(tokens) or self.names.mentions(tokens)


def _value_names(values: Sequence[str]) -> Names:
    if tuple(values) != TRUTHS:
        return Names(values, abbreviations=True)
    return Names(values, ((each, value) for value in TRUTHS for each in _OTHER_TRUTHS[value]))


class EventLabels(Labels):
    """A setting of the variables in `scope`, given the `evidence`. Its key is such as `true,rain`.

    Values that do not name their variables are in the order of the scope. Evidence that is more
    than values is known only by what `means_evidence`.
    """

    def __init__(
        self,
        variables: Variables,
        scope: Sequence[str],
        evidence: Mapping[str, str],
        symbols: str = CHANCE_WORDS,
        means_evidence: Means | None = None,
    ) -> None:
        self.means_evidence = means_evidence
        self.variables = variables
        self.scope = scope
        self.evidence = evidence
        super().__init__(_Settings(self), symbols=symbols, indices=range(1000))

    def settings(self) -> list[str]:
        return list(map(",".join, product(*(self.variables.values[name] for name in self.scope))))

    def setting_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        readings = {self.named_at(tokens, index), self._placed_at(tokens, index)} - {None}
        return readings.pop() if len(readings) == 1 else None

    def named_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        event: dict[str, str] = {}
        for position in range(len(self.scope)):
            start = tokens.after(index, (",", "&", "|", "and")) if position else index
            found = self.variables.term_at(tokens, start)
            if not found:
                return None
            (name, event[name]), index = found
        if event.keys() == set(self.scope):
            return (",".join(event[name] for name in self.scope), index)
        return None

    def _placed_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        letters = tokens.word(index)
        if len(letters) == len(self.scope) > 1 and not letters.strip("tf"):
            found = self._placed_at(Tokens([tokens[index]]).characters(), 0)
            return found and (found[0], index + 1)
        values = []
        for position, name in enumerate(self.scope):
            start = tokens.after(index, (",", "|")) if position else index
            found = self.variables.value_names[name].at(tokens, start)
            if not found:
                return None
            is_sign = tokens[start].text in "+-" and tokens.touches(found[1])
            if is_sign and tokens[found[1]].text not in (",", ":", ")", "="):
                return None
            values.append(found[0])
            index = found[1]
        return ",".join(values), index

    def key_in_call(self, inside: Tokens) -> Key | None:
        asked, *given = inside.cut(("|",))
        names = {name.casefold() for name in self.variables.values}
        is_variable = asked.source.casefold() in names  # as `F` may be, and then it is not false
        found = self.named_at(asked, 0) if is_variable else self.setting_at(asked, 0)
        if found and found[1] == len(asked) and self.is_evidence(given):
            return (found[0],)
        return None

    def is_evidence(self, given: list[Tokens]) -> bool:
        if len(given) != 1:
            return not (given or self.evidence or self.means_evidence)
        if given[0].source in ("evidence", "...", "e") and not self.variables.mentions(given[0]):
            return True
        if self.means_evidence:
            return self.means_evidence(given[0].source)
        return self.variables.event_in(given[0]) == self.evidence

    def is_title(self, tokens: Tokens) -> bool:
        """`P(Y, C | d)`, with the variables in the order of the scope."""
        start = self.symbol_end(tokens, 0)
        if not start or start == len(tokens):
            return bool(start)
        if tokens.group_end(start) != len(tokens):
            return False
        asked, *given = tokens[start + 1 : -1].cut(("|",))
        return self._is_scope(asked) and self.is_evidence(given)

    def _is_scope(self, tokens: Tokens) -> bool:
        names = attempt(lambda typed: scan(typed, self.variables.names.at, (",", "|")), tokens)
        return names == [list(self.scope)]

    def is_heading(self, line: Tokens) -> bool:
        """`B | E | P(B, E)`."""
        starts = (index for index in line.outermost() if index and self.is_title(line[index:]))
        start = next(starts, 0)
        if start:
            return self._is_scope(line[:start].trimmed(("|",)))
        return bool(line) and super().is_heading(line)

    def mentions(self, tokens: Tokens) -> bool:
        names = (self.variables.value_names[name] for name in self.scope)
        return self.variables.mentions(tokens) or any(each.mentions(tokens) for each in names)

    def write(self, key: Key) -> str:
        values = key[0].split(",")
        terms = (f"{name}={value}" for name, value in zip(self.scope, values, strict=False))
        return ", ".join(terms) if len(self.scope) > 1 else key[0]


class _Settings(Naming):
    def __init__(self, labels: EventLabels) -> None:
        self.labels = labels

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        return self.labels.setting_at(tokens, index)

    @cached_property
    def _own(self) -> set[str]:
        return set(self.labels.settings())

    def is_own(self, text: str) -> bool:
        return text in self._own

    def label(self, name: str) -> str:
        terms = zip(self.labels.scope, name.split(","), strict=False)
        return ", ".join(map(" = ".join, terms))


class OneSetting(OneName):
    """One of the settings that some labels name. A menu has them all."""

    def __init__(self, labels: EventLabels) -> None:
        naming = _Settings(labels)
        naming.names = labels.settings()
        super().__init__(naming, "value" if len(labels.scope) == 1 else "setting")
        self.labels = labels

    def name_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """It may be in brackets, as `(T, F)` is, or be said in words: `B is true`."""
        end = tokens.group_end(index)
        inside = end and self.name_at(tokens[index + 1 : end - 1], 0)
        if inside and inside[1] == end - index - 2:
            return inside[0], end
        if tokens.word(index + 1) not in ("=", "is"):
            return super().name_at(tokens, index)
        signs = Tokens(token("=") if each.word == "is" else each for each in tokens)
        return self.labels.named_at(signs, index) or super().name_at(tokens, index)

    def mentions(self, tokens: Tokens) -> bool:
        return self.labels.mentions(tokens)


class Chance(Rounded):
    """That of one `event`. A number that is said to be the chance of another is no answer."""

    def __init__(
        self,
        printer: Printer,
        variables: Variables,
        event: Mapping[str, str],
        evidence: Mapping[str, str],
        means_event: Means | None = None,
        means_evidence: Means | None = None,
    ) -> None:
        super().__init__(printer)
        self.events = EventLabels(variables, list(event), evidence, means_evidence=means_evidence)
        self.event, self.means_event = event, means_event
        self.key = (",".join(event.values()),)

    def is_label(self, tokens: Tokens) -> bool:
        start = self.events.symbol_end(tokens, 0)
        if not start or start == len(tokens):
            return bool(start)
        if tokens.group_end(start) == len(tokens):
            asked, *given = tokens[start + 1 : -1].cut(("|", "given"))
            if self._is_event(asked) and self.events.is_evidence(given):
                return True
        return bool(self.event) and self.events.key_at(tokens, 0) == (self.key, len(tokens))

    def _is_event(self, tokens: Tokens) -> bool:
        """Here `F` is first a variable, and only then the value false."""
        if self.means_event:
            return self.means_event(tokens.source)
        return self.events.variables.event_in(tokens) == self.event

    def mentions(self, tokens: Tokens) -> bool:
        return super().mentions(tokens) or self.events.variables.mentions(tokens)


class Chances(ByName[Written]):
    """Chances that add up to 1, so that of two, either will do for both.

    The last step may be left undone, as in `α<1, 3>` or `<1, 3>/4`.
    """

    def __init__(self, printer: Printer, labels: Labels, names: Sequence[str], noun: str) -> None:
        super().__init__(labels, Rounded(printer, add_up=True), keys_of(names), (noun, "number"))
        self.lone = Rounded(printer)
        self.form = f"<{', '.join(['NUMBER'] * min(len(names), 2))}{', ...' * (len(names) > 2)}>"
        if len(names) == 2:
            self.reader.orders = [self.keys, self.keys[:1]]

    @property
    def hint(self) -> str:
        return f"{self.form} in order, or each after its name"

    def parse(self, tokens: Tokens) -> Entries[Written]:
        if tokens[:2].words == ["1", "-"] and self.labels.symbol_end(tokens, 2):
            raise Doubtful("`1 -` could number a line, or take a chance from 1")
        return first_fitting([super().parse, self._worked_out], tokens)

    def _worked_out(self, tokens: Tokens) -> Entries[Written]:
        """A vector at the end of its working. The key has the names after it, and `for`."""
        tokens, *names = tokens.cut(("for",))
        if any(scan(each, self.labels.key_at, (",", "and")) != self.keys for each in names):
            raise Unreadable
        *earlier, last = sides_of(tokens, self.labels.is_title)
        numbers = self._scaled(last)
        for side in earlier:
            if side.is_group:
                self._refuse_other(side, numbers)
        return self.table_of(zip(self.keys, numbers, strict=True))

    def _refuse_other(self, earlier: Tokens, numbers: list[Written]) -> None:
        """Two vectors that are joined by `=` must be the same."""
        for vector in attempt(self._scaled, earlier):
            for first, last in zip(vector, numbers, strict=True):
                if not first.is_near(last) and not first.is_worked_out:
                    raise Doubtful("it gives more than one answer")

    def _scaled(self, side: Tokens) -> list[Written]:
        if side[:2].words == ["1", "/"] and (vector := side[side.after(3, ("*",)) :]).is_group:
            side = Tokens([*vector, *side[1:3]])  # `1/4 * <1, 3>` is `<1, 3>/4`
        is_normalised = side.word(0) in _NORMALISING
        if is_normalised:
            side = side[side.after(1, ("*",)) :]
        end = side.group_end(0)
        if not end:
            raise Unreadable
        numbers = self.value.parse_several(side[1 : end - 1], (",", ";"))
        if len(numbers) != len(self.keys):
            raise Unreadable(f"it has {len(numbers)} numbers, for {len(self.keys)}")
        if side.is_group and not is_normalised:
            return numbers
        divisor = None
        if side.is_group:
            divisor = Written(sum(number.value for number in numbers))
        elif side.word(end) == "/" and not is_normalised:
            divisor = plain_number(side[end + 1 :])
        if not divisor or not 0 < divisor.value < INFINITY:
            raise Unreadable("it is not clear what the vector is multiplied by")
        has_decimals = any("." in each.text for each in side)
        shares = (Fraction(number.value) / Fraction(divisor.value) for number in numbers)
        return [Written(share, is_worked_out=has_decimals) for share in shares]

    def is_complete(self, entries: Entries[Written]) -> bool:
        return len(self.keys) == 2 or super().is_complete(entries)

    def compare(self, theirs: Entries[Written], right: Entries[Written]) -> Judgement:
        due = dict(right)
        if len(self.keys) == 2 and len(theirs) == 1:
            ((key, number),) = theirs
            return self.about(key, self.lone.compare(number, due[key])) if key in due else RIGHT
        judged = super().compare(theirs, right)
        is_whole = len(theirs) == len(self.keys)
        if not judged.is_right and is_whole and not _may_add_up([each for _, each in theirs]):
            return judged._replace(reason="your chances do not add up to 1")
        return judged

    def write(self, value: Entries[Written]) -> str:
        return ", ".join(f"{key[0]}: {self.value.write(number)}" for key, number in sorted(value))


def _may_add_up(chances: Sequence[Written]) -> bool:
    """Whether they are near enough to 1 in all for rounding to be the cause."""
    slack = sum(min(chance.last_place, Fraction(1, 100)) for chance in chances)
    return 1 - slack <= sum(chance.value for chance in chances) <= 1 + slack


class Frequency(Rounded):
    """A chance, which may follow its count as in the key's table: `2 of 3 | 2/3`."""

    def parse(self, tokens: Tokens) -> Written:
        counted = tokens.source.replace(" of ", "/").replace("|", "=")
        return super().parse(tokens_of(counted) if tokens.word(1) == "of" else tokens)


class Shares(ByName[Written]):
    """Chances by name, where 0 is as good as no entry. One of 1 is forced, and earns nothing."""

    def goes_without_saying(self, key: Key, value: Written) -> bool:
        return not value.value

    def asked(self, right: Entries[Written]) -> set[Key]:
        return {key for key, share in right if share.value != 1} or super().asked(right)
