"""Bayes nets and hidden Markov models."""

from generator.contract.topic import Later, Topic
from generator.topics.probability.case import ProbabilityCase
from generator.topics.probability.method import ProbabilityMethod

TOPIC = Topic(
    "probability",
    Later("bayes-net", "kinds.bayes_net.BayesNet"),
    Later("hmm", "kinds.hmm.Hmm"),
    package=__name__,
    method=ProbabilityMethod,
    case=ProbabilityCase,
    asks=[
        Later("probability", "asks.queries.Probability"),
        Later("distribution", "asks.queries.Distribution"),
        Later("factors", "asks.factors.Factors"),
        Later("largest-factor", "asks.factors.LargestFactor"),
        Later("parameters", "asks.parameters.Parameters"),
        Later("d-separated", "asks.separation.DSeparated"),
        Later("filtered", "asks.beliefs.Filtered"),
        Later("smoothed", "asks.beliefs.Smoothed"),
        Later("likelihood", "asks.beliefs.Likelihood"),
        Later("viterbi", "asks.viterbi.Viterbi"),
    ],
)
