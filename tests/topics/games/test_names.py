"""What the page calls nodes and moves, and that `check` reads those names back."""

import random
import re

import pytest

from generator.core.words import BOLD, END_BOLD, plain
from generator.document.blocks import Paragraph, Table
from tests import instances
from tests.helpers import document, read, source, words
from tests.topics.samples import grade

PRUNING = {"algorithm": "alpha-beta"}
NAMED = {"kind": "game-tree", "tree": {"A": {"B": [4, 6], "C": {"D": [2], "E": [9, 1]}}}}
NIM = {"kind": "nim", "piles": [2, 1, 1]}
# Some repeat, some are numbers, and some are words that an answer has anyway.
ODD_NAMES = ["L", "R", "a", "A", "Stone", "beta", "to", "7", "12", "1.2", "left turn", "x-y"]


def tree_of(**tree):
    return {"kind": "game-tree", "tree": tree}


def bold_answer(text):
    """What the key sets in bold, in its answer's sentence and table."""
    texts = []
    for block in document(text).blocks:
        if isinstance(block, Paragraph) and block.role == "answer":
            texts.append(block.text)
        elif isinstance(block, Table) and block.role == "answer":
            texts += [cell for row in block.rows for cell in row]
    return plain(", ".join(re.findall(f"{BOLD}(.*?){END_BOLD}", " ".join(texts))))


def with_names(tree, rng):
    """The same tree, in which most nodes have a name."""
    node = {"value": tree}
    if isinstance(tree, list):
        node = {"children": [with_names(child, rng) for child in tree]}
    if rng.random() < 0.7:
        node["name"] = rng.choice([*ODD_NAMES, f"N{rng.randrange(99)}", f"M{rng.randrange(99)}"])
    return node


def random_game(rng):
    """A `given`, and any `solve` keys that it needs."""
    kind = rng.choice(["named", "named", "bare", "nim", "random nim", "tic-tac-toe"])
    if kind == "nim":
        return {"kind": "nim", "piles": rng.choice([[2, 1, 1], [3, 2], [7], [10, 1]])}, {"depth": 4}
    if kind == "random nim":
        return {**NIM, "removal": "random"}, {"depth": 2}
    if kind == "tic-tac-toe":
        return {"kind": kind, "board": rng.choice(["XO./.X./O..", "XOX/.O./..."])}, {"depth": 3}
    tree = instances.game_tree(rng)
    return {"kind": "game-tree", "tree": with_names(tree, rng) if kind == "named" else tree}, {}


@pytest.mark.parametrize("seed", range(30))
def test_the_bold_answer_is_right_when_typed_back(seed):
    rng = random.Random(seed)
    given, solve = random_game(rng)
    solve = {**PRUNING, **solve, "direction": rng.choice(["left-to-right", "right-to-left"])}
    if seed % 3 == 0:
        solve["window"] = [-1, 1]
    for ask in ("pruned", "pruned-leaves", "cutoffs", "first-cutoff", "best-move", "move-values"):
        text = source(given, solve, ask)
        typed = bold_answer(text)
        is_too_long_to_list = ask == "pruned" and not typed
        assert is_too_long_to_list or grade(read(text), "q", ask, typed).is_right, (ask, typed)


def test_a_named_tree_needs_no_address():
    text = words(source(NAMED, PRUNING, ["pruned", "cutoffs", "first-cutoff", "best-move"]))
    assert "E, with everything below it" in text
    assert "Best for MAX: go to B" in text
    assert not re.search(r"\d\.\d|move \d", text)


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (tree_of(B=[4, 6], D=[2, 5]), "the leaf 5 under D"),
        (tree_of(B=[4, 6], D=[2, 2]), "child 2 of D"),
        (tree_of(B={"L": 4, "R": 6}, D={"L": 2, "R": 5}), "R under D"),
        ({"kind": "game-tree", "tree": [[4, 6], [2, 5]]}, "2.2"),
    ],
)
def test_a_node_with_no_name_of_its_own_is_told_by_its_parent(given, name):
    text = source(given, PRUNING, "pruned")
    assert bold_answer(text) == name
    assert ("Node 1.2 is" in words(text)) == (name == "2.2")


def test_a_state_that_repeats_is_told_by_its_path():
    text = source(NIM, {**PRUNING, "window": [-1, 1]}, "pruned")
    typed = "010B under 011A; 100B under 111B → 101A; 100B under 111B → 110A; 011B; 201B; 210B"
    assert f": {typed}, with" in words(text)
    assert grade(read(text), "q", "pruned", typed.replace("→", "->")).is_right
    assert grade(
        read(text), "q", "pruned", typed.replace("111B → 101A", "201B → 101A")
    ).verdict == ("wrong")


def test_a_game_too_large_to_name_falls_back_on_addresses():
    text = source({"kind": "nim", "piles": [4, 5, 6]}, PRUNING, "first-cutoff")
    assert "Node 1.2 is" in words(text)
    by_address = bold_answer(text).partition(" (")[0]
    assert grade(read(text), "q", "first-cutoff", by_address).is_right


def test_a_pruned_leaf_may_be_listed_by_its_value():
    tree = {"A": {"B": {"D": [3, 5], "E": [6, 9]}, "C": {"F": [1, 2], "G": [0, -1]}}}
    sheet = read(source({"kind": "game-tree", "tree": tree}, {"algorithm": "alpha-beta"}, "pruned"))
    assert grade(sheet, "q", "pruned", "[9, G]").is_right
    assert not grade(sheet, "q", "pruned", "[6, G]").is_right
