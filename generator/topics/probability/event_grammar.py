"""The grammar of formulas, for events: its symbols are terms, and it has commas and counts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from generator.core.words import NUMBER_WORDS, count, quote
from generator.reading.sentences.parser import BadFormula, SentenceParser
from generator.reading.sentences.tokens import SentenceToken
from generator.reading.sentences.tree import And, Not, Sentence, Symbol, conjunction, parts_of
from generator.topics.probability.net import Net
from generator.topics.probability.statements import AND, NOT, OR, Compound, HasValue, Statement

LONGEST_EVENT = 1000  # characters

_COUNT = rf"(?P<how>at ?least|at ?most|exactly) (?P<number>[0-9]{{1,4}}|{'|'.join(NUMBER_WORDS)})"
_BEFORE_A_TERM = {
    "count": rf"{_COUNT}(?: of\b| ?(?=[(\[{{]))",
    "not": r"not\b|[~¬!∼]|\\(?:neg|lnot)\b|[-−](?= ?\()",
    "open": r"[(\[{]",
}
_AFTER_A_TERM = {
    "or": r"(?<!\w)(?:or|v)(?!\w)|[∨∪]|\\(?:lor|vee|cup)\b",
    "and": r"(?<!\w)and(?!\w)|&&?|[∧∩^]|\\(?:land|wedge|cap)\b",
    "comma": r"[,;]",
    "close": r"[)\]}]",
}
_END_OF_A_TERM = "(?i)" + "|".join([*_AFTER_A_TERM.values(), "$"])
_MOST_SIGNS_IN_A_TERM = 12

# What a text says if it is one term. None if it is not, unless it must be, and then it raises.
TermReader = Callable[[str, bool], Statement | None]


def opposite(statement: Statement, net: Net) -> Statement:
    """That of a value is the other value, if there is just one."""
    if isinstance(statement, HasValue):
        others = [value for value in net[statement.name].values if value != statement.value]
        if len(others) == 1:
            return HasValue(statement.name, others[0])
    elif statement.connective == NOT:
        return statement.parts[0]
    return Compound(NOT, (statement,))


class EventParser(SentenceParser):
    """The name of each of its symbols is a key of `meanings`."""

    def __init__(self, text: str, net: Net, read: TermReader) -> None:
        if len(text) > LONGEST_EVENT:
            fault = f"this event is past the limit of {LONGEST_EVENT:,} characters"
            raise BadFormula(0, f"{fault}; shorten it")
        self.text, self.net, self.read = text, net, read
        self.meanings: dict[str, Statement] = {}
        self.listed: list[Sentence] = []  # what the commas part, in the last formula to end
        super().__init__(self._tokens())

    def event(self) -> Statement:
        return self._meaning(self.whole())

    def _tokens(self) -> Iterator[SentenceToken]:
        """A word is a connective only where one can stand, so a variable may be called `or`."""
        at, follows_term = 0, False
        while at < len(self.text):
            if self.text[at] == " ":
                at += 1
                continue
            if follows_term:
                token = self._sign(_AFTER_A_TERM, at) or SentenceToken("symbol", self.text[at:], at)
            else:
                token = self._term(at) or self._sign(_BEFORE_A_TERM, at) or self._no_term(at)
            yield token
            at, follows_term = at + len(token.text), token.kind in ("symbol", "close")
        yield SentenceToken("end", "", at)

    def _sign(self, patterns: dict[str, str], at: int) -> SentenceToken | None:
        for kind, pattern in patterns.items():
            if found := re.compile(pattern, re.IGNORECASE).match(self.text, at):
                return SentenceToken(kind, found[0], at)
        return None

    def _stretches(self, at: int) -> list[str]:
        """What a term that starts here could be, the shortest first."""
        ends = [found.start() for found in re.compile(_END_OF_A_TERM).finditer(self.text, at + 1)]
        return [self.text[at:end].rstrip() for end in ends[:_MOST_SIGNS_IN_A_TERM]]

    def _term(self, at: int) -> SentenceToken | None:
        """The longest, since a value may be `(0, 10]` or `rain or snow`."""
        for text in reversed(self._stretches(at)):
            if meaning := self.read(text, False):
                self.meanings[text] = meaning
                return SentenceToken("symbol", text, at)
        return None

    def _no_term(self, at: int) -> SentenceToken:
        """A sign that is out of place, for the parser to refuse. A bad term is refused here."""
        sign, text = self._sign(_AFTER_A_TERM, at), self._stretches(at)[0]
        if not sign:
            self.read(text, True)
        return sign or SentenceToken("unknown", text, at)

    def formula(self) -> Sentence:
        self.listed = self.run_of("comma", self.disjunction)
        return conjunction(self.listed)

    def atom(self) -> Sentence:
        return self._counted() if self.next.kind == "count" else super().atom()

    def _counted(self) -> Sentence:
        words = self.advance()
        if self.next.kind != "open":
            fault = f"{quote(words.text)} needs a list in brackets"
            raise BadFormula(words.offset, f"{fault}; write it like `at least 2 of (A, B, C)`")
        self.in_brackets()
        found = re.match(_COUNT, words.text.lower())
        assert found
        typed = found["number"]
        number = int(typed) if typed.isdigit() else NUMBER_WORDS.index(typed)
        if number > len(self.listed) or len(self.listed) < 2:
            fault = f"{quote(words.text)} has only {count(len(self.listed), 'event')} to count"
            raise BadFormula(words.offset, f"{fault}; list more, with commas between them")
        how = re.sub("^at ?", "at ", found["how"])
        name = self.text[words.offset : self.last.offset + 1]
        self.meanings[name] = Compound(how, tuple(map(self._meaning, self.listed)), number)
        return Symbol(name)

    def _meaning(self, sentence: Sentence) -> Statement:
        while isinstance(sentence, Not) and isinstance(sentence.operand, Not):
            sentence = sentence.operand.operand
        if isinstance(sentence, Symbol):
            return self.meanings[sentence.name]
        parts = tuple(map(self._meaning, parts_of(sentence)))
        if isinstance(sentence, Not):
            return opposite(parts[0], self.net)
        return Compound(AND if isinstance(sentence, And) else OR, parts)

    def no_operand(self) -> BadFormula:
        sign = self.last if self.next.kind == "end" else self.next
        where = "after" if self.next.kind == "end" else "before"
        fault = f"an event is missing {where} {quote(sign.text)}"
        return BadFormula(sign.offset, f"{fault}; add one, or remove that")

    def no_connective(self) -> BadFormula:
        if self.next.kind == "close":
            return super().no_connective()
        fault = f"nothing joins {quote(self.next.text)} to what is before it"
        return BadFormula(self.next.offset, f"{fault}; add `and`, `or` or a comma")
