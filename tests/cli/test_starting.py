"""The commands new and schema."""

from pathlib import Path

import pytest

from generator.topics import kind_names


@pytest.mark.parametrize("kind", kind_names())
def test_new_lists_the_kind(cli, kind):
    assert kind in cli("new").out


@pytest.mark.parametrize("kind", kind_names())
def test_new_writes_a_starter_that_solves(cli, kind):
    assert cli("new", kind).status == 0
    assert cli("solve", f"{kind}.yaml").status == 0


@pytest.mark.parametrize("kind", kind_names())
def test_a_starter_points_to_the_schema_beside_it(cli, kind):
    cli("new", kind)
    assert "$schema=answersheet.schema.json" in Path(f"{kind}.yaml").read_text(encoding="utf-8")
    assert Path("answersheet.schema.json").read_text() == cli("schema").out


@pytest.mark.parametrize("kind", kind_names())
def test_new_overwrites_nothing(cli, kind):
    cli("new", kind)
    assert "already exists" in cli("new", kind).err
