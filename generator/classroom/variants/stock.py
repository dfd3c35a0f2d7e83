"""The fair instances found for one varied part, and which of them to hand out next."""

from __future__ import annotations

from collections import Counter

from generator.classroom.variants.fairness import Answers, Judge, questions
from generator.classroom.variants.redrawing import redraw
from generator.classroom.variants.rewriting import Redrawn
from generator.core.dice import Dice

# A run of misses ends a hunt. It is counted in candidates and operations, never in seconds, so
# that all machines agree.
_FEWEST_MISSES, _MOST_MISSES = 100, 3000
_MOST_WASTED_OPERATIONS = 10_000_000
# The misses that end a hunt for more choice: before the first variant, and before a later one.
_MISSES_AT_FIRST, _MISSES_LATER = 50, 20
# The patience that remains once a part seems to have no new answers.
_MISSES_WHEN_EXHAUSTED = 10
# A hunt for a question's second answer gets one part in so many of the patience.
_LONGER_LOOKS = 10

_FIRST_CHOICE = 12  # sets of answers to find before the first is handed out
_MOST_UNUSED = 60  # sets of answers kept to choose from
_MOST_INSTANCES = 30  # kept for one set of answers


class Stock:
    """Fair candidates, sorted by their answers.

    What it holds after n variants depends on the seed alone, so asking for more keeps the first n.
    """

    def __init__(self, judge: Judge, dice: Dice) -> None:
        self.judge = judge
        self.dice = dice
        asked = questions(judge.part)
        self.may_differ = [i for i, (ask, _) in enumerate(asked) if not ask.same_in_variants]
        self.thorough = any(case.needs_thorough_variants() for _, case in asked)
        affordable = _MOST_WASTED_OPERATIONS // judge.operations
        self.patience = max(_FEWEST_MISSES, min(_MOST_MISSES, affordable))
        self.tried: set[str] = set()
        self.instances: dict[Answers, list[Redrawn]] = {}
        self.unused: list[Answers] = []  # in the order found
        self.handed_out = 0
        self.uses: Counter[Answers] = Counter()
        self.uses_by_question: list[Counter[int]] = [Counter() for _ in judge.original]

    def restock(self) -> None:
        """Look hard for one unused set of answers, and briefly for a few more to choose from."""
        if not self.unused:
            self.hunt_hard()
        if self.uses:
            self.hunt(_MISSES_LATER)
        else:
            self.widen_first_choice()

    def hunt_hard(self) -> None:
        """Spend half the patience on drawing as before, and half on drawing thoroughly."""
        if self.hunt(self.patience // 2):
            return
        self.thorough = True
        if not self.hunt(self.patience // 2):
            self.patience = _MISSES_WHEN_EXHAUSTED

    def widen_first_choice(self) -> None:
        """A question that has come out the same every time is worth a longer look."""
        for _ in range(_FIRST_CHOICE):
            self.hunt(_MISSES_AT_FIRST)
        for _ in range(_MOST_UNUSED - _FIRST_CHOICE):
            if all(self.has_several_answers(question) for question in self.may_differ):
                return
            self.thorough = True
            if not self.hunt(self.patience // _LONGER_LOOKS):
                return

    def has_several_answers(self, question: int) -> bool:
        return len({answers[question] for answers in self.instances}) > 1

    def hunt(self, most_draws: int) -> bool:
        """Draw until a candidate has new answers. False if none has."""
        return any(self.draw() for _ in range(most_draws))

    def draw(self) -> bool:
        """Try one candidate. True if it is fair and its answers are new."""
        redrawn = redraw(self.judge.part, self.dice, self.thorough)
        spelling = repr(redrawn)
        if spelling in self.tried:
            return False
        self.tried.add(spelling)
        answers = self.judge.answers(redrawn)
        if answers is None or answers == self.judge.original:
            return False
        is_new = answers not in self.instances
        if is_new:
            self.unused.append(answers)
        alike = self.instances.setdefault(answers, [])
        if len(alike) < _MOST_INSTANCES:
            alike.append(redrawn)
        return is_new

    def choices(self) -> list[Answers]:
        """The unused answers, or if there are none then all, best first. Drops any surplus."""
        if not self.unused:
            return sorted(self.instances, key=self.staleness)
        best_first = sorted(self.unused, key=self.staleness)
        for surplus in best_first[_MOST_UNUSED:]:
            self.unused.remove(surplus)
            del self.instances[surplus]
        return best_first[:_MOST_UNUSED]

    def staleness(self, answers: Answers) -> tuple[int, int, int]:
        """Least for the least used answers, then for those least like the others in each question.

        Worst of those is an answer that every variant so far has.
        """
        by_question = zip(self.uses_by_question, answers, strict=True)
        shared = [uses[answer] for uses, answer in by_question]
        still_unanimous = shared.count(self.handed_out)
        beside_original = zip(answers, self.judge.original, strict=True)
        as_original = sum(1 for answer, original in beside_original if answer == original)
        return self.uses[answers], still_unanimous, sum(shared) + as_original

    def take(self, answers: Answers) -> Redrawn:
        """Hand out an instance. Answers that are handed out again get another, if there is one."""
        alike = self.instances[answers]
        redrawn = alike[self.uses[answers] % len(alike)]
        if not self.uses[answers]:
            self.unused.remove(answers)
        self.uses[answers] += 1
        self.handed_out += 1
        for uses, answer in zip(self.uses_by_question, answers, strict=True):
            uses[answer] += 1
        return redrawn
