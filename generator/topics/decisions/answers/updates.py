"""Reading the new estimate of each update."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.core.rounding import Printer
from generator.reading.nodes import Items, Node, Scalar
from generator.topic.forms import InOrder
from generator.topic.forms.number_tables import lines_of
from generator.topic.forms.rounded import Rounded
from generator.topic.forms.series import Series
from generator.topic.forms.written import Written, one_number
from generator.topics.decisions.solvers.learners import Subject

_Named = tuple[str, Written]  # a number after what it is said to be of, if anything

# `Q(A, left)` or `V(A)`, where a state may have brackets of its own.
_ESTIMATE = r"\b[QVUqvu][\w^*]{0,4} ?[(\[](?:[^()\[\]\n]|\([^()\n]*\))*[)\]]"
# The `, ` of `V(A) = 1, V(B) = 2`.
_BETWEEN_UPDATES = rf"(?<=\d)(?:[,;]| and| then| →)+ *(?={_ESTIMATE})"
_CAPTION = r"(?i)\W*(?:episode|trial) \d+\W*"
# `The new estimates are, in turn,`.
_OPENING = r"(?i)^[a-z -]+ (?:are|is)\b(?:,? in (?:turn|order))?[,:]?(?: about)?"


def _squeezed(name: str) -> str:
    """The same however a state and an action are spaced and bracketed."""
    return re.sub(r"[\s,()\[\]]", "", name).casefold()


class NewEstimates(InOrder[Written | None]):
    """Each may follow its estimate's name. It reads as None if that is another update's."""

    def __init__(self, printer: Printer, subjects: Sequence[Subject]) -> None:
        super().__init__(self._estimates, self._same)
        self.number = Rounded(printer)
        self.names = [_squeezed("".join(subject)) for subject in subjects]

    def _same(self, theirs: Written | None, right: Written | None) -> bool:
        return theirs is not None and right is not None and self.number.same(theirs, right)

    def _estimates(self, node: Node) -> Iterator[Written | None]:
        known = set(self.names)
        for step, (name, number) in enumerate(self._named(node)):
            is_misplaced = name in known and step < len(self.names) and name != self.names[step]
            yield None if is_misplaced else number

    def _named(self, node: Node) -> list[_Named]:
        if isinstance(node, Items) and all(isinstance(item, Items) for item in node.items):
            return [found for episode in node.items for found in self._named(episode)]
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(_OPENING, "", node.text))
        lines = [
            line
            for line in lines_of(node)
            if re.search(r"\d", line) and not re.fullmatch(_CAPTION, line)
        ]
        if lines and all(re.search(_ESTIMATE, line) for line in lines):
            return [_result(text) for line in lines for text in re.split(_BETWEEN_UPDATES, line)]
        return [("", number) for number in Series(self.number).read(node)]


def _result(update: str) -> _Named:
    """That of a text that names an estimate, such as a row of a copied table."""
    _, estimate, rest = re.split(f"({_ESTIMATE})", update, maxsplit=1)
    _, inside = re.split(r"[(\[]", estimate, maxsplit=1)
    last_cell = re.split(r"[|\t]", rest.rstrip(" \t,;|]"))[-1]
    return _squeezed(inside), one_number(last_cell)
