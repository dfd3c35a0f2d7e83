"""Expected utilities in a decision network, and the value of perfect information."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.net import Event, Net, Utility, Variable
from generator.topics.probability.solvers.factors import Scope


class Prospect(NamedTuple):
    """One way that a choice may turn out. Its `weight` is its chance jointly with what is known."""

    event: Event
    weight: Fraction
    utility: Exact


class Outlook:
    """The prospects of each choice, for one who has the evidence and has `seen` these values."""

    def __init__(self, seen: Event, prospects: dict[str, list[Prospect]]) -> None:
        self.seen = seen
        self.prospects = prospects
        # What is known does not depend on the choice, so any choice's weights add up to its chance.
        self.weights = [each.weight for each in next(iter(prospects.values()))]
        self.weight = sum(self.weights, Fraction(0))

    @cached_property
    def expected(self) -> dict[str, Fraction]:
        return {
            choice: sum(each.weight * each.utility for each in prospects) / self.weight
            for choice, prospects in self.prospects.items()
        }

    @cached_property
    def meu(self) -> Fraction:
        return max(self.expected.values())

    @cached_property
    def best(self) -> list[str]:
        return [choice for choice, utility in self.expected.items() if utility == self.meu]


class Appraisal(NamedTuple):
    """The outlook `before` an observation, and `after` each that can happen."""

    before: Outlook
    after: list[Outlook]

    def chance(self, outlook: Outlook) -> Fraction:
        """Of its observation, given the evidence."""
        return outlook.weight / self.before.weight

    @property
    def informed(self) -> Fraction:
        """The expected utility of observing and then choosing best."""
        return sum(each.weight * each.meu for each in self.after) / self.before.weight

    @property
    def vpi(self) -> Fraction:
        return self.informed - self.before.meu


class Dilemma:
    """A decision under some evidence, none of which descends from it."""

    def __init__(self, net: Net, decision: Variable, utility: Utility, evidence: Event) -> None:
        self.net = net
        self.decision = decision
        self.utility = utility
        self.evidence = evidence
        self._utilities = dict(zip(net.settings(utility.parents), utility.values, strict=True))
        is_causal = decision.name in net.with_ancestors(self.unknown())
        # The decision, if the chances depend on it.
        self.causes: Scope = (decision.name,) if is_causal else ()

    def unknown(self, observe: Scope = ()) -> Scope:
        """The utility's parents that are still left to chance."""
        known = {self.decision.name, *self.evidence, *observe}
        return tuple(name for name in self.utility.parents if name not in known)

    def scope(self, observe: Scope = ()) -> Scope:
        """What inference must keep. With the decision among it, one run serves every choice."""
        return *observe, *self.causes, *self.unknown(observe)

    def appraisal(self, observe: Scope, weights: Sequence[Fraction]) -> Appraisal:
        """`weights` has the chance of the evidence with each setting of `scope(observe)`."""
        scope = self.scope(observe)
        joint = dict(zip(self.net.settings(scope), weights, strict=True))
        positions = [scope.index(name) for name in self.scope()]
        summed: dict[tuple[str, ...], Fraction] = defaultdict(Fraction)
        for setting, weight in joint.items():
            summed[tuple(setting[position] for position in positions)] += weight
        after = (self._outlook(seen, joint) for seen in self._events(observe))
        return Appraisal(self._outlook({}, summed), [each for each in after if each.weight])

    def _events(self, names: Scope) -> list[Event]:
        return [dict(zip(names, setting, strict=True)) for setting in self.net.settings(names)]

    def _outlook(self, seen: Event, joint: dict[tuple[str, ...], Fraction]) -> Outlook:
        scope, outcomes = self.scope(tuple(seen)), self._events(self.unknown(tuple(seen)))

        def prospect(choice: str, outcome: Event) -> Prospect:
            event = {**self.evidence, **seen, self.decision.name: choice, **outcome}
            utility = self._utilities[tuple(event[name] for name in self.utility.parents)]
            return Prospect(event, joint[tuple(event[name] for name in scope)], utility)

        choices = self.decision.values
        return Outlook(seen, {each: [prospect(each, x) for x in outcomes] for each in choices})
