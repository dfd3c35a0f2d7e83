"""The shapes of a Bayes net's samples, such as `+a -b +c` or `T F T`, and of an estimate."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from generator.answers.arithmetic import Written
from generator.answers.events import Variables
from generator.answers.leads import OwnWords
from generator.answers.lists import ByPlace, InOrder
from generator.answers.names import scan
from generator.answers.nothing import OrNone
from generator.answers.remarks import refuse_hedges, remarks_in
from generator.answers.shape import Json, Judgement, Shape, all_filled, just_one, wrong_because
from generator.answers.steps import title_at
from generator.answers.tokens import LINE_ENDS, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, agreed, attempt, first_fitting
from generator.core.words import ordinal, quote, vocabulary
from generator.document.inputs import Fields, Filling, Input, Menu, Slot, options_of

SampleValues: TypeAlias = tuple[str, ...]
Terms: TypeAlias = dict[str, str]

_TITLES = "sample s x"
_DROPPED = vocabulary("""
    rejected reject dropped drop discarded discard unfinished incomplete invalid inconsistent
    crossed struck thrown ignored x ✗ ✘ ❌
    """)
_KEPT = vocabulary("kept keep accepted accept ok valid ✓ ✔")
_WEIGHT = ("w", "weight")
_START = ("start", "initial", "initial state", "start state")
_SIGNS = ("=", ":", "≈", "*", "×", "/")
_BETWEEN = (",", "&", "and", "|", "→", "then", ":")
_UNDEFINED = (
    "undefined", "not defined", "undetermined", "indeterminate", "nan", "n / a", "0 / 0",
    "0 / 0 = undefined", "undefined ( 0 / 0 )", "no estimate", "can not be estimated",
)  # fmt: skip


class OneSample(Shape[SampleValues]):
    """A value for each of the `variables`, by name or in their order. `fixed` ones may be left out.

    They are drawn in the `order` given, in which the first wrong one is looked for. In a list,
    a sample with a remark such as `rejected` does not count, nor does a line `start: …` if the
    sampler `has_start`. A weight beside a sample is passed over.
    """

    noun = "sample"

    def __init__(
        self,
        variables: Variables,
        order: Sequence[str],
        fixed: Mapping[str, str],
        has_start: bool = False,
    ) -> None:
        self.has_start = has_start
        self.variables = variables
        self.names = list(variables.values)
        self.order = list(dict.fromkeys([*order, *self.names]))
        self.fixed = fixed
        self.free = [name for name in self.names if name not in fixed] or self.names
        self.form = f"({', '.join(f'{name}=VALUE' for name in self.names[:2])}, ...)"
        # Bare values could be in either order, with or without what is fixed.
        whole = [self.names, self.order] if set(order) == set(self.names) else [self.names]
        self.orders = [*whole, *([name for name in each if name not in fixed] for each in whole)]

    def parse(self, tokens: Tokens) -> SampleValues:
        return just_one(self.parse_several(tokens, ()), self.noun)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[SampleValues]:
        lines = tokens.pieces((*LINE_ENDS, ";"))
        if self.has_start and lines and self._is_start(lines[0]):
            lines = lines[1:]
        found = first_fitting([self._under_a_heading, self._by_lines], lines)
        return [self._whole(terms) for terms in found]

    def _is_start(self, line: Tokens) -> bool:
        label, *rest = line.cut((":",))
        is_named = len(rest) == 1 and label.says(_START) and not self.variables.names.at(line, 0)
        return is_named and [len(each) for each in attempt(self._on_a_line, rest[0])] == [1]

    def _under_a_heading(self, lines: list[Tokens]) -> list[Terms]:
        """A table, whose first column may number its rows."""
        if len(lines) < 2:
            raise Unreadable
        skip = int(lines[0].word(0) in ("sample", "#"))
        heading, *rows = (line[skip:].trimmed(_BETWEEN) for line in lines)
        orders = attempt(lambda names: scan(names, self.variables.names.at, _BETWEEN), heading)
        if not orders or not set(self.free) <= set(orders[0]):
            raise Unreadable
        return [self._placed(orders[0], cells) for cells in rows]

    def _by_lines(self, lines: list[Tokens]) -> list[Terms]:
        found: list[Terms] = []
        for line in lines:
            title = title_at(line, 0, _TITLES.split())
            start = title.end if title and not self.variables.names.at(line, 0) else 0
            if start and line[start:].unbracketed().says(_DROPPED):
                continue
            untitled = attempt(self._on_a_line, line[start:]) if start else []
            found += untitled[0] if untitled else self._on_a_line(line)
        return found

    def _on_a_line(self, line: Tokens) -> list[Terms]:
        """Brackets and remarks end a sample. `~~` strikes one out."""
        if line[:2].words == line[-2:].words == ["~", "~"] and self._run(line[2:-2]):
            return []
        line = self._without_weights(line)
        found: list[Terms] = []
        start = 0
        for index in line.outermost():
            end = line.group_end(index) or index + 1
            inside = line[index:end].unbracketed()
            word = "" if self.variables.mentions(inside[:1]) else inside.word(0)
            is_remark = word in _DROPPED or word in _KEPT or word in _WEIGHT
            if index < start or not (is_remark or line[index:end].is_group):
                continue
            before = line[start:index]
            found += [{}] if word in _DROPPED and self._is_begun(before) else self._run(before)
            start = end
            if not is_remark:
                found += self._on_a_line(inside)
            elif not found:
                raise Unreadable(f"it is not clear which sample {quote(word)} is said of")
            else:
                refuse_hedges(inside)
                found = found[:-1] if word in _DROPPED else found
                if word in _WEIGHT and end == index + 1:
                    start = line.after(end, ("=", ":")) + 1
        return found + self._run(line[start:])

    def _without_weights(self, line: Tokens) -> Tokens:
        """Those after a sample: `w = 0.6 * 0.9`, where `w` may begin a name, or a last `0.54`."""
        for index in range(len(line) - 2, 0, -1):
            end = index + 1
            while line.word(end) in _SIGNS and line.word(end + 1) and line[end + 1].is_number:
                end += 2
            if line.word(index) in _WEIGHT and end > index + 1:
                is_value = self.variables.names.at(line, index) and self._is_value(
                    line[index + 2 :]
                )
                line = line if is_value else Tokens([*line[:index], *line[end:]])
        is_decimal = len(line) > 1 and line[-1].is_number and "." in line[-1].text
        if is_decimal and line[-2].word not in _SIGNS and not self._is_value(line[-1:]):
            return line[:-1]
        return line

    def _is_value(self, tokens: Tokens) -> bool:
        """Whether they start with one, and no arithmetic follows."""
        values = self.variables.value_names.values()
        return tokens.word(1) not in _SIGNS and any(each.at(tokens, 0) for each in values)

    def _is_begun(self, tokens: Tokens) -> bool:
        """Whether these are the first bare values of one sample, as in `T F _`."""
        tokens = tokens.without_last((*_BETWEEN, "_"))
        starts = (self.order[:size] for size in range(1, len(self.order)))
        return any(attempt(partial(self._placed, start), tokens) for start in starts)

    def _run(self, tokens: Tokens) -> list[Terms]:
        """Samples with no brackets or remarks among them."""
        tokens = tokens.trimmed(_BETWEEN)
        if not tokens:
            return []
        notations: list[Callable[[Tokens], list[Terms]]] = [self._all_named]
        notations += (partial(self._bare, order) for order in self.orders)
        whole = partial(agreed, notations, doubt="it is not clear which value is which variable's")
        return first_fitting([whole, self._named], tokens)

    def _all_named(self, tokens: Tokens) -> list[Terms]:
        """So `T F T` is three values, even beside variables that are called T and F."""
        return [
            dict(zip(self.names, self._whole(each), strict=True)) for each in self._named(tokens)
        ]

    def _named(self, tokens: Tokens) -> list[Terms]:
        """A variable that comes again starts the next sample."""
        tokens = Tokens(token("=") if each.text == ":" else each for each in tokens)
        found: list[Terms] = [{}]
        index = 0
        while index < len(tokens):
            term = self.variables.term_at(tokens, index)
            if not term:
                raise tokens[index:].meaningless()
            (name, value), end = term
            if name in found[-1]:
                found.append({})
            found[-1][name] = value
            index = tokens.after(end, _BETWEEN)
        return found

    def _bare(self, order: Sequence[str], tokens: Tokens) -> list[Terms]:
        for pieces in ([tokens], tokens.pieces(("→",)), tokens.pieces((",",)), tokens.chunks()):
            if found := attempt(lambda each: [self._placed(order, one) for one in each], pieces):
                return found[0]
        raise Unreadable

    def _placed(self, order: Sequence[str], tokens: Tokens) -> Terms:
        if len(tokens) == 1 < len(order) and not tokens[0].word.strip("tf01"):
            tokens = tokens.characters()
        terms, index = {}, 0
        for name in order:
            found = self.variables.value_names[name].at(tokens, tokens.after(index, (",", "|")))
            if not found:
                raise Unreadable
            terms[name], index = found
        if index < len(tokens):
            raise Unreadable
        return terms

    def _whole(self, terms: Terms) -> SampleValues:
        values = {**self.fixed, **terms}
        for name in self.names:
            if name not in values:
                raise Unreadable(f"a sample has no value for {quote(name)}")
        return tuple(values[name] for name in self.names)

    def of_data(self, data: Json) -> SampleValues:
        if not isinstance(data, dict) or not data.keys() <= set(self.names):
            raise Unreadable
        return self._whole({name: self._value(name, str(each)) for name, each in data.items()})

    def _value(self, name: str, text: str) -> str:
        if text in self.variables.values[name]:
            return text
        return self._placed([name], tokens_of(text))[name]

    def mentions(self, tokens: Tokens) -> bool:
        values = self.variables.value_names.values()
        return self.variables.mentions(tokens) or any(each.mentions(tokens) for each in values)

    def compare(self, theirs: SampleValues, right: SampleValues) -> Judgement:
        mine, due = self.terms(theirs), self.terms(right)
        first = next((name for name in self.order if mine[name] != due[name]), "")
        return wrong_because(first and f"its value of {first} is wrong")

    def write(self, value: SampleValues) -> str:
        return f"({', '.join(map('='.join, zip(self.names, value, strict=True)))})"

    def others(self, value: SampleValues) -> Iterator[SampleValues]:
        terms, name = self.terms(value), self.free[0]
        for other in self.variables.values[name][:2]:
            if other != terms[name]:
                yield self._whole({**terms, name: other})

    def terms(self, value: SampleValues) -> Terms:
        return dict(zip(self.names, value, strict=True))

    def input(self) -> Input:
        """What is fixed has no menu, which would earn marks for copying it."""
        values = self.variables.values
        return Fields(tuple(Slot(name, name, Menu(options_of(values[name]))) for name in self.free))

    def of_filling(self, filling: Filling) -> SampleValues:
        return self.of_data(dict(zip(self.free, all_filled(filling, *self.free), strict=True)))

    def filling(self, value: SampleValues) -> Filling:
        return {name: own for name, own in self.terms(value).items() if name in self.free}


class SampleList(InOrder[SampleValues]):
    """Samples in order. An unknown remark on one that should be rejected may say just that."""

    def __init__(self, sample: OneSample) -> None:
        super().__init__(sample, titles=_TITLES)
        self.sample = sample

    def step_name(self, number: int) -> str:
        """A key's table also numbers those that are rejected."""
        return f"your {ordinal(number)} sample"

    def read(self, tokens: Tokens, words: OwnWords) -> tuple[SampleValues, ...]:
        samples = super().read(tokens, words)
        fixed = self.sample.fixed.items()
        agree = all(fixed <= self.sample.terms(each).items() for each in samples)
        if not agree and not attempt(self.parse, tokens):
            _, asides, reasons = remarks_in(tokens, self.mentions)
            if asides or reasons:
                raise Doubtful("a remark in it may mean that a sample is rejected")
        return samples


class WeightList(ByPlace[Written]):
    """The weight of each sample, perhaps as `w = [0.8, 0.25]`."""

    def __init__(self, weight: Shape[Written], length: int | None) -> None:
        super().__init__(weight, titles="sample weight w", length=length)

    def parse(self, tokens: Tokens) -> tuple[Written, ...]:
        is_named = tokens.word(0) == "w" and tokens.word(1) in ("=", ":")
        return super().parse(tokens[2:] if is_named and tokens[2:].is_group else tokens)

    def step_name(self, number: int) -> str:
        return f"sample {number}"

    def astray(
        self, theirs: tuple[Written, ...], right: tuple[Written, ...], step: int, reason: str = ""
    ) -> Judgement:
        return super().astray(theirs, right, step, reason or "its weight is wrong")


class OrUndefined(OrNone[Written]):
    """A quotient, whose denominator may be 0."""

    def __init__(self, shape: Shape[Written]) -> None:
        super().__init__(shape, "it is undefined")

    @property
    def hint(self) -> str:
        return f"{self.shape.hint}; or undefined"

    def parse(self, tokens: Tokens) -> Written | None:
        return None if tokens.says(_UNDEFINED) else super().parse(tokens)

    def write(self, value: Written | None) -> str:
        return "undefined" if value is None else super().write(value)
