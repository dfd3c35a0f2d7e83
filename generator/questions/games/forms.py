"""Reading answers that name nodes, moves and bounds of a game tree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.core.errors import LimitError, Place
from generator.core.notation import FILLER, Token, Unreadable, Vocabulary, as_text
from generator.core.numbers import Number
from generator.core.source import Node, Pairs, Scalar
from generator.core.words import fold
from generator.questions import forms
from generator.questions.games.case import GameCase
from generator.questions.games.sketch import bound_sign, visited
from generator.solvers.minimax import Position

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
    return {
        label: node.address or "root" for label, node in named if labels[label] == 1 and not _ADDRESS.fullmatch(label)
    }


def _tokens(case: GameCase, node: Node, words: dict[str, str]) -> list[Token]:
    """The addresses in an answer, and its `words`. The key writes `2.1 (211A)`, where the label only repeats."""
    text = re.sub(r"(?<=\d) \([^()]*[^\W\d][^()]*\)(?<!alpha\))(?<!beta\))(?<![αβ]\))", "", as_text(node))
    text = re.sub(r"(?i)\ba (?=beta|β|cut)", "", text)
    addresses = {match[0]: match[0] for match in _ADDRESS.finditer(text)}
    names = _names(case) if re.search(r"[^\W\d]", text) else {}
    return Vocabulary({**names, **addresses, **words}.items(), _FILLER).tokens(text)


def pruned_nodes(case: GameCase) -> forms.AnyOrder[str]:
    """A node stands for all that is below it."""

    def read(node: Node) -> Iterator[str]:
        typed = {token.meaning for token in _tokens(case, node, {})}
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
            return ", ".join(map(str, range(int(match[1]), min(int(match[2]), len(leaves) + 1) + 1))) or match[0]

        text = re.sub(r"(?<![\d.-])(\d{1,6}) ?(?:\.\.\.?|[-–…]|to) ?(\d{1,6})(?![\d-]|\.\d)", spelt_out, as_text(node))
        numbers = {leaf.address: str(n) for n, leaf in enumerate(leaves, 1)}
        typed = set(re.findall(r"(?<![\w.])\d+(?!\w|\.\d)", text))
        found = (token.meaning for token in _tokens(case, Scalar(node.place, text), {}))
        return [leaf if leaf in typed else numbers.get(leaf, f"node {leaf}") for leaf in found]

    return forms.AnyOrder(read)


def cutoffs_in(case: GameCase, node: Node) -> list[tuple[str, str]]:
    """Each cut-off's arc and kind. An arc is the node that it leads to, or `parent → child`."""
    arcs: list[str] = []
    kinds: list[str] = []
    for token in _tokens(case, node, _KINDS):
        parent = token.meaning.rpartition(".")[0] or "root"
        if token.meaning in _KINDS:
            kinds.append(token.meaning)
        elif arcs and arcs[-1] == parent and re.fullmatch("-*>|[-—→]|to", token.gap):
            arcs[-1] = token.meaning
        else:
            arcs.append(token.meaning)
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


def best_moves(case: GameCase) -> forms.AnyOrder[str]:
    """Moves by position, by their words or their label, or by the node that they lead to."""
    game, options = case.problem, [move for move, _ in case.root_moves]
    meanings = [(str(n), str(n)) for n in range(1, len(options) + 1)]
    phrases = [
        (phrase, str(n))
        for n, move in enumerate(options, 1)
        for phrase in dict.fromkeys((game.label(move.state), move.label, move.words, *move.other_words))
    ]
    times = Counter(phrase for phrase, _ in phrases)
    meanings += [(phrase, n) for phrase, n in phrases if times[phrase] == 1]
    if game.tree_is_given:
        meanings += [("left", "1"), ("leftmost", "1"), ("right", str(len(options))), ("rightmost", str(len(options)))]
        if len(options) == 3:
            meanings += [("middle", "2"), ("center", "2"), ("centre", "2")]
    meanings += [(ordinal, str(n)) for n, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"), 1)]
    vocabulary = Vocabulary(
        meanings, (*FILLER, "or", "move", "moves", "go", "child", "branch", "max", "min", "chooses")
    )

    def read(node: Node) -> list[str]:
        text = re.sub(r"(?i) (?:sticks?|matches|match|stones?)\b", "", as_text(node))
        return vocabulary.read(re.split(r": (?:it|they) ", text)[0])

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
            claims.append(_claim(address, entry.get("value") if isinstance(entry, Pairs) else entry))
            children = forms.children_of(entry) if isinstance(entry, Pairs) else []
            stack += [(f"{address}.{n}".lstrip("."), child) for n, child in enumerate(children, 1)]
        return tuple(claims)

    def same(self, theirs: tuple[Claim, ...], right: tuple[Claim, ...]) -> bool:
        return self.first_wrong_node(theirs) is None

    def first_wrong_node(self, theirs: tuple[Claim, ...]) -> str | None:
        case, claims = self.case, {claim.address: claim for claim in theirs}
        visits = visited(case.tree, case.pruning) if case.prunes else {}
        for position in case.tree.walk():
            _, sign, value = claims.pop(position.address, Claim(""))
            allowed: list[tuple[str, Number]] = [("", case.evaluator.value(position.state, position.left))]
            if position in visits:
                allowed.append((bound_sign(visits[position]), visits[position].value))
            if value is None:
                is_right = case.prunes and position not in visits
            else:
                is_right = any(sign == true and value.stands_for(forms.Numeral(number)) for true, number in allowed)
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
