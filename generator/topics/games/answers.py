"""Reading answers that name nodes, moves and bounds of a game tree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.core.errors import LimitError, Place
from generator.core.numbers import Number
from generator.core.words import fold, ordinal
from generator.reading.source import Items, Node, Pairs, Scalar
from generator.topic import forms
from generator.topic.notation import (
    FILLER,
    Token,
    Unreadable,
    Vocabulary,
    as_text,
    without_numbering,
)
from generator.topics.games.canvas import bound_sign
from generator.topics.games.case import GameCase
from generator.topics.games.solvers.minimax import Position

_KINDS = {"alpha": "alpha", "α": "alpha", "beta": "beta", "β": "beta"}
_FILLER = (
    *FILLER,
    "or",
    "leaf",
    "leaves",
    "subtree",
    "subtrees",
    "at",
    "on",
    "arc",
    "an",
    "kind",
    "cut",
    "off",
    "cutoff",
    "first",
)
_ADDRESS = re.compile(r"\d+(\.\d+)*")
_SIGNS = {"≥": "≥", ">=": "≥", "≤": "≤", "<=": "≤", "=": "", "": ""}


def _names(case: GameCase) -> dict[str, str]:
    """The address of each node whose label is its alone. A tree too large to draw has only addresses."""
    try:
        nodes = list(case.tree.walk())
    except LimitError:
        return {}
    labels = Counter(case.problem.label(node.state) for node in nodes)
    named = ((case.problem.label(node.state), node) for node in nodes)
    # A number is an address first, but no child of the root is pruned unless the window cuts off there.
    taken = {cutoff.arc for cutoff in case.pruning.cutoffs}
    return {
        label: node.address or "root"
        for label, node in named
        if labels[label] == 1 and label not in taken
    }


def _tokens(
    case: GameCase, text: str, words: dict[str, str], numbers_are_names: bool = True
) -> list[Token]:
    """The nodes in an answer, as addresses, and its `words`. An arc such as `C → H` stands for its lower end."""
    text = re.sub(r"(?i)\ba (?=beta|β|cut)", "", text)
    addresses = {match[0]: match[0] for match in _ADDRESS.finditer(text)}
    labels = _names(case) if case.problem.tree_is_given or re.search(r"[^\W\d]", text) else {}
    labels = {
        label: address
        for label, address in labels.items()
        if not _ADDRESS.fullmatch(label) or (numbers_are_names and label.isdigit())
    }
    found: list[Token] = []
    for token in Vocabulary({**addresses, **labels, **words}.items(), _FILLER).tokens(text):
        parent = token.meaning.rpartition(".")[0] or "root"
        is_arc = found and found[-1].meaning == parent and re.fullmatch("-*>|[-—→]|to", token.gap)
        if is_arc or (found and found[-1].meaning == token.meaning and token.gap == "("):
            found.pop()
        found.append(token)
    return found


def pruned_nodes(case: GameCase) -> forms.AnyOrder[str]:
    """A node stands for all that is below it."""

    def read(node: Node) -> Iterator[str]:
        typed = {
            token.meaning for token in _tokens(case, as_text(node), {}, isinstance(node, Scalar))
        }
        yield from typed
        pruned: set[Position] = set()
        for position in case.tree.walk():
            if position.parent in pruned or position.address in typed:
                pruned.add(position)
                yield position.address

    return forms.AnyOrder(read)


def leaf_numbers(case: GameCase) -> forms.AnyOrder[str]:
    """Leaves by their numbers, which may be ranges, or else by their names or addresses."""

    def read(node: Node) -> list[str]:
        leaves = [position for position in case.tree.walk() if not position.children]

        def spelt_out(match: re.Match[str]) -> str:
            return (
                ", ".join(map(str, range(int(match[1]), min(int(match[2]), len(leaves) + 1) + 1)))
                or match[0]
            )

        text = re.sub(
            r"(?<![\d.-])(\d{1,6}) ?(?:\.\.\.?|[-–…]|to) ?(\d{1,6})(?![\d-]|\.\d)",
            spelt_out,
            as_text(node),
        )
        text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", text)
        numbers = {leaf.address: str(n) for n, leaf in enumerate(leaves, 1)}
        typed = set(re.findall(r"(?<![\w.])\d+(?!\w|\.\d)", text))
        found = (token.meaning for token in _tokens(case, text, {}, numbers_are_names=False))
        return [leaf if leaf in typed else numbers.get(leaf, f"node {leaf}") for leaf in found]

    return forms.AnyOrder(read)


def cutoffs_in(case: GameCase, node: Node) -> list[tuple[str, str]]:
    """Each cut-off's arc and kind. An arc is the node that it leads to, or `parent → child`."""
    found = [
        token.meaning for token in _tokens(case, without_numbering(as_text(node), ")"), _KINDS)
    ]
    arcs, kinds = (
        [word for word in found if word not in _KINDS],
        [word for word in found if word in _KINDS],
    )
    if len(arcs) != len(kinds):
        raise Unreadable("each cut-off needs both its arc and its kind")
    return list(zip(arcs, kinds, strict=True))


def one_cutoff(case: GameCase) -> forms.OrNone[tuple[str, str]]:
    def read(node: Node) -> tuple[str, str]:
        found = cutoffs_in(case, node)
        if len(found) != 1:
            raise Unreadable("it gives more than one cut-off")
        return found[0]

    return forms.OrNone(forms.Plain(read))


def _move_phrases(case: GameCase) -> Iterator[tuple[str, int]]:
    """The ways to name each move, with its position. Of two meanings for one phrase, the first holds."""
    game, moves = case.problem, [move for move, _ in case.root_moves]
    yield from ((str(n), n) for n in range(1, len(moves) + 1))
    root, phrases = game.label(game.initial()), []
    for n, move in enumerate(moves, 1):
        own = {move.label, move.words}
        if label := game.label(move.state):
            own |= {
                label,
                f"node {label}",
                *(f"{root}{arrow}{label}" for arrow in ("→", "->", "-", " to ")),
            }
        phrases += [(phrase, n) for phrase in sorted(own)]
    times = Counter(phrase for phrase, _ in phrases)
    yield from ((phrase, n) for phrase, n in phrases if times[phrase] == 1)
    yield from game.move_phrases()
    for n in range(1, len(moves) + 1):
        yield ordinal(n), n
        yield f"{n}{ordinal(n)[-2:]}", n
    if game.tree_is_given:
        yield from (("left", 1), ("leftmost", 1), ("right", len(moves)), ("rightmost", len(moves)))
        if len(moves) == 3:
            yield from (("middle", 2), ("center", 2), ("centre", 2))


def best_moves(case: GameCase) -> forms.AnyOrder[str]:
    """Moves by position, by their words or their label, or by the node that they lead to."""
    filler = (
        *FILLER,
        "or",
        "move",
        "moves",
        "go",
        "child",
        "branch",
        "max",
        "min",
        "chooses",
        "one",
        "square",
        "corner",
    )
    vocabulary = Vocabulary(((phrase, str(n)) for phrase, n in _move_phrases(case)), filler)

    def read(node: Node) -> list[str]:
        if isinstance(node, Items) and all(
            as_text(item).isdigit() for item in node.items
        ):  # as in JSON
            return [as_text(item) for item in node.items]
        text = re.sub(r"(?i) (?:sticks?|matches|match|stones?)\b", "", as_text(node))
        text = re.split(r": (?:it|they) ", text)[0]
        if re.fullmatch(r"\(\d+(?:, ?\d+)+\)", text):  # a square or a state, and never two moves
            return [vocabulary.spelling(text)]
        return vocabulary.read(text)

    return forms.AnyOrder(read)


class Claim(NamedTuple):
    """What an answer says of one node: a value or a bound, or nothing."""

    address: str
    sign: str = ""
    value: forms.Numeral | None = None


class ValueTree(forms.Form[tuple[Claim, ...]]):
    """A tree of values. Under alpha-beta a node may have the bound that the search finds, and a pruned one nothing."""

    def __init__(self, case: GameCase) -> None:
        self.case = case

    def read(self, node: Node) -> tuple[Claim, ...]:
        claims = []
        stack = [("", node)]
        while stack:
            address, entry = stack.pop()
            if isinstance(entry, Scalar) and not address and self.case.tree.children:
                raise Unreadable("it needs a value for every node")
            claims.append(
                _claim(address, entry.get("value") if isinstance(entry, Pairs) else entry)
            )
            children = forms.children_of(entry) if isinstance(entry, Pairs) else []
            stack += [(f"{address}.{n}".lstrip("."), child) for n, child in enumerate(children, 1)]
        return tuple(claims)

    def same(self, theirs: tuple[Claim, ...], right: tuple[Claim, ...]) -> bool:
        return self.first_wrong_node(theirs) is None

    def first_wrong_node(self, theirs: tuple[Claim, ...]) -> str | None:
        case, claims = self.case, {claim.address: claim for claim in theirs}
        visits = case.visits_in(case.tree) if case.prunes else {}
        for position in case.tree.walk():
            _, sign, value = claims.pop(position.address, Claim(""))
            allowed: list[tuple[str, Number]] = [
                ("", case.evaluator.value(position.state, position.depth_left))
            ]
            if position in visits:
                allowed.append((bound_sign(visits[position]), visits[position].value))
            if value is None:
                is_right = case.prunes and position not in visits
            else:
                is_right = any(
                    sign == true and value.stands_for(forms.Numeral(number))
                    for true, number in allowed
                )
            if not is_right:
                return position.address or "root"
        return next(iter(claims), None)


def _claim(address: str, node: Node | None) -> Claim:
    text = "" if node is None else as_text(node)
    if fold(text) in ("", "null", "none", "~", "pruned", "x", "?"):
        return Claim(address)
    match = re.fullmatch(r"(≥|>=|≤|<=|=|)\s*(.*)", text, re.DOTALL)
    assert match
    return Claim(address, _SIGNS[match[1]], forms.NUMBER.read(Scalar(Place(), match[2])))
