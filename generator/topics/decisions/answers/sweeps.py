"""The forms of the values after each sweep, and after the last."""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms import Form
from generator.contract.forms.number_tables import Entries, NumberTable
from generator.contract.forms.series import Series, refuse_disorder
from generator.contract.forms.written import one_number
from generator.contract.notation import Unreadable
from generator.core.inexact import real_to_json
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.decisions.answers.grids import GridValues
from generator.topics.decisions.answers.steps import as_lines, by_step, levelled
from generator.topics.decisions.plan import PlanningRun as Plan
from generator.topics.decisions.problem import Values

_TITLE = r"(?i)(?:after )?(?:sweep|iteration|step|[kvu])[ _=]*(\d{1,6}):?"  # a whole line
# The same at the start of a line, or after a semicolon.
_SWEEP_TITLE = (
    r"(?im)(?:^|(?<=[;,] ))(?:after )?(?:sweep|iteration|step|[kvu])[ _=]*(\d{1,6})(?: ?[:=]|$)"
)


def as_entries(values: Values) -> Entries[str]:
    """As a form reads them."""
    return frozenset((state, one_number(str(real_to_json(each)))) for state, each in values.items())


def last_sweep(node: Node, sweeps: int | None) -> Node:
    """What follows the last title, if an answer shows its sweeps up to the one that is asked."""
    text = levelled(as_lines(node))
    titles = list(re.finditer(_SWEEP_TITLE, text))
    if not titles or titles[0].start():
        return node
    refuse_disorder([title[1] for title in titles])
    if sweeps is not None and int(titles[-1][1]) != sweeps:
        raise Unreadable(f"it ends with sweep {titles[-1][1]}, and sweep {sweeps} is asked for")
    return Scalar(node.place, text[titles[-1].end() :].strip())


class FinalValues(Form[Entries[str]]):
    """The values after the last sweep, which may follow those after the earlier ones."""

    def __init__(self, values: NumberTable, sweeps: int | None) -> None:
        self.values = values
        self.sweeps = sweeps

    def read(self, node: Node) -> Entries[str]:
        try:
            return self.values.read(node)
        except Unreadable:
            return self.values.read(last_sweep(node, self.sweeps))

    def same(self, theirs: Entries[str], right: Entries[str]) -> bool:
        return self.values.same(theirs, right)

    def credit(self, theirs: Entries[str], right: Entries[str]) -> Fraction:
        return self.values.credit(theirs, right)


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
