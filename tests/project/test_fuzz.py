import random

from generator.core.errors import Place, SheetError
from generator.reading.expression import Expression
from tools.fuzz import exercise, mutated


def test_mutated_sheets_are_answered_or_refused():
    answered = sum(exercise(mutated(seed)) is not None for seed in range(900))
    assert 100 < answered < 800


def test_random_expressions_are_evaluated_or_refused():
    rng, evaluated = random.Random(0), 0
    tokens = [
        *[
            "a",
            "a",
            "1",
            "0",
            "9",
            ".5",
            "+",
            "-",
            "*",
            "/",
            "**",
            "//",
            "%",
            "<",
            "==",
            "(",
            ")",
            "(",
            ")",
            ",",
            "min(",
            "abs(",
            "not",
            "and",
            "'",
            "≠",
            "∞",
            "²",
            ".",
            "_",
        ],
        " ",
    ]
    for _ in range(20_000):
        try:
            Expression("".join(rng.choices(tokens, k=rng.randint(0, 7))), Place()).bind_number(
                ["a"]
            )([3])
            evaluated += 1
        except SheetError:
            continue
    assert evaluated > 500
