"""The shapes of answers about a net's variables, and about hidden states."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from generator.answers.arithmetic import Written
from generator.answers.beliefs import BeliefLabels, BeliefScope
from generator.answers.events import Chances, Variables
from generator.answers.lists import InOrder
from generator.answers.names import Names, OneName
from generator.answers.noted import WithNumber
from generator.answers.numbers import Rounded
from generator.answers.series import NumberSeries
from generator.answers.shape import Judgement
from generator.answers.tables import Entries
from generator.answers.verdicts import Verdict, saying
from generator.core.rounding import Printer
from generator.topics.probability.hmm_run import HmmRun
from generator.topics.probability.kinds.hmm import Hmm
from generator.topics.probability.markov import MarkovModel, Observation
from generator.topics.probability.net import Net
from generator.topics.probability.solvers.separation import Separation

_OTHER_SIGNS = {"+": ("",), "-": ("~", "!", "not ")}
OF_A_STEP = "step day time t x s q z"

_APART = (
    "d-separated", "d separated", "dseparated", "separated", "independent", "indep", "guaranteed",
    "guaranteed independent", "guaranteed to be independent", "⊥", "⊥⊥", "⫫", "_|_",
)  # fmt: skip
_SEPARATION = {
    **saying(_APART, separated=True),
    **saying(["dependent", "⊥̸", "d-connected", "connected", "no guarantee"], separated=False),
}
_BLOCKED = ("blocked", "inactive", "all paths are blocked", "every path is blocked")
_ACTIVE = ("active", "unblocked", "open", "active path", "active paths", "active trail")
_PATHS = dict.fromkeys(_BLOCKED, True) | dict.fromkeys(_ACTIVE, False)


def variables_of(net: Net) -> Variables:
    return Variables({variable.name: variable.values for variable in net.variables})


def separation_verdict(net: Net, separation: Separation) -> Verdict:
    subjects, objects = _around_a_verdict(net, separation)
    subjects += ["path", "the path"]
    objects += ["exists", "exist"]
    verdict = Verdict("separated", _SEPARATION, signs=_PATHS, subjects=subjects, objects=objects)
    return verdict.called("conditionally independent")


def independence_verdict(net: Net, separation: Separation) -> Verdict:
    """What the graph guarantees is no verdict on the numbers."""
    subjects, objects = _around_a_verdict(net, separation)
    another = "marginally" if separation.observed else "conditionally"
    phrases = {
        **saying([f"{another} independent"], otherwise=True),
        **saying(["indep", "⊥", "⊥⊥", "⫫", "_|_"], independent=True),
        **saying(["dependent", "⊥̸"], independent=False),
    }
    return Verdict("independent", phrases, subjects=subjects, objects=objects)


def _around_a_verdict(net: Net, separation: Separation) -> tuple[list[str], list[str]]:
    """It may be a statement, such as `B ⊥ E | A`, about just the variables that are asked."""
    first, second = (_spellings(side) for side in (separation.first, separation.second))
    pairs = [f"{a} and {b}" for a, b in [*product(first, second), *product(second, first)]]
    observed = _spellings(net.in_order(separation.observed)) if separation.observed else []
    conditions = ["", *(f"{link} {each}" for link in ("given", "|") for each in observed)]
    others = ["", *(f"{link} {side}" for link in ("", "of", "from") for side in (*first, *second))]
    objects = [f"{other} {condition}" for other, condition in product(others, conditions)]
    return [*first, *second, *pairs, "independence"], objects


def _spellings(names: Sequence[str]) -> list[str]:
    """Some variables, as a list or a set, in their order or the other way round."""
    lists = {
        separator.join(order) for order in (names, names[::-1]) for separator in (", ", " and ")
    }
    return [*lists, *(f"{{{each}}}" for each in lists)]


def state_names(states: Sequence[str]) -> Names:
    """`r` and `¬r` will do for `+r` and `-r`."""
    signed = (
        (sign + state[1:], state)
        for state in states
        for sign in _OTHER_SIGNS.get(state[0], ())
        if state[1:2].isalpha()
    )
    return Names(states, signed, abbreviations=True)


def step_titles(
    model: MarkovModel, observations: Sequence[Observation], first: int = 1
) -> list[str]:
    return [
        f"Step {step} ({seen or 'nothing seen'})" if step and model.sensor else f"Step {step}"
        for step, seen in enumerate(observations, first)
    ]


def _steps(run: HmmRun) -> list[str]:
    return step_titles(run.model, run.observations, run.steps.start)


class StateChances(Chances):
    """A chance for each state, where one of 0 may be left out."""

    def __init__(
        self, printer: Printer, states: Sequence[str], scope: BeliefScope, symbols: str = ""
    ) -> None:
        labels = BeliefLabels(state_names(states), scope, symbols)
        super().__init__(printer, labels, states, "state")

    def compare(self, theirs: Entries[Written], right: Entries[Written]) -> Judgement:
        named = dict(theirs)
        zeros = {(key, due) for key, due in right if key not in named and not due.value}
        completed = super().compare(theirs | zeros, right)
        return completed if theirs and completed.is_right else super().compare(theirs, right)


def scope_of(problem: Hmm, first: int, last: int, is_smoothed: bool = False) -> BeliefScope:
    """That of the beliefs at these steps."""
    return BeliefScope(range(first, last + 1), problem.seen, problem.model.sensor, is_smoothed)


def beliefs(run: HmmRun, scope: BeliefScope) -> NumberSeries[Entries[Written]]:
    """The prior may come first, unless step 0 is asked for."""
    belief = Chances(
        run.printer, BeliefLabels(state_names(run.model.states), scope), run.model.states, "state"
    )
    prior = frozenset(zip(belief.keys, map(Written, run.model.prior), strict=True))
    start = prior if run.steps.start else None
    series = NumberSeries(belief, f"{OF_A_STEP} b f", len(run.steps), start, steps=_steps(run))
    return series.numbered_from(run.steps.start)


def state_sequence(run: HmmRun) -> WithNumber[tuple[str, ...]]:
    states = InOrder(
        OneName(state_names(run.model.states), "state"),
        titles=OF_A_STEP,
        length=len(run.observations),
        steps=_steps(run),
    )
    return WithNumber(
        states.numbered_from(run.steps.start), "chance p prob probability", Rounded(run.printer)
    )
