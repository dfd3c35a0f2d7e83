"""The target for planning: breadth-first search, against pyperplan on the same PDDL files."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tools.bench.timing import ANSWERSHEET, RUNS, Row, at_most, medians, timed, write

DOMAIN = """
(define (domain towers)
  (:requirements :strips)
  (:predicates (on ?x ?y) (ontable ?x) (clear ?x) (holding ?x) (handempty))
  (:action lift :parameters (?x)
    :precondition (and (handempty) (ontable ?x) (clear ?x))
    :effect (and (holding ?x) (not (handempty)) (not (ontable ?x)) (not (clear ?x))))
  (:action lower :parameters (?x)
    :precondition (holding ?x)
    :effect (and (handempty) (ontable ?x) (clear ?x) (not (holding ?x))))
  (:action take :parameters (?x ?y)
    :precondition (and (handempty) (on ?x ?y) (clear ?x))
    :effect (and (holding ?x) (clear ?y) (not (handempty)) (not (on ?x ?y)) (not (clear ?x))))
  (:action put :parameters (?x ?y)
    :precondition (and (holding ?x) (clear ?y))
    :effect (and (handempty) (on ?x ?y) (clear ?x) (not (holding ?x)) (not (clear ?y)))))
"""
SHEET = """
problems:
  - given: {kind: strips, domain: domain.pddl, problem: problem.pddl}
    solve: {algorithm: bfs}
    ask: cost
"""
THEIR_SEARCH = """
from pyperplan.planner import SEARCHES, search_plan

def search():
    assert search_plan("domain.pddl", "problem.pddl", SEARCHES["bfs"], None)
"""
OUR_SEARCH = """
from generator.api import load

def search():
    assert load("blocks.yaml").answers()
"""
TIMING = f"""
import pathlib, statistics, timeit

seconds = timeit.repeat(search, "import gc; gc.enable()", number=1, repeat={RUNS})
pathlib.Path("seconds.txt").write_text(str(statistics.median(seconds)))
"""


def _problem(blocks: str) -> str:
    """A tower whose two lowest blocks must change places, which takes the most moves."""

    def tower(order: str) -> str:
        return " ".join(f"(on {a} {b})" for a, b in pairwise(order))

    start = f"(handempty) (clear {blocks[0]}) {tower(blocks)} (ontable {blocks[-1]})"
    goal = tower(blocks[:-2] + blocks[-1] + blocks[-2])
    return (
        f"(define (problem swap) (:domain towers) (:objects {' '.join(blocks)})"
        f" (:init {start}) (:goal (and {goal})))"
    )


def planning_rows() -> Iterator[Row]:
    """Five blocks take less time than starting Python does, so there start-up is left out."""
    write("domain.pddl", DOMAIN)
    write("blocks.yaml", SHEET)
    write("problem.pddl", _problem("abcde"))
    theirs, ours = _once_started(THEIR_SEARCH), _once_started(OUR_SEARCH)
    work = f"Breadth-first, 5 blocks, after start-up, against pyperplan ({theirs:.3f} s)"
    yield at_most(1, work, ours, ours / theirs)
    write("problem.pddl", _problem("abcdefg"))
    their_job = [[sys.executable, "-m", "pyperplan", "-s", "bfs", "domain.pddl", "problem.pddl"]]
    theirs, ours = medians([their_job, [[ANSWERSHEET, "solve", "blocks.yaml"]]], runs=5)
    work = f"Breadth-first, 7 blocks, whole process, against pyperplan ({theirs:.2f} s)"
    yield at_most(1, work, ours, ours / theirs)


def _once_started(script: str) -> float:
    """The median seconds to read the files, ground the task and search, in a process of its own."""
    timed([[sys.executable, write("search_blocks.py", script + TIMING)]])
    return float(Path("seconds.txt").read_text(encoding="utf-8"))
