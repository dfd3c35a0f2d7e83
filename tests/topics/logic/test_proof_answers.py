"""Marking refutations as students write them."""

import json
from fractions import Fraction

import pytest

from generator.document.blocks import Table
from tests.helpers import answer, document, read, source
from tests.topics.samples import grade

GIVEN = {"kind": "logic", "kb": ["P | R", "P => Q", "R => Q"], "query": "Q"}
PREMISES = "1. P | R (KB); 2. ~P | Q (KB); 3. ~R | Q (KB); 4. ~Q (negated goal); "


def block(lines):
    return "|\n" + "".join(f"    {line.strip()}\n" for line in lines.split(";"))


def marked(typed, given=GIVEN):
    return grade(read(source(given, ask="proof")), "q", "proof", typed)


@pytest.mark.parametrize(
    "lines",
    [
        PREMISES + "5. R ∨ Q  (1, 2); 6. Q (3, 5); 7. □ (4, 6)",
        PREMISES + "5) {R, Q} from 1 and 2 on P; 6) {Q} from 3 and 5 on R; 7) {} from 4 and 6",
        PREMISES + "5. R v Q [1,2]; 6. Q [3,5]; 7. [] [4,6]",
        PREMISES + "5. Resolve 1 and 2 to get Q | R; 6. 3, 5: Q; 7. From 4 and 6: false",
        "P | R; ~P | Q; ~R | Q; ~Q; Q | R; Q; ⊥",
        "C1: P | R; C2: ~P | Q; C3: ~R | Q; C4: ~Q; C5: Q | R (C1, C2); C6: Q (C3, C5); C7: □",
        "| Line | Clause | From |; |---|---|---|; | 1 | P ∨ R | KB |; | 2 | ¬P ∨ Q | KB |;"
        "| 3 | ¬R ∨ Q | KB |; | 4 | ¬Q | goal |; | 5 | Q ∨ R | 1, 2 |; | 6 | Q | 3, 5 |; | 7 | □ |",
    ],
)
def test_a_valid_refutation_is_right_however_it_is_written(lines):
    assert marked(block(lines)).verdict == "right"


LINES = [*PREMISES.split("; ")[:-1], "5. R | Q (1, 2)", "6. Q (3, 5)", "7. {} (4, 6)"]


@pytest.mark.parametrize(
    "typed",
    [
        "; ".join(LINES),
        "".join(f"\n    - {line}" for line in LINES),
        "".join(f"\n    - {line.replace('.', ':')}" for line in LINES),
        "".join(f"\n    {line.replace('.', ':')}" for line in LINES),
        "".join(f"\n    {line}" for line in LINES),
    ],
)
def test_the_lines_may_be_in_a_list_a_mapping_or_one_cell(typed):
    assert marked(typed).verdict == "right"


@pytest.mark.parametrize(
    "given",
    [
        GIVEN,
        {"kind": "logic", "kb": ["B_1_1 <=> P_1_2 | P_2_1", "~B_1_1"], "query": "~P_1_2"},
        {
            "kind": "logic",
            "kb": ["Given => Goal", "Given", "Goal => C1 & Box"],
            "query": "C1 & Box",
        },
        {"kind": "logic", "kb": "x1 & (x1 => false)"},
        {"kind": "logic", "kb": "false"},
    ],
)
def test_the_json_and_the_printed_table_are_right(given):
    assert marked(json.dumps(answer(given, None, "proof")), given).verdict == "right"
    blocks = document(source(given, ask="proof")).blocks
    table = next(each for each in blocks if isinstance(each, Table) and each.role == "answer")
    rows = ("  ".join(map(str, row)) for row in (table.header, *table.rows))
    assert marked(block(";".join(rows)), given).verdict == "right"


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (PREMISES + "5. Q (1, 2); 6. □ (4, 5)", "line 5 of the proof: a literal"),
        (PREMISES + "5. Q | R | P (1, 2)", "`P` does not belong"),
        (PREMISES + "5. Q (2, 3)", "no pair of opposite literals"),
        (PREMISES + "5. Q | R (1, 2); 6. ~P (2, 4); 7. ~R (3, 4)", "never reaches the empty"),
        (PREMISES + "5. □ (4, 6)", "cites line 6"),
        (PREMISES + "5. Q (1, 2, 3)", "cites 3 lines"),
        (PREMISES + "5. □", "no two earlier lines"),
        ("1. ~P given; 2. □", "`¬P` is not a clause of the knowledge base"),
        ("1. Q (goal); 2. ~Q (goal); 3. □ (1, 2)", "the query must be negated"),
        ("1. Q => P (KB)", "it is not a clause"),
        ("1. P => Q; 2. ~Q; 3. ~P (1, 2)", "convert that to CNF"),
        ("{P, R} + {~P} => {R}", "`¬P` is not given"),
        ("1. □ given", "not a clause of the knowledge base"),
    ],
)
def test_the_first_line_that_does_not_follow_is_named(lines, reason):
    found = marked(block(lines))
    assert found.verdict == "wrong"
    assert reason in found.reason


def test_two_literals_cannot_be_resolved_at_once():
    given = {"kind": "logic", "kb": ["A | B", "~A | ~B"]}
    assert "`A` and `B` at once" in marked("1. A | B; 2. ~A | ~B; 3. □ (1, 2)", given).reason


def test_premises_may_come_from_another_cnf_but_not_from_the_whole_knowledge_base():
    given = {"kind": "logic", "kb": "(A | (B & C)) & (D | (D & E)) & (D => F1)", "query": "F1"}
    assert marked("D given; ~D | F1; ~F1; F1; □", given).verdict == "right"
    assert marked("F1 given; ~F1; □", given).verdict == "wrong"
    given = {"kind": "logic", "kb": "(A & B) | (A & ~B)", "query": "A"}
    assert marked("A given; ~A; □", given).verdict == "right"


def test_clauses_of_the_question_may_be_cited_without_copying():
    given = {"kind": "logic", "kb": ["A | B", "~A"], "query": "B"}
    assert marked("4. B (1, 2); 5. □ (3, 4)", given).verdict == "right"


@pytest.mark.parametrize(
    "typed", ["none", "no proof", "null", "There is no proof.", "not entailed"]
)
def test_none_is_right_only_where_there_is_no_proof(typed):
    assert marked(typed, GIVEN | {"query": "P"}).verdict == "right"
    assert marked(typed).verdict == "wrong"


def test_only_lines_that_bring_the_end_nearer_earn_credit():
    given = GIVEN | {"kb": [*GIVEN["kb"], "A | B", "~A | C", "~B | C"]}
    padding = "; A | B; ~A | C; ~B | C; B | C; A | C; C"
    progress = PREMISES + "5. R | Q (1, 2); 6. Q (3, 5)"
    assert marked(block(PREMISES + padding), given).credit == 0
    assert marked(block(progress), given).credit == Fraction(2, 3)
    assert marked(block(progress + padding), given).credit == Fraction(1, 3)
