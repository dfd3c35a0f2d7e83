"""Timing whole processes, and the rows in which the results are printed."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

Command = list[str]
Job = list[Command]  # commands that are run in a row, and timed as one

ROOT = Path(__file__).parents[2]
HOMEWORKS = sorted((ROOT / "problems").glob("*.yaml"))
ANSWERSHEET = str(Path(sys.executable).with_name("answersheet"))
TEX = ["pdflatex", "-interaction=batchmode", "-halt-on-error"]
# macOS gives a process's peak memory in bytes, and Linux in kilobytes.
MEMORY_UNITS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10

RUNS = 9
EMPTY_ARTICLE = r"\documentclass{article}\begin{document}x\end{document}"


class Usage(NamedTuple):
    """What a job took: time by the clock, and the peak memory of its largest process."""

    seconds: float
    megabytes: float


class Row(NamedTuple):
    """One target, with what was measured."""

    work: str
    seconds: float
    ratio: float
    target: str
    met: bool

    def __str__(self) -> str:
        line = f"{self.work:72}{self.seconds:8.3f}{self.ratio:8.2f}  {self.target}"
        return line if self.met else f"{line}  MISSED"


def at_most(limit: float, work: str, seconds: float, ratio: float) -> Row:
    return Row(work, seconds, ratio, f"at most {limit}", ratio <= limit)


def timed(job: Job) -> Usage:
    """Run a job, starting with no output."""
    for folder in ("output", "variants", "marks"):
        shutil.rmtree(folder, ignore_errors=True)
    started = time.perf_counter()
    megabytes = 0.0
    for command in job:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"failed: {command}")
        megabytes = max(megabytes, usage.ru_maxrss / MEMORY_UNITS_PER_MEGABYTE)
    return Usage(time.perf_counter() - started, megabytes)


def medians(jobs: list[Job], runs: int) -> list[float]:
    """Seconds for each job. They take turns, so that a busy moment slows them alike."""
    rounds = [[timed(job).seconds for job in jobs] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def write(name: str, text: str) -> str:
    """Returns the name, for use in a command."""
    Path(name).write_text(text, encoding="utf-8")
    return name


def empty_article() -> Job:
    return [[*TEX, write("empty.tex", EMPTY_ARTICLE)]]
