"""The targets for building and solving single sheets."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from generator.api import load
from tools.bench.timing import (
    ANSWERSHEET,
    HOMEWORKS,
    RUNS,
    TEX,
    Command,
    Row,
    Usage,
    at_most,
    empty_article,
    medians,
    timed,
    write,
)

BETWEEN_SAVES = 0.3  # seconds, at least
PATIENCE = 30  # seconds to wait for `watch`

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


def build(sheet: Path | str, engine: str = "latex") -> Command:
    return [ANSWERSHEET, "build", "--engine", engine, str(sheet)]


def one_build(sheet: Path | str) -> float:
    """Seconds for a cold build with LaTeX."""
    (seconds,) = medians([[build(sheet)]], runs=5)
    return seconds


def cold_rows(engine: str, limit: float) -> Iterator[Row]:
    """Each homework, by a new process into an empty folder."""
    homework_jobs = [[build(sheet, engine)] for sheet in HOMEWORKS]
    empty, *builds = medians([empty_article(), *homework_jobs], RUNS)
    for sheet, seconds in zip(HOMEWORKS, builds, strict=True):
        work = f"{sheet.stem}, {engine}, against an empty article ({empty:.3f} s)"
        yield at_most(limit, work, seconds, seconds / empty)


def seconds_until_new(pdf: Path, cause: Callable[[], object]) -> float:
    """From just before `cause` until there is another file at `pdf`."""

    def stamp() -> int:
        return pdf.stat().st_mtime_ns if pdf.exists() else 0

    before, started = stamp(), time.perf_counter()
    cause()
    while stamp() == before:
        if time.perf_counter() - started > PATIENCE:
            sys.exit(f"failed: watch wrote no new {pdf}")
        time.sleep(0.001)
    return time.perf_counter() - started


def watch_row(sheet: Path) -> Row:
    """Each save changes the title, at another moment between two of the watcher's glances."""
    text = sheet.read_text(encoding="utf-8")
    pdf = Path("watched", f"{sheet.stem}.pdf")
    command = [ANSWERSHEET, "watch", "--engine", "typst", "-o", "watched", write(sheet.name, text)]
    empties, saves = [], []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as watcher:
        try:
            seconds_until_new(pdf, lambda: None)
            for run in range(RUNS):
                time.sleep(BETWEEN_SAVES * (1 + run / RUNS))
                empties.append(timed(empty_article()).seconds)
                edited = text.replace("title: ", f"title: Draft {run} of ", 1)
                saves.append(seconds_until_new(pdf, partial(write, sheet.name, edited)))
        finally:
            watcher.terminate()
    empty, seconds = statistics.median(empties), statistics.median(saves)
    work = f"{sheet.stem}, watch, against an empty article ({empty:.3f} s)"
    return at_most(1.5, work, seconds, seconds / empty)


def in_forest_notation(node: dict[str, Any]) -> str:
    """A tree from `solve --json`, as LaTeX's forest package takes it."""
    label = rf"{node['label']}\\{node['value']}"
    children = "".join(in_forest_notation(child) for child in node["children"])
    return "[{" + label + "}" + children + "]"


def forest_rows() -> Iterator[Row]:
    """The usual way to draw a tree in LaTeX, against our time for the whole sheet."""
    if subprocess.run(["kpsewhich", "forest.sty"], capture_output=True).returncode:
        print("The forest package is not installed, so that comparison is left out.")
        return
    sheet = write("small.yaml", NIM % SMALL_NIM)
    ours = one_build(sheet)
    tree = in_forest_notation(load(sheet).answers()["1"]["values"])
    theirs = timed([[*TEX, write("forest.tex", FOREST % tree)]]).seconds
    work = f"Nim {SMALL_NIM}, times faster than forest ({theirs:.1f} s)"
    yield Row(work, ours, theirs / ours, "at least 10", theirs / ours >= 10)


def tree_rows() -> Iterator[Row]:
    """Drawing stays in proportion to the size of the tree, and either engine keeps up."""
    small_seconds = one_build(write("small.yaml", NIM % SMALL_NIM))
    sheet = write("large.yaml", NIM % LARGE_NIM)
    rounds = [[timed([build(sheet, engine)]) for engine in ("latex", "typst")] for _ in range(3)]
    latex, typst = map(typical, zip(*rounds, strict=True))
    name = f"Nim {LARGE_NIM}"
    ratio = (latex.seconds / LARGE_NIM_NODES) / (small_seconds / SMALL_NIM_NODES)
    yield at_most(1.5, f"{name}, time per node against {SMALL_NIM}", latex.seconds, ratio)
    yield at_most(1, f"{name}, typst against latex", typst.seconds, typst.seconds / latex.seconds)
    for engine, (seconds, megabytes) in (("latex", latex), ("typst", typst)):
        work = f"{name}, {engine}, peak megabytes"
        yield Row(work, seconds, megabytes, "under 500", megabytes < 500)


def typical(usages: Sequence[Usage]) -> Usage:
    """The median time, and the most memory."""
    seconds = statistics.median(usage.seconds for usage in usages)
    return Usage(seconds, max(usage.megabytes for usage in usages))


def search_row() -> Row:
    """Keeping a trace does not slow a search by much."""
    bare_job = [[sys.executable, write("bare.py", BARE_LOOP)]]
    our_job = [[ANSWERSHEET, "solve", write("bfs.yaml", HARDEST_PUZZLE)]]
    bare, ours = medians([bare_job, our_job], runs=5)
    work = f"Breadth-first 8-puzzle, against a bare loop ({bare:.2f} s)"
    return at_most(4, work, ours, ours / bare)


def variants_row(sheet: Path) -> Row:
    """Making 30 variants, and their keys and worksheets."""
    make = [ANSWERSHEET, "variants", str(sheet), "-n", "30", "--seed", "7"]
    seconds = timed([make, [ANSWERSHEET, "build", "--worksheet", "variants"]]).seconds
    work = f"30 variants of {sheet.stem}, against one build"
    return at_most(30, work, seconds, seconds / one_build(sheet))


def nothing_changed_row(sheet: Path) -> Row:
    """A second build runs no other program."""
    timed([build(sheet)])
    started = time.perf_counter()
    again = subprocess.run(build(sheet), env={**os.environ, "PATH": ""}, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    work = "Nothing changed, with no TeX on the path, against one build"
    return Row(work, seconds, seconds / one_build(sheet), "succeeds", again.returncode == 0)
