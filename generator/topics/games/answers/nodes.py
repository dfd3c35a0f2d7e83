"""Reading answers that name nodes of a game tree: what is pruned, and where it is cut off."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from generator.core.errors import LimitError
from generator.reading.nodes import Node, Scalar
from generator.topic import forms
from generator.topic.notation import (
    FILLER,
    Token,
    Unreadable,
    Vocabulary,
    as_text,
    without_numbering,
)
from generator.topics.games.case import GameCase
from generator.topics.games.names import ADDRESS, BEFORE_REORDERING, FROM_THE_LEFT, ON_THE_ARC_TO
from generator.topics.games.solvers.minimax import Position

_KINDS = {"alpha": "alpha", "α": "alpha", "beta": "beta", "β": "beta"}
_NODE_WORDS = ("leaf", "leaves", "subtree", "subtrees", "counted")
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
    if case.problem.tree_is_given or re.search(_LETTER, text):
        for label, address in _addresses_by_label(case).items():
            if not re.fullmatch(ADDRESS, label) or (numbers_are_labels and label.isdigit()):
                names[label] = address
        names.update(case.names.phrases())
    return names


def _nodes_in(
    case: GameCase, text: str, *, numbers_are_labels: bool, words: Mapping[str, str] | None = None
) -> list[str]:
    """The nodes in a text, as addresses, and the meanings of any other `words` among them."""
    text = re.sub(_ARTICLE, "", text)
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


def pruned_nodes(case: GameCase) -> forms.AnyOrder[str]:
    """A set of nodes, where each stands for all that is below it."""

    def read(node: Node) -> set[str]:
        # A list of numbers, as in JSON, holds addresses.
        typed = set(_nodes_in(case, as_text(node), numbers_are_labels=isinstance(node, Scalar)))
        typed = {_or_leaf_of_that_value(case, name) for name in typed}
        return typed | _subtrees(case.tree, typed)

    return forms.AnyOrder(read)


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


def leaf_numbers(case: GameCase) -> forms.AnyOrder[str]:
    """Leaves by their numbers, which may be ranges, or else by their names or addresses."""

    def read(node: Node) -> list[str]:
        leaves = case.leaves()
        numbers = {leaf.address: str(number) for number, leaf in enumerate(leaves, 1)}
        text = as_text(node).replace(FROM_THE_LEFT, "")
        text = text.replace(BEFORE_REORDERING, "")
        text = _with_ranges_spelt_out(text, highest=len(leaves) + 1)
        text = re.sub(_ORDINAL_ENDING, "", text)
        # A lone number is a leaf's number, even if it is an address too.
        numbers.update({number: number for number in re.findall(_LONE_NUMBER, text)})
        named = _nodes_in(case, text, numbers_are_labels=False)
        return [numbers.get(name, f"node {name}") for name in named]

    return forms.AnyOrder(read)


def _with_ranges_spelt_out(text: str, highest: int) -> str:
    """`4-6` as `4, 5, 6`. A range stops at `highest`, since one number too many makes it wrong."""

    def spelt_out(match: re.Match[str]) -> str:
        first, last = int(match[1]), min(int(match[2]), highest)
        if first > last:
            return match[0]
        return ", ".join(str(number) for number in range(first, last + 1))

    return re.sub(_RANGE, spelt_out, text)


def cutoffs_in(case: GameCase, node: Node) -> list[tuple[str, str]]:
    """Each cut-off's arc and kind. An arc is the node that it leads to, or `parent → child`."""
    text = without_numbering(as_text(node), ")").replace(ON_THE_ARC_TO, "")
    found = _nodes_in(case, text, numbers_are_labels=True, words=_KINDS)
    arcs = [word for word in found if word not in _KINDS]
    kinds = [word for word in found if word in _KINDS]
    if len(arcs) != len(kinds):
        raise Unreadable("each cut-off needs both its arc and its kind")
    return list(zip(arcs, kinds, strict=True))


def one_cutoff(case: GameCase) -> forms.OrNone[tuple[str, str]]:
    """A single cut-off, or `none`."""

    def read(node: Node) -> tuple[str, str]:
        found = cutoffs_in(case, node)
        if len(found) != 1:
            raise Unreadable("it gives more than one cut-off")
        return found[0]

    return forms.OrNone(forms.Plain(read))
