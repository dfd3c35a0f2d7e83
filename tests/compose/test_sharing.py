"""Working that a problem has printed is pointed to, and not printed again."""

from generator.compose.sharing import SharedWorking
from generator.document.blocks import Paragraph, Table
from tests.helpers import document, read, source

TREE = {"kind": "game-tree", "tree": [[3, 5], [2, 9]]}
ASKED = {"ask": "value"}
STEPS = Table(("Step", "Node"), (("1", "A"),), "rl")
COSTS = Table(("Step", "Cost"), (("1", "4"),), "rr")


def said(text, label=""):
    return Paragraph(text, "step" if label else "explanation", label)


def printed(*workings, parts=None):
    """Of each part that asks, its tables and sentences. A table of answers is not among them."""
    text = source(TREE, {"algorithm": "minimax"}, parts=parts or [ASKED] * len(workings))
    problem = read(text).problems[0]
    shared, gaps = SharedWorking(problem), []
    for part, blocks in zip((p for p in problem.walk() if p.asks), workings, strict=True):
        shared.begin(part, [block for block in blocks if block.role == "answer"])
        gaps.append([shared.gap_for(block) for block in blocks if block.role != "answer"])
    shared.drop_repeats()
    return [[plain(block) for gap in own for block in gap.blocks] for own in gaps]


def plain(block):
    return block if isinstance(block, Table) else block.text.replace("\xa0", " ")


def test_the_same_working_is_printed_by_the_first_part_alone():
    working = [said("It goes so."), STEPS]
    first, second, third = printed(working, working, working)
    assert first == ["It goes so.", STEPS]
    assert second == third == ["The working is in part (a)."]


def test_a_table_takes_an_equal_lead_along_and_leaves_another():
    _, same, other = printed(
        [said("One."), said("Lead."), STEPS],
        [said("Two."), said("Lead."), STEPS],
        [said("Three."), STEPS],
    )
    assert same == ["Two.", "See the table in part (a)."]
    assert other == ["Three.", "See the table in part (a)."]


def test_one_of_several_tables_is_named_by_a_heading_of_its_own():
    assert printed([STEPS, COSTS], [said("So."), COSTS])[1][1] == (
        "See the table with “Cost” in part (a)."
    )


def test_working_points_on_to_the_part_whose_answer_the_table_is():
    first, _ = printed([STEPS], [STEPS._replace(role="answer")])
    assert first == ["See the table in the answer to part (b)."]


def test_a_table_with_other_marked_rows_is_another_table():
    marked = STEPS._replace(marked=frozenset({0}))
    assert printed([STEPS], [marked]) == [[STEPS], [marked]]


def test_working_may_go_on_from_that_of_an_earlier_part():
    assert printed([STEPS], [STEPS, said("So.")])[1] == [
        "The working goes on from part (a).",
        "So.",
    ]


def test_nothing_goes_on_from_a_remark():
    remark = said("word " * 30)
    assert printed([remark], [remark, said("So.")])[1] == [remark.text, "So."]


def test_an_answer_that_is_a_table_only_builds_on_the_working_of_another_part():
    _, second = printed([STEPS], [COSTS._replace(role="answer"), STEPS])
    assert second == ["This builds on the working in part (a)."]


def test_an_argument_keeps_its_first_steps():
    steps = [said("word " * 30, "1."), said("Then.", "2.")]
    assert len(printed(steps, [*steps, said("Last.", "3.")])[1]) == 3


def test_a_short_sentence_is_said_again():
    assert printed([said("So.")], [said("So.")]) == [["So."], ["So."]]


def test_a_part_of_another_branch_is_named_with_the_part_above_it():
    parts = [{"parts": [ASKED, ASKED]}, ASKED]
    _, near, far = printed([STEPS], [STEPS], [STEPS], parts=parts)
    assert (near, far) == (["The working is in part (i)."], ["The working is in part (a)(i)."])


def test_a_key_has_the_table_of_one_run_once_and_an_answer_in_each_part():
    def roles(parts):
        text = source(TREE, {"algorithm": "alpha-beta"}, parts=[{"ask": "pruned"}] * parts)
        found = [b for b in document(text).blocks if isinstance(b, Table | Paragraph)]
        return [(type(block), block.role) for block in found]

    assert roles(2).count((Table, "plain")) == roles(1).count((Table, "plain")) > 0
    assert roles(2).count((Paragraph, "answer")) == 2


def test_each_answer_of_a_part_starts_a_line():
    text = source(TREE, {"algorithm": "alpha-beta"}, ["value", "pruned"])
    [answer] = [b for b in document(text).blocks if isinstance(b, Paragraph) and b.role == "answer"]
    assert len(answer.text.paragraphs) == 2
