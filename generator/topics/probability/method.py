"""The settings of inference in a Bayes net or a hidden Markov model."""

from __future__ import annotations

from typing import ClassVar

from generator.reading.fields import FLAG, NAME, choice, list_of
from generator.reading.model import Key
from generator.topic.method import RoundingMethod

ENUMERATION, ELIMINATION = "enumeration", "variable-elimination"

_ALGORITHM = choice(
    ENUMERATION,
    ELIMINATION,
    also={
        **dict.fromkeys(("enumerate", "inference-by-enumeration", "enumeration-ask"), ENUMERATION),
        **dict.fromkeys(("elimination", "ve", "elimination-ask"), ELIMINATION),
    },
    what="an algorithm for a Bayes net",
)
_SIZE = choice("after", "before", also={"after-summing": "after", "before-summing": "before"})
_FIRST_OBSERVATION = choice(
    "after-transition",
    "at-start",
    also={"after": "after-transition", **dict.fromkeys(("start", "before-transition"), "at-start")},
)


class ProbabilityMethod(RoundingMethod):
    """The algorithm decides how a probability is worked out, and never what it is."""

    noun = "`solve` for probability"

    algorithm = Key(_ALGORITHM, "How a query to a net is worked out.", ENUMERATION)
    order = Key(
        list_of(NAME, least=0, distinct=True),
        "The order of elimination. Those left out follow as listed.",
        (),
        also=["elimination-order", "ordering", "eliminate"],
    )
    prune = Key(FLAG, "Whether to drop what is no ancestor of the query or the evidence.", False)
    size = Key(_SIZE, "Whether a factor's rows are counted after or before summing out.", "after")
    first_observation = Key(
        _FIRST_OBSERVATION,
        "Whether a transition comes before the first observation of an HMM.",
        "after-transition",
    )

    only_for: ClassVar = {"order": (ELIMINATION,), "size": (ELIMINATION,)}
