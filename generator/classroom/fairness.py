"""Solving a candidate for a variant, to see whether it is as hard as the original."""

from __future__ import annotations

from collections.abc import Hashable

from generator.classroom.data import to_node
from generator.classroom.rewriting import Givens, only_branch
from generator.core.errors import LimitError, Place, SheetError
from generator.core.limits import Limits
from generator.reading.source import Items, Pairs, Scalar
from generator.spec.loader import read_sheet
from generator.spec.sheet import Part, Sheet
from generator.topic.ask import AnyAsk, Question
from generator.topic.case import AnyCase, Difficulty
from generator.topic.instance import Instance, Varying

TOLERANCE = 0.2

Answers = tuple[Hashable, ...]  # one for each question under a varied part


def instances(part: Part) -> list[Instance]:
    return list(dict.fromkeys(below.case.problem for below in part.walk() if below.case))


def questions(part: Part) -> list[Question]:
    return [question for below in part.walk() for question in below.questions()]


def is_fair(original: Difficulty, variant: Difficulty) -> bool:
    keeps = all(mine or not its for its, mine in zip(original.kept, variant.kept, strict=False))
    return (
        abs(variant.work - original.work) <= TOLERANCE * original.work
        and variant.same == original.same
        and keeps
    )


def _answer(ask: AnyAsk, case: AnyCase) -> Hashable:
    """Equal for two answers that mean the same, such as one set in two orders."""
    answer: Hashable = ask.form(case).read(to_node(ask.value(case)))
    return answer


def _identities(part: Part) -> Answers:
    return tuple(problem.identity() for problem in instances(part) if isinstance(problem, Varying))


class Judge:
    """Compares candidates with one varied part."""

    def __init__(self, sheet: Sheet, part: Part, limits: Limits) -> None:
        self.sheet = sheet
        self.part = part
        self.limits = limits
        with part.solving():
            self.demands = [ask.difficulty(case) for ask, case in questions(part)]
            # Where a person marks every question, the instance stands for its answers.
            self.original = tuple(
                _answer(ask, case) for ask, case in questions(part)
            ) or _identities(part)
        work = max((demand.work for demand in self.demands), default=0)
        self.short_limits = limits._replace(search=min(limits.search, 2000 + 30 * work))
        self.verdicts: dict[Answers, Answers | None] = {}  # by the identities of the instances

    @property
    def operations(self) -> int:
        """Roughly what judging one candidate takes."""
        solving = max(
            (30 * demand.work + 2 * demand.operations for demand in self.demands), default=0
        )
        return 1000 + 10 * len(repr(_identities(self.part))) + solving

    def answers(self, givens: Givens) -> Answers | None:
        """Those of a fair candidate."""
        try:
            candidate = self.load(givens, self.short_limits)
        except SheetError:
            return None
        identities = _identities(candidate)
        if identities not in self.verdicts:
            try:
                self.verdicts[identities] = (
                    self.solve(candidate, givens) if self.demands else identities
                )
            except (SheetError, LimitError):
                self.verdicts[identities] = None
        return self.verdicts[identities]

    def solve(self, candidate: Part, givens: Givens) -> Answers | None:
        """Questions whose work is measured go first, under short limits. The others may need a whole state space."""
        asked = questions(candidate)
        measured = [i for i, demand in enumerate(self.demands) if demand.work]
        others = [i for i, demand in enumerate(self.demands) if not demand.work]
        if not all(is_fair(self.demands[i], asked[i][0].difficulty(asked[i][1])) for i in measured):
            return None
        unlimited = questions(self.load(givens, self.limits)) if others else asked
        if not all(
            is_fair(self.demands[i], unlimited[i][0].difficulty(unlimited[i][1])) for i in others
        ):
            return None
        return tuple(
            _answer(*(asked if demand.work else unlimited)[i])
            for i, demand in enumerate(self.demands)
        )

    def load(self, givens: Givens, limits: Limits) -> Part:
        position = self.part.position
        problem = only_branch(self.sheet.problems[position[0] - 1], givens, position)
        root = Pairs(Place(), [(Scalar(Place(), "problems"), Items(Place(), [problem]))], [])
        parts = read_sheet(self.sheet.source._replace(root=root), limits).problems
        for _ in position[1:]:
            parts = parts[0].parts
        return parts[0]
