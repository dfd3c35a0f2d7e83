"""Propositional logic, and the unification of terms."""

from generator.contract.topic import Topic
from generator.topics.logic.asks.assignments import DpllAssignments
from generator.topics.logic.asks.cnf import ConjunctiveNormalForm
from generator.topics.logic.asks.models import FilledTruthTable, ModelCount, ModelList
from generator.topics.logic.asks.order import ChainingOrder
from generator.topics.logic.asks.proof import ResolutionProof
from generator.topics.logic.asks.translation import Translation
from generator.topics.logic.asks.tree import InferenceTree
from generator.topics.logic.asks.unifier import Unifier
from generator.topics.logic.asks.verdicts import Entails, Satisfiable, Valid
from generator.topics.logic.case import LogicCase
from generator.topics.logic.kinds.logic import Logic
from generator.topics.logic.kinds.terms import TermsToUnify
from generator.topics.logic.method import LogicMethod

TOPIC = Topic(
    "logic",
    Logic,
    TermsToUnify,
    method=LogicMethod,
    case=LogicCase,
    asks=[
        FilledTruthTable(),
        Valid(),
        Satisfiable(),
        Entails(),
        ModelCount(),
        ModelList(),
        Translation(),
        ConjunctiveNormalForm(),
        ResolutionProof(),
        DpllAssignments(),
        ChainingOrder(),
        InferenceTree(),
        Unifier(),
    ],
)
