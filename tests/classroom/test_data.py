from tests.classroom.helpers import variants
from tests.helpers import read


def test_lists_without_brackets_survive_in_a_variant():
    text = (
        "problems:\n"
        "- {given: {kind: game-tree, tree: [1 2 3 4]}, solve: {algorithm: minimax},"
        " ask: value, best-move, vary: true}\n"
        "- {title: Part #2,"
        " given: {kind: csp, variables: {A: a, b, B: [1, 2, ..., 5], C: {1, 2}}},"
        " ask: space-size}\n"
    )
    (variant,) = map(read, variants(text, 1))
    assert variant.answers()["2"] == {"space-size": 20}
    assert variant.problems[1].title == "Part #2"
