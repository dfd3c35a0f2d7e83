"""Solving a candidate for a variant, to see whether it is as hard as the original."""

from __future__ import annotations

from collections.abc import Hashable

from generator.classroom.variants.adding import effects_of_adding, has_same_effects
from generator.classroom.variants.rewriting import Redrawn, only_branch
from generator.contract.ask import Question
from generator.contract.case import Difficulty
from generator.contract.instance import Instance, Varying
from generator.core.errors import LimitError, Place, SheetError
from generator.core.limits import Limits
from generator.reading.nodes import Items, Pairs, Scalar
from generator.spec.loader import read_sheet
from generator.spec.sheet import Part, Sheet

# A variant's work is within this fraction of the original's.
TOLERANCE = 0.2
# A candidate is abandoned at this many times the original's work, and a few nodes more.
_MOST_GROWTH, _SPARE_NODES = 30, 2000

# Estimates of the operations that judging a candidate takes. They decide how long a hunt goes
# on, so a change to one changes the variants that a seed gives.
_OPERATIONS_TO_LOAD = 1000
_OPERATIONS_PER_CHARACTER = 10
_OPERATIONS_PER_NODE = 30
_TIMES_SOLVED = 2

# One for each question under a varied part. Equal answers have the same serial number, which
# stands for them, since dealing compares them again and again and they may be large tables.
Answers = tuple[int, ...]
Identities = tuple[Hashable, ...]  # one for each instance under it, and each setting that varies


def instances(part: Part) -> list[Instance]:
    """Those of a part and of all below it, each once."""
    return list(dict.fromkeys(below.case.problem for below in part.walk() if below.case))


def questions(part: Part) -> list[Question]:
    """Those of a part and of all below it."""
    return [question for below in part.walk() for question in below.questions()]


def is_fair(original: Difficulty, variant: Difficulty) -> bool:
    """Whether a variant of a question takes about the same work, and has the same traits."""
    is_as_long = abs(variant.work - original.work) <= TOLERANCE * original.work
    traits = zip(original.kept, variant.kept, strict=False)
    keeps_traits = all(in_variant for in_original, in_variant in traits if in_original)
    return is_as_long and variant.same == original.same and keeps_traits and variant.is_clear


def _meanings(asked: list[Question]) -> tuple[Hashable, ...]:
    """Equal for answers that mean the same, such as one set in two orders."""
    return tuple(ask.shape(case).of(ask.value(case)) for ask, case in asked)


def _identities(part: Part) -> Identities:
    problems = [problem for problem in instances(part) if isinstance(problem, Varying)]
    settings = [setting.identity() for setting in part.varying_settings()]
    return (*(problem.identity() for problem in problems), *settings)


def as_redrawn(sheet: Sheet, original: Part, redrawn: Redrawn, limits: Limits) -> Part:
    """A part as a variant has it, read from a sheet of just its branch."""
    position = original.position
    problem = only_branch(sheet.problems[position[0] - 1], redrawn, position)
    root = Pairs(Place(), [(Scalar(Place(), "problems"), Items(Place(), [problem]))], [])
    part = read_sheet(sheet.source._replace(root=root), limits).problems[0]
    while len(part.position) < len(position):
        part = part.parts[0]
    return part


class Judge:
    """Compares candidates with one varied part.

    If that part has no asks, a person marks all of it, and its instances stand for its answers.
    """

    def __init__(self, sheet: Sheet, part: Part, limits: Limits) -> None:
        self.sheet = sheet
        self.part = part
        self.limits = limits
        self.serials: dict[Hashable, int] = {}
        with part.solving():
            self.difficulties = [ask.difficulty(case) for ask, case in questions(part)]
            self.original = self.numbered(_meanings(questions(part)) or _identities(part))
        work = max((difficulty.work for difficulty in self.difficulties), default=0)
        longest_run = min(limits.search, _MOST_GROWTH * work + _SPARE_NODES)
        self.short_limits = limits._replace(search=longest_run)
        self.distinct = len(set(_identities(part)))
        self.effects = effects_of_adding(part)
        # The names of an `of` are looked up as it is loaded, perhaps in a whole state space.
        has_of = any(below.keys.of for below in part.walk())
        if has_of and not all(difficulty.work for difficulty in self.difficulties):
            self.short_limits = limits
        self.judged: dict[tuple[int, ...], Answers | None] = {}  # by numbered identities
        # Of the unfair candidate that passed the most questions: how many, and the one it failed.
        self.closest: tuple[int, int] | None = None

    def numbered(self, meanings: tuple[Hashable, ...]) -> Answers:
        return tuple(self.serials.setdefault(meaning, len(self.serials)) for meaning in meanings)

    @property
    def operations(self) -> int:
        """Roughly what judging one candidate takes."""
        characters = len(repr(_identities(self.part)))
        loading = _OPERATIONS_TO_LOAD + _OPERATIONS_PER_CHARACTER * characters
        solving = (
            _OPERATIONS_PER_NODE * difficulty.work + _TIMES_SOLVED * difficulty.operations
            for difficulty in self.difficulties
        )
        return loading + max(solving, default=0)

    def answers(self, redrawn: Redrawn) -> Answers | None:
        """A candidate's answers, or None unless it is valid and fair."""
        try:
            candidate = self.load(redrawn, self.short_limits)
        except SheetError:
            return None
        if not has_same_effects(self.effects, candidate):
            return None
        identities = _identities(candidate)
        if len(set(identities)) < self.distinct:  # two parts that differed are now alike
            return None
        if not self.difficulties:
            return self.numbered(identities)
        serials = self.numbered(identities)
        if serials not in self.judged:
            try:
                self.judged[serials] = self.solve(candidate, redrawn)
            except (SheetError, LimitError):
                self.judged[serials] = None
        return self.judged[serials]

    def solve(self, candidate: Part, redrawn: Redrawn) -> Answers | None:
        """Questions whose work is measured go first, under short limits.

        The others may need a whole state space, so they are loaded again under the full limits.
        """
        asked = questions(candidate)
        measured = [i for i, difficulty in enumerate(self.difficulties) if difficulty.work]
        others = [i for i, difficulty in enumerate(self.difficulties) if not difficulty.work]
        if not self.are_fair(asked, measured):
            return None
        if others:
            reloaded = questions(self.load(redrawn, self.limits))
            for i in others:
                asked[i] = reloaded[i]
        if not self.are_fair(asked, others, len(measured)):
            return None
        return self.numbered(_meanings(asked))

    def are_fair(self, asked: list[Question], indices: list[int], passed: int = 0) -> bool:
        """Whether a candidate's questions at these indices are as hard as the original's."""
        for place, i in enumerate(indices, passed):
            ask, case = asked[i]
            if not is_fair(self.difficulties[i], ask.difficulty(case)):
                self.closest = max(self.closest or (place, i), (place, i))
                return False
        return True

    def load(self, redrawn: Redrawn, limits: Limits) -> Part:
        return as_redrawn(self.sheet, self.part, redrawn, limits)
