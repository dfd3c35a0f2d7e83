"""The fair instances found for one varied part, sorted by their answers, and which of them to hand out next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from generator.classroom.fairness import Answers, Judge, questions
from generator.classroom.rewriting import Givens, draw_givens
from generator.core.dice import Dice

# A run of misses ends a hunt. It is counted in candidates and operations, never in seconds, so all machines agree.
_FEWEST_MISSES, _MOST_MISSES = 100, 3000
_MOST_WASTED_OPERATIONS = 10_000_000
_BRIEF = 10

_FIRST_CHOICE = 12  # sets of answers to find before the first is handed out
_MOST_UNUSED = 60
_MOST_INSTANCES = 30  # kept for one set of answers


class Stock:
    """What it holds after n variants depends on the seed alone, so asking for more keeps the first n."""

    def __init__(self, judge: Judge, dice: Dice) -> None:
        self.judge = judge
        self.dice = dice
        asked = questions(judge.part)
        self.may_differ = [i for i, (ask, _) in enumerate(asked) if not ask.same_in_variants]
        self.thorough = any(case.needs_thorough_variants() for _, case in asked)
        self.patience = max(
            _FEWEST_MISSES, min(_MOST_MISSES, _MOST_WASTED_OPERATIONS // judge.operations)
        )
        self.tried: set[str] = set()
        self.instances: dict[Answers, list[Givens]] = {}
        self.uses: Counter[Answers] = Counter()
        self.uses_by_question: list[Counter[Hashable]] = [Counter() for _ in judge.original]

    def restock(self) -> None:
        """Look hard for one unused set of answers, and briefly for a few more to choose from."""
        if len(self.instances) == len(self.uses) and not self.hunt(self.patience // 2):
            self.thorough = True
            if not self.hunt(self.patience // 2):
                self.patience = _BRIEF
        if self.uses:
            self.hunt(2 * _BRIEF)
        else:
            self.widen_first_choice()

    def widen_first_choice(self) -> None:
        """A question that has come out the same every time is worth a longer look."""
        for _ in range(_FIRST_CHOICE):
            self.hunt(5 * _BRIEF)
        for _ in range(_MOST_UNUSED - _FIRST_CHOICE):
            if all(len({answers[i] for answers in self.instances}) > 1 for i in self.may_differ):
                return
            self.thorough = True
            if not self.hunt(self.patience // 10):
                return

    def hunt(self, most_draws: int) -> bool:
        """Draw until a candidate has new answers. False if none has."""
        return any(self.draw() for _ in range(most_draws))

    def draw(self) -> bool:
        """Try one candidate. True if it is fair and its answers are new."""
        givens = draw_givens(self.judge.part, self.dice, self.thorough)
        if repr(givens) in self.tried:
            return False
        self.tried.add(repr(givens))
        answers = self.judge.answers(givens)
        if answers is None or answers == self.judge.original:
            return False
        is_new = answers not in self.instances
        if len(self.instances.setdefault(answers, [])) < _MOST_INSTANCES:
            self.instances[answers].append(givens)
        return is_new

    def choices(self) -> list[Answers]:
        """The answers to choose from, best first: the least used, then those least like the others in each question."""

        def likeness(answers: Answers) -> tuple[int, int, int]:
            shared = [
                uses[answer] for uses, answer in zip(self.uses_by_question, answers, strict=True)
            ]
            still_unanimous = shared.count(self.uses.total())
            as_original = sum(a == b for a, b in zip(answers, self.judge.original, strict=True))
            return self.uses[answers], still_unanimous, sum(shared) + as_original

        unused = sorted(
            (answers for answers in self.instances if not self.uses[answers]), key=likeness
        )
        for answers in unused[_MOST_UNUSED:]:
            del self.instances[answers]
        return unused[:_MOST_UNUSED] or sorted(self.instances, key=likeness)

    def take(self, answers: Answers) -> Givens:
        """Answers that are handed out again get another instance, if there is one."""
        found = self.instances[answers]
        givens = found[self.uses[answers] % len(found)]
        self.uses[answers] += 1
        for uses, answer in zip(self.uses_by_question, answers, strict=True):
            uses[answer] += 1
        return givens
