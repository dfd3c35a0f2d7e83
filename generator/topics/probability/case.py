"""A Bayes net or a hidden Markov model under one method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from generator.contract.case import Case
from generator.contract.instance import Instance
from generator.core.errors import Mistake
from generator.topics.probability.method import ProbabilityMethod

if TYPE_CHECKING:
    from generator.topics.probability.kinds.bayes_net import BayesNet

P = TypeVar("P", bound=Instance, covariant=True)

# The settings that only one kind has a use for.
_KINDS = {
    **dict.fromkeys(("algorithm", "order", "prune", "size"), "bayes-net"),
    "first-observation": "hmm",
}
_MOST_REORDERED = 4  # hidden variables, whose every order `match` tries


class ProbabilityCase(Case[P, ProbabilityMethod]):
    """Each ask keeps its own run with `remember`, and gives its conventions and difficulty."""

    def check(self) -> Iterator[Mistake]:
        for name, kind in _KINDS.items():
            if name in self.method.entries and kind != self.problem.name:
                yield self.method.wrong(name, f"{self.problem.noun} takes no `{name}`; remove it")
        if self.problem.name == "bayes-net":
            from generator.topics.probability.net_case import net_mistakes  # an HMM needs no net

            yield from net_mistakes(cast("NetCase", self))

    def alternatives(self) -> dict[str, Sequence[Any]]:
        found = super().alternatives()
        if "order" in found and self.problem.name == "bayes-net":
            problem = cast("NetCase", self).problem
            known = {*problem.query.variables, *problem.query.evidence}
            hidden = [name for name in problem.net.names if name not in known]
            if len(hidden) <= _MOST_REORDERED:
                found["order"] = list(permutations(hidden))
        return found


NetCase: TypeAlias = ProbabilityCase["BayesNet"]
