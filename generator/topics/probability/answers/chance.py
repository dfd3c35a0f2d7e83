"""An answer that is the chance of one event."""

from __future__ import annotations

import re

from generator.contract.forms.rounded import Rounded
from generator.contract.forms.written import Written, plain_spelling
from generator.contract.notation import Unreadable, as_text
from generator.core.rounding import Printer
from generator.core.words import quote
from generator.reading.nodes import Node
from generator.topics.probability.answers.names import term_named
from generator.topics.probability.net import Net, Query
from generator.topics.probability.queries import Misread, event_of

# The `P(b | j) =` that starts a line of working, and not one inside it or in a remark.
_SUBJECT = (
    r"(?im)(?:^|[,;] |\b(?:so|then|thus|hence|therefore) )"
    r"(?P<chance>pr?\((?P<event>[^()|]*)(?:\|[^()]*)?\)) ?[=≈:]"
)
_REASON = r"(?is)\b(?:because|since|as|with|using|where)\b.*"


class Chance(Rounded):
    """A number that is said to be the chance of another event is no answer."""

    def __init__(self, printer: Printer, net: Net, query: Query) -> None:
        super().__init__(printer)
        self.net = net
        self.asked = query.event

    def read(self, node: Node) -> Written:
        number = super().read(node)
        claim = re.sub(_REASON, "", plain_spelling(as_text(node)))
        subjects = list(re.finditer(_SUBJECT, claim))
        if subjects and self._is_another(subjects[-1]["event"]):
            raise Unreadable(f"{quote(subjects[-1]['chance'])} is not what is asked for")
        return number

    def _is_another(self, typed: str) -> bool:
        """Words that name no event of the net, such as `sick`, say nothing against it."""
        try:
            terms = dict(term_named(term.strip(), self.net) for term in typed.split(","))
        except (Misread, Unreadable):
            return False
        if not terms.keys() & self.asked.keys():
            return True
        event = event_of(terms, self.net)
        return any(self.asked.get(name, value) != value for name, value in event.items())
