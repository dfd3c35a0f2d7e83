"""A Bayes net or a hidden Markov model under one method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, TypeAlias, TypeVar, cast

from generator.contract.case import Case, VaryingSetting
from generator.contract.instance import Instance
from generator.core.errors import Mistake
from generator.core.words import quote, suggest
from generator.topics.probability.kinds.bayes_net import BayesNet
from generator.topics.probability.kinds.hmm import Hmm
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.method import ELIMINATION, PARTICLE_FILTER, ProbabilityMethod
from generator.topics.probability.random_numbers import RandomNumbers
from generator.topics.probability.solvers.elimination import Elimination

P = TypeVar("P", bound=Instance, covariant=True)

# The settings that only one kind has a use for.
_KINDS = {
    **dict.fromkeys(("order", "prune", "size", "samples", "start", "picks"), "bayes-net"),
    **dict.fromkeys(("first-observation", "step-zero", "particles"), "hmm"),
}
_MOST_REORDERED = 4  # hidden variables, whose every order `match` tries


class ProbabilityCase(Case[P, ProbabilityMethod]):
    """Each ask keeps its own run with `remember`, and gives its conventions and difficulty."""

    def check(self) -> Iterator[Mistake]:
        for name, kind in _KINDS.items():
            if name in self.method.entries and kind != self.problem.name:
                yield self.method.wrong(name, f"{self.problem.noun} takes no `{name}`; remove it")
        algorithm = self.method.typed.get("algorithm")
        kind = "hmm" if algorithm == PARTICLE_FILTER else "bayes-net"
        if algorithm and kind != self.problem.name:
            fault = f"`{algorithm}` is for `kind: {kind}`, and this is {self.problem.noun}"
            yield self.method.wrong("algorithm", f"{fault}; remove it")
        if self.problem.name == "bayes-net":
            yield from _net_mistakes(cast(NetCase, self))
        elif isinstance(self.problem, Hmm):
            yield from _hmm_mistakes(self.problem, self.method)

    def idle_keys(self, asks: Sequence[str]) -> dict[str, str]:
        fault = "only `vpi` uses `observe`, and no part here asks for it"
        remedy = "ask for `vpi`, or write `evidence`, with the values that are known"
        return {} if "vpi" in asks else {"observe": f"{fault}; {remedy}"}

    def varying_settings(self) -> list[VaryingSetting]:
        return [RandomNumbers(self.method.random)] if self.method.random else []

    def alternatives(self) -> dict[str, Sequence[Any]]:
        found = super().alternatives()
        if "order" in found and self.problem.name == "bayes-net":
            problem = cast(NetCase, self).problem
            known = {*problem.query.variables, *problem.query.evidence}
            hidden = [name for name in problem.net.names if name not in known]
            if len(hidden) <= _MOST_REORDERED:
                found["order"] = list(permutations(hidden))
        return found


NetCase: TypeAlias = ProbabilityCase[BayesNet]
QueriedCase: TypeAlias = ProbabilityCase[Queried]  # of a net or a joint table


def _hmm_mistakes(problem: Hmm, method: ProbabilityMethod) -> Iterator[Mistake]:
    if "first-observation" not in method.typed:
        yield from _doubts_of_start(problem)
    if method.step_zero and method.first_observation == "at-start":
        remedy = "set `step-zero` to false, or `first-observation` to `after-transition`"
        yield method.wrong("step-zero", f"under `at-start` there is no step 0; {remedy}")
    for name in dict.fromkeys(method.particles):
        if name not in problem.names:
            fault = f"{quote(name)} is not a state; {suggest(name, problem.names)}"
            yield method.wrong("particles", fault, method.particles.index(name))


def _doubts_of_start(problem: Hmm) -> Iterator[Mistake]:
    if problem.seen and problem.has_doubtful_start and not problem.model.starts_settled:
        fault = f"{quote(problem.spelling('prior'))} could be for step 1 or for step 0"
        remedy = (
            "under `solve`, set `first-observation` to `at-start` if the first observation is of "
            "that very state, or to `after-transition` if a move comes first"
        )
        if not problem.model.sensor:
            remedy = "call it `prior` for step 0, or set `first-observation: at-start` in `solve`"
        yield problem.wrong("prior", f"{fault}; {remedy}")


def _net_mistakes(case: NetCase) -> Iterator[Mistake]:
    """Those that show only when a net, its query and a method come together."""
    net = case.problem.net
    for position, name in enumerate(case.method.order):
        if name not in net:
            fault = f"{quote(name)} is not a variable of this net"
            yield case.method.wrong("order", f"{fault}; {suggest(name, net.names)}", position)
    problem, method = case.problem, case.method
    has_all_tables = method.algorithm == ELIMINATION and not method.prune
    if has_all_tables and not problem.need_query() and (need := problem.need_decided(net.chances)):
        yield method.wrong("algorithm", f"without `prune: true`, elimination needs {need}")
    if case.remember("impossible", lambda: _is_impossible(case)):
        yield case.problem.impossible_evidence()


def _is_impossible(case: NetCase) -> bool:
    """Evidence that is too costly to weigh is left for the query's own refusal."""
    net, query = case.problem.net, case.problem.query
    bearing = (net[name] for name in net.with_ancestors(query.evidence))
    if not net.has_numbers or all(all(row) for variable in bearing for row in variable.rows):
        return False
    if case.problem.need_decided(query.evidence):
        return False
    hidden = (name for name in (*case.method.order, *net.names) if name not in query.variables)
    as_listed = Elimination(net, (), query.evidence, list(hidden), prune=True)
    run = as_listed.in_greedy_order(case.limits) or as_listed
    return run.is_within(case.limits) and not any(run.weights)
