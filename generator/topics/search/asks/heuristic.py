"""Whether a heuristic is admissible, and whether it is consistent."""

from __future__ import annotations

from collections.abc import Iterator

from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict, saying
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.comparing import SideBySide
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Once, Step, Steps, Subject
from generator.core.numbers import decimal
from generator.core.words import capital, strong
from generator.reading.nodes import Node
from generator.topics.search.asks.arguments import admissibility, consistency, where_judged
from generator.topics.search.asks.evidence import (
    TRUE_COST_TABLE,
    across_parts,
    evidence_for,
    in_table_order,
    is_small,
)
from generator.topics.search.case import SearchCase
from generator.topics.search.wording import Row, short_table

_MOST_AS_EXTRA = 24  # states in a table that only adds to a counterexample
# One proof serves both qualities, so a part that asks about both prints it once.
_PROOF = Subject("the proof", best_told_by=("admissible",))
ZERO_AT_GOALS = Convention("ℎ at goals", "A consistent ℎ is 0 at every goal.", matters=False)


_QUALITIES = {
    **saying(["admissible"], admissible=True),
    **saying(["inadmissible"], admissible=False),
    **saying(["consistent", "monotone", "monotonic"], consistent=True),
    **saying(["inconsistent"], consistent=False),
    **saying(["optimal"], optimal=True),
    **saying(["suboptimal", "sub-optimal"], optimal=False),
}
# What shows that each quality is lacking.
_FAULTS = {
    "admissible": ("overestimate", "overestimates", "overestimated", "overestimating"),
    "consistent": ("violation", "violations", "violates", "violated"),
}


def states_judged(case: SearchCase) -> list[Convention]:
    """In a key, the answer itself says what it rests on."""
    if case.problem.reaches_every_state():
        return []
    sentence = "ℎ is judged only in the states that the start can reach."
    return [Convention("states judged", "", in_full=sentence)]


def _yes_or_no(holds: bool) -> str:
    return "yes" if holds else strong("no")


class SearchVerdict(Ask[SearchCase]):
    """A yes or a no, with an argument. Its `name` is the quality that it asks about."""

    same_in_variants = True

    def question(self, case: SearchCase) -> str:
        return f"Is ℎ {self.name}?{EXPLAIN}"

    def needs(self, case: SearchCase) -> str:
        return case.need_heuristic()

    def difficulty(self, case: SearchCase) -> Difficulty:
        return Difficulty(same=(self.value(case),))

    def shape(self, case: SearchCase) -> Verdict:
        signs = dict.fromkeys(("counterexample", *_FAULTS.get(self.name, ())), False)
        subjects = ("h", "h(n)", "the heuristic", "heuristic", "the search", "A*", "the path")
        objects = ("in the states that the start can reach",)
        return Verdict(self.name, _QUALITIES, signs=signs, subjects=subjects, objects=objects)

    def room(self, case: SearchCase) -> RoomNeeded:
        return RoomNeeded("argument")


class Quality(SearchVerdict):
    """A verdict on the heuristic alone."""

    of_meets_needs = True

    def judge(self, case: SearchCase, theirs: Claims, right: Claims) -> Judgement:
        """A right verdict with a false one on the other quality is for a person to judge."""
        judged = super().judge(case, theirs, right)
        for quality, holds in theirs:
            other = {"admissible": Admissible, "consistent": Consistent}.get(quality)
            if judged.is_right and other and holds != other().value(case):
                raise Doubtful("not all that it claims is true")
        return judged

    def question_after(self, case: SearchCase, previous: object) -> str:
        return (
            f"Is it {self.name}?{EXPLAIN}" if isinstance(previous, Quality) else self.question(case)
        )

    def conventions(self, case: SearchCase) -> list[Convention]:
        return states_judged(case)

    def verdict(self, case: SearchCase) -> str:
        """The answer, without its full stop."""
        if not self.value(case):
            return f"{strong('No')}, ℎ is not {self.name}"
        return f"{strong('Yes')}, ℎ is {self.name}{where_judged(case)}"

    def tabulates(self, case: SearchCase) -> bool:
        """Whether a table of every state is worth its room."""
        return is_small(case) and (self.value(case) or len(case.space.states) <= _MOST_AS_EXTRA)

    def pointed(self, case: SearchCase, of: Node) -> Ask[SearchCase]:
        # Few sheets need it.
        from generator.topics.search.asks.several_heuristics import Verdicts

        return Verdicts(self, case, of)

    def side_by_side(self, case: SearchCase) -> SideBySide:
        """Instances that differ only in `heuristic` have the same states and true costs."""
        entries = case.problem.entries.items()
        return SideBySide(
            {key: node for key, (_, node) in entries if key != "heuristic"}, across_parts
        )


class Admissible(Quality):
    """Whether h never overestimates."""

    name = "admissible"

    def value(self, case: SearchCase) -> Json:
        return case.overestimate is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        yield Answer(f"{self.verdict(case)}.")
        argument = Argument(*admissibility(case))
        yield Once[Step](_PROOF if case.problem.proof() else evidence_for(self.name), argument)
        if self.tabulates(case):
            header = capital(case.problem.state_noun), "ℎ", "True cost", "ℎ ≤ true cost"
            yield Once[Step](TRUE_COST_TABLE, short_table(header, list(self.rows(case)), "lrrl"))

    def rows(self, case: SearchCase) -> Iterator[Row]:
        """Each state's h beside its true cost."""
        space = case.space
        costs, _ = space.true_costs()
        for i in in_table_order(case):
            state, h, cost = case.problem.shown(space.states[i]), space.h[i], costs[i]
            yield state, decimal(h), decimal(cost), _yes_or_no(h <= cost)


class Consistent(Quality):
    """Whether h obeys the triangle inequality."""

    name = "consistent"

    def conventions(self, case: SearchCase) -> list[Convention]:
        fails_at_goal = bool(case.inconsistency and case.inconsistency.after is None)
        return [*super().conventions(case), ZERO_AT_GOALS._replace(matters=fails_at_goal)]

    def value(self, case: SearchCase) -> Json:
        return case.inconsistency is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        fails_at_goal = case.inconsistency and case.inconsistency.after is None
        yield Answer(self.verdict(case) + (": it must be 0 at a goal." if fails_at_goal else "."))
        working: list[Step] = [Argument(*consistency(case))]
        if self.tabulates(case) and (rows := list(self.rows(case))):
            noun = capital(case.problem.state_noun)
            header = noun, "ℎ", "Tightest move to", "Cost + ℎ there", "ℎ ≤ that sum"
            working.append(short_table(header, rows, "lrlrl"))
        yield Once(_PROOF if case.problem.proof() else evidence_for(self.name), *working)

    def rows(self, case: SearchCase) -> Iterator[Row]:
        """Each state's tightest move, which stands for all its moves."""
        space, shown = case.space, case.problem.shown
        for i in in_table_order(case):
            if not space.steps[i]:
                continue
            head, cost = min(space.steps[i], key=lambda step: step[1] + space.h[step[0]])
            h, bound = space.h[i], cost + space.h[head]
            working = f"{decimal(cost)} + {decimal(space.h[head])} = {decimal(bound)}"
            state, after = shown(space.states[i]), shown(space.states[head])
            yield state, decimal(h), after, working, _yes_or_no(h <= bound)
