"""What the asks about the run of a search share."""

from __future__ import annotations

from generator.topic.ask import Ask
from generator.topic.working import Once, Step, Working
from generator.topics.search.case import SearchCase


class RunAsk(Ask[SearchCase]):
    """An ask that needs an algorithm."""

    def needs(self, case: SearchCase) -> str:
        return case.need_run()


def remark_on_loss(case: SearchCase, rank: int = 0) -> Once[Step]:
    """That the path found is not the cheapest. It follows the answer of the highest rank."""
    return Once("a lost path", Working(case.loss_in_words), rank=rank)
