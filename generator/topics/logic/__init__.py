"""Propositional logic, and the unification of terms."""

from generator.topic.topic import Later, Topic
from generator.topics.logic.case import LogicCase
from generator.topics.logic.method import LogicMethod

TOPIC = Topic(
    "logic",
    Later("logic", "kinds.logic.Logic"),
    package=__name__,
    method=LogicMethod,
    case=LogicCase,
    asks=[],
)
