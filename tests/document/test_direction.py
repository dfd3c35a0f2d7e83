"""The marks that leftward text is given."""

import pytest

from generator.core.words import code, strong
from generator.document.blocks import Heading
from generator.document.direction import directed, names_isolated, with_titles_isolated
from tests.backends.documents import document_of

SHOWN = str.maketrans("\u2067\u2069", "<>")


@pytest.mark.parametrize(
    "marked",
    [
        "<א> → <ב> → <ג>",
        "<תל אביב>, <באר-שבע> and <עיר 12>",
        "<א> <ב> <ג>",
        "<חיפה> [2 via <القاهرة>].",
        "<א1>=3; <علی\u200cرضا>",
        f"{strong('<אדום>')} {strong('<כחול>')}",
        "Arad → Sibiu",
    ],
)
def test_each_name_is_isolated_whole_and_once(marked: str) -> None:
    isolated = names_isolated(marked.replace("<", "").replace(">", ""))
    assert isolated.translate(SHOWN) == marked
    assert names_isolated(isolated) == isolated


@pytest.mark.parametrize(
    ("text", "leftward"),
    [
        ("שלום, עולם!", True),
        ("BFS מוצא את המסלול", True),
        (f"הריצו {code('for each node in the queue')}", True),
        ("חיפה is expanded first", False),
        ("The path is א → ב → ג → ד → ה", False),
        ("א → ב", False),
        ("Plain", False),
    ],
)
def test_a_paragraph_runs_as_its_running_text_does(text: str, leftward: bool) -> None:
    assert directed((text,)).leftward == leftward


def test_a_title_is_isolated_whole_and_not_name_by_name() -> None:
    title = "חיפוש, משחקים ואילוצים!"
    document = document_of(Heading(0, "1", title, "", ""))._replace(title=title, course="CS 188")
    isolated = with_titles_isolated(document)
    assert names_isolated(isolated.title).translate(SHOWN) == f"<{title}>"
    assert isolated.blocks == [Heading(0, "1", isolated.title, "", "")]
    assert isolated.course == "CS 188"
