"""What the key and the worksheet say, and what variants keep."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.words import BOLD, END_BOLD
from generator.document.blocks import Paragraph
from tests.answers.questions import judge_text
from tests.helpers import document, read, source, words
from tests.topics.payoffs.games import (
    DILEMMA,
    INDIFFERENT,
    MEETING,
    THREE_ROWS,
    ZERO_SUM,
    game,
    random_games,
)

ASKS = ["dominant", "survivors", "equilibria", "pareto", "welfare", "mixed"]
TIED = game([[[2, 1], [1, 0]], [[1, 0], [1, 1]]])


def test_best_replies_are_underlined_once_in_a_problem_and_only_in_the_key():
    sheet = source(MEETING, parts=[{"ask": "equilibria"}, {"ask": ["equilibria", "pareto"]}])
    assert words(sheet).count("Up | (_4_, _2_) | (1, 1)") == 1
    assert "_" not in words(sheet, WorksheetComposer)


def test_the_rounds_are_printed_once_with_what_dominates_what():
    sheet = source(THREE_ROWS, parts=[{"ask": ["survivors", "mixed"]}, {"ask": "mixed"}])
    assert words(sheet).count("1 | Row player | Middle | Up | Left, Right | 4 > −1, 1 > 0") == 1


def test_each_other_cell_has_what_pareto_dominates_it():
    assert "(Cut, Cut) | (1, 1) | (Hold, Hold) | (3, 3)" in words(source(DILEMMA, ask="pareto"))


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (ZERO_SUM, "−1q + 3(1 − q) = 2q − 2(1 − q). So 8q = 5 and q = 5/8. Each then pays 1/2."),
        (INDIFFERENT, "Infinitely many equilibria have both players mixing, so the answer is none"),
        (TIED, "So q = 0, but then the column player does not mix."),
        (DILEMMA, "That leaves Cut for Ann, and Cut for Bo."),
    ],
)
def test_the_working_of_mixed_tells_each_case(given, said):
    assert said in words(source(given, ask="mixed"))


@pytest.mark.parametrize(
    ("ask", "said"),
    [("dominant", "Dominance is strict."), ("survivors", "Only strict")],
)
def test_a_worksheet_states_a_convention_only_where_a_tie_makes_it_matter(ask, said):
    assert said in words(source(TIED, ask=ask), WorksheetComposer)
    assert said not in words(source(MEETING, ask=ask), WorksheetComposer)


@pytest.mark.parametrize("ask", ASKS)
def test_the_bold_answer_of_any_game_is_right_when_typed_back(ask):
    for given in random_games(40, most=2 if ask == "mixed" else 4):
        sheet = source(given, ask=ask)
        paragraphs = (each for each in document(sheet).blocks if isinstance(each, Paragraph))
        answer = next(str(each.text) for each in paragraphs if each.role == "answer")
        typed = ", ".join(re.findall(f"{BOLD}(.*?){END_BOLD}", answer))
        ((asked, case),) = read(sheet).problems[0].questions()
        assert judge_text(asked, case, typed).is_right, typed


@pytest.mark.parametrize("given", [THREE_ROWS, ZERO_SUM])
def test_variants_keep_the_structure_in_small_numbers(given, cli):
    def structure(found):
        counts = [len(found[ask]) for ask in ("equilibria", "pareto", "welfare")]
        lacking = [action is None for action in found["dominant"].values()]
        return counts, lacking, list(map(len, found["survivors"].values()))

    text = source(given, ask=ASKS, vary=True)
    Path("a.yaml").write_text(text, encoding="utf-8")
    assert cli("variants", "a.yaml", "-n", 4).status == 0
    variants = [read(path) for path in Path("variants").glob("a-0?.yaml")]
    assert len(variants) == 4
    for variant in variants:
        found, problem = variant.answers()["q"], variant.problems[0].case.problem
        assert structure(found) == structure(read(text).answers()["q"])
        assert all(Fraction(p).denominator <= 12 for p in found["mixed"]["row"].values())
        assert {n for pair in problem.game.payoffs.values() for n in pair} <= set(range(-9, 10))
        assert problem.has_lone_numbers == (given is ZERO_SUM)


@pytest.mark.parametrize("given", [ZERO_SUM, INDIFFERENT, DILEMMA])
def test_the_rule_for_none_is_on_every_worksheet_so_that_it_tells_nothing(given):
    assert "The answer is none unless" in words(source(given, ask="mixed"), WorksheetComposer)
