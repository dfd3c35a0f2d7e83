"""What each choice of a decision network is worth, and which is best."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from generator.answers.arithmetic import Written
from generator.answers.conditioned import ConditionedLabels, ConditionedNumber, KnownValues
from generator.answers.lists import AnyOf
from generator.answers.names import Names, OneName
from generator.answers.noted import Noted, WithNumber
from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Judgement
from generator.answers.tables import ByName, Entries, by_name, keys_of
from generator.answers.tokens import Tokens
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.separating import separated
from generator.contract.working import Answer, Steps, table
from generator.core.words import listing, strong
from generator.document.prose import Text, sentence
from generator.reading.nodes import Node
from generator.topics.probability import inference
from generator.topics.probability.asks.utilities_run import (
    dilemma_of,
    eu_maths,
    meu_maths,
    numbers_of,
    outlook_of,
    run_of,
    utility_printer,
    without_evidence,
)
from generator.topics.probability.asks.utilities_working import greatest_of, utilities_working
from generator.topics.probability.case import NetCase
from generator.topics.probability.net import FALSE, TRUE
from generator.topics.probability.printing import term_plain, terms_maths, variable_maths
from generator.topics.probability.shapes import variables_of

PRIOR = "that uses the prior chances, which take no account of the evidence"
_NOT_NORMALISED = "its chances are not normalised; divide by the chance of the evidence"
_MOST_IN_A_SENTENCE = 4
_FOR_BOOLEANS = [("T", TRUE), ("yes", TRUE), ("F", FALSE), ("no", FALSE)]
_BEFORE_ITS_NAME = {
    **dict.fromkeys(("yes", TRUE), ("", "+")),
    **dict.fromkeys(("no", FALSE), ("~", "-", "no ", "not ", "don't ", "do not ")),
}


def slip_in(number: Rounded, theirs: Written, slips: Iterable[tuple[str, Fraction]]) -> str:
    """What to say of the first slip that gives their number, if any does."""
    said = (remark for remark, value in slips if number.compare(theirs, Written(value)).is_right)
    return next(said, "")


def _choices(case: NetCase) -> Names:
    """`Act = go` will do for `go`, and `study` or `~study` for the `yes` or `no` of Study."""
    net, decision = case.problem.net, dilemma_of(case).decision
    name, others = decision.name, list(_FOR_BOOLEANS if decision.is_boolean else ())
    for choice in decision.values:
        others += [(f"{name}={choice}", choice), (f"{name[0]}={choice}", choice)]
        others.append((term_plain(net, name, {name: choice}), choice))
    if {*map(str.lower, decision.values)} in ({"yes", "no"}, {TRUE, FALSE}):
        for choice in decision.values:
            others += [(sign + name, choice) for sign in _BEFORE_ITS_NAME[choice.lower()]]
            others += [(f"{name}{link} {choice}", choice) for link in ("", ":", " is")]
    return Names(decision.values, others)


def known_values(case: NetCase) -> KnownValues:
    return KnownValues(variables_of(case.problem.net), case.problem.query.evidence)


def _given(case: NetCase) -> Text:
    evidence = case.problem.query.evidence
    return (
        sentence(", given ", terms_maths(case.problem.net, evidence, evidence)) if evidence else ""
    )


def _decision(case: NetCase) -> Text:
    return sentence(variable_maths(dilemma_of(case).decision.name))


class DecisionNetAsk(Ask[NetCase]):
    """The evidence is a premise, so it is stated once for all the asks of a part."""

    @abstractmethod
    def worded(self, case: NetCase, given: Text) -> Text:
        """The question, with these words on the evidence."""

    def question(self, case: NetCase) -> Text:
        return self.worded(case, _given(case))

    def question_after(self, case: NetCase, previous: object) -> Text:
        """On a page it follows the premise."""
        return self.worded(case, "")

    def needs(self, case: NetCase) -> str:
        return case.problem.need_decision()

    def premises(self, case: NetCase, has_figures: bool) -> list[Text]:
        evidence = case.problem.query.evidence
        terms = terms_maths(case.problem.net, evidence, evidence)
        return [sentence("The evidence is ", terms, ".")] if evidence else []

    def conventions(self, case: NetCase) -> list[Convention]:
        return [rounding(utility_printer(case), numbers_of(outlook_of(case)))]

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: NetCase) -> Difficulty:
        difficulty = inference.difficulty_of([run_of(case, ())])
        return difficulty._replace(kept=(len(outlook_of(case).best) == 1,))


def _stated_utilities(case: NetCase, choices: Sequence[str]) -> Steps:
    expected = {choice: outlook_of(case).expected[choice] for choice in choices}
    printer = utility_printer(case).telling_apart(expected.values())
    if len(choices) <= _MOST_IN_A_SENTENCE:
        each = (stated(printer, eu_maths(case, choice), expected[choice]) for choice in choices)
        yield Answer(sentence(separated(each, "; "), "."))
    else:
        yield Answer("The expected utilities are in the table below.")
        rows = ([choice, cell(printer, utility)] for choice, utility in expected.items())
        yield table([_decision(case), "Expected utility"], rows, "lr", is_answer=True)


def _wrong_utilities(case: NetCase) -> Iterator[tuple[str, Mapping[str, Fraction]]]:
    """The expected utilities after each classic slip."""
    outlook = outlook_of(case)
    yield from ((PRIOR, each.before.expected) for each in without_evidence(case))
    yield _NOT_NORMALISED, {choice: eu * outlook.weight for choice, eu in outlook.expected.items()}


class ExpectedUtilities(DecisionNetAsk):
    name = "expected-utilities"
    spellings = ("expected-utility", "eu")

    def worded(self, case: NetCase, given: Text) -> Text:
        return sentence(
            "Find the expected utility of each choice for ", _decision(case), given, "."
        )

    def value(self, case: NetCase) -> Json:
        expected = outlook_of(case).expected
        return dict(zip(expected, inference.as_json(expected.values()), strict=True))

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        yield from _stated_utilities(case, dilemma_of(case).decision.values)
        yield from utilities_working(case, outlook_of(case))

    def shape(self, case: NetCase) -> ByName[Written]:
        choices = _choices(case)
        labels = ConditionedLabels(choices, "eu u e", known_values(case))
        number = Rounded(utility_printer(case))
        return ByName(labels, number, keys_of(choices.names), ("choice", "expected utility"))

    def pointed(self, case: NetCase, of: Node) -> Ask[NetCase]:
        return SomeUtilities(self, case, of)

    def room(self, case: NetCase) -> RoomNeeded:
        blank = self.shape(case).blank()
        return RoomNeeded("table", len(blank.rows), blank, working="below")

    def fault(self, case: NetCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        """A slip must explain every number, and not only those that it leaves right."""
        number, typed = Rounded(utility_printer(case)), by_name(theirs)

        def gives(expected: Mapping[str, Fraction]) -> bool:
            return all(
                choice in expected and number.compare(mine, Written(expected[choice])).is_right
                for choice, mine in typed.items()
            )

        if gives(outlook_of(case).expected):
            return ""
        return next((remark for remark, wrong in _wrong_utilities(case) if gives(wrong)), "")


class SomeUtilities(PointedAsk[NetCase]):
    def question(self, case: NetCase) -> Text:
        choices = listing(self.names, "and of choosing")
        return sentence(f"Find the expected utility of choosing {choices}", _given(case), ".")

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        yield from _stated_utilities(case, self.names)
        yield from utilities_working(case, outlook_of(case), self.names)

    def fault(self, case: NetCase, theirs: Entries[Written], right: Entries[Written]) -> str:
        return self.whole.fault(case, theirs, right)


Chosen = Noted[frozenset[str]]


class BestDecision(DecisionNetAsk):
    name = "best-decision"
    spellings = ("best-choice", "optimal-decision")

    def worded(self, case: NetCase, given: Text) -> Text:
        return sentence("Which choice for ", _decision(case), " is best", given, "?")

    def value(self, case: NetCase) -> Json:
        return outlook_of(case).best

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        outlook = outlook_of(case)
        tie = " They tie, so any of them is right." if len(outlook.best) > 1 else ""
        yield Answer(f"The best choice is {strong(listing(outlook.best, 'or'))}.{tie}")
        yield from utilities_working(case, outlook)
        yield greatest_of(case, outlook)

    def shape(self, case: NetCase) -> WithNumber[frozenset[str]]:
        choices = _choices(case)
        filler = f"choose to decision action {dilemma_of(case).decision.name.lower()}"
        best = AnyOf(OneName(choices, "choice", filler), choices.names)
        shape = WithNumber(best, "utility expected eu meu value", Rounded(utility_printer(case)))
        return shape.called("optimal choice action")

    def judge(self, case: NetCase, theirs: Chosen, right: Chosen) -> Judgement:
        judged = super().judge(case, theirs, right)
        if judged.is_right:
            self.shape(case).refuse_other_number(theirs, outlook_of(case).meu)
        return judged

    def fault(self, case: NetCase, theirs: Chosen, right: Chosen) -> str:
        is_prior = any(theirs[0] == set(each.before.best) for each in without_evidence(case))
        return "that is best only if the evidence is left out of account" if is_prior else ""


class Meu(DecisionNetAsk):
    name = "meu"
    spellings = ("maximum-expected-utility",)
    title = "Maximum expected utility"

    def worded(self, case: NetCase, given: Text) -> Text:
        return sentence("Find the maximum expected utility", given, ".")

    def value(self, case: NetCase) -> Json:
        return inference.as_json([outlook_of(case).meu])[0]

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        outlook = outlook_of(case)
        yield Answer(sentence(stated(utility_printer(case), meu_maths(case), outlook.meu), "."))
        yield from utilities_working(case, outlook)
        yield greatest_of(case, outlook)

    def shape(self, case: NetCase) -> ConditionedNumber:
        choices, best = _choices(case), outlook_of(case).best
        lesser = Names(each for each in choices.names if each not in best)

        def is_best(tokens: Tokens) -> bool:
            return not tokens or choices.at(tokens, 0) in [(each, len(tokens)) for each in best]

        printer = utility_printer(case)
        return ConditionedNumber(printer, "meu eu", is_best, known_values(case), lesser)

    def fault(self, case: NetCase, theirs: Written, right: Written) -> str:
        lesser = "that is the expected utility of a choice that is not the best"
        slips = [(remark, max(wrong.values())) for remark, wrong in _wrong_utilities(case)]
        slips += [(lesser, utility) for utility in outlook_of(case).expected.values()]
        number = self.shape(case)
        return slip_in(number, theirs, slips) or number.compare(theirs, right).reason
