"""Planning. It is a topic of its own, so that a sheet of plain search need not import it."""

from generator.contract.topic import Topic
from generator.topics.search import TOPIC as SEARCH
from generator.topics.search.method import SearchMethod
from generator.topics.search.planning.asks.estimate import StartEstimate
from generator.topics.search.planning.asks.plan import CheapestCost, CheapestPlan, FoundPlan
from generator.topics.search.planning.asks.regressions import Regressions
from generator.topics.search.planning.asks.taking import Applicable, PlanResult, ValidPlan
from generator.topics.search.planning.case import PlanningCase
from generator.topics.search.planning.estimating import MEANINGS
from generator.topics.search.planning.kind import Strips

TOPIC = Topic(
    "planning",
    Strips,
    method=SearchMethod,
    case=PlanningCase,
    asks=[
        Applicable(),
        PlanResult(),
        ValidPlan(),
        CheapestPlan(),
        FoundPlan(),
        Regressions(),
        StartEstimate(),
        *SEARCH.all_asks,
        CheapestCost(),  # after the `cost` whose place it may take
    ],
    advice={
        name: f"write `heuristic: {name}` under `given`, with `ask: estimate`" for name in MEANINGS
    },
)
