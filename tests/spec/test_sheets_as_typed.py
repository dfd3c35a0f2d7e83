import json

import pytest

from tests.helpers import answer, document, read, source, words

NIM = """title: Übung
problems:
  - id: q
    given:
      kind: nim
      piles: [2, 2]
    solve: {algorithm: minimax}
    ask: value
"""


def one(given, solve, ask):
    return read(
        f"problems:\n- id: q\n  given: {given}\n  solve: {solve}\n  ask: {ask}\n"
    ).answers()["q"][ask]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    sheet = read(NIM.replace("\n", line_end).encode(encoding))
    assert (sheet.keys.title, sheet.answers()) == ("Übung", {"q": {"value": -1}})


def test_names_stay_as_typed():
    found = one(
        (
            "{kind: map, colors: [no, 1.0], regions: [NO, ON, null, 010, 1:30, ~], "
            "borders: [[NO, ON]]}"
        ),
        "{algorithm: backtracking}",
        "solution",
    )
    assert found == {"NO": "no", "ON": "1.0", "null": "no", "010": "no", "1:30": "no", "~": "no"}


def test_numbers_are_exact():
    assert one(
        "{kind: game-tree, tree: [0.1, 3/10, +3, −2, 8.0, .inf, -∞, 010]}", "{}", "utilities"
    ) == [
        "1/10",
        "3/10",
        3,
        -2,
        8,
        "inf",
        "-inf",
        10,
    ]


@pytest.mark.parametrize(
    "board",
    [
        "1 4 2\n3 _ 5\n6 7 8\n",
        "142\n3_5\n678",
        "142/305/678",
        "1,4,2 / 3,0,5 / 6,7,8",
        "1423_5678",
        142305678,
        "1 4 2 3 0 5 6 7 8",
        [[1, 4, 2], [3, 0, 5], [6, 7, 8]],
        [1, 4, 2, 3, "_", 5, 6, 7, 8],
        ["142", "3_5", "678"],
        ["1 4 2", "3 _ 5", "6 7 8"],
    ],
)
def test_boards(board):
    given = {"kind": "sliding-puzzle", "start": board, "goal": "012345678"}
    assert answer(given, {"algorithm": "bfs"}, "path") == [
        "142/3_5/678",
        "1_2/345/678",
        "_12/345/678",
    ]


def test_a_map_of_one_column_of_long_names_is_not_split_into_letters():
    given = {"kind": "map", "colors": ["a", "b"], "picture": [["WA"], ["NT"]]}
    assert answer(given, None, "constraint-graph") == [["NT", "WA"]]


def test_spellings():
    given = "{KIND: Map, Colours: [Grey, red], picture: 1 2, assigned: {1: gray}}"
    assert one(
        given,
        "{Algorithm: BACKTRACKING, variable_order: MRV, inference: Forward Checking}",
        "solution",
    ) == {
        "1": "Grey",
        "2": "red",
    }
    for name in ("A*", "UCS", "Breadth First", "depth_first", "IDS"):
        assert (
            one(
                "{kind: grid, picture: S.G, heuristic: Manhattan}", f"{{algorithm: {name}}}", "cost"
            )
            == 2
        )


def test_calls_survive_the_commas_of_flow_style():
    given = (
        "{kind: csp, variables: {A: 1..2, B: 1..2, C: 1..3}, "
        "constraints: [alldiff(A, B, C), max(A, 1) < B]}"
    )
    assert one(given, "{}", "solutions") == [{"A": 1, "B": 2, "C": 3}]
    assert (
        one(
            (
                "{kind: rules, start: {k: 0}, goal: k == 3, "
                "actions: [{name: up, set: {k: min(3, k + 2)}}]}"
            ),
            "{algorithm: bfs}",
            "cost",
        )
        == 2
    )


def test_anchors_and_merge_keys():
    text = NIM.replace("given:", "given: &game") + (
        "  - {id: r, given: {<<: *game, Piles: [2, 1, 1]}, "
        "solve: {algorithm: minimax}, ask: value}\n"
    )
    assert read(text).answers() == {"q": {"value": -1}, "r": {"value": 1}}


def test_inheritance_and_positions():
    parts = [
        {"given": {"piles": [4]}, "ask": "value"},
        {"parts": [{"given": {"kind": "nim", "piles": [4]}, "ask": "value"}]},
        {"given": {"kind": "queens", "n": 4}, "ask": "solution-count"},
    ]
    problem = {
        "given": {"kind": "nim", "max-take": 3, "last-stick": "wins"},
        "solve": {"algorithm": "minimax"},
        "parts": parts,
    }
    expected = {"1.1": {"value": -1}, "1.2.1": {"value": 1}, "1.3": {"solution-count": 2}}
    assert read(json.dumps({"problems": [problem]})).answers() == expected


def test_a_part_with_another_method_restates_the_conventions():
    parts = [{"ask": "order"}, {"solve": {"algorithm": "dfs"}, "ask": "order"}]
    problem = {
        "given": {"kind": "grid", "picture": "S.G"},
        "solve": {"algorithm": "bfs", "expansions": 1},
        "parts": parts,
    }
    text = words(json.dumps({"problems": [problem]}))
    assert (text.count("at most 1 expansion"), text.count("The search runs until")) == (1, 2)


@pytest.mark.parametrize("style", ["|", ">", ""])
def test_blank_lines_make_paragraphs_and_prices_stay_prices(style):
    text = (
        f"problems:\n- text: {style}\n    It costs $5 or\n"
        f"    $6, and $x^2$ is maths.\n\n    Next.\n"
    )
    first, second = document(text).blocks[0].question.paragraphs
    assert (first[0], first[2], second) == ("It costs $5 or $6, and ", " is maths.", ("Next.",))


def test_a_variable_may_be_called_or():
    given = "{kind: csp, variables: {OR: 1..2, WA: 1..2}, constraints: [OR != WA AND NOT OR == 1]}"
    assert one(given, "{}", "solutions") == [{"OR": 2, "WA": 1}]


def test_a_name_line_may_be_left_blank():
    assert read("author:\n" + NIM).keys.author == ""


def test_what_a_part_withdraws_is_said_again():
    given = {"kind": "csp", "variables": {"A": [1, 2]}, "assigned": {"A": 1}}
    text = words(source(given, parts=[{"given": {"assigned": {}}, "ask": "solutions"}]))
    assert (text.count("There are no constraints"), text.count("Fixed from the start")) == (2, 1)
