"""The targets for a whole class: handing out, marking, and how both grow with its size."""

import json
import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from generator.api import load
from tools.bench.sheets import build
from tools.bench.timing import (
    ANSWERSHEET,
    ROOT,
    RUNS,
    Command,
    Row,
    at_most,
    empty_article,
    medians,
    timed,
    write,
)

SHEET = ROOT / "problems" / "search-and-games.yaml"
SMALL, LARGE = 30, 300
MOST_GROWTH = 11  # for ten times the class
SHARE_OF_SLIPS = 0.25
JOINED, MOST_MEGABYTES = 3000, 500
JOIN = f"""
from pathlib import Path
from generator.backends.joining import join_pdfs

join_pdfs([Path("key.pdf")] * {JOINED}, Path("joined.pdf"), "Answer keys")
"""


def class_rows() -> Iterator[Row]:
    """Each is run once."""
    (empty,) = medians([empty_article()], RUNS)
    targets = ("variants, worksheets and keys", 200), ("papers marked", 100)
    for (work, limit), small, large in zip(targets, _class(SMALL), _class(LARGE), strict=True):
        against = f"against an empty article ({empty:.3f} s)"
        yield at_most(limit, f"{LARGE} {work}, {against}", large, large / empty)
        against = f"against {SMALL} ({small:.2f} s)"
        yield at_most(MOST_GROWTH, f"{LARGE} {work}, {against}", large, large / small)


def joining_rows() -> Iterator[Row]:
    """One key stands for all, since each source is read and copied afresh."""
    for engine in ("typst", "latex"):
        timed([build(SHEET, engine)])
        shutil.copy(Path("output", f"{SHEET.stem}.pdf"), "key.pdf")
        seconds, megabytes = timed([[sys.executable, write("join.py", JOIN)]])
        work = f"Joining {JOINED:,} keys, {engine}, peak megabytes"
        yield Row(work, seconds, megabytes, f"under {MOST_MEGABYTES}", megabytes < MOST_MEGABYTES)


def deal(size: int) -> Command:
    """The command that makes variants for a class, whose ids count from 0000."""
    rows = "".join(f"Student {number},{number:04}\n" for number in range(size))
    roster = write("roster.csv", f"name,id\n{rows}")
    return [ANSWERSHEET, "variants", str(SHEET), "--roster", roster, "--seed", "7"]


def _class(size: int) -> tuple[float, float]:
    """Seconds to hand out to a class, and to mark it."""
    hand_out = [*build("variants", "typst"), "--handout"]
    handing_out = timed([deal(size), hand_out]).seconds
    shutil.rmtree("class", ignore_errors=True)
    Path("class/answers").mkdir(parents=True)
    Path("variants").rename("class/variants")
    _write_papers(sorted(Path("class/variants").glob("*.yaml")), Path("class/answers"))
    return handing_out, timed([[ANSWERSHEET, "mark", "class/variants", "class/answers"]]).seconds


def _write_papers(variants: list[Path], folder: Path) -> None:
    """A slip is a neighbour's answer. No convention explains it, so the search for one is long."""
    dice = random.Random(7)
    keys = [load(path).answers() for path in variants]
    for number, (path, key) in enumerate(zip(variants, keys, strict=True)):
        paper = {}
        for part in key:
            answers = keys[number - 1][part] if dice.random() < SHARE_OF_SLIPS else key[part]
            paper.update({f"{part} {ask}": answers[ask] for ask in answers if ask != "tree"})
        write(str(folder / f"{path.stem}-answers.json"), json.dumps(paper))
