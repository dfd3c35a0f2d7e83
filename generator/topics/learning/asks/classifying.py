"""What any classifier can be asked: the query's class, and how often it is right."""

from __future__ import annotations

from fractions import Fraction

from generator.answers.numbers import Rounded
from generator.contract.arithmetic import rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.eliding import Ends
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Answer, Steps, Working, table
from generator.core.errors import LimitError
from generator.core.numbers import to_json
from generator.core.rounding import Printer
from generator.core.words import count, strong
from generator.document.formula import Words
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.class_shapes import OneClass
from generator.topics.learning.kinds.data_wording import shown
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.method import CLASSIFIERS

_MOST_ROWS, _ROWS_AT_EACH_END = 30, 8


def classifier_of(case: LearningCase) -> Classifier:
    assert isinstance(case.run, Classifier)
    return case.run


def query_needs(case: LearningCase) -> str:
    """To find out may take a run, which a sheet with other mistakes cannot have."""
    try:
        return "" if any(case.check()) else classifier_of(case).query_needs()
    except LimitError:  # solving the part reports it
        return ""


class ClassifierAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm(*CLASSIFIERS)

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises(), *classifier_of(case).premises()]


class Prediction(ClassifierAsk):
    name = "prediction"
    spellings = ("predict", "classify", "classification")

    def needs(self, case: LearningCase) -> str:
        return super().needs(case) or query_needs(case)

    def question(self, case: LearningCase) -> str:
        return f"Which class does {classifier_of(case).title} give the query?"

    def value(self, case: LearningCase) -> str:
        classifier = classifier_of(case)
        assert classifier.data.query
        return classifier.guess(classifier.data.query).label

    def shape(self, case: LearningCase) -> OneClass:
        classifier = classifier_of(case)
        return OneClass(classifier.classes, classifier.data)

    def figure(self, case: LearningCase) -> Drawn | Marked | None:
        return classifier_of(case).query_figure()

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        yield Answer(f"The query's class is {strong(shown(self.value(case)))}.")
        yield from classifier_of(case).query_working(figure)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def conventions(self, case: LearningCase) -> list[Convention]:
        return classifier_of(case).query_conventions()

    def difficulty(self, case: LearningCase) -> Difficulty:
        return classifier_of(case).query_difficulty()


def _trial(case: LearningCase) -> list[Guess]:
    return case.remember("trial", classifier_of(case).trial)


def _share_right(case: LearningCase) -> Fraction:
    guesses = _trial(case)
    return Fraction(sum(guess.is_right for guess in guesses), len(guesses))


def _printer(case: LearningCase) -> Printer:
    return case.method.printer(chances=True)


def _cells(guess: Guess, why: str) -> list[str]:
    verdict = "right" if guess.is_right else "wrong"
    return [guess.example.name, why, shown(guess.label), shown(guess.example.label), verdict]


class Accuracy(ClassifierAsk):
    name = "accuracy"

    def needs(self, case: LearningCase) -> str:
        return super().needs(case) or classifier_of(case).trial_needs()

    def question(self, case: LearningCase) -> str:
        classifier = classifier_of(case)
        return f"What is the accuracy of {classifier.title} on {classifier.tried_on}?"

    def value(self, case: LearningCase) -> int | str:
        return to_json(_share_right(case))

    def shape(self, case: LearningCase) -> Rounded:
        return Rounded(_printer(case), ["accuracy", "Accuracy", "acc"])

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        classifier, guesses = classifier_of(case), _trial(case)
        right = sum(guess.is_right for guess in guesses)
        tally = f"The guess is right for {right:,} of {count(len(guesses), 'row')}, so "
        share = stated(_printer(case), Words("accuracy"), _share_right(case))
        yield Answer(sentence(tally, share, "."))
        yield from classifier.trial_working()
        ends = Ends.of(len(guesses), _MOST_ROWS, _ROWS_AT_EACH_END)
        rows = ends.rows(lambda index: [_cells(guesses[index], classifier.why(guesses[index]))])
        header = [classifier.data.id or "Row", "Working", "Guess", "True class", "Verdict"]
        wrong = frozenset(index for index, cells in enumerate(rows) if cells[-1] == "wrong")
        shading = " Wrong ones are shaded." if wrong else ""
        yield Working(f"These are the guesses on {classifier.tried_on}.{shading}")
        yield table(header, rows, "lllll")._replace(marked=wrong)
        if ends.last:
            yield Working(f"The {len(guesses) - len(ends.shown):,} rows between are not shown.")

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("table", min(len(_trial(case)), _MOST_ROWS))

    def conventions(self, case: LearningCase) -> list[Convention]:
        rule = rounding(_printer(case), [_share_right(case)])
        return [*classifier_of(case).trial_conventions(), rule]

    def difficulty(self, case: LearningCase) -> Difficulty:
        return classifier_of(case).trial_difficulty()


ASKS = (Prediction(), Accuracy())
