"""Telling a column that only names the rows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.core.words import fold, vocabulary

_NAMES_OF_IDS = vocabulary(
    "# id no no. nr nr. num index idx row example sample instance point item record case obs "
    "observation name"
)
_ENDS_IN_ID = r".*(?:[-_ ](?i:id|no\.?)|[a-z](?:ID|Id))"
_LIKE_A_VARIABLE = r"[^\W\d_]_?[\d₀-₉]*"
_FEWEST_THAT_COUNT = 5


def all_differ(values: Sequence[str]) -> bool:
    return len(set(values)) == len(values) > 1


def is_called_id(name: str) -> bool:
    return fold(name) == "id" or bool(re.fullmatch(_ENDS_IN_ID, name))


def counts_rows(values: Sequence[str]) -> bool:
    """As 1, 2, 3 do, or P0, P1, P2."""
    digits = [re.sub(r"^[^\W\d_]*0*(?=\d)", "", value) for value in values]
    counted = [str(number) for number in range(len(values) + 1)]
    return len(values) > 2 and digits in (counted[1:], counted[:-1])


def is_id_among_numbers(name: str, values: Sequence[str], attributes: int) -> bool:
    """Measurements often all differ, and one of two may even run 1, 2, 3, so it takes more."""
    if fold(name) in _NAMES_OF_IDS:
        return all_differ(values)
    is_long = len(values) >= _FEWEST_THAT_COUNT and attributes > 2
    return is_long and counts_rows(values) and not re.fullmatch(_LIKE_A_VARIABLE, name)
