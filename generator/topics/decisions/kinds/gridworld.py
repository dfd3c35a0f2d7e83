"""A grid on which moves may slip sideways."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from generator.contract import new_rewards
from generator.core.errors import Mistake
from generator.core.numbers import Exact, as_typed, simplest
from generator.core.rounding import as_given
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Square, World, Worlds
from generator.reading.boards import block
from generator.reading.chances import CHANCE
from generator.reading.fields import EXACT, choice
from generator.reading.model import Key
from generator.reading.moves import DIRECTIONS, moves_in_words
from generator.topics.decisions.advice import TERMINALS
from generator.topics.decisions.cells import MOVES, cell_name, cell_named
from generator.topics.decisions.kinds.gridworld_reading import FREE, PICTURE, START, WALL
from generator.topics.decisions.kinds.gridworld_slips import living_reward_in
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.kinds.mdp_describing import signed
from generator.topics.decisions.process import Outcome, Process

if TYPE_CHECKING:
    from generator.core.dice import Dice

_SIDEWAYS = {"U": "LR", "D": "LR", "L": "UD", "R": "UD"}
_TERMINAL = choice(
    "exit", "entry", also={"on-exit": "exit", **dict.fromkeys(("on-entry", "enter"), "entry")}
)


class Gridworld(KnownModel):
    name = "gridworld"
    advice: ClassVar = {
        **KnownModel.advice,
        **dict.fromkeys(TERMINALS, "remove it: a cell with a number in `picture` is terminal"),
    }

    picture = Key(PICTURE, "Rows of `.` (free), `S` (start), `#` (wall) and numbers (terminal).")
    noise = Key(
        CHANCE, "The chance of slipping to one side or the other.", Fraction(1, 5), ["slip"]
    )
    living_reward = Key(EXACT, "What each move pays.", 0, also=["step-reward", "move-reward"])
    terminal = Key(
        _TERMINAL, "Whether a terminal is worth its number, or entering pays it.", "exit"
    )

    def check(self) -> Iterator[Mistake]:
        """A sheet that gives another living reward means its numbers. But 0 may be for `.`."""
        number = living_reward_in(self.picture)
        is_meant = "living-reward" in self.typed and number not in (0, self.living_reward)
        if number is None or is_meant:
            return
        fault = f"each cell with {as_typed(number)} would be a terminal"
        remedy = "write `.` for a free cell, or `#` for one that cannot be reached"
        if number:
            remedy = (
                f"write `.` in them and set `living-reward: {as_typed(number)}`, "
                "or if they are terminals, set the `living-reward` of the free cells"
            )
        yield self.wrong("picture", f"{fault}; {remedy}")

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"terminal": ("exit", "entry")}

    @cached_property
    def cells(self) -> list[list[str]]:
        """The name of each square, walls included."""
        rows = enumerate(self.picture)
        return [[cell_name(row, column) for column in range(len(own))] for row, own in rows]

    @cached_property
    def squares(self) -> dict[str, str | Exact]:
        names = (name for row in self.cells for name in row)
        return dict(zip(names, (square for row in self.picture for square in row), strict=True))

    @cached_property
    def numbers(self) -> dict[str, Exact]:
        """Those of the terminals."""
        return {cell: each for cell, each in self.squares.items() if not isinstance(each, str)}

    @cached_property
    def process(self) -> Process:
        states = tuple(cell for cell, square in self.squares.items() if square != WALL)
        actions = {
            cell: {move: self._outcomes(row, column, move) for move in DIRECTIONS}
            for row, cells in enumerate(self.cells)
            for column, cell in enumerate(cells)
            if self.squares[cell] in (FREE, START)
        }
        rewards: dict[str, Exact] = dict.fromkeys(states, 0)
        if self.terminal == "exit":
            rewards = {state: self._pay(state) for state in states}
        return Process(states, actions, rewards, self.discount)

    def _pay(self, cell: str) -> Exact:
        return self.numbers.get(cell, self.living_reward)

    @cached_property
    def _chances(self) -> tuple[Exact, Exact, Exact]:
        """Of going straight, and of slipping to each side."""
        slip = simplest(Fraction(self.noise, 2))
        return 1 - self.noise, slip, slip

    def _outcomes(self, row: int, column: int, move: str) -> tuple[Outcome, ...]:
        chances: dict[str, list[Exact]] = defaultdict(list)
        for way, chance in zip(move + _SIDEWAYS[move], self._chances, strict=True):
            down, right = DIRECTIONS[way]
            cell = cell_name(row + down, column + right)
            if self.squares.get(cell, WALL) == WALL:
                cell = cell_name(row, column)
            if chance:
                chances[cell].append(chance)
        return tuple(
            Outcome(cell, sum(own), self._pay(cell) if self.terminal == "entry" else 0)
            for cell, own in chances.items()
        )

    @property
    def rewards_to_start_from(self) -> Mapping[str, Exact]:
        return {cell: self.process.rewards[cell] for cell in self.numbers}

    def label(self, state: str) -> str:
        return f"({state})"

    def state_named(self, text: str) -> str:
        return cell_named(text)

    def action_named(self, text: str, among: Iterable[str]) -> str:
        return MOVES.get(text.lower(), text)

    def world(self, square: Callable[[str], Square], title: str = "") -> World:
        """The grid, with what `square` puts in each cell that is no wall."""

        def drawn(cell: str) -> Square:
            if self.squares[cell] == WALL:
                return Square(wall=True)
            return square(cell)._replace(terminal=cell in self.numbers)

        rows = tuple(tuple(map(drawn, cells)) for cells in self.cells)
        row_names = tuple(str(number + 1) for number in range(len(rows)))
        column_names = tuple(str(number + 1) for number in range(len(rows[0])))
        return World(rows, title, row_names, column_names)

    def sign_of(self, cell: str) -> str:
        """A terminal's number, as the picture of the problem has it."""
        return signed(self.numbers[cell]) if cell in self.numbers else ""

    def describe(self) -> Iterator[Block]:
        def given(cell: str) -> Square:
            return Square(self.sign_of(cell), start=self.squares[cell] == START)

        caption = "The gridworld. Cells are named (row, column)."
        if self.numbers:
            caption += " Those with a number are terminal."
        yield Figure(Worlds((self.world(given),)), caption)
        yield Paragraph(self._moves_in_words())
        yield Paragraph(self._rewards_in_words())
        yield self.describe_discount()

    def _moves_in_words(self) -> str:
        straight, slip, _ = map(as_given, self._chances)
        how = "always goes as intended"
        if self.noise:
            how = f"goes as intended with chance {straight}, and to each side with chance {slip}"
        blocked = "a wall or the edge" if WALL in self.squares.values() else "the edge"
        return f"A move, {moves_in_words('UDLR')}, {how}. One that meets {blocked} stays put."

    def _rewards_in_words(self) -> str:
        living = f"Each move pays {as_given(self.living_reward)}"
        if not self.numbers:
            return f"{living}."
        if self.terminal == "exit":
            return f"{living}, and a terminal is worth its number."
        return f"{living}, but one that enters a terminal pays its number. A terminal is worth 0."

    def placeholders(self) -> dict[str, str]:
        numbers = {"noise": self.noise, "living": self.living_reward}
        own = {name: str(as_given(number)) for name, number in numbers.items()}
        return {**super().placeholders(), **own}

    @property
    def varies(self) -> tuple[str, ...]:
        return ("picture",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """New numbers for the terminals. If that will not do, a terminal or a wall moves too."""
        new = new_rewards.rewards(dice, self.numbers.values(), thorough)
        signs = {
            cell: square if isinstance(square, str) else new[square]
            for cell, square in self.squares.items()
        }
        fixed = [cell for cell, sign in signs.items() if sign not in (FREE, START)]
        if fixed and (thorough or not any(self.numbers.values())):
            for cell in dice.shuffled(fixed)[: dice.between(1, 2)]:
                if places := self._places_for(signs[cell], signs):
                    other = dice.pick(places)
                    signs[cell], signs[other] = signs[other], signs[cell]
        return {"picture": block([[signs[cell] for cell in row] for row in self.cells])}

    def _places_for(self, sign: str, signs: Mapping[str, str]) -> list[str]:
        """The free cells. A wall must stand between two open ones, or it obstructs nothing."""
        places = []
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                is_open = {
                    move: signs.get(cell_name(row + down, column + right), WALL) != WALL
                    for move, (down, right) in DIRECTIONS.items()
                }
                is_between = (is_open["U"] and is_open["D"]) or (is_open["L"] and is_open["R"])
                if signs[cell] == FREE and (sign != WALL or is_between):
                    places.append(cell)
        return places
