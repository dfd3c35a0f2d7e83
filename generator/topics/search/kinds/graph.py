"""A weighted graph. A state is a node's name."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any

from generator.core.dice import Dice
from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import Number, decimal
from generator.core.words import listing, natural, quote, some, suggest
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.reading.edges import EDGES, Link, case_twins, lost_commas, unlike_in_cost
from generator.reading.fields import (
    AS_TYPED,
    FLAG,
    NAME,
    NUMBER,
    Field,
    known_names,
    list_of,
    table_of,
)
from generator.reading.model import Key, optional
from generator.topic.instance import Varying
from generator.topic.notation import Vocabulary
from generator.topics.search.kinds.graph_variants import (
    Arc,
    Shape,
    renamed,
    rescaled,
    rewired,
    with_new_costs,
)
from generator.topics.search.problem import SearchProblem, Successor

_NAMES = list_of(NAME, distinct=True)


class WeightedGraph(SearchProblem, Varying):
    name = "graph"
    state_noun = "node"
    is_listed = True
    varies = ("edges", "heuristic")

    edges = Key(
        EDGES,
        "Each edge as [from, to, cost] or `A -- B 3`, or each node's neighbours as {A: {B: 3}}.",
    )
    nodes = optional(
        Field(AS_TYPED.read, _NAMES.schema),
        "Every node, so that a misspelt one is caught.",
        ["vertices"],
    )
    directed = optional(
        FLAG, "Whether an edge goes one way only. False, unless the edges are typed with arrows."
    )
    start = Key(NAME, "The node to start from.")
    goal = Key(
        Field(AS_TYPED.read, _NAMES.schema), "The node to reach, or a list of them.", also=["goals"]
    )
    heuristic = optional(
        table_of(NUMBER), "Each node's estimate of the cost to a goal; 0 at a goal left out.", ["h"]
    )

    @cached_property
    def declared(self) -> tuple[str, ...]:
        return known_names(self.nodes, self.edges.nodes()) if self.nodes else ()

    @cached_property
    def names(self) -> dict[str, None]:
        """Every node, in the order of its first edge."""
        return dict.fromkeys([*self.edges.nodes(), *self.edges.listed, *self.declared])

    @cached_property
    def goals(self) -> dict[str, None]:
        return dict.fromkeys(known_names(self.goal, self.names))

    @cached_property
    def one_way(self) -> bool:
        if self.directed is None:
            return any(link.joint == "arrow" for link in self.edges.links)
        return self.directed

    @cached_property
    def typed_arcs(self) -> list[Arc]:
        """As listed, so that an undirected edge may be here once each way."""
        arcs = []
        for tail, head, cost, joint, _ in self.edges.links:
            arcs.append(Arc(tail, head, 1 if cost is None else cost))
            if joint == "both" and self.one_way and tail != head:
                arcs.append(Arc(head, tail, arcs[-1].cost))
        return arcs

    @cached_property
    def arcs(self) -> list[Arc]:
        """Each edge once."""
        found: dict[tuple[str, str], Arc] = {}
        for arc in self.typed_arcs:
            found.setdefault(self.ends(arc.tail, arc.head), arc)
        return list(found.values())

    @cached_property
    def leaving(self) -> dict[str, list[Successor]]:
        """An edge that is listed both ways takes its turn, at each end, where it is listed from that end."""
        found: dict[str, list[Successor]] = {node: [] for node in self.names}
        typed = {(arc.tail, arc.head) for arc in self.typed_arcs}
        for tail, head, cost in self.typed_arcs:
            found[tail].append((head, head, cost))
            if not self.one_way and (head, tail) not in typed:
                found[head].append((tail, tail, cost))
        return found

    @cached_property
    def estimates(self) -> dict[str, Number]:
        if self.heuristic is None:
            return {}
        return {**self.heuristic, **{goal: 0 for goal in self.goals if goal not in self.heuristic}}

    def check(self) -> Iterator[Mistake]:
        if faults := mistakes_in(lambda: self.goals):
            return iter(faults)
        # A slip in the edges would show up again as an unknown start, goal or estimate.
        return iter(
            [*self.edge_slips(), *self.direction_slips()]
            or [*self.unknown_nodes(), *self.estimate_slips()]
        )

    def edge_slips(self) -> Iterator[Mistake]:
        if not self.names:
            yield self.wrong("edges", "there is no edge; add one, such as `[S, G, 1]`")
        yield from unlike_in_cost(self.edges.links)
        places = {**self.edges.nodes()}
        for name in self.edges.listed:
            places.setdefault(name, self.at("edges", name))
        if not self.declared:
            yield from case_twins(places, self.heuristic or (), "nodes")
            yield from lost_commas(places, self.heuristic or (), "nodes")
            return
        declared = set(self.declared)
        for name, place in places.items():
            if name not in declared:
                yield Mistake(
                    place, f"{quote(name)} is not in `nodes`; {suggest(name, self.declared)}"
                )

    def direction_slips(self) -> Iterator[Mistake]:
        seen: dict[tuple[str, str], Link] = {}
        for link in self.edges.links:
            tail, head, cost, joint, place = link
            edge = f"the edge from {quote(tail)} to {quote(head)}"
            back = None if self.one_way else seen.get((head, tail))
            if joint == "arrow" and not self.one_way:
                yield Mistake(
                    place,
                    f"{edge} has an arrow, but `directed` is false; write `--`, or remove `directed`",
                )
            elif joint == "line" and self.one_way and self.directed is None:
                yield Mistake(
                    place, f"{edge} has no arrow, unlike others; write `->`, or `<->` for both ways"
                )
            elif (tail, head) in seen or (
                joint == "both" and self.one_way and (head, tail) in seen
            ):
                yield Mistake(place, f"{edge} appears twice; remove one")
            elif back and back.cost is not None and cost is not None and back.cost != cost:
                costs = f"costs {decimal(cost)}, but {decimal(back.cost)} the other way"
                yield Mistake(place, f"{edge} {costs}; make them equal, or set `directed: true`")
            seen[tail, head] = link
            if joint == "both" and self.one_way:
                seen[head, tail] = link

    def unknown_nodes(self) -> Iterator[Mistake]:
        named = [("start", self.start), *(("goal", goal) for goal in self.goals)]
        named += [("heuristic", node) for node in self.heuristic or ()]
        for key, node in named:
            if node not in self.names:
                yield self.wrong(
                    key, f"no edge touches {quote(node)}; {suggest(node, self.names)}", node
                )

    def estimate_slips(self) -> Iterator[Mistake]:
        if self.heuristic is None:
            return
        if lacking := [quote(node) for node in self.names if node not in self.estimates]:
            remedy = "give one to every node that is not a goal"
            yield self.wrong(
                "heuristic", f"the heuristic has no value for {some(lacking)}; {remedy}"
            )
        for node, estimate in self.heuristic.items():
            if estimate < 0:
                yield self.wrong(
                    "heuristic",
                    f"the estimate for {quote(node)} is negative; write 0 or more",
                    node,
                )

    def ends(self, tail: str, head: str) -> tuple[str, str]:
        return (tail, head) if self.one_way or tail < head else (head, tail)

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        return state in self.goals

    def successors(self, state: str) -> list[Successor]:
        return self.leaving[state]

    def effort(self) -> int:
        return 60 if any(isinstance(arc.cost, Fraction) for arc in self.arcs) else 1

    def label(self, state: str) -> str:
        return state

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.of(self.names)

    def states_in(self, text: str) -> list[str]:
        return [text] if text in self.names else self.vocabulary.read(text)

    @cached_property
    def estimate(self) -> Callable[[str], Number] | None:
        return None if self.heuristic is None else self.estimates.__getitem__

    def picture(self, path: Sequence[str] = ()) -> Figure:
        names = list(dict.fromkeys([self.start, *self.leaving]))
        index, travelled = (
            {name: i for i, name in enumerate(names)},
            {self.ends(*step) for step in pairwise(path)},
        )
        weighted = any(arc.cost != 1 for arc in self.arcs)
        notes = {name: f"ℎ = {decimal(h)}" for name, h in self.estimates.items()}
        vertices = tuple(
            Vertex(name, notes.get(name, ""), self.is_goal(name), name in path) for name in names
        )
        edges = tuple(
            Edge(
                index[tail],
                index[head],
                decimal(cost) if weighted else "",
                self.ends(tail, head) in travelled,
            )
            for tail, head, cost in self.arcs
        )
        key = [
            "a double outline marks a goal",
            "numbers on edges are costs" if weighted else "every edge costs 1",
        ]
        key += ["the path is shaded and drawn in heavy lines"] if path else []
        caption = "The path on the graph." if path else "The graph."
        return Figure(Graph(vertices, edges, self.one_way), caption, tuple(map(KeyEntry, key)))

    def describe(self) -> Iterator[Block]:
        ways = "only in the direction of its arrow" if self.one_way else "in both directions"
        yield Paragraph(
            f"The start is {self.start} and the goal is {listing(self.goals, 'or')}. An edge can be used {ways}."
        )
        if (
            not self.in_alphabetical_order
        ):  # the drawing cannot show their order, and an answer may turn on it
            yield Paragraph(self.order_in_words())
        yield self.picture()

    def order_in_words(self) -> str:
        if len(self.arcs) == len(self.typed_arcs):
            joint = "→" if self.one_way else "–"
            return f"The edges are listed in the order {listing(arc.tail + joint + arc.head for arc in self.arcs)}."
        lines = (
            f"{node}: {', '.join(head for _, head, _ in moves)}"
            for node, moves in self.leaving.items()
            if moves
        )
        return f"Each node’s edges are listed in this order. {'; '.join(lines)}."

    @cached_property
    def in_alphabetical_order(self) -> bool:
        neighbors = ([head for _, head, _ in moves] for moves in self.leaving.values())
        return all(heads == sorted(heads, key=self.alphabetical) for heads in neighbors)

    def listed_order(self) -> str:
        return (
            "alphabetical order" if self.in_alphabetical_order else "the order of the listed edges"
        )

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """New costs, and estimates to suit them. Where costs are not enough, new names and edges too."""
        shape = Shape(self.names, self.start, self.goals, self.one_way)
        weighted = any(arc.cost != 1 for arc in self.arcs)
        arcs = self.arcs
        if "edges" in settled:
            typed = settled["edges"]
            arcs = [
                Arc(tail, head, Fraction(cost[0] if cost else 1)) for tail, head, *cost in typed
            ]
        elif arcs:
            if thorough or not weighted:
                arcs = self.reordered(rewired(renamed(arcs, shape, dice), shape, dice), dice)
            if weighted:
                arcs = with_new_costs(arcs, dice)
        changes: dict[str, Any] = {
            "edges": [
                [tail, head, decimal(cost)] if weighted else [tail, head]
                for tail, head, cost in arcs
            ]
        }
        # What the edges said by their form, the new ones leave to other keys.
        if self.one_way and self.directed is None:
            changes["directed"] = True
        if not self.declared and len(self.names) > len(self.edges.nodes()):
            changes["nodes"] = list(self.names)
        if self.heuristic is not None:
            estimates = rescaled(self.heuristic, self.arcs, arcs, shape, dice)
            changes["heuristic"] = {node: decimal(estimate) for node, estimate in estimates.items()}
        return changes

    def reordered(self, arcs: list[Arc], dice: Dice) -> list[Arc]:
        """Edges that were in alphabetical order stay so, since a question may say that they are."""
        if not self.in_alphabetical_order:
            return dice.shuffled(arcs)
        if not self.one_way:
            arcs = [
                Arc(min(a, b, key=natural), max(a, b, key=natural), cost) for a, b, cost in arcs
            ]
        return sorted(arcs, key=lambda arc: (natural(arc.tail), natural(arc.head)))

    def identity(self) -> Hashable:
        return tuple(self.arcs), tuple(self.estimates.items())

    def placeholders(self) -> dict[str, str]:
        joint = "→" if self.one_way else "–"
        weighted = any(arc.cost != 1 for arc in self.arcs)
        edges = (
            f"{a}{joint}{b} ({decimal(cost)})" if weighted else f"{a}{joint}{b}"
            for a, b, cost in self.arcs
        )
        found = {"start": self.start, "goal": listing(self.goals, "or"), "edges": listing(edges)}
        if self.estimates:
            found["heuristic"] = listing(
                f"ℎ({node})\xa0=\xa0{decimal(h)}" for node, h in self.estimates.items()
            )
        return found

    def quoted_in(self, text: str) -> str | None:
        def says(*patterns: str) -> bool:
            return bool(re.search(r"(?<![\w.])" + "".join(patterns) + r"(?!\w|\.\d)", text))

        mentioned = {name: re.escape(name) for name in self.names if name in text}
        for node, estimate in self.estimates.items():
            if node in mentioned and node not in self.goals:
                number = re.escape(decimal(estimate))
                if says(
                    mentioned[node],
                    r"\W{0,4}(?:[=:]|\bis\b|\bh\b|\bestimate\b)[^.,;]{0,8}?(?<![\w.])",
                    number,
                ):
                    return "heuristic"
        for tail, head, cost in self.arcs:
            if tail in mentioned and head in mentioned:
                for a, b in (
                    (mentioned[tail], mentioned[head]),
                    (mentioned[head], mentioned[tail]),
                ):
                    if says(
                        a,
                        r"(?:\W{1,5}|\W+(?:to|and)\W+)",
                        b,
                        r"\b[^.;]{0,20}?(?<![\w.])",
                        re.escape(decimal(cost)),
                    ):
                        return "edges"
                    if says(a, r" ?(?:-+>?|[–→]) ?", b):
                        return "edges"
        between = [
            name
            for name in mentioned
            if name != self.start and name not in self.goals and not name.isdigit()
        ]
        return "edges" if sum(says(mentioned[name], r"(?!\*)") for name in between) > 1 else None
