"""Answers as students write them, and what they earn."""

from fractions import Fraction

import pytest

from tests.answers.questions import Question
from tests.helpers import read, source
from tests.topics.payoffs.games import (
    DILEMMA,
    INDIFFERENT,
    MEETING,
    ONE_SIDED,
    THREE_ROWS,
    ZERO_SUM,
    game,
)

ALIKE = game([[[1, 1], [0, 0]], [[0, 0], [1, 1]]], "U D", "L R")
NUMBERED = game([[[2, 2], [1, 0]], [[0, 1], [0, 0]]], "1 2", "1 2")
CALLED_NONE = game(ONE_SIDED["table"], "none some", "none all")


def question(given, ask):
    (part,) = read(source(given, ask=ask)).problems
    return Question(part, *next(iter(part.questions())))


def answers(given, ask, **verdicts):
    return [
        pytest.param(given, ask, text.strip(" "), verdict, id=f"{ask}: {text}")
        for verdict, texts in verdicts.items()
        for text in texts.split("¦")
    ]


ANSWERS = [
    *answers(
        MEETING,
        "equilibria",
        right="(Up, Left), (Down, Right) ¦ {(down,right), (up,left)} ¦ (U, L) and (D, R)"
        " ¦ Up/Left, Down/Right ¦ Up-Left; Down-Right ¦ (Left, Up) (Right, Down) ¦ (4, 2), (2, 5)"
        " ¦ (Up, Left) = (4, 2), (Down, Right) with payoffs (2, 5) ¦ Up, Left\nDown, Right"
        " ¦ The pure Nash equilibria are (Up, Left) and (Down, Right).",
        wrong="(Up, Left) ¦ (4, 2) ¦ none ¦ no pure Nash equilibrium ¦ (Up, Right), (Down, Left)",
        unreadable="Up ¦ (Up, Down) ¦ (2, 4), (5, 2) ¦ (Up, Left) or (Down, Right)"
        " ¦ (Up, Left) = (9, 9), (Down, Right)",
    ),
    *answers(ALIKE, "equilibria", right="UL, DR", unreadable="(1, 1)"),
    *answers(NUMBERED, "equilibria", right="(1, 1) ¦ [[1, 1]]", wrong="(2, 2)"),
    *answers(DILEMMA, "equilibria", right="(Cut, Cut) ¦ cut, cut ¦ (1,1)", wrong="(Hold, Cut)"),
    *answers(ZERO_SUM, "equilibria", right="none ¦ {} ¦ There is no pure Nash equilibrium."),
    *answers(
        ONE_SIDED,
        "dominant",
        right="Up, none ¦ (Up, none) ¦ row: Up; column: none ¦ column: none, row: up"
        " ¦ Row player has Up. Column player has no dominant strategy."
        " ¦ Up for the row player, and none for the column player ¦ Player 1: U\nPlayer 2: none",
        wrong="none ¦ Up, Left ¦ Left, Up ¦ Up ¦ neither player has a dominant strategy",
        unreadable="row: Left ¦ row: Up, row: Down, column: none ¦ row: Up or Down; column: none",
    ),
    *answers(
        DILEMMA,
        "dominant",
        right="Ann: Cut, Bo: Cut ¦ Cut for both ¦ both: cut ¦ (Cut, Cut)",
        wrong="Bo: Hold, Ann: Cut",
        unreadable="Cut",
    ),
    *answers(CALLED_NONE, "dominant", right="none, no dominant action", wrong="none, none"),
    *answers(
        THREE_ROWS,
        "survivors",
        right="{Up, Down}, {Left, Right} ¦ Up, Down; Left, Right ¦ Up, Down, Left and Right"
        " ¦ rows: Up, Down; columns: Left, Right ¦ {U, D} x {L, R}",
        wrong="(Up, Left) ¦ Up, Down ¦ Up, Middle, Down; Left, Right",
    ),
    *answers(DILEMMA, "survivors", right="(Cut, Cut)", unreadable="Cut ¦ {Hold, Cut}"),
    *answers(
        THREE_ROWS,
        "mixed",
        right="(5/6, 0, 1/6), (1/5, 4/5), (8/5, 5/3)"
        " ¦ row: Up = 5/6, Down = 1/6; column: Left = 1/5; payoffs: (8/5, 5/3)"
        " ¦ P(Up) = 5/6, P(Down) = 1/6, P(Left) = 0.2, payoffs 1.6 and 1.67"
        " ¦ row: 0.83 Up, 0.17 Down\ncolumn: 20% Left, 80% Right\nvalues: 8/5, 5/3",
        wrong="none ¦ (5/6, 0, 1/6), (1/5, 4/5) ¦ (1/6, 0, 5/6), (1/5, 4/5), (8/5, 5/3)"
        " ¦ row: Up = 5/6; column: Left = 1/5; payoffs: (8/5, 5/3)",
        unreadable="p = 5/6, q = 1/5 ¦ row: p = 5/6; column: q = 1/5 ¦ 5/6, 1/5",
    ),
    *answers(
        ZERO_SUM,
        "mixed",
        right="Up = 1/2, Left = 5/8, value: 1/2 ¦ Up: 0.5; Right: 0.375; payoffs = (0.5, -0.5)",
        wrong="Up = 1/2, Left = 5/8, value: -1/2",
    ),
    *answers(
        DILEMMA,
        "mixed",
        right="none ¦ no mixed equilibrium ¦ It doesn't exist. ¦ does not exist",
        unreadable="Hold = 1/2",
    ),
    *answers(
        INDIFFERENT, "mixed", right="none ¦ no unique equilibrium", unreadable="infinitely many"
    ),
]


@pytest.mark.parametrize(("given", "ask", "text", "verdict"), ANSWERS)
def test_an_answer_gets_its_verdict(given, ask, text, verdict):
    assert question(given, ask).verdict(text) == verdict


@pytest.mark.parametrize(
    ("given", "ask", "text", "credit", "reason"),
    [
        (MEETING, "equilibria", "(Up, Left)", "1/2", "something is missing"),
        (ONE_SIDED, "dominant", "Up, Left", "1/2", "your answer for the column player is wrong"),
        (ONE_SIDED, "dominant", "none", "0", "the row player"),
        (THREE_ROWS, "survivors", "Up; Left, Right", "3/4", "something is missing"),
        (THREE_ROWS, "survivors", "Up, Middle, Down; Left, Right", "0", "does not belong"),
        (MEETING, "mixed", "Up = 5/6, Left = 1/5", "4/5", "no answer for the expected payoffs"),
        (MEETING, "mixed", "Up = 5/6, Left = 1/2, payoffs: 0, 0", "2/5", "the column player"),
    ],
)
def test_a_wrong_answer_earns_its_share_and_a_reason(given, ask, text, credit, reason):
    judged = question(given, ask).judge_text(text)
    assert judged.credit == Fraction(credit)
    assert reason in judged.reason
