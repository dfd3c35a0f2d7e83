"""`make bench`: each speed target as a ratio of whole processes, timed in turn in one run."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.api import load

Command = list[str]
Job = list[Command]  # commands that are run in a row, and timed as one

ROOT = Path(__file__).parents[1]
HOMEWORKS = sorted((ROOT / "problems").glob("*.yaml"))
ANSWERSHEET = str(Path(sys.executable).with_name("answersheet"))
TEX = ["pdflatex", "-interaction=batchmode", "-halt-on-error"]
# macOS gives a process's peak memory in bytes, and Linux in kilobytes.
MEMORY_UNITS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10

EMPTY_ARTICLE = r"\documentclass{article}\begin{document}x\end{document}"
NIM = "problems:\n- given: {kind: nim, piles: %s}\n  solve: {algorithm: minimax}\n  ask: values\n"
SMALL_NIM, SMALL_NIM_NODES = [3, 2, 1], 447
LARGE_NIM, LARGE_NIM_NODES = [1, 3, 5], 12_456
# One of the two boards that are farthest from the goal, so the search meets all 181,440 states.
HARDEST_PUZZLE = """problems:
- given: {kind: sliding-puzzle, start: 867/254/3_1, goal: 123/456/78_}
  solve: {algorithm: bfs}
  ask: cost
"""
FOREST = r"""\documentclass{article}\usepackage{forest}
\begin{document}\begin{forest}for tree={align=center}%s\end{forest}\end{document}"""
# The same search, as fast as Python can do it with no trace.
BARE_LOOP = """
from collections import deque

def distance(i, j):
    return abs(i // 3 - j // 3) + abs(i % 3 - j % 3)

def search(start, goal):
    near = [[j for j in range(9) if distance(i, j) == 1] for i in range(9)]
    cost, queue = {start: 0}, deque([start])
    while queue:
        board = queue.popleft()
        if board == goal:
            return cost[goal]
        blank = board.index(0)
        for place in near[blank]:
            after = list(board)
            after[blank], after[place] = after[place], 0
            after = tuple(after)
            if after not in cost:
                cost[after] = cost[board] + 1
                queue.append(after)

print(search((8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0)))
"""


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
        line = f"{self.work:62}{self.seconds:8.2f}{self.ratio:8.2f}  {self.target}"
        return line if self.met else f"{line}  MISSED"


def at_most(limit: float, work: str, seconds: float, ratio: float) -> Row:
    return Row(work, seconds, ratio, f"at most {limit}", ratio <= limit)


def timed(job: Job) -> Usage:
    """Run a job, starting with no output."""
    for folder in ("output", "variants"):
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


def build(sheet: Path | str) -> Command:
    return [ANSWERSHEET, "build", str(sheet)]


def write(name: str, text: str) -> str:
    """Returns the name, for use in a command."""
    Path(name).write_text(text, encoding="utf-8")
    return name


def in_forest_notation(node: dict[str, Any]) -> str:
    """A tree from `solve --json`, as LaTeX's forest package takes it."""
    label = rf"{node['label']}\\{node['value']}"
    children = "".join(in_forest_notation(child) for child in node["children"])
    return "[{" + label + "}" + children + "]"


def against_forest(sheet: str, ours: float) -> Iterator[Row]:
    """The usual way to draw a tree in LaTeX, against our `ours` seconds for the whole sheet."""
    if subprocess.run(["kpsewhich", "forest.sty"], capture_output=True).returncode:
        print("The forest package is not installed, so that comparison is left out.")
        return
    tree = in_forest_notation(load(sheet).answers()["1"]["values"])
    theirs = timed([[*TEX, write("forest.tex", FOREST % tree)]]).seconds
    work = f"Nim {SMALL_NIM}, times faster than forest ({theirs:.1f} s)"
    yield Row(work, ours, theirs / ours, "at least 10", theirs / ours >= 10)


def tree_rows() -> Iterator[Row]:
    """Drawing is fast, and stays in proportion to the size of the tree."""
    small_sheet = write("small.yaml", NIM % SMALL_NIM)
    (small_seconds,) = medians([[build(small_sheet)]], runs=5)
    yield from against_forest(small_sheet, small_seconds)
    seconds, megabytes = timed([build(write("large.yaml", NIM % LARGE_NIM))])
    ratio = (seconds / LARGE_NIM_NODES) / (small_seconds / SMALL_NIM_NODES)
    yield at_most(1.5, f"Nim {LARGE_NIM}, time per node against {SMALL_NIM}", seconds, ratio)
    yield Row(f"Nim {LARGE_NIM}, peak megabytes", seconds, megabytes, "under 500", megabytes < 500)


def search_row() -> Row:
    """Keeping a trace does not slow a search by much."""
    bare_job = [[sys.executable, write("bare.py", BARE_LOOP)]]
    our_job = [[ANSWERSHEET, "solve", write("bfs.yaml", HARDEST_PUZZLE)]]
    bare, ours = medians([bare_job, our_job], runs=5)
    work = f"Breadth-first 8-puzzle, against a bare loop ({bare:.2f} s)"
    return at_most(4, work, ours, ours / bare)


def variants_row(sheet: Path, one_build: float) -> Row:
    """Making 30 variants, and their keys and worksheets."""
    make = [ANSWERSHEET, "variants", str(sheet), "-n", "30", "--seed", "7"]
    seconds = timed([make, [ANSWERSHEET, "build", "--worksheet", "variants"]]).seconds
    work = f"30 variants of {sheet.stem}, against one build"
    return at_most(30, work, seconds, seconds / one_build)


def nothing_changed_row(sheet: Path, one_build: float) -> Row:
    """A second build runs no other program."""
    timed([build(sheet)])
    started = time.perf_counter()
    again = subprocess.run(build(sheet), env={"PATH": ""}, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    work = "Nothing changed, with no TeX on the path, against one build"
    return Row(work, seconds, seconds / one_build, "succeeds", again.returncode == 0)


def rows() -> Iterator[Row]:
    """All the targets, each as soon as it is measured."""
    empty_job = [[*TEX, write("empty.tex", EMPTY_ARTICLE)]]
    homework_jobs = [[build(sheet)] for sheet in HOMEWORKS]
    empty, *builds = medians([empty_job, *homework_jobs], runs=9)
    for sheet, seconds in zip(HOMEWORKS, builds, strict=True):
        work = f"{sheet.stem}, against an empty article ({empty:.3f} s)"
        yield at_most(8, work, seconds, seconds / empty)
    yield from tree_rows()
    yield search_row()
    for sheet, seconds in zip(HOMEWORKS, builds, strict=True):
        yield variants_row(sheet, seconds)
    yield nothing_changed_row(HOMEWORKS[0], builds[0])


def main() -> int:
    """The exit status is the number of targets that were missed."""
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(f"{'Work':62}{'Seconds':>8}{'Ratio':>8}  Target")
        for row in rows():
            print(row, flush=True)
            if not row.met:
                missed += 1
    return missed


if __name__ == "__main__":
    sys.exit(main())
