"""A set that belongs to something, which an answer may name first: `MB(C) = {A, B}`."""

from __future__ import annotations

from generator.answers.leads import OwnWords
from generator.answers.lists import AnyOrder
from generator.answers.shape import Shape
from generator.answers.tokens import Tokens
from generator.answers.unreadable import attempt


class SetOf(AnyOrder[str]):
    """Names in any order. The `subject` is one of the same sort."""

    def __init__(self, item: Shape[str], candidates: int, subject: str) -> None:
        super().__init__(item, candidates)
        self.subject = subject

    def read(self, tokens: Tokens, words: OwnWords) -> frozenset[str]:
        label, *rest = tokens.cut(("=", ":", "is"))
        start = label.after(0, ("the",))
        end = start
        while label.word(end) in words:
            end += 1
        named = label[label.after(end, ("of",)) :].unbracketed()
        if rest and end > start and attempt(self.item.parse, named) == [self.subject]:
            tokens = tokens[len(label) + 1 :]
        return super().read(tokens, words)
