"""Counting solutions."""

from tests.helpers import answer


def test_counting_falls_back_to_search_with_the_same_result():
    assert answer({"kind": "queens", "n": 8}, None, "solution-count", search=20_000) == 92


def test_a_long_chain_is_counted_without_listing():
    given = {"kind": "map", "colors": ["a", "b", "c"], "borders": [[i, i + 1] for i in range(59)]}
    assert answer(given, None, "solution-count") == 3 * 2**59
