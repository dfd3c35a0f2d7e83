"""Small games for the tests."""

from random import Random


def game(table, rows="Up Down", columns="Left Right", **keys):
    return {
        "kind": "payoffs",
        "rows": rows.split(),
        "columns": columns.split(),
        "table": table,
        **keys,
    }


def random_games(number, most=4):
    """With few different payoffs, so that ties are common."""
    dice = Random(most)
    for _ in range(number):
        height, width = (dice.choice([1, 2, 2, 2, *range(2, most + 1)]) for _ in range(2))
        top = dice.choice([1, 2, 4])
        table = [
            [[dice.randint(-1, top), dice.randint(-1, top)] for _ in range(width)]
            for _ in range(height)
        ]
        yield game(table, " ".join("abcd"[:height]), " ".join("wxyz"[:width]))


MEETING = game([[[4, 2], [1, 1]], [[0, 0], [2, 5]]])
DILEMMA = game([[[3, 3], [0, 4]], [[4, 0], [1, 1]]], "Hold Cut", "Hold Cut", players=["Ann", "Bo"])
ONE_SIDED = game([[[5, 1], [4, 0]], [[2, 0], [3, 1]]])
THREE_ROWS = game([[[4, 2], [1, 1]], [[-1, 0], [0, 0]], [[0, 0], [2, 5]]], rows="Up Middle Down")
ZERO_SUM = game([[-1, 3], [2, -2]])
INDIFFERENT = game([[[1, 2], [1, 0]], [[1, 0], [1, 1]]])
