"""Reading assignments, domains, revisions and constraint graphs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from generator.contract.forms import AnyOrder, ByKey, groups, one_of
from generator.contract.notation import (
    FILLER,
    Unreadable,
    Vocabulary,
    as_text,
    in_groups,
    without_numbering,
)
from generator.core.numbers import Value
from generator.core.words import fold, quote
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.constraints.answers.phrases import Binding, as_moves, by_value
from generator.topics.constraints.answers.terms import Terms, sections, shallow_items
from generator.topics.constraints.problem import ConstraintProblem

Assignment = frozenset[Binding]
Domains = frozenset[tuple[str, frozenset[str]]]
Arc = tuple[str, ...]  # the variable that is revised, then the others of its constraint
Revision = tuple[Arc, frozenset[str]]  # an arc, and the values that it removes
Edge = frozenset[str]

# What `(A, B)` has besides its names and commas.
_SPACE_OR_BRACKET = r"[\s()]"
# A sign that an answer names its variables, as `A = 1`, `A: 1` and `A → 1` do.
_JOINT = "[=:→>]"
_BETWEEN_ASSIGNMENTS = one_of(
    # `(1, 2), (1, 3)`, `{A: 1} and {A: 2}`
    r"(?<=[)\]}])[\s,]*(?:and |or )?(?=[(\[{])",
    " or ",
    # `2413, 3142`, `2413 and 3142`
    r"(?<=\d\d)(?:,| and) (?=\d\d+\b(?! ?[,=:]))",
)

_NO_DOMAINS = ("", "{}", "[]", "none", "-", "–")
_UNCHANGED = r"(?i)\(?(?:unchanged|no changes?|(?:stays )?(?:the )?same)\)?"

_ARROW = r"\s*(?:→|-+>)\s*"
# What stands between the arc and the values of `A → B removes 3` and `A → B: 3`.
_REMOVES = r"(?i)^\W*(?:removes?d?|deletes?d?|drops?)\b|^\s*[:,]"
_REVISION_KEYS = ("arc", "removed", "removes")

# The `A:` of `A: B, C`.
_OPENS_NEIGHBORS = r"\w+:"
# What joins the ends of `A-B`, `A <-> B` and `A ≠ B`.
_LINK = "[-—<>→↔≠!=]+"


class Reader:
    """Reads answers about one problem. They may omit what is fixed from the start."""

    def __init__(self, problem: ConstraintProblem) -> None:
        self.problem = problem
        self.terms = Terms(problem)
        self.fixed = {(variable, str(value)) for variable, value in problem.assigned.items()}
        self.position = {variable: i for i, variable in enumerate(problem.domains)}

    def bindings(self, node: Node, start: Mapping[str, Value] | None = None) -> list[Binding]:
        """`A = 1, B = 1, B = 2`, in which a variable may come again, or moves from a `start`."""
        node = self.terms.with_cells_named(node)
        if moves := as_moves(self.terms, as_text(node), start or {}):
            return moves
        return [(variable, self.terms.value(value)) for variable, value in self.terms.entries(node)]

    def assignment(self, node: Node) -> Assignment:
        """`A = 1, B = 2`, or just `1, 2`, or `red: A, B`, or a grid."""
        node = self.terms.with_cells_named(node)
        if grids := self.grids(node):
            if len(grids) > 1:
                raise Unreadable("this is more than one grid")
            return grids[0]
        found = self.by_position(node) or by_value(self.terms, as_text(node)) or self.bindings(node)
        _refuse_repeats(variable for variable, _ in found)
        return frozenset(found) - self.fixed

    def grids(self, node: Node) -> list[Assignment]:
        """The assignments in an answer that is typed as grids."""
        return [frozenset(grid.items()) - self.fixed for grid in self.problem.typed_grids(node)]

    def by_position(self, node: Node) -> list[Binding] | None:
        """`1, 2` or `(A, B) = (1, 2)`: a value for each variable, in listed order."""
        text = as_text(node)
        variables, _, values = text.partition("=")
        if re.sub(_SPACE_OR_BRACKET, "", variables) == ",".join(self.position):
            text = values
        if isinstance(node, Pairs) or re.search(_JOINT, text):
            return None
        try:
            tokens = self.terms.values.tokens(text)
        except Unreadable:
            return None
        if len(tokens) != len(self.position) or not all(token.known for token in tokens):
            return None
        return list(zip(self.position, (token.meaning for token in tokens), strict=True))

    def assignments(self, node: Node) -> list[Assignment]:
        """One assignment or several."""
        if grids := self.grids(node):
            return grids
        if isinstance(node, Pairs) or (isinstance(node, Items) and self.is_one_assignment(node)):
            return [self.assignment(node)]
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(_BETWEEN_ASSIGNMENTS, "; ", node.text))
        return [self.assignment(group) for group in groups(node)]

    def is_one_assignment(self, node: Items) -> bool:
        """Whether a list is like `[1, 2]` or `[A=1, B=2]`, and not like `[12, 13]`."""
        return (
            len(self.position) > 1
            and all(_is_one_word(item) for item in node.items)
            and not any(self.by_position(item) for item in node.items)
        )

    def domains(self, node: Node, before: Mapping[str, Sequence[Value]] | None = None) -> Domains:
        """`A = {1, 2}, B = 2..3, C = unchanged`: from `before`, or else from the problem's own."""
        node = self.terms.with_cells_named(node)
        if as_text(node).lower() in _NO_DOMAINS:
            return frozenset()
        found = set(self.problem.typed_domains(node).items())
        if not found:
            entries = self.terms.entries(node)
            _refuse_repeats(variable for variable, _ in entries)
            found = {(name, self.domain(name, values, before or {})) for name, values in entries}
        fixed = {(variable, frozenset([value])) for variable, value in self.fixed}
        return frozenset(found - fixed)

    def table_of_domains(self) -> ByKey[str, frozenset[str]]:
        """The form of `domains`. One that is still the problem's own earns nothing."""
        own = self.problem.domains.items()
        given = ((variable, frozenset(map(str, values))) for variable, values in own)
        return ByKey(self.domains, given=given)

    def domain(
        self, variable: str, typed: Node, before: Mapping[str, Sequence[Value]]
    ) -> frozenset[str]:
        text = as_text(typed)
        is_value = self.terms.values.spelling(text) in self.terms.known_values
        if is_value or not re.fullmatch(_UNCHANGED, text):
            return self.terms.value_set(typed)
        if variable in self.problem.assigned:
            return frozenset([str(self.problem.assigned[variable])])
        return frozenset(map(str, before.get(variable, self.problem.domains.get(variable, ()))))

    def revisions(self, node: Node) -> list[Revision]:
        """Revisions as a text, as JSON has them, or as a mapping from arcs to values."""
        if isinstance(node, Items):
            return [revision for item in shallow_items(node) for revision in self.revisions(item)]
        if isinstance(node, Scalar):
            return self.revisions_in(node)
        arc = node.get("arc")
        if arc:
            return [self.revision(self.terms.variable_list(arc), _removed(node))]
        return [
            self.revision(self.terms.variables.read(key.text), removed)
            for key, removed in node.entries()
        ]

    def revisions_in(self, node: Scalar) -> list[Revision]:
        """`A→B removes 3; B→A none`."""
        found = []
        for arc, rest in sections(self.arc_pattern(), without_numbering(node.text)):
            removed = Scalar(node.place, re.sub(_REMOVES, "", rest).strip(" \n,;.:"))
            found.append(self.revision(self.terms.variables.read(arc), removed))
        if not found:
            raise Unreadable
        return found

    def arc_pattern(self) -> str:
        """Matches `A → B`, `A → (B, C)` and `(A, B)`, as its one group."""
        variable = one_of(self.terms.any_variable)
        with_arrow = variable + _ARROW + one_of(variable, r"\([^()]*\)")
        in_brackets = rf"\({variable}(?:, ?{variable})+\)"
        return rf"(?i)(?<!\w)({with_arrow}|{in_brackets})(?!\w)"

    def revision(self, variables: list[str], removed: Node) -> Revision:
        """The first variable is the one revised. The others may come in any order."""
        if len(variables) < 2:
            raise Unreadable
        revised, *others = variables
        others.sort(key=lambda variable: self.position.get(variable, -1))
        return (revised, *others), self.terms.value_set(removed)

    def edges(self, node: Node) -> list[Edge]:
        """A constraint graph, as its edges or as each variable's neighbours."""
        if _lists_neighbors(node):
            return self.edges_to_neighbors(node)
        if isinstance(node, Items) and all(isinstance(item, Items) for item in node.items):
            return [frozenset(self.terms.variable_list(item)) for item in node.items]
        return self.edges_in(as_text(node))

    def edges_to_neighbors(self, node: Node) -> list[Edge]:
        """`A: B, C; B: A`."""
        neighbors = AnyOrder(self.terms.variable_list)
        return [
            frozenset((variable, neighbor))
            for variable, listed in self.terms.entries(node)
            for neighbor in neighbors.read(listed)
        ]

    def edges_in(self, text: str) -> list[Edge]:
        """`A-B-C, C-D`. If some variable has no link, they go two by two, as in `AB, BC`."""
        tokens = Vocabulary.of(self.position, (*FILLER, "edges")).tokens(text)
        variables = [token.meaning for token in tokens]
        links = [
            frozenset((first.meaning, second.meaning))
            for first, second in pairwise(tokens)
            if re.fullmatch(_LINK, second.gap)
        ]
        linked = {variable for edge in links for variable in edge}
        if linked == set(variables):
            return links
        return [frozenset(pair) for pair in in_groups(variables, 2)]


def _is_one_word(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return len(split_outside_brackets(without_brackets(node.text), ", ")) == 1


def _lists_neighbors(graph: Node) -> bool:
    if isinstance(graph, Scalar):
        return re.match(_OPENS_NEIGHBORS, graph.text) is not None
    return isinstance(graph, Pairs)


def _removed(revision: Pairs) -> Node:
    """The `[3]` of `{arc: [A, B], removed: [3]}`, or a blank if it names no values."""
    if any(fold(key.text) not in _REVISION_KEYS for key, _ in revision.entries()):
        raise Unreadable
    return revision.get("removed") or revision.get("removes") or Scalar(revision.place, "")


def _refuse_repeats(variables: Iterable[str]) -> None:
    for variable, times in Counter(variables).items():
        if times > 1:
            raise Unreadable(f"{quote(variable)} appears twice")
