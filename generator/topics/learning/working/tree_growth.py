"""How a decision tree is grown, node by node."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from generator.contract.working import Fallback, Once, Step, Working
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.core.words import agree, capital, count, some
from generator.document.blocks import Table
from generator.topics.learning.solvers.id3 import DecisionNode
from generator.topics.learning.solvers.impurity import impurity, remainder
from generator.topics.learning.solvers.splits import Splitter
from generator.topics.learning.working.tree_equations import table_impurity
from generator.topics.learning.working.tree_tables import CandidateTables
from generator.topics.learning.working.tree_words import (
    MEASURES,
    condition,
    counts_text,
    place_of,
    threshold_text,
)

# Below the root, no more nodes are worked out once their tables have this many rows.
_MOST_TABLE_ROWS = 100
_MOST_NODES = 12
_MOST_LEAVES = 8

_WHY_LEAF = {
    "pure": "since its rows agree",
    "empty": "since it has no rows and takes its parent's majority",
    "depth": "its majority at the depth limit",
    "no candidate": "its majority, since no attribute parts its rows",
}


class Growth:
    """The working at the root needs no tree, and is shared with the asks that grow none."""

    def __init__(self, splitter: Splitter, printer: Printer) -> None:
        self.splitter = splitter
        self.data, self.measure = splitter.data, splitter.measure
        self.printer = printer
        self.counts = splitter.counts(splitter.all_rows)
        self._tables: dict[DecisionNode, CandidateTables] = {}

    @cached_property
    def root(self) -> CandidateTables:
        splitter = self.splitter
        return CandidateTables(splitter, splitter.all_rows, splitter.columns, self.printer)

    def at_root(self, columns: Sequence[int] = ()) -> Iterator[Once[Step]]:
        """For these columns alone, if any are named."""
        yield table_impurity(self.data, self.counts, self.measure, self.printer)
        if columns:
            own = CandidateTables(self.splitter, self.splitter.all_rows, columns, self.printer)
            yield Fallback("root", *own.written_out(), *own.tables(), Working(own.others()))
            return
        root = self.root
        best = max(root.best.values(), key=root.merit, default=None)
        yield Once("root", *root.written_out(), *root.tables(best), Working(root.others()))

    def of_tree(self, nodes: Sequence[DecisionNode]) -> Iterator[Once[Step]]:
        root = nodes[0]
        if root.split:
            yield from self.at_root()
            yield Once("growth", Working(*self._choice(root)), *self._below_root(nodes))
        else:
            yield Once("growth", Working(self._leaf("The root", root)))

    def numbers(self, nodes: Sequence[DecisionNode] = ()) -> Iterator[Real]:
        """The main ones that are printed for the root, or for a tree, to see if any is rounded."""
        if nodes and not nodes[0].split:
            return
        yield impurity(self.counts, self.measure)
        for tables in map(self._tables_at, _worked(nodes)) if nodes else [self.root]:
            for split in tables.best.values():
                yield tables.merit(split)
                yield remainder(split.parts, self.measure)
                yield from (impurity(part, self.measure) for part in split.parts if any(part))
                if split.threshold is not None:
                    yield from tables.merits_tried(split.column)

    def _tables_at(self, node: DecisionNode) -> CandidateTables:
        if node.parent and node not in self._tables:
            columns = self.splitter.columns
            self._tables[node] = CandidateTables(self.splitter, node.rows, columns, self.printer)
        return self._tables[node] if node.parent else self.root

    def _below_root(self, nodes: Sequence[DecisionNode]) -> Iterator[Step]:
        left, size = sum(1 for node in nodes[1:] if node.split), 0
        for node in _worked(nodes)[1:]:
            if size >= _MOST_TABLE_ROWS:
                break
            tables = list(self._tables_at(node).tables(node.split))
            yield Working(self._opening(node))
            yield from tables
            yield Working(*self._choice(node))
            size += sum(len(each.rows) for each in tables if isinstance(each, Table))
            left -= 1
        if left:
            are = agree(left, "is", "are")
            yield Working(f"{count(left, 'more node')} {are} split in the same way, and not shown.")

    def _opening(self, node: DecisionNode) -> str:
        value = self.printer.printed(impurity(node.counts, self.measure))
        about = "" if value.is_exact else "about "
        return (
            f"{capital(place_of(self.data, node))}, the counts are "
            f"{counts_text(self.data.classes, node.counts)}, and the "
            f"{MEASURES[self.measure].impurity} is {about}{value}."
        )

    def _choice(self, node: DecisionNode) -> Iterator[str]:
        """The split that is taken, and the leaves that it makes."""
        split, names = node.split, self.data.attributes
        assert split
        name, merit = names[split.column], MEASURES[self.measure].merit
        if rivals := [names[column] for column in node.rivals if column != split.column]:
            reason = f"{name} ties with {some(rivals, 4)} for the greatest {merit}, and comes first"
        elif len(self._tables_at(node).best) == 1:
            reason = f"{name} is the only candidate"
        else:
            reason = f"{name} has the greatest {merit}"
        at = "" if split.threshold is None else f" at {threshold_text(split.threshold)}"
        if split.column in node.rivals:
            at += ", the least of its best thresholds"
        yield f"{reason}, so {'this node' if node.parent else 'the root'} splits on it{at}."
        ends = [child for child in node.children if not child.split]
        for leaf in ends[:_MOST_LEAVES]:
            yield self._leaf(f"The branch {condition(self.data, split, leaf.branch)}", leaf)
        if more := len(ends[_MOST_LEAVES:]):
            yield f"It has {count(more, 'more leaf', 'more leaves')}."

    def _leaf(self, subject: str, leaf: DecisionNode) -> str:
        tie = " (the classes tie)" if leaf.has_tied_majority else ""
        label = self.data.classes[leaf.label]
        return f"{subject} is the leaf {label}, {_WHY_LEAF[leaf.why_leaf]}{tie}."


def _worked(nodes: Sequence[DecisionNode]) -> list[DecisionNode]:
    """Those whose candidates may be shown."""
    return [node for node in nodes if node.split][:_MOST_NODES]
