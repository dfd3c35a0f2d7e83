"""The labels of a table's entries, such as `cool`, `V(cool)` or `Q(cool, fast)`."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TypeAlias

from generator.answers.arithmetic import plain_number
from generator.answers.names import Naming
from generator.answers.steps import with_index
from generator.answers.tokens import CLOSING, SEPARATORS, Token, Tokens, token, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.records import NamedTuple
from generator.core.words import quote, vocabulary

Key: TypeAlias = tuple[str, ...]  # a name on each axis, as JSON spells it

SIGNS = ("=", ":", "≈", "→", "←", "∈", "|", "is", "in")
# Words that say what kind of name follows, or head a column.
NOUNS = vocabulary("""
    state states node nodes variable variables var region regions cell cells name action actions
    value values of for in at the step sweep iteration time day t k s a row count
    """)
_BETWEEN_ENTRIES = (*SEPARATORS, "and", "&", "then", "→")
_AROUND_A_VALUE = (*SEPARATORS, "and", "then", "|")
_BETWEEN_AXES = (",", "→", "/", "-", "=", "|")
_DECORATIONS = ("*", "^", "π", "pi", "∞", "'", "\N{COMBINING CIRCUMFLEX ACCENT}")
_OPERATORS = ("+", "-", "*", "/", "^")


class Labels:
    """A key has a name on each of the `axes`, and may stand in brackets after one of `symbols`.

    A symbol may have one of `indices`, as `V2` has. With `glued`, `A1` is A and its value.
    """

    def __init__(
        self, *axes: Naming, symbols: str = "", indices: Container[int] = (), glued: bool = False
    ) -> None:
        self.axes = axes
        self.symbols = symbols.split()
        self.indices = indices
        self.glued = glued

    def key_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        """The key that a label at this index names, and the index after the label."""
        while True:
            found = self._call_at(tokens, index) or self.bare_key_at(tokens, index)
            found = found or self._in_brackets_at(tokens, index)
            found = found or self._subscript_at(tokens, index)
            word = tokens.word(index)
            is_noun = len(word) > 1 and (word in NOUNS or word in self.symbols)
            if found or not is_noun or tokens.word(index - 3) in NOUNS:
                return found
            index += 1

    def bare_key_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        key: list[str] = []
        for axis in self.axes:
            found = axis.at(tokens, index)
            if key and not found and tokens.word(index) in _BETWEEN_AXES:
                found = axis.at(tokens, index + 1)
            if not found:
                return None
            key.append(found[0])
            index = found[1]
        return tuple(key), index

    def key_in_call(self, inside: Tokens) -> Key | None:
        """That between a symbol's brackets. In `P(B | A, go)` the last axis comes first."""
        first, *given = inside.cut(("|",))
        if len(given) == 1 and len(self.axes) > 1:
            inside = Tokens([*given[0], token(","), *first])
        found = self.bare_key_at(inside, 0)
        return found[0] if found and found[1] == len(inside) else None

    def _call_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        start = self.symbol_end(tokens, index)
        end = start and tokens.group_end(start)
        if not end:
            return None
        if key := self.key_in_call(tokens[start + 1 : end - 1]):
            return key, end
        # The brackets of `V(1, 2)` are also those of the cell.
        found = self.bare_key_at(tokens, start)
        return found if found and found[1] == end else None

    def _in_brackets_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        found = self.bare_key_at(tokens, index + 1) if tokens.word(index) == "(" else None
        return (found[0], found[1] + 1) if found and tokens.word(found[1]) == ")" else None

    def _subscript_at(self, tokens: Tokens, index: int) -> tuple[Key, int] | None:
        """`π_sun`. A number there, or `t` or `k`, counts steps."""
        symbol, _, name = tokens[index : index + 1].source.partition("_")
        if symbol.casefold() not in self.symbols or name.isdigit() or name in ("", "t", "k"):
            return None
        return ((name,), index + 1) if len(self.axes) == 1 and self.axes[0].is_own(name) else None

    def symbol_end(self, tokens: Tokens, index: int) -> int:
        """The index after a symbol such as `V`, `V*` or `V_2`. 0 if there is none."""
        stem, number = with_index(tokens.word(index))
        if stem not in self.symbols or (number is not None and number not in self.indices):
            return 0
        return tokens.after(index + 1, _DECORATIONS)

    def is_title(self, tokens: Tokens) -> bool:
        """Whether these name the whole table, as `V*` and `V(s)` do."""
        end = self.symbol_end(tokens, 0)
        is_general = tokens[end:].source.replace(" ", "") in ("", "(s)", "(n)", "(s,a)")
        return bool(end) and is_general and not self.key_at(tokens, 0)

    def is_heading(self, line: Tokens) -> bool:
        """Whether a line only heads the columns, as `State | V(s)` does."""
        cells = line.cut(("|",))
        return all(self.is_title(cell) or self.are_nouns(cell) for cell in cells)

    def are_nouns(self, tokens: Tokens) -> bool:
        """A letter that is a name is no noun."""
        is_name = len(tokens) == 1 and any(
            axis.at(tokens, 0) for axis in self.axes if len(tokens[0].text) == 1
        )
        plain = (*self.symbols, "best", "/", "\\", ":")
        return not is_name and all(each.word in NOUNS or each.word in plain for each in tokens)

    def step_at(self, tokens: Tokens, index: int) -> int | None:
        """The step that a label such as `V2(cool)` is about."""
        end = self.symbol_end(tokens, index)
        return with_index(tokens[index].word)[1] if end and tokens.word(end) == "(" else None

    def mentions(self, tokens: Tokens) -> bool:
        return any(axis.mentions(tokens) for axis in self.axes)

    def name_of(self, axis: int, typed: object) -> str:
        """What a key of JSON names."""
        naming = self.axes[axis]
        if naming.is_own(str(typed)):
            return str(typed)
        tokens = tokens_of(str(typed))
        found = naming.at(tokens, 0)
        if not found or found[1] < len(tokens):
            raise naming.refusal(tokens)
        return found[0]

    def form(self, nouns: Sequence[str]) -> str:
        """How one is typed, given a noun for each axis."""
        names = [axis.form or noun.upper() for axis, noun in zip(self.axes, nouns, strict=False)]
        symbol = self.symbols[0].upper() if self.symbols else ""
        return names[0] if len(names) == 1 else f"{symbol}({', '.join(names)})"

    def write(self, key: Key) -> str:
        names = [axis.shown(name) for axis, name in zip(self.axes, key, strict=True)]
        return names[0] if len(names) == 1 else f"({', '.join(names)})"

    def unglued(self, tokens: Tokens) -> Tokens:
        """`A1` as `A 1`, where it starts with just one name and is none itself."""
        if not self.glued or tokens.has(("=", ":")):
            return tokens
        return Tokens(part for each in tokens for part in self._parts(each))

    def _parts(self, whole: Token) -> list[Token]:
        text, naming = whole.text, self.axes[0]
        if not whole.is_word or not text[-1].isdigit() or naming.at(Tokens([whole]), 0):
            return [whole]
        cuts = [size for size in range(1, len(text)) if naming.is_own(text[:size])]
        return [token(text[: cuts[0]]), token(text[cuts[0] :])] if len(cuts) == 1 else [whole]


class Labelled(NamedTuple):
    """A key, and what is typed for it."""

    key: Key
    value: Tokens


def labelled_in(tokens: Tokens, labels: Labels) -> list[Labelled]:
    """An answer cut at its labels, the first of which starts it."""
    tokens = labels.unglued(tokens)
    label = _label_at(tokens, 0, labels)
    if not label:
        raise labels.axes[0].refusal(tokens)
    key, start = label
    entries = []
    for index in tokens.outermost():
        if index > start and (label := _label_at(tokens, index, labels)):
            if tokens[index - 1].word not in _BETWEEN_ENTRIES:
                _refuse_working(tokens[start:index], tokens[index : label[1]])
            value = tokens[start:index].trimmed(_AROUND_A_VALUE)
            if len(value) > 1 and value[-1].text in ("→", "&"):  # alone, an arrow is a move
                value = value[:-1]
            entries.append(Labelled(key, value))
            key, start = label
    return [*entries, Labelled(key, tokens[start:].trimmed(_AROUND_A_VALUE))]


def _label_at(tokens: Tokens, index: int, labels: Labels) -> tuple[Key, int] | None:
    """Its key, and where its value starts."""
    if index:
        before = tokens[index - 1]
        may_end_a_value = before.is_number or before.is_word or before.text in CLOSING
        if before.word not in _BETWEEN_ENTRIES and not (
            may_end_a_value and tokens[index].is_spaced
        ):
            return None
    found = labels.key_at(tokens, index)
    if not found:
        return None
    key, end = found
    sign = tokens.word(end)
    if sign in SIGNS or (sign == "-" and tokens.word(end + 1).isalpha()):
        return key, end + 1
    if sign == "-" and tokens.touches(end):
        raise Unreadable("a `-` after a name could be a dash or a minus; write `=`")
    # Without a sign, a number is no label, and nor is a name that no value follows.
    if sign not in ("≤", "≥") and (tokens[index].is_number or sign in ("", *SEPARATORS)):
        return None
    return found


def _refuse_working(value: Tokens, label: Tokens) -> None:
    """In `V(a) = 2 + 0.5 V(b) = 3`, the second label is more likely part of the working."""
    result = value.cut(("=", "≈"))[-1]
    if result and not plain_number(result) and result[1:].has(_OPERATORS):
        raise Doubtful(f"{quote(label.source)} could start an entry or be part of the working")
