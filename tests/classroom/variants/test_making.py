import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.classroom.helpers import (
    ASTAR,
    GRAPH,
    TREE,
    VARYING,
    answers_of,
    distinct,
    each_varying_sheet,
    original_and_variants,
    variants,
)
from tests.helpers import source


@each_varying_sheet
def test_variants_differ_from_each_other_and_from_the_original(name, seed):
    assert distinct(answers_of(original_and_variants(name, seed))) == 5


@each_varying_sheet
def test_asking_for_more_keeps_the_first_ones(name, seed):
    original, *four = original_and_variants(name, seed)
    assert variants(original, 2, seed) == four[:2]


def test_a_seed_gives_the_same_files_in_another_process(tmp_path):
    """Python orders sets differently in each process, which must not show."""
    problems = [
        {"given": given, "solve": solve, "ask": asks, "vary": True}
        for given, solve, asks in VARYING.values()
    ]
    (tmp_path / "a.yaml").write_text(json.dumps({"problems": problems}))
    program = Path(sys.executable).with_name("answersheet")
    for hashing in ("1", "2"):
        command = [program, "variants", "a.yaml", "-n", "2", "-o", hashing]
        environment = {**os.environ, "PYTHONHASHSEED": hashing}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "1/a-02.yaml").read_text() == (tmp_path / "2/a-02.yaml").read_text()


def test_the_report_counts_each_questions_answers(cli):
    Path("a.yaml").write_text(source(GRAPH, ASTAR, ["cost", "admissible"], vary=True))
    report = cli("variants", "a.yaml", "-n", 4, "-o", "v").out
    costs = {answers["cost"] for answers in answers_of(Path("v").glob("*.yaml"))}
    assert f"q, cost: {len(costs)} different answers" in report
    assert "q, admissible: 1 answer for all" in report


@pytest.fixture
def write_variants(cli):
    """Writes so many variants of one sheet to the folder v."""
    Path("a.yaml").write_text(source(TREE, None, "utilities", vary=True))
    return lambda number: cli("variants", "a.yaml", "-n", number, "--seed", 1, "-o", "v")


def test_more_can_be_added_to_a_folder(write_variants):
    assert write_variants(2).status == 0
    assert write_variants(3).status == 0


def test_nothing_is_written_over_or_beside_an_edited_variant(write_variants):
    write_variants(3)
    Path("v/a-02.yaml").write_text("mine")
    assert "edited by hand" in write_variants(4).err
    names = sorted(path.name for path in Path("v").glob("*.yaml"))
    assert names == ["a-01.yaml", "a-02.yaml", "a-03.yaml"]
