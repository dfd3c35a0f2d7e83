"""Numbers whose labels repeat what the question takes as known, as `EU(go | W=rain)` does."""

from __future__ import annotations

from generator.answers.labels import Key, Labels
from generator.answers.numbers import Rounded
from generator.answers.tokens import Tokens
from generator.core.rounding import Printer


class ConditionedLabels(Labels):
    """The key is left of a bar, or else first on its right, as in `E[U | go, W=rain]`."""

    def key_in_call(self, inside: Tokens) -> Key | None:
        left, *right = inside.cut(("|", "given"))
        is_symbol = bool(right) and len(left) == 1 and left.word(0) in self.symbols
        key = super().key_in_call(left)
        return super().key_in_call(right[0].cut((",",))[0]) if is_symbol and not key else key


class ConditionedNumber(Rounded):
    """Its label is one of some `symbols`, in any case, and may have anything in brackets."""

    hint = "a number: a decimal or a fraction"

    def __init__(self, printer: Printer, symbols: str) -> None:
        super().__init__(printer)
        self.symbols = symbols.split()

    def is_label(self, tokens: Tokens) -> bool:
        return tokens.word(0) in self.symbols and (len(tokens) == 1 or tokens[1:].is_group)
