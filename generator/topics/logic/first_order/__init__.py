"""First-order logic. It is a topic of its own, so that a propositional sheet need not import it."""

from generator.contract.topic import Topic
from generator.topics.logic.first_order.asks import verdicts
from generator.topics.logic.first_order.asks.answers import QueryAnswers
from generator.topics.logic.first_order.asks.cnf import ClausalForm
from generator.topics.logic.first_order.asks.derived import DerivedFacts
from generator.topics.logic.first_order.asks.holds import HoldsInWorld
from generator.topics.logic.first_order.asks.proof import FirstOrderProof
from generator.topics.logic.first_order.asks.translation import FirstOrderTranslation
from generator.topics.logic.first_order.asks.tree import ProofTree
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.kind import FirstOrder
from generator.topics.logic.first_order.method import FirstOrderMethod

TOPIC = Topic(
    "first-order",
    FirstOrder,
    method=FirstOrderMethod,
    case=FirstOrderCase,
    asks=[
        verdicts.FirstOrderEntails(),
        verdicts.FirstOrderValid(),
        verdicts.FirstOrderSatisfiable(),
        ClausalForm(),
        FirstOrderProof(),
        FirstOrderTranslation(),
        HoldsInWorld(),
        QueryAnswers(),
        DerivedFacts(),
        ProofTree(),
    ],
)
