"""What makes a net a decision network: `decision`, `utility` and `observe`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from generator.core.errors import Mistake, mistake, mistakes_in
from generator.core.words import quote
from generator.reading.model import nested, optional
from generator.topics.probability.kinds.decision_reading import TypedDecision, TypedUtility
from generator.topics.probability.kinds.net_questions import TERMS, as_terms, read_names
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.net import Utility, Variable


class Deciding(Queried):
    """The decision is one of the variables of `net`, and the utility is not."""

    decision_ = optional(nested(TypedDecision), "The `name` and `values` of what is chosen.")
    utility_ = optional(nested(TypedUtility), "Its `parents`, and `u`, which is like a `p`.")
    observe_ = optional(TERMS, "The variables that `vpi` would learn before deciding.")

    @property
    def decision(self) -> Variable | None:
        return self.net[self.decision_.name] if self.decision_ else None

    @property
    def utility(self) -> Utility | None:
        return self.net.utility

    @cached_property
    def observe(self) -> tuple[str, ...]:
        if self.observe_ is None:
            return ()
        if not self.decision:
            fault = "`observe` is for `vpi`, and this net has no `decision`"
            remedy = "add one, or write `observed` for `between`, or `evidence` for a query"
            raise mistake(self.at("observe"), f"{fault}; {remedy}")
        names = read_names(self.observe_, self.net)
        if {*"=~¬!+"} & {*as_terms(self.observe_)} - {*"".join(names)}:
            fault = "`observe` has variables whose values are not known yet"
            raise mistake(self.at("observe"), f"{fault}; remove the values, or write `evidence`")
        if fault := self._unknowable(names):
            raise mistake(self.at("observe"), f"{fault}; remove it")
        return names

    def lacking_half(self) -> list[Mistake]:
        """The mistake of having only one of `decision` and `utility`."""
        if self.decision_ and not self.utility_:
            remedy = f"add one, such as `utility: {{parents: [{self.decision_.name}], u: [...]}}`"
            return [self.wrong("decision", f"a `decision` needs a `utility`; {remedy}")]
        if self.utility_ and not self.decision_:
            remedy = "add one, such as `decision: {name: Act, values: [go, stay]}`"
            return [self.wrong("utility", f"a `utility` needs a `decision`; {remedy}")]
        return []

    def mistakes_of_questions(self) -> list[Mistake]:
        return [*super().mistakes_of_questions(), *mistakes_in(lambda: self.observe)]

    def _below_decision(self, names: Iterable[str]) -> list[str]:
        """Those that are the decision or descend from it."""
        decision = self.decision
        return [n for n in names if decision and decision.name in self.net.with_ancestors([n])]

    def _unknowable(self, names: Iterable[str]) -> str:
        """Why one of these cannot be known before deciding."""
        for name in self._below_decision(names):
            what = "is" if self.net[name].is_decision else "depends on"
            return f"{quote(name)} {what} the decision, so it cannot be known before deciding"
        return ""

    # For `Ask.needs`.

    def need_decided(self, names: Iterable[str]) -> str:
        """Empty if the evidence sets the decision, or these variables do not depend on it."""
        decision, below = self.decision, self._below_decision(names)
        if not decision or not below or decision.name in self.query.evidence:
            return ""
        term = quote(f"{decision.name}={decision.values[0]}")
        if decision.name in below:
            fault = f"one value for the decision {quote(decision.name)}, which has no chances"
        else:
            fault = f"a value for the decision, on which {quote(below[0])} depends"
        return f"{fault}; put one right of the query's bar, such as {term}"

    def need_query(self) -> str:
        return super().need_query() or self.need_decided(self.query.named)

    def need_pair(self) -> str:
        if self.observe and self.between_ is not None and self.observed_ is None:
            return "to know what is observed; add `observed`, since `observe` is for `vpi`"
        return super().need_pair()

    def need_decision(self) -> str:
        """All that an ask of decisions needs."""
        if not self.decision:
            return "a decision network; add `decision` and `utility` to `given`"
        if self.query.condition:
            return "plain values as its evidence; write them as in `evidence: A, W=rain`"
        if fault := self._unknowable(self.query.evidence):
            return f"other evidence: {fault}; remove it"
        if self.observed and self.between_ is None:
            remedy = "rename it to `observe` for `vpi`, or to `evidence`, with values"
            return f"no `{self.spelling('observed')}`, which is for `between`; {remedy}"
        return self.need_numbers()

    def need_observe(self) -> str:
        if not self.observe:
            return f"something to learn; add it to `given`, as in `observe: [{self.net.names[0]}]`"
        for name in self.observe:
            if name in self.query.evidence:
                fault = f"something new to learn, and {quote(name)} is evidence already"
                return f"{fault}; remove it from `observe` or from the evidence"
        return ""
