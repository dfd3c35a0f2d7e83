"""Reading answers that name nodes of a game tree: what is pruned, and where it is cut off."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from generator.contract import forms
from generator.contract.notation import (
    FILLER,
    Token,
    Unreadable,
    Vocabulary,
    as_text,
    without_numbering,
)
from generator.core.errors import LimitError
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.games.answers.children import with_numbered_children, with_ordinal_children
from generator.topics.games.answers.leaves import HANDLE, LeavesByValue
from generator.topics.games.case import GameCase
from generator.topics.games.names import ADDRESS, BEFORE_REORDERING, FROM_THE_LEFT, ON_THE_ARC_TO
from generator.topics.games.solvers.alphabeta import Cutoff
from generator.topics.games.solvers.minimax import Position

_KINDS = {"alpha": "alpha", "α": "alpha", "beta": "beta", "β": "beta"}
_BELOW = "below"
_CUTOFF_VOCABULARY = {**_KINDS, **dict.fromkeys((_BELOW, "under", "beneath"), _BELOW)}
_NODE_WORDS = ("leaf", "leaves", "subtree", "subtrees", "counted", "pruned")
_CUTOFF_WORDS = ("arc", "kind", "cut", "off", "cutoff", "first")
_FILLER = (*FILLER, "or", "at", "on", "an", *_NODE_WORDS, *_CUTOFF_WORDS)

_LETTER = r"[^\W\d]"
# The `a ` of `a beta cut-off`, which is not the node A.
_ARTICLE = r"(?i)\ba (?=beta|β|cut)"
# What joins the ends of an arc in `C->H`, `C-H`, `C → H` and `C to H`.
_ARROW = "-*>|[-—→]|to"
# `4-6`, `4..6` or `4 to 6`, but no piece of `2.1-2.3` or `4-5-6`.
_RANGE = r"(?<![\d.-])(\d{1,6}) ?(?:\.\.\.?|[-–…]|to) ?(\d{1,6})(?![\d-]|\.\d)"
# The `th` of `4th`.
_ORDINAL_ENDING = r"(?<=\d)(?:st|nd|rd|th)\b"
# `4`, but no piece of `2.4` or `B4`.
_LONE_NUMBER = r"(?<![\w.])\d+(?!\w|\.\d)"
# The `no. ` of `no. 4`, as a figure labels a leaf.
_NUMBER_SIGN = r"(?i)(?:\bnos?\.?|\bnumbers?|№)\s*(?=\d)"
_SPEAKS_OF_LEAVES = r"(?i)\blea(?:f|ves)\b|#"


class _Nodes(forms.AnyOrder[str]):
    """A set of nodes, in which `no. 1` is a leaf and does not say that there is none."""

    def read(self, node: Node) -> frozenset[str]:
        text, signs = re.subn(_NUMBER_SIGN, "#", as_text(node))
        return super().read(Scalar(node.place, text) if signs else node)


def _addresses_by_label(case: GameCase) -> dict[str, str]:
    """The address of each node whose label is its alone. A tree too large to draw has none."""
    try:
        nodes = list(case.tree.walk())
    except LimitError:
        return {}
    labels = [case.problem.label(node.state) for node in nodes]
    times = Counter(labels)
    # A number is an address first, but a child of the root is pruned only at a cut-off there.
    cutoff_arcs = {cutoff.arc for cutoff in case.pruning.cutoffs}
    return {
        label: node.address or "root"
        for label, node in zip(labels, nodes, strict=True)
        if times[label] == 1 and label not in cutoff_arcs
    }


def _node_names(case: GameCase, text: str, numbers_are_labels: bool) -> dict[str, str]:
    """The names that a text may have for nodes, each with its address."""
    names = {address: address for address in re.findall(ADDRESS, text)}
    names.update((handle[0], handle[1]) for handle in re.finditer(HANDLE, text))
    names["root"] = "root"
    if case.problem.tree_is_given or re.search(_LETTER, text):
        for label, address in _addresses_by_label(case).items():
            if not re.fullmatch(ADDRESS, label) or (numbers_are_labels and label.isdigit()):
                names[label] = address
        names.update(case.names.phrases())
    return names


def _with_handles(case: GameCase, text: str) -> str:
    """A text in which each leaf that is named by its value and its parent has a handle."""
    if not case.problem.tree_is_given:
        return text
    names = _node_names(case, text, numbers_are_labels=True)
    return LeavesByValue(case).with_parents(with_ordinal_children(text, names), names)


def _nodes_in(
    case: GameCase, text: str, *, numbers_are_labels: bool, words: Mapping[str, str] | None = None
) -> list[str]:
    """The nodes in a text, as addresses, and the meanings of any other `words` among them."""
    text = re.sub(_ARTICLE, "", text)
    text = _with_handles(case, text)
    meanings = _node_names(case, text, numbers_are_labels)
    meanings.update(words or {})
    found: list[str] = []
    for token in Vocabulary(meanings.items(), _FILLER).tokens(text):
        if found and _stands_for_both(found[-1], token):
            found.pop()
        found.append(token.meaning)
    return found


def _stands_for_both(before: str, token: Token) -> bool:
    """Whether two names make one: an arc such as `C → H`, or one node twice as in `2.2 (H)`."""
    parent = token.meaning.rpartition(".")[0] or "root"
    is_arc = before == parent and re.fullmatch(_ARROW, token.gap) is not None
    is_repeat = before == token.meaning and token.gap == "("
    return is_arc or is_repeat


def _best_reading(
    right: set[str], usual: Callable[[], set[str]], others: Iterable[Callable[[], set[str]]]
) -> set[str]:
    """The right answer if any reading gives it, and else the usual reading."""
    for reading in others:
        with suppress(Unreadable):
            if reading() == right:
                return right
    return usual()


def _by_value(case: GameCase, text: str) -> list[str]:
    """The nodes in a text, if its numbers are the values of leaves."""
    if not case.problem.tree_is_given:
        raise Unreadable
    text = LeavesByValue(case).anywhere(_with_handles(case, text))
    return _nodes_in(case, text, numbers_are_labels=False)


def pruned_nodes(case: GameCase) -> forms.AnyOrder[str]:
    """A set of nodes, where each stands for all that is below it."""

    def with_subtrees(tops: Iterable[str]) -> set[str]:
        typed = set(tops)
        return typed | _subtrees(case.tree, typed)

    def read(node: Node) -> set[str]:
        text = as_text(node)

        def by_name() -> set[str]:
            # A list of numbers, as in JSON, holds addresses.
            names = _nodes_in(case, text, numbers_are_labels=not isinstance(node, Items))
            return with_subtrees(_or_leaf_of_that_value(case, name) for name in set(names))

        def by_value() -> set[str]:
            return with_subtrees(_by_value(case, text))

        def by_place() -> set[str]:
            placed = with_numbered_children(text, _node_names(case, text, numbers_are_labels=False))
            return with_subtrees(_nodes_in(case, placed, numbers_are_labels=False))

        def by_number() -> set[str]:
            addresses = {number: address for address, number in _numbering(case).items()}
            numbers = _numbers_in(case, text)
            return {addresses.get(number, f"leaf {number}") for number in numbers}

        right = {position.address for position in case.pruned}
        if "#" in text:
            return _best_reading(right, by_number, [by_name])
        others = [by_value, by_number] if re.search(_SPEAKS_OF_LEAVES, text) else [by_value]
        return _best_reading(right, by_name, [*others, by_place])

    # To name all the leaves is as blind as to name all the nodes.
    return _Nodes(read, candidates=len({*case.pruned, *case.leaves()}))


def _or_leaf_of_that_value(case: GameCase, name: str) -> str:
    """A number that is no address stands for the leaf that a given tree shows it in."""
    game = case.problem
    is_address = any(child.address == name for child in case.tree.children)
    if is_address or not name.isdigit() or not game.tree_is_given:
        return name
    leaves = [
        leaf for leaf in case.leaves() if game.number(game.utility(leaf.state, False)) == name
    ]
    if len(leaves) > 1:
        raise Unreadable(f"several leaves are worth {name}")
    return leaves[0].address if leaves else name


def _subtrees(tree: Position, tops: set[str]) -> set[str]:
    """The addresses of the nodes at and below these."""
    inside: set[Position] = set()
    for position in tree.walk():
        if position.parent in inside or position.address in tops:
            inside.add(position)
    return {position.address for position in inside}


def _numbering(case: GameCase) -> dict[str, str]:
    """Each leaf's number, by its address."""
    return {leaf.address: str(number) for number, leaf in enumerate(case.leaves(), 1)}


def _numbers_in(case: GameCase, text: str) -> set[str]:
    """The numbers of the leaves in a text."""
    numbers = _numbering(case)
    text = text.replace(FROM_THE_LEFT, "").replace(BEFORE_REORDERING, "")
    text = _with_ranges_spelt_out(_with_handles(case, text), highest=len(numbers) + 1)
    text = re.sub(_ORDINAL_ENDING, "", text)
    # A lone number is a leaf's number, even if it is an address too.
    numbers.update({number: number for number in re.findall(_LONE_NUMBER, text)})
    named = _nodes_in(case, text, numbers_are_labels=False)
    return {numbers.get(name, f"node {name}") for name in named}


def leaf_numbers(case: GameCase) -> forms.AnyOrder[str]:
    """Leaves by their numbers, which may be ranges, or else by their names or addresses."""
    return _Nodes(lambda node: _numbers_in(case, as_text(node)), candidates=len(case.leaves()))


def _with_ranges_spelt_out(text: str, highest: int) -> str:
    """`4-6` as `4, 5, 6`. A range stops at `highest`, since one number too many makes it wrong."""

    def spelt_out(match: re.Match[str]) -> str:
        first, last = int(match[1]), min(int(match[2]), highest)
        if first > last:
            return match[0]
        return ", ".join(str(number) for number in range(first, last + 1))

    return re.sub(_RANGE, spelt_out, text)


def cutoffs_in(case: GameCase, node: Node, true: Sequence[Cutoff]) -> list[tuple[str, str]]:
    """Each cut-off's arc and kind.

    An arc is the node that it leads to, or `parent → child`. A cut-off among the `true` ones may
    also go by the node below which it is made.
    """
    text = without_numbering(as_text(node), ")")
    names_arcs = re.search(r"\barc\b", text) is not None
    text = text.replace(ON_THE_ARC_TO, "")
    found = _nodes_in(case, text, numbers_are_labels=True, words=_CUTOFF_VOCABULARY)
    kinds = [word for word in found if word in _KINDS]
    arcs = [
        (word, before == _BELOW)
        for before, word in zip(["", *found], found, strict=False)
        if word not in _CUTOFF_VOCABULARY
    ]
    if len(arcs) != len(kinds):
        raise Unreadable("each cut-off needs both its arc and its kind")
    made_below = {cutoff.node.address or "root": cutoff for cutoff in true}
    cutoffs = []
    for (address, says_below), kind in zip(arcs, kinds, strict=True):
        cutoff = made_below.get(address)
        if cutoff and (says_below or not (names_arcs or _could_skip(case, cutoff, kind))):
            cutoffs.append((cutoff.arc, kind))
        else:
            cutoffs.append((f"{_BELOW} {address}" if says_below else address, kind))
    return cutoffs


def _could_skip(case: GameCase, cutoff: Cutoff, kind: str) -> bool:
    """Whether another cut-off, of this kind, could skip the node below which this one is made."""
    parent = cutoff.node.parent
    # A run that stops at this cut-off has only the earlier children.
    if not parent or not parent.children or parent.children[0] is cutoff.node:
        return False
    player = case.problem.player(parent.state)
    if player == "chance":
        return bool(case.method.bounds)
    return kind == ("alpha" if player == "min" else "beta")


def one_cutoff(case: GameCase) -> forms.OrNone[tuple[str, str]]:
    """A single cut-off, or `none`."""

    def read(node: Node) -> tuple[str, str]:
        found = cutoffs_in(case, node, [case.first_cutoff] if case.first_cutoff else [])
        if len(found) != 1:
            raise Unreadable("it gives more than one cut-off")
        return found[0]

    return forms.OrNone(forms.Plain(read))
