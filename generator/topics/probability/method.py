"""The settings of inference in a Bayes net or a hidden Markov model."""

from __future__ import annotations

from typing import ClassVar

from generator.contract.method import RoundingMethod
from generator.core.errors import mistake
from generator.core.words import fold, quote
from generator.reading.fields import FLAG, NAME, Field, choice, list_of
from generator.reading.model import Key
from generator.reading.nodes import Node, Scalar

ENUMERATION, ELIMINATION = "enumeration", "variable-elimination"

_ALGORITHM = choice(
    ENUMERATION,
    ELIMINATION,
    also={
        **dict.fromkeys(("enumerate", "inference-by-enumeration", "enumeration-ask"), ENUMERATION),
        **dict.fromkeys(("elimination", "ve", "elimination-ask"), ELIMINATION),
    },
    what="an algorithm for a Bayes net (and an HMM takes none)",
)
_SIZE = choice("after", "before", also={"after-summing": "after", "before-summing": "before"})
_FIRST_OBSERVATION = choice(
    "after-transition",
    "at-start",
    also={"after": "after-transition", **dict.fromkeys(("start", "before-transition"), "at-start")},
)
# The algorithms of an HMM, each with the ask that runs it.
_HMM_ASKS = {
    "viterbi": "viterbi",
    **dict.fromkeys(("forward", "filter", "filtering"), "filtered"),
    **dict.fromkeys(("forwardbackward", "smoothing"), "smoothed"),
}


def _algorithm(node: Node) -> str:
    if isinstance(node, Scalar) and (ask := _HMM_ASKS.get(fold(node.text))):
        fault = f"{quote(node.text)} is for an HMM, which takes no `algorithm`"
        raise mistake(node.place, f"{fault}; remove it, and write `ask: {ask}`")
    return _ALGORITHM.read(node)


class ProbabilityMethod(RoundingMethod):
    """The algorithm decides how a probability is worked out, and never what it is."""

    noun = "`solve` for probability"

    algorithm = Key(
        Field(_algorithm, _ALGORITHM.schema, _ALGORITHM.split),
        "How a query to a net is worked out.",
        ENUMERATION,
    )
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
