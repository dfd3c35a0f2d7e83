import json
from collections import Counter

import pytest

from generator.classroom.variants import stock
from generator.core.errors import SheetError
from tests.classroom.helpers import MINIMAX, distinct, variants
from tests.helpers import read

# Each of the two parts has three best moves besides the original's, so there are nine variants.
TREE = {"kind": "game-tree", "tree": [[9, 8], [1, 2], [3, 4], [5, 6]]}
PROBLEM = {"given": TREE, "solve": MINIMAX, "ask": "best-move", "vary": True}
SHEET = json.dumps({"problems": [PROBLEM, PROBLEM]})


@pytest.fixture(autouse=True)
def short_hunts(monkeypatch):
    monkeypatch.setattr(stock, "_MOST_MISSES", 200)


def all_nine():
    return [read(variant).answers() for variant in variants(SHEET, 9)]


def test_no_two_variants_share_all_their_answers():
    assert distinct(all_nine()) == 9


def test_few_answers_are_spread_evenly():
    made = all_nine()
    for part in ("1", "2"):
        assert Counter(answers[part]["best-move"][0] for answers in made) == {2: 3, 3: 3, 4: 3}


def test_asking_for_more_than_there_are_is_refused():
    with pytest.raises(SheetError, match="only 9 fair variants with different answers"):
        variants(SHEET, 10)
