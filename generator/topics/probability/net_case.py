"""Mistakes that show only when a net, its query and a method come together."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.errors import Mistake
from generator.core.words import quote, suggest
from generator.topics.probability.case import NetCase
from generator.topics.probability.solvers.elimination import Elimination


def net_mistakes(case: NetCase) -> Iterator[Mistake]:
    net = case.problem.net
    for position, name in enumerate(case.method.order):
        if name not in net:
            fault = f"{quote(name)} is not a variable of this net"
            yield case.method.wrong("order", f"{fault}; {suggest(name, net.names)}", position)
    if case.remember("impossible", lambda: _is_impossible(case)):
        yield case.problem.impossible_evidence()


def _is_impossible(case: NetCase) -> bool:
    """Evidence that is too costly to weigh is left for the query's own refusal."""
    net, query = case.problem.net, case.problem.query
    bearing = (net[name] for name in net.with_ancestors(query.evidence))
    if not net.has_numbers or all(all(row) for variable in bearing for row in variable.rows):
        return False
    hidden = (name for name in (*case.method.order, *net.names) if name not in query.variables)
    as_listed = Elimination(net, (), query.evidence, list(hidden), prune=True)
    run = as_listed.in_greedy_order(case.limits) or as_listed
    return run.is_within(case.limits) and not any(run.weights)
