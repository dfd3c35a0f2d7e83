"""Answers as the key prints them, and as students write them."""

import re

import pytest

from generator.classroom.answers_file import read_paper
from generator.classroom.marking import grade_paper
from generator.compose.key import KeyComposer
from generator.core.words import BOLD, END_BOLD, plain
from generator.document.blocks import Paragraph, Table
from generator.topics import topic_of
from tests.helpers import SHIPPED, read, source
from tests.topics.constraints.test_constraints import AUSTRALIA
from tests.topics.search.test_search import PUZZLE, ROW


def verdict(tmp_path, sheet, part, ask, typed):
    (path := tmp_path / "mine.yaml").write_text(f"'{part}':\n  {ask}: {typed}\n", encoding="utf-8")
    grades = grade_paper(sheet, read_paper(path, sheet)).grades
    return next(grade.verdict for grade in grades if (grade.part, grade.ask) == (part, ask))


def printed(ask, sheet):
    """The answer as someone would copy it from the key to a sheet that asks nothing else."""
    blocks = KeyComposer(sheet).document().blocks
    blocks = blocks[[getattr(block, "role", "") for block in blocks].index("answer") :]
    sentence = next(block.text for block in blocks if isinstance(block, Paragraph))
    table = next((block for block in blocks if isinstance(block, Table)), Table((), (), ""))
    columns = {title: [row[i] for row in table.rows] for i, title in enumerate(table.header)}
    bold = ", ".join(re.findall(f"{BOLD}(.*?){END_BOLD}", sentence))
    if ask.name in ("order", "expanded") and table.rows:
        return ", ".join(columns["In order"])
    if ask.name == "frontier":
        return "; ".join(columns["Frontier afterwards"])
    if ask.name == "assignments":
        return ", ".join(columns["Assignment"])
    if ask.name == "domains" and "After" in columns:
        return ", ".join(f"{row[0]} {row[-1]}" for row in table.rows)
    if ask.name == "domains":
        return "; ".join(columns["Domains left"])
    if ask.name == "revisions":
        return "; ".join(f"{row[1]} {row[2]}" for row in table.rows[1:])
    if ask.name == "solutions":
        return "; ".join(", ".join(row[1:]) for row in table.rows)
    if (
        ask.name in ("pruned", "cutoffs", "constraint-graph")
        and ": " in sentence
        and "nothing" not in sentence
    ):
        return sentence.partition(": ")[2].partition(". ")[0]
    if ask.name == "first-cutoff":
        return sentence.partition(" is ")[2].partition(", marked")[0]
    return (
        sentence if ask.name in ("admissible", "consistent", "optimal", "cost", "value") else bold
    )


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_every_printed_answer_is_right(path, tmp_path):
    """Each part's own questions, and all the others that can be asked of it."""
    sheet, wrong = read(path), []
    for part in (part for part in sheet.walk() if part.asks):
        for ask in topic_of(part.case.problem.name).asks.values():
            if (
                ask.is_drawn
                or ask.needs(part.case)
                or (ask not in part.asks and ask.name in TOO_LARGE)
            ):
                continue
            alone = sheet._replace(problems=[part._replace(asks=[ask], parts=[])])
            typed = plain(printed(ask, alone))
            if verdict(tmp_path, alone, part.id, ask.name, typed) != "right":
                wrong.append((part.id, ask.name, typed))
    assert wrong == []


TOO_LARGE = ("utilities", "consistent")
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
UCS, AC3, PRUNING = {"algorithm": "ucs"}, {"algorithm": "ac3"}, {"algorithm": "alpha-beta"}
BACKTRACKING, CHECKING = (
    {"algorithm": "backtracking"},
    {"algorithm": "backtracking", "inference": "fc"},
)


def average(*leaves):
    return (
        {"kind": "game-tree", "layers": ["chance"], "tree": list(leaves)},
        {"algorithm": "expectimax"},
        "value",
    )


# Each question with answers that are right, wrong and unreadable, set apart by ¦.
ANSWERS = [
    (
        (GRAPH, UCS, "path"),
        "S → A → C → G ¦ S->A->C->G ¦ S-A-C-G ¦ S – A – C – G ¦ S A C G ¦ SACG ¦ sacg ¦ (S, A, C, G). ¦ [S → A → C → G]"
        " ¦ S > A > C > G ¦ S, A, C and G ¦ S to A to C to G ¦ SACG (cost 5) ¦ The path is S → A → C → G, of 3 moves",
        "S → B → G ¦ SBG ¦ SCAG ¦ SAXG ¦ A C G ¦ SACGG ¦ none ¦ no path ¦ [S, A, C, nowhere]",
        "I do not know ¦ SACG or SBG ¦ not SACG ¦ ?",
    ),
    (
        (GRID, {"algorithm": "ids"}, "expanded"),
        "none; (1,1); (1,1) (1,2) ¦ limit 1: 1,1 limit 2: 1,1 1,2",
        "1,1",
        "",
    ),
    (
        (GRAPH, UCS, "order"),
        "S(0), A(1), C(3), B(4), G(5) ¦ S [0], A [1], C, B, G",
        "S(0), B(4)",
        "",
    ),
    (
        (GRAPH, UCS, "frontier"),
        "A B; C B; B G; G; empty ¦ [A, B], [B, C], {B, G}, [G], []",
        "A B; C; B G; G; empty",
        "",
    ),
    (
        (GRAPH, {**UCS, "expansions": 0}, "path"),
        "none ¦ No path is found. ¦ [] ¦ ~ ¦ -",
        "S",
        "no idea",
    ),
    (
        (GRAPH, UCS, "cost"),
        "5 ¦ 5.0 ¦ +5 ¦ 1 + 2 + 2 = 5 ¦ 1+2+2 ¦ cost = 5 ¦ 5 (1 + 2 + 2) ¦ 5, because it is cheapest ¦ 10/2",
        "8 ¦ 4 + 4 = 8 ¦ 5.01 ¦ 4.999 ¦ none",
        "5 or 8 ¦ five-ish ¦ at least 5 ¦ ≥ 5 ¦ 5 hundred ¦ [5, 8]",
    ),
    (
        (CITIES, UCS, "path"),
        "arad, rimnicu vilcea, cluj-napoca ¦ Arad-Rimnicu Vilcea-Cluj-Napoca",
        "Arad Sibiu",
        "",
    ),
    ((CASES, UCS, "path"), "a A G ¦ aAg", "A a G ¦ a a G", ""),
    (
        (GRID, UCS, "path"),
        "(1,1) → (1,2) → (2,2) ¦ 1,1; 1,2; 2,2 ¦ (1, 1)-(1, 2)-(2, 2) ¦ [1,1, 1,2, 2,2] ¦ R, D ¦ rd ¦ right down",
        "(1,1) (2,1) (2,2) ¦ D, R ¦ R",
        "(1,1,1) (2,2,2)",
    ),
    ((COUNTER, UCS, "path"), "1, 0, -1 ¦ 1 → 0 → −1 ¦ 1 - 0 - -1 ¦ down, down", "1-0-1", ""),
    (
        (PUZZLE, {"algorithm": "astar"}, "path"),
        "U, U, L, D, R ¦ UULDR ¦ up up left down right",
        "UULDD ¦ DDDDD",
        "",
    ),
    (
        ({**ROW, "start": "BWE"}, UCS, "path"),
        "BWE → EWB ¦ b w _, _ w b ¦ 1→3 ¦ 1 -> 3",
        "BWE → BEW ¦ 2→3",
        "",
    ),
    (
        (PUZZLE, None, "admissible"),
        "Y ¦ yes, because h never overestimates ¦ Yes: it is a relaxation ¦ TRUE ¦ admissible ¦ Yes, no move saves 2",
        "N ¦ No, because it overestimates. ¦ not admissible ¦ inadmissible",
        "it depends ¦ yes or no ¦ yes/no ¦ no idea ¦ not sure",
    ),
    (
        (LESS, BACKTRACKING, "solution"),
        "A = 1, B = 2 ¦ a=1 b=2 ¦ B: 2, A: 1 ¦ {A=1, B=2} ¦ [A=1, B=2] ¦ A→1, B→2 ¦ A = 1 and B = 2. ¦ (1, 2) ¦ 12",
        "A = 1, B = 3 ¦ A = 1 ¦ 2, 1 ¦ A=1, B=2, C=3 ¦ no solution",
        "A = 1, A = 2, B = 2 ¦ A = 1 or 2, B = 2 ¦ anything",
    ),
    (
        (AUSTRALIA, BACKTRACKING, "solution"),
        "WA=R NT=G Q=R NSW=G V=R SA=B T=R ¦ WA red, NT green, Q red, NSW green, V red, SA blue, T red ¦ RGRGRBR",
        "WA=R NT=G Q=R NSW=G V=R SA=G T=R",
        "",
    ),
    (
        (LESS, BACKTRACKING, "assignments"),
        "A=1, B=1, B=2 ¦ A = 1 → B = 1 → B = 2 ¦ [{A: 1}, B: 1, B: 2]",
        "A=1, B=2",
        "",
    ),
    (
        (LESS, AC3, "domains"),
        "{A: {1, 2}, B: {2, 3}} ¦ A = {1, 2}, B = {2, 3} ¦ A: 1..2, B: 2-3 ¦ A ∈ {1,2}; B ∈ {2,3} ¦ {A: 1 2, B: 3, 2}",
        "A = {1, 2}, B = {1, 2, 3} ¦ A: 1..3, B: 2..3 ¦ A = {}, B = ∅",
        "",
    ),
    (
        (LESS, CHECKING, "domains"),
        "B {2, 3} ¦ [{B: [2, 3]}, {}] ¦ A=1, B={2,3}; A=1, B=2",
        "A=2, B={2,3} ¦ B {2}",
        "",
    ),
    (
        (LESS, AC3, "revisions"),
        "[{arc: A→B, removed: [3]}, {arc: B→A, removed: 1}] ¦ A->B removes 3; B->A removes 1 ¦ (A,B): 3, (B,A): {1}",
        "B→A 1; A→B 3 ¦ A→B none; B→A 1",
        "",
    ),
    (
        (LESS, None, "solutions"),
        "(1,2), (1,3), (2,3) ¦ A=2 B=3; A=1 B=2; A=1 B=3 ¦ [12, 13, 23]",
        "(1,2), (1,3)",
        "",
    ),
    (
        (LESS, None, "constraint-graph"),
        "A–B ¦ B-A ¦ (A, B) ¦ AB ¦ [[a, b]] ¦ {A: [B], B: A}",
        "A–B, B–C ¦ none",
        "A",
    ),
    (
        ({"kind": "queens", "n": 6}, None, "space-size"),
        "46,656 ¦ 6^6 ¦ 6⁶ = 46 656 assignments",
        "6^5 ¦ 46.656",
        "",
    ),
    (
        (TREE, PRUNING, "pruned"),
        "H ¦ h ¦ 2.2 ¦ [2.2, 2.2.1, 2.2.2] ¦ node H",
        "C ¦ 2.2.1, 2.2.2 ¦ H, B ¦ none",
        "",
    ),
    (
        (TREE, PRUNING, "pruned-leaves"),
        "4, 5 ¦ {5, 4} ¦ 4-5 ¦ leaves 4 and 5 ¦ 2.2.1, 2.2.2",
        "4 ¦ 3..5 ¦ 9, 1",
        "",
    ),
    (
        (TREE, PRUNING, "first-cutoff"),
        "alpha at H ¦ 2.2 (alpha) ¦ α, C→H ¦ {arc: H, kind: α} ¦ an alpha cut-off on the arc to node 2.2",
        "beta at H ¦ alpha at C ¦ no cut-off",
        "H",
    ),
    (
        (TREE, PRUNING, "best-move"),
        "B ¦ b ¦ 1 ¦ move 1 ¦ Move 1 (go to B) ¦ left",
        "C ¦ move 2 ¦ B or C ¦ move 1 (C)",
        "",
    ),
    (
        (NIM, PRUNING, "best-move"),
        "take 2 from pile 1 ¦ take 2 sticks from pile 1 ¦ p1-2 ¦ 01B",
        "take 1 from pile 2",
        "",
    ),
    ((TREE, PRUNING, "move-values"), "4 2 ¦ 4 and 2 ¦ (4, 2) ¦ +4, +2", "2, 4 ¦ 4", "4, two"),
    (
        (TREE, PRUNING, "values"),
        "{value: 4, children: [{value: 4, children: [4, 6]}, {value: ≤ 2, children: [2]}]}"
        " ¦ {value: 4, children: [{value: 4, children: [4, 6]}, {value: <=2, children: [2, {value: }]}]}",
        "{value: 4, children: [{value: 4, children: [4, 6]}, {value: ≥ 2, children: [2]}]}"
        " ¦ {value: 4, children: [{value: 4, children: [4, 6]}, {value: ≤ 4, children: [2]}]}",
        "{value: high}",
    ),
    (
        (GRAPH, UCS, "order"),
        "1. S 2. A 3. C 4. B 5. G ¦ S, A, C, B, G (5 nodes) ¦ SACBG (goal) ¦ S A C B G. UCS uses a priority queue."
        " ¦ Uniform-cost search takes 5 nodes from the frontier: S, A, C, B, G. The search reaches the goal G.",
        "S(0), A(1), C(7), B(4), G(5)",
        "SACBG (or SABCG) ¦ S A 7 C B G",
    ),
    (
        (GRAPH, UCS, "frontier"),
        "A B; C B; B G; G ¦ S; A B; C B; B G; G; {} ¦ A, B\n    C, B\n    B, G\n    G\n    empty"
        " ¦ [(A,1), (B,4)], [(C,3), (B,4)], [B, G], [(G,5)] ¦ [A [1], B [4]], [C [3], B [4]], [B, G], [G]"
        " ¦ \n  1: A B\n  2: C B\n  3: B G\n  4: G",
        "A B; C B; B G; G [8] ¦ A B; C B; B G",
        "",
    ),
    ((GRAPH, UCS, "path"), "S-A, A-C, C-G ¦ S-A-C-G = 5", "S-A, C-G, A-C", ""),
    ((GRAPH, UCS, "cost"), "5 km ¦ five", "inf", "5 (or 8)"),
    ((GRID, UCS, "path"), "S, (1,2), G ¦ east, south ¦ RD (2 moves)", "", ""),
    ((JUGS, UCS, "path"), "(a=0, b=0), (b=0, a=1)", "(b=0, a=0), (b=1, a=0)", ""),
    ((LESS, BACKTRACKING, "assignments"), "A=1, B=1 (clash), B=2 ¦ 1. A=1 2. B=1 × 3. B=2", "", ""),
    (
        (LESS, BACKTRACKING, "solution"),
        "A=1, B=2 (no backtracking) ¦ A=1, B=2. It is the first. ¦ (A,B) = (1,2)",
        "",
        "",
    ),
    (
        ({**LESS, "assigned": {"A": 3}}, AC3, "domains"),
        "A empty, B {1, 2, 3} ¦ D(A) = {}, D_B = 1..3",
        "A {3}, B empty",
        "",
    ),
    (
        ({"kind": "queens", "n": 4}, None, "solutions"),
        "2413 and 3142 ¦ 2 4 1 3\n    3 1 4 2",
        "2413 ¦ {}",
        "",
    ),
    (({"kind": "queens", "n": 4}, BACKTRACKING, "solution"), "Q_1=2, Q₂=4, q3=1, Q4=3", "", ""),
    ((TREE, PRUNING, "pruned"), "C-H ¦ H (9) ¦ 2.2 (H)", "2.2 (B) ¦ no pruning", ""),
    ((TREE, PRUNING, "best-move"), "B (4) ¦ move 1 (value 4) ¦ 1st ¦ the first one", "C (2)", ""),
    ((TREE, PRUNING, "move-values"), "B = 4, C = 2 ¦ B: 4, C: 2", "", "4, ≤ 2"),
    ((NUMBERED, PRUNING, "best-move"), "node 3 ¦ move 2", "node 2", ""),
    (
        (NIM, PRUNING, "best-move"),
        "remove 2 from pile 1 ¦ 2 from pile 1 ¦ 21A -> 01B ¦ (0,1)",
        "(1,1)",
        "",
    ),
    (
        ({"kind": "tic-tac-toe", "board": "XX./OO./..."}, {"algorithm": "minimax"}, "best-move"),
        "(1,3) ¦ 1,3 ¦ row 1, column 3 ¦ upper right ¦ top-right corner ¦ X top right ¦ XXX/OO_/___",
        "(1,1) ¦ (1,4) ¦ left ¦ the center square",
        "",
    ),
    (
        average(0, 0, 1),
        "1/3 ¦ 0.33 ¦ .333 ¦ 0,33 ¦ ≈ 0.33 ¦ 1/3 ≈ 0.3333",
        "0.3 ¦ 0.34 ¦ 0.330 ¦ 0.35",
        "",
    ),
    (average(0, 0, -2), "-0.67 ¦ −0.667", "-0.66 ¦ 0.67", ""),
    (average(0, 0, "0.1"), "0.033", "0.03", ""),
]


@pytest.mark.parametrize(
    ("question", "typed", "deserved"),
    [
        (question, typed.strip(" "), deserved)
        for question, *texts in ANSWERS
        for deserved, text in zip(("right", "wrong", "unreadable"), texts, strict=True)
        for typed in text.split("¦")
        if typed
    ],
    ids=lambda value: value if isinstance(value, str) else value[2],
)
def test_an_answer_gets_the_verdict_that_it_deserves(question, typed, deserved, tmp_path):
    assert verdict(tmp_path, read(source(*question)), "q", question[2], typed) == deserved
