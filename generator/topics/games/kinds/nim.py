"""Nim and its variants."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from generator.contract.case import Convention
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Number, fraction
from generator.core.records import NamedTuple
from generator.core.words import NUMBER_WORDS, count, listing, mentions_in_order
from generator.document.blocks import Block, Paragraph
from generator.reading.fields import choice, list_of, whole
from generator.reading.model import Key, optional
from generator.topics.games.kinds.nim_variants import new_piles, quotes_piles, quotes_take
from generator.topics.games.problem import AT_THE_END, AT_THE_LIMIT, Game, GameMove, Player

MOST_STICKS = 400
MOST_PILES = 20

_OPPONENT = {"A": "B", "B": "A"}
_LAST_STICK = choice(
    "loses", "wins", also={"lose": "loses", "misere": "loses", "win": "wins", "normal": "wins"}
)


class Turn(NamedTuple):
    """`chosen` is the pile that `mover` has picked, while chance decides how many sticks go."""

    piles: tuple[int, ...]
    mover: str
    chosen: int | None = None

    def after(self, pile: int, taken: int) -> Turn:
        """The other player's turn, once so many sticks are taken from a pile."""
        piles = list(self.piles)
        piles[pile] -= taken
        return Turn(tuple(piles), _OPPONENT[self.mover])


class Nim(Game, Varying):
    """A and B take turns to take sticks from one pile. Piles count from 0, and from 1 on pages."""

    name = "nim"
    sides = ("A", "B")
    label_shows_player = True

    piles = Key(
        list_of(whole(0, MOST_STICKS), most=MOST_PILES), "The sticks in each pile.", also=["heaps"]
    )
    last_stick = Key(_LAST_STICK, "What happens to the player who takes the last stick.", "loses")
    max_take = optional(whole(1, MOST_STICKS), "The most sticks that one move may take.")
    removal = Key(
        choice("chosen", "random"),
        "Whether the player or chance decides how many sticks go.",
        "chosen",
    )

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"last-stick": ["loses", "wins"]}

    def check(self) -> Iterator[Mistake]:
        if not 0 < sum(self.piles) <= MOST_STICKS:
            fault = f"the piles hold from 1 to a limit of {MOST_STICKS} sticks in all"
            yield self.wrong("piles", f"{fault}; change them")

    def initial(self) -> Turn:
        return Turn(self.piles, "A")

    def player(self, state: Turn) -> Player:
        if state.chosen is not None:
            return "chance"
        return "max" if state.mover == "A" else "min"

    def moves(self, state: Turn) -> list[GameMove]:
        if state.chosen is not None:
            return self._outcomes(state, state.chosen)
        if self.has_chance():
            return self._choices_of_pile(state)
        return self._takes(state)

    def _most_taken(self, sticks: int) -> int:
        """The most that one move takes from a pile of so many."""
        return min(sticks, self.max_take or sticks)

    def _takes(self, state: Turn) -> list[GameMove]:
        """The moves of the ordinary game."""
        moves = []
        for pile, sticks in enumerate(state.piles):
            for n in range(1, self._most_taken(sticks) + 1):
                if len(state.piles) == 1:
                    label, words = f"−{n}", f"take {n}"
                else:
                    label, words = f"p{pile + 1}−{n}", f"take {n} from pile {pile + 1}"
                moves.append(GameMove(label, words, state.after(pile, n)))
        return moves

    def _choices_of_pile(self, state: Turn) -> list[GameMove]:
        """A player's moves when chance decides the rest."""
        return [
            GameMove(f"p{pile + 1}", f"choose pile {pile + 1}", state._replace(chosen=pile))
            for pile, sticks in enumerate(state.piles)
            if sticks > 0
        ]

    def _outcomes(self, state: Turn, pile: int) -> list[GameMove]:
        """What chance may take from the chosen pile."""
        takes = range(self._most_taken(state.piles[pile]) + 1)
        chance = Fraction(1, len(takes))
        return [
            GameMove("", f"{count(n, 'stick')} taken", state.after(pile, n), chance) for n in takes
        ]

    def utility(self, state: Turn, limited: bool) -> Number:
        took_last = _OPPONENT[state.mover]
        winner = took_last if self.last_stick == "wins" else state.mover
        return 1 if winner == "A" else -1

    def value_key(self, state: Turn) -> Hashable:
        """The order of the piles makes no difference."""
        chosen_size = None if state.chosen is None else state.piles[state.chosen]
        return tuple(sorted(state.piles)), state.mover, chosen_size

    def has_chance(self) -> bool:
        return self.removal == "random"

    def why_endless(self) -> str:
        return "a move may take no stick and the game never end" if self.has_chance() else ""

    def without_chance(self) -> Game:
        return self.replace({"removal": "chosen"})

    def without_chance_in_words(self) -> str:
        return "every move takes at least one stick"

    def label(self, state: Turn) -> str:
        if state.chosen is not None:
            return ""
        gap = "," if max(self.piles) > 9 else ""
        return gap.join(map(str, state.piles)) + state.mover

    def number(self, value: Number) -> str:
        return f"+{fraction(value)}" if value > 0 else fraction(value)

    def move_phrases(self) -> Iterator[tuple[str, int]]:
        """`take 2` is also `remove two sticks`, and the piles that it leaves."""
        for position, move in enumerate(self.moves(self.initial()), 1):
            if move.state.chosen is not None:
                continue
            _, taken, *place = move.words.split()
            counts = (taken, *NUMBER_WORDS[int(taken) : int(taken) + 1])
            for words in product(("take", "remove", ""), counts, ("", "stick", "sticks")):
                yield " ".join([*words, *place]), position
            yield f"({','.join(map(str, move.state.piles))})", position

    def move_key(self) -> str:
        if self.has_chance():
            return "p1: the player picks pile 1"
        if len(self.piles) == 1:
            return "−1: take 1 stick"
        return "p2−1: take 1 stick from pile 2"

    def scoring(self, limited: bool) -> Iterator[Convention]:
        yield Convention(AT_THE_END, "A win for A is worth +1, and a win for B −1.")
        if limited:
            sentence = "A state at the depth limit takes its minimax value"
            if self.has_chance():
                sentence += " in the ordinary game, where players choose how many sticks go"
            yield Convention(AT_THE_LIMIT, f"{sentence}.")

    def describe(self) -> Iterator[Block]:
        if len(self.piles) == 1:
            piles = f"a pile of {count(self.piles[0], 'stick')}"
        else:
            piles = f"piles of {listing(self.piles)} sticks"
        start = self.label(self.initial())
        yield Paragraph(f"The game is Nim from the state {start}: {piles}, with A to move.")
        yield Paragraph("A is MAX and B is MIN.")
        yield Paragraph(f"Whoever takes the last stick {self.last_stick}.")
        if self.has_chance():
            yield Paragraph(self._random_moves_in_words())
        else:
            yield Paragraph(self._moves_in_words())

    @property
    def varies(self) -> tuple[str, ...]:
        return ("piles", "max-take") if self.max_take else ("piles",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Who wins by the last stick is the course's convention, so that stays."""
        drawn: dict[str, Any] = {"piles": new_piles(self.piles, dice, thorough)}
        if self.max_take and thorough:
            drawn["max-take"] = dice.between(max(2, self.max_take - 1), self.max_take + 1)
        return drawn

    def identity(self) -> Hashable:
        return self.piles, self.max_take

    def placeholders(self) -> dict[str, str]:
        return {
            "piles": listing(self.piles),
            "start": self.label(self.initial()),
            "take": str(self.max_take or max(self.piles)),
        }

    def quoted_in(self, text: str) -> str | None:
        if mentions_in_order(text, [self.label(self.initial())]):
            return "start"
        if quotes_piles(text, self.piles):
            return "piles"
        return "take" if self.max_take and quotes_take(text, self.max_take) else None

    def _moves_in_words(self) -> str:
        if self.max_take is None:
            take = "one or more sticks"
        elif self.max_take == 1:
            take = "one stick"
        else:
            take = f"1 to {self.max_take} sticks"
        if len(self.piles) == 1:
            return f"A move takes {take}, and moves are listed fewest first."
        return f"A move takes {take} from one pile. Moves are listed pile by pile, fewest first."

    def _random_moves_in_words(self) -> str:
        most = f" (at most {self.max_take})" if self.max_take else ""
        return (
            "A player picks a pile that is not empty, and chance takes from none to all of its "
            f"sticks{most}, each count equally likely. "
            "Moves are listed pile by pile, and outcomes fewest first."
        )
