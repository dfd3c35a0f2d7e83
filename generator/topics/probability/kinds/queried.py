"""What a Bayes net and a joint table share: the questions that a sheet puts to their variables."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property

from generator.contract.instance import Varying
from generator.core.errors import Mistake, mistake, mistakes_in
from generator.core.numbers import Exact
from generator.core.words import quote
from generator.reading.model import optional
from generator.topics.probability.kinds.net_questions import (
    TERMS,
    as_terms,
    located,
    read_between,
    read_names,
)
from generator.topics.probability.net import Net, Query
from generator.topics.probability.printing import evidence_plain
from generator.topics.probability.query_reading import read_query, with_evidence
from generator.topics.probability.solvers.separation import Names, Separation


class Queried(Varying):
    """`query` and `evidence` make one question, and `between` and `observed` another."""

    query_ = optional(TERMS, "Such as `B | J, ~M, W=rain` or `B | J or M`.")
    evidence = optional(TERMS, "More for the right of the query's bar.")
    between_ = optional(TERMS, "Two variables, or two lists of them, that may be independent.")
    observed_ = optional(TERMS, "The variables that are given for `between`.", also=["given"])

    @property
    @abstractmethod
    def net(self) -> Net:
        """The variables and their values. Those of a joint table have no parents and no rows."""

    def given_chances(self) -> Iterable[Exact]:
        """They decide whether numbers print as fractions or as decimals."""
        return (
            chance for variable in self.net.variables for row in variable.rows for chance in row
        )

    @cached_property
    def own_query(self) -> Query:
        """As `query` has it. Without that key, it has no variables."""
        if self.query_ is None:
            return Query((), {}, {})
        with located(self.query_):
            return read_query(as_terms(self.query_), self.net)

    @cached_property
    def query(self) -> Query:
        """With `evidence` too."""
        if self.evidence is None:
            return self.own_query
        with located(self.evidence):
            return with_evidence(self.own_query, as_terms(self.evidence), self.net)

    @cached_property
    def observed(self) -> Names:
        return () if self.observed_ is None else read_names(self.observed_, self.net)

    @cached_property
    def separation(self) -> Separation:
        """Without `between`, its two sets are empty."""
        first: Names = ()
        second: Names = ()
        if self.between_ is not None:
            first, second = read_between(self.between_, self.net)
        for name in self.observed:
            if name in first + second:
                fault = f"{quote(name)} is both in `between` and observed"
                raise mistake(self.at("observed"), f"{fault}; remove one")
        return Separation(self.net, first, second, self.observed)

    def mistakes_of_questions(self) -> list[Mistake]:
        """Once `net` has none."""
        return [*mistakes_in(lambda: self.query), *mistakes_in(lambda: self.separation)]

    def impossible_evidence(self) -> Mistake:
        """What to report once inference has found that the evidence cannot happen."""
        fault = f"the evidence {evidence_plain(self.net, self.query)} has probability 0"
        key = "query" if self.evidence is None else "evidence"
        return self.wrong(key, f"{fault}; change it, or a 0 in a table")

    # For `Ask.needs`.

    @abstractmethod
    def need_numbers(self) -> str:
        """Empty if every chance is known."""

    def need_query(self) -> str:
        if self.query_ is None:
            return f"a query; add one to `given`, such as `query: {self.net.names[0]}`"
        if self.observed and self.between_ is None:
            remedy = f"rename `{self.spelling('observed')}` to `evidence`, with values"
            return f"its evidence in the query; {remedy}"
        return ""

    def need_plain_query(self) -> str:
        """For an ask that cannot take `or`, `not` or a count."""
        if need := self.need_query():
            return need
        if self.query.is_plain:
            return ""
        remedy = "write one like `A | B, ~C`, or ask for `probability`"
        return f"a query of plain values, with no `or`, `not (…)`, `!=` or count; {remedy}"

    def need_values(self) -> str:
        """Empty if each variable left of the bar has one."""
        for name in self.query.variables:
            if name not in self.query.event:
                example = quote(f"{name}={self.net[name].values[0]}")
                return f"a value for {quote(name)}; write {example}"
        return ""

    def need_pair(self) -> str:
        if self.between_ is None:
            return "two variables; add `between: [A, B]` to `given`, and perhaps `observed: [C]`"
        if self.evidence is not None and self.observed_ is None:
            return "to know what is observed; add `observed`, since `evidence` is for a query"
        return ""
