import shutil
from pathlib import Path

from tests.classroom.gradebook.helpers import RIGHT, SHEET, column, feedback, totals, type_in, write


def states_during(run, monkeypatch):
    """A copy of the folder after each file is replaced, as a kill at that moment would leave it."""
    copies, replace = [], Path.replace

    def copying(path, target):
        replace(path, target)
        copies.append(shutil.copytree("marks", f"states/{len(list(Path().glob('states/*')))}"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying)
        run()
    return copies


def restore(state):
    shutil.rmtree("marks")
    shutil.copytree(state, "marks")


def test_the_run_after_a_kill_at_any_moment_blames_nobody_and_loses_nothing(marked, monkeypatch):
    type_in(0, "essay by hand", "2")
    type_in(0, "points", "0.5", "marks/review.csv")
    write("in/alan.yaml", f"id: 13\n{RIGHT}")
    write("week3.yaml", SHEET.replace("points: 6", "points: 8"))
    states = states_during(marked, monkeypatch)
    assert len(states) > 5
    write("week3.yaml", SHEET.replace("points: 6", "points: 10"))
    restore(states[-2])
    states += states_during(marked, monkeypatch)  # and killed again
    write("week3.yaml", SHEET.replace("points: 6", "points: 12"))
    for state in states:
        restore(state)
        type_in(1, "essay by hand", "1")
        assert marked().err == ""
        assert (totals(), column("essay by hand")) == (["15", "13.5", "13"], ["2", "1", ""])
        assert feedback("Ada-Lovelace-007").endswith("Total: 15 of 16\n")
        assert not [*Path("marks").rglob("*.yours.*"), *Path("marks").glob("*.next.*")]
