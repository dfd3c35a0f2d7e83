"""The likeliest values of a query's variables."""

from __future__ import annotations

from generator.answers.events import OneSetting
from generator.answers.lists import AnyOf
from generator.answers.noted import Noted, WithNumber
from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Judgement
from generator.contract.arithmetic import chain
from generator.contract.ask import RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Placed
from generator.contract.separating import separated, separated_maths
from generator.contract.working import Answer, Steps, Working
from generator.document.prose import Text, sentence, strong_formula
from generator.topics.probability.asks import slips
from generator.topics.probability.asks.queries import OfVariables, labels_of
from generator.topics.probability.asks.query_working import query_maths
from generator.topics.probability.case import QueriedCase
from generator.topics.probability.cells import distribution_of
from generator.topics.probability.inference import printer_for
from generator.topics.probability.printing import evidence_maths, listed_variables, terms_maths

_MOST_TIES_NAMED = 8

Choice = Noted[frozenset[str]]


def _best(case: QueriedCase) -> list[dict[str, str]]:
    names, chances = case.problem.query.variables, distribution_of(case)
    greatest = max(chances)
    rows = zip(case.problem.net.settings(names), chances, strict=True)
    return [dict(zip(names, each, strict=True)) for each, chance in rows if chance == greatest]


class Likeliest(OfVariables):
    """Of several that tie, any is right."""

    name = "likeliest"

    def question(self, case: QueriedCase) -> Text:
        net, query = case.problem.net, case.problem.query
        which = "Which value of " if len(query.variables) == 1 else "Which setting of "
        given = (", given ", evidence_maths(net, query)) if query.is_conditional else ()
        return sentence(which, listed_variables(query.variables), " is likeliest", *given, "?")

    def question_after(self, case: QueriedCase, previous: object) -> Text:
        if not isinstance(previous, OfVariables):
            return self.question(case)
        return f"Which {'value' if len(case.problem.query.variables) == 1 else 'row'} is likeliest?"

    def value(self, case: QueriedCase) -> Json:
        return [",".join(event.values()) for event in _best(case)]

    def explain(self, case: QueriedCase, figure: Placed) -> Steps:
        best = _best(case)
        named = [strong_formula(terms_maths(case.problem.net, each, each)) for each in best]
        if len(best) == 1:
            yield Answer(sentence("The likeliest is ", named[0], "."))
        else:
            more = len(best) - _MOST_TIES_NAMED
            end = f"; and {more:,} more." if more > 0 else "."
            ties = separated(named[:_MOST_TIES_NAMED], "; ")
            yield Answer(sentence("These tie for likeliest, and any will do: ", ties, end))
        yield from self.working(case)
        tied = separated_maths((query_maths(case, each) for each in best[:_MOST_TIES_NAMED]), "=")
        greatest = chain(printer_for(case), tied, max(distribution_of(case)))
        yield Working(sentence("The greatest chance is ", greatest, "."))

    def shape(self, case: QueriedCase) -> WithNumber[frozenset[str]]:
        choice, number = AnyOf(OneSetting(labels_of(case))), Rounded(printer_for(case))
        return WithNumber(choice, "chance p prob probability", number, has_equals=True)

    def room(self, case: QueriedCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def difficulty(self, case: QueriedCase) -> Difficulty:
        return super().difficulty(case)._replace(kept=(len(_best(case)) > 1,))

    def judge(self, case: QueriedCase, theirs: Choice, right: Choice) -> Judgement:
        shape = self.shape(case)
        judged = shape.compare(theirs, right)
        if judged.is_right:
            shape.refuse_other_number(theirs, max(distribution_of(case)))
        return judged

    def fault(self, case: QueriedCase, theirs: Choice, right: Choice) -> str:
        return slips.likeliest_slip(case, labels_of(case).settings(), theirs[0])
