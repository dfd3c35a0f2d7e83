import pytest

from generator.core.errors import SheetError
from tests.helpers import mistakes, read

NIM = "{kind: nim, piles: [2]}"
GRAPH = "{kind: graph, start: S, goal: G, edges: [[S, G, %s]]%s}"
RULES = "{kind: rules, start: {k: 2}, goal: k == 9, actions: [{name: a, set: {%s}%s}]}"


@pytest.mark.parametrize(
    ("given", "solve", "ask", "line", "says"),
    [
        (
            "{kind: nim, piles: [2], last-stik: wins}",
            "{algorithm: minimax}",
            "value",
            2,
            "did you mean `last-stick`?",
        ),
        (
            "{kind: nim, piles: [2], Piles: [3]}",
            "{algorithm: minimax}",
            "value",
            2,
            "appears twice",
        ),
        ("{kind: nym}", "{algorithm: minimax}", "value", 2, "did you mean `nim`?"),
        ("{piles: [2]}", "{algorithm: minimax}", "value", 2, "needs a `kind`"),
        ("{kind: nim}", "{algorithm: minimax}", "value", 2, "needs `piles`"),
        (NIM, "{algorithm: minimax, window: [0, 1]}", "value", 3, "does not use `window`"),
        (NIM, "{algorithm: astar}", "value", 3, "not a game algorithm"),
        (NIM, "{algorithm: alpha-beta, window: [1, 0]}", "value", 3, "below beta"),
        (NIM, "{algorithm: minimax}", "steps", 4, "cannot be asked of games"),
        (NIM, "{algorithm: minimax}", "pruned", 4, "algorithm: alpha-beta"),
        (
            "{kind: nim, piles: [2], removal: random}",
            "{algorithm: expectiminimax}",
            "value",
            4,
            "depth",
        ),
        (
            "{kind: game-tree, layers: chance, tree: [{p: .5, value: 1}, {p: .4, value: 2}]}",
            "{}",
            "tree",
            2,
            "0.9",
        ),
        (
            "{kind: game-tree, tree: [{p: 1, value: 1}]}",
            "{}",
            "tree",
            2,
            "only below a chance node",
        ),
        (
            "{kind: sliding-puzzle, start: 12/3_, goal: 12/4_}",
            "{algorithm: bfs}",
            "path",
            2,
            "same tiles",
        ),
        (GRAPH % ("-1", ""), "{algorithm: bfs}", "path", 2, "negative"),
        (GRAPH % ("1", ", heuristic: {G: 0}"), "{algorithm: astar}", "path", 2, "no value for `S`"),
        (
            GRAPH % ("1", ", heuristic: {S: 1, G: 0, S: 2}"),
            "{algorithm: astar}",
            "path",
            2,
            "appears twice",
        ),
        (GRAPH % ("1", ""), "{algorithm: astar}", "path", 4, "needs a heuristic"),
        (RULES % ("k: 1 / (k - 2)", ""), "{algorithm: bfs}", "path", 2, "divides by zero"),
        (RULES % ("k: k * k", ""), "{algorithm: bfs}", "path", 2, "limit of 60 digits"),
        (RULES % ("k: k - 1", ", cost: k"), "{algorithm: bfs}", "path", 2, "negative"),
        (RULES % ("j: 1", ""), "{algorithm: bfs}", "path", 2, "no variable `j`"),
        ("{kind: queens, n: 4, assigned: {Q1: 5}}", "{}", "solutions", 2, "cannot be `5`"),
        (
            "{kind: queens, n: 4}",
            "{algorithm: ac3, inference: fc}",
            "domains",
            3,
            "does not use `inference`",
        ),
        (
            "{kind: queens, n: 4}",
            "{algorithm: ac3, queue: [[Q1, Q9]]}",
            "domains",
            3,
            "no variable `Q9`",
        ),
        (
            "{kind: csp, variables: {A: [x, y]}, constraints: [A + 1 == 2]}",
            "{}",
            "solutions",
            2,
            "only compare",
        ),
        ("{kind: map, colors: [a], picture: 1 2 / 3}", "{}", "solutions", 2, "row 2 has 1 cell"),
        ("{kind: tic-tac-toe, board: XXX/X../...}", "{}", "tree", 2, "no game reaches"),
    ],
)
def test_each_mistake_has_its_line_and_cause(given, solve, ask, line, says):
    (found,) = mistakes(f"problems:\n- given: {given}\n  solve: {solve}\n  ask: {ask}\n")
    assert (found.place.line, says in found.message) == (line, True), found.message


def test_all_mistakes_come_in_one_run_with_their_lines():
    text = """titel: x
problems:
- id: a
  given: {kind: nim, piles: [two, -1]}
  solve: {algorithm: minmax}
  ask: valeu
- id: a
  text: $\\input{x}$
"""
    with pytest.raises(SheetError) as caught:
        read(text)
    assert [found.place.line for found in caught.value.mistakes] == [1, 4, 4, 5, 6, 7, 8]
    assert str(caught.value).startswith(
        "sheet.yaml:1:1: `titel` is not a key of a sheet; did you mean `title`?\n"
        "    titel: x\n    ^"
    )


def test_a_wrong_value_counts_even_if_every_part_overrides_it():
    text = (
        "problems:\n- given: {kind: nim, piles: [x]}\n  parts: [{given: {piles: [1]}, ask: tree}]\n"
    )
    assert [found.place.line for found in mistakes(text)] == [2]


BOMB = "a: &a [x, x, x, x]\n" + "".join(
    f"{b}: &{b} [*{a}, *{a}, *{a}, *{a}]\n"
    for a, b in zip("abcdefghijkl", "bcdefghijklm", strict=True)
)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"# only a comment\n", "empty"),
        ("title: José".encode("latin-1"), "UTF-8"),
        ("title: x".encode("utf-16-le"), "UTF-8"),
        (b"problems:\n\t- ask: x\n", "tab"),
        (b"problems: [a\n", "close the bracket"),
        (b"a: 1\n---\nb: 2\n", "second document"),
        (b"a: &a [*a]\n", "stands for nothing"),
        (b"title: !!python/object/apply:os.getpid []\n", "tag"),
        (b'title: "\\alpha"\n', "single quotes"),
        (b"[" * 5000, "limit"),
        (BOMB.encode(), "limit"),
        (b"- a\n", "mapping"),
        ("title:\xa0x\nproblems:\n- text: y\n".encode(), "no-break space"),
        (b"```yaml\ntitle: x\n```\n", "pasted"),
    ],
)
def test_files_that_cannot_be_read(data, says):
    assert says in mistakes(data)[0].message


@pytest.mark.parametrize(
    "formula",
    [
        r"\input{f}",
        r"\pdfobj",
        r"\csname input\endcsname",
        r"^^5cinput",
        r"\write18{x}",
        r"\frac{1}",
        "x^a^b",
        "{x",
        r"\left(x",
        r"\begin{x}",
    ],
)
def test_maths_that_could_do_harm_or_fail_is_refused(formula):
    (found,) = mistakes(f"problems:\n- text: |\n    ${formula}$\n")
    assert "in the maths" in found.message


@pytest.mark.parametrize("style", ["", ">"])
def test_rows_that_yaml_joins_are_not_misread_as_one(style):
    text = (
        f"problems:\n- given:\n    kind: map\n    colors: [a]\n"
        f"    picture: {style}\n      1 2\n      3 3\n"
    )
    assert "write `|`" in mistakes(text)[0].message


def test_a_flood_of_mistakes_is_cut_short():
    assert len(mistakes("".join(f"key{i}: 1\n" for i in range(5000)))) == 101


def test_fractions_cannot_grow_without_end():
    given = (
        "{kind: rules, start: {k: 1}, goal: k < 0, "
        "actions: [{name: a, set: {k: k + 1}, cost: 1 / k}]}"
    )
    (found,) = mistakes(f"problems:\n- given: {given}\n  solve: {{algorithm: ucs}}\n  ask: cost\n")
    assert "200 digits" in found.message
