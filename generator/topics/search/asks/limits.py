"""The limits on f under which IDA* searches."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.lists import InOrder
from generator.answers.numbers import OneNumber
from generator.answers.shape import Json
from generator.contract.marks import Placed
from generator.contract.working import Answer, Once, Steps
from generator.core.numbers import to_json
from generator.core.words import agree, series, strong
from generator.document.prose import Text
from generator.topics.search.asks.course import COURSE, rounds_table
from generator.topics.search.asks.run import ALGORITHM, RunAsk, ending
from generator.topics.search.asks.steps import refuse_if_too_long
from generator.topics.search.case import SearchCase
from generator.topics.search.shapes import words_for_run
from generator.topics.search.solvers.best_first import Round

_MOST_EXPANDED_SHOWN = 300


class CostLimits(RunAsk):
    """One for each round."""

    name = "limits"
    names_states = False
    spellings = ("thresholds", "f-limits")
    follow_up = "Which limits on 𝑓 does it use, in order?"

    def needs(self, case: SearchCase) -> str:
        return case.method.need_algorithm("ida-star") or case.need_run()

    def question(self, case: SearchCase) -> str:
        return f"Which limits on 𝑓 does {case.title} use, in order?"

    def value(self, case: SearchCase) -> Json:
        return [to_json(round_.f_limit) for round_ in case.rounds if round_.f_limit is not None]

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        refuse_if_too_long(case, [round_.nodes[0] for round_ in case.rounds])
        limits = [case.limit_of(round_) for round_ in case.rounds]
        subject = Once[Text](ALGORITHM, case.title, otherwise=["The search"])
        noun = agree(len(limits), "only the limit", "the limits")
        yield Answer(subject, f"uses {noun} {strong(series(limits))}.", ending(case))
        is_short = case.expansions <= _MOST_EXPANDED_SHOWN
        rounds = rounds_table(
            case, "Expanded", Round.expanded if is_short else None, is_answer=False
        )
        yield Once(COURSE, rounds)

    def shape(self, case: SearchCase) -> InOrder[Written]:
        """The first limit is only ℎ of the start."""
        return InOrder(OneNumber(), given=1).called(words_for_run(case))

    def step_fault(self, case: SearchCase, step: int, theirs: Written) -> str:
        if not step:
            return f"you began with {theirs}, but the first limit is ℎ of the start"
        before = case.rounds[step - 1]
        under = f"under the limit {case.limit_of(before)}"
        if any(OneNumber().compare(theirs, Written(node.f)).is_right for node in before.cut_off()):
            return f"{theirs} is not the least 𝑓 that is cut off {under}"
        return f"no node with 𝑓 = {theirs} is cut off {under}"
