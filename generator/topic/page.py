"""What asks write on. It numbers figures, and lets parts share a tree."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import takewhile
from typing import TypeVar

from generator.core.errors import Place
from generator.document.blocks import Block, Figure, Heading, Paragraph, Table
from generator.document.prose import Prose

SMALL = 60  # the largest tree that is drawn without being asked for


class Sketch:
    """Trees that several parts may mark. They are drawn last, where they were first shown."""

    count = 1

    def __init__(self) -> None:
        self.marks: set[str] = set()
        self.number = 0
        self.layout = "auto"
        self.place = Place()

    @property
    def name(self) -> str:
        """Empty until it is shown."""
        if self.number and self.count > 1:
            return f"Figures {self.number} {'and' if self.count == 2 else 'to'} {self.number + self.count - 1}"
        return f"Figure\xa0{self.number}" if self.number else ""

    def figures(self) -> Iterable[Figure]:
        raise NotImplementedError


S = TypeVar("S", bound=Sketch)


class Page:
    def __init__(self) -> None:
        self.entries: list[Block | Sketch] = []
        self.waiting: list[Figure | Sketch] = []  # figures follow the sentences that name them
        self.figures = 0
        self.shared: dict[Hashable, Sketch] = {}
        self.shown: dict[Figure, int] = {}
        self.asked: Sequence[str] = ()  # by the part being written
        self.layout = "auto"
        self.place = Place()

    def new_problem(self) -> None:
        self.shared.clear()
        self.shown.clear()

    def add(self, block: Block) -> None:
        if isinstance(block, Figure):
            self.show(block)
        else:
            self.entries.append(block)

    def answer(self, text: Prose | str) -> None:
        """A part's first answer is set off as one; the rest follow on from it."""
        begun = any(paragraph.role == "answer" for paragraph in self.written())
        self.add(
            Paragraph(
                text.strip() if isinstance(text, str) else text,
                "explanation" if begun else "answer",
            )
        )

    def written(self) -> list[Paragraph]:
        """The paragraphs of the part being written."""
        since_heading = takewhile(
            lambda entry: not isinstance(entry, Heading), reversed(self.entries)
        )
        return [entry for entry in since_heading if isinstance(entry, Paragraph)]

    def once(self, sentence: str) -> str:
        """A sentence that several asks want, or nothing if this part has said it."""
        return "" if any(sentence in paragraph.text for paragraph in self.written()) else sentence

    def explain(self, text: str) -> None:
        self.add(Paragraph(text, "explanation"))

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> None:
        """Columns that are empty throughout are left out, and so is a table with no rows."""
        cells = [[str(cell) for cell in row] for row in rows]
        if used := [i for i in range(len(header)) if any(row[i] for row in cells)]:
            head, *body = (tuple(row[i] for i in used) for row in (header, *cells))
            self.add(Table(head, tuple(body), "".join(align[i] for i in used)))

    def show(self, figure: Figure, again: bool = True) -> str:
        """Print a figure after the current sentences, and return its name."""
        if again or figure not in self.shown:
            self.shown[figure] = self.figures = self.figures + 1
            self.waiting.append(figure._replace(number=self.figures, place=self.place))
        return f"Figure\xa0{self.shown[figure]}"

    def sketch(self, key: Hashable, make: Callable[[], S], show: bool) -> S:
        """The sketch that this problem's parts share under `key`."""
        if key not in self.shared:
            self.shared[key] = make()
        sketch = self.shared[key]
        if show and not sketch.number:
            sketch.number, sketch.place = self.figures + 1, self.place
            self.figures += sketch.count
            self.waiting.append(sketch)
        if self.layout != "auto":
            sketch.layout = self.layout
        return sketch  # type: ignore[return-value]

    def will_draw(self, key: Hashable) -> bool:
        return key in self.shared and bool(self.shared[key].number)

    def run_in(self) -> None:
        """Move the part's first paragraph up beside its label, if that would stand alone."""
        at = max(i for i, entry in enumerate(self.entries) if isinstance(entry, Heading))
        heading, first = self.entries[at : at + 2]
        if (
            isinstance(heading, Heading)
            and heading.level
            and not heading.title
            and isinstance(first, Paragraph)
        ):
            self.entries[at : at + 2] = [heading._replace(question=first.text)]

    def flush(self) -> None:
        self.entries += self.waiting
        self.waiting = []

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for entry in self.entries:
            if isinstance(entry, Sketch):
                numbered = enumerate(entry.figures(), entry.number)
                blocks += [
                    figure._replace(number=n, layout=entry.layout, place=entry.place)
                    for n, figure in numbered
                ]
            else:
                blocks.append(entry)
        return blocks
