"""What any classifier can be asked: the query's class, and how often it is right."""

from __future__ import annotations

from fractions import Fraction

from generator.answers.names import Names, OneName
from generator.answers.numbers import Rounded
from generator.contract.arithmetic import rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.eliding import Ends
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Answer, Steps, Working, table
from generator.core.numbers import to_json
from generator.core.rounding import Printer
from generator.core.words import agree, capital, count, strong
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.method import CLASSIFIERS

_MOST_ROWS, _ROWS_AT_EACH_END = 30, 8


def _classifier(case: LearningCase) -> Classifier:
    assert isinstance(case.run, Classifier)
    return case.run


class ClassifierAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm(*CLASSIFIERS)

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*_classifier(case).premises()]


class Prediction(ClassifierAsk):
    name = "prediction"
    spellings = ("predict", "classify", "classification")

    def needs(self, case: LearningCase) -> str:
        return super().needs(case) or _classifier(case).query_needs()

    def question(self, case: LearningCase) -> str:
        return f"Which class does {_classifier(case).title} give the query?"

    def value(self, case: LearningCase) -> str:
        classifier = _classifier(case)
        assert classifier.data.query
        return classifier.guess(classifier.data.query).label

    def shape(self, case: LearningCase) -> OneName:
        classifier = _classifier(case)
        target = classifier.data.target
        others = [(f"{target} = {label}", label) for label in classifier.classes]
        return OneName(Names(classifier.classes, others), "class")

    def figure(self, case: LearningCase) -> Drawn | Marked | None:
        return _classifier(case).query_figure()

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        yield Answer(f"The query's class is {strong(self.value(case))}.")
        yield from _classifier(case).query_working(figure)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def conventions(self, case: LearningCase) -> list[Convention]:
        return _classifier(case).query_conventions()

    def difficulty(self, case: LearningCase) -> Difficulty:
        return _classifier(case).query_difficulty()


def _trial(case: LearningCase) -> list[Guess]:
    return case.remember("trial", _classifier(case).trial)


def _share_right(case: LearningCase) -> Fraction:
    guesses = _trial(case)
    return Fraction(sum(guess.is_right for guess in guesses), len(guesses))


def _printer(case: LearningCase) -> Printer:
    return case.method.printer(chances=True)


def _cells(guess: Guess) -> list[str]:
    verdict = "right" if guess.is_right else "wrong"
    return [guess.example.name, guess.why, guess.label or "—", guess.example.label, verdict]


class Accuracy(ClassifierAsk):
    name = "accuracy"
    same_in_variants = True

    def question(self, case: LearningCase) -> str:
        classifier = _classifier(case)
        return f"What is the accuracy of {classifier.title} on {classifier.tried_on}?"

    def value(self, case: LearningCase) -> int | str:
        return to_json(_share_right(case))

    def shape(self, case: LearningCase) -> Rounded:
        return Rounded(_printer(case), ["accuracy", "Accuracy", "acc"])

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        classifier, guesses = _classifier(case), _trial(case)
        right = sum(guess.is_right for guess in guesses)
        tally = f"{right:,} of {count(len(guesses), 'guess', 'guesses')}"
        yield Answer(
            sentence(stated(_printer(case), "accuracy", _share_right(case)), "."),
            f"{capital(tally)} {agree(right, 'is', 'are')} right.",
        )
        yield from classifier.trial_working()
        ends = Ends.of(len(guesses), _MOST_ROWS, _ROWS_AT_EACH_END)
        rows = ends.rows(lambda index: [_cells(guesses[index])])
        header = [classifier.data.id or "Row", "Working", "Guess", "True class", "Verdict"]
        wrong = frozenset(index for index, cells in enumerate(rows) if cells[-1] == "wrong")
        yield table(header, rows, "lllll")._replace(marked=wrong)
        if ends.last:
            yield Working(f"The {len(guesses) - len(ends.shown):,} rows between are not shown.")

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("table", min(len(_trial(case)), _MOST_ROWS))

    def conventions(self, case: LearningCase) -> list[Convention]:
        own = _classifier(case).trial_conventions()
        rule = rounding(_printer(case), [_share_right(case)])
        if any(each.about == rule.about and each.matters for each in own):
            return own
        return [*(each for each in own if each.about != rule.about), rule]

    def difficulty(self, case: LearningCase) -> Difficulty:
        return _classifier(case).trial_difficulty()


ASKS = (Prediction(), Accuracy())
