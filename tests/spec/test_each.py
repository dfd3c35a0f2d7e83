"""`each`: keys that the parts directly below a part share."""

import pytest

from tests.helpers import mistakes, read

ROADS = """\
problems:
- given:
    kind: graph
    start: S
    goal: G
    edges: [[S, A, 1], [A, G, 2], [S, G, 7]]
    directed: true
  solve: {algorithm: uniform-cost}
"""
EACH, FIRST_PART = 9, 11  # their lines


def sheet(each, *parts):
    return f"{ROADS}  each: {each}\n  parts:\n" + "".join(f"  - {part}\n" for part in parts)


def test_a_part_has_the_keys_unless_it_sets_its_own():
    loaded = read(sheet("{ask: cost, points: 2}", "{}", "{ask: path, marks: 5}"))
    assert loaded.answers() == {"1.1": {"cost": 3}, "1.2": {"path": ["S", "A", "G"]}}
    assert loaded.points == 7


def test_a_parts_own_key_replaces_it_whole():
    text = sheet("{ask: cost, given: {start: A}}", "{}", "{given: {goal: A}}")
    assert read(text).answers() == {"1.1": {"cost": 2}, "1.2": {"cost": 1}}


def test_it_reaches_one_level_and_an_each_inside_it_the_next():
    below = "{parts: [{text: Why?}]}"
    assert list(read(sheet("{ask: cost}", below)).answers()) == ["1.1"]
    assert list(read(sheet("{each: {ask: cost}}", below, "{text: So?}")).answers()) == ["1.1.1"]


def test_an_empty_list_takes_a_key_away():
    found = read(sheet("{ask: true-costs, of: A}", "{of: []}", "{ask: [], text: Why?}")).answers()
    assert found == {"1.1": {"true-costs": {"S": 3, "A": 2, "G": 0}}}


def test_an_of_that_another_ask_cannot_use_is_left_out():
    found = read(sheet("{ask: true-costs, of: A}", "{}", "{ask: cost}")).answers()
    assert found == {"1.1": {"true-costs": {"A": 2}}, "1.2": {"cost": 3}}


@pytest.mark.parametrize(
    ("each", "part", "line", "says"),
    [
        ("{ask: cost, id: x}", "{}", EACH, "cannot share `id`"),
        ("{ask: cost, label: x}", "{}", EACH, "cannot share `label`"),
        ("{parts: [{ask: cost}]}", "{}", EACH, "cannot share `parts`"),
        ("{aks: cost}", "{solve: {algorithm: bfs}}", EACH, "did you mean `ask`"),
        ("{ask: cots}", "{}", EACH, "did you mean `cost`"),
        ("{ask: cost, points: -1}", "{}", EACH, "negative"),
        ("cost", "{solve: {algorithm: bfs}}", EACH, "should be a mapping"),
        ("{ask: cost, of: A}", "{}", EACH, "cannot narrow `cost`"),
        ("{ask: true-costs, of: Z}", "{}", EACH, "for the part on line 11, there is no node `Z`"),
        ("{of: Z}", "{ask: true-costs}", EACH, "there is no node `Z`"),
        ("{ask: limits}", "{}", EACH, "for the part on line 11, `limits` needs"),
        ("{ask: cost}", "{of: A}", FIRST_PART, "cannot narrow `cost`"),
        ("{ask: cost}", "{ask: []}", FIRST_PART, "this part is empty"),
        ("{points: 1}", "{ask: cost, each: {points: 1}}", FIRST_PART, "there are none"),
    ],
)
def test_a_mistake_is_told_once_where_it_was_typed(each, part, line, says):
    (found,) = mistakes(sheet(each, part))
    assert found.place.line == line
    assert says in found.message
