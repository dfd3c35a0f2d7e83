"""The ways to type a table: by name, under a heading, as a grid, or as its values in order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Generic, TypeAlias, TypeVar

from generator.answers.grids import Grid
from generator.answers.labels import SIGNS, Key, Labels, labelled_in
from generator.answers.lists import IN_ORDER
from generator.answers.names import Naming, OneName, scan
from generator.answers.numbers import OneNumber
from generator.answers.shape import Shape
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, agreed, first_fitting
from generator.core.words import count, vocabulary

V = TypeVar("V")
Entry: TypeAlias = tuple[Key, V]

_THE_REST = ("others", "other", "rest", "remaining", "else", "elsewhere", "otherwise")
_ALL = ("all", "every", "each", "both", "everywhere", "everything", "always")
_BESIDE_THOSE = vocabulary("and the for in at states state cells values q entries")
_BEFORE_ITS_NAME = ("for", "in", "at", "when", "if")


class TableReader(Generic[V]):
    """`orders` has the lists of keys that values without names may stand for."""

    def __init__(
        self,
        labels: Labels,
        value: Shape[V],
        keys: Sequence[Key] = (),
        needed: Sequence[Key] = (),
        orders: Sequence[Sequence[Key]] = (),
        grid: Grid | None = None,
        nouns: Sequence[str] = (),
    ) -> None:
        self.labels = labels
        self.value = value
        self.keys = keys
        self.needed = needed
        self.orders = orders
        self.grid = grid
        self.nouns = {word for noun in nouns for word in noun.split()}

    def entries(self, tokens: Tokens) -> list[Entry[V]]:
        notations = [self._as_it_stands, self._in_brackets, self._after_title]
        return first_fitting([*notations, self._with_the_rest, self._of_numbers], tokens)

    def _as_it_stands(self, tokens: Tokens) -> list[Entry[V]]:
        """A value before its name is read only where no name comes first."""
        return first_fitting([self._names_first, self._by_value, self._values_first], tokens)

    def _names_first(self, tokens: Tokens) -> list[Entry[V]]:
        """The notation that the answer looks like goes first, since its reason is the one told."""
        named = [self._by_name, self._by_rows]
        bare = [self._on_grid, self._in_order]
        is_named = tokens.has(("=", ":")) or self.labels.axes[0].at(tokens, 0)
        notations = [*named, *bare] if is_named else [*bare, *named]
        return agreed([*notations, self._under_heading], tokens, same=frozenset)

    def _in_brackets(self, tokens: Tokens) -> list[Entry[V]]:
        if not tokens.is_group:
            raise Unreadable
        return self.entries(tokens.unbracketed())

    def _after_title(self, tokens: Tokens) -> list[Entry[V]]:
        for index in tokens.outermost():
            if tokens[index].text in ("=", ":", "≈", *LINE_ENDS):
                if self.labels.is_title(tokens[:index]):
                    return self.entries(tokens[index + 1 :].trimmed())
                break
        raise Unreadable

    def _by_name(self, tokens: Tokens) -> list[Entry[V]]:
        return [(key, self._parse(value)) for key, value in labelled_in(tokens, self.labels)]

    def _of_numbers(self, tokens: Tokens) -> list[Entry[V]]:
        """`[1, 2]^T`, which is only turned, or `A = B = 1, C = 2`."""
        if not isinstance(self.value, OneNumber) or len(self.labels.axes) > 1 or self.grid:
            raise Unreadable
        if tokens[-2:].words == ["^", "t"]:
            return self._in_brackets(tokens[:-2])
        found: list[Entry[V]] = []
        for first, value in labelled_in(tokens, self.labels):
            *names, number = value.cut(("=",))
            keys = [first]
            for name in names:
                label = self.labels.key_at(name, 0)
                if not label or label[1] < len(name) or any(map(str.isdigit, name.source)):
                    raise Unreadable  # a digit may be a value, or count steps
                keys.append(label[0])
            found += ((key, self._parse(number)) for key in keys)
        return found

    def _parse(self, value: Tokens) -> V:
        if not value:
            raise Unreadable("a name has nothing after it")
        return self.value.parse(value)

    def _by_rows(self, tokens: Tokens) -> list[Entry[V]]:
        """`cool: slow 1, fast 2; warm: 3, 4`: each first name, with a table of the others."""
        if len(self.labels.axes) == 1:
            raise Unreadable
        outer = Labels(self.labels.axes[0], symbols=" ".join(self.labels.symbols))
        return [
            entry for first, row in labelled_in(tokens, outer) for entry in self.row(first, row)
        ]

    def row(self, first: Key, tokens: Tokens) -> list[Entry[V]]:
        """The entries of one first name, typed without it."""
        return [((*first, *key), value) for key, value in self._under(first).entries(tokens)]

    @cached_property
    def _inner_keys(self) -> dict[Key, list[Key]]:
        found: dict[Key, list[Key]] = {}
        for key in self.keys:
            found.setdefault(key[:1], []).append(key[1:])
        return found

    def _under(self, first: Key) -> TableReader[V]:
        keys = self._inner_keys.get(first, [])
        labels = Labels(*self.labels.axes[1:], symbols=" ".join(self.labels.symbols))
        return TableReader(labels, self.value, keys, keys, [keys] if keys else [])

    def _on_grid(self, tokens: Tokens) -> list[Entry[V]]:
        if not self.grid:
            raise Unreadable
        cells = self.grid.cells(tokens, set(self.needed), set(self.keys))
        return [(key, self._parse(cell)) for key, cell in cells]

    def _in_order(self, tokens: Tokens) -> list[Entry[V]]:
        is_for_grid = self.grid and (len(self.labels.axes) > 1 or tokens.has(LINE_ENDS))
        if not self.orders or is_for_grid:
            raise Unreadable
        first = self.labels.bare_key_at(tokens, 0)
        try:
            values = self._values(tokens)
        except Doubtful:
            if first and tokens[0].is_number and tokens.word(first[1]) == "=":
                raise Unreadable from None  # in `2 = 0.5`, the 2 is a name
            raise
        for order in self.orders:
            if len(order) == len(values):
                return list(zip(order, values, strict=True))
        raise Unreadable(
            f"it has {count(len(values), 'value')} without names, for {len(self.needed)}"
        )

    def _values(self, row: Tokens) -> list[V]:
        if row.has(("|",)):
            return [self._parse(cell) for cell in row.cut(("|",))]
        return self.value.parse_several(row, IN_ORDER)

    def _under_heading(self, tokens: Tokens) -> list[Entry[V]]:
        """A table with a first line, or names in a list, as in `(b, a) = (2, 1)`."""
        heading, *rows = tokens.pieces(LINE_ENDS) or [tokens]
        if not rows:
            heading, *rows = tokens.cut(("=", ":", "≈"))
        elif self._is_plain_heading(heading):
            return self._as_it_stands(tokens[len(heading) :].trimmed())
        if not rows:
            raise Unreadable
        heading = heading.trimmed((":", "=")).unbracketed()
        if len(self.labels.axes) == 2 and not rows[0].is_group:
            return list(agreed([self._crosswise, self._turned], [heading, *rows]))
        if len(rows) > 1:
            raise Unreadable
        title, *cells = rows[0].cut(("|", ":"))
        is_titled = cells and (self.labels.is_title(title) or self._is_plain_heading(title))
        values = self._values((rows[0][len(title) + 1 :] if is_titled else rows[0]).unbracketed())
        keys = self._names_in(heading, self.labels)
        if len(keys) != len(values):
            raise Unreadable(f"it has {count(len(keys), 'name')} and {count(len(values), 'value')}")
        return list(zip(keys, values, strict=True))

    def _is_plain_heading(self, line: Tokens) -> bool:
        """Whether it has only words such as `State | Value`."""
        return self.labels.is_heading(Tokens(each for each in line if each.word not in self.nouns))

    def _names_in(self, heading: Tokens, labels: Labels) -> list[Key]:
        """Those of the columns, after any word for the first one."""
        corner, *others = heading.cut(("|",))
        if others and self._is_plain_heading(corner) and not labels.key_at(corner, 0):
            heading = heading[len(corner) + 1 :]
        elif not others and self._is_plain_heading(heading[:1]) and not labels.key_at(heading, 0):
            heading = heading[1:]
        if not heading.has(("|",)) and heading and heading[0].is_number:
            raise Unreadable  # it may as well be a row of values
        return scan(heading, labels.key_at, (",", "|", "/", "and"))

    def _crosswise(self, lines: list[Tokens]) -> frozenset[Entry[V]]:
        """A row for each name of the first axis, and a column for each of the second."""
        return frozenset(self._cells(lines, *self.labels.axes))

    def _turned(self, lines: list[Tokens]) -> frozenset[Entry[V]]:
        cells = self._cells(lines, *reversed(self.labels.axes))
        return frozenset((key[::-1], value) for key, value in cells)

    def _cells(self, lines: list[Tokens], down: Naming, across: Naming) -> Iterator[Entry[V]]:
        """A cell that is empty or has a dash holds no entry."""
        columns = self._names_in(lines[0], Labels(across, symbols=" ".join(self.labels.symbols)))
        for line in lines[1:]:
            label = Labels(down).key_at(line, 0)
            if not label:
                raise line.meaningless()
            row = line[label[1] + (line.word(label[1]) in ("|", ":")) :]
            cells = row.cut(("|",)) if row.has(("|",)) else row.chunks()
            if len(cells) != len(columns):
                raise Unreadable(f"a row has {count(len(cells), 'cell')}, for {len(columns)}")
            for column, cell in zip(columns, cells, strict=True):
                if cell.source not in ("", "-"):
                    yield (*label[0], *column), self._parse(cell.trimmed())

    def _by_value(self, tokens: Tokens) -> list[Entry[V]]:
        """`red: WA, Q; blue: NT`."""
        shape = self.value
        if not isinstance(shape, OneName) or not tokens.has(SIGNS[:2]):
            raise Unreadable
        return [
            (key, self.value.of(value))
            for (value,), names in labelled_in(tokens, Labels(shape.naming))
            for key in scan(names.unbracketed(), self.labels.key_at, (",", "and"))
        ]

    def _values_first(self, tokens: Tokens) -> list[Entry[V]]:
        """`0.88 Hot, 0.12 Cold` or `fast in cool`."""
        found = []
        start = 0
        for index in tokens.outermost():
            is_possible = index > start and tokens[index].is_spaced and not tokens[index].is_number
            label = self.labels.key_at(tokens, index) if is_possible else None
            if label:
                value = tokens[start:index].trimmed(_BEFORE_ITS_NAME)
                found.append((label[0], self._parse(value)))
                start = tokens.after(label[1], (*SEPARATORS, "and"))
        if start < len(tokens) or not found:
            raise tokens[start:].meaningless() if found else Unreadable()
        return found

    def _with_the_rest(self, tokens: Tokens) -> list[Entry[V]]:
        """`A = 1, others 0`, `0 elsewhere` or `right in both states`."""
        last = tokens.cut(SEPARATORS)[-1]
        phrase = (*_THE_REST, *_ALL, *_BESIDE_THOSE)
        start = last.after(0, phrase)
        end = len(last) - last[::-1].after(0, phrase)
        if last.word(0) == "rest" and start == len(last):  # an action may be called so
            start, end = 0, 1
        said = Tokens([*last[:start], *last[end:]]).words
        if not self.needed or not any(word in (*_THE_REST, *_ALL) for word in said):
            raise Unreadable
        value = self._parse(last[last.after(start, ("=", ":", "≈", "is", "are")) : end])
        earlier = tokens[: len(tokens) - len(last)].trimmed()
        found = self._as_it_stands(earlier) if earlier else []
        named = dict(found)
        covered = self.keys if len(self.labels.axes) > 1 else self.needed
        return found + [(key, value) for key in covered if key not in named]
