"""What vectors and tables of computed numbers have in common."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from generator.contract.forms.base import T
from generator.contract.forms.labels import Labels
from generator.contract.forms.number_rows import Row
from generator.contract.forms.rounded import Explained


def labels_for(names: Iterable[str], spellings: Mapping[str, str] | None) -> Labels[str]:
    own = {name: name for name in names}
    others = [(other, name) for other, name in (spellings or {}).items() if name in own]
    return Labels([*own.items(), *others])


def entry_fault(name: str, reason: str) -> str:
    return f"your number for {name} is wrong" + (f": {reason}" if reason else "")


class NamedNumbers(Explained[T]):
    """A form whose numbers each have a name."""

    row: Row[Any]

    def under_legend_of(self, text: str) -> NamedNumbers[T]:
        """The form of each step of this text, which may name the order of all their numbers."""
        form = copy(self)
        form.row = self.row.under_legend_of(text)
        return form
