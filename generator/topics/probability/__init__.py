"""Bayes nets and hidden Markov models."""

from generator.contract.topic import Topic
from generator.topics.probability.asks.beliefs import Filtered, Likelihood, Smoothed
from generator.topics.probability.asks.blanket import Blanket
from generator.topics.probability.asks.expression import ExpressionBesideNumbers, QueryExpression
from generator.topics.probability.asks.factors import Factors, LargestFactor
from generator.topics.probability.asks.independence import Independent
from generator.topics.probability.asks.information import Vpi
from generator.topics.probability.asks.likeliest import Likeliest
from generator.topics.probability.asks.parameters import Parameters
from generator.topics.probability.asks.particles import ParticleEstimate, ParticleTrace
from generator.topics.probability.asks.queries import Distribution, Probability
from generator.topics.probability.asks.separation import DSeparated
from generator.topics.probability.asks.stationary import Stationary
from generator.topics.probability.asks.utilities import BestDecision, ExpectedUtilities, Meu
from generator.topics.probability.asks.viterbi import Viterbi
from generator.topics.probability.case import ProbabilityCase
from generator.topics.probability.kinds.bayes_net import BayesNet
from generator.topics.probability.kinds.hmm import Hmm
from generator.topics.probability.kinds.joint import Joint
from generator.topics.probability.method import ProbabilityMethod
from generator.topics.probability.sampling.asks import Estimate, KeptSamples, SampleWeights

TOPIC = Topic(
    "probability",
    BayesNet,
    Hmm,
    Joint,
    method=ProbabilityMethod,
    case=ProbabilityCase,
    asks=[
        Probability(),
        Distribution(),
        Likeliest(),
        QueryExpression(),
        ExpressionBesideNumbers(),
        Blanket(),
        Factors(),
        LargestFactor(),
        Parameters(),
        DSeparated(),
        Independent(),
        KeptSamples(),
        SampleWeights(),
        Estimate(),
        ExpectedUtilities(),
        BestDecision(),
        Meu(),
        Vpi(),
        Filtered(),
        Smoothed(),
        Likelihood(),
        Viterbi(),
        Stationary(),
        ParticleTrace(),
        ParticleEstimate(),
    ],
)
