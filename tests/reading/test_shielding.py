"""The signs that YAML would take as its own."""

import pytest

from tests.helpers import instance


@pytest.mark.parametrize("picture", ["S . # / # . G", "\n- S . #\n- # . G", "|\n  S   #\n  #   G"])
def test_a_wall_after_a_space_is_no_comment(picture):
    assert instance(f"kind: grid\npicture: {picture}").picture_ == (tuple("S.#"), tuple("#.G"))
