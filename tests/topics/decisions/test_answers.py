"""Values and policies as students write them."""

from fractions import Fraction

import pytest

from generator.classroom.grading.marking import grade_paper
from generator.classroom.grading.matching import match_paper
from generator.classroom.papers.answers_file import parse_paper
from generator.classroom.papers.cells import paper_from_cells
from generator.classroom.papers.headings import Headings
from tests.helpers import read, source
from tests.topics.decisions.instances import CAR, CORNER, LIMIT, TIED, WORLD, mdp, sweeps
from tests.topics.samples import each_sample, grade, samples

IMPROVING = {"algorithm": "policy-iteration", "policy": "slow"}
LETTERS = mdp("A A A 1", "A B B 1 1", "B A A 1 1", "B B B 1", discount=0.5)


def lines(*rows):
    return "".join(f"\n    {row}" for row in rows)


def block(*rows):
    return "|" + lines(*rows)


SAMPLES = [
    *samples(
        (CAR, sweeps(2), "values"),
        right="cool: 2.75, warm: 1.75 ¦ V(cool) = 2.75, V(warm) = 7/4, V(overheated) = 0"
        " ¦ 2.75, 1.75, 0 ¦ [2.75, 1.75] ¦ {Warm: 1.75, Cool: 2.75} ¦ V2(cool)=2.75; V2(warm)=1.75"
        f" ¦ {lines('cool: 2.75', 'warm: 1.75')} ¦ {block('cool warm', '2.75 1.75')}"
        f" ¦ {block('V(cool) = max{2, 2.75} = 2.75', 'V(warm) = max{1.75, -10} = 1.75')}",
        wrong="1.75, 2.75, 0 ¦ cool: 2.75 ¦ 2.75, 1.75, -10",
        unreadable="no idea",
    ),
    *samples(
        (WORLD, LIMIT, "values"),
        right="0.81 0.87 0.92 1 / 0.76 # 0.66 -1 / 0.71 0.66 0.61 0.39"
        f" ¦ {block('.812 .868 .918 +1', '.762 # .660 -1', '.705 .655 .611 .388')}"
        f" ¦ {lines('.812 .868 .918 +1', '.762 # .660 -1', '.705 .655 .611 .388')}"
        f" ¦ {block('.812 .868 .918', '.762 .660', '.705 .655 .611 .388')}"
        " ¦ [[0.81, 0.87, 0.92, 1], [0.76, 0, 0.66, -1], [0.71, 0.66, 0.61, 0.39]]",
        wrong=f"{block('.705 .655 .611 .388', '.762 # .660 -1', '.812 .868 .918 1')}",
    ),
    *samples(
        (CORNER, LIMIT, "values"),
        right="(1,2): -1, (2,1): -1, (2,2): -2 ¦ V(1,2) = -1, V(2,1) = -1, V(2,2) = -2"
        " ¦ {(1,2): -1, (2,1): -1, (2,2): -2} ¦ 0 -1 / -1 -2 ¦ 0, -1, -1, -2"
        f" ¦ {lines('1,2: -1', '2,1: -1', '2,2: -2')} ¦ {lines('0 -1', '-1 -2')}",
        wrong="0 1 / 1 2",
    ),
    *samples(
        (CAR, sweeps(2), "sweeps"),
        right="2, 1, 0; 2.75, 1.75, 0 ¦ [[2, 1], [2.75, 1.75]] ¦ 0, 0; 2, 1; 2.75, 1.75"
        f" ¦ {lines('V0: 0, 0, 0', 'V1: 2, 1, 0', 'V2: 2.75, 1.75, 0')}"
        f" ¦ {block('Sweep cool warm overheated', 'V1 2 1 0', 'V2 2.75 1.75 0')}"
        f" ¦ {block('V₁ 2 1 0', 'V₂ 2.75 1.75 0')}"
        f" ¦ {block('State V1 V2', 'cool 2 2.75', 'warm 1 1.75')}"
        f" ¦ {lines('cool: 2, 2.75', 'warm: 1, 1.75')}"
        " ¦ V1(cool) = 2, V1(warm) = 1, V2(cool) = 2.75, V2(warm) = 1.75",
        wrong="2, 1, 0 ¦ 2, 1, 0; 2.75, 2, 0",
    ),
    *samples(
        (CORNER, sweeps(2), "sweeps"),
        right=f"{lines('V1: 0 -1 / -1 -1', 'V2: 0 -1 / -1 -2')}"
        f" ¦ {block('V1', '0 -1', '-1 -1', 'V2', '0 -1', '-1 -2')}"
        f" ¦ {block('0 -1', '-1 -1', '', '0 -1', '-1 -2')}"
        " ¦ 0 -1 / -1 -1; 0 -1 / -1 -2",
        wrong=f"{lines('V1: 0 -1 / -1 -2', 'V2: 0 -1 / -1 -2')}",
    ),
    *samples(
        (CAR, LIMIT, "q-values"),
        right="Q(cool, slow) = 2.75, Q(cool, fast) = 3.5, Q(warm, slow) = 2.5, Q(warm, fast) = -10"
        f" ¦ {block('State Q(slow) Q(fast)', 'cool 2.75 3.5', 'warm 2.5 −10')}",
        wrong="2.75, 3.5, 2.5, 10",
    ),
    *samples(
        (CORNER, LIMIT, "q-values"),
        right=lines("(1,2): -2, -3, -1, -2", "(2,1): -1, -2, -2, -3", "(2,2): -2, -3, -2, -3"),
    ),
    *samples(
        (CAR, LIMIT, "policy"),
        right="cool: fast, warm: slow ¦ cool: fast; warm: slow ¦ fast, slow ¦ [Fast, Slow]"
        " ¦ π(cool) = fast, π(warm) = slow ¦ pi*(warm)=slow and pi*(cool)=fast"
        " ¦ cool -> fast, warm -> slow ¦ cool fast warm slow ¦ go fast when cool, slow when warm"
        " ¦ cool: fast, warm: slow, overheated: none"
        " ¦ The best actions are cool: fast; warm: slow."
        f" ¦ {lines('cool: fast because 3.5 > 2.75', 'warm: slow')}"
        f" ¦ {block('State | Best action', 'cool | fast', 'warm | slow')}"
        f" ¦ {block('warm cool', 'slow fast')}",
        wrong="slow, fast ¦ cool: fast ¦ always slow ¦ cool: fast or slow, warm: slow"
        " ¦ {cool: [slow, fast], warm: [slow, fast]}",
        unreadable="cool: fast (or slow), warm: slow"
        " ¦ cool: not slow, warm: slow ¦ no idea ¦ cool: fast, cool: slow, warm: slow",
    ),
    *samples(
        (TIED, LIMIT, "policy"),
        right="1: a ¦ 1: b ¦ 1: a or b, 2: go ¦ {1: [b, a]} ¦ 1: a/b ¦ b",
        wrong="1: c ¦ 1: a or b or c",
    ),
    *samples(
        (LETTERS, LIMIT, "policy"),
        right="A: B, B: A ¦ B, A ¦ A -> B, B -> A ¦ π(A) = B, π(B) = A",
        wrong="A: A, B: B ¦ A, B ¦ {A: [A, B], B: [A]}",
    ),
    *samples(
        (WORLD, LIMIT, "policy"),
        right="R R R . / U # U . / U L L L ¦ RRR./U#U./ULLL ¦ R R R U U U L L L"
        f" ¦ {block('→ → → +1', '↑ # ↑ -1', '↑ ← ← ←')} ¦ {block('> > > .', '^ X ^ .', '^ < < <')}"
        f" ¦ {lines('R R R +1', 'U # U -1', 'U L L L')} ¦ {block('E E E T', 'N X N T', 'N W W W')}"
        f" ¦ {block('right right right exit', 'up wall up exit', 'up left left left')}",
        wrong="R R R . / U # U . / U L U L",
    ),
    *samples(
        (CORNER, LIMIT, "policy"),
        right=". L / U U ¦ . L / U L ¦ . ← / ↑ ↑← ¦ . L / U U/L"
        " ¦ (1,2): L, (2,1): up, (2,2): U or L"
        " ¦ {(1,2): left, (2,1): north, (2,2): west}"
        " ¦ (1,2) → L, (2,1) → U, (2,2) → L ¦ π(1,2) = ←, π(2,1) = ↑, π(2,2) = ←",
        wrong=". L / U UDLR ¦ . L / U R ¦ (1,2): L, (2,1): U, (2,2): → ↑",
        unreadable=". L / U U,L ¦ . L / U U or L",
    ),
    *samples(
        (CAR, IMPROVING, "policies"),
        right="slow, slow; fast, slow ¦ (slow, slow) -> (fast, slow) -> (fast, slow)"
        " ¦ cool: fast, warm: slow ¦ [[slow, slow], [fast, slow]]"
        f" ¦ {lines('pi0: cool = slow, warm = slow', 'pi1: cool = fast, warm = slow')}"
        f" ¦ {block('Policy cool warm', 'π₀ slow slow', 'π₁ fast slow')}"
        f" ¦ {block('Policy warm cool', 'π₀ slow slow', 'π₁ slow fast')}"
        f" ¦ {block('State π0 π1', 'cool slow fast', 'warm slow slow')}"
        f" ¦ {block('1. slow slow', '2. fast slow')} ¦ {lines('0: slow, slow', '1: fast, slow')}"
        " ¦ π1(cool) = fast, π1(warm) = slow, π2(cool) = fast, π2(warm) = slow",
        wrong="slow, slow ¦ slow, slow; fast, fast; fast, slow ¦ slow, slow; fast or slow, slow",
    ),
    *samples(
        (CORNER, {**IMPROVING, "policy": "random"}, "policies"),
        right=f"pi1: . L / U U ¦ {block('π1', '. ←', '↑ ↑', 'π2', '. ←', '↑ ↑')}"
        f" ¦ {lines('pi0: . UDLR / UDLR UDLR', 'pi1: . L / U U')}",
        wrong="pi1: . L / U D",
    ),
]


@each_sample(SAMPLES)
def test_each_answer_gets_its_verdict(sample):
    found = sample.grade()
    assert found.verdict == sample.deserved, found.reason


@each_sample([sample for sample in SAMPLES if sample.deserved == "right"])
def test_a_right_answer_is_right_in_a_spreadsheet(sample):
    sheet = read(sample.sheet)
    text = sample.typed.removeprefix("|").replace("\n    ", "\n").strip()
    paper = paper_from_cells("class.csv", 2, [("q", text)], Headings(sheet))
    assert grade_paper(sheet, paper).all_right


def test_a_wrong_sweep_is_named_with_its_state():
    found = grade(read(source(CAR, sweeps(2), "sweeps")), "q", "sweeps", "2, 1; 2.75, 2.5")
    assert (found.step, found.credit) == (2, Fraction(3, 4))
    assert "in sweep 2, your value for warm is wrong" in found.reason


def test_listing_every_action_earns_nothing():
    sheet = read(source(CORNER, LIMIT, "policy"))
    assert grade(sheet, "q", "policy", ". UDLR / UDLR UDLR").credit == 0
    assert grade(sheet, "q", "policy", ". L / U R").credit == Fraction(2, 3)


@pytest.mark.parametrize(
    ("given", "typed", "change"),
    [
        (CAR, "2, 1.5", {"updates": "in-place"}),
        ({"kind": "gridworld", "picture": ". 1", "discount": 0.5}, "0.4 1", {"initial": "rewards"}),
        ({"kind": "gridworld", "picture": ". 1", "discount": 0.5}, "0.8 0", {"terminal": "entry"}),
    ],
)
def test_match_and_check_find_the_convention(given, typed, change):
    sheet = read(source(given, sweeps(1), "values"))
    matches, _ = match_paper(sheet, parse_paper(f"q: {typed}".encode(), "a.yaml", sheet))
    assert matches[0].changes == [change]
    ((name, value),) = change.items()
    assert grade(sheet, "q", "values", typed).conventions == (f"`{name}: {value}`",)
