import re

import pytest

from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure, Paragraph, Room, Table
from generator.document.figures import Boards, Graph, RegionMap, TreeNode
from generator.topics import all_topics
from tests.backends.documents import tex_of
from tests.helpers import HOMEWORKS, SHIPPED, document, read, source, words
from tests.instances import LOSSY


def worksheet(text):
    return document(text, WorksheetComposer)


def first_row_if_blank(block):
    """A blank table's other rows are room."""
    is_blank = isinstance(block, Table) and block.role == "blank"
    return block._replace(rows=block.rows[:1]) if is_blank else block


def rooms(text):
    return [block.height for block in worksheet(text).blocks if isinstance(block, Room)]


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_no_answer_is_on_a_worksheet(sheet):
    blocks, problems = (
        worksheet(sheet).blocks,
        {part.case.problem for part in read(sheet).walk() if part.case},
    )
    given = [block for problem in problems for block in problem.describe()]
    questions = [question for part in read(sheet).walk() for question in part.questions()]
    starts = [start for ask, case in questions if (start := ask.room(case).given)]
    given += starts
    shown = [start.picture for start in starts if isinstance(start, Figure)]
    blocks = [b for b in blocks if not (isinstance(b, Figure) and b.picture in shown)]
    assert not [
        b
        for b in blocks
        if isinstance(b, Paragraph) and b.role in ("answer", "explanation", "note")
    ]
    for table in (block for block in blocks if isinstance(block, Table)):
        if table.role == "blank":
            assert not any(row[-1] for row in table.rows[1:])
        else:
            assert table in given or table.role == "shared"
    fixed = {name for problem in problems for name in getattr(problem, "assigned", ())}
    for picture in (block.picture for block in blocks if isinstance(block, Figure)):
        if isinstance(picture, TreeNode):
            for node, _ in picture.walk():
                assert not (node.circled or node.pruned or node.heavy or node.bar or node.chosen)
                assert not any(re.search(r"[\d∞]", row) for row in node.rows)
                assert not node.children or not any(re.search(r"\d", line) for line in node.lines)
        elif isinstance(picture, RegionMap):
            assert {name for name, _ in picture.coloring} <= fixed
        elif isinstance(picture, Graph):
            assert not any(v.heavy for v in picture.vertices)
        elif isinstance(picture, Boards):
            assert not picture.moves and not any(
                b.path or "Q" in sum(b.rows, ()) for b in picture.boards
            )
    text = words(sheet, WorksheetComposer)
    answers = [
        str(b.text)
        for b in document(sheet, KeyComposer).blocks
        if isinstance(b, Paragraph) and b.role == "answer"
    ]
    assert answers and not any(answer in text for answer in answers)


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_the_files_stay_the_same_whatever_the_answers_are(sheet, monkeypatch):
    """With every answer replaced by nonsense, only the amount of room may change."""

    unsolved = [read(sheet), read(sheet)]  # to read `of` takes the real answer's names

    def files():
        page = WorksheetComposer(unsolved.pop()).document()
        blocks = [first_row_if_blank(b) for b in page.blocks if not isinstance(b, Room)]
        return tex_of(page._replace(blocks=blocks))

    honest = files()
    for ask in (ask for topic in all_topics() for ask in topic.all_asks):
        monkeypatch.setattr(ask, "value", lambda case: ["nonsense"])
        monkeypatch.setattr(ask, "explain", None)
    assert files() == honest


def test_questions_points_and_blank_figures_are_there():
    page = worksheet(HOMEWORKS[0])
    assert page.points == "100 points"
    assert sum(isinstance(b, Figure) and isinstance(b.picture, RegionMap) for b in page.blocks) == 3
    assert "Equality prunes" in words(HOMEWORKS[0], WorksheetComposer)


def test_an_authors_answer_and_note_stay_off():
    text = source(
        {"kind": "queens", "n": 4}, None, "solution-count", answer="SECRET", note="SECRET"
    )
    assert "SECRET" not in tex_of(worksheet(text))


def test_the_constraint_graph_is_withheld_when_it_is_asked_for():
    given = {"kind": "map", "colors": ["a", "b"], "borders": [["X", "Y"]]}
    assert any(
        isinstance(block, Figure) for block in worksheet(source(given, None, "solution")).blocks
    )
    assert not any(
        isinstance(block, Figure)
        for block in worksheet(source(given, None, ["solution", "constraint-graph"])).blocks
    )


def test_room_grows_with_the_answer_or_is_set():
    small, large = (
        rooms(source({"kind": "nim", "piles": piles}, None, "tree")) for piles in ([2], [2, 2])
    )
    assert small < large
    assert rooms(source({"kind": "nim", "piles": [2]}, None, "tree", room="2 in")) == [144]


def test_blank_tables_with_the_same_rows_are_one():
    text = source(LOSSY, {"algorithm": "astar"}, ["frontier", "closed"])
    tables = [block for block in worksheet(text).blocks if getattr(block, "role", "") == "blank"]
    assert [len(table.header) for table in tables] == [4]


def test_a_question_asks_for_no_explanation_that_earns_nothing():
    given = "{kind: graph, start: S, goal: G, edges: [[S, G, 1]], heuristic: {S: 1, G: 0}}"
    part = f"problems:\n  - {{given: {given}, ask: admissible, points: 2, explanation: POINTS}}"
    assert "Explain." in words(part.replace("POINTS", "1"), WorksheetComposer)
    assert "Explain." not in words(part.replace("POINTS", "0"), WorksheetComposer)


def test_an_essay_that_is_worth_more_gets_more_room():
    def height(points):
        sheet = f"problems: [{{text: Discuss., answer: Anything., points: {points}}}]"
        blocks = document(sheet, WorksheetComposer).blocks
        return sum(block.height for block in blocks if isinstance(block, Room))

    assert height(1) == height(5) < height(12) < height(15) == height(100)


def test_a_problem_tabulates_its_updates_once():
    sheet = """problems:
      - given: {kind: episodes, episodes: [[[A, go, B, 1], [B, go, C, 2]]]}
        solve: {algorithm: q-learning, rate: 0.5}
        parts: [{ask: updates}, {ask: q-values}]"""
    assert words(sheet).count("New value") == 1


def test_ac3_always_says_when_it_stops_and_gives_its_queue_only_if_that_matters():
    def conventions(domain):
        given = {"kind": "csp", "variables": {"A": domain, "B": [1, 2]}, "constraints": ["A < B"]}
        blocks = document(source(given, {"algorithm": "ac3"}, "domains"), WorksheetComposer).blocks
        return [each.text for each in blocks if getattr(each, "role", "") == "conventions"]

    (filled,), (emptied,) = conventions([1, 2]), conventions([2, 3])
    assert filled == "AC-3 stops if a domain runs empty."
    assert filled in emptied and "queue" in emptied
