"""Whether two classes are linearly separable."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.verdicts import Verdict, saying
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Steps
from generator.core.words import count, quote, strong
from generator.document.prose import Text
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.plotting import plotted
from generator.topics.learning.working.separating import Parting


def _parting(case: LearningCase) -> Parting:
    return case.remember(Parting, lambda: Parting(case.run_of(Learner)))


def _lacks(learner: Learner) -> Iterator[str]:
    data = learner.data
    if not data.target:
        yield "a class for each row; name the class column as `target`"
    labels = {example.label for example in data.examples}
    if len(labels) != 2:
        has = count(len(labels), "class", "classes")
        yield f"two classes, and the rows have {has}; change the rows or `target`"
    for example in data.examples:
        if None in example.numbers:
            index = example.numbers.index(None)
            fault = f"{quote(data.attributes[index])} has {quote(example.values[index])}"
            remedy = "write a number there, name that column as `id`, or list the `attributes`"
            yield f"numbers, and in row {example.number} {fault}; {remedy}"


class Separable(Ask[LearningCase]):
    name = "separable"
    spellings = ("linearly-separable",)
    same_in_variants = True

    def needs(self, case: LearningCase) -> str:
        if not isinstance(case.run, Learner):
            return "a table of examples; use the kind `data`"
        return next(_lacks(case.run), "")

    def question(self, case: LearningCase) -> str:
        return "Are the two classes linearly separable?" + EXPLAIN

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        origin = [] if case.method.bias else ["The boundary must pass through the origin."]
        return [*case.class_premises(), *origin]

    def conventions(self, case: LearningCase) -> list[Convention]:
        return [Convention("separable", "A separating boundary has no row on it.")]

    def value(self, case: LearningCase) -> bool:
        return _parting(case).found.is_separable

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        parting = _parting(case)
        if parting.found.is_separable:
            yield Answer(f"{strong('Yes')}, a {parting.boundary} parts the classes.")
            yield from parting.why_separable(figure)
        else:
            yield Answer(f"{strong('No')}, the classes cannot be parted by a {parting.boundary}.")
            yield from parting.why_not()

    def figure(self, case: LearningCase) -> Marked | None:
        learner = case.run_of(Learner)
        return plotted(learner.data, _parting(case).overlay()) if learner.has_plot else None

    def shape(self, case: LearningCase) -> Verdict:
        phrases = {
            **saying(["linearly separable"], separable=True),
            **saying(["inseparable", "linearly inseparable", "nonseparable"], separable=False),
        }
        subjects = ("the classes", "the two classes", "the data", "the rows", "the points")
        return Verdict("separable", phrases, subjects=subjects)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: LearningCase) -> Difficulty:
        parting = _parting(case)
        size = len(parting.data.examples)
        operations = size * len(parting.data.attributes) ** 2
        return Difficulty(size, same=(parting.found.is_separable,), operations=operations)
