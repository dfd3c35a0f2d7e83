"""Tables of long runs, which show their two ends and say what they leave out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.core.records import NamedTuple
from generator.document.prose import Text

Cells = Sequence[Text]


class Ends(NamedTuple):
    """The indices of a run's steps that are shown: all `first`, or else some `last` too."""

    first: range
    last: range = range(0)

    @classmethod
    def of(cls, length: int, most: int, kept: int) -> Ends:
        """A run of over `most` steps keeps only so many at each end."""
        if length <= most:
            return cls(range(length))
        return cls(range(kept), range(length - kept, length))

    @property
    def shown(self) -> list[int]:
        return [*self.first, *self.last]

    def rows(self, rows_of: Callable[[int], Sequence[Cells]]) -> list[Cells]:
        """Those of each step that is shown, with a row of dots between the ends."""
        found = [cells for index in self.first for cells in rows_of(index)]
        if self.last:
            found.append(["…" if cell else "" for cell in found[-1]])
        return found + [cells for index in self.last for cells in rows_of(index)]

    def remark(self, steps: str) -> str:
        """What is left out, if anything. `steps` is their name, with a capital."""
        if not self.last:
            return ""
        left_out = f"{len(self.first) + 1:,} to {self.last.start:,}"
        return f"{steps} {left_out} are worked out in the same way, and not shown."
