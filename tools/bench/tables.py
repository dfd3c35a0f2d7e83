"""The targets for long tables: their memory, and their time for each row."""

import json
from collections.abc import Iterator
from itertools import pairwise

from tools.bench.sheets import build
from tools.bench.timing import Row, Usage, at_most, timed, write

MOST_MEGABYTES = 1000
SHORT, LONG = 10, 12  # symbols
MANY_TABLES = 18  # the most of 12 symbols that one sheet may have


def truth_tables(symbols: int, copies: int = 1) -> str:
    """The name of a new sheet."""
    names = [f"P{number}" for number in range(symbols)]
    given = {"kind": "logic", "kb": [f"{a} => {b}" for a, b in pairwise(names)]}
    problems = [{"given": given, "ask": "truth-table"}] * copies
    return write(f"tables-{symbols}-{copies}.yaml", json.dumps({"problems": problems}))


def memory_row(work: str, usage: Usage) -> Row:
    seconds, megabytes = usage
    target = f"under {MOST_MEGABYTES}"
    return Row(f"{work}, peak megabytes", seconds, megabytes, target, megabytes < MOST_MEGABYTES)


def table_rows() -> Iterator[Row]:
    """Typst keeps a whole run in memory, so it also gets a sheet that is at the limit."""
    for engine in ("typst", "latex"):
        short, long = (timed([build(truth_tables(symbols), engine)]) for symbols in (SHORT, LONG))
        name = f"A truth table of {LONG} symbols, {engine}"
        ratio = (long.seconds / 2**LONG) / (short.seconds / 2**SHORT)
        yield at_most(1.5, f"{name}, time per row against {SHORT}", long.seconds, ratio)
        yield memory_row(name, long)
    many = timed([build(truth_tables(LONG, MANY_TABLES), "typst")])
    yield memory_row(f"{MANY_TABLES} such tables, typst", many)
