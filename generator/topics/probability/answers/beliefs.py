"""Reading a distribution over the hidden states for each step."""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms.number_rows import lines_of
from generator.contract.forms.series import Series
from generator.contract.forms.vectors import Vector
from generator.contract.forms.written import Written, bare_numbers
from generator.contract.notation import Unreadable
from generator.reading.nodes import Node, Scalar
from generator.topics.probability.hmm_run import HmmRun

Belief = tuple[Written | None, ...]

# `<0.8, 0.2>`, `(4/5, 1/5)` or `α<4, 1>`.
_VECTOR = r"(?:α ?)?[<(\[] ?[\d.][-\d\s.,;/%×^eE]*[,; ][-\d\s./%×^eE]*[>)\]]"


class Beliefs(Series[Belief]):
    """It also reads a copied table, whose rows have the observation and the working first."""

    def __init__(self, run: HmmRun) -> None:
        self.belief = Vector(run.printer, run.model.states)
        super().__init__(self.belief)
        self.observations = run.observations
        self.prior = tuple(Written(Fraction(chance)) for chance in run.model.prior)

    def read(self, node: Node) -> tuple[Belief, ...]:
        """The prior may come first."""
        found = self._read_all(node)
        has_one_more = len(found) - 1 == len(self.observations)
        return found[1:] if has_one_more and self.belief.same(found[0], self.prior) else found

    def _read_all(self, node: Node) -> tuple[Belief, ...]:
        lines = lines_of(node)
        if any(re.search(r"[>)\]\d],? or\b", line) for line in lines):
            raise Unreadable("it gives more than one answer")
        with suppress(Unreadable):
            if rows := self._copied_rows(lines):
                return self._each(node, rows)
        with suppress(Unreadable):
            if beliefs := self._by_state("\n".join(lines)):
                return beliefs
        try:
            return super().read(node)
        except Unreadable:
            if not (vectors := _vectors_in(lines)) or self._has_own_labels(lines):
                raise
        return self._each(node, vectors)

    def _each(self, node: Node, texts: list[str]) -> tuple[Belief, ...]:
        form = self.step_form(node)
        return tuple(form.read(Scalar(node.place, text)) for text in texts)

    def _has_own_labels(self, lines: list[str]) -> bool:
        """Whether it names states in any order but theirs, and more often than one legend does."""
        named = [mention.key for mention in self.belief.row.labels.mentions("\n".join(lines))]
        states = list(self.belief.names)
        return len(named) > len(states) and named != states * (len(named) // len(states))

    def _by_state(self, text: str) -> tuple[Belief, ...]:
        """`P(Hot) = 0.88, 0.44, 0.82`, with all the steps of a state together."""
        sections = self.belief.row.labels.sections(text)
        chances = {state: bare_numbers(section) for state, section in sections}
        sizes = {len(own) for own in chances.values()}
        if len(chances) != len(sections) or len(sizes) != 1 or "<" in text:
            return ()
        (steps,) = sizes
        if steps == 1 or len(self.observations) == 1:
            return ()
        columns = (chances.get(state, [None] * steps) for state in self.belief.names)
        return tuple(zip(*columns, strict=True))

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
                vectors = re.findall(_VECTOR, rest)
                rows.append(vectors[-1] if vectors else rest)
            elif rows:
                return []
        return rows


def _vectors_in(lines: list[str]) -> list[str]:
    """The last of each line that has any, or all those of a lone line."""
    found = [re.findall(_VECTOR, line) for line in lines]
    if len(lines) == 1:
        return found[0]
    return [vectors[-1] for vectors in found if vectors]
