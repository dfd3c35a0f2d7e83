"""Reading the new estimate of each update."""

from __future__ import annotations

import re

from generator.core.rounding import Printer
from generator.reading.nodes import Items, Node, Scalar
from generator.topic.forms.number_tables import lines_of
from generator.topic.forms.rounded import Rounded
from generator.topic.forms.series import Series
from generator.topic.forms.written import Written, one_number

# `Q(A, left)` or `V(A)`, where a state may have brackets of its own.
_ESTIMATE = r"\b[QVUqvu][\w^*]{0,4} ?[(\[](?:[^()\[\]\n]|\([^()\n]*\))*[)\]]"
# The `, ` of `V(A) = 1, V(B) = 2`.
_BETWEEN_UPDATES = rf"(?<=\d)(?:[,;]| and| then| →)+ *(?={_ESTIMATE})"
# `The new estimates are, in turn,`.
_OPENING = r"(?i)^[a-z -]+ (?:are|is)\b(?:,? in (?:turn|order))?[,:]?(?: about)?"


class NewEstimates(Series[Written]):
    """Each may follow its estimate's name, as in a copied table."""

    def __init__(self, printer: Printer) -> None:
        super().__init__(Rounded(printer))

    def read(self, node: Node) -> tuple[Written, ...]:
        if isinstance(node, Items) and all(isinstance(item, Items) for item in node.items):
            return tuple(number for episode in node.items for number in self.read(episode))
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(_OPENING, "", node.text))
        lines = [line for line in lines_of(node) if re.search(r"\d", line)]
        named = [line for line in lines if re.search(_ESTIMATE, line)]
        if not named or not all(line in named or _is_caption(line) for line in lines):
            return super().read(node)
        return tuple(number for line in named for number in _results_in(line))


def _is_caption(line: str) -> bool:
    return bool(re.fullmatch(r"(?i)\W*(?:episode|trial) \d+\W*", line))


def _results_in(line: str) -> list[Written]:
    results = []
    for update in re.split(_BETWEEN_UPDATES, line):
        rest = re.split(_ESTIMATE, update, maxsplit=1)[-1]
        last_cell = re.split(r"[|\t]", rest.rstrip(" \t,;|]"))[-1]
        results.append(one_number(last_cell))
    return results
