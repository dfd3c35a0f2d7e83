"""Trees whose nodes are boards."""

from generator.backends.metrics import shared_metrics
from generator.layout.pager import Pager
from generator.layout.paper import PAPERS
from generator.layout.trees.planning import plan_tree
from generator.layout.trees.plans import DOWNWARD
from tests.helpers import figures, source


def test_twelve_leaves_of_tic_tac_toe_fit_across_an_upright_page():
    solve = {"algorithm": "alpha-beta", "depth": 2}
    [figure] = figures(
        source({"kind": "tic-tac-toe", "symmetry": True}, solve, ["values", "pruned"])
    )
    assert sum(len(child.children) for child in figure.picture.children) == 12
    plan = plan_tree(figure.picture, "auto", Pager(PAPERS["a4"]), 30, shared_metrics())
    assert plan.orientation == DOWNWARD and not plan.split
