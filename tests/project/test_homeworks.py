"""The two hand-ins, against answers worked independently of this program."""

from generator.document.figures import TreeNode
from tests.helpers import HOMEWORKS, figures, nodes, read, words

CONSTRAINTS, SEARCH = HOMEWORKS


def trees(sheet):
    return [
        [node for node, _ in f.picture.walk()]
        for f in figures(sheet)
        if isinstance(f.picture, TreeNode)
    ]


def test_constraints_and_games():
    got = read(CONSTRAINTS).answers()
    colouring = {"1": "black", "2": "gray", "3": "gray", "4": "red", "5": "black"}
    assert (
        got["backtracking-solution"] == got["forward-checking-solution"] == {"solution": colouring}
    )
    assert (got["backtracking-steps"]["steps"], got["forward-checking-steps"]["steps"]) == (24, 5)
    assert (got["space-size"]["space-size"], got["solution-count"]["solution-count"]) == (243, 6)
    assert len(list(nodes(got["game-tree"]["tree"]))) == 46
    assert len(got["alpha-beta"]["pruned"]) == 35
    assert (got["expectiminimax"]["move-values"], got["expectiminimax"]["best-move"]) == (
        ["1/9", "1/3", "1/3"],
        [2, 3],
    )
    assert "The leaves 111A, 201A and 210A are not in the ordinary game tree" in words(CONSTRAINTS)


def test_search_and_games():
    got = read(SEARCH).answers()
    assert got["puzzle-next"]["next"] == ["123/_84/765"]
    assert got["half-h"]["optimal"] is True
    assert got["row-tree"]["path"] == ["BBWWE", "BEWWB", "BWWEB", "EWWBB"]
    assert got["row-next"]["next"] == ["EBWWB", "BWEWB"]
    assert got["row-admissible"]["admissible"] is False
    assert (got["move"]["best-move"], got["cutoff"]["first-cutoff"]) == (
        [3],
        {"arc": "1.2.2", "kind": "beta"},
    )


def test_parts_share_their_figures_and_marks():
    backtracking, _, nim, chance = trees(CONSTRAINTS)
    assert (sum(n.crossed for n in backtracking), sum(n.circled for n in backtracking)) == (14, 1)
    assert sum(node.pruned for node in nim) == 35
    assert {node.shape for node in chance} == {"max", "min", "chance", "box"}
    puzzle, row, game = trees(SEARCH)
    assert [sum(node.starred for node in tree) for tree in (puzzle, row)] == [1, 2]
    assert ([node.bar for node in game if node.bar], sum(node.chosen for node in game)) == (
        ["beta"],
        1,
    )


def test_sentences_follow_the_instance():
    text = words(
        CONSTRAINTS.read_text()
        .replace("[2, 1, 1]", "[2, 2]")
        .replace("black, gray, red", "black, gray")
    )
    assert "111A" not in text
    assert "There are 0 legal colorings" in text
    assert "max(−1, −1, −1, −1) = −1" in text
