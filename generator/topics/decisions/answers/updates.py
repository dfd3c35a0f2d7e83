"""Reading the new estimate of each update."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.contract.forms import InOrder
from generator.contract.forms.labels import Labels
from generator.contract.forms.number_rows import lines_of
from generator.contract.forms.rounded import Rounded
from generator.contract.forms.series import Series, credit_by_steps
from generator.contract.forms.written import Written, one_number
from generator.contract.notation import Unreadable
from generator.core.rounding import Printer
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.decisions.solvers.learners import Subject

_Named = tuple[Subject | None, Written]  # a number after what it is said to be of, if anything

# `Q(A, left)` or `V(A)`, where a state may have brackets of its own.
_ESTIMATE = r"\b[QVUqvu][\w^*]{0,4} ?[(\[](?:[^()\[\]\n]|\([^()\n]*\))*[)\]]"
# The `, ` of `V(A) = 1, V(B) = 2`.
_BETWEEN_UPDATES = rf"(?<=\d)(?:[,;]| and| then| →)+ *(?={_ESTIMATE})"
_CAPTION = r"(?i)\W*(?:episode|trial) \d+\W*"
# `The new estimates are, in turn,`.
_OPENING = r"(?i)^[a-z -]+ (?:are|is)\b(?:,? in (?:turn|order))?[,:]?(?: about)?"
# `V(s)` or `Q(s, a)`, which is any estimate.
_IN_GENERAL = r"s(?:, ?a)?"


class NewEstimates(InOrder[Written | None]):
    """Each may follow its estimate's name. It reads as None if that is another update's."""

    def __init__(self, printer: Printer, subjects: Sequence[Subject]) -> None:
        super().__init__(self._estimates, self._same)
        self.number = Rounded(printer)
        self.subjects = subjects
        self.labels = Labels((",".join(subject), subject) for subject in subjects)

    def credit(
        self, theirs: tuple[Written | None, ...], right: tuple[Written | None, ...]
    ) -> Fraction:
        return credit_by_steps(self.number, theirs, list(filter(None, right)))

    def _same(self, theirs: Written | None, right: Written | None) -> bool:
        return theirs is not None and right is not None and self.number.same(theirs, right)

    def _estimates(self, node: Node) -> Iterator[Written | None]:
        for step, (subject, number) in enumerate(self._named(node)):
            is_misplaced = subject and step < len(self.subjects) and subject != self.subjects[step]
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
            updates = (text for line in lines for text in re.split(_BETWEEN_UPDATES, line))
            return list(map(self._result, updates))
        numbers = Series(self.number).read(node)
        named = [mention.key for mention in self.labels.mentions("\n".join(lines))]
        if len(named) == len(numbers):
            return list(zip(named, numbers, strict=True))
        self.labels.refuse_unknown_entry("\n".join(lines))
        return [(None, number) for number in numbers]

    def _result(self, update: str) -> _Named:
        """That of a text that names an estimate, such as a row of a copied table."""
        _, estimate, rest = re.split(f"({_ESTIMATE})", update, maxsplit=1)
        _, inside = re.split(r"[(\[]", estimate[:-1], maxsplit=1)
        subject = self.labels.meaning(f"({inside.strip()})")
        if inside not in self.labels.exact and re.fullmatch(_IN_GENERAL, inside):
            subject = None
        elif subject is None:
            raise Unreadable(f"no step updates {quote(estimate)}")
        last_cell = re.split(r"[|\t]", rest.rstrip(" \t,;|]"))[-1]
        return subject, one_number(last_cell)
