"""The shapes of computed numbers, with answers as people type them."""

import random
from fractions import Fraction

import pytest

from generator.answers.arithmetic import Written
from generator.answers.beliefs import BeliefLabels, BeliefScope
from generator.answers.boards import Coordinates
from generator.answers.events import Chance, Chances, EventLabels, Variables
from generator.answers.grids import Grid
from generator.answers.labels import Labels
from generator.answers.leads import OwnWords
from generator.answers.lists import UpdateList
from generator.answers.names import Names
from generator.answers.numbers import Rounded
from generator.answers.reader import read
from generator.answers.series import NumberSeries
from generator.answers.settings import Setting
from generator.answers.tables import ByName, keys_of
from generator.answers.unreadable import Unreadable
from generator.core.inexact import bounded, real_to_json
from generator.core.rounding import Printer

CHANCES, VALUES = Printer(3, chances=True), Printer(3)
BURGLARY = "592242590/2084100239"
TRUTHS = ["true", "false"]
ALARM = Variables(dict.fromkeys("BJMA", TRUTHS))
CALLS = {"J": "true", "M": "true"}
STATES = ["cool", "warm", "over"]
SPEEDS = [(state, speed) for state in STATES[:2] for speed in ("slow", "fast")]
CELLS = keys_of(["1,1", "1,2", "2,2"])
VALUE = Rounded(VALUES)

NUMBER = Chance(CHANCES, ALARM, {"B": "true"}, CALLS), BURGLARY
TINY = Rounded(CHANCES), "1234567/1000000000000000"
VECTOR = (
    Chances(CHANCES, EventLabels(ALARM, ["B"], CALLS), TRUTHS, "row"),
    {"true": BURGLARY, "false": "1491857649/2084100239"},
)
TABLE = (
    ByName(
        Labels(Names(STATES), symbols="v", indices=range(3)),
        VALUE,
        keys_of(STATES),
        ("state", "value"),
        optional=[("over",)],
    ),
    {"cool": "11/4", "warm": "-5/3", "over": 0},
)
GRID = (
    ByName(
        Labels(Coordinates(("row", "column")), symbols="v"),
        VALUE,
        CELLS,
        ("state", "value"),
        grid=Grid([CELLS[:2], [None, CELLS[2]]], ""),
    ),
    {"1,1": "1/2", "1,2": 1, "2,2": "-1/4"},
)
NESTED = (
    ByName(
        Labels(Names(STATES), Names(["slow", "fast"]), symbols="q"),
        VALUE,
        SPEEDS,
        ("state", "action", "number"),
    ),
    {"cool": {"slow": 2, "fast": "11/4"}, "warm": {"slow": "7/4", "fast": -10}},
)
SWEEPS = (
    NumberSeries(TABLE[0], "sweep v k", 2, frozenset((key, Written(0)) for key in keys_of(STATES))),
    [{"cool": 2, "warm": 1, "over": 0}, {"cool": "11/4", "warm": "7/4", "over": 0}],
)
WEATHER = Names(["rain", "dry"], abbreviations=True)
BELIEFS = (
    NumberSeries(
        Chances(
            CHANCES,
            BeliefLabels(WEATHER, BeliefScope(range(3), ["seen", "seen"])),
            WEATHER.names,
            "state",
        ),
        "day t",
        2,
    ),
    [["9/11", "2/11"], ["621/703", "82/703"]],
)
UPDATE = Setting(Labels(Names("AB"), Names(["go"]), symbols="q"), VALUE, "", may_be_bare=True)
UPDATES = UpdateList(UPDATE), ["1/2", -1, "1/3"]

RIGHT = [
    (
        NUMBER,
        [
            "0.284",
            ".28",
            "28.4%",
            "28 %",
            "P(B | j, m) = 0.284",
            "about 0.2842",
            "P(B=true | j, m) = 0.000592 / 0.00208 ≈ 0.284",
            "0.284 (28.4%)",
            "2.84e-1",
            "0.284, because both called",
            "The chance is 0.284.",
            "~0.284",
            BURGLARY,
            "0.28417183536439294",
            "$\\approx 0.284$",
            "0.284 (to 3 places)",
        ],
    ),
    (TINY, ["1.23 × 10⁻⁹", "1.2e-9", "1.23 x 10^-9", "1.235*10^(-9)", "1.23E-09", "0.0000000012"]),
    (
        VECTOR,
        [
            "<0.28, 0.72>",
            "⟨0.284, 0.716⟩",
            "[0.284, 0.716]",
            "true: 0.28, false: 0.72",
            "0.284",
            "false: 0.716",
            "False = 71.6%; True = 28.4%",
            "P(B | j, m) = α<0.00059, 0.00149> ≈ <0.284, 0.716>",
            "+b 0.284\n-b 0.716",
            "P(b | j, m) = 0.284, P(~b | j, m) = 0.716",
            "0.284 0.716",
            "true false\n0.284 0.716",
            "{true: 0.28, false: 0.72}",
        ],
    ),
    (
        TABLE,
        [
            "V(cool) = 2.75, V(warm) = -1.67",
            "cool: 2.75\nwarm: −5/3\nover: 0",
            "2.75, -1.667, 0",
            "V*(Cool) = max(2, 2.75) = 2.75; V*(Warm) = -1.67 (slow)",
            "cool 2.75 warm -1.67",
            "| state | V |\n|---|---|\n| cool | 2.75 |\n| warm | -1.67 |",
            "warm cool\n-1.67 2.75",
            "V_2(cool)=2.75 and V_2(warm)=-1.67",
            "cool -> 2.75, warm -> -1.67",
            "V = [2.75, -1.67, 0]",
        ],
    ),
    (
        GRID,
        [
            "0.5 1\nX -0.25",
            "(1,1): 0.5, (1,2): 1, (2, 2): -0.25",
            "1,1: 0.5\n1,2: 1\n2,2: -.25",
            "V(1,1) = 0.5, V(1,2) = +1, V((2,2)) = -1/4",
            "[[0.5, 1], [-0.25]]",
        ],
    ),
    (
        NESTED,
        [
            "Q(cool, slow) = 2, Q(cool, fast) = 2.75, Q(warm, slow) = 1.75, Q(warm,fast) = -10",
            "cool: slow 2, fast 2.75\nwarm: slow 1.75, fast -10",
            "cool: 2, 2.75; warm: 1.75, -10",
            "state fast slow\ncool 2.75 2\nwarm -10 1.75",
            "2 2.75\n1.75 -10",
            "cool slow 2\ncool fast 2.75\nwarm slow 1.75\nwarm fast -10",
            "cool: {slow: 2, fast: 2.75}, warm: {slow: 1.75, fast: -10}",
        ],
    ),
    (
        SWEEPS,
        [
            "2 1 0\n2.75 1.75 0",
            "V1: 2, 1, 0\nV2: 2.75, 1.75, 0",
            "(2, 1, 0), (2.75, 1.75, 0)",
            "k warm cool\n0 0 0\n1 1 2\n2 1.75 2.75",
            "2, 1; 2.75, 1.75",
            "[[2, 1, 0], [2.75, 1.75, 0]]",
            "sweep 1: cool = 2, warm = 1\nsweep 2: cool = 2.75, warm = 1.75",
            "V1(cool) = 2, V1(warm) = 1\nV2(cool) = 2.75, V2(warm) = 1.75",
            "V0 = (0, 0, 0), V1 = (2, 1, 0), V2 = (2.75, 1.75, 0)",
        ],
    ),
    (
        BELIEFS,
        [
            "<0.818, 0.182>, <0.883, 0.117>",
            "[<0.818, 0.182>, <0.883, 0.117>]",
            "0.818\n0.883",
            "day 1: 0.818\nday 2: 0.883",
            "t=1: rain 0.82, dry 0.18; t=2: rain 0.88, dry 0.12",
            "[0.818, 0.883]",
            "0.818, 0.883",
            "P(R1 | u1) = <0.818, 0.182>\nP(R2 | u1, u2) = <0.883, 0.117>",
        ],
    ),
    (
        UPDATES,
        [
            "0.5, -1, 0.33",
            "0.5 -1 1/3",
            "[0.5, -1, 0.333]",
            "1. 0.5\n2. -1\n3. 0.33",
            "0.5 -> -1 -> 0.33",
            "Q(A, go) = 0.5 × 1 = 0.5\nQ(B, go) = -1\nQ(A, go) = 0.333",
            "Q(A, go) = 0.5, Q(B, go) = -1, Q(A, go) ← 0.333",
        ],
    ),
]
WRONG = [
    (NUMBER, ["0.285", "0.3", "0", "28.4", "0.716", "2/7", "0.2843", "-0.284"]),
    (TINY, ["0", "0.000", "1.23e-8"]),
    (VECTOR, ["<0.72, 0.28>", "0.716", "false: 0.284", "0.284, 0.5"]),
    (TABLE, ["cool: 2.75", "2.75, -1.67, 1", "3, -2, 0"]),
    (NESTED, ["cool: 2.75, 2; warm: 1.75, -10"]),
    (SWEEPS, ["2 1 0", "2 1 0\n2.75 1.5 0"]),
]
UNREADABLE = [
    (NUMBER, ["0,284"]),
    (VECTOR, ["0,28"]),
    (
        NUMBER,
        ["0.284 or 0.3", "0.3, 0.284", "P(a) = 0.7, P(b) = 0.284", "not 0.284", "< 0.284", "1/0"],
    ),
    (NUMBER, ["P(b) = 0.59 / (0.59 + 1.49) = 0.284", "(1, 2) = 0.284"]),
    (VECTOR, ["0.1, 0.284, 0.716", "high", "P(B=true | j) = 0.284"]),
    (UPDATES, ["0,5; -1; 0,33"]),
    (
        TABLE,
        [
            "cool: 2.75, cool: 3, warm: -1.67",
            "cool = 2.75, hot = 3, warm = -1.67",
            "cool: 2.75\nwarm: -1.67\nhot: 3",
        ],
    ),
]


def each(groups):
    return [(*question, text) for question, texts in groups for text in texts]


def judged(shape, value, text):
    return shape.compare(read(shape, text, OwnWords(["chance"])), shape.of(value))


def fault(question, text):
    return judged(*question, text).reason


@pytest.mark.parametrize(("shape", "value", "text"), each(RIGHT))
def test_a_right_answer_is_accepted(shape, value, text):
    assert judged(shape, value, text).is_right


@pytest.mark.parametrize(("shape", "value", "text"), each(WRONG))
def test_a_wrong_answer_earns_less_than_all(shape, value, text):
    assert judged(shape, value, text).credit < 1


@pytest.mark.parametrize(("shape", "value", "text"), each(UNREADABLE))
def test_an_unclear_answer_is_unreadable(shape, value, text):
    with pytest.raises(Unreadable):
        judged(shape, value, text)


def test_whatever_a_key_prints_is_right():
    dice = random.Random(1)
    for _ in range(2000):
        number = Fraction(dice.randint(-999, 9999), dice.choice([1, 7, 8, 1000, 9973]))
        number *= Fraction(10) ** dice.choice([0, 0, -2, -5, -320, 4, 12])
        number = bounded(dice.choice([number, 1 - number]))
        printer = Printer(dice.randint(1, 12), chances=dice.random() < 0.5)
        text = printer.finer(dice.choice([0, 0, 2])).text(number)
        assert judged(Rounded(printer), real_to_json(number), text).is_right, (printer, text)


def test_a_fraction_of_thousands_of_digits_is_read_back():
    number = Fraction(7**6000, 11**5000 + 1)
    assert Rounded(CHANCES).of(real_to_json(number)).value == number


def test_a_reason_names_the_entry_and_the_likely_cause():
    assert "rounded early" in fault(NUMBER, "0.285")
    assert "more digits" in fault(NUMBER, "0.3")
    assert fault(NUMBER, "0.5") == ""
    assert fault(VECTOR, "0.00059, 0.00149") == "your chances do not add up to 1"
    assert fault(TABLE, "2.75, 4") == "your value for warm is wrong"
    assert fault(NESTED, "cool: 2, 2.75") == "you gave no number for (warm, slow)"


def test_each_right_entry_earns_its_share_and_a_misplaced_one_cancels_one():
    assert judged(*TABLE, "2.75, 4, 0").credit == Fraction(1, 2)
    assert judged(*NESTED, "cool: 2, 2.75; warm: 1.75, 0").credit == Fraction(3, 4)
    assert judged(*NESTED, "cool: 2, 2.75; warm: -10, 1.75").credit == 0


@pytest.mark.parametrize(
    ("printer", "true", "enough", "too_few"),
    [
        (VALUES, "0.9019", "0.9 0.90 0.902", "1 0.900"),
        (VALUES, "0.0641", "0.06 0.064", "0.1 0"),
        (VALUES, "21.053", "21.1 21.05", "21"),
        (VALUES, "18.045", "18 18.0", "20"),
        (VALUES, "6.884", "6.88", "6.9"),
        (CHANCES, "0.0641", "0.064", "0.06"),
        (CHANCES, "0.0602", "0.06 6%", "0.1"),
        (CHANCES, "0.9962", "0.996 1.00", "1"),
    ],
)
def test_a_rounding_needs_enough_places_but_not_its_last_zeros(printer, true, enough, too_few):
    assert all(judged(Rounded(printer), true, text).is_right for text in enough.split())
    assert not any(judged(Rounded(printer), true, text).is_right for text in too_few.split())
