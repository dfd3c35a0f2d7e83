"""Reading, drawing and varying a net with a decision and a utility."""

from fractions import Fraction
from pathlib import Path

import pytest

from generator.core.dice import Dice
from generator.document.figures import Oval
from generator.document.listings import net_table
from generator.layout.graphs.geometry import Rect
from generator.layout.models.ovals import Rim
from tests.helpers import answer, figures, instance, mistakes, read, source
from tests.topics.probability.test_net_variants import variants

GIVEN = {
    "kind": "bayes-net",
    "variables": {"Frost": 0.2, "Loss": {"parents": ["Cover", "Frost"], "p": [0.1, 0, 0.9, 0.3]}},
    "decision": {"name": "Cover", "values": ["net", "bare"]},
    "utility": {"parents": ["Loss", "Cover"], "u": [-45, -40, 2.5, 0]},
}


def given(**changes):
    return {key: value for key, value in {**GIVEN, **changes}.items() if value}


def problem_of(**changes):
    return read(source(given(**changes))).problems[0].case.problem


def utility(u, parents=("Loss", "Cover")):
    return {"utility": {"parents": parents, "u": u}}


@pytest.mark.parametrize(
    "u",
    [
        "-45 -40 5/2 0",
        {"F bare": 0, "T net": -45, "T bare": -40, "F net": 2.5},
        {"Cover=bare -loss": 0, "+loss Cover=net": -45, "T bare": -40, "F net": 2.5},
    ],
)
def test_utilities_are_listed_or_keyed(u):
    assert problem_of(**utility(u)).utility.values == (-45, -40, Fraction(5, 2), 0)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"utility": None}, "needs a `utility`"),
        ({"decision": None}, "needs a `decision`"),
        ({"decision": {"name": "Frost", "values": "a b"}}, "both the decision and a variable"),
        ({"decision": {**GIVEN["decision"], "parents": "Frost"}}, "known before deciding"),
        (utility([1, 2], ["Los"]), "`Los` is neither a variable nor the decision"),
        (utility([1, 2, 3]), "needs 4 numbers and has 3"),
        (utility([[1, 2], [3]]), "needs 2 numbers and has 1"),
        (utility([1, 2, 3, 4], ["Loss", "Loss"]), "twice"),
        (utility({"T net": 1}), "lacks the cells"),
        ({"observe": "Loss"}, "`Loss` depends on the decision"),
        ({"observe": "Cover"}, "`Cover` is the decision"),
        ({"observe": "Frost=true"}, "not known yet"),
        ({"observe": "~Frost"}, "not known yet"),
        ({"edges": "Frost -> Loss, Cover -> Loss, Frost -> Cover"}, "has no parents"),
        ({"edges": "Frost -> Loss, Cover -> Loss, Loss -> U"}, "a variable or the utility"),
        ({"query": "Frost | Loss"}, "a value for the decision"),
        ({"query": "Cover"}, "has no chances"),
        ({"query": "Loss | ~Frost, Loss or Cover=net"}, "decision"),
        ({"query": "Frost | Loss, Cover=net", "evidence": "~Frost"}, "`Frost`"),
    ],
)
def test_mistakes(changes, said):
    assert said in mistakes(source(given(**changes), ask="distribution"))[0].message


def test_observe_needs_a_decision():
    plain = {"kind": "bayes-net", "edges": "A -> B -> C", "between": ["A", "C"], "observe": "B"}
    assert "`observed`" in mistakes(source(plain, ask="d-separated"))[0].message


def test_listed_utilities_are_doubted_where_false_comes_first():
    changes = utility([1, 2], ["Frost"]) | {"variables": {"Frost": {"F": 0.8, "T": 0.2}}}
    assert "false before true" in mistakes(source(given(**changes)))[0].message


def test_what_the_asks_of_decisions_need():
    assert not problem_of(evidence="Frost").need_decision()
    assert "depends on the decision" in problem_of(evidence="Loss").need_decision()
    assert "is the decision" in problem_of(evidence="Cover=net").need_decision()
    assert "rename it to `observe`" in problem_of(observed="Frost").need_decision()
    assert "evidence already" in problem_of(evidence="Frost", observe="Frost").need_observe()


@pytest.mark.parametrize("solve", [None, {"algorithm": "variable-elimination"}])
def test_a_query_may_set_the_decision(solve):
    found = answer(given(query="Frost | Loss, Cover=bare"), solve, "probability")
    assert Fraction(found) == Fraction(18, 18 + 24)


def test_elimination_needs_the_decision_unless_it_prunes():
    solve = {"algorithm": "variable-elimination"}
    assert "prune" in mistakes(source(given(query="Frost"), solve, "probability"))[0].message
    found = answer(given(query="Frost"), {**solve, "prune": True}, "probability")
    assert Fraction(found) == Fraction(1, 5)


def test_parameters_are_not_counted():
    assert "no `decision`" in mistakes(source(GIVEN, ask="parameters"))[0].message


def test_edges_may_start_at_the_decision():
    problem = instance(
        "kind: bayes-net\nedges: Act -> B, A -> B\ndecision: {name: Act, values: [x, y]}\n"
        "utility: {parents: B, u: [1, 0]}"
    )
    assert problem.net["B"].parents == ("Act", "A")
    assert problem.net.chances == ("B", "A")


def test_the_figure_has_the_decision_and_the_utility():
    (figure,) = figures(source(given(query="Frost"), ask="probability"))
    assert figure.caption == "The decision network and its tables."
    assert net_table(figure.picture).rows[2:] == (
        ("Cover (decision)", "none"),
        ("U (utility)", "Loss, Cover"),
    )
    assert figure.picture.ovals[-1].table.rows[0] == ("T", "net", "−45")


@pytest.mark.parametrize(("role", "end"), [("decision", 20 + 10j), ("utility", 10 + 5j)])
def test_an_arc_ends_on_the_outline(role, end):
    assert Rim(Oval("X", role=role), Rect.around(0j, 40, 20)).towards(80 + 40j) == end


@pytest.mark.parametrize("seed", range(10))
def test_new_utilities_keep_their_order_and_signs(seed):
    old = problem_of()
    new = problem_of(**old.vary(Dice(str(seed)), {}, False))
    worst, bad, best, nothing = new.utility.values
    assert worst < bad < nothing == 0 < best
    assert new.decision == old.decision
    assert new.utility != old.utility


def test_identity_covers_the_utility_and_what_may_be_observed():
    problems = [problem_of(), problem_of(observe="Frost"), problem_of(**utility([1, 2, 3, 4]))]
    assert len({problem.identity() for problem in problems}) == 3


def test_a_file_takes_a_decision_and_has_variants(cli):
    Path("a.bif").write_text(
        "variable Frost { type discrete [ 2 ] { true, false }; }\n"
        "probability ( Frost ) { table 0.2, 0.8; }\n"
    )
    changes = {"file": "a.bif", "variables": {"Loss": GIVEN["variables"]["Loss"]}}
    sheet = source(given(**changes, query="Loss | Cover=net"), ask="probability", vary=True)
    first, second = variants(cli, sheet, 2)
    assert first.answers() != second.answers()
