"""Nim and its variants."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from typing import ClassVar, NamedTuple

from generator.core.errors import Mistake
from generator.core.numbers import Number, fraction
from generator.core.words import count, listing
from generator.document.blocks import Block, Paragraph
from generator.reading.fields import choice, list_of, whole
from generator.reading.model import Key, optional
from generator.topics.games.problem import Game, Move, Player

MOST_STICKS = 400


class Turn(NamedTuple):
    """`chosen` is the pile that `mover` has picked, while chance decides how many sticks go."""

    piles: tuple[int, ...]
    mover: str
    chosen: int | None = None

    def after(self, pile: int, taken: int) -> Turn:
        piles = (*self.piles[:pile], self.piles[pile] - taken, *self.piles[pile + 1 :])
        return Turn(piles, "B" if self.mover == "A" else "A")


class Nim(Game):
    name = "nim"
    label_shows_player = True
    alternatives: ClassVar = {"last-stick": ["loses", "wins"]}

    piles = Key(list_of(whole(0, MOST_STICKS), most=20), "The sticks in each pile.", also=["heaps"])
    last_stick = Key(
        choice(
            "loses",
            "wins",
            also={"lose": "loses", "misere": "loses", "win": "wins", "normal": "wins"},
        ),
        "What happens to the player who takes the last stick.",
        "loses",
    )
    max_take = optional(whole(1, MOST_STICKS), "The most sticks that one move may take.")
    removal = Key(
        choice("chosen", "random"),
        "Whether the player or chance decides how many sticks go.",
        "chosen",
    )

    def check(self) -> Iterator[Mistake]:
        if not 0 < sum(self.piles) <= MOST_STICKS:
            yield self.wrong(
                "piles",
                f"the piles hold from 1 to a limit of {MOST_STICKS} sticks in all; change them",
            )

    def initial(self) -> Turn:
        return Turn(self.piles, "A")

    def player(self, state: Turn) -> Player:
        return "chance" if state.chosen is not None else "max" if state.mover == "A" else "min"

    def moves(self, state: Turn) -> list[Move]:
        most = [min(sticks, self.max_take or sticks) for sticks in state.piles]
        if (pile := state.chosen) is not None:
            chance = Fraction(1, most[pile] + 1)
            return [
                Move("", f"{count(n, 'stick')} taken", state.after(pile, n), chance)
                for n in range(most[pile] + 1)
            ]
        if self.removal == "random":
            return [
                Move(f"p{p + 1}", f"choose pile {p + 1}", state._replace(chosen=p))
                for p, n in enumerate(most)
                if n
            ]
        if len(most) == 1:
            return [Move(f"−{n}", f"take {n}", state.after(0, n)) for n in range(1, most[0] + 1)]
        return [
            Move(f"p{p + 1}−{n}", f"take {n} from pile {p + 1}", state.after(p, n))
            for p, limit in enumerate(most)
            for n in range(1, limit + 1)
        ]

    def move_phrases(self) -> Iterator[tuple[str, int]]:
        for position, move in enumerate(self.moves(self.initial()), 1):
            yield from ((move.words.replace("take ", verb), position) for verb in ("remove ", ""))
            if move.state.chosen is None:
                yield f"({','.join(map(str, move.state.piles))})", position

    def move_key(self) -> str:
        if self.removal == "random":
            return "p1: the player picks pile 1"
        return "p2−1: take 1 stick from pile 2" if self.piles[1:] else "−1: take 1 stick"

    def utility(self, state: Turn, limited: bool) -> Number:
        return 1 if (state.mover == "A") == (self.last_stick == "loses") else -1

    def label(self, state: Turn) -> str:
        if state.chosen is not None:
            return ""
        return ("," if max(self.piles) > 9 else "").join(map(str, state.piles)) + state.mover

    def value_key(self, state: Turn) -> Hashable:
        return (
            tuple(sorted(state.piles)),
            state.mover,
            None if state.chosen is None else state.piles[state.chosen],
        )

    def has_chance(self) -> bool:
        return self.removal == "random"

    def why_endless(self) -> str:
        return "a move may take no stick and the game never end" if self.has_chance() else ""

    def without_chance_in_words(self) -> str:
        return "every move takes at least one stick"

    def without_chance(self) -> Game:
        return self.replace({"removal": "chosen"})

    def scoring(self, limited: bool) -> Iterable[str]:
        yield "A win for A is worth +1, and a win for B is worth −1."
        if limited:
            game = (
                " in the ordinary game, where players choose how many sticks go"
                if self.has_chance()
                else ""
            )
            yield f"A state at the depth limit takes its minimax value{game}."

    def number(self, value: Number) -> str:
        return "+" * (value > 0) + fraction(value)

    def describe(self) -> Iterator[Block]:
        piles = (
            f"piles of {listing(self.piles)} sticks"
            if self.piles[1:]
            else f"a pile of {count(self.piles[0], 'stick')}"
        )
        start = self.label(self.initial())
        yield Paragraph(
            f"The game is Nim with {piles}. Whoever takes the last stick {self.last_stick}. A is MAX and moves first; "
            f"B is MIN. A state lists the piles and then the player to move, so the start is {start}."
        )
        if self.removal == "random":
            most = f" (at most {self.max_take})" if self.max_take else ""
            yield Paragraph(
                f"A player picks a pile that is not empty, and chance takes from none to all of its sticks{most}, "
                "each count equally likely. Moves are listed pile by pile, and outcomes fewest sticks first."
            )
        else:
            take = "one stick" if self.max_take == 1 else f"1 to {self.max_take} sticks"
            yield Paragraph(
                f"A move takes {take if self.max_take else 'one or more sticks'} from one pile. "
                "Moves are listed pile by pile, fewest sticks first."
            )
