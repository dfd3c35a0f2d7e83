"""The form of the values after each sweep."""

from __future__ import annotations

import re
from contextlib import suppress

from generator.core.inexact import real_to_json
from generator.reading.nodes import Items, Node, Scalar
from generator.topic.forms.number_tables import Entries, NumberTable
from generator.topic.forms.series import Series, refuse_disorder
from generator.topic.forms.written import one_number
from generator.topic.notation import Unreadable
from generator.topics.decisions.answers.grids import GridValues
from generator.topics.decisions.answers.steps import as_lines, by_step, levelled
from generator.topics.decisions.plan import Plan
from generator.topics.decisions.problem import Values

_TITLE = r"(?i)(?:after )?(?:sweep|iteration|step|[kvu])[ _=]*(\d{1,6}):?"  # a whole line


def as_entries(values: Values) -> Entries[str]:
    """As a form reads them."""
    return frozenset((state, one_number(str(real_to_json(each)))) for state, each in values.items())


class SweepSeries(Series[Entries[str]]):
    """The values at the start may come first."""

    def __init__(self, values: NumberTable, plan: Plan) -> None:
        super().__init__(values, noun="sweep")
        self.plan = plan

    def read(self, node: Node) -> tuple[Entries[str], ...]:
        found = self._read_all(node)
        has_one_more = len(found) - 1 == self.plan.method.iterations
        if has_one_more and self.form.same(found[0], as_entries(self.plan.initial)):
            return found[1:]
        return found

    def _read_all(self, node: Node) -> tuple[Entries[str], ...]:
        for steps in (by_step(node, self.plan.process.states), self._stacked_grids(node)):
            if steps:
                with suppress(Unreadable):
                    return tuple(map(self.form.read, steps.items))
        if isinstance(node, Items) or as_lines(node) == levelled(as_lines(node)):
            return super().read(node)
        return super().read(Scalar(node.place, levelled(as_lines(node))))

    def _stacked_grids(self, node: Node) -> Items | None:
        """Grids one under another, with or without their titles."""
        if not isinstance(self.form, GridValues) or not isinstance(node, Scalar):
            return None
        lines = [line.strip() for line in levelled(node.text).split("\n")]
        rows = [line for line in lines if line and not re.fullmatch(_TITLE, line)]
        height = len(self.form.grid.cells)
        if not rows or len(rows) % height or any(re.search(r"[:;]| / ", row) for row in rows):
            return None
        titles = (re.fullmatch(_TITLE, line) for line in lines)
        refuse_disorder([title[1] for title in titles if title])
        grids = ("\n".join(rows[top : top + height]) for top in range(0, len(rows), height))
        return Items(node.place, [Scalar(node.place, grid) for grid in grids])
