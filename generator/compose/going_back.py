"""Changes that a part made to its instance, and that a reader could take to hold after it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from generator.compose.instances import QUERY, changes
from generator.compose.naming import is_within, part_name
from generator.compose.page import Page
from generator.contract.instance import Instance
from generator.core.records import NamedTuple
from generator.core.words import listing
from generator.document.blocks import Block, Figure
from generator.spec.additions import added_keys
from generator.spec.sheet import Part


class PartChange(NamedTuple):
    """A part's instance, and the one that it inherited."""

    part: Part
    instance: Instance
    above: Instance

    def replaced_keys(self) -> set[str]:
        typed = self.part.keys.given.entries() if self.part.keys.given else []
        return self.instance.names_among(key.text for key, _ in typed)

    def added_keys(self) -> set[str]:
        return set(added_keys(type(self.instance), self.part.keys.given))

    def keys(self) -> set[str]:
        """A query or a heuristic where there was none is part of one question, and no change."""
        keys = self.replaced_keys() | self.added_keys()
        return keys - ({QUERY, "heuristic"} - self.above.entries.keys())


class ChangesInView:
    """Those of one problem that the page has printed, and has not yet taken back."""

    def __init__(
        self, problem: Part, descriptions: Mapping[Instance, list[Block]], page: Page
    ) -> None:
        self.problem = problem
        self.descriptions = descriptions
        self.page = page
        self.changes: list[PartChange] = []

    def move_to(self, own: PartChange, is_restated: bool, hidden: Collection[Instance]) -> str:
        """What a part must say of the changes that end with it, if anything.

        Its own `is_restated` if each fact that it changes is printed whole, and not as an addition.
        What is added to a `hidden` instance was told in the author's words.
        """
        ended = [each for each in self.changes if not is_within(own.part, each.part)]
        self.changes = [each for each in self.changes if is_within(own.part, each.part)]
        if own.instance is not own.above:
            self.changes.append(own)
        lost = [(each.part, self._lost(each, own, is_restated)) for each in ended]
        blocks = [block for _, each in lost for block in each]
        told = [each.part for each in ended if each.instance in hidden and each.added_keys()]
        if not blocks and not told:
            return ""
        figures = [block for block in self.descriptions[own.instance] if isinstance(block, Figure)]
        is_drawn = len(figures) == 1 and figures[0] in self.page.numbers
        if is_drawn and not told and all(isinstance(block, Figure) for block in blocks):
            return back_to(self.page.name(figures[0]))
        names = [
            part_name(self.problem, part, own.part) for part, each in lost if each or part in told
        ]
        return f"Ignore the changes of {listing(names)}."

    def _lost(self, ended: PartChange, own: PartChange, is_restated: bool) -> Sequence[Block]:
        """What an earlier part printed that no longer holds, and that this one does not replace."""
        theirs, ours = self.descriptions[ended.instance], self.descriptions[own.instance]
        printed = changes(ours, self.descriptions[own.above])
        if not ended.keys() or (printed and ended.keys() <= own.replaced_keys()):
            return []
        if is_restated and len(printed) == len(ours):
            return []
        lost = [b for b in changes(theirs, self.descriptions[ended.above]) if b not in ours]
        if is_restated and len(theirs) == len(ours):
            return [block for block in lost if ours[theirs.index(block)] not in printed]
        return lost


def back_to(figure: str) -> str:
    return f"Go back to {figure}."
