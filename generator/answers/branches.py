"""The shape of a tree of tests, whose branches have labels and may come in any order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import TypeAlias, TypeVar

from generator.answers import credit
from generator.answers.arithmetic import Written, has_number
from generator.answers.branch_notations import (
    AT_MOST,
    OutlineReader,
    TestPath,
    TreeEntry,
    TreeTest,
    TreeWords,
    from_rules,
    put,
)
from generator.answers.names import Names, OneName
from generator.answers.shape import RIGHT, Json, Judgement, Shape, as_record
from generator.answers.tokens import Tokens, tokens_of
from generator.answers.trees import children_of
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.numbers import decimal
from generator.core.words import quote
from generator.document.inputs import Branching, Fields, Filling, Input, Slot, TextBox

T = TypeVar("T")
TreeEntries: TypeAlias = frozenset[tuple[TestPath, TreeEntry]]

_MOST_PLACES = 17


def _outcome(test: TreeTest) -> str:
    if test.threshold is None:
        return test.outcome
    return f"{test.outcome.replace(AT_MOST, '<=')} {decimal(test.threshold.value)}"


def _place(path: TestPath) -> str:
    tests = (f"{each.attribute}{' ' if each.threshold else ' = '}{_outcome(each)}" for each in path)
    return f"under {' and '.join(tests)}" if path else "at the root"


def _from_the_top(tree: Mapping[TestPath, TreeEntry]) -> list[TestPath]:
    return sorted(tree, key=lambda path: (len(path), list(map(_outcome, path))))


def _thresholds(tree: Mapping[TestPath, TreeEntry]) -> dict[TestPath, Written]:
    """Each by the path to the node that has it."""
    return {path[:-1]: path[-1].threshold for path in tree if path and path[-1].threshold}


def _is_rounding(typed: Written, exact: Written) -> bool:
    """To two places or more, or to one from 10 up. Zeros at the end may be dropped."""
    scales = (10**places for places in range(1 if typed.size >= 10 else 2, _MOST_PLACES))
    return bool(typed.value) and any(
        typed.value * scale % 1 == 0 and 2 * scale * typed.distance(exact) <= 1 for scale in scales
    )


class BranchTree(Shape[TreeEntries]):
    """Each node earns its share if it is right, and so is the path to it."""

    form = "ATTRIBUTE(VALUE: CLASS, VALUE: ATTRIBUTE(...), ...)"
    is_list = True

    def __init__(self, words: TreeWords) -> None:
        self.vocabulary = words
        self.label = OneName(Names(dict.fromkeys([*words.attributes.names, *words.classes.names])))

    @property
    def hint(self) -> str:
        thresholds = ", with `<= 2.5` or `> 2.5` at a threshold" if self.vocabulary.numeric else ""
        return f"{self.form}, or a line for each branch{thresholds}"

    def parse(self, tokens: Tokens) -> TreeEntries:
        """An outline goes first: as rules, its lines would each start at the root."""
        notations = [self._outline, self._rules]
        return frozenset(first_fitting(notations, tokens).items())

    def _outline(self, tokens: Tokens) -> dict[TestPath, TreeEntry]:
        return OutlineReader(self.vocabulary, tokens).read()

    def _rules(self, tokens: Tokens) -> dict[TestPath, TreeEntry]:
        return from_rules(self.vocabulary, tokens)

    def of_data(self, data: Json) -> TreeEntries:
        tree: dict[TestPath, TreeEntry] = {}
        stack: list[tuple[TestPath, Json]] = [((), data)]
        while stack:
            path, node = stack.pop()
            children = children_of(as_record(node, "label", "branch", "children"))
            names = self.vocabulary.attributes if children else self.label.naming
            if "label" not in node:
                raise Unreadable("a node has no attribute or class")
            label = OneName(names).of(node["label"])
            put(tree, path, TreeEntry(label, not children))
            stack += (((*path, self._test_of(label, each)), each) for each in children)
        return frozenset(tree.items())

    def _test_of(self, attribute: str, child: Json) -> TreeTest:
        branch = child.get("branch") if isinstance(child, dict) else None
        if not isinstance(branch, str | int) or attribute not in self.vocabulary.values:
            raise Unreadable("a branch has no value or threshold")
        if self.vocabulary.values[attribute].is_own(str(branch)):
            return TreeTest(attribute, str(branch))
        tokens = tokens_of(str(branch))
        found = self.vocabulary.test_at(tokens, 0)
        found = found or self.vocabulary.outcome_at(attribute, tokens, 0)
        if not found or found[1] < len(tokens) or found[0].attribute != attribute:
            raise Unreadable(f"{quote(str(branch))} is no branch of {attribute}")
        return found[0]

    def mentions(self, tokens: Tokens) -> bool:
        namings = [self.label.naming, *self.vocabulary.values.values()]
        return has_number(tokens) or any(each.mentions(tokens) for each in namings)

    def compare(self, theirs: TreeEntries, right: TreeEntries) -> Judgement:
        if theirs != right:
            theirs = self._unrounded(theirs, right)
        if theirs == right:
            return RIGHT
        mine, due = dict(theirs), dict(right)
        path = next(at for at in _from_the_top(mine | due) if mine.get(at) != due.get(at))
        return Judgement(self._share(theirs, right), self._fault(path, mine, due))

    def _unrounded(self, theirs: TreeEntries, right: TreeEntries) -> TreeEntries:
        """With the right threshold for each rounding of it that parts the rows as it does."""
        mine, due = dict(theirs), dict(right)
        thresholds = _thresholds(due)
        meant: dict[TestPath, TestPath] = {(): ()}
        for path in _from_the_top(mine)[1:]:
            above, test = meant[path[:-1]], path[-1]
            meant[path] = (*above, test)
            exact = thresholds.get(above)
            if exact and test.threshold and _is_rounding(test.threshold, exact):
                is_on_course = (*above, test._replace(threshold=exact)) in due
                if is_on_course and self._parts_alike(meant[path], exact):
                    meant[path] = (*above, test._replace(threshold=exact))
        tree = {meant[path]: entry for path, entry in mine.items()}
        return frozenset(tree.items()) if len(tree) == len(mine) else theirs

    def _parts_alike(self, path: TestPath, threshold: Written) -> bool:
        """Whether the same rows would pass the last test with this threshold."""
        other = (*path[:-1], path[-1]._replace(threshold=threshold))
        return self.vocabulary.rows_under(path) == self.vocabulary.rows_under(other)

    def _share(self, theirs: TreeEntries, right: TreeEntries) -> Fraction:
        """Leaves that all have one class earn nothing."""
        is_blind = credit.is_blind([entry.label for _, entry in theirs if entry.is_leaf])
        found = sum(not (is_blind and entry.is_leaf) for _, entry in theirs & right)
        return credit.of_table(found, max(len(theirs), len(right)), 0)

    def _fault(
        self, path: TestPath, mine: Mapping[TestPath, TreeEntry], due: Mapping[TestPath, TreeEntry]
    ) -> str:
        """It tells where, and not what belongs there."""
        if path in mine and path in due:
            return f"what you have {_place(path)} is wrong"
        above = path[:-1]
        typed, exact = _thresholds(mine).get(above), _thresholds(due).get(above)
        if typed and exact and typed != exact:
            fault = "is wrong"
            if self._parts_alike((*above, path[-1]._replace(threshold=typed)), exact):
                fault = "parts the rows rightly, but is not midway between the nearest two"
            return f"your threshold {_place(above)} {fault}"
        fault = "are wrong" if path in mine else "are not all there"
        return f"the branches of your test {_place(above)} {fault}"

    def _folded(self, value: TreeEntries, node: Callable[[TestPath, str, list[T]], T]) -> T:
        """Made from the leaves up, since a tree may be too deep for recursion."""
        tree = dict(value)
        below: dict[TestPath, list[T]] = {}
        for path in reversed(_from_the_top(tree)):
            made = node(path, tree[path].label, below.pop(path, [])[::-1])
            below.setdefault(path[:-1], []).append(made)
        return below[()][0]

    def write(self, value: TreeEntries) -> str:
        def node(path: TestPath, label: str, children: list[str]) -> str:
            branch = f"{_outcome(path[-1])}: " if path else ""
            return branch + label + (f"({', '.join(children)})" if children else "")

        return self._folded(value, node)

    def others(self, value: TreeEntries) -> Iterator[TreeEntries]:
        tree = dict(value)
        last = _from_the_top(tree)[-1]
        for name in self.vocabulary.classes.names[:3]:
            if name != tree[last].label:
                yield frozenset((tree | {last: TreeEntry(name, True)}).items())
                yield frozenset([((), TreeEntry(name, True))])

    def input(self) -> Input:
        values = (value for own in self.vocabulary.values.values() for value in own.names)
        branch = OneName(Names(dict.fromkeys(values))).input()
        if self.vocabulary.numeric:
            branch = TextBox("a value, or a threshold such as <= 2.5 or > 2.5")
        slots = (Slot("branch", "Branch", branch), Slot("label", "Node", self.label.input()))
        note = "A node is the attribute that it tests, or a class. Branches may come in any order."
        return Branching(Fields(slots), "Root", note, has_shares=True)

    def of_filling(self, filling: Filling) -> TreeEntries:
        return self.of_data(filling)

    def filling(self, value: TreeEntries) -> Filling:
        def node(path: TestPath, label: str, children: list[Filling]) -> Filling:
            branch = {"branch": _outcome(path[-1])} if path else {}
            return {**branch, "label": label} | ({"children": children} if children else {})

        return self._folded(value, node)
