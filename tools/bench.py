"""`make bench`: each speed target as a ratio of whole processes, timed in turn in one run."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from generator.api import load

ROOT = Path(__file__).parents[1]
COMMAND = str(Path(sys.executable).with_name("answersheet"))
TEX = ["pdflatex", "-interaction=batchmode", "-halt-on-error"]
NIM = "problems:\n- given: {kind: nim, piles: %s}\n  solve: {algorithm: minimax}\n  ask: values\n"
# One of the two boards that are farthest from the goal, so the search meets all 181,440 states.
HARDEST = """problems:
- given: {kind: sliding-puzzle, start: 867/254/3_1, goal: 123/456/78_}
  solve: {algorithm: bfs}
  ask: cost
"""
FOREST = r"""\documentclass{article}\usepackage{forest}
\begin{document}\begin{forest}for tree={align=center}%s\end{forest}\end{document}"""
BARE_LOOP = """
from collections import deque

def search(start, goal):
    near = [[j for j in range(9) if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1] for i in range(9)]
    cost, queue = {start: 0}, deque([start])
    while (board := queue.popleft()) != goal:
        blank = board.index(0)
        for place in near[blank]:
            after = list(board)
            after[blank], after[place] = after[place], 0
            after = tuple(after)
            if after not in cost:
                cost[after] = cost[board] + 1
                queue.append(after)
    return cost[goal]

print(search((8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0)))
"""


def timed(*commands):
    """Seconds and peak megabytes for these commands in a row, starting with no output."""
    for folder in ("output", "variants"):
        shutil.rmtree(folder, ignore_errors=True)
    started, peak = time.perf_counter(), 0
    for command in commands:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"failed: {command}")
        peak = max(peak, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    return time.perf_counter() - started, peak


def medians(runs, *jobs):
    """The jobs take turns, so that a busy moment slows them alike."""
    rounds = [[timed(*job)[0] for job in jobs] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def build(sheet):
    return [[COMMAND, "build", str(sheet)]]


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def forest(node):
    return f"[{{{node['label']}\\\\{node['value']}}}{''.join(map(forest, node['children']))}]"


def rows():
    """Each is the work, its seconds, the ratio, the target, and whether that is met."""
    empty = [[*TEX, write("empty.tex", r"\documentclass{article}\begin{document}x\end{document}")]]
    homeworks = sorted((ROOT / "problems").glob("*.yaml"))
    base, *colds = medians(9, empty, *map(build, homeworks))
    for sheet, cold in zip(homeworks, colds, strict=True):
        yield (
            f"{sheet.stem}, against an empty article ({base:.3f} s)",
            cold,
            cold / base,
            "at most 8",
            cold / base <= 8,
        )

    small, large = write("small.yaml", NIM % [3, 2, 1]), write("large.yaml", NIM % [1, 3, 5])
    (ours,) = medians(5, build(small))
    if subprocess.run(["kpsewhich", "forest.sty"], capture_output=True).returncode:
        print("The forest package is not installed, so that comparison is left out.")
    else:
        tree = forest(load(small).answers()["1"]["values"])
        theirs, _ = timed([*TEX, write("forest.tex", FOREST % tree)])
        yield (
            f"Nim [3, 2, 1], times faster than forest ({theirs:.1f} s)",
            ours,
            theirs / ours,
            "at least 10",
            theirs / ours >= 10,
        )
    seconds, memory = timed(*build(large))
    ratio = (seconds / 12_456) / (ours / 447)
    yield (
        "Nim [1, 3, 5], time per node against [3, 2, 1]",
        seconds,
        ratio,
        "at most 1.5",
        ratio <= 1.5,
    )
    yield "Nim [1, 3, 5], peak megabytes", seconds, memory, "under 500", memory < 500

    bare, ours = medians(
        5,
        [[sys.executable, write("bare.py", BARE_LOOP)]],
        [[COMMAND, "solve", write("bfs.yaml", HARDEST)]],
    )
    yield (
        f"Breadth-first 8-puzzle, against a bare loop ({bare:.2f} s)",
        ours,
        ours / bare,
        "at most 4",
        ours / bare <= 4,
    )

    for sheet, cold in zip(homeworks, colds, strict=True):
        seconds, _ = timed(
            [COMMAND, "variants", sheet, "-n", "30", "--seed", "7"],
            [COMMAND, "build", "--worksheet", "variants"],
        )
        yield (
            f"30 variants of {sheet.stem}, against one build",
            seconds,
            seconds / cold,
            "at most 30",
            seconds / cold <= 30,
        )

    timed(*build(homeworks[0]))
    started = time.perf_counter()
    status = subprocess.run(
        build(homeworks[0])[0], env={"PATH": ""}, stdout=subprocess.DEVNULL
    ).returncode
    seconds = time.perf_counter() - started
    yield (
        "Nothing changed, with no TeX on the path, against one build",
        seconds,
        seconds / colds[0],
        "succeeds",
        not status,
    )


def main():
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(f"{'Work':62}{'Seconds':>8}{'Ratio':>8}  Target")
        for work, seconds, ratio, target, met in rows():
            print(
                f"{work:62}{seconds:8.2f}{ratio:8.2f}  {target}{'' if met else '  MISSED'}",
                flush=True,
            )
            missed += not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
