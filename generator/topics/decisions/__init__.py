"""Markov decision processes: planning with a model, and learning from episodes."""

from generator.contract.topic import Topic
from generator.topics.decisions.asks.model import LearnedModel
from generator.topics.decisions.asks.policies import Policies
from generator.topics.decisions.asks.policy import Policy
from generator.topics.decisions.asks.q_values import QValues
from generator.topics.decisions.asks.sweeps import Sweeps
from generator.topics.decisions.asks.updates import Updates
from generator.topics.decisions.asks.values import StateValues
from generator.topics.decisions.asks.weights import FeatureWeights
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.kinds.episodes import Episodes
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.kinds.mdp import Mdp
from generator.topics.decisions.method import DecisionMethod

TOPIC = Topic(
    "decisions",
    Mdp,
    Gridworld,
    Episodes,
    method=DecisionMethod,
    case=DecisionCase,
    asks=[
        StateValues(),
        Sweeps(),
        QValues(),
        Policy(),
        Policies(),
        Updates(),
        FeatureWeights(),
        LearnedModel(),
    ],
)
