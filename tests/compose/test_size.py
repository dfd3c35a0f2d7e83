"""A sheet as a whole has a limit, as each of its parts has."""

import json

import pytest

from generator.compose.key import KeyComposer
from generator.core.errors import SheetError
from tests.helpers import read

TABLE = {"given": {"kind": "logic", "kb": [f"P{n}" for n in range(12)]}, "ask": "truth-table"}
SHEET = json.dumps({"problems": [TABLE] * 19})


def test_the_part_that_passes_the_limit_of_the_sheet_is_named():
    with pytest.raises(SheetError, match=r"part 19 is too large.*split the sheet"):
        KeyComposer(read(SHEET)).document()


def test_max_tree_raises_it():
    assert KeyComposer(read(SHEET, tree=21_000)).document().blocks
