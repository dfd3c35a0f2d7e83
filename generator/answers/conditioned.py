"""Numbers whose labels repeat what the question takes as known, as `EU(go | W=rain)` does."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from generator.answers.arithmetic import EQUALS, Written
from generator.answers.events import Variables
from generator.answers.labels import Key, Labels
from generator.answers.names import Naming
from generator.answers.numbers import Rounded
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Doubtful
from generator.core.rounding import Printer
from generator.core.words import quote

_BARS = ("|", "given")
_WHATEVER_IS_KNOWN = ("e", "evidence", "..")
_NOTHING_KNOWN = ("∅", "ø", "{ }", "none")


class KnownValues:
    """The `evidence` of a question. A label has all of it, or leaves it unsaid."""

    def __init__(self, variables: Variables, evidence: Mapping[str, str]) -> None:
        self.variables = variables
        self.evidence = evidence
        self.own = Variables({name: variables.values[name] for name in evidence})

    def is_said_by(self, tokens: Tokens) -> bool:
        if not tokens or (tokens.says(_NOTHING_KNOWN) and not self.evidence):
            return True
        if tokens.says(_WHATEVER_IS_KNOWN) and not self.variables.mentions(tokens):
            return True
        terms = tokens.unbracketed().pieces((",", "&", "and"))
        events = list(map(self._event_in, terms))
        said = {term for event in events for term in event.items()}
        return all(events) and said == set(self.evidence.items())

    def _event_in(self, term: Tokens) -> Mapping[str, str]:
        """A bare value, or a bare variable that is not Boolean, may stand for its evidence."""
        if event := self.variables.event_in(term) or self.own.event_in(term):
            return event
        name, end = self.variables.names.at(term, 0) or ("", 0)
        return {name: self.evidence[name]} if name in self.evidence and end == len(term) else {}


class ConditionedLabels(Labels):
    """The key is left of a bar, or else first on its right, as in `E[U | go, W=rain]`."""

    def __init__(self, naming: Naming, symbols: str, known: KnownValues) -> None:
        super().__init__(naming, symbols=symbols)
        self.known = known

    def key_in_call(self, inside: Tokens) -> Key | None:
        left = inside.cut(_BARS)[0]
        if len(left) == 1 and left.word(0) in self.symbols and not super().key_in_call(left):
            inside = inside[2:]
        left = inside.cut((*_BARS, ","))[0]
        key, given = super().key_in_call(left), inside[len(left) + 1 :]
        if key and not self.known.is_said_by(given):
            raise Doubtful(f"{quote(given.source)} is not the question's evidence")
        return key


class ConditionedNumber(Rounded):
    """Its label is one of some `symbols`, in any case, perhaps with brackets.

    Those hold what `is_subject` and then what is `known`, or just one of the two. A remark that
    has one of the `others` may be about another number.
    """

    hint = "a number: a decimal or a fraction"

    def __init__(
        self,
        printer: Printer,
        symbols: str,
        is_subject: Callable[[Tokens], bool],
        known: KnownValues,
        others: Naming,
    ) -> None:
        super().__init__(printer)
        self.symbols = symbols.split()
        self.is_subject = is_subject
        self.known = known
        self.others_named = others

    def is_label(self, tokens: Tokens) -> bool:
        if tokens.word(0) not in self.symbols or (tokens[1:] and not tokens[1:].is_group):
            return False
        inside = tokens[2:-1]
        left = inside.cut(_BARS)[0]
        if self.is_subject(left):
            return self.known.is_said_by(inside[len(left) + 1 :])
        return not inside or (self.is_subject(Tokens()) and self.known.is_said_by(inside))

    def parse(self, tokens: Tokens) -> Written:
        for side in tokens.cut(EQUALS)[:-1]:
            if side.word(0) in self.symbols and side.group_end(1) and not self.is_label(side):
                raise Doubtful(f"{quote(side.source)} is not what is asked for")
        return super().parse(tokens)

    def mentions(self, tokens: Tokens) -> bool:
        return super().mentions(tokens) or self.others_named.mentions(tokens)
