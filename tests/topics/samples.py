"""Answers as students write them, each with the verdict that it deserves."""

from typing import NamedTuple

import pytest

from generator.classroom.grading.marking import Grade, grade_paper
from generator.classroom.papers.answers_file import parse_paper
from tests.helpers import read, source
from tests.instances import AUSTRALIA, PUZZLE, ROW


def grade(sheet, part, ask, typed):
    """The grade for an answers file that has just this answer."""
    paper = parse_paper(f"'{part}':\n  {ask}: {typed}\n".encode(), "mine.yaml", sheet)
    grades = grade_paper(sheet, paper).grades
    return next(found for found in grades if (found.part, found.ask) == (part, ask))


class Sample(NamedTuple):
    """One answer to the one question of a sheet."""

    sheet: str
    ask: str
    typed: str
    deserved: str

    def grade(self) -> Grade:
        """The grade that it gets."""
        return grade(read(self.sheet), "q", self.ask, self.typed)


def samples(question, **answers):
    """`question` is a `given`, a `solve` and an ask. Each verdict's answers are parted by ¦."""
    given, solve, ask = question
    return [
        Sample(source(given, solve, ask), ask, typed.strip(" "), deserved)
        for deserved, text in answers.items()
        for typed in text.split("¦")
    ]


def each_sample(listed):
    """Runs a test with each `sample`."""
    return pytest.mark.parametrize("sample", listed, ids=lambda one: f"{one.ask}: {one.typed}")


def queens(n):
    return {"kind": "queens", "n": n}


def average(*leaves):
    """A game of one chance node."""
    return {"kind": "game-tree", "layers": ["chance"], "tree": list(leaves)}


GRAPH = {"kind": "graph", "start": "S", "goal": "G", "edges": "S-A 1, A-C 2, S-B 4, C-G 2, B-G 4"}
CITIES = {
    "kind": "graph",
    "start": "Arad",
    "goal": "Cluj-Napoca",
    "edges": "Arad -- Rimnicu Vilcea -- Cluj-Napoca",
}
CASES = {"kind": "graph", "start": "a", "goal": "G", "nodes": "a A G", "edges": "a-A, A-G"}
GRID = {"kind": "grid", "picture": "S./#G"}
COUNTER = {
    "kind": "rules",
    "start": {"k": 1},
    "goal": "k == -1",
    "actions": [{"name": "down", "set": {"k": "k - 1"}}],
}
LESS = {"kind": "csp", "variables": {"A": "1..3", "B": "1..3"}, "constraints": ["A < B"]}
TREE = {"kind": "game-tree", "tree": {"B": [4, 6], "C": [2, {"H": [9, 1]}]}}
NUMBERED = {"kind": "game-tree", "tree": {1: {2: [1, 2], 3: [5, 6]}}}
JUGS = {
    "kind": "rules",
    "start": {"a": 0, "b": 0},
    "goal": "a == 1",
    "actions": [{"name": "fill", "set": {"a": 1}}],
}
NIM = {"kind": "nim", "piles": [2, 1]}
TIC_TAC_TOE = {"kind": "tic-tac-toe", "board": "XX./OO./..."}

UCS = {"algorithm": "ucs"}
AC3 = {"algorithm": "ac3"}
BACKTRACKING = {"algorithm": "backtracking"}
CHECKING = {"algorithm": "backtracking", "inference": "fc"}
PRUNING = {"algorithm": "alpha-beta"}
EXPECTIMAX = {"algorithm": "expectimax"}

# Numbers and yes-or-no, which every topic reads alike.
FORMS = [
    *samples(
        (GRAPH, UCS, "cost"),
        right="5 ¦ 5.0 ¦ +5 ¦ 1 + 2 + 2 = 5 ¦ 1+2+2 ¦ cost = 5 ¦ 5 (1 + 2 + 2)"
        " ¦ 5, because it is cheapest ¦ 10/2 ¦ 5 km ¦ five",
        wrong="8 ¦ 4 + 4 = 8 ¦ 5.01 ¦ 4.999 ¦ none ¦ inf",
        unreadable="5 or 8 ¦ five-ish ¦ at least 5 ¦ ≥ 5 ¦ 5 hundred ¦ [5, 8] ¦ 5 (or 8)",
    ),
    *samples(
        (PUZZLE, None, "admissible"),
        right="Y ¦ yes, because h never overestimates ¦ Yes: it is a relaxation ¦ TRUE"
        " ¦ admissible ¦ Yes, no move saves 2",
        wrong="N ¦ No, because it overestimates. ¦ not admissible ¦ inadmissible",
        unreadable="it depends ¦ yes or no ¦ yes/no ¦ no idea ¦ not sure",
    ),
    *samples(
        (queens(6), None, "space-size"),
        right="46,656 ¦ 6^6 ¦ 6⁶ = 46,656 assignments",
        wrong="6^5",
        unreadable="46.656 ¦ 46 656",
    ),
    *samples(
        (TREE, PRUNING, "move-values"),
        right="4 2 ¦ 4 and 2 ¦ (4, 2) ¦ +4, +2 ¦ B = 4, C = 2 ¦ B: 4, C: 2 ¦ 4, two",
        wrong="2, 4",
        unreadable="4 ¦ 4, ≤ 2",
    ),
    *samples(
        (average(0, 0, 1), EXPECTIMAX, "value"),
        right="1/3 ¦ 0.33 ¦ .333 ¦ ≈ 0.33 ¦ 1/3 ≈ 0.3333",
        wrong="0.3 ¦ 0.34 ¦ 0.330 ¦ 0.35",
        unreadable="0,33 ¦ 0 1/3",
    ),
    *samples(
        (average(0, 0, -2), EXPECTIMAX, "value"), right="-0.67 ¦ −0.667", wrong="-0.66 ¦ 0.67"
    ),
    *samples((average(0, 0, "0.1"), EXPECTIMAX, "value"), right="0.033", wrong="0.03"),
]

SEARCH = [
    *samples(
        (GRAPH, UCS, "path"),
        right="S → A → C → G ¦ S->A->C->G ¦ S-A-C-G ¦ S – A – C – G ¦ S A C G ¦ SACG ¦ sacg"
        " ¦ (S, A, C, G). ¦ [S → A → C → G] ¦ S > A > C > G ¦ S, A, C and G"
        " ¦ S to A to C to G ¦ SACG (cost 5) ¦ S-A, A-C, C-G ¦ S-A-C-G = 5",
        wrong="S → B → G ¦ SBG ¦ SCAG ¦ SAXG ¦ A C G ¦ SACGG ¦ none ¦ no path ¦ S-A, C-G, A-C",
        unreadable="The path is S → A → C → G, of 3 moves ¦ [S, A, C, nowhere] ¦ I do not know"
        " ¦ SACG or SBG ¦ not SACG ¦ ?",
    ),
    *samples(
        (GRID, {"algorithm": "ids"}, "expanded"),
        right="none; (1,1); (1,1) (1,2) ¦ limit 1: 1,1 limit 2: 1,1 1,2",
        wrong="1,1 ¦ limit 1: 1,1 1,1 limit 2: 1,2 ¦ limit 2: 1,1 limit 4: 1,1 1,2",
    ),
    *samples(
        (GRAPH, UCS, "order"),
        right="S(0), A(1), C(3), B(4), G(5) ¦ S [0], A [1], C, B, G"
        " ¦ 1. S 2. A 3. C 4. B 5. G ¦ S, A, C, B, G (5 nodes) ¦ SACBG (goal)",
        wrong="S(0), B(4) ¦ S(0), A(1), C(7), B(4), G(5) ¦ S A 7 C B G",
        unreadable="S A C B G. UCS uses a priority queue."
        " ¦ Uniform-cost search takes 5 nodes from the frontier: S, A"
        ", C, B, G. The search reaches the goal G."
        " ¦ SACBG (or SABCG)",
    ),
    *samples(
        (GRAPH, UCS, "frontier"),
        right="A B; C B; B G; G; empty ¦ [A, B], [B, C], {B, G}, [G], [] ¦ A B; C B; B G; G"
        " ¦ S; A B; C B; B G; G; {} ¦ A, B\n    C, B\n    B, G\n    G\n    empty"
        " ¦ [A [1], B [4]], [C [3], B [4]], [B, G], [G] ¦ \n  1: A B\n  2: C B\n  3: B G\n  4: G",
        wrong="A B; C; B G; G; empty ¦ A B; C B; B G; G [8] ¦ A B; C B; B G",
        unreadable="[(A,1), (B,4)], [(C,3), (B,4)], [B, G], [(G,5)]",
    ),
    *samples(
        (GRAPH, {**UCS, "expansions": 0}, "path"),
        right="none ¦ No path is found. ¦ [] ¦ 'none' ¦ “no path”",
        wrong="S",
        unreadable="no idea ¦ -",
    ),
    *samples(
        (CITIES, UCS, "path"),
        right="arad, rimnicu vilcea, cluj-napoca ¦ Arad-Rimnicu Vilcea-Cluj-Napoca",
        wrong="Arad Cluj-Napoca",
        unreadable="Arad Sibiu",
    ),
    *samples((CASES, UCS, "path"), right="a A G ¦ aAg", wrong="A a G ¦ a a G"),
    *samples(
        (GRID, UCS, "path"),
        right="(1,1) → (1,2) → (2,2) ¦ 1,1; 1,2; 2,2 ¦ (1, 1)-(1, 2)-(2, 2)"
        " ¦ [1,1, 1,2, 2,2] ¦ R, D ¦ rd ¦ right down ¦ S, (1,2), G ¦ east, south",
        wrong="(1,1) (2,1) (2,2) ¦ D, R ¦ R",
        unreadable="RD (2 moves) ¦ (1,1,1) (2,2,2)",
    ),
    *samples(
        (COUNTER, UCS, "path"),
        right="1, 0, -1 ¦ 1 → 0 → −1 ¦ 1 - 0 - -1 ¦ down, down",
        wrong="1-0-1",
    ),
    *samples(
        (PUZZLE, {"algorithm": "astar"}, "path"),
        right="U, U, L, D, R ¦ UULDR ¦ up up left down right",
        wrong="UULDD ¦ DDDDD",
    ),
    *samples(
        ({**ROW, "start": "BWE"}, UCS, "path"),
        right="BWE → EWB ¦ b w _, _ w b ¦ 1→3 ¦ 1 -> 3",
        wrong="BWE → BEW ¦ 2→3",
    ),
    *samples((JUGS, UCS, "path"), right="(0, 0), (1, 0)", unreadable="(b=0, a=0), (b=1, a=0)"),
]

CONSTRAINTS = [
    *samples(
        (LESS, BACKTRACKING, "solution"),
        right="A = 1, B = 2 ¦ a=1 b=2 ¦ B: 2, A: 1 ¦ {A=1, B=2} ¦ [A=1, B=2] ¦ A→1, B→2"
        " ¦ A = 1 and B = 2. ¦ (1, 2) ¦ 12 ¦ (A,B) = (1,2)",
        wrong="A = 1, B = 3 ¦ A = 1 ¦ 2, 1 ¦ no solution",
        unreadable="A=1, B=2 (no backtracking) ¦ A=1, B=2. It is the first. ¦ A=1, B=2, C=3"
        " ¦ A = 1, A = 2, B = 2 ¦ A = 1 or 2, B = 2 ¦ anything",
    ),
    *samples(
        (AUSTRALIA, BACKTRACKING, "solution"),
        right="WA=R NT=G Q=R NSW=G V=R SA=B T=R"
        " ¦ WA red, NT green, Q red, NSW green, V red, SA blue, T red ¦ RGRGRBR",
        wrong="WA=R NT=G Q=R NSW=G V=R SA=G T=R",
    ),
    *samples(
        (LESS, BACKTRACKING, "assignments"),
        right="A=1, B=1, B=2 ¦ A = 1 → B = 1 → B = 2 ¦ A=1, B=1 (clash), B=2"
        " ¦ 1. A=1 2. B=1 3. B=2",
        wrong="A=1, B=2",
        unreadable="[{A: 1}, B: 1, B: 2]",
    ),
    *samples(
        (LESS, AC3, "domains"),
        right="{A: {1, 2}, B: {2, 3}} ¦ A = {1, 2}, B = {2, 3} ¦ A: 1..2, B: 2-3"
        " ¦ A ∈ {1,2}; B ∈ {2,3} ¦ {A: 1 2, B: 3, 2}",
        wrong="A = {1, 2}, B = {1, 2, 3} ¦ A: 1..3, B: 2..3 ¦ A = {}, B = ∅",
    ),
    *samples(
        (LESS, CHECKING, "domains"),
        right="B {2, 3} ¦ [{B: [2, 3]}, {}] ¦ A=1, B={2,3}; A=1, B=2",
        wrong="A=2, B={2,3} ¦ B {2}",
    ),
    *samples(
        (LESS, AC3, "revisions"),
        right="[{arc: A→B, removed: [3]}, {arc: B→A, removed: 1}]"
        " ¦ A->B removes 3; B->A removes 1 ¦ (A,B): 3, (B,A): {1}",
        wrong="B→A 1; A→B 3 ¦ A→B none; B→A 1",
    ),
    *samples(
        (LESS, None, "solutions"),
        right="(1,2), (1,3), (2,3) ¦ A=2 B=3; A=1 B=2; A=1 B=3 ¦ [12, 13, 23]",
        wrong="(1,2), (1,3)",
    ),
    *samples(
        (LESS, None, "constraint-graph"),
        right="A–B ¦ B-A ¦ (A, B) ¦ AB ¦ [[a, b]]",
        wrong="A–B, B–C ¦ none",
        unreadable="A ¦ {A: [B], B: A} ¦ A-B-A",
    ),
    *samples(
        ({**LESS, "assigned": {"A": 3}}, AC3, "domains"),
        right="A empty, B {1, 2, 3} ¦ D(A) = {}, D_B = 1..3",
        wrong="A {3}, B empty",
    ),
    *samples(
        (queens(4), None, "solutions"),
        right="2413 and 3142 ¦ 2 4 1 3\n    3 1 4 2",
        wrong="2413 ¦ {}",
    ),
    *samples((queens(4), BACKTRACKING, "solution"), right="Q_1=2, Q₂=4, q3=1, Q4=3"),
]

GAMES = [
    *samples(
        ({"kind": "game-tree", "tree": [[1, 2], [3, 4]]}, PRUNING, "pruned"),
        right="none ¦ \"none\" ¦ 'Nothing is pruned.'",
    ),
    *samples(
        (TREE, PRUNING, "pruned"),
        right="H ¦ h ¦ 2.2 ¦ [2.2, 2.2.1, 2.2.2] ¦ node H ¦ 2.2 (H)",
        wrong="C ¦ 2.2.1, 2.2.2 ¦ H, B ¦ none ¦ no pruning",
        unreadable="H (9) ¦ 2.2 (B) ¦ C-H",
    ),
    *samples(
        (TREE, PRUNING, "pruned-leaves"),
        right="4, 5 ¦ {5, 4} ¦ 4-5 ¦ leaves 4 and 5 ¦ 2.2.1, 2.2.2",
        wrong="4 ¦ 3..5",
        unreadable="9, 1",
    ),
    *samples(
        (TREE, PRUNING, "first-cutoff"),
        right="alpha at H ¦ α, H ¦ {arc: H, kind: α} ¦ an alpha cut-off on the arc to node 2.2",
        wrong="beta at H ¦ alpha at B ¦ no cut-off",
        unreadable="H ¦ 2.2 (alpha) ¦ α, C→H",
    ),
    *samples(
        (TREE, PRUNING, "best-move"),
        right="B ¦ b ¦ 1 ¦ move 1 ¦ Move 1 (go to B) ¦ B (4) ¦ move 1 (value 4)"
        " ¦ 1st ¦ the first one",
        wrong="C ¦ move 2 ¦ B or C ¦ C (2)",
        unreadable="move 1 (C) ¦ left",
    ),
    *samples(
        (NIM, PRUNING, "best-move"),
        right="take 2 from pile 1 ¦ take 2 sticks from pile 1 ¦ p1-2 ¦ 01B ¦ remove 2 from pile 1"
        " ¦ 2 from pile 1 ¦ 21A -> 01B ¦ (0,1)",
        wrong="take 1 from pile 2 ¦ (1,1)",
    ),
    *samples(
        (TREE, PRUNING, "values"),
        right="{value: 4, children: [{value: 4, children: [4, 6]}, {value: "
        "≤ 2, children: [2]}]}"
        " ¦ {value: 4, children: [{value: 4, children: [4, 6]}, {valu"
        "e: <=2, children: [2, {value: }]}]}",
        wrong="{value: 4, children: [{value: 4, children: [4, 6]}, {value: "
        "≥ 2, children: [2]}]}"
        " ¦ {value: 4, children: [{value: 4, children: [4, 6]}, {valu"
        "e: ≤ 4, children: [2]}]}",
        unchecked="{value: high}",
    ),
    *samples((NUMBERED, PRUNING, "best-move"), right="node 3 ¦ move 2", wrong="node 2"),
    *samples(
        (TIC_TAC_TOE, {"algorithm": "minimax"}, "best-move"),
        right="(1,3) ¦ 1,3 ¦ row 1, column 3 ¦ upper right ¦ top-right corner ¦ X top right"
        " ¦ XXX/OO_/___",
        wrong="(1,1) ¦ (1,4) ¦ left ¦ the center square",
    ),
]

SAMPLES = FORMS + SEARCH + CONSTRAINTS + GAMES
