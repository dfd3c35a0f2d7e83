"""The ways to type a tree of tests: in brackets, as lines, or as a rule for each leaf."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from generator.answers.arithmetic import Written, number_at
from generator.answers.names import Names
from generator.answers.tokens import BRACKETS, CLOSING, LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.numbers import INFINITY, Number
from generator.core.records import NamedTuple
from generator.core.words import quote

AT_MOST, ABOVE = "≤", ">"
_RELATIONS = {AT_MOST: AT_MOST, "<": AT_MOST, ABOVE: ABOVE, "≥": ABOVE}
_LINKS = (":", "→", "then")
_BETWEEN_TESTS = ("and", "&", ",")
# What a drawing of a tree in characters has before a branch.
_DRAWING = ("|", "│", "├", "└", "─", "•", "*", "+", "-")


class TreeTest(NamedTuple):
    """A branch: an attribute with its value, or with a relation and a `threshold`."""

    attribute: str
    outcome: str
    threshold: Written | None = None

    def holds_for(self, value: str | Number | None) -> bool:
        if self.threshold is None or value is None or isinstance(value, str):
            return value == self.outcome
        return (value <= self.threshold.value) == (self.outcome == AT_MOST)


TestPath: TypeAlias = tuple[TreeTest, ...]


class TreeEntry(NamedTuple):
    """What stands at the end of a path: a class if it `is_leaf`, or else an attribute."""

    label: str
    is_leaf: bool


class TreeWords:
    """Each attribute's `values`, those attributes that are `numeric`, and the `classes`.

    If any is numeric, `columns` has what each row has for each attribute.
    """

    def __init__(
        self,
        values: Mapping[str, Sequence[str]],
        numeric: Collection[str],
        classes: Sequence[str],
        columns: Mapping[str, Sequence[str | Number | None]],
    ) -> None:
        self.columns = columns
        self.numeric = numeric
        self.attributes = Names(values)
        self.classes = Names(classes)
        self.values = {name: Names(() if name in numeric else own) for name, own in values.items()}

    def outcome_at(self, attribute: str, tokens: Tokens, index: int) -> tuple[TreeTest, int] | None:
        """A branch of this attribute, without its name, and the index after it."""
        if attribute not in self.numeric:
            value = self.values[attribute].at(tokens, index)
            return value and (TreeTest(attribute, value[0]), value[1])
        number = number_at(tokens, index + 1) if tokens.word(index) in _RELATIONS else None
        if not number or number[0].size == INFINITY:
            return None
        relation = _RELATIONS[tokens.word(index)]
        if relation != tokens.word(index) and number[0].value in self.columns[attribute]:
            raise Doubtful("it has `<` or `>=` at a row's value, where a tree has `<=` and `>`")
        return TreeTest(attribute, relation, Written(number[0].value)), number[1]

    def rows_under(self, path: TestPath) -> list[int]:
        """The indices of those that pass all these tests."""
        rows = list(range(len(self.columns[path[0].attribute])))
        for test in path:
            column = self.columns[test.attribute]
            rows = [row for row in rows if test.holds_for(column[row])]
        return rows

    def test_at(self, tokens: Tokens, index: int) -> tuple[TreeTest, int] | None:
        """`Wind = weak` or `Days <= 10.5`."""
        found = self.attributes.at(tokens, index)
        if not found:
            return None
        attribute, end = found
        if attribute in self.numeric:
            return self.outcome_at(attribute, tokens, end)
        is_linked = tokens.word(end) in ("=", "is")
        return self.outcome_at(attribute, tokens, end + 1) if is_linked else None

    def branches(self, attribute: str) -> int:
        return 2 if attribute in self.numeric else len(self.values[attribute].names)


def put(tree: dict[TestPath, TreeEntry], path: TestPath, entry: TreeEntry) -> None:
    if tree.setdefault(path, entry) != entry:
        raise Doubtful("it has two things at the end of one branch")


def from_rules(words: TreeWords, tokens: Tokens) -> dict[TestPath, TreeEntry]:
    """`if Sky = sun and Wind = weak then yes`, on a line for each leaf."""
    tree: dict[TestPath, TreeEntry] = {}
    for rule in tokens.pieces((";", *LINE_ENDS)):
        path: TestPath = ()
        index = int(rule.word(0) == "if")
        while found := words.test_at(rule, index):
            put(tree, path, TreeEntry(found[0].attribute, False))
            path, index = (*path, found[0]), rule.after(found[1], _BETWEEN_TESTS)
        leaf = words.classes.at(rule, index + 1) if rule.word(index) in _LINKS else None
        if not path or not leaf or leaf[1] < len(rule):
            raise Unreadable
        put(tree, path, TreeEntry(leaf[0], True))
    if not tree:
        raise Unreadable
    cuts = {(at[:-1], at[-1].threshold.value) for at in tree if at and at[-1].threshold}
    if len(cuts) > len(dict(cuts)):
        raise Doubtful("its rules give one test two thresholds; give each rule its whole path")
    return tree


class OutlineReader:
    """Reads branches in depth-first order, as `Sky = sun` or `sun: Wind`, with or without brackets.

    Indents are dress. So after a leaf, a branch belongs to the nearest test that lacks it. Where
    another test could have it too, only a tree with all its branches is sure.
    """

    def __init__(self, words: TreeWords, tokens: Tokens) -> None:
        self.words = words
        self.tokens = tokens
        self.index = 0
        self.tree: dict[TestPath, TreeEntry] = {}
        self.branches: dict[TestPath, list[TreeTest]] = {}
        self.open: list[TestPath] = []  # the tests above the place that is being read
        self.brackets: list[tuple[str, int]] = []  # each closing one, and the tests open at it
        self.has_chosen = False

    def read(self) -> dict[TestPath, TreeEntry]:
        self._node(())
        while self._close_brackets():
            self._node(self._branch())
        if self.brackets or not all(self.branches.values()):
            raise Unreadable("a test has no branches, or a bracket is not closed")
        if self.has_chosen and not all(map(self._is_full, self.branches)):
            raise Doubtful("it is not clear which test each branch belongs to; use brackets")
        return self.tree

    def _is_full(self, path: TestPath) -> bool:
        return len(self.branches[path]) == self.words.branches(self.tree[path].label)

    def _skip(self, signs: Collection[str]) -> None:
        """A sign that starts a name is no drawing."""
        while (word := self.tokens.word(self.index)) in signs:
            if word in _DRAWING and self._starts_a_name():
                return
            self.index += 1

    def _starts_a_name(self) -> bool:
        namings = [self.words.classes, self.words.attributes, *self.words.values.values()]
        return any(each.at(self.tokens, self.index) for each in namings)

    def _node(self, path: TestPath) -> None:
        self._skip((*LINE_ENDS, *_DRAWING))
        if self.tokens.word(self.index) in BRACKETS and path and not self._starts_a_name():
            self._open_bracket(len(self.open) + 1)
            self._skip(LINE_ENDS)
        tokens, start = self.tokens, self.index
        leaf, name = self.words.classes.at(tokens, start), self.words.attributes.at(tokens, start)
        ends = leaf and tokens.word(leaf[1]) in ("", *SEPARATORS, *CLOSING)
        if leaf and ends and name and name[1] == leaf[1] and tokens.word(leaf[1]) in LINE_ENDS:
            raise Doubtful(f"{quote(name[0])} could be an attribute or a class")
        if leaf and ends:
            self.tree[path], self.index = TreeEntry(leaf[0], True), leaf[1]
            return
        if not name:
            raise tokens[start:].meaningless()
        self.tree[path], self.branches[path] = TreeEntry(name[0], False), []
        self.open.append(path)
        if not self.words.test_at(tokens, start):
            self.index = tokens.after(name[1], (":", "?"))
            if tokens.word(self.index) in BRACKETS:
                self._open_bracket(len(self.open))

    def _open_bracket(self, depth: int) -> None:
        self.brackets.append((BRACKETS[self.tokens.word(self.index)], depth))
        self.index += 1

    def _close_brackets(self) -> bool:
        """Whether there is more to read."""
        self._skip(SEPARATORS)
        while self.brackets and self.tokens.word(self.index) == self.brackets[-1][0]:
            del self.open[self.brackets.pop()[1] - 1 :]
            self.index += 1
            self._skip(SEPARATORS)
        return self.index < len(self.tokens)

    def _branch(self) -> TestPath:
        """The path that ends with the next branch."""
        self._skip((*SEPARATORS, *_DRAWING))
        is_first = self.open and not self.branches[self.open[-1]]
        outermost = len(self.open) if is_first else self.brackets[-1][1] if self.brackets else 1
        depths = range(len(self.open), outermost - 1, -1)
        fitting = [(at, found) for at in depths if (found := self._branch_of(self.open[at - 1]))]
        if not fitting:
            raise self.tokens[self.index :].meaningless()
        self.has_chosen |= len(fitting) > 1
        depth, (test, end) = fitting[0]
        del self.open[depth:]
        self.branches[self.open[-1]].append(test)
        self.index = end + (self.tokens.word(end) in _LINKS)
        return (*self.open[-1], test)

    def _branch_of(self, path: TestPath) -> tuple[TreeTest, int] | None:
        """The next branch, if this test could still have it."""
        attribute, earlier = self.tree[path].label, self.branches[path]
        found = self.words.test_at(self.tokens, self.index)
        found = found or self.words.outcome_at(attribute, self.tokens, self.index)
        if not found or found[0].attribute != attribute or found[0] in earlier:
            return None
        return found if all(each.threshold == found[0].threshold for each in earlier) else None
