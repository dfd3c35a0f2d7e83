"""A search on a planning task, which may have a plan to try out."""

from __future__ import annotations

from collections.abc import Sequence

from generator.topics.search.case import SearchCase


class PlanningCase(SearchCase):
    def idle_keys(self, asks: Sequence[str]) -> dict[str, str]:
        if "result" in asks or "valid-plan" in asks:
            return {}
        return {"plan": "no part tries this `plan` out; ask for `result` or `valid-plan`"}
