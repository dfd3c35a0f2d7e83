"""Whether a heuristic is admissible, and whether it is consistent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.answers.shape import Json, Judgement
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict, saying
from generator.contract.ask import EXPLAIN, Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Argument, Once, Step, Steps, Subject, unbroken
from generator.core.numbers import decimal
from generator.core.words import capital, count, strong
from generator.topics.search.case import SearchCase
from generator.topics.search.problem import Reasons, SearchProblem, State
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate
from generator.topics.search.wording import Row, short_table

# The most states in a table that is the evidence for a yes, and in one that only adds to a no.
_MOST_AS_EVIDENCE, _MOST_AS_EXTRA = 40, 24
_MOST_MOVES_SPELT_OUT = 10
# One proof serves both qualities, so a part that asks about both prints it once.
_PROOF = Subject("the proof", best_told_by=("admissible",))
TRUE_COST_TABLE = Subject("the table of true costs", best_told_by=("true-costs",))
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


def _checked_states(case: SearchCase) -> str:
    states = count(len(case.space.states), case.problem.state_noun)
    if case.problem.reaches_every_state():
        return f"A check of the {states}"
    return f"A check of the {states} that the start reaches"


def admissibility(case: SearchCase) -> Reasons:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return *proof.argument, "Add this up along a cheapest path: ℎ never exceeds the true cost."
    if reasons := problem.impossible():
        return *reasons, "So no goal can be reached, and every true cost is infinite."
    found = case.overestimate
    if not found:
        return (f"{_checked_states(case)} finds none where ℎ exceeds the true cost.",)
    return (overestimate_in_words(problem, found),)


def applied(function: str, state: str) -> str:
    """As in "ℎ(A)", with no second brackets round a state that has its own."""
    return function + (state if state.startswith("(") else f"({state})")


def route_in_words(problem: SearchProblem, path: Sequence[State]) -> str:
    """Its states, or if they are many, its length."""
    moves = len(path) - 1
    if moves > _MOST_MOVES_SPELT_OUT:
        return f"a path of {moves} moves"
    return " → ".join(map(problem.shown, path))


def overestimate_in_words(problem: SearchProblem, found: Overestimate) -> str:
    """A counterexample to admissibility, as a sentence."""
    state = problem.shown(found.path[0])
    estimate = applied("ℎ", state) + unbroken(f" = {decimal(found.h)}")
    if len(found.path) == 1:
        return f"{state} is a goal, so its true cost is 0, yet {estimate}."
    route = route_in_words(problem, found.path)
    return f"{estimate}, but {route} reaches a goal at a cost of only {decimal(found.cost)}."


def consistency(case: SearchCase) -> Reasons:
    """The argument for the verdict, or the counterexample."""
    problem = case.problem
    if proof := problem.proof():
        return proof.argument
    found = case.inconsistency
    if not found:
        return (
            f"{_checked_states(case)} finds no move that lowers ℎ by more than its cost, "
            "and no goal where ℎ is not 0.",
        )
    return (inconsistency_in_words(problem, found),)


def inconsistency_in_words(problem: SearchProblem, found: Inconsistency) -> str:
    """A counterexample to consistency, as a sentence."""
    state = problem.shown(found.state)
    if found.after is None:
        return f"{state} is a goal, yet its ℎ is {decimal(found.h)}, not 0."
    return (
        f"The move from {state} to {problem.shown(found.after)} costs {decimal(found.cost)}, "
        f"but ℎ falls by {decimal(found.h - found.h_after)}, "
        f"from {decimal(found.h)} to {decimal(found.h_after)}."
    )


def states_judged(case: SearchCase) -> list[Convention]:
    """In a key, the answer itself says what it rests on."""
    if case.problem.reaches_every_state():
        return []
    sentence = "ℎ is judged only in the states that the start can reach."
    return [Convention("states judged", sentence, matters=False)]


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
        holds_anywhere = case.problem.proof() or case.problem.reaches_every_state()
        where = "" if holds_anywhere else " in the states that the start can reach"
        return f"{strong('Yes')}, ℎ is {self.name}{where}"

    def tabulates(self, case: SearchCase) -> bool:
        """Whether a table of every state is worth its room."""
        if case.problem.proof():
            return False
        case.space.explore(_MOST_AS_EVIDENCE + 1)
        most = _MOST_AS_EVIDENCE if self.value(case) else _MOST_AS_EXTRA
        return case.space.complete and len(case.space.states) <= most

    def in_table_order(self, case: SearchCase) -> list[int]:
        """The index of each state in the space."""
        states = case.space.states
        return sorted(range(len(states)), key=lambda i: case.problem.place_in_tables(states[i]))


class Admissible(Quality):
    """Whether h never overestimates."""

    name = "admissible"

    def value(self, case: SearchCase) -> Json:
        return case.overestimate is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        yield Answer(f"{self.verdict(case)}.")
        argument = Argument(*admissibility(case))
        yield Once[Step](_PROOF, argument) if case.problem.proof() else argument
        if self.tabulates(case):
            header = capital(case.problem.state_noun), "ℎ", "True cost", "ℎ ≤ true cost"
            table = short_table(header, list(self.rows(case)), "lrrl")
            yield Once[Step](TRUE_COST_TABLE, table)

    def rows(self, case: SearchCase) -> Iterator[Row]:
        """Each state's h beside its true cost."""
        space = case.space
        costs, _ = space.true_costs()
        for i in self.in_table_order(case):
            state, h, cost = case.problem.shown(space.states[i]), space.h[i], costs[i]
            yield state, decimal(h), decimal(cost), _yes_or_no(h <= cost)


class Consistent(Quality):
    """Whether h obeys the triangle inequality."""

    name = "consistent"

    def conventions(self, case: SearchCase) -> list[Convention]:
        return [*super().conventions(case), ZERO_AT_GOALS]

    def value(self, case: SearchCase) -> Json:
        return case.inconsistency is None

    def explain(self, case: SearchCase, figure: Placed) -> Steps:
        fails_at_goal = case.inconsistency and case.inconsistency.after is None
        yield Answer(self.verdict(case) + (": it must be 0 at a goal." if fails_at_goal else "."))
        argument = Argument(*consistency(case))
        yield Once[Step](_PROOF, argument) if case.problem.proof() else argument
        if self.tabulates(case) and (rows := list(self.rows(case))):
            noun = capital(case.problem.state_noun)
            header = noun, "ℎ", "Tightest move to", "Cost + ℎ there", "ℎ ≤ that sum"
            yield short_table(header, rows, "lrlrl")

    def rows(self, case: SearchCase) -> Iterator[Row]:
        """Each state's tightest move, which stands for all its moves."""
        space, shown = case.space, case.problem.shown
        for i in self.in_table_order(case):
            if not space.steps[i]:
                continue
            head, cost = min(space.steps[i], key=lambda step: step[1] + space.h[step[0]])
            h, bound = space.h[i], cost + space.h[head]
            working = f"{decimal(cost)} + {decimal(space.h[head])} = {decimal(bound)}"
            state, after = shown(space.states[i]), shown(space.states[head])
            yield state, decimal(h), after, working, _yes_or_no(h <= bound)
