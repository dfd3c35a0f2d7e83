import pytest

from tests.backends.documents import tex_of
from tests.classroom.helpers import ASTAR, GRAPH, OVERESTIMATE, variants
from tests.helpers import SHIPPED, document, read, source, words
from tests.instances import PUZZLE

each_varied_shipped_sheet = pytest.mark.parametrize(
    "sheet",
    [path for path in SHIPPED if "vary: true" in path.read_text(encoding="utf-8")],
    ids=lambda path: path.stem,
)


@each_varied_shipped_sheet
def test_a_variant_keeps_the_originals_asks_words_and_points(sheet):
    second = variants(sheet, 2)[1]
    for before, after in zip(read(sheet).walk(), read(second).walk(), strict=True):
        assert [ask.name for ask in before.asks] == [ask.name for ask in after.asks]
        assert bool(before.keys.of) == bool(after.keys.of)
        for key in ("title", "text", "note", "points"):
            assert before.keys.setting(key) == after.keys.setting(key)


@each_varied_shipped_sheet
def test_a_variants_number_is_in_its_title_and_its_running_head(sheet):
    second = variants(sheet, 2)[1]
    assert tex_of(document(second)).count("Variant 2") == 2


def test_a_part_with_its_own_heuristic_inherits_the_new_edges():
    parts = [
        {"solve": ASTAR, "ask": ["admissible", "cost"]},
        {"given": {"heuristic": OVERESTIMATE}, "ask": "admissible"},
    ]
    for text in variants(source(GRAPH, parts=parts, vary=True), 5):
        assert len({tuple(part.case.problem.arcs) for part in read(text).walk()}) == 1


def test_a_placeholder_shows_each_variants_own_instance():
    text = "From {start} to {goal}, in 2 or 3 steps; not {{start}}, {a} or $x_{start}$."
    ending = "in 2 or 3 steps; not {start}, {a} or $x_{start}$."
    original = source(PUZZLE, ASTAR, "path", text=text, vary=True)
    for sheet in (original, *variants(original, 2)):
        start = read(sheet).answers()["q"]["path"][0]
        assert f"From {start} to 123/8_4/765, {ending}" in words(sheet)
