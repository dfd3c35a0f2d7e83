"""The shape of a verdict on each of some names, as in "Which of these are admissible?"."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.labels import Labels
from generator.answers.leads import OwnWords
from generator.answers.names import Names
from generator.answers.nothing import says_nothing
from generator.answers.remarks import refuse_hedges
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, agreed, first_fitting
from generator.answers.verdicts import Claims, Verdict

_FOR_ALL = {"all": True, "none": False}
_FOR_TWO = {"both": True, "neither": False}
_AFTER_THOSE = ("of", "them", "the", "one", "heuristics")
_BETWEEN_NAMES = (*SEPARATORS, "and", "&")
_BETWEEN_CLAUSES = (*SEPARATORS, ".", "and", "but", "while")


class VerdictTable(ByName[Claims]):
    """Besides as a table, it may be typed as the names for which the `verdict` is yes."""

    def __init__(self, names: Sequence[str], verdict: Verdict, noun: str) -> None:
        super().__init__(Labels(Names(names)), verdict, keys_of(names), (noun, "verdict"))
        self.names = names
        self.verdict = verdict

    def read(self, tokens: Tokens, words: OwnWords) -> Entries[Claims]:
        """A verdict takes whatever follows it for its reason, so hedges are refused first."""
        refuse_hedges(tokens[words.after_question(tokens) :])
        return super().read(tokens, words)

    def parse(self, tokens: Tokens) -> Entries[Claims]:
        if len(self.names) == 1:
            return super().parse(tokens)
        return first_fitting([self._in_words, super().parse], tokens)

    def _in_words(self, tokens: Tokens) -> Entries[Claims]:
        notations = [self._for_all, self._clauses, self._in_order]
        verdicts = agreed(notations, tokens if says_nothing(tokens) else tokens.unbracketed())
        return self.table_of(((name,), self.verdict.of(holds)) for name, holds in verdicts.items())

    def _for_all(self, tokens: Tokens) -> dict[str, bool]:
        """`both`, `none of them` or `neither is admissible`."""
        if says_nothing(tokens):
            return dict.fromkeys(self.names, False)
        words = _FOR_ALL | _FOR_TWO if len(self.names) == 2 else _FOR_ALL
        if tokens.word(0) not in words:
            raise Unreadable
        start = tokens.after(1, _AFTER_THOSE)
        holds, end = self.verdict.said_at(tokens, start) or (True, start)
        # `both are not` may mean `not both`.
        if end < len(tokens) or "not" in tokens.words:
            raise Unreadable
        return dict.fromkeys(self.names, holds == words[tokens.word(0)])

    def _in_order(self, tokens: Tokens) -> dict[str, bool]:
        """`yes, no`."""
        verdicts = []
        for piece in tokens.pieces(_BETWEEN_NAMES):
            holds, end = self.verdict.said_at(piece, 0) or (piece.says(("yes", "y")), 0)
            if end < len(piece) and not piece.says(("yes", "y", "no", "n")):
                raise Unreadable
            verdicts.append(holds)
        if len(verdicts) != len(self.names):
            raise Unreadable
        return dict(zip(self.names, verdicts, strict=True))

    def _clauses(self, tokens: Tokens) -> dict[str, bool]:
        """`a, b`, `only a`, `a but not b` or `a and b are admissible; c is not`."""
        found: dict[str, bool] = {}
        rest = None  # the verdict on those that it does not name
        index = 0
        while index < len(tokens):
            is_only = tokens.word(index) == "only"
            names, holds, end = self._clause_at(tokens, index + is_only)
            if any(found.setdefault(name, holds) != holds for name in names):
                raise Doubtful("it gives two verdicts for one name")
            rest = not holds if is_only else rest
            index = tokens.after(end, _BETWEEN_CLAUSES)
            if end == index < len(tokens):
                raise Unreadable
        if not found:
            raise Unreadable
        unnamed = [name for name in self.names if name not in found]
        if unnamed and rest is None and not all(found.values()):
            raise Doubtful(f"it does not say whether {unnamed[0]} is {self.verdict.asked}")
        return found | dict.fromkeys(unnamed, bool(rest))

    def _clause_at(self, tokens: Tokens, start: int) -> tuple[list[str], bool, int]:
        """Its names, its verdict on them, and the index after it."""
        opening = tokens.word(start)
        is_denied = opening in ("not", "neither") and not self.labels.axes[0].at(tokens, start)
        names, end = self._names_at(tokens, start + (is_denied or opening == "both"), is_denied)
        said = self.verdict.said_at(tokens, end)
        if not said:
            if start and not is_denied and tokens.word(start - 1) != "only":
                raise Unreadable
            return names, not is_denied, end
        # In `a, b is not` and `a; b and c are not`, the verb is not about a.
        is_singular = tokens.word(end) != "are" and not is_denied
        if len(names) > 1 and (is_singular or tokens[start:end].has((";", *LINE_ENDS))):
            raise Unreadable
        return names, said[0] != is_denied, said[1]

    def _names_at(self, tokens: Tokens, index: int, is_denied: bool) -> tuple[list[str], int]:
        names, end = [], index
        while found := self.labels.axes[0].at(tokens, index):
            names.append(found[0])
            end = found[1]
            index = tokens.after(end, ("nor", "or") if is_denied else _BETWEEN_NAMES)
        if not names:
            raise Unreadable
        return names, end
