"""A Bayes net, and what is asked about it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Instance
from generator.core.errors import Mistake, mistake, mistakes_in
from generator.core.words import listing, quote, some
from generator.document.blocks import Block
from generator.reading.attachments import FILE
from generator.reading.edges import ARCS
from generator.reading.model import optional
from generator.topics.probability.kinds import net_variants, net_wording, noisy_or
from generator.topics.probability.kinds.deciding import Deciding
from generator.topics.probability.kinds.net_building import net_of
from generator.topics.probability.kinds.net_describing import (
    added_numbers,
    described,
    described_after,
    numbers_alone,
)
from generator.topics.probability.kinds.net_reading import VARIABLES, Variables
from generator.topics.probability.net import Net

if TYPE_CHECKING:
    from typing_extensions import Self

    from generator.core.dice import Dice
    from generator.topics.probability.kinds.bif import Filed

_MOST_NAMED = 6
_ASKS_WITH_NUMBERS = (
    "probability", "distribution", "likeliest", "factors", "independent", "samples", "weights",
    "estimate", "expected-utilities", "best-decision", "meu", "vpi",
)  # fmt: skip


class BayesNet(Deciding):
    name = "bayes-net"
    only_asks = (
        "probability", "distribution", "likeliest", "expression", "factors", "largest-factor",
        "parameters", "d-separated", "independent", "blanket", "samples", "weights", "estimate",
        "expected-utilities", "best-decision", "meu", "vpi",
    )  # fmt: skip
    can_hide_arcs = True

    variables = optional(
        VARIABLES,
        "Each with its `values`, `parents` and `p`, or just its chance of being true.",
        also=["nodes", "cpts", "tables"],
    )
    edges = optional(ARCS, "Each `[parent, child]` or `parent -> child`.", also=["arcs", "links"])
    file = optional(FILE, "A BIF file in or below the sheet's folder.")

    # Set by `descriptions`: what the problem's figure shades, and how many pairs it asks about.
    shaded: frozenset[str] = frozenset()
    pairs_asked = 1

    @cached_property
    def _filed(self) -> Filed | None:
        if not self.file:
            return None
        from generator.topics.probability.kinds.bif import read_bif  # few sheets need it

        return read_bif(self.file.data, self.file.name)

    @cached_property
    def net(self) -> Net:
        if self.file and self.edges:
            raise mistake(self.at("edges"), "the `file` has the edges already; remove one")
        if not (self.variables or self._filed or (self.edges and self.edges.links)):
            remedy = "add `variables`, `edges` or `file`"
            raise mistake(self.place, f"{self.noun} needs a net; {remedy}")
        filed = self._filed.net if self._filed else None
        return net_of(
            self.variables, self.edges, filed, self.at("file"), self.decision_, self.utility_
        )

    def check(self) -> Iterator[Mistake]:
        if found := self._mistakes():
            yield from self._lost_variables() or found

    def _lost_variables(self) -> list[Mistake]:
        """The one mistake of a part whose `variables` would be right beside those above it."""
        above = self.replaced.get("variables")
        lost = self.variables.lacking(above) if self.variables and above else ()
        if not (self.variables and lost):
            return []
        if self.replace({"variables": Variables(lost + self.variables.typed)})._mistakes():
            return []
        names = some([quote(each.name) for each in lost], _MOST_NAMED)
        fault = f"a part's `variables` replaces those above it, so this net lacks {names}"
        return [self.wrong("variables", f"{fault}; put it under `add`, or repeat them here")]

    def _mistakes(self) -> list[Mistake]:
        return self.lacking_half() or mistakes_in(lambda: self.net) or self.mistakes_of_questions()

    # For `Ask.needs`.

    def need_numbers(self) -> str:
        bare = [quote(name) for name in self.net.chances if not self.net[name].rows]
        if not bare:
            return ""
        return f"the net's numbers; under `variables`, add `p` for {some(bare, _MOST_NAMED)}"

    # The page.

    def _evidence_sets(self) -> set[frozenset[str]]:
        """The variables that each of its questions observes."""
        has_evidence = self.query.is_asked or (self.decision and not self.separation.first)
        evidence = frozenset(self.query.evidence).intersection(self.net.chances)
        found = {evidence} if has_evidence else set()
        return found | ({frozenset(self.observed)} if self.separation.first else set())

    @property
    def _has_corrected_rows(self) -> bool:
        """Not if `variables` replaces the tables that they are in."""
        corrected = self._filed.corrected if self._filed else ()
        return any(self.net[variable.name] == variable for variable in corrected)

    def describe(self) -> Iterator[Block]:
        return iter(self.descriptions([self])[0])

    def describe_after(self, above: Instance) -> list[Block] | None:
        if not isinstance(above, BayesNet) or self._has_corrected_rows > above._has_corrected_rows:
            return None
        return described_after(self.net, above.net, self.shaded, above.shaded)

    def numbers_after(self, above: Instance) -> list[Block] | None:
        return added_numbers(self.net, above.net) if isinstance(above, BayesNet) else None

    def numbers_for(self, ask: str) -> list[Block]:
        return numbers_alone(self.net) if ask in _ASKS_WITH_NUMBERS else []

    def worked_out_for(self, ask: str) -> list[list[Block]]:
        variables = self.net.variables if ask in _ASKS_WITH_NUMBERS else ()
        return [noisy_or.full_table(self.net, v, v.noisy_or) for v in variables if v.noisy_or]

    @classmethod
    def descriptions(cls, instances: Sequence[Self]) -> list[list[Block]]:
        """A net is drawn once, and shaded only if all its questions observe the same variables."""
        by_net: dict[Hashable, list[Self]] = {}
        for instance in instances:
            by_net.setdefault((instance.net.variables, instance.utility), []).append(instance)
        found: dict[Self, list[Block]] = {}
        for sharing in by_net.values():
            sets = {observed for instance in sharing for observed in instance._evidence_sets()}
            shaded = sets.pop() if len(sets) == 1 else frozenset()
            pairs_asked = sum(1 for instance in sharing if instance.separation.first)
            for instance in sharing:
                instance.shaded, instance.pairs_asked = shaded, pairs_asked
            first = sharing[0]
            is_queried = any(instance.query.named for instance in sharing)
            blocks = list(described(first.net, shaded, is_queried, first._has_corrected_rows))
            found.update(dict.fromkeys(sharing, blocks))
        return [found[instance] for instance in instances]

    def placeholders(self) -> dict[str, str]:
        found = {"observed": listing(self.observed) or "nothing"}
        if self.query.is_asked:
            found["query"] = net_wording.query_in_words(self.net, self.query)
        if self.separation.first:
            found["between"] = net_wording.pair_in_words(self.separation)
        if self.observe:
            found["observe"] = listing(self.observe)
        if self._has_some_numbers:
            found["numbers"] = net_wording.numbers_in_words(self.net)
        return found

    # Variants.

    @property
    def _has_some_numbers(self) -> bool:
        return any(variable.rows for variable in self.net.variables)

    @property
    def varies(self) -> tuple[str, ...]:
        asked = "between", "observed"
        if self._has_some_numbers:
            return "variables", "utility", *asked
        return ("query", *asked) if self.query.is_plain and not self.decision else asked

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A query stays if there are numbers to change. Those of a file go under `variables`."""
        new = self._new_separation(dice, settled)
        if self._has_some_numbers:
            if "variables" not in settled:
                new["variables"] = net_variants.with_new_numbers(self.net, dice, thorough)
            if self.utility and "utility" not in settled:
                new["utility"] = net_variants.new_utility(self.utility, dice, thorough)
        elif self.query.variables and "query" in self.varies:
            apart = self.query.evidence.keys() - self.own_query.evidence.keys()
            new["query"] = net_variants.new_query(self.net, self.own_query, apart, dice)
        return new

    def _new_separation(self, dice: Dice, settled: Mapping[str, Any]) -> dict[str, Any]:
        new: dict[str, Any] = {}
        if self.separation.first and "between" not in settled:
            pair = net_variants.new_pair(self.separation, settled.get("observed", ()), dice)
            new["between"] = [list(names) if len(names) > 1 else names[0] for names in pair]
        if self.observed:
            sides = {**settled, **new}.get("between", ())
            ends = [name for side in sides for name in ([side] if isinstance(side, str) else side)]
            observed = net_variants.new_observed(self.net, len(self.observed), ends, dice)
            new["observed"] = list(observed)
        return new

    def identity(self) -> Hashable:
        query, separation = self.query, self.separation
        asked = query.identity
        rest = self.net.variables, self.utility, self.observe, query.wanted, query.condition
        return asked, rest, separation.first, separation.second, self.observed

    def quoted_in(self, text: str) -> str | None:
        if net_wording.quotes_a_chance(text, self.net):
            return "numbers"
        if net_wording.quotes_a_utility(text, self.net):
            return "numbers"
        if "query" in self.varies and net_wording.quotes_query(text, self.query):
            return "query"
        if net_wording.quotes_pair(text, self.separation):
            return "between"
        return "observed" if net_wording.quotes_observed(text, self.observed) else None
