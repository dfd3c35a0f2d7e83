"""Numbers whose labels repeat what the question takes as known, as `EU(go | W=rain)` does."""

from __future__ import annotations

from generator.answers.labels import Key, Labels
from generator.answers.numbers import Rounded
from generator.answers.tokens import Tokens
from generator.core.rounding import Printer


class ConditionedLabels(Labels):
    """What follows a bar is no part of the key."""

    def key_in_call(self, inside: Tokens) -> Key | None:
        return super().key_in_call(inside.cut(("|", "given"))[0])


class ConditionedNumber(Rounded):
    """Its label is one of some `symbols`, in any case, and may have anything in brackets."""

    hint = "a number: a decimal or a fraction"

    def __init__(self, printer: Printer, symbols: str) -> None:
        super().__init__(printer)
        self.symbols = symbols.split()

    def is_label(self, tokens: Tokens) -> bool:
        return tokens.word(0) in self.symbols and (len(tokens) == 1 or tokens[1:].is_group)
