"""The blocks of a document as they are written, with figures numbered and marks merged."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any, TypeGuard

from generator.compose.size import Allowance
from generator.contract.marks import Canvas, Drawn, Marked, Placed
from generator.contract.working import unbroken
from generator.core.errors import LimitError, Mistake, PastLimit, Place
from generator.core.limits import Limits
from generator.document.blocks import Block, Figure, Table
from generator.document.prose import Text


def is_shared(block: object) -> TypeGuard[Table]:
    return isinstance(block, Table) and block.role == "shared"


class SharedCanvas:
    """A canvas with the marks that parts have put on it. Its `number` is 0 until it is shown."""

    def __init__(self, canvas: Canvas[Any]) -> None:
        self.canvas = canvas
        self.marks: set[Hashable] = set()
        self.number = 0
        self.count = 0
        self.layout = "auto"
        self.place = Place()

    def takes(self, request: Marked) -> bool:
        """Whether the marks of a request can go on this copy."""
        is_same = self.canvas.subject == request.canvas.subject
        return is_same and self.canvas.can_add(self.marks, request.marks)

    def name(self) -> str:
        """What a sentence calls it."""
        if self.count > 1:
            joint = "and" if self.count == 2 else "to"
            return f"Figures {self.number} {joint} {self.number + self.count - 1}"
        return unbroken(f"Figure {self.number}") if self.number else ""

    def figures(self, allowance: Allowance) -> Iterator[Figure]:
        """The finished drawing."""
        try:
            figures = list(self.canvas.figures(self.marks))
            for figure in figures:
                allowance.spend(figure)
        except LimitError as error:
            fault = Mistake(self.place, f"this part's figure is too large: {error}")
            raise PastLimit([fault]) from None
        for number, figure in enumerate(figures, self.number):
            yield figure._replace(number=number, layout=self.layout, place=self.place)


class Gap:
    """A place on the page, for blocks that are known only later."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = list(blocks)


class Page:
    """Figures wait for `flush`, so that they follow the sentences that name them."""

    def __init__(self, limits: Limits) -> None:
        self.allowance = Allowance(limits)
        self.entries: list[Block | Gap | SharedCanvas] = []
        self.waiting: list[Figure | SharedCanvas] = []
        self.figure_count = 0
        # Of the problem being written:
        self.canvases: list[SharedCanvas] = []
        self.numbers: dict[Figure, int] = {}
        self.shared_tables: list[Table] = []
        self.rules: list[Text] = []
        # Of the part being written:
        self.layout = "auto"
        self.place = Place()

    def new_problem(self) -> None:
        """Problems share no figures."""
        self.canvases = []
        self.numbers = {}
        self.shared_tables = []
        self.rules = []

    def add(self, *blocks: Block | Gap) -> None:
        """Print these next."""
        for block in blocks:
            if isinstance(block, Figure):
                self.draw(Drawn(block))
                continue
            self.entries.append(block)
            for each in block.blocks if isinstance(block, Gap) else [block]:
                if isinstance(each, Table):
                    self.allowance.spend(each)
                if is_shared(each):
                    self.shared_tables.append(each)

    def name(self, figure: Figure) -> str:
        """What a sentence calls a finished figure that this problem has printed."""
        return unbroken(f"Figure {self.numbers[figure]}")

    def draw(self, request: Drawn) -> Placed:
        """Print a finished figure."""
        figure = request.figure
        if not request.reuse or figure not in self.numbers:
            self.allowance.spend(figure)
            self.figure_count += 1
            self.numbers[figure] = self.figure_count
            self.waiting.append(figure._replace(number=self.figure_count, place=self.place))
        return Placed(self.name(figure))

    def mark(self, request: Marked) -> Placed:
        """Put marks on a copy of a canvas that can take them, the last one shown if possible."""
        fitting = [shared for shared in self.canvases if shared.takes(request)]
        if not fitting:
            fitting = [SharedCanvas(request.canvas)]
            self.canvases += fitting
        shared = next((shared for shared in reversed(fitting) if shared.number), fitting[0])
        shared.marks.update(request.marks)
        if self.layout != "auto":
            shared.layout = self.layout
        if request.show and not shared.number:
            shared.number = self.figure_count + 1
            shared.count = shared.canvas.count()
            shared.place = self.place
            self.figure_count += shared.count
            self.waiting.append(shared)
        return Placed(shared.name(), frozenset(shared.marks))

    def flush(self) -> None:
        """Print the figures that wait."""
        self.entries += self.waiting
        self.waiting = []

    def blocks(self) -> list[Block]:
        """The whole document, with each canvas drawn where it was first shown."""
        blocks: list[Block] = []
        for entry in self.entries:
            if isinstance(entry, SharedCanvas):
                blocks += entry.figures(self.allowance)
            elif isinstance(entry, Gap):
                blocks += entry.blocks
            else:
                blocks.append(entry)
        return blocks
