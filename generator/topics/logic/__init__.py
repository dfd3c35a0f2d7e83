"""Propositional logic, and the unification of terms."""

from generator.contract.topic import Topic
from generator.topics.logic.asks.assignments import Assignments
from generator.topics.logic.asks.cnf import ConjunctiveNormalForm
from generator.topics.logic.asks.models import ModelCount, Models, TruthTable
from generator.topics.logic.asks.order import Order
from generator.topics.logic.asks.proof import ResolutionProof
from generator.topics.logic.asks.translation import Translation
from generator.topics.logic.asks.tree import Tree
from generator.topics.logic.asks.unifier import Unifier
from generator.topics.logic.asks.verdicts import Entails, Satisfiable, Valid
from generator.topics.logic.case import LogicCase
from generator.topics.logic.kinds.logic import Logic
from generator.topics.logic.kinds.terms import Terms
from generator.topics.logic.method import LogicMethod

TOPIC = Topic(
    "logic",
    Logic,
    Terms,
    method=LogicMethod,
    case=LogicCase,
    asks=[
        TruthTable(),
        Valid(),
        Satisfiable(),
        Entails(),
        ModelCount(),
        Models(),
        Translation(),
        ConjunctiveNormalForm(),
        ResolutionProof(),
        Assignments(),
        Order(),
        Tree(),
        Unifier(),
    ],
)
