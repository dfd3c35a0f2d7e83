"""Markov decision processes: planning with a model, and learning from episodes."""

from generator.contract.topic import Later, Topic
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.method import DecisionMethod

TOPIC = Topic(
    "decisions",
    Later("mdp", "kinds.mdp.Mdp"),
    Later("gridworld", "kinds.gridworld.Gridworld"),
    Later("episodes", "kinds.episodes.Episodes"),
    package=__name__,
    method=DecisionMethod,
    case=DecisionCase,
    asks=[
        Later("values", "asks.values.Values"),
        Later("sweeps", "asks.sweeps.Sweeps"),
        Later("q-values", "asks.q_values.QValues"),
        Later("policy", "asks.policy.Policy"),
        Later("policies", "asks.policies.Policies"),
        Later("updates", "asks.updates.Updates"),
        Later("model", "asks.model.Model"),
    ],
)
