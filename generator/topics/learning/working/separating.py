"""The proof that two classes can be parted, or that they cannot."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from itertools import combinations

from generator.contract.eliding import Ends
from generator.contract.marks import Placed
from generator.contract.working import Steps, Working, table
from generator.core.limits import Budget
from generator.core.numbers import Exact, decimal, fraction
from generator.core.words import agree, capital, listing
from generator.document.plots import PlotArrow, PlotLine
from generator.topics.learning.dataset import Example, Vector
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.learners.perceptron_settings import plainly_positive
from generator.topics.learning.plotting import Overlay
from generator.topics.learning.solvers.separating import TwoClasses, friendly_plane, separate
from generator.topics.learning.solvers.whole_numbers import dot
from generator.topics.learning.working.perceptron import given_text

_MOST_ROWS, _ROWS_AT_EACH_END = 20, 6
_MOST_SPELLED_OUT = 8  # attributes whose values a cell repeats
_LONGEST_SHARE = 10**12
_BOUNDARIES = {1: "threshold", 2: "line", 3: "plane"}


class Parting:
    """The two classes of a table, and the proof that they can be parted or cannot."""

    def __init__(self, learner: Learner) -> None:
        self.data, self.bias = learner.data, learner.method.bias
        labels = list(dict.fromkeys(example.label for example in self.data.examples))
        likely = (learner.method.positive, *plainly_positive(labels), *labels)
        self.positive = next(name for name in likely if name is not None and name in labels)
        self.negative = next(name for name in labels if name != self.positive)
        points = [example.point for example in self.data.examples]
        signs = [1 if example.label == self.positive else -1 for example in self.data.examples]
        self.classes = TwoClasses(points, signs, self.bias)
        self.found = separate(self.classes, Budget(learner.limits, "use fewer rows or attributes"))

    @property
    def boundary(self) -> str:
        name = _BOUNDARIES.get(len(self.data.attributes), "hyperplane")
        return name if self.bias else f"{name} through the origin"

    @cached_property
    def plane(self) -> tuple[Exact, Vector]:
        return friendly_plane(self.classes, self.found.normal)

    @property
    def score(self) -> str:
        """As `2 × x − y + 0.5`."""
        constant, weights = self.plane
        terms = [
            (weight, name if abs(weight) == 1 else f"{abs(weight)} × {name}")
            for weight, name in zip(weights, self.data.attributes, strict=True)
        ]
        terms.append((constant, decimal(constant).removeprefix("−")))
        signed = [("−" if number < 0 else "+", text) for number, text in terms if number]
        (sign, first), *others = signed
        return " ".join([sign.strip("+") + first, *map(" ".join, others)])

    def why_separable(self, figure: Placed) -> Steps:
        constant, weights = self.plane
        yield Working(
            f"The score {self.score} is above 0 for each row of class {self.positive}, and below "
            f"0 for each of class {self.negative}.",
            f"{figure.name} shows the line where it is 0." if figure.name else "",
            "Other weights would do too.",
        )

        def cells(position: int) -> list[list[str]]:
            example = self.data.examples[position]
            score = constant + dot(weights, example.point)
            return [[example.name, self._point(example), example.label, decimal(score)]]

        ends = Ends.of(len(self.data.examples), _MOST_ROWS, _ROWS_AT_EACH_END)
        yield table(["Row", "Point", "Class", "Score"], ends.rows(cells), "llcr")
        yield Working("The rows in the middle are not shown." if ends.last else "")

    def _point(self, example: Example) -> str:
        return given_text(example.point) if len(example.point) <= _MOST_SPELLED_OUT else ""

    def _shares(self, label: str) -> dict[Example, Exact]:
        """Those of one class. With a bias, they add up to 1."""
        shares = {self.data.examples[index]: share for index, share in self.found.shares.items()}
        own = {example: share for example, share in shares.items() if example.label == label}
        total = sum(own.values()) if self.bias else 1
        return {example: Fraction(share, total) for example, share in own.items()}

    def _mix(self, label: str) -> str:
        """As `1/2 × (0, 0) + 1/2 × (1, 1)`."""
        return " + ".join(
            ("" if share == 1 else f"{fraction(share)} × ")
            + (self._point(example) or f"row {example.name}")
            for example, share in self._shares(label).items()
        )

    def _rows(self, label: str) -> str:
        names = [example.name for example in self._shares(label)]
        return f"{agree(len(names), 'row', 'rows')} {listing(names)} of class {label}"

    def _mixed_rows(self, label: str, mix: str) -> str:
        shares = list(self._shares(label).values())
        if len(shares) > 1:
            return f"a weighted {mix} of {self._rows(label)}"
        return self._rows(label) if shares == [1] else f"a multiple of {self._rows(label)}"

    def why_not(self) -> Steps:
        labels = [label for label in (self.positive, self.negative) if self._shares(label)]
        shares = self._shares(labels[0])
        columns = zip(*(example.point for example in shares), strict=True)
        meeting = given_text([dot(list(shares.values()), column) for column in columns])
        mix = "mean" if self.bias else "sum"
        if len(labels) == 1:
            claim = f"A weighted sum of {self._rows(labels[0])} is the origin"
            reason = "Its score would have the sign of that class, but the origin's score is 0."
        else:
            one, other = (self._mixed_rows(label, mix) for label in labels)
            claim = f"{capital(one)} equals {other}"
            reason = (
                f"If the rows of a class are all on one side of a {self.boundary}, so is any such "
                f"{mix} of them. This point would be on both sides."
            )
        if self.bias and len(self.found.shares) == 2:
            first, second = map(self._rows, labels)
            yield Working(f"No {self.boundary} parts {first} from {second}: both are {meeting}.")
        elif max(self.found.shares.values()) > _LONGEST_SHARE:
            yield Working(f"{claim}, with weights that are too long to print.", reason)
        else:
            sides = [self._mix(label) for label in labels]
            if len(self.data.attributes) <= _MOST_SPELLED_OUT and meeting not in sides:
                sides.append(meeting)
            yield Working(f"{claim}: {' = '.join(sides)}.", reason)

    def overlay(self) -> Overlay:
        if self.found.is_separable:
            constant, (across, up) = self.plane
            return Overlay("a line that parts the classes", (PlotLine(constant, across, up),))
        links = []
        for label in (self.positive, self.negative) if self.bias else ():
            corners = [(example.point[0], example.point[1]) for example in self._shares(label)]
            links += [PlotArrow(*pair, has_head=False) for pair in combinations(corners, 2)]
        ringed = frozenset(self.data.examples[index].number for index in self.found.shares)
        caption = f"a ring round each of those that forbid a {self.boundary}"
        return Overlay(caption, arrows=tuple(links), ringed=ringed)
