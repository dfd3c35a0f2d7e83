"""Sentences that must follow the run, where the usual words would be false."""

import re

import pytest

from generator.backends import dot
from generator.backends.metrics import shared_metrics
from generator.backends.terminal import document_lines
from generator.layout.figures import FigureLayout
from generator.layout.pages import lay_out
from tests.helpers import answer, document, figures, source, words

CHAIN = {"kind": "csp", "variables": {"A, B, C": "1..3"}, "constraints": ["A < B", "B < C"]}
HMM = {
    "kind": "hmm",
    "prior": {"up": "1/3", "down": "2/3"},
    "transition": {"up": ["1/3", "2/3"], "down": ["1/3", "2/3"]},
    "sensor": {"on": [0.9, 0.2], "off": [0.1, 0.8]},
}
RULES = {"kind": "logic", "kb": ["A => B", "A"], "query": "B"}


@pytest.mark.parametrize("ask", ["revisions", "domains"])
def test_a_run_from_some_arcs_does_not_speak_for_ac3(ask):
    text = words(source(CHAIN, {"algorithm": "ac3", "queue": [["A", "B"]]}, ask))
    assert "only 1 of the 4 arcs" in text
    assert "AC-3 alone" not in text and "After AC-3" not in text


def test_a_run_from_every_arc_does():
    loose = {**CHAIN, "constraints": ["A < B"]}
    solve = {"algorithm": "ac3", "queue": [["B", "A"], ["A", "B"]]}
    assert "AC-3 alone does not settle" in words(source(loose, solve, "domains"))


def test_another_window_is_not_another_direction():
    solves = [{"algorithm": "alpha-beta", "window": [0, high]} for high in (9, 9, 4)]
    parts = [{"solve": solve, "ask": "pruned"} for solve in solves]
    text = words(source({"kind": "game-tree", "tree": [[3, 5], [2, 7]]}, parts=parts))
    assert "In this part, alpha-beta works left to right, from α = 0 and β = 4." in text
    assert "Unlike above" not in text


def test_a_convention_that_partly_stays_is_not_called_unlike():
    queues = [[["A", "B"]], [["A", "B"]], [["B", "C"]]]
    parts = [{"solve": {"algorithm": "ac3", "queue": q}, "ask": "revisions"} for q in queues]
    text = words(source(CHAIN, parts=parts))
    assert "In this part, AC-3’s queue" in text and "Unlike above" not in text


@pytest.mark.parametrize("ask", ["filtered", "smoothed", "likelihood"])
@pytest.mark.parametrize("observations", [["_"], ["_", "_"]])
def test_with_nothing_observed_no_formula_has_evidence(ask, observations):
    text = words(source({**HMM, "observations": observations}, ask=ask))
    assert "nothing is observed" in text and not re.search("∣|e₁|e_", text)


@pytest.mark.parametrize(
    "change",
    [
        {"observations": ["_", "on", "off", "on"]},
        {"observations": ["_", "on"], "sensor": {"on": [0.75, 0.5], "off": [0.25, 0.5]}},
    ],
    ids=["rounded", "exact"],
)
def test_a_belief_is_all_fractions_or_all_decimals(change):
    lines = words(source({**HMM, **change}, ask="filtered")).splitlines()
    beliefs = re.findall(r"⟨[\d./, ]+⟩", " ".join(lines))
    assert len(beliefs) > 5
    assert not [belief for belief in beliefs if "/" in belief and "." in belief]
    assert "1/3 × 1/3" in " ".join(lines)


@pytest.mark.parametrize("ask", ["tree", "assignments"])
def test_beside_a_verdict_a_run_of_dpll_says_that_it_has_the_negated_query(ask):
    text = words(source(RULES, {"algorithm": "dpll"}, ["satisfiable", ask]))
    (line,) = (line for line in text.splitlines() if line.startswith("Satisfiable"))
    assert "the knowledge base is true" in line
    assert "and the negated query" in text.partition(line)[2].strip().splitlines()[0]


@pytest.mark.parametrize("algorithm", ["iterative-deepening", "ida-star"])
def test_the_closed_list_starts_empty_in_each_round(algorithm):
    heuristic = dict.fromkeys("UVW", 0)
    given = {"kind": "graph", "edges": "U -> V -> W", "start": "U", "goal": "W"}
    sheet = {**given, "heuristic": heuristic}, {"algorithm": algorithm}, "closed"
    assert answer(*sheet)[-3:] == [["U"], ["U", "V"], ["U", "V"]]
    text = words(source(*sheet))
    assert "starts empty in each round" in text and "U, U" not in text


def test_a_listed_net_speaks_of_no_shading():
    edges = [["Cause", f"Effect{number}"] for number in range(90)]
    given = {"kind": "bayes-net", "edges": edges, "between": ["Effect1", "Effect2"]}
    sheet = source({**given, "observed": "Cause"}, ask="d-separated")
    assert "shaded" in figures(sheet)[0].caption
    items = lay_out(document(sheet), shared_metrics(), dot.place).items
    (caption,) = (item.block.caption for item in items if isinstance(item.block, FigureLayout))
    assert "listed" in caption and "shaded" not in caption
    assert "shaded" not in " ".join(document_lines(document(sheet)))
