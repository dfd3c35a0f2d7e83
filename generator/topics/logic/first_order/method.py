"""The settings of first-order inference."""

from __future__ import annotations

from generator.contract.method import Method
from generator.reading.fields import choice
from generator.reading.model import optional
from generator.topics.logic.method import CHAINING, OTHER_NAMES

_ALGORITHMS = ("resolution", *CHAINING)
_ALGORITHM = choice(
    *_ALGORITHMS,
    also={other: name for other, name in OTHER_NAMES.items() if name in _ALGORITHMS},
    what="an algorithm of first-order logic",
)


class FirstOrderMethod(Method):
    """The algorithm decides how a verdict is shown, and never what it is."""

    noun = "`solve` for first-order logic"

    algorithm = optional(_ALGORITHM, "How it is shown that the query follows.")
