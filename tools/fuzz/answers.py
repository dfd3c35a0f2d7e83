"""Mutating typed answers. Whatever a student types must get a verdict, and never a traceback."""

import re
from random import Random

from generator.classroom.grading.marking import Grade, Verdict
from tests.topics.samples import SAMPLES

# A word, or one other character.
PIECE = r"\w+|\W"
STRAYS = [
    *"()[]{},;:.-–→>=≤≥≠|/^*×!?~∅∞²…'\"#& _019",
    *(", ", "; ", "->", "..", " or ", " and ", " not ", " because ", "none"),
    *(" (4)", " [4]", ": 4", "=1", "1/0", "0,5", "9" * 70, "٣", "李"),
    *("1. ", "step 1: ", "limit 1:", "\n    ", "\n    - "),
]
ENCLOSURES = ["()", "[]", "{}", '""', "''"]
MOST_SLIPS = 3


def fuzz(seed: int) -> Verdict:
    """Grade one mutated sample."""
    rng = Random(seed)
    sample = rng.choice(SAMPLES)
    pieces = re.findall(PIECE, sample.typed)
    for _ in range(rng.randint(1, MOST_SLIPS)):
        slip = rng.choice(SLIPS)
        slip(rng, pieces)
    grade: Grade = sample._replace(typed="".join(pieces)).grade()
    if grade.verdict == "unreadable":
        assert grade.reason.startswith(f"line {grade.line}: "), grade
        assert "expected " in grade.reason, grade
    return grade.verdict


def insert_stray(rng: Random, pieces: list[str]) -> None:
    pieces.insert(rng.randint(0, len(pieces)), rng.choice(STRAYS))


def drop_one(rng: Random, pieces: list[str]) -> None:
    if pieces:
        del pieces[rng.randrange(len(pieces))]


def move_one(rng: Random, pieces: list[str]) -> None:
    if pieces:
        moved = pieces.pop(rng.randrange(len(pieces)))
        pieces.insert(rng.randint(0, len(pieces)), moved)


def enclose(rng: Random, pieces: list[str]) -> None:
    enclosure = rng.choice(ENCLOSURES)
    pieces.insert(0, enclosure[0])
    pieces.append(enclosure[1])


def end_with_another(rng: Random, pieces: list[str]) -> None:
    """From some point on, type any sample at all."""
    del pieces[rng.randint(0, len(pieces)) :]
    pieces += re.findall(PIECE, rng.choice(SAMPLES).typed)


SLIPS = (insert_stray, drop_one, move_one, enclose, end_with_another)
