"""Propositional logic, and the unification of terms."""

from generator.contract.topic import Later, Topic
from generator.topics.logic.case import LogicCase
from generator.topics.logic.method import LogicMethod

TOPIC = Topic(
    "logic",
    Later("logic", "kinds.logic.Logic"),
    Later("terms", "kinds.terms.Terms"),
    package=__name__,
    method=LogicMethod,
    case=LogicCase,
    asks=[
        Later("truth-table", "asks.models.TruthTable"),
        Later("valid", "asks.verdicts.Valid"),
        Later("satisfiable", "asks.verdicts.Satisfiable"),
        Later("entails", "asks.verdicts.Entails"),
        Later("model-count", "asks.models.ModelCount"),
        Later("models", "asks.models.Models"),
        Later("formula", "asks.translation.Translation"),
        Later("cnf", "asks.cnf.ConjunctiveNormalForm"),
        Later("proof", "asks.proof.ResolutionProof"),
        Later("assignments", "asks.assignments.Assignments"),
        Later("order", "asks.order.Order"),
        Later("tree", "asks.tree.Tree"),
        Later("unifier", "asks.unifier.Unifier"),
    ],
)
