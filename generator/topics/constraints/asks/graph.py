"""The constraint graph."""

from __future__ import annotations

from typing import Any

from generator.core.words import count, some, strong
from generator.topic import forms
from generator.topic.base import Difficulty, Json
from generator.topic.forms import Form
from generator.topic.page import Page
from generator.topics.constraints.asks.spaces import CountingAsk
from generator.topics.constraints.case import ConstraintCase


class ConstraintGraph(CountingAsk):
    name = "constraint-graph"
    example = "X-Y, Y-Z, ..., in any order"
    extent = "tree"

    def question(self, case: ConstraintCase) -> str:
        return "Draw the constraint graph."

    def value(self, case: ConstraintCase) -> Json:
        return [list(edge) for edge in case.problem.edges()]

    def explain(self, case: ConstraintCase, page: Page) -> None:
        edges = [f"{a}–{b}" for a, b in case.problem.edges()]
        joined = f"{strong(count(len(edges), 'pair'))} of {case.problem.variable_noun}s"
        name = page.show(case.problem.graph(), again=False)
        page.answer(
            f"{name} shows the graph. It joins {joined}{': ' + some(edges, 40) if edges else ''}."
        )

    def difficulty(self, case: ConstraintCase) -> Difficulty:
        return Difficulty(len(case.problem.edges()))

    def form(self, case: ConstraintCase) -> Form[Any]:
        return forms.AnyOrder(case.reader.edges)
