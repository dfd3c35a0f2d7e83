"""Games of two players who move at the same time, given as a table of payoffs."""

from generator.contract.topic import Topic
from generator.topics.payoffs.asks.dominant import DominantAction
from generator.topics.payoffs.asks.mixed import MixedStrategies
from generator.topics.payoffs.asks.outcomes import GreatestWelfare, ParetoOptimal, PureEquilibria
from generator.topics.payoffs.asks.survivors import SurvivingActions
from generator.topics.payoffs.case import PayoffCase, PayoffMethod
from generator.topics.payoffs.problem import PayoffTable

TOPIC = Topic(
    "payoffs",
    PayoffTable,
    method=PayoffMethod,
    case=PayoffCase,
    asks=[
        DominantAction(),
        SurvivingActions(),
        PureEquilibria(),
        ParetoOptimal(),
        GreatestWelfare(),
        MixedStrategies(),
    ],
)
