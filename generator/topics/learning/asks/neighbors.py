"""The rows that are nearest to the query."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from generator.answers import credit
from generator.answers.shape import Judgement, Shape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Steps
from generator.core.words import agree, strong
from generator.document.prose import Text
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.neighbors import NeighborLearner
from generator.topics.learning.shapes import neighbors_shape

_MOST_LINES = 15  # of room for distances
_CREDIT_FOR_THE_SET = Fraction(3, 4)


class NearestNeighbors(Ask[LearningCase]):
    name = "neighbors"
    spellings = ("neighbours", "nearest")

    @property
    def title(self) -> str:
        return "Neighbours"

    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm("knn") or case.run_of(NeighborLearner).query_needs()

    def question(self, case: LearningCase) -> str:
        if case.method.k == 1:
            return "Which row is the query's nearest neighbour?"
        return "Which are the query's nearest neighbours, in order?"

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        """The order is marked, so it is asked for after an author's own question too."""
        order = ["Rows are ranked by distance, the nearest first."] if case.method.k > 1 else []
        return [*case.class_premises(), *case.run_of(NeighborLearner).premises(), *order]

    def value(self, case: LearningCase) -> list[int]:
        return [each.example.number for each in case.run_of(NeighborLearner).around_query.nearest]

    def shape(self, case: LearningCase) -> Shape[Any]:
        return neighbors_shape(case.run_of(NeighborLearner).data, case.method.k)

    def judge(self, case: LearningCase, theirs: Any, right: Any) -> Judgement:
        """Finding the rows is most of the work, unless `k` takes them all."""
        in_order = super().judge(case, theirs, right)
        rows = len(case.run_of(NeighborLearner).data.examples)
        if in_order.is_right or len(right) == rows:
            return in_order
        if sorted(theirs) == sorted(right):
            reason = "these are the right rows, but not in the right order"
            if case.run_of(NeighborLearner).around_query.has_equal_gaps:
                reason += "; equally near rows go in the order of the table"
            return Judgement(max(in_order.credit, _CREDIT_FOR_THE_SET), reason)
        as_a_set = _CREDIT_FOR_THE_SET * credit.of_set(set(theirs), set(right), rows)
        return in_order._replace(credit=max(in_order.credit, as_a_set))

    def figure(self, case: LearningCase) -> Marked | None:
        return case.run_of(NeighborLearner).query_figure()

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = case.run_of(NeighborLearner)
        shape = self.shape(case)
        names = strong(shape.write(shape.of(self.value(case))))
        noun = "" if learner.data.id else agree(case.method.k, "row ", "rows ")
        if case.method.k == 1:
            yield Answer(f"The nearest neighbour is {noun}{names}.")
        else:
            yield Answer(f"Nearest first, the neighbours are {noun}{names}.")
        yield from learner.ranking_working(figure)

    def room(self, case: LearningCase) -> RoomNeeded:
        rows = case.run_of(NeighborLearner).data.examples
        return RoomNeeded("table", min(len(rows), _MOST_LINES))

    def conventions(self, case: LearningCase) -> list[Convention]:
        return case.run_of(NeighborLearner).ranking_conventions()


ASKS = (NearestNeighbors(),)
