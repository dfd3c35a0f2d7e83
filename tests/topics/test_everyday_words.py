"""A right answer among everyday words is right, or else is left for a person."""

from tests.helpers import source
from tests.topics.samples import each_sample, samples

TREE = {
    "kind": "game-tree",
    "tree": [
        {"name": "X", "children": [1, 2, 6]},
        {"name": "Y", "children": [5, 8, 8]},
        {"name": "Z", "children": [4, 8, 8]},
    ],
}
ALPHA_BETA = {"algorithm": "alpha-beta"}
MACHINE = {
    "kind": "hmm",
    "prior": {"ok": 0.9, "worn": 0.1},
    "transition": {"ok": [0.7, 0.3], "worn": [0.2, 0.8]},
    "sensor": {"quiet": [0.9, 0.4], "noisy": [0.1, 0.6]},
    "observations": ["quiet", "quiet", "quiet"],
}
ROAD = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 4], ["A", "G", 5]],
    "heuristic": {"S": 9, "A": 1, "G": 0},
}
ASTAR = {"algorithm": "astar"}
RAIN = {"kind": "logic", "kb": "(R & ~U) => W"}
TRANSLATION = source(RAIN, None, "formula", text="If it rains, I get wet unless I am covered.")
NET = {
    "kind": "bayes-net",
    "variables": {"F": 0.5, "T": {"parents": ["F"], "p": [0.6, 0.2]}},
    "query": "F | T",
}
GRID = {
    "kind": "gridworld",
    "picture": ". . +10\n. # -5\n",
    "discount": 0.9,
    "noise": 0.2,
    "living-reward": -1,
}
TWO_SWEEPS = {"algorithm": "value-iteration", "iterations": 2, "initial": "rewards"}
FIRST, SECOND = "-1 6.2 10 / -1 X -5", "3.284 7.316 10 / -1.9 X -5"
EPISODES = {
    "kind": "episodes",
    "discount": 0.9,
    "episodes": [[["A", "left", "A", -4], ["A", "right", "B", 3], ["B", "right", "End", 16]]],
}

SAMPLES = [
    *samples(
        (TREE, ALPHA_BETA, "best-move"),
        right="go to Y, value 5 ¦ choose Y ¦ Y, value 5 ¦ Y = 5 ¦ move = 2",
        wrong="choose X ¦ Z = 4 ¦ X, value 2",
        unreadable="MAX should pick Y ¦ 4 ¦ Y, 5 ¦ Surely Y ¦ X = 1, Y = 5",
    ),
    *samples(
        (TREE, ALPHA_BETA, "pruned"),
        right="both 8s under Z ¦ Z2, Z3 ¦ Z's 2nd and 3rd children"
        " ¦ the second and third leaves of Z",
        wrong="both 8s under Y ¦ Z's 3rd child",
        unreadable="the last two under Z",
    ),
    *samples(
        (MACHINE, None, "viterbi"),
        right="all ok ¦ ok x3",
        wrong="all worn ¦ ok x2 ¦ ok, ok, worn, p = 0.02",
        unreadable="ok at all three steps ¦ ok, ok, ok, p = 0.02 ¦ ok the whole way",
    ),
    *(
        sample._replace(sheet=TRANSLATION)
        for sample in samples(
            (RAIN, None, "formula"),
            right="~R | U | W   (by the rules) ¦ ~R or (U or W)",
            wrong="R | U | W (by the rules) ¦ R | U because it rains",
            unreadable="~R | U | W (or R & W) ¦ ~R | U | W (unless = or)",
        )
    ),
    *samples(
        ({"kind": "logic", "kb": ["A", "~A | B"]}, {"algorithm": "dpll"}, "assignments"),
        right="B, A",
        wrong="B, C",
        unreadable="Surely B and then A. Finished",
    ),
    *samples((ROAD, ASTAR, "admissible"), right="yes but not consistent"),
    *samples(
        (ROAD, ASTAR, "cost"), right="cost 9 ¦ total 9", wrong="cost 8", unreadable="9, p = 0.5"
    ),
    *samples(
        (ROAD, ASTAR, "path"),
        wrong="S, Q, G",
        unreadable="BFS gives S, A, G ¦ a path S A G ¦ Clearly S, A, G ¦ a) S, A, G",
    ),
    *samples(
        (NET, None, "probability"),
        unreadable="α<0.3, 0.1> = <0.75, 0.25>, so 0.75 ¦ α<0.3, 0.1> = <0.75, 0.25>, so 0.25",
    ),
    *samples(
        (GRID, TWO_SWEEPS, "values"),
        right=f"\n    Sweep 1: {FIRST}\n    Sweep 2: {SECOND}",
        wrong=f"\n    Sweep 1: {SECOND}\n    Sweep 2: {FIRST}",
        unreadable=f"\n    Sweep 2: {FIRST}\n    Sweep 3: {SECOND}",
    ),
    *samples(
        (EPISODES, {"algorithm": "q-learning", "rate": 0.5}, "policy"),
        right="right in both states ¦ right in all states",
        wrong="left in both states",
    ),
]


@each_sample(SAMPLES)
def test_words_round_an_answer_do_not_make_it_wrong(sample):
    assert sample.grade().verdict == sample.deserved
