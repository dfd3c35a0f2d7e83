"""What a problem says once, and what a part adds."""

from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure, Room, Table
from tests.helpers import document, source, words

NIM = {"kind": "nim", "piles": [2, 2]}
TREE = {"kind": "game-tree", "tree": [[3, 5], [2, 9]]}
CSP = {"kind": "csp", "variables": {"Maths": [1, 2], "Art": [1, 2]}, "constraints": ["Maths < Art"]}


def blocks(text, kind, composer=KeyComposer):
    return [block for block in document(text, composer).blocks if isinstance(block, kind)]


def test_a_shared_limit_is_stated_once_and_undone_where_it_does_not_hold():
    limited = {"solve": {"algorithm": "minimax", "depth": 2}, "ask": "value"}
    unlimited = {"solve": {"algorithm": "minimax"}, "ask": "value"}
    text = words(source(NIM, parts=[limited, limited, unlimited]))
    assert text.count("looks 2 moves ahead") == 1
    assert text.count("Unlike above, the search has no depth limit") == 1
    assert "depth limit" not in words(source(NIM, parts=[unlimited, unlimited]))


def test_brief_working_keeps_the_answer_and_drops_its_table():
    full, brief = (
        source(NIM, {"algorithm": "alpha-beta"}, "pruned", working=w) for w in ("full", "brief")
    )
    assert blocks(full, Table) and not blocks(brief, Table)
    assert "Alpha-beta prunes" in words(brief)


def test_each_part_that_marks_a_tree_gets_a_copy_of_its_own():
    parts = [{"ask": "values"}, {"ask": "value"}, {"ask": "pruned"}]
    text = source(TREE, {"algorithm": "alpha-beta"}, parts=parts)
    assert len(blocks(text, Figure, WorksheetComposer)) == 2


def test_a_hidden_instance_is_on_the_key_alone():
    text = source(CSP, parts=[{"text": "Formulate it.", "hide-given": True}, {"ask": "solution"}])
    assert "Maths < Art" in words(text)
    assert "As formulated above" in words(text)
    assert "Maths" not in words(text, WorksheetComposer)
    assert len(blocks(text, Room, WorksheetComposer)) == 2
