"""Multiple choice, true or false, and short answers."""

import json
from pathlib import Path

import pytest

from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Choices, Room
from tests.helpers import document, mistakes, read, words

SEARCHES = "choices: [Breadth-first search, Hill climbing, A* with h = 0]"
WITH_COMMAS = "choices: ['S, A, G', 'S, B, G', 'S and G', None]"
NODES = "choices: [B, C, A]"


def sheet(*lines):
    return "problems:\n- id: q\n  text: Which?\n" + "".join(f"  {line}\n" for line in lines)


def choices(text, composer):
    (found,) = [block for block in document(text, composer).blocks if isinstance(block, Choices)]
    return found


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ((SEARCHES, "correct: Hill climbing"), "Hill climbing"),
        ((SEARCHES, "correct: hill-climbing"), "Hill climbing"),
        ((SEARCHES, "correct: B"), "Hill climbing"),
        ((SEARCHES, "correct: [Hill climbing]"), ["Hill climbing"]),
        ((SEARCHES, "correct: C and A"), ["Breadth-first search", "A* with h = 0"]),
        ((SEARCHES, "correct: []"), []),
        ((SEARCHES, "correct: none"), []),
        ((WITH_COMMAS, "correct: S, B, G"), "S, B, G"),
        ((WITH_COMMAS, "correct: none"), "None"),
        ((NODES, "correct: A"), "A"),
        (("choices: BFS, DFS", "correct: DFS"), "DFS"),
        (("choices: {A: BFS, B: DFS}", "correct: B"), "DFS"),
        (("choices:", "- a) BFS", "- b) DFS", "correct: b"), "DFS"),
        (("choices: |", "  One, or two", "  Three", "correct: A"), "One, or two"),
        (("choices:", "- Node #1", "- Node #2", "correct: Node #2"), "Node #2"),
        (("choices: [$O(b^d)$, $O(bd)$]", "correct: O(b^d)"), "$O(b^d)$"),
        (("correct: False",), False),
        (("correct: yes",), True),
        (("correct: 12",), 12),
        (("correct: 0.25",), "1/4"),
        (("correct: queue",), "queue"),
    ],
)
def test_the_answer_as_typed(lines, expected):
    assert read(sheet(*lines)).answers() == {"q": {"correct": expected}}


@pytest.mark.parametrize(
    ("lines", "line", "words_of_it"),
    [
        ((SEARCHES,), 4, "add `correct`"),
        ((SEARCHES, "correct: Hill clmbing"), 5, "did you mean `Hill climbing`"),
        ((SEARCHES, "correct: D"), 5, "none of the options"),
        ((SEARCHES, "correct: 2"), 5, "none of the options"),
        ((SEARCHES, "correct:"), 5, "missing"),
        (("choices: [one]", "correct: one"), 4, "from 2 to 26"),
        (("choices: [x, y, x]", "correct: y"), 4, "twice"),
        (("correct: [S, A]",), 4, "add `choices`"),
    ],
)
def test_a_mistake_is_located(lines, line, words_of_it):
    (found,) = mistakes(sheet(*lines))
    assert found.place.line == line
    assert words_of_it in found.message


def test_the_key_ticks_what_the_worksheet_leaves_blank():
    text = sheet(SEARCHES, "correct: [A, C]", "answer: SECRET")
    ticked, blank = (choices(text, composer) for composer in (KeyComposer, WorksheetComposer))
    assert (ticked.labels, ticked.ticked) == (("A.", "B.", "C."), {0, 2})
    assert blank == ticked._replace(ticked=frozenset())
    assert choices(sheet("correct: false"), KeyComposer).ticked == {1}


def test_a_worksheet_is_the_same_whatever_is_correct():
    for lines in (
        [(SEARCHES, "correct: B"), (SEARCHES, "correct: [A, C]")],
        [("correct: 7",), ("correct: stack",)],
    ):
        first, second = (document(sheet(*each), WorksheetComposer) for each in lines)
        assert first == second
    assert isinstance(first.blocks[-1], Room)
    assert "stack" in words(sheet("correct: stack"))


def test_options_that_are_letters_get_no_other_letters():
    assert choices(sheet(NODES, "correct: A"), KeyComposer).labels == ("", "", "")


@pytest.mark.parametrize(
    ("lines", "right", "wrong", "unreadable"),
    [
        (
            (SEARCHES, "correct: [A, C]"),
            ["A, C", "c and a", "[C, A]", "(a), (c)", "A* with h=0; breadth first search"],
            ["A", "A, B, C", "none", "Hill climbing"],
            ["A or C", "D", "the first", "AC"],
        ),
        (
            (SEARCHES, "correct: B"),
            ["b", "B.", "B. Hill climbing", "b) hill climbing", "option B", "B, because it sticks"],
            ["A", "A, B"],
            ["B. Breadth-first search", "not B"],
        ),
        (
            (WITH_COMMAS, "correct: B"),
            ["S, B, G", "[S, B, G]", "S,B,G"],
            ["S and G", "none"],
            ["S"],
        ),
        ((NODES, "correct: A"), ["A", "a"], ["B", "C"], ["D"]),
        (
            ("correct: false",),
            ["false", "F", "No.", "False, it can loop"],
            ["true", "T"],
            ["maybe"],
        ),
        (("correct: 1/3",), ["1/3", "0.33", "2/6"], ["0.3", "3"], ["some"]),
        (("correct: Breadth-first",), ["breadth first", "BREADTH-FIRST."], ["depth-first"], []),
        (("correct: A*",), ["a*", "A *"], ["IDS"], ["A"]),
        (("correct: b-1",), ["b − 1"], ["b+1"], ["b 1"]),
    ],
)
def test_check_marks_it(cli, lines, right, wrong, unreadable):
    Path("a.yaml").write_text(sheet(*lines), encoding="utf-8")

    def verdict(typed):
        Path("mine.yaml").write_text(f"q:\n  correct: {typed}\n", encoding="utf-8")
        report = json.loads(cli("check", "a.yaml", "mine.yaml", "--json").out)
        return report["parts"]["q"]["correct"]["verdict"]

    expected = dict.fromkeys(right, "right") | dict.fromkeys(wrong, "wrong")
    expected |= dict.fromkeys(unreadable, "unreadable")
    assert {typed: verdict(typed) for typed in expected} == expected


def test_it_shares_a_part_with_a_computed_answer():
    text = sheet("given: {kind: queens, n: 4}", "ask: solution-count", "correct: true")
    assert read(text).answers() == {"q": {"correct": True, "solution-count": 2}}


def test_variants_refuse_an_answer_that_they_may_make_untrue(cli):
    lines = ["vary: true", "given: {kind: game-tree, tree: [[3, 5], [2, 9]]}", "correct: true"]
    lines += ["solve: {algorithm: minimax}", "ask: value"]
    Path("a.yaml").write_text(sheet(*lines), encoding="utf-8")
    assert "this `correct` may not be true" in cli("variants", "a.yaml", "-n", 2).err
    Path("a.yaml").write_text(sheet(*lines, "every-variant: true"), encoding="utf-8")
    assert cli("variants", "a.yaml", "-n", 2).status == 0
    assert read(Path("variants/a-02.yaml")).answers()["q"]["correct"] is True
