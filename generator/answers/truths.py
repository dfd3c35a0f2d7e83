"""The shapes of truth values: literals, models, and the column of a truth table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from itertools import compress, product

from generator.answers.credit import NO_CREDIT
from generator.answers.lists import AnyOrder
from generator.answers.names import Names, OneName, Spelling
from generator.answers.nothing import says_nothing
from generator.answers.shape import RIGHT, Json, Judgement, Shape, all_filled, as_list
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, agreed, attempt
from generator.core.words import count, quote
from generator.document.inputs import (
    MOST_SLOTS,
    CellRow,
    Cells,
    Fields,
    Filling,
    Input,
    Menu,
    Slot,
    options_of,
)

_VALUES = {
    **dict.fromkeys(("true", "t", "1", "⊤"), True),
    **dict.fromkeys(("false", "f", "0", "⊥"), False),
}
_NOT = ("~", "!", "-", "not ")
_LETTERS = {True: "T", False: "F"}
_T_OR_F = Menu(options_of(_LETTERS.values()))


def _truth_of(filling: Filling) -> bool:
    if filling not in _LETTERS.values():
        raise Unreadable
    return bool(filling == _LETTERS[True])


def truth_values(tokens: Tokens) -> list[bool]:
    """Those of `T, F`, `TF`, `1 0` or `true false`."""
    found = []
    for each in tokens:
        for word in [each.word] if each.word in _VALUES else each.word:
            if word in _VALUES:
                found.append(_VALUES[word])
            elif word not in (*SEPARATORS, "|", ":", "→"):
                raise Tokens([each]).meaningless()
    if not found:
        raise Unreadable
    return found


def literal_names(symbols: Names) -> Names:
    """`A` and `~A`, also as `not A`, `A = T` or `A false`."""
    names = [f"{sign}{name}" for name in symbols.names for sign in ("", "~")]
    return Names(names, _literal_spellings(symbols))


def _literal_spellings(symbols: Names) -> Iterator[Spelling]:
    for spelling, name in symbols.spellings():
        yield spelling, name
        yield from ((sign + spelling, f"~{name}") for sign in _NOT)
        for word, holds in _VALUES.items():
            literal = name if holds else f"~{name}"
            yield from ((f"{spelling} {sign} {word}", literal) for sign in ("=", ":", "←", "is"))
            if not symbols.is_own(word.upper()) and not symbols.is_own(word):
                yield f"{spelling} {word}", literal


class ModelShape(Shape[frozenset[str]]):
    """The true symbols: as `{A}`, as a literal for each symbol, or as a row such as `TF`."""

    form = "{A, ~B}"
    noun = "model"

    def __init__(self, symbols: Names) -> None:
        self.symbols = symbols
        self.literal = OneName(literal_names(symbols), "symbol")

    def parse(self, tokens: Tokens) -> frozenset[str]:
        inside = tokens.unbracketed()
        if not inside or (says_nothing(inside) and not self.symbols.mentions(inside)):
            return frozenset()
        return agreed(
            [self._of_literals, self._of_row],
            inside,
            f"{quote(inside.source)} could be symbols or values",
        )

    def _of_row(self, tokens: Tokens) -> frozenset[str]:
        values = truth_values(tokens)
        if len(values) != len(self.symbols.names):
            raise Unreadable
        return frozenset(
            name for name, holds in zip(self.symbols.names, values, strict=True) if holds
        )

    def _literals_in(self, tokens: Tokens) -> list[str]:
        found = self.literal.parse_several(tokens, (",", "&", "^", "and"))
        if not all(map(self.literal.naming.is_own, found)):
            raise tokens.meaningless()
        return found

    def _of_literals(self, tokens: Tokens) -> frozenset[str]:
        """One that makes a symbol false must give all of them a value."""
        found = self._literals_in(tokens)
        named = [each.removeprefix("~") for each in found]
        if len(set(named)) < len(named):
            raise Unreadable(f"{quote(tokens.source)} gives a symbol twice")
        missing = [name for name in self.symbols.names if name not in named]
        if missing and found != named:
            raise Unreadable(f"{quote(tokens.source)} gives no value to {quote(missing[0])}")
        return frozenset(found) & frozenset(named)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[frozenset[str]]:
        if "or" in (tokens[0].word, tokens[-1].word):
            raise Unreadable
        lines = tokens.pieces((";", "|", "∨", "or", *LINE_ENDS))
        return [model for line in lines for model in self._in_line(line, len(lines) == 1)]

    def _in_line(self, line: Tokens, is_alone: bool) -> list[frozenset[str]]:
        """Commas part whole models, as in `TF, FF` or `AB, A`, or else the literals of one."""
        listed = line.pieces((",",))
        if bracketed := line.groups((",", "and")):
            return list(map(self.parse, bracketed))
        chunks = [chunk for piece in listed for chunk in piece.chunks()]
        for typed in (listed, chunks):
            rows = [model for each in typed for model in attempt(self._of_row, each)]
            if len(rows) == len(typed) > 1:
                return rows
        sizes = [len(found) for piece in listed for found in attempt(self._literals_in, piece)]
        has_whole_model = max(sizes, default=0) > 1 or any(map(says_nothing, listed))
        if len(listed) > 1 and (has_whole_model or len(self.symbols.names) == 1):
            return list(map(self.parse, listed))
        are_symbols = all(len(piece) == 1 and self.symbols.at(piece, 0) for piece in listed)
        if is_alone and len(listed) > 1 and are_symbols:
            raise Doubtful(f"{quote(line.source)} could be one model or several")
        return [self.parse(line)]

    def of(self, data: Json) -> frozenset[str]:
        return frozenset(map(OneName(self.symbols).of, as_list(data)))

    def mentions(self, tokens: Tokens) -> bool:
        return self.symbols.mentions(tokens) or any(each.word in _VALUES for each in tokens)

    def write(self, value: frozenset[str]) -> str:
        literals = (name if name in value else f"~{name}" for name in self.symbols.names)
        return f"{{{', '.join(literals)}}}"

    def others(self, value: frozenset[str]) -> Iterator[frozenset[str]]:
        yield from (value ^ {name} for name in self.symbols.names[:1])

    def input(self) -> Input:
        return Fields(tuple(Slot(name, name, _T_OR_F) for name in self.symbols.names))

    def of_filling(self, filling: Filling) -> frozenset[str]:
        names = self.symbols.names
        return frozenset(compress(names, map(_truth_of, all_filled(filling, *names))))

    def filling(self, value: frozenset[str]) -> Filling:
        return {name: _LETTERS[name in value] for name in self.symbols.names}


class ModelSet(AnyOrder[frozenset[str]]):
    """A flat list in brackets, such as `[A, B]`, is one model."""

    def __init__(self, symbols: Names) -> None:
        self.model = ModelShape(symbols)
        super().__init__(self.model, candidates=2 ** len(symbols.names))

    def parse(self, tokens: Tokens) -> frozenset[frozenset[str]]:
        if tokens.source.replace(" ", "") == "{}":
            raise Doubtful("`{}` could be no model, or the one in which all is false")
        if tabled := attempt(self._under_heading, tokens):
            return tabled[0]
        inside = tokens.unbracketed()
        is_flat = tokens.is_group and inside and not inside.has(("(", "[", "{", ";", *LINE_ENDS))
        if is_flat and all(
            len(piece) == 1 and self.model.symbols.at(piece, 0) for piece in inside.pieces((",",))
        ):
            return frozenset([self.model.parse(tokens)])
        return super().parse(tokens)

    def _under_heading(self, tokens: Tokens) -> frozenset[frozenset[str]]:
        """A first line of all the symbols, above rows of values, gives the columns' order."""
        heading, *lines = tokens.pieces((";", *LINE_ENDS)) or [tokens]
        order = OneName(self.model.symbols).parse_several(heading, (",", "|"))
        rows = [truth_values(line.unbracketed()) for line in lines]
        is_heading = sorted(order) == sorted(self.model.symbols.names)
        if not is_heading or {len(row) for row in rows} != {len(order)}:
            raise Unreadable
        if attempt(truth_values, heading):
            raise Doubtful(f"{quote(heading.source)} could be symbols or values")
        return frozenset(frozenset(compress(order, row)) for row in rows)

    def write(self, value: frozenset[frozenset[str]]) -> str:
        return "; ".join(sorted(map(self.model.write, value))) or "none"


class TruthValues(Shape[tuple[bool, ...]]):
    """A formula's value in each row, alone or at the end of whole rows in any order.

    The first row has each symbol set to `first`. `is_title` tells the formula's heading. Where
    the page's table goes on past its column, `printed` has its position and the columns in all.
    """

    form = "the formula's value in each row from the top, such as T, F, T, T"

    def __init__(
        self,
        symbols: Names,
        first: bool,
        is_title: Callable[[Tokens], bool],
        printed: tuple[int, int] | None = None,
    ) -> None:
        self.symbols = symbols
        self.first = first
        self.is_title = is_title
        self.printed = printed

    def parse(self, tokens: Tokens) -> tuple[bool, ...]:
        inside = tokens.unbracketed()
        lines = inside.pieces((";", *LINE_ENDS))
        lines = lines if len(lines) > 1 else inside.groups((",",)) or lines
        order, column = list(self.symbols.names), None
        if len(lines) > 1 and not attempt(truth_values, lines[0].unbracketed()):
            order, column = self._heading(lines.pop(0))
        rows = [truth_values(line.unbracketed()) for line in lines]
        size = 2 ** len(order)
        if sum(map(len, rows)) == size or len(rows) == 1 or max(map(len, rows), default=1) == 1:
            return self._sized([value for row in rows for value in row], size)
        width = len(order)
        results = {
            frozenset(zip(order, row, strict=False)): self._result(row, column)
            for row in rows
            if len(row) > width
        }
        if len(results) != size or len(rows) != size:
            raise Unreadable("it does not have each row once, with the symbols first")
        names = self.symbols.names
        return tuple(results[frozenset(zip(names, row, strict=True))] for row in self._settings())

    def _settings(self) -> Iterator[tuple[bool, ...]]:
        """The symbols' values in each row."""
        return product((self.first, not self.first), repeat=len(self.symbols.names))

    def _sized(self, values: list[bool], size: int) -> tuple[bool, ...]:
        if len(values) != size:
            raise Unreadable(
                f"it has {count(len(values), 'value')}, but the table has {count(size, 'row')}"
            )
        return tuple(values)

    def _heading(self, line: Tokens) -> tuple[list[str], int | None]:
        """The order of the symbols' columns, and the formula's column if the heading tells it."""
        width = len(self.symbols.names)
        cells = line.cut(("|",)) if line[: 2 * width].has(("|",)) else line.chunks()
        order = [OneName(self.symbols).parse(cell) for cell in cells[:width]]
        if set(order) != set(self.symbols.names):
            raise line.meaningless()
        rest = line[sum(map(len, cells[:width])) + width * line[: 2 * width].has(("|",)) :]
        if self.is_title(rest):
            return order, -1
        titled = [
            index for index, cell in enumerate(cells) if index >= width and self.is_title(cell)
        ]
        if not titled:
            raise Unreadable("no column is headed by the formula")
        return order, titled[-1] - len(cells)

    def _result(self, row: list[bool], column: int | None) -> bool:
        if column is not None and len(row) + column >= len(self.symbols.names):
            return row[column]
        if column is None and (not self.printed or len(row) == len(self.symbols.names) + 1):
            return row[-1]
        if column is not None or not self.printed or len(row) != self.printed[1]:
            raise Unreadable("it is not clear which column is the answer")
        return row[self.printed[0]]

    def of(self, data: Json) -> tuple[bool, ...]:
        if not all(isinstance(each, bool) for each in as_list(data)):
            raise Unreadable
        return self._sized(data, 2 ** len(self.symbols.names))

    def mentions(self, tokens: Tokens) -> bool:
        return any(attempt(truth_values, Tokens([each])) for each in tokens)

    def compare(self, theirs: tuple[bool, ...], right: tuple[bool, ...]) -> Judgement:
        """The shares of the true rows and of the false ones that are missed both count against it.

        So one value throughout earns nothing, and nor does guessing, on average.
        """
        if theirs == right:
            return RIGHT
        if theirs in zip(*self._settings(), strict=True):
            return Judgement(NO_CREDIT)  # it copies a symbol's column
        found = [due for mine, due in zip(theirs, right, strict=True) if mine == due]
        shares = [Fraction(found.count(value), right.count(value)) for value in set(right)]
        return Judgement(max(NO_CREDIT, 2 * sum(shares, NO_CREDIT) / len(shares) - 1))

    def write(self, value: tuple[bool, ...]) -> str:
        return " ".join(_LETTERS[holds] for holds in value)

    def others(self, value: tuple[bool, ...]) -> Iterator[tuple[bool, ...]]:
        yield from ((not value[0], *value[1:]), value[::-1])

    def _row_keys(self) -> list[str]:
        return [" ".join(_LETTERS[holds] for holds in row) for row in self._settings()]

    def input(self) -> Input:
        names = self.symbols.names
        if 2 ** len(names) > MOST_SLOTS:
            return super().input()
        rows: list[CellRow] = []
        for key in self._row_keys():
            label = ", ".join(map(" = ".join, zip(names, key.split(), strict=True)))
            rows.append((*key.split(), Slot(key, label or "Value", _T_OR_F)))
        return Cells((*names, "Value"), tuple(rows), naming=len(names))

    def of_filling(self, filling: Filling) -> tuple[bool, ...]:
        return tuple(map(_truth_of, all_filled(filling, *self._row_keys())))

    def filling(self, value: tuple[bool, ...]) -> Filling:
        return {key: _LETTERS[holds] for key, holds in zip(self._row_keys(), value, strict=True)}
