"""The targets for decision trees."""

import json
import random
from collections.abc import Iterator

from tools.bench.sheets import build
from tools.bench.timing import Row, at_most, empty_article, medians, write

ROWS, COLUMNS = 5000, 20
NOISE = 0.05  # the share of rows whose class is drawn at random

# The fourteen days of Quinlan, Induction of Decision Trees (1986), as Mitchell names them.
TENNIS = {
    "Outlook": "Sunny Sunny Overcast Rain Rain Rain Overcast Sunny Sunny Rain Sunny Overcast "
    "Overcast Rain",
    "Temperature": "Hot Hot Hot Mild Cool Cool Cool Mild Cool Mild Mild Mild Hot Mild",
    "Humidity": "High High High High Normal Normal Normal High Normal Normal Normal High Normal "
    "High",
    "Wind": "Weak Strong Weak Weak Weak Strong Strong Weak Weak Weak Strong Strong Weak Strong",
    "Play": "No No Yes Yes Yes No Yes No Yes Yes Yes Yes Yes No",
}


def tennis() -> list[list[str]]:
    columns = ([name, *values.split()] for name, values in TENNIS.items())
    return [list(row) for row in zip(*columns, strict=True)]


def noisy_table(rows: int) -> list[list[str]]:
    """The class follows from four attributes, but for the noise, which makes the tree large."""
    dice = random.Random(COLUMNS)
    table = [[*(f"A{n}" for n in range(1, COLUMNS)), "Class"]]
    for _ in range(rows):
        values = dice.choices("abc", k=COLUMNS - 1)
        is_yes = dice.random() < 0.5 if dice.random() < NOISE else values[:4].count("a") > 1
        table.append([*values, "yes" if is_yes else "no"])
    return table


def sheet(name: str, table: list[list[str]]) -> str:
    file = write(f"{name}.csv", "\n".join(map(",".join, table)))
    part = {
        "given": {"kind": "data", "file": file},
        "solve": {"algorithm": "id3"},
        "ask": ["entropy", "gains", "tree"],
    }
    return write(f"{name}.yaml", json.dumps({"problems": [part]}))


def learning_rows() -> Iterator[Row]:
    """Each is a whole build of its key, with Typst."""
    tables = {"tennis": tennis(), "tenth": noisy_table(ROWS // 10), "whole": noisy_table(ROWS)}
    jobs = [[build(sheet(name, table), "typst")] for name, table in tables.items()]
    empty, small, tenth, whole = medians([empty_article(), *jobs], runs=5)
    against = f"against an empty article ({empty:.3f} s)"
    yield at_most(3, f"PlayTennis, {against}", small, small / empty)
    yield at_most(30, f"ID3 on {ROWS:,} rows by {COLUMNS}, {against}", whole, whole / empty)
    yield at_most(11, f"The same, against {ROWS // 10} rows ({tenth:.2f} s)", whole, whole / tenth)
