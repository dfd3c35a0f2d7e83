"""From a file's bytes to its text."""

import pytest

from tests.helpers import mistakes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_control_character_is_reported_on_its_own_line(encoding):
    text = "title: ≠≤≥≠≤≥≠≤≥\ncourse: AI\nauthor: \x01\n"
    (found,) = mistakes(text.encode(encoding))
    assert (found.place.line, "U+0001" in found.message) == (3, True)
