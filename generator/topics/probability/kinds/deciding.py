"""What makes a net a decision network: `decision`, `utility` and `observe`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar

from generator.core.errors import Mistake, each, mistake, mistakes_in
from generator.core.numbers import Exact
from generator.core.words import count, listing, quote, suggest
from generator.reading.edges import Edges
from generator.reading.fields import AS_TYPED, EXACT, NAME, known_names
from generator.reading.model import Key, Model, nested, optional
from generator.reading.names import are_twins
from generator.reading.nodes import Items, Node
from generator.topics.probability.kinds.net_checks import MOST_ENTRIES, MOST_PARENTS
from generator.topics.probability.kinds.net_questions import TERMS, as_terms, read_names
from generator.topics.probability.kinds.net_reading import VALUES, TypedVariable
from generator.topics.probability.kinds.net_tables import keyed_entries, keyed_rows
from generator.topics.probability.kinds.queried import Queried
from generator.topics.probability.net import Net, Utility, Variable

_KNOWN_FIRST = "put what is known before deciding under `evidence` or `observe`"


class TypedDecision(Model):
    noun = "a decision"
    advice: ClassVar[Mapping[str, str]] = {"parents": _KNOWN_FIRST}

    name = Key(NAME, "What tables and the figure call it.")
    values = Key(VALUES, "What can be chosen.", also=["options", "choices", "actions", "domain"])


class TypedUtility(Model):
    noun = "a utility"
    advice: ClassVar[Mapping[str, str]] = {"name": "remove it, since the page calls it U"}

    parents = Key(AS_TYPED, "What it depends on, which may include the decision.", also=["parent"])
    u = Key(
        AS_TYPED,
        "A number for each setting of the parents, in order or keyed by their values.",
        also=["table", "utilities", "values"],
    )


def with_decision(
    typed: dict[str, TypedVariable], decision: TypedDecision, edges: Edges | None, filed: Net | None
) -> dict[str, TypedVariable]:
    """It is listed last."""
    name, place = decision.name, decision.at("name")
    if name in typed or (filed and any(are_twins(name, other) for other in filed.names)):
        fault = f"{quote(name)} is both the decision and a variable"
        raise mistake(place, f"{fault}; rename it, or keep it under `decision` alone")
    for link in edges.links if edges else ():
        if link.head == name:
            fault = "a decision has no parents"
            raise mistake(link.place, f"{fault}; remove this edge, and {_KNOWN_FIRST}")
        if link.head.lower() in ("u", "utility") and link.head not in typed:
            fault = f"{quote(link.head)} could be a variable or the utility"
            remedy = "list it under `variables`, or leave its edges to the utility's `parents`"
            raise mistake(link.place, f"{fault}; {remedy}")
    entry = TypedVariable(name, place, decision.values, (), has_keys=True, is_decision=True)
    return {**typed, name: entry}


def _read_utility(typed: TypedUtility, net: Net) -> Utility:
    parents = known_names(typed.parents, net.names, MOST_PARENTS)
    if not parents:
        raise mistake(typed.at("parents"), "the utility has no parents; list what it depends on")
    for parent in parents:
        if parent not in net:
            fault = f"the parent {quote(parent)} is neither a variable nor the decision"
            raise mistake(typed.at("parents"), f"{fault}; {suggest(parent, net.names)}")
    if net.size(parents) > MOST_ENTRIES:
        fault = f"the utility is past the limit of {count(MOST_ENTRIES, 'entry', 'entries')}"
        raise mistake(typed.at("parents"), f"{fault}; use fewer parents or values")
    return Utility(parents, _utilities(typed.u, parents, net))


def _utilities(node: Node, parents: tuple[str, ...], net: Net) -> tuple[Exact, ...]:
    if keyed_entries(node):
        utility = Variable("utility", parents=parents)
        rows = keyed_rows(node, utility, net, lambda row: (EXACT.read(row),))
        return tuple(number for (number,) in rows)
    items, needed = EXACT.split(node), net.size(parents)
    remedy = f"list one for each setting of {listing(map(quote, parents))}, the first slowest"
    if any(isinstance(item, Items) for item in items):
        raise mistake(node.place, f"`u` takes numbers and no inner lists; {remedy}")
    if len(items) != needed:
        fault = f"`u` needs {count(needed, 'number')} and has {len(items):,}"
        raise mistake(node.place, f"{fault}; {remedy}")
    return each(EXACT.read, items)


class Deciding(Queried):
    """The decision is one of the variables of `net`, and the utility is not."""

    decision_ = optional(nested(TypedDecision), "The `name` and `values` of what is chosen.")
    utility_ = optional(nested(TypedUtility), "Its `parents`, and `u`, which is like a `p`.")
    observe_ = optional(TERMS, "The variables that `vpi` would learn before deciding.")

    @property
    def decision(self) -> Variable | None:
        return self.net[self.decision_.name] if self.decision_ else None

    @cached_property
    def utility(self) -> Utility | None:
        return _read_utility(self.utility_, self.net) if self.utility_ else None

    @cached_property
    def observe(self) -> tuple[str, ...]:
        if self.observe_ is None:
            return ()
        if not self.decision:
            fault = "`observe` is for `vpi`, and this net has no `decision`"
            remedy = "add one, or write `observed` for `between`, or `evidence` for a query"
            raise mistake(self.at("observe"), f"{fault}; {remedy}")
        names = read_names(self.observe_, self.net)
        if "=" in as_terms(self.observe_):
            fault = "`observe` has variables whose values are not known yet"
            raise mistake(self.at("observe"), f"{fault}; remove the values, or write `evidence`")
        if fault := self._unknowable(names):
            raise mistake(self.at("observe"), f"{fault}; remove it")
        return names

    def mistakes_of_decision(self) -> list[Mistake]:
        """Once `net` has none."""
        if self.decision_ and not self.utility_:
            remedy = f"add one, such as `utility: {{parents: [{self.decision_.name}], u: [...]}}`"
            return [self.wrong("decision", f"a `decision` needs a `utility`; {remedy}")]
        if self.utility_ and not self.decision_:
            remedy = "add one, such as `decision: {name: Act, values: [go, stay]}`"
            return [self.wrong("utility", f"a `utility` needs a `decision`; {remedy}")]
        return [*mistakes_in(lambda: self.utility), *mistakes_in(lambda: self.observe)]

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
        if not self.query.is_plain:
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
