"""Reading answers that name moves from the root of a game tree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from generator.contract import forms
from generator.contract.notation import FILLER, NUMBER, Unreadable, Vocabulary, as_text
from generator.core.numbers import MINUSES
from generator.core.words import ordinal, quote
from generator.reading.nodes import Items, Node
from generator.topics.games.case import GameCase
from generator.topics.games.names import BEFORE_REORDERING, FROM_THE_LEFT
from generator.topics.games.problem import Game
from generator.topics.games.problem import GameMove as Move

_MOVE_WORDS = ("move", "moves", "go", "child", "branch", "one", "square", "corner")
_CHOOSING = ("choose", "chooses", "pick", "picks", "select", "selects", "goes", "should", "will")
_FILLER = (*FILLER, "or", "max", "min", *_CHOOSING, "best", "for", *_MOVE_WORDS)
# In a game of rules, these may be part of a move that is not legal.
_VERBS = ("take", "takes", "play", "plays")
_ANY_MOVE = ("either", "either move", "both", "both moves", "any", "any move", "all")
_ARROWS = ("→", "->", "-", " to ")

# The ` sticks` of `take 2 sticks from pile 1`.
_STICKS = r"(?i) (?:sticks?|matches|match|stones?)\b"
# The `: it ` of `move 2: it is worth 5`.
_OPENS_A_REASON = ": (?:it|they) "
# The `player 2` of `Best for player 2: move 1`.
_FOR_A_PLAYER = r"(?i)\bplayer \d+"
# `(1, 3)`, which is a square or a state, and never two moves.
_TUPLE = r"\(\d+(?:, ?\d+)+\)"
# The `, value 5` or the ` = 5` after a move.
_WORTH = r"(?:value|worth|utility|score|payoff|v)(?: ?[=:]| is| of)? ?"
_ITS_VALUE = rf"(?i)(?:[,;:]? (?:for |and )?(?:an? |its |the )?(?:minimax )?{_WORTH}| ?= ?){NUMBER}"

Phrase = tuple[str, int]  # a way to name a move, and the move's position from 1


def best_moves(case: GameCase) -> forms.AnyOrder[str]:
    """Moves by position, by their words or their label, or by the node that they lead to."""
    meanings = ((phrase, str(position)) for phrase, position in _phrases(case))
    vocabulary = Vocabulary(
        meanings, (*_FILLER, *_VERBS) if case.problem.tree_is_given else _FILLER
    )

    def read(node: Node) -> list[str]:
        if isinstance(node, Items):
            # A list of numbers, as in JSON, holds positions.
            items = [as_text(item) for item in node.items]
            if all(item.isdigit() for item in items):
                return items
        text = re.split(_OPENS_A_REASON, as_text(node))[0].replace(FROM_THE_LEFT, "")
        text = text.replace(BEFORE_REORDERING, "")
        text = re.sub(_FOR_A_PLAYER, "", text)
        if not case.problem.tree_is_given:
            text = re.sub(_STICKS, "", text)
        if text.lower() in _ANY_MOVE and vocabulary.spelling(text) == text:
            return [str(position) for position in range(1, len(case.root_moves) + 1)]
        if re.fullmatch(_TUPLE, text):
            return [vocabulary.spelling(text)]
        return _moves_in(text, vocabulary)

    return forms.AnyOrder(read)


def _moves_in(text: str, vocabulary: Vocabulary) -> list[str]:
    """A value may follow the move. A number that may be a value is never a wrong move."""
    before, *after = re.split(_ITS_VALUE, text.translate(MINUSES))
    if after and vocabulary.spelling(text) == text:
        if len(after) > 1:
            raise Unreadable("it gives several values, where a move is asked for")
        with suppress(Unreadable):
            vocabulary.read(before)
            text = before + after[0]
    tokens = vocabulary.tokens(text)
    unknown = [token.meaning for token in tokens if not token.known]
    if unknown and len(unknown) < len(tokens) and re.search(r"[^\W\d]", text):
        raise Unreadable(f"{quote(unknown[0])} means nothing here")
    return [token.meaning for token in tokens]


def _phrases(case: GameCase) -> Iterator[Phrase]:
    """All the ways to name each move. Of two meanings for one phrase, the first holds."""
    game = case.problem
    moves = [move for move, _ in case.root_moves]
    positions = range(1, len(moves) + 1)
    yield from ((str(position), position) for position in positions)
    yield from _unshared_names(game, moves)
    yield from game.move_phrases()
    for position in positions:
        yield from _ordinals(position)
    if game.tree_is_given:
        yield from _sides(len(moves))


def _unshared_names(game: Game, moves: list[Move]) -> list[Phrase]:
    """The names that belong to one move alone."""
    phrases = [
        (name, position)
        for position, move in enumerate(moves, 1)
        for name in sorted(_names(game, move))
    ]
    times = Counter(name for name, _ in phrases)
    return [(name, position) for name, position in phrases if times[name] == 1]


def _names(game: Game, move: Move) -> set[str]:
    """A move's label and words, and `B`, `node B` and `A → B` if it leads from A to B."""
    names = {move.label, move.words}
    child = game.label(move.state)
    if child:
        root = game.label(game.initial())
        names |= {child, f"node {child}"}
        names |= {f"{root}{arrow}{child}" for arrow in _ARROWS}
    return names


def _ordinals(position: int) -> list[Phrase]:
    """`first` and `1st`."""
    word = ordinal(position)
    ending = word[-2:]
    return [(word, position), (f"{position}{ending}", position)]


def _sides(move_count: int) -> list[Phrase]:
    """Moves by where they are on the page."""
    phrases = [("left", 1), ("leftmost", 1), ("right", move_count), ("rightmost", move_count)]
    if move_count == 3:
        phrases += [("middle", 2), ("center", 2), ("centre", 2)]
    return phrases
