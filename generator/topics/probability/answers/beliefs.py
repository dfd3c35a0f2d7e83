"""Reading a distribution over the hidden states for each step."""

from __future__ import annotations

import re
from contextlib import suppress

from generator.reading.nodes import Node, Scalar
from generator.topic.forms.number_tables import Vector, lines_of
from generator.topic.forms.series import Series
from generator.topic.forms.written import Written
from generator.topic.notation import Unreadable
from generator.topics.probability.hmm_run import HmmRun

Belief = tuple[Written | None, ...]

# `<0.8, 0.2>` or `(4/5, 1/5)`.
_VECTOR = r"[<(\[] ?[\d.][-\d\s.,;/%×^eE]*[,; ][-\d\s./%×^eE]*[>)\]]"


class Beliefs(Series[Belief]):
    """It also reads a copied table, whose rows have the observation and the working first."""

    def __init__(self, run: HmmRun) -> None:
        super().__init__(Vector(run.printer, run.model.states))
        self.observations = run.observations

    def read(self, node: Node) -> tuple[Belief, ...]:
        lines = lines_of(node)
        if any(re.search(r"[>)\]\d],? or\b", line) for line in lines):
            raise Unreadable("it gives more than one answer")
        with suppress(Unreadable):
            if rows := self._copied_rows(lines):
                return self._each(node, rows)
        try:
            return super().read(node)
        except Unreadable:
            if not (vectors := _vectors_in(lines)):
                raise
        return self._each(node, vectors)

    def _each(self, node: Node, texts: list[str]) -> tuple[Belief, ...]:
        return tuple(self.form.read(Scalar(node.place, text)) for text in texts)

    def _copied_rows(self, lines: list[str]) -> list[str]:
        """The belief in each, if all start with their step and its observation."""
        rows: list[str] = []
        for line in lines:
            if len(rows) == len(self.observations):
                return []
            observed = re.escape(self.observations[len(rows)] or "-")
            start = rf"(?i)[|\s]*(?:step |t ?= ?)?{len(rows) + 1}[|\s,:(]+{observed}[|\s,:)]+"
            if match := re.match(start, line):
                rest = line[match.end() :].strip("| ")
                rows.append([rest, *re.findall(_VECTOR, rest)][-1])
            elif rows:
                return []
        return rows


def _vectors_in(lines: list[str]) -> list[str]:
    """The last of each line that has any, or all those of a lone line."""
    found = [re.findall(_VECTOR, line) for line in lines]
    if len(lines) == 1:
        return found[0]
    return [vectors[-1] for vectors in found if vectors]
