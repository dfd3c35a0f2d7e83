"""A file that a kind reads."""

import pytest

from generator.core.errors import SheetError
from generator.core.limits import Limits
from generator.reading.attachments import named_in
from generator.spec.loader import load

SHEET = "problems:\n- given: {kind: bayes-net, file: %s}\n  ask: parameters\n"
NET = """network coin { }
variable Coin { type discrete [ 2 ] { heads, tails }; }
probability ( Coin ) { table %s; }
"""


def loaded(folder, name):
    sheet = folder / "sheet.yaml"
    sheet.write_text(SHEET % name)
    return load(sheet.read_bytes(), str(sheet), Limits())


def test_builds_and_watch_know_of_it_and_its_contents_tell_instances_apart(tmp_path):
    found = []
    for chances in ("0.5, 0.5", "0.1, 0.9"):
        (tmp_path / "coin.bif").write_text(NET % chances)
        sheet = loaded(tmp_path, "coin.bif")
        assert sheet.attachments == {"coin.bif": (tmp_path / "coin.bif").read_bytes()}
        found.append(sheet.problems[0].case.problem.files())
    assert found[0] != found[1]
    assert named_in(tmp_path / "sheet.yaml") == [tmp_path / "coin.bif"]


@pytest.mark.parametrize(("name", "words"), [("no.bif", "no file"), ("../coin.bif", "not within")])
def test_one_that_cannot_be_read_is_one_mistake(tmp_path, name, words):
    with pytest.raises(SheetError) as caught:
        loaded(tmp_path, name)
    (found,) = caught.value.mistakes
    assert found.place.line == 2
    assert words in found.message
