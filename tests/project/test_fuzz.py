import random
from collections import Counter
from contextlib import suppress

from generator.core.errors import Place, SheetError
from generator.reading.expression import Expression
from tools.fuzz import answers, sheets

EXPRESSION_TOKENS = [
    *("a", "a", "1", "0", "9", ".5"),
    *("+", "-", "*", "/", "**", "//", "%", "<", "=="),
    *("(", ")", "(", ")", ",", "min(", "abs(", "not", "and"),
    *("'", "≠", "∞", "²", ".", "_", " "),
]


def test_mutated_sheets_are_answered_or_refused():
    answered = [seed for seed in range(1200) if sheets.fuzz(seed)]
    assert 100 < len(answered) < 800


def test_mutated_answers_get_a_verdict():
    verdicts = Counter(answers.fuzz(seed) for seed in range(400))
    assert min(verdicts["right"], verdicts["wrong"], verdicts["unreadable"]) > 30


def test_random_expressions_are_evaluated_or_refused():
    rng = random.Random(0)
    evaluated = 0
    for _ in range(20_000):
        text = "".join(rng.choices(EXPRESSION_TOKENS, k=rng.randint(0, 7)))
        with suppress(SheetError):
            Expression(text, Place()).bind_number(["a"])([3])
            evaluated += 1
    assert evaluated > 500
