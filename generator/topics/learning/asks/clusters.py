"""The clusters and the centres of each iteration of k-means, and the distortion at the end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from generator.answers.numbers import Rounded
from generator.answers.shape import Shape
from generator.contract.arithmetic import rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.eliding import Ends
from generator.contract.marks import Marked, Placed
from generator.contract.working import (
    Answer,
    Once,
    Steps,
    Working,
    blank_table,
    rows_to_offer,
    table,
)
from generator.core.inexact import Real
from generator.core.numbers import to_json
from generator.core.words import agree, count, series, strong
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.clusters import ClusterLearner
from generator.topics.learning.shapes import centers_shape, clusters_shape, row_shape
from generator.topics.learning.solvers.clusters import MeansIteration
from generator.topics.learning.working.clusters import center_name
from generator.topics.learning.working.distances import point_in_words

_MOST_ITERATIONS, _ITERATIONS_AT_EACH_END = 15, 4
_MOST_MEMBERS, _MEMBERS_AT_EACH_END = 24, 4


class MeansAsk(Ask[LearningCase]):
    """All three rest on the same run."""

    def needs(self, case: LearningCase) -> str:
        lacking = "the first centres; write them under `solve`, as in `centers: [[1, 2], [4, 3]]`"
        return case.method.need_algorithm("k-means") or ("" if case.method.centers else lacking)

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.run_of(ClusterLearner).premises()]

    def figure(self, case: LearningCase) -> Marked | None:
        return case.run_of(ClusterLearner).figure()

    def numbers(self, case: LearningCase) -> list[Real]:
        """Those that the key may have to round."""
        return list(case.run_of(ClusterLearner).working.rounded_numbers)

    def conventions(self, case: LearningCase) -> list[Convention]:
        return [*case.conventions(), rounding(case.method.printer(), self.numbers(case))]

    def run_working(self, case: LearningCase, figure: Placed) -> Steps:
        steps = list(case.run_of(ClusterLearner).working.steps())
        if figure.name:
            steps.insert(0, Working(f"The last clusters and their centres are in {figure.name}."))
        yield Once("the iterations of k-means", *steps)


class ByIteration(MeansAsk):
    """Its answer has an entry for each iteration and each centre."""

    lead: str  # before a centre's name, over its column

    def when(self, case: LearningCase) -> str:
        return "this iteration" if case.method.iterations == 1 else "each iteration"

    def header(self, case: LearningCase) -> list[str]:
        centers = case.run_of(ClusterLearner).centers
        return [
            "Iteration",
            *(f"{self.lead} {center_name(index)}" for index in range(len(centers))),
        ]

    def answer(
        self, case: LearningCase, what: str, entries: Callable[[MeansIteration], Sequence[str]]
    ) -> Steps:
        """A table, unless there is only one iteration."""
        run = case.run_of(ClusterLearner).iterations
        if len(run) == 1:
            found = entries(run[0])
            subject = agree(len(found), f"{what} is", f"{what}s are")
            yield Answer(f"The {subject} {strong(', '.join(found))}.")
            return
        ends = Ends.of(len(run), _MOST_ITERATIONS, _ITERATIONS_AT_EACH_END)
        yield Answer(
            f"The {what}s of the {count(len(run), 'iteration')} are below.",
            ends.remark("Iterations"),
        )
        rows = ends.rows(lambda index: [[f"{index + 1:,}", *entries(run[index])]])
        header = self.header(case)
        yield table(header, rows, "r" + "l" * (len(header) - 1), is_answer=True)

    def room(self, case: LearningCase) -> RoomNeeded:
        """It does not tell how long the run is, unless the question does."""
        length = case.method.iterations or rows_to_offer(len(self.value(case)))
        header = self.header(case)
        rows = [[number] for number in range(1, min(length, 2 * _MOST_ITERATIONS) + 1)]
        blank = blank_table(header, rows, "r" + "l" * (len(header) - 1))
        return RoomNeeded("table", len(rows), blank, working="below")


class Clusters(ByIteration):
    name = "clusters"
    spellings = ("assignments",)
    lead = "Rows of"

    def question(self, case: LearningCase) -> str:
        return f"Which rows does k-means give each centre in {self.when(case)}?"

    def value(self, case: LearningCase) -> list[list[list[int]]]:
        learner = case.run_of(ClusterLearner)
        rows = learner.data.examples
        return [
            [[rows[index].number for index in cluster] for cluster in iteration.clusters]
            for iteration in learner.iterations
        ]

    def shape(self, case: LearningCase) -> Shape[Any]:
        learner = case.run_of(ClusterLearner)
        return clusters_shape(learner.data, len(learner.centers), case.method.iterations)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        data = case.run_of(ClusterLearner).data
        row = row_shape(data)
        rows = [row.write(row.of(example.number)) for example in data.examples]

        def members(cluster: Sequence[int]) -> str:
            ends = Ends.of(len(cluster), _MOST_MEMBERS, _MEMBERS_AT_EACH_END)
            names = [str(name) for (name,) in ends.rows(lambda at: [[rows[cluster[at]]]])]
            size = f" ({count(len(cluster), 'row')})" if ends.last else ""
            return "{" + series(names) + "}" + size

        yield from self.answer(case, "cluster", lambda each: list(map(members, each.clusters)))
        yield from self.run_working(case, figure)


class ClusterCenters(ByIteration):
    name = "centers"
    spellings = ("centres", "centroids", "means")
    lead = "New"

    @property
    def title(self) -> str:
        return "Centres"

    def question(self, case: LearningCase) -> str:
        return f"Where are the centres of k-means after {self.when(case)}?"

    def question_after(self, case: LearningCase, previous: object) -> Text:
        if isinstance(previous, Clusters):
            return "Where do the centres move to?"
        return self.question(case)

    def value(self, case: LearningCase) -> list[list[list[int | str]]]:
        run = case.run_of(ClusterLearner).iterations
        return [[list(map(to_json, center)) for center in iteration.after] for iteration in run]

    def shape(self, case: LearningCase) -> Shape[Any]:
        learner, method = case.run_of(ClusterLearner), case.method
        start = [list(map(to_json, center)) for center in learner.centers]
        return centers_shape(learner.data, len(start), method.iterations, method.printer(), start)

    def numbers(self, case: LearningCase) -> list[Real]:
        run = case.run_of(ClusterLearner).iterations
        ends = Ends.of(len(run), _MOST_ITERATIONS, _ITERATIONS_AT_EACH_END)
        centers = (center for index in ends.shown for center in run[index].after)
        return [*super().numbers(case), *(number for center in centers for number in center)]

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        printer = case.method.printer()

        def places(iteration: MeansIteration) -> list[str]:
            return [point_in_words(center, printer.among(center)) for center in iteration.after]

        yield from self.answer(case, "new centre", places)
        yield from self.run_working(case, figure)


class Distortion(MeansAsk):
    name = "distortion"
    spellings = ("sse", "inertia")

    def question(self, case: LearningCase) -> str:
        return "What is the distortion when k-means ends?"

    def conventions(self, case: LearningCase) -> list[Convention]:
        """Some courses take the mean, or half of the sum."""
        rule = (
            "The distortion is the sum of the squared Euclidean distances from each row to the "
            "last centre that it was given, after that has moved."
        )
        return [Convention("distortion", rule), *super().conventions(case)]

    def numbers(self, case: LearningCase) -> list[Real]:
        learner = case.run_of(ClusterLearner)
        shown = (learner.errors[index] for index in learner.working.rows.shown)
        return [*super().numbers(case), *shown, sum(learner.errors)]

    def value(self, case: LearningCase) -> int | str:
        return to_json(sum(case.run_of(ClusterLearner).errors))

    def shape(self, case: LearningCase) -> Rounded:
        return Rounded(case.method.printer(), ["distortion", "J", "SSE"])

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = case.run_of(ClusterLearner)
        total = stated(case.method.printer(), "", sum(learner.errors))
        yield Answer(sentence("Distortion", total, "."))
        yield from self.run_working(case, figure)
        yield from learner.working.distortion_steps(learner.errors)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")


ASKS = (Clusters(), ClusterCenters(), Distortion())
