"""`python -m tools.fuzz FIRST LAST` runs each fuzzer on these seeds, and prints only failures."""

import sys
import time
from collections.abc import Callable

from tools.fuzz import answers, formulas, prose, sheets

FUZZERS = {
    "sheet": sheets.fuzz,
    "answer": answers.fuzz,
    "prose": prose.fuzz,
    "formula": formulas.fuzz,
}
SLOW_SECONDS = 2
LONGEST_MESSAGE = 200


def run(name: str, fuzz: Callable[[int], object], seed: int) -> None:
    """Try one seed, and say so if it fails or is slow."""
    started = time.monotonic()
    try:
        fuzz(seed)
    except Exception as error:
        print(name, seed, repr(error)[:LONGEST_MESSAGE], flush=True)
    if time.monotonic() - started > SLOW_SECONDS:
        print(name, seed, "is slow", flush=True)


def main() -> None:
    first, last = map(int, sys.argv[1:])
    for seed in range(first, last):
        for name, fuzz in FUZZERS.items():
            run(name, fuzz, seed)


if __name__ == "__main__":
    main()
