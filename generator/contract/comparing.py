"""Parts that a key explains side by side, in one table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from generator.contract.working import Step
from generator.core.records import NamedTuple


class Sibling(NamedTuple):
    """A part as a comparison sees it: its label on the page, its case and its asks' names."""

    label: str
    case: Any  # of the topic whose asks compare it
    asks: tuple[str, ...]


class SideBySide(NamedTuple):
    """Parts with one parent are compared if their asks give equal ones of these.

    They have something in `common`, such as their instance. `working` gives more steps for each
    of them, be it only one. Those may cover what its asks would tell at length.
    """

    common: object
    working: Callable[[Sequence[Sibling]], Sequence[Sequence[Step]]]
