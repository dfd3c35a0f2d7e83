"""The settings of inference in a Bayes net or a hidden Markov model."""

from __future__ import annotations

from typing import ClassVar

from generator.contract.method import RoundingMethod
from generator.core.errors import mistake
from generator.core.words import fold, quote
from generator.reading.fields import AS_TYPED, FLAG, NAME, Field, choice, list_of
from generator.reading.model import Key, optional
from generator.reading.nodes import Node, Scalar
from generator.topics.probability.random_numbers import AT_MOST, BOUNDARY, LESS_THAN, RANDOM

ENUMERATION, ELIMINATION = "enumeration", "variable-elimination"
PRIOR, REJECTION = "prior-sampling", "rejection-sampling"
WEIGHTING, GIBBS = "likelihood-weighting", "gibbs"
SAMPLERS = (PRIOR, REJECTION, WEIGHTING, GIBBS)
PARTICLE_FILTER = "particle-filter"

_ALGORITHM = choice(
    ENUMERATION,
    ELIMINATION,
    *SAMPLERS,
    PARTICLE_FILTER,
    also={
        **dict.fromkeys(("prior", "direct-sampling", "forward-sampling"), PRIOR),
        "rejection": REJECTION,
        **dict.fromkeys(("weighting", "lw", "likelihood-weighted-sampling"), WEIGHTING),
        "gibbs-sampling": GIBBS,
        **dict.fromkeys(("particle-filtering", "particles"), PARTICLE_FILTER),
        **dict.fromkeys(("enumerate", "inference-by-enumeration", "enumeration-ask"), ENUMERATION),
        **dict.fromkeys(("elimination", "ve", "elimination-ask"), ELIMINATION),
    },
    what="an algorithm for a Bayes net or an HMM",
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
        fault = f"{quote(node.text)} is no `algorithm` here, but what an HMM is asked"
        raise mistake(node.place, f"{fault}; remove it, and write `ask: {ask}`")
    return _ALGORITHM.read(node)


def _particles(node: Node) -> tuple[str, ...]:
    if isinstance(node, Scalar) and node.text.isdigit():
        fault = f"{quote(node.text)} could be a count or a state"
        raise mistake(node.place, f"{fault}; list the state of each particle, in square brackets")
    return _STATES.read(node)


_STATES = list_of(NAME, most=100)
_PARTICLES = Field(_particles, _STATES.schema, _STATES.split)


class ProbabilityMethod(RoundingMethod):
    """No algorithm changes a `probability`. A sampler gives an `estimate` of it."""

    noun = "`solve` for probability"

    algorithm = Key(
        Field(_algorithm, _ALGORITHM.schema, _ALGORITHM.split),
        "How a query is worked out or estimated.",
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
    step_zero = Key(FLAG, "Whether smoothing and Viterbi also cover step 0.", False)
    random = Key(RANDOM, "The numbers that a sampler uses, in order.", (), also=["random-numbers"])
    boundary = Key(
        BOUNDARY,
        "Whether a number picks a value when it is less than its running sum, or at most that.",
        LESS_THAN,
    )
    samples = optional(AS_TYPED, "Samples that are handed out, each like `+a, -b`.")
    start = optional(AS_TYPED, "Where Gibbs sampling starts, like `+a, -b`.")
    picks = optional(AS_TYPED, "The variables that Gibbs sampling redraws, in turn.")
    particles = Key(_PARTICLES, "The state of each particle at the start.", ())

    only_for: ClassVar = {
        **dict.fromkeys(("order", "size"), (ELIMINATION,)),
        **dict.fromkeys(("random", "boundary"), (*SAMPLERS, PARTICLE_FILTER)),
        "samples": (PRIOR, REJECTION, WEIGHTING),
        **dict.fromkeys(("start", "picks"), (GIBBS,)),
        "particles": (PARTICLE_FILTER,),
    }

    @property
    def takes_end(self) -> bool:
        """Whether a number that equals a running sum picks the value which ends there."""
        return self.boundary == AT_MOST
